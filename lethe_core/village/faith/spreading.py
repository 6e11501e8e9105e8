"""How a rite passes to neighbours, onlookers and successors.

Converts come by their ties to members (Lofland and Stark 1965), and a custom can be copied without its reason.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from lethe_core.village.day import Day
from lethe_core.village.events import Talked
from lethe_core.village.faith import practice, schism, tenets
from lethe_core.village.faith.events import RiteTakenUp, Way
from lethe_core.village.faith.practice import faith_in, piety, zeal
from lethe_core.village.faith.state import Practice
from lethe_core.village.social import network, ties
from lethe_core.village.state import Villager


def spread(day: Day, talks: Sequence[Talked]) -> None:
    """In each talk, the keener of the two speaks of their rite."""
    if not day.params.rites.enabled:
        return
    here = day.village.villagers
    for talk in talks:
        first, second = here[talk.first.villager], here[talk.second.villager]
        if not (first.practice or second.practice):
            continue
        teacher, pupil = (first, second) if zeal(day, first) >= zeal(day, second) else (second, first)
        ours, theirs = teacher.practice, pupil.practice
        if ours is None or (theirs and practice.are_estranged(ours, theirs)):
            continue
        if network.is_upstream(day, teacher, pupil):
            continue
        if theirs and theirs.leads:
            schism.urge_union(day, teacher, pupil, talk.id)
        elif theirs and theirs.rite == ours.rite:
            tenets.correct(day, teacher, pupil, talk.id)
        else:
            invite(day, teacher, pupil, "taught", talk.id)


def invite(day: Day, teacher: Villager, pupil: Villager, how: Way, cause: str) -> None:
    """It takes more belief than they have in their own to win someone from another rite."""
    params, custom, old = day.of(pupil).rites, practice.of(teacher).custom, pupil.practice
    if pupil.is_exiled or (old and (old.prophecy or old.since == day.tick)):
        return
    belief = faith_in(day, pupil, custom)
    pull = belief.confidence if belief else params.imitation
    if old:
        pull = 0 if how == "watched" else pull - zeal(day, pupil)
    trust = ties.tie(day, pupil, teacher.name).trust / (day.of(pupil).social.first_trust or 1)
    odds = day.of(teacher).rites.teaching * zeal(day, teacher) * pull * trust * piety(pupil)
    if day.chance.happens(odds, "win", cause, pupil.name) and not practice.is_against(day, pupil, custom):
        _teach(day, teacher, pupil, "converted" if old else how, cause)


def bequeath(day: Day, elder: Villager, heir: Villager) -> None:
    params = day.of(elder).rites
    if not (params.enabled and elder.practice) or elder.is_exiled:
        return
    if day.chance.happens(params.bequest * (1 + zeal(day, elder)) / 2, "bequeath", heir.name):
        _teach(day, elder, heir, "inherited", elder.practice.rite)


def _teach(day: Day, teacher: Villager, pupil: Villager, how: Way, cause: str) -> None:
    taught = practice.of(teacher)
    learnt = Practice(
        rite=taught.rite,
        root=taught.root,
        custom=taught.custom,
        zeal=day.of(pupil).rites.first_zeal,
        kept=day.tick,
        since=day.tick,
        teacher=teacher.name,
    )
    if taught.rival and day.chance.happens(day.of(pupil).schisms.grudge, "grudge", pupil.name):
        learnt = replace(learnt, rival=taught.rival, apart=taught.apart)
    event = day.id("e", "rite taken up", pupil.name, cause)
    day.log(
        RiteTakenUp(
            id=event, tick=day.tick, causes=(cause,), rite=taught.rite, villager=pupil.name, practice=learnt, how=how
        )
    )
    tenets.garble(day, teacher, pupil, event)
