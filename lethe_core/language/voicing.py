"""Filling in the words that the log leaves out. Whatever has its words already is handed back as the same object."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from lethe_core.language import edits
from lethe_core.language.speech import Speech
from lethe_core.village import events as ev
from lethe_core.village.edit import edit_between
from lethe_core.village.editing.acts import Edit
from lethe_core.village.editing.events import Altered
from lethe_core.village.intent.events import Sequel
from lethe_core.village.interventions import Ask, Intervention, Meet, Move, Nudge, Stranger, Tell
from lethe_core.village.setting import Goal, Setting
from lethe_core.village.state import Account, Belief, Doctrine, Dread, Origin, Person, Thought
from lethe_core.village.story import Frame, Story

E = TypeVar("E", bound=ev.Event)
A = TypeVar("A", bound=Account)
S = TypeVar("S", bound=Struct)


def voiced(event: E, speech: Speech) -> E:
    fill = _FILLERS.get(type(event))
    return _with(event, **parts) if fill and (parts := fill(event, speech)) else event


def voiced_story(story: Story, speech: Speech) -> Story:
    return _with(story, details=speech.details(story.details)) if story.details else story


def voiced_memory(memory: A, speech: Speech) -> A:
    return _with(memory, **_told(memory, speech))


def voiced_origin(origin: Origin, speech: Speech) -> Origin:
    return _with(origin, **_told(origin, speech))


def voiced_belief(belief: Belief, speech: Speech) -> Belief:
    return belief if belief.text else replace(belief, text=speech.belief(belief.claim))


def voiced_doctrine(doctrine: Doctrine, speech: Speech) -> Doctrine:
    return _with(speech.doctrine(doctrine), lore=tuple(voiced_story(story, speech) for story in doctrine.lore))


def voiced_dread(dread: Dread, speech: Speech) -> Dread:
    if dread.story is None:
        return dread
    return _with(dread, cause=dread.cause or speech.story(dread.story), story=voiced_story(dread.story, speech))


def voiced_thought(thought: Thought, speech: Speech, villager: str, tick: int) -> Thought:
    text = thought.text or speech.thought(thought, villager, tick)
    return _with(thought, text=text, goal=thought.goal and _goal(thought.goal, speech))


def voiced_intervention(act: Intervention, speech: Speech) -> Intervention:
    if isinstance(act, Tell | Meet | Move | Ask | Edit):
        return act
    if isinstance(act, Nudge):
        return _with(act, goal=act.goal and _goal(act.goal, speech))
    parts: dict[str, Any] = {"tale": act.tale and _with(act.tale, **_told(act.tale, speech))}
    if isinstance(act, Stranger):
        parts["goals"] = _goals(act.goals, speech)
    return _with(act, **parts)


def voiced_person(person: Person, speech: Speech) -> Person:
    return _with(person, goals=_goals(person.goals, speech))


def voiced_setting(setting: Setting, speech: Speech) -> Setting:
    def worded(ladders: tuple[tuple[str, ...], ...]) -> tuple[tuple[str, ...], ...]:
        return tuple(tuple(map(speech.detail, ladder)) for ladder in ladders)

    return _with(
        setting,
        details=worded(setting.details),
        embellishments=worded(setting.embellishments),
        goals=_goals(setting.goals, speech),
        happenings=tuple(_with(kind, text=kind.text or speech.template(kind.verb)) for kind in setting.happenings),
    )


def _with(value: S, **parts: Any) -> S:
    for name, part in parts.items():
        if getattr(value, name) != part:
            return replace(value, **parts)
    return value


def _told(holder: Any, speech: Speech) -> dict[str, Any]:
    text = holder.text
    if not text or (text == holder.story.words and not holder.story.details):  # a built-in's words are translated
        text = speech.story(holder.story)
    return {"text": text, "story": voiced_story(holder.story, speech)}


def _goal(goal: Goal, speech: Speech) -> Goal:
    return _with(goal, text=speech.goal(goal))


def _goals(goals: tuple[Goal, ...], speech: Speech) -> tuple[Goal, ...]:
    return tuple(_goal(goal, speech) for goal in goals)


def _version(event: ev.Version, speech: Speech) -> dict[str, Any]:
    parts = _told(event, speech)
    if event.prior and not event.undo:
        parts["prior"] = prior = _with(event.prior, **_told(event.prior, speech))
        parts["undo"] = edit_between(parts["text"], prior.text)
    return parts


def _telling(event: ev.Told, speech: Speech) -> dict[str, Any]:
    parts = _version(event, speech)
    if event.manner and not event.said:
        story = event.story
        if event.word_of not in (None, event.manner.teller) and story.verb and not story.frame:
            story = story.recast(frame=Frame("says", event.word_of))
        parts["said"] = event.text or speech.telling(story, event.manner, event.teller, event.hearer, event.id)
    return parts


def _night(event: ev.Slept, speech: Speech) -> dict[str, Any]:
    return {"thought": voiced_thought(event.thought, speech, event.villager, event.tick)} if event.thought else {}


def _talk(event: ev.Talked, speech: Speech) -> dict[str, Any]:
    if event.line or not event.remark:
        return {}
    return {"line": speech.remark(event.remark, event.first.villager, event.second.villager, event.id)}


def _founding(event: ev.Founded, speech: Speech) -> dict[str, Any]:
    script = tuple(_with(each, intervention=voiced_intervention(each.intervention, speech)) for each in event.script)
    return {"setting": voiced_setting(event.setting, speech), "script": script}


def _lapse(event: ev.Lapsed, speech: Speech) -> dict[str, Any]:
    act = event.intervention
    if reason := edits.lapse(event, speech):
        return {"intervention": voiced_intervention(act, speech), "reason": reason}
    if speech.has_phrase("receipts", "untold", event.reason):
        teller, about = (
            getattr(act, "teller", None) or "",
            act.about.text if isinstance(act, Tell) and act.about else "",
        )
        reason = speech.phrase("receipts", "untold", event.reason, teller=teller, about=about)
        return {"intervention": voiced_intervention(act, speech), "reason": reason}
    person = getattr(act, "name", None) or getattr(act, "to", None) or ""
    return {"intervention": voiced_intervention(act, speech), "reason": speech.lapse(event.reason, person)}


_FILLERS: dict[type[ev.Event], Callable[[Any, Speech], dict[str, Any]]] = {
    ev.Founded: _founding,
    ev.Upgraded: lambda event, speech: {"setting": voiced_setting(event.setting, speech)},
    ev.Happened: _told,
    **dict.fromkeys(Sequel.__subclasses__(), _told),
    ev.Intervened: lambda event, speech: {"intervention": voiced_intervention(event.intervention, speech)},
    ev.Lapsed: _lapse,
    ev.ShortageBegan: lambda event, speech: {
        "shortage": _with(event.shortage, account=voiced_memory(event.shortage.account, speech))
    },
    ev.Nudged: lambda event, speech: {"goals": _goals(event.goals, speech)},
    ev.Arrived: lambda event, speech: {"person": voiced_person(event.person, speech)},
    Altered: lambda event, speech: {
        "person": voiced_person(event.person, speech),
        "goals": _goals(event.goals, speech),
    },
    ev.Slept: _night,
    ev.DreadFormed: lambda event, speech: {"dread": voiced_dread(event.dread, speech)},
    ev.Talked: _talk,
    ev.Told: _telling,
    ev.Remembered: lambda event, speech: {"memory": voiced_memory(event.memory, speech)},
    ev.Rehearsed: lambda event, speech: {"remains": voiced_memory(event.remains, speech)} if event.remains else {},
    ev.Distorted: _version,
    ev.Overwritten: _version,
    ev.BeliefFormed: lambda event, speech: {"belief": voiced_belief(event.belief, speech)},
    ev.DoctrineNamed: lambda event, speech: {"doctrine": voiced_doctrine(event.doctrine, speech)},
}
