"""Sending the loaded rules with a piece of work, to a process or machine that has only Lethe."""

import io
import pickle
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, TypeVar

from lethe_core.errors import LetheError
from lethe_core.plugins.fingerprint import PYTHON, is_installed
from lethe_core.plugins.registry import LOADED, Rule

T = TypeVar("T")
R = TypeVar("R")

_CACHED = type(lru_cache(abs))


def shipped(work: Callable[[T], R], names: Iterable[str] | None = None) -> Callable[[T], R]:
    """`work`, in a form that brings all the loaded rules, or those named, to wherever it is sent.

    A user's own code goes by value. What is installed here must be installed there.
    """
    rules = list(LOADED.values()) if names is None else [LOADED[name] for name in names if name in LOADED]
    return _Shipped(work, _packed(rules), PYTHON) if rules else work


@dataclass(frozen=True)
class _Shipped(Generic[T, R]):
    work: Callable[[T], R]
    parcel: bytes
    python: str

    def __call__(self, item: T) -> R:
        """The rules are lent to this call alone, since a worker may be serving two studies at once."""
        if self.python != PYTHON:
            raise LetheError(f"Rules from Python {self.python} cannot run on a worker's {PYTHON}. Use one version.")
        try:
            rules: list[Rule] = pickle.loads(self.parcel)
        except ImportError as error:
            raise LetheError(f"Your rules need '{error.name}', which a worker lacks. Install it there.") from error
        with LOADED.only(rules):
            return self.work(item)


def _packed(rules: list[Rule]) -> bytes:
    with _own_code_by_value():
        try:
            return _pickled(rules)
        except Exception as error:
            culprit = next((rule for rule in rules if not _can_be_pickled(rule)), rules[0])
            raise LetheError(
                f"{str(culprit).capitalize()} cannot be sent to another process: {error}. "
                "Keep open files, locks and worlds out of what it refers to, or use --jobs 1."
            ) from error


def _can_be_pickled(rule: Rule) -> bool:
    try:
        _pickled(rule)
    except Exception:
        return False
    return True


def _pickled(value: object) -> bytes:
    import cloudpickle

    class Pickler(cloudpickle.Pickler):  # type: ignore[misc]
        def reducer_override(self, obj: Any) -> Any:
            if isinstance(obj, _CACHED) and not is_installed(obj.__module__):  # it would go by name
                return _cached, (obj.__wrapped__, obj.cache_parameters())
            return super().reducer_override(obj)

    Pickler(file := io.BytesIO()).dump(value)
    return file.getvalue()


def _cached(function: Callable[..., Any], parameters: dict[str, Any]) -> Any:
    return lru_cache(**parameters)(function)


@contextmanager
def _own_code_by_value() -> Iterator[None]:
    import cloudpickle

    already = cloudpickle.list_registry_pickle_by_value()
    own = [
        module
        for name, module in list(sys.modules.items())
        if "." not in name and name not in already and _has_source(name, module) and not is_installed(name)
    ]
    for module in own:
        cloudpickle.register_pickle_by_value(module)
    try:
        yield
    finally:
        for module in own:
            cloudpickle.unregister_pickle_by_value(module)


def _has_source(name: str, module: object) -> bool:
    found = getattr(module, "__dict__", {})
    return found.get("__name__") == name and (str(found.get("__file__")).endswith(".py") or "__path__" in found)
