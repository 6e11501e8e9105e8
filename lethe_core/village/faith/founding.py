"""A rite begins when two who have long brooded on one trouble find that they agree, and do something about it.

People turn to ritual where the stakes are high and nothing else gives them control (Malinowski 1925).
"""

from collections.abc import Sequence

from lethe_core.village.culture.belief import hold
from lethe_core.village.day import Day
from lethe_core.village.events import Talked
from lethe_core.village.faith import customs
from lethe_core.village.faith.events import RiteFounded
from lethe_core.village.faith.practice import is_against, piety, zeal
from lethe_core.village.faith.state import RITE, Practice
from lethe_core.village.state import Belief, Villager

LIKELIEST = 8
"""No piety multiplies a chance by more. One draw then rules out most talks, before any belief is looked into."""


def found(day: Day, talks: Sequence[Talked]) -> None:
    if not day.params.rites.enabled:
        return
    here = day.village.villagers
    for talk in talks:
        founder = here.get(talk.first.villager)
        params, luck = (day.of(founder) if founder else day.params).rites, day.chance.draw("found a rite", talk.id)
        if luck >= params.founding * LIKELIEST * max(1, params.worldly):
            continue
        founder, companion = here[talk.first.villager], here[talk.second.villager]
        if not (_is_free(day, founder) and _is_free(day, companion)):
            continue
        shared = [each for each in founder.beliefs.values() if _calls_for_a_rite(day, founder, companion, each)]
        belief = max(shared, key=lambda each: hold(each) * _pull(day, founder, each), default=None)
        if belief and luck < params.founding * piety(founder) * _pull(day, founder, belief):
            _found(day, founder, companion, belief)


def _is_free(day: Day, villager: Villager) -> bool:
    practice = villager.practice
    if practice is None:
        return not villager.is_exiled
    params = day.of(villager).rites
    lukewarm = zeal(day, villager) < params.first_zeal and day.tick - practice.since > params.brooding_days
    return lukewarm and not (practice.prophecy or villager.is_exiled)


def _pull(day: Day, founder: Villager, belief: Belief) -> float:
    return 1.0 if belief.claim.supernatural else day.of(founder).rites.worldly


def _calls_for_a_rite(day: Day, founder: Villager, companion: Villager, belief: Belief) -> bool:
    """It is firm, grave, old, open and shared, and neither has heard of a rite for it."""
    params, claim = day.of(founder).rites, belief.claim
    if belief.confidence < params.conviction or belief.gravity < params.gravity:
        return False
    if day.tick - belief.formed < params.brooding_days or claim.cause in (founder.name, companion.name):
        return False
    theirs = companion.belief_in(claim)
    if not theirs or theirs.confidence < day.params.belief.held or founder.secrecy_of(belief):
        return False
    if claim.polarity == "deny" and not (claim.kind == "person" and claim.incident):
        return False
    reasons = (each.practice.custom.reason for each in (founder, companion) if each.practice)
    if any(reason and reason.cause == claim.cause for reason in reasons):
        return False
    stories = (memory.story for each in (founder, companion) for memory in each.memories.values())
    return not any(story.deed == RITE and story.thing == claim.cause for story in stories)


def _found(day: Day, founder: Villager, companion: Villager, belief: Belief) -> None:
    rite, custom = day.id("r", founder.name, belief.claim.key), customs.devise(day, founder, belief)
    if is_against(day, founder, custom) or is_against(day, companion, custom):
        return
    practice = Practice(rite=rite, root=belief.root, custom=custom, zeal=1.0, kept=day.tick, since=day.tick)
    day.log(
        RiteFounded(
            id=rite,
            tick=day.tick,
            causes=(belief.version,),
            rite=rite,
            villager=founder.name,
            companion=companion.name,
            practice=practice,
        )
    )
