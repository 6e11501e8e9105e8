"""One file a protocol. Each `run` takes a seed, and returns that world's results by measure."""

from collections.abc import Callable

from findings.human.protocols import (
    co_witness,
    counterintuitive_advantage,
    flashbulb,
    forgetting_curve,
    illusory_truth,
    levelling,
    mood_congruence,
    never_hear,
    repeated_recall,
    testing_effect,
)
from findings.human.scoring import Scores

SEEDS = range(1001, 1051)

PROTOCOLS: dict[str, Callable[[int], Scores]] = {
    "forgetting_curve": forgetting_curve.run,
    "repeated_recall": repeated_recall.run,
    "levelling": levelling.run,
    "testing_effect": testing_effect.run,
    "flashbulb": flashbulb.run,
    "co_witness": co_witness.run,
    "illusory_truth": illusory_truth.run,
    "mood_congruence": mood_congruence.run,
    "counterintuitive_advantage": counterintuitive_advantage.run,
    "never_hear": never_hear.run,
}
