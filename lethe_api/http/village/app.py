"""The wiring of `lethe serve`."""

from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import TypeVar

from anyio import to_thread
from litestar import Litestar, Router, get
from litestar.di import Provide
from litestar.types import ASGIApp, Receive, Scope, Send
from msgspec import Struct

from lethe_api.daemon.keeper import Keeper
from lethe_api.http.access import Access
from lethe_api.http.guard import PUBLIC, Guard
from lethe_api.http.site import site
from lethe_api.http.village import acting, desk, editing, live, prep, reading, worlds
from lethe_api.http.village.feed import Feeds
from lethe_api.http.village.parameters import BranchName, Language, WorldName
from lethe_api.library import Library
from lethe_api.world import World

T = TypeVar("T")


class Health(Struct):
    status: str


def village_app(library: Library, keeper: Keeper, feeds: Feeds, access: Access) -> Litestar:
    @get("/health", opt={PUBLIC: True}, sync_to_thread=True)
    def health() -> Health:
        """Answers if the world can be read. It needs no token."""
        library.world().digest_at(0)
        return Health("ok")

    def living(world: WorldName = None, branch: BranchName = None, language: Language = None) -> World:
        opened = library.world(world, branch)
        return opened if language is None else opened.speaking(language)

    reads = Router("/", route_handlers=[*reading.ROUTES, *desk.ROUTES], middleware=[reads_first(keeper)])
    services = {"library": library, "keeper": keeper, "feeds": feeds}
    api = Router(
        "/api",
        route_handlers=[health, reads, *acting.ROUTES, *editing.ROUTES, *live.ROUTES, *worlds.ROUTES, *prep.ROUTES],
        dependencies={"living": Provide(living, sync_to_thread=True)}
        | {name: Provide(_constant(service), sync_to_thread=False) for name, service in services.items()},
    )
    guard = Guard(access.token, any_host=bool(access.token), origins=access.origins)
    return site("Lethe", "index.html", api, guard, [keeping(keeper)])


def keeping(keeper: Keeper) -> Callable[[Litestar], AbstractAsyncContextManager[None]]:
    """A lifespan, at whose end the clocks are stopped."""

    @asynccontextmanager
    async def lifespan(_: Litestar) -> AsyncIterator[None]:
        yield
        await to_thread.run_sync(keeper.stop)

    return lifespan


def reads_first(keeper: Keeper) -> Callable[[ASGIApp], ASGIApp]:
    def middleware(app: ASGIApp) -> ASGIApp:
        async def handle(scope: Scope, receive: Receive, send: Send) -> None:
            with keeper.reading():
                await app(scope, receive, send)

        return handle

    return middleware


def _constant(value: T) -> Callable[[], T]:
    def provide() -> T:
        return value

    return provide
