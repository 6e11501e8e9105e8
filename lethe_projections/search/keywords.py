"""The keyword index. FTS5 says which wordings have a term, and numpy scores them all at once.

FTS5's own `bm25` scores row by row, which is too slow for a common word in a large store.
"""

import sqlite3
from collections.abc import Iterable
from itertools import chain

import numpy as np

from lethe_core.assistant.words import Words
from lethe_projections.search.arrays import Mask, Numbers, with_room
from lethe_projections.search.terms import facet, telling, terms

_CACHED_TERMS = 20_000
_NONE = np.zeros(0, np.intp)


class Keywords:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._postings: dict[str, tuple[Numbers, int]] = {}
        self.newest = 0
        self.lengths = np.zeros(1, np.float32)
        """The number of telling terms in each wording."""

    def add(self, wording: int, words: Words) -> None:
        said = terms(" ".join([words.prose, *words.tags]))
        facets = [facet("scope", words.scope), *(facet("tag", tag) for tag in words.tags)]
        facets += [facet("kind", words.custom)] * bool(words.custom)
        self._db.execute("INSERT INTO keywords (rowid, terms) VALUES (?, ?)", (wording, " ".join(said + facets)))
        self._db.execute("INSERT INTO lengths VALUES (?, ?)", (wording, len(telling(said))))

    def erase(self, wordings: Iterable[int]) -> None:
        for wording in wordings:
            self._db.execute("DELETE FROM keywords WHERE rowid = ?", (wording,))
            self._db.execute("DELETE FROM lengths WHERE wording = ?", (wording,))
        # A delete only notes the terms as gone. Merging every segment drops them.
        self._db.execute("INSERT INTO keywords (keywords) VALUES ('optimize')")
        self._postings.clear()

    def clear(self) -> None:
        self._db.execute("DELETE FROM keywords")
        self._db.execute("DELETE FROM lengths")

    def catch_up(self) -> None:
        if rows := self._db.execute("SELECT * FROM lengths WHERE wording > ?", (self.newest,)).fetchall():
            wordings, lengths = np.array(rows).T
            self.newest = int(wordings.max())
            self.lengths = with_room(self.lengths, self.newest + 1)
            self.lengths[wordings] = lengths

    def having(self, *any_of: str) -> Numbers:
        """Wordings never change, so a term that has been looked up needs only those that were added since."""
        term = '" OR "'.join(any_of)
        known, checked = self._postings.pop(term, (_NONE, 0))
        if checked < self.newest:
            [found] = self._db.execute(
                "SELECT group_concat(rowid) FROM keywords WHERE keywords MATCH ? AND rowid > ?", (f'"{term}"', checked)
            ).fetchone()
            if found:
                known = np.concatenate([known, np.fromstring(found, np.intp, sep=",")])
        self._postings[term] = known, self.newest
        if len(self._postings) > _CACHED_TERMS:
            del self._postings[next(iter(self._postings))]
        return known

    def containing(self, fragments: list[list[str]]) -> Mask:
        """For each wording, whether its terms have one spelling of every fragment in them. It reads the whole index."""
        mask = np.zeros(len(self.lengths), np.bool_)
        if fragments:
            within = "instr(terms, ?) BETWEEN 1 AND instr(terms, '#scope') - 1"  # the facets begin with the scope
            condition = " AND ".join(f"({' OR '.join([within] * len(spellings))})" for spellings in fragments)
            rows = self._db.execute(f"SELECT rowid FROM keywords WHERE {condition}", list(chain(*fragments)))
            mask[[wording for (wording,) in rows]] = True
        return mask

    def marked(self, sort: str, *labels: str) -> Mask:
        """For each wording, whether it has any of these tags, scopes or custom kinds."""
        mask = np.zeros(len(self.lengths), np.bool_)
        for label in labels:
            mask[self.having(facet(sort, label))] = True
        return mask
