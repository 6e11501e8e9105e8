"""`lethe measures`: a world's measures on each tick, a user's own and a rumour's among them."""

from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from lethe_api.cli.data import cell, print_rows
from lethe_api.cli.options import (
    MAIN,
    WORLD,
    At,
    BranchName,
    Json,
    WorldFile,
    opened,
    refuse_both_forms,
)
from lethe_api.cli.terminal import console
from lethe_core.errors import LetheError

if TYPE_CHECKING:
    from lethe_projections.analytics.query import Rows

app = typer.Typer()


@app.command(epilog='Example: lethe measures --rumour "Bob stole the grain" --csv')
def measures(
    names: Annotated[
        list[str] | None,
        Argument(metavar="[NAME]...", help="Lethe's measures or your own. [default: all that --plugin loads]"),
    ] = None,
    rumours: Annotated[
        list[str] | None,
        Option(
            "--rumour", "--rumor", metavar="WHICH", help="Follow the story with this name, id or words; repeatable."
        ),
    ] = None,
    queries: Annotated[
        list[str] | None,
        Option("--sql", metavar="NAME=QUERY", help="A query that gives one value, or `tick` and a value; repeatable."),
    ] = None,
    since: Annotated[int, Option(metavar="TICK", help="The first tick.")] = 0,
    at: At = None,
    csv: Annotated[bool, Option("--csv", help="Print CSV.")] = False,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Measure each tick: one rumour's reach, believers, versions and drift, or anything in Python or SQL."""
    refuse_both_forms(csv, json)
    rumour = rumours[0] if rumours and len(rumours) == 1 else rumours or None
    with opened(world, branch) as living:
        rows = living.measure(*names or (), *map(_column, queries or ()), rumour=rumour, since=since, at=at)
    for part in [rows] if csv or json else _side_by_side(rows):
        print_rows(part, csv=csv, json=json, everything=True)


def _side_by_side(rows: "Rows") -> list["Rows"]:
    """As many columns at a time as the screen holds, each lot with the tick."""
    from lethe_projections.analytics.query import Rows

    widths = [2 + max(len(str(cell(each))) for each in column) for column in zip(rows.columns, *rows, strict=True)]
    lots: list[list[int]] = []
    for place in range(1, len(widths)):
        if not lots or sum(widths[each] for each in (*lots[-1], place)) > console().width:
            lots.append([0])
        lots[-1].append(place)
    return [Rows(rows.arrow().select(lot)) for lot in lots]


def _column(given: str) -> dict[str, dict[str, str]]:
    from lethe_api.measures.forms import is_query

    name, _, query = given.partition("=")
    if not (name.strip() and query.strip()) or is_query(name):
        raise LetheError('--sql takes NAME=QUERY, as in --sql "told=select count(*) from gossip".')
    return {name.strip(): {"sql": query}}
