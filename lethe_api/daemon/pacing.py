"""Making a day's tokens and dollars last the day, with fewer ticks at night. The day is the ledger's: UTC."""

from datetime import UTC, datetime, timedelta, tzinfo

from lethe_core.minds.model import ledger
from lethe_core.minds.model.ledger import Ledger, Spending
from lethe_core.minds.model.settings import ModelSettings
from lethe_projections.views.view import View

NIGHT_HOURS = frozenset({23, 0, 1, 2, 3, 4, 5, 6})
SMOOTHING = 0.3
"""The weight of the latest tick in the estimate of what one costs."""

_STEP = timedelta(minutes=15)
"""In every time zone, night begins and ends on a quarter hour of UTC."""


class Spend(View, frozen=True, kw_only=True):
    """Today's, over every world and process that shares the ledger."""

    calls: int
    tokens: int
    daily_tokens: int
    cost_usd: float
    daily_cost_usd: float


def next_tick(now: datetime, share: float, night_pace: float, zone: tzinfo | None = None) -> datetime:
    """When to tick, if a tick takes this share of what is left for today. Night is by the local clock."""
    midnight = (now.astimezone(UTC) + timedelta(days=1)).replace(hour=0, minute=0, second=0, microsecond=0)
    steps, moment = [], now
    while moment < midnight:
        weight = night_pace if moment.astimezone(zone).hour in NIGHT_HOURS else 1.0
        length = (midnight - moment) % _STEP or _STEP
        steps.append((moment, length, weight))
        moment += length
    due = share * sum(length.total_seconds() * weight for _, length, weight in steps)
    for start, length, weight in steps:
        if due < length.total_seconds() * weight:
            return start + timedelta(seconds=due / weight)
        due -= length.total_seconds() * weight
    return midnight


class Pacer:
    """Learns what one branch's ticks cost, from the ledger before and after each."""

    def __init__(self, settings: ModelSettings) -> None:
        self._settings = settings
        self._ledger = Ledger(settings.ledger, settings.max_daily_cost_usd)
        self._before = Spending(0, 0, 0.0)
        self._tokens = self._dollars = 0.0

    def tick_begins(self) -> None:
        self._before = self._ledger.today()

    def tick_ends(self) -> None:
        after, weight = self._ledger.today(), SMOOTHING if self._tokens else 1.0
        if after.calls >= self._before.calls:  # or else midnight came in between
            self._tokens += weight * (after.tokens - self._before.tokens - self._tokens)
            self._dollars += weight * (after.cost_usd - self._before.cost_usd - self._dollars)

    def plan(self, sharers: int) -> tuple[float, str | None]:
        """The seconds to wait with this many branches running on a model, and the reason if that is until tomorrow."""
        spend, now = self.spend(), ledger.now()
        tokens, dollars = spend.daily_tokens - spend.tokens, spend.daily_cost_usd - spend.cost_usd
        # Past the cap on dollars only free models answer, and the client itself sees to that.
        share = max(self._tokens / tokens, self._dollars / dollars if dollars > 0 else 0) if tokens > 0 else 1
        wait = (next_tick(now, share * sharers, self._settings.night_pace) - now).total_seconds()
        reason = f"Today's {spend.daily_tokens:,} tokens (LETHE_DAILY_TOKENS) are spent. It goes on at 00:00 UTC."
        return wait, reason if tokens <= self._tokens else None

    def has_nothing_left(self) -> bool:
        return self._ledger.today().tokens >= self._settings.daily_tokens

    def spend(self) -> Spend:
        today = self._ledger.today()
        return Spend(
            calls=today.calls,
            tokens=today.tokens,
            daily_tokens=self._settings.daily_tokens,
            cost_usd=today.cost_usd,
            daily_cost_usd=self._settings.max_daily_cost_usd,
        )
