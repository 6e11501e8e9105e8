"""NumPy's numbers, truth values, texts and arrays are taken for Python's own."""

import sys
from typing import Any

_DEEPEST = 16
_SCALARS = frozenset({type(None), bool, int, float, str})


def is_a(value: object, library: str, name: str) -> bool:
    """Without importing the library, which another thread may be half-way through."""
    return isinstance(value, getattr(sys.modules.get(library), name, ()))


def plain(value: Any, depth: int = 0) -> Any:
    """The value with Python's types for NumPy's and pandas', in lists and maps too. Anything else is left as it is."""
    if type(value) in _SCALARS or "numpy" not in sys.modules or depth > _DEEPEST:
        return value
    if is_a(value, "numpy", "floating"):
        return float(str(value))  # `item` would make a float32 of 0.1 into 0.10000000149
    if is_a(value, "numpy", "generic"):
        return value.item()
    if is_a(value, "pandas", "Series") or is_a(value, "pandas", "Index"):
        value = value.to_numpy()
    if is_a(value, "numpy", "ndarray"):
        return [plain(each, depth + 1) for each in value] if value.ndim else plain(value[()], depth + 1)
    if type(value) in (list, tuple, set, frozenset):
        return type(value)(plain(each, depth + 1) for each in value)
    if type(value) is dict:
        return {plain(key, depth + 1): plain(each, depth + 1) for key, each in value.items()}
    return value
