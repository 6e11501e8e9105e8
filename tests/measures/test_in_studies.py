"""Own measures in a study are like Lethe's."""

from pathlib import Path

import pytest

from lethe_api import LetheError, reproduce, run_study
from lethe_api.experiments.study.jobs import Job, run
from lethe_api.experiments.study.plan import plan
from lethe_api.plugins import curve, mind, step
from lethe_core.plugins.registry import LOADED

WELL = {"kind": "rumour", "name": "well", "tick": 2, "to": "Alice", "text": "Dmitri poisoned the well."}
SMALL = {"ticks": 6, "worlds": 2}


def test_they_are_in_every_table_and_match_the_world_that_is_reproduced():
    def vivid(day):
        return sum(memory.fidelity > 0.8 for memory in day.memories)

    measures = {"told": {"every_tick": "select count(*) from gossip"}, "widest": {"peak": "reach"}}
    measures |= {"began": {"first": "holders", "above": 0, "missing": 7}, "last_word": "select 'a'"}
    study = SMALL | {"at": [3], "rumour": "well", "measures": measures, "outcomes": ["heard", "vivid_at_3", "began"]}
    study["conditions"] = {"control": None, "planted": {"interventions": [WELL]}}
    result = run_study(study, "out", measures=[vivid], jobs=1)
    assert (result.failures, len(LOADED)) == ([], 0)
    assert [(each.measure, each.difference) for each in result.effects][2] == ("began", -5)

    daily = ["reach", "believers", "versions", "drift", "told", "vivid", "heard"]
    with reproduce("out", "planted", 1002) as world:
        expected = world.measure(vivid, "heard", rumour="well", told=measures["told"]).df()
    ticks = result.table("ticks").query("condition == 'planted' and seed == 1002").reset_index()
    assert ticks[daily].astype(float).equals(expected[daily].astype(float))
    assert not {"widest", "last_word"} & {*ticks}
    row = result.table().iloc[-1]
    assert (row.widest, row.vivid_at_3) == (expected.reach.max(), expected.vivid[3])
    curves = result.table("curves")
    assert curves.query("measure == 'drift'").groupby("condition").tick.min().to_dict() == {"planted": 2}
    assert ">vivid<" in Path("out/curves.svg").read_text()
    assert "| widest |" in Path("out/report.md").read_text()


def test_changed_code_is_never_given_old_values():
    def with_level(level, factor):
        @curve
        def flat(age):
            return level

        def first(day):
            return factor * day.memories[0].fidelity

        study = {"ticks": 1, "worlds": 1, "series": False, "set": {"memory.curve": "flat"}, "measures": [first]}
        return lambda **options: run_study(study, "out", **options)

    before = with_level(0.5, 1)().table()["first"][0]
    assert with_level(0.5, 1)().resumed == 1
    with pytest.raises(LetheError, match="--force"):
        with_level(0.5, 2)()
    assert with_level(0.5, 2)(overwrite=True).table()["first"][0] == pytest.approx(2 * before)
    assert with_level(0.25, 2)(overwrite=True).resumed == 0


@pytest.mark.parametrize(
    ("keys", "problem"),
    [
        ({"rumour": "flood"}, "rumour: No rumour is called 'flood'"),
        ({"measures": ["mine"]}, "Unknown measure 'mine'.*--plugin"),
        ({"measures": {"x": lambda day: [day.tick]}}, "measure 'x'.*gave list"),
        ({"measures": {"x": {"mean": "trust", "since": 7}}}, "after the last tick"),
        ({"measures": {"x": {"peak": "y"}, "y": {"peak": "trust"}}}, "'y'"),
    ],
)
def test_a_mistake_is_refused_before_any_world_is_run(keys, problem):
    with pytest.raises(LetheError, match=problem):
        run_study(SMALL | keys, "out")
    assert not Path("out").exists()


def test_a_measure_that_keeps_failing_stops_the_study():
    with pytest.raises(LetheError, match=r"5 of the first 5 worlds.*On tick 5, the measure 'x' failed"):
        run_study({"ticks": 5, "worlds": 300, "measures": {"x": lambda day: 1 / (5 - day.tick)}}, "out", jobs=1)


def test_a_step_may_plant_the_rumour_and_a_minds_parameters_are_not_called_idle(caplog):
    @step
    def planter(day, on=2):
        if day.tick == on:
            day.act("whisper", WELL["text"], to="Alice", name="well")

    @mind
    def quiet(request, volume=1):
        return None

    study = {"ticks": 2, "worlds": 1, "series": False, "rumour": "well", "mind": "quiet", "measures": ["holders"]}
    with pytest.raises(LetheError, match="No rumour is called 'well'"):
        plan(study)
    planned = plan(study | {"set": {"own.planter.on": 2, "own.quiet.volume": 2}})
    assert run(Job.of(planned, "baseline", 1)).row["holders"] == 1
    assert ["No scenario plants" in each for each in caplog.messages] == [True]


def test_a_query_can_read_a_file_of_the_users():
    Path("mine.csv").write_text("name\nAlice\nNobody\n")
    planned = plan({"ticks": 0, "measures": {"listed": "select count(*) from villagers join 'mine.csv' using (name)"}})
    assert run(Job.of(planned, "baseline", 1)).row["listed"] == 1
