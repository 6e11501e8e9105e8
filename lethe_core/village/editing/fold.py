"""How the events of editing change state."""

from functools import singledispatch

from msgspec.structs import replace

from lethe_core.village.editing import events as e
from lethe_core.village.events import Event
from lethe_core.village.state import Village, Villager


@singledispatch
def apply(event: Event, village: Village) -> None:
    raise TypeError(f"no fold for {event.type} events")


@apply.register
def _altered(event: e.Altered, village: Village) -> None:
    villager = village.villagers[event.villager]
    villager.person, villager.traits, villager.goals = event.person, event.traits, event.goals
    if villager.thought and villager.thought.goal not in (None, *event.goals):
        villager.thought = None


@apply.register
def _linked(event: e.Linked, village: Village) -> None:
    for name, other in ((event.villager, event.other), (event.other, event.villager)):
        links = village.villagers[name].links
        (links.append if event.joined else links.remove)(other)


@apply.register
def _erased(event: e.Erased, village: Village) -> None:
    villager = village.villagers[event.villager]
    if event.what == "memory" and villager.thought and villager.thought.memory:
        villager.thought = None if villager.thought.memory in event.causes else villager.thought
    elif event.what == "inquiry":
        villager.inquiry = None
    elif event.what == "traces":
        villager.remnants = [each for at, each in enumerate(villager.remnants) if at not in event.remnants]
        villager.closed = [each for at, each in enumerate(villager.closed) if at not in event.closed]
        for name, caller in list(villager.callers.items()):
            heard = tuple(said for said in caller.heard if said.story not in event.heard)
            villager.callers[name] = replace(caller, heard=heard)
    elif event.what == "person" and event.target:
        _estrange(villager, event.target)


def _estrange(villager: Villager, name: str) -> None:
    """What they were told stays, as something that somebody said."""
    villager.ties.pop(name, None)
    villager.callers.pop(name, None)
    villager.memories |= {key: replace(m, teller=None) for key, m in villager.memories.items() if m.teller == name}
    villager.memories |= {key: replace(m, word_of=None) for key, m in villager.memories.items() if m.word_of == name}
    villager.beliefs |= {key: replace(b, teacher=None) for key, b in villager.beliefs.items() if b.teacher == name}
    if villager.thought and villager.thought.manner and villager.thought.manner.teller == name:
        villager.thought = None
