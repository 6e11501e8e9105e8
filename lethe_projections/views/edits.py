"""An edit to a running world in words, and what it did to each villager."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from lethe_core.errors import NotFoundError
from lethe_core.history.branch import Branch
from lethe_core.language.speech import Speech
from lethe_core.village import events as e
from lethe_core.village.editing import acts
from lethe_core.village.editing.events import Erased
from lethe_core.village.interventions import Revise
from lethe_core.village.setting import Faction, Goal
from lethe_projections.views.prose import Prose, Words
from lethe_projections.views.readings import audience_names, faction_reading

_MOST_NAMED = 12


def describe_edit(act: acts.AnyEdit | Revise, speech: Speech) -> Words:
    """A note's text is left out, since it is for the game master's eyes alone."""
    say = Prose(speech, "edits")
    text = " ".join(_sentences(act, say, say.name(act.god)))
    return text, act.about.text if isinstance(act, acts.MemoryEdit) and act.about else None


def _sentences(act: acts.AnyEdit | Revise, say: Prose, god: str) -> Iterator[str]:
    match act:
        case acts.AddPlace() | acts.AddNeighbourhood() | acts.AddMatter() | acts.AddOffstage():
            yield from _of_an_addition(act, say, god)
        case acts.AddFaction() | acts.SetStanding() | acts.SetHaunt() | acts.Join():
            yield from _of_factions(act, say, god)
        case acts.SetTie():
            yield from _of_a_tie(act, say, god)
        case acts.Alter():
            yield say("change", "whole", god=god, name=act.to, parts=say.listed([*_changes(act, say)], _MOST_NAMED))
        case acts.SetNotes(notes=(note, *_)):
            name = say("note", "story") if note.of == "story" else note.name
            yield say("note", "set" if note.text else "removed", god=god, name=name)
        case acts.Restock():
            yield say("stock", "whole", god=god, parts=say.listed([*_stock(act, say)], _MOST_NAMED))
        case acts.MemoryEdit():
            by = "about" if act.about else "person" if act.person else "memory"
            yield say(act.kind, by, god=god, to=_whom(act, say), person=act.person or "", memory=act.memory or "")
        case Revise():
            yield say("script", god=god)


def _of_an_addition(act: acts.OfSetting, say: Prose, god: str) -> Iterator[str]:
    match act:
        case acts.AddPlace():
            homes = _listed(act.neighbourhoods, say)
            yield say("place", "some" if homes else "all", god=god, name=act.name, homes=homes)
        case acts.AddNeighbourhood():
            yield say("neighbourhood", god=god, name=act.name, places=_listed(act.places, say))
        case acts.AddMatter(matter=matter):
            things = _listed(matter.things, say)
            yield say("matter", "things" if things else "alone", god=god, name=matter.name, things=things)
            if matter.words:
                yield say("matter", "words", words=_listed([say("change", "goal", text=w) for w in matter.words], say))
        case acts.AddOffstage():
            yield say("dead" if act.dead else act.kind, god=god, name=act.name)
            if act.role and not act.dead:
                yield say("role", name=act.name, role=act.role)
            if act.factions:
                yield say.speech.phrase("receipts", "member", name=act.name, factions=_listed(act.factions, say))


def _of_factions(act: acts.OfFactions, say: Prose, god: str) -> Iterator[str]:
    match act:
        case acts.AddFaction():
            yield say("faction", god=god, name=act.name)
            yield faction_reading(Faction(act.name, act.standing, act.place), act.members, say.speech)
        case acts.SetStanding():
            how = "own" if act.faction == act.toward else "mutual" if act.mutual else "one way"
            standing = say("standing", "usual") if act.standing is None else f"{act.standing:+g}"
            yield say("standing", how, god=god, faction=act.faction, toward=act.toward, standing=standing)
        case acts.SetHaunt():
            yield say("haunt", "at" if act.place else "nowhere", god=god, faction=act.faction, place=act.place or "")
        case acts.Join():
            yield say(act.kind, god=god, to=_whom(act, say), faction=act.faction)


def _listed(names: Sequence[str], say: Prose) -> str:
    return say.listed([say.name(name) for name in names], _MOST_NAMED)


def _whom(act: acts.Join | acts.SetTie | acts.MemoryEdit, say: Prose) -> str:
    return say.listed(audience_names(act.audience, say.speech)) if act.audience else act.to or say("holder")


def _of_a_tie(act: acts.SetTie, say: Prose, god: str) -> Iterator[str]:
    people = {"god": god, "to": _whom(act, say), "toward": act.toward}
    values = {"trust": act.trust, "affinity": act.affinity}
    if parts := [say("tie", part, value=f"{value:g}") for part, value in values.items() if value is not None]:
        several = act.audience and (act.audience.names[1:] or act.audience.factions)
        yield say("tie", "mutual" if act.mutual else "one way", parts=say.listed(parts), n=1 + bool(several), **people)
    if act.link is not None:
        yield say("tie", "linked" if act.link else "unlinked", **people)


def _changes(act: acts.Alter, say: Prose) -> Iterator[str]:
    def wanted(key: str, goals: Sequence[Goal]) -> str:
        texts = [say("change", "goal", text=say.speech.goal(goal)) for goal in goals]
        return say("change", key, goals=say.listed(texts, _MOST_NAMED))

    if act.role:
        yield say("change", "role", role=say.speech.role(act.role, act.to))
    if act.inquires or (act.inquires is False and not act.role):
        yield say("change", "inquires" if act.inquires else "not inquires")
    if act.neighbourhood:
        yield say("change", "neighbourhood", home=act.neighbourhood)
    if act.workplace:
        yield say("change", "workplace", place=act.workplace)
    if act.voice:
        yield say("change", "voice", voice=act.voice)
    if act.pronouns:
        yield say("change", "pronouns", pronouns=say("pronouns", act.pronouns))
    if act.longevity is not None:
        yield say("change", "age")
    if act.traits:
        traits = [say("traits", trait, value=f"{value:g}") for trait, value in act.traits.items()]
        yield say("change", "traits", traits=say.listed(traits))
    if act.goals is not None:
        yield wanted("goals" if act.goals else "no goals", act.goals)
    yield from (wanted(key, goals) for key, goals in (("dropped", act.dropped), ("added", act.added)) if goals)


def _stock(act: acts.Restock, say: Prose) -> Iterator[str]:
    yield from (say("stock", part) for part in ("name", "description", "happenings") if getattr(act, part) is not None)
    if act.verbs or (act.deeds and act.happenings is None):
        yield say("stock", "deeds")
    for part in ("times", "details", "embellishments", "goals"):
        if added := getattr(act, part):
            yield say("stock", part, n=len(added))


def words_of(event: e.Intervened | e.Lapsed | e.Reported, branch: Branch) -> str | None:
    """Those of the memory or belief that an edit names by its id, as it was formed."""
    if not (isinstance(act := event.intervention, acts.MemoryEdit) and act.memory):
        return None
    with suppress(NotFoundError):
        match branch.event(act.memory, event.tick):
            case e.Remembered(memory=memory):
                return memory.text
            case e.BeliefFormed(belief=belief):
                return belief.text
    return None


def of_editing(event: e.Event, branch: Branch, narration: Prose) -> Words | None:
    """A rite that is given up is told by its own event."""
    if not isinstance(event, Erased | e.Rehearsed) or (isinstance(event, Erased) and event.what == "rite"):
        return None
    speech = narration.speech
    say = Prose(speech, "edits")
    if isinstance(event, e.Rehearsed):
        if event.pinned is None or not event.remains:
            return None
        return say("pinned" if event.pinned else "unpinned", name=event.villager), event.remains.text
    title = speech.title(event.story) if event.story and event.what == "inquiry" else ""
    return say("erased", event.what, name=event.villager, target=event.target or "", title=title), _lost(event, speech)


def _lost(event: Erased, speech: Speech) -> str | None:
    if event.goal:
        return speech.goal(event.goal)
    if event.claim:
        return event.text or speech.belief(event.claim)
    return event.text or speech.story(event.story) if event.story and event.what == "memory" else None
