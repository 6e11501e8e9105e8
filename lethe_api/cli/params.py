"""`lethe params`."""

from typing import TYPE_CHECKING, Annotated

import typer

from lethe_api.cli.options import Json
from lethe_api.cli.terminal import print_json, show, styled, table
from lethe_core.errors import unknown

if TYPE_CHECKING:
    from rich.text import Text

    from lethe_api.scenarios import Parameter

app = typer.Typer()

Words = Annotated[list[str] | None, typer.Argument(help="Show those with all these words in their name or meaning.")]
Every = Annotated[bool, typer.Option("--all", help="Show every parameter, as --json does.")]


@app.command(epilog="Example: lethe params gossip")
def params(words: Words = None, every: Every = False, json: Json = False) -> None:
    """The parameters that matter most, or any that `params` and --set reach."""
    from lethe_api.scenarios import parameters

    listed = parameters()
    found = [each for each in listed if all(_mentions(each, word) for word in words or ())]
    if json:
        print_json(found)
    elif not found:
        raise unknown(" ".join(words or ()), [each.name for each in listed], "parameter")
    elif words or every:
        _show(found)
    else:
        foremost = sorted((each for each in listed if each.rank), key=lambda each: each.rank or 0)
        own = [each for each in listed if each.name.startswith("own.")]
        _show([*foremost, *own])
        rest = len(listed) - len(foremost) - len(own)
        show(styled(f"\nThese matter most. For the other {rest}: lethe params WORD, or lethe params --all.", "dim"))


def _mentions(parameter: "Parameter", word: str) -> bool:
    return word.casefold() in f"{parameter.name} {parameter.meaning}".casefold()


def _show(parameters: "list[Parameter]") -> None:
    rows = [(x.name, str(x.default).lower(), x.allowed, _plausible(x), _meaning(x)) for x in parameters]
    show(table(rows, "name", "default", "range", "plausible", "meaning"))


def _meaning(parameter: "Parameter") -> "Text":
    whose = f"By villager: {parameter.owner}." if parameter.owner else "The village's."
    return styled(f"{parameter.meaning} ".lstrip()) + styled(whose, "dim")


def _plausible(parameter: "Parameter") -> str:
    return "" if parameter.plausible_low is None else f"{parameter.plausible_low:g} to {parameter.plausible_high:g}"
