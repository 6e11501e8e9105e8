"""Making someone forget. Whatever rests on the memories goes with them, so that nothing brings them back."""

from collections.abc import Iterator, Sequence
from typing import Any

from lethe_core.village.day import Day
from lethe_core.village.editing import people
from lethe_core.village.editing.acts import Forget
from lethe_core.village.editing.events import Erasable, Erased
from lethe_core.village.editing.picking import Picker
from lethe_core.village.events import BeliefsShaken, DoctrineDied, DoctrineShifted, DreadFaded, Forgot
from lethe_core.village.faith.events import RiteDropped
from lethe_core.village.memory.matching import same_story
from lethe_core.village.setting import Goal
from lethe_core.village.state import Belief, Villager
from lethe_core.village.story import Claim, Story


class _Sweep:
    """All that one villager is to lose. An id that is among an `Erased` event's causes is what it erases."""

    def __init__(self, day: Day, event: str, act: Forget, picker: Picker, villager: Villager) -> None:
        self._day, self._event, self._person, self._picker, self._villager = day, event, act.person, picker, villager
        self._lost = picker.memories(villager)
        self._lost_ids = {memory.id for memory in self._lost}
        self._kept = [memory.story for memory in villager.memories.values() if memory.id not in self._lost_ids]

    def erasures(self) -> Iterator[Erased]:
        villager = self._villager
        for memory in self._lost:
            yield self._erased("memory", memory.id, story=memory.story, text=memory.text)
        for belief in filter(self._takes_belief, villager.beliefs.values()):
            yield self._erased("belief", belief.id, claim=belief.claim, text=belief.text)
        for dread in villager.dreads.values():
            if dread.target == self._person or (dread.story and self._takes(dread.story)):
                yield self._erased("dread", dread.id, target=dread.target)
        for number, goal in enumerate(villager.goals):
            if self._takes_goal(goal):
                yield self._erased("goal", None, str(number), goal=goal)
        if villager.inquiry and self._takes(villager.inquiry.story):
            yield self._erased("inquiry", villager.inquiry.id, story=villager.inquiry.story)
        if (practice := villager.practice) and self._takes_rite(practice.custom.legend, practice.custom.reason):
            yield self._erased("rite", practice.rite)
        if self._person and self._knows(self._person):
            yield self._erased("person", None, target=self._person)
        yield from self._traces()

    def _traces(self) -> Iterator[Erased]:
        villager = self._villager
        sayings = (said for caller in villager.callers.values() for said in caller.heard)
        heard = tuple(said.story for said in sayings if said.memory in self._lost_ids or self._takes(said.story))
        remnants = tuple(at for at, each in enumerate(villager.remnants) if self._takes(each.gist))
        closed = tuple(
            at
            for at, each in enumerate(villager.closed)
            if self._takes(each.story) or (each.convicted and self._takes(each.story.recast(actor=each.convicted)))
        )
        if remnants or closed or heard:
            yield self._erased("traces", None, remnants=remnants, closed=closed, heard=heard)

    def _erased(self, what: Erasable, thing: str | None, key: str = "", **parts: Any) -> Erased:
        name = self._villager.name
        event = self._day.id("e", self._event, "erased", name, what, thing or key)
        causes = (self._event, thing) if thing else (self._event,)
        return Erased(id=event, tick=self._day.tick, causes=causes, villager=name, what=what, **parts)

    def _knows(self, name: str) -> bool:
        villager = self._villager
        sources = (source for memory in villager.memories.values() for source in (memory.teller, memory.word_of))
        return name in villager.ties or name in villager.callers or name in sources

    def _takes(self, story: Story) -> bool:
        """Whether it is meant, or is of something of which they are to have no memory left."""

        def goes_with(other: Story) -> bool:
            if story.incident:
                return story.incident == other.incident and story.actor in (None, other.actor)
            return story.verb in self._day.village.deeds and same_story(self._day.village, other, story)

        orphaned = any(goes_with(memory.story) for memory in self._lost) and not any(map(goes_with, self._kept))
        return orphaned or self._picker.means(story)

    def _takes_belief(self, belief: Belief) -> bool:
        supports = {key for key in belief.supports if key in self._villager.memories}
        return bool(supports and supports <= self._lost_ids) or self._takes_claim(belief.claim)

    def _takes_claim(self, claim: Claim) -> bool:
        story = _as_story(claim)
        if claim == self._picker.claim or self._takes(story):
            return True
        if claim.incident:
            return self._takes(story.recast(actor=None))

        def bears_on(other: Story) -> bool:
            return other.polarity is not None and claim.matter in (other.matter, other.actor)

        return any(bears_on(memory.story) for memory in self._lost) and not any(map(bears_on, self._kept))

    def _takes_goal(self, goal: Goal) -> bool:
        if self._person and self._person in (goal.person, goal.matter):
            return True
        if goal.story:
            return self._takes(goal.story)

        def bears_on(other: Story) -> bool:
            return other.polarity is not None and goal.matter in (other.matter, other.other, other.thing)

        is_of_trouble = goal.aim is not None and goal.matter is not None
        return is_of_trouble and any(bears_on(m.story) for m in self._lost) and not any(map(bears_on, self._kept))

    def _takes_rite(self, legend: Story | None, reason: Claim | None) -> bool:
        return bool((legend and self._takes(legend)) or (reason and self._takes_claim(reason)))


