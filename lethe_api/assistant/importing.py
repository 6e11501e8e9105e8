"""Reading a file to import: an export, or the JSONL of the reference server `@modelcontextprotocol/server-memory`."""

from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import blake2b
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from lethe_api.assistant.archive import VERSION, Edge, Node
from lethe_core.assistant.words import NAME_LENGTH, Words, opening
from lethe_core.errors import LetheError

MOST_BYTES = 200_000_000


class Shipment(NamedTuple):
    """Each node and edge, after where it is in the file."""

    nodes: list[tuple[str, Node]]
    edges: list[tuple[str, Edge]]


class _Export(Struct):
    version: str | int
    nodes: list[msgspec.Raw] | None
    edges: list[msgspec.Raw] | None = None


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
        raise LetheError(f"The file is past the limit of {MOST_BYTES // 1_000_000} MB for an import.")


@contextmanager
def reading(place: str) -> Iterator[None]:
    try:
        yield
    except (msgspec.DecodeError, LetheError, UnicodeError, RecursionError) as error:
        reason = "it is nested too deeply" if isinstance(error, RecursionError) else str(error).rstrip(".")
        raise LetheError(f"Cannot import {place}: {reason}. Nothing was changed.") from None


def read(data: bytes) -> Shipment:
    refuse_too_large(len(data))
    with reading("the file, which should be UTF-8"):
        text = data.decode("utf-8-sig")
    if not text.strip():
        raise LetheError("Cannot import the file: it is empty.")
    return _reference(text) if _is_jsonl(text) else _export(text)


def _is_jsonl(text: str) -> bool:
    """An export is one object, with no `type`."""
    try:
        return "type" in msgspec.json.decode(text.lstrip().partition("\n")[0], type=dict[str, msgspec.Raw])
    except (msgspec.DecodeError, RecursionError):
        return '"nodes"' not in text


def _export(text: str) -> Shipment:
    with reading("the file"):
        try:
            export = msgspec.json.decode(text, type=_Export)
        except msgspec.DecodeError as error:
            raise LetheError(f"{error}{_line_of(error, text)}") from None
        if str(export.version).strip() != VERSION:
            raise LetheError(
                f"it is in version {str(export.version)[:20]} of the format, and this Lethe reads {VERSION}"
            )
    return Shipment(_each(export.nodes, "nodes", Node), _each(export.edges, "edges", Edge))


def _line_of(error: msgspec.DecodeError, text: str) -> str:
    byte = str(error).rpartition("(byte ")[2].rstrip(")")
    before = text.encode()[: int(byte)] if byte.isdigit() else None
    return "" if before is None else f", on line {len(before.splitlines()) or 1}"


def _each(items: list[msgspec.Raw] | None, name: str, kind: type[Any]) -> list[tuple[str, Any]]:
    decoded, by_id = [], dict[str, object]()
    for index, item in enumerate(items or []):
        with reading(place := f"{name}[{index}]"):
            each = msgspec.json.decode(item, type=kind)
            if by_id.setdefault(each.id, each) != each:
                raise LetheError(f"its id, '{each.id}', is also that of a different one above")
        decoded.append((place, each))
    return decoded


def _reference(text: str) -> Shipment:
    """An entity that is only named in a relation is made too, as that server allows."""
    nodes: list[tuple[str, Node]] = []
    edges: list[tuple[str, Edge]] = []
    mentioned: list[tuple[str, Node]] = []
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        with reading(place := f"line {number}"):
            item: _Entity | _Relation = msgspec.json.decode(line, type=_Entity | _Relation)
            if isinstance(item, _Relation):
                ends = [_entity(name, "note") for name in (item.source, item.target)]
                mentioned += [(place, end) for end in ends]
                edges.append((place, _edge(ends[0], ends[1], item.relation)))
                continue
            entity = _entity(item.name, item.entity_type)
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
