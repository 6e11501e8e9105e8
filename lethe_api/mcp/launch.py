"""`lethe mcp`, as functions. All that is slow to load waits until the client has had its list of tools."""

import logging
import threading
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import anyio
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from lethe_api.http.dashboard import hosting
from lethe_api.mcp import memory_tools
from lethe_api.mcp.replies import make_lean
from lethe_api.mcp.roots import FollowRoots
from lethe_api.mcp.server import mcp_server
from lethe_api.mcp.toolbox import Toolbox
from lethe_core.assistant.projects import is_auto
from lethe_core.assistant.settings import Settings
from lethe_core.errors import LetheError

if TYPE_CHECKING:
    from lethe_api.mcp.village_tools import OnBranch

if TYPE_CHECKING:
    from lethe_api.assistant.memory import AssistantMemory

QUIET_SECONDS = 0.5

_log = logging.getLogger(__name__)


class Services:
    """The store and the dashboard, each started when it is first wanted."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._memory: AssistantMemory | None = None
        self._opening = threading.Lock()
        self._closing = threading.Event()
        self._background = threading.Thread(target=self._work, name="dashboard")

    def memory(self) -> "AssistantMemory":
        with self._opening:
            if self._memory is None:
                from lethe_api.assistant.memory import AssistantMemory

                self._memory = AssistantMemory()
            return self._memory

    def _work(self) -> None:
        relieving = hosting.answering(self._settings.path) is not None
        if self._closing.wait(QUIET_SECONDS):
            return
        try:
            self.memory().warm_up()
            if self._settings.dashboard:
                hosting.host_in_turn(self.memory(), self._settings.dashboard_port, self._closing, inherit=relieving)
        except LetheError as error:
            _log.warning("%s", error)

    def __enter__(self) -> "Services":
        self._background.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.set()
        self._background.join()
        if self._memory:
            self._memory.close()


@contextmanager
def launched(world: Path | None, branch: str) -> Iterator[Server[Any]]:
    """A server for the store that the environment names, and for a world if one is given."""
    settings = Settings.from_environment()
    settings.refuse_foreign_store()
    services = Services(settings)
    tools, instructions = memory_tools.memory_tools(services.memory), memory_tools.INSTRUCTIONS
    make_lean(tools, settings.replies)
    with ExitStack() as stack:
        if world:
            from lethe_api.mcp import village_tools
            from lethe_api.world import World

            main = stack.enter_context(World.open(world, branch))
            tools.update(owners_tools(lambda name: main.on(name or main.branch)))
            instructions += village_tools.INSTRUCTIONS
        stack.enter_context(services)
        server = mcp_server(tools, memory_tools.memory_resources(services.memory), instructions)
        if is_auto(settings.scope):
            server.middleware.append(FollowRoots())
        yield server


def owners_tools(world: "OnBranch") -> Toolbox:
    from lethe_api.mcp.desk_tools import desk_tools
    from lethe_api.mcp.edit_tools import edit_tools
    from lethe_api.mcp.prep_tools import prep_tools
    from lethe_api.mcp.village_tools import village_tools

    return Toolbox(village_tools(world) | desk_tools(world) | prep_tools(world) | edit_tools(world))


@contextmanager
def launched_for_players(world: Path | None, branch: str) -> Iterator[Server[Any]]:
    """With no assistant memory, since its owner may have told it the plot."""
    from lethe_api.game.players import PlayersWorld, discreetly
    from lethe_api.mcp import player_tools
    from lethe_api.world import World

    @discreetly()
    def playing() -> PlayersWorld:
        return opened.on(opened.branch).for_players()

    if world is None:
        raise LetheError("--players needs a village. Name its file with --world.")
    with World.open(world, branch) as opened:
        yield mcp_server(player_tools.player_tools(playing), {}, player_tools.INSTRUCTIONS)


def serve_stdio(server: Server[Any]) -> None:
    """Until a signal, or the client closes stdin. Meanwhile the SDK sends anything else that is printed to stderr."""

    async def serve() -> None:
        async with stdio_server() as (reading, writing):
            await server.run(reading, writing, server.create_initialization_options())

    def work() -> None:
        try:
            served.set_result(anyio.run(serve))
        except BaseException as error:
            served.set_exception(error)

    # The SDK's wait for a line cannot be cancelled, so a signal has to be able to leave it behind.
    served: Future[None] = Future()
    threading.Thread(target=work, name="stdio", daemon=True).start()
    served.result()
