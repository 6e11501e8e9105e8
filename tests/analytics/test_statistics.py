import csv
import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from lethe_projections.analytics import statistics, student
from lethe_projections.analytics.effects import compare

# Cushny and Peebles's extra hours of sleep, as in Student (1908) and R's `sleep`.
DRUG_1 = [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0]
DRUG_2 = [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4]


def rows(control, changed, offset=0):
    return [
        {"condition": name, "seed": seed, "x": value}
        for name, values, first in (("a", control, 0), ("b", changed, offset))
        for seed, value in enumerate(values, first)
    ]


def test_students_own_example_comes_out_as_published():
    [paired], [independent] = compare(rows(DRUG_1, DRUG_2), "a"), compare(rows(DRUG_1, DRUG_2, offset=100), "a")

    assert (paired.test, independent.test) == ("paired t", "Welch t")
    assert (paired.difference, paired.low, paired.high, paired.p) == pytest.approx(
        (1.58, 0.70011, 2.45989, 0.002833), 1e-4
    )
    assert (independent.low, independent.high, independent.p) == pytest.approx((-0.20548, 3.36548, 0.07939), 1e-4)
    assert paired.d == pytest.approx(0.8322, 1e-4)


@given(st.integers(2, 40), st.integers(2, 40), st.integers())
def test_the_tests_agree_with_scipy(first, second, seed):
    chance = random.Random(seed)
    a, b, c = ([chance.gauss(0, spread) for _ in range(n)] for n, spread in ((first, 1), (first, 2), (second, 3)))
    for ours, theirs in (
        (statistics.paired_test(a, b), stats.ttest_rel(b, a)),
        (statistics.welch_test(a, c), stats.ttest_ind(c, a, equal_var=False)),
    ):
        assert (ours.p, ours.low, ours.high) == pytest.approx((theirs.pvalue, *theirs.confidence_interval()))


@pytest.mark.parametrize("freedom", [1, 1.07, 2, 3.5, 9, 59, 117.3, 999, 20_000])
def test_students_distribution_is_scipys_to_nine_digits_far_into_the_tails(freedom):
    values = [0, 1e-4, 0.3, -1, 1.7, 1.75, 2, -4, 12, 35, 1e3, 1e12]
    tails = 2 * stats.t.sf([abs(t) for t in values], freedom)
    assert [student.tails(t, freedom) for t in values] == pytest.approx(tails, rel=1e-9, abs=1e-300)
    for confidence in (0.5, 0.95, 0.9999):
        assert student.critical(confidence, freedom) == pytest.approx(stats.t.interval(confidence, freedom)[1], 1e-9)


def test_holms_correction():
    assert statistics.holm([0.01, 0.04, 0.03, 0.005, 0.6]) == pytest.approx([0.04, 0.09, 0.09, 0.025, 0.6])


def test_no_spread_gives_no_infinite_effect_and_no_interval():
    [same] = compare(rows([1, 2, 3], [1, 2, 3]), "a")
    [shifted] = compare(rows([0.1, 0.2, 0.3], [0.2, 0.3, 0.4]), "a")
    [constant] = compare(rows([0] * 8, [3] * 8), "a")
    [alone] = compare(rows([1], [2]), "a")

    assert (same.difference, same.d, same.p, same.low, same.note) == (0, 0, None, None, "the same in every pair")
    assert (shifted.test, shifted.p, shifted.low) == ("sign", 0.25, None)
    assert (constant.d, constant.p) == (None, stats.binomtest(8, 8).pvalue)
    assert (alone.difference, alone.p, alone.note) == (1, None, "too few worlds to test")


def test_a_world_with_no_pair_is_left_out_and_counted():
    [effect] = compare(rows([1, 2, 4, 100], [2, None, 7]), "a")
    assert (effect.n, effect.baseline_mean, effect.mean) == (2, 2.5, 4.5)
    assert "3 worlds left out" in effect.note


def test_equal_conditions_on_different_seeds_differ_about_one_time_in_twenty():
    """Real worlds, dealt at random into two conditions again and again."""
    with (Path(__file__).parents[2] / "findings/gods/worlds.csv").open(encoding="utf-8") as file:
        worlds = [row for row in csv.DictReader(file) if row["condition"] == "left alone"]
    measures = ("valence", "trust", "accuracy", "beliefs", "emergence", "total_gossip_hops")
    chance, found, families = random.Random(0), [], []
    for _ in range(400):
        chance.shuffle(worlds)
        dealt = [
            {"condition": "ab"[n % 2], "seed": n // 2} | {name: float(world[name]) for name in measures}
            for n, world in enumerate(worlds)
        ]
        found += (effects := compare(dealt, "a"))
        families.append(any(each.is_clear for each in effects))

    assert 0.035 < sum(each.p < 0.05 for each in found) / len(found) < 0.065
    assert sum(families) / len(families) < 0.075
