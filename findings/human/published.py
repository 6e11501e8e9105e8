"""The published figures, as `published.yaml` gives them."""

from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

ABOVE_ZERO = "above 0"

Figure = float | tuple[float, float] | Literal["above 0"] | None


class Target(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    human: Figure = None
    effect: bool = False

    @property
    def span(self) -> tuple[float, float] | None:
        """The ends of the human figure, if it is a number or a range."""
        if self.human is None or isinstance(self.human, str):
            return None
        return self.human if isinstance(self.human, tuple) else (self.human, self.human)

    def __str__(self) -> str:
        if self.span is None:
            return ABOVE_ZERO if self.human else ""
        return " to ".join(f"{end:g}" for end in dict.fromkeys(self.span))


class Experiment(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    use: Literal["fit", "test"]
    source: str
    read: Literal["authors", "second-hand"]
    people: str
    built_in: str
    measures: dict[str, Target]
    outcome: str = ""
    participants: int | None = None


@cache
def experiments() -> dict[str, Experiment]:
    return msgspec.yaml.decode(Path(__file__).with_name("published.yaml").read_bytes(), type=dict[str, Experiment])
