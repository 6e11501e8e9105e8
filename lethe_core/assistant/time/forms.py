"""Each form that the name of a period takes, and the period that it then means."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cache

from lethe_core.assistant.time import lexicon
from lethe_core.assistant.time.lexicon import either
from lethe_core.assistant.time.period import DAY, Period, is_southern, midnight, shifted


@dataclass(frozen=True)
class Viewpoint:
    """When the words were said, and whether "March" is then the one to come. If `exact`, "a week ago" is one day."""

    now: datetime
    ahead: bool = False
    exact: bool = False


Parts = dict[str, str]
Meaning = Callable[[Parts, Viewpoint], Period]

_STEPS = {"last": -1, "previous": -1, "past": -1, "this past": -1, "this": 0, "next": 1, "this coming": 1, "coming": 1}
_WHICH = rf"(?P<which>{either(_STEPS)})"
_MONTH = rf"(?P<month>{either(lexicon.MONTHS)})\b"
_YEAR = r"(?P<year>(?:19|20)\d\d)"
_OF_YEAR = rf"(?:,? (?:of )?(?:{_YEAR}|(?P<which_year>last|this|next) year))?"
_DAY = r"(?P<day>[0-3]?\d)(?:st|nd|rd|th)?"
_COUNT = rf"(?P<count>\d{{1,4}}|{either([*lexicon.NUMBERS, *lexicon.VAGUE_NUMBERS])})"
_UNIT = r"(?P<unit>minute|hour|day|week|fortnight|month|year)s?"
_FEAST = rf"(?P<feast>{either([*lexicon.FEASTS, 'easter', 'thanksgiving'])})"
_WORD = re.compile(r"[a-z]+|\d+")
_DIGIT = "0"
_UNITS = [unit + s for unit in ("minute", "hour", "day", "week", "fortnight", "month", "year") for s in ("", "s")]
_FORMS: list[tuple[frozenset[str], str, Meaning]] = []


def _form(cues: Iterable[str], *patterns: str) -> Callable[[Meaning], Meaning]:
    """The patterns are tried only on a text that has one of the cues, which is many times faster."""

    def add(meaning: Meaning) -> Meaning:
        _FORMS.extend((frozenset(cues), pattern, meaning) for pattern in patterns)
        return meaning

    return add


def matches(plain: str) -> Iterator[tuple[re.Match[str], Meaning]]:
    """Of text in lower case. A meaning raises ValueError or OverflowError if the calendar has no such time."""
    words = {_DIGIT if word.isdigit() else word for word in _WORD.findall(plain)}
    for cues, form, meaning in _FORMS:
        if not words.isdisjoint(cues):
            yield from ((match, meaning) for match in _compiled(form).finditer(plain))


@cache
def _compiled(form: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w/#$£€.])(?:{form})(?![\w/]|[-.:,]\d)")


@_form(
    [name.split()[-1] for name in lexicon.DAYS],
    rf"(?P<name>{either(lexicon.DAYS)})(?: (?:morning|afternoon|evening|night))?",
)
def _near_day(parts: Parts, view: Viewpoint) -> Period:
    return Period.around(view.now + lexicon.DAYS[parts["name"]][0] * DAY, "day")


@_form(
    ["week", "weekend", "month", "quarter", "year"],
    rf"{_WHICH} (?P<unit>week|weekend|month|quarter|year)(?! of\b)",
    r"the (?P<unit>week|weekend|month|year) (?P<twice>before last)",
    r"the (?P<unit>weekend)",
)
def _near_unit(parts: Parts, view: Viewpoint) -> Period:
    step = -2 if "twice" in parts else _STEPS[parts.get("which", "this")]
    if parts["unit"] != "weekend":
        return Period.around(shifted(view.now, step, parts["unit"]), parts["unit"])
    if not step and not view.ahead and view.now.weekday() < 5:
        step = -1
    monday = Period.around(shifted(view.now, step, "week"), "week").end
    return Period(monday - 2 * DAY, monday)


@_form(
    _UNITS,
    rf"(?:the |this )?(?P<which>last|past|previous|next|coming) {_COUNT} {_UNIT}(?! of\b)",
    rf"(?:the |this (?=past)|(?=past))(?P<which>last|past|next|coming) {_UNIT}(?! of\b)",
)
def _stretch(parts: Parts, view: Viewpoint) -> Period:
    _, count, unit = _amount(parts)
    step = _STEPS[parts["which"]]
    first, last = sorted([view.now, shifted(view.now, step * count, unit)])
    return Period(first, Period.at(last).end) if unit in ("minute", "hour") else _days(first, last)


@_form(
    _UNITS,
    r"this time last (?P<unit>week|month|year)",
    rf"{_COUNT} {_UNIT} (?:ago|back)",
    rf"in {_COUNT} {_UNIT}(?P<ahead>'? time)",
    rf"{_COUNT} {_UNIT} (?P<ahead>from now)",
)
def _ago(parts: Parts, view: Viewpoint) -> Period:
    """Nobody means the very day by "two months ago", so it reaches half a unit each way."""
    least, most, unit = _amount(parts)
    first, last = sorted(shifted(view.now, count if "ahead" in parts else -count, unit) for count in (least, most))
    slack = (shifted(first, 1, unit) - first) / 2 * (not view.exact)
    if unit in ("minute", "hour"):
        return Period(first - slack, Period.at(last + slack).end)
    return _days(first - slack.days * DAY, last + slack.days * DAY)


@_form(lexicon.WEEKDAYS, rf"(?:{_WHICH} )?(?P<weekday>{either(lexicon.WEEKDAYS)})(?: (?P<week>last|this|next) week)?")
def _weekday(parts: Parts, view: Viewpoint) -> Period:
    def of_week(step: int) -> Period:
        monday = Period.around(shifted(view.now, step, "week"), "week").start
        return Period.around(monday + lexicon.WEEKDAYS[parts["weekday"]] * DAY, "day")

    return of_week(_STEPS[parts["week"]]) if "week" in parts else _chosen(list(map(of_week, (-1, 0, 1))), parts, view)


@_form([*lexicon.MONTHS, _DIGIT], rf"(?:{_WHICH} )?{_MONTH}{_OF_YEAR}", rf"{_YEAR}-(?P<month>0[1-9]|1[0-2])")
def _month(parts: Parts, view: Viewpoint) -> Period:
    return _yearly(lambda year: Period.around(datetime(year, _month_number(parts), 1), "month"), parts, view)


@_form(
    [_DIGIT],
    rf"(?:(?:{either(lexicon.WEEKDAYS)}),? )?(?:the )?{_DAY} (?:of )?{_MONTH}{_OF_YEAR}",
    rf"(?:(?:{either(lexicon.WEEKDAYS)}),? )?{_MONTH}\.? (?:the )?{_DAY}{_OF_YEAR}",
    rf"{_YEAR}[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)(?:t[\d:.+z-]*[\dz])?",
)
def _date(parts: Parts, view: Viewpoint) -> Period:
    month, day = _month_number(parts), int(parts["day"])
    return _yearly(lambda year: Period.around(datetime(year, month, day), "day"), parts, view)


@_form([_DIGIT], r"on the (?P<day>[0-3]?\d)(?P<suffix>st|nd|rd|th)(?= ?(?:[.,;?!]|$))")
def _day_of_month(parts: Parts, view: Viewpoint) -> Period:
    months = (shifted(view.now, step, "month") for step in range(-2, 3))
    days = (month.replace(day=1) + (int(parts["day"]) - 1) * DAY for month in months)
    return _chosen([Period.around(day, "day") for day in days if day.day == int(parts["day"])], parts, view)


@_form(lexicon.SEASONS, rf"(?:{_WHICH} |the )?(?P<season>{either(lexicon.SEASONS)}){_OF_YEAR}")
def _season(parts: Parts, view: Viewpoint) -> Period:
    month = (lexicon.SEASONS[parts["season"]][0] + 6 * is_southern(view.now.year) - 1) % 12 + 1
    return _yearly(lambda year: Period(first := datetime(year, month, 1), shifted(first, 3, "month")), parts, view)


@_form("q", rf"q(?P<quarter>[1-4]){_OF_YEAR}")
def _quarter(parts: Parts, view: Viewpoint) -> Period:
    return _yearly(lambda year: Period.around(datetime(year, 3 * int(parts["quarter"]), 1), "quarter"), parts, view)


@_form(
    [*(_WORD.findall(name)[0] for name in lexicon.FEASTS), "easter", "thanksgiving"],
    rf"(?:{_WHICH} )?{_FEAST}{_OF_YEAR}",
)
def _feast(parts: Parts, view: Viewpoint) -> Period:
    def of_year(year: int) -> Period:
        if parts["feast"] == "easter":
            return _days(_easter(year) - 2 * DAY, _easter(year) + DAY)
        if parts["feast"] == "thanksgiving":
            return Period.around(datetime(year, 11, 22 + (3 - datetime(year, 11, 22).weekday()) % 7), "day")
        month, day, length = lexicon.FEASTS[parts["feast"]]
        return Period(first := datetime(year, month, day), first + length * DAY)

    return _yearly(of_year, parts, view)


@_form([_DIGIT, "year", "month"], _YEAR, r"the (?P<unit>year|month)(?! of\b)")
def _year(parts: Parts, view: Viewpoint) -> Period:
    if "unit" in parts:
        return Period.around(view.now, parts["unit"])
    return Period.around(datetime(int(parts["year"]), 1, 1), "year")


def _days(first: datetime, last: datetime) -> Period:
    return Period(midnight(first), midnight(last) + DAY)


def _month_number(parts: Parts) -> int:
    return lexicon.MONTHS.get(parts["month"]) or int(parts["month"])


def _amount(parts: Parts) -> tuple[int, int, str]:
    """The least and the most of the unit."""
    count = parts.get("count", "one")
    least, most = lexicon.VAGUE_NUMBERS.get(count) or [int(lexicon.NUMBERS.get(count, count))] * 2
    return (2 * least, 2 * most, "week") if parts["unit"] == "fortnight" else (least, most, parts["unit"])


def _yearly(of_year: Callable[[int], Period], parts: Parts, view: Viewpoint) -> Period:
    if "year" in parts:
        return of_year(int(parts["year"]))
    if "which_year" in parts:
        return of_year(view.now.year + _STEPS[parts["which_year"]])

    def nearby() -> Iterator[Period]:
        for year in range(view.now.year - 4, view.now.year + 5):
            with suppress(ValueError):  # 29 February
                yield of_year(year)

    return _chosen(list(nearby()), parts, view)


def _chosen(turns: list[Period], parts: Parts, view: Viewpoint) -> Period:
    """Of something that comes round, "last" is the latest that is over, and "next" the first that has not begun."""
    step = _STEPS.get(parts.get("which", "this"))
    if step == -1:
        return max((turn for turn in turns if turn.end <= view.now), key=lambda turn: turn.start)
    if step == 1:
        return min((turn for turn in turns if turn.start > view.now), key=lambda turn: turn.start)
    if view.ahead:
        return min((turn for turn in turns if turn.end > view.now), key=lambda turn: turn.start)
    return max((turn for turn in turns if turn.start <= view.now), key=lambda turn: turn.start)


def _easter(year: int) -> datetime:
    """Western Easter Sunday, by Gauss's rule with the constants for 1900 to 2099."""
    moon = (19 * (year % 19) + 24) % 30
    sunday = (2 * (year % 4) + 4 * (year % 7) + 6 * moon + 5) % 7
    is_late = sunday == 6 and (moon == 29 or (moon == 28 and year % 19 > 10))
    return datetime(year, 3, 22) + (moon + sunday - 7 * is_late) * DAY
