"""A tool's reply as the protocol's result: its text for a model, and its fields for a program."""

from typing import Any

import msgspec
from mcp import types

from lethe_api.assistant.lean import compact, lines
from lethe_api.mcp.toolbox import Toolbox
from lethe_core.assistant.settings import Replies

STRUCTURED_SINCE = "2025-06-18"
"""A client of an older protocol has only the text to take the fields from."""


def make_lean(tools: Toolbox, replies: Replies) -> None:
    for tool in tools.values():
        tool.replies, tool.bound = replies, _bounded


def _bounded(reply: dict[str, Any]) -> dict[str, Any]:
    from lethe_api.assistant.bounds import bounded

    return bounded(reply)


def result(reply: dict[str, Any], replies: Replies, protocol: str) -> types.CallToolResult:
    """Lines go alone, since some clients show a model the structured content whenever there is any."""
    if replies == "lines":
        return types.CallToolResult(content=[types.TextContent(text=lines(reply))])
    shown = compact(reply) if replies == "compact" and protocol >= STRUCTURED_SINCE else reply
    text = msgspec.json.encode(shown).decode()
    return types.CallToolResult(content=[types.TextContent(text=text)], structured_content=reply)
