"""Looking through the store. None of this reinforces anything."""

from datetime import UTC, tzinfo
from typing import Literal

import numpy as np

from lethe_api.assistant import hints
from lethe_api.assistant.comparing import Comparing
from lethe_api.assistant.months import months_of
from lethe_api.assistant.recalling import MOST_RESULTS, checked_limit, checked_query
from lethe_api.assistant.views import Context, Listing, Month, Recent, Stats
from lethe_core.assistant.events import ACTIVE, FORGOTTEN, SUPERSEDED, Link, Memory
from lethe_core.assistant.strength import DAY_MS
from lethe_core.assistant.time.period import local
from lethe_core.assistant.time.reading import When, bounds
from lethe_core.assistant.words import KINDS
from lethe_core.errors import LetheError, NotFoundError, name_key
from lethe_projections.search.arrays import Mask, best
from lethe_projections.search.catalogue import Catalogue
from lethe_projections.search.dates import nearest_first
from lethe_projections.search.index import EVERY_SCOPE

Shelf = Literal["kept", "vivid", "fading", "pinned", "forgotten"]
"""Kept memories are vivid or fading. The superseded are shelved with the forgotten."""
Order = Literal["newest", "strongest", "weakest"]

MOST_BROWSED = 200
DEEPEST = 3
MOST_NODES = 40
MOST_EDGES = 100
MOST_ON_A_MAP = 150
RECENT_MS = 7 * DAY_MS


