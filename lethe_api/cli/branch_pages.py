"""Traces, branches and comparisons, laid out for a terminal."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.text import Text

from lethe_api.cli.pages import Page
from lethe_api.cli.terminal import heading, show, styled, table
from lethe_api.experiments.whatif import WhatIf
from lethe_api.experiments.why import Ancestor, Why
from lethe_core.language.text import capital
from lethe_projections.views.branches import BranchView
from lethe_projections.views.changes import Passage
from lethe_projections.views.diff import Diff, fate
from lethe_projections.views.lineage import Step, Trace
from lethe_projections.views.prose import Prose

MOST_STEPS = 60
HEADLINE_MEASURES = ("total_doctrines", "valence", "trust", "accuracy", "supernatural_share", "emergence")

_MARKS = {"kept": ("", "", ""), "removed": ("[-", "-]", "red"), "added": ("{+", "+}", "bold green")}


def _marked(passages: Sequence[Passage]) -> Text:
    """Marked as `git diff --word-diff` does, so that it reads without colour too."""
    text = styled("")
    for passage in passages:
        opening, closing, style = _MARKS[passage.change]
        text += styled(" " * passage.text.startswith(" ")) + styled(opening + passage.text.strip() + closing, style)
    return text


def trace(view: Trace, everything: bool, language: str) -> None:
    page = Page(language, everything)
    parts: list[RenderableType] = [styled(f"{view.title}: {view.id}", "bold")]
    if autopsy := view.autopsy:
        versions: dict[str, object] = {"began": autopsy.began_as, "first": autopsy.first, "last": autopsy.last}
        versions |= {"changed": _marked(autopsy.changes)} if autopsy.last != autopsy.began_as else {}
        versions |= {"lapsed": "; ".join(autopsy.lapsed)} if autopsy.lapsed else {}
        if ruling := autopsy.ruling:
            versions["verdict"] = ruling.worded(page.say.speech)
            versions |= {"happened": ruling.happened} if ruling.happened not in (None, autopsy.began_as) else {}
        parts.append(table((page.say("labels", label), words) for label, words in versions.items()))
    steps = [s for s in view.steps if s.text or s.type != "remembered" or s.id == view.id]
    shown = steps if everything or view.direction == "back" else _likeliest(steps)
    parts += [heading(page.say("steps")), table(_rows(shown), unbroken=(0, 2))]
    if len(shown) < len(steps):
        parts.append(page.more(len(steps) - len(shown)))
    if view.cut:
        parts.append(styled(f"  {view.cut}", "dim"))
    if view.lies:
        title = Prose.of(language, "intrigue")("lies" if view.direction == "back" else "a lie")
        lies = [("\n".join(map(str, (lie.line, *lie.knew))), styled(lie.id, "dim")) for lie in view.lies]
        parts += [heading(title), table(lies, unbroken=(1,))]
    show(*parts, styled("\n" + "\n".join(filter(None, [view.finding, view.outcome]))))


def _likeliest(steps: Sequence[Step]) -> list[Step]:
    """The first steps of a long aftermath, and any doctrines and verdicts that came of it."""
    return [step for index, step in enumerate(steps) if index < MOST_STEPS or step.type in ("doctrine_named", "judged")]


def _rows(steps: Sequence[Step]) -> Iterator[tuple[Text, Text, Text]]:
    last = None
    for step in steps:
        text = styled(step.summary)
        if step.changes:
            text += styled("\n") + _marked(step.changes)
        elif step.text and step.text == last:
            text = styled(step.summary.removesuffix(":") + ".")
        elif step.text:
            text += styled(f"\n“{step.text}”", "italic")
        last = step.text or last
        yield styled(step.day, "dim"), text, styled(step.id, "dim")


def _how(view: BranchView) -> str:
    changes = [f"{name}={value}" for name, value in view.changes.items()]
    return ", ".join([*changes, *(f"without {event}" for event in view.without), *["fresh"] * view.fresh])


def _point(view: BranchView) -> str:
    return "before anything was planted" if view.forked_at == -1 else f"after day {view.forked_at}"


def forked(view: BranchView, parent_head: int, options: str) -> None:
    how = _how(view)
    span = f"--until {parent_head}" if parent_head > view.tick else "--ticks 30"
    show(
        styled(f"Forked {view.name} from {view.parent} {_point(view)}{f' ({how})' if how else ''}."),
        styled(f"Intervene with `lethe god …{options}`, then `lethe run{options} {span}`.", "dim"),
    )


def tree(views: Sequence[BranchView]) -> None:
    rows = []
    stack = [(0, views[0])]
    while stack:
        depth, view = stack.pop()
        name = "  " * (depth - 1) + "└ " * bool(depth) + view.name + " (hidden)" * view.hidden
        origin = f"forked {_point(view)}" if view.parent else ""
        rows.append((name, f"day {view.tick}", styled(view.digest[:12], "dim"), origin, _how(view)))
        stack += [(depth + 1, child) for child in reversed(views) if child.parent == view.name]
    show(table(rows, unbroken=(0, 1, 2)))


def diff(view: Diff, everything: bool) -> None:
    show(*_diff(view, Page(view.language, everything)))


def _diff(view: Diff, page: Page) -> Iterator[RenderableType]:
    say, (a, b) = page.say, view.branches
    if view.first is None:
        yield styled(view)
        return
    yield styled(say.common("diff", "title", a=a, b=b, tick=view.tick), "bold")
    yield heading(say("diff", "first", branch=view.first.branch))
    yield table([(view.first.line, styled(view.first.id, "dim"))], unbroken=(1,))
    yield heading(say("diff", "reach", people=say.counted(len(view.reached), "person")))
    most, nobody = len(view.reached) + len(view.untouched) if page.everything else 12, say("diff", "nobody")
    reached = [say("diff", "since", name=each.name, tick=each.tick) for each in view.reached]
    groups = {"reached": reached, "untouched": list(view.untouched)}
    yield table((say("labels", label), say.listed(names, most) or nobody) for label, names in groups.items())

    def believers(names: Sequence[str], confidence: float) -> str:
        return say("diff", "believers", n=len(names), confidence=f"{confidence:.0%}") if names else nobody

    yield from page.section(say.common("diff", "verdicts"), [(each.branch, each.line) for each in view.verdicts])
    beliefs = [(capital(x.clause), *map(believers, x.holders, x.confidence)) for x in view.beliefs]
    yield from page.section(say("beliefs"), beliefs, "", a, b)
    if view.doctrines:
        yield heading(say("doctrines"))
        yield table([[fate(side, say) for side in each.doctrines] for each in view.doctrines], a, b, unbroken=())
    ours, theirs = view.measures
    moods = [(say("diff", "everyone"), (ours.valence, theirs.valence), (ours.trust, theirs.trust))]
    people = [
        (name, _pair(valence, "+z.2f", say), _pair(trust, ".2f", say))
        for name, valence, trust in (*moods, *((each.name, each.valence, each.trust) for each in view.villagers))
    ]
    yield from page.section(say("diff", "moods", a=a, b=b), people, "", say("diff", "valence"), say("diff", "trust"))


def _pair(values: tuple[float | None, float | None], spec: str, say: Prose) -> str:
    return " → ".join(say("diff", "absent") if value is None else format(value, spec) for value in values)


def whatif(view: WhatIf, everything: bool) -> None:
    outcomes = [x for x in view.outcomes if everything or x.claim or x.name in HEADLINE_MEASURES]
    rows = [
        (
            styled(outcome.name, "bold" if x.excludes_zero else ""),
            f"{x.control:.2f}",
            f"{x.changed:.2f}",
            f"{x.difference:+z.2f}",
            f"{x.low:+z.2f} to {x.high:+z.2f}" + " *" * x.excludes_zero,
        )
        for outcome in outcomes
        for x in [outcome.effect]
    ]
    show(
        *map(styled, view.change),
        heading(f"On day {view.tick}, over {len(view.seeds)} pairs of runs off {view.branch}"),
        table(rows, "", "control", "changed", "effect", "95% interval", unbroken=range(1, 5)),
        styled(
            "\n* The interval leaves out zero. Of outcomes that the change does not affect, 1 in 20 will too.", "dim"
        ),
        *_kept(view.kept),
    )


def why(view: Why) -> None:
    rows = [_tried(each, view.until) for each in view.ancestors]
    notes = ["Each answer is about this one history. `lethe whatif --without ID` tries it over many seeds."]
    if view.untried:
        notes.append(f"{view.untried:,} lesser ancestor{'s' * (view.untried > 1)} went untried; --most tries more.")
    if not view.repeats:
        outcome = f"forms it on day {view.control}." if view.control else "does not form it."
        outcome = f"ends otherwise. {view.decision.text}" if view.decision else outcome
        notes.append(f"The rules or the mind have changed since: a rerun with nothing left out {outcome}")
    if not rows:
        straight = "No intervention, lie, clue, telling or rewrite lies behind it: it came straight from what was seen."
        notes = [] if view.decision else [straight]
    body: list[RenderableType] = [heading("Rerun without each of these"), table(rows, unbroken=(0, 2))] if rows else []
    body += [styled(f"\n{view.answer}", "bold")] if view.answer else []
    show(styled(view.subject, "bold"), *body, styled("\n" + "\n".join(notes), "dim"), *_kept(view.kept))


def _tried(ancestor: Ancestor, until: int) -> tuple[Text, Text, Text]:
    verdict, line = styled(ancestor.verdict, "bold" if ancestor.verdict == "needed" else ""), styled(ancestor.line)
    if ancestor.instead:
        line += styled(f"\n→ {ancestor.instead.text}", "italic")
    else:
        verdict += styled(f"\nelse day {ancestor.formed}" if ancestor.formed else f"\nelse not by {until}", "dim")
    return verdict, line, styled(ancestor.id, "dim")


def _kept(names: Sequence[str]) -> list[Text]:
    return [styled(f"Kept as branches: {Prose.of('en').listed(names)}.")] if names else []
