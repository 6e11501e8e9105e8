"""Finding the periods that a sentence names, and telling them from words that only look like dates."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from lethe_core.assistant.time.amounts import AMOUNT, END, Amount, Parts
from lethe_core.assistant.time.forms import Meaning, Viewpoint, matches
from lethe_core.assistant.time.period import DAY, Period, midnight
from lethe_core.assistant.time.shares import SHARE, edge, share

LONGEST_READ = 1000
NEAR = 14 * DAY
"""How far "just before" and "just after" reach."""

_LEAD = re.compile(
    r"(?:\b(?:back )?(?P<relation>(?:just|right|shortly|the (?:day|week|weekend)) (?:before|after)|before|prior to"
    r"|after|since|until|till|up to|between|from|around|in|on|at|over|during|throughout|for|of|by) )?"
    rf"(?:\b(?:the )?(?P<part>{SHARE})(?: in| on)?[ -])?$"
)
_SHARE = re.compile(rf"\b(?:{SHARE}) ")
_OFFSET = rf"(?:\b(?:in|during|over) )?(?P<whole>\bthe )?\b{AMOUNT} $"
"""Of "two days before Easter", or "the two days before Easter"."""
_PLAIN = str.maketrans("’İ\t\r\n\xa0\u2009\u202f\u2010\u2011", "'i      --")
"""Each character stays in its place, which İ would not in lower case."""
_JOINT = re.compile(r" ?(?:to|and|or|until|till|through|thru|[-–]) ?")
_OWNED = re.compile(r"\b(?:my|his|her|their|our|your|its|every|each|black|good|usa|\w+'s) $")
_SURNAME = re.compile(r" [A-Z][a-z]")
_RECORDS = re.compile(r"\b(?:notes|memories|everything) $")
_HABIT = re.compile(r" (?:morning|afternoon|evening|night)s\b")
_END_OF_CLAUSE = re.compile(END)
_AFTER_A_DAY = re.compile(r"['’]s\b| (?:morning|afternoon|evening|night|at|with|about)\b", re.IGNORECASE)
_ARTICLE = re.compile(r"\b(?:the|a) $")
_ABILITY = re.compile(r"\b(?:how|can|could)\b")
_IS_DUE = re.compile(r"\b(?:is|are|due) $")
_COUNTED = re.compile(r" (?:[a-z]+[^\Wsuai]s|people|dollars?|euros?|mg|km|kg)\b")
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
    is_deadline: bool = False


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
        return share(self.meaning(self.parts, view), self.lead["part"], view.now)


def plainly(text: str) -> str:
    return text.translate(_PLAIN).lower()


def mentions(text: str, view: Viewpoint, *, certain: bool = False) -> list[Mention]:
    """In order. If the text is `certain` to be a date, a bare "May" is one."""
    text = text[:LONGEST_READ]
    plain = plainly(text)
    names, found = list(_names(plain)), []
    while names:
        name = names.pop(0)
        with suppress(ValueError, OverflowError):
            if names and _is_range(name, names[0], plain, certain):
                last = names.pop(0)
                is_weekly = name.parts.keys() == last.parts.keys() == {"weekday"}
                found.append(
                    Mention(name.lead.start(), last.match.end(), _range(name, last, view), is_weekday=is_weekly)
                )
            elif certain or _is_date(name, text, plain, view):
                found.append(_mention(name, view))
    return found


def _names(plain: str) -> Iterator[_Name]:
    """Of two that overlap, the one that starts first, and then the longer."""
    reached, found = 0, sorted(matches(plain), key=lambda each: (each[0].start(), -each[0].end()))
    months = {match.start() for match, _ in found if match.groupdict().keys() & {"month", "unit"}}
    leads = [range(*each.span()) for each in _SHARE.finditer(plain) if each.end() in months] if len(found) > 1 else []
    for match, meaning in found:
        if match.start() >= reached and not any(match.start() in lead for lead in leads):  # "the first Monday in May"
            lead = _LEAD.search(plain, max(reached, match.start() - 50), match.start())
            assert lead is not None
            yield _Name(lead, match, meaning)
            reached = match.end()


def _is_date(name: _Name, text: str, plain: str, view: Viewpoint) -> bool:
    parts, relation = name.parts, name.lead["relation"]
    after = text[name.match.end() :]
    ends_clause = bool(_END_OF_CLAUSE.match(after))
    before = plain[: name.match.start()][-30:]
    if "unsure" in parts:  # "I read it in two days", "the build ends in ten minutes"
        is_to_come = (view.ahead and not _ABILITY.search(plain)) or bool(_IS_DUE.search(before))
        return is_to_come and Amount.of(parts).unit not in ("minute", "hour")
    if parts.keys().isdisjoint({"count", "day", "one"}) and _OWNED.search(before):
        return False
    is_verb = parts.get("month") in ("may", "march", "mar") and text[name.match.start("month")].islower()
    if is_verb and not (relation or name.lead["part"] or "year" in parts):
        return ends_clause and len(parts) > 1  # "this may help", "the 3 may differ"
    if "weekday" in parts and parts.keys() <= {"weekday", "which"}:
        return _is_weekday(name, before, after)
    if "last_year" in parts:
        return relation in ("in", "during", "over") and not _COUNTED.match(after)
    if len(parts) > 1 or parts.keys() & {"name", "count"}:
        return True
    if name.lead["part"]:
        return "month" not in parts or not _SURNAME.match(after)
    if relation == "from" and _RECORDS.search(plain[: name.lead.start()]):
        return ends_clause
    return _is_date_alone(name, after, ends_clause)


def _is_weekday(name: _Name, before: str, after: str) -> bool:
    """Not "the Sunday roast", "on Monday mornings" or "sat in the sun"."""
    relation, stands_alone = name.lead["relation"], bool(_END_OF_CLAUSE.match(after) or _AFTER_A_DAY.match(after))
    if not name.parts["weekday"].endswith("day"):
        return stands_alone and ("which" in name.parts or relation in ("on", "by", "since", "until", "till", "before"))
    if "which" in name.parts or name.lead["part"]:
        return True
    if _HABIT.match(after) or after.startswith(" of ") or (_SURNAME.match(after) and relation not in ("in", "on")):
        return False
    return relation is not None or bool(_END_OF_CLAUSE.match(after)) or (stands_alone and not _ARTICLE.search(before))


def _is_date_alone(name: _Name, after: str, ends_clause: bool) -> bool:
    """A lone month, year, season or feast needs the right word before it."""
    [(sort, word)], relation = name.parts.items(), name.lead["relation"]
    if after.startswith(("'s", "’s", " of ")) or (_SURNAME.match(after) and relation not in ("in", "on")):
        return False
    if sort == "month":
        is_also_a_name = word in ("march", "april", "may", "june", "august") or len(word) <= 4
        return relation not in _WEAK or (relation is not None and (not is_also_a_name or word == "july"))
    if sort == "year":
        return not _COUNTED.match(after) and (relation not in _WEAK or (relation in ("from", "of") and ends_clause))
    if sort == "unit" and word not in ("weekend", "wknd"):
        return False
    if sort == "feast" and relation is None:
        return ends_clause and word.endswith(("day", "eve"))
    return relation not in (None, "of", "by") and (ends_clause or relation not in ("for", "from"))


def _is_range(first: _Name, last: _Name, plain: str, certain: bool) -> bool:
    joint = plain[first.match.end() : last.lead.start("part") if last.lead["part"] else last.match.start()]
    if not _JOINT.fullmatch(joint):
        return False
    relation, is_a_pair = first.lead["relation"], joint.strip() in ("and", "or")
    if certain or relation in (("between", "in", "during") if is_a_pair else ("from", "between", "since", "in")):
        return True
    if relation not in (None, "on", "for", "from") or first.meaning is not last.meaning:
        return False
    if is_a_pair:  # but "April and June" may be people, and "Monday and Thursday" a habit
        return bool(first.parts.keys() & {"name", "which"}) or (relation == "on" and "weekday" in first.parts)
    return joint.strip() != "to" and first.parts.keys() != {"year"}  # "moved Monday to Friday"


def _range(first: _Name, last: _Name, view: Viewpoint) -> Period:
    other = last.period(view)
    is_named_round = first.parts.keys() & {"month", "weekday", "season", "feast"} and "which" not in first.parts
    one = first.period(replace(view, now=other.end - DAY, ahead=False) if is_named_round else view)
    return Period(min(one.start, other.start), max(one.end, other.end))


def _mention(name: _Name, view: Viewpoint) -> Mention:
    relation = name.lead["relation"] or ""
    period = name.period(replace(view, ahead=False, exact=True) if relation == "since" else view)
    if relation == "up to" and not view.ahead:  # "What was I up to yesterday?"
        relation = ""
    if relation in ("before", "after") and (offset := _offset(name, period, view)):
        return offset
    reach = DAY if " day " in relation else 7 * DAY if " week" in relation else NEAR
    bound = edge(period, name.lead["part"])
    related = {
        "since": Period(period.start, max(midnight(view.now) + DAY, period.end)),
        "after": Period(bound.end, bound.end + reach) if " " in relation else Period(start=bound.end),
        "before": Period(bound.start - reach, bound.start) if " " in relation else Period(end=bound.start),
        "prior to": Period(end=bound.start),
        "around": Period(period.start - 3 * DAY, period.end + 3 * DAY),
    } | dict.fromkeys(("until", "till", "up to"), Period(end=bound.end))
    period = related.get(relation) or related.get(relation.rpartition(" ")[2], period)
    is_bound = relation == "since" or period.is_open or name.parts.get("unsure") == "within"
    is_weekday = name.parts.keys() == {"weekday"}
    return Mention(name.lead.start(), name.match.end(), period, is_bound, is_weekday, relation == "by")


def _offset(name: _Name, period: Period, view: Viewpoint) -> Mention | None:
    start = name.lead.start()
    if not (found := re.compile(_OFFSET).search(name.lead.string, max(start - 50, 0), start)):
        return None
    amount = Amount.of({key: value for key, value in found.groupdict().items() if value})
    step, day = (-1, period.start) if name.lead["relation"] == "before" else (1, period.end - DAY)
    if found["whole"]:
        period = Period.of_days(*sorted([day + step * DAY, amount.furthest(day, step)]))
    elif amount.unit not in ("minute", "hour"):
        period = amount.away(day, step, exact=view.exact)
    return Mention(found.start(), name.match.end(), period)
