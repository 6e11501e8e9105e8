"""A villager's answer to a question, with the memories that it drew on."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from lethe_core.errors import LetheError, resolve_person
from lethe_core.history.branch import Branch
from lethe_core.history.records import quoted
from lethe_core.history.registers import landmarks
from lethe_core.language.interviews import Draft, Hearing, Sources
from lethe_core.language.packs import Pack
from lethe_core.language.speech import Speech
from lethe_core.scenarios.forms import MAX_TEXT
from lethe_core.village.day import Moment
from lethe_core.village.events import Arrived, Left, Went
from lethe_core.village.memory.recall import recollection
from lethe_core.village.mind import Interview, Mind, Occasion, Speaker
from lethe_core.village.social.ties import trust_in_caller
from lethe_core.village.state import Village, Villager
from lethe_projections.views.memory import MemoryView, memory_view
from lethe_projections.views.players import slain
from lethe_projections.views.view import View
from lethe_projections.views.villager import present_villager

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
    by: str | None = None
    trust: float | None = None
    """The villager's in the asker, as it stood when the question was put."""
    id: str | None = None
    """That of the logged act, if the question is remembered."""
    saying: str | None = None
    """That of the saying, if something was asserted with it."""
    repeated: bool = False
    """Whether it was remembered before, under the same id of the caller's. The answer is the one given then."""

    def __str__(self) -> str:
        return self.answer


class Question(NamedTuple):
    """One that has been checked, and the village as it was put."""

    village: Village
    villager: Villager
    words: str
    earlier: Sequence[str]
    asker: str | None
    trust: float


def question(
    branch: Branch, village: Village, name: str, words: str, by: str | None = None, trust: float | None = None
) -> Question:
    words = checked(words)
    if trust is not None and not 0 <= trust <= 1:
        raise LetheError(f"Trust should be from 0 to 1, not {trust}.")
    villager = present_villager(branch, village, name)
    asker = None if by is None else _asker(branch, village, villager, by)
    if trust is None:
        now = Moment(village)
        trust = trust_in_caller(now, villager, asker) if asker else now.of(villager).social.first_trust
    return Question(village, villager, words, (), asker, trust)


def checked(words: str) -> str:
    words = " ".join(words.encode(errors="replace").decode().split())
    if not 0 < len(words) <= MAX_TEXT:
        raise LetheError(f"A question should have from 1 to {MAX_TEXT:,} characters, not {len(words):,}.")
    return words


def _asker(branch: Branch, village: Village, villager: Villager, by: str) -> str:
    setting = village.setting
    gone = [event.villager for event in landmarks(branch, village.tick, Left)]
    name = resolve_person(
        by, [*dict.fromkeys((*setting.played, *village.villagers, *setting.offstage, *gone))], "asker"
    )
    if name == villager.name:
        raise LetheError(f"{name} is both the asker and the one asked. Name someone else in `by`.")
    if name not in village.villagers and (not setting.lives_offstage(name) or name in slain(branch, setting)):
        raise LetheError(f"{name} is dead or gone, and can ask nothing. Name a player or a villager in `by`.")
    return name


def hearing(branch: Branch, asked: Question) -> Hearing:
    village, villager = asked.village, asked.villager
    people = {arrival.villager: arrival.person for arrival in landmarks(branch, village.tick, Arrived)}
    people |= {name: each.person for name, each in village.villagers.items()}
    went, kept = partial(_outings, branch, village, villager.name), partial(branch.notes.latest, size=len(people))
    sources = Sources(people, went, partial(_speech, branch, village), kept)
    return Hearing(village, villager, asked.trust, sources, asked.asker)


def _outings(branch: Branch, village: Village, name: str, day: int) -> list[Went]:
    """Where a game moves people, they may go to several places in a day, or stay where they were."""
    logged = branch.looked_up(day, day, Went, mentioning=[quoted(name)])
    if (outings := [each for each in logged if each.villager == name]) or village.params.meetings != "game":
        return outings
    then = (village if day == village.tick else branch.village(day)).villagers.get(name) if day >= 0 else None
    if then is None:
        return []
    activity = "working" if then.place == then.person.workplace else "passing the time"
    return [Went(id="", tick=day, villager=name, place=then.place, activity=activity)]


def _speech(branch: Branch, village: Village, pack: Pack) -> Speech:
    if pack is branch.speech.pack:
        return branch.speech
    make = partial(Speech, village.setting, pack.code)
    return branch.notes.latest((Hearing, pack.code), village.setting, make, len(village.villagers))


def answered(branch: Branch, asked: Question, draft: Draft, mind: Mind) -> InterviewView:
    village, villager, speech, now = asked.village, asked.villager, branch.speech, Moment(asked.village)
    request = Interview(
        key=f"{villager.name}|{asked.words}",
        speaker=Speaker.of(villager),
        importance=1.0,
        question=asked.words,
        draft=draft.text,
        memories=tuple(recollection(memory, village.tick) for memory in draft.memories),
        insincere=draft.insincere,
        verbatim=draft.delicate,
        asker=asked.asker,
    )
    [answer] = mind.answer(Occasion.of(village, village.tick), [request])
    return InterviewView(
        villager=villager.name,
        tick=village.tick,
        question=asked.words,
        answer=answer.text or draft.text,
        mind=answer.mind,
        memories=tuple(memory_view(now, villager, villager.memories[each.id], speech, each) for each in draft.memories),
        lies=tuple(memory.id for memory in draft.memories if memory.lie),
        insincere=draft.insincere,
        by=asked.asker,
        trust=asked.trust,
    )
