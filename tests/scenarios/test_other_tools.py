"""Casts and networks as R, pandas and networkx hand them over, and changes to them by `--set`."""

from pathlib import Path

import networkx as nx
import pandas as pd
import pytest

from lethe_api import LetheError, World
from lethe_api.experiments.study.conditions import Condition
from lethe_core.scenarios.founding import found
from lethe_core.scenarios.loading import load
from lethe_core.scenarios.seeding import _pagerank

EDGES = [(5, 6, 2), (6, 7, 4)]


def file(text, name="data.csv"):
    Path(name).write_text(text)
    return name


def founders(scenario, seed=1):
    return found(load(scenario), seed, "rules", {})[1:]


def links(scenario, seed=1):
    seats = {each.villager: each.person.seat for each in founders(scenario, seed)}
    return {(seats[each.villager], seats[other]) for each in founders(scenario, seed) for other in each.links}


@pytest.mark.parametrize(
    "text",
    [
        ",source,target,weight\n0,5,6,2\n1,6,7,4\n",
        ",Unnamed: 0,source,target,weight\n0,0,5,6,2\n1,1,6,7,4\n",
        ",0,1,2\n0,5,6,2\n1,6,7,4\n",
        '"","V1","V2","V3"\n"1",5,6,2\n"2",6,7,4\n',
        '"X1","X2","X3"\n5,6,2\n6,7,4\n',
        '"from" "to" "weight"\n"1" 5 6 2\n"2" 6 7 4\n',
        "source,target,weight\n5,6.0,2\n6,7.0,4\n",
        "Sender,Receiver,Weight\n5,6,2\n6,7,4\n",
    ],
)
def test_an_edge_list_from_r_or_pandas_reads_like_a_clean_one(text):
    scenario = load({"relationships": file(text)})
    assert founders(scenario) == founders({"relationships": EDGES})
    assert not scenario.left_out


def test_a_row_that_is_too_long_is_not_taken_for_a_numbered_one():
    with pytest.raises(LetheError, match="line 2: it has 4 values"):
        load({"relationships": file("from,to,weight\n1,2,0,5\n2,3,0,5\n")})


def test_na_is_no_villager_and_a_missing_weight_is_told_of():
    ties = file("from,to,weight\nAnn,Na,2\nNa,Bo,NA\nCy,NA,NA\n")
    with World.create(None, ties) as world:
        assert dict(world.network().degree) == {"Ann": 2, "Na": 4, "Bo": 2, "Cy": 0}
        assert "Cy has no target" in world.warnings[0]
        assert "no weight start at the usual trust: 1, as Na to Bo" in world.warnings[1]
    assert [each.villager for each in founders(file("from,to\nEU,NA\nNA,SA\n"))] == ["EU", "NA", "SA"]


def test_the_columns_of_edges_can_be_named():
    name, columns = file("calls,friend,pupil\n2,6,5\n4,7,6\n"), {"source": "Pupil", "target": "friend"}
    graph = nx.Graph([(one, other, {"calls": calls, "weight": 1}) for one, other, calls in EDGES])
    clean = founders({"relationships": EDGES})
    for given in (name, pd.read_csv(name), graph):
        assert founders({"relationships": {"file": given, "weight": "calls", **columns}}) == clean
        with pytest.raises(LetheError, match="Did you mean 'calls'"):
            load({"relationships": {"file": given, "weight": "cals", **columns}})
    with pytest.raises(LetheError, match=r"It has: calls, friend, pupil.*source: COLUMN"):
        load({"relationships": name})
    assert founders({"relationships": pd.DataFrame(EDGES)}) == clean


@pytest.mark.parametrize(
    "text",
    [
        "First Name,Last Name,age\nAnn,Lee,30\nBo,,40\n",
        "participant_id,age\nAnn Lee,30\nBo,40\n",
        '"","age"\n"Ann Lee",30\n"Bo",40\n',
        '"name" "age"\n"1" "Ann Lee" 30\n"2" "Bo" 40\n',
        ",name,age\n0,Ann Lee,30\n1,Bo,40\n",
    ],
)
def test_a_cast_is_named_by_whatever_says_who_each_is(text):
    scenario = load({"villagers": file(text)})
    assert scenario.villagers[0].name == "Ann Lee"
    assert founders(scenario) == founders({"villagers": [{"name": "Ann Lee", "age": 30}, {"name": "Bo", "age": 40}]})
    assert not scenario.left_out


def test_an_edge_list_is_no_cast_and_a_matrix_no_edge_list():
    with pytest.raises(LetheError, match="looks like an edge list"):
        load({"villagers": file(",source,target,weight\n0,5,6,2\n")})
    path = nx.path_graph(3)
    for matrix in (nx.to_numpy_array(path), nx.to_pandas_adjacency(path), file("0,1,0\n1,0,1\n0,1,0\n")):
        with pytest.raises(LetheError, match="adjacency matrix"):
            load({"relationships": matrix})


