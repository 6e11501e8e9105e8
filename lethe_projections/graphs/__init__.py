"""The social network and a rumour's tree as networkx graphs, and as files for Gephi and Cytoscape.

An attribute has one type throughout a graph, and is left out where it has no value, since neither file has a null.
"""

from typing import Any


def present(**attributes: Any) -> dict[str, Any]:
    return {name: value for name, value in attributes.items() if value is not None}
