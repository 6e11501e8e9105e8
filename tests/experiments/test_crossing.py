"""Designs that are crossed with conditions, interactions of three factors, and results that are analysed again."""

from itertools import product
from pathlib import Path
from random import Random

import pandas as pd
import pytest

from lethe_api import LetheError, analyse, equivalence, factor_effects, open_study, query_study, reproduce, run_study
from lethe_api.experiments.study.outcomes import outcomes
from lethe_api.experiments.study.plan import plan

A, B = "gossip.levelling", "gossip.sharpening"
CONDITIONS = {"plain": None, "keen": {"set": {"gossip.eagerness": 7}}}


def planted(method, samples, **study):
    """The keen are 1 higher, and only among them does B matter. Luck is far larger than either."""
    design = {"method": method, "samples": samples, "vary": {A: [0, 1], B: [0, 1]}}
    planned = plan({"outcomes": "trust", "design": design, "conditions": CONDITIONS, **study})
    rows = [
        {"condition": name, "seed": seed, **planned.cells(name)}
        for name in planned.names
        for seed in planned.seeds_of(name)
    ]
    for row in rows:
        row["trust"] = 2 * row[A] + (row["variant"] == "keen") * (4 * row[B] - 1) + 50 * Random(row["seed"]).random()
    return planned, rows


def test_each_condition_has_its_own_indices_and_so_has_their_difference():
    found = outcomes(*planted("morris", 6))
    slopes = {(each.condition, each.factor): each.mu for each in found.sensitivity}
    assert [slopes[key] for key in product(CONDITIONS, (A, B))] == pytest.approx([2, 0, 2, 4], abs=1e-4)
    assert {(each.condition, each.baseline) for each in found.moderators} == {("keen", "plain")}
    assert {each.factor: each.mu_star for each in found.moderators} == pytest.approx(
        {A: 0, B: 4, "(chance)": 0}, abs=1e-4
    )


@pytest.mark.parametrize("method", ["latin", "sobol"])
def test_conditions_are_compared_sample_by_sample(method):
    planned, rows = planted(method, 32, margins={"trust": 2})
    found = outcomes(planned, rows)
    [effect], [test], top = found.effects, found.equivalence, found.moderators[0]
    assert (effect.n, effect.difference, test.verdict) == (32, pytest.approx(1, abs=0.02), "equivalent")
    assert (top.factor, top.value) == (B, pytest.approx(1, abs=0.15))
    assert outcomes(planned, rows[1:]).effects[0].n == 31


def test_a_design_leaves_alone_what_its_conditions_set():
    planned = plan({"design": {"method": "morris", "samples": 2, "vary": "gossip"}, "conditions": CONDITIONS})
    varied = [each.name for each in planned.design.ranges]
    assert A in varied
    assert "gossip.eagerness" not in varied
    assert planned.condition("keen point-3").value_of("gossip.eagerness") == 7


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ("sweep: {relationships.degree: [2, 4]}", "line 2: design: the sweep sets relationships.degree, which varying"),
        ("conditions: {a: , b: {set: {memory.doubt: 1}}}", "'b' sets memory.doubt"),
        ("sweep: {population: [8, 2]}", "line 3: condition 'population=2'"),
        ("margins: {trust: 1}", "line 3: margins: a design alone"),
        ("sweep: {population: [8, 9]}\nworlds: 9000", "108,000 worlds.*in each of 2 conditions"),
        ("sweep: {population: [8, 9]}\ninteractions: 3", "line 4: interactions:.*not 1"),
    ],
)
def test_a_bad_crossing_is_refused_before_anything_is_made(rest, cause):
    vary = "{memory.doubt: [0, 1], relationships: {ring: {generator: ring}, grid: {generator: small-world}}}"
    scenario = "{population: 8, relationships: {generator: ring}}"
    Path("bad.yaml").write_text(f"scenario: {scenario}\ndesign: {{method: latin, samples: 6, vary: {vary}}}\n{rest}")
    with pytest.raises(LetheError, match=cause):
        run_study("bad.yaml", "out")
    assert not Path("out").exists()


