"""The ways to give villagers parameters of their own, and to read who has which."""

import statistics

import numpy as np
import pandas as pd
import pytest

from lethe_api import LetheError, World, check_scenario, parameters, plugins, run_study
from lethe_core.plugins.registry import LOADED

CAST = {"villagers": ["Ann", "Ben", "Dr. Cy O'Neil"], "factions": {"The Guild": ["Ann", "Ben"]}}
SCEPTICS = {"vary.sceptics.belief.wonder": 0}


def own(world, parameter=None):
    held = {name: {x.parameter: x.value for x in each.personal} for name, each in state(world).villagers.items()}
    return {name: values[parameter] for name, values in held.items() if parameter in values} if parameter else held


def state(world):
    return world._branch.village(world.tick)


def town(params, seed=1, population=40):
    return World.create(None, {"population": population}, seed=seed, params=params)


def test_a_name_outweighs_a_faction_which_outweighs_chance():
    scenario = {
        "villagers": [{"name": "Ann", "params": {"memory": {"doubt": np.float64(0.1)}}}, "Ben", "Dr. Cy O'Neil", "Di"],
        "factions": [{"name": "The Guild", "members": ["Ann", "Ben"], "params": {"memory.doubt": 0.2}}],
        "vary": {"memory.doubt": 0.3},
    }
    world = World.create(None, scenario, params={"villagers.DR. CY O’NEIL.memory.doubt": "as-village"})
    assert own(world, "memory.doubt") == {"Ann": 0.1, "Ben": 0.2, "Dr. Cy O'Neil": 0.5, "Di": 0.3}
    changed = World.create(
        None, scenario, params={"villagers.ann.memory.doubt": 1, "factions.the guild.memory.doubt": 2}
    )
    assert list(own(changed, "memory.doubt").values()) == [1, 2, 0.3, 0.3]
    assert "Own parameters: memory.doubt=0.1." in check_scenario(scenario).villagers[0].notes


def test_a_column_of_a_cast(tmp_path):
    (tmp_path / "cast.csv").write_text("name,Memory.Decay_Rate,memory.profile\nAnn,2,\nBen,,Perfect\n")
    (tmp_path / "s.yaml").write_text("villagers: cast.csv\n")
    assert own(World.create(None, tmp_path / "s.yaml")) == {
        "Ann": {"memory.decay_rate": 2},
        "Ben": {"memory.profile": "perfect"},
    }
    (tmp_path / "cast.csv").write_text("name,memory.decay_rate\nAnn,2\nBen,-1\n")
    with pytest.raises(LetheError, match=r"cast\.csv, line 3.*decay_rate"):
        World.create(None, tmp_path / "s.yaml")


def test_a_share_is_exact_and_grows_by_adding_to_its_members():
    groups = [set(own(town(SCEPTICS | {"vary.sceptics.share": x}), "belief.wonder")) for x in (0, "25%", 0.5, 1)]
    assert list(map(len, groups)) == [0, 10, 20, 40]
    assert groups[1] < groups[2]
    assert set(own(town(SCEPTICS | {"vary.sceptics.share": 0.5}, seed=2), "belief.wonder")) != groups[2]


def test_groups_that_set_the_same_parameter_are_apart_and_others_overlap():
    groups = {"a": {"belief.wonder": 0}, "b": {"belief.wonder": 1}, "c": {"memory.doubt": 0}}
    world = town({"vary": {name: {"share": 0.5, **values} for name, values in groups.items()}})
    wonder = own(world, "belief.wonder")
    assert sorted(wonder.values()) == [0] * 20 + [1] * 20
    assert {wonder[name] for name in own(world, "memory.doubt")} == {0, 1}