def _as_story(claim: Claim) -> Story:
    it = claim.incident
    story = Story("tale", claim.kind, claim.cause, matter=claim.matter, polarity=claim.polarity, undated=True)
    return story.recast(other=it.other, thing=it.thing, verb=it.deed, about=it.deed) if it else story


def erasures(day: Day, event: str, act: Forget) -> Iterator[list[Erased]]:
    """For each villager who has anything to lose."""
    picker = Picker(day, act)
    return filter(None, (list(_Sweep(day, event, act, picker, each).erasures()) for each in picker.holders))


def erase(day: Day, event: str, act: Forget) -> None:
    for erased in list(erasures(day, event, act)):
        for each in erased:
            day.log(each)
        _let_go(day, event, day.village.villagers[erased[0].villager], erased)
    _thin_doctrines(day, event)


def _let_go(day: Day, event: str, villager: Villager, erased: Sequence[Erased]) -> None:
    def head(*key: str) -> dict[str, Any]:
        name = villager.name
        return {"id": day.id("e", event, name, *key), "tick": day.tick, "causes": (event,), "villager": name}

    def ids(what: Erasable) -> list[str]:
        return [each.causes[-1] for each in erased if each.what == what]

    if memories := ids("memory"):
        day.log(Forgot(**head("forgot"), memories=tuple(memories), why="erased"))
    if beliefs := ids("belief"):
        day.log(BeliefsShaken(**head("shaken"), confidences=dict.fromkeys(beliefs, 0.0)))
    for target in [each.target for each in erased if each.what == "dread" and each.target]:
        day.log(DreadFaded(**head("dread", target), target=target))
    for rite in ids("rite"):
        day.log(RiteDropped(**head("rite"), rite=rite))
    if goals := [each.goal for each in erased if each.goal]:
        people.become(day, event, villager, villager.person, tuple(g for g in villager.goals if g not in goals))


def _thin_doctrines(day: Day, event: str) -> None:
    """Those who no longer hold its belief have left a doctrine, and need not wait for the night to do so."""
    here = day.village.villagers
    for doctrine in list(day.village.doctrines.values()):
        names = [each.name for each in doctrine.adherents]
        left = sorted(name for name in names if name in here and not here[name].belief_in(doctrine.claim))
        head: dict[str, Any] = {"tick": day.tick, "causes": (doctrine.id, event), "doctrine": doctrine.id}
        if left:
            day.log(DoctrineShifted(id=day.id("e", event, "shifted", doctrine.id), left=tuple(left), **head))
        if len(left) == len(names):
            day.log(DoctrineDied(id=day.id("e", event, "died", doctrine.id), **head))
