"""The routes that list, found, import and export worlds."""

import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any

import anyio
from litestar import Request, get, post
from litestar.background_tasks import BackgroundTask
from litestar.di import NamedDependency
from litestar.params import FromQuery
from litestar.response import File
from msgspec import Struct

from lethe_api import scenarios
from lethe_api.http.village.bodies import TakesFile
from lethe_api.http.village.parameters import Living, slowly
from lethe_api.library import Library, WorldSummary
from lethe_core.errors import LetheError
from lethe_core.history import recording
from lethe_core.scenarios.loading import DEFAULT_SCENARIO, builtins

GZIP_MARK = b"\x1f\x8b"


class Founding(Struct, forbid_unknown_fields=True):
    name: str
    scenario: str = DEFAULT_SCENARIO
    text: str | None = None
    """A scenario file's content, in place of a built-in scenario."""
    seed: int = 1
    mind: str = "rules"
    params: dict[str, Any] = {}


@get("/worlds", sync_to_thread=True)
def worlds(library: NamedDependency[Library]) -> list[WorldSummary]:
    """The world being served, and then the others in its folder."""
    return library.summaries()


@get("/scenarios", sync_to_thread=True)
def builtin_scenarios() -> list[scenarios.ScenarioSummary]:
    """The built-in scenarios."""
    return scenarios.builtin_scenarios()


@get("/scenarios/texts", sync_to_thread=True)
def scenario_texts() -> dict[str, str]:
    """Each built-in scenario's file, by its id."""
    return {name: scenarios.scenario_text(name) for name in builtins()}


@get("/parameters", sync_to_thread=True)
def parameters() -> list[scenarios.Parameter]:
    """Every parameter that a founding or a fork can set."""
    return scenarios.parameters()


@post("/worlds")
async def found(library: NamedDependency[Library], data: Founding) -> WorldSummary:
    """Found a world, in a new file beside the one being served."""
    return await slowly(
        "found", lambda: library.found(data.name, data.scenario, data.text, data.seed, data.mind, data.params)
    )


@post("/recording", operation_class=TakesFile, request_max_body_size=recording.MAX_BYTES)
async def import_recording(
    library: NamedDependency[Library], request: Request[Any, Any, Any], name: FromQuery[str]
) -> WorldSummary:
    """Make a new world from the recording that is the body of the request, gzipped or not."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "recording.jsonl")
        async with await anyio.open_file(path, "wb") as file:
            async for chunk in request.stream():
                await file.write(chunk)
        with path.open("rb") as upload:
            packed = upload.read(len(GZIP_MARK)) == GZIP_MARK
        if packed:
            path = path.rename(path.with_suffix(".jsonl.gz"))
        try:
            return await slowly("found", lambda: library.open_recording(name, path))
        except LetheError as error:
            raise LetheError(str(error).replace(str(path), "That file")) from error


@get("/recording", media_type="application/gzip")
async def export_recording(living: Living) -> File:
    """The world and all its branches, as a recording."""
    return await _download("recording.jsonl.gz", "application/gzip", living.export)


@get("/page", media_type="text/html")
async def export_page(
    living: Living,
    since: FromQuery[int | None] = None,
    until: FromQuery[int | None] = None,
    spoilers: FromQuery[bool] = True,
) -> File:
    """This branch as one web page, which opens with no server. With no `spoilers`, it is the players' page of today."""
    write = partial(living.export, since=since, until=until, players=not spoilers)
    return await _download("village.html", "text/html", write)


async def _download(name: str, media_type: str, write: Callable[[Path], object]) -> File:
    path = Path(mkdtemp(), name)
    try:
        await slowly("export", lambda: write(path))
    except BaseException:
        shutil.rmtree(path.parent)
        raise
    return File(path, filename=name, media_type=media_type, background=BackgroundTask(shutil.rmtree, path.parent))


ROUTES = [worlds, builtin_scenarios, scenario_texts, parameters, found, import_recording, export_recording, export_page]
