"""What the mechanisms share: how keen a keeper is, and what they make of another's way of keeping a rite."""

from math import pow
from typing import NamedTuple

from lethe_core.village.culture.conviction import known_doer
from lethe_core.village.day import Moment
from lethe_core.village.faith.state import Custom, Practice
from lethe_core.village.people.personality import AVERAGE, credulity
from lethe_core.village.social import secrets
from lethe_core.village.state import Belief, Villager


class Gathering(NamedTuple):
    """Those who kept one rite together today. `id` is that of the `RiteKept`."""

    id: str
    leader: Villager
    others: list[Villager]

    @property
    def everyone(self) -> list[Villager]:
        return [self.leader, *self.others]


def of(keeper: Villager) -> Practice:
    assert keeper.practice, f"{keeper.name} keeps no rite"
    return keeper.practice


def zeal(now: Moment, villager: Villager) -> float:
    """From 0 to 1. It wanes from one keeping to the next."""
    practice = villager.practice
    return practice.zeal * pow(0.5, (now.tick - practice.kept) / now.of(villager).rites.zeal_days) if practice else 0.0


def piety(villager: Villager) -> float:
    """How far someone is drawn to rites. It is 1 for the average person."""
    return pow(credulity(villager.traits) / AVERAGE, 3)


def faith_in(now: Moment, villager: Villager, custom: Custom) -> Belief | None:
    """The villager's belief in the reason for a rite, if they hold it."""
    belief = villager.belief_in(custom.reason) if custom.reason else None
    return belief if belief and belief.confidence >= now.params.belief.held else None


def is_against(now: Moment, villager: Villager, custom: Custom) -> bool:
    """Nobody keeps a rite that is about themselves, turns on a friend, or blames another for what they saw done."""
    reason, shunned = custom.reason, custom.taboo and custom.taboo.target
    if villager.name in (custom.figure, reason and reason.cause, shunned):
        return True
    blamed = reason.cause if reason and (reason.kind, reason.polarity) == ("person", "affirm") else None
    if any(
        secrets.devotion(now, villager, name) >= now.of(villager).secrets.loyalty for name in (blamed, shunned) if name
    ):
        return True
    if not (reason and blamed and reason.incident):
        return False
    return known_doer(now, [m for m in villager.knowledge() if m.story.incident == reason.incident]) not in (
        None,
        blamed,
    )


def are_kindred(now: Moment, ours: Custom, theirs: Custom) -> bool:
    """Whether the two would be taken for versions of one rite."""
    return len(ours.differences(theirs)) <= now.params.schisms.kinship


def are_estranged(ours: Practice, theirs: Practice) -> bool:
    """Whether either takes the other for one of those whom they broke with."""
    return _rejects(ours, theirs.custom) or _rejects(theirs, ours.custom)


def _rejects(practice: Practice, custom: Custom) -> bool:
    rival = practice.rival
    return rival is not None and len(custom.differences(rival)) < min(2, len(custom.differences(practice.custom)))
