"""A branch's history as one web page, which opens with no server."""

import gzip
from bisect import bisect_right

import msgspec

from lethe_api.game.bundle import bundle
from lethe_core.errors import LetheError
from lethe_core.history.branch import Branch
from lethe_projections.exported import document

MOST_VILLAGER_DAYS = 40_000
MOST_EVENTS = 400_000
"""From day 0, since a trace may lead back that far."""


def days_to_share(branch: Branch, since: int | None, until: int | None) -> range:
    """Refuses more than a page can hold, with the most that it can."""
    last = branch.tick(until)
    if not 0 <= (first := since or 0) <= last:
        raise LetheError(f"There is no day {since} to start from. Choose one from 0 to {last}.")
    otherwise = "Or export a recording (.jsonl.gz), which `lethe import` and `lethe serve` open."
    if (events := branch.seal(last).events) > MOST_EVENTS:
        fitting = bisect_right(range(last), MOST_EVENTS, key=lambda day: branch.seal(day).events) - 1
        advice = f"Stop at day {fitting} or sooner, with --until. " * (fitting >= 0)
        raise LetheError(
            f"There are {events:,} events by day {last}, and a page holds {MOST_EVENTS:,}. {advice}{otherwise}"
        )
    people = max(len(branch.village(day).villagers) for day in (first, last))
    if people * (last - first) > MOST_VILLAGER_DAYS:
        most = MOST_VILLAGER_DAYS // people
        raise LetheError(
            f"A page holds {most:,} days of {people:,} villagers, not {last - first:,}. "
            f"Choose some with --since and --until, such as --since {last - most}. {otherwise}"
        )
    return range(first, last + 1)


def page(branch: Branch, days: range) -> bytes:
    history = document(branch, days)
    return bundle(history["name"], gzip.compress(msgspec.json.encode(history), compresslevel=6, mtime=0)).encode()
