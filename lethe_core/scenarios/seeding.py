"""Whom a rumour starts with, where that is left to chance or to their place in the network."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from lethe_core.errors import LetheError, unknown
from lethe_core.names import likeness
from lethe_core.village.chance import Chance

CENTRALITIES = ("degree", "betweenness", "closeness", "eigenvector", "pagerank")
MOST_PATHS = 20_000_000
"""Villagers times links, for a centrality that follows the shortest paths from everyone."""

_HIGH, _LOW = ("highest", "most", "top", "max"), ("lowest", "least", "bottom", "min")
_SAME = {"central": "degree", "connected": "degree", "hub": "degree", "hubs": "degree", "randomly": "random"}
_FILLERS = frozenset({"the", "a", "at", "by", "of", "with", "centrality", "villager", "villagers", "node", "nodes"})
_COUNT = re.compile(r"\d{1,9}(%?)")

Links = Mapping[str, Sequence[str]]


class Pick(NamedTuple):
    by: str
    is_least: bool
    number: int
    is_percent: bool

    def __str__(self) -> str:
        number = f"{self.number}{'%' * self.is_percent} ".removeprefix("1 ")
        return number + (self.by if self.by == "random" else f"{'lowest' if self.is_least else 'highest'} {self.by}")


def pick_in(phrase: str) -> Pick | None:
    """As in "random", "3 random", "highest degree" and "10% least central". None if it is something else."""
    words = [_SAME.get(word, word) for word in likeness(phrase.replace(":", " ")).split()]
    words = [word for word in words if word not in _FILLERS] or ["degree"] * ("centrality" in words)
    counts, ends = [*filter(None, map(_COUNT.fullmatch, words))], [word for word in words if word in _HIGH + _LOW]
    rest = [word for word in words if not _COUNT.fullmatch(word) and word not in ends]
    if len(rest) != 1 or counts[1:] or ends[1:]:
        return None
    if rest[0] not in (CENTRALITIES if ends else (*CENTRALITIES, "random")):
        if ends:
            raise unknown(rest[0], CENTRALITIES, "centrality")
        return None
    number, is_percent = (int(counts[0][0].rstrip("%")), bool(counts[0][1])) if counts else (1, False)
    return Pick(rest[0], bool(ends) and ends[0] in _LOW, number, is_percent)


def as_phrase(written: Mapping[Any, Any]) -> str:
    """A pick that is written as a map: {random: 3}, or {most: degree, count: 3}."""
    words = []
    for key, value in ((likeness(str(key)), each) for key, each in written.items()):
        is_label = key in ("count", "n", "by", "pick", "centrality")
        words += [*[key] * (not is_label), *[str(value)] * (value is not None and str(value).lower() != "true")]
    try:
        pick = pick_in(phrase := " ".join(words))
    except LetheError as error:
        raise ValueError(str(error)) from None
    if pick is None:
        raise ValueError("should be names, or a pick such as {random: 3} or {most: degree, count: 3}")
    return phrase


class Seeder(NamedTuple):
    links: Callable[[], Links]
    """Of everyone who can be picked."""
    chance: Chance
    occasion: Callable[[], object]
    """What tells one pick from the next."""
    is_blind: bool = False
    """Whether a mistake that has been told already may have cost links, so that the lack of them is no other."""

    def picked(self, pick: Pick, but: str | None = None) -> list[str]:
        links, occasion = self.links(), str(self.occasion())
        names = [name for name in links if name != but]
        wanted = max(round(len(names) * pick.number / 100), min(pick.number, 1)) if pick.is_percent else pick.number
        if not 1 <= wanted <= len(names):
            raise LetheError(f"From 1 to {len(names):,} villagers can be picked, not {wanted:,}.")
        sign, scores = pick.is_least or -1, dict.fromkeys(links, 0.0)
        if pick.by != "random" and not self.is_blind:
            scores |= _scores(tuple((name, tuple(others)) for name, others in links.items()), pick.by)

        def rank(name: str) -> tuple[float, float]:
            # Equals can differ in their last bits, by the order in which they were added up.
            return sign * float(f"{scores[name]:.9g}"), self.chance.draw("seeding", occasion, name)

        return sorted(names, key=rank)[:wanted]


@lru_cache(maxsize=len(CENTRALITIES))
def _scores(links: tuple[tuple[str, tuple[str, ...]], ...], centrality: str) -> Mapping[str, float]:
    """Of the plain graph, with no weights or directions. Every pick, and every seed of a study, may ask of one."""
    import networkx as nx

    graph = nx.from_dict_of_lists(dict(links))
    if not (ties := graph.number_of_edges()):
        raise LetheError(f"Nobody is linked, so nobody has any {centrality}. Add `relationships`, or pick at random.")
    if centrality in ("betweenness", "closeness") and len(links) * ties > MOST_PATHS:
        raise LetheError(
            f"{len(links):,} villagers times {ties:,} ties is past the limit of {MOST_PATHS:,} for {centrality}. "
            "Pick by degree or eigenvector."
        )
    options = {"max_iter": 2000} if centrality == "eigenvector" else {}
    try:
        measure = _pagerank if centrality == "pagerank" else getattr(nx, f"{centrality}_centrality")
        scores: Mapping[str, float] = measure(graph, **options)
    except nx.PowerIterationFailedConvergence:
        raise LetheError("Eigenvector centrality does not settle on this network. Pick by another.") from None
    return scores


def _pagerank(graph: Any, damping: float = 0.85, rounds: int = 60) -> dict[str, float]:
    """Up to a factor, which changes no rank. networkx's own needs SciPy, and Lethe is installed without it."""
    neighbours = {name: list(others) for name, others in graph.adj.items()}
    scores = dict.fromkeys(neighbours, 1.0)
    for _ in range(rounds):
        shares = {name: scores[name] / len(others) for name, others in neighbours.items() if others}
        scores = {name: 1 - damping + damping * sum(map(shares.__getitem__, each)) for name, each in neighbours.items()}
    return scores
