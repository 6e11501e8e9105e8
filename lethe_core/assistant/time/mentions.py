"""Finding the periods that a sentence names, and telling them from words that only look like dates."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from lethe_core.assistant.time.forms import Meaning, Parts, Viewpoint, matches
from lethe_core.assistant.time.period import DAY, Period, midnight

LONGEST_READ = 1000
NEAR = 14 * DAY
"""How far "just before" and "just after" reach."""

_LEAD = re.compile(
    r"(?:\b(?:back )?(?P<relation>(?:just|right|shortly|the (?:day|week)) (?:before|after)|before|prior to|after|since"
    r"|until|till|up to|between|from|around|in|on|at|over|during|throughout|for|of|by) )?"
    r"(?:\b(?:the )?(?P<part>early|earlier|mid|late|(?:start|beginning|middle|end|(?:first|second|third|last) week"
    r"|(?:first|second) half) of)(?: in)?[ -])?$"
)
_PLAIN = str.maketrans("’İ\t\r\n\xa0", "'i    ")
"""Each character stays in its place, which İ would not in lower case."""
_JOINT = re.compile(r" ?(?:to|and|until|till|through|[-–]) ?")
_OWNED = re.compile(r"\b(?:my|his|her|their|our|your|its|every|each|black|good|usa|\w+'s) $")
_SURNAME = re.compile(r" [A-Z][a-z]")
_RECORDS = re.compile(r"\b(?:notes|memories|everything) $")
_HABIT = re.compile(r" (?:morning|afternoon|evening|night)s\b")
_END_OF_CLAUSE = re.compile(r"\s*(?:[.,;:!?)]|$)")
_COUNTED = re.compile(r" (?:[a-z]+[^\Wsuai]s|people|dollars?|euros?|mg|km|kg)\b")
_SHARES = {
    "early": (0, 1),
    "start": (0, 1),
    "beginning": (0, 1),
    "mid": (1, 2),
    "middle": (1, 2),
    "late": (2, 3),
    "end": (2, 3),
}
_WEEKS = ("first", "second", "third")
_WEAK = (None, "from", "for", "of", "by", "at", "on", "around", "over", "between")
"""After these, April may be a person and 2000 a number."""


@dataclass(frozen=True)
class Mention:
    """`period` is what the characters from `start` to `end` mean."""

    start: int
    end: int
    period: Period
    is_bound: bool = False
    """Whether it says only that something is before or after a time."""
    is_weekday: bool = False


@dataclass(frozen=True)
class _Name:
    """What has the form of a date, with the words that lead up to it."""

    lead: re.Match[str]
    match: re.Match[str]
    meaning: Meaning

    @property
    def parts(self) -> Parts:
        return {key: value for key, value in self.match.groupdict().items() if value}

    def period(self, view: Viewpoint) -> Period:
        return _part(self.meaning(self.parts, view), self.lead["part"])


def mentions(text: str, view: Viewpoint, *, certain: bool = False) -> list[Mention]:
    """In order. If the text is `certain` to be a date, a bare "May" is one."""
    text = text[:LONGEST_READ]
    plain = text.translate(_PLAIN).lower()
    names, found = list(_names(plain)), []
    while names:
        name = names.pop(0)
        with suppress(ValueError, OverflowError):
            if names and _is_range(name, names[0], plain):
                last = names.pop(0)
                found.append(Mention(name.lead.start(), last.match.end(), _range(name, last, view)))
            elif certain or _is_date(name, text, plain):
                found.append(_mention(name, view))
    return found


def _names(plain: str) -> Iterator[_Name]:
    """Of two that overlap, the one that starts first, and then the longer."""
    reached = 0
    for match, meaning in sorted(matches(plain), key=lambda each: (each[0].start(), -each[0].end())):
        if match.start() >= reached:
            lead = _LEAD.search(plain, max(reached, match.start() - 50), match.start())
            assert lead is not None
            yield _Name(lead, match, meaning)
            reached = match.end()


def _is_date(name: _Name, text: str, plain: str) -> bool:
    parts, relation = name.parts, name.lead["relation"]
    after = text[name.match.end() :]
    ends_clause = bool(_END_OF_CLAUSE.match(after))
    if "count" not in parts and "day" not in parts and _OWNED.search(plain[: name.match.start()][-30:]):
        return False
    is_verb = parts.get("month") in ("may", "march", "mar") and text[name.match.start("month")].islower()
    if is_verb and not (relation or "year" in parts):
        return ends_clause and len(parts) > 1  # "this may help", "the 3 may differ"
    if len(parts) > 1 or "name" in parts:
        return True
    if name.lead["part"]:
        return "month" not in parts or not _SURNAME.match(after)
    if relation == "from" and _RECORDS.search(plain[: name.lead.start()]):
        return ends_clause
    return _is_date_alone(name, after, ends_clause)


def _is_date_alone(name: _Name, after: str, ends_clause: bool) -> bool:
    """A lone month, year, weekday, season or feast needs the right word before it."""
    [(sort, word)], relation = name.parts.items(), name.lead["relation"]
    if after.startswith(("'s", "’s", " of ")) or (_SURNAME.match(after) and relation not in ("in", "on")):
        return False
    if sort == "month":
        is_also_a_name = word in ("march", "april", "may", "june", "august") or len(word) <= 4
        return relation not in _WEAK or (relation is not None and (not is_also_a_name or word == "july"))
    if sort == "year":
        return not _COUNTED.match(after) and (relation not in _WEAK or (relation in ("from", "of") and ends_clause))
    if sort == "unit" and word != "weekend":
        return False
    if sort == "weekday":
        return (relation is not None or ends_clause) and not _HABIT.match(after)
    return relation not in (None, "of", "by") and (ends_clause or relation not in ("for", "from"))


def _is_range(first: _Name, last: _Name, plain: str) -> bool:
    joint = plain[first.match.end() : last.lead.start("part") if last.lead["part"] else last.match.start()]
    if not _JOINT.fullmatch(joint):
        return False
    return first.lead["relation"] in (("between", "in", "during") if "and" in joint else ("from", "between", "since"))


def _range(first: _Name, last: _Name, view: Viewpoint) -> Period:
    end = last.period(view).end
    is_named_round = first.parts.keys() & {"month", "weekday", "season", "feast"} and "which" not in first.parts
    start = first.period(replace(view, now=end - DAY, ahead=False) if is_named_round else view).start
    if start >= end:
        raise ValueError
    return Period(start, end)


def _mention(name: _Name, view: Viewpoint) -> Mention:
    relation = name.lead["relation"] or ""
    period = name.period(replace(view, ahead=False, exact=True) if relation == "since" else view)
    reach = DAY if " day " in relation else 7 * DAY if " week " in relation else NEAR
    related = {
        "since": Period(period.start, max(midnight(view.now) + DAY, period.end)),
        "after": Period(period.end, period.end + reach) if " " in relation else Period(start=period.end),
        "before": Period(period.start - reach, period.start) if " " in relation else Period(end=period.start),
        "prior to": Period(end=period.start),
        "around": Period(period.start - 3 * DAY, period.end + 3 * DAY),
    } | dict.fromkeys(("until", "till", "up to"), Period(end=period.end))
    if relation == "up to" and not view.ahead:  # "What was I up to yesterday?"
        relation = ""
    period = related.get(relation) or related.get(relation.rpartition(" ")[2], period)
    is_bound = relation == "since" or period.is_open
    return Mention(name.lead.start(), name.match.end(), period, is_bound, name.parts.keys() == {"weekday"})


def _part(period: Period, part: str | None) -> Period:
    first, _, rest = (part or "").partition(" ")
    days = (period.end - period.start).days
    if not part or days < 3:
        return period
    if rest == "week of":
        start = period.start + 7 * _WEEKS.index(first) * DAY if first in _WEEKS else period.end - 7 * DAY
        return Period(start, start + 7 * DAY)
    if rest == "half of":
        middle = period.start + days // 2 * DAY
        return Period(period.start, middle) if first == "first" else Period(middle, period.end)
    since, until = _SHARES.get(first, (0, 3))
    return Period(period.start + days * since // 3 * DAY, period.start + -(-days * until // 3) * DAY)
