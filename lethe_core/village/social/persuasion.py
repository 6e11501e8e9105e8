"""Beliefs pass in conversation, weighted by trust in the speaker."""

from lethe_core.village.culture import belief as beliefs
from lethe_core.village.day import Day
from lethe_core.village.social import ties
from lethe_core.village.state import Belief, Villager


def opinion(day: Day, speaker: Villager, hearer: Villager) -> Belief | None:
    """A belief that the speaker airs, if any. Nobody tries to convince a person of their own guilt."""
    params = day.params.belief
    if not params.enabled or not day.chance.happens(params.voicing, "voice", speaker.name, hearer.name):
        return None
    trust = ties.tie(day, speaker, hearer.name).trust
    held = [
        belief
        for belief in speaker.beliefs.values()
        if belief.confidence >= params.held
        and belief.claim.cause != hearer.name
        and speaker.secrecy_of(belief) <= trust
    ]
    return day.chance.weighted(held, [b.confidence**2 for b in held], "opinion", speaker.name, hearer.name)


def persuade(day: Day, speaker: Villager, hearer: Villager, belief: Belief) -> None:
    claim = belief.claim
    trust = ties.tie(day, hearer, speaker.name).trust
    weight = day.params.belief.persuasion * trust * belief.confidence * beliefs.plausibility(day, hearer, claim)
    causes = (belief.version,)
    against = {key: weight * beliefs.opposition(day, held.claim, claim) for key, held in hearer.beliefs.items()}
    beliefs.shake(day, hearer, against, causes)
    # Nobody ends up surer than their teacher, or any three who agreed would talk each other into certainty.
    evidence = beliefs.Evidence(
        claim, weight, causes, belief.root, "persuaded", teacher=speaker.name, ceiling=belief.confidence
    )
    beliefs.confirm(day, hearer, evidence, belief.text, mind=None)
