"""The commands by which play reaches into a village. Each takes effect at once, with no day run."""

import re
import sys
from json import detect_encoding
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from lethe_api.cli import terminal
from lethe_api.cli.acts import (
    Called,
    Charge,
    Claim,
    DryRun,
    Importance,
    KeepFrom,
    OwnId,
    Pinned,
    Place,
    Secrecy,
    Story,
    Text,
    Whom,
    carry_out,
    names,
)
from lethe_api.cli.options import MAIN, WORLD, BranchName, Json, WorldFile, opened

app = typer.Typer()

_LINES_OF_MAPS = re.compile(r"\s*\{.*\}\s*[\r\n]\s*\{")


@app.command(epilog='Example: lethe meet Marga Hobb --place "the inn"')
def meet(
    who: Annotated[list[str], Argument(metavar="VILLAGER...")],
    place: Place = None,
    id: OwnId = None,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Have villagers meet now, and see what they tell each other."""
    who = names(who) or []
    carry_out("meet", **locals(), now=True)


@app.command(epilog='Example: lethe move Hobb "the shrine"')
def move(
    who: Whom, place: str, id: OwnId = None, world: WorldFile = WORLD, branch: BranchName = MAIN, json: Json = False
) -> None:
    """Have villagers go to a place now."""
    carry_out("move", **locals(), now=True)


@app.command(epilog='Example: lethe say Kestra Marga "I saw Aldric take the tithe chest." --lie')
def say(
    from_: Annotated[str, Argument(metavar="PLAYER")],
    to: Whom,
    text: Text = None,
    lie: Annotated[bool, Option("--lie", help="The player knows it to be false.")] = False,
    charge: Charge = None,
    importance: Importance = None,
    secrecy: Secrecy = None,
    keep_from: KeepFrom = None,
    claim: Claim = None,
    story: Story = None,
    pinned: Pinned = False,
    name: Called = None,
    id: OwnId = None,
    dry_run: DryRun = False,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Have a player say something to villagers now. In its words, "I" is the player."""
    carry_out("say", **locals(), now=True)


@app.command(epilog="Example: lethe report '{kind: meet, who: [Marga, Hobb], id: scene-1}'")
def report(
    entries: Annotated[
        list[str],
        Argument(metavar="FILE|YAML...", help="A YAML, JSON or JSON Lines file, - for standard input, or one entry."),
    ],
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Carry out a batch of interventions now: all of them, or none. One whose `id` is known is not done again."""
    written = [entry for source in entries for entry in _entries(source)]
    with opened(world, branch) as living:
        made = living.report(written)
    if json:
        terminal.print_json(made)
    else:
        terminal.show(terminal.styled(made))


def _entries(source: str) -> list[Any]:
    from lethe_core.scenarios.document import parse_document

    content, name = _content(source)
    data = parse_document(_as_a_list(content), name).data
    if isinstance(data, dict) and len(data) == 1 and isinstance(listed := next(iter(data.values())), list):
        data = listed  # under a heading, such as a scenario file's `interventions`
    return [entry for entry in data if entry] if isinstance(data, list) else [data] if data else []


def _content(source: str) -> tuple[bytes, str]:
    """And what an error is to call it."""
    from lethe_core.paths import user_path
    from lethe_core.scenarios.document import MAX_BYTES, read_bytes

    if source == "-":
        return sys.stdin.buffer.read(MAX_BYTES + 1), "standard input"
    if source.lstrip().startswith(("{", "[")):
        return source.encode(errors="replace"), "the entry"
    return read_bytes(path := user_path(Path(source))), str(path)


def _as_a_list(content: bytes) -> bytes:
    """JSON Lines become the items of a YAML list, each on the line that it had. Anything else is left as it is."""
    try:
        text = content.decode(detect_encoding(content))
    except UnicodeDecodeError:
        return content
    return re.sub(r"(?<![^\r\n])[ \t]*(?=\{)", "- ", text).encode() if _LINES_OF_MAPS.match(text) else content
