"""What the commands that intervene have in common. Flags are named like the scenario file's keys."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from lethe_api.cli import terminal
from lethe_api.cli.options import opened, where
from lethe_core.errors import LetheError

if TYPE_CHECKING:
    from lethe_api.receipts import Receipt

Villager = Annotated[str, Argument(metavar="VILLAGER")]
WHOM = "A villager, a faction, a neighbourhood or everyone. Put commas between several."
Whom = Annotated[str, Argument(metavar="WHOM", help=WHOM)]
Witnesses = Annotated[
    list[str] | None,
    Option("--witnesses", "--witness", metavar="NAMES", help=f"{WHOM} [default: whoever is at the place]"),
]
KeepFrom = Annotated[list[str] | None, Option(metavar="NAMES", help="People and factions who are never to be told.")]
Reason = Annotated[str | None, Option(metavar="guilt|loyalty|fear", help="Why it is kept secret.")]
GOAL = 'In words, or as "find out=…", "hide=…", "blame=NAME,for=…", "protect=NAME" or "spread=…".'
God = Annotated[str | None, Option(metavar="NAME", help="Who does it. [default: Fate]")]
Tick = Annotated[int | None, Option("--tick", metavar="TICK", help="The day on which it happens. [default: the next]")]
Charge = Annotated[float | None, Option(help="How it feels, from -1 (terrifying) to 1 (joyful).")]
Importance = Annotated[float | None, Option(help="From 0 to 1.")]
Secrecy = Annotated[float | None, Option(help="The trust, from 0 to 1, that it takes to be told.")]
Claim = Annotated[
    list[str] | None,
    Option(metavar="KEY=VALUE", help="What the text means: matter=, cause=, polarity=affirm|deny|neither; repeatable."),
]
Story = Annotated[
    list[str] | None,
    Option(
        metavar="KEY=VALUE",
        help="Its roles, with or in place of a text: deed=, who=, whom=, what=, with=, where=, when=, why=, "
        "denied=true, and by= and stance= for somebody's report; repeatable.",
    ),
]
Text = Annotated[str | None, Argument(metavar="[TEXT]", show_default=False)]
Place = Annotated[str | None, Option("--place", metavar="PLACE", help="One of the scenario's places.")]
Neighbourhood = Annotated[str | None, Option(metavar="NAME", help="Only this neighbourhood.")]
Called = Annotated[str | None, Option("--name", metavar="NAME", help="What `lethe measures --rumour` knows it by.")]
Pinned = Annotated[bool, Option("--pinned", help="It never fades or changes, for whoever comes to hold it.")]
Now = Annotated[bool, Option("--now", help="Carry it out at once, with no day run.")]
OwnId = Annotated[str | None, Option("--id", metavar="ID", help="Your own id for it. Sent twice, it is done once.")]
DryRun = Annotated[bool, Option("--dry-run", help="Only show how it would be read.")]

_WITH_ROLES = ("whisper", "rumour", "happening", "lie", "say", "stranger")
_GOAL_KEY = re.compile(r"""(?i)(?:^|,)\s*["']?(find[ _-]out|hide|blame|for|protect|spread|text|place)["']?\s*[=:]""")


def carry_out(kind: str, world: Path, branch: str, json: bool, **keys: Any) -> None:
    for name in ("claim", "story", "traits"):
        keys[name] = pairs(keys.get(name), name)
    if keys.get("params"):
        from lethe_core.scenarios.parameters import assignments

        keys["params"] = assignments(keys["params"])
    keys["keep_from"] = names(keys.get("keep_from"))
    keys["goal"] = keys.get("goal") and _goal(keys["goal"])
    for name in ("goals", "add_goals", "drop_goals"):
        keys[name] = keys.get(name) and [_goal(each) for each in keys[name]]
    with opened(world, branch) as living:
        receipt = living.intervene({key.rstrip("_"): v for key, v in keys.items() if v is not None}, kind=kind)
    if json:
        terminal.print_json(receipt)
    else:
        terminal.show(terminal.styled("\n".join([str(receipt), *_advice(receipt, where(world, branch))])))


def _advice(receipt: "Receipt", options: str) -> list[str]:
    if receipt.state == "previewed" and receipt.intervention.kind in _WITH_ROLES:
        roles = ", ".join(f"{key}={str(value).replace('True', 'true')}" for key, value in receipt.story.items())
        return [f"Roles: {roles or 'none'}. To correct any, add --story KEY=VALUE."]
    if receipt.state == "queued":
        return [f"To take it back: lethe god withdraw {receipt.id}{options}"]
    return [f"Its id is {receipt.id}."] * bool(receipt.id)


def pairs(texts: list[str] | None, flag: str) -> dict[str, str] | None:
    """`a=1,b=2` in one flag or several, or `{a: 1, b: 2}` as in a scenario file."""
    found = {}
    for item in (item for text in texts or [] for item in text.strip().strip("{}").split(",")):
        match = re.fullmatch(r"([^=:]+)[=:](.+)", item)
        if not match:
            raise LetheError(f"--{flag} takes KEY=VALUE, not '{item}'. See --help for the keys.")
        found[match[1].strip(" \"'")] = match[2].strip(" \"'")
    return found or None


def _goal(text: str) -> str | dict[str, str]:
    """`blame=Jethro,for=the murder`, or the same as in a scenario file. Anything else is the goal's own words."""
    before, *parts = _GOAL_KEY.split(text.strip().removeprefix("{").removesuffix("}"))
    if before.strip() or not parts:
        return text
    return {key: value.strip(" \"'") for key, value in zip(parts[::2], parts[1::2], strict=True)}


def names(texts: list[str] | None) -> list[str] | None:
    return None if not texts else [name for text in texts for name in text.split(",") if name.strip()]
