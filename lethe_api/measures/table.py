"""The part of the Python API that measures a branch after the fact."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from lethe_core.errors import LetheError
from lethe_core.history.branch import Branch
from lethe_core.names import likeness
from lethe_core.plugins.registry import LOADED, loaded

if TYPE_CHECKING:
    from lethe_projections.analytics.query import Rows

Measure = str | Callable[..., Any] | Mapping[str, Any]


class Measuring:
    _branch: Branch

    def measure(
        self,
        *measures: Measure,
        rumour: str | Sequence[str] | Mapping[str, str] | None = None,
        since: int = 0,
        at: int | None = None,
        **columns: Measure,
    ) -> "Rows":
        """A row a tick, with a column for each measure: Lethe's own by name, a function, a query or a summary.

        `rumour` adds the measures of the story with that name, id or words. With nothing asked for, it gives the
        measures that you have loaded, or else all of Lethe's. `docs/measures.md` has the rest.
        """
        import pyarrow as pa

        from lethe_api.measures.choosing import BUILT_IN, Choice
        from lethe_api.measures.forms import Asked, named
        from lethe_core.scenarios.forms import explained
        from lethe_projections.analytics.own.courses import courses, keys_of
        from lethe_projections.analytics.own.following import COLUMNS
        from lethe_projections.analytics.query import Rows

        branch, last = self._branch, self._branch.tick(at)
        if not 0 <= since <= last:
            raise LetheError(f"There is no tick {since} to start from. Choose one from 0 to {last}.")
        if rumour is None and isinstance(american := columns.get("rumor"), str):
            rumour = american
            del columns["rumor"]
        listed = [each for given in measures for each in (given if isinstance(given, list | tuple) else [given])]
        if not (listed or columns or rumour is not None):
            listed = list(loaded("measure")) or list(BUILT_IN)
        with explained():
            asked = Asked.model_validate({"measures": named([*listed, columns], LetheError), "rumour": rumour})
        also = [] if asked.measures else [f"{prefix}_{x}".removeprefix("_") for prefix in asked.rumour for x in COLUMNS]
        with LOADED.only(LOADED.values()):
            specs = Choice(asked.measures, asked.rumour, lambda code: keys_of(branch, code, last)).columns(also)
            if "tick" in map(likeness, specs):
                raise LetheError("'tick' is the table's first column. Give your measure another name.")
            found = courses(branch, specs, ticks := range(since, last + 1))
        arrays = {name: pa.array(values, _kind(values)) for name, values in found.items()}
        return Rows(pa.table({"tick": pa.array(ticks, pa.int64()), **arrays}))


def _kind(values: Sequence[object]) -> str:
    kinds = {type(each) for each in values if each is not None}
    return "string" if str in kinds else "int64" if kinds == {int} else "float64"
