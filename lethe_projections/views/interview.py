"""A villager's answer to a question, with the memories that it drew on."""

from collections.abc import Sequence

from lethe_core.errors import LetheError
from lethe_core.history.branch import Branch
from lethe_core.history.records import quoted
from lethe_core.history.registers import landmarks
from lethe_core.language.interviews import Hearing
from lethe_core.scenarios.forms import MAX_TEXT
from lethe_core.village.day import Moment
from lethe_core.village.events import Arrived, Went
from lethe_core.village.memory.recall import recollection
from lethe_core.village.mind import Interview, Mind, Occasion, Speaker
from lethe_core.village.state import Village, Villager
from lethe_projections.views.memory import MemoryView, memory_view
from lethe_projections.views.view import View
from lethe_projections.views.villager import find_villager

MOST_EARLIER = 12
"""How many earlier questions a villager keeps in mind."""


class InterviewView(View, frozen=True, kw_only=True):
    villager: str
    tick: int
    question: str
    answer: str
    mind: str
    memories: tuple[MemoryView, ...]
    """As they came back, with any guesses."""
    lies: tuple[str, ...] = ()
    """For the observer: the ids of those of `memories` that the villager made up."""
    insincere: bool = False
    """For the observer: whether the villager knows some of the answer to be untrue. To own up to a lie is sincere."""
    warning: str | None = None

    def __str__(self) -> str:
        return self.answer


def interview(
    branch: Branch, village: Village, name: str, question: str, earlier: Sequence[str], trust: float | None, mind: Mind
) -> InterviewView:
    *earlier, question = map(_checked, (*earlier[-MOST_EARLIER:], question))
    if trust is not None and not 0 <= trust <= 1:
        raise LetheError(f"Trust should be from 0 to 1, not {trust}.")
    village, villager, left = find_villager(branch, village, name)
    if left is not None:
        raise LetheError(f"{villager.name} has been gone since day {left}. Ask at tick {village.tick} or before.")
    trust = village.params.social.first_trust if trust is None else trust
    speech, now = branch.speech, Moment(village)
    draft = _hearing(branch, village, villager, trust).draft(question, earlier, speech)
    request = Interview(
        key=f"{villager.name}|{question}",
        speaker=Speaker.of(villager),
        importance=1.0,
        question=question,
        draft=draft.text,
        memories=tuple(recollection(memory, village.tick) for memory in draft.memories),
        insincere=draft.insincere,
        verbatim=draft.delicate,
    )
    [answer] = mind.answer(Occasion.of(village, village.tick), [request])
    return InterviewView(
        villager=villager.name,
        tick=village.tick,
        question=question,
        answer=answer.text or draft.text,
        mind=answer.mind,
        memories=tuple(memory_view(now, villager, villager.memories[each.id], speech, each) for each in draft.memories),
        lies=tuple(memory.id for memory in draft.memories if memory.lie),
        insincere=draft.insincere,
    )


def _checked(question: str) -> str:
    question = " ".join(question.encode(errors="replace").decode().split())
    if not 0 < len(question) <= MAX_TEXT:
        raise LetheError(f"A question should have from 1 to {MAX_TEXT:,} characters, not {len(question):,}.")
    return question


def _hearing(branch: Branch, village: Village, villager: Villager, trust: float) -> Hearing:
    def went(day: int) -> Went | None:
        outings = branch.logged(day, day, Went, mentioning=[quoted(villager.name)]) if day > 0 else ()
        return next((each for each in outings if each.villager == villager.name), None)

    people = {arrival.villager: arrival.person for arrival in landmarks(branch, village.tick, Arrived)}
    return Hearing(village, villager, trust, people, went)
