"""Puts what a scenario's files, data frames and graphs hold in the place of each, so that it needs them no more.

This is the only place where a cast or a network is read from a file, and it is given no folder for a scenario that
came as text.
"""

import os
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from lethe_core.cells import is_word
from lethe_core.errors import LetheError
from lethe_core.names import likeness
from lethe_core.paths import user_path
from lethe_core.scenarios.keys import folded
from lethe_core.scenarios.own_data import casts, edge_lists, graphs, tables
from lethe_core.scenarios.people.forms import VillagerForm
from lethe_core.scenarios.people.networks import MAX_EDGES, MAX_VILLAGERS, NetworkForm, generator_named, is_network
from lethe_core.scenarios.problems import Problems, ScenarioError
from lethe_core.scenarios.schema import Scenario
from lethe_core.scenarios.written import spot_of

_SORTS = ("type", "kind", "model")
"""Keys that mean `generator` if they name one."""
_COLUMNS = ("source", "target", "weight")
"""Keys that name a column of the edges."""
_HOMES = ("neighbourhoods", "extends")
_FILE = re.compile(
    r".+\.(csv|tsv|tab|txt|dat|edges|edgelist|el|ncol|graphml|gexf|xml|gml|net|xls[xm]?|ods|numbers|gz|zip)",
    re.IGNORECASE,
)
_ONLY_DATA = re.compile(r"\.(csv|tsv|edges|edgelist|ncol|graphml|gexf|gml|net|xlsx?)", re.IGNORECASE)


def brought_in(data: Mapping[Any, Any], folder: Path | None, problems: Problems) -> dict[Any, Any]:
    """Raises `ScenarioError` if a file cannot be read at all, since every name in it would then be unknown."""
    keys = Scenario.known_keys()
    fields = {keys.field(key): key for key, value in data.items() if not (isinstance(value, list | None) and not value)}
    reader = _Reader(folder, problems, has_cast=not fields.keys().isdisjoint(("villagers", "population", "extends")))
    ways: dict[str | None, Callable[[Any], Any]] = {"villagers": reader.cast, "relationships": reader.network}
    whole, is_lost = dict(data), False
    for key, value in data.items():
        try:
            whole[key] = read(value) if (read := ways.get(keys.field(key))) else value
        except ScenarioError:
            raise
        except LetheError as error:
            problems.add(spot_of(key), str(error))
            is_lost = True
    if is_lost:
        raise problems.error()
    cast = "villagers" if "villagers" in fields else "relationships"
    if cast in fields and whole[fields[cast]] is not data[fields[cast]] and fields.keys().isdisjoint(_HOMES):
        people = whole[fields[cast]]
        whole |= _homes_of(people.get("nodes") if isinstance(people, dict) else people)
    return whole


def scenario_of(data: Any) -> dict[str, Any] | None:
    """The scenario that a graph, a table or a file of either makes alone. None for anything else."""
    if graphs.is_graph(data):
        return {"relationships": data}
    if tables.is_frame(data):
        return {"relationships" if edge_lists.is_header([*map(str, data.columns)]) else "villagers": data}
    if isinstance(data, Path) and _ONLY_DATA.fullmatch(data.suffix):
        is_cast = data.suffix.lower() in (".csv", ".tsv") and _is_cast(tables.text_of(data)[:10_000])
        return {"villagers" if is_cast else "relationships": data}
    return None


def _is_cast(text: str) -> bool:
    between = re.compile(f"[{re.escape(tables.delimiters_of(text))}]")
    rows = [between.split(line.replace('"', "")) for line in text.split("\n")[:5]]
    return not any(map(edge_lists.is_header, rows)) and any(map(casts.is_header, rows))


def _homes_of(people: Any) -> dict[str, list[str]]:
    """A table's `neighbourhood` column declares them, where the scenario has none."""
    rows = (each.items() for each in people if isinstance(each, dict)) if isinstance(people, list) else ()
    keys = VillagerForm.known_keys()
    homes = {likeness(str(home)): home for row in rows for key, home in row if keys.field(key) == "neighbourhood"}
    return {"neighbourhoods": list(homes.values())} if homes else {}


