"""The tutorial notebook, in a real kernel, and then what else a user does there."""

import json
import shutil
from pathlib import Path

import nbformat
import networkx as nx
from nbclient import NotebookClient

ROOT = Path(__file__).parents[2]

AFTERWARDS = {
    "effects": 'print(results.table("effects").to_json(orient="records"))',
    "memories": 'world.villager("34", at=8).memories',
    "measures": "world.measures()",
    "events": "list(world.events())",
    "an event": "next(world.events())",
    "other lists": "[1, (2, 3), []]",
    "redefined": """
@curve
def halving(age, level=1.0):
    return level

@measure
def wordings(village):
    return -1

small = {"scenario": scenario | {"villagers": ["Ann", "Ben"]}, "set": {"own.halving.level": 0.9}, "ticks": 2}
again = run_study(small | {"measures": [wordings], "outcomes": ["wordings"]}, "again", worlds=2, jobs=2)
print(again.table("worlds").to_json(orient="records"))
""",
}


def test_the_tutorial_runs_and_its_results_are_as_its_prose_says(monkeypatch, tmp_path):
    for name, value in {"PYTHONPATH": ROOT, "IPYTHONDIR": tmp_path, "JUPYTER_DATA_DIR": tmp_path}.items():
        monkeypatch.setenv(name, str(value))
    shutil.copy(ROOT / "examples/karate.csv", tmp_path)
    book = nbformat.read(ROOT / "examples/network_study.ipynb", 4)
    tutorial = [cell for cell in book.cells if cell.cell_type == "code"]
    added = {name: nbformat.v4.new_code_cell(source) for name, source in AFTERWARDS.items()}
    book.cells += added.values()
    NotebookClient(book, timeout=600).execute()

    shown = [output.get("data", {}) for cell in tutorial for output in cell.outputs]
    assert sum("image/png" in each for each in shown) == 2
    assert all({"text/html", "image/png"} & each.keys() for each in shown), "a warning, or a bare repr"
    assert nx.read_gexf("club.gexf").to_undirected().number_of_edges() == 78
    assert nx.is_arborescence(nx.read_graphml("poison.graphml"))

    effects = {(row["relationships"], row["measure"]): row for row in json.loads(added["effects"].outputs[0].text)}
    assert len(effects) == 8
    assert [key for key, row in effects.items() if row["p_holm"] < 0.05] == [("shortcuts", "believers")]
    assert 14 <= effects["shortcuts", "believers"]["baseline_mean"] <= 20
    assert effects["shortcuts", "believers"]["mean"] >= 31
    assert all(row["low"] < -0.1 and row["high"] > 0.1 for (_, name), row in effects.items() if name == "drift")

    for name, mark in {"memories": "<table>", "measures": "<svg", "events": "<table>", "an event": "Founded"}.items():
        [output] = added[name].outputs
        assert mark in output.data["text/html"]
        assert output.data["text/plain"].count("\n") < 50
    assert added["other lists"].outputs[0].data == {"text/plain": "[1, (2, 3), []]"}

    assert [row["wordings"] for row in json.loads(added["redefined"].outputs[-1].text)] == [-1, -1]
