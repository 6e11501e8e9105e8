"""Finding memories by a query, which strengthens them."""

from collections.abc import Iterable
from datetime import datetime

from lethe_api.assistant.changing import Changing, listed
from lethe_api.assistant.views import Recollection
from lethe_core.assistant.events import ACTIVE
from lethe_core.assistant.words import MOST_TAGS, refuse_oversize
from lethe_core.errors import LetheError

MOST_RESULTS = 50


class Recalling(Changing):
    def recall(
        self,
        query: str,
        *,
        kind: str | None = None,
        limit: int = 10,
        include_faded: bool = False,
        scope: str | None = None,
        tags: Iterable[str] = (),
        as_of: datetime | None = None,
    ) -> Recollection:
        """The best matches, each of which is reinforced. `as_of` searches the store as it was, and changes nothing."""
        query, wanted = checked_query(query), tuple(listed(tags)[:MOST_TAGS])
        most = checked_limit(limit, MOST_RESULTS)
        self._prepare_vectors()
        vector = self._meaning.of(query)

        with self._store.reading() if as_of else self._store.writing():
            now = _milliseconds(as_of) if as_of else self._now()
            ranking, past = self._index.as_of(now) if as_of else (self._index.now(), None)
            catalogue = ranking.catalogue
            eligible = catalogue.having_status(ACTIVE) & self._index.narrowed(
                catalogue, self._scope(scope), kind, wanted
            )
            numbers, fits = ranking.matches(query, vector, eligible)
            strengths = catalogue.strengths(numbers, now, self._half_life_ms)
            fading = catalogue.fading(numbers, strengths)
            shown = ~fading | include_faded
            chosen = ranking.order(numbers[shown], fits[shown], strengths[shown], most).tolist()
            memories = self._graph.numbered(chosen) if past is None else [past[number] for number in chosen]
            for memory in memories if past is None else ():
                self._reinforce(memory, now)
            cards, total = self._cards(memories, now), int(shown.sum())
        return Recollection(memories=cards, total=total, cut=total > len(cards), faded_matches=int(fading.sum()))


def _milliseconds(time: datetime) -> int:
    try:
        return round(time.timestamp() * 1000)
    except (ValueError, OverflowError, OSError):
        raise LetheError(f"as_of is out of range: {time.isoformat()}.") from None


def checked_query(query: str) -> str:
    if not query.strip():
        raise LetheError("query is empty. Give some words to look for, or use list_recent.")
    refuse_oversize(query)
    return query.encode(errors="replace").decode()


def checked_limit(limit: int, most: int) -> int:
    if limit < 1:
        raise LetheError(f"limit should be from 1 to {most}, not {limit}.")
    return min(limit, most)
