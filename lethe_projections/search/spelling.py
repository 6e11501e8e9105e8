"""Text typed with no capitals, or with nothing else, spelt as the rest of search expects (truecasing).

Everything else knows a name by its capital. Here a word gets one if the dictionary lacks it, or if the dictionary has
it as a name too and it stands where a name would. This is only for reading: what is stored and shown is as typed.
"""

import gzip
import re
from functools import cache, lru_cache
from importlib.resources import files
from itertools import filterfalse

import regex

from lethe_core.data import packaged
from lethe_projections.search.terms import STOP_WORDS, is_latin

LONGEST = 1000
"""A longer text is left as it is."""

_LISTS = packaged(__package__, "english.yaml")
_FOREIGN = frozenset(_LISTS["foreign"].split())
_CONTRACTIONS: dict[str, str] = {word.replace("'", ""): word for word in _LISTS["contractions"].split()}
_TITLES = _LISTS["titles"].split()
_RELATIVES = packaged(__package__, "roles.yaml")["relatives"].split(", ")

_LETTERS = re.compile(r"[^\W\d_]+")
_WORD = re.compile(r"(?<![\w'@/.-])[^\W\d_A-Z]+(?=(?:'s)?(?![\w'@/]|\.\w))")
"""Not a part of an address, a path, a figure or a contraction."""
_CAREFUL = regex.compile(r"[\w,;] \p{Lu}\p{Ll}|^\p{Lu}.*\.$")
"""A first capital alone may be the keyboard's doing."""
_AS_OWNED = regex.compile(r"(?<=\b(?:the|my|our|his|her|their|user's|\d+) )", regex.IGNORECASE)
"""As in "my crewmate". After "a", an unknown word is more often a make."""
_AS_A_THING = regex.compile(rf"{_AS_OWNED.pattern}|(?<=\b(?:an?|new|some) )", regex.IGNORECASE)
_SURNAME = re.compile(rf"(?:{'|'.join(_TITLES).title()})\.? (?!said\b|\w+(?:s|ed)\b)([a-z]+)")
_AS_A_NAME = regex.compile(
    r"(?<=\b(?:\L<before>)[.,]? |\b(?:\L<before>|name) is |^(?:\w+ ){1,3}(?:does|did) )"
    r"|\w+'s|(?<=^|\bwh\w+(?:'s| is) )\w+ (?:\w+(?:s|ed|ing)|and I)\b",
    regex.IGNORECASE,
    before=[*_TITLES, *_RELATIVES, *_LISTS["before_names"].split()],
)


@lru_cache(maxsize=4096)
def respelt(text: str) -> str:
    """With capitals on its names and apostrophes in its contractions, unless it was typed with care."""
    if len(text) > LONGEST:
        return text
    text = text.replace("’", "'")
    typed = text.lower() if _is_shouted(text) else text
    if (not typed.islower() and _CAREFUL.search(typed)) or not is_english(typed):
        return text
    named = _WORD.sub(_respelt_word, typed)
    return _SURNAME.sub(lambda match: match[0] if match[1] in STOP_WORDS else match[0].title(), named)


def is_english(text: str) -> bool:
    """Unless there is a sign that it is not. A word with a capital may be a name, and is no sign."""
    text = text.lower() if text.isupper() else text[:1].lower() + text[1:]
    words = list(filter(str.islower, _LETTERS.findall(text)))
    foreign = _FOREIGN.intersection(words).union(filterfalse(str.isascii, words))
    if not foreign:
        return is_latin(text)
    others = [word for word in words if word not in foreign and len(word) > 1]
    english = sum(1 if word in STOP_WORDS else 0.5 if word in _dictionary() else -0.25 for word in others)
    return is_latin(text) and sum(0.5 if word in _dictionary() else 1 for word in foreign) <= english


def _is_shouted(text: str) -> bool:
    """A word or two in capitals may be initials."""
    return text.isupper() and text.count(" ") > 1


def _respelt_word(match: re.Match[str]) -> str:
    word, known = match[0], _dictionary()
    if word in _CONTRACTIONS or len(word) == 1:
        return _CONTRACTIONS.get(word, word)
    if word in _TITLES:
        return word.title()
    if (name := word.title()) not in known and word in known:
        return word
    place = match.string, match.start()
    if word in known or len(word) == 2:
        return name if _AS_A_NAME.match(*place) and not _AS_A_THING.match(*place) else word
    return word if (_AS_A_THING if name in known else _AS_OWNED).match(*place) else name


@cache
def _dictionary() -> frozenset[str]:
    """Ordinary words, in each spelling that is common: "rent", "mark" and "Mark", "Tom". See dictionary.LICENSE."""
    listed = gzip.decompress(files(__package__).joinpath("dictionary.txt.gz").read_bytes()).decode()
    return frozenset([*listed.split(), *_LISTS["informal"].split()])
