"""`lethe memory pin`, `unpin` and `unforget`."""

from typing import Annotated

import typer
from typer import Argument

from lethe_api.cli import stores
from lethe_api.cli.options import Json
from lethe_api.cli.terminal import report

app = typer.Typer()

Id = Annotated[str, Argument(metavar="ID", help="As `remember` and `recall` print it.")]


@app.command(epilog="Example: lethe memory pin 75ac522cb06c314f")
def pin(memory_id: Id, json: Json = False) -> None:
    """Stop a memory from fading, and keep it in the start-up context."""
    with stores.existing() as memory:
        done = memory.pin(memory_id)
    report(done, f"Pinned {done.id}.", json)


@app.command(epilog="Example: lethe memory unpin 75ac522cb06c314f")
def unpin(memory_id: Id, json: Json = False) -> None:
    """Let a pinned memory fade again, starting from now."""
    with stores.existing() as memory:
        done = memory.unpin(memory_id)
    report(done, f"Unpinned {done.id}.", json)


@app.command(epilog="Example: lethe memory unforget 75ac522cb06c314f")
def unforget(memory_id: Id, json: Json = False) -> None:
    """Bring back a memory that was forgotten or superseded, but not erased."""
    with stores.existing() as memory:
        done = memory.restore(memory_id)
    report(done, " ".join(filter(None, [f"{done.action.capitalize()} {done.id}.", done.warning])), json)
