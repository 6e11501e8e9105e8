"""The door of `lethe serve`, behind which are two apps: the owner's and the players'.

A request with the players' token never reaches the owner's app, whose guard would refuse it anyway. So a route is
closed to players until it is written for them, in `players/routes.py`.
"""

from urllib.parse import parse_qsl

from litestar.enums import ScopeType
from litestar.types import ASGIApp, Receive, Scope, Send

from lethe_api.http.guard import bears

PLAYERS_PAGE = "/players"
_YES = ("true", "1", "yes", "on", "")


class Door:
    def __init__(self, owners: ASGIApp, players: ASGIApp, player_token: str | None) -> None:
        self._owners, self._players, self._player_token = owners, players, player_token
        # Anyone may ask after the health, and the owner's app would say what is wrong with which file.
        self._players_paths = {PLAYERS_PAGE, "/api/health"} if player_token else {PLAYERS_PAGE}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (self._players if self._is_for_players(scope) else self._owners)(scope, receive, send)

    def _is_for_players(self, scope: Scope) -> bool:
        """The owner can ask to be shown only what players are."""
        if scope["type"] != ScopeType.HTTP:
            return False
        query = parse_qsl(scope["query_string"].decode("latin-1"), keep_blank_values=True)
        steps_down = any(name == "players" and value.lower() in _YES for name, value in query)
        return steps_down or scope["path"].rstrip("/") in self._players_paths or bears(scope, self._player_token)