def test_a_crossed_design_runs_gains_a_condition_and_reproduces(lethe):
    text = """
    scenario: {population: 5, relationships: {generator: star}}
    ticks: 2
    sweep: {relationships.generator: [star]}
    design: {method: morris, samples: 2, vary: {happenings.rate: [0, 1]}}
    outcomes: memories
    """
    Path("study.yaml").write_text(text)
    run_study("study.yaml", "out", jobs=1)
    Path("study.yaml").write_text(text.replace("[star]", "[star, complete]"))
    assert "12 worlds, 6 of them from an earlier run" in lethe("study", "study.yaml", "--out", "out", "--jobs", 1).out

    result, network = open_study("out"), "relationships.generator"
    worlds = result.table()
    star, complete = (each for _, each in worlds.groupby(network, sort=False))
    assert (
        star[["seed", "happenings.rate"]].to_numpy().tolist()
        == complete[["seed", "happenings.rate"]].to_numpy().tolist()
    )
    gap = complete.memories.mean() - star.memories.mean()
    assert result.effects[0].difference == pytest.approx(gap, rel=1e-5) != 0
    assert analyse(result, f"{network}=complete")[0].difference == pytest.approx(-gap, rel=1e-5)
    assert list(result.table("sensitivity")[network]) == ["star", "star", "complete", "complete"]
    assert query_study(result, "select distinct baseline from moderators").fetchall() == [(f"{network}=star",)]
    assert "complete less" in Path("out/report.md").read_text(encoding="utf-8")

    [dots] = result.plot(x="happenings.rate").axes
    assert [list(each.get_offsets()[:, 1]) for each in dots.collections] == [[*star.memories], [*complete.memories]]
    row = complete.iloc[-1]
    with reproduce(result, row.condition, row.seed) as world:
        assert (world.digest, world.network().number_of_edges()) == (row.digest, 20)


def test_a_study_gives_interactions_of_as_many_factors_as_it_asks_for(lethe):
    sweep = {A: [0, 1], B: [0, 1], "memory.capacity": [1, 9]}
    planned = plan({"ticks": 1, "worlds": 2, "sweep": sweep, "outcomes": "trust", "interactions": 3})
    rows = [{"condition": name, "seed": seed, **planned.cells(name)} for name in planned.names for seed in (1, 3)]
    rows = [row | {"trust": row["seed"] * row[A] * row[B] * row["memory.capacity"] + row[A]} for row in rows]
    found = outcomes(planned, rows)
    last = found.interactions[-1]
    assert (last.also_by, last.also_level, last.difference) == ("memory.capacity", "9", 2 * (9 - 1))
    assert (found.anova[-1].also_by, found.anova[-1].f) == ("memory.capacity", 4)

    pd.DataFrame(rows).to_csv("mine.csv", index=False)
    assert factor_effects("mine.csv", interactions=3).interactions[-1].difference == last.difference
    two, three = (lethe("analyse", "mine.csv", "--interactions", n, "--csv").out.partition("\n")[0] for n in (2, 3))
    assert two == (
        "measure,factor,level,reference,n,difference,low,high,p,p_holm,test,note,margin,p_margin,verdict,"
        "by,by_level,by_reference"
    )
    assert three == f"{two},also_by,also_level,also_reference"
    with pytest.raises(LetheError, match="of 4 factors needs that many to be crossed, not 3"):
        factor_effects("mine.csv", interactions=4)


def test_a_data_frame_is_analysed_as_its_csv_would_be():
    frame = pd.DataFrame(
        {"Condition": [*"aaabbb"], "seed": [1, 2, 3] * 2, "size": [980, 1.234, 5, 982, 2.234, None], "on": [True] * 6}
    )
    for given in (frame, frame.set_index(["Condition", "seed"]), frame.convert_dtypes()):
        size, on = analyse(given)
        assert (size.n, size.difference, size.test, on.mean) == (2, 1.5, "paired t", 1)
    assert equivalence(frame, {"size": 10})[0].verdict == "equivalent"
    with pytest.raises(LetheError, match="no `condition` column"):
        analyse(frame.drop(columns="Condition"))
