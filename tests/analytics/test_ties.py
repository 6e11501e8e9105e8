"""The `ties` table, and the graphs that are made of it and of a rumour."""

from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lethe_api import LetheError, World
from lethe_projections.graphs.files import write
from tests.worlds import QUIET, TRIO, logged, world_of

NAMES = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo"]
CHAIN = [{"from": a, "to": b} for a, b in pairwise(NAMES)]
RUMOUR = {
    "tick": 1,
    "kind": "rumour",
    "name": "theft",
    "to": "Ann",
    "text": "Flo stole the bread from the yard at night",
}
READERS = {"gexf": nx.read_gexf, "graphml": nx.read_graphml}


@pytest.fixture(scope="module")
def churning():
    """People retire, come and go, have room for few acquaintances, and are linked, parted and made to forget."""
    params = {"generations.lifespan": 20, "social.acquaintances": 3}
    main = world_of(TRIO | {"villagers": NAMES, "relationships": CHAIN}, 3, params=params, meetings="places")
    main.stranger("Zed")
    main.set_tie("Ann", "Flo", trust=0.9, link=True)
    main.run(2)
    main.set_tie("Ann", "Ben", link=False)
    main.forget("Ann", person="Flo")
    main.run(2)
    main.depart("Cy")
    main.run(23)
    main.fork("linked", 4, params={"meetings": "network"}).run(20)
    assert all(logged(main, kind) for kind in ("linked", "erased", "left", "tie_shifted"))
    assert any(talk.first.displaced for talk in logged(main, "talked"))
    return main


@pytest.fixture(scope="module")
def gossiping():
    return world_of(TRIO | {"villagers": NAMES}, 15, params=QUIET | {"gossip.eagerness": 1}, interventions=[RUMOUR])


def held(world, tick):
    """Straight from the state, which the table knows nothing of."""
    people = world._branch.village(tick).villagers
    return {
        (name, other): (
            other in each.links,
            *((tie.trust, tie.affinity) if (tie := each.ties.get(other)) else (None, None)),
        )
        for name, each in people.items()
        for other in {*each.ties, *each.links} & people.keys()
    }


@pytest.mark.parametrize("branch", ["main", "linked"])
def test_the_table_agrees_with_the_state_on_every_day(churning, branch):
    world = churning.on(branch)
    days = [held(world, tick) for tick in range(world.tick + 1)]
    rows = world.sql("from ties", branch=branch).dicts()
    for tick, expected in enumerate(days):
        standing = [row for row in rows if row["since"] <= tick < (row["until"] or len(days))]
        assert len(standing) == len(expected)
        assert {(r["villager"], r["toward"]): (r["linked"], r["trust"], r["affinity"]) for r in standing} == expected
    for row in rows:
        pair = row["villager"], row["toward"]
        without = [tick for tick, day in enumerate(days) if pair not in day]
        assert row["began"] == max((tick + 1 for tick in without if tick < row["since"]), default=0)
        assert row["ended"] == min((tick for tick in without if tick > row["since"]), default=None)
        assert not row["since"] or days[row["since"] - 1].get(pair) != days[row["since"]][pair]


def test_one_days_ties_are_the_same_from_sql_and_from_python(churning):
    expected = sorted(held(churning, 27))
    assert churning.sql("select villager, toward from ties_at(27) order by all").fetchall() == expected
    assert [tuple(row) for row in churning.ties(at=27).df()[["villager", "toward"]].to_numpy()] == expected
    assert sorted(churning.network(at=27).edges) == expected


def test_where_people_meet_along_links_the_network_is_those_links(churning):
    world = churning.on("linked")
    ties = held(world, 6)
    assert set(world.network(at=6).edges) == {pair for pair, (linked, *_) in ties.items() if linked} != set(ties)
    assert set(world.network(at=6, all_ties=True).edges) == set(ties)


def test_a_tie_has_the_scenarios_word_for_it():
    world = world_of(relationships=[{"from": "Ann", "to": "Ben", "type": "rival"}])
    assert dict(nx.get_edge_attributes(world.network(), "kind")) == {("Ann", "Ben"): "rival"}


def test_a_rumours_graph_is_a_tree_of_the_tellings_that_were_news(gossiping):
    [planted] = logged(gossiping, "intervened")
    tree = gossiping.rumour_graph(planted.id)
    assert nx.is_arborescence(tree)
    news = logged(gossiping, "told", origin=planted.id, known=False)
    edges = [
        (tree.nodes[a]["label"], tree.nodes[b]["label"], d["began"], d["said"])
        for a, b, d in tree.edges(data=True)
        if a != planted.id
    ]
    assert len(news) > 2
    assert sorted(edges) == sorted((told.teller, told.hearer, told.tick, told.said) for told in news)
    first = next(iter(tree[planted.id]))
    [belief] = [b for b in gossiping.villager("Ann").beliefs if b.claim == planted.intervention.tale.story.claim]
    assert tree.nodes[first]["belief"] == belief.confidence
    assert len(gossiping.rumour_graph(planted.id, at=news[0].tick)) < len(tree)


def test_the_tree_of_any_story_or_rewrite_agrees_with_its_measures():
    world = world_of("grain-thief", 8)
    world.rumour("Edith", "Bob was seen taking sacks from the common store by night", name="again")
    world.run(22)
    rewrites = [each.id for each in logged(world, "distorted")[:3]]
    for which in ("again", *(each.origin for each in world.rumours()), *rewrites):
        tree = world.rumour_graph(which)
        assert nx.is_arborescence(tree)
        [today] = world.measure("holders", "drift", rumour=which, since=30).dicts()
        kept = {each.id for name in world.network() for each in world.villager(name).memories if not each.lie}
        drifts = {data["label"]: data["drift"] for key, data in reversed([*tree.nodes.items()]) if key in kept}
        assert len(drifts) == today["holders"]
        assert sum(drifts.values()) == pytest.approx((today["drift"] or 0) * len(drifts), abs=0.01)


