"""The words of dates, as tables."""

import re
from collections.abc import Iterable

from lethe_core.data import packaged

_LISTS = packaged(__package__, "english.yaml")


def _numbered(key: str, first: int) -> dict[str, int]:
    return {word: number for number, words in enumerate(_LISTS[key].split(), first) for word in words.split("|")}


def _figures(key: str) -> dict[str, list[int]]:
    return {words: [int(figure) for figure in figures.split()] for words, figures in _LISTS[key].items()}


MONTHS, WEEKDAYS, NUMBERS = _numbered("months", 1), _numbered("weekdays", 0), _numbered("numbers", 0)
TENS = {word: 10 * place for word, place in _numbered("tens", 2).items()}
ORDINALS = _numbered("ordinals", 1)
UNITS = {word: words.split("|")[0] for words in _LISTS["units"].split() for word in words.split("|")}
SEASONS, EASTER, VAGUE_NUMBERS, DAYS = map(_figures, ("seasons", "easter", "vague_numbers", "days"))
FEASTS = {spelling: day for name, day in _figures("feasts").items() for spelling in (name, name.replace("'", ""))}
PAST, AHEAD, PRESENT, IDLE, TELLING = (
    frozenset(_LISTS[key].split()) for key in ("past", "ahead", "present", "idle", "telling")
)


def either(phrases: Iterable[str]) -> str:
    return "|".join(sorted(phrases, key=len, reverse=True))


def words_of(text: str) -> list[str]:
    return re.findall(r"\w+(?:'\w+)?", text.lower().replace("’", "'"))
