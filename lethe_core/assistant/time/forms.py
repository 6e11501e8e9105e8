"""Each form that the name of a period takes, and the period that it then means."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cache

from lethe_core.assistant.time import amounts, lexicon
from lethe_core.assistant.time.amounts import AMOUNT, END, NUMBER, Amount, Parts, number
from lethe_core.assistant.time.lexicon import either
from lethe_core.assistant.time.period import DAY, Period, is_southern, shifted


@dataclass(frozen=True)
class Viewpoint:
    """When the words were said, and whether "March" is then the one to come. If `exact`, "a week ago" is one day."""

    now: datetime
    ahead: bool = False
    exact: bool = False


Meaning = Callable[[Parts, Viewpoint], Period]

_STEPS = {"last": -1, "previous": -1, "past": -1, "this past": -1, "this": 0, "next": 1, "this coming": 1, "coming": 1}
_WHICH = rf"(?P<which>{either(_STEPS)})"
_MONTH = rf"(?P<month>{either(lexicon.MONTHS)})\b"
_ANY_YEAR = r"(?:19|20)\d\d"
_YEAR = rf"(?P<year>{_ANY_YEAR})"
_OF_YEAR = rf"(?:\.?,? (?:of |in )?(?:{_YEAR}|'(?P<short_year>\d\d)|(?P<which_year>last|this|next) year))?"
_YEAR_FIRST = rf"(?:{_YEAR}|(?P<which_year>last|this|next) year),? (?:in|on|at|during)"
_ORDINAL = either(lexicon.ORDINALS).replace("-", "[ -]")
_DAY = r"(?P<day>[0-3]?\d)(?:st|nd|rd|th)?"
_LAST_DAY = r"(?: ?[-–] ?| (?:to|and|until|till|through) (?:the )?)(?P<last_day>[0-3]?\d)(?:st|nd|rd|th)?"
_WEEKDAY = rf"(?P<weekday>{either(lexicon.WEEKDAYS)})"
_ON_WEEKDAY = rf"(?:(?:{either(lexicon.WEEKDAYS)}),? )?"
_SEASON = rf"(?P<season>{either(lexicon.SEASONS)})"
_FEASTS = [*lexicon.FEASTS, *lexicon.EASTER, "thanksgiving"]
_FEAST = rf"(?P<feast>{either(_FEASTS)})"
_PLAIN_UNIT = r"(?P<unit>(?:minute|hour|day|week|fortnight|month|year)s?)"
_NO_NOUN = rf"(?={END}| (?:at|in|with|for|about|and|or|to|when)\b)"
"""After "the 3rd", which may otherwise be a floor."""
IN_FIGURES = rf"(?P<one>\d\d?)(?P<mark>[-/.])(?P<other>\d\d?)(?P=mark){_YEAR}"
_WORD = re.compile(r"[a-z]+|\d+")
_DIGIT = "0"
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
    ["week", "wk", "weekend", "wknd", "month", "quarter", "year", "yr"],
    rf"{_WHICH} (?P<unit>week|wk|weekend|wknd|month|quarter|year|yr)(?! of\b)",
    r"the (?P<unit>week|weekend|month|year) (?P<twice>before last|after next)",
    r"the (?P<unit>weekend|wknd)(?! (?:of|before|after)\b)",
)
def _near_unit(parts: Parts, view: Viewpoint) -> Period:
    step = {"before last": -2, "after next": 2}.get(parts.get("twice", "")) or _STEPS[parts.get("which", "this")]
    if parts["unit"] not in ("weekend", "wknd"):
        unit = lexicon.UNITS.get(parts["unit"], parts["unit"])
        return Period.around(shifted(view.now, step, unit), unit)
    if not step and not view.ahead and view.now.weekday() < 5:
        step = -1
    monday = Period.around(shifted(view.now, step, "week"), "week").end
    return Period(monday - 2 * DAY, monday)


@_form(["date", "ytd"], r"(?:the |this )?(?P<name>(?:year|month)[ -]to[ -]date|ytd)")
def _to_date(parts: Parts, view: Viewpoint) -> Period:
    return Period.of_days(Period.around(view.now, "month" if "month" in parts["name"] else "year").start, view.now)


@_form(
    amounts.CUES,
    rf"(?:the |this |these )?(?P<which>last|past|previous|next|coming) {AMOUNT}(?! of\b)",
    rf"(?:the |these |this (?=past)|(?=past|recent))(?P<which>last|past|recent|next|coming) {_PLAIN_UNIT}(?! of\b)",
    rf"(?P<unsure>within) {AMOUNT}(?! of\b)",
)
def _stretch(parts: Parts, view: Viewpoint) -> Period:
    return Amount.of(parts).stretch(view.now, 1 if "unsure" in parts else _STEPS.get(parts["which"], -1))


@_form(
    ["ago", "back", "time", "now"],
    r"this time last (?P<unit>week|month|year)",
    rf"{AMOUNT} (?:ago|back)",
    rf"in {AMOUNT}(?P<ahead>'?s? time)",
    rf"(?:in )?{AMOUNT} (?P<ahead>from now)",
)
def _ago(parts: Parts, view: Viewpoint) -> Period:
    return Amount.of(parts).away(view.now, 1 if "ahead" in parts else -1, exact=view.exact)


@_form(amounts.CUES, rf"(?P<unsure>in) {AMOUNT}(?! of\b)")
def _hence(parts: Parts, view: Viewpoint) -> Period:
    return Amount.of(parts).away(view.now, 1, exact=view.exact)


@_form(["ago"], rf"(?P<count>{NUMBER}) (?:weekend|{_WEEKDAY}|{_SEASON}|(?P<feast>christmas)e)s ago")
def _turns_ago(parts: Parts, view: Viewpoint) -> Period:
    meaning = _weekday if "weekday" in parts else _season if "season" in parts else _feast
    last = (meaning if len(parts) > 1 else _near_unit)(parts | {"which": "last", "unit": "weekend"}, view)
    unit = "year" if parts.keys() & {"season", "feast"} else "week"
    return Period(*(shifted(end, 1 - int(number(parts["count"])), unit) for end in (last.start, last.end)))


@_form(["ago"], rf"{AMOUNT} ago (?:(?P<name>today|yesterday)|(?:on |last )?{_WEEKDAY})")
@_form(
    ["week", "weeks", "fortnight", "month", "months", "year", "years"],
    rf"(?<!for ){AMOUNT} (?P<ahead>from) (?:(?P<name>today|tomorrow)|{_WEEKDAY})",
    rf"(?<!for )(?<!ce )(?<!s )a (?P<unit>week|fortnight) (?P<ahead>on) {_WEEKDAY}",  # not "twice a week on Monday"
)
def _from_a_day(parts: Parts, view: Viewpoint) -> Period:
    day = (_near_day if "name" in parts else _weekday)(parts, Viewpoint(view.now, "ahead" in parts))
    return Amount.of(parts).away(day.start, 1 if "ahead" in parts else -1, exact=True)


@_form(
    lexicon.WEEKDAYS,
    rf"(?:{_WHICH} )?{_WEEKDAY}(?:,? (?:of )?(?P<week>last|this|next) week)?",
    rf"(?P<week>last|this|next) week,? (?:on )?{_WEEKDAY}",
)
def _weekday(parts: Parts, view: Viewpoint) -> Period:
    def of_week(step: int) -> Period:
        monday = Period.around(shifted(view.now, step, "week"), "week").start
        return Period.around(monday + lexicon.WEEKDAYS[parts["weekday"]] * DAY, "day")

    return of_week(_STEPS[parts["week"]]) if "week" in parts else _chosen(list(map(of_week, (-1, 0, 1))), parts, view)


@_form(lexicon.MONTHS, rf"(?:{_WHICH} )?{_MONTH}{_OF_YEAR}", rf"{_YEAR_FIRST} {_MONTH}")
@_form([_DIGIT], rf"{_YEAR}-(?P<month>0[1-9]|1[0-2])", rf"(?P<month>0?[1-9]|1[0-2])/{_YEAR}")
def _month(parts: Parts, view: Viewpoint) -> Period:
    return _yearly(lambda year: Period.around(datetime(year, _month_number(parts), 1), "month"), parts, view)


@_form(
    lexicon.MONTHS,
    rf"{_ON_WEEKDAY}(?:the )?{_DAY}(?:{_LAST_DAY})? (?:of )?{_MONTH}{_OF_YEAR}",
    rf"{_ON_WEEKDAY}{_MONTH}\.? (?:the )?{_DAY}(?:{_LAST_DAY}(?={_NO_NOUN}| {_ANY_YEAR}))?{_OF_YEAR}",
    rf"{_ON_WEEKDAY}the (?P<day>{_ORDINAL}) of {_MONTH}{_OF_YEAR}",
    rf"{_MONTH} (?:the )?(?P<day>{_ORDINAL})(?:,? {_YEAR}|{_NO_NOUN})",
    rf"{_DAY}(?P<mark>[-/]?)(?P<month>{either(lexicon.MONTHS)})(?P=mark){_YEAR}",
)
@_form([_DIGIT], rf"{_YEAR}(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)(?:t[\d:.+z-]*[\dz])?")
def _date(parts: Parts, view: Viewpoint) -> Period:
    month, day = _month_number(parts), lexicon.ORDINALS.get(parts["day"].replace(" ", "-")) or int(parts["day"])
    last = int(parts.get("last_day", day))
    first = min(day, last)  # "room 21 - 5 March"
    return _yearly(lambda year: Period.of_days(datetime(year, month, first), datetime(year, month, last)), parts, view)


@_form([_DIGIT], IN_FIGURES, rf"(?:(?<=on )|(?<=since ))(?!24/7)(?P<one>\d\d?)/(?P<other>\d\d?)(?={END})")
def _date_in_figures(parts: Parts, view: Viewpoint) -> Period:
    if is_ambiguous(parts):
        raise ValueError
    month, day = sorted([parts["one"], parts["other"]], key=int)
    return _date(parts | {"month": month, "day": day}, view)


def is_ambiguous(parts: Parts) -> bool:
    """Whether either of a date's two figures could be its month."""
    low, high = sorted([int(parts["one"]), int(parts["other"])])
    return 0 < low < high <= 12


