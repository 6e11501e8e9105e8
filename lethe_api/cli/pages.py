"""The views, laid out for a terminal."""

from collections.abc import Iterator, Sequence

from msgspec.structs import asdict
from rich.console import RenderableType
from rich.text import Text

from lethe_api.cli import case_pages, sect_pages
from lethe_api.cli.layout import Page as Page
from lethe_api.cli.terminal import heading, show, styled, table
from lethe_core.village.story import Root
from lethe_projections.analytics.measures import Measures
from lethe_projections.views.belief import Influence
from lethe_projections.views.chronicle import Chronicle
from lethe_projections.views.conduct import GoalView
from lethe_projections.views.doctrine import DoctrineView
from lethe_projections.views.interview import InterviewView
from lethe_projections.views.personal import as_settings
from lethe_projections.views.prose import Line, Prose
from lethe_projections.views.village import VillageView as VillageView
from lethe_projections.views.villager import MemoryView, VillagerView

_SHARES = ("distortion_rate", "accuracy", "unexplained_share", "supernatural_share", "lie_share")
_SEQUELS = {"v": "verdict", "f": "clue", "s": "testimony"}
"""By the first letter of a root's id. To have seen a verdict is not to have seen the deed."""
_COUNTS = ("lies_told", "lies_caught", "open_inquiries", "convictions", "wrongful_convictions", "under_sentence")


def chronicle(story: Chronicle) -> None:
    parts: list[RenderableType] = [
        styled(story.title, "bold"),
        styled(story.byline, "dim"),
        styled(f"\n{story.preface}"),
    ]
    for chapter in story.chapters:
        parts += [heading(chapter.title), lines(chapter.lines)]
    if story.afterword:
        parts.append(styled(f"\n{story.afterword}", "dim"))
    show(*parts)


def lines(entries: Sequence[Line]) -> RenderableType:
    """A margin of days, with each quotation under the line that brings it in."""
    rows = []
    for line in entries:
        text = styled(line.text)
        if line.quote:
            text += styled(f"\n“{line.quote}”", "italic yellow")
        if line.aside:
            text += styled(f" {line.aside}", "dim")
        rows.append((styled(f"{line.day or '':7}", "dim"), text))
    dated = any(line.tick is not None for line in entries)
    return table(rows) if dated else table([row[1:] for row in rows], unbroken=())


def village(view: VillageView, everything: bool, language: str) -> None:
    show(*_village(view, Page(language, everything)))


def _village(view: VillageView, page: Page) -> Iterator[RenderableType]:
    say = page.say
    yield styled(say("title", name=view.name, tick=view.tick), "bold")
    yield styled(say("byline", branch=view.branch, seed=view.seed, mind=view.mind, digest=view.digest[:12]), "dim")
    if view.shortages:
        yield styled(say("shortages", **say.names(view.shortages)))
    yield from page.section(say("villagers"), [(v.name, v.role, v.feeling, v.doing) for v in view.villagers])
    claims = [
        (c.text, say.listed([h.name for h in c.holders]), f"{c.confidence:.0%}", _pedigree(c.root, c.supernatural, say))
        for c in view.claims
    ]
    yield from page.section(say("beliefs"), claims, "", say("held by"), say("sure"), "")
    doctrines = sorted(view.doctrines, key=lambda each: each.died is not None)
    yield from page.section(say("doctrines"), [_doctrine(each, say) for each in doctrines])
    yield from sect_pages.sects(view, page)
    acts = [(x.day, x.text + f" “{x.quote}”" * bool(x.quote), styled(x.event, "dim")) for x in view.interventions]
    yield from page.section(say("interventions"), acts)
    yield from page.section(say("gods"), [(each.god, _sway(each, say)) for each in view.gods])
    yield heading(say("measures"))
    yield table(_measures(view.measures, say))


def _doctrine(view: DoctrineView, say: Prose) -> tuple[Text, str, Text]:
    creed = styled(view.name, "bold") + styled(f"\n{view.text}")
    tenets = styled("".join(f"\n{tenet}" for tenet in view.tenets if tenet != view.text), "italic")
    fate = say.counted(len(view.adherents), "adherent") if view.died is None else say("died", tick=view.died)
    return creed + tenets, f"{say('named', tick=view.named)}\n{fate}", styled(view.id, "dim")


def _sway(god: Influence, say: Prose) -> str:
    counts = {"memory": god.memories, "belief": god.beliefs, "doctrine": god.doctrines}
    return say.listed([say.counted(count, noun) for noun, count in counts.items()])


def _measures(now: Measures, say: Prose) -> list[tuple[str, str]]:
    figures = {
        "arc": say.common("arcs", now.arc),
        "valence": f"{now.valence:+z.2f}",
        **{name: f"{getattr(now, name):.2f}" for name in ("emergence", "arousal", "trust")},
        **{name: say.number(getattr(now, name)) for name in ("memories", "beliefs")},
        **{name: f"{getattr(now, name):.0%}" for name in _SHARES},
    }
    figures |= {name: say.number(getattr(now, name)) for name in _COUNTS} | {"faction_gap": f"{now.faction_gap:+z.2f}"}
    shown = {"lies": now.lies_told, "justice": now.open_inquiries or now.convictions, "factions": now.faction_gap}
    rows = ["arc", "mood", "memories", "beliefs", *(row for row, figure in shown.items() if figure)]
    return [(say("labels", row), say("figures", row, **figures)) for row in rows]


