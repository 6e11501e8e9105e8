"""Casts and networks from files, frames and graphs."""

import json
import sys
from pathlib import Path
from types import ModuleType

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lethe_api import LetheError, World, check_scenario
from lethe_api.scenarios import check_text
from lethe_core.scenarios.founding import found
from lethe_core.scenarios.loading import load

CAST = "name,role,openness,goals,faction\nAnn,miller,0.8,rest; get rich,Guild\nBen,,0.25,,\nCal,smith,,,Guild\n"
TIES = "Source,Target,Type,Weight\nAnn,Ben,Undirected,0.9\nBen,Cal,Directed,0.25\n"


def file(name, text):
    Path(name).write_bytes(text.encode() if isinstance(text, str) else text)
    return name


def founding(**scenario):
    return found(load(scenario), 1, "rules", {})


def people(**scenario):
    return {event.villager: event for event in founding(**scenario)[1:]}


def links(**scenario):
    return {(name, other) for name, each in people(**scenario).items() for other in each.links if name < other}


def trusts(**scenario):
    return {(name, other): tie.trust for name, each in people(**scenario).items() for other, tie in each.ties.items()}


def test_a_cast_file_founds_the_world_that_its_rows_would_in_the_scenario():
    ann = {"name": "Ann", "role": "miller", "traits": {"openness": 0.8}, "goals": ["rest", "get rich"]}
    others = [{"name": "Ben", "traits": {"openness": 0.25}}, {"name": "Cal", "role": "smith", "faction": "Guild"}]
    written = founding(villagers=[ann | {"faction": "Guild"}, *others])
    frame = pd.read_csv(file("cast.csv", CAST))
    for cast in ("cast.csv", Path("cast.csv"), frame, frame.set_index("name"), frame.to_dict("records")):
        assert founding(villagers=cast) == written


def test_files_are_found_beside_the_scenario_that_names_them(lethe):
    Path("town").mkdir()
    file("town/cast.csv", CAST), file("town/ties.csv", TIES)
    file("town/base.yaml", "villagers: cast.csv\nrelationships: ties.csv"), file("mine.yaml", "extends: town/base.yaml")
    assert "2 links, mean degree 1.33, 1 component" in " ".join(lethe("scenario", "check", "mine.yaml").out.split())


def semicolons(text):
    return text.replace("; ", " | ").replace(",", ";").replace("0.", "0,")


SAVED = {
    "BOM and CRLF": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "semicolons and decimal commas": semicolons,
    "sep=": lambda text: "sep=;\n" + semicolons(text),
    "tabs": lambda text: text.replace(",", "\t"),
    "empty rows": lambda text: "\n,,,\n" + text.replace("\n", "\n , ,\n"),
    "trailing separators": lambda text: text.replace("\n", ",,\n"),
    "a title": lambda text: "My village,,\n\n" + text,
    "capitals": lambda text: text.partition("\n")[0].upper() + "\n" + text.partition("\n")[2],
    "spaces": lambda text: text.replace(",", " , "),
    "curly quotes": lambda text: text.replace("Ann", "“Ann”"),
    "quoted decimal commas": lambda text: text.replace("0.25", '"0,25"'),
}


@pytest.mark.parametrize("saved", SAVED)
def test_files_as_spreadsheets_save_them_read_like_clean_ones(saved):
    clean = founding(villagers=file("cast.csv", CAST), relationships=file("ties.csv", TIES))
    cast, ties = file("cast.csv", SAVED[saved](CAST)), file("ties.csv", SAVED[saved](TIES))
    assert founding(villagers=cast, relationships=ties) == clean


@pytest.mark.parametrize("cell", ["openness: 0.8; neuroticism=0,2", "{'openness': 0.8, 'neuroticism': 0.2}"])
def test_a_cell_can_hold_traits_or_a_list(cell):
    ann = people(villagers=file("c.csv", f"name,traits,faction\nAnn,\"{cell}\",\"['Guild', 'Chapel']\""))["Ann"].person
    assert (ann.traits.openness, ann.traits.neuroticism, ann.factions) == (0.8, 0.2, ("Guild", "Chapel"))


def test_a_column_of_neighbourhoods_declares_them():
    cast = people(villagers=file("c.csv", "name,neighborhood\nAnn,North\nBen,South\nCal,North"))
    assert [each.person.neighbourhood for each in cast.values()] == ["North", "South", "North"]


