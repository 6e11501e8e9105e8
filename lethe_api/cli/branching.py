"""The commands that make and compare branches."""

from typing import Annotated, Any

import typer
from typer import Argument, Option

from lethe_api.cli.options import (
    MAIN,
    WORLD,
    At,
    BranchName,
    Everything,
    Jobs,
    Json,
    Settings,
    WorldFile,
    opened,
    where,
)
from lethe_api.cli.terminal import print_json, progress, show, styled, warn
from lethe_core.cores import cores
from lethe_core.errors import LetheError

app = typer.Typer()

ForkPoint = Annotated[int | None, Option("--at", metavar="TICK", help="The last tick shared. [default: the latest]")]
Without = Annotated[
    list[str] | None,
    Option(metavar="ID", help="Leave out this intervention, lie, clue, telling or rewrite; repeatable."),
]
Fresh = Annotated[bool, Option("--fresh", help="Leave out every later intervention.")]
Mind = Annotated[str | None, Option(metavar="M", help="Go on with another mind.")]
Keep = Annotated[str | None, Option(metavar="PREFIX", help="Keep the runs, as branches named PREFIX-…")]


@app.command(epilog="Example: lethe fork perfect --at 10 --set memory.profile=perfect")
def fork(
    name: str,
    at: ForkPoint = None,
    without: Without = None,
    fresh: Fresh = False,
    settings: Settings = None,
    seed: Annotated[int | None, Option(metavar="S", help="Go on with other luck.")] = None,
    mind: Mind = None,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Make a what-if branch off --branch. With no change, it would repeat its parent exactly."""
    from lethe_api.cli import branch_pages
    from lethe_core.scenarios.parameters import assignments

    params = assignments(settings or [])
    with opened(world, branch) as parent:
        made = parent.fork(name, at, without=without or (), fresh=fresh, seed=seed, mind=mind, params=params)
        view = made.branch_view()
        if json:
            print_json(view)
        else:
            branch_pages.forked(view, parent.tick, where(world, view.name))


@app.command(epilog="Example: lethe branches")
def branches(
    hidden: Annotated[bool, Option("--all", help="List the hidden ones too.")] = False,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """The tree of branches."""
    from lethe_api.cli import branch_pages

    with opened(world, branch) as living:
        (print_json if json else branch_pages.tree)(living.branches(hidden=hidden))


@app.command(epilog="Example: lethe rename undone canon")
def rename(old: str, new: str, world: WorldFile = WORLD, json: Json = False) -> None:
    """Give a branch another name."""
    with opened(world, old) as living:
        old, view = living.branch, living.rename(new)
    print_json(view) if json else show(styled(f"Branch '{old}' is now '{view.name}'."))


@app.command(epilog="Example: lethe hide perfect")
def hide(
    name: str,
    undo: Annotated[bool, Option("--undo", help="List it again.")] = False,
    world: WorldFile = WORLD,
    json: Json = False,
) -> None:
    """Leave a branch out of the lists. Nothing is deleted, and it can still be opened by name."""
    with opened(world, name) as living:
        view = living.hide(not undo)
    said = "is listed again." if undo else "is hidden. `lethe branches --all` still lists it."
    print_json(view) if json else show(styled(f"Branch '{view.name}' {said}"))


@app.command(epilog="Example: lethe diff main perfect")
def diff(
    a: str,
    b: Annotated[str | None, Argument(help="Leave out to compare A with --branch.")] = None,
    everything: Everything = False,
    at: At = None,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Where two branches part, whom that has reached, and what differs."""
    from lethe_api.cli import branch_pages

    first, second = (a, b) if b else (branch, a)
    with opened(world, first) as living:
        view = living.diff(second, at=at)
    for warning in view.warnings:
        warn(warning)
    if json:
        print_json(view)
    else:
        branch_pages.diff(view, everything)


@app.command(
    epilog="Example: lethe whatif --at 5 --until 40 --intervene '{kind: rumour, to: Alice, text: Bob never took it.}'"
)
def whatif(
    forked: Annotated[str | None, Argument(metavar="[BRANCH]", help="Repeat the change that this branch made.")] = None,
    at: ForkPoint = None,
    intervene: Annotated[
        list[str] | None, Option(metavar="YAML", help="An intervention, as in a scenario file; repeatable.")
    ] = None,
    without: Without = None,
    fresh: Fresh = False,
    settings: Settings = None,
    mind: Mind = None,
    ticks: Annotated[int | None, Option(metavar="N", help="Days to run from the fork point.")] = None,
    until: Annotated[
        int | None, Option(metavar="TICK", help="The day to compare on. [default: the latest, or 60 days on]")
    ] = None,
    seeds: Annotated[int, Option(metavar="N", help="Pairs of runs.")] = 20,
    keep: Keep = None,
    jobs: Jobs = None,
    everything: Everything = False,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Repeat one change over many paired seeds, and report its effect with an interval."""
    from lethe_api.cli import branch_pages
    from lethe_core.scenarios.parameters import assignments

    with opened(world, forked or branch) as living, progress("Runs") as report:
        view = living.whatif(
            *map(_intervention, intervene or []),
            at=at,
            without=without or (),
            fresh=fresh,
            mind=mind,
            params=assignments(settings or []),
            ticks=ticks,
            until=until,
            seeds=seeds,
            keep=keep,
            jobs=jobs or cores(),
            progress=report,
        )
    if json:
        print_json(view)
    else:
        branch_pages.whatif(view, everything)


def _intervention(text: str) -> dict[str, Any]:
    from lethe_core.scenarios.document import parse_document

    braced = text if text.lstrip().startswith("{") else f"{{{text}}}"
    entry = parse_document(braced.encode(errors="replace"), "--intervene").data
    if not isinstance(entry, dict):
        raise LetheError("--intervene takes a map, such as '{kind: whisper, to: Alice, text: Hush.}'")
    return entry


@app.command(epilog="Example: lethe why verdict")
def why(
    event: Annotated[
        str,
        Argument(
            metavar="[WHAT]",
            help="`verdict`, `belief`, the name of someone tried, a victim or a doctrine, or the id of a verdict, "
            "belief or doctrine.",
        ),
    ] = "verdict",
    most: Annotated[int, Option(metavar="N", help="Ancestors to try.")] = 8,
    keep: Keep = None,
    jobs: Jobs = None,
    at: At = None,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Rerun history without each lie, clue or telling behind a verdict, belief or doctrine, and say which it needed."""
    from lethe_api.cli import branch_pages

    with opened(world, branch) as living, progress("Reruns") as report:
        view = living.why(event, most=most, at=at, keep=keep, jobs=jobs or cores(), progress=report)
    (print_json if json else branch_pages.why)(view)