def _pedigree(root: Root, supernatural: bool, say: Prose) -> str:
    kind = _SEQUELS.get(root.event[:1], "seen") if root.kind == "seen" else root.kind
    return ", ".join([say("roots", kind), *[say("supernatural")] * supernatural])


def villager(view: VillagerView, everything: bool, language: str) -> None:
    show(*_villager(view, Page(language, everything)))


def _villager(view: VillagerView, page: Page) -> Iterator[RenderableType]:
    say = page.say
    yield styled(say("title", name=view.title, tick=view.tick), "bold")
    if view.left is not None:
        yield styled(say("gone", name=view.name, tick=view.left), "dim")
    yield table((styled(say("labels", label), "dim"), fact) for label, fact in _facts(view, page).items() if fact)
    yield from page.section(say("thoughts"), [(styled(say.day(t.tick), "dim"), t.text) for t in view.thoughts])
    dreads = [(d.target, say("dread since", tick=d.since, cause=d.cause), f"{d.strength:.0%}") for d in view.dreads]
    yield from page.section(say("dreads", name=view.name), dreads)
    yield from case_pages.secrets(view.secrets, page)
    yield from case_pages.lies(view.lies, page)
    beliefs = [
        (b.text, _pedigree(b.root, b.supernatural, say), f"{b.confidence:.0%}", styled(b.id, "dim"))
        for b in view.beliefs
    ]
    yield from page.section(say("beliefs"), beliefs)
    rows = [(_memory(m, page), _source(m, say), f"{m.fidelity:.0%}", styled(m.id, "dim")) for m in view.memories]
    strength = say("recall" if any(memory.curve.uses for memory in view.memories) else "fidelity")
    yield from page.section(say("memories"), rows, "", say("source"), strength, "")


def _facts(view: VillagerView, page: Page) -> dict[str, str | None]:
    say, mood, inquiry, sentence = page.say, view.mood, view.inquiry, view.sentence
    return {
        "today": view.doing,
        "mood": say("feeling", feeling=view.feeling, valence=f"{mood.valence:+z.2f}", arousal=f"{mood.arousal:.2f}"),
        "traits": ", ".join(f"{say('traits', trait)} {value:.2f}" for trait, value in asdict(view.traits).items()),
        "nature": say("nature", voice=view.voice, coping=say("coping", view.coping)),
        "goals": "; ".join(_goal(goal, say) for goal in view.aims),
        "belongs": ", ".join(map(say.name, view.factions)),
        "rite": f"{view.rite.name}: {view.rite.text}" if view.rite else None,
        "inquiry": say("inquiry", title=inquiry.title, tick=inquiry.since) if inquiry else None,
        "sentence": say("sentence", sentence.penalty, title=sentence.title, tick=sentence.until) if sentence else None,
        "trusts": ", ".join(f"{tie.toward} {tie.trust:.2f}" for tie in view.ties[: None if page.everything else 6]),
        "params": as_settings(view.params),
        "succeeded": view.predecessor and say("succession", name=view.predecessor, tick=view.arrived),
        "notes": "\n".join(f"{label}: {text}" for label, text in view.notes.items()),
    }


def _goal(goal: GoalView, say: Prose) -> str:
    return f"{goal.text} ({say('aims', goal.aim, name=goal.person or '')})" if goal.aim else goal.text


def _memory(memory: MemoryView, page: Page) -> Text:
    say, notes = page.say, []
    if memory.text != memory.began_as:
        notes.append(say("began", it=memory.began_as))
    if memory.ruling:
        notes.append(memory.ruling.worded(say.speech))
    if memory.lapsed:
        notes.append(say("lapsed", parts="; ".join(memory.lapsed)))
    if memory.parts and page.everything:
        notes.append(say("retained", parts="; ".join(f"{part.text} {part.retention:.0%}" for part in memory.parts)))
    return styled(memory.text, "bold" if memory.core else "") + styled("".join(f"\n{note}" for note in notes), "dim")


def _source(memory: MemoryView, say: Prose) -> str:
    if memory.lie:
        return say("sources", "own lie")
    source = memory.teller if memory.source == "heard" and memory.teller else say("sources", memory.source)
    notes = {
        "really heard": memory.source == "seen" and memory.hearsay,
        "from a lie": memory.from_lie,
        "core": memory.core,
        "pinned": memory.pinned,
        "secret": memory.secrecy,
        "out of reach": not memory.comes_to_mind,
    }
    return "\n".join([source, *(say("sources", note) for note, holds in notes.items() if holds)])


def interview(view: InterviewView, language: str) -> None:
    say = Prose.of(language, "pages")
    aside = [styled(say("insincere", name=view.villager), "dim")] if view.insincere else []
    speaker = say("interview", name=view.villager, tick=view.tick, mind=view.mind)
    show(styled(speaker, "dim"), styled(f"“{view.answer}”"), *aside)
