"""The one thing that players may report: that one of them said something to some villagers."""

from collections.abc import Mapping
from typing import Any

from lethe_api.game.reporting import ref_to
from lethe_api.receipts import Receipt
from lethe_core.errors import LetheError, NotFoundError, resolve_person
from lethe_core.history.branch import Branch
from lethe_core.village.setting import Setting
from lethe_core.village.state import Village
from lethe_projections.views.players import played
from lethe_projections.views.public.town import find
from lethe_projections.views.view import View

KEYS = ("kind", "from", "to", "text", "lie", "secrecy", "id")
"""The rest of a god's would say how much it matters to its hearers, or what it means."""


class Answer(View, frozen=True, kw_only=True):
    villager: str
    text: str


class Said(View, frozen=True, kw_only=True):
    """What came of it in anyone's head is left out."""

    tick: int
    by: str
    to: tuple[str, ...]
    text: str
    state: str
    """`done`, or `repeated` if it was said before under the same id."""
    ref: str | None
    """The caller's own id for it."""
    replies: tuple[Answer, ...]
    """What up to three hearers said back."""


class Sayings(View, frozen=True, kw_only=True):
    tick: int
    receipts: tuple[Said, ...]


def player(branch: Branch, setting: Setting, name: str) -> str:
    """Never a villager, who may be trusted with secrets. A refusal names only players who are declared as such."""
    try:
        return resolve_person(name, played(branch, setting), "player")
    except NotFoundError:
        advice = f"Choose from: {', '.join(setting.players)}." if setting.players else "The scenario lists no players."
        raise NotFoundError(f"'{name[:200]}' is not a player. {advice}") from None


def own_id(by: str, given: str | int | None) -> str | None:
    """Each player's ids are apart from everyone else's, so that trying one tells nothing of what has been done."""
    return None if given is None else f"{_prefix(by)}{ref_to(given, '').name}"


def _prefix(by: str) -> str:
    return f"players/{by}/"


def checked(branch: Branch, village: Village, entry: object) -> dict[str, Any]:
    """The entry with each name made good, so that no later refusal can suggest one that players should not know."""
    if not isinstance(entry, Mapping) or entry.get("kind") != "say":
        raise LetheError("Players can only say things, as in {kind: say, from: PLAYER, to: VILLAGER, text: WORDS}.")
    for key in entry.keys() - KEYS:
        raise LetheError(f"Players cannot give '{str(key)[:80]}'. They may give {', '.join(KEYS)}.")
    by, to, text = entry.get("from"), entry.get("to"), entry.get("text")
    hearers = list(to) if isinstance(to, list | tuple) else [to]
    if not hearers or not all(isinstance(each, str) and each.strip() for each in (by, text, *hearers)):
        raise LetheError("A saying needs `from`, a player; `to`, a villager or a list of them; and a `text`.")
    by = player(branch, village.setting, str(by))
    hearers = list(dict.fromkeys(find(branch, village, str(name)).name for name in hearers))
    return {**entry, "from": by, "to": hearers, "id": own_id(by, entry.get("id"))}


def said(entry: Mapping[str, Any], receipt: Receipt) -> Said:
    by = entry["from"]
    ref = receipt.ref and receipt.ref.removeprefix(_prefix(by))
    replies = tuple(Answer(villager=each.villager, text=each.text) for each in receipt.replies)
    to, text = tuple(entry["to"]), entry["text"]
    return Said(tick=receipt.tick, by=by, to=to, text=text, state=receipt.state, ref=ref, replies=replies)
