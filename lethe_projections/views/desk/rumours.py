"""What is being said, with a verdict on each version: the list that a game master has at the table."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import get_args

from msgspec.structs import asdict, replace

from lethe_core.errors import resolve
from lethe_core.history.branch import Branch
from lethe_core.village.state import Memory, Village
from lethe_projections.analytics.measures import day_begun
from lethe_projections.views.desk import talk
from lethe_projections.views.desk.talk import Filter, Topic
from lethe_projections.views.desk.verdicts import Judge, Ruling, Verdict
from lethe_projections.views.prose import Prose
from lethe_projections.views.view import View


class Rumour(Ruling, frozen=True, kw_only=True):
    text: str
    """The commonest way of telling it."""
    said_by: tuple[str, ...]
    """Those who would tell it to a stranger."""
    hidden_by: tuple[str, ...]
    """Those who keep it secret."""
    heard_by: tuple[str, ...]
    """Those who have it too, and do not spread it."""
    secret: bool
    """Whether some hide it and nobody says it."""
    small_talk: bool
    began: int
    origin: str
    memory: str
    """One that has `text`, to trace."""


class Desk(View, frozen=True, kw_only=True):
    tick: int
    total: int
    """How many there were before the limit."""
    rumours: tuple[Rumour, ...]


def desk(branch: Branch, village: Village, wanted: Filter, verdict: str | None, limit: int | None) -> Desk:
    judge, speech = Judge(branch, village), branch.speech
    found = talk.chosen(village, speech, talk.topics(village), wanted._replace(everything=True))
    parts = [part for topic in found for part in by_verdict(judge, topic)]
    if verdict is not None:
        sought = _verdict_named(verdict, Prose(speech, "desk"))
        parts = [part for part in parts if quoted(judge, part)[1].verdict == sought]
    parts = talk.chosen(village, speech, parts, Filter(everything=wanted.everything))
    rumours = tuple(rumour_of(judge, part) for part in talk.first(parts, limit))
    return Desk(tick=village.tick, total=len(parts), rumours=rumours)


def _verdict_named(name: str, say: Prose) -> str:
    verdicts: tuple[str, ...] = get_args(Verdict)
    spellings = {say("verdicts", each): each for each in verdicts} | {each: each for each in verdicts}
    return spellings[resolve(name, spellings, "verdict")]


def by_verdict(judge: Judge, topic: Topic) -> Iterable[Topic]:
    """Its tellings that are true or nearly so, those that are wrong in part, and the untrue.

    One that nobody tells or hides is not being said.
    """
    parts: dict[tuple[str, str | None], Topic] = defaultdict(list)
    for held in topic:
        if judge.is_nearly_true(held.memory):
            parts["true", None].append(held)
        elif judge.ruling(held.memory).verdict == "partly true":
            parts["partly true", held.memory.story.place].append(held)
        else:
            parts["false", None].append(held)
    return [part for part in parts.values() if talk.names(part, "says", "hides")]


def quoted(judge: Judge, part: Topic) -> tuple[Memory, Ruling]:
    """A telling with the verdict that most have. So a falsehood is a lie if half of its tellers got it from one."""
    camps: dict[Verdict, Topic] = defaultdict(list)
    for held in [each for each in part if each.stance == "says"] or [each for each in part if each.stance == "hides"]:
        camps[judge.ruling(held.memory).verdict].append(held)
    most = max(camps, key=lambda verdict: (len(camps[verdict]), verdict in ("true", "lie")))
    memory = talk.typical(camps[most])
    ruling = judge.ruling(memory)
    if most != "false" or "lie" not in camps:
        return memory, ruling
    liar = judge.ruling(camps["lie"][0].memory).liar
    also = Prose(judge.record.branch.speech, "desk")("lies", "also", name=liar)
    return memory, ruling if ruling.liar else replace(ruling, reason=f"{ruling.reason} {also}", liar=liar)


def rumour_of(judge: Judge, part: Topic) -> Rumour:
    village, (memory, ruling) = judge.record.village, quoted(judge, part)
    said, hidden = talk.names(part, "says"), talk.names(part, "hides")
    return Rumour(
        **asdict(ruling),
        text=talk.text_of(memory, judge.record.branch.speech),
        said_by=said,
        hidden_by=tuple(_without(hidden, said)),
        heard_by=tuple(_without(talk.names(part), (*said, *hidden))),
        secret=not said,
        small_talk=talk.is_small_talk(part),
        began=min(day_begun(village, held.memory.origin) for held in part),
        origin=memory.origin,
        memory=memory.id,
    )


def _without(people: Iterable[str], others: Iterable[str]) -> Iterator[str]:
    barred = set(others)
    return (name for name in people if name not in barred)