def test_an_unknown_column_is_kept_as_a_note_and_named():
    report = check_scenario({"villagers": file("c.csv", "name,income\nAnn,12")})
    assert "'income'" in report.warnings[0]
    assert [(note.name, note.label, note.text) for note in report.notes] == [("Ann", "income", "12")]


@pytest.mark.parametrize(
    ("key", "name", "content", "cause"),
    [
        (
            "villagers",
            "c.csv",
            "name,opennes\nAnn,1",
            "c.csv, line 1: Unknown column 'opennes'. Did you mean 'openness'",
        ),
        ("villagers", "c.csv", "name,openness\nAnn,1\n\nBen,7", "c.csv, line 4: .*openness: should be less"),
        ("villagers", "c.csv", "name,role\nAnn,\n,smith", "c.csv, line 3: This row has no name"),
        ("villagers", "c.csv", "name\nAnn\nANN", "c.csv, line 3: Duplicate name"),
        ("villagers", "c.csv", "name,openness\nAnn,0,5", "c.csv, line 2: it has 3 values"),
        ("villagers", "c.csv", 'name,role\n"Ann,a\nBen,b', "line 2: a quotation mark takes in the rows below"),
        ("villagers", "c.csv", "Ann\nBen", "no header with a `name` column"),
        ("villagers", "c.csv", "name\nZoë".encode("cp1252"), "c.csv, line 2: this is not UTF-8"),
        ("villagers", "c.csv", "name\nAnn".encode("utf-16"), "not UTF-8"),
        ("villagers", "c.xlsx", b"PK", "workbook. Save its sheet as CSV"),
        ("villagers", "c.csv", "name\n" + "A\n" * 10_001, "more rows than the limit of 10,000"),
        ("relationships", "t.csv", "source;target;weight\na;b;1.200", "line 2: weight .* could be 1200 or 1.2000"),
        ("relationships", "t.csv", "source,target,weight\na,b,heavy", "line 2: weight should be a number"),
        ("relationships", "t.csv", "from,to,trust\na,b,4", "line 2: trust should be from 0 to 1"),
        ("relationships", "t.csv", "source,target,wieght\na,b,4", "Did you mean 'weight'"),
        ("relationships", "t.csv", "source,target\n,b", "line 2: An edge needs both its ends"),
        ("relationships", "t.csv", "left,right\n0,1", "line 1: it needs a header with Source and Target"),
        ("relationships", "t.txt", "left right\n0 1", "line 1: it needs a header with Source and Target"),
        ("relationships", "t.txt", "# time too\n0 1 1 1999", "line 2: it has 4 values"),
        ("relationships", "t.csv", ",a,b\na,0,1\nb,1,0", "adjacency matrix"),
        ("relationships", "t.csv", "Source,Target\n", "no edges"),
        ("relationships", "t.graphml", "<graphml>\n<graph>", "line 2: not valid XML"),
        ("relationships", "t.graphml", "<html/>", "neither GraphML nor GEXF"),
        ("relationships", "t.gexf", '<!DOCTYPE g [<!ENTITY a "b">]><gexf>&a;</gexf>', "line 1: a DOCTYPE"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_file_is_refused_with_its_line_and_the_cause(key, name, content, cause):
    with pytest.raises(LetheError, match=cause):
        check_scenario({key: file(name, content)})


def test_a_node_that_is_not_in_the_cast_is_told_with_its_line():
    with pytest.raises(LetheError, match=r"t.csv, line 3: .*Unknown villager 'Benn'. Did you mean 'Ben'"):
        check_scenario({"villagers": ["Ann", "Ben"], "relationships": file("t.csv", "from,to\nAnn,Ben\nAnn,Benn")})


@pytest.mark.parametrize(
    "text",
    [
        "villagers: cast.csv",
        "NPCs: cast.csv",
        "network: ties.csv",
        "relationships: {file: ties.csv}",
        "relationships: {edges: [[Ann, Ben]], nodes: cast.csv}",
        "extends: base.yaml",
    ],
)
def test_a_scenario_given_as_text_reads_no_file(text):
    file("cast.csv", CAST), file("ties.csv", TIES), file("base.yaml", "villagers: cast.csv")
    assert check_scenario(file("same.yaml", text)).population == 3
    with pytest.raises(LetheError, match=r"can read none|Unknown scenario"):
        check_text(text)


def test_one_graph_gives_one_world_whatever_it_came_in():
    graph = nx.Graph(reversed([*nx.karate_club_graph().subgraph(range(12)).edges(data=True)]))
    nx.write_edgelist(graph, "data.txt"), nx.write_weighted_edgelist(graph, "bare.edgelist")
    nx.write_graphml(graph, "g.graphml"), nx.write_gexf(graph, "g.gexf"), nx.write_gml(graph, "g.gml")
    snap = file(
        "snap.txt", "# Nodes: 12\n# FromNodeId\tToNodeId\n" + Path("bare.edgelist").read_text().replace(" ", "\t")
    )
    frame = nx.to_pandas_edgelist(graph)
    shapes = [
        snap,
        "data.txt",
        "bare.edgelist",
        "g.graphml",
        "g.gexf",
        frame,
        frame.to_numpy(),
        frame.to_dict("records"),
    ]
    expected = founding(relationships=graph)
    for shape in (*shapes, [*graph.edges(data=True)], graph.edges, {"file": "data.txt"}):
        assert founding(relationships=shape) == expected
    assert trusts(relationships="g.gml") == trusts(relationships=graph)


@given(st.lists(st.tuples(*[st.sampled_from([0, 1, 7, "007", "Ann", (0, 1)])] * 2), min_size=1, max_size=8))
def test_every_node_is_a_villager_and_every_edge_but_a_loop_a_link(edges):
    graph = nx.MultiDiGraph(edges)
    graph.add_node("Loner")
    cast = people(relationships=graph)
    assert set(cast) == set(map(str, graph))
    linked = {(name, other) for name, each in cast.items() for other in each.links}
    assert linked == {(str(a), str(b)) for edge in edges for a, b in (edge, edge[::-1]) if a != b}


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("a,b,0.9\nb,c,0.1", (0.9, 0.9, 0.1)),
        ("a,b,1\nb,c,1", (0.55, 0.55, 0.55)),
        ("a,b,10\nb,c,2", (1, 1, 0.64)),
        ("a,b,2\nb,c,-2", (1, 1, 0)),
        ("a,b,5\na,b,5\nb,c,2", (1, 1, 0.64)),
        ("a,b,0.9\nb,a,0.3\nb,c,", (0.9, 0.3, 0.55)),
    ],
)
def test_weights_set_trust(rows, expected):
    trust = trusts(relationships=file("t.csv", f"source,target,weight\n{rows}"))
    assert (trust["a", "b"], trust["b", "a"], trust["b", "c"]) == expected


def test_a_directed_edge_and_our_own_keys_give_trust_one_way():
    gephi = trusts(relationships=file("t.csv", TIES))
    assert (gephi["Ben", "Ann"], gephi["Ben", "Cal"], gephi["Cal", "Ben"]) == (0.9, 0.25, 0.55)
    rows = [{"from": "A", "to": "B", "trust": 0.9}, {"from": "B", "to": "C", "trust": 0.3, "mutual": True}]
    rows += [{"from": "A", "to": "C", "type": "rivals"}]
    written = trusts(villagers=["A", "B", "C"], relationships=rows, meetings="network")
    assert trusts(relationships=file("t.csv", pd.DataFrame(rows).to_csv(index=False))) == written


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("source target\n# a remark\n#tag b", ("#tag", "b")),
        ("% KONECT\n0  1 # why", ("0", "1")),
        ("(0, 0) (0, 1) {}", ("(0, 0)", "(0, 1)")),
        ("Ann Lee\tBen\t0,5", ("Ann Lee", "Ben")),
    ],
)
def test_comments_and_spaces_in_an_edge_list_are_told_from_its_names(text, expected):
    assert links(relationships=file("t.txt", text)) == {expected}


