"""What a file's nodes and edges become, and the check that every one of them can, before any is written."""

from collections.abc import Callable
from typing import Any, NamedTuple

from lethe_api.assistant import importing
from lethe_api.assistant.archive import HELD_STRENGTH, Edge, Node
from lethe_core.assistant import events as e
from lethe_core.assistant.strength import FIRST, MOST
from lethe_core.assistant.words import CUSTOM, KINDS, LONGEST_LABEL, RELATIONS, Words, classify, tidy, title
from lethe_core.errors import LetheError

Known = Callable[[str], bool]


class Unpacked(NamedTuple):
    kind: str
    words: Words
    status: str
    level: float
    successor: str | None


def refuse_faults(
    shipment: importing.Shipment, has_memory: Known = lambda _: False, has_link: Known = lambda _: False
) -> None:
    """A record that the store has already will be skipped, so a fault in it does no harm. By default it has none."""
    ids: set[str] = set()
    for place, node in shipment.nodes:
        if node.id not in ids:
            ids.add(node.id)
            with importing.reading(place):
                try:
                    memory_of(node).words.checked()
                except LetheError:
                    if not has_memory(node.id):
                        raise
    for place, edge in shipment.edges:
        with importing.reading(place):
            try:
                for end in (edge.src_id, edge.dst_id):
                    if end not in ids and not has_memory(end):
                        raise LetheError(f"it links '{end}', which is the id of nothing in the file or in the store")
                relation_of(edge)[1].checked()
            except LetheError:
                if not has_link(edge.id):
                    raise


def memory_of(node: Node) -> Unpacked:
    attributes = dict(node.attributes or {})
    scope = _take(attributes, "scope")
    status, level = _take_standing(attributes, node.strength)
    successor = _take(attributes, "superseded_by") if status != e.ACTIVE else ""
    kind, custom = classify(node.kind.strip() or "note", KINDS)
    summary, body = node.summary or "", node.body or ""
    words = Words(
        name=node.name if node.name.strip() else title(summary or body),
        summary=summary,
        body=body,
        tags=tidy(node.tags or ()),
        scope=scope,
        custom=(node.custom_type or custom) if kind == CUSTOM else "",
        attributes=attributes,
    )
    if not words.name:
        raise LetheError("it has no name or text")
    return Unpacked(kind, words, status, min(level, MOST), successor or None)


def relation_of(edge: Edge) -> tuple[str, Words]:
    relation, custom = classify(edge.relation.strip() or "related_to", RELATIONS)
    custom = (edge.custom_relation or custom) if relation == CUSTOM else ""
    return relation, Words(custom=custom, attributes=edge.attributes or {})


def _take(attributes: dict[str, Any], key: str) -> str:
    """An attribute that Lethe gives a meaning to. Anything else under that key is the user's own, and stays."""
    value = attributes.get(key)
    return attributes.pop(key) if isinstance(value, str) and 0 < len(value) <= LONGEST_LABEL else ""


def _take_standing(attributes: dict[str, Any], strength: float) -> tuple[str, float]:
    """The status, and the strength to go on with. What the Go server forgot has none left, so it would start anew."""
    said = str(attributes.get("status")).strip().lower()
    status = said if said in (e.FORGOTTEN, e.SUPERSEDED) else None
    if status:
        del attributes["status"]
    held = attributes.pop(HELD_STRENGTH) if _is_strength(attributes.get(HELD_STRENGTH)) else FIRST
    return (status or e.ACTIVE, strength) if strength else (status or e.FORGOTTEN, held)


def _is_strength(value: object) -> bool:
    return isinstance(value, int | float) and value >= 0
