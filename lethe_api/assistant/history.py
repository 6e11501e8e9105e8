"""A memory's events, put into words."""

from typing import Any

from lethe_api.assistant.base import MOST_TAGS_SHOWN
from lethe_api.assistant.comparing import Comparing
from lethe_api.assistant.views import Entry, History, timestamp
from lethe_core.assistant import events as e
from lethe_core.assistant.words import LONGEST_LABEL, SUMMARY_LENGTH, opening

MOST_ENTRIES = 60


class Recounting(Comparing):
    def history(self, memory_id: str) -> History:
        """Every change, with its time. Of too many, the oldest reinforcements and links are the first left out."""
        with self._store.reading():
            memory = self._find(memory_id, even_erased=True)
            if self.strict:
                self._find(memory_id)  # a tombstone has no scope to go by
            events = [event for event in self._log.events_of(memory.number) if self._may_tell(event)]
            by_worth = sorted(range(len(events)), key=lambda n: (n == 0, not _is_routine(events[n]), n))
            previous = max(set(self._log.wordings_of(memory.number)) - {memory.wording}, default=None)
            entries = [self._entry(events[n], memory.number, previous) for n in sorted(by_worth[-MOST_ENTRIES:])]
            earlier = self._earlier(memory)
        return History(
            id=memory.id, status=memory.status, changes=entries, cut=len(events) > len(entries), earlier=earlier
        )

    def _may_tell(self, event: e.Event) -> bool:
        """Strict mode leaves out links to other scopes, and what a memory said before it was moved here."""
        if not self.strict:
            return True
        match event:
            case e.Linked(link=link) | e.Unlinked(link=link):
                ends = self._graph.numbered([link.source, link.target])
                return all(end.status != e.ERASED and self._sees(end) for end in ends)
            case (
                e.Remembered(wording=wording) | e.Updated(wording=wording) | e.Imported(state=e.Memory(wording=wording))
            ):
                return self._is_visible(self._log.words_at(wording).scope)
        return True

    def _is_move(self, event: e.Event) -> bool:
        if not isinstance(event, e.Updated):
            return False
        before = max((each for each in self._log.wordings_of(event.memory) if each < event.wording), default=None)
        return self._log.words_at(before).scope != self._log.words_at(event.wording).scope

    def _entry(self, event: e.Event, number: int, previous: int | None) -> Entry:
        details: dict[str, Any] = {}
        match event:
            case (
                e.Remembered(wording=wording) | e.Updated(wording=wording) | e.Imported(state=e.Memory(wording=wording))
            ):
                words = self._log.words_at(wording)
                details = {
                    "name": opening(words.name, LONGEST_LABEL) or None,
                    "summary": opening(words.summary or words.body, SUMMARY_LENGTH) or None,
                    "body": (words.body or None) if wording == previous else None,
                    "cut": len(words.summary) > SUMMARY_LENGTH or bool(words.body and wording != previous),
                    "tags": words.tags[:MOST_TAGS_SHOWN],
                    "scope": words.scope or None,
                    "happened": words.happened or None,
                }
            case e.Reinforced(level=level) | e.Pinned(level=level):
                details = {"strength": round(level, 4)}
            case e.Superseded(by=by):
                details = {"other_id": self._if_seen(by)}
            case e.Linked(link=link) | e.Unlinked(link=link):
                [other] = self._graph.numbered([link.target if link.source == number else link.source])
                details = {"other_id": other.id, "relation": self._log.words_at(link.wording).custom or link.relation}
        action = "moved" if self._is_move(event) else type(event).__name__.lower()
        return Entry(time=timestamp(event.at), action=action, **details)


def _is_routine(event: e.Event) -> bool:
    return isinstance(event, e.Reinforced | e.Linked | e.Unlinked)
