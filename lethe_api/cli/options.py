"""The options that several commands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from shlex import quote
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from lethe_api.cli.plugin_option import GIVEN
from lethe_core.errors import LetheError
from lethe_core.paths import user_path

if TYPE_CHECKING:
    from lethe_api.world import World
    from lethe_core.scenarios.loading import ScenarioSource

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
Scenario = Annotated[
    str | None, Argument(help="A built-in scenario, a scenario file, or a network's. [default: grain-thief]")
]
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


def founded_from(
    scenario: str | None, settings: list[str] | None, path: Path | None
) -> "tuple[ScenarioSource | None, dict[str, str]]":
    """The scenario and the parameters, where `--set` may also change a key of the scenario, as a study's `set` can."""
    from lethe_api.founding import announced
    from lethe_core.scenarios.loading import DEFAULT_SCENARIO, load
    from lethe_core.scenarios.parameters import assignments
    from lethe_core.scenarios.varying import edited, is_in_scenario

    params = assignments(settings or [])
    edits = {name.strip(): value.strip() for name, value in params.items() if is_in_scenario(name.strip())}
    if not edits or (scenario is None and path and user_path(path).exists()):
        return scenario, params
    loaded = load(scenario or DEFAULT_SCENARIO)
    announced(loaded.left_out)
    return edited(loaded, edits, load), {name: value for name, value in params.items() if name.strip() not in edits}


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
