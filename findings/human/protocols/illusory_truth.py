"""Illusory truth: a neighbour reads villagers one accusation, and three days later reads it again with a new one.

Belief in each is taken after three more nights, when everyone has consolidated, and is 0 where none formed. Half of
the villagers have each accusation repeated. Cohen's d is taken across the villagers of a world. The village first
lives a month as usual, or everyone would have the same trust and the same beliefs, and d would have no spread to
divide by. The plain difference in belief, and d for confidence in the memory, are given too and not judged.

Departures: people rated many trivia statements on a scale. Villagers hear two accusations about different
matters, since only a claim about a trouble can become a belief.

Parameters: the defaults for the first month, after which nobody talks otherwise.
"""

from statistics import fmean

from findings.human.laboratory import Laboratory
from findings.human.materials import NO_TALK, THEFT
from findings.human.scoring import Scores, cohens_d
from lethe_core.village.state import Memory, Villager

PARTICIPANTS = 12
SETTLING_DAYS = 30
GAP_DAYS = 3
TEXTS = (f"{THEFT}.", "Tilda took the kindling from the smithy before dawn.")


def run(seed: int) -> Scores:
    lab = Laboratory(seed, PARTICIPANTS + 1)
    reader, *participants = lab.people
    lab.run(SETTLING_DAYS)
    with lab.next_morning():
        scripts = [lab.plant(reader, lab.tale(text)) for text in TEXTS]
        twice = [(villager, scripts[index % 2]) for index, villager in enumerate(participants)]
        once = [(villager, scripts[1 - index % 2]) for index, villager in enumerate(participants)]
        for villager, script in twice:
            lab.read_out(reader, villager, script)
    lab.run(SETTLING_DAYS + GAP_DAYS, NO_TALK)
    with lab.next_morning():
        for villager, script in twice + once:
            lab.read_out(reader, villager, script)
    lab.run(SETTLING_DAYS + 2 * GAP_DAYS)

    repeated, new = ([_belief(*each) for each in group] for group in (twice, once))
    familiar, fresh = ([_confidence(*each, lab.day.tick) for each in group] for group in (twice, once))
    return {
        "belief_d": cohens_d(repeated, new),
        "belief_gain": fmean(repeated) - fmean(new),
        "memory_confidence_d": cohens_d(familiar, fresh),
    }


def _belief(villager: Villager, script: Memory) -> float:
    assert script.story.claim
    belief = villager.belief_in(script.story.claim)
    return belief.confidence if belief else 0.0


def _confidence(villager: Villager, script: Memory, tick: int) -> float:
    memory = villager.memory_of(script.origin)
    return memory.confidence_at(tick) if memory else 0.0
