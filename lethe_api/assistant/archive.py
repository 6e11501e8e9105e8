"""The export format, which is that of the Go server `control-theory/lethe`."""

import sys
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from lethe_core.assistant.words import LONGEST_LABEL

VERSION = "1"
HELD_STRENGTH = "strength_if_restored"
LAST_MS = 253_402_300_799_999
"""The end of the year 9999."""

Id = Annotated[str, Meta(pattern=r"^\S(.*\S)?$", max_length=LONGEST_LABEL)]
Time = Annotated[int, Meta(ge=0, le=LAST_MS)]
Count = Annotated[int, Meta(ge=0, le=2**53)]
Amount = Annotated[float, Meta(ge=0, le=sys.float_info.max)]


class Node(Struct, kw_only=True):
    """The Go server writes null for an empty list or map, and a strength of 0 for what was forgotten."""

    id: Id
    kind: str = "note"
    custom_type: str | msgspec.UnsetType | None = msgspec.UNSET
    name: str = ""
    summary: str | msgspec.UnsetType | None = msgspec.UNSET
    body: str | msgspec.UnsetType | None = msgspec.UNSET
    tags: list[str] | None = None
    attributes: dict[str, Any] | None = None
    created_at: Time | None = None
    updated_at: Time | None = None
    last_accessed_at: Time | None = None
    access_count: Count = 0
    strength: Amount = 1.0
    pinned: bool = False


class Edge(Struct, kw_only=True):
    id: Id
    src_id: Id
    dst_id: Id
    relation: str = "related_to"
    custom_relation: str | msgspec.UnsetType | None = msgspec.UNSET
    weight: Amount = 1.0
    attributes: dict[str, Any] | None = None
    created_at: Time | None = None
    last_accessed_at: Time | None = None
    access_count: Count = 0


class Archive(Struct):
    version: str
    nodes: list[Node]
    edges: list[Edge]
