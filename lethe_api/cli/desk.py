"""The commands of the game master's desk."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from lethe_api.cli import terminal
from lethe_api.cli.options import MAIN, WORLD, At, BranchName, Json, Language, Players, WorldFile, speaking
from lethe_core.errors import LetheError

app = typer.Typer()

NOTABLE = 15
_SUFFIXES = {".md": "markdown", ".markdown": "markdown", ".csv": "csv", ".json": "json"}

Markdown = Annotated[bool, Option("--markdown", help="Print Markdown.")]
Out = Annotated[
    Path | None, Option("--out", "-o", metavar="FILE", help="Write to this file, in the form that its ending names.")
]
Force = Annotated[bool, Option("--force", help="Replace that file if it exists.")]


@app.command(epilog='Example: lethe rumours "the sacks" --table d20')
def rumours(
    about: Annotated[str | None, Argument(help="A name or some words. Leave out for all that is being said.")] = None,
    by: Annotated[str | None, Option(metavar="NAME", help="Only what this villager or faction has.")] = None,
    place: Annotated[str | None, Option(metavar="NAME", help="Only what can be heard at this place.")] = None,
    verdict: Annotated[str | None, Option(metavar="V", help='Only these: true, "partly true", false or lie.')] = None,
    limit: Annotated[int | None, Option(metavar="N", min=1, help=f"The most notable. [default: {NOTABLE}]")] = None,
    everything: Annotated[bool, Option("--all", help="List them all, with the small talk.")] = False,
    table: Annotated[str | None, Option(metavar="DIE", help="A table to roll on: d20, d100, 2d6…")] = None,
    verdicts: Annotated[bool, Option(help="Without verdicts it has no secrets, and players may see it.")] = True,
    players: Players = False,
    markdown: Markdown = False,
    csv: Annotated[bool, Option("--csv", help="Print CSV.")] = False,
    out: Out = None,
    force: Force = False,
    at: At = None,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    language: Language = None,
    json: Json = False,
) -> None:
    """What is being said, and by whom, with a verdict on each: true, partly true, false or a lie."""
    from lethe_api.cli import desk_pages, player_pages

    form, verdicts = _form(out, markdown=markdown, csv=csv, json=json), verdicts and not players
    if players:
        player_pages.refuse_prying(at=at, verdict=verdict)
    if verdict is not None and (table is not None or not verdicts):
        raise LetheError("--verdict chooses from the list with verdicts. Leave out --table and --no-verdicts.")
    wanted: dict[str, Any] = {"about": about, "by": by, "place": place, "everything": everything, "at": at}
    with speaking(world, branch, language) as living:
        if table is not None:
            sheet = living.rumour_table(table, verdicts=verdicts, limit=limit, **wanted)
            _deliver(sheet if form == "json" else sheet.csv() if form == "csv" else str(sheet), out, force, world)
            return
        wanted["limit"] = limit or (None if everything or form else NOTABLE)
        view = living.desk(verdict=verdict, **wanted) if verdicts else living.talk(**wanted)
        if form is None:
            desk_pages.rumours(view, living.language, filtered=bool(about or by or place or verdict))
        else:
            _deliver(view if form == "json" else desk_pages.listing(view, form, living.language), out, force, world)


@app.command(epilog="Example: lethe brief --since 30")
def brief(
    of: Annotated[str | None, Argument(metavar="[NAME]", help="A villager or a player, in full.")] = None,
    since: Annotated[int | None, Option(metavar="DAY", help="Start from this day. [default: a week ago]")] = None,
    everything: Annotated[bool, Option("--all", help="Do not hold it to one page.")] = False,
    markdown: Markdown = False,
    out: Out = None,
    force: Force = False,
    at: At = None,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    language: Language = None,
    json: Json = False,
) -> None:
    """One page on what has changed, and on what each villager knows, hides and thinks of each player."""
    from lethe_api.cli import desk_pages

    if (form := _form(out, markdown=markdown, json=json)) == "csv":
        raise LetheError("A brief is not a table. End the file's name in .md or .json.")
    with speaking(world, branch, language) as living:
        view = living.brief(of, since=since, everything=everything, at=at)
    if form is None:
        desk_pages.brief(view)
    else:
        _deliver(view if form == "json" else view.markdown(), out, force, world)


def _form(out: Path | None, **flags: bool) -> str | None:
    """None is the terminal's own. A file whose ending names no form gets Markdown."""
    asked = [name for name, given in flags.items() if given]
    named = _SUFFIXES.get(out.suffix.lower()) if out else None
    if len(asked) > 1:
        raise LetheError(f"Choose one of {' and '.join(f'--{name}' for name in asked)}.")
    if asked and named and asked != [named]:
        raise LetheError(f"{out} is no name for what --{asked[0]} gives. Change its ending, or leave that out.")
    return asked[0] if asked else named or ("markdown" if out else None)


def _deliver(content: object, out: Path | None, force: bool, world: Path) -> None:
    """Text as it is, and a view as JSON. A CSV file has the mark by which spreadsheets know UTF-8."""
    import msgspec

    from lethe_core.files.drafts import drafting
    from lethe_core.paths import user_path

    if out is None:
        print(content, end="") if isinstance(content, str) else terminal.print_json(content)
        return
    path = user_path(out)
    if path.exists() and (path.is_dir() or path.samefile(user_path(world))):
        raise LetheError(f"{out} is {'a folder' if path.is_dir() else 'the world itself'}. Name another file.")
    if path.exists() and not force:
        raise LetheError(f"{out} already exists. Name another file, or add --force to replace it.")
    text = content if isinstance(content, str) else f"{msgspec.json.format(msgspec.json.encode(content)).decode()}\n"
    with drafting(path) as draft:
        draft.write_text(text, encoding="utf-8-sig" if path.suffix.lower() == ".csv" else "utf-8")
        draft.replace(path)
    terminal.warn(f"Wrote {out}.")
