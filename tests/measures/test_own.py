"""Measures in Python and SQL, of a stored world."""

from decimal import Decimal
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lethe_api import LetheError, World
from lethe_api.plugins import curve, measure
from lethe_core.plugins.registry import LOADED
from lethe_projections.analytics.own.specs import Builtin, Summary
from lethe_projections.analytics.own.summaries import running


@pytest.fixture(scope="module")
def world():
    with World.create(None) as made:
        made.run(8)
        yield made


def test_python_sql_and_lethes_own_measures_agree_on_every_tick_of_a_fork(world):
    fork = world.fork("other", at=3, seed=9)
    fork.run(3)
    rows = fork.measure(
        "memories",
        "beliefs",
        "trust",
        counted=lambda day: len(day.memories),
        asked="select count(*) from memories where ended is null",
        held=lambda day: sum(belief.held for belief in day.beliefs),
        tied=lambda day: np.mean([trust for *_, trust in day.ties().edges(data="trust")] or [0]),
        told=lambda day: len(day.events("told")),
        grouped={"sql": "select branch, tick, count(*) from gossip group by all", "missing": 0},
        real=lambda day: len(day.happenings),
        happened="select count(*) from happenings",
    ).dicts()
    assert [row["tick"] for row in rows] == [*range(7)]
    for row in rows:
        assert row["memories"] == row["counted"] == row["asked"]
        assert (row["beliefs"], row["told"], row["real"]) == (row["held"], row["grouped"], row["happened"])
        assert row["tied"] == pytest.approx(row["trust"], abs=0.001)
    assert sum(row["told"] for row in rows) > 0


def test_a_memory_has_the_words_and_fidelity_that_the_tables_give(world):
    seen = {}
    world.measure(x=lambda day: seen.update({m.id: (m.text, m.fidelity) for m in day.memories}), since=8)
    query = "select id, text, fidelity from memories m join decay_steps s on s.memory = m.id where s.tick = 8"
    tabled = {key: (text, pytest.approx(level, abs=0.001)) for key, text, level in world.sql(query, branch="main")}
    assert seen == tabled != {}


def test_values_are_the_same_live_and_reopened_without_the_rules_and_a_measure_changes_nothing():
    @curve
    def halving(age):
        return 0.5 ** (age / 3)

    def meddling(day):
        mean = np.mean([memory.fidelity for memory in day.memories])
        day.ties().clear()
        for event in day.events("consolidated"):
            event.confidences.clear()
        return mean

    live = []
    with World.create("w.lethe", params={"memory.curve": "halving"}) as world:
        world.run(6, on_tick=lambda tick: live.extend(world.measure(meddling, since=tick)))
        untouched = World.create(None, params={"memory.curve": "halving"})
        assert world.digest == untouched.run(6).digest
    LOADED.clear()
    with World.open("w.lethe") as world:
        assert world.measure(meddling, since=1).fetchall() == live
    assert not LOADED


def test_state_is_kept_from_the_founding_wherever_the_table_starts(world):
    def told(day):
        day.state["sum"] = day.state.get("sum", 0) + len(day.events("told"))
        return {"ever": day.state["sum"], "none": None}

    [(total,)] = world.sql("select count(*) from gossip", branch="main")
    assert world.measure(told, since=8).dicts() == [{"tick": 8, "told_ever": total, "told_none": None}]


def test_parameters_are_typed_and_other_functions_are_taken_as_they_are(world):
    @measure
    def scaled(day, by: int = 1):
        return day.tick * by

    def pick(day, names=("a", "b"), *, extra=None):
        return len(names)

    asked = {"thrice": {"measure": "scaled", "set": {"by": "3"}}, "Año 1": partial(pick, names="abc")}
    assert world.measure("scaled", pick, asked, since=8).fetchall() == [(8, 8, 2, 24, 3)]
    assert world.measure(since=8).columns == ["tick", "scaled"]
    with pytest.raises(LetheError, match="'by' is wrong"):
        world.measure(x={"measure": scaled, "set": {"by": "many"}})


def test_what_counts_as_a_number(world):
    given = [None, float("nan"), True, np.bool_(False), np.float32(0.5), np.int8(3), np.array(2.0), Decimal(7), 10**400]
    rows = world.measure(x=lambda day: given[day.tick])
    assert [value for _, value in rows] == [None, None, 1, 0, 0.5, 3, 2, 7, None]


@pytest.mark.parametrize(
    ("asked", "problem"),
    [
        (lambda day: 1 / (3 - day.tick), r"On tick 3, the measure 'x' failed at .*test_own.py, line \d+: ZeroDivision"),
        (lambda day: "many", "measure 'x'.* gave str: 'many'"),
        (lambda day: np.ones(2), "measure 'x'.* gave ndarray"),
        (lambda day: {"a": [1]}, "gave list for 'a'"),
        (lambda day: {day.tick: 1}, "On tick 0.* the key '0'"),
        (lambda: 1, "'x' should be a function of one argument"),
        ("trusts", "Did you mean 'trust'"),
        ("reach", "with `rumour`"),
        (3, "a query, the name of a measure or a Python function"),
        ("select nope from beliefs", "'x'.*nope"),
        ("select name from villagers", "'x' should give one value"),
        ("select tick, hops from gossip union all select 1, 1 from range(2)", "several rows for tick"),
        ("select 'a'", "'x' should give a number"),
        ("copy (select 1) to 'mine.txt'", "only reads"),
        ({"first": "trust"}, "needs a threshold"),
        ({"peak": "trust", "mean": "trust"}, "exactly one of"),
        ({"peak": "trust", "above": 1}, "`above` does not go with `peak`"),
        ({"mean": "arc"}, "not a number"),
    ],
)
def test_a_bad_measure_is_refused_by_name(world, asked, problem):
    Path("mine.txt").write_text("kept")
    with pytest.raises(LetheError, match=problem):
        world.measure(x=asked)
    assert Path("mine.txt").read_text() == "kept"


def test_names_may_not_clash(world):
    for arguments, keys, problem in (
        (["trust"], {"Trust": "select 1"}, "Duplicate"),
        ([{"TICK": "select 1"}], {}, "another name"),
        ([], {"reach": "select 1", "rumour": "Bob"}, "Duplicate measure 'reach'"),
        ([lambda day: 1], {}, "has no name"),
    ):
        with pytest.raises(LetheError, match=problem):
            world.measure(*arguments, **keys)


@given(st.lists(st.none() | st.integers(-5, 5), min_size=1), st.integers(0, 3), st.integers(3, 9))
def test_a_summary_is_of_the_ticks_so_far_that_have_a_value(course, since, until):
    kept = {tick: value for tick, value in enumerate(course) if value is not None and since <= tick <= until}
    high = [tick for tick, value in kept.items() if value >= 2]
    expected = {
        "peak": max(kept.values(), default=None),
        "lowest": min(kept.values(), default=None),
        "peak_tick": max(kept, key=kept.get, default=None),
        "sum": sum(kept.values()) if kept else None,
        "mean": pytest.approx(np.mean([*kept.values()])) if kept else None,
        "first": min(high, default=None),
        "last": max(high, default=None),
        "days": len(high),
    }
    for how, value in expected.items():
        assert [*running(Summary(how, Builtin("trust"), since, until, {"at_least": 2}), course)][-1] == value, how
