"""Writing a world out. The file's name says in what form, and it appears whole or not at all."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple

from lethe_api.graphs import Graphing
from lethe_core.errors import LetheError, StorageError
from lethe_core.history import recording
from lethe_core.history.branch import Branch
from lethe_core.history.log import Log
from lethe_projections.views.branches import every_branch
from lethe_projections.views.view import View

Form = Literal["recording", "duckdb", "parquet", "page", "gexf", "graphml"]
PAGE_SUFFIXES = (".html", ".htm")
GRAPH_SUFFIXES = (".gexf", ".graphml")


class Export(View, frozen=True, kw_only=True):
    path: str
    form: Form
    branches: tuple[str, ...]
    warnings: tuple[str, ...] = ()


class PageOptions(NamedTuple):
    since: int | None = None
    until: int | None = None
    players: bool = False


class GraphOptions(NamedTuple):
    at: int | None = None
    rumour: str | None = None
    all_ties: bool = False


def export(
    world: Graphing,
    path: Path,
    overwrite: bool,
    options: PageOptions,
    graph: GraphOptions,
    progress: Callable[[int, int], object] | None,
) -> Export:
    """A page or a graph is of the one branch, and any other form of them all."""
    branch, form = world._branch, _form_of(path)
    log = branch.log
    _check_options(form, options, graph)
    _check_place(path, form, log, overwrite)
    branches = [branch] if form in ("page", "gexf", "graphml") else every_branch(log)
    draft = path.absolute().with_name(f".{path.name}.{os.getpid()}")
    try:
        if form == "page":
            warnings = _write_page(branch, draft, options, progress)
        elif form in ("gexf", "graphml"):
            warnings = _write_graph(world, form, draft, graph)
        else:
            warnings = _write(log, form, draft, compress=path.suffix.lower() == ".gz")
        if form == "parquet":  # file by file, so that anything else in the folder is left alone
            path.mkdir(exist_ok=True)
            for file in draft.iterdir():
                file.replace(path / file.name)
        else:
            draft.replace(path)
    except OSError as error:
        raise StorageError(f"Cannot write {path}: {error.strerror or error}.") from error
    finally:
        shutil.rmtree(draft, ignore_errors=True)
        for leftover in (draft, draft.with_name(f"{draft.name}.wal")):
            if leftover.exists():
                leftover.unlink()
    return Export(path=str(path), form=form, branches=tuple(each.name for each in branches), warnings=warnings)


def _check_options(form: Form, page: PageOptions, graph: GraphOptions) -> None:
    is_graph = form in ("gexf", "graphml")
    if form != "page" and page != PageOptions():
        advice = "For one day's graph, give --at." if is_graph else "Other forms hold all."
        raise LetheError(f"--since, --until and --players are for a page, so end the name in .html. {advice}")
    if not is_graph and graph != GraphOptions():
        raise LetheError("--at, --rumour and --all-ties are for a graph, so end the name in .gexf or .graphml.")
    if graph.rumour is not None and graph.all_ties:
        raise LetheError("--all-ties is for the social network, and --rumour for a story's tree. Leave one out.")


def _check_place(path: Path, form: Form, log: Log, overwrite: bool) -> None:
    if not path.absolute().parent.is_dir():
        raise LetheError(f"There is no folder {path.parent}. Make it first, or name another file.")
    if log.file and path.exists() and path.samefile(log.file):
        raise LetheError(f"{path} is the world itself. Name another file.")
    if path.exists() and not overwrite and not (path.is_dir() and not any(path.iterdir())):
        raise LetheError(f"{path} already exists. Name another file, or add --force to replace it.")
    if path.exists() and path.is_dir() != (form == "parquet"):
        raise LetheError(f"{path} is in the way: Parquet goes in a folder, and the other forms in a file.")


def _form_of(path: Path) -> Form:
    name = path.name.lower()
    if name.endswith(recording.SUFFIXES):
        return "recording"
    if name.endswith(PAGE_SUFFIXES):
        return "page"
    if name.endswith(GRAPH_SUFFIXES):
        return "gexf" if name.endswith(".gexf") else "graphml"
    if name.endswith(".duckdb"):
        return "duckdb"
    if name.endswith(".parquet") or not path.suffix:
        return "parquet"
    raise LetheError(
        f"Cannot tell what {path} should be. End it in .html, .jsonl.gz, .duckdb, .gexf or .graphml, "
        "or name a folder for Parquet. For one table as CSV: lethe sql 'select * from ties' --csv"
    )


def _write_page(
    branch: Branch, draft: Path, options: PageOptions, progress: Callable[[int, int], object] | None
) -> tuple[str, ...]:
    from lethe_api.game.sharing import days_to_share, page, players_page

    if options.players:
        if options != PageOptions(players=True):
            raise LetheError("Players see the village as it is today. Leave out --since and --until.")
        draft.write_bytes(players_page(branch).encode())
        return ()
    days = days_to_share(branch, options.since, options.until)
    with draft.open("wb") as file:  # opened first, so that a folder that refuses it does so before the wait
        file.write(page(branch, days, progress).encode())
    return ("The page holds the truth, with every secret and lie. For people who are still playing, add --players.",)


def _write_graph(
    world: Graphing, form: Literal["gexf", "graphml"], draft: Path, options: GraphOptions
) -> tuple[str, ...]:
    from lethe_projections.graphs.files import write

    at, rumour, all_ties = options
    graph = world.network(at=at, all_ties=all_ties) if rumour is None else world.rumour_graph(rumour, at=at)
    with draft.open("wb") as file:
        write(graph, form, file)
    return ()


def _write(log: Log, form: Form, draft: Path, *, compress: bool) -> tuple[str, ...]:
    if form == "recording":
        with draft.open("wb") as file:
            too_large = recording.write(log, file, compress=compress) > recording.MAX_BYTES
        return (
            "It unpacks to more than 200 MB, so it opens with `lethe restore` and not with `lethe import`.",
        ) * too_large

    import duckdb

    from lethe_projections.analytics import tables

    try:
        (tables.write_database if form == "duckdb" else tables.write_parquet)(every_branch(log), draft)
    except (duckdb.IOException, duckdb.TransactionException, duckdb.FatalException) as error:
        raise OSError(str(error)) from error
    return ()
