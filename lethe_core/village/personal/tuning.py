"""Keeping each villager's own parameters as the world's would have them."""

from lethe_core.village.day import Day
from lethe_core.village.events import Tuned
from lethe_core.village.memory import decay
from lethe_core.village.state import Villager


def retune_all(day: Day, cause: str) -> None:
    """After a change to the world's parameters."""
    for villager in day.villagers():
        decay.reanchor(day, villager, _retuned(day, villager, cause) or cause)


def retune(day: Day, villager: Villager, cause: str) -> None:
    """After a change to who they are."""
    if event := _retuned(day, villager, cause):
        decay.reanchor(day, villager, event)


def _retuned(day: Day, villager: Villager, cause: str) -> str | None:
    personal = day.village.allotment.of(villager.person, villager.personal)
    if personal == villager.personal:
        return None
    event = day.id("e", "tuned", villager.name, cause)
    day.log(Tuned(id=event, tick=day.tick, causes=(cause,), villager=villager.name, personal=personal))
    return event
