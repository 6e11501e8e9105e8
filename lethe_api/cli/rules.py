"""`lethe rules`."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import typer

from lethe_api.cli.options import MAIN, WORLD, BranchName, Json, WorldFile, opened
from lethe_api.cli.terminal import heading, print_json, show, styled, table
from lethe_core.paths import user_path

if TYPE_CHECKING:
    from lethe_api.own_rules import RuleView
    from lethe_projections.views.code import UsedRule

app = typer.Typer()


@app.command(epilog="Example: lethe rules")
def rules(world: WorldFile = WORLD, branch: BranchName = MAIN, json: Json = False) -> None:
    """The day's steps, the curves, minds and measures, with your own; and which of those a world uses or lacks."""
    from lethe_api import own_rules

    if has_world := (world, branch) != (WORLD, MAIN) or user_path(world).exists():
        with opened(world, branch) as living:
            view = living.rules()
    else:
        view = own_rules.rules()
    if json:
        print_json(view)
        return
    sections = {"The day": view.steps, "Curves": view.curves, "Minds": view.minds, "Measures": view.measures}
    for title, listed in sections.items():
        show(heading(title), table(_rows(listed)))
    if has_world:
        used = table((each.kind, each.name, _standing(each)) for each in view.used)
        show(heading(f"In {world}"), used if view.used else styled("  It has used only Lethe's own rules."))


def _rows(listed: Sequence["RuleView"]) -> Iterator[tuple[object, object]]:
    for rule in listed:
        remarks = [
            rule.module and f"From {rule.module}.",
            rule.instead_of and f"Instead of {rule.instead_of}.",
            rule.essential and "It cannot be replaced.",
            rule.switch,
        ]
        about = styled(f"{rule.meaning} ".lstrip()) + styled(" ".join(x for x in remarks if isinstance(x, str)), "dim")
        for each in rule.parameters:
            about += styled(f"\n{each.name}={_shown(each.default)} ({each.allowed}) {each.meaning}")
        yield styled(rule.name, "bold" if rule.module else ""), about


def _standing(rule: "UsedRule") -> str:
    values = [f"own.{rule.name}.{name}={_shown(value)}" for name, value in rule.params.items() if name != "enabled"]
    versions = [f"From day {each.since}: {each.module}, fingerprint {each.fingerprint}." for each in rule.versions]
    now = f"{'It is in use.' if rule.needed else 'It is no longer in use.'} {rule.remark or 'Its code is loaded.'}"
    return "\n".join([now, *values, *versions])


def _shown(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
