"""Whom and what an intervention can name, besides the villagers and places of the scene."""

from lethe_core.history.branch import Branch
from lethe_core.village.setting import Setting
from lethe_projections.views.players import played
from lethe_projections.views.view import View

_KEYS = {"other": "whom", "thing": "what"}


class DeedView(View, frozen=True, kw_only=True):
    name: str
    text: str
    """How it is worded, with its slots."""
    roles: tuple[str, ...]
    """Which of a `story`'s `who`, `whom` and `what` it takes."""


class Vocabulary(View, frozen=True, kw_only=True):
    players: tuple[str, ...]
    offstage: tuple[str, ...]
    """Everyone who can be spoken of and is no villager, with the players and the dead."""
    deeds: tuple[DeedView, ...]


def vocabulary(branch: Branch, setting: Setting) -> Vocabulary:
    speech = branch.speech
    deeds = (
        DeedView(
            name=name,
            text=speech.template(name),
            roles=("who",) * (deed.doer != "none") + tuple(_KEYS[role] for role in deed.needs if role in _KEYS),
        )
        for name, deed in sorted(speech.deeds.items())
    )
    return Vocabulary(players=played(branch, setting), offstage=tuple(setting.offstage), deeds=tuple(deeds))
