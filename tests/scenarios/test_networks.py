"""Generated networks, seeded rumours, and that a network governs where words go."""

from pathlib import Path

import networkx as nx
import pytest

from lethe_api import LetheError, World, query_study, reproduce, run_study
from lethe_core.scenarios.founding import found
from lethe_core.scenarios.loading import load

KITE = nx.krackhardt_kite_graph()
NEWS = "The well is poisoned."


def graph_of(network, seed=1, population=36):
    arrivals = found(load({"population": population, "relationships": network}), seed, "rules", {})[1:]
    seats = {each.villager: each.person.seat for each in arrivals}
    return nx.from_dict_of_lists({seats[each.villager]: [*map(seats.get, each.links)] for each in arrivals})


def seeded(to, seed=1, network=KITE):
    scenario = load({"relationships": network, "rumours": [{"to": to, "text": NEWS}]})
    return found(scenario, seed, "rules", {})[0].script[0].intervention.to.split(", ")


def hops(scenario, ticks, seed=1, **params):
    """The nodes of the teller and the hearer of every story, but for those that an elder hands down."""
    with World.create(None, scenario, seed=seed, params=params) as world:
        world.run(ticks)
        query = """select distinct a.node, b.node from gossip
            join villagers a on a.name = teller join villagers b on b.name = hearer where a.node <> b.node"""
        return set(world.sql(query))


@pytest.mark.parametrize("generator", ["small-world", "scale-free", "random", "blocks"])
def test_a_random_network_is_drawn_afresh_for_each_seed_at_about_its_degree(generator):
    first, again, other = (graph_of({"generator": generator, "degree": 6}, seed) for seed in (1, 1, 2))
    assert set(first.edges) == set(again.edges) != set(other.edges)
    assert 2 * first.number_of_edges() / 36 == pytest.approx(6, abs=1.2)


@pytest.mark.parametrize(
    ("network", "expected"),
    [
        ("lattice", nx.grid_2d_graph(6, 6)),
        ({"generator": "grid", "rows": 4, "columns": 9, "wrap": True}, nx.grid_2d_graph(4, 9, periodic=True)),
        ({"lattice": {"degree": 8}}, nx.strong_product(nx.path_graph(6), nx.path_graph(6))),
        ({"generator": "ring", "k": 2}, nx.cycle_graph(36)),
        ({"generator": "watts_strogatz_graph", "n": 36, "k": 2, "p": 0}, nx.cycle_graph(36)),
        ("complete", nx.complete_graph(36)),
    ],
)
def test_a_regular_network_is_the_one_that_it_names(network, expected):
    assert nx.is_isomorphic(graph_of(network), expected)


def test_blocks_with_no_mixing_are_apart():
    graph = graph_of({"generator": "blocks", "groups": 3, "degree": 9, "mixing": 0})
    assert sorted(map(len, nx.connected_components(graph))) == [12, 12, 12]


@pytest.mark.parametrize(
    ("network", "population", "cause"),
    [
        ({"generator": "ring", "degree": 3}, 9, "is 2, 4, 6 or the like, not 3"),
        ({"generator": "random", "degree": 9}, 9, "9 villagers cannot have 9 ties each"),
        ({"generator": "random", "degree": 2, "p": 0.5}, 9, "`degree` or `p`"),
        ({"generator": "lattice", "rows": 2, "columns": 2}, 9, "4 nodes, and `population` is 9"),
        ({"generator": "lattice", "wrap": True}, 11, "cannot `wrap`"),
        ({"generator": "smallwold"}, 9, "Did you mean 'small-world'"),
        ("complete", 700, "past the limit of 200,000"),
    ],
)
def test_a_network_that_cannot_be_drawn_is_refused(network, population, cause):
    with pytest.raises(LetheError, match=cause):
        graph_of(network, population=population)


@pytest.mark.parametrize(
    ("to", "expected"),
    [
        ("highest degree", {"3"}),
        ("most central", {"3"}),
        ({"most": "betweenness"}, {"7"}),
        ("2 highest closeness", {"5", "6"}),
        ({"highest": "eigenvector", "count": 3}, {"3", "5", "6"}),
        ({"least": "degree", "count": 2}, {"8", "9"}),
        (["lowest closeness", 0], {"9", "0"}),
    ],
)
def test_a_rumour_is_seeded_by_centrality(to, expected):
    assert set(seeded(to)) == expected


