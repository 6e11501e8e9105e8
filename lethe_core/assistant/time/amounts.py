"""Lengths of time as people give them: "three days", "2-3 wks", "a year and a half"."""

import re
from dataclasses import dataclass
from datetime import datetime
from typing import Self

from lethe_core.assistant.time import lexicon
from lethe_core.assistant.time.lexicon import either
from lethe_core.assistant.time.period import DAY, Period, shifted

Parts = dict[str, str]
"""The named groups of a match."""

END = r"\s*(?:[.,;:!?)]|$)"
"""Of a clause."""
NUMBER = (
    rf"\d{{1,4}}|(?:{either(lexicon.TENS)})(?:[ -](?:one|two|three|four|five|six|seven|eight|nine))?"
    rf"|{either(lexicon.NUMBERS)}"
)
AMOUNT = (
    rf"(?:(?P<least>{NUMBER})(?: or | to |(?<=\d)[-–]))?"
    rf"(?P<count>\d{{1,2}}\.\d|{NUMBER}|half an?|{either(lexicon.VAGUE_NUMBERS)})(?P<half> and a half)?"
    rf"(?: |(?<=\d))(?P<unit>(?:{either(unit for unit in lexicon.UNITS if len(unit) > 1)})s?"
    rf"|(?<=\d)[hdwy](?= ago|{END}))"  # not "my last 3d print"
    r"(?P<more> and a half| or two| or so)?"
)
CUES = [unit + plural for unit in lexicon.UNITS for plural in ("", "s")]

_FINER = {"year": (12, "month"), "month": (30, "day"), "week": (7, "day"), "day": (24, "hour"), "hour": (60, "minute")}


def number(words: str) -> float:
    if words.startswith("half"):
        return 0.5
    if words[0].isdigit():
        return float(words)
    return sum((lexicon.NUMBERS | lexicon.TENS)[word] for word in re.split("[ -]", words))


@dataclass(frozen=True)
class Amount:
    least: float
    most: float
    unit: str

    @classmethod
    def of(cls, parts: Parts) -> Self:
        """With no count, "week" is one and "weeks" a few."""
        count, more = parts.get("count", "few" if parts["unit"].endswith("s") else "one"), parts.get("more")
        least, most = (
            map(float, lexicon.VAGUE_NUMBERS[count]) if count in lexicon.VAGUE_NUMBERS else [number(count)] * 2
        )
        if "half" in parts or more == " and a half":
            least = most = most + 0.5
        least, most = min(least, number(parts.get("least", "9999"))), most + (more == " or two")
        unit = lexicon.UNITS[parts["unit"].removesuffix("s")]
        return cls(2 * least, 2 * most, "week") if unit == "fortnight" else cls(least, most, unit)

    def furthest(self, moment: datetime, step: int) -> datetime:
        """`step` is 1 for after the moment, and -1 for before it."""
        return self._moved(moment, step * self.most)

    def stretch(self, moment: datetime, step: int) -> Period:
        """All the way from the moment."""
        return self._between(*sorted([moment, self.furthest(moment, step)]))

    def away(self, moment: datetime, step: int, *, exact: bool) -> Period:
        """Nobody means the very day by "two months ago", so it reaches half a unit each way, or half a half."""
        first, last = sorted(self._moved(moment, step * count) for count in (self.least, self.most))
        slack = (shifted(first, 1, self.unit) - first) / (4 if self.most % 1 else 2) * (not exact)
        if self.unit not in ("minute", "hour"):
            slack = slack.days * DAY
        return self._between(first - slack, last + slack)

    def _moved(self, moment: datetime, count: float) -> datetime:
        size, unit = _FINER[self.unit] if count % 1 and self.unit in _FINER else (1, self.unit)
        return shifted(moment, round(count * size), unit)

    def _between(self, first: datetime, last: datetime) -> Period:
        return Period(first, Period.at(last).end) if self.unit in ("minute", "hour") else Period.of_days(first, last)
