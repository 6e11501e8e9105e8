"""Lists and tuples cannot show themselves, so IPython is told how to show those that hold only Lethe's records.

That covers a slice or a comprehension too, and events and measures, which are not views. Any other list is left to
whatever showed it before.
"""

import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec import Struct

from lethe_projections.display import Shown, layout, markup, plain


def enrol() -> None:
    """Does nothing unless IPython is running."""
    shell = sys.modules["IPython"].get_ipython()
    formatters = shell.display_formatter.formatters if shell else {}
    for mime, show in (("text/html", _html), ("text/plain", _text)):
        for kind in (list, tuple, Struct) if mime in formatters else ():
            formatters[mime].for_type(kind, partial(show, formatters[mime].for_type(kind)))


def _panel(value: Any) -> layout.Panel | None:
    if isinstance(value, Shown):
        return value._panel()
    if isinstance(value, Struct):
        return layout.record(value) if _is_ours(value) else None
    return layout.records(value) if value and all(map(_is_ours, value)) else None


def _is_ours(value: object) -> bool:
    return isinstance(value, Struct) and type(value).__module__.startswith("lethe_")


def _html(before: Callable[[Any], str | None] | None, value: Any) -> str | None:
    if panel := _panel(value):
        return markup.html(panel)
    own = getattr(value, "_repr_html_", None)
    return before(value) if before else own() if own else None


def _text(before: Callable[..., None] | None, value: Any, printer: Any, cycle: bool) -> None:
    if panel := _panel(value):
        printer.text(plain.text(panel))
    elif before:
        before(value, printer, cycle)
    else:
        printer.text(repr(value))
