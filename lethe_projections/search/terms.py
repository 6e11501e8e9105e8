"""Text in any language as search terms. No term can be mistaken for FTS5 syntax."""

import unicodedata
from collections.abc import Iterator
from hashlib import blake2b

import regex

from lethe_core.data import packaged
from lethe_core.errors import name_key

_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}ー\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}"
_TERM = regex.compile(
    rf"(?P<run>[{_UNSPACED}]+)|[[\p{{L}}\p{{N}}][\p{{Mn}}\p{{Mc}}]--[{_UNSPACED}\ufe0f]]+(?:\+\+|#(?!\w))?|\p{{So}}",
    regex.VERSION1,
)
_ACCENT = regex.compile("[\u0300-\u036f]")
_CONTRACTION = regex.compile(r"\b\w+n['’]t\b|(?<=\w)['’](?:s|m|d|re|ve|ll)\b")
_NAME = regex.compile(r"\b(?:Will|(?!AND|OR|NOT)[A-Z]{2,3})\b")
_NOT_LATIN = regex.compile(r"[\p{L}--\p{Latin}]", regex.VERSION1)
_LATIN = regex.compile(r"\p{Latin}")

_LISTS = packaged(__package__, "english.yaml")
STOP_WORDS = frozenset(_LISTS["stop_words"].split())
_PLAIN_FORMS = {form: plain for plain, *forms in map(str.split, _LISTS["irregular"].split(",")) for form in forms}


def terms(text: str, *, asking: bool = False) -> list[str]:
    """Each term once. A script with no spaces is split into overlapping pairs.

    Its single characters are indexed too, but are asked for only when they stand alone.
    """
    return list(dict.fromkeys(_PLAIN_FORMS.get(word, word) for word in _split(text, asking)))


def _split(text: str, asking: bool) -> Iterator[str]:
    folded = unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFKD", text).casefold()))
    for match in _TERM.finditer(_CONTRACTION.sub("", folded)):
        term = match[0]
        if not match["run"]:
            yield term
            continue
        yield from (term[start : start + 2] for start in range(len(term) - 1))
        if not asking or len(term) == 1:
            yield from term


def telling(words: list[str]) -> list[str]:
    """Without the stop words, unless they are all that there is."""
    return [word for word in words if word not in STOP_WORDS] or words


def asked(text: str) -> list[str]:
    """The terms to search by. A stop word counts if it is written as a name, such as Will or IT."""
    names = set() if text.isupper() else {name.lower() for name in _NAME.findall(text)}
    words = terms(text, asking=True)
    return [word for word in words if word in names or word not in STOP_WORDS] or words


def fragments(text: str) -> list[list[str]]:
    """For each word, what a term may have in it to match: the word, or the plain form of an irregular one it begins."""
    return [
        [word, *(plain for form, plain in _PLAIN_FORMS.items() if form.startswith(word))]
        for word in telling(list(dict.fromkeys(_split(text, asking=True))))
    ]


def facet(sort: str, label: str) -> str:
    """The term that marks a tag, scope or custom kind. No text can produce one, since it begins with #."""
    return f"#{sort}{blake2b(name_key(label).encode(errors='replace'), digest_size=10).hexdigest()}0"


def is_latin(text: str) -> bool:
    if text.isascii():
        return text.lower() != text.upper()
    return len(_LATIN.findall(text)) > 2 * len(_NOT_LATIN.findall(text))