def test_loops_and_repeated_edges_are_told():
    loops, repeats = check_scenario({"relationships": file("t.txt", "0 1\n0 1\n1 1")}).warnings
    assert "to itself are left out: 1" in loops
    assert "repeated edges are one tie each: 1" in repeats


def test_a_labelled_node_has_its_label_for_a_name_and_answers_to_its_id():
    cast = file("nodes.csv", "Id,Label\n0,Ann\n1,Smith\n007,Smith")
    scenario = {"villagers": cast, "relationships": file("t.txt", "0 1\n1 007"), "params": {"generations.lifespan": 2}}
    assert links(**scenario) == {("Ann", "Smith 1"), ("Smith 007", "Smith 1")}
    with World.create(None, scenario) as world:
        assert world.villager(0).name == "Ann"
        assert "with Smith 007" in world.rumour("007", "The well is dry.").summary
        world.run(2)
        nodes = world.sql(
            "select node, min(name) filter (generation = 0), count(*) from villagers group by 1 order by 1"
        )
        assert list(nodes) == [("0", "Ann", 2), ("007", "Smith 007", 2), ("1", "Smith 1", 2)]


def test_a_count_in_a_text_is_not_the_villager_with_that_id():
    rumours = [{"to": 0, "text": text} for text in ("2 poisoned 3 sheep.", "2 poisoned 3.")]
    script = founding(relationships=nx.path_graph(4), rumours=rumours)[0].script
    assert [each.intervention.tale.story.people for each in script] == [("2",), ("2", "3")]