@_form(
    [_DIGIT],
    rf"(?:(?<=on )|(?<=of )|(?<=by )|(?<=since )|(?<=until )|(?<=before )|(?<=after )|^)"
    rf"the (?P<day>[0-3]?\d)(?P<suffix>st|nd|rd|th){_NO_NOUN}",
)
def _day_of_month(parts: Parts, view: Viewpoint) -> Period:
    months = (shifted(view.now, step, "month") for step in range(-2, 3))
    days = (month.replace(day=1) + (int(parts["day"]) - 1) * DAY for month in months)
    return _chosen([Period.around(day, "day") for day in days if day.day == int(parts["day"])], parts, view)


@_form(lexicon.SEASONS, rf"(?:{_WHICH} |the )?{_SEASON}{_OF_YEAR}", rf"{_YEAR_FIRST} (?:the )?{_SEASON}")
def _season(parts: Parts, view: Viewpoint) -> Period:
    month = (lexicon.SEASONS[parts["season"]][0] + 6 * is_southern(view.now.year) - 1) % 12 + 1
    return _yearly(lambda year: Period(first := datetime(year, month, 1), shifted(first, 3, "month")), parts, view)


@_form("q", rf"q(?P<quarter>[1-4]){_OF_YEAR}", rf"{_YEAR}[ -]q(?P<quarter>[1-4])")
@_form(["quarter"], rf"the (?P<quarter>first|second|third|fourth) quarter{_OF_YEAR}(?! of\b)")
def _quarter(parts: Parts, view: Viewpoint) -> Period:
    month = 3 * (lexicon.ORDINALS.get(parts["quarter"]) or int(parts["quarter"]))
    return _yearly(lambda year: Period.around(datetime(year, month, 1), "quarter"), parts, view)


