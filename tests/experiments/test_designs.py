"""Designs are checked on functions whose indices are known, put in the place of the worlds; and then on worlds."""

import sys
from collections import Counter
from math import pi, sin
from pathlib import Path
from random import Random

import numpy as np
import pytest

from lethe_api import LetheError, open_study, reproduce, run_study
from lethe_api.experiments.study.conditions import Condition
from lethe_api.experiments.study.outcomes import outcomes
from lethe_api.experiments.study.plan import plan
from lethe_core.scenarios.parameters import catalogue

X = ["gossip.levelling", "gossip.sharpening", "gossip.assimilation"]
UNIT = {name: [0, 1] for name in X}


def planned(method, vary, samples=2, *, study=(), **design):
    return plan(
        {"outcomes": "trust", "design": {"method": method, "vary": vary, "samples": samples, **design}, **dict(study)}
    )


def analysed(study, function):
    rows = [
        {"condition": name, "seed": seed, **study.cells(name)} for name in study.names for seed in study.seeds_of(name)
    ]
    found = outcomes(study, [row | {"trust": function(*(row.get(name) for name in X), row)} for row in rows])
    return {each.factor: each for each in found.sensitivity}, found.pairs


def ishigami(*shares):
    a, b, c = (pi * (2 * share - 1) for share in shares[:3])
    return sin(a) + 7 * sin(b) ** 2 + 0.1 * c**4 * sin(a)


def test_sobol_finds_ishigamis_indices():
    found, pairs = analysed(planned("sobol", UNIT, 512, pairs=True), ishigami)
    for name, first, total in zip(X, (0.314, 0.442, 0), (0.558, 0.442, 0.244), strict=True):
        assert found[name].s1_low < first < found[name].s1_high < first + 0.15
        assert total - 0.15 < found[name].low < total < found[name].high
    assert (found["(chance)"].st, [found[name].rank for name in X]) == (0, [1, 2, 3])
    assert (pairs[0].factor, pairs[0].by, pairs[0].s2) == (X[0], X[2], pytest.approx(0.244, abs=0.08))


def test_chances_index_is_the_share_of_variance_that_seeds_make():
    found, _ = analysed(planned("sobol", UNIT, 256), lambda a, _, __, row: a + Random(row["seed"]).random())
    assert found["(chance)"].low < 0.5 < found["(chance)"].high
    assert (found[X[0]].st, found[X[1]].st) == (pytest.approx(0.5, abs=0.1), 0)


def test_morris_tells_a_planted_effect_from_a_factor_that_only_stirs_the_luck():
    def chaotic(a, b, _, row):
        return -8 * a + Random(f"{row['seed']} {b}").random()

    found, _ = analysed(planned("morris", UNIT, 20, study={"worlds": 2}), chaotic)
    assert (found[X[0]].mu, found[X[0]].rank, found[X[2]].mu_star) == (pytest.approx(-8, abs=1e-4), 1, 0)
    assert found[X[1]].mu_star > 0.1
    assert [name for name, each in found.items() if each.above_noise] == [X[0]]


def test_morriss_measures_are_salibs_and_a_missing_world_costs_two_effects():
    from SALib.analyze import morris

    study = planned("morris", UNIT, 12, levels=6)
    found, _ = analysed(study, ishigami)
    points = np.array(
        [[*row, point.seed % 2] for row, point in zip(study.design.table, study.design.points, strict=True)]
    )
    problem = {"num_vars": 4, "names": [*X, "seed"], "bounds": [[0, 1]] * 4}
    salibs = morris.analyze(problem, points, np.array([ishigami(*point) for point in points]), num_levels=6)
    for index in ("mu", "mu_star", "sigma"):
        assert [getattr(found[name], index) for name in X] == pytest.approx(list(salibs[index][:3]), rel=1e-5)

    found, _ = analysed(study, lambda a, _, __, row: None if row["condition"] == "point-2" else a)
    assert sorted(each.n for each in found.values()) == [11, 11, 12, 12]


def test_a_hypercube_gives_partial_rank_correlations():
    from scipy.stats import rankdata

    def function(a, b, _, row):
        return a**3 - 0.3 * b + 0.2 * Random(row["seed"]).random()

    study = planned("Latin hypercube", UNIT, 80)
    found, _ = analysed(study, function)
    table = [[*row, function(*row, {"seed": 1001 + place})] for place, row in enumerate(study.design.table)]
    precision = np.linalg.inv(np.corrcoef(rankdata(table, axis=0).T))
    expected = -precision[3, :3] / np.sqrt(np.diag(precision)[:3] * precision[3, 3])
    assert [found[name].prcc for name in X] == pytest.approx(expected, abs=1e-5)
    assert [found[name].above_noise for name in X] == [True, True, False]


def test_whole_numbers_switches_choices_and_log_scales_each_get_their_share():
    vary = {"memory.capacity": [1, 4], "gossip.mutation": None, "memory.profile": None}
    vary |= {"memory.decay_rate": {"low": 0.01, "high": 100, "log": True}}
    whole, switch, choice, log = zip(*planned("latin", vary, 24).design.table, strict=True)
    assert Counter(whole) == {1: 6, 2: 6, 3: 6, 4: 6}
    assert (Counter(switch), set(Counter(choice).values())) == ({True: 12, False: 12}, {8})
    assert [sum(value < end for value in log) for end in (0.1, 1, 10)] == [6, 12, 18]

    design = planned("morris", vary, 20).design
    moves = [(point.step, point.changes) for point in design.points if point.step]
    assert all(list(changes) == [name] * (name != "(chance)") for (name, _), changes in moves)
    assert len({changes["memory.profile"] for step, changes in moves if step == ("memory.profile", 0)}) == 3