@pytest.mark.parametrize(
    ("written", "mean", "sd"),
    [
        ("uniform(1, 3)", 2, 0.577),
        ({"uniform": [1, 3]}, 2, 0.577),
        ({"mean": 2, "sd": 0.3}, 2, 0.3),
        ("Normal(mean=0, sd=1)", 0.798, 0.603),
        ("lognormal(1, 0.5)", 1.133, 0.604),
        ("log-uniform(1, 4)", 2.164, 0.852),
        ({"distribution": "triangular", "low": 0, "mode": 0, "high": 3}, 1, 0.707),
        ("choice(1, 3)", 2, 1),
    ],
)
def test_a_distribution_has_its_mean_and_spread(written, mean, sd):
    params = {"vary.memory.decay_rate": written, "social.acquaintances": 1}
    drawn = own(town(params, population=200), "memory.decay_rate").values()
    assert (statistics.mean(drawn), statistics.stdev(drawn)) == pytest.approx((mean, sd), abs=sd / 4)
    assert min(drawn) >= 0


def test_whole_numbers_and_words_are_drawn_too():
    vary = {"recall.breadth": "uniform(1, 3)", "memory.profile": {"share": 0.1, "value": "perfect"}}
    world = town({"vary": vary | {"gossip.enabled": {"choice": [True, "no"]}}})
    assert set(map(repr, own(world, "recall.breadth").values())) == {"1", "2", "3"}
    assert list(own(world, "memory.profile").values()) == ["perfect"] * 4
    assert set(own(world, "gossip.enabled").values()) == {True, False}


def test_heirs_and_another_seed_have_the_same_draws():
    world = town({"vary.memory.doubt": "uniform(0, 1)", "generations.lifespan": 3}, population=4)
    founders = own(world, "memory.doubt")
    fork = world.fork("other", seed=9)
    fork.run(4)
    assert {fork.villager(name).predecessor: value for name, value in own(fork, "memory.doubt").items()} == founders


def test_a_stranger_draws_and_can_bring_their_own_and_a_member_takes_up_a_factions():
    world = World.create(None, CAST, params={"vary.memory.doubt": 1, "members.the guild.memory.profile": "perfect"})
    world.intervene({"kind": "stranger", "name": "Zed", "params": {"gossip.enabled": "no"}})
    world.intervene({"kind": "whisper", "to": "Ben", "text": "The well is cursed."})
    world.run(1)
    world.intervene({"kind": "join", "who": "Zed", "faction": "The Guild"})
    world.intervene({"kind": "leave", "who": "Ben", "faction": "The Guild"})
    world.run(1)
    assert world.villager("Zed").params == {"gossip.enabled": False, "memory.doubt": 1, "memory.profile": "perfect"}
    assert {memory.curve.kind for memory in world.villager("Ben").memories} == {"history"}
    query = "select villager, since, ended, source from villager_params where value = 'perfect' order by all"
    source = "members.the_guild"
    assert list(map(tuple, world.sql(query))) == [
        ("Ann", 0, None, source),
        ("Ben", 0, 2, source),
        ("Zed", 2, None, source),
    ]
    assert world.sql("select distinct number from villager_params where parameter = 'memory.doubt'").fetchall() == [
        (1,)
    ]


@pytest.mark.parametrize(
    ("params", "error"),
    [
        ({"villagers.Anne.memory.doubt": 1}, "Unknown living villager 'anne'. Did you mean 'Ann'"),
        ({"members.Gild.memory.doubt": 1}, "Unknown faction"),
        ({"villagers.Ann.doubt": 1}, "Did you mean 'memory.doubt'"),
        ({"villagers.Ann.memory.dout": 1}, "Did you mean 'memory.doubt'"),
        ({"villagers.memory.doubt": 1}, "is for nobody"),
        ({"villagers.Ann.memory.doubt": 7}, "villagers.ann.memory.doubt"),
        ({"villagers.Ann.meetings": "game"}, "whole village"),
        ({"vary.memory.doubt": "uniform(0, 7)"}, "vary.memory.doubt"),
        ({"vary.memory.doubt": "uniform(1, 0)"}, "above `high`"),
        ({"vary.memory.doubt": "uniform(1)"}, r"uniform\(low, high\)"),
        ({"vary.memory.doubt": "normal(1,5, 0,2)"}, "decimal"),
        ({"vary.memory.doubt": "normal(nan, 1)"}, "should be a number"),
        ({"vary.memory.doubt": "loguniform(0, 1)"}, "above 0"),
        ({"vary.memory.doubt": "gauss(0, 1)"}, "Unknown distribution"),
        ({"vary.memory.doubt": [0, 1]}, "or a distribution"),
        ({"vary.memory.profile": "uniform(0, 1)"}, "gives numbers"),
        ({"memory.doubt": "uniform(0, 1)"}, "set vary.memory.doubt"),
        (SCEPTICS, "needs a share"),
        ({"vary.sceptics.share": 0.5}, "differs in nothing"),
        (SCEPTICS | {"vary.sceptics.share": 30}, "from 0 to 1"),
        (SCEPTICS | {"vary.sceptics.share": 0.6, "vary.b.share": 0.6, "vary.b.belief.wonder": 1}, "add up to 1"),
    ],
)
def test_what_is_wrong_is_refused_at_a_founding_and_a_fork(params, error):
    with pytest.raises(LetheError, match=error):
        World.create(None, CAST, params=params)
    with pytest.raises(LetheError, match=error):
        World.create(None, CAST).fork("other", params=params)


