"""`lethe run`, and `lethe doctor` to check what it would run with."""

from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from lethe_api.cli.options import (
    MAIN,
    WORLD,
    BranchName,
    Json,
    MindName,
    Scenario,
    Seed,
    Settings,
    WorldFile,
    founded_from,
    where,
)
from lethe_api.cli.plugin_option import GIVEN
from lethe_api.cli.signals import polite_interrupt
from lethe_api.cli.terminal import (
    PAUSED,
    print_json,
    progress,
    report,
    show,
    styled,
    table,
    warn,
)
from lethe_core.errors import PausedError, name_key
from lethe_core.paths import user_path

if TYPE_CHECKING:
    from lethe_api.world import World

DEFAULT_TICKS = 120

app = typer.Typer()


@app.command(epilog="Example: lethe run grain-thief --ticks 120 --seed 1")
def run(
    scenario: Scenario = None,
    ticks: Annotated[int | None, Option(metavar="N", help=f"Days to run. [default: {DEFAULT_TICKS}]")] = None,
    until: Annotated[int | None, Option(metavar="TICK", help="Run until this day.")] = None,
    seed: Seed = None,
    mind: MindName = None,
    settings: Settings = None,
    estimate: Annotated[bool, Option("--estimate", help="Only say what the model would cost.")] = False,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Found a world, or advance the one in the file, and tell what happened."""
    from lethe_api.world import World, check_span

    if ticks is None and until is None:
        ticks = DEFAULT_TICKS
    check_span(ticks, until)
    # An estimate for a world that does not exist yet must not found it.
    path = None if estimate and not user_path(world).exists() else world
    source, params = founded_from(scenario, settings, path)
    with World.open_or_create(path, source, seed=seed, mind=mind, params=params, branch=branch) as living:
        _warn_of_unused_plugins(living)
        if estimate:
            forecast = living.estimate(ticks, until=until)
            report(forecast, str(forecast), json)
        else:
            _advance(living, ticks, until, json)


def _warn_of_unused_plugins(living: "World") -> None:
    """To load a rule is not to use it."""
    if GIVEN and not (view := living.rules()).used:
        own = [each.switch for each in (*view.curves, *view.steps, *view.minds) if each.module and each.switch]
        if own:
            warn(f"This world uses none of the rules that were loaded. Found or fork one with {' or '.join(own)}.")


def _advance(living: "World", ticks: int | None, until: int | None, json: bool) -> None:
    from lethe_api.cli import pages

    start, pause = living.tick, None
    days = ticks if ticks is not None else (until or 0) - start
    with polite_interrupt() as interrupted, progress("Days") as bar:
        try:
            status = living.run(ticks, until=until, on_tick=lambda tick: bar(tick - start, days), stop=interrupted)
        except PausedError as error:
            status, pause = living.status(), error
    if json:
        print_json(status)
    elif status.tick > start or not pause:
        pages.chronicle(living.chronicle(since=min(start + 1, status.tick) if start else 0, at=status.tick))
    onward = f"`lethe run --until {start + days}{where(living.path, living.branch)}` goes on from there."
    if pause:
        warn(f"Paused after day {status.tick}. {pause}\nNothing is lost: {onward}")
        raise typer.Exit(PAUSED)
    if interrupted():
        warn(f"Stopped after day {status.tick}. {onward}")
        raise typer.Exit(interrupted.exit_code)


@app.command(epilog="Example: lethe doctor --mind ollama_chat/llama3.2")
def doctor(
    mind: Annotated[str, Option(metavar="M", help="Check this model, not the chain of --mind auto.")] = "auto",
    download: Annotated[bool, Option("--download", help="Fetch the embedder if it is not here yet.")] = False,
    json: Json = False,
) -> None:
    """Check keys, models and the embedder, with one tiny call to each model. Exits 1 if --mind or --download fails."""
    from lethe_api.doctor import doctor as examine

    checks = examine(mind, download=download)
    answers = any(check.status == "ok" for check in checks if check.subject == "mind")
    embeds = all(check.status == "ok" for check in checks if check.subject == "embedder")
    if json:
        print_json(checks)
    else:
        colours = {"ok": "green", "skipped": "dim", "failed": "red"}
        verdict = f"--mind {mind} will work." if answers else "No model answers. The default rules mind needs none."
        show(table((styled(x.status, colours[x.status]), x.name, x.detail) for x in checks), styled(f"\n{verdict}"))
    if (name_key(mind) != "auto" and not answers) or (download and not embeds):
        raise typer.Exit(1)
