import shutil
from pathlib import Path
from xml.etree import ElementTree

import networkx as nx
import numpy as np
import pytest

from lethe_api import LetheError, analyse, equivalence, factor_effects, open_study, query_study, reproduce, run_study
from lethe_api.experiments.study.plan import plan

RUMOURS = [{"to": "random", "text": "The well is poisoned."}]


@pytest.fixture(scope="module")
def result(tmp_path_factory):
    study = {
        "scenario": {"rumours": RUMOURS},
        "ticks": 3,
        "worlds": 3,
        "factors": {"talk": {"no": {"set": {"gossip.enabled": False}}, "=yes": {}}},
        "sweep": {
            "relationships": {"007": nx.path_graph(4), "NA": nx.star_graph(3)},
            "memory.capacity": np.array([30]),
        },
        "outcomes": ["rumour_reach"],
        "margins": {"trust": 0.2},
    }
    return run_study(study, tmp_path_factory.mktemp("factors"), jobs=1)


def test_each_factor_is_a_column_of_its_own_type(result):
    levels = {"talk": ["no", "=yes"], "relationships": ["007", "NA"], "memory.capacity": [30]}
    assert result.factors == levels
    for table in ("worlds", "ticks", "curves"):
        assert {name: list(result.table(table)[name].unique()) for name in levels} == levels
        query = f'select distinct talk, relationships, "memory.capacity" from {table} order by all'
        assert query_study(result.folder, query).fetchone() == ("=yes", "007", 30)
    assert list(result.table("effects").talk.unique()) == ["no", "=yes"]


def test_a_main_effect_is_what_the_worlds_show(result):
    means = result.table().groupby("talk").rumour_reach.mean()
    talk = result.main_effects[0]
    assert (talk.measure, talk.factor, talk.level, talk.reference) == ("rumour_reach", "talk", "=yes", "no")
    assert talk.difference == pytest.approx(means["=yes"] - means["no"], rel=1e-5)
    assert talk.difference > 0
    assert [each.margin for each in result.main_effects] == [None, None, 0.2, 0.2]


def test_the_analyses_can_be_redone_from_the_folder_or_a_copy_of_the_csv(result, lethe):
    assert open_study(result.folder).to_dict() == result.to_dict() | {"resumed": 12}
    assert (analyse(result.folder), equivalence(result.folder)) == (result.effects, result.equivalence)
    assert factor_effects(result.folder).interactions == result.interactions

    shutil.copy(Path(result.folder, "worlds.csv"), "copy.csv")
    assert "memory.capacity" not in {each.measure for each in analyse("copy.csv", tell=lambda _: None)}
    asked = lethe(
        "analyse", "copy.csv", "--factor", "talk", "--factor", "relationships", "--measure", "trust", "--json"
    )
    assert [each["p"] for each in asked.json[:2]] == [each.p for each in result.main_effects[2:]]
    assert "Name every factor" in lethe("analyse", "copy.csv", "--factor", "talk").err
    one_sided = lethe("analyse", "copy.csv", "--margin", "Trust=not larger 10%", "--json").json
    assert [(each["measure"], each["claim"]) for each in one_sided] == [("trust", "not larger")] * 3


def test_figures_show_the_means(result):
    worlds = result.table()
    [heat, _] = result.plot("rumour reach", kind="heat map", x="talk").axes
    expected = worlds.pivot_table("rumour_reach", "relationships", "talk")[["no", "=yes"]]
    assert heat.collections[0].get_array().ravel().tolist() == pytest.approx(expected.to_numpy().ravel())
    [course] = result.plot("rumour_reach", kind="curves", by="talk").axes
    assert [line.get_ydata()[-1] for line in course.lines] == pytest.approx(list(expected.mean()))
    with pytest.raises(LetheError, match="needs a design"):
        result.plot(kind="sensitivity")
    report = Path(result.folder, "report.md").read_text(encoding="utf-8")
    assert all(f"({name}.svg)" in report for name in ("means", "heat_map", "main_effects", "equivalence"))


def test_a_row_whose_network_was_a_graph_in_memory_reproduces(result):
    row = result.table().iloc[-1]
    with reproduce(result.folder, row.condition, row.seed) as world:
        assert world.digest == row.digest


def test_a_sweep_reaches_into_the_scenario():
    scenario = {"population": 6, "relationships": {"generator": "ring", "degree": 2}, "rumours": RUMOURS}
    sweep = {"population": ["8"], "Network.generator": ["small-world"], "relationships.rewire": ["0", "0.5"]}
    study = plan({"scenario": scenario, "sweep": sweep | {"rumours.1.to": ["highest degree"], "mind": ["stub"]}})
    assert list(study.factors.items())[:3:2] == [("population_level", [8]), ("relationships.rewire", [0, 0.5])]
    last = study.condition(study.names[-1])
    assert last.scenario["relationships"] == {"generator": "small-world", "degree": 2, "rewiring": 0.5}
    assert (last.scenario["population"], last.mind, study.factors["rumours.1.to"]) == (8, "stub", ["highest degree"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("sweep: {relationships.degree: [2]}", "relationships.degree"),
        ("sweep: {rumours.9.to: [Bob]}", "counts from 1|nothing at"),
        ("sweep: {relationships: [nowhere.csv]}", "nowhere.csv"),
        ("sweep: {memory.doubt: [1, 1.0]}", "twice"),
        ("factors: {a: {x: {mind: stub}}, b: {y: {mind: rules}}}", "a sets mind, which b would override"),
        ("factors: {a: {}}", "0 conditions"),
        ("margins: {trusst: 1}", "line 1.*'trust'"),
        ("margins: {trust: 0}", "above 0"),
        ("margins:\n  trust: 0,5", "point"),
        ("margins: {trust: {not_bigger: 1}}", "not_larger"),
        ("margins: {trust: [1, 2]}", "one margin"),
    ],
)
def test_a_bad_factor_or_margin_is_refused(text, cause):
    Path("bad.yaml").write_text(text)
    with pytest.raises(LetheError, match=f"(?s){cause}"):
        plan("bad.yaml")


def test_any_label_and_any_key_of_a_measure_is_read_back_and_steers_nothing():
    def counts(day):
        return {"<\x1b[31m\n&": day.tick}

    study = {"ticks": 1, "worlds": 1, "description": "\x1b[31m", "outcomes": ["trust"], "measures": [counts]}
    result = run_study(study | {"sweep": {"population": {"=a\x01": 6, "b\r\nc": 7}}}, "out", jobs=1)
    assert open_study("out").factors == result.factors == {"population_level": ["=a\\x01", "b c"]}
    assert "\x1b" not in Path("out/report.md").read_text()
    assert {ElementTree.parse(each).getroot().tag[-3:] for each in Path("out").glob("*.svg")} == {"svg"}
