"""A branch with its history in hand, for a reader who will ask thousands of things about it."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from itertools import chain

from lethe_core.history.branch import Branch, E
from lethe_core.history.records import decode_event
from lethe_core.history.shelf import Notes, Shelves
from lethe_core.language.speech import Speech
from lethe_core.language.voicing import voiced
from lethe_core.village.chance import tick_of
from lethe_core.village.events import Event

_MOST_PHRASES = 50_000
_ID = re.compile(rb"[a-z][0-9]+-[0-9a-f]{10}")


class Perusal(Branch):
    """It stands as the branch did when it was made. Its shelves and speech are its own, and it keeps what it says."""

    def __init__(self, branch: Branch, last: int) -> None:
        super().__init__(branch.log, branch.name, language=branch.language)
        self.hold()
        self.shelves = Shelves()
        self.notes = Notes(self.shelves.notes, self.stream)
        self._payloads = list(chain.from_iterable(self.payloads(0, last)))
        with self.log.reading():
            self.history: list[Event] = [self.spoken_in(decode_event(each)) for each in self._payloads]
        self.by_id = {event.id: event for event in self.history}
        self._ticks = [event.tick for event in self.history]
        self._of_kind: dict[type[Event], list[int]] = defaultdict(list)
        self._of_id: dict[str, list[int]] = defaultdict(list)
        for place, (event, payload) in enumerate(zip(self.history, self._payloads, strict=True)):
            self._of_kind[type(event)].append(place)
            for each in set(_ID.findall(payload)):
                self._of_id[each.decode()].append(place)
        self._places = cache(self._find)
        self._in_words: dict[str, Event] = {}
        self._last = last
        self._speech = speech = super().speech
        speech.phrase = lru_cache(_MOST_PHRASES)(speech.phrase)  # type: ignore[method-assign]
        speech.thought = lru_cache(_MOST_PHRASES)(speech.thought)  # type: ignore[method-assign]

    @property
    def speech(self) -> Speech:
        return self._speech

    def logged(self, first: int, last: int, *types: type[E], mentioning: Collection[str] = ()) -> Iterator[E]:
        if last > self._last:
            return super().logged(first, last, *types, mentioning=mentioning)
        places = self._places(tuple(kind for kind in types if kind is not Event), tuple(mentioning))
        low, high = (bisect_left(places, bisect_left(self._ticks, tick)) for tick in (first, last + 1))
        return (self.history[place] for place in places[low:high])  # type: ignore[misc]

    def events(self, first: int, last: int, *types: type[E], mentioning: Collection[str] = ()) -> Iterator[E]:
        return map(self.said, self.logged(first, last, *types, mentioning=mentioning))

    def event(self, event_id: str, last: int) -> Event:
        event = self.by_id.get(event_id)
        return self.said(event) if event and event.tick <= last else super().event(event_id, last)

    def said(self, event: E) -> E:
        if (found := self._in_words.get(event.id)) is None:
            found = self._in_words[event.id] = voiced(event, self.speech)
        return found  # type: ignore[return-value]

    def _find(self, kinds: tuple[type[Event], ...], texts: tuple[str, ...]) -> list[int]:
        """The places in history of the events of these kinds that mention any of the texts."""
        if texts and all(tick_of(text) is not None for text in texts):
            places = {place for text in texts for place in self._of_id.get(text, ())}
            return sorted(place for place in places if not kinds or type(self.history[place]) in kinds)
        if texts:
            mentions = re.compile(b"|".join(re.escape(text.encode()) for text in texts)).search
            return [place for place in self._places(kinds, ()) if mentions(self._payloads[place])]
        return sorted(chain.from_iterable(self._of_kind[kind] for kind in set(kinds or self._of_kind)))
