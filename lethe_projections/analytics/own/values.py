"""What a measure may give, and the number that is kept for it."""

from decimal import Decimal
from math import isfinite
from numbers import Integral, Real

Number = int | float | None

DIGITS = 9
"""Past these, a sum depends on the order in which DuckDB's threads finish."""
_EXACT = 2**53


def number(value: object) -> Number:
    """A truth value is 1 or 0, and what is not finite is missing. Raises `TypeError` if it is no number."""
    if type(value).__name__ in ("NAType", "MaskedConstant"):  # the missing values of pandas and NumPy
        return None
    if getattr(value, "shape", None) == () and hasattr(value, "item"):
        value = value.item()
    if value is None:
        return None
    if isinstance(value, Integral) and abs(int(value)) < _EXACT:
        return int(value)
    if not isinstance(value, Real | Decimal):
        raise TypeError(type(value).__name__)
    try:
        real = float(value)
    except OverflowError:
        return None
    if not isfinite(real):
        return None
    return int(real) if real % 1 == 0 and abs(real) < _EXACT else float(f"{real:.{DIGITS}g}")
