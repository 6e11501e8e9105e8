"""`lethe serve`."""

from json import dumps
from math import isnan
from threading import Thread
from typing import TYPE_CHECKING, Annotated
from urllib.parse import quote

import typer
from typer import Option

from lethe_api.cli.options import (
    MAIN,
    WORLD,
    BranchName,
    Json,
    MindName,
    Scenario,
    Seed,
    Settings,
    WorldFile,
    founded_from,
)
from lethe_api.cli.terminal import log_to_stderr, warn

if TYPE_CHECKING:
    from lethe_api.http.access import Access

app = typer.Typer()


@app.command(epilog="Example: lethe serve town --world town.lethe --open")
def serve(
    scenario: Scenario = None,
    port: Annotated[int, Option(min=0, max=65535, metavar="N", envvar="LETHE_PORT", help="0 takes any.")] = 8090,
    host: Annotated[
        str, Option(metavar="ADDRESS", envvar="LETHE_HOST", help="Any but loopback needs LETHE_TOKEN.")
    ] = "127.0.0.1",
    paused: Annotated[bool, Option("--paused", help="Start with every clock stopped.")] = False,
    pace: Annotated[
        float | None,
        Option(
            min=0, max=86_400, metavar="SECONDS", envvar="LETHE_PACE", help="Seconds a tick. [default: as left, or 3]"
        ),
    ] = None,
    browse: Annotated[bool, Option("--open", help="Open the page in a browser.")] = False,
    players: Annotated[bool, Option("--players", help="Serve only what players may see, to everyone.")] = False,
    origins: Annotated[
        list[str] | None,
        Option(
            "--allow-origin",
            metavar="SITE",
            envvar="LETHE_ALLOW_ORIGINS",
            help="Let pages from this site call it, such as http://localhost:5173; repeatable.",
        ),
    ] = None,
    seed: Seed = None,
    mind: MindName = None,
    settings: Settings = None,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Serve the web app and the HTTP API, and keep the world ticking. It is founded first if need be."""
    from lethe_api import serving
    from lethe_api.http.door import PLAYERS_PAGE
    from lethe_api.world import World

    if isnan(pace or 0):
        raise typer.BadParameter("--pace should be a number.")
    source, params = founded_from(scenario, settings, world)
    listener, access = serving.listen(host, port, origins or (), only_players=players)

    def ready(address: str) -> None:
        own = _link(f"{address}/", access.token) if access.token else address
        theirs = _link(address + PLAYERS_PAGE, access.player_token)
        _announce(address, own, theirs, access, json)
        if browse:  # in a thread, because some browsers do not return until they have the page, or are closed
            Thread(target=typer.launch, args=[theirs if players else own], daemon=True).start()

    with listener:
        World.open_or_create(world, source, seed=seed, mind=mind, params=params, branch=branch).close()
        log_to_stderr()
        serving.serve(listener, access, world, branch, paused=paused, seconds=pace, on_ready=ready)
    warn("Stopped. `lethe serve` goes on from here.")


def _link(page: str, token: str | None) -> str:
    return f"{page}#token={quote(token, safe='')}" if token else page


def _announce(address: str, own: str, theirs: str, access: "Access", json: bool) -> None:
    """The owner's token is printed only if it was made up, since nobody could know it otherwise."""
    from lethe_api.http.guard import OWNERS

    lines, links = [f"The village is at {address}. Ctrl-C stops it."], {"url": address}
    if access.player_token or access.only_players:
        lines.append(f"Hand this link to players: {theirs}")
        links["players_url"] = theirs
    if access.made_up == OWNERS:
        lines.append(f"Keep this one, which shows the truth, to yourself: {own}")
        links["owner_url"] = own
    if access.made_up:
        lines.append(f"The token in that link lasts until the server stops. Set {access.made_up} to keep one.")
    print(dumps(links) if json else "\n".join(lines), flush=True)
