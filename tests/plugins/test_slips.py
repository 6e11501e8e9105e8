"""A mistyped name is told of, and a right one is not. An id will do for a name."""

from pathlib import Path

import pandas as pd
import pytest

from lethe_api import LetheError, World, run_study
from lethe_api.experiments.study.plan import plan
from lethe_api.plugins import measure, step

WELL = {"name": "well", "to": "Ann", "text": "A ghost poisoned the well."}
TOWN = {"villagers": ["Ann", "Ben"], "rumours": [WELL]}
WARD = [{"id": 7, "name": "Mary Ann", "Shift": "night"}, {"id": 8, "name": "Li", "Shift": "day"}]


@pytest.fixture
def looker():
    @step
    def looker(day):
        day.state["held"] = [len(day.versions(name)) for name in ("Well", "wel", "mill", "own")]
        if day.tick == 2:
            day.act("rumour", "Ben stole the grain.", to="Ann", name="own")


@pytest.mark.usefixtures("looker")
def test_a_step_that_misses_a_story_is_told_of_once_unless_it_comes_later(caplog):
    later = {"tick": 9, "kind": "rumour", "name": "mill", "to": "Ben", "text": "The mill burned."}
    with World.create(None, TOWN | {"interventions": [later]}, params={"own.looker.enabled": True}) as world:
        world.run(2)
        world.run(1)
        assert caplog.messages == [
            "A step asked for the versions of 'wel', and got none: no story has that `name`. Did you mean 'well'?"
        ]
        world.measure(kept=lambda village: len(village.state_of("loker")), right=lambda v: len(v.state_of("looker")))
    assert caplog.messages[1:] == ["This world has no step 'loker', so its state is empty. Did you mean 'looker'?"]


@pytest.mark.usefixtures("looker")
def test_a_study_tells_only_of_the_names_that_no_condition_has(caplog):
    mill = WELL | {"name": "mill", "tick": 1, "kind": "rumour"}
    study = {
        "scenario": TOWN,
        "set": {"own.looker.enabled": True},
        "conditions": {"control": None, "told": {"interventions": [mill]}},
        "ticks": 2,
        "series": False,
        "worlds": 2,
        "measures": {"held": lambda village: len(village.versions("mill") + village.versions("mil"))},
        "outcomes": "held",
    }
    run_study(study, "out", jobs=1)
    assert [each.split("'")[1::2] for each in caplog.messages] == [["mil", "mill"], ["wel", "well"]]


@pytest.mark.parametrize(
    ("said", "is_told"),
    [({}, True), ({"outcomes": "trust"}, False), ({"measures": {"most": {"peak": "trust"}}}, False)],
)
def test_a_loaded_measure_is_missed_only_by_a_study_that_names_none(said, is_told, caplog):
    measure(name="spare")(lambda _: 1)
    plan({"scenario": TOWN, "ticks": 1, **said})
    assert ("does not take your measure 'spare'" in caplog.text) == is_told


def test_rules_and_parameters_take_a_villagers_id_and_rules_read_a_casts_own_columns():
    @step(after="fading")
    def nights(day):
        day.set_mood(8, valence=-1)
        day.state["awake"] = [each.notes["id"] for each in day.villagers if each.notes["Shift"] == "night"]

    scenario = {"villagers": pd.DataFrame(WARD), "params": {"villagers.8.memory.decay_rate": 2}}
    params = {"own.nights.enabled": True, "villagers.7.memory.decay_rate": 3, "villagers.Li.memory.decay_rate": 4}
    with World.create(None, scenario, params=params) as world:
        world.run(1)
        rows = world.measure(
            awake=lambda village: village.state_of("nights").get("awake") == ["7"],
            mood=lambda village: village.villager(8).mood.valence < -0.8,
            mary=lambda village: village.villager(7).param("memory.decay_rate"),
            li=lambda village: village.villager("Li").param("memory.decay_rate"),
            since=1,
        )
        assert rows.fetchall() == [(1, 1, 1, 3, 4)]
        world.fork("slow", params={"villagers.8.memory.decay_rate": 0.5})
        world.on("slow").run(1)
        assert world.on("slow").villager("Li").params == {"memory.decay_rate": 0.5}


def test_a_world_whose_parameters_go_by_id_is_run_again_and_edited(lethe):
    Path("ward.yaml").write_text("villagers: cast.csv\nparams: {villagers.8.memory.decay_rate: 2}")
    pd.DataFrame(WARD).to_csv("cast.csv", index=False)
    for _ in range(2):
        lethe("run", "ward.yaml", "--world", "w.lethe", "--ticks", 1, "--set", "villagers.7.memory.decay_rate=3")
    assert lethe("apply", "ward.yaml", "--world", "w.lethe").code == 0
    with World.open("w.lethe") as world:
        assert (world.tick, [world.villager(x).params["memory.decay_rate"] for x in (7, 8)]) == (2, [3, 2])


@pytest.mark.parametrize(("names", "is_told"), [("Ann\nAverage:", True), ("Sum\nAnn", False)])
def test_a_casts_last_row_of_totals_is_told_of(names, is_told, caplog):
    Path("cast.csv").write_text(f"name\n{names}\n")
    World.create(None, {"villagers": "cast.csv"}).close()
    assert ("If it is a total, remove it" in caplog.text) == is_told


def test_a_network_that_cannot_be_drawn_is_one_mistake():
    scenario = {"population": 8, "relationships": {"generator": "blocks"}, "rumours": [WELL | {"to": "lowest degree"}]}
    with pytest.raises(LetheError, match="too small") as refusal:
        World.create(None, scenario)
    assert "Nobody is linked" not in str(refusal.value)
