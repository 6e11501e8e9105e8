"""`lethe notes`."""

from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Annotated

import typer

from lethe_api.cli.options import MAIN, WORLD, BranchName, Json, WorldFile, opened
from lethe_api.cli.terminal import print_json, show, styled, table

if TYPE_CHECKING:
    from rich.table import Table

    from lethe_core.village.setting import Note

app = typer.Typer()

_LONGEST_NAME = 24


def notes_table(notes: Sequence["Note"]) -> "Table":
    order = {name: place for place, name in enumerate(dict.fromkeys(note.name for note in notes))}
    subjects = groupby(sorted(notes, key=lambda note: order[note.name]), key=lambda note: note.name)
    return table(
        (
            name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…",
            "\n".join(f"{note.label}: {note.text}" for note in own),
        )
        for name, own in subjects
    )


@app.command(epilog="Example: lethe notes")
def notes(
    name: Annotated[str | None, typer.Argument(help="A person, a place or a faction. Leave out for all.")] = None,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """The scenario's notes for the game master, which no villager ever says."""
    with opened(world, branch) as living:
        found = living.notes(name)
    if json:
        print_json(found)
    else:
        show(notes_table(found) if found else styled("There are no notes."))
