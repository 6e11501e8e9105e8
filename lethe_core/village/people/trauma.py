"""What intense experiences leave: core memories, dread that outlasts them, and changed traits.

Dread follows Claparède's (1911) amnesic patient, who would not shake the hand that had pricked her.
"""

from msgspec.structs import replace

from lethe_core.village.day import Day, Moment
from lethe_core.village.events import DreadFaded, DreadFormed, TraitsShifted
from lethe_core.village.params import TraumaParams
from lethe_core.village.people.mood import in_distress
from lethe_core.village.people.personality import AVERAGE, Coping, coping
from lethe_core.village.state import Account, Dread, Memory, Villager
from lethe_core.village.value import rounded


def overwhelms(params: TraumaParams, villager: Villager, account: Account) -> bool:
    sensitivity = 1 + params.sensitivity * (villager.traits.neuroticism - AVERAGE)
    return abs(account.valence) * account.arousal * sensitivity >= params.core_threshold


def scar(day: Day, villager: Villager, memory: Memory) -> None:
    """Perhaps tie dread to whoever did it, or else to where it was."""
    if not day.chance.happens(day.of(villager).trauma.dread, "dread", memory.id):
        return
    story = memory.story
    feared = story.actor if story.by_hand and story.polarity == "affirm" else None
    dread = Dread(
        id=day.id("t", memory.id),
        target=story.place or villager.place,
        of="place",
        strength=-memory.valence,
        since=day.tick,
        cause=memory.text,
        story=story,
    )
    if feared and feared != villager.name:
        dread = replace(dread, target=feared, of="person")
    implant(day, villager, dread, memory.id)


def implant(day: Day, villager: Villager, dread: Dread, cause: str) -> None:
    day.log(DreadFormed(id=dread.id, tick=day.tick, causes=(cause,), villager=villager.name, dread=dread))
    if len(villager.dreads) > day.of(villager).trauma.dread_capacity:
        _fade(day, villager, min(villager.dreads, key=lambda target: dread_of(day, villager, target)), dread.id)


def strength(params: TraumaParams, dread: Dread, tick: int) -> float:
    return rounded(dread.strength * 0.5 ** ((tick - dread.since) / params.dread_days))


def dread_of(day: Moment, villager: Villager, target: str) -> float:
    dread = villager.dreads.get(target)
    return strength(day.of(villager).trauma, dread, day.tick) if dread else 0.0


def coping_now(day: Day, villager: Villager) -> Coping | None:
    """How the villager copes, on days when there is something to cope with."""
    if day.of(villager).trauma.coping and in_distress(day.of(villager).mood, villager):
        return coping(villager.traits)
    return None


def weather(day: Day, villager: Villager) -> None:
    """Overnight, old dread lets go, and each long stretch of distress leaves its mark on character."""
    params = day.of(villager).trauma
    for target, dread in list(villager.dreads.items()):
        if dread_of(day, villager, target) < params.dread_floor:
            _fade(day, villager, target, dread.id)
    if params.trait_drift and villager.distress_days and villager.distress_days % params.distress_days == 0:
        traits, drift = villager.traits, params.trait_drift
        shifted = replace(
            traits,
            neuroticism=rounded(traits.neuroticism + drift * (1 - traits.neuroticism)),
            extraversion=rounded(traits.extraversion * (1 - drift)),
            agreeableness=rounded(traits.agreeableness * (1 - drift)),
        )
        event = day.id("e", "traits", villager.name)
        day.log(TraitsShifted(id=event, tick=day.tick, villager=villager.name, traits=shifted))


def _fade(day: Day, villager: Villager, target: str, cause: str) -> None:
    event = day.id("e", "dread faded", villager.name, target, cause)
    day.log(DreadFaded(id=event, tick=day.tick, causes=(cause,), villager=villager.name, target=target))
