"""How evidence moves a belief. Confirming evidence counts for more than contrary (Lord, Ross and Lepper 1979)."""

from collections.abc import Collection, Mapping
from math import exp, pow

from msgspec import Struct

from lethe_core.village.day import Day
from lethe_core.village.events import BeliefConfirmed, BeliefFormed, BeliefsShaken, Reason
from lethe_core.village.memory.matching import leeway
from lethe_core.village.people.personality import AVERAGE, credulity, unlikeness
from lethe_core.village.social import ties
from lethe_core.village.state import Belief, Villager
from lethe_core.village.story import Claim, Root
from lethe_core.village.value import rounded


class Evidence(Struct, frozen=True):
    claim: Claim
    weight: float
    causes: tuple[str, ...]
    root: Root
    why: Reason
    gravity: float
    day: int | None
    """When the incident is taken to have happened."""
    apart: Collection[Claim] = ()
    """Claims that the villager knows to be about some other incident."""
    supports: tuple[str, ...] = ()
    teacher: str | None = None
    ceiling: float = 1.0
    """The most confidence that this evidence can give."""


def plausibility(day: Day, villager: Villager, claim: Claim) -> float:
    """How much a claim's cause helps or hinders it with this villager; 1 is neither.

    A charge is the easier to credit the less its object is trusted, and the less like oneself they are (Byrne 1971).
    """
    if claim.supernatural:
        return pow(credulity(villager.traits) / AVERAGE, day.of(villager).belief.temperament)
    accused = day.village.villagers.get(claim.cause)
    if accused is None or claim.polarity == "deny":
        return 1.0
    params = day.of(villager)
    distrust = (1 - ties.trust(day, villager, accused.name)) / (1 - params.social.first_trust or 1)
    return pow(distrust * unlikeness(villager.traits, accused.traits), params.belief.partiality)


def remoteness(day: Day, villager: Villager, claim: Claim) -> float:
    """1, or more if it is about someone who is gone and whom the villager never knew. A mere name has little hold."""
    name = claim.cause
    if claim.kind != "person" or name in day.village.villagers or name in villager.ties or name in day.setting.offstage:
        return 1.0
    return day.of(villager).belief.remoteness


def opposition(day: Day, villager: Villager, held: Claim, other: Claim) -> float:
    """How much evidence for `other` counts against `held`."""
    if held.contradicts(other):
        return 1.0
    if not held.rivals(other):
        return 0.0
    # Rats do not disprove a spirit, which may have sent them.
    return day.of(villager).belief.rivalry * (1 - day.of(villager).belief.mystery * held.supernatural)


def opposed(
    day: Day, villager: Villager, claim: Claim, when: int | None, apart: Collection[Claim] = ()
) -> list[tuple[Belief, float]]:
    """The beliefs that evidence for a claim about this day counts against, and how much.

    Last month's theft had a thief of its own.
    """
    return [
        (belief, force)
        for belief in villager.beliefs_about(claim)
        if belief.claim != claim
        and (force := opposition(day, villager, belief.claim, claim))
        and belief.claim not in apart
        if when is None or belief.day is None or abs(belief.day - when) <= leeway(day.village, max(belief.day, when))
    ]


def hold(belief: Belief) -> float:
    """How much of the mind a belief takes up."""
    return belief.confidence * (belief.gravity or AVERAGE)


def _resistance(day: Day, villager: Villager, evidence: Evidence) -> float:
    """From 0 to 1: how far what the villager already believes to the contrary discounts evidence for a claim."""
    rivals = opposed(day, villager, evidence.claim, evidence.day, evidence.apart)
    return (
        max([held.confidence * opposition(day, villager, evidence.claim, held.claim) for held, _ in rivals])
        if rivals
        else 0.0
    )


def confirm(day: Day, villager: Villager, evidence: Evidence, text: str, mind: str | None) -> None:
    """Strengthen the villager's belief in the claim, or form it with these words."""
    params, claim = day.of(villager).belief, evidence.claim
    held = villager.belief_in(claim)
    if held and held.confidence >= evidence.ceiling:
        return
    weight = evidence.weight * (1.0 - _resistance(day, villager, evidence))
    if held:
        root = _root(villager, evidence)
        doubt = (1 - held.confidence) * exp(-params.learning * params.confirmation_bias * weight)
        supports = {key: None for key in evidence.supports + held.supports if key in villager.memories}
        event = day.id("e", "confirmed", held.id, *evidence.causes)
        if event in day.formed:  # a mind has drawn the one claim from the same memories twice
            event = day.id("e", event, held.version)
        day.formed.add(event)
        day.log(
            BeliefConfirmed(
                id=event,
                tick=day.tick,
                causes=(held.version, *evidence.causes),
                villager=villager.name,
                belief=held.id,
                confidence=rounded(min(1 - doubt, evidence.ceiling)),
                root=held.root if held.root.unexplained and root.kind != "seen" else root,
                supports=tuple(supports)[: params.supports],
                mind=mind,
            )
        )
        return

    confidence = rounded(min(1 - exp(-params.learning * weight), evidence.ceiling))
    if confidence < params.floor or not _make_room(
        day, villager, confidence * (evidence.gravity or AVERAGE), evidence.causes
    ):
        return
    belief = Belief(
        id=day.id("b", villager.name, claim.key, *evidence.causes),
        claim=claim,
        text=text,
        confidence=confidence,
        root=_root(villager, evidence),
        formed=day.tick,
        supports=evidence.supports[: params.supports],
        teacher=evidence.teacher,
        gravity=evidence.gravity,
        day=evidence.day,
    )
    day.log(
        BeliefFormed(
            id=belief.id,
            tick=day.tick,
            causes=evidence.causes,
            villager=villager.name,
            belief=belief,
            why=evidence.why,
            mind=mind,
        )
    )


def _root(villager: Villager, evidence: Evidence) -> Root:
    """One memory with the cause intact from a witness makes a belief explained, whatever else is behind it."""
    claim = evidence.claim
    for memory in villager.cued(claim.cause):
        story = memory.story
        if (
            story.actor == claim.cause
            and (story.polarity, memory.root.kind) == (claim.polarity, "seen")
            and (story.incident == claim.incident if claim.incident else claim.matter in (story.matter, story.actor))
        ):
            return memory.root
    return evidence.root


def _make_room(day: Day, villager: Villager, needed: float, causes: tuple[str, ...]) -> bool:
    if len(villager.beliefs) < day.of(villager).belief.capacity:
        return True
    weakest = min(villager.beliefs.values(), key=hold)
    if hold(weakest) >= needed:
        return False
    _lower(day, villager, {weakest.id: 0.0}, causes)
    return True


def shake(day: Day, villager: Villager, against: Mapping[str, float], causes: tuple[str, ...]) -> None:
    """Lower each of these beliefs, given by id, by the weight of evidence against it."""
    if not against:
        return
    learning, held = day.of(villager).belief.learning, villager.beliefs
    lowered = {
        key: sustained(day, villager, held[key].confidence * exp(-learning * w)) for key, w in against.items() if w
    }
    _lower(day, villager, lowered, causes)


def sustained(day: Day, villager: Villager, confidence: float) -> float:
    """The confidence, or 0 when it is too little to go on with."""
    return rounded(confidence) if confidence >= day.of(villager).belief.floor else 0.0


def _lower(day: Day, villager: Villager, confidences: dict[str, float], causes: tuple[str, ...]) -> None:
    if confidences:
        event = day.id("e", "shaken", *confidences, *causes, *map(str, confidences.values()))
        day.log(BeliefsShaken(id=event, tick=day.tick, causes=causes, villager=villager.name, confidences=confidences))
