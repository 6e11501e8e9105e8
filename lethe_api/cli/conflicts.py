"""`lethe memory conflicts`, `settle` and `history`: facts that have changed."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from lethe_api.cli import stores
from lethe_api.cli.options import Json
from lethe_api.cli.terminal import print_json, report
from lethe_projections.legible import legible

if TYPE_CHECKING:
    from lethe_api.assistant.views import Card

app = typer.Typer()


class Keep(StrEnum):
    NEWER = "newer"
    OLDER = "older"
    BOTH = "both"


def line(label: str, card: "Card") -> str:
    return legible(" ".join(f"{label}: {card.summary or card.name} ({card.created_at[:10]}, {card.id})".split()))


@app.command(epilog="Example: lethe memory conflicts")
def conflicts(
    scope: Annotated[
        str | None, Option(metavar="NAME", help='A project, or "*" for all. [default: LETHE_SCOPE]')
    ] = None,
    limit: Annotated[int, Option(metavar="N", help="At most 50.")] = 20,
    json: Json = False,
) -> None:
    """List the pairs in which a newer fact seems to have replaced an older one."""
    with stores.existing() as memory:
        found = memory.conflicts(scope=scope, limit=limit)
    if json:
        print_json(found)
        return
    for pair in found.conflicts:
        print(line("Older", pair.older), line("Newer", pair.newer), sep="\n", end="\n\n")
    advice = "To settle one: lethe memory settle OLDER NEWER --keep newer|older|both"
    print(*filter(None, ["There are more." * found.cut, advice if found.conflicts else "No conflicts.", found.note]))


@app.command(epilog="Example: lethe memory settle 75ac522cb06c314f 0d1e6a1f53b2c4e7 --keep newer")
def settle(
    older: Annotated[str, Argument(help="Its id, as `conflicts` prints it.")],
    newer: Annotated[str, Argument(help="The other's.")],
    keep: Annotated[Keep, Option(help="Which is true now.")],
    json: Json = False,
) -> None:
    """Have one of two memories supersede the other, or keep both. Settle them again to change your mind."""
    with stores.existing() as memory:
        settled = memory.settle(older, newer, keep.value)
    rest = f"It supersedes {settled.superseded}." if settled.superseded else "They will not be marked again."
    report(settled, f"Kept {' and '.join(settled.kept)}. {rest}", json)


@app.command(epilog="Example: lethe memory history 75ac522cb06c314f")
def history(
    memory_id: Annotated[str, Argument(metavar="ID", help="As `recall` prints it.")], json: Json = False
) -> None:
    """A memory's changes, and the memories that it replaced."""
    with stores.existing() as memory:
        found = memory.history(memory_id)
    if json:
        print_json(found)
        return
    for entry in found.changes:
        parts = [entry.time, entry.action, entry.relation, entry.other_id, entry.summary]
        print(legible(" ".join(" ".join(filter(None, parts)).split())))
    for card in found.earlier:
        print(line("Replaced", card))
