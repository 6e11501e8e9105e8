"""The comparison with human memory is what the engine gives, and its tables and report follow from its worlds."""

from pathlib import Path

import pytest
from scipy import stats

from findings.human import results
from findings.human.comparison import Comparison, compare, interval, verdict
from findings.human.protocols import PROTOCOLS, SEEDS
from findings.human.published import Target, experiments
from findings.human.report import report
from findings.human.scoring import cohens_d, marks
from lethe_core.village.story import Detail, Story

FOLDER = Path(results.__file__).parent
WORLDS = results.read(FOLDER / "worlds.csv", results.Result)


@pytest.mark.parametrize(("protocol", "seed"), list(zip(PROTOCOLS, SEEDS[::5], strict=True)))
def test_a_world_run_again_gives_its_committed_rows(protocol, seed):
    assert results.run(protocol, seed) == [row for row in WORLDS if (row.protocol, row.seed) == (protocol, str(seed))]


def test_every_measure_of_every_world_is_compared():
    expected = [
        (protocol, str(seed), measure)
        for protocol, experiment in experiments().items()
        for seed in SEEDS
        for measure in experiment.measures
    ]
    assert sorted(row[:3] for row in WORLDS) == sorted(expected)


def test_the_comparison_is_what_the_worlds_give():
    assert results.read(FOLDER / "comparison.csv", Comparison) == compare(WORLDS)


def test_the_report_is_what_the_worlds_give():
    assert (FOLDER / "report.md").read_text(encoding="utf-8") == report(WORLDS, compare(WORLDS))


def test_the_interval_is_students():
    sample = [0.1, 0.4, 0.35, 0.8, 0.55]
    assert interval(sample)[1:] == pytest.approx(tuple(stats.ttest_1samp(sample, 0).confidence_interval()))


@pytest.mark.parametrize(
    ("target", "low", "high", "expected"),
    [
        (Target(0.7), 0.62, 0.78, "agrees"),
        (Target(0.7), 0.55, 0.65, "unclear"),
        (Target(0.7), 0.3, 0.5, "misses"),
        (Target(0.04), 0, 0, "misses"),
        (Target(0.0), 0.02, 0.08, "agrees"),
        (Target((0.39, 0.5)), 0.3, 0.59, "agrees"),
        (Target(-0.12, effect=True), -3, -2, "direction only"),
        (Target(-0.12, effect=True), 2, 3, "misses"),
        (Target("above 0"), 0.01, 0.02, "agrees"),
        (Target("above 0"), -0.02, 0.02, "misses"),
        (Target("above 0"), -0.02, 0.3, "unclear"),
        (Target(), 0, 1, "not judged"),
    ],
)
def test_a_verdict_needs_the_whole_interval(target, low, high, expected):
    assert verdict(target, low, high) == expected


def test_a_swap_is_a_major_error_and_an_exaggeration_a_minor_one():
    details = (Detail("a dog barked"), Detail("it was cold"))
    original = Story("tale", "person", actor="Ann", place="the inn", details=details)
    version = Story("tale", "person", actor="Ben", place="the inn", details=(Detail("it was bitterly cold"),))
    assert marks(original, version) == {"accurate": 1, "minor": 1, "major": 1, "omitted": 1}
    assert marks(original, None) == {"omitted": 4}


def test_d_is_undefined_where_nobody_differs():
    assert cohens_d([2, 3, 4], [1, 2, 3]) == 1
    assert cohens_d([2, 2], [1, 1]) is None
