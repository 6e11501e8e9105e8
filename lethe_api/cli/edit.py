"""The commands that edit a running world. Each takes effect at once, unless it is given a `--tick`."""

import sys
from typing import Annotated, Any

import typer
from typer import Argument, Option

from lethe_api.cli import terminal
from lethe_api.cli.acts import GOAL, WHOM, God, OwnId, Place, Whom, carry_out, names, pairs
from lethe_api.cli.options import MAIN, WORLD, BranchName, Json, Language, WorldFile, speaking
from lethe_core.errors import LetheError

app = typer.Typer(
    help="Change a running world: its places, matters, people, factions, ties and memories.",
    epilog="Example: lethe edit tie Marga Kestra --trust 0.9",
    no_args_is_help=True,
)
commands = typer.Typer()

Name = Annotated[str, Argument(metavar="NAME")]
Faction = Annotated[str, Argument(metavar="FACTION")]
Later = Annotated[int | None, Option("--tick", metavar="TICK", help="Queue it for this day. [default: do it now]")]
DryRun = Annotated[bool, Option("--dry-run", help="Only show what it would do.")]
Notes = Annotated[str | None, Option("--notes", metavar="TEXT", help="For the game master alone.")]
Role = Annotated[str | None, Option("--role", metavar="ROLE", help="Such as miller.")]
Pronouns = Annotated[str | None, Option(metavar="he|she|they")]
Factions = Annotated[list[str] | None, Option("--faction", metavar="NAMES", help="The factions that they belong to.")]
OneWay = Annotated[bool, Option("--mutual/--one-way", help="Whether the other side feels the same.")]
Words = Annotated[str | None, Argument(metavar="[WORDS]", help="What it is about.", show_default=False)]
Person = Annotated[str | None, Option("--person", metavar="NAME", help="All about this person.")]
MemoryId = Annotated[
    str | None, Option("--memory", metavar="ID", help="A memory or belief, or the event that began a story.")
]
Holders = Annotated[str | None, Option("--who", metavar="WHOM", help=f"{WHOM} [default: all who hold it]")]
STANDING = "From -1 to 1, or allied, friendly, neutral, wary, rival or hostile."
_NEGATIVES = {"ignore_unknown_options": True}
"""Lets an argument be a negative number."""


def _edit(kind: str, /, **keys: Any) -> None:
    lists = ("places", "things", "words", "faction", "members")
    keys |= {key: names(keys[key]) for key in lists if isinstance(keys.get(key), list)}
    carry_out(kind, **keys, now=keys["tick"] is None)


