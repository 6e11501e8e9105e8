"""MCP over streamable HTTP, on loopback and behind a token."""

import secrets
from typing import Any

from litestar import Litestar, asgi
from litestar.types import Receive, Scope, Send
from mcp.server.lowlevel import Server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager

from lethe_api.http.guard import OWNERS, PLAYERS, Guard, configured_tokens
from lethe_core.assistant.settings import Settings
from lethe_core.files import beside, write_private

PATH = "/mcp"


def lasting_token(*, for_players: bool = False) -> tuple[str, str]:
    """The token and where it is kept. One that Lethe makes is saved, so that clients need be told only once."""
    owners, players = configured_tokens()
    if token := players if for_players else owners:
        return token, PLAYERS if for_players else OWNERS
    path = beside(Settings.from_environment().path, "player-token" if for_players else "token")
    if not (path.exists() and path.read_text(encoding="utf-8").strip()):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_private(path, secrets.token_urlsafe(24).encode())
    return path.read_text(encoding="utf-8").strip(), str(path)


def mcp_app(server: Server[Any], token: str) -> Litestar:
    sessions = StreamableHTTPSessionManager(server, json_response=True, stateless=True)

    @asgi(PATH, copy_scope=True)
    async def endpoint(scope: Scope, receive: Receive, send: Send) -> None:
        await sessions.handle_request(scope, receive, send)  # type: ignore[arg-type]

    return Litestar(
        [endpoint],
        middleware=[Guard(token, any_host=False)],
        lifespan=[lambda _: sessions.run()],
        openapi_config=None,
        logging_config=None,
    )
