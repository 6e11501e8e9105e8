"""Moving the whole store out to an archive, and archives in."""

import sys
import time
from collections import deque
from collections.abc import Callable

from msgspec import UNSET
from msgspec.structs import replace

from lethe_api.assistant import importing, unpacking
from lethe_api.assistant.archive import HELD_STRENGTH, VERSION, Archive, Edge, Node
from lethe_api.assistant.base import Base
from lethe_api.assistant.scoped import STRICT
from lethe_core.assistant import events as e
from lethe_core.assistant.events import Link, Memory
from lethe_core.assistant.settings import Settings
from lethe_core.assistant.words import Words
from lethe_core.errors import BusyError, LetheError, StorageError

TURN_SECONDS = 0.25
"""How long an import holds the write lock at a time."""
PAUSE_SECONDS = 0.015
"""How long it then leaves the lock free. The lock keeps no queue: a waiting writer tries it every 2 ms."""
NO_IMPORT = "nothing can be imported, since a file may hold any scope"
FAINTEST = sys.float_info.min
"""What a memory that has decayed to nothing is exported with, since 0 would say that it was forgotten."""
SECONDS = range(10**9, 10**10)
"""As seconds these are the years 2001 to 2286. As milliseconds they are early 1970, when no memory was made."""


class Transfer(Base):
    def export(self) -> Archive:
        """All but what was erased, with each strength as it is now, or 0 if it is forgotten or superseded."""
        with self._store.reading():
            now, links = self._now(), self._graph.links()
            memories = [
                memory for memory in self._graph.changed_since(0) if memory.status != e.ERASED and self._sees(memory)
            ]
            memories = [replace(memory, successor=self._if_seen(memory.successor)) for memory in memories]
            words = self._log.words([*(memory.wording for memory in memories), *(link.wording for link in links)])
        ids = {memory.number: memory.id for memory in memories}
        nodes = [_node(memory, words[memory.wording], self._strength(memory, now)) for memory in memories]
        links = [link for link in links if link.source in ids and link.target in ids]
        return Archive(VERSION, nodes, [_edge(link, words.get(link.wording or 0, Words()), ids) for link in links])

    def import_(self, data: bytes, *, progress: Callable[[int, int], None] | None = None) -> int:
        """Add a file's memories and links, and give the number of new memories. A file with a fault adds nothing.

        Ids that are known are skipped, and so what was erased or unlinked does not come back with an old backup.
        It is written in short turns, between which others may write. If it is stopped, importing it again adds the
        rest. After each turn, `progress` is told how many records are done, and out of how many.
        """
        self._refuse_if_strict(NO_IMPORT)
        shipment = importing.read(data)
        with self._store.reading():
            # Those that are here now count too, or one that is unlinked during the import would come back.
            old_links = self._log.unlinked() | {link.id for link in self._graph.links()} if shipment.edges else set()
        unpacking.refuse_faults(shipment, self._has_memory, old_links.__contains__)

        waiting: deque[Node | Edge] = deque(node for _, node in shipment.nodes)
        waiting.extend(edge for _, edge in shipment.edges if edge.id not in old_links)
        total, added, begun = len(waiting), 0, self._now()
        while waiting:
            is_underway = len(waiting) < total
            time.sleep(PAUSE_SECONDS * is_underway)
            try:
                added += self._import_for_a_turn(waiting, begun)
            except (BusyError, StorageError) as error:
                if not is_underway:
                    raise
                raise type(error)(f"{error} Part of the file is in: import it again to add the rest.") from error
            if progress:
                progress(total - len(waiting), total)
        return added

    @staticmethod
    def check_import(data: bytes) -> None:
        """Refuse what `import_` would refuse in a new store, without making one."""
        if Settings.from_environment().strict:
            raise LetheError(f"{STRICT}, so {NO_IMPORT}. Turn it off for this one command.")
        unpacking.refuse_faults(importing.read(data))

    def _has_memory(self, memory_id: str) -> bool:
        with self._store.reading():
            return self._graph.memory(memory_id) is not None

    def _import_for_a_turn(self, waiting: deque[Node | Edge], begun: int) -> int:
        added = 0
        with self._store.writing():
            now, end = self._now(), time.monotonic() + TURN_SECONDS
            while waiting:
                record = waiting.popleft()
                if isinstance(record, Edge):
                    self._import_edge(record, now, begun)
                elif self._graph.memory(record.id) is None:
                    self._import_node(record, now, begun)
                    added += 1
                if time.monotonic() >= end:
                    break
        return added

    def _import_node(self, node: Node, now: int, begun: int) -> None:
        """Records with no time of their own all get `begun`, so that the turn they fell in does not order them."""
        kind, words, status, level, successor = unpacking.memory_of(node)
        number, created = self._graph.next_number(), _time(node.created_at, begun)
        state = Memory(
            number=number,
            id=node.id,
            kind=kind,
            wording=self._log.write_words(number, words),
            level=level,
            anchor=begun,
            created=created,
            updated=_time(node.updated_at, created),
            accessed=_time(node.last_accessed_at, created),
            uses=node.access_count,
            pinned=node.pinned,
            status=status,
            successor=successor,
        )
        self._index.record(e.Imported(memory=number, at=now, state=state))

    def _import_edge(self, edge: Edge, now: int, begun: int) -> None:
        source, target = self._graph.memory(edge.src_id), self._graph.memory(edge.dst_id)
        assert source
        assert target
        if e.ERASED in (source.status, target.status) or self._graph.link(edge.id):
            return
        relation, words = unpacking.relation_of(edge)
        wording = self._log.write_words(source.number, words, target.number) if words != Words() else None
        created = _time(edge.created_at, begun)
        accessed = _time(edge.last_accessed_at, created)
        link = Link(
            edge.id, source.number, target.number, relation, edge.weight, created, accessed, edge.access_count, wording
        )
        self._index.record(e.Linked(memory=source.number, at=now, link=link))


def _time(given: int | None, default: int) -> int:
    return default if given is None else given * 1000 if given in SECONDS else given


def _node(memory: Memory, words: Words, strength: float) -> Node:
    is_hidden, strength = memory.status != e.ACTIVE, max(strength, FAINTEST)
    standing = {
        "scope": words.scope,
        "status": is_hidden and "status" not in words.attributes and memory.status,
        "superseded_by": memory.successor,
        HELD_STRENGTH: is_hidden and strength,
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
        strength=0.0 if is_hidden else strength,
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