@_form([_WORD.findall(name)[0] for name in _FEASTS], rf"(?:{_WHICH} )?{_FEAST}{_OF_YEAR}", rf"{_YEAR_FIRST} {_FEAST}")
def _feast(parts: Parts, view: Viewpoint) -> Period:
    def of_year(year: int) -> Period:
        if days := lexicon.EASTER.get(parts["feast"]):
            return Period(first := _easter(year) + days[0] * DAY, first + days[1] * DAY)
        if parts["feast"] == "thanksgiving":
            return Period.around(datetime(year, 11, 22 + (3 - datetime(year, 11, 22).weekday()) % 7), "day")
        month, day, length = lexicon.FEASTS[parts["feast"]]
        return Period(first := datetime(year, month, day), first + length * DAY)

    return _yearly(of_year, parts, view)


@_form([_DIGIT], _YEAR, rf"{_YEAR}[-–](?P<last_year>{_ANY_YEAR})")
def _years(parts: Parts, _: Viewpoint) -> Period:
    first, last = sorted([int(parts["year"]), int(parts.get("last_year", parts["year"]))])
    return Period(datetime(first, 1, 1), datetime(last + 1, 1, 1))


@_form(["week", "month", "year"], r"the (?P<unit>week|month|year)(?! (?:of|before|after)\b)")
def _the_unit(parts: Parts, view: Viewpoint) -> Period:
    return Period.around(view.now, parts["unit"])


def _month_number(parts: Parts) -> int:
    return lexicon.MONTHS.get(parts["month"]) or int(parts["month"])


def _yearly(of_year: Callable[[int], Period], parts: Parts, view: Viewpoint) -> Period:
    if "year" in parts:
        return of_year(int(parts["year"]))
    if "short_year" in parts:
        return of_year(datetime.strptime(parts["short_year"], "%y").year)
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
