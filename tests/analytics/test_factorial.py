from itertools import product

import numpy as np
import pytest
from scipy import linalg, stats

from lethe_projections.analytics.equivalence import Margin, judge_levels
from lethe_projections.analytics.factorial import Grid, anova, interactions, main_effects
from lethe_projections.analytics.student import f_tail

FACTORS = {"net": ["ring", "hubs", "grid"], "fade": [False, True]}
REFERENCES = {"net": "ring", "fade": False}
SEEDS = 12


def planted():
    """Seeds differ far more than conditions do. Hubs add 2, and 1 more with fading."""
    luck = np.random.default_rng(1)
    values = luck.normal(0, 50, (SEEDS, 1, 1)) + luck.normal(0, 0.3, (SEEDS, 3, 2))
    values[:, 1] += [2, 3]
    return values


def grid_of(values, seed_of=lambda seed, *_: seed):
    rows = [
        {"seed": seed_of(seed, net, fade), "net": FACTORS["net"][net], "fade": bool(fade), "y": values[seed, net, fade]}
        for seed, net, fade in product(*map(range, values.shape))
    ]
    return Grid(rows, FACTORS, "y")


def test_effects_are_paired_within_seeds_and_find_what_was_planted():
    values = planted()
    mains, pairs = main_effects([grid_of(values)], REFERENCES), interactions([grid_of(values)], REFERENCES)
    by_net = values.mean(axis=2)
    gain = values[:, :, 1] - values[:, :, 0]
    for found, (after, before), truth in ((mains[0], by_net.T[[1, 0]], 2.5), (pairs[0], gain.T[[1, 0]], 1)):
        scipys = stats.ttest_rel(after, before)
        assert (found.p, found.low, found.high) == pytest.approx(
            (scipys.pvalue, *scipys.confidence_interval()), rel=1e-5
        )
        assert found.low < truth < found.high
    assert [(each.level, each.is_clear) for each in mains[:2]] == [("hubs", True), ("grid", False)]
    assert [(each.level, each.by, each.is_clear) for each in pairs] == [("hubs", "fade", True), ("grid", "fade", False)]


def test_a_main_effect_is_judged_against_its_measures_margin():
    grids = [grid_of(planted())]
    for size, verdicts in ((1, ["different", "equivalent"]), (0.01, ["different", "inconclusive"])):
        judged = judge_levels(grids, main_effects(grids, REFERENCES), {"y": Margin("equivalent", size)})
        assert [each.verdict for each in judged[:2]] == verdicts


def test_a_missing_world_costs_its_seed_only_where_it_is_needed():
    values = planted()
    values[0, 2, 1] = np.nan
    hubs, grid, _ = main_effects([grid_of(values)], REFERENCES)
    assert (hubs.n, hubs.note, grid.n, grid.note) == (12, None, 11, "1 seed left out for want of a value")


def test_worlds_with_no_seed_in_common_are_not_paired():
    values = planted()
    rows = [{"net": FACTORS["net"][net], "y": y} for net in range(3) for y in values[: 8 + net, net, 0]]
    [hubs, _] = main_effects([Grid(rows, {"net": FACTORS["net"]}, "y")], REFERENCES)
    assert hubs.p == pytest.approx(
        stats.ttest_ind(values[:9, 1, 0], values[:8, 0, 0], equal_var=False).pvalue, rel=1e-5
    )


def test_the_f_tests_are_the_textbooks_with_greenhouse_and_geissers_correction():
    values = planted()
    net, fade, both = anova([grid_of(values)])
    assert fade.p == pytest.approx(stats.ttest_rel(*values.mean(axis=1).T).pvalue, rel=1e-5)
    for term, table in ((net, values.mean(axis=2)), (both, values[:, :, 1] - values[:, :, 0])):
        scores = table @ linalg.helmert(3).T
        spread = np.cov(scores.T)
        f = SEEDS * (scores.mean(axis=0) ** 2).sum() / np.trace(spread)
        freedom = np.trace(spread) ** 2 / np.trace(spread @ spread)
        assert (term.f, term.p) == pytest.approx((f, stats.f.sf(f, freedom, freedom * (SEEDS - 1))), rel=1e-5)


def test_fishers_f_is_scipys():
    for case in product((0, 0.01, 1, 3, 400), (1, 1.7, 30), (1, 9.5, 2000)):
        assert f_tail(*case) == pytest.approx(stats.f.sf(*case), rel=1e-8)


def test_interactions_of_three_factors_and_more_are_differences_of_differences():
    names = dict.fromkeys("abcd", (0, 1))
    values = np.random.default_rng(2).normal(0, 0.1, (SEEDS, 2, 2, 2, 2))
    values[:, 1, 1, 1] += 3
    rows = [
        {"seed": at[0], **dict(zip(names, at[1:], strict=True)), "y": value} for at, value in np.ndenumerate(values)
    ]
    grids, references = [Grid(rows, names, "y")], dict.fromkeys(names, 0)
    assert [len(interactions(grids, references, order)) for order in (2, 3, 4)] == [6, 10, 11]

    found = {(each.factor, each.by, each.also_by): each for each in interactions(grids, references, 4)}
    terms = {(each.factor, each.by, each.also_by): each for each in anova(grids, 4)}
    three = np.diff(np.diff(np.diff(values, axis=1), axis=2), axis=3)
    for key, by_seed in ((("a", "b", "c"), three.mean(axis=4)), (("a", "b", "c, d"), np.diff(three, axis=4))):
        scipys = stats.ttest_1samp(by_seed.ravel(), 0)
        assert (found[key].low, found[key].high) == pytest.approx(tuple(scipys.confidence_interval()), rel=1e-5)
        assert terms[key].f == pytest.approx(scipys.statistic**2, rel=1e-5)
    assert [key for key, each in found.items() if each.also_by and each.is_clear] == [("a", "b", "c")]
    assert found["a", "b", "c"].label == "a: 1 against 0, by b: 1 against 0, and by c: 1 against 0"
