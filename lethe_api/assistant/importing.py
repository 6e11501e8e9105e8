"""Reading a file to import: an export, or the JSONL of the reference server `@modelcontextprotocol/server-memory`."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import blake2b
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import Struct

from lethe_api.assistant import faults
from lethe_api.assistant.archive import VERSION, Edge, Node
from lethe_api.assistant.revising import name_of_observation
from lethe_core.assistant.words import Words
from lethe_core.errors import LetheError

MOST_BYTES = 200_000_000

_PAST_THE_LIMIT = f"past the limit of {MOST_BYTES // 1_000_000} MB for an import"
_WHAT_IS_READ = "a memory export or the reference memory server's JSONL, saved as UTF-8"
_FILLED_LINE = re.compile(rb"\S[^\r\n]*")
_OPENING_ALONE = re.compile(rb"[\[{]\s*")
_SIGN_OF_EXPORT = re.compile(rb'"nodes"\s*:')
_SIGN_OF_REFERENCE = re.compile(rb'"type"\s*:\s*"\s*(?:entity|relation)', re.IGNORECASE)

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
    except LetheError as error:
        raise _refusal(place, str(error)) from None
    except RecursionError:
        raise _refusal(place, "it is nested too deeply") from None


def _refusal(place: str, reason: str) -> LetheError:
    return LetheError(f"Cannot import {place}: {reason.rstrip('.')}. Nothing was changed.")


def read(data: bytes) -> Shipment:
    refuse_too_large(len(data))
    try:
        data.decode()
    except UnicodeDecodeError as error:
        line = 1 + faults.line_ends(data, 0, error.start)
        raise _refusal("the file", f"line {line} is not UTF-8 text. It should be {_WHAT_IS_READ}") from None
    data = data.removeprefix(codecs.BOM_UTF8)
    if not data or data.isspace():
        raise LetheError("Cannot import the file: it is empty.")
    number, first = next(_lines(data))
    if bytes(first[:20]).rstrip() == b"# Memories":
        raise _refusal("the file", "it is a Markdown export, which is only for reading. Import an export in JSON")
    if _SIGN_OF_EXPORT.search(data) and not _has_type(first):
        return _export(data)
    if _SIGN_OF_REFERENCE.search(data):
        return _reference(data)
    start = faults.excerpt(bytes(first[:1000]), 0)
    raise _refusal("the file", f"it is not {_WHAT_IS_READ}. Its line {number} begins “{start}”")


def _lines(data: bytes) -> Iterator[tuple[int, memoryview]]:
    """Each line that is not blank, after its number. None is copied, since one may be the whole file."""
    number, counted = 1, 0
    for line in _FILLED_LINE.finditer(data):
        number, counted = number + faults.line_ends(data, counted, line.start()), line.end()
        yield number, memoryview(data)[line.start() : line.end()]


def _has_type(line: memoryview) -> bool:
    """Each line of JSONL has one, and an export does not."""
    try:
        return bool(msgspec.json.decode(line, type=_Typed).type)
    except (msgspec.DecodeError, RecursionError):
        return False


def _decoded(data: bytes | memoryview, form: Any, place: str, first_line: int = 1) -> Any:
    """A number may be written as 3, 3.0 or "3", as a spreadsheet or a script leaves it."""
    try:
        with reading(place):
            return msgspec.json.decode(data, type=form, strict=False)
    except msgspec.ValidationError as error:
        raise _refusal(faults.record_of(error) or place, faults.bad_value(error)) from None
    except msgspec.DecodeError as error:
        raise _refusal("the file", faults.bad_syntax(error, bytes(data), first_line)) from None


def _export(data: bytes) -> Shipment:
    version = str(_decoded(data, _Cover, "the file").version)
    if version.strip() != VERSION:
        raise _refusal("the file", f"it is in version {version[:20]} of the format, and this Lethe reads {VERSION}")
    export: _Export = _decoded(data, _Export, "the file")
    return Shipment(_placed(export.nodes or [], "nodes"), _placed(export.edges or [], "edges"))


def _placed(items: list[Item], name: str) -> list[tuple[str, Item]]:
    by_id: dict[str, Item] = {}
    for index, item in enumerate(items):
        if by_id.setdefault(item.id, item) != item:
            raise _refusal(f"{name}[{index}]", f"its id, '{item.id}', is also that of a different one above")
    return [(f"{name}[{index}]", item) for index, item in enumerate(items)]


def _reference(data: bytes) -> Shipment:
    """An entity that is only named in a relation is made too, as that server allows."""
    shipment, repeated_bytes = Shipment([], []), 0
    names: set[str] = set()
    relations: list[tuple[str, _Relation]] = []
    for number, line in _lines(data):
        place = f"line {number}"
        if _OPENING_ALONE.fullmatch(line):
            raise _refusal(place, "a record should be whole on one line, as the reference server writes it")
        item: _Entity | _Relation = _decoded(line, _Entity | _Relation, place, number)
        if isinstance(item, _Relation):
            relations.append((place, item))
            continue
        entity = _entity(item.name, item.entity_type)
        # Each observation is named after its entity, so a long name can unpack to far more than the file.
        repeated_bytes += len(entity.name.encode()) * len(item.observations)
        if repeated_bytes > MOST_BYTES:
            raise _refusal(place, f"with its name on each observation, it is {_PAST_THE_LIMIT}")
        names.add(entity.name)
        shipment.nodes.append((place, entity))
        with reading(place):
            for text in filter(None, map(str.strip, item.observations)):
                observation = _observation(entity, text)
                shipment.nodes.append((place, observation))
                shipment.edges.append((place, _edge(observation, entity, "related_to")))
    for place, item in relations:
        source, target = (_entity(_as_declared(name.strip(), names), "note") for name in (item.source, item.target))
        shipment.nodes.extend([(place, source), (place, target)])
        shipment.edges.append((place, _edge(source, target, item.relation)))
    return shipment


def _as_declared(name: str, declared: set[str]) -> str:
    """An accent may be part of its letter on one line and, as a Mac may write it, follow the letter on another."""
    spellings = (name, unicodedata.normalize("NFC", name), unicodedata.normalize("NFD", name))
    return next((spelling for spelling in spellings if spelling in declared), name)


def _observation(entity: Node, text: str) -> Node:
    words = Words.of(text, name_of_observation(entity.name, text))
    identity = _id("observation", entity.name, text)
    return Node(id=identity, kind="fact", name=words.name, summary=words.summary, body=words.body)


def _entity(name: str, kind: str) -> Node:
    return Node(id=_id("entity", name.strip()), kind=kind, name=name.strip())


def _edge(source: Node, target: Node, relation: str) -> Edge:
    return Edge(id=_id(source.id, target.id, relation.strip()), src_id=source.id, dst_id=target.id, relation=relation)


def _id(*parts: str) -> str:
    return blake2b(msgspec.json.encode(parts), digest_size=8).hexdigest()
