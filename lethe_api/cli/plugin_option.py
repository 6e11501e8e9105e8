"""`--plugin`, which every command about a village takes. It is the only way in which the command line loads code."""

from typing import Annotated, Any

import typer
from typer.core import TyperGroup

GIVEN: list[str] = []
"""The plugins of the command in hand, for the commands that it suggests."""

_WITHOUT = ("memory", "dashboard")


def _load(sources: list[str] | None) -> None:
    for source in dict.fromkeys(sources or ()):
        from lethe_core.plugins.loading import load

        load(source)
        GIVEN.append(source)


def _declared(
    plugin: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FILE|MODULE",
            callback=_load,
            expose_value=False,
            help="Run this Python code, to load your own rules; repeatable.",
        ),
    ] = None,
) -> None:
    pass


class WithPlugins(TyperGroup):
    """The option may come before the command, or after it."""

    def __init__(self, **keys: Any) -> None:
        super().__init__(**keys)
        declaring = typer.Typer(add_completion=False)
        declaring.command()(_declared)
        [option] = typer.main.get_command(declaring).params
        self.params.insert(0, option)
        waiting = [command for name, command in self.commands.items() if name not in _WITHOUT]
        for command in waiting:
            if isinstance(command, TyperGroup):
                waiting += command.commands.values()
            else:
                command.params.append(option)

    def main(self, *arguments: Any, **keys: Any) -> Any:
        GIVEN.clear()
        return super().main(*arguments, **keys)
