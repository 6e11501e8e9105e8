"""What assistant memory answers with. Every reply is bounded, and `cut` says when something was left out."""

from datetime import UTC, datetime, timedelta

from lethe_projections.views.view import View

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def timestamp(ms: int) -> str:
    return (_EPOCH + timedelta(milliseconds=ms)).isoformat(timespec="milliseconds").replace("+00:00", "Z")


class Card(View, frozen=True, kw_only=True, omit_defaults=True):
    """A memory. When `cut`, get_context has its whole text."""

    id: str
    kind: str
    name: str
    summary: str
    strength: float
    tags: tuple[str, ...]
    pinned: bool
    created_at: str
    custom_type: str | None = None
    scope: str | None = None
    status: str | None = None
    """fading, forgotten or superseded."""
    superseded_by: str | None = None
    body: str | None = None
    cut: bool = False
    next_offset: int | None = None
    """What to give get_context as `offset`, for the rest of a very long text."""
    happened: str | None = None
    """When the thing happened, if that was given: a year, month, day or time, or first/last."""
    score: float | None = None
    """From recall: how well it answers, from 0 to 1. It compares across `memories` and `faded`."""
    outdated_by: str | None = None
    """A newer memory that seems to say otherwise. It is a guess until the two are settled."""
    outdates: tuple[str, ...] = ()
    """The older memories that this one seems to replace."""
    replaces: tuple[str, ...] = ()
    """Memories that it superseded. From recall, those that matched and led here."""


class Edge(View, frozen=True, kw_only=True, omit_defaults=True):
    edge_id: str
    from_id: str
    to_id: str
    relation: str
    weight: float
    custom_relation: str | None = None


class Remembrance(View, frozen=True, kw_only=True, omit_defaults=True):
    """`action` is created, reinforced, or unchanged if these words were superseded. `conflicts` are to be settled."""

    id: str
    name: str
    kind: str
    action: str
    summary: str
    similar: list[Card]
    scope: str | None = None
    happened: str | None = None
    conflicts: list[Card] = []
    outdates: tuple[str, ...] = ()
    superseded_by: str | None = None
    warning: str | None = None


class Conflict(View, frozen=True, kw_only=True):
    older: Card
    newer: Card


class Conflicts(View, frozen=True, kw_only=True, omit_defaults=True):
    conflicts: list[Conflict]
    cut: bool
    note: str | None = None


class Settlement(View, frozen=True, kw_only=True, omit_defaults=True):
    kept: tuple[str, ...]
    superseded: str | None = None


class Listing(View, frozen=True, kw_only=True):
    memories: list[Card]
    total: int
    cut: bool


class Recent(Listing, frozen=True, kw_only=True, omit_defaults=True):
    period: str | None = None
    """How since and until were read, in local time."""
    note: str | None = None


class Recollection(Listing, frozen=True, kw_only=True):
    """Strengths are as they were found. `faded_matches` counts the matches that are fading."""

    faded_matches: int
    faded: list[Card] = []
    """The few fading matches that beat or stand in for `memories`, unless those include the faded."""
    answered: bool = True
    """False if nothing seems to answer. What is listed is then only the nearest, and was not strengthened."""
    note: str | None = None
    period: str | None = None
    """How since and until, and any date in the query, were read, in local time."""
    other_scopes: tuple[str, ...] = ()
    """If nothing here answers, the scopes in which something does."""


class ActiveContext(Listing, frozen=True, kw_only=True, omit_defaults=True):
    """The pinned come first. `note` says if even some of those were left out."""

    pinned_count: int
    note: str | None = None


class Outcome(View, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    action: str
    warning: str | None = None


class Sweep(View, frozen=True, kw_only=True, omit_defaults=True):
    """Forgetting by tag. `action` is preview, forgotten or erased. The pinned are listed first, the erased never."""

    action: str
    total: int
    pinned: int
    memories: list[Card]
    cut: bool
    confirm: str | None = None
    """Give this back, with the same arguments, to act on a preview."""
    left: int = 0
    """How many with the tags are spared: pinned ones with keep_pinned, and any new or changed since the preview."""
    elsewhere: int = 0
    """In a preview, how many with the tags are in other scopes, and so out of reach."""
    warning: str | None = None
    note: str | None = None


class Page(View, frozen=True, kw_only=True, omit_defaults=True):
    markdown: str
    next_offset: int | None = None


class Pin(View, frozen=True, kw_only=True):
    id: str
    pinned: bool


class Revision(View, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    name: str
    happened: str | None = None
    warning: str | None = None


class Context(View, frozen=True, kw_only=True, omit_defaults=True):
    nodes: list[Card]
    edges: list[Edge]
    cut: bool
    earlier: list[Card] = []
    """What the first node superseded, and what those did, the latest first."""


class Embedding(View, frozen=True, kw_only=True):
    """`status` is off, not fetched, embedding or ready. `done` memories can be found by meaning, the rest by word."""

    model: str | None
    status: str
    done: int
    total: int


class Stats(View, frozen=True, kw_only=True):
    """Of the memories that are neither forgotten nor superseded. `recent_count` is those of the last week."""

    total_nodes: int
    total_edges: int
    by_kind: dict[str, int]
    pinned_count: int
    fading_count: int
    recent_count: int
    forgotten_count: int
    half_life_days: float
    embedder: Embedding


class Entry(View, frozen=True, kw_only=True, omit_defaults=True):
    time: str
    action: str
    name: str | None = None
    summary: str | None = None
    body: str | None = None
    """Only for the version before the present one."""
    cut: bool = False
    tags: tuple[str, ...] = ()
    strength: float | None = None
    other_id: str | None = None
    relation: str | None = None
    scope: str | None = None
    """Where it was put or moved to."""
    happened: str | None = None


class History(View, frozen=True, kw_only=True, omit_defaults=True):
    """Oldest first. An erased memory keeps its times, and none of its words."""

    id: str
    status: str
    changes: list[Entry]
    cut: bool
    earlier: list[Card] = []
    """What it superseded, and what those did, the latest first."""


class Count(View, frozen=True, kw_only=True):
    name: str
    count: int


class Scopes(View, frozen=True, kw_only=True):
    """Of the memories that are neither forgotten nor superseded. The name "" stands for no scope."""

    current: str
    strict: bool
    scopes: list[Count]
    cut: bool


class Tags(View, frozen=True, kw_only=True):
    tags: list[Count]
    cut: bool


class Move(View, frozen=True, kw_only=True):
    """`merged` of the moved were duplicates there. `into` gives, for the first 50, the id that each now goes by."""

    to: str
    moved: int
    unchanged: int
    merged: int
    into: dict[str, str]


class Month(View, frozen=True, kw_only=True):
    month: str
    count: int
