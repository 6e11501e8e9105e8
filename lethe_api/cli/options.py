"""The options that several commands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from shlex import quote
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from lethe_api.cli.plugin_option import GIVEN
from lethe_core.errors import LetheError

if TYPE_CHECKING:
    from lethe_api.world import World

WORLD = Path("world.lethe")
MAIN = "main"

WorldFile = Annotated[Path, Option("--world", envvar="LETHE_WORLD", metavar="FILE", help="The world file.")]
BranchName = Annotated[str, Option("--branch", metavar="NAME", help="The branch.")]
At = Annotated[int | None, Option("--at", metavar="TICK", help="Look back at this tick, not the latest.")]
Language = Annotated[
    str | None, Option("--language", metavar="LANG", help="Word it in English or Spanish. [default: the world's own]")
]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Players = Annotated[bool, Option("--players", help="No spoilers: only what anyone could see or be told today.")]
Everything = Annotated[bool, Option("--all", help="List everything, not only the most notable.")]
Jobs = Annotated[int | None, Option(metavar="N", min=1, help="Processes to use. [default: one for each core]")]
Scenario = Annotated[str | None, Argument(help="A built-in scenario or a file. [default: grain-thief]")]
Seed = Annotated[int | None, Option(metavar="S", help="The same seed gives the same history. [default: 1]")]
MindName = Annotated[
    str | None, Option(metavar="M", help="rules, stub, auto, a LiteLLM model, or your own. [default: rules]")
]
Settings = Annotated[
    list[str] | None,
    Option("--set", metavar="KEY=VALUE", help="Set a parameter; repeatable. `lethe params` lists them."),
]


def refuse_both_forms(csv: bool, json: bool) -> None:
    if csv and json:
        raise LetheError("Choose one of --csv and --json.")


def opened(path: Path, branch: str) -> "World":
    from lethe_api.world import World

    return World.open(path, branch)


@contextmanager
def speaking(path: Path, branch: str, language: str | None) -> Iterator["World"]:
    with opened(path, branch) as world:
        yield world.speaking(language)


def where(path: Path | None, branch: str) -> str:
    """The options that a suggested command needs to reach this branch."""
    options = ["--world", str(path)] * (path != WORLD) + ["--branch", branch] * (branch != MAIN)
    options += [word for source in GIVEN for word in ("--plugin", source)]
    return "".join(f" {quote(option)}" for option in options)
