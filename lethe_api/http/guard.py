"""Who may speak to a server. Other web pages may only if they are listed; with a token, only those who have it."""

import os
import re
from collections.abc import Collection
from hmac import compare_digest

from litestar.config.cors import CORSConfig
from litestar.datastructures import Headers
from litestar.exceptions import NotAuthorizedException, PermissionDeniedException
from litestar.middleware import ASGIMiddleware
from litestar.types import ASGIApp, Receive, Scope, Send

from lethe_core.addresses import is_local
from lethe_core.errors import LetheError

OWNERS = "LETHE_TOKEN"
PLAYERS = "LETHE_PLAYER_TOKEN"

PUBLIC = "public"
"""The `opt` of a route that holds nothing of the user's, and so needs no token."""


def configured_tokens() -> tuple[str | None, str | None]:
    """The owner's and the players'."""
    owners, players = _configured(OWNERS), _configured(PLAYERS)
    if owners and owners == players:
        raise LetheError(f"{PLAYERS} is the same as {OWNERS}, so players would see everything. Choose another.")
    return owners, players


def _configured(variable: str) -> str | None:
    token = os.environ.get(variable, "").strip()
    if not re.fullmatch(r"[!-~]*", token):
        raise LetheError(f"{variable} travels in a header, so it can have only ASCII letters, digits and marks.")
    return token or None


def bears(scope: Scope, token: str | None) -> bool:
    scheme, _, given = Headers.from_scope(scope).get("authorization", "").partition(" ")
    return bool(token) and scheme.lower() == "bearer" and compare_digest(given.strip().encode(), (token or "").encode())


class Guard(ASGIMiddleware):
    def __init__(self, *tokens: str | None, any_host: bool, origins: Collection[str] = ()) -> None:
        """Any one token will do. `any_host` is for a server with a name of its own, which only a token makes safe."""
        self._tokens, self._any_host = [token for token in tokens if token], any_host
        self.cors = CORSConfig(list(origins), expose_headers=["Content-Disposition"]) if origins else None
        """For the app, which then answers preflights before any guard sees them, as they carry no token."""

    async def handle(self, scope: Scope, receive: Receive, send: Send, next_app: ASGIApp) -> None:
        headers = Headers.from_scope(scope)
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        # A page elsewhere can point its own name at 127.0.0.1, but it cannot change the Host that a browser sends.
        if not (self._any_host or is_local(f"//{host}")):
            advice = "" if self._tokens else f" Set {OWNERS} to use another name."
            raise PermissionDeniedException(f"This server answers only to localhost.{advice}")
        if origin is not None and origin.lower().partition("://")[2] != host and not self._lists(origin):
            raise PermissionDeniedException("Pages from other sites may not use this server.")
        is_open = not self._tokens or scope["route_handler"].opt.get(PUBLIC)
        if not (is_open or any(bears(scope, token) for token in self._tokens)):
            raise NotAuthorizedException(
                "Send this server's token, as Authorization: Bearer TOKEN.", headers={"WWW-Authenticate": "Bearer"}
            )
        await next_app(scope, receive, send)

    def _lists(self, origin: str) -> bool:
        return self.cors is not None and self.cors.is_origin_allowed(origin)
