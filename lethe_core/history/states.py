"""Copies of a village that share its values, so that one day can be read while the next is folded."""

from collections.abc import Iterable
from copy import copy
from itertools import groupby
from operator import attrgetter

from msgspec import NODEFAULT, Struct
from msgspec.structs import fields, replace

from lethe_core.history.snapshots import INTERVAL_TICKS
from lethe_core.village.events import Event
from lethe_core.village.fold import fold_all
from lethe_core.village.state import Village, Villager

_VILLAGER_SIZE = 5
"""What a villager counts for, beside what they hold."""


def _containers(kind: type[Struct]) -> list[str]:
    return [each.name for each in fields(kind) if each.default_factory is not NODEFAULT]


_OF_A_VILLAGE, _OF_A_VILLAGER = _containers(Village), _containers(Villager)


def last_days(start: Village, events: Iterable[Event], last: int, room: int) -> list[Village]:
    """The village after the `last` tick, and on the days before it, oldest first. `start` is left as it is.

    They go back no further than one snapshot's interval, and take up no more than a quarter of the `room`.
    """
    village, days = start, [start] if start.counts.events else []
    for tick, of_the_day in groupby(events, attrgetter("tick")):
        most = min(INTERVAL_TICKS, room // 4 // size_of(village)) or 1
        if village is start or last - tick < most - 1:
            village = copied(village)
        fold_all(village, of_the_day)
        if not days or days[-1] is not village:
            days = [*days, village][-most:]
    return days or [start]


def copied(village: Village) -> Village:
    """Folding into the copy leaves the original as it is."""
    twin = copy(village)
    for name in _OF_A_VILLAGE:
        setattr(twin, name, copy(getattr(village, name)))
    twin.villagers = {name: _villager(each) for name, each in village.villagers.items()}
    twin.origins = {key: replace(origin) for key, origin in village.origins.items()}
    twin.scenes = {neighbourhood: scenes.copy() for neighbourhood, scenes in village.scenes.items()}
    twin.params = village.params
    return twin


def _villager(villager: Villager) -> Villager:
    twin = replace(villager)
    for name in _OF_A_VILLAGER:
        setattr(twin, name, getattr(villager, name).copy())
    return twin


def size_of(village: Village) -> int:
    people = village.villagers.values()
    held = sum(len(each.memories) + len(each.beliefs) + len(each.ties) for each in people)
    return held + _VILLAGER_SIZE * (len(people) + 1)
