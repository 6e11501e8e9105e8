"""When each memory is of: the date that it was given, else one that its text states, else when it was stored.

Nothing of this is in the file. It is worked out when a period is first asked for, from the few wordings that the
keyword index says could have a date in them.
"""

import json
import sqlite3
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from lethe_core.assistant.log import Log
from lethe_core.assistant.time.period import FOREVER_MS, Period, from_iso, local
from lethe_core.assistant.time.reading import CUES, stated
from lethe_projections.search.arrays import Mask, Numbers, with_room
from lethe_projections.search.catalogue import Catalogue

_STORED, _STATED, _GIVEN = range(3)
_ANY_CUE = " OR ".join(f"({cue})" for cue in CUES)
_DATED = """
    SELECT wording FROM words WHERE wording > ?1 AND other IS NULL AND instr(words, CAST('"happened"' AS BLOB))
    UNION SELECT rowid FROM keywords WHERE keywords MATCH ?2 AND rowid > ?1
"""
_STORED_AT = """
    SELECT words.wording, created FROM words JOIN memories ON number = memory
    WHERE words.wording IN (SELECT value FROM json_each(?))
"""


@dataclass(frozen=True)
class Spans:
    """By the memory's number, in Unix milliseconds."""

    starts: NDArray[np.int64]
    ends: NDArray[np.int64]
    given: Mask
    stored: NDArray[np.int64]

    def up_to(self, now: int, period: Period) -> "Spans":
        """For a period with no end, such as "since Monday": it is not about a passport that expires in 2040."""
        start, end = period.milliseconds
        if end < FOREVER_MS or start > now:
            return self
        to_come = (self.starts > now) & ~self.given
        starts, ends = np.where(to_come, self.stored, self.starts), np.where(to_come, self.stored + 1, self.ends)
        return Spans(starts, ends, self.given, self.stored)

    def within(self, period: Period) -> Mask:
        """A date that was given need only touch the period. One from the text must be mostly inside it."""
        start, end = period.milliseconds
        shared = np.minimum(self.ends, end) - np.maximum(self.starts, start)
        mask: Mask = (shared > 0) & (self.given | (2 * shared >= self.ends - self.starts))
        return mask


def nearest_first(starts: NDArray[np.int64], now: int) -> NDArray[np.int64]:
    """Keys that put the latest first, or the soonest if all are still to come."""
    return -starts if (starts > now).all() else starts


class Dates:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db, self._log, self._newest = db, Log(db), 0
        self._rows = np.zeros((1, 3), np.int64)
        """For each wording, where its date is from, its start and its end."""
        self._last: tuple[Numbers, Spans] | None = None
        """The spans that were last given, and the wordings that they are of."""

    def spans(self, catalogue: Catalogue, newest_wording: int) -> Spans:
        if newest_wording > self._newest:
            self._catch_up(newest_wording)
        if self._last is None or not np.array_equal(self._last[0], catalogue.wording):
            self._last = catalogue.wording.copy(), self._spans_of(catalogue)
        return self._last[1]

    def _spans_of(self, catalogue: Catalogue) -> Spans:
        source, starts, ends = self._rows.take(catalogue.wording, axis=0).T
        stored = source == _STORED
        created = catalogue.created.copy()
        return Spans(np.where(stored, created, starts), np.where(stored, created + 1, ends), source == _GIVEN, created)

    def _catch_up(self, newest: int) -> None:
        self._rows = with_room(self._rows, newest + 1)
        wordings = [wording for (wording,) in self._db.execute(_DATED, (self._newest, _ANY_CUE)) if wording <= newest]
        stored_at = dict(self._db.execute(_STORED_AT, (json.dumps(wordings),)))
        for wording, words in self._log.words(wordings).items():
            if period := from_iso(words.happened):
                self._rows[wording] = _GIVEN, *period.milliseconds
            elif period := stated(words.content, local(stored_at[wording])):
                start, end = period.milliseconds
                if not start <= stored_at[wording] < end:  # or else the moment of storing says more
                    self._rows[wording] = _STATED, start, end
        self._newest, self._last = newest, None
