"""Trust and affinity: directed edges that talk, deeds and suspicion move."""

from operator import attrgetter

from lethe_core.village.day import Day, Moment
from lethe_core.village.events import TieShifted
from lethe_core.village.params import Params
from lethe_core.village.people.personality import AVERAGE
from lethe_core.village.social import factions
from lethe_core.village.state import Tie, Villager
from lethe_core.village.value import clamped

_confidence = attrgetter("confidence")


def tie(day: Moment, villager: Villager, toward: str) -> Tie:
    return villager.ties.get(toward) or Tie(
        first_trust(day.of(villager), factions.standing(day, villager, toward)), 0.0
    )


def trust(day: Moment, villager: Villager, toward: str) -> float:
    known = villager.ties.get(toward)
    return known.trust if known else first_trust(day.of(villager), factions.standing(day, villager, toward))


def trust_in_caller(now: Moment, villager: Villager, name: str) -> float:
    """Suspicion tells at once on someone who comes to talk, where between neighbours it works through their talks."""
    return clamped(trust(now, villager, name) * (1 - now.of(villager).social.suspicion * suspicion(villager, name)))


def first_trust(params: Params, standing: float) -> float:
    """In someone who is known only by their faction."""
    first = params.social.first_trust
    return clamped(first + params.factions.trust * standing) if standing else first


def suspicion(villager: Villager, name: str) -> float:
    """How sure the villager is that this person is behind some trouble."""
    worst = 0.0
    for belief in villager.beliefs.values():
        if belief.claim.cause == name and belief.claim.polarity == "affirm" and belief.confidence > worst:
            worst = belief.confidence
    return worst


def after_talk(day: Day, villager: Villager, other: Villager) -> Tie:
    """A pleasant, like-minded partner gains affinity, and trust follows affinity less suspicion."""
    params, old = day.of(villager).social, tie(day, villager, other.name)
    warmth = other.traits.agreeableness - AVERAGE + other.mood.valence + params.accord * _accord(villager, other)
    affinity = old.affinity + params.trust_rate * (warmth - old.affinity)
    usual = first_trust(day.of(villager), factions.standing(day, villager, other.name))
    deserved = usual + params.liking * affinity - params.suspicion * suspicion(villager, other.name)
    return Tie(clamped(old.trust + params.trust_rate * (deserved - old.trust)), clamped(affinity, -1.0), day.tick)


def _accord(villager: Villager, other: Villager) -> int:
    """1 if the other's firmest belief is shared, -1 if it is opposed, else 0."""
    if not other.beliefs:
        return 0
    claim = max(other.beliefs.values(), key=_confidence).claim
    accord = 0
    for belief in villager.beliefs_about(claim):
        if belief.claim == claim:
            return 1
        accord = accord or -belief.claim.rivals(claim)
    return accord


def after_deed(day: Day, villager: Villager, toward: str, valence: float, cause: str) -> None:
    move(day, villager, toward, day.of(villager).social.deed_impact * valence, cause)


def move(day: Day, villager: Villager, toward: str, shift: float, cause: str) -> None:
    """Raise or lower both trust and affinity."""
    if shift:
        restate(day, villager, toward, shift, day.tick, cause)


def restate(day: Day, villager: Villager, toward: str, shift: float, met: int, cause: str) -> None:
    old = tie(day, villager, toward)
    new = Tie(clamped(old.trust + shift), clamped(old.affinity + shift, -1), met)
    put(day, day.id("e", "tie", villager.name, toward, cause), cause, villager, toward, new)


def put(day: Day, event: str, cause: str, villager: Villager, toward: str, tie: Tie) -> None:
    """Give them this tie, in the place of another if they have no room for it."""
    day.log(
        TieShifted(
            id=event,
            tick=day.tick,
            causes=(cause,),
            villager=villager.name,
            toward=toward,
            tie=tie,
            displaced=displaced_by(day, villager, toward),
        )
    )


def displaced_by(day: Day, villager: Villager, newcomer: str) -> str | None:
    """The acquaintance longest unseen, if there is no room for one more. Network links and players are kept."""
    if newcomer in villager.ties or len(villager.ties) < day.of(villager).social.acquaintances:
        return None
    kept = (*villager.links, *day.setting.players) if day.setting.players else villager.links
    spare = [(each.met, name) for name, each in villager.ties.items() if name not in kept]
    return min(spare)[1] if spare else None
