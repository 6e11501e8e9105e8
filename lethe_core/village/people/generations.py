"""Retirement and succession. What outlives a villager is only what they managed to hand on."""

from collections.abc import Callable

from msgspec.structs import replace

from lethe_core.village.day import Day
from lethe_core.village.events import Arrived, Left
from lethe_core.village.memory.recollection import bring_to_mind
from lethe_core.village.memory.retrieval import comes_to_mind
from lethe_core.village.params import GenerationParams
from lethe_core.village.people import mood, trauma
from lethe_core.village.people.newcomers import make_person, name_for
from lethe_core.village.personal.values import overlaid
from lethe_core.village.social import gossip, secrets, ties
from lethe_core.village.state import Person, Villager


def tenure(params: GenerationParams, person: Person) -> int:
    return round(params.lifespan * (1 + params.spread * person.longevity))


def succeed(day: Day, *bequests: Callable[[Day, Villager, Villager], None]) -> None:
    for elder in day.villagers():
        params = day.of(elder).generations
        if not params.enabled or day.tick - elder.arrived < tenure(params, elder.person):
            continue
        left = day.id("e", "left", elder.name)
        if elder.person.seat is None:
            day.log(Left(id=left, tick=day.tick, villager=elder.name, how="leaves"))
            continue
        heir = _install_heir(day, elder, elder.person.seat)
        _hand_down_stories(day, elder, heir)
        _hand_down_dread(day, elder, heir)
        for bequest in bequests:
            bequest(day, elder, heir)
        day.log(Left(id=left, tick=day.tick, villager=elder.name, how="retires", successor=heir.name))


def _install_heir(day: Day, elder: Villager, seat: int) -> Villager:
    """In a weighted network the ties along its links go with the seat, or the weights would last one generation."""
    old = elder.person
    name = name_for(day.setting, seat, old.generation + 1)
    while name in day.village.strangers or name in day.setting.offstage:
        name += " II"
    person = make_person(
        day.chance,
        day.setting,
        name=name,
        role=old.role,
        neighbourhood=old.neighbourhood,
        workplace=old.workplace,
        seat=seat,
    )
    person = replace(
        person, generation=old.generation + 1, predecessor=elder.name, factions=old.factions, inquires=old.inquires
    )
    personal = day.village.allotment.of(person, elder.personal)
    arrived, weighted = day.id("e", "arrived", name), tuple(elder.links) if day.village.is_weighted else ()
    day.log(
        Arrived(
            id=arrived,
            tick=day.tick,
            villager=name,
            person=person,
            mood=mood.baseline(overlaid(day.params, personal).mood, person.traits),
            ties={other: elder.ties[other] for other in weighted if other in elder.ties},
            links=tuple(elder.links),
            personal=personal,
        )
    )
    for other in (day.village.villagers[each] for each in weighted):
        if tie := other.ties.get(elder.name):
            ties.put(day, day.id("e", arrived, "tie", other.name), arrived, other, name, tie)
    return day.village.villagers[name]


def _hand_down_stories(day: Day, elder: Villager, heir: Villager) -> None:
    params = day.of(elder).generations
    confidant = secrets.Listener(heir.name, day.of(heir).generations.inherited_trust)
    stories = [memory for memory in elder.knowledge() if not secrets.kept(day, elder, memory, confidant)]
    stories = [memory for memory in stories if comes_to_mind(day, elder, memory)]
    stories.sort(key=lambda memory: (-memory.importance * memory.confidence_at(day.tick), memory.id))
    told = [(elder, memory) for memory in stories[: params.inherited_stories]]
    for memory in bring_to_mind(day, told, "telling").values():
        gossip.hand_down(day, elder, heir, memory)


def _hand_down_dread(day: Day, elder: Villager, heir: Villager) -> None:
    for target, dread in elder.dreads.items():
        if day.chance.happens(day.of(elder).trauma.dread_inheritance, "inherit dread", heir.name, target):
            trauma.implant(day, heir, replace(dread, id=day.id("t", heir.name, target)), dread.id)
