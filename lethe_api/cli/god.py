"""`lethe god`: queue an intervention for the next tick, or carry it out now."""

from typing import Annotated

import typer
from typer import Argument, Option

from lethe_api.cli import terminal
from lethe_api.cli.acts import (
    GOAL,
    WHOM,
    Called,
    Charge,
    Claim,
    DryRun,
    God,
    Importance,
    KeepFrom,
    Neighbourhood,
    Now,
    OwnId,
    Pinned,
    Place,
    Reason,
    Secrecy,
    Story,
    Text,
    Tick,
    Villager,
    Whom,
    Witnesses,
    carry_out,
    names,
)
from lethe_api.cli.options import MAIN, WORLD, BranchName, Json, WorldFile, opened, where
from lethe_core.errors import LetheError

app = typer.Typer(
    help="Queue an intervention, and see how it was understood. The next tick carries it out, or --now does.",
    epilog='Example: lethe god whisper Carol "The water remembers." --charge -0.9',
    no_args_is_help=True,
)


@app.command(epilog='Example: lethe god whisper Carol "The water remembers." --charge -0.9')
def whisper(
    to: Whom,
    text: Text = None,
    charge: Charge = None,
    importance: Importance = None,
    secrecy: Secrecy = None,
    keep_from: KeepFrom = None,
    reason: Reason = None,
    claim: Claim = None,
    story: Story = None,
    pinned: Pinned = False,
    name: Called = None,
    god: God = None,
    tick: Tick = None,
    now: Now = False,
    id: OwnId = None,
    dry_run: DryRun = False,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Give a villager a memory with no source."""
    carry_out("whisper", **locals())


@app.command(epilog='Example: lethe god rumour Alice "Bob never touched the sacks." --from Dmitri')
def rumour(
    to: Whom,
    text: Text = None,
    from_: Annotated[str | None, Option("--from", metavar="NAME", help="Who seems to have told it.")] = None,
    charge: Charge = None,
    importance: Importance = None,
    secrecy: Secrecy = None,
    keep_from: KeepFrom = None,
    reason: Reason = None,
    claim: Claim = None,
    story: Story = None,
    pinned: Pinned = False,
    name: Called = None,
    god: God = None,
    tick: Tick = None,
    now: Now = False,
    id: OwnId = None,
    dry_run: DryRun = False,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Plant a story as hearsay, ready to spread."""
    carry_out("rumour", **locals())


app.command("rumor", hidden=True)(rumour)


@app.command(epilog="Example: lethe god scarcity grain --days 15")
def scarcity(
    resource: str,
    days: Annotated[int | None, Option(metavar="N", help="How long it lasts. [default: 10]")] = None,
    neighbourhood: Neighbourhood = None,
    god: God = None,
    tick: Tick = None,
    now: Now = False,
    id: OwnId = None,
    dry_run: DryRun = False,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Make something run short, with no visible cause."""
    carry_out("scarcity", **locals())


@app.command(epilog='Example: lethe god nudge Bob --mood -0.5 --place "the river"')
def nudge(
    to: Whom,
    mood: Annotated[float | None, Option(help="A push on valence, from -1 to 1.")] = None,
    arousal: Annotated[float | None, Option(help="A push on arousal, from -1 to 1.")] = None,
    goal: Annotated[str | None, Option(metavar="TEXT", help=f"A new goal. {GOAL}")] = None,
    place: Place = None,
    god: God = None,
    tick: Tick = None,
    now: Now = False,
    id: OwnId = None,
    dry_run: DryRun = False,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Shift a villager's mood, goal or next destination."""
    carry_out("nudge", **locals())


@app.command(epilog='Example: lethe god stranger Zed --role pedlar --text "Carol sold the seed corn."')
def stranger(
    name: str,
    text: Annotated[str | None, Option("--text", metavar="TEXT", help="A story that they bring.")] = None,
    role: Annotated[str | None, Option("--role", metavar="ROLE", help="[default: stranger]")] = None,
    traits: Annotated[list[str] | None, Option(metavar="TRAIT=VALUE", help="Such as openness=0.9; repeatable.")] = None,
    voice: Annotated[str | None, Option("--voice", metavar="VOICE", help="Such as blunt or chatty.")] = None,
    goals: Annotated[list[str] | None, Option("--goals", "--goal", metavar="TEXT", help=f"{GOAL} Repeatable.")] = None,
    faction: Annotated[list[str] | None, Option(metavar="NAMES", help="The factions that they belong to.")] = None,
    inquires: Annotated[
        bool | None, Option(help="Whether it is their office to look into misdeeds. [default: by their role]")
    ] = None,
    knows: Annotated[list[str] | None, Option(metavar="NAMES", help="Their links in a network.")] = None,
    neighbourhood: Annotated[str | None, Option(metavar="NAME", help="Where they stay.")] = None,
    workplace: Annotated[str | None, Option(metavar="PLACE")] = None,
    pronouns: Annotated[str | None, Option(metavar="he|she|they")] = None,
    params: Annotated[
        list[str] | None, Option("--set", metavar="KEY=VALUE", help="A parameter of their own; repeatable.")
    ] = None,
    charge: Charge = None,
    importance: Importance = None,
    secrecy: Secrecy = None,
    keep_from: KeepFrom = None,
    reason: Reason = None,
    claim: Claim = None,
    story: Story = None,
    pinned: Pinned = False,
    god: God = None,
    tick: Tick = None,
    now: Now = False,
    id: OwnId = None,
    dry_run: DryRun = False,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Bring in a newcomer, perhaps with a story."""
    knows, faction = names(knows), names(faction)
    carry_out("stranger", **locals())


@app.command(epilog='Example: lethe god happening "Carol hid the flour." --actor Carol --witnesses Edith,Bob')
def happening(
    text: Text = None,
    actor: Annotated[str | None, Option(metavar="NAME", help="Who does it, if the text does not say.")] = None,
    place: Place = None,
    witnesses: Witnesses = None,
    charge: Charge = None,
    importance: Importance = None,
    secrecy: Secrecy = None,
    keep_from: KeepFrom = None,
    reason: Reason = None,
    claim: Claim = None,
    story: Story = None,
    pinned: Pinned = False,
    name: Called = None,
    god: God = None,
    tick: Tick = None,
    now: Now = False,
    id: OwnId = None,
    dry_run: DryRun = False,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Make something really happen: ground truth, not hearsay."""
    witnesses = names(witnesses)
    carry_out("happening", **locals())


@app.command(epilog="Example: lethe god depart Dmitri --how dies")
def depart(
    to: Villager,
    how: Annotated[str | None, Option(metavar="dies|leaves", help="[default: leaves]")] = None,
    text: Annotated[
        str | None, Option("--text", metavar="TEXT", help="What happens. Only those who see a killing know who did it.")
    ] = None,
    place: Place = None,
    witnesses: Witnesses = None,
    secrecy: Secrecy = None,
    keep_from: KeepFrom = None,
    reason: Reason = None,
    god: God = None,
    tick: Tick = None,
    now: Now = False,
    id: OwnId = None,
    dry_run: DryRun = False,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Have a villager die or leave, and be remembered."""
    witnesses = names(witnesses)
    carry_out("depart", **locals())


@app.command(epilog='Example: lethe god tell Alice Edith "the sacks"')
def tell(
    from_: Annotated[str, Argument(metavar="TELLER")],
    to: Annotated[str, Argument(metavar="HEARER", help=WHOM)],
    about: Annotated[
        str | None, Argument(help="Words from the story. Leave out for the one that they would most readily tell.")
    ] = None,
    god: God = None,
    tick: Tick = None,
    now: Now = False,
    id: OwnId = None,
    dry_run: DryRun = False,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Have one villager tell another a story that they remember."""
    carry_out("tell", **locals())


@app.command(epilog='Example: lethe god lie Bob "I never took the grain." --to Alice,Carol')
def lie(
    from_: Annotated[str, Argument(metavar="LIAR")],
    text: Text = None,
    to: Annotated[
        list[str] | None, Option(metavar="NAMES", help=f"Who is told at once. {WHOM} [default: as the liar sees fit]")
    ] = None,
    charge: Charge = None,
    importance: Importance = None,
    secrecy: Secrecy = None,
    keep_from: KeepFrom = None,
    reason: Reason = None,
    claim: Claim = None,
    story: Story = None,
    pinned: Pinned = False,
    name: Called = None,
    god: God = None,
    tick: Tick = None,
    now: Now = False,
    id: OwnId = None,
    dry_run: DryRun = False,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Have a villager tell a lie. In its words, "I" is the liar."""
    to = names(to)
    carry_out("lie", **locals())


@app.command(epilog="Example: lethe god pending")
def pending(world: WorldFile = WORLD, branch: BranchName = MAIN, json: Json = False) -> None:
    """List the interventions that are still waiting."""
    with opened(world, branch) as living:
        receipts = living.pending()
    if json:
        terminal.print_json(receipts)
    else:
        terminal.show(terminal.styled("\n".join(f"{each.id}  {each}" for each in receipts) or "Nothing is waiting."))


@app.command(epilog="Example: lethe god withdraw q3")
def withdraw(
    id: Annotated[str, Argument(metavar="ID", help="As its receipt or `lethe god pending` gives it.")],
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    json: Json = False,
) -> None:
    """Cancel an intervention that is waiting. For one that is done, show the fork that goes without it."""
    from lethe_api import AppliedError

    with opened(world, branch) as living:
        try:
            receipt = living.withdraw(id)
        except AppliedError as error:
            raise LetheError(f"{error}{where(world, branch)}") from None
    if json:
        terminal.print_json(receipt)
    else:
        terminal.show(terminal.styled(f"{receipt.status} {receipt.summary}"))
