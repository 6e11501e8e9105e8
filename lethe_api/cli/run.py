"""`lethe run`."""

from typing import Annotated

import typer
from typer import Argument, Option

from lethe_api.cli.options import MAIN, WORLD, BranchName, Json, Settings, WorldFile
from lethe_api.cli.terminal import INTERRUPTED, polite_interrupt, print_json, progress, warn

DEFAULT_TICKS = 120

app = typer.Typer()


@app.command(epilog="Example: lethe run grain-thief --ticks 120 --seed 1")
def run(
    scenario: Annotated[str | None, Argument(help="A built-in scenario or a file. [default: grain-thief]")] = None,
    ticks: Annotated[int | None, Option(metavar="N", help=f"Days to run. [default: {DEFAULT_TICKS}]")] = None,
    until: Annotated[int | None, Option(metavar="TICK", help="Run until this day.")] = None,
    seed: Annotated[int | None, Option(metavar="S", help="The same seed gives the same history. [default: 1]")] = None,
    mind: Annotated[str | None, Option(metavar="M", help="rules or stub. [default: rules]")] = None,
    settings: Settings = None,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Found a world, or advance the one in the file, and tell what happened."""
    from lethe_api.cli import pages
    from lethe_api.world import World, check_span
    from lethe_core.scenarios.parameters import assignments

    if ticks is None and until is None:
        ticks = DEFAULT_TICKS
    check_span(ticks, until)
    params = assignments(settings or [])
    with World.open_or_create(world, scenario, seed=seed, mind=mind, params=params, branch=branch) as living:
        start = living.tick
        days = ticks if ticks is not None else (until or 0) - start
        with polite_interrupt() as interrupted, progress("Days") as report:
            status = living.run(ticks, until=until, on_tick=lambda tick: report(tick - start, days), stop=interrupted)
        if json:
            print_json(status)
        else:
            pages.chronicle(living.chronicle(since=min(start + 1, status.tick) if start else 0, at=status.tick))
        if interrupted():
            warn(f"Stopped after day {status.tick}. `lethe run --until {start + days}` goes on from there.")
            raise typer.Exit(INTERRUPTED)
