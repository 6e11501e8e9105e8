"""The village and the story that the protocols share."""

from collections.abc import Sequence
from typing import Any

from lethe_core.scenarios.loading import defaults

NO_TALK = {"social.meeting_frequency": 0}
"""Nobody rehearses a story or passes it on, unless the protocol has them do it."""
NO_RETIREMENT = {"generations.enabled": False}

OUTSIDERS = ("Garrow", "Tilda")
"""The stories are about them, so that no participant has a stake in one."""
THEFT = "Garrow took the apples from the orchard at dusk"
LADDERS = [tuple(ladder) for ladder in defaults().details or ()]
DETAILS = [ladder[0] for ladder in LADDERS]
"""The plain rung of each stock detail, which a teller can exaggerate as well as drop."""


def village_of(population: int, **keys: Any) -> dict[str, Any]:
    """A scenario of generated villagers, with the default places, matters and happenings."""
    return {"name": "Laboratory", "population": population, "offstage": list(OUTSIDERS), **keys}


def text_of(main: str, details: Sequence[str]) -> str:
    """Details stay in lower case, because the engine finds a detail's ladder by its exact words."""
    return " ".join(f"{clause}." for clause in (main, *details))
