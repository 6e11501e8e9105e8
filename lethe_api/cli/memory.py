"""`lethe memory …`: assistant memory from a shell."""

import sys
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from lethe_api.cli import backups, conflicts, scopes, standing, stores, sweeping
from lethe_api.cli.cards import line, print_recollection
from lethe_api.cli.options import Json
from lethe_api.cli.terminal import print_json, progress, report, warn
from lethe_core.errors import LetheError
from lethe_core.paths import user_path

if TYPE_CHECKING:
    from lethe_api.assistant.memory import AssistantMemory
    from lethe_api.assistant.views import Listing, Remembrance

app = typer.Typer(help="Assistant memory, from a shell. LETHE_MEMORY_DB names the store.", no_args_is_help=True)
app.add_typer(backups.memory_app)
app.add_typer(conflicts.app)
app.add_typer(scopes.app)
app.add_typer(standing.app)

Scope = Annotated[str | None, Option(metavar="NAME", help='A project, auto, or "*" for all. [default: LETHE_SCOPE]')]
Kind = Annotated[str | None, Option(metavar="WORD", help="person, project, preference, fact and so on.")]
Tags = Annotated[list[str] | None, Option("--tag", metavar="TAG", help="Repeatable.")]


def _time(text: str) -> datetime:
    try:
        return datetime.fromisoformat(text.strip())
    except ValueError:
        raise typer.BadParameter(f"'{text}' is not a time such as 2026-03-01 or 2026-03-01T09:30.") from None


def _memories(number: int) -> str:
    return f"{number:,} {'memory' if number == 1 else 'memories'}"


def _print(listing: "Listing", json: bool, none: str) -> None:
    """A line a memory, unwrapped, to go straight into a model's context."""
    if json:
        print_json(listing)
        return
    for card in listing.memories:
        print(line(card))
    if not listing.memories:
        print(none)


@app.command(epilog='Example: lethe memory remember "Sam is allergic to walnuts." --kind fact')
def remember(
    content: str,
    kind: Kind = None,
    tags: Tags = None,
    scope: Scope = None,
    supersedes: Annotated[
        list[str] | None, Option(metavar="ID", help="A memory that this makes out of date. Repeatable.")
    ] = None,
    happened: Annotated[
        str | None, Option(metavar="WHEN", help='When it happened: a date, or words such as "last Friday".')
    ] = None,
    json: Json = False,
) -> None:
    """Store a memory, or strengthen the one that says the same."""

    def store(memory: "AssistantMemory") -> "Remembrance":
        return memory.remember(
            content, kind=kind, tags=tags or (), scope=scope, supersedes=supersedes or (), happened=happened
        )

    with stores.made_for(store) as memory:
        stored = store(memory)
    report(stored, f"{stored.action.capitalize()} {stored.id}.", json)
    if stored.warning and not json:
        warn("\n".join([stored.warning, *(conflicts.line("Older", card) for card in stored.conflicts)]))


@app.command(epilog='Example: lethe memory recall "what can Sam not eat?"')
def recall(
    query: Annotated[list[str], Argument(help="Plain words.")],
    kind: Kind = None,
    limit: Annotated[int, Option(metavar="N", help="At most 50.")] = 10,
    include_faded: Annotated[bool, Option("--include-faded", help="List all that has faded with the rest.")] = False,
    scope: Scope = None,
    tags: Tags = None,
    as_of: Annotated[
        datetime | None, Option(parser=_time, metavar="TIME", help="As the store was then (ISO 8601).")
    ] = None,
    since: scopes.Since = None,
    until: scopes.Until = None,
    json: Json = False,
) -> None:
    """Search the memories, and strengthen those that answer."""
    from lethe_api.assistant.bounds import bounded_view
    from lethe_core.assistant.settings import Settings
    from lethe_core.minds.embedders import NO_MINILM, minilm_can_run

    with stores.existing_or_empty() as memory:
        found = memory.recall(
            " ".join(query),
            kind=kind,
            limit=limit,
            include_faded=include_faded,
            scope=scope,
            tags=tags or (),
            as_of=as_of,
            since=since,
            until=until,
        )
    found = bounded_view(found)
    if (model := Settings.from_environment().embedder) and not model.is_cached():
        why = "To search by meaning too, run: lethe doctor --download" if minilm_can_run() else f"{NO_MINILM}."
        warn(f"This search went by keyword alone. {why}")
    if json:
        print_json(found)
    else:
        print_recollection(found)


@app.command(epilog="Example: lethe memory forget 75ac522cb06c314f --hard")
def forget(
    memory_id: Annotated[str | None, Argument(metavar="[ID]", help="As `recall` and `context` print it.")] = None,
    hard: Annotated[bool, Option("--hard", help="Erase its words from every file, for good.")] = False,
    tags: Annotated[
        list[str] | None, Option("--tag", metavar="TAG", help="Preview forgetting all that has it. Repeat to narrow.")
    ] = None,
    scope: Scope = None,
    keep_pinned: Annotated[bool, Option("--keep-pinned", help="With --tag, spare the pinned.")] = False,
    confirm: Annotated[str | None, Option(metavar="CODE", help="Act on the preview that gave this code.")] = None,
    yes: Annotated[bool, Option("--yes", help="With --tag, act with no preview.")] = False,
    json: Json = False,
) -> None:
    """Put a memory, or all that have a tag, out of sight until restored; or erase them."""
    if memory_id is None:
        if not tags:
            raise LetheError("Say what to forget: a memory's ID, or --tag TAG.")
        with stores.existing() as memory:
            sweeping.forget_tagged(memory, sweeping.Asked(tags, scope, hard, keep_pinned), confirm, yes, json)
        return
    if tags or keep_pinned or yes or (scope, confirm) != (None, None):
        raise LetheError("An ID names one memory. Leave it out to use --tag, and the options that go with that.")
    with stores.existing() as memory:
        outcome = memory.forget(memory_id, hard=hard)
    report(outcome, " ".join(filter(None, [f"{outcome.action.capitalize()} {outcome.id}.", outcome.warning])), json)


