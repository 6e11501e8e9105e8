"""A graph as GEXF or GraphML."""

from typing import IO, Any, Literal

import networkx as nx

from lethe_projections.legible import legible


def write(graph: nx.DiGraph, form: Literal["gexf", "graphml"], file: IO[bytes]) -> None:
    """In GEXF everything has a `start`, for Gephi's timeline. In GraphML a node has a `name`, which Cytoscape shows."""

    def attributes(given: dict[str, Any]) -> dict[str, Any]:
        fit = {name: legible(value) if isinstance(value, str) else value for name, value in given.items()}
        if form == "gexf" and "began" in fit:
            fit["start"] = float(fit["began"])
        if form == "graphml" and "label" in fit:
            fit["name"] = fit["label"]
        return fit

    written = nx.DiGraph(**attributes(graph.graph))
    written.add_nodes_from((legible(node), attributes(data)) for node, data in graph.nodes(data=True))
    written.add_edges_from((legible(a), legible(b), attributes(data)) for a, b, data in graph.edges(data=True))
    (nx.write_gexf if form == "gexf" else nx.write_graphml_xml)(written, file)
