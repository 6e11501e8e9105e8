"""A social network as a scenario holds it: nodes and edges, or the arguments of a generator. It names no file."""

import unicodedata
from collections.abc import Mapping
from typing import Annotated, Any, Literal, NamedTuple, Self, get_args

from pydantic import AfterValidator, BeforeValidator, Discriminator, Field, StringConstraints, Tag, model_validator

from lethe_core.errors import unknown
from lethe_core.scenarios.entries import Entry
from lethe_core.scenarios.forms import MAX_NAME, MAX_TEXT, WHOLE, Form, Keyword, Share, at_most, is_blank, refusal
from lethe_core.scenarios.keys import folded
from lethe_core.scenarios.people.forms import Relationships, Villagers
from lethe_core.scenarios.shapes import Flag, meanings

MAX_VILLAGERS = 10_000
MAX_EDGES = 200_000
MAX_WEIGHT = 1e15

Generator = Literal["ring", "lattice", "small-world", "scale-free", "random", "complete", "star", "blocks"]

ARGUMENTS: dict[Generator | None, tuple[str, ...]] = {
    None: ("nodes", "edges", "weights", "directed", "flow"),
    "ring": ("size", "degree"),
    "lattice": ("size", "degree", "rows", "columns", "wrap"),
    "small-world": ("size", "degree", "rewiring", "p", "seed"),
    "scale-free": ("size", "degree", "m", "seed"),
    "random": ("size", "degree", "p", "seed"),
    "complete": ("size",),
    "star": ("size",),
    "blocks": ("size", "degree", "groups", "mixing", "seed"),
}


def _is_id(text: str) -> str:
    if not text.isprintable() and any(unicodedata.category(each) == "Cc" for each in text):
        raise ValueError("an id cannot have control characters in it")
    return text


Id = Annotated[
    str,
    Field(coerce_numbers_to_str=True),
    StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME),
    AfterValidator(_is_id),
]
Count = Annotated[int | None, Field(ge=1, le=MAX_VILLAGERS), WHOLE]


class Edge(NamedTuple):
    source: Id
    target: Id
    weight: Annotated[float, Field(ge=-MAX_WEIGHT, le=MAX_WEIGHT)] | None = None
    mutual: bool | None = None
    trust: Share | None = None
    affinity: Annotated[float, Field(ge=-1, le=1)] | None = None
    type: Annotated[str, Field(max_length=MAX_TEXT)] | None = None
    """What the two are to each other, in words."""


def generator_named(written: Any) -> str | None:
    """By any of its names, networkx's among them."""
    name = folded(written).replace("\u2013", "").removesuffix("graph") if isinstance(written, str) else ""
    return meanings("generators").get(name)


def _generator(written: Any) -> Any:
    if not (known := generator_named(written)):
        raise ValueError(str(unknown(str(written), get_args(Generator), "generator")))
    return known


class NetworkForm(Form):
    section = "network"

    generator: Annotated[Generator, BeforeValidator(_generator)] | None = None
    size: Count = None
    degree: Annotated[float | None, Field(ge=0, le=MAX_VILLAGERS)] = None
    """The mean number of ties. Every generator takes it, so that they can be compared at one density."""
    rewiring: Annotated[float | None, Field(ge=0, le=1)] = None
    p: Annotated[float | None, Field(ge=0, le=1)] = None
    m: Count = None
    rows: Count = None
    columns: Count = None
    wrap: Flag | None = None
    groups: Count = None
    mixing: Annotated[float | None, Field(ge=0, le=1)] = None
    seed: Annotated[int | None, Field(ge=0, le=2**53), WHOLE] = None
    """In place of the world's, so that every world has the same network."""

    nodes: Annotated[Villagers, at_most(MAX_VILLAGERS)] | None = None
    edges: Annotated[list[Edge], Field(fail_fast=True), at_most(MAX_EDGES)] | None = None
    weights: Keyword[Literal["trust", "strength", "ignore"]] | None = None
    directed: Flag | None = None
    flow: Keyword[Literal["both", "forward", "backward"]] | None = None

    @classmethod
    def from_text(cls, text: str) -> Any:
        return {"generator": text}

    @classmethod
    def reshape(cls, entry: Entry) -> None:
        if "generator" in entry.values and isinstance(entry.values.get("nodes"), str | int | float):
            entry.move("nodes", "size")

    @model_validator(mode="after")
    def _is_one_network(self) -> Self:
        if (self.generator is None) == (self.edges is None):
            raise refusal("A network needs either a `generator` or a `file` of edges, and not both.")
        if len(ends := {end for edge in self.edges or () for end in edge[:2]}) > MAX_VILLAGERS:
            raise refusal(f"The network has {len(ends):,} nodes, past the limit of {MAX_VILLAGERS:,}.")
        if any(map(is_blank, ends)):
            raise refusal("An edge needs both its ends.")
        rivals = {"small-world": ("rewiring", "p"), "random": ("degree", "p"), "scale-free": ("degree", "m")}
        pair = rivals.get(self.generator or "", ())
        if pair and all(getattr(self, key) is not None for key in pair):
            raise refusal(f"A {self.generator} network takes `{pair[0]}` or `{pair[1]}`. Remove one.")
        return self

    @property
    def seats(self) -> int | None:
        """How many nodes a generator is told to make."""
        is_grid = self.generator == "lattice" and self.rows and self.columns
        return (self.rows or 0) * (self.columns or 0) if is_grid else self.size if self.generator else None

    @property
    def idle(self) -> list[str]:
        """The arguments that are given to no effect. They are allowed, so that a study can vary the generator alone."""
        return [
            key for key, value in self if value is not None and key not in (*ARGUMENTS[self.generator], "generator")
        ]


def is_network(written: Any) -> bool:
    """As against a list of relationships, which may be written as a map by name."""
    if isinstance(written, Mapping):
        keys = NetworkForm.known_keys()
        return any(keys.field(key) in ("generator", "edges") for key in written)
    return isinstance(written, NetworkForm) or generator_named(written) is not None


Ties = Annotated[
    Annotated[Relationships, Tag("[key]")] | Annotated[NetworkForm, Tag("network")],
    Discriminator(lambda written: "network" if is_network(written) else "[key]"),
]