def test_a_file_is_told_each_line_that_is_wrong(tmp_path):
    lines = ["villagers:", "- name: Ann", "  params: {doctrine.quorum: 2}", "vary: {memory.doubt: uniform(0, 1)}"]
    (tmp_path / "s.yaml").write_text("\n".join(lines))
    with pytest.raises(LetheError, match=r"(?s)line 3.*whole village.*line 4.*in quotes"):
        check_scenario(tmp_path / "s.yaml")


@pytest.mark.parametrize(
    ("params", "warning"),
    [
        ({"villagers.Ann.memory.classic_rate": 0.5}, "villagers.ann.memory.classic_rate=0.5 does nothing under"),
        ({"villagers.Ann.memory.profile": "classic", "memory.classic_rate": 0.5}, None),
        (
            {"villagers.Ann": {"memory.profile": "perfect", "human.gist": 2}},
            "villagers.ann.human.gist=2.0 does nothing",
        ),
        ({"vary.memory.doubt": 1, "memory.doubt": 0}, "memory.doubt=0.0 does nothing for the founders"),
    ],
)
def test_a_value_that_cannot_count_draws_a_warning(params, warning):
    assert [each[: len(warning)] for each in World.create(None, CAST, params=params).warnings] == [warning] * bool(
        warning
    )


def test_each_has_a_curve_of_their_own_and_sql_agrees_without_the_code():
    @plugins.curve
    def halving(age, days: float = 10.0):
        return 0.5 ** (age / days)

    @plugins.curve
    def steady(age):
        return 1 / (1 + age)

    curves = {"villagers.Ann.memory.curve": halving, "villagers.Ben.memory.curve": "steady"}
    scenario = CAST | {"rumours": [{"to": ["Ann", "Ben"], "text": "The well is cursed."}]}
    quiet = {"gossip.enabled": False, "happenings.rate": 0, "memory.profile": "classic", "reminders.enabled": False}
    world = World.create(None, scenario, params=quiet | curves | {"villagers.Ann.own.halving.days": 2})
    world.run(4)
    LOADED.clear()
    shown = [world.villager(name).memories[0].fidelity for name in ("Ann", "Ben")]
    assert shown == pytest.approx([0.25, 0.2], abs=0.002)
    rows = world.sql("select fidelity from decay_steps where tick = 4 order by villager")
    assert [row[0] for row in rows] == pytest.approx(shown, abs=0.002)
    with pytest.raises(LetheError, match=r"--set villagers\.ann\.memory\.curve=as-village"):
        world.run(1)
    world.fork("without", params=dict.fromkeys(curves, "as-village")).run(1)


def test_a_step_with_a_second_argument_is_taken_for_each_with_their_own():
    seen = []

    @plugins.step
    def cheer(day, villager, lift: float = 0.1):
        assert (villager.param("own.cheer.lift"), villager.param("memory.doubt")) == (lift, 0.5)
        seen.append((villager.name, lift))

    @plugins.step
    def weather(day, rain: float = 0.1):
        pass

    ann = {"villagers.Ann.own.cheer.lift": 0.5}
    World.create(None, CAST, params=ann | {"villagers.Ben.own.cheer.enabled": False}).run(1)
    World.create(None, CAST, params={"villagers.Ben.own.cheer.enabled": True}).run(1)
    assert seen == [("Ann", 0.5), ("Dr. Cy O'Neil", 0.1), ("Ben", 0.1)]
    with pytest.raises(LetheError, match="second argument"):
        World.create(None, CAST, params={"villagers.Ann.own.weather.rain": 0.5})
    rain = next(each for each in parameters() if each.name == "own.weather.rain")
    assert (rain.low, rain.high, rain.plausible_low, rain.plausible_high) == (None, None, 0.05, 0.2)


