"""Reading a file to import: an export, or the JSONL of the reference server `@modelcontextprotocol/server-memory`."""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import blake2b
from typing import NamedTuple, TypeVar

import msgspec
from msgspec import Struct

from lethe_api.assistant.archive import VERSION, Edge, Node
from lethe_core.assistant.words import NAME_LENGTH, Words, opening
from lethe_core.errors import LetheError

MOST_BYTES = 200_000_000

_PAST_THE_LIMIT = f"past the limit of {MOST_BYTES // 1_000_000} MB for an import"
_FILLED_LINE = re.compile(rb"\S.*")
_IN_A_LIST = re.compile(r"(.*) - at `\$\.((?:nodes|edges)\[\d+\])(.*)`", re.DOTALL)

Item = TypeVar("Item", Node, Edge)


class Shipment(NamedTuple):
    """Each node and edge, after where it is in the file."""

    nodes: list[tuple[str, Node]]
    edges: list[tuple[str, Edge]]


class _Cover(Struct):
    version: str | int
    nodes: msgspec.Raw


class _Export(Struct):
    nodes: list[Node] | None
    edges: list[Edge] | None = None


class _Typed(Struct):
    type: msgspec.Raw = msgspec.Raw()


class _Entity(Struct, tag="entity", rename="camel"):
    name: str
    entity_type: str = "note"
    observations: list[str] = []


class _Relation(Struct, tag="relation", rename={"source": "from", "target": "to", "relation": "relationType"}):
    source: str
    target: str
    relation: str


def refuse_too_large(size: int) -> None:
    if size > MOST_BYTES:
        raise LetheError(f"The file is {_PAST_THE_LIMIT}.")


@contextmanager
def reading(place: str) -> Iterator[None]:
    try:
        yield
    except (msgspec.DecodeError, LetheError, UnicodeError, RecursionError) as error:
        raise _refusal(place, "it is nested too deeply" if isinstance(error, RecursionError) else str(error)) from None


def _refusal(place: str, reason: str) -> LetheError:
    return LetheError(f"Cannot import {place}: {reason.rstrip('.')}. Nothing was changed.")


def read(data: bytes) -> Shipment:
    refuse_too_large(len(data))
    with reading("the file, which should be UTF-8"):
        data.decode()
    data = data.removeprefix(codecs.BOM_UTF8)
    if not data or data.isspace():
        raise LetheError("Cannot import the file: it is empty.")
    return _reference(data) if _is_jsonl(data) else _export(data)


def _lines(data: bytes) -> Iterator[tuple[int, memoryview]]:
    """Each line that is not blank, after its number. None is copied, since one may be the whole file."""
    number, counted = 1, 0
    for line in _FILLED_LINE.finditer(data):
        number, counted = number + data.count(b"\n", counted, line.start()), line.end()
        yield number, memoryview(data)[line.start() : line.end()]


def _is_jsonl(data: bytes) -> bool:
    """An export is one object, with no `type`."""
    try:
        return bool(msgspec.json.decode(next(_lines(data))[1], type=_Typed).type)
    except (msgspec.DecodeError, RecursionError):
        return b'"nodes"' not in data


def _export(data: bytes) -> Shipment:
    with reading("the file"):
        try:
            version = str(msgspec.json.decode(data, type=_Cover).version)
        except msgspec.DecodeError as error:
            raise LetheError(f"{error}{_line_of(error, data)}") from None
        if version.strip() != VERSION:
            raise LetheError(f"it is in version {version[:20]} of the format, and this Lethe reads {VERSION}")
    try:
        export = msgspec.json.decode(data, type=_Export)
    except (msgspec.DecodeError, RecursionError) as error:
        if found := _IN_A_LIST.fullmatch(str(error)):
            problem, place, within = found.groups()
            raise _refusal(place, f"{problem} - at `${within}`" if within else problem) from None
        with reading("the file"):
            raise
    return Shipment(_placed(export.nodes or [], "nodes"), _placed(export.edges or [], "edges"))


def _line_of(error: msgspec.DecodeError, data: bytes) -> str:
    byte = str(error).rpartition("(byte ")[2].rstrip(")")
    if not byte.isdigit():
        return ""
    above = data.count(b"\n", 0, int(byte))
    return f", on line {above + 1}"


def _placed(items: list[Item], name: str) -> list[tuple[str, Item]]:
    by_id: dict[str, Item] = {}
    for index, item in enumerate(items):
        if by_id.setdefault(item.id, item) != item:
            raise _refusal(f"{name}[{index}]", f"its id, '{item.id}', is also that of a different one above")
    return [(f"{name}[{index}]", item) for index, item in enumerate(items)]


def _reference(data: bytes) -> Shipment:
    """An entity that is only named in a relation is made too, as that server allows."""
    nodes: list[tuple[str, Node]] = []
    edges: list[tuple[str, Edge]] = []
    mentioned: list[tuple[str, Node]] = []
    repeated_bytes = 0
    for number, line in _lines(data):
        with reading(place := f"line {number}"):
            item: _Entity | _Relation = msgspec.json.decode(line, type=_Entity | _Relation)
            if isinstance(item, _Relation):
                ends = [_entity(name, "note") for name in (item.source, item.target)]
                mentioned += [(place, end) for end in ends]
                edges.append((place, _edge(ends[0], ends[1], item.relation)))
                continue
            entity = _entity(item.name, item.entity_type)
            # Each observation is named after its entity, so a long name can unpack to far more than the file.
            repeated_bytes += len(entity.name.encode()) * len(item.observations)
            if repeated_bytes > MOST_BYTES:
                raise LetheError(f"with its name on each observation, it is {_PAST_THE_LIMIT}")
            nodes.append((place, entity))
            for observation in filter(None, map(str.strip, item.observations)):
                words = Words.of(observation, opening(f"{entity.name}: {observation}", NAME_LENGTH + len(entity.name)))
                identity = _id("observation", entity.name, observation)
                node = Node(id=identity, kind="fact", name=words.name, summary=words.summary, body=words.body)
                nodes.append((place, node))
                edges.append((place, _edge(node, entity, "related_to")))
    return Shipment(nodes + mentioned, edges)


def _entity(name: str, kind: str) -> Node:
    return Node(id=_id("entity", name.strip()), kind=kind, name=name.strip())


def _edge(source: Node, target: Node, relation: str) -> Edge:
    return Edge(id=_id(source.id, target.id, relation.strip()), src_id=source.id, dst_id=target.id, relation=relation)


def _id(*parts: str) -> str:
    return blake2b(msgspec.json.encode(parts), digest_size=8).hexdigest()
