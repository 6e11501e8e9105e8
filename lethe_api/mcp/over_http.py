"""MCP over streamable HTTP, on loopback and behind a token."""

from typing import Any

from litestar import Litestar, asgi
from litestar.types import Receive, Scope, Send
from mcp.server.lowlevel import Server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager

from lethe_api.http.guard import Guard

PATH = "/mcp"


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
