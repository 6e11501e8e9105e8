"""Working with a study's results afterwards."""

import warnings
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from msgspec.structs import replace

from lethe_api.experiments.study import tables
from lethe_api.experiments.study.factors import VARIANT, checked_order
from lethe_api.experiments.study.folder import PLAN, StudyFolder
from lethe_api.experiments.study.margins import margins as read_margins
from lethe_api.experiments.study.outcomes import Outcomes, by_factor, compared, numeric_measures, outcomes
from lethe_api.experiments.study.plan import Plan
from lethe_api.world import FilePath
from lethe_core.errors import LetheError, refuse_duplicates, resolve
from lethe_core.names import likeness
from lethe_core.paths import user_path
from lethe_core.whole import counts
from lethe_projections.analytics import csv_files, effects, worlds_csv
from lethe_projections.analytics.duckdb_paths import readable, unglobbed
from lethe_projections.analytics.effects import Comparison
from lethe_projections.analytics.equivalence import Equivalence, judge
from lethe_projections.analytics.factorial import USUAL_ORDER

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection
    from pandas import DataFrame

    from lethe_projections.analytics.query import Rows

Results: TypeAlias = "FilePath | DataFrame"

_UNESCAPED = """regexp_replace("{0}", '^''([-=+@])', '\\1') AS "{0}" """
"""Without the apostrophe that keeps a spreadsheet from running it."""


def analyse(
    csv: Results,
    baseline: str | None = None,
    measures: Sequence[str] = (),
    *,
    decimal: str | None = None,
    tell: csv_files.Tell = warnings.warn,
) -> list[Comparison]:
    """Each condition against the baseline, from a CSV or DataFrame with a `condition` column, a `seed` column if rows
    pair up, and a column for each measure. A study's `worlds.csv`, folder or result takes its defaults from the study.

    `decimal` is "point" or "comma", for a file that leaves it in doubt. `tell` hears of whatever is left out.
    """
    return Worlds(csv, baseline, measures, decimal=decimal, tell=tell).effects()


def equivalence(
    csv: Results,
    margins: Mapping[str, Any] | None = None,
    baseline: str | None = None,
    *,
    decimal: str | None = None,
    tell: csv_files.Tell = warnings.warn,
) -> list[Equivalence]:
    """Whether each condition is within a margin of the baseline, in a file such as `analyse` takes.

    `margins` is as in a study file: {"trust": 0.05, "reach": {"not_larger": "10%"}}. A study's own are the default.
    """
    worlds = Worlds(csv, baseline, margins=margins, decimal=decimal, tell=tell)
    if not worlds.margins:
        raise LetheError('An equivalence test needs a margin for a measure, as in {"trust": 0.05}.')
    return worlds.outcomes().equivalence


@counts
def factor_effects(
    csv: Results,
    factors: Sequence[str] = (),
    measures: Sequence[str] = (),
    baseline: str | None = None,
    *,
    margins: Mapping[str, Any] | None = None,
    interactions: int | None = None,
    decimal: str | None = None,
    tell: csv_files.Tell = warnings.warn,
) -> Outcomes:
    """`main_effects`, `interactions` and `anova`, in a file such as `analyse` takes that has a column for each factor.

    The baseline's levels are the reference. A study's own factors are the default. `interactions` is the most factors
    in one: 2, unless this or the study says more.
    """
    worlds = Worlds(csv, baseline, measures, margins=margins, factors=factors, decimal=decimal, tell=tell)
    return worlds.by_factor(interactions)


class Worlds:
    """A CSV with a row for each world, and what is to be tested in it."""

    def __init__(
        self,
        csv: Results,
        baseline: str | None = None,
        measures: Sequence[str] = (),
        *,
        margins: Mapping[str, Any] | None = None,
        factors: Sequence[str] = (),
        decimal: str | None = None,
        tell: csv_files.Tell = warnings.warn,
    ) -> None:
        sheet, plan = _sheet(csv, tell)
        self.path, self._order = sheet.path, plan.interactions if plan else USUAL_ORDER
        decimal = decimal or ("point" if not isinstance(csv, str | PathLike) or (plan and plan.design) else None)
        columns = [name for name in sheet.columns if name not in ("condition", "seed")]
        own = [name for name in plan.factors if name in columns] if plan else _in_conditions_names(sheet)
        self.factors = _resolved(factors, columns, "factor") or own
        columns = [name for name in columns if name not in (*own, *self.factors)]
        chosen = _resolved(measures or (plan.outcomes if plan else ()), columns, "measure")
        self.margins = read_margins(margins, columns) if margins else plan.margins if plan else {}
        if margins and (chosen or not plan):
            chosen = list(dict.fromkeys([*chosen, *self.margins]))
        rest = sheet._replace(
            columns={key: texts for key, texts in sheet.columns.items() if key not in (*own, *self.factors)}
        )
        self._rows = worlds_csv.worlds(rest, chosen, decimal, tell)
        self._sheet, self._measures = sheet, chosen or effects.numeric_columns(self._rows)
        conditions = list(dict.fromkeys(str(row["condition"]) for row in self._rows))
        if len(conditions) < 2:
            raise LetheError(f"{self.path} has {len(conditions)} condition(s), and a comparison needs two.")
        if not self._measures:
            raise LetheError(f"{self.path} has no column of numbers to compare.")
        self._baseline = resolve(baseline or (plan.baseline if plan else conditions[0]), conditions, "condition")

    def effects(self) -> list[Comparison]:
        return effects.compare(self._rows, self._baseline, self._measures)

    def outcomes(self, *, by_factor: bool = False, order: int | None = None) -> Outcomes:
        found, comparisons = self.by_factor(order) if by_factor else Outcomes(), self.effects()
        found.effects, found.equivalence = (
            [] if by_factor else comparisons,
            judge(self._rows, comparisons, self.margins),
        )
        return found

    def by_factor(self, order: int | None = None) -> Outcomes:
        if not self.factors:
            raise LetheError(f"Name the columns of {self.path} that are factors.")
        levels = worlds_csv.levels(self._sheet, self._rows, self.factors)
        factors = {name: list(dict.fromkeys(each[name] for each in levels.values())) for name in self.factors}
        rows = [{**row, **levels[row["condition"]]} for row in self._rows]
        order = self._order if order is None else checked_order(order, factors)
        return by_factor(rows, factors, levels[self._baseline], self._measures, self.margins, order)


