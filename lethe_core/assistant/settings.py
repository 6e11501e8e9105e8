"""Assistant memory's environment variables."""

import os
from dataclasses import dataclass
from math import isfinite
from pathlib import Path
from typing import Literal, Self, get_args

from platformdirs import user_config_path

from lethe_core.assistant.store import refuse_if_foreign
from lethe_core.assistant.strength import DEFAULT_HALF_LIFE_DAYS
from lethe_core.errors import LetheError
from lethe_core.minds.sentence_models import SentenceModel, named
from lethe_core.paths import user_path

Replies = Literal["compact", "full", "lines"]

DASHBOARD_PORT = 8091
_SWITCHES = dict.fromkeys(("on", "1", "true", "yes"), True) | dict.fromkeys(("off", "0", "false", "no"), False)


@dataclass(frozen=True)
class Settings:
    """Not pydantic-settings, which would take a tenth of the time that a client gives a server to start."""

    path: Path
    scope: str
    strict: bool
    half_life_days: float
    embedder: SentenceModel | None
    replies: Replies
    reranker: bool
    dashboard: bool
    dashboard_port: int

    @classmethod
    def from_environment(cls) -> Self:
        port = _read("LETHE_DASHBOARD_PORT") or str(DASHBOARD_PORT)
        if not (port.isdecimal() and len(port) <= 5 and int(port) <= 65535):
            raise LetheError(f"LETHE_DASHBOARD_PORT should be a number from 0 to 65535, not '{port}'.")
        default_path = user_config_path("lethe", appauthor=False, roaming=True) / "assistant.db"
        return cls(
            path=user_path(_read("LETHE_MEMORY_DB") or default_path),
            scope=_read("LETHE_SCOPE"),
            strict=_switch("LETHE_SCOPE_STRICT", "off"),
            half_life_days=half_life(_read("LETHE_HALF_LIFE_DAYS") or DEFAULT_HALF_LIFE_DAYS),
            embedder=named(_read("LETHE_MEMORY_EMBEDDER") or "on", "LETHE_MEMORY_EMBEDDER"),
            replies=_replies(),
            reranker=_switch("LETHE_MEMORY_RERANKER"),
            dashboard=_switch("LETHE_DASHBOARD"),
            dashboard_port=int(port),
        )

    def refuse_foreign_store(self) -> None:
        refuse_if_foreign(self.path)


def half_life(given: str | float) -> float:
    try:
        days = float(given)
    except ValueError:
        days = 0
    if not (days > 0 and isfinite(days)):
        raise LetheError(f"The half-life (LETHE_HALF_LIFE_DAYS) should be a number of days above 0, not '{given}'.")
    return days


def _read(variable: str) -> str:
    return os.environ.get(variable, "").strip()


def _replies() -> Replies:
    word = _read("LETHE_MEMORY_REPLIES").lower() or "compact"
    choices: tuple[Replies, ...] = get_args(Replies)
    if word not in choices:
        raise LetheError(f"LETHE_MEMORY_REPLIES should be compact, full or lines, not '{word}'.")
    return choices[choices.index(word)]


def _switch(variable: str, default: str = "on") -> bool:
    word = _read(variable).lower() or default
    if word not in _SWITCHES:
        raise LetheError(f"{variable} should be on or off, not '{word}'.")
    return _SWITCHES[word]
