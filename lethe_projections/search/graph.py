"""The memories and links as they now stand."""

import json
import sqlite3
from collections.abc import Iterable

from msgspec.structs import astuple

from lethe_core.assistant import events as e
from lethe_core.assistant.events import Link, Memory
from lethe_core.assistant.fold import evolve


class Graph:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def apply(self, event: e.Event) -> None:
        if isinstance(event, e.Linked):
            self._db.execute("REPLACE INTO links VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", astuple(event.link))
        elif isinstance(event, e.Unlinked):
            self._db.execute("DELETE FROM links WHERE id = ?", (event.link.id,))
        else:
            before = next(iter(self._memories("number = ?", event.memory)), None)
            row = astuple(evolve(before, event))
            self._db.execute("REPLACE INTO memories VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
        if isinstance(event, e.Erased):
            self._db.execute("DELETE FROM links WHERE source = ?1 OR target = ?1", (event.memory,))

    def clear(self) -> None:
        self._db.execute("DELETE FROM memories")
        self._db.execute("DELETE FROM links")

    def next_number(self) -> int:
        return int(self._db.execute("SELECT coalesce(max(number), 0) + 1 FROM memories").fetchone()[0])

    def memory(self, memory_id: str) -> Memory | None:
        return next(iter(self._memories("id = ?", memory_id)), None)

    def numbered(self, numbers: Iterable[int]) -> list[Memory]:
        """In the order asked for."""
        wanted = list(numbers)
        found = self._memories("number IN (SELECT value FROM json_each(?))", json.dumps(wanted))
        by_number = {memory.number: memory for memory in found}
        return [by_number[number] for number in wanted]

    def replaced_by(self, memory_id: str, among: list[int]) -> list[Memory]:
        """The newest first."""
        condition = "number IN (SELECT value FROM json_each(?)) AND successor = ? ORDER BY created DESC, number DESC"
        return self._memories(condition, json.dumps(among), memory_id)

    def superseded(self) -> dict[str | None, list[Memory]]:
        """By the id of what replaced them."""
        found: dict[str | None, list[Memory]] = {}
        for memory in self._memories("status = ?", e.SUPERSEDED):
            found.setdefault(memory.successor, []).append(memory)
        return found

    def changed_since(self, position: int) -> list[Memory]:
        if not position:
            return self._memories("?", True)
        return self._memories("number IN (SELECT memory FROM events WHERE position > ?)", position)

    def _memories(self, condition: str, *values: object) -> list[Memory]:
        return [Memory(*row) for row in self._db.execute(f"SELECT * FROM memories WHERE {condition}", values)]

    def link(self, link_id: str) -> Link | None:
        return next(iter(self._links("id = ?", link_id)), None)

    def links(self) -> list[Link]:
        return self._links("1 ORDER BY created, id")

    def between(self, source: int, target: int) -> list[Link]:
        return self._links("source = ? AND target = ?", source, target)

    def touching(self, numbers: Iterable[int], most: int) -> list[Link]:
        """The heaviest first, and then the newest."""
        ends = "(SELECT value FROM json_each(?1))"
        order = "ORDER BY weight DESC, rowid DESC LIMIT ?2"
        return self._links(f"source IN {ends} OR target IN {ends} {order}", json.dumps(list(numbers)), most)

    def among(self, numbers: Iterable[int]) -> list[Link]:
        ends = "(SELECT value FROM json_each(?1))"
        return self._links(f"source IN {ends} AND +target IN {ends} ORDER BY weight DESC", json.dumps(list(numbers)))

    def ends(self) -> list[tuple[int, int]]:
        return self._db.execute("SELECT source, target FROM links").fetchall()

    def _links(self, condition: str, *values: object) -> list[Link]:
        return [Link(*row) for row in self._db.execute(f"SELECT * FROM links WHERE {condition}", values)]
