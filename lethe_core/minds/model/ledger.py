"""Every call's tokens and cost, on disk, and the daily cap.

A call's worst cost is set aside before it is made and settled afterwards. So the cap holds across threads and
processes, and a call that a crash cuts short stays counted.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from msgspec import Struct

from lethe_core.errors import StorageError
from lethe_core.paths import user_path

_SCHEMA = """
CREATE TABLE IF NOT EXISTS calls (
    id INTEGER PRIMARY KEY, day TEXT NOT NULL, at TEXT NOT NULL, model TEXT NOT NULL, outcome TEXT NOT NULL,
    prompt_tokens INTEGER NOT NULL DEFAULT 0, reply_tokens INTEGER NOT NULL DEFAULT 0, cost_usd REAL NOT NULL
);
CREATE INDEX IF NOT EXISTS calls_by_day ON calls (day, cost_usd);
"""


class Spending(Struct, frozen=True):
    calls: int
    tokens: int
    cost_usd: float


def now() -> datetime:
    return datetime.now(UTC)


class Ledger:
    def __init__(self, path: Path, daily_cap_usd: float) -> None:
        self.path, self.daily_cap_usd = user_path(path), daily_cap_usd

    def reserve(self, model: str, worst_usd: float) -> int | None:
        """An entry for a call about to be made, or None if it could take today past the cap."""
        moment = now()
        day = moment.date().isoformat()
        with self._transaction() as book:
            if worst_usd:
                [spent] = book.execute("SELECT total(cost_usd) FROM calls WHERE day = ?", (day,)).fetchone()
                if spent + worst_usd > self.daily_cap_usd:
                    return None
            entry = (day, moment.isoformat(timespec="seconds"), model, worst_usd)
            insert = "INSERT INTO calls (day, at, model, outcome, cost_usd) VALUES (?, ?, ?, 'unsettled', ?)"
            return book.execute(insert, entry).lastrowid

    def settle(self, entry: int, outcome: str, prompt_tokens: int, reply_tokens: int, cost_usd: float) -> None:
        update = "UPDATE calls SET outcome = ?, prompt_tokens = ?, reply_tokens = ?, cost_usd = ? WHERE id = ?"
        with self._transaction() as book:
            book.execute(update, (outcome, prompt_tokens, reply_tokens, cost_usd, entry))

    def today(self) -> Spending:
        if not self.path.exists():
            return Spending(0, 0, 0.0)
        query = "SELECT count(*), total(prompt_tokens + reply_tokens), total(cost_usd) FROM calls WHERE day = ?"
        with self._transaction() as book:
            calls, tokens, cost = book.execute(query, (now().date().isoformat(),)).fetchone()
        return Spending(calls, int(tokens), cost)

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path, timeout=60, isolation_level=None)) as book:
                # A crash cannot lose a write even so; only a power cut could, and then the last few calls.
                book.executescript(f"PRAGMA synchronous = OFF; BEGIN IMMEDIATE; {_SCHEMA}")
                yield book
                book.execute("COMMIT")
        except (sqlite3.Error, OSError) as error:
            raise StorageError(
                f"Cannot keep the ledger in {self.path}: {error}. Set LETHE_LEDGER to another file."
            ) from error
