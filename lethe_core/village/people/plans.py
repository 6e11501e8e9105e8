"""Where each villager goes today and what they do there, from role, goal, faction, mood, coping and dread."""

from collections.abc import Callable
from functools import lru_cache
from itertools import chain
from operator import itemgetter
from typing import NamedTuple

from lethe_core.village.day import Day
from lethe_core.village.events import Went
from lethe_core.village.faith.taboos import aversion
from lethe_core.village.intent.state import EXILE
from lethe_core.village.people.personality import lean
from lethe_core.village.people.trauma import coping_now, dread_of
from lethe_core.village.social import factions
from lethe_core.village.state import Villager

WITHDRAWN = "keeping apart"
EXILED = "in exile"

Pull = tuple[str, str, float]
"""A place, what one would do there, and how much that appeals."""
_weight = itemgetter(2)


class Errand(NamedTuple):
    """Somewhere to go with a purpose: a place, or else wherever the person whom it concerns is to be found."""

    activity: str
    place: str | None = None
    person: str | None = None


def set_out(day: Day, *purposes: Callable[[Day, Villager], Errand | None]) -> dict[str, Errand]:
    """Those whom a purpose gives an errand go last, so as to find whom they seek. Return their errands.

    Where a game decides who goes where, only those whom a god has nudged set out.
    """
    errands: dict[str, Errand] = {}
    if day.params.meetings == "game":
        for villager in day.villagers():
            if villager.summoned_to:
                go(day, villager, *_whim(day, villager))
        return errands
    for villager in day.villagers():
        for purpose in () if villager.summoned_to or villager.is_exiled else purposes:
            if errand := purpose(day, villager):
                errands[villager.name] = errand
                break
        else:
            go(day, villager, *_whim(day, villager))
    for name, errand in errands.items():
        villager = day.village.villagers[name]
        if errand.place:
            go(day, villager, neighbourhood_of(day, errand.place, villager), errand.place, errand.activity)
        else:
            sought = day.village.villagers[errand.person or name]
            go(day, villager, sought.among, sought.place, errand.activity)
    return errands


def neighbourhood_of(day: Day, place: str, villager: Villager) -> str:
    """The villager's own, if it has such a place."""
    return next(name for name in chain([villager.person.neighbourhood], day.places) if place in day.places[name])


def _whim(day: Day, villager: Villager) -> tuple[str, str, str]:
    if villager.is_exiled:
        return villager.person.neighbourhood, EXILE, EXILED
    if place := villager.summoned_to:
        return neighbourhood_of(day, place, villager), place, "following an impulse"
    among = _destination(day, villager)
    return among, *_choose(day, villager, day.places[among])


def go(day: Day, villager: Villager, among: str, place: str, activity: str, *causes: str) -> None:
    day.log(
        Went(
            id=day.id("e", "went", villager.name),
            tick=day.tick,
            causes=causes,
            villager=villager.name,
            place=place,
            activity=activity,
            visiting=None if among == villager.person.neighbourhood else among,
        )
    )


def _destination(day: Day, villager: Villager) -> str:
    """Home, or now and then the neighbourhood on either side."""
    home = villager.person.neighbourhood
    urge = day.of(villager).plans.travel * lean(villager.traits.openness)
    if len(day.places) == 1 or not day.chance.happens(urge, "travel", villager.name):
        return home
    return day.chance.pick(day.around(home)[1:], "way", villager.name)


def _choose(day: Day, villager: Villager, places: tuple[str, ...]) -> tuple[str, str]:
    pulls = _pulls(day, villager, places)
    if villager.dreads or (villager.practice and villager.practice.custom.taboo):
        pulls = [(place, doing, weight * _ease(day, villager, place)) for place, doing, weight in pulls]
    place, activity, _ = day.chance.weighted(pulls, list(map(_weight, pulls)), "go", villager.name) or pulls[0]
    return place, activity


def _ease(day: Day, villager: Villager, place: str) -> float:
    ease = 1.0 - dread_of(day, villager, place) if place in villager.dreads else 1.0
    return ease * (1.0 - aversion(day, villager, place)) if villager.practice else ease


@lru_cache(maxsize=1 << 12)
def _idle(places: tuple[str, ...]) -> tuple[Pull, ...]:
    return tuple((place, "passing the time", 1.0) for place in places)


def _pulls(day: Day, villager: Villager, places: tuple[str, ...]) -> list[Pull]:
    params, traits, workplace = day.of(villager).plans, villager.traits, villager.person.workplace
    sociable = params.company * lean(traits.extraversion) * (1 + villager.mood.valence)
    pulls = [(workplace, "working", params.work * lean(traits.conscientiousness))]
    pulls.append((places[0], "looking for company", sociable))
    pulls += [(goal.place, "following a goal", params.goal) for goal in villager.goals if goal.place]
    if villager.person.factions:
        pulls += [(each, "with their own people", day.params.factions.haunt) for each in factions.haunts(day, villager)]
    if style := coping_now(day, villager):
        urge = day.of(villager).trauma.coping * params.work
        pulls.append(
            {
                "approach": (_scene_of_trouble(villager) or places[0], "looking for answers", urge),
                "avoidance": (workplace, WITHDRAWN, urge),
                "displacement": (places[0], "spoiling for a quarrel", urge),
                "sublimation": (workplace, "working it off", urge),
            }[style]
        )
    return [*_idle(places), *[pull for pull in pulls if pull[0] in places]]


def _scene_of_trouble(villager: Villager) -> str | None:
    """Where the thing on the villager's mind last night took place."""
    memory = villager.thought and villager.memories.get(villager.thought.memory or "")
    return memory.story.place if memory else None
