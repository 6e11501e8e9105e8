"""The commands that look at a world and leave it unchanged."""

from typing import Annotated

import typer
from typer import Argument, Option

from lethe_api.cli import terminal
from lethe_api.cli.options import MAIN, WORLD, At, BranchName, Everything, Json, Language, Players, WorldFile, speaking

app = typer.Typer()


@app.command(epilog="Example: lethe show Alice --at 40")
def show(
    villager: Annotated[str | None, Argument(help="Leave out for the whole village.")] = None,
    everything: Everything = False,
    players: Players = False,
    at: At = None,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    language: Language = None,
    json: Json = False,
) -> None:
    """The village, or one villager's mood, thoughts, memories and beliefs."""
    from lethe_api.cli import pages, player_pages

    with speaking(world, branch, language) as living:
        if players:
            player_pages.refuse_prying(at=at)
            player_pages.look(living.for_players(), villager, everything, json)
            return
        view = living.show(at=at) if villager is None else living.villager(villager, at=at)
        if json:
            terminal.print_json(view)
        elif isinstance(view, pages.VillageView):
            pages.village(view, everything, living.language)
        else:
            pages.villager(view, everything, living.language)


@app.command(epilog="Example: lethe chronicle --since 60")
def chronicle(
    since: Annotated[int, Option(metavar="TICK", help="Start from this day.")] = 0,
    at: At = None,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    language: Language = None,
    json: Json = False,
) -> None:
    """The history as a short story."""
    from lethe_api.cli import pages

    with speaking(world, branch, language) as living:
        (terminal.print_json if json else pages.chronicle)(living.chronicle(since=since, at=at))


@app.command(epilog="Example: lethe cases --at 30")
def cases(
    case: Annotated[str | None, Argument(help="An id, or words from its title. Leave out to list them all.")] = None,
    everything: Everything = False,
    at: At = None,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    language: Language = None,
    json: Json = False,
) -> None:
    """The incidents that have been looked into, or one case's suspects, lies and verdict beside the truth."""
    from lethe_api.cli import case_pages

    with speaking(world, branch, language) as living:
        view = living.cases(at=at) if case is None else living.case(case, at=at)
        if json:
            terminal.print_json(view)
        elif isinstance(view, list):
            case_pages.cases(view, everything, living.language)
        else:
            case_pages.case(view, everything, living.language)


@app.command(epilog="Example: lethe factions --at 30")
def factions(
    at: At = None, world: WorldFile = WORLD, branch: BranchName = MAIN, language: Language = None, json: Json = False
) -> None:
    """The declared factions: their members, their standing with each other, and how far they really trust."""
    from lethe_api.cli import case_pages

    with speaking(world, branch, language) as living:
        views = living.factions(at=at)
        if json:
            terminal.print_json(views)
        else:
            case_pages.factions(views, living.language)


@app.command(epilog='Example: lethe ask Alice "Who took the grain?" --at 30')
def ask(
    villager: str,
    question: str,
    earlier: Annotated[
        list[str] | None, Option(metavar="QUESTION", help="A question that this one follows. Repeat it, oldest first.")
    ] = None,
    by: Annotated[str | None, Option(metavar="NAME", help="Who asks: a player, or a villager.")] = None,
    remember: Annotated[bool, Option("--remember", help="The villager remembers it, and may pass it on.")] = False,
    id: Annotated[
        str | None, Option("--id", metavar="ID", help="Your own id for it. Sent twice, it is remembered once.")
    ] = None,
    trust: Annotated[float | None, Option(help="Their trust in you, from 0 to 1. Enough unlocks secrets.")] = None,
    mind: Annotated[str | None, Option(metavar="M", help="Answer with this mind, not the world's.")] = None,
    players: Players = False,
    at: At = None,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    language: Language = None,
    json: Json = False,
) -> None:
    """Interview a villager. Without --remember, the world is left unchanged."""
    from lethe_api.cli import pages, player_pages

    with speaking(world, branch, language) as living:
        if players:
            player_pages.refuse_prying(at=at, trust=trust, mind=mind)
            reply = living.for_players().ask(villager, question, by=by, remember=remember, id=id, earlier=earlier)
            player_pages.reply(reply, living.language, json)
            return
        view = living.ask(
            villager, question, by=by, remember=remember, id=id, earlier=earlier, trust=trust, mind=mind, at=at
        )
        if view.warning:
            terminal.warn(f"{view.warning}\nThe rules answer instead.")
        if json:
            terminal.print_json(view)
        else:
            pages.interview(view, living.language)


@app.command(epilog='Example: lethe recall Alice "the sacks" --at 30')
def recall(
    villager: str,
    about: Annotated[str | None, Argument(help="Words from the story. Leave out for all that comes to mind.")] = None,
    at: At = None,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    language: Language = None,
    json: Json = False,
) -> None:
    """What a villager would report, secrets and guesses included. The world is left unchanged."""
    from lethe_api.cli import recall_page

    with speaking(world, branch, language) as living:
        views = living.recall(villager, about, at=at)
        if json:
            terminal.print_json(views)
        else:
            recall_page.recall(views, living.language)


@app.command(epilog="Example: lethe trace m0-247c4f96e4")
def trace(
    event: Annotated[str, Argument(metavar="ID", help="An id from `lethe show`, or a doctrine's name.")],
    forward: Annotated[bool, Option("--forward", help="Show all that it led to instead.")] = False,
    everything: Everything = False,
    at: At = None,
    world: WorldFile = WORLD,
    branch: BranchName = MAIN,
    language: Language = None,
    json: Json = False,
) -> None:
    """Follow a memory, rumour, belief or doctrine back to where it began."""
    from lethe_api.cli import branch_pages

    with speaking(world, branch, language) as living:
        view = living.trace(event, forward=forward, at=at)
        if json:
            terminal.print_json(view)
        else:
            branch_pages.trace(view, everything, living.language)
