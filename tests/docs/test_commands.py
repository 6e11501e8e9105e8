"""The docs' commands run, in a checkout as `make run` leaves it. Those that cannot run here must at least exist."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import anyio
import pytest

from lethe_api import AssistantMemory, World
from tests.docs.command_line import (
    check_make,
    check_mention,
    check_module,
    check_parses,
    check_pip,
    commands,
    flags,
    is_whole,
)
from tests.docs.pages import PAGES, ROOT, blocks, each_page, listed, pages_with, spans, table, text
from tests.mcp_client import connected
from tests.served import PATIENCE_SECONDS, Served

CHECKED = {"make": check_make, "python": check_module, "py": check_module, "pip": check_pip}
"""Programs that would install things or take minutes, and how to check what they name."""
ELSEWHERE = {"docker", "fly", "pytest", r".venv\Scripts\activate"}
"""Any other program in a block fails the test, until it is given a way to run."""


class Shell:
    """Follows the docs a line at a time. Servers take a free loopback port, whatever the line says."""

    def __init__(self, lethe, stack):
        self._lethe, self._stack, self._served = lethe, stack, None

    def follow(self, script):
        for line in filter(None, script.splitlines()):
            match shlex.split(line, comments=True):
                case ["lethe", "serve", *arguments]:
                    self._serve(arguments)
                case ["lethe", *arguments, ">", file]:
                    Path(file).write_text(self.lethe(arguments), encoding="utf-8")
                case ["lethe", *arguments] | ["docker", "compose", "exec", _, "lethe", *arguments]:
                    self.lethe(arguments)
                case ["curl", *arguments]:
                    self._curl(arguments)
                case ["claude", "mcp", "add", *words]:
                    check_parses(launch(words))
                case ["mkdir", folder]:
                    Path(folder).mkdir()
                case ["cd", folder]:
                    os.chdir(folder)
                case ["export", assignment, *_]:
                    _check_export(line, assignment.partition("=")[0])
                case [program, *arguments] if program in CHECKED:
                    CHECKED[program](arguments)
                case _:
                    assert line.split()[0] in ELSEWHERE, f"No test knows how to run: {line}"

    def lethe(self, arguments):
        self._stack.close()  # as the reader would, with Ctrl-C
        result = self._lethe(*arguments)
        assert result.code == 0, f"lethe {shlex.join(arguments)}: {result.err}"
        return result.out

    def _serve(self, arguments):
        """It goes on running until the next other command. `curl` talks to the first."""
        world = arguments[arguments.index("--world") + 1] if "--world" in arguments else "world.lethe"
        served = self._stack.enter_context(Served(world, *(each for each in arguments if each != "--open")))
        self._stack.callback(_check_stops, served)
        self._served = self._served or served

    def _curl(self, arguments):
        if not shutil.which("curl"):
            pytest.skip("curl is not installed")
        ours = [each.replace("localhost:8090", self._served.url) for each in arguments]
        assert ours != arguments, "The example should use the default address."
        options = ["--disable", "--silent", "--fail-with-body", "--noproxy", "*", "--max-time", str(PATIENCE_SECONDS)]
        with subprocess.Popen(["curl", *options, *ours], stdout=subprocess.PIPE, encoding="utf-8") as curl:
            if "-N" in arguments:
                assert "event: tick\n" in curl.stdout
                curl.terminate()
            else:
                reply = curl.stdout.read()
                assert curl.wait() == 0, f"curl {shlex.join(arguments)}: {reply}"


def _check_stops(served):
    assert served.stop() == 0, served.log


def _check_export(line, name):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    if shutil.which("sh"):
        subprocess.run(["sh", "-c", f'{line}\ntest -n "${name}"'], env=os.environ | {"PATH": path}, check=True)


def launch(words):
    """What `claude mcp add … -- PROGRAM ARGUMENTS` would pass to Lethe."""
    program, *arguments = words[words.index("--") + 1 :]
    assert Path(program).name == "lethe"
    return arguments


def mentions(markdown):
    return [shlex.split(span) for span in spans(markdown) if span.split()[0] in {"lethe", *CHECKED} and " " in span]


@pytest.fixture(scope="module")
def first_world(tmp_path_factory):
    path = tmp_path_factory.mktemp("checkout") / "world.lethe"
    assert "lethe run grain-thief --ticks 150 " in (ROOT / "Makefile").read_text(encoding="utf-8")
    with World.create(path, "grain-thief") as world:
        world.run(150)
    return path


@pytest.fixture
def shell(lethe):
    with ExitStack() as stack:
        yield Shell(lethe, stack)


@pytest.fixture
def checkout(first_world):
    shutil.copy(first_world, ".")
    AssistantMemory().close()
    shutil.copytree(ROOT / "replay", "replay")
    shutil.copytree(ROOT / "examples", "examples")
    Path("study.yaml").write_text(blocks("studies.md", "yaml")[0], encoding="utf-8")
    for name, source in zip(
        ("crossed.yaml", "screen.yaml", "networks.yaml"), blocks("designs.md", "yaml"), strict=True
    ):
        Path(name).write_text(source, encoding="utf-8")


@pytest.mark.parametrize("page", pages_with("sh"))
def test_blocks_of_commands_run(page, shell, checkout):
    for script in blocks(page, "sh"):
        shell.follow(script)


def test_the_readmes_tour_needs_no_world_to_start_from(shell):
    [tour] = [script for script in blocks("README.md", "sh") if "lethe fork" in script]
    shell.follow(tour)


def test_whole_commands_in_prose_run(shell, checkout):
    """Servers, and what fetches models, are only parsed here. Their own tests run them."""
    found = {tuple(words[1:]) for page in PAGES for words in mentions(text(page)) if words[0] == "lethe"}
    whole = sorted(filter(is_whole, found))
    assert whole
    for arguments in whole:
        check_parses(arguments)
        if arguments[0] not in {"mcp", "serve", "dashboard", "doctor"} and arguments[:2] != ("memory", "embed"):
            shell.lethe(arguments)


@pytest.mark.parametrize("path", [*PAGES.values(), ROOT / "findings/README.md"], ids=[*PAGES, "findings"])
def test_commands_in_prose_exist(path):
    for program, *arguments in mentions(path.read_text(encoding="utf-8")):
        (CHECKED | {"lethe": check_mention})[program](arguments)


@each_page
def test_flags_in_prose_exist(page):
    known = {flag for _, command in commands() for flag in flags(command)}
    assert {span.split()[0] for span in spans(text(page)) if span.startswith("--")} <= known


def test_a_client_set_up_as_described_gets_the_tools_that_are_listed(tmp_path):
    ways = {client.strip(): spans(how)[0] for client, how in table("assistant.md", "Client")}
    configured = json.loads(ways["A JSON configuration"])["mcpServers"]["lethe"]
    assert configured["command"] == "lethe"
    assert configured["args"] == launch(shlex.split(ways["Claude Code"]))

    async def talk():
        async with connected(tmp_path / "assistant.db", *configured["args"]) as tools:
            assert (await tools("remember", content="It works."))["action"] == "created"
            return (await tools.client.list_tools()).tools

    offered = {tool.name: set(tool.input_schema.get("properties", ())) for tool in anyio.run(talk)}
    assert set(listed("assistant.md", "Tool")) == set(offered)
    for names, arguments, _ in table("assistant.md", "Tool"):
        taken = set().union(*(offered[name] for name in spans(names)))
        assert {each.rstrip("?") for each in spans(arguments)} - set(offered) == taken


def test_every_command_is_in_the_docs():
    named = {word for span in listed("using.md", "Command") for word in span.split()}
    assert {path[0] for path, _ in commands()} <= named


def test_every_commands_help_has_an_example_that_parses():
    for path, command in commands():
        program, *arguments = shlex.split(command.epilog.removeprefix("Example: "))
        assert (program, *arguments[: len(path)]) == ("lethe", *path)
        check_parses(arguments)
