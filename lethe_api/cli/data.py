"""The commands that query a world, move it in and out of files, and check it."""

import io
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypedDict

import typer
from typer import Argument, Option

from lethe_api.cli.options import (
    MAIN,
    WORLD,
    At,
    BranchName,
    Everything,
    Json,
    Language,
    Players,
    WorldFile,
    opened,
    refuse_both_forms,
)
from lethe_api.cli.terminal import heading, print_json, progress, show, styled, table, warn
from lethe_core.errors import LetheError
from lethe_projections.legible import legible

if TYPE_CHECKING:
    from lethe_projections.analytics.query import Rows

MOST_ROWS = 100
DAMAGED = 1

app = typer.Typer()


@app.command(epilog='Example: lethe sql "select branch, kind, count(*) from distortions group by all"')
def sql(
    query: Annotated[str | None, Argument(help="One DuckDB query, or - to read it from standard input.")] = None,
    tables: Annotated[bool, Option("--tables", help="List the tables and their columns.")] = False,
    csv: Annotated[bool, Option("--csv", help="Print CSV.")] = False,
    study: Annotated[Path | None, Option(metavar="DIR", help="Query this study's results, not a world.")] = None,
    everything: Everything = False,
    at: At = None,
    world: WorldFile = WORLD,
    branch: Annotated[str | None, Option(metavar="NAME", help="Only this branch. [default: all of them]")] = None,
    language: Language = None,
    json: Json = False,
) -> None:
    """Query a world or a study with DuckDB."""
    if study and (branch or at is not None):
        raise LetheError("--branch and --at are for a world. In a study, filter the ticks table.")
    if study and language is not None:
        raise LetheError("--language is for a world. A study's tables hold only figures.")
    refuse_both_forms(csv, json)
    if tables and (query or csv):
        raise LetheError("--tables takes no query and no --csv. Leave one of them out.")
    if tables:
        return _list_tables(_study_tables(study) if study else _world_tables(), json)
    if query is None:
        raise LetheError("Give a query, or --tables to see what there is.")
    query = _piped_query() if query == "-" else query
    if study:
        from lethe_api.experiments.study.analysis import query_study

        rows = query_study(study, query)
    else:
        with opened(world, MAIN) as living:
            rows = living.speaking(language).sql(query, branch=branch, at=at)
    return print_rows(rows, csv=csv, json=json, everything=everything)


def _piped_query() -> str:
    try:
        return sys.stdin.buffer.read().decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise LetheError(f"The query is not UTF-8: {error}. Save it as UTF-8.") from error


def print_rows(rows: "Rows", *, csv: bool, json: bool, everything: bool) -> None:
    if json:
        print_json(rows.dicts())
    elif csv:
        rows.write_csv(text := io.StringIO())
        print(legible(text.getvalue()) if sys.stdout.isatty() else text.getvalue(), end="")
    else:
        shown = rows if everything else rows.head(MOST_ROWS)
        cells = ([cell(value) for value in row] for row in shown)
        show(table(cells, *rows.columns, unbroken=()))
        if len(shown) < len(rows):
            warn(f"The first {len(shown)} of {len(rows):,} rows. --all, --csv and --json give the rest.")


def cell(value: object) -> object:
    return "" if value is None else f"{value:.6g}" if isinstance(value, float) else value


class Described(TypedDict):
    table: str
    about: str
    columns: dict[str, str]


def _world_tables() -> list[Described]:
    from lethe_projections.analytics.definitions import definitions

    return [Described(table=x.name, about=x.about, columns=x.columns) for x in definitions() if x.about]


def _study_tables(study: Path) -> list[Described]:
    """A study names its own columns, so all that can be said of each is its type."""
    from lethe_api.experiments.study.analysis import query_study
    from lethe_api.experiments.study.folder import TABLES

    found = query_study(study, "select name, column_names, column_types from (show all tables)")
    return [
        Described(table=name, about=TABLES[name], columns=dict(zip(columns, types, strict=True)))
        for name, columns, types in found
    ]


def _list_tables(described: list[Described], json: bool) -> None:
    if json:
        print_json(described)
        return
    for each in described:
        show(heading(each["table"]) + styled(f"  {each['about']}"), table(each["columns"].items()))


@app.command(epilog="Example: lethe export village.html")
def export(
    file: Annotated[
        Path,
        Argument(help="NAME.html, .jsonl.gz (a recording), .duckdb, .gexf or .graphml; or a folder for Parquet."),
    ],
    force: Annotated[bool, Option("--force", help="Replace it if it exists.")] = False,
    since: Annotated[int | None, Option(metavar="DAY", help="A page's first day. [default: 0]")] = None,
    until: Annotated[int | None, Option(metavar="DAY", help="A page's last day. [default: the latest]")] = None,
    players: Players = False,
    at: Annotated[int | None, Option(metavar="DAY", help="A graph's day. [default: the latest]")] = None,
    rumour: Annotated[
        str | None,
        Option(metavar="WHICH", help="Graph who told this story to whom: its name, words from it, or an id."),
    ] = None,
    all_ties: Annotated[bool, Option("--all-ties", help="Graph ties that are not links of the network too.")] = False,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    language: Language = None,
    json: Json = False,
) -> None:
    """Write a branch as a page or as a graph, or all of them as a recording or as tables."""
    from lethe_api.exports import GRAPH_SUFFIXES, PAGE_SUFFIXES
    from lethe_projections.views.prose import Prose

    if language is not None and file.suffix.lower() not in (*PAGE_SUFFIXES, *GRAPH_SUFFIXES):
        raise LetheError("--language is for a page, whose name ends in .html, or for a graph.")
    with opened(world, branch) as living, progress("Writing") as advance:
        written = living.speaking(language).export(
            file,
            overwrite=force,
            since=since,
            until=until,
            players=players,
            at=at,
            rumour=rumour,
            all_ties=all_ties,
            progress=advance,
        )
    for warning in written.warnings:
        warn(warning)
    if json:
        print_json(written)
    else:
        show(styled(f"Wrote {Prose.of('English').listed(written.branches)} to {written.path}."))


@app.command("import", epilog="Example: lethe import replay/grain-thief.jsonl.gz --world recorded.lethe")
def import_(file: Path, world: WorldFile = WORLD, json: Json = False) -> None:
    """Make a new world file from a recording."""
    from lethe_api.cli import branch_pages
    from lethe_api.world import World

    with World.from_recording(file, world) as living:
        if json:
            print_json(living.branches())
        else:
            show(styled(f"{living.name} is now in {world}, with these branches:"))
            branch_pages.tree(living.branches())


@app.command(epilog="Example: lethe verify")
def verify(
    repair: Annotated[bool, Option("--repair", help="Remake whatever is derived, if any of it is wrong.")] = False,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Rebuild every branch from the log, and check snapshots, views and tables against it. Exits 1 on a fault."""
    from lethe_projections.views.prose import Prose

    with opened(world, branch) as living:
        verdict = living.verify(repair=repair)
    if json:
        print_json(verdict)
    elif verdict.ok:
        counted = Prose.of("English").counted
        checked = f"{counted(verdict.events, 'event')} on {counted(verdict.branches, 'branch')}"
        show(styled(f"{world} is sound: {checked}, and everything derived from them."), *map(styled, verdict.remarks))
    else:
        curable = all(problem.derived for problem in verdict.problems)
        advice = "The log is sound: --repair remakes the rest." if curable else "`lethe restore` puts a backup back."
        print(legible("\n".join([*(problem.message for problem in verdict.problems), advice])))
    if not verdict.ok:
        raise typer.Exit(DAMAGED)
