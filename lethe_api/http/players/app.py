"""The wiring of the players' app. Its routes are given a `PlayersWorld` and their feed, and never a `World`."""

from typing import Any

from litestar import HttpMethod, Litestar, Router, get, route
from litestar.connection import ASGIConnection
from litestar.di import Provide
from litestar.exceptions import PermissionDeniedException
from litestar.handlers import BaseRouteHandler

from lethe_api.daemon.keeper import Keeper
from lethe_api.game.players import PlayersWorld, discreetly
from lethe_api.http.access import Access
from lethe_api.http.door import PLAYERS_PAGE
from lethe_api.http.guard import PUBLIC, Guard
from lethe_api.http.players import routes
from lethe_api.http.players.feed import PlayersFeed
from lethe_api.http.site import site
from lethe_api.http.village.app import Health, keeping, reads_first
from lethe_api.http.village.feed import Feeds
from lethe_api.http.village.parameters import Language
from lethe_api.library import Library

PRYING = ("at", "branch", "world", "trust", "mind")
"""Refused and not ignored, so that nobody takes today's answer for another day's."""


def players_app(library: Library, keeper: Keeper, feeds: Feeds, access: Access) -> Litestar:
    @get("/health", opt={PUBLIC: True}, sync_to_thread=True)
    def health() -> Health:
        """Answers if the world can be read. It needs no token."""
        with discreetly():
            library.world().digest_at(0)
        return Health("ok")

    def playing(language: Language = None) -> PlayersWorld:
        with discreetly():
            opened = library.world()
            return (opened if language is None else opened.speaking(language)).for_players()

    def feed() -> PlayersFeed:
        with discreetly():
            return feeds.of_kind(PlayersFeed, None, None)

    reads = Router("/", route_handlers=routes.READS, middleware=[reads_first(keeper)])
    api = Router(
        "/api",
        route_handlers=[health, reads, *routes.OTHERS, closed],
        dependencies={"playing": Provide(playing, sync_to_thread=True), "feed": Provide(feed, sync_to_thread=True)},
        guards=[_no_prying],
    )
    guard = Guard(*access.tokens, any_host=bool(access.tokens), origins=access.origins)
    return site("Lethe for players", "players.html", api, guard, [keeping(keeper)], ("/", PLAYERS_PAGE))


@route("/{rest:path}", http_method=[each for each in HttpMethod if each != HttpMethod.HEAD], include_in_schema=False)
async def closed() -> None:
    offered = ", ".join(path.removeprefix("/") for each in (*routes.READS, *routes.OTHERS) for path in each.paths)
    raise PermissionDeniedException(f"That is not for players. Their routes are: {offered}.")


def _no_prying(connection: ASGIConnection[Any, Any, Any, Any], _: BaseRouteHandler) -> None:
    for name in PRYING:
        if name in connection.query_params:
            raise PermissionDeniedException(f"Players see the village as it is today. Leave out `{name}`.")
