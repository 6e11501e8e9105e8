"""Reading the margins of equivalence tests: 0.05, 10%, 0.2 sd, or any of them after `not_larger` or `not_smaller`."""

import re
from collections.abc import Mapping, Sequence
from math import isfinite
from typing import Any, Literal

from lethe_core.errors import LetheError, refuse_duplicates, resolve
from lethe_core.names import plain_marks
from lethe_projections.analytics.equivalence import Hypothesis, Margin

_CLAIMS: dict[str, Hypothesis] = {
    "within": "equivalent",
    "equivalent": "equivalent",
    "not_larger": "not larger",
    "not_smaller": "not smaller",
}
_UNITS: dict[str, Literal["", "%", "sd"]] = {"": "", "%": "%", "sd": "sd", "d": "sd"}
_MARGIN = re.compile(r"(?:([a-z][a-z_ -]*[a-z])[ :=]+)?(?:±|\+/?-)? ?([-+]?[\d.,]+(?:e[-+]?\d+)?) ?(%|sd|d|)")


def margins(given: Mapping[str, Any], measures: Sequence[str]) -> dict[str, Margin]:
    names = [resolve(name, measures, "measure") for name in given]
    refuse_duplicates(names, "measure")
    return {name: _margin(name, written) for name, written in zip(names, given.values(), strict=True)}


def _margin(measure: str, written: Any) -> Margin:
    text = (
        " ".join(f"{key} {value}" for key, value in written.items()) if isinstance(written, Mapping) else str(written)
    )
    if not (parts := _MARGIN.fullmatch(" ".join(plain_marks(text[:200]).casefold().split()))):
        raise LetheError(f"{measure} needs one margin, such as 0.05, 10%, 0.2 sd or {{not_larger: 0.05}}.")
    words, number, unit = parts.groups()
    try:
        size = float(number)
    except ValueError:
        raise LetheError(
            f"{measure} has the margin '{number}'. Write a plain number, with a point for decimals."
        ) from None
    if not (size > 0 and isfinite(size)):
        raise LetheError(f"{measure} has the margin {number}. It is the least difference that matters, so above 0.")
    return Margin(_CLAIMS[resolve(words or "within", _CLAIMS, "kind of margin")], size, _UNITS[unit])
