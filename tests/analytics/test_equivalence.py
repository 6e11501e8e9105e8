import random

import pytest
from scipy import stats

from lethe_projections.analytics.effects import compare
from lethe_projections.analytics.equivalence import Margin, judge, tost


def judged(before, after, margin):
    sides = {"old": before, "new": after}
    rows = [{"condition": name, "seed": seed, "x": x} for name, side in sides.items() for seed, x in enumerate(side)]
    [test] = judge(rows, compare(rows, "old"), {"x": margin})
    return test


@pytest.mark.parametrize("paired", [True, False])
def test_the_tests_are_scipys_one_sided_ones(paired):
    luck = random.Random(5)
    for _ in range(20):
        before = [luck.gauss(0, 1) for _ in range(luck.randint(2, 30))]
        after, margin = [each + luck.gauss(0.2, 0.7) for each in before], luck.uniform(0.05, 1)

        def scipys(shift, side="two-sided", before=before, after=after):
            moved = [each + shift for each in before]
            if paired:
                return stats.ttest_rel(after, moved, alternative=side)
            return stats.ttest_ind(after, moved, alternative=side, equal_var=False)

        under, over = scipys(margin, "less").pvalue, scipys(-margin, "greater").pvalue
        for claim, p in (("not larger", under), ("not smaller", over), ("equivalent", max(under, over))):
            test = tost(before, after, margin, claim, paired=paired)
            assert test.p == pytest.approx(p, rel=1e-6)
            assert (test.low, test.high) == pytest.approx(scipys(0).confidence_interval(0.9))


@pytest.mark.parametrize(
    ("shift", "spread", "claim", "verdict"),
    [
        (0, 0.1, "equivalent", "equivalent"),
        (0.3, 0.1, "equivalent", "equivalent"),
        (0, 9, "equivalent", "inconclusive"),
        (-3, 0.1, "equivalent", "different"),
        (-3, 0.1, "not larger", "not larger"),
        (3, 0.1, "not larger", "larger"),
        (0, 9, "not larger", "inconclusive"),
        (3, 0.1, "not smaller", "not smaller"),
        (-3, 0.1, "not smaller", "smaller"),
        (0, 0, "equivalent", "equivalent"),
        (1, 0, "equivalent", "different"),
    ],
)
def test_a_verdict_tells_no_difference_from_no_evidence(shift, spread, claim, verdict):
    before = list(range(10))
    test = judged(before, [x + shift + spread * (-1) ** x for x in before], Margin(claim, 1))
    assert test.verdict == verdict
    assert ("less than the margin" in (test.note or "")) == (shift == 0.3)


def test_a_few_identical_pairs_prove_nothing():
    assert judged([1, 2, 3], [1, 2, 3], Margin("equivalent", 1)).verdict == "inconclusive"


def test_a_margin_may_be_a_share_of_the_baseline_or_of_the_spread():
    assert judged([-18, -20, -22], [-17, -19, -21], Margin("equivalent", 10, "%")).margin == 2
    assert judged([-18, -20, -22], [-17, -19, -21], Margin("equivalent", 0.25, "sd")).margin == 0.5
    assert "comes to 0" in judged([0, 0], [0, 1], Margin("equivalent", 10, "%")).note