@pytest.mark.parametrize(("to", "among"), [("highest closeness", {"5", "6"}), ("random", {*map(str, KITE)})])
def test_the_seed_decides_among_equals(to, among):
    picked = {name for seed in range(8) for name in seeded(to, seed)}
    assert picked <= among
    assert len(picked) > 1
    assert seeded(to, 3) == seeded(to, 3)


def test_a_pick_is_of_so_many_different_people_and_a_name_comes_first():
    assert len({*seeded({"random": 4})}) == len({*seeded("40% random")}) == 4
    assert seeded("random", network=nx.path_graph(["Random", *"abcdefgh"])) == ["Random"]
    with pytest.raises(LetheError, match="From 1 to 10 villagers can be picked, not 11"):
        seeded("11 random")
    with pytest.raises(LetheError, match="Did you mean 'betweenness'"):
        seeded("highest betweeness")


def test_a_god_picks_by_the_network_as_it_is_now():
    with World.create(None, {"relationships": KITE}) as world:
        assert "with 3:" in world.rumour("highest degree", NEWS).summary
        world.depart(7)
        world.run(1)
        assert "with 8 and 9:" in world.rumour("2 lowest closeness", NEWS).summary.replace("9 and 8", "8 and 9")


def test_words_keep_to_the_edges_through_inquiries_and_generations():
    graph = nx.disjoint_union(nx.cycle_graph(4), nx.path_graph(4))
    graph.nodes[0]["role"] = "constable"
    killing = {"text": "5 murdered Crane.", "witnesses": [0, 1]}
    scenario = {"relationships": graph, "offstage": ["Crane"], "events": [killing]}
    edges = {(str(a), str(b)) for a, b in graph.to_directed().edges}
    assert set() < hops(scenario, 24, generations={"lifespan": 14}) <= edges
    assert hops(scenario, 12, social={"confined": False}) - edges
    assert hops(scenario | {"meetings": "places"}, 4) - edges


@pytest.mark.parametrize(("flow", "step"), [("forward", {1}), ("backward", {-1}), ("both", {1, -1})])
def test_words_can_be_held_to_the_direction_of_an_edge(flow, step):
    network = {"graph": nx.path_graph(5, nx.DiGraph), "flow": flow}
    scenario = {"relationships": network, "rumours": [{"to": 2, "text": NEWS, "importance": 1}]}
    told = hops(scenario, 12, generations={"lifespan": 6})
    assert {int(hearer) - int(teller) for teller, hearer in told} == step


def test_a_study_varies_the_network_and_reproduces_a_world_after_its_file_has_gone():
    nx.write_edgelist(nx.path_graph(6), "line.txt")
    study = {
        "scenario": {"population": 6, "rumours": [{"to": "random", "text": NEWS}]},
        "ticks": 2,
        "worlds": 1,
        "conditions": {
            "line": {"set": {"relationships": "line.txt"}},
            "ring": {"set": {"relationships": "ring", "relationships.k": 2, "rumours.1.to": "highest degree"}},
        },
        "measures": {"links": "select count(*) // 2 from ties_at(0) where linked"},
    }
    run_study(study, "out", jobs=1)
    Path("line.txt").unlink()
    rows = list(query_study("out", "select condition, links, digest from worlds order by 1"))
    assert [row[:2] for row in rows] == [("line", 5), ("ring", 6)]
    assert reproduce("out", "line", 1001).digest == rows[0][2]


def test_apply_refuses_to_turn_a_link_and_an_export_keeps_each_node_through_a_succession():
    def scenario(*edges):
        return {"relationships": {"edges": list(edges), "flow": "forward"}, "params": {"generations.lifespan": 2}}

    world = World.create(None, scenario(["a", "b"], ["b", "c"]))
    assert not world.apply(scenario(["a", "b"], ["b", "c"])).refused
    [refusal] = world.apply(scenario(["a", "b"], ["b", "c"], ["b", "a"]), dry_run=True).refused
    assert "whether b can tell a things" in refusal.text
    world.run(4)
    nodes = dict(world.network().nodes(data="node"))
    assert nodes.keys().isdisjoint("abc")
    assert nodes == dict(world.sql("select name, node from villagers where departed is null").fetchall())