def test_a_network_or_a_cast_will_do_for_a_scenario():
    path = nx.path_graph(4)
    frame = nx.to_pandas_edgelist(path)
    nx.write_gexf(path, "town.gexf")
    for given in (path, frame, "town.gexf", Path(file(frame.to_csv())), {"relationships": nx.to_dict_of_lists(path)}):
        assert links(given) == links({"relationships": path})
    assert [each.villager for each in founders(file("name,age\nAnn,30\nBo,40\n"))] == ["Ann", "Bo"]
    with pytest.raises(LetheError, match="A scenario is"):
        load(3)


def test_a_grids_node_is_one_villager():
    rumours = [{"to": (1, 1), "text": "The well is dry."}, {"to": [(0, 0), (0, 1)], "text": "The mill is shut."}]
    with World.create(None, {"relationships": nx.grid_2d_graph(2, 2), "rumours": rumours}) as world:
        held = [[each.text for each in world.villager(node).memories] for node in [(1, 1), (0, 1), (1, 0)]]
        assert held == [["The well is dry."], ["The mill is shut."], []]
        assert "to (1, 0):" in str(world.whisper((1, 0), "The water remembers."))


def test_a_generators_own_seed_gives_every_world_one_network():
    def drawn(world, **keys):
        return links({"population": 12, "relationships": {"generator": "scale-free", **keys}}, world)

    assert drawn(1, seed=0) == drawn(2, seed=0) == drawn(0) != drawn(2)


def test_pagerank_is_networkxs_and_finds_the_middle_of_a_star():
    club = nx.Graph(nx.karate_club_graph().edges)
    assert {node: score / len(club) for node, score in _pagerank(club).items()} == pytest.approx(
        nx.pagerank(club), rel=1e-3
    )
    rumour = {"to": "highest PageRank", "text": "The well is dry."}
    with World.create(None, {"villagers": list("ABCD"), "relationships": "star", "rumours": [rumour]}) as world:
        assert [name for name in "ABCD" if world.villager(name).memories] == ["A"]


def test_set_reaches_the_scenario_when_a_world_is_founded(lethe):
    town = file("population: 8\nrelationships: ring", "town.yaml")
    command = ("run", town, "--ticks", 1, "--set", "relationships.degree=2", "--set", "population=6")
    assert lethe(*command).code == lethe(*command).code == 0
    with World.open("world.lethe") as world:
        assert (world.tick, len(world.network()), world.network().number_of_edges()) == (2, 6, 12)
    assert "different version" in " ".join(lethe("run", town, "--set", "relationships.degree=6").err.split())
    for later in (["run"], ["fork", "dense"]):
        assert "part of the scenario" in " ".join(lethe(*later, "--set", "relationships.degree=4").err.split())


def test_a_study_keeps_one_spelling_of_a_pick_unless_it_is_a_name():
    def stored(to):
        scenario = {"villagers": ["Ann", "Hub"], "relationships": [("Ann", "Hub", 1)]}
        scenario["rumours"] = [{"to": to, "text": "The well is dry."}]
        return Condition.of(scenario, "rules", {}, (), Path()).scenario["rumours"][0]["to"]

    assert [*map(stored, ["At random", {"random": 1}, ["1 random"]])] == ["random"] * 3
    assert [*map(stored, [{"most": "degree", "count": 2}, "Hub"])] == ["2 highest degree", "Hub"]


def test_a_successor_takes_on_the_ties_of_a_weighted_network():
    params = {"generations.lifespan": 10, "social.trust_rate": 0, "happenings.rate": 0}
    with World.create(None, {"relationships": [(1, 2, 0.9), (2, 3, 0.2)]}, params=params) as world:
        world.run(16)
        graph = world.network()
        assert not {name for _, name in graph.nodes(data="label")} & {"1", "2", "3"}
        assert sorted((tie["weight"], tie["trust"]) for *_, tie in graph.edges(data=True)) == [
            (weight, weight) for weight in (0.2, 0.2, 0.9, 0.9)
        ]
        assert world.verify().ok


@pytest.mark.parametrize("pair", [("Ann", "Ben"), (0, 1), ((0, 0), (0, 1))])
def test_two_can_meet_whatever_sort_of_name_they_have(pair):
    with World.create(None, {"relationships": nx.Graph([pair])}) as world:
        world.run(1)
        assert world.meet(*pair).intervention.people == tuple(map(str, pair))


def test_a_tuple_of_names_is_several_villagers():
    with World.create(None, "grain-thief") as world:
        assert world.move(("Alice", "Bob"), "the mill").intervention.audience.people == ("Alice", "Bob")