@app.command(epilog="Example: lethe memory context --scope my-project")
def context(
    scope: Scope = None,
    hook: Annotated[
        bool, Option("--hook", help="For Claude Code's SessionStart hook: silent if there is nothing to say.")
    ] = False,
    json: Json = False,
) -> None:
    """Every pinned memory, and then the strongest. It strengthens nothing, and makes no store."""
    if hook and json:
        raise LetheError("--hook prints plain text. Leave out --json, or --hook.")
    if hook and not stores.has_store():
        return
    from lethe_api.cli.hook import for_hook

    with stores.existing_or_empty() as memory:
        found = memory.active_context(scope=scope)
    if hook:
        print(for_hook(found), end="")
        return
    _print(found, json, "No memory is vivid in this scope.")
    if found.note and not json:
        print(found.note)


@app.command(epilog="Example: lethe memory export memories.json")
def export(
    file: Annotated[Path, Argument(help="- is standard output. A name that ends in .md gets Markdown.")],
    force: Annotated[bool, Option("--force", help="Replace the file if it exists.")] = False,
    markdown: Annotated[bool, Option("--markdown", help="A document to read, which cannot be imported.")] = False,
    scope: Annotated[str | None, Option(metavar="NAME", help="In Markdown, only what this project sees.")] = None,
    tags: Annotated[
        list[str] | None, Option("--tag", metavar="TAG", help="In Markdown, only what has it. Repeatable.")
    ] = None,
    include_forgotten: Annotated[
        bool, Option("--include-forgotten", help="In Markdown, also the forgotten and superseded.")
    ] = False,
    json: Json = False,
) -> None:
    """Write every memory and link to a JSON file, or to Markdown."""
    import msgspec

    from lethe_api.assistant.markdown import memories_in
    from lethe_core.files import write_private

    markdown = markdown or file.suffix.lower() in (".md", ".markdown")
    if not markdown and (tags or scope is not None):
        raise LetheError("A JSON export is of the whole store. --scope and --tag go with --markdown.")
    path = None if str(file) == "-" else user_path(file)
    _check_destination(path, stores.store_path(), force)
    with stores.existing_or_empty() as memory:
        if markdown:
            document = memory.export_markdown(scope=scope, tags=tags or (), include_forgotten=include_forgotten)
            if not path:
                return report({"markdown": document}, document.rstrip(), json)
            content, count = document.encode(), memories_in(document)
        else:
            archive = memory.export()
            if not path:
                return print_json(archive)
            content, count = msgspec.json.format(msgspec.json.encode(archive), indent=1), len(archive.nodes)
    write_private(path, content)
    return report({"exported": count}, f"Exported {_memories(count)} to {file}.", json)


def _check_destination(path: Path | None, store: Path, force: bool) -> None:
    if path is None:
        return
    if not path.absolute().parent.is_dir():
        raise LetheError(f"There is no folder {path.parent}. Make it first, or name another file.")
    if path.is_dir():
        raise LetheError(f"{path} is a folder. Name a file.")
    if store.exists() and path.exists() and path.samefile(store):
        raise LetheError(f"{path} already exists, and is the store itself. Name another file.")
    if path.resolve() == store.resolve():
        raise LetheError(f"{path} is the name of the store itself. Name another file.")
    if path.exists() and not force:
        raise LetheError(f"{path} already exists. Name another file, or add --force to replace it.")


@app.command("import", epilog="Example: lethe memory import memories.json")
def import_(file: Annotated[Path, Argument(help="- is standard input.")], json: Json = False) -> None:
    """Add an export, or the JSONL of @modelcontextprotocol/server-memory. Known ids are skipped."""
    from lethe_api.assistant.importing import MOST_BYTES, refuse_too_large

    try:
        if str(file) != "-":
            refuse_too_large(user_path(file).stat().st_size)
        with sys.stdin.buffer if str(file) == "-" else user_path(file).open("rb") as source:
            data = source.read(MOST_BYTES + 1)
    except OSError as error:
        raise LetheError(f"Cannot read {file}: {error.strerror}.") from error
    with stores.made_for(lambda empty: empty.check_import(data)) as memory, progress("Importing") as advance:
        try:
            added = memory.import_(data, progress=advance)
        except KeyboardInterrupt:
            warn("Part of the file may be in. Import it again to add the rest.")
            raise
    report({"imported": added}, f"Imported {_memories(added)}. Any that were known already were skipped.", json)


@app.command(epilog="Example: lethe memory embed")
def embed(json: Json = False) -> None:
    """Fetch the embedder that LETHE_MEMORY_EMBEDDER names, and work out the vectors that are missing."""
    with stores.existing() as memory, progress("Embedding") as advance:
        added = memory.embed(progress=advance)
    report({"embedded": added}, f"Embedded {_memories(added)}. All can now be found by meaning.", json)


@app.command(epilog="Example: lethe memory rebuild")
def rebuild(json: Json = False) -> None:
    """Make the graph and the search index again from the store's events."""
    with stores.existing() as memory:
        memory.rebuild()
        stats = memory.stats()
    report(stats, "Rebuilt. The vectors will catch up while a server runs, or with: lethe memory embed", json)
