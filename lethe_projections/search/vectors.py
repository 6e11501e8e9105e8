"""What each wording means, as a vector of bytes.

A search first compares only the signs, 48 bytes a vector, and then measures the nearest of those exactly.
Each model has a table of its own, so that processes with different models neither mix their vectors nor replace them.
"""

import sqlite3
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from lethe_core.minds.sentence_models import MINILM, SentenceModel
from lethe_projections.search.arrays import Numbers, Scores, with_room

WIDTH = 384
Vector = NDArray[np.float32]

_ROWS_AT_ONCE = 4096
_FIRST_TABLE = "vectors"
"""MiniLM's, which every store has."""
_ANOTHER_TABLE = (
    'CREATE TABLE "{0}" (number INTEGER PRIMARY KEY AUTOINCREMENT, wording INTEGER NOT NULL UNIQUE, '
    "vector BLOB NOT NULL) STRICT",
    # The store erases these itself, so that a process that has never heard of the model leaves none behind.
    'CREATE TRIGGER "erase_{0}" AFTER DELETE ON words BEGIN DELETE FROM "{0}" WHERE wording = old.wording; END',
)


class Vectors:
    def __init__(self, db: sqlite3.Connection, model: SentenceModel = MINILM) -> None:
        self._db, self.model = db, model
        self._table = _FIRST_TABLE if model.name == MINILM.name else f"{_FIRST_TABLE}_{model.name}"
        self._newest = 0
        self._vectors = np.zeros((1, WIDTH), np.int8)
        self._signs = np.zeros((1, WIDTH // 64), np.uint64)
        self._scales = np.zeros(1, np.float32)
        self._known = np.ones(1, np.bool_)  # wording 0 stands for none
        self._last_rough: tuple[Vector, NDArray[np.int16]] | None = None
        """A query with a date in it is searched for twice, inside the period and out."""

    def add(self, wording: int, vector: Vector) -> None:
        """Nothing is stored if the words were erased while their vector was being worked out."""
        packed = np.round(vector * (127 / (np.abs(vector).max() or 1))).astype(np.int8).tobytes()
        for statement in () if self._has_table() else _ANOTHER_TABLE:
            self._db.execute(statement.format(self._table))
        self._db.execute(
            f'INSERT OR IGNORE INTO "{self._table}" SELECT NULL, wording, ? FROM words WHERE wording = ?',
            (packed, wording),
        )

    def copy(self, wording: int, to: int) -> None:
        """For a new wording with the same prose."""
        for table in self._tables():
            self._db.execute(
                f'INSERT OR IGNORE INTO "{table}" SELECT NULL, ?, vector FROM "{table}" WHERE wording = ?',
                (to, wording),
            )

    def erase(self, wordings: Iterable[int]) -> None:
        self._db.executemany("DELETE FROM vectors WHERE wording = ?", [(wording,) for wording in wordings])

    def clear(self) -> None:
        """Those of every model."""
        for table in self._tables():
            self._db.execute(f'DELETE FROM "{table}"')

    def _tables(self) -> list[str]:
        found = self._db.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND name GLOB 'vectors*'")
        return [name for (name,) in found]

    def _has_table(self) -> bool:
        return self._table == _FIRST_TABLE or self._table in self._tables()

    def catch_up(self, newest_wording: int) -> None:
        self._last_rough = None
        self._vectors = with_room(self._vectors, newest_wording + 1)
        self._signs = np.asfortranarray(with_room(self._signs, newest_wording + 1))  # `rough` reads it by columns
        self._scales = with_room(self._scales, newest_wording + 1)
        self._known = with_room(self._known, newest_wording + 1)
        if not self._has_table():
            return
        [oldest] = self._db.execute(f'SELECT min(number) FROM "{self._table}"').fetchone()
        if oldest is None or oldest > self._newest:
            self._known[1:] = False  # every one that was taken in has gone, as after a rebuild
        cursor = self._db.execute(f'SELECT * FROM "{self._table}" WHERE number > ? ORDER BY number', (self._newest,))
        while rows := cursor.fetchmany(_ROWS_AT_ONCE):
            numbers, wordings, packed = zip(*rows, strict=True)
            vectors, at = np.frombuffer(b"".join(packed), np.int8).reshape(-1, WIDTH), np.array(wordings)
            norms = np.linalg.norm(vectors.astype(np.float32), axis=1)
            self._vectors[at], self._signs[at], self._known[at] = vectors, _signs(vectors), True
            self._scales[at] = np.divide(1, norms, out=np.zeros_like(norms), where=norms > 0)
            self._newest = numbers[-1]

    def lacking(self, wordings: Numbers) -> Numbers:
        return wordings[~self._known.take(wordings)]

    def rough(self, vector: Vector) -> NDArray[np.int16]:
        """For every wording, how many of its signs agree with the vector's."""
        if self._last_rough is None or self._last_rough[0] is not vector:
            agreement = np.full(len(self._signs), WIDTH, np.int16)
            for column, word in zip(self._signs.T, _signs(vector[None])[0], strict=True):
                agreement -= np.bitwise_count(column ^ word)
            self._last_rough = vector, agreement * (self._scales > 0)
        return self._last_rough[1]

    def of(self, wordings: Numbers) -> Scores:
        """Each of unit length, or all zeros if it is not known."""
        vectors: Scores = self._vectors[wordings] * self._scales[wordings, None]
        return vectors

    def cosines(self, vector: Vector, wordings: Numbers) -> Scores:
        cosines: Scores = np.einsum("ij,j->i", self._vectors[wordings].astype(np.float32), vector)
        return cosines * self._scales[wordings]


def _signs(vectors: NDArray[np.int8 | np.float32]) -> NDArray[np.uint64]:
    return np.packbits(vectors > 0, axis=1).view(np.uint64)
