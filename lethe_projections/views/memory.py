"""A memory as it can be had today, which may be less than the log holds, beside how its story began."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from lethe_core.language.speech import Speech
from lethe_core.language.voicing import voiced_memory, voiced_origin
from lethe_core.village.day import Moment
from lethe_core.village.intent.state import LieSort
from lethe_core.village.memory.parts import CIRCUMSTANCES, DOER, WORDING, name_of, wording_of
from lethe_core.village.memory.retrieval import comes_to_mind, lapsed, retention, retrieved
from lethe_core.village.state import Memory, Source, Villager
from lethe_core.village.story import Story
from lethe_core.village.value import rounded
from lethe_projections.views.desk.verdicts import Judge, Ruling
from lethe_projections.views.facts import AsItBegan, began_as_lie, was_planted
from lethe_projections.views.named import CurveView, StoryView, curve_view, story_view
from lethe_projections.views.prose import Prose
from lethe_projections.views.view import View


class PartView(View, frozen=True, kw_only=True):
    kind: str
    """`actor`, `thing`, `place`, `when`, `tool`, `why`, `words`, `detail`, or the `phrasing` of a detail."""
    text: str
    retention: float
    """The chance that it can be had when the gist can."""
    lapsed: bool


class MemoryView(View, frozen=True, kw_only=True):
    id: str
    text: str
    """Less the parts that have lapsed and can be spared. Nothing is guessed."""
    story: StoryView
    fidelity: float
    """For a human memory, the chance that its gist comes to mind."""
    confidence: float
    accuracy: float
    distortion: float
    importance: float
    valence: float
    arousal: float
    core: bool
    secrecy: float
    source: Source
    """What the villager believes."""
    hearsay: bool
    """The truth: whether they were told it, by a neighbour or in a god's rumour."""
    teller: str | None
    hops: int
    parent: str | None
    formed: int
    curve: CurveView
    origin: str
    truth: AsItBegan
    comes_to_mind: bool = True
    """If not, it is soon forgotten, unless they meet the story again."""
    lapsed: tuple[str, ...] = ()
    """What they can no longer recall of it, in words. Asked, they leave it out or guess."""
    parts: tuple[PartView, ...] = ()
    """Only a human memory has any."""
    lie: LieSort | None = None
    """Set if the villager made it up. They do not believe it, and `source` is how they claim to know it."""
    from_lie: bool = False
    """Whether the story began as a lie."""
    planted: bool = False
    """Whether it began in a god's or a player's words."""
    began_as: str = ""
    """How the story began, true or not. `accuracy` is to this."""
    ruling: Ruling | None = None
    """The verdict on `text`, if it was planted or began as a lie. An interview's memories have none."""
    pinned: bool = False
    """Whether it is fixed, so that it neither fades nor changes."""


def within_reach(now: Moment, villager: Villager) -> Iterator[Memory]:
    """Those of their memories that count as their version of a story, as logged. A lie of their own does not."""
    return (memory for memory in villager.knowledge() if comes_to_mind(now, villager, memory))


def as_of_today(now: Moment, villager: Villager, memory: Memory) -> Memory:
    """As it is retrieved, with the accuracy of what is left."""
    return _scored(now, memory, retrieved(now, villager, memory))


def _scored(now: Moment, logged: Memory, shown: Memory) -> Memory:
    if not logged.curve.uses or shown.story is logged.story:
        return shown
    return replace(shown, accuracy=now.village.origins[logged.origin].story.agreement(shown.story))


def memory_view(
    now: Moment,
    villager: Villager,
    memory: Memory,
    speech: Speech,
    reported: Memory | None = None,
    *,
    judge: Judge | None = None,
) -> MemoryView:
    """`reported` is the memory as the villager has just given it, to be shown with its guesses."""
    held = _scored(now, memory, reported or retrieved(now, villager, memory))
    today, began = voiced_memory(held, speech), voiced_origin(now.village.origins[memory.origin], speech).text
    planted = was_planted(now.village, memory.origin)
    from_lie = began_as_lie(memory.origin)
    say = Prose(speech)
    parts = _parts(now, villager, memory, say)
    derived: dict[str, Any] = {
        "story": story_view(today.story),
        "curve": curve_view(memory.curve, speech),
        "fidelity": rounded(memory.curve.at(now.tick)),
        "confidence": rounded(today.confidence_at(now.tick)),
        "hearsay": memory.source == "heard" or "source" in memory.spent,
        "truth": began,
        "comes_to_mind": comes_to_mind(now, villager, memory),
        "lapsed": (*_losses(memory.story, parts), *_source_loss(memory, today, say)),
        "parts": tuple(parts.values()),
        "lie": memory.lie.sort if memory.lie else None,
        "from_lie": from_lie,
        "planted": planted,
        "began_as": began,
        "ruling": judge.ruling(held) if judge and (planted or from_lie) else None,
    }
    kept = {name: getattr(today, name) for name in MemoryView.__struct_fields__ if name not in derived}
    return MemoryView(**kept, **derived)


def _parts(now: Moment, villager: Villager, memory: Memory, say: Prose) -> dict[str, PartView]:
    """By their names in the log."""
    if not memory.curve.uses:
        return {}
    chances, gaps = retention(now, villager, memory), lapsed(now, villager, memory)
    return {
        name: PartView(kind=kind, text=text, retention=rounded(chances[name]), lapsed=name in gaps)
        for name, kind, text in _in_words(memory.story, say)
        if name in chances
    }


def _in_words(story: Story, say: Prose) -> Iterator[tuple[str, str, str]]:
    """The name, kind and description of every part that the story might have, from the most central."""
    yield DOER, DOER, say("parts", DOER if story.actor_kind == "person" else "cause")
    for role in (*CIRCUMSTANCES, WORDING):
        yield role, role, say("parts", role)
    for detail, said in zip(story.details, say.speech.details(story.details), strict=True):
        for name, kind in ((name_of(detail), "detail"), (wording_of(detail), "phrasing")):
            yield name, kind, say("parts", kind, it=said.text.removesuffix("."))


def _losses(story: Story, parts: dict[str, PartView]) -> list[str]:
    """How a detail was put is no further loss once the detail has gone."""
    gone = {name: part.text for name, part in parts.items() if part.lapsed}
    implied = {wording_of(detail) for detail in story.details if name_of(detail) in gone}
    return [text for name, text in gone.items() if name not in implied]


def _source_loss(logged: Memory, today: Memory, say: Prose) -> list[str]:
    if logged.source != today.source:
        return [say("parts", "hearsay")]
    return [say("parts", "teller")] if logged.teller != today.teller else []
