"""Keeping a rite. Assembly renews the zeal and the belief that would fade in someone left alone (Durkheim 1912).

Each keeper goes where and when their own version says, so a rite is kept together only by those who agree on that.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from lethe_core.village.day import Day
from lethe_core.village.events import Happened
from lethe_core.village.faith import customs, practice, spreading
from lethe_core.village.faith.events import RiteDropped, RiteKept
from lethe_core.village.faith.practice import Gathering, faith_in, is_against, zeal
from lethe_core.village.faith.state import RITE
from lethe_core.village.memory.encoding import remember
from lethe_core.village.people.plans import Errand
from lethe_core.village.social import network
from lethe_core.village.state import Account, Villager
from lethe_core.village.story import Root
from lethe_core.village.value import rounded

KEEPING = "keeping a rite"


def lapse(day: Day) -> None:
    """On the day of their rite, those with too little zeal left, or whom it has turned against, give it up."""
    for villager in day.villagers():
        own = villager.practice
        if own is None or own.prophecy or not own.custom.falls_on(day.tick):
            continue
        if zeal(day, villager) < day.of(villager).rites.lapse or is_against(day, villager, own.custom):
            event = day.id("e", "rite dropped", villager.name)
            day.log(RiteDropped(id=event, tick=day.tick, causes=(own.rite,), rite=own.rite, villager=villager.name))


def errand(day: Day, villager: Villager) -> Errand | None:
    """On its day, or on the day that a prophecy names."""
    own, params = villager.practice, day.of(villager).rites
    if own is None or not params.enabled:
        return None
    if not (own.custom.falls_on(day.tick) or (own.prophecy and own.prophecy.due == day.tick)):
        return None
    keen = day.chance.happens(params.attendance * (1 + zeal(day, villager)) / 2, "attend", villager.name)
    return Errand(KEEPING, own.custom.place) if keen else None


def keep(day: Day, errands: Mapping[str, Errand]) -> list[Gathering]:
    present: dict[tuple[str, str], list[Villager]] = defaultdict(list)
    for name, each in errands.items():
        villager = day.village.villagers.get(name)
        if each.activity == KEEPING and villager and villager.practice:
            present[villager.among, villager.place].append(villager)
    gatherings = [gathering for crowd in present.values() for gathering in _sorted_out(day, crowd)]
    for gathering in gatherings:
        _perform(day, gathering)
    return gatherings


def _sorted_out(day: Day, crowd: list[Villager]) -> Iterator[Gathering]:
    """A prophet leads, or else whoever is keenest and most forward. Keepers of another rite stand apart."""

    def precedence(keeper: Villager) -> tuple[bool, bool, float]:
        own = practice.of(keeper)
        return own.prophet, own.leads, zeal(day, keeper) * (1 + keeper.traits.extraversion)

    while crowd:
        leader = max(crowd, key=precedence)
        ours = practice.of(leader)
        others = [
            keeper
            for keeper in crowd
            if keeper is not leader and practice.are_kindred(day, ours.custom, practice.of(keeper).custom)
            if not practice.are_estranged(ours, practice.of(keeper)) and network.reaches(day, leader, keeper)
        ]
        yield Gathering(day.id("e", "rite kept", leader.name), leader, others)
        gone = {leader.name, *(keeper.name for keeper in others)}
        crowd = [keeper for keeper in crowd if keeper.name not in gone]


def _perform(day: Day, gathering: Gathering) -> None:
    leader, own = gathering.leader, practice.of(gathering.leader)
    zeals = {keeper.name: _renewed(day, keeper, alone=not gathering.others) for keeper in gathering.everyone}
    day.log(
        RiteKept(
            id=gathering.id,
            tick=day.tick,
            causes=(own.rite,),
            rite=own.rite,
            villager=leader.name,
            place=leader.place,
            zeals=zeals,
        )
    )
    event, story = day.id("h", RITE, leader.name), customs.as_story(own.custom, leader.name, day.tick)
    onlookers = [
        villager
        for villager in day.crowd(leader.among, leader.place)
        if villager.name not in zeals
        and network.reaches(day, leader, villager)
        and day.chance.happens(day.of(villager).happenings.notice, "notice", event, villager.name)
    ][: day.params.social.earshot]
    names = (*zeals, *(villager.name for villager in onlookers))
    day.log(Happened(id=event, tick=day.tick, causes=(gathering.id,), story=story, place=leader.place, witnesses=names))

    deed = day.village.deeds[own.custom.act]
    account = Account(
        origin=event,
        story=story,
        root=Root("seen", event),
        importance=deed.gravity,
        valence=deed.valence,
        arousal=deed.arousal,
    )
    for villager in (*gathering.everyone, *onlookers):
        # One keeping is much like the last, and leaves no memory of its own.
        if not any(m.story.verb == story.verb and m.story.thing == story.thing for m in villager.cued(story.verb)):
            remember(day, villager, account, "seen", event)
    for onlooker in onlookers:
        spreading.invite(day, leader, onlooker, "watched", event)


def _renewed(day: Day, keeper: Villager, *, alone: bool) -> float:
    params, now = day.of(keeper).rites, zeal(day, keeper)
    most = min(1, practice.piety(keeper)) * (1 if faith_in(day, keeper, practice.of(keeper).custom) else params.habit)
    return rounded(now if alone else now + params.fellowship * max(0, most - now))
