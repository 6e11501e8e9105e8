"""What `lethe scenario check` says of a scenario's network."""

from lethe_core.scenarios.founding import Founding
from lethe_core.scenarios.people.edges import weighting
from lethe_projections.views.view import View

_WEIGHTS = {
    "trust": "Each weight is a trust.",
    "strength": "Weights are scaled by the greatest, and move trust from a stranger's toward 1, or 0 if negative.",
    "ignore": "Every tie starts at the usual trust.",
}


class NetworkReport(View, frozen=True, kw_only=True):
    """A generated network is as it is drawn for seed 1."""

    generator: str | None
    links: int
    mean_degree: float
    components: int
    isolated: int
    one_way: int
    """Links that carry words in only one direction."""
    weights: str
    """How they were taken: trust, strength or ignore."""
    meetings: str
    confined: bool

    def __str__(self) -> str:
        drawn = f"{self.generator}, drawn for each seed. With seed 1: " if self.generator else ""
        parts = f"{self.components:,} component{'s' * (self.components != 1)}"
        lone = f", {self.isolated:,} isolated" * bool(self.isolated) + f", {self.one_way:,} one way" * bool(
            self.one_way
        )
        reach = "Words pass only along links." if self.confined else "Talk keeps to links, but not hearings or rites."
        reach = (
            reach if self.meetings == "network" else f"With meetings: {self.meetings}, links do not decide who talks."
        )
        size = f"{self.links:,} link{'s' * (self.links != 1)}, mean degree {self.mean_degree:g}"
        return f"{drawn}{size}, {parts}{lone}. {_WEIGHTS[self.weights]} {reach}"


def network_report(made: Founding) -> NetworkReport | None:
    if (network := made.scenario.network) is None:
        return None
    import networkx as nx

    graph, params = (
        nx.from_dict_of_lists({each.villager: each.links for each in made.arrivals}),
        made.founded.setup.params,
    )
    return NetworkReport(
        generator=network.generator,
        links=graph.number_of_edges(),
        mean_degree=round(2 * graph.number_of_edges() / len(graph), 2),
        components=nx.number_connected_components(graph),
        isolated=nx.number_of_isolates(graph),
        one_way=len(made.founded.setting.one_way),
        weights=weighting(network),
        meetings=params["meetings"],
        confined=params["meetings"] == "network" and params["social"]["confined"],
    )
