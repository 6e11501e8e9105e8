"""What can happen to a memory. An event holds no words: `wording` is the number of a row of them."""

import msgspec

ACTIVE, FORGOTTEN, SUPERSEDED, ERASED = "active", "forgotten", "superseded", "erased"


class Link(msgspec.Struct, frozen=True):
    id: str
    source: int
    target: int
    relation: str
    weight: float
    created: int
    accessed: int
    uses: int = 0
    wording: int | None = None


class Memory(msgspec.Struct, frozen=True):
    """Times are Unix milliseconds. `level` was its strength at `anchor`."""

    number: int
    id: str
    kind: str
    wording: int
    level: float
    anchor: int
    created: int
    updated: int
    accessed: int
    uses: int = 0
    pinned: bool = False
    status: str = ACTIVE
    successor: str | None = None


class Change(msgspec.Struct, frozen=True, kw_only=True, tag=str.lower):
    memory: int
    at: int


class Remembered(Change, frozen=True):
    id: str
    kind: str
    wording: int


class Imported(Change, frozen=True):
    state: Memory


class Reinforced(Change, frozen=True):
    level: float


class Updated(Change, frozen=True):
    wording: int


class Pinned(Change, frozen=True):
    level: float


class Unpinned(Change, frozen=True):
    pass


class Forgotten(Change, frozen=True):
    pass


class Superseded(Change, frozen=True):
    by: str


class Restored(Change, frozen=True):
    pass


class Erased(Change, frozen=True):
    """Its words and its links go too."""


class Linked(Change, frozen=True):
    link: Link


class Unlinked(Change, frozen=True):
    link: Link


MemoryEvent = (
    Remembered | Imported | Reinforced | Updated | Pinned | Unpinned | Forgotten | Superseded | Restored | Erased
)
Event = MemoryEvent | Linked | Unlinked