@app.command(epilog='Example: lethe edit place "the mill"')
def place(
    name: Name,
    neighbourhood: Annotated[list[str] | None, Option(metavar="NAMES", help="Where. [default: open to all]")] = None,
    notes: Notes = None,
    god: God = None,
    tick: Later = None,
    id: OwnId = None,
    dry_run: DryRun = False,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Add a place."""
    neighbourhood = names(neighbourhood)
    _edit("place", **locals())


@app.command(epilog='Example: lethe edit neighbourhood "Upper Town" "the tower" "the inn"')
def neighbourhood(
    name: Name,
    places: Annotated[list[str], Argument(metavar="PLACE...", help="New or shared. People gather at the first.")],
    god: God = None,
    tick: Later = None,
    id: OwnId = None,
    dry_run: DryRun = False,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Add a neighbourhood."""
    _edit("neighbourhood", **locals())


@app.command(epilog='Example: lethe edit matter "the honey" --things "the hives" --words bees')
def matter(
    name: Name,
    things: Annotated[list[str] | None, Option(metavar="NAMES", help="What stands for it in stories.")] = None,
    words: Annotated[list[str] | None, Option(metavar="WORDS", help="Others by which to recognise it.")] = None,
    sort: Annotated[str | None, Option("--kind", metavar="KIND", help="Such as food or tool.")] = None,
    god: God = None,
    tick: Later = None,
    id: OwnId = None,
    dry_run: DryRun = False,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Add a matter, or more things and words to one."""
    _edit("matter", **locals())


@app.command(epilog='Example: lethe edit player Zed --pronouns she --faction "the Party"')
def player(
    name: Name,
    pronouns: Pronouns = None,
    role: Role = None,
    faction: Factions = None,
    notes: Notes = None,
    god: God = None,
    tick: Later = None,
    id: OwnId = None,
    dry_run: DryRun = False,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Add a player."""
    _edit("player", **locals())


@app.command(epilog='Example: lethe edit offstage "the Baron" --pronouns he')
def offstage(
    name: Name,
    pronouns: Pronouns = None,
    role: Role = None,
    faction: Factions = None,
    dead: Annotated[bool, Option("--dead", help="They died before today.")] = False,
    notes: Notes = None,
    god: God = None,
    tick: Later = None,
    id: OwnId = None,
    dry_run: DryRun = False,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Add someone who is only spoken of. For a villager, use `lethe god stranger`."""
    _edit("offstage", **locals())


@app.command(epilog='Example: lethe edit faction "the Millers" --members Hobb,Tansy --standing "the Guild=rival"')
def faction(
    name: Name,
    members: Annotated[list[str] | None, Option(metavar="NAMES", help="Villagers and players.")] = None,
    place: Place = None,
    standing: Annotated[list[str] | None, Option(metavar="FACTION=STANDING", help=f"{STANDING} Repeatable.")] = None,
    mutual: OneWay = True,
    notes: Notes = None,
    god: God = None,
    tick: Later = None,
    id: OwnId = None,
    dry_run: DryRun = False,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Add a faction."""
    _edit("faction", **locals() | {"standing": pairs(standing, "standing")})


@app.command(epilog='Example: lethe edit join Kestra "the Guild"')
def join(
    who: Whom,
    faction: Faction,
    god: God = None,
    tick: Later = None,
    id: OwnId = None,
    dry_run: DryRun = False,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Have villagers or players join a faction."""
    _edit("join", **locals())


@app.command(epilog='Example: lethe edit leave Marga "the Guild"')
def leave(
    who: Whom,
    faction: Faction,
    god: God = None,
    tick: Later = None,
    id: OwnId = None,
    dry_run: DryRun = False,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Have villagers or players leave a faction."""
    _edit("leave", **locals())


@app.command(epilog='Example: lethe edit standing "the Guild" "the Party" hostile', context_settings=_NEGATIVES)
def standing(
    from_: Faction,
    to: Annotated[str, Argument(metavar="TOWARD")],
    standing: Annotated[str, Argument(metavar="STANDING", help=STANDING)],
    mutual: OneWay = True,
    god: God = None,
    tick: Later = None,
    id: OwnId = None,
    dry_run: DryRun = False,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Change how two factions regard each other."""
    _edit("standing", **locals())


@app.command(epilog='Example: lethe edit haunt "the Guild" "the mill"')
def haunt(
    faction: Faction,
    place: Annotated[str | None, Argument(metavar="[PLACE]", help="With none, nowhere in particular.")] = None,
    god: God = None,
    tick: Later = None,
    id: OwnId = None,
    dry_run: DryRun = False,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Change where a faction meets."""
    _edit("haunt", **locals())


@app.command(epilog="Example: lethe edit tie Marga Kestra --trust 0.9")
def tie(
    from_: Whom,
    to: Annotated[str, Argument(metavar="TOWARD", help="A villager or a player.")],
    trust: Annotated[float | None, Option(help="From 0 to 1.")] = None,
    affinity: Annotated[float | None, Option(help="From -1 to 1.")] = None,
    mutual: OneWay = False,
    link: Annotated[bool | None, Option("--link/--unlink", help="Join or part them in a network.")] = None,
    god: God = None,
    tick: Later = None,
    id: OwnId = None,
    dry_run: DryRun = False,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Change how villagers regard someone."""
    _edit("tie", **locals())


@app.command(epilog='Example: lethe edit change Hobb --role constable --add-goal "find out=the silver"')
def change(
    who: Name,
    role: Role = None,
    inquires: Annotated[
        bool | None, Option(help="Whether it is their office to look into misdeeds. [default: by a new role]")
    ] = None,
    workplace: Annotated[str | None, Option(metavar="PLACE")] = None,
    neighbourhood: Annotated[str | None, Option(metavar="NAME", help="Where they live.")] = None,
    voice: Annotated[str | None, Option("--voice", metavar="VOICE", help="Such as blunt or chatty.")] = None,
    pronouns: Pronouns = None,
    traits: Annotated[
        list[str] | None, Option("--traits", "--trait", metavar="TRAIT=VALUE", help="Such as openness=0.9; repeatable.")
    ] = None,
    goals: Annotated[
        list[str] | None, Option("--goals", "--goal", metavar="TEXT", help=f"In the place of all theirs. {GOAL}")
    ] = None,
    add_goals: Annotated[list[str] | None, Option("--add-goal", metavar="TEXT", help="Repeatable.")] = None,
    drop_goals: Annotated[
        list[str] | None, Option("--drop-goal", metavar="TEXT", help="By its words, or its aim; repeatable.")
    ] = None,
    god: God = None,
    tick: Later = None,
    id: OwnId = None,
    dry_run: DryRun = False,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Change someone's role, workplace, home, voice, pronouns, traits or goals."""
    _edit("change", **locals())


app.command("villager", hidden=True)(change)


@app.command(epilog='Example: lethe edit note Marga "Owes Kestra ten crowns." --label debts')
def note(
    about: Annotated[str, Argument(metavar="NAME", help="A person, place or faction.")],
    text: Annotated[str | None, Argument(metavar="[TEXT]", help="With none, the note is removed.")] = None,
    label: Annotated[str | None, Option("--label", metavar="LABEL", help="[default: notes]")] = None,
    god: God = None,
    tick: Later = None,
    id: OwnId = None,
    dry_run: DryRun = False,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Write a note for the game master alone."""
    _edit("note", **locals())


@app.command(epilog='Example: lethe edit forget Hobb "the tithe chest" --dry-run')
def forget(
    who: Annotated[str | None, Argument(metavar="WHOM", help=f"{WHOM} With --memory, it can be left out.")] = None,
    about: Words = None,
    person: Person = None,
    memory: MemoryId = None,
    god: God = None,
    tick: Later = None,
    id: OwnId = None,
    dry_run: DryRun = False,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Erase memories, with the beliefs, dreads, goals and inquiries that rest on them."""
    _edit("forget", **locals())


@app.command(epilog='Example: lethe edit pin "Aldric hid the tithe chest"')
def pin(
    about: Words = None,
    who: Holders = None,
    person: Person = None,
    memory: MemoryId = None,
    god: God = None,
    tick: Later = None,
    id: OwnId = None,
    dry_run: DryRun = False,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Fix memories, so that they neither fade nor change. To plant a new one so, give `lethe god` --pinned."""
    _edit("pin", **locals())


@app.command(epilog='Example: lethe edit unpin "the tithe chest" --who Hobb')
def unpin(
    about: Words = None,
    who: Holders = None,
    person: Person = None,
    memory: MemoryId = None,
    god: God = None,
    tick: Later = None,
    id: OwnId = None,
    dry_run: DryRun = False,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Let pinned memories fade and change again."""
    _edit("unpin", **locals())


@commands.command(epilog="Example: lethe apply mine.yaml --dry-run")
def apply(
    file: Annotated[str, Argument(metavar="FILE", help="The scenario file, as it now is.")],
    yes: Annotated[bool, Option("--yes", "-y", help="Apply it without asking.")] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="Only show the difference.")] = False,
    language: Language = None,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Show what has changed in a scenario file since the founding or the last apply, and then apply that."""
    from lethe_api.game.applying import scenario_from

    with speaking(world, branch, language) as living:
        scenario = scenario_from(file)
        made = living.apply(scenario, dry_run=dry_run or not yes)
        if json:
            terminal.print_json(made)
        else:
            terminal.show(terminal.styled(made))
        if yes or dry_run or not made.changes:
            return
        if json or not sys.stdin.isatty():
            raise LetheError("There is no terminal to ask on, so nothing was applied. Add --yes, or --dry-run.")
        if typer.confirm("Apply them?"):
            done = living.apply(scenario)
            terminal.show(terminal.styled(done.status if done.listing == made.listing else done))
