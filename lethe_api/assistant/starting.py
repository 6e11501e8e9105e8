"""What a conversation starts with: every pinned memory, and then the strongest."""

from bisect import bisect_right
from itertools import accumulate

import msgspec
import numpy as np

from lethe_api.assistant.bounds import MOST_TOKENS, MOST_WITH_A_WHOLE_TEXT, shortened
from lethe_api.assistant.comparing import Comparing
from lethe_api.assistant.tokens import tokens
from lethe_api.assistant.views import ActiveContext, Card
from lethe_core.assistant.events import ACTIVE
from lethe_projections.search.arrays import best

USUAL_SIZE = 20
FEWEST_UNPINNED = 10
MOST_PINNED = 400
"""More than could fit."""
PINNED_TEXT_TOKENS = (400, 160, 80)
_FRAME_TOKENS = 100


class Starting(Comparing):
    def active_context(self, *, scope: str | None = None) -> ActiveContext:
        """The pinned memories in the scope and in none, and then the strongest of the rest. It strengthens nothing."""
        with self._store.reading():
            now, catalogue = self._now(), self._index.now().catalogue
            numbers = np.flatnonzero(
                catalogue.having_status(ACTIVE) & self._index.narrowed(catalogue, self._scope(scope))
            )
            strengths = catalogue.strengths(numbers, now, self._half_life_ms)
            vivid, is_pinned = ~catalogue.fading(numbers, strengths), catalogue.pinned[numbers]
            pins = int(is_pinned.sum())
            pinned, others = (
                self._cards(self._graph.numbered(best(numbers[side], strengths[side], most).tolist()), now)
                for side, most in (
                    (is_pinned, MOST_PINNED),
                    (vivid & ~is_pinned, max(USUAL_SIZE - pins, FEWEST_UNPINNED)),
                )
            )
            pinned, others = (self._with_conflicts(side, self._scope(scope)) for side in (pinned, others))
        cards, total = _fitted(pinned), int(vivid.sum())
        left_out = pins - len(cards)
        cards += _within(others, MOST_TOKENS - tokens(cards))
        return ActiveContext(
            memories=cards,
            total=total,
            cut=total > len(cards),
            pinned_count=pins,
            note=pins_left_out(left_out) if left_out else None,
        )


def pins_left_out(count: int) -> str:
    return f"{count:,} more pinned {'memory does' if count == 1 else 'memories do'} not fit here, but recall finds any."


def _fitted(pinned: list[Card]) -> list[Card]:
    """All are shortened before any is left out."""
    cards = pinned
    for most in PINNED_TEXT_TOKENS:
        if len(_within(cards, MOST_WITH_A_WHOLE_TEXT)) == len(cards):
            return cards
        cards = [msgspec.convert(shortened(card.to_dict(), most), Card) for card in pinned]
    return _within(cards, MOST_WITH_A_WHOLE_TEXT)


def _within(cards: list[Card], most: int) -> list[Card]:
    return cards[: bisect_right(list(accumulate(tokens(card) + 1 for card in cards)), most - _FRAME_TOKENS)]
