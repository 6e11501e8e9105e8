"""A stretch of the local calendar."""

import re
import time
from calendar import monthrange
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Self

DAY = timedelta(days=1)
INSTANT = timedelta(milliseconds=1)
FOREVER_MS = 2**60

_EPOCH = datetime(1970, 1, 1)
_ISO_DAY = re.compile(r"(\d{4})(?:-(\d\d)(?:-(\d\d))?)?")
_ISO_TIME = re.compile(r"\d{4}-?\d\d-?\d\d[T ]\d", re.IGNORECASE)
_MONTHS_IN = {"month": 1, "quarter": 3, "year": 12}


@dataclass(frozen=True)
class Period:
    """From `start` up to but not including `end`. A time with no zone is local, and an end may be left open."""

    start: datetime = datetime.min
    end: datetime = datetime.max

    @classmethod
    def at(cls, moment: datetime) -> Self:
        return cls(moment, moment + INSTANT)

    @classmethod
    def of_days(cls, first: datetime, last: datetime) -> Self:
        return cls(midnight(first), midnight(last) + DAY)

    @classmethod
    def around(cls, moment: datetime, unit: str) -> Self:
        """The day, week, month, quarter or year that the moment is in. A week begins on Monday."""
        start = midnight(moment)
        if unit == "week":
            start -= start.weekday() * DAY
        elif months := _MONTHS_IN.get(unit):
            start = start.replace(month=start.month - (start.month - 1) % months, day=1)
        try:
            return cls(start, shifted(start, 1, unit))
        except (ValueError, OverflowError):  # the end of 9999
            return cls(start)

    @property
    def milliseconds(self) -> tuple[int, int]:
        return (
            -FOREVER_MS if self.start == datetime.min else _milliseconds(self.start),
            FOREVER_MS if self.end == datetime.max else _milliseconds(self.end),
        )

    @property
    def is_open(self) -> bool:
        return self.start == datetime.min or self.end == datetime.max

    @property
    def is_empty(self) -> bool:
        start, end = self.milliseconds
        return start >= end

    def iso(self) -> str:
        """ISO 8601, no more exact than it is: 2026, 2026-03, 2026-03-14, a time with its offset, or first/last."""
        if self.end - self.start == INSTANT:
            return _written(self.start)
        for unit, length in (("year", 4), ("month", 7), ("day", 10)):
            if self == self.around(self.start, unit):
                return self.start.isoformat()[:length]
        return f"{self._first}/{self._last}"

    def __str__(self) -> str:
        if self == Period():
            return "any time"
        if self.start == datetime.min:
            return f"until {self._last}"
        if self.end == datetime.max:
            return f"since {self._first}"
        return self._first if self._first == self._last else f"{self._first} to {self._last}"

    @property
    def _first(self) -> str:
        return self.start.date().isoformat() if _begins_a_day(self.start) else _written(self.start)

    @property
    def _last(self) -> str:
        return (self.end - DAY).date().isoformat() if _begins_a_day(self.end) else _written(self.end - INSTANT)


def from_iso(text: str) -> Period | None:
    """The reverse of `Period.iso`."""
    first, slash, last = text.partition("/")
    if slash:
        ends = [None if "/" in end else from_iso(end) for end in (first, last)]
        period = Period(ends[0].start, ends[1].end) if ends[0] and ends[1] else None
        return None if period is None or period.is_empty else period
    with suppress(ValueError, OverflowError):
        if match := _ISO_DAY.fullmatch(text):
            year, month, day = match.groups()
            unit = "day" if day else "month" if month else "year"
            return Period.around(datetime(int(year), int(month or 1), int(day or 1)), unit)
        if _ISO_TIME.match(text):
            return Period.at(datetime.fromisoformat(text.upper()))
    return None


def local(milliseconds: int) -> datetime:
    try:
        return datetime.fromtimestamp(milliseconds / 1000)
    except (ValueError, OverflowError, OSError):  # past the platform's table of zones
        return _EPOCH + min(max(timedelta(milliseconds=milliseconds), datetime.min - _EPOCH), datetime.max - _EPOCH)


def midnight(moment: datetime) -> datetime:
    return datetime(moment.year, moment.month, moment.day)


def shifted(moment: datetime, count: int, unit: str) -> datetime:
    if unit not in _MONTHS_IN:
        return moment + timedelta(**{f"{unit}s": count})
    year, month = divmod(moment.year * 12 + moment.month - 1 + count * _MONTHS_IN[unit], 12)
    return moment.replace(year=year, month=month + 1, day=min(moment.day, monthrange(year, month + 1)[1]))


def is_southern(year: int) -> bool:
    """Whether local clocks are further ahead in January than in July, which is all that tells of the hemisphere."""
    january, july = (time.localtime(_milliseconds(datetime(max(year, 1971), month, 15)) // 1000) for month in (1, 7))
    return january.tm_gmtoff > july.tm_gmtoff


def _milliseconds(moment: datetime) -> int:
    try:
        return round(moment.timestamp() * 1000)
    except (ValueError, OverflowError, OSError):  # Windows knows no zones before 1970
        return (moment.replace(tzinfo=None) - _EPOCH) // INSTANT


def _begins_a_day(moment: datetime) -> bool:
    return moment.tzinfo is None and moment == midnight(moment)


def _written(moment: datetime) -> str:
    try:
        return (moment if moment.tzinfo else moment.astimezone()).isoformat(timespec="seconds")
    except (ValueError, OverflowError, OSError):
        return moment.isoformat(timespec="seconds")
