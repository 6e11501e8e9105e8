"""The columns of a world's row: its measures, its totals, and the study's own queries."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from math import isfinite

from msgspec.structs import asdict, astuple

from lethe_api.world import World
from lethe_core.errors import LetheError, refuse_duplicates
from lethe_core.names import likeness
from lethe_projections.analytics.csv_files import Cell
from lethe_projections.analytics.measures import Measures
from lethe_projections.views.village import Totals

MEASURES = [name for name in Measures.__struct_fields__ if name != "tick"]
TOTALS = [f"total_{name}" for name in Totals.__struct_fields__]
DIGITS = 9
"""Past these, a sum depends on the order in which DuckDB's threads finish."""


def columns(queries: Mapping[str, str], at: Sequence[int]) -> list[str]:
    """A study's own measure takes the place of any that Lethe has of that name, so that new ones break no study."""
    own = set(map(likeness, queries))
    names = [*(name for name in (*MEASURES, *TOTALS) if likeness(name) not in own), *queries]
    return [*names, *(f"{name}_at_{tick}" for tick in at for name in names)]


def checked(queries: Mapping[str, str], at: Sequence[int]) -> dict[str, str]:
    """The queries, once each has been seen to run."""
    taken = {likeness(name) for name in ("condition", "seed", "digest", "tick")}
    for name in queries:
        if likeness(name) in taken:
            raise LetheError(f"'{name}' is a column that every study has. Give yours another name.")
    refuse_duplicates(columns(queries, at), "measure")
    if queries:
        with World.create(None) as world:
            _answers(world, queries, 0)
    return dict(queries)


def row(world: World, queries: Mapping[str, str], at: Sequence[int]) -> dict[str, Cell]:
    values = []
    for tick in (world.tick, *at):
        [measures] = world.measures(since=tick, at=tick)
        cells = asdict(measures) | dict(zip(TOTALS, astuple(world.status(at=tick).counts), strict=True))
        cells |= zip(queries, _answers(world, queries, tick), strict=True)
        values += [cells[name] for name in columns(queries, ())]
    return dict(zip(columns(queries, at), values, strict=True))


def _answers(world: World, queries: Mapping[str, str], tick: int) -> list[Cell]:
    if not queries:
        return []
    from lethe_projections.analytics.query import run

    answers = []
    with world.tables(at=tick, queries=[*queries.values()]) as connection:
        for name, query in queries.items():
            try:
                rows = run(connection, query, most_rows=2)
            except LetheError as error:
                raise LetheError(f"'{name}': {error}") from None
            if len(rows) > 1 or len(rows.columns) > 1:
                raise LetheError(f"'{name}' should give one value, not several rows or columns. Use an aggregate.")
            answers.append(_cell(name, (rows.fetchone() or (None,))[0]))
    return answers


def _cell(name: str, value: object) -> Cell:
    if isinstance(value, Decimal) or (isinstance(value, int) and abs(value) >= 2**53):
        value = float(value)
    if isinstance(value, float):
        return (
            None
            if not isfinite(value)
            else int(value)
            if value % 1 == 0 and abs(value) < 2**53
            else float(f"{value:.{DIGITS}g}")
        )
    if isinstance(value, int):
        return int(value)
    if value is None or isinstance(value, str):
        return value
    raise LetheError(f"'{name}' should give a number, a truth value or text, not {type(value).__name__}.")