class _Reader:
    def __init__(self, folder: Path | None, problems: Problems, *, has_cast: bool) -> None:
        self._folder, self._problems, self._has_cast = folder, problems, has_cast

    def cast(self, given: Any) -> Any:
        if path := self._path(given):
            if path.suffix.lower() in graphs.SUFFIXES:
                return graphs.read_graph(path, self._problems)["nodes"]
            return casts.read_cast(path, self._problems)
        if graphs.is_graph(given):
            return graphs.network_of(given, "the graph", self._problems)["nodes"]
        if tables.is_frame(given):
            return casts.of_frame(given, self._problems)
        if casts.is_tabular(given):
            return casts.villagers_in(tables.of_records(given, "the cast", MAX_VILLAGERS), self._problems)
        return given

    def network(self, given: Any) -> Any:
        if isinstance(given, Mapping) and len(given) == 1:
            [(key, arguments)] = given.items()
            if str(key).islower() and generator_named(key) and isinstance(arguments, Mapping | None):
                return {"generator": key, **(arguments or {})}
        for key in (each for each in given if folded(each) in _SORTS) if isinstance(given, Mapping) else ():
            if generator_named(given[key]):
                return {"generator" if each is key else each: value for each, value in given.items()}
        if not (isinstance(given, Mapping) and is_network(given)):
            graph = None if self._has_cast else graphs.of_neighbours(given)
            return self._edges(graph or given, {}, is_sure=False) or given
        fields = {NetworkForm.known_keys().field(key): key for key in given}
        whole = dict(given)
        if "nodes" in fields:
            whole[fields["nodes"]] = self.cast(given[fields["nodes"]])
        naming = [key for key in given if folded(key) in _COLUMNS]
        chosen = {folded(key): str(given[key]) for key in naming if given[key] is not None}
        if "edges" in fields and (read := self._edges(given[fields["edges"]], chosen, is_sure=True)):
            for key in (fields["edges"], *naming):
                del whole[key]
            return ({"edges": read["edges"]} if "nodes" in fields else read) | whole
        return whole

    def _edges(self, given: Any, chosen: edge_lists.Chosen, *, is_sure: bool) -> dict[str, Any] | None:
        """`is_sure` says that it is meant for edges, and cannot be a list of relationships."""
        if path := self._path(given, is_sure=is_sure):
            if path.suffix.lower() in graphs.SUFFIXES:
                return graphs.read_graph(path, self._problems, chosen.get("weight"))
            return edge_lists.read_edges(path, self._problems, chosen)
        if graphs.is_graph(given):
            return graphs.network_of(given, "the graph", self._problems, chosen.get("weight"))
        is_frame = tables.is_frame(given)
        is_square = is_frame and given.shape[0] == given.shape[1]
        if edge_lists.is_bare_matrix(given.to_numpy().tolist() if is_square else given):
            convert = "from_pandas_adjacency" if is_frame else "from_numpy_array"
            raise LetheError(f"This looks like an adjacency matrix. Give its edges, or `networkx.{convert}` of it.")
        if is_frame:
            return edge_lists.edges_in(tables.of_frame(given, "the edges", MAX_EDGES), self._problems, chosen)
        is_keyed = is_sure and isinstance(given, list) and given and all(isinstance(each, dict) for each in given)
        if is_keyed or (not is_sure and edge_lists.are_edges(given, has_cast=self._has_cast)):
            records = [each if isinstance(each, dict) else _as_record(*each) for each in given]
            return edge_lists.edges_in(tables.of_records(records, "the edges", MAX_EDGES), self._problems, chosen)
        return None

    def _path(self, given: Any, *, is_sure: bool = False) -> Path | None:
        is_named = isinstance(given, str) and (is_sure or _FILE.fullmatch(given.strip()))
        if not (is_named or isinstance(given, os.PathLike)):
            return None
        name = os.fspath(given).strip()
        if self._folder is None:
            raise LetheError(
                f"'{name[:80]}' looks like a file, and a scenario that is uploaded or given as text can read none. "
                "Write its contents in the scenario, or found the world from the command line."
            )
        if "://" in name or "\0" in name or len(name) > 1000:
            raise LetheError(f"'{name[:80]}' is no file's name. Save the file beside the scenario, and name that.")
        if name.lower().endswith((".gz", ".zip")):
            raise LetheError(f"{name} is compressed. Unpack it, and name the file that is in it.")
        return self._folder / user_path(name.replace("\\", "/"))


def _as_record(source: Any, target: Any, third: Any = None) -> dict[str, Any]:
    """As networkx lists an edge: its ends, and perhaps its weight or its data."""
    ends = {key: tuple(end) if isinstance(end, list) else end for key, end in (("from", source), ("to", target))}
    return ends | (
        third if isinstance(third, dict) else {"type" if isinstance(third, str) and is_word(third) else "weight": third}
    )
