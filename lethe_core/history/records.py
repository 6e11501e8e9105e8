"""What a world file holds besides the village's events, and the streams that everything is kept in.

    branches           one `Forked` for each branch, the first being main; and `Labelled`, when one is renamed or hidden
    b<n>               branch n's own events, at version tick × 2²⁴ + place in the tick
    b<n>/ticks         one `Sealed` for each day, at version = tick
    b<n>/steps         one `Stepped` for each step between two days, at the version where its events end
    b<n>/inbox         `Queued` interventions, and any that are `Withdrawn`
    b<n>/replies       a model's replies, `Replied`, versioned like events
    b<n>/code          `Ran`, whenever the users' rules that make its days change, at version = tick

Putting the tick in the version lets any range of ticks be read straight off the primary key. A day's events
take the first half of its tick's places, and the steps that follow it the second.
"""

import struct
from collections.abc import Iterable, Sequence
from functools import reduce
from hashlib import sha256
from operator import or_
from typing import Any
from zlib import crc32

import msgspec

from lethe_core.village.catalogue import EVENT_TYPES
from lethe_core.village.events import Event
from lethe_core.village.interventions import Intervention
from lethe_core.village.mind import Reply
from lethe_core.village.tick import Code
from lethe_core.village.value import Value

FORMAT_VERSION = 2
EVENTS_PER_TICK = 1 << 24
EVENTS_PER_DAY = EVENTS_PER_TICK // 2
CHECK_BYTES = 2
BRANCHES = "branches"
MAIN = "main"


class Record(Value, frozen=True, kw_only=True, tag_field="type"):
    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


class Change(Value, frozen=True):
    """What a fork runs with from the given tick on, where that differs from its parent."""

    tick: int
    seed: int | None = None
    mind: str | None = None
    params: dict[str, Any] = {}


class Forked(Record, frozen=True, kw_only=True, tag="forked"):
    """A branch is this pointer and a stream of its own. It shares its parent's history to the end of day `at`."""

    name: str
    number: int
    parent: str | None = None
    at: int = -1
    parent_head: int = -1
    """How far the parent had run. The interventions that it met up to there are met again."""
    fresh: bool = False
    """Whether they are dropped instead."""
    unscripted: bool = False
    """Whether the rest of the scenario's script is dropped too, as it is below any fresh fork."""
    without: tuple[str, ...] = ()
    changes: tuple[Change, ...] = ()
    language: str | None = None
    """What the world speaks, on main's record. It is here because no digest covers this stream."""
    parent_places: int = 0
    """How many events the parent's steps had added to `parent_head`."""
    hidden: bool = False
    former: tuple[str, ...] = ()
    """The names that it has had. Like `hidden`, this comes of later records, and is not stored here."""


class Labelled(Record, frozen=True, kw_only=True, tag="labelled"):
    """What a branch is called from here on, and whether it is listed."""

    number: int
    name: str
    hidden: bool = False


class Sealed(Record, frozen=True, kw_only=True, tag="sealed"):
    """Closes a day, in the same transaction as its events."""

    tick: int
    digest: str
    events: int
    """Since the founding, inherited ones included."""
    checks: bytes
    """Two bytes of each event's CRC. The digest shows that a tick is damaged; these show where."""
    inbox: int = 0
    """How many of the branch's inbox entries had been seen."""
    model_calls: int = 0
    """Since the founding. A reply taken from an ancestor is not a call."""
    unusable_replies: int = 0

    @property
    def end(self) -> int:
        """The version before which all that it seals lies."""
        return day_end(self.tick)


class Ref(Value, frozen=True, array_like=True):
    """A caller's own id for an act, and a hash of what they sent under it."""

    name: str
    fingerprint: str


class Stepped(Sealed, frozen=True, kw_only=True, tag="stepped"):
    """Closes a step: what was reported at one time, after day `tick` and before the next."""

    places: int
    """How many events this step and the earlier ones have added to the tick."""
    acts: dict[str, Ref | None]
    """By the id of the event that each was logged as."""

    @property
    def start(self) -> int:
        return self.end - len(self.checks) // CHECK_BYTES

    @property
    def end(self) -> int:
        return day_end(self.tick) + self.places


class Queued(Record, frozen=True, kw_only=True, tag="queued"):
    intervention: Intervention
    tick: int | None = None
    """When it is due; None is the next tick."""
    follows: int | None = None
    """The entry that it comes with, as a stranger's creed does with the stranger."""


class Withdrawn(Record, frozen=True, kw_only=True, tag="withdrawn"):
    entry: int


class Replied(Record, frozen=True, kw_only=True, tag="replied"):
    reply: Reply


class Ran(Record, frozen=True, kw_only=True, tag="ran"):
    """The code behind the users' rules that the setup names, from this day on. No digest covers it, and nothing is
    loaded by it."""

    tick: int
    code: tuple[Code, ...]


Stored = Event | Record

encode = msgspec.json.Encoder().encode
decode_event: Any = msgspec.json.Decoder(reduce(or_, EVENT_TYPES.values())).decode
decode_stored: Any = msgspec.json.Decoder(
    reduce(or_, [*EVENT_TYPES.values(), *Record.__subclasses__(), Stepped])
).decode


def version_of(tick: int, place: int = 0) -> int:
    return tick * EVENTS_PER_TICK + place


def day_end(tick: int) -> int:
    """The version at which a day's own events have ended, and its steps begin. Before tick 0 there is nothing."""
    return max(version_of(tick, EVENTS_PER_DAY), 0)


def tick_before(version: int) -> int:
    """The last tick of a history that ends at this version."""
    return (version - 1) // EVENTS_PER_TICK


def chain(digest: str, payloads: Iterable[bytes]) -> str:
    """The digest after one more day's or step's stored events."""
    return sha256(b"\n".join([digest.encode(), *payloads])).hexdigest()


def quoted(text: str) -> str:
    """The text as it stands in a stored payload, to search for."""
    return encode(text).decode()


def checks_of(payloads: Sequence[bytes]) -> bytes:
    """The first half of each one's CRC."""
    return memoryview(struct.pack(f">{len(payloads)}I", *map(crc32, payloads))).cast("H")[::2].tobytes()
