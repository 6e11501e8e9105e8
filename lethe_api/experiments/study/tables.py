"""A study's CSV files: writing them, and reading them back with their types."""

import csv
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import asdict, astuple

from lethe_api.experiments.study import measuring
from lethe_api.experiments.study.folder import StudyFolder
from lethe_api.experiments.study.outcomes import Outcomes
from lethe_api.experiments.study.plan import Plan
from lethe_core.csv_text import unescaped
from lethe_core.errors import LetheError
from lethe_projections.analytics import csv_files
from lethe_projections.analytics.csv_files import Cell, Row
from lethe_projections.analytics.curves import Curves, Point
from lethe_projections.analytics.effects import Comparison
from lethe_projections.analytics.statistics import mean_and_margin
from lethe_projections.views.view import View

if TYPE_CHECKING:
    from pandas import DataFrame

_BY_CONDITION = ("worlds", "ticks", "curves")
_FURTHER = ("also_by", "also_level", "also_reference")
_NAMES = ("baseline", "measure", "factor", "level", "reference", "by", "by_level", "by_reference", "note", *_FURTHER)
_WHERE_USED = ("condition", "baseline", *_FURTHER)


def write_worlds(folder: StudyFolder, plan: Plan, keys: Mapping[tuple[str, int], str]) -> tuple[list[Row], list[Point]]:
    """Every file that is made of finished worlds, which are read one at a time."""
    rows: list[Row] = []
    curves, daily = Curves(plan.ticks, measuring.own_daily(plan.measures)), measuring.daily(plan.measures)
    with ExitStack() as files:
        if plan.series:
            # A design's factors may be hundreds, so they are left to a join with worlds.csv.
            columns = ["condition", "seed", "tick", *daily, *plan.factors]
            write = files.enter_context(csv_files.writer(folder.path / "ticks.csv", columns))
        for name in plan.names:
            cells = plan.cells(name)
            for seed in plan.seeds_of(name):
                if (result := folder.result(keys[name, seed])) is None:
                    continue
                rows.append({"condition": name, "seed": seed, **cells, **result.row, "digest": result.digest})
                if plan.series:
                    levels, course = [cells[factor] for factor in plan.factors], result.course()
                    for tick, values in enumerate(zip(*(course[each] for each in daily), strict=True)):
                        write([name, seed, tick, *values, *levels])
                    if not plan.design:
                        curves.add(name, course)
                if result.recording:
                    (file := folder.recording(plan, name, seed)).parent.mkdir(exist_ok=True)
                    file.write_bytes(result.recording)
    columns = ["condition", "seed", *plan.columns, *measuring.columns(plan.measures, plan.at), "digest"]
    csv_files.write(folder.path / "worlds.csv", columns, (row.values() for row in rows))
    points = curves.points()
    if plan.series and not plan.design:
        lines = ([*astuple(point), *plan.cells(point.condition).values()] for point in points)
        csv_files.write(folder.path / "curves.csv", [*Point.__struct_fields__, *plan.factors], lines)
    return rows, points


def write_outcomes(folder: StudyFolder, plan: Plan, found: Outcomes) -> None:
    if not (plan.design or found.effects):
        csv_files.write_views(folder.path / "effects.csv", Comparison, [])
    for name, views in asdict(found).items():
        if views:
            csv_files.write(folder.path / f"{name}.csv", *laid_out(views))


def laid_out(views: Sequence[View]) -> tuple[list[str], Sequence[Sequence[object]]]:
    """Their columns and rows. A column that only some studies have is left out if it is empty."""
    fields = dict.fromkeys(name for each in views for name in each.__struct_fields__)
    columns = [x for x in fields if x not in _WHERE_USED or any(getattr(each, x, None) for each in views)]
    return columns, [[getattr(each, name, None) for name in columns] for each in views]


def worlds(folder: StudyFolder, plan: Plan) -> list[Row]:
    """The rows as `write_worlds` gave them."""
    rows: list[Row] = []
    try:
        for row in csv_files.read(folder.table("worlds")):
            kept = {"condition": row["condition"], "digest": row["digest"], **plan.cells(row["condition"])}
            rows.append({name: kept[name] if name in kept else _cell(text) for name, text in row.items()})
        if rows and (lost := [name for name in (*plan.columns, *plan.outcomes) if name not in rows[0]]):
            raise KeyError(lost[0])
    except KeyError as error:
        raise LetheError(f"worlds.csv is not as the study wrote it (see {error}). Run the study again.") from None
    return rows


def _cell(text: str) -> Cell:
    try:
        return msgspec.json.decode(text, type=int | float)
    except msgspec.DecodeError:
        return text or None


def points(folder: StudyFolder, measures: Sequence[str], by: str | None) -> list[Point]:
    """The course of these measures, or of those in `curves.csv`: for each condition, or each level of one factor."""
    if not measures:
        drawn = frame(folder, "curves")[list(Point.__struct_fields__)]
        return [Point(**row) for row in drawn.to_dict("records")]
    ticks, key, found = frame(folder, "ticks"), by or "condition", []
    for measure in (name for name in measures if name in ticks):
        by_seed = ticks.groupby([key, "tick", "seed"], sort=False)[measure].mean().dropna()
        for level, course in by_seed.groupby(level=0, sort=False):
            name = level if key == "condition" else f"{key}={level}"
            for tick, values in course.groupby(level=1):
                mean, margin = mean_and_margin(values.tolist())
                found.append(
                    Point(condition=name, measure=measure, tick=tick, mean=mean, low=mean - margin, high=mean + margin)
                )
    return found


def text_columns(folder: StudyFolder, plan: Plan, table: str) -> list[str]:
    """Those that a reader must not guess the type of: a level may be called `no`, `007` or `NA`."""
    cells = plan.cells(plan.names[0])
    names = ["digest", *(name for name in cells if isinstance(cells[name], str))] if table in _BY_CONDITION else _NAMES
    with folder.table(table).open(encoding="utf-8-sig", errors="replace", newline="") as file:
        return [name for name in next(csv.reader(file), []) if name == "condition" or name in names]


def frame(folder: StudyFolder, table: str) -> "DataFrame":
    """Whatever has a row for a condition is given that condition's factors."""
    import pandas as pd

    file, plan = folder.table(table), folder.plan()
    texts = dict.fromkeys(text_columns(folder, plan, file.stem), str)
    try:
        found = pd.read_csv(file, dtype=texts, keep_default_na=False, na_values=[""], low_memory=False)
    except ValueError as error:
        raise LetheError(f"{file.name} is not as the study wrote it ({error}). Run the study again.") from None
    found = found.rename(columns=unescaped)
    for name in found.select_dtypes(exclude=["number", "bool"]):
        found[name] = found[name].map(lambda cell: unescaped(cell) if isinstance(cell, str) else cell)
    is_of_worlds = file.stem in (*_BY_CONDITION, "failures")
    names, columns = (plan.names, plan.columns) if is_of_worlds else (list(plan.conditions), list(plan.factors))
    if "condition" in found and (absent := [name for name in columns if name not in found]):
        levels = pd.DataFrame(list(map(plan.cells if is_of_worlds else plan.levels, names)), index=names)
        found = found.join(levels[absent], on="condition")
    return found
