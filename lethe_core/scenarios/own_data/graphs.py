"""From a networkx graph, or a file that networkx reads, to a network's nodes and edges."""

import io
import warnings
from pathlib import Path
from typing import Any
from xml.parsers import expat

from lethe_core.errors import LetheError, resolve
from lethe_core.numeric import is_a, plain
from lethe_core.scenarios.keys import folded
from lethe_core.scenarios.own_data import casts, edge_lists, tables
from lethe_core.scenarios.people.forms import VillagerForm
from lethe_core.scenarios.people.networks import MAX_EDGES, MAX_VILLAGERS, Edge
from lethe_core.scenarios.problems import Problems

SUFFIXES = (".graphml", ".gexf", ".xml", ".gml", ".net")

_TAKEN = ("role", "faction", "pronouns", "gender", "age", "neighbourhood", "voice")
"""A graph's attributes are seldom written for Lethe, so `position` or `state` must not pass for a villager's key."""
_DEEPEST = 64


def is_graph(value: Any) -> bool:
    return is_a(value, "networkx", "Graph")


def listed(value: Any) -> Any:
    """A graph's `nodes` or `edges` as a list, where it would pass for a map. Anything else is left as it is."""
    if type(value).__module__ != "networkx.classes.reportviews":
        return value
    if "Edge" in type(value).__name__:
        return list(value.data() if hasattr(value, "data") else value)
    pairs = value.data() if hasattr(value, "data") else value
    return [_record(node, data if isinstance(data, dict) else {}) for node, data in pairs]


def read_graph(path: Path, problems: Problems, weight: str | None = None) -> dict[str, Any]:
    import networkx as nx

    suffix = path.suffix.lower()
    try:
        with warnings.catch_warnings(action="ignore"):
            if suffix == ".gml":
                graph = nx.parse_gml(tables.text_of(path), label=None)
            elif suffix == ".net":
                graph = nx.parse_pajek(tables.text_of(path))
            else:
                content = tables.content_of(path)
                graph = (nx.read_gexf if _root_of(content, path) == "gexf" else nx.read_graphml)(io.BytesIO(content))
    except LetheError:
        raise
    except Exception as error:  # networkx meets a damaged file with whatever Python raises there
        raise LetheError(f"Cannot read {path} as a graph: {str(error)[:200].rstrip('.') or repr(error)}.") from None
    return network_of(graph, str(path), problems, weight)


def _root_of(content: bytes, path: Path) -> str:
    """A first pass, which refuses entities and whatever is past a limit before any of the file is built."""
    parser, opened, counts = expat.ParserCreate(), list[str](), {"node": 0, "edge": 0}
    roots: list[str] = []

    def refuse(problem: str) -> None:
        raise LetheError(f"{path}, line {parser.CurrentLineNumber}: {problem}.")

    def start(name: str, _: object) -> None:
        opened.append(tag := name.rpartition(":")[2])
        roots.extend(opened if len(opened) == 1 else ())
        if len(opened) > _DEEPEST:
            refuse(f"it is nested more than {_DEEPEST} deep")
        if tag in counts:
            counts[tag] += 1
            if counts[tag] > (most := MAX_VILLAGERS if tag == "node" else MAX_EDGES):
                refuse(f"it has more {tag}s than the limit of {most:,}")

    parser.StartElementHandler, parser.EndElementHandler = start, lambda _: opened.pop()
    parser.StartDoctypeDeclHandler = lambda *_: refuse("a DOCTYPE can declare entities, and is not read. Remove it")
    try:
        parser.Parse(content, True)
    except expat.ExpatError as error:
        raise LetheError(f"{path}, line {error.lineno}: not valid XML: {expat.ErrorString(error.code)}.") from None
    if roots[0] not in ("graphml", "gexf"):
        raise LetheError(f"{path} is neither GraphML nor GEXF.")
    return roots[0]


def of_neighbours(given: Any) -> Any:
    """The graph of a map from each node to a list of its neighbours, or None if that is not what it is."""
    if not (isinstance(given, dict) and given and all(isinstance(each, list) for each in given.values())):
        return None
    if not all(isinstance(node, str | int) for each in given.values() for node in each):
        return None
    import networkx as nx

    return nx.from_dict_of_lists({tables.as_id(node): [*map(tables.as_id, each)] for node, each in given.items()})


def network_of(graph: Any, source: str, problems: Problems, weight: str | None = None) -> dict[str, Any]:
    """`weight` is the edges' attribute to take for it."""
    for what, count, most in (("nodes", len(graph), MAX_VILLAGERS), ("edges", graph.number_of_edges(), MAX_EDGES)):
        if count > most:
            raise LetheError(f"{source} has {count:,} {what}, past the limit of {most:,}.")
    if not graph:
        raise LetheError(f"{source} has no nodes.")
    usual = graph.graph.get("node_default") or {}
    records = [_record(node, usual | data) for node, data in graph.nodes(data=True)]
    table = tables.of_records(records, source, MAX_VILLAGERS)
    table.unit = "node"
    return {"nodes": casts.villagers_in(table, problems), "edges": _edges(graph, table, problems, weight)}


def _record(node: Any, data: dict[Any, Any]) -> dict[str, Any]:
    record: dict[str, Any] = {"id": tables.as_id(node)}
    for key, value in ((str(key), plain(each)) for key, each in data.items()):
        column = casts.column_for(key)
        is_taken = column.sort in ("traits", "params") or VillagerForm.known_keys().field(key) in _TAKEN
        if column.sort in ("name", "label") and folded(key) in ("name", "label"):
            record[folded(key)] = value
        elif is_taken and folded(key) in (*_TAKEN, folded(column.key) if column.sort != "key" else "neighborhood"):
            record[key] = value
        elif column.sort != "id" and isinstance(value, str | int | float):
            record[f"notes.{key}"] = value
    return record


def _edges(graph: Any, table: tables.Table, problems: Problems, weight: str | None) -> list[Edge]:
    usual, ids = graph.graph.get("edge_default"), {node: tables.as_id(node) for node in graph}
    usual = usual if isinstance(usual, dict) else {}
    rows = [
        (ids[one], ids[other], {str(key).lower(): plain(value) for key, value in (usual | data).items()})
        for one, other, data in graph.edges(data=True)
    ]
    if weight:
        key = resolve(weight.lower(), (key for *_, data in rows for key in data), "attribute of the edges,")
        rows = [(source, target, data | {"weight": data.get(key)}) for source, target, data in rows]
    # Lethe's own exports also have the acquaintances who are not linked.
    linked = [row for row in rows if row[2].get("linked") is True]
    edges = []
    for source, target, data in linked or rows:
        given = {key: value for key, value in data.items() if not (isinstance(value, float) and value != value)}
        try:
            numbers = dict(edge_lists.numbers_in(table, {"weight": given.get("value")} | given))
            edges.append(Edge(source, target, mutual=not graph.is_directed(), type=_words_in(given), **numbers))
        except ValueError as problem:
            problems.add(table.spot(0), f"From {source} to {target}, {problem}.")
    return edges


def _words_in(data: dict[str, Any]) -> str | None:
    """What the two are to each other. An edge's `type` is more often whether it is directed."""
    said = (data.get(key) for key in ("kind", "relationship", "relation"))
    return next((each for each in said if isinstance(each, str) and any(map(str.isalpha, each))), None)
