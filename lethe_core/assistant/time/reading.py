"""The three places that a period is read from: an argument, a query and a memory's own text."""

import re
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from lethe_core.assistant.time import lexicon
from lethe_core.assistant.time.forms import IN_FIGURES, Viewpoint, is_ambiguous
from lethe_core.assistant.time.mentions import LONGEST_READ, mentions, plainly
from lethe_core.assistant.time.period import DAY, Period, from_iso, midnight
from lethe_core.errors import LetheError

When = str | date | datetime
"""A date, a time, or words such as "last week"."""

RECENT = 30 * DAY
JUST_OVER = 14 * DAY
"""A date so lately past is not taken for next year's."""

CUES = (
    *(*lexicon.MONTHS, *lexicon.WEEKDAYS, *lexicon.SEASONS, *map(str, range(1900, 2100))),
    *("yesterday", "tomorrow", "ago", "weekend", "week", "fortnight", "month", "quarter", "year", "last night"),
    *("days back", "in days", "days time", "days now", "past days", "last days", "next days", "q1", "q2", "q3", "q4"),
    *("christmas", "xmas", "boxing day", "valentine", "halloween", "easter", "thanksgiving"),
    *("yday", "tmrw", "tmr", "wk", "wks", "wknd", "yr"),
)
"""A text is read for its date only if it has all the words of one of these."""

_SHORTHAND = re.compile(r"-?(\d{1,4} ?[a-z]+)")
_TIME = (
    r"(?:at )?\b(?:(?P<hour>\d\d?)(?:[:.](?P<minute>\d\d))? ?(?P<half>[ap])\.?m\.?"
    r"|(?P<clock>\d\d?:\d\d|noon|midday))"
)
_CLOCKS = (rf"(?P<day>.*?),? ?{_TIME}", rf"{_TIME},? (?P<day>.*)")
_UTC = re.compile(r"(?<=\d) ?(?:utc|gmt)$")
_OPENING = re.compile(r"\b(?:start|beginning) of\b", re.IGNORECASE)
_WORKING_ON = re.compile(r"\b(work(?:ed|ing)?) on\b", re.IGNORECASE)
_AIM = re.compile(r"\b(?:to|for) $")
"""As in "moved to 15 November", which is to come whatever the tense."""
_VAGUE = re.compile(
    r"\b(?:(?P<lately>recently|lately|the other day)|(?P<soon>(?:coming up )?soon|coming up|upcoming)"
    r"|(?P<today>earlier)|just now|just|a (?:moment|minute) ago)\b",
    re.IGNORECASE,
)
"""These are a period only in a question that asks nothing else."""


def given(argument: str, when: When, view: Viewpoint) -> Period:
    text = when.isoformat() if isinstance(when, date) else " ".join(str(when).split())
    plain = plainly(text).rstrip(".,")
    if period := from_iso(_UTC.sub("z", plain).upper()) or _in_words(plain, view):
        return period
    shown = text[:60].encode(errors="replace").decode()
    raise LetheError(
        f"{argument} should be a date such as 2026-03-14, a time such as 2026-03-14T09:30, or words such as "
        f"'yesterday', 'last week' or 'March 2026', not '{shown}'. {ambiguity(text) or ''}".rstrip()
    )


def ambiguity(text: str) -> str | None:
    """What to say of a date such as 3/4/2026, which is never guessed at."""
    for found in re.finditer(rf"(?<![\w/.-]){IN_FIGURES}\b", text[:LONGEST_READ]):
        if is_ambiguous(found.groupdict()):
            year, one, other = found["year"], found["one"].zfill(2), found["other"].zfill(2)
            return f"{found[0]} could be {year}-{other}-{one} or {year}-{one}-{other}: give one of those."
    return None


def _in_words(text: str, view: Viewpoint) -> Period | None:
    if text == "now":
        return Period.at(view.now)
    if len(text) > LONGEST_READ:
        return None
    if (short := _SHORTHAND.fullmatch(text)) and (period := _in_words(f"{short[1]} ago", view)):
        return period
    for form in _CLOCKS:
        if clock := re.fullmatch(form, text):
            return _at_clock(clock, view)
    found = mentions(text, view, certain=True)
    is_whole = found and (found[0].start, found[0].end) == (0, len(text)) and not found[0].period.is_open
    return found[0].period if is_whole else None


def _at_clock(clock: re.Match[str], view: Viewpoint) -> Period | None:
    if clock["half"]:
        hour, minute = int(clock["hour"]), int(clock["minute"] or 0)
        hour = hour % 12 + 12 * (clock["half"] == "p") if hour < 24 else hour
    else:
        hour, minute = map(int, clock["clock"].split(":")) if ":" in clock["clock"] else (12, 0)
    day = None if re.search(_TIME, clock["day"]) else _in_words(clock["day"] or "today", view)
    is_a_time = day and day == Period.around(day.start, "day") and hour < 24 and minute < 60
    return Period.at(day.start.replace(hour=hour, minute=minute)) if day and is_a_time else None


