"""NumPy's numbers, truth values, texts and arrays are taken for Python's own."""

import sys
from typing import Any

_DEEPEST = 16


def plain(value: Any, depth: int = 0) -> Any:
    """The value with Python's types for NumPy's and pandas', in lists and maps too. Anything else is left as it is."""
    if (numpy := sys.modules.get("numpy")) is None or depth > _DEEPEST:
        return value
    if isinstance(value, numpy.floating):
        return float(str(value))  # `item` would make a float32 of 0.1 into 0.10000000149
    if isinstance(value, numpy.generic):
        return value.item()
    pandas = sys.modules.get("pandas")
    if pandas and isinstance(value, pandas.Series | pandas.Index):
        value = value.to_numpy()
    if isinstance(value, numpy.ndarray):
        return [plain(each, depth + 1) for each in value] if value.ndim else plain(value[()], depth + 1)
    if type(value) in (list, tuple, set, frozenset):
        return type(value)(plain(each, depth + 1) for each in value)
    if type(value) is dict:
        return {plain(key, depth + 1): plain(each, depth + 1) for key, each in value.items()}
    return value
