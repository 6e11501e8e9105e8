"""Copies of a village that share its values, so that one day can be read while the next is folded."""

from copy import copy

from msgspec import NODEFAULT, Struct
from msgspec.structs import fields

from lethe_core.village.state import Village, Villager

_VILLAGER_SIZE = 5
"""What a villager counts for, beside what they hold."""


def _containers(kind: type[Struct]) -> list[str]:
    return [each.name for each in fields(kind) if each.default_factory is not NODEFAULT]


_OF_A_VILLAGE, _OF_A_VILLAGER = _containers(Village), _containers(Villager)


def copied(village: Village) -> Village:
    """Folding into the copy leaves the original as it is."""
    twin = copy(village)
    for name in _OF_A_VILLAGE:
        setattr(twin, name, copy(getattr(village, name)))
    twin.villagers = {name: _villager(each) for name, each in village.villagers.items()}
    twin.origins = {key: origin.__copy__() for key, origin in village.origins.items()}
    twin.scenes = {neighbourhood: scenes.copy() for neighbourhood, scenes in village.scenes.items()}
    twin.params = village.params
    return twin


def _villager(villager: Villager) -> Villager:
    twin = copy(villager)
    for name in _OF_A_VILLAGER:
        setattr(twin, name, getattr(villager, name).copy())
    return twin


def size_of(village: Village) -> int:
    people = village.villagers.values()
    held = sum(len(each.memories) + len(each.beliefs) + len(each.ties) for each in people)
    return held + _VILLAGER_SIZE * (len(people) + 1)
