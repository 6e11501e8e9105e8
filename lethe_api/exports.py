"""Writing a world out. The file's name says in what form, and it appears whole or not at all."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple

from lethe_core.errors import LetheError, StorageError
from lethe_core.history import recording
from lethe_core.history.branch import Branch
from lethe_core.history.log import Log
from lethe_projections.views.branches import every_branch
from lethe_projections.views.view import View

Form = Literal["recording", "duckdb", "parquet", "page"]
PAGE_SUFFIXES = (".html", ".htm")


class Export(View, frozen=True, kw_only=True):
    path: str
    form: Form
    branches: tuple[str, ...]
    warnings: tuple[str, ...] = ()


class PageOptions(NamedTuple):
    since: int | None = None
    until: int | None = None
    players: bool = False


def export(
    branch: Branch, path: Path, overwrite: bool, options: PageOptions, progress: Callable[[int, int], object] | None
) -> Export:
    """A page is of the one branch, and any other form of them all."""
    log, form = branch.log, _form_of(path)
    if form != "page" and options != PageOptions():
        raise LetheError(
            "--since, --until and --players are for a page, so end the name in .html. Other forms hold all."
        )
    if not path.absolute().parent.is_dir():
        raise LetheError(f"There is no folder {path.parent}. Make it first, or name another file.")
    if log.file and path.exists() and path.samefile(log.file):
        raise LetheError(f"{path} is the world itself. Name another file.")
    if path.exists() and not overwrite and not (path.is_dir() and not any(path.iterdir())):
        raise LetheError(f"{path} already exists. Name another file, or add --force to replace it.")
    if path.exists() and path.is_dir() != (form == "parquet"):
        raise LetheError(f"{path} is in the way: Parquet goes in a folder, and the other forms in a file.")
    branches = [branch] if form == "page" else every_branch(log)
    draft = path.absolute().with_name(f".{path.name}.{os.getpid()}")
    try:
        if form == "page":
            warnings = _write_page(branch, draft, options, progress)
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


def _form_of(path: Path) -> Form:
    name = path.name.lower()
    if name.endswith(recording.SUFFIXES):
        return "recording"
    if name.endswith(PAGE_SUFFIXES):
        return "page"
    if name.endswith(".duckdb"):
        return "duckdb"
    if name.endswith(".parquet") or not path.suffix:
        return "parquet"
    raise LetheError(
        f"Cannot tell what {path} should be. End it in .html, .jsonl.gz or .duckdb, or name a folder for Parquet."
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
