"""What the measures and the views both ask of secrets and factions."""

from collections.abc import Iterator
from math import fsum

from lethe_core.village.day import Moment
from lethe_core.village.social import secrets
from lethe_core.village.state import Memory, Village, Villager
from lethe_core.village.value import rounded


def secrets_of(now: Moment, villager: Villager) -> Iterator[tuple[Memory, secrets.Secret]]:
    """Each thing that the villager would not tell just anyone, once however many memories they have of it."""
    met = set()
    for memory in _sensitive(now, villager):
        secret = None if memory.lie else secrets.secret_in(now, villager, memory)
        if secret and secret.trust and (thing := memory.story.claim or memory.origin) not in met:
            met.add(thing)
            yield memory, secret


def _sensitive(now: Moment, villager: Villager) -> list[Memory]:
    """The memories that could be secrets. Most villagers could have a reason only in a friend or a dread."""
    memories, loyalty = villager.memories.values(), now.of(villager).secrets.loyalty
    aims = [goal for goal in villager.goals if goal.aim in ("hide", "protect")]
    if aims or villager.person.factions or loyalty <= 0:
        return [memory for memory in memories if memory.secrecy or memory.story.polarity == "affirm"]
    shielded = {name for name, tie in villager.ties.items() if tie.affinity >= loyalty}.union(villager.dreads)
    return [m for m in memories if m.secrecy or (m.story.actor in shielded and m.story.polarity == "affirm")]


def faction_gap(village: Village) -> float:
    """The mean trust between those who share a declared faction, less that between members who share none."""
    if not village.setting.factions:
        return 0.0
    sides = {name: {*each.person.factions} for name, each in village.villagers.items() if each.person.factions}
    within: list[float] = []
    between: list[float] = []
    for name, ours in sides.items():
        for other, tie in village.villagers[name].ties.items():
            if other in sides:
                (between if ours.isdisjoint(sides[other]) else within).append(tie.trust)
    return rounded(fsum(within) / len(within) - fsum(between) / len(between)) if within and between else 0.0
