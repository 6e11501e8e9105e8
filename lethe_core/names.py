"""Telling when two spellings are one name."""

import re
import unicodedata
from collections.abc import Iterable

INVISIBLE = re.compile("[\u00ad\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]")
"""Soft hyphens, joiners, marks of direction and the like, which come along unseen with pasted text."""

_PLAIN_MARKS = {
    "'": "`\u00b4\u02b9\u02bb\u02bc\u02bd\u2018\u2019\u201a\u201b\u2032\u2035\u2039\u203a\ua78c\uff07",
    '"': "\u00ab\u00bb\u201c\u201d\u201e\u201f\u2033\uff02",
    "-": "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe58\ufe63\uff0d",
}
_TO_PLAIN = {fancy: plain for plain, all_fancy in _PLAIN_MARKS.items() for fancy in all_fancy}
_FANCY = re.compile(f"[{''.join(_TO_PLAIN)}]")
_QUOTED = re.compile(r"""^(['"])(.+)\1$""")
_SEPARATOR = re.compile(r"_|(?<=\w)-++(?=.)|(?<!-)-++(?=[^\d.])")
"""An underscore, or a dash that is not a sign as it is in "-1" and "Rh-"."""


def plain_marks(text: str) -> str:
    """The text with each apostrophe, quotation mark and dash as a typewriter has it. Its length does not change."""
    return _FANCY.sub(lambda mark: _TO_PLAIN[mark[0]], text)


def name_key(name: str) -> str:
    """The name without its letter case, and with `_` and `-` as spaces. Files store this, so it cannot change."""
    spaced = unicodedata.normalize("NFC", name).casefold().replace("_", " ").replace("-", " ")
    return " ".join(spaced.split())


def likeness(name: str) -> str:
    """What all the spellings of a name share, whatever their case, marks, spacing, Unicode form or quoting."""
    folded = unicodedata.normalize("NFKC", plain_marks(INVISIBLE.sub("", name))).casefold()
    return " ".join(_SEPARATOR.sub(" ", _QUOTED.sub(r"\2", folded.strip())).split())


def bearers_of(word: str, names: Iterable[str]) -> list[str]:
    """The names that have it as one of their capitalised words."""
    key = likeness(word)
    return [name for name in names if any(part[0].isupper() and likeness(part) == key for part in name.split())]


class Spellings:
    """Known names, to be found by any spelling."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        self._alike: dict[str, list[str]] = {}
        for name in names:
            self.add(name)

    def add(self, name: str) -> None:
        alike = self._alike.setdefault(likeness(name), [])
        if name not in alike:
            alike.append(name)

    def like(self, name: str) -> list[str]:
        return self._alike.get(likeness(name), [])

    def spelling(self, name: str) -> str | None:
        """The one that is meant, if that is clear. A stored world may have both O'Brien and O’Brien."""
        alike = self.like(name)
        if name in alike:
            return name
        closest = [each for each in alike if name_key(each) == name_key(name)][-1:] or alike
        return closest[0] if len(closest) == 1 else None