@pytest.mark.parametrize("form", READERS)
def test_a_file_holds_the_graph_with_its_types(churning, gossiping, form):
    [planted] = logged(gossiping, "intervened")
    churning.export(f"town.{form}", at=25)
    gossiping.export(f"tree.{form}", rumour="theft")
    for name, graph in (("town", churning.network(at=25)), ("tree", gossiping.rumour_graph(planted.id))):
        read = READERS[form](f"{name}.{form}")
        assert (set(read), set(read.edges)) == (set(graph), set(graph.edges))
        for ours, theirs in ((graph.nodes, read.nodes), (graph.edges, read.edges)):
            for key, data in ours.items():
                assert {n: (theirs[key][n], type(theirs[key][n])) for n in data} == {
                    n: (v, type(v)) for n, v in data.items()
                }
                assert form != "gexf" or theirs[key]["start"] == data["began"]


@pytest.mark.parametrize("form", READERS)
@given(text=st.text(st.sampled_from("a<&\"'>]\x00\x0b\x1b\x85\ud800\uffff\n🙂"), min_size=1))
def test_any_text_gives_valid_xml(form, text):
    graph = nx.DiGraph(name=text)
    graph.add_node(text, label=text)
    graph.add_edge(text, "other", said=text)
    with Path("any.xml").open("wb") as file:
        write(graph, form, file)
    ElementTree.parse("any.xml")
    [(_, _, said)] = READERS[form]("any.xml").edges(data="said")
    assert said.count("<") == text.count("<")
    assert said.count("\\x1b") == text.count("\x1b")


def test_the_command_writes_a_branchs_day_and_replaces_nothing_unasked(lethe):
    with World.create("world.lethe", TRIO) as world:
        world.run(2)
        fork = world.fork("emptier", 1)
        fork.depart("Cy")
        fork.run(2)
    assert lethe("export", "town.GEXF", "--branch", "emptier", "--json").json["branches"] == ["emptier"]
    assert set(nx.read_gexf("town.GEXF")) == {"Ann", "Ben"}
    assert "--force" in lethe("export", "town.GEXF").err
    assert lethe("export", "town.GEXF", "--force", "--at", 99).code
    assert set(nx.read_gexf("town.GEXF")) == {"Ann", "Ben"}
    assert lethe("export", "town.GEXF", "--force", "--branch", "emptier", "--at", 0).code == 0
    assert set(nx.read_gexf("town.GEXF")) == {"Ann", "Ben", "Cy"}


@pytest.mark.parametrize(
    ("name", "options", "advice"),
    [
        ("a.duckdb", {"at": 0}, ".gexf"),
        ("a.html", {"rumour": "theft"}, ".gexf"),
        ("a.gexf", {"until": 3}, "--at"),
        ("a.gexf", {"players": True}, ".html"),
        ("a.gexf", {"rumour": "theft", "all_ties": True}, "Leave one out"),
        ("a.gexf", {"rumour": "theft", "at": 0}, "has not begun"),
        ("a.gexf", {"rumour": "arson"}, "theft"),
        ("a.gexf", {"rumour": "m1-0123456789"}, "m1-0123456789"),
    ],
)
def test_an_option_that_cannot_be_met_is_refused_and_leaves_no_file(gossiping, name, options, advice):
    with pytest.raises(LetheError, match=advice):
        gossiping.export(name, **options)
    assert not list(Path().iterdir())


@pytest.mark.parametrize("form", READERS)
def test_a_users_network_comes_back_with_its_ids_and_weights_and_can_found_another_world(form):
    Path("cast.csv").write_text("Id,Label\n7,Ann\n12,Ben\n3,Cy\n40,Di\n")
    Path("ties.csv").write_text("Source,Target,Weight\n7,12,3\n12,3,0.00025\n")
    world = world_of({"villagers": "cast.csv", "relationships": "ties.csv"}, 5)
    world.export(f"town.{form}")
    read = READERS[form](f"town.{form}")
    assert dict(read.nodes(data="label")) == {"7": "Ann", "12": "Ben", "3": "Cy", "40": "Di"}
    assert set(read.edges(data="weight")) == {
        ("7", "12", 3),
        ("12", "7", 3),
        ("12", "3", 0.00025),
        ("3", "12", 0.00025),
    }
    again = world_of({"relationships": f"town.{form}"}).network()
    assert dict(again.nodes(data="label")) == dict(read.nodes(data="label"))
    for name in ("weight", "trust", "affinity"):
        assert set(again.edges(data=name)) == set(read.edges(data=name))


def test_a_village_with_no_network_comes_back_with_every_tie():
    world = world_of(relationships=[{"from": "Ann", "to": "Ben"}])
    world.export("town.gexf")
    assert len(world_of({"relationships": "town.gexf"}).network().edges) == 6


def test_successors_inherit_a_links_weight_and_direction():
    edges = {"edges": [["Ann", "Ben", 5]], "directed": True, "flow": "forward"}
    world = world_of({"relationships": edges}, 30, params={"generations.lifespan": 20})
    seats = {each.villager: each.person.seat for each in logged(world, "arrived")}
    [(teller, hearer, weight)] = world.network().edges(data="weight")
    assert (seats[teller], seats[hearer], weight) == (seats["Ann"], seats["Ben"], 5)
    assert {teller, hearer}.isdisjoint({"Ann", "Ben"})
