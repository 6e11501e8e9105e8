import pandas as pd
import pytest
from scipy.stats import ttest_rel

from findings.estimates import difference, family, share_difference

NOISE = [-1, 1, -2, 2, 0, 1, -1, 0]


def worlds(values, seeds=None):
    return pd.Series(values, pd.Index(seeds or range(len(values)), name="seed"))


def shifted(by, spread, **margin):
    return difference(worlds([10] * 8), worlds([10 + by + spread * each for each in NOISE]), **margin)


@pytest.mark.parametrize(
    ("by", "spread", "verdict"),
    [
        (0, 0.1, "equivalent"),
        (0, 5, "undecided"),
        (0.8, 0.8, "undecided"),
        (0.5, 0.1, "more, but within the margin"),
        (1, 0.1, "more"),
        (-3, 1, "less"),
    ],
)
def test_no_difference_is_claimed_only_when_the_whole_interval_is_inside_the_margin(by, spread, verdict):
    assert shifted(by, spread, margin=1).verdict == shifted(by, spread, of_baseline=0.1).verdict == verdict


def test_worlds_that_share_a_seed_count_once_and_one_with_no_pair_not_at_all():
    before = worlds([1, 3, 2, 4, 5, 9, 100], [1, 1, 2, 2, 3, 3, 4])
    found, expected = difference(before, worlds([4, 4, 11], [1, 2, 3])), ttest_rel([4, 4, 11], [2, 3, 7])
    assert (found.pairs, found.p) == (3, pytest.approx(expected.pvalue))
    assert (found.low, found.high) == pytest.approx(expected.confidence_interval())


def test_a_marginal_difference_does_not_survive_its_family():
    marginal = shifted(1.2, 1)
    assert marginal.more
    assert not family({"it": marginal, "b": shifted(0, 1), "c": shifted(0, 2)})["it"].more


def test_a_difference_of_shares_has_the_interval_that_newcombe_published():
    found = share_difference(worlds([True] * 3 + [False] * 7), worlds([True] * 9 + [False]), margin=0.1)

    assert (found.low, found.high) == pytest.approx((0.1705, 0.8090), abs=0.0001)
    assert found.p == pytest.approx(2 / 2**6)


def test_one_world_in_forty_against_none_is_too_few_to_show_equivalence():
    assert share_difference(worlds([False] * 40), worlds([True] + [False] * 39), margin=0.1).verdict == "undecided"
