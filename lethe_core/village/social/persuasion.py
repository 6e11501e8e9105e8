"""Beliefs pass in conversation, weighted by trust in the speaker."""

from lethe_core.village.culture import belief as beliefs
from lethe_core.village.culture.conviction import known_doer, openness
from lethe_core.village.day import Day
from lethe_core.village.memory.matching import own_doing
from lethe_core.village.people import goals
from lethe_core.village.social import secrets, ties
from lethe_core.village.state import Belief, Villager
from lethe_core.village.story import Claim


def opinion(day: Day, speaker: Villager, hearer: Villager) -> Belief | None:
    """A belief that the speaker airs, if any. Nobody tells a person what they did, or had done to them."""
    params = day.of(speaker).belief
    if not params.enabled:
        return None
    if (creed := _preached(day, speaker, hearer)) or not day.chance.happens(
        params.voicing, "voice", speaker.name, hearer.name
    ):
        return creed
    held = [belief for belief in speaker.beliefs.values() if belief.confidence >= params.held]
    weights = [belief.confidence * beliefs.hold(belief) for belief in held]
    who = secrets.listener(day, speaker, hearer)
    while belief := day.chance.weighted(held, weights, "opinion", speaker.name, hearer.name):
        if not _concerns(belief.claim, hearer.name) and speaker.secrecy_of(belief) <= who.trust:
            return None if secrets.gives_away(day, speaker, belief.claim, who) else belief
        weights[held.index(belief)] = 0.0
    return None


def _preached(day: Day, speaker: Villager, hearer: Villager) -> Belief | None:
    """A belief that it is the speaker's goal to spread comes up in most of their talk."""
    goal = goals.with_aim(day, speaker, "spread")
    claim = goal.story.claim if goal and goal.story else None
    if claim is None or _concerns(claim, hearer.name):
        return None
    keen = day.chance.happens(
        day.of(speaker).belief.voicing + day.of(speaker).goals.drive, "preach", speaker.name, hearer.name
    )
    return speaker.belief_in(claim) if keen else None


def _concerns(claim: Claim, name: str) -> bool:
    return name in (claim.cause, claim.matter, claim.incident and claim.incident.other)


def _knows_better(day: Day, hearer: Villager, claim: Claim) -> bool:
    """Whether they did the deed, made the story up, or know who did it."""
    incident = claim.incident
    known = [memory for memory in hearer.cued(incident.deed) if memory.story.incident == incident] if incident else []
    if not known:
        return False
    if any(memory.story.claim == claim if memory.lie else own_doing(hearer, memory) for memory in known):
        return True
    doer = known_doer(day, (memory for memory in known if not memory.lie))
    return doer is not None and (claim.cause == doer) != (claim.polarity == "affirm")


def persuade(day: Day, speaker: Villager, hearer: Villager, belief: Belief, *occasion: str) -> None:
    """`occasion` is the event at which it is said, if that is not just talk."""
    claim = belief.claim
    if not day.of(hearer).belief.enabled or _knows_better(day, hearer, claim):
        return
    trust = ties.trust(day, hearer, speaker.name)
    welcome = beliefs.plausibility(day, hearer, claim) * openness(day, hearer, claim)
    welcome /= beliefs.remoteness(day, hearer, claim)
    # Nobody ends up surer than their teacher, or any three who agreed would talk each other into certainty.
    evidence = beliefs.Evidence(
        claim,
        weight=day.of(hearer).belief.persuasion * trust * belief.confidence * welcome,
        causes=(belief.version, *occasion),
        root=belief.root,
        why="persuaded",
        gravity=belief.gravity,
        day=belief.day,
        teacher=speaker.name,
        ceiling=belief.confidence,
    )
    against = {held.id: evidence.weight * force for held, force in beliefs.opposed(day, hearer, claim, belief.day)}
    beliefs.shake(day, hearer, against, evidence.causes)
    beliefs.confirm(day, hearer, evidence, belief.text, mind=None)
