"""`lethe backup` and `lethe restore`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from lethe_api.cli import stores
from lethe_api.cli.options import MAIN, WORLD, Json, WorldFile, opened
from lethe_api.cli.terminal import report

app = typer.Typer()
memory_app = typer.Typer()

Target = Annotated[Path | None, Argument(help="[default: beside the original, named for the time]")]
Force = Annotated[bool, Option("--force", help="Replace it if it exists.")]


@app.command(epilog="Example: lethe backup monday.lethe")
def backup(file: Target = None, force: Force = False, world: WorldFile = WORLD, json: Json = False) -> None:
    """Copy the world and all its branches, even while it is running."""
    with opened(world, MAIN) as living:
        made = living.backup(file, overwrite=force)
    report(made, str(made), json)


@app.command(epilog="Example: lethe restore monday.lethe")
def restore(
    file: Annotated[Path, Argument(help="A backup, or a recording of any size.")],
    world: WorldFile = WORLD,
    json: Json = False,
) -> None:
    """Put a backup in the world's place. The world that is there is kept under another name, and its server stops."""
    from lethe_api.world import World

    restored = World.restore(file, world)
    report(restored, str(restored), json)


@memory_app.command("backup", epilog="Example: lethe memory backup monday.db")
def backup_memory(file: Target = None, force: Force = False, json: Json = False) -> None:
    """Copy the store with all its history, even while it is in use."""
    with stores.existing(embedder=False) as memory:
        made = memory.backup(file, overwrite=force)
    report(made, str(made), json)


@memory_app.command("restore", epilog="Example: lethe memory restore monday.db")
def restore_memory(file: Path, json: Json = False) -> None:
    """Put a backup in the store's place. The store that is there is kept under another name."""
    from lethe_api.assistant.memory import AssistantMemory

    restored = AssistantMemory.restore_backup(file)
    report(restored, f"{restored} Restart any client that was using it.", json)
