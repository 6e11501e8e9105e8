"""A share of a period: its start, its second half, its last Friday, the rest of it."""

from datetime import datetime

from lethe_core.assistant.time import lexicon
from lethe_core.assistant.time.lexicon import either
from lethe_core.assistant.time.period import DAY, Period, midnight, shifted

SHARE = (
    r"early|earlier|mid|later?|(?:start|beginning|middle|end|rest|week|weekend) of"
    rf"|(?:first|second|third|fourth|last|1st|2nd|3rd|4th) "
    rf"(?:(?:day|week|half|quarter) of|(?:weekend|{either(lexicon.WEEKDAYS)}) (?:of|in))"
)

_THIRDS = {"early": 0, "start": 0, "beginning": 0, "mid": 1, "middle": 1, "late": 2, "end": 2}
_PLACES = {"first": 0, "second": 1, "third": 2, "fourth": 3, "last": -1, "1st": 0, "2nd": 1, "3rd": 2, "4th": 3}
_SATURDAY = 5


def share(period: Period, words: str | None, now: datetime) -> Period:
    """Raises ValueError if the period has no such share."""
    first, *rest = (words or "all").split()
    days = (period.end - period.start).days
    if first in ("week", "weekend"):
        week = Period(Period.around(period.start, "week").start, Period.around(period.end - DAY, "week").end)
        return week if first == "week" else Period(week.end - 2 * DAY, week.end)
    if first in ("rest", "later"):
        return Period(midnight(now), period.end) if period.start <= now < period.end else period
    if days < 3 or first in ("all", "earlier"):
        return period
    if first in _THIRDS:
        return _slice(period, _THIRDS[first], 3)
    place, unit = _PLACES[first], rest[0]
    if count := {"half": 2, "quarter": 4}.get(unit):
        if place >= count:
            raise ValueError
        return _slice(period, place % count, count)
    length = {"week": 7, "weekend": 2}.get(unit, 1)
    if unit in ("day", "week"):
        start = period.end - length * DAY if place < 0 else period.start + place * length * DAY
    else:
        starts = range((lexicon.WEEKDAYS.get(unit, _SATURDAY) - period.start.weekday()) % 7, days, 7)
        if max(place, 0) >= len(starts):
            raise ValueError
        start = period.start + starts[place] * DAY
    return Period(start, start + length * DAY)


def edge(period: Period, words: str | None) -> Period:
    """As a bound, "the start of March" is its first moment, and not its first third."""
    moment = {"start of": period.start, "beginning of": period.start, "end of": period.end}.get(words or "")
    return Period(moment, moment) if moment else period


def _slice(period: Period, place: int, count: int) -> Period:
    """In whole months where they divide evenly."""
    start, end = period.start, period.end
    months = 12 * (end.year - start.year) + end.month - start.month
    if start.day == end.day == 1 and months % count == 0:
        return Period(*(shifted(start, months // count * each, "month") for each in (place, place + 1)))
    days = (end - start).days
    return Period(start + days * place // count * DAY, start + -(-days * (place + 1) // count) * DAY)
