"""What a piece of text in a YAML file means. Where YAML and its writer may well disagree, it is refused."""

import re
from collections.abc import Callable
from typing import NamedTuple

import yaml

from lethe_core.errors import LetheError
from lethe_core.scenarios.written import Wrapped

STANDARD_TAG = "tag:yaml.org,2002:"

_NOTHING = ("", "~", "null")
_NULL_OR_NAME = ("Null", "NULL")
_NAMING_KEYS = {"name", "villagers", "offstage", "to", "villager", "from", "actor", "cause", "knows", "witnesses"}
_NAMING_KEYS |= {"god", "place", "workplace", "neighbourhood", "neighborhood", "players", "npcs", "characters"}
"""Under these Null is a name, as it is in any list. Under the rest it is YAML's word for nothing."""
_PROSE_KEYS = {"text", "description", "goal", "goals", "details", "embellishments", "secret", "secrets", "notes"}

_CURLY_QUOTED = re.compile(r"[“”„]([^“”„]*)[“”]|[‘\u201a]([^‘]*)[’‘]|«([^«»]*)»")
_UNCLOSED = re.compile(r"[“„«][^“”»]*|‘[^’]*")
_NUMBERED = re.compile(r" #\d")
_GOES_ON = re.compile(r" #(\w| [a-z\d].*[.!?]\s*$)")
_ENDS_A_SENTENCE = re.compile(r"[.!?…][\"'”’)]*$")
_NUMBER = re.compile(r"[-+.\d]+")
_COMMA_IN_NUMBER = re.compile(r",0\d\d\b|,\d+, +-?\d+,\d")
"""What follows the first digits in [1,000] and in [0,5, 1,5]."""


class Scalar(NamedTuple):
    event: yaml.ScalarEvent
    key: str
    """The nearest that it stands under."""
    rest: str
    """What follows it on its line."""
    bracketed: bool
    opens_line: bool
    """Whether only its indent comes before it."""

    @property
    def line_breaks(self) -> int:
        start, end = self.event.start_mark, self.event.end_mark
        return end.line - start.line if start and end else 0

    @property
    def unquoted(self) -> str | None:
        """Its text, unless quotes or a tag put the meaning of that beyond doubt."""
        return None if self.event.style or self.event.tag == f"{STANDARD_TAG}str" else self.event.value


Reading = Callable[[Scalar], str | None]
"""Raises `LetheError` with the problem, for the caller to say where."""


def as_value(scalar: Scalar) -> str | None:
    text = as_text(scalar)
    is_nothing = scalar.unquoted in _NOTHING or (scalar.unquoted in _NULL_OR_NAME and scalar.key not in _NAMING_KEYS)
    return None if is_nothing else text


def as_item(scalar: Scalar) -> str | None:
    """None for an empty row."""
    text = as_text(scalar)
    if text and scalar.unquoted in _NOTHING:
        raise LetheError(f"{text} stands for nothing. Remove it, or put it in quotes if it is a name")
    if _NUMBER.fullmatch(scalar.unquoted or "") and _COMMA_IN_NUMBER.match(scalar.rest):
        raise LetheError("a comma inside a number would split it in two. Write 1000 and 0.5, not 1,000 and 0,5")
    return None if scalar.unquoted in _NOTHING else text


def as_text(scalar: Scalar) -> str:
    """Curly quotes around the whole of it count as straight ones."""
    if (text := scalar.unquoted) is None:
        is_folded = scalar.event.style == ">" and scalar.line_breaks > 2  # one after the >, and one at the end
        return Wrapped(scalar.event.value) if is_folded else scalar.event.value
    if quoted := _CURLY_QUOTED.fullmatch(text):
        return "".join(quoted.groups(""))
    if _is_cut_short(text, scalar):
        whole, advice = f"{text}{scalar.rest}".strip(), "Put the text in quotes, or two spaces before a comment"
        raise LetheError(f"the # in '{whole[:200]}' would start a comment. {advice}")
    if scalar.bracketed and text.startswith(("//", "/*")):
        raise LetheError(f"{text[:2]} does not start a comment here. Remove it, or use #")
    if scalar.bracketed and _UNCLOSED.fullmatch(text):
        raise LetheError(f"curly quotes do not hold text together past the comma after {text[:80]}. Use straight ones")
    # In brackets an editor may wrap a long line anywhere, but a name on a line of its own lacks its comma.
    return Wrapped(text) if scalar.line_breaks and (scalar.opens_line or not scalar.bracketed) else text


def _is_cut_short(text: str, scalar: Scalar) -> bool:
    """Whether what YAML takes for a comment looks like more of the text, as in "Guard #2"."""
    if _NUMBERED.match(scalar.rest):
        return not _NUMBER.fullmatch(text)
    return bool(scalar.key in _PROSE_KEYS and _GOES_ON.match(scalar.rest) and not _ENDS_A_SENTENCE.search(text))