def bounds(since: When | None, until: When | None, now: datetime) -> Period | None:
    """From the start of the one to the end of the other. None if neither is given."""
    since, until = (None if isinstance(when, str) and not when.strip() else when for when in (since, until))
    if since is None and until is None:
        return None
    view = Viewpoint(now, exact=True)
    start = datetime.min if since is None else given("since", since, view).start
    if until is None:
        return Period(start)
    for each in (view, Viewpoint(now, ahead=True, exact=True)):  # "Monday" to "Friday", on a Wednesday
        last = given("until", until, each)
        if not (period := Period(start, last.start + DAY if _OPENING.search(str(until)) else last.end)).is_empty:
            return period
    raise LetheError(f"since is later than until, so nothing can fall between them: {period}.")


def happening(when: When, text: str, now: datetime) -> str:
    """`happened` as it is stored, or "" for none. "Friday" is the last one, unless the text looks ahead."""
    if isinstance(when, str) and not when.strip():
        return ""
    ahead = not lexicon.AHEAD.isdisjoint(words := lexicon.words_of(text[:LONGEST_READ])) and not _is_past(words)
    return given("happened", when, Viewpoint(now, ahead, exact=True)).iso()


@dataclass(frozen=True)
class Asked:
    """The period that a query names."""

    period: Period
    words: str
    rest: str
    """The query without them."""
    is_all: bool
    """Whether it asks for nothing but the period."""
    by_storing: bool
    """Whether it asks what was said then, and not what happened."""


def asked(query: str, now: datetime) -> Asked | None:
    words = lexicon.words_of(query[:LONGEST_READ])
    ahead = not _is_past(words) and not (lexicon.AHEAD | lexicon.PRESENT).isdisjoint(words)
    found = mentions(query, Viewpoint(now, ahead and not _is_perfect(words)))
    if found:
        start, end, period = found[0].start, found[0].end, found[0].period
        if found[0].is_deadline and ahead:
            period = Period(min(midnight(now), period.start), period.end)
        for other in found[1:2]:  # "after Easter and before June", "in March last summer"
            both = Period(max(period.start, other.period.start), min(period.end, other.period.end))
            if not both.is_empty and query[end : other.start].strip(" ,") in ("", "and", "but"):
                end, period = other.end, both
    elif vague := _VAGUE.search(query[:LONGEST_READ]):
        (start, end), period = vague.span(), _vaguely(vague.lastgroup, now)
    else:
        return None
    after = re.sub(r"^['’]s\b", "", query[end:])
    rest = re.sub(r" (?=[?.!,])", "", " ".join(f"{query[:start]} {after}".split()))
    left = set(lexicon.words_of(rest)) - {word.lower() for word in _WORKING_ON.findall(query[:LONGEST_READ])}
    is_all = left <= lexicon.IDLE | lexicon.TELLING | {"remember"}
    by_storing = bool(left & lexicon.TELLING or {"did", "tell", "you"} <= left or {"did", "remember"} <= left)
    return Asked(period, query[start:end], rest.lstrip(", "), is_all, by_storing) if found or is_all else None


def _vaguely(sort: str | None, now: datetime) -> Period:
    today, next_moment = Period.around(now, "day"), Period.at(now).end
    return {
        "lately": Period(today.start - RECENT, today.end),
        "soon": Period(next_moment, today.end + RECENT),
        "today": today,
    }.get(sort or "", Period(now - timedelta(hours=1), next_moment))


def stated(text: str, stored: datetime) -> Period | None:
    """The first date that a text plainly gives. "Since 2019" is none, and nor is the Monday of a weekly class."""
    text = text[:LONGEST_READ]
    words = lexicon.words_of(text)
    looks_ahead = not lexicon.AHEAD.isdisjoint(words)
    if not (found := mentions(text, Viewpoint(stored, looks_ahead))):
        return None
    is_past = _is_past(words) and not looks_ahead
    for last in found:
        if last.is_bound or (last.is_weekday and not is_past and not looks_ahead):
            continue
        is_fresh = stored - last.period.end < JUST_OVER
        is_aim = bool(_AIM.search(text[: last.start]) or _AIM.match(text, last.start, last.start + 4))
        if looks_ahead or is_fresh or (is_past and not is_aim):
            return last.period
        return next((each.period for each in mentions(text, Viewpoint(stored, True)) if each.end == last.end), None)
    return None


def _is_past(words: list[str]) -> bool:
    """Not by "is collected" or "has been moved"."""
    return any(
        word in lexicon.PAST or (len(word) > 4 and word.endswith("ed") and not word.endswith("eed"))
        for before, word in zip(["", *words], words, strict=False)
        if word not in lexicon.AHEAD and before not in ("is", "are", "am", "be", "been")
    )


def _is_perfect(words: list[str]) -> bool:
    """As in "What have I read this summer?", and not "What do I have on Monday?"."""
    return not {"have", "has"}.isdisjoint(words) and {"do", "does", "got", *lexicon.AHEAD}.isdisjoint(words)
