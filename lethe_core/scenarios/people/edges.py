"""From a network's edges to who is in the cast, who is linked, and how far each trusts the other."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Literal, NamedTuple

from lethe_core.names import likeness
from lethe_core.scenarios.cast import Cast
from lethe_core.scenarios.people.bonds import Bond, Weight
from lethe_core.scenarios.people.forms import RelationshipForm, VillagerForm
from lethe_core.scenarios.people.generators import drawn
from lethe_core.scenarios.people.networks import Edge, NetworkForm
from lethe_core.scenarios.problems import Problems
from lethe_core.scenarios.schema import Scenario
from lethe_core.village.chance import Chance
from lethe_core.village.value import rounded

Weighting = Literal["trust", "strength", "ignore"]

_DIGITS = re.compile(r"(\d+)")


class Wiring(NamedTuple):
    bonds: Sequence[Bond] = ()
    worded: Sequence[RelationshipForm] = ()
    """The edges that say in words what two people are to each other."""
    one_way: tuple[tuple[int, int], ...] = ()
    weights: Mapping[str, dict[str, float]] = {}


def id_of(node: VillagerForm) -> str:
    return node.notes.get("id") or node.name


def nodes_of(network: NetworkForm) -> list[VillagerForm]:
    """In the order of their ids, so that one graph gives one world whatever file it came in."""
    nodes = list(network.nodes or ())
    known = {likeness(name) for node in nodes for name in (id_of(node), node.name)}
    ends = {likeness(end): end for end in dict.fromkeys(end for edge in network.edges or () for end in edge[:2])}
    nodes += (VillagerForm(name=end) for key, end in ends.items() if key not in known)
    return sorted(nodes, key=lambda node: (_natural(id_of(node)), id_of(node)))


def _natural(name: str) -> list[int | str]:
    return [int(part) if index % 2 else part for index, part in enumerate(_DIGITS.split(name))]


def weighting(network: NetworkForm) -> Weighting:
    """Weights that are all 1 say nothing: that is how Gephi writes a graph with none."""
    weights = {edge.weight for edge in network.edges or () if edge.weight is not None}
    usual: Weighting = (
        "ignore" if weights <= {1} else "trust" if min(weights) >= 0 and max(weights) <= 1 else "strength"
    )
    return network.weights or usual


def wiring(scenario: Scenario, cast: Cast, first_trust: float, chance: Chance, problems: Problems) -> Wiring:
    if (network := scenario.network) is None:
        return Wiring()
    names, origin = cast.present.all, scenario.origin["relationships"]
    if network.generator:
        pairs = problems.attempt("", origin, len(names), partial(drawn, network, chance=chance)) or []
        return Wiring([Bond(names[one], names[other], Weight.KNOWN) for one, other in pairs])
    mode, edges = weighting(network), list(_named(network, cast, problems))
    odd = next((each for each in edges if not 0 <= (each.weight or 0) <= 1), None) if mode == "trust" else None
    if odd:
        problem = f"{odd.source} to {odd.target} has the weight {odd.weight:g}, and trust is from 0 to 1."
        problems.add(origin.find("weights"), f"{problem} Give `weights: strength`.")
        return Wiring()
    arcs, seats = _arcs(network, edges, mode), {name: seat for seat, name in enumerate(names)}
    heaviest = max((abs(edge.weight or 0) for edge in arcs.values()), default=0) or 1
    bonds, worded, weights = [], [], dict[str, dict[str, float]]()
    for source, target in sorted(arcs, key=lambda pair: [seats.get(name, -1) for name in pair]):
        edge = arcs[source, target]
        trust, affinity = _regard(edge, mode, heaviest, first_trust)
        if edge.weight is not None and mode != "ignore":
            weights.setdefault(source, {})[target] = edge.weight
        if edge.type:
            given = {"from": source, "to": target, "type": edge.type, "trust": trust, "affinity": affinity}
            # A mutual edge has its way back among the arcs. Where it is not said, the words decide.
            worded.append(RelationshipForm.model_validate(given | {"mutual": None if edge.mutual is None else False}))
        else:
            weight = Weight.KNOWN if trust is None and affinity is None else Weight.STATED
            bonds.append(Bond(source, target, weight, trust, affinity))
    lone = (pair for pair in arcs if pair[::-1] not in arcs and all(name in seats for name in pair))
    barred = {"forward": (pair[::-1] for pair in lone), "backward": lone}.get(network.flow or "", ())
    return Wiring(bonds, worded, tuple(sorted((seats[teller], seats[hearer]) for teller, hearer in barred)), weights)


def _named(network: NetworkForm, cast: Cast, problems: Problems) -> Iterator[Edge]:
    """With villagers' names at their ends, and no loops."""
    people = cast.vocabulary.people
    names: dict[str, str | None] = {}
    for node in nodes_of(network):
        # A labelled node is first whoever has its label, and a bare one whoever has its id.
        by_id, by_label = cast.ids.get(likeness(id_of(node))), people.spelling(node.name)
        known = (by_label or by_id or people.spelling(id_of(node))) if "id" in node.notes else by_id or by_label
        name = known or problems.attempt("the network", node.origin, node.name, cast.person)
        names.setdefault(likeness(node.name), name)
        names[likeness(id_of(node))] = name
    ends = {end: names[likeness(end)] for end in {end for edge in network.edges or () for end in edge[:2]}}
    for edge in network.edges or ():
        source, target = ends[edge.source], ends[edge.target]
        if source and target and source != target:
            yield edge._replace(source=source, target=target)


