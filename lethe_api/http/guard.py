"""Who may speak to a server. Other web pages never may; with a token, only those who have it."""

import os
import re
from hmac import compare_digest

from litestar.datastructures import Headers
from litestar.exceptions import NotAuthorizedException, PermissionDeniedException
from litestar.middleware import ASGIMiddleware
from litestar.types import ASGIApp, Receive, Scope, Send

from lethe_core.addresses import is_local
from lethe_core.errors import LetheError

PUBLIC = "public"
"""The `opt` of a route that holds nothing of the user's, and so needs no token."""


def configured_token() -> str | None:
    token = os.environ.get("LETHE_TOKEN", "").strip()
    if not re.fullmatch(r"[!-~]*", token):
        raise LetheError("LETHE_TOKEN travels in a header, so it can have only ASCII letters, digits and marks.")
    return token or None


class Guard(ASGIMiddleware):
    def __init__(self, token: str | None, *, any_host: bool) -> None:
        """`any_host` is for a server that is reached by a name of its own, which only a token makes safe."""
        self._token, self._any_host = token, any_host

    async def handle(self, scope: Scope, receive: Receive, send: Send, next_app: ASGIApp) -> None:
        headers = Headers.from_scope(scope)
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        # A page elsewhere can point its own name at 127.0.0.1, but it cannot change the Host that a browser sends.
        if not (self._any_host or is_local(f"//{host}")):
            advice = "" if self._token else " Set LETHE_TOKEN to use another name."
            raise PermissionDeniedException(f"This server answers only to localhost.{advice}")
        if origin is not None and origin.lower().partition("://")[2] != host:
            raise PermissionDeniedException("Pages from other sites may not use this server.")
        if self._token and not scope["route_handler"].opt.get(PUBLIC):
            scheme, _, given = headers.get("authorization", "").partition(" ")
            if scheme.lower() != "bearer" or not compare_digest(given.strip().encode(), self._token.encode()):
                raise NotAuthorizedException(
                    "Send this server's token, as Authorization: Bearer TOKEN.", headers={"WWW-Authenticate": "Bearer"}
                )
        await next_app(scope, receive, send)
