"""A hash of what a user's function does: its compiled code, their helpers that it calls, and the values that it reads.

It is of the code that runs, and not of a file that may have been edited since. Comments, layout and docstrings are
left out. Each minor version of Python compiles in its own way, so hashes compare only within one.
"""

import re
import sys
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import is_dataclass
from datetime import date, timedelta
from decimal import Decimal
from fractions import Fraction
from functools import cache, partial
from hashlib import blake2b
from inspect import isclass, ismethod, ismodule
from pathlib import Path, PurePath
from types import CodeType, FunctionType, SimpleNamespace
from typing import Any

from pydantic.fields import FieldInfo

PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"

_LETHE = ("lethe_api", "lethe_core", "lethe_projections")
_PLAIN = (
    type(None),
    int,
    float,
    complex,
    Decimal,
    Fraction,
    str,
    bytes,
    range,
    slice,
    date,
    timedelta,
    PurePath,
    re.Pattern,
)


def fingerprint(function: object, *others: object) -> str:
    read = _Reader(_package_of(function)).read((function, *others))
    return blake2b(repr(read).encode(), digest_size=6).hexdigest()


def is_installed(module: str) -> bool:
    """Whether it is part of Python, of Lethe or of an installed package. An editable install is the user's own code."""
    package = module.partition(".")[0]
    if package in sys.stdlib_module_names or package in _LETHE:
        return True
    found = getattr(sys.modules.get(package), "__dict__", {})
    place = next(iter(found.get("__path__") or ()), None) or found.get("__file__")
    return package != "__main__" and isinstance(place, str) and _holds_packages(Path(place).parent)


@cache
def _holds_packages(folder: Path) -> bool:
    return folder.name in ("site-packages", "dist-packages") or any(folder.glob("*.dist-info"))


def _package_of(value: object) -> str:
    return str(getattr(value, "__module__", "")).partition(".")[0]


class _Reader:
    def __init__(self, package: str) -> None:
        self._package = package
        self._seen: dict[int, object] = {}

    def read(self, value: Any, names: tuple[str, ...] = ()) -> object:
        """Plain data that stands for it. `names` are the attributes that are wanted, should it be a module."""
        if isinstance(value, _PLAIN):
            return value
        if isinstance(value, tuple):
            return [self.read(each) for each in value]
        if isinstance(value, set | frozenset):
            return sorted(repr(_Reader(self._package).read(each)) for each in value)
        if ismodule(value):
            return self._module(value, names)
        if id(value) in self._seen:
            return "again"
        self._seen[id(value)] = value
        return self._parts(value)

    def _parts(self, value: Any) -> object:
        match value:
            case list() | deque():
                return self.read(tuple(value))
            case Mapping():
                return self.read(tuple(value.items()))
            case FieldInfo():
                return self.read(value.default)
            case partial():
                return self.read((value.func, value.args, value.keywords))
            case property():
                return self.read(value.fget)
            case FunctionType() if self._is_own(value.__globals__.get("__name__", "")):
                return self._function(value)
        if ismethod(value):
            return self.read((value.__func__, value.__self__))
        if isclass(value):
            return self._class(value) if self._is_own(value.__module__) else value.__qualname__
        if callable(value) and hasattr(value, "__wrapped__"):
            return self.read(value.__wrapped__)
        return self._object(value)

    def _object(self, value: Any) -> object:
        """Arrays, tables and graphs count by what they hold, and any other library's objects only by their kind."""
        kind = type(value)
        if _package_of(kind) in ("numpy", "pandas") and hasattr(value, "__array__"):
            return self.read(value.__array__().tolist())
        if _package_of(kind) == "networkx" and hasattr(value, "adj"):
            return self.read((value.graph, list(value.nodes(data=True)), list(value.edges(data=True))))
        is_data = self._is_own(kind.__module__) or is_dataclass(kind) or kind is SimpleNamespace
        name = getattr(value, "__name__", None) if callable(value) else None
        return [self.read(kind), str(name), self.read(getattr(value, "__dict__", None)) if is_data else None]

    def _is_own(self, module: str) -> bool:
        package = module.partition(".")[0]
        return package not in _LETHE and (package == self._package or not is_installed(module))

    def _function(self, function: FunctionType) -> object:
        codes = list(_codes(function.__code__))
        names = tuple(dict.fromkeys(name for code in codes for name in code.co_names))
        reached = [function.__globals__[name] for name in names if name in function.__globals__]
        for cell in function.__closure__ or ():
            with suppress(ValueError):  # it has yet to be filled
                reached.append(cell.cell_contents)
        return [
            [(code.co_code, code.co_names, self._constants(code, function.__doc__)) for code in codes],
            self.read((function.__defaults__, function.__kwdefaults__)),
            [self.read(each, names) for each in reached],
        ]

    def _constants(self, code: CodeType, doc: str | None) -> object:
        return [None if each is doc or isinstance(each, CodeType) else self.read(each) for each in code.co_consts]

    def _class(self, kind: type) -> object:
        members = vars(kind).items()
        kept = {name: each for name, each in members if not name.startswith("__") or isinstance(each, FunctionType)}
        return self.read((kind.__bases__, kept))

    def _module(self, module: Any, names: tuple[str, ...]) -> object:
        if not self._is_own(module.__name__):
            return module.__name__
        wanted = [name for name in names if name in vars(module)]
        return [self.read(vars(module)[name], tuple(other for other in names if other != name)) for name in wanted]


def _codes(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _codes(constant)
