"""Moving the whole store out to an archive, and archives in."""

from typing import Any

from msgspec import UNSET

from lethe_api.assistant import importing
from lethe_api.assistant.archive import VERSION, Archive, Edge, Node
from lethe_api.assistant.base import Base
from lethe_core.assistant import events as e
from lethe_core.assistant.events import Link, Memory
from lethe_core.assistant.strength import MOST
from lethe_core.assistant.words import (
    CUSTOM,
    KINDS,
    LONGEST_LABEL,
    RELATIONS,
    Words,
    classify,
    refuse_oversize,
    tidy,
    title,
)
from lethe_core.errors import LetheError


class Transfer(Base):
    def export(self) -> Archive:
        """All but what was erased, with each strength as it is now."""
        with self._store.reading():
            now, links = self._now(), self._graph.links()
            memories = [memory for memory in self._graph.changed_since(0) if memory.status != e.ERASED]
            words = self._log.words([*(memory.wording for memory in memories), *(link.wording for link in links)])
        ids = {memory.number: memory.id for memory in memories}
        nodes = [_node(memory, words[memory.wording], self._strength(memory, now)) for memory in memories]
        return Archive(VERSION, nodes, [_edge(link, words.get(link.wording or 0, Words()), ids) for link in links])

    def import_(self, data: bytes) -> int:
        """Add a file's memories and links, all or none, and give the number of new memories.

        Ids that are known are skipped, and so what was erased or unlinked does not come back with an old backup.
        """
        shipment, added = importing.read(data), 0
        _refuse_oversize(shipment)
        with self._store.writing():
            now, unlinked = self._now(), self._log.unlinked()
            for place, node in shipment.nodes:
                if self._graph.memory(node.id) is None:
                    with importing.reading(place):
                        self._import_node(node, now)
                    added += 1
            for place, edge in shipment.edges:
                if edge.id not in unlinked and self._graph.link(edge.id) is None:
                    with importing.reading(place):
                        self._import_edge(edge, now)
        return added

    def _import_node(self, node: Node, now: int) -> None:
        attributes = dict(node.attributes or {})
        scope = _take(attributes, "scope")
        status = attributes.pop("status") if attributes.get("status") in (e.FORGOTTEN, e.SUPERSEDED) else e.ACTIVE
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
        number, created = self._graph.next_number(), now if node.created_at is None else node.created_at
        state = Memory(
            number=number,
            id=node.id,
            kind=kind,
            wording=self._log.write_words(number, words),
            level=min(node.strength, MOST),
            anchor=now,
            created=created,
            updated=created if node.updated_at is None else node.updated_at,
            accessed=created if node.last_accessed_at is None else node.last_accessed_at,
            uses=node.access_count,
            pinned=node.pinned,
            status=status,
            successor=successor or None,
        )
        self._index.record(e.Imported(memory=number, at=now, state=state))

    def _import_edge(self, edge: Edge, now: int) -> None:
        source, target = (self._find(end, even_erased=True) for end in (edge.src_id, edge.dst_id))
        if e.ERASED in (source.status, target.status):
            return
        relation, custom = classify(edge.relation.strip() or "related_to", RELATIONS)
        words = Words(
            custom=(edge.custom_relation or custom) if relation == CUSTOM else "", attributes=edge.attributes or {}
        )
        wording = self._log.write_words(source.number, words, target.number) if words != Words() else None
        created = now if edge.created_at is None else edge.created_at
        accessed = created if edge.last_accessed_at is None else edge.last_accessed_at
        link = Link(
            edge.id, source.number, target.number, relation, edge.weight, created, accessed, edge.access_count, wording
        )
        self._index.record(e.Linked(memory=source.number, at=now, link=link))


def _refuse_oversize(shipment: importing.Shipment) -> None:
    """Before any is written, because writing a large import takes minutes and holds the lock."""
    for place, node in shipment.nodes:
        with importing.reading(place):
            for text in (node.name, node.summary, node.body):
                refuse_oversize(text or "")
            Words(tags=tidy(node.tags or ())).checked()


def _take(attributes: dict[str, Any], key: str) -> str:
    """An attribute that Lethe gives a meaning to. Anything else under that key is the user's own, and stays."""
    value = attributes.get(key)
    return attributes.pop(key) if isinstance(value, str) and 0 < len(value) <= LONGEST_LABEL else ""


def _node(memory: Memory, words: Words, strength: float) -> Node:
    standing = {
        "scope": words.scope,
        "status": memory.status != e.ACTIVE and memory.status,
        "superseded_by": memory.successor,
    }
    return Node(
        id=memory.id,
        kind=memory.kind,
        custom_type=words.custom or UNSET,
        name=words.name,
        summary=words.summary or UNSET,
        body=words.body or UNSET,
        tags=list(words.tags),
        attributes=words.attributes | {key: value for key, value in standing.items() if value},
        created_at=memory.created,
        updated_at=memory.updated,
        last_accessed_at=memory.accessed,
        access_count=memory.uses,
        strength=strength,
        pinned=bool(memory.pinned),
    )


def _edge(link: Link, words: Words, ids: dict[int, str]) -> Edge:
    return Edge(
        id=link.id,
        src_id=ids[link.source],
        dst_id=ids[link.target],
        relation=link.relation,
        custom_relation=words.custom or UNSET,
        weight=link.weight,
        attributes=words.attributes,
        created_at=link.created,
        last_accessed_at=link.accessed,
        access_count=link.uses,
    )
