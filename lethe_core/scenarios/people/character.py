"""What the words for a person come to: traits from adjectives, goals from wishes, and retirement from age."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from statistics import fmean
from typing import NamedTuple

from lethe_core.language.packs import PACKS, SPANISH
from lethe_core.language.reading.grammar import grammar_of
from lethe_core.language.words import any_of, pack_of, unaccented, words
from lethe_core.scenarios.keys import folded
from lethe_core.scenarios.shapes import meanings
from lethe_core.village.value import clamped, rounded

HIGH, LOW = 0.85, 0.15
MIDDLE_AGE, AGE_SPREAD = 45, 30
"""At this age someone retires when most do, and this much older or younger, first or last."""

_YEARS = re.compile(r"(\d{1,6})(?:[.,]\d+)?('?s)?")


class Temperament(NamedTuple):
    traits: dict[str, float]
    read: list[str]
    unread: list[str]


@cache
def _fillers() -> frozenset[str]:
    return frozenset(word for pack in PACKS for word in unaccented(pack.file("scenario")["fillers"]).split())


@cache
def _joint() -> re.Pattern[str]:
    return re.compile(rf"[,;/().]|\s[-–\u2014]\s|\s{any_of(meanings('joins'))}\s", re.IGNORECASE)


def parts_of(phrase: str) -> list[str]:
    return [part.strip() for part in _joint().split(phrase) if part.strip()]


def essence(phrase: str) -> str:
    """Without the words that change nothing: "her old friend" is "friend"."""
    return "".join(word for word in words(unaccented(phrase.lower().replace("-", " "))) if word not in _fillers())


@cache
def _adjectives() -> dict[str, dict[str, float]]:
    found: dict[str, dict[str, float]] = defaultdict(dict)
    for trait, ends in (row for pack in PACKS for row in pack.file("scenario")["traits"].items()):
        for end, adjectives in ends.items():
            for adjective in adjectives.split():
                found[essence(adjective)][trait] = HIGH if end == "high" else LOW
    return dict(found)


def temperament(phrases: Iterable[str]) -> Temperament:
    """Adjectives that pull one trait both ways meet in the middle."""
    pulls: dict[str, list[float]] = defaultdict(list)
    read: list[str] = []
    unread: list[str] = []
    for part in (part for phrase in phrases for part in parts_of(phrase)):
        word = essence(part)
        spellings = (word, f"{word[:-1]}o", word[:-1]) if word.endswith("a") else (word,)  # it may be a feminine
        meant = next(filter(None, map(_adjectives().get, spellings)), {})
        (read if meant else unread).append(part)
        for trait, level in meant.items():
            pulls[trait].append(level)
    return Temperament({trait: rounded(fmean(levels)) for trait, levels in pulls.items()}, read, unread)


def years(age: str | None) -> int | None:
    """None if the words do not say. Someone in their 40s is 45."""
    if known := meanings("ages").get(folded(age or "")):
        return int(known)
    found = _YEARS.findall(age or "")
    return int(found[0][0]) + 5 * bool(found[0][1]) if len(found) == 1 else None


def longevity(age: int) -> float:
    return clamped((MIDDLE_AGE - age) / AGE_SPREAD, -1)


def is_goal(wish: str) -> bool:
    """Whether it opens as "to leave town" and "keep the peace" do, and not as "revenge on Bob" or "money"."""
    first, *rest = words(wish) or [""]
    forms = (grammar_of(pack).form(first) for pack in PACKS)
    opens_noun = rest[:1] in (["on"], ["of"], ["for"], ["and"], ["de"], ["y"], [])
    is_infinitive = pack_of(wish) == SPANISH and first.endswith(("ar", "er", "ir", "rse"))
    return first == "to" or (not opens_noun and (is_infinitive or any(f and "base" in f.tenses for f in forms)))
