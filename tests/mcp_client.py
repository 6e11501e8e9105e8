"""The SDK's client, talking to a real `lethe mcp` over stdio, for tests and benchmarks."""

import json
import os
import sys
from contextlib import asynccontextmanager

from mcp import Client, StdioServerParameters


class RefusedError(Exception):
    pass


class Tools:
    """`await tools("recall", query="tea")` gives the structured result, or raises `RefusedError`."""

    def __init__(self, client):
        self.client = client

    async def __call__(self, tool, /, **arguments):
        result = await self.client.call_tool(tool, arguments)
        if result.is_error:
            raise RefusedError(result.content[0].text)
        return result.structured_content

    async def resource(self, uri):
        return json.loads((await self.client.read_resource(uri)).contents[0].text)


def environment(store, **variables):
    """No dashboard and no embedder, unless they are asked for."""
    quiet = {"LETHE_DASHBOARD": "off", "LETHE_DASHBOARD_PORT": "0", "LETHE_MEMORY_EMBEDDER": "off", "LETHE_SCOPE": ""}
    return os.environ | quiet | {"LETHE_MEMORY_DB": str(store)} | variables


@asynccontextmanager
async def connected(store, *arguments, pid_file=None, **variables):
    """With `pid_file`, the server's process id is written there, so that it can be killed."""
    command = [sys.executable, "-m", "lethe_api", *(arguments or ["mcp"])]
    if pid_file:
        command = ["sh", "-c", 'echo $$ > "$0"; exec "$@"', pid_file, *command]
    launch = StdioServerParameters(command=command[0], args=command[1:], env=environment(store, **variables))
    async with Client(launch) as client:
        yield Tools(client)
