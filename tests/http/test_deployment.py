"""The deployment files agree with each other and with the server. No container is built."""

import json
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import yaml

from lethe_core.addresses import is_loopback
from tests.served import Served

ROOT = Path(__file__).parents[2]
COMPOSE = yaml.safe_load((ROOT / "compose.yaml").read_text())
SERVICE = COMPOSE["services"]["lethe"]
FLY = tomllib.loads((ROOT / "fly.toml").read_text())
IMAGE = dict(re.findall(r"^([A-Z]+) +(.*)", (ROOT / "Dockerfile").read_text().replace("\\\n", ""), re.MULTILINE))
"""The last of each instruction."""
ENV = dict(pair.split("=") for pair in IMAGE["ENV"].split())


def test_the_images_command_serves_passes_its_health_check_and_keeps_all_in_the_volume(tmp_path):
    env = {name: value.replace(IMAGE["VOLUME"], str(tmp_path)) for name, value in ENV.items()}
    env |= FLY["env"] | {"LETHE_HOST": "127.0.0.1", "LETHE_TOKEN": "a-long-secret"}
    program, command = json.loads(IMAGE["CMD"])
    assert command == "serve"
    with Served(env["LETHE_WORLD"], env=env, program=[Path(sys.executable).with_name(program)]) as served:
        clock = served.get("pulse")["clock"]
        assert (clock["running"], clock["seconds"]) == (True, 60)
        _, *check = json.loads(IMAGE["HEALTHCHECK"].partition("CMD ")[2])
        assert subprocess.run([sys.executable, *check], env={"LETHE_PORT": str(served.port)}).returncode == 0
        assert served.http.get(FLY["http_service"]["checks"][0]["path"], headers={"Authorization": ""}).is_success
    assert all(Path(env[name]).parent == tmp_path for name in ("LETHE_WORLD", "LETHE_LEDGER", "LETHE_MODEL_DIR"))


def test_the_image_needs_a_token_and_compose_asks_for_one():
    assert not is_loopback(ENV["LETHE_HOST"])
    assert "LETHE_TOKEN" not in ENV | FLY["env"]
    assert SERVICE["environment"]["LETHE_TOKEN"].startswith("${LETHE_TOKEN:?")


def test_the_ports_and_volumes_agree():
    port = ENV["LETHE_PORT"]
    assert IMAGE["EXPOSE"] == port == str(FLY["http_service"]["internal_port"])
    assert SERVICE["ports"] == [f"127.0.0.1:{port}:{port}"]
    [volume] = COMPOSE["volumes"]
    assert SERVICE["volumes"] == [f"{volume}:{IMAGE['VOLUME']}"]
    assert FLY["mounts"]["destination"] == IMAGE["VOLUME"]


def test_the_village_stays_on_while_nobody_watches():
    assert FLY["http_service"]["auto_stop_machines"] == "off"
    assert FLY["restart"][0]["policy"] == "always"
    assert SERVICE["restart"] == "unless-stopped"


def test_the_build_sees_all_that_the_wheel_needs_and_nothing_else():
    rules = (ROOT / ".dockerignore").read_text().splitlines()
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    wheel = project["tool"]["hatch"]["build"]["targets"]["wheel"]
    needed = {"pyproject.toml", "constraints.txt", "LICENSE", project["project"]["readme"]}
    assert "*" in rules
    assert {rule[1:] for rule in rules if rule.startswith("!")} == {
        *needed,
        *wheel["packages"],
        *wheel["force-include"],
    }


def test_every_variable_that_is_passed_on_is_described():
    described = (ROOT / ".env.example").read_text()
    assert [name for name in (*SERVICE["environment"], *ENV) if name not in described] == []