def test_all_is_every_parameter_of_the_model_that_is_not_held():
    study = planned("morris", "all", 2, study={"set": {"memory.doubt": 1}}, switches=False, **{"except": "rites"})
    names = {each.name for each in study.design.ranges}
    numbers = {name for name, field in catalogue().items() if field.annotation in (int, float)}
    assert names == {name for name in numbers if not name.startswith(("rites.", "mind."))} - {"memory.doubt"}
    assert len(study.names) == 2 * (len(names) + 2) > 256
    study.condition(study.names[-1]).check(1)

    near = planned("sobol", ["taboos.*", "goals", {"goals.drive": [0, 1]}], 4, around=0.1, grouped=True)
    assert [str(each) for each in near.design.ranges[1::2]] == ["0.765 to 0.935", "0 to 1"]
    assert (near.design.groups, len(near.names)) == (["taboos", "goals"], 4 * 5)


def test_a_design_runs_resumes_grows_and_reproduces(lethe):
    Path("line.csv").write_text("source,target\n0,1\n1,2\n2,3\n")
    text = """
    scenario: {population: 4, rumours: [{to: random, text: The well is poisoned.}]}
    ticks: 3
    design:
      method: morris
      samples: 2
      vary:
        happenings.rate: [0, 1]
        relationships: {line: line.csv, all: {generator: complete}}
    outcomes: memories
    """
    Path("study.yaml").write_text(text)
    assert "happenings.rate" in lethe("study", "study.yaml", "--out", "out", "--jobs", 1).out
    first = open_study("out").table()
    assert not Path("out/ticks.csv").exists()
    assert "happenings.rate" in Path("out/sensitivity.svg").read_text(encoding="utf-8")

    Path("study.yaml").write_text(text.replace("samples: 2", "samples: 3"))
    result = run_study("study.yaml", "out", jobs=1)
    assert (result.resumed, result.worlds, result.sensitivity[0].factor) == (8, 12, "happenings.rate")
    assert result.table()[:8].to_dict("list")["digest"] == list(first.digest)
    assert open_study("out").sensitivity == result.sensitivity
    assert {each["measure"] for each in lethe("analyse", "out", "--measure", "trust", "--json").json} == {"trust"}

    Path("study.yaml").write_text(text.replace("[0, 1]", "[0, 0.5]"))
    with pytest.raises(LetheError, match="different study"):
        run_study("study.yaml", "out", jobs=1)
    Path("line.csv").unlink()
    row = first[first.relationships == "line"].iloc[-1]
    with reproduce("out", row.condition, row.seed) as world:
        assert world.digest == row.digest


def test_without_salib_it_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "SALib.sample.morris", None)
    with pytest.raises(LetheError, match=r"pip install 'lethe-village\[designs\]'"):
        planned("morris", UNIT)


@pytest.mark.parametrize(
    ("design", "cause"),
    [
        ("method: sobol, vary: all, samples: 1000000000", r"it makes [\d,]{15} worlds"),
        ("method: moris, vary: all", "morris"),
        ("method: morris", "vary"),
        ("method: morris, vary: gosip", "line 2.*'gossip'"),
        ("method: morris, vary: all, except: rite", "'rites'"),
        ("method: morris, vary: taboos, except: taboos", "nothing is left"),
        ("method: morris, vary: {gossip.social: [2, 1]}", "lower end first"),
        ("method: morris, vary: {gossip.social: [1, 99]}", "10"),
        ("method: morris, vary: {gossip.social: {low: 0, log: yes}}", "above 0"),
        ("method: morris, vary: {gossip.social: 1}", "two values or more"),
        ("method: morris, vary: {gossip: [0, 1]}", "is a group"),
        ("method: morris, vary: {memory.capacity: [1.5, 3]}", "whole|integer"),
        ("method: morris, vary: population", "needs a range"),
        ("method: morris, vary: own.mine.rate", "--plugin"),
        ("method: morris, vary: all, levels: 3", "multiple of 2"),
        ("method: latin, vary: all, grouped: yes", "no groups"),
        (
            "method: latin, vary: memory.doubt}\nsweep: {memory.doubt: [0, 1]",
            "line 2: design: the sweep sets memory.doubt",
        ),
    ],
)
def test_a_bad_design_is_refused_before_anything_is_made(design, cause):
    Path("bad.yaml").write_text(f"ticks: 1\ndesign: {{{design}}}")
    with pytest.raises(LetheError, match=f"(?s){cause}"):
        run_study("bad.yaml", "out")
    assert not Path("out").exists()


@pytest.mark.parametrize("name", ["villagers", "relationships", "scenario.extends"])
def test_a_stored_point_can_name_no_file(name):
    Path("cast.csv").write_text("name\nAnn\nBen\n")
    stored = Condition.of({"population": 4}, "rules", {}, (), Path())
    with pytest.raises(LetheError, match=r"can read none|Unknown scenario"):
        stored.with_values({name: "cast.csv"})
