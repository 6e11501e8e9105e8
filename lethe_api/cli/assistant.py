"""`lethe mcp` and `lethe dashboard`."""

import gc
import threading
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from lethe_api.cli.browser import open_in_browser
from lethe_api.cli.options import MAIN, Json
from lethe_api.cli.terminal import announce, log_to_stderr, warn
from lethe_core.collector import collector_paused

if TYPE_CHECKING:
    from lethe_api.http.dashboard.hosting import Address

app = typer.Typer()


@app.command(epilog="Example: lethe mcp --world world.lethe")
def mcp(
    world: Annotated[Path | None, Option(metavar="FILE", help="Offer this village as tools too.")] = None,
    branch: Annotated[str, Option(metavar="NAME", help="With --world. The branch that the tools act on.")] = MAIN,
    players: Annotated[
        bool, Option("--players", help="With --world. No spoilers: only the players' tools, and no assistant memory.")
    ] = False,
    http: Annotated[bool, Option("--http", help="Serve streamable HTTP on loopback, not stdio.")] = False,
    port: Annotated[int, Option(min=0, max=65535, metavar="N", help="With --http. 0 takes any.")] = 8092,
    json: Json = False,
) -> None:
    """Give Claude and other MCP clients a fading memory."""
    with collector_paused():
        from lethe_api.mcp.launch import launched, launched_for_players, serve_stdio

        gc.freeze()

    log_to_stderr()
    with (launched_for_players if players else launched)(world, branch) as server:
        if not http:
            serve_stdio(server)
            return
        from lethe_api.http.listening import Server, address_of, bind
        from lethe_api.mcp.over_http import PATH, lasting_token, mcp_app

        with bind("127.0.0.1", port) as listener:
            token, source = lasting_token(for_players=players)
            url, listening = address_of(listener) + PATH, Server(mcp_app(server, token))
            with listening.capture_signals():
                announce(f"MCP is at {url}. Send Authorization: Bearer, with the token in {source}.", url, json)
                listening.run([listener])


@app.command(epilog="Example: lethe dashboard")
def dashboard(
    browse: Annotated[bool, Option("--open/--no-open", help="Open it in a browser.")] = True, json: Json = False
) -> None:
    """Open assistant memory's web page. If no MCP server is hosting it, this does until Ctrl-C."""
    from lethe_api.assistant.memory import AssistantMemory
    from lethe_api.http.dashboard import hosting
    from lethe_core.assistant.settings import Settings

    def show(address: "Address") -> threading.Thread | None:
        announce(f"The dashboard is at {address.url}", address.url, json)
        return open_in_browser(hosting.doorway(memory.path, address)) if browse else None

    def hosted_here(address: "Address") -> None:
        show(address)
        warn("Ctrl-C stops it.")

    log_to_stderr()
    with AssistantMemory() as memory:
        while not hosting.host(
            memory, Settings.from_environment().dashboard_port, threading.Event(), on_ready=hosted_here
        ):
            if address := hosting.answering(memory.path):
                if opening := show(address):
                    opening.join()
                return
            time.sleep(hosting.TURN_SECONDS)