def _is_mutual(network: NetworkForm, edge: Edge) -> bool:
    """Lethe's own keys are one way, as they are in a scenario file."""
    if network.directed is not None:
        return not network.directed
    if edge.mutual is not None:
        return edge.mutual
    return network.flow in (None, "both") and edge.trust is None and edge.affinity is None and not edge.type


def _arcs(network: NetworkForm, edges: Iterable[Edge], mode: Weighting) -> dict[tuple[str, str], Edge]:
    """One for each direction. An undirected edge gives the way back too, unless that is listed itself."""
    arcs: dict[tuple[str, str], Edge] = {}
    mutual = []
    for edge in edges:
        pair = edge.source, edge.target
        mutual += [pair] * _is_mutual(network, edge)
        if earlier := arcs.get(pair):
            weights = [each.weight for each in (earlier, edge) if each.weight is not None]
            edge = Edge(*(old if new is None else new for old, new in zip(earlier, edge, strict=True)))  # type: ignore[arg-type]
            edge = edge._replace(weight=(sum if mode == "strength" else max)(weights)) if weights else edge
        arcs[pair] = edge
    for source, target in mutual:
        arcs.setdefault((target, source), arcs[source, target])
    return arcs


def _regard(edge: Edge, mode: Weighting, heaviest: float, first: float) -> tuple[float | None, float | None]:
    """Trust and affinity. A partner is sought with odds of 1 + affinity, so no positive weight may bring that to 0."""
    if edge.weight is None or mode == "ignore" or edge.trust is not None:
        return edge.trust, edge.affinity
    if mode == "trust":
        trust, affinity = edge.weight, max(2 * edge.weight - 1, -0.999 if edge.weight else -1)
    else:
        affinity = edge.weight / heaviest
        trust = first + affinity * (1 - first if affinity > 0 else first)
    return rounded(trust), rounded(affinity) if edge.affinity is None else edge.affinity


def edge_warnings(network: NetworkForm) -> Iterator[str]:
    edges = network.edges or []
    if loops := [edge for edge in edges if edge.source == edge.target]:
        yield f"The network's edges from a node to itself are left out: {len(loops):,}, as at {loops[0].source}."
    counts = Counter(edge[:2] for edge in edges if edge.source != edge.target)
    if repeated := [pair for pair, count in counts.items() if count > 1]:
        how = {"trust": ", with the greatest weight", "strength": ", with the weights added", "ignore": ""}
        first = " to ".join(repeated[0])
        yield f"The network's repeated edges are one tie each{how[weighting(network)]}: {len(repeated):,}, as {first}."
    bare = [edge for edge in edges if edge.weight is None and edge.trust is None]
    if bare and weighting(network) != "ignore" and len(bare) < len(edges):
        first = " to ".join(bare[0][:2])
        yield f"The network's edges that have no weight start at the usual trust: {len(bare):,}, as {first}."
    if network.flow in ("forward", "backward") and edges and all(_is_mutual(network, edge) for edge in edges):
        yield f"flow: {network.flow} does nothing, as no edge is directed. Add `directed: true`."
    if idle := network.idle:
        sort = f"a {network.generator} network" if network.generator else "a network that is given by its edges"
        yield f"{', '.join(idle)} {'do' if idle[1:] else 'does'} nothing in {sort}."
