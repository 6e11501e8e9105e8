"""A branch's history as one web page, which opens with no server."""

from bisect import bisect_right
from collections.abc import Callable

from msgspec.structs import replace

from lethe_api.game.bundle import PLAYERS, VILLAGE, bundle
from lethe_core.errors import LetheError
from lethe_core.history.branch import Branch
from lethe_projections.exported import document
from lethe_projections.views.desk.talk import talk
from lethe_projections.views.public.news import tidings
from lethe_projections.views.public.town import town

DAYS_OF_NEWS = 30
MOST_VILLAGERS = 1_000
MOST_VILLAGER_DAYS = 40_000
MOST_EVENTS = 400_000
"""From day 0, since a trace may lead back that far."""


def days_to_share(branch: Branch, since: int | None, until: int | None) -> range:
    """Refuses more than a page can hold, with the most that it can."""
    last = branch.tick(until)
    if not 0 <= (first := since or 0) <= last:
        raise LetheError(f"There is no day {since} to start from. Choose one from 0 to {last}.")
    otherwise = "A recording (.jsonl.gz) holds far more, and opens with `lethe import` and `lethe serve`."
    if (events := branch.seal(last).events) > MOST_EVENTS:
        fitting = bisect_right(range(last), MOST_EVENTS, key=lambda day: branch.seal(day).events) - 1
        advice = f"Stop at day {fitting} or sooner, with --until. " * (fitting >= 0)
        raise LetheError(
            f"There are {events:,} events by day {last}, and a page holds {MOST_EVENTS:,}. {advice}{otherwise}"
        )
    people = max(len(branch.village(day).villagers) for day in (first, last))
    if people > MOST_VILLAGERS:
        raise LetheError(f"A page holds {MOST_VILLAGERS:,} villagers, not {people:,}. {otherwise}")
    if people * (last - first) > MOST_VILLAGER_DAYS:
        most = MOST_VILLAGER_DAYS // people
        raise LetheError(
            f"A page holds {most:,} days of {people:,} villagers, not {last - first:,}. "
            f"Choose some with --since and --until, such as --since {last - most}. {otherwise}"
        )
    return range(first, last + 1)


def page(branch: Branch, days: range, progress: Callable[[int, int], object] | None) -> str:
    history = document(branch, days, progress)
    return bundle(VILLAGE, history["name"], history)


def players_page(branch: Branch) -> str:
    """Only today, as for any player: where everyone was on the night of a crime would give it away."""
    village = branch.village(branch.head())
    seen = town(branch, village)
    news = tidings(branch, max(village.tick - DAYS_OF_NEWS + 1, 0), village.tick)
    history = {"town": replace(seen, players=()), "talk": talk(village, branch.speech), "news": news}
    return bundle(PLAYERS, seen.name, history)