def test_a_study_sweeps_a_share_where_a_villager_has_a_curve_of_their_own(tmp_path):
    @plugins.curve
    def steady(age):
        return 1 / (1 + age)

    ann = {"name": "Ann", "params": {"memory.curve": steady}}
    study = {
        "scenario": {"villagers": [ann], "population": 4, "vary": {"sceptics": {"share": 0, "belief.wonder": 0}}},
        "sweep": {"vary.sceptics.share": [0.25, 0.75]},
        "measures": {"sceptics": "select count(*) from villager_params where source = 'vary.sceptics'"},
    }
    run_study(study | {"ticks": 1, "worlds": 1}, tmp_path, jobs=1)
    header, *rows = (line.split(",") for line in (tmp_path / "worlds.csv").read_text().splitlines())
    assert [float(row[header.index("sceptics")]) for row in rows] == [1, 3]


def test_a_design_has_bounds_for_a_share_and_for_one_villagers_value(tmp_path):
    design = {"method": "latin", "samples": 4, "vary": ["vary.sceptics.share", "villagers.Ann.memory.doubt"]}
    scenario = CAST | {"vary": {"sceptics": {"share": 0, "belief.wonder": 0}}}
    run_study({"scenario": scenario, "design": design, "ticks": 1}, tmp_path, jobs=1)
    worlds = pd.read_csv(tmp_path / "worlds.csv")
    assert sorted(worlds["vary.sceptics.share"] // 0.25) == [0, 1, 2, 3]
    assert worlds["villagers.ann.memory.doubt"].between(0.25, 1).all()


def test_the_commands(lethe, tmp_path):
    def write(ann, *others):
        (tmp_path / "s.yaml").write_text(f"villagers: [{', '.join(['Ben', f'{{name: Ann, {ann}}}', *others])}]")
        return tmp_path / "s.yaml"

    assert (
        lethe("run", write("params: {memory.doubt: 1}"), "--ticks", 1, "--set", "villagers.Ben.plans.work=0").code == 0
    )
    assert "memory.doubt=1.0" in lethe("show", "Ann").out
    assert lethe("run", tmp_path / "s.yaml", "--ticks", 1).code == 0
    newcomer = "{name: Cy, params: {gossip.enabled: no}}"
    assert "--set" not in lethe("apply", "--yes", write("params: {memory.doubt: 1}", newcomer)).out
    lethe("run", "--ticks", 1)
    assert "gossip.enabled=false" in lethe("show", "Cy").out
    assert lethe("god", "stranger", "Zed", "--set", "memory.doubt=0", "--now").code == 0
    assert "memory.doubt=0.0" in lethe("show", "Zed").out
    said = " ".join(lethe("apply", "--yes", write("role: smith", newcomer)).out.split())
    assert said.count("--set") == 1
    assert "--set villagers.ann.memory.doubt=as-village" in said


def test_the_list_shows_the_foremost_and_finds_the_rest(lethe):
    def names(*words):
        return [line.split()[0] for line in lethe("params", *words).out.splitlines() if line[2:3].strip()][1:]

    listed = parameters()
    foremost = [each.name for each in sorted((x for x in listed if x.rank), key=lambda each: each.rank)]
    assert names()[:-1] == foremost
    assert 6 <= len(foremost) <= 20
    assert names("--all") == [each["name"] for each in lethe("params", "--json").json] == [x.name for x in listed]
    assert lethe("scenario", "params").out == lethe("params", "--all").out
    assert names("Exile", "days") == ["inquiry.exile_days"]
    assert lethe("params", "qqq").code == 2
