"""Word classes and stems."""

import re
from functools import lru_cache

from lethe_core.data import packaged

_LISTS: dict[str, str] = packaged("lethe_core.english", "words.yaml")


def _words(*names: str) -> frozenset[str]:
    return frozenset(word for name in names for word in _LISTS[name].split())


DETERMINERS = _words("determiners")
PREPOSITIONS = _words("prepositions")
AUXILIARIES = _words("auxiliaries")
PRONOUNS = _words("pronouns")
ADVERBS = _words("adverbs")
JOINERS = _words("joiners")
FUNCTION_WORDS = DETERMINERS | PREPOSITIONS | AUXILIARIES | PRONOUNS | ADVERBS | JOINERS | _words("others")
NEGATIONS = _words("negations")
SIGHTINGS = _words("sightings")
REPORTS = _words("reports")
KINDNESSES = _words("kindnesses")
HARMS = _words("harms")
UNCANNY = _words("uncanny")
TIMES = tuple(_LISTS["times"].split(", "))

_PASTS = _words("irregular_pasts", "participles") | {"was", "were", "had", "did", "would", "could"}
_IRREGULAR_PLURALS = _words("irregular_plurals")

WORD = re.compile(r"\w+(?:['’-]\w+)*")
_SUFFIX = re.compile(r"(?<=\w{3})(?:'s|ing|ed|es|e|(?<!s)s)$")


def words(text: str) -> list[str]:
    return WORD.findall(text.lower().replace("’", "'"))


@lru_cache(maxsize=1 << 14)
def stem(word: str) -> str:
    return _SUFFIX.sub("", word)


def stems(text: str) -> set[str]:
    """The stems of the words that carry the text's topic."""
    return {stem(word) for word in words(text) if word not in FUNCTION_WORDS}


def is_past(word: str) -> bool:
    return word in _PASTS or (word.endswith("ed") and not word.endswith("eed") and len(word) > len("bed"))


def head(phrase: str) -> str:
    """The noun that a phrase is about: "light" in "the pale light over the river"."""
    found = ""
    for word in words(phrase):
        if found and (word in PREPOSITIONS or word in ("that", "who")):
            break
        found = word
    return found


def is_plural(phrase: str) -> bool:
    noun = head(phrase)
    return noun in _IRREGULAR_PLURALS or (noun.endswith("s") and not noun.endswith(("ss", "us", "is")))
