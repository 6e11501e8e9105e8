"""How things show in a notebook. `layout` says what is shown, within bounds; `markup` and `plain` draw that."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from lethe_projections.display.layout import Panel


class Shown:
    """A notebook shows it by its fields, or by its `__str__` if it has one, unless it lays itself out."""

    __slots__ = ()

    def _panel(self) -> "Panel":
        from lethe_projections.display.layout import record

        return record(self)

    def _repr_html_(self) -> str:
        from lethe_projections.display.markup import html

        return html(self._panel())

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        from lethe_projections.display.plain import text

        printer.text(text(self._panel()))