class Browsing(Comparing):
    def browse(
        self,
        query: str = "",
        *,
        shelf: Shelf = "kept",
        order: Order = "newest",
        kind: str | None = None,
        scope: str | None = None,
        tag: str | None = None,
        since: When | None = None,
        until: When | None = None,
        month: str | None = None,
        zone: tzinfo = UTC,
        offset: int = 0,
        limit: int = 50,
    ) -> Listing:
        """A page of a shelf: the best matches first if there is a query, which may be parts of words.

        `month` and `zone` are as in `months`.
        """
        end = offset + checked_limit(limit, MOST_BROWSED)
        period, vector = bounds(since, until, local(self._now())), None
        if query.strip():
            query = checked_query(query)
            self._prepare_vectors()
            vector = self._meaning.of(query)
        with self._store.reading():
            now, ranking = self._now(), self._index.now()
            catalogue = ranking.catalogue
            eligible = self._shelved(catalogue, shelf, now) & self._index.narrowed(
                catalogue, self._widest(scope), kind, (tag,) if tag else ()
            )
            if period:
                eligible &= self._index.spans(catalogue).up_to(now, period).within(period)
            if month:
                eligible &= months_of(catalogue.created, zone) == month
            numbers, fits = (
                ranking.loose_matches(query, vector, eligible) if query.strip() else (np.flatnonzero(eligible), None)
            )
            strengths = catalogue.strengths(numbers, now, self._half_life_ms)
            if fits is None:
                pinned_last = np.where(catalogue.pinned[numbers], -np.inf, -strengths)
                keys = {"newest": catalogue.created[numbers], "strongest": strengths, "weakest": pinned_last}
                chosen = best(numbers, np.asarray(keys[order]), end)
            else:
                chosen = ranking.order(numbers, fits, strengths, end)
            cards = self._cards(self._graph.numbered(chosen[offset:].tolist()), now)
        return Listing(memories=cards, total=len(numbers), cut=len(numbers) > end)

    def _shelved(self, catalogue: Catalogue, shelf: Shelf, now: int) -> Mask:
        if shelf == "forgotten":
            return catalogue.having_status(FORGOTTEN) | catalogue.having_status(SUPERSEDED)
        kept = catalogue.having_status(ACTIVE)
        everyone = np.arange(len(kept))
        fading = catalogue.fading(everyone, catalogue.strengths(everyone, now, self._half_life_ms))
        return kept & {"kept": kept, "vivid": ~fading, "fading": fading, "pinned": catalogue.pinned}[shelf]

    def list_recent(
        self,
        *,
        limit: int = 10,
        kind: str | None = None,
        scope: str | None = None,
        since: When | None = None,
        until: When | None = None,
    ) -> Recent:
        """The newest memories, or with `since` or `until`, the latest that fall in that period.

        By default they are of any scope, unless the current one is "auto" or strict.
        """
        most, seen, now = checked_limit(limit, MOST_RESULTS), self._by_default(scope), self._now()
        period = bounds(since, until, local(now))
        with self._store.reading():
            catalogue = self._index.now().catalogue
            wanted = catalogue.having_status(ACTIVE) & self._index.narrowed(catalogue, EVERY_SCOPE, kind)
            times = catalogue.created
            if period:
                spans = self._index.spans(catalogue).up_to(now, period)
                wanted, times = wanted & spans.within(period), spans.starts
            numbers = np.flatnonzero(wanted & self._in_view(catalogue, seen))
            keys = nearest_first(times[numbers], now) if period else times[numbers]
            cards = self._cards(self._graph.numbered(best(numbers, keys, most).tolist()), now)
            others = [] if cards or self.strict else self._log.scopes(catalogue.wording[wanted].tolist())
        return Recent(
            memories=cards,
            total=len(numbers),
            cut=len(numbers) > most,
            period=str(period) if period else None,
            note=hints.elsewhere([name for name, _ in sorted(others, key=lambda each: -each[1])]),
        )

    def months(self, *, zone: tzinfo = UTC) -> list[Month]:
        """How many of the kept memories were made in each month that has any, by the calendar of `zone`."""
        with self._store.reading():
            catalogue = self._index.now().catalogue
            created = catalogue.created[catalogue.having_status(ACTIVE) & self._in_view(catalogue)]
        months, counts = np.unique(months_of(created, zone), return_counts=True)
        return [Month(month=str(month), count=int(count)) for month, count in zip(months, counts, strict=True)]

    def stats(self) -> Stats:
        with self._store.reading():
            now, catalogue = self._now(), self._index.now().catalogue
            seen = self._in_view(catalogue)
            kept = catalogue.having_status(ACTIVE) & seen
            ends = np.array(self._graph.ends(), np.intp).reshape(-1, 2)
            return Stats(
                total_nodes=int(kept.sum()),
                total_edges=int(kept[ends].all(axis=1).sum()),
                by_kind={kind: count for kind in KINDS if (count := int((kept & catalogue.of_kind(kind)).sum()))},
                pinned_count=int((kept & catalogue.pinned).sum()),
                fading_count=int((seen & self._shelved(catalogue, "fading", now)).sum()),
                recent_count=int((kept & (catalogue.created > now - RECENT_MS)).sum()),
                forgotten_count=int((seen & self._shelved(catalogue, "forgotten", now)).sum()),
                half_life_days=self.half_life_days,
                embedder=self._progress(catalogue.wording[kept]),
            )

    def get_context(self, memory_id: str, *, depth: int = 1, scope: str | None = None) -> Context:
        """The memory in full, and then those within `depth` links of it, the most heavily linked first.

        With a `scope`, nothing of another is shown or passed through.
        """
        if depth < 0:
            raise LetheError(f"depth should be from 0 to {DEEPEST}, not {depth}.")
        with self._store.reading():
            root, catalogue = self._find(memory_id), self._index.now().catalogue
            seen = self._scope_around(root, scope)
            kept = catalogue.having_status(ACTIVE) & self._in_view(catalogue, seen)
            reached = frontier = [root.number]
            for _ in range(min(depth, DEEPEST)):
                ends = _ends(self._graph.touching(frontier, MOST_NODES * MOST_EDGES))
                frontier = [number for number in ends if kept[number] and number not in reached]
                reached = reached + frontier
                if len(reached) > MOST_NODES:
                    break
            context = self._context(reached[:MOST_NODES], MOST_EDGES, cut=len(reached) > MOST_NODES)
            context.nodes[0] = self._card(root, self._log.words_at(root.wording), self._now(), whole=True)
            context.nodes[:1] = self._with_conflicts(context.nodes[:1], seen)
            context.earlier.extend(self._earlier(root, seen))
        return context

    def _scope_around(self, root: Memory, scope: str | None) -> str:
        seen, own = self._by_default(scope), self._log.words_at(root.wording).scope
        if seen == EVERY_SCOPE or name_key(own) in ("", name_key(seen)):
            return seen
        if scope is None:
            return own
        raise NotFoundError(f"Memory '{root.id}' is in another scope, '{own}'. Give that scope, or leave it out.")

    def overview(self) -> Context:
        """As much as can be drawn: the most linked memories with some of theirs, and then the strongest."""
        with self._store.reading():
            catalogue = self._index.now().catalogue
            kept = catalogue.having_status(ACTIVE) & self._in_view(catalogue)
            numbers = np.flatnonzero(kept)
            degrees = np.bincount(np.array(self._graph.ends(), np.intp).ravel(), minlength=len(kept))[numbers]
            strengths = catalogue.strengths(numbers, self._now(), self._half_life_ms)
            chosen: dict[int, None] = {}
            for hub in best(numbers, degrees * 100 + strengths, MOST_ON_A_MAP).tolist():
                if len(chosen) < MOST_ON_A_MAP:
                    chosen |= dict.fromkeys(
                        number for number in (hub, *_ends(self._graph.touching([hub], 9))) if kept[number]
                    )
            return self._context(list(chosen)[:MOST_ON_A_MAP], 3 * MOST_ON_A_MAP, cut=len(numbers) > MOST_ON_A_MAP)

    def _context(self, numbers: list[int], most_edges: int, *, cut: bool) -> Context:
        memories = self._graph.numbered(numbers)
        links = sorted(self._graph.among(numbers), key=lambda link: numbers[0] not in (link.source, link.target))
        return Context(
            nodes=self._cards(memories, self._now()),
            edges=self._edges(links[:most_edges], memories),
            cut=cut or len(links) > most_edges,
        )


def _ends(links: list[Link]) -> list[int]:
    return list(dict.fromkeys(end for link in links for end in (link.source, link.target)))