@pytest.mark.parametrize("suffix", ["gexf", "graphml"])
def test_an_exported_network_comes_back(suffix):
    scenario = {"villagers": file("cast.csv", CAST), "relationships": file("ties.csv", TIES)}
    with World.create(None, scenario) as world:
        world.export(out := f"town.{suffix}")
    assert trusts(relationships=out) == trusts(**scenario)
    ann, again = people(**scenario)["Ann"].person, people(relationships=out)["Ann"].person
    assert (again.role, again.traits, again.factions) == (ann.role, ann.traits, ann.factions)


def test_a_loaded_scenario_needs_its_files_no_more():
    scenario = {"villagers": file("cast.csv", CAST), "relationships": file("ties.csv", TIES)}
    expected, stored = founding(**scenario), load(scenario).model_dump_json(by_alias=True, exclude_none=True)
    Path("cast.csv").unlink(), Path("ties.csv").unlink()
    assert founding(**json.loads(stored)) == expected


def test_numpy_numbers_are_numbers():
    def digest(whole, real, truth, text, listed):
        ann = {"name": text("Ann"), "traits": {"openness": real(0.1)}, "age": whole(40), "inquires": truth(True)}
        scenario = {"villagers": [ann], "population": whole(4), "places": listed(["the mill", "the inn"])}
        params = {"memory.decay_rate": real(0.7), "memory.capacity": whole(9), "mood.enabled": truth(False)}
        with World.create(None, scenario, seed=whole(3), params=params) as world:
            world.whisper(text("Ann"), "The well is dry.", charge=real(-0.3), tick=whole(1), pinned=truth(True))
            world.fork("other", params={"memory.salience": real(1.1), "gossip.enabled": truth(False)})
            return (
                world.run(whole(2)).digest,
                world.on("other").run(whole(1)).digest,
                list(world.sql("select ?", [whole(1)])),
            )

    assert digest(np.int64, np.float32, np.bool_, np.str_, np.array) == digest(int, float, bool, str, list)


def test_a_column_that_is_named_like_a_parameter_sets_it_for_that_villager():
    written = founding(villagers=[{"name": "Ann", "params": {"memory.decay_rate": 0.5}}, "Ben"])
    assert founding(villagers=file("c.csv", "Name;Memory.Decay_Rate\nAnn;0,5\nBen;")) == written
    assert written != founding(villagers=["Ann", "Ben"])
    with pytest.raises(LetheError, match=r"c.csv, line 2: .*Did you mean 'memory.decay_rate'"):
        founding(villagers=file("c.csv", "name,memory.decay_rat\nAnn,2"))


@pytest.mark.parametrize("library", ["pandas", "networkx"])
def test_a_library_that_another_thread_is_still_importing_stops_nothing(library, monkeypatch):
    monkeypatch.setitem(sys.modules, library, ModuleType(library))
    world = World.create(None, {"villagers": [{"name": "Ann", "openness": 0.5}, {"name": "Ben"}], "relationships": []})
    assert world.run(1, stop=lambda: False).tick == 1
