"""`lethe memory recent`, `scopes`, `tags` and `move`."""

from typing import Annotated

import typer
from typer import Argument, Option

from lethe_api.cli import stores
from lethe_api.cli.cards import line
from lethe_api.cli.options import Json
from lethe_api.cli.terminal import print_json, report
from lethe_projections.legible import legible

app = typer.Typer()

Since = Annotated[str | None, Option(metavar="WHEN", help='A date, a time, or words such as "last week".')]
Until = Annotated[str | None, Option(metavar="WHEN", help="Likewise. A day or a month is included.")]


@app.command(epilog='Example: lethe memory recent --since "last week"')
def recent(
    limit: Annotated[int, Option(metavar="N", help="At most 50.")] = 10,
    kind: Annotated[str | None, Option(metavar="WORD", help="person, project, preference, fact and so on.")] = None,
    scope: Annotated[str | None, Option(metavar="NAME", help="Only this project, and what has no scope.")] = None,
    since: Since = None,
    until: Until = None,
    json: Json = False,
) -> None:
    """The newest memories, or those of a period. It strengthens nothing."""
    with stores.existing() as memory:
        found = memory.list_recent(limit=limit, kind=kind, scope=scope, since=since, until=until)
    if json:
        print_json(found)
        return
    count = f"{len(found.memories)} of {found.total:,} are shown." * found.cut or "There is none." * (not found.total)
    rows = [line(card, placed=True) for card in found.memories]
    for each in filter(None, [found.period and f"Period: {found.period}", *rows, count, found.note]):
        print(legible(each))


@app.command(epilog="Example: lethe memory scopes")
def scopes(json: Json = False) -> None:
    """Each scope, with how many memories it has."""
    with stores.existing() as memory:
        found = memory.list_scopes()
    if json:
        print_json(found)
        return
    for each in found.scopes:
        print(legible(f"{each.count:>7,}  {each.name or '(no scope)'}"))
    print(legible(f"The current scope is {found.current or 'none'}{', in strict mode' * found.strict}."))


@app.command(epilog="Example: lethe memory tags --scope my-project")
def tags(
    scope: Annotated[str | None, Option(metavar="NAME", help='A project, or "*". [default: LETHE_SCOPE]')] = None,
    json: Json = False,
) -> None:
    """Each tag, with how many memories have it."""
    with stores.existing() as memory:
        found = memory.list_tags(scope=scope)
    if json:
        print_json(found)
        return
    for each in found.tags:
        print(legible(f"{each.count:>7,}  {each.name}"))
    if found.cut or not found.tags:
        print("There are more." if found.cut else "No memory in this scope has a tag.")


@app.command(epilog="Example: lethe memory move --from old-name --to new-name")
def move(
    to: Annotated[str, Option(metavar="SCOPE", help='A project, auto for this folder\'s, or "" for none.')],
    ids: Annotated[list[str] | None, Argument(metavar="[ID]...", help="As `recall` prints them.")] = None,
    tag: Annotated[str | None, Option("--tag", metavar="TAG", help="All with this tag, in the --from scope.")] = None,
    from_scope: Annotated[
        str | None, Option("--from", metavar="SCOPE", help="Alone, all of this scope. [default: LETHE_SCOPE]")
    ] = None,
    json: Json = False,
) -> None:
    """Move memories to another scope, with their links and history."""
    with stores.existing() as memory:
        done = memory.move(to, ids=ids or (), tag=tag, from_scope=from_scope)
    said = f"Moved {done.moved:,} to {done.to or 'no scope'}."
    said += f" {done.merged:,} of them said what it already had, and were merged." * bool(done.merged)
    report(done, said + f" Already there: {done.unchanged:,}." * bool(done.unchanged), json)
