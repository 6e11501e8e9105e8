"""With LETHE_SCOPE=auto, each call is in the project of the folders that its client has open.

The client is asked at every call. So roots that change are followed at once, and clients that share a server over
HTTP each keep to their own project.
"""

import os
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from anyio import to_thread
from mcp import MCPError, types
from mcp.server.context import CallNext, HandlerResult, ServerRequestContext
from mcp_types.version import MODERN_PROTOCOL_VERSIONS
from pydantic import ValidationError

from lethe_core.assistant import projects

PATIENCE_SECONDS = 5.0
SHORT_PATIENCE_SECONDS = 0.3
"""For a client that failed to answer the last time."""
KEY = "roots"

Context = ServerRequestContext[Any, Any]


class FollowRoots:
    """The server's middleware."""

    def __init__(self) -> None:
        self._patience = PATIENCE_SECONDS
        self._last: list[types.Root] = []
        """What a client on a lasting connection last said, for when it fails to answer."""

    async def __call__(self, ctx: Context, call_next: CallNext) -> HandlerResult:
        able = ctx.session.client_capabilities
        if ctx.method not in ("tools/call", "resources/read") or able is None or able.roots is None:
            return await call_next(ctx)
        if ctx.protocol_version not in MODERN_PROTOCOL_VERSIONS:
            roots = await self._asked(ctx)
        elif (answers := (ctx.params or {}).get("inputResponses")) is None:
            return types.InputRequiredResult(input_requests={KEY: types.ListRootsRequest()})
        else:
            roots = _answered(answers)
        folders = [_folder(root) for root in roots if str(root.uri).startswith("file:")]
        token = projects.client_scope.set(await to_thread.run_sync(projects.scope_among, folders) if folders else None)
        try:
            return await call_next(ctx)
        finally:
            projects.client_scope.reset(token)

    async def _asked(self, ctx: Context) -> list[types.Root]:
        if not ctx.session.can_send_request:
            return []
        try:
            answer = await ctx.session.send_request(types.ListRootsRequest(), types.ListRootsResult, self._patience)
        except (MCPError, ValidationError):
            self._patience = SHORT_PATIENCE_SECONDS
            return self._last
        self._last, self._patience = answer.roots, PATIENCE_SECONDS
        return answer.roots


def _answered(answers: Any) -> list[types.Root]:
    try:
        return types.ListRootsResult.model_validate(answers[KEY]).roots
    except (ValidationError, LookupError, TypeError):
        return []


def _folder(root: types.Root) -> Path:
    parts = urlsplit(str(root.uri))
    host = f"//{parts.netloc}" if parts.netloc not in ("", "localhost") else ""
    path = Path(host + url2pathname(parts.path).replace("\0", ""))
    return path.parent if os.path.isfile(path) else path  # noqa: PTH113 - Path.is_file raises on a name too long
