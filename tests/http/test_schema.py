"""Schemathesis makes requests from the OpenAPI document, and none may end in a server error."""

import os
import subprocess
import sys
from pathlib import Path

from lethe_api import World
from lethe_core.history import world_file
from tests.served import Served

EXAMPLES = os.environ.get("SCHEMATHESIS_EXAMPLES", "3")
PHASES = os.environ.get("SCHEMATHESIS_PHASES", "fuzzing")


def test_no_request_ends_in_a_server_error(server):
    path = Path("world.lethe")
    with World.create(path) as world:
        world.run(12)
    # With the branch's lock held, an order to run a million ticks is taken but costs nothing.
    with (
        world_file.branch_lock(path, "b0", "main"),
        Served(path, "--paused", env=server.environment() | {"HF_HUB_OFFLINE": "1"}) as served,
    ):
        options = {
            "--checks": "not_a_server_error,response_schema_conformance",
            "--exclude-path": "/api/stream",  # it never ends
            "--phases": PHASES,
            "--max-examples": EXAMPLES,
            "--seed": "1",
            "--generation-database": "none",
            "--suppress-health-check": "all",
            "--request-timeout": "60",
        }
        command = [Path(sys.executable).with_name("schemathesis"), "run", f"{served.url}/api/openapi.json"]
        result = subprocess.run([*command, *map("=".join, options.items())], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr + served.log
    assert "Traceback" not in served.log


def test_a_generated_client_gets_a_plain_name_for_each_route(served):
    names = [each["operationId"] for path in served.get("openapi.json")["paths"].values() for each in path.values()]
    assert {"villager", "fork", "set_clock"} <= set(names)
    assert len(names) == len(set(names))
