"""Forgetting all that has a tag: first a preview, and then just what the preview covered.

A preview stores nothing. Its code names a position in the log, and whatever has changed since then is left alone.
"""

import re
from collections.abc import Iterable
from hashlib import blake2b
from typing import NamedTuple

import msgspec
import numpy as np

from lethe_api.assistant.changing import Changing, listed
from lethe_api.assistant.hints import joined
from lethe_api.assistant.views import Sweep
from lethe_core.assistant import events as e
from lethe_core.assistant.words import Words, tidy
from lethe_core.errors import LetheError, name_key
from lethe_projections.search.arrays import Mask
from lethe_projections.search.catalogue import Catalogue
from lethe_projections.search.index import EVERY_SCOPE

UNPURGED = (
    "They are gone from the store, but another process is reading the file, so their old bytes could not be purged "
    "yet. Close that process and confirm again; Lethe also retries whenever a server starts."
)
NO_SUCH_PREVIEW = (
    "That code is not from a preview of this store with these tags, scope and options, so nothing was forgotten. "
    "Preview again, and confirm with the same arguments."
)
NOTHING = "There is nothing to forget with that tag."
SHARED = (
    "Strict mode leaves alone the {count:,} with no scope, which every project shares. Use the dashboard for those."
)
HARMLESS = (e.Reinforced, e.Linked, e.Unlinked, e.Forgotten, e.Superseded)
"""What may happen to a memory after a preview without giving a reason to look at it again."""

_CODE = re.compile(r"([0-9]{1,18})-[0-9a-f]+")


class Request(NamedTuple):
    tags: tuple[str, ...]
    scope: str
    hard: bool
    keep_pinned: bool

    def code(self, position: int, event: e.Event | None) -> str:
        """The event at the position ties the code to one store."""
        terms = (sorted(map(name_key, self.tags)), name_key(self.scope), self.hard, self.keep_pinned, event)
        return f"{position}-{blake2b(msgspec.json.encode(terms), digest_size=4).hexdigest()}"


class Sweeping(Changing):
    def forget_tagged(
        self,
        tags: Iterable[str],
        *,
        scope: str | None = None,
        hard: bool = False,
        keep_pinned: bool = False,
        confirm: str | None = None,
        limit: int = 50,
    ) -> Sweep:
        """Preview forgetting the memories that have all these tags. To do it, call again with the reply's `confirm`.

        `hard` erases, and also takes those that are already forgotten or superseded. `limit` only bounds the list.
        """
        request = Request(tidy(listed(tags)), self._scope(scope), bool(hard), bool(keep_pinned))
        if not request.tags:
            raise LetheError("tags is empty. Name the tag whose memories should be forgotten.")
        if limit < 1:
            raise LetheError(f"limit should be 1 or more, not {limit}.")
        Words(tags=request.tags, scope=request.scope).checked()
        return self._preview(request, limit) if confirm is None else self._sweep(request, confirm.strip(), limit)

    def _preview(self, request: Request, limit: int) -> Sweep:
        with self._store.reading():
            catalogue, position = self._index.now().catalogue, self._log.position()
            tagged = self._tagged(catalogue, request, request.scope)
            chosen = tagged & ~catalogue.pinned if request.keep_pinned else tagged
            numbers = _pinned_first(catalogue, chosen)
            shared = int((self._within_reach(catalogue, request, "") & ~tagged).sum())
            return Sweep(
                action="preview",
                total=len(numbers),
                pinned=int((chosen & catalogue.pinned).sum()),
                memories=self._cards(self._graph.numbered(numbers[:limit]), self._now()),
                cut=len(numbers) > limit,
                confirm=request.code(position, next(self._log.since(position))) if numbers else None,
                left=int(tagged.sum()) - len(numbers),
                elsewhere=0 if self.strict else int((self._tagged(catalogue, request, EVERY_SCOPE) & ~tagged).sum()),
                note=joined(None if numbers else NOTHING, SHARED.format(count=shared) if shared else None),
            )

    def _sweep(self, request: Request, code: str, limit: int) -> Sweep:
        with self._store.writing():
            catalogue, now = self._index.now().catalogue, self._now()
            tagged = self._tagged(catalogue, request, request.scope)
            chosen = tagged & ~catalogue.pinned if request.keep_pinned else tagged.copy()
            chosen[self._changed_since(request, code)] = False
            numbers, pinned = _pinned_first(catalogue, chosen), int((chosen & catalogue.pinned).sum())
            self._forget(self._graph.numbered(numbers), now, hard=request.hard)
            cards = [] if request.hard else self._cards(self._graph.numbered(numbers[:limit]), now)
        return Sweep(
            action="erased" if request.hard else "forgotten",
            total=len(numbers),
            pinned=pinned,
            memories=cards,
            cut=len(numbers) > limit and not request.hard,
            left=int(tagged.sum()) - len(numbers),
            warning=UNPURGED if request.hard and not self._finish_purge() else None,
        )

    def _tagged(self, catalogue: Catalogue, request: Request, scope: str) -> Mask:
        tagged = self._within_reach(catalogue, request, scope)
        if self.strict and self.scope:  # what every project shares is not for one of them to forget
            tagged &= ~self._index.narrowed(catalogue, "")
        return tagged

    def _within_reach(self, catalogue: Catalogue, request: Request, scope: str) -> Mask:
        standing = ~catalogue.having_status(e.ERASED) if request.hard else catalogue.having_status(e.ACTIVE)
        return standing & self._index.narrowed(catalogue, scope, tags=request.tags)

    def _changed_since(self, request: Request, code: str) -> list[int]:
        if not (parts := _CODE.fullmatch(code)):
            raise LetheError(NO_SUCH_PREVIEW)
        events = self._log.since(position := int(parts[1]))
        if request.code(position, next(events, None)) != code:
            raise LetheError(NO_SUCH_PREVIEW)
        return [event.memory for event in events if not isinstance(event, HARMLESS)]


def _pinned_first(catalogue: Catalogue, chosen: Mask) -> list[int]:
    """And then the newest."""
    numbers = np.flatnonzero(chosen)[::-1]
    return [int(number) for number in numbers[np.argsort(~catalogue.pinned[numbers], kind="stable")]]
