"""The protocol's handlers, over a toolbox and some resources."""

import logging
from importlib.metadata import version
from typing import Any

import msgspec
from anyio import to_thread
from mcp import MCPError, types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server

from lethe_api.mcp.memory_tools import Resource
from lethe_api.mcp.replies import result
from lethe_api.mcp.toolbox import Toolbox
from lethe_core.errors import LetheError, unknown

JSON = "application/json"

_log = logging.getLogger(__name__)


def mcp_server(tools: Toolbox, resources: dict[str, Resource], instructions: str) -> Server[Any]:
    async def list_tools(*_: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[tool.listing for tool in tools.values()])

    async def call_tool(context: ServerRequestContext[Any], call: types.CallToolRequestParams) -> types.CallToolResult:
        try:
            if call.name not in tools:
                raise unknown(call.name, tools, "tool")
            reply = await to_thread.run_sync(tools[call.name].call, call.arguments or {})
        except LetheError as error:
            return _refusal(str(error))
        except Exception:
            _log.exception("The tool %s failed.", call.name)
            return _refusal("A fault in Lethe. The server's log has more.")
        return result(reply, tools[call.name].replies, context.protocol_version)

    async def list_resources(*_: object) -> types.ListResourcesResult:
        return types.ListResourcesResult(
            resources=[
                types.Resource(uri=uri, name=each.name, description=each.description, mime_type=JSON)
                for uri, each in resources.items()
            ]
        )

    async def list_templates(*_: object) -> types.ListResourceTemplatesResult:
        return types.ListResourceTemplatesResult(resource_templates=[])

    async def read_resource(_: object, request: types.ReadResourceRequestParams) -> types.ReadResourceResult:
        uri = str(request.uri)
        if uri not in resources:
            raise MCPError(types.INVALID_PARAMS, str(unknown(uri, resources, "resource")))
        try:
            view = await to_thread.run_sync(resources[uri].read)
        except LetheError as error:
            raise MCPError(types.INTERNAL_ERROR, str(error)) from error
        return types.ReadResourceResult(
            contents=[types.TextResourceContents(uri=uri, mime_type=JSON, text=_json(view))]
        )

    return Server(
        "lethe",
        title="Lethe",
        version=version("lethe-village"),
        instructions=instructions,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
        on_list_resources=list_resources,
        on_list_resource_templates=list_templates,
        on_read_resource=read_resource,
    )


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _refusal(message: str) -> types.CallToolResult:
    return types.CallToolResult(
        content=[types.TextContent(text=message.encode(errors="replace").decode())], is_error=True
    )
