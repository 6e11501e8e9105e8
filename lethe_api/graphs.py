"""The parts of the Python API that give a village's networks."""

from typing import TYPE_CHECKING

from lethe_api.watching import Watching

if TYPE_CHECKING:  # networkx and DuckDB are slow to import
    from networkx import DiGraph

    from lethe_projections.analytics.query import Rows


class Graphing(Watching):
    def ties(self, *, at: int | None = None) -> "Rows":
        """Each villager's ties on one day, a row for each direction. The `ties` table has every day's."""
        from lethe_projections.analytics.ties import ties

        return ties(self._branch, self._branch.tick(at))

    def network(self, *, at: int | None = None, all_ties: bool = False) -> "DiGraph":
        """The villagers and their ties, for networkx. If they meet along links, only those, unless `all_ties`."""
        from lethe_projections.graphs.network import network

        return network(self._branch, self._state(at), all_ties)

    def rumour_graph(self, rumour: str, *, at: int | None = None) -> "DiGraph":
        """Who told a story to whom, when and in what words, for networkx. Give its name, words from it, or an id."""
        from lethe_projections.graphs.tree import tree

        return tree(self._branch, self._state(at), rumour)