def _sheet(source: Results, tell: csv_files.Tell) -> tuple[csv_files.Sheet, Plan | None]:
    if not isinstance(source, str | PathLike):
        return _of_a_frame(source), None
    path, plan = locate(source)
    if not (plan and plan.design):
        return csv_files.read_sheet(path, tell), plan
    if not plan.factors:
        raise LetheError(f"{path} is of a design alone, which has no baseline. Its results are in sensitivity.csv.")
    worlds = tables.worlds(StudyFolder(path.parent), plan)
    rows = compared(plan, worlds, numeric_measures(plan, worlds))
    return _as_written(path, {name: [row[name] for row in rows] for name in rows[0]}), plan


def _of_a_frame(frame: "DataFrame") -> csv_files.Sheet:
    if not hasattr(frame, "reset_index"):
        raise LetheError(f"Give a CSV file, a study or a pandas DataFrame, not a {type(frame).__name__}.")
    frame = frame.reset_index([name for name in frame.index.names if name and name not in frame])
    names = [likeness(name) if likeness(name) in csv_files.KEY_COLUMNS else name for name in map(str, frame.columns)]
    refuse_duplicates(names, "column in the DataFrame,")
    if "condition" not in names:
        raise LetheError("The DataFrame has no `condition` column.")
    cells = frame.astype(object).where(frame.notna(), None)
    return _as_written(Path("the DataFrame"), {name: list(cells.iloc[:, at]) for at, name in enumerate(names)})


def _as_written(path: Path, columns: Mapping[str, Sequence[object]]) -> csv_files.Sheet:
    """As if they had been saved with a header, and read."""
    texts = {name: ["" if cell is None else str(cell).strip() for cell in cells] for name, cells in columns.items()}
    return csv_files.Sheet(path, ",", texts, list(range(2, len(texts["condition"]) + 2)))


def indices(study: Path, plan: Plan, measures: Sequence[str]) -> Outcomes:
    """A design's, on any of its measures."""
    rows = tables.worlds(StudyFolder(study), plan)
    chosen = _resolved(measures, numeric_measures(plan, rows), "measure")
    return outcomes(replace(plan, outcomes=chosen or plan.outcomes), rows)


def locate(csv: FilePath) -> tuple[Path, Plan | None]:
    """The file, and its study if it is one's `worlds.csv`."""
    path = user_path(csv)
    path = path / "worlds.csv" if path.is_dir() else path
    is_a_studys = path.name == "worlds.csv" and (path.parent / PLAN).exists()
    return path, StudyFolder(path.parent).plan() if is_a_studys else None


def _resolved(names: Sequence[str], columns: Sequence[str], what: str) -> list[str]:
    return list(dict.fromkeys(resolve(name, columns, what) for name in ([names] if isinstance(names, str) else names)))


def _in_conditions_names(sheet: csv_files.Sheet) -> list[str]:
    """The factors of a study's `worlds.csv` that has been copied away from its folder."""
    conditions = sheet.columns["condition"]

    def is_factor(name: str) -> bool:
        is_named = all(f" {name.removesuffix('_level')}=" in f" {each}" for each in conditions)
        return is_named and 0 < len(set(zip(conditions, sheet.columns[name], strict=True))) == len(set(conditions))

    named = [name for name in sheet.columns if name not in csv_files.KEY_COLUMNS and is_factor(name)]
    named = [name for name in named if f"{name}_level" not in named]
    return [VARIANT, *named] if named and VARIANT in sheet.columns else named


def query_study(study: FilePath, query: str) -> "Rows":
    """A DuckDB query over a study's CSV files, each a table of its name: worlds, effects, ticks and so on."""
    from lethe_projections.analytics import query as queries

    folder = StudyFolder(Path(study))
    plan = folder.plan()
    folder.table("worlds")
    with ExitStack() as copies, queries.new_connection() as connection:
        for table in folder.tables():
            file = copies.enter_context(readable(folder.table(table)))
            _create_view(connection, table, file, tables.text_columns(folder, plan, table))
        return queries.run(connection, query, advice=f"This study's tables are {', '.join(folder.tables())}.")


def _create_view(connection: "DuckDBPyConnection", table: str, file: Path, texts: Sequence[str]) -> None:
    import duckdb

    from lethe_projections.analytics.tables import literal

    options = "header = true, delim = ',', quote = '\"', escape = '\"', hive_partitioning = false"
    options += ", sample_size = -1" * (table != "ticks")  # a measure may be blank in the first rows
    types = ", ".join(f"{literal(name)}: 'TEXT'" for name in texts or ["condition"])
    unescaped = ", ".join(_UNESCAPED.format(name.replace('"', '""')) for name in texts or ["condition"])
    source = f"read_csv({literal(unglobbed(file))}, {options}, types = {{{types}}})"
    try:
        connection.execute(f"CREATE VIEW {table} AS SELECT * REPLACE ({unescaped}) FROM {source}")
    except duckdb.Error as error:
        cause = str(error).splitlines()[0]
        raise LetheError(f"{table}.csv is not as the study wrote it ({cause}). Run the study again.") from error
