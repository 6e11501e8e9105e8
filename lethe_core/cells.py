"""What a cell of a table holds, as spreadsheets and people write it in any country."""

import re
from collections.abc import Collection
from typing import Literal, cast

from lethe_core.names import INVISIBLE, likeness, plain_marks

Cell = int | float | str | None
Mark = Literal[".", ","]
"""What comes before the decimals. The other of the two may then group the thousands."""

MARKS: dict[str, Mark] = {"point": ".", "comma": ","}
_OTHER: dict[Mark, Mark] = {".": ",", ",": "."}

_MISSING = {"", "-", "--", ".", "..", "?", "nan", "-nan", "null", "none", "nil", "missing", "\\n", "<na>"}
_MISSING |= {"na", "n/a", "n.a.", "nd", "n/d", "n.d.", "k.a.", "n.v.", "n.v.t.", "s/o", "s/d", "н/д"}
_MISSING |= {"#n/a", "#nv", "#n/d", "#n/b", "#i/t", "#н/д", "#saknas!", "#puuttuu!", "#hiányzik", "#yok"}
_TRUTHS = dict.fromkeys(("true", "yes", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar"), 1)
_TRUTHS |= dict.fromkeys(("false", "no", "falsch", "faux", "falso", "onwaar"), 0)
_SUMMARIES = {"total", "totals", "grand total", "sum", "mean", "average", "summe", "gesamt", "totaal", "totale"}
_ERROR = re.compile(r"#[¡¿]?[^\W\d][\w/ .]*[!?]|#{2,}|Err:\d+", re.IGNORECASE)
_DRESSED_NUMBER = re.compile(r"\W*\d[\d.,'\s]*\W*")
_DATE = re.compile(r"\d{1,4}\.\d\d?\.\d{1,4}")
_EITHER_WAY = re.compile(r"[+-]?[1-9]\d{0,2}([.,])\d{3}")
_LARGEST = 1e70
"""Past this, or its inverse, the square of a variance cannot be held."""


def _notation(mark: str, other: str) -> re.Pattern[str]:
    grouped = rf"[1-9]\d{{0,2}}(?P<gap>[{other}'\s])\d{{3}}(?:(?P=gap)\d{{3}})*"
    return re.compile(rf"[+-]?(?:(?:{grouped}|\d+)(?:[{mark}]\d*)?|[{mark}]\d+)(?:e[+-]?\d+)?")


_NOTATIONS = {mark: _notation(mark, other) for mark, other in _OTHER.items()}


def _folded(text: str) -> str:
    return (text if text.isascii() else plain_marks(INVISIBLE.sub("", text))).casefold()


def value(text: str, mark: Mark) -> Cell:
    """A number, None if there is no value, or else the text."""
    word = _folded(text)
    if word in _MISSING:
        return None
    if not (match := _NOTATIONS[mark].fullmatch(word)):
        return _TRUTHS.get(word, text)
    digits = (word.replace(match["gap"], "") if match["gap"] else word).replace(",", ".")
    if digits.isdigit() and len(digits) < 20:
        return int(digits)
    size = abs(float(digits))
    return text if size >= _LARGEST else float(digits) if size > 1 / _LARGEST else 0.0


def is_summary(text: str) -> bool:
    """Whether it is what a spreadsheet's last row is headed with, when that sums up the rest."""
    return likeness(text).rstrip(":") in _SUMMARIES


def is_missing(text: str) -> bool:
    return _folded(text) in _MISSING


def is_word(text: str) -> bool:
    """Whether it is text whichever mark is for decimals."""
    return isinstance(value(text, "."), str) and isinstance(value(text, ","), str)


def marks_shown(texts: Collection[str]) -> set[Mark]:
    """The decimal marks that some text could not be a number without. 1,5 shows one, and 1,500 does not."""
    return {mark for mark in MARKS.values() if any(_shows(text, mark) for text in texts)}


def _shows(text: str, mark: Mark) -> bool:
    other = _OTHER[mark]
    if mark not in text and text.count(other) < 2:
        return False
    word = _folded(text)
    return bool(_NOTATIONS[mark].fullmatch(word) and not _NOTATIONS[other].fullmatch(word))


def doubtful_mark(text: str) -> Mark | None:
    """The mark in a number such as 1.200, which could be for decimals or for thousands."""
    match = _EITHER_WAY.fullmatch(_folded(text))
    return cast(Mark, match[1]) if match else None


def is_error(text: str) -> bool:
    """Such as #DIV/0!, #WERT! or the #### of a narrow column."""
    return bool(_ERROR.fullmatch(text))


def is_dressed_number(text: str) -> bool:
    """Such as 12% or (3), which could be read more than one way."""
    return bool(_DRESSED_NUMBER.fullmatch(text) and not _DATE.fullmatch(text))
