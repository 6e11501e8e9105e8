"""A year of one person's facts, the questions asked at the end of it, and what counts as a right reply."""

from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Annotated, Literal, Self

import msgspec
from msgspec import Meta, Struct

FIRST_DAY = datetime(2026, 1, 1, 12, tzinfo=UTC)
ASKED = FIRST_DAY + timedelta(days=364, hours=3)
FIRST = 5
"""How many results a reader is taken to look at."""

Sort = Literal["paraphrase", "changed", "dated", "two-hop", "other-language", "unanswerable"]


class Reply(Struct, frozen=True):
    facts: list[str]
    """Their ids, best first."""
    answered: bool = True


class Fact(Struct, frozen=True):
    id: str
    day: Annotated[int, Meta(ge=0, le=364)]
    text: str

    @property
    def told(self) -> datetime:
        return FIRST_DAY + timedelta(days=self.day)


class Question(Struct, frozen=True):
    text: str
    sort: Sort
    answers: tuple[str, ...] = ()
    outdated: tuple[str, ...] = ()
    language: str = "en"

    def is_found(self, reply: Reply) -> bool:
        return any(fact in self.answers for fact in reply.facts[:FIRST])

    def is_current(self, reply: Reply) -> bool:
        """The answer is found, and no outdated fact is ahead of it."""
        rivals = [fact for fact in reply.facts[:FIRST] if fact in self.answers + self.outdated]
        return bool(rivals) and rivals[0] in self.answers


class Life(Struct, frozen=True):
    facts: list[Fact]
    questions: list[Question]

    @classmethod
    def read(cls, path: Path) -> Self:
        return msgspec.yaml.decode(path.read_bytes(), type=cls)

    def __post_init__(self) -> None:
        ids = {fact.id for fact in self.facts}
        if len(ids) < len(self.facts):
            raise ValueError("two facts have the same id")
        for question in self.questions:
            if unknown := set(question.answers + question.outdated) - ids:
                raise ValueError(f"'{question.text}' names no fact with {', '.join(sorted(unknown))}")
