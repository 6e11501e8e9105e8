"""The usual random graphs, drawn by networkx from a world's seed."""

from functools import cache
from hashlib import blake2b
from math import ceil, isqrt
from typing import Any

from lethe_core.errors import LetheError
from lethe_core.scenarios.people.networks import MAX_EDGES, NetworkForm
from lethe_core.village.chance import Chance

DEGREE, REWIRING, GROUPS, MIXING = 4, 0.1, 2, 0.1
MAX_GROUPS = 500


def drawn(form: NetworkForm, seats: int, chance: Chance) -> list[tuple[int, int]]:
    """Pairs of seats."""
    import networkx as nx

    chance = chance if form.seed is None else Chance(form.seed, 0)
    seed, degree = int(chance.draw("network") * 2**48), _degree(form, seats)
    if (count := round(seats * degree / 2)) > MAX_EDGES:
        raise LetheError(f"That network would have about {count:,} ties, past the limit of {MAX_EDGES:,}.")
    match form.generator:
        case "ring":
            graph = nx.watts_strogatz_graph(seats, _even(form, degree), 0, seed)
        case "small-world":
            rewiring = next(each for each in (form.rewiring, form.p, REWIRING) if each is not None)
            graph = nx.watts_strogatz_graph(seats, _even(form, degree), rewiring, seed)
        case "scale-free":
            # Its first nodes become its hubs, and that should not always be the first of the cast.
            order = sorted(range(seats), key=lambda seat: chance.draw("network", "order", str(seat)))
            grown = nx.barabasi_albert_graph(seats, _even(form, degree) // 2, seed)
            graph = nx.relabel_nodes(grown, dict(enumerate(order)))
        case "random":
            graph = nx.fast_gnp_random_graph(seats, degree / (seats - 1), seed)
        case "lattice":
            graph = _lattice(form, seats, degree)
        case "blocks":
            graph = nx.random_partition_graph(*_blocks(form, seats, degree), seed)
        case "star":
            graph = nx.star_graph(seats - 1)
        case _:
            graph = nx.complete_graph(seats)
    return sorted({(min(pair), max(pair)) for pair in graph.edges if pair[0] != pair[1]})


@cache
def drawing_fingerprint() -> str:
    """Of what the installed networkx draws from a seed, which it does not promise to keep from release to release."""
    forms = (NetworkForm(generator=name) for name in ("small-world", "scale-free", "random", "blocks"))
    return blake2b(repr([drawn(form, 60, Chance(1, 0)) for form in forms]).encode(), digest_size=6).hexdigest()


def _degree(form: NetworkForm, seats: int) -> float:
    if seats < 2:
        raise LetheError("A network needs two villagers or more. Give `population`.")
    if form.generator == "complete":
        return seats - 1
    if form.generator == "star":
        return 2
    if form.generator == "random" and form.p is not None:
        return form.p * (seats - 1)
    degree = 2 * form.m if form.generator == "scale-free" and form.m else DEGREE if form.degree is None else form.degree
    most = 2 * (seats - 1) if form.generator == "scale-free" else seats - 1
    if degree > most and form.generator != "lattice":
        raise LetheError(f"{seats} villagers cannot have {degree:g} ties each. Lower `degree`, or raise `population`.")
    return degree


def _even(form: NetworkForm, degree: float) -> int:
    if degree % 2 or not degree:
        raise LetheError(f"The `degree` of a {form.generator} network is 2, 4, 6 or the like, not {degree:g}.")
    return int(degree)


def _lattice(form: NetworkForm, seats: int, degree: float) -> Any:
    """As near a square as may be. Where the seats make no rectangle, the last row is short."""
    import networkx as nx

    if degree not in (4, 8):
        raise LetheError(f"The `degree` of a lattice is 4, or 8 with diagonals, not {degree:g}. Or use a ring.")
    side = isqrt(seats)
    usual = next((rows for rows in range(side, side // 2, -1) if not seats % rows), side)
    columns = form.columns or ceil(seats / (form.rows or usual))
    rows = ceil(seats / columns)
    if form.wrap and rows * columns != seats:
        raise LetheError(f"{seats} villagers do not fill rows of {columns}, so the lattice cannot `wrap`.")
    graph = nx.grid_2d_graph(rows, columns, periodic=bool(form.wrap))
    for row, column in list(graph) if degree == 8 else ():
        for below, beside in ((row + 1, column - 1), (row + 1, column + 1)):
            if (corner := (below % rows, beside % columns) if form.wrap else (below, beside)) in graph:
                graph.add_edge((row, column), corner)
    return nx.relabel_nodes(graph, {cell: cell[0] * columns + cell[1] for cell in graph}).subgraph(range(seats))


def _blocks(form: NetworkForm, seats: int, degree: float) -> tuple[list[int], float, float]:
    """The sizes of the groups, and the chance of a tie within one and between two."""
    groups, mixing = form.groups or GROUPS, MIXING if form.mixing is None else form.mixing
    if not 2 <= groups <= (most := min(seats // 2, MAX_GROUPS)):
        raise LetheError(f"{seats} villagers can make from 2 to {most} `groups`, not {groups}.")
    size = seats / groups
    within, between = degree * (1 - mixing) / (size - 1), degree * mixing / (seats - size)
    if max(within, between) > 1:
        raise LetheError(f"Groups of {size:.3g} are too small for a `degree` of {degree:g}. Lower that, or `groups`.")
    starts = [-(-group * seats // groups) for group in range(groups + 1)]
    return [starts[group + 1] - starts[group] for group in range(groups)], within, between
