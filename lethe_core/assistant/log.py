"""The store's two tables of record: events, which are only ever added, and the words that they point to.

eventsourcing's recorder is not used here, because it cannot share a transaction with the words and the index.
"""

import json
import sqlite3
from collections.abc import Iterable, Iterator

import msgspec

from lethe_core.assistant.events import Event, Linked, Unlinked
from lethe_core.assistant.words import LONGEST_LABEL, Words
from lethe_core.errors import name_key

_encode = msgspec.json.encode
_decode_event = msgspec.json.Decoder(Event).decode
_decode_words = msgspec.json.Decoder(Words).decode


class Log:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._counted: dict[str, tuple[list[int], list[tuple[str, int]]]] = {}

    def append(self, event: Event) -> int:
        other = event.link.target if isinstance(event, Linked | Unlinked) else None
        row = (event.at, event.memory, other, _encode(event))
        return self._db.execute("INSERT INTO events VALUES (NULL, ?, ?, ?, ?)", row).lastrowid or 0

    def position(self) -> int:
        return self._db.execute("SELECT max(position) FROM events").fetchone()[0] or 0

    def events(self, until: int | None = None) -> Iterator[Event]:
        return self._read("?1 IS NULL OR at <= ?1", until)

    def since(self, position: int) -> Iterator[Event]:
        """The event at this position, and those after it."""
        return self._read("position >= ?", position)

    def events_of(self, memory: int) -> Iterator[Event]:
        return self._read("memory = ?1 OR other = ?1", memory)

    def unlinked(self) -> set[str]:
        """The ids of links that were removed."""
        events = self._read("other IS NOT NULL AND instr(event, CAST(? AS BLOB))", '"unlinked"')
        return {event.link.id for event in events if isinstance(event, Unlinked)}

    def _read(self, condition: str, value: object) -> Iterator[Event]:
        rows = self._db.execute(f"SELECT event FROM events WHERE {condition} ORDER BY position", (value,))
        return (_decode_event(event) for (event,) in rows)

    def write_words(self, memory: int, words: Words, other: int | None = None) -> int:
        """Gives the number of the wording. With `other`, they are the words of a link."""
        keys = (words.fingerprint, _key(words.name)) if other is None else (None, None)
        row = (memory, other, *keys, _encode(words.checked()))
        return self._db.execute("INSERT INTO words VALUES (NULL, ?, ?, ?, ?, ?)", row).lastrowid or 0

    def words(self, wordings: Iterable[int | None]) -> dict[int, Words]:
        """Those that have been erased are left out."""
        rows = self._db.execute(
            "SELECT wording, words FROM words WHERE wording IN (SELECT value FROM json_each(?))",
            (json.dumps(list(wordings)),),
        )
        return {wording: _decode_words(words) for wording, words in rows}

    def words_at(self, wording: int | None) -> Words:
        return self.words([wording]).get(wording or 0, Words())

    def wordings_of(self, memory: int) -> list[int]:
        rows = self._db.execute("SELECT wording FROM words WHERE memory = ? AND other IS NULL", (memory,))
        return [wording for (wording,) in rows]

    def scopes(self, wordings: list[int]) -> list[tuple[str, int]]:
        """How many of the wordings are in each."""
        return self._count("coalesce(json_extract(CAST(words AS TEXT), '$.scope'), '')", "words", wordings)

    def tags(self, wordings: list[int]) -> list[tuple[str, int]]:
        return self._count("tag.value", "words, json_each(CAST(words AS TEXT), '$.tags') AS tag", wordings)

    def _count(self, label: str, tables: str, wordings: list[int]) -> list[tuple[str, int]]:
        """Wordings never change, so the last answer holds for as long as the dashboard asks of the same ones."""
        if self._counted.get(label, (None,))[0] != wordings:
            query = f"SELECT {label}, count(*) FROM {tables} WHERE wording IN (SELECT value FROM json_each(?))"
            self._counted[label] = wordings, self._db.execute(f"{query} GROUP BY 1", (json.dumps(wordings),)).fetchall()
        return self._counted[label][1]

    def saying(self, words: Words) -> list[tuple[int, int]]:
        """The memory and wording of every version that has this content."""
        return self._db.execute(
            "SELECT memory, wording FROM words WHERE fingerprint = ?", (words.fingerprint,)
        ).fetchall()

    def named(self, name: str) -> list[tuple[int, int]]:
        return self._db.execute("SELECT memory, wording FROM words WHERE name_key = ?", (_key(name),)).fetchall()

    def erase_words(self, memory: int) -> None:
        self._db.execute("DELETE FROM words WHERE memory = ?1 OR other = ?1", (memory,))
        self._db.execute("INSERT OR IGNORE INTO unpurged VALUES (?)", (memory,))


def _key(name: str) -> str:
    return name_key(name[:LONGEST_LABEL])
