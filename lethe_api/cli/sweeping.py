"""`lethe memory forget --tag`: the preview, the command that confirms it, and what was done."""

import sys
from functools import partial
from shlex import join
from typing import TYPE_CHECKING, NamedTuple

from lethe_api.cli.terminal import print_json
from lethe_projections.legible import legible

if TYPE_CHECKING:
    from lethe_api.assistant.memory import AssistantMemory
    from lethe_api.assistant.views import Card, Sweep


class Asked(NamedTuple):
    tags: list[str]
    scope: str | None
    hard: bool
    keep_pinned: bool

    @property
    def command(self) -> str:
        words = [word for tag in self.tags for word in ("--tag", tag)]
        words += [] if self.scope is None else ["--scope", self.scope]
        return join(
            ["lethe", "memory", "forget", *words, *["--hard"] * self.hard, *["--keep-pinned"] * self.keep_pinned]
        )


def forget_tagged(memory: "AssistantMemory", asked: Asked, confirm: str | None, yes: bool, json: bool) -> None:
    call = partial(memory.forget_tagged, asked.tags, scope=asked.scope, hard=asked.hard, keep_pinned=asked.keep_pinned)
    sweep = call(confirm=confirm, limit=sys.maxsize)
    if yes and sweep.confirm:
        sweep = call(confirm=sweep.confirm, limit=sys.maxsize)
    if json:
        print_json(sweep)
    elif sweep.action == "preview":
        _print_preview(sweep, asked)
    else:
        _print_outcome(sweep)


def _print_preview(sweep: "Sweep", asked: Asked) -> None:
    if sweep.total:
        print(f"This would {'erase for good' if asked.hard else 'forget'} {_count(sweep)}:")
    for card in sweep.memories:
        print(legible(" ".join(_line(card).split())))
    if sweep.note:
        print(sweep.note)
    if sweep.left:
        print(f"Kept, as pinned: {sweep.left:,}.")
    if sweep.elsewhere:
        print(f"In other scopes, and left alone: {sweep.elsewhere:,}. To take those too, use --scope '*'.")
    if sweep.confirm:
        print(legible(f"Nothing has changed yet. To go ahead:\n  {asked.command} --confirm {sweep.confirm}"))


def _print_outcome(sweep: "Sweep") -> None:
    print(f"{'Erased' if sweep.action == 'erased' else 'Forgot'} {_count(sweep)}.")
    if sweep.left:
        print(f"Still with that tag: {sweep.left:,}, pinned or changed since the preview.")
    if sweep.warning:
        print(sweep.warning)


def _count(sweep: "Sweep") -> str:
    count = f"{sweep.total:,} {'memory' if sweep.total == 1 else 'memories'}"
    return f"{count} ({sweep.pinned:,} pinned)" if sweep.pinned else count


def _line(card: "Card") -> str:
    standing = ["PINNED" if card.pinned else None, card.status, card.scope and f"in {card.scope}", card.id]
    return f"- {card.summary or card.name} ({', '.join(filter(None, standing))})"
