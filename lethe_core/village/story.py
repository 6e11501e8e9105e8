"""Stories and claims: what a text means, in a form that rules can distort and compare.

Embeddings find a topic but cannot tell "Bob stole it" from "Bob did not steal it", so agreement is
judged here, part by part. Characters who misremember part by part follow James Ryan's Talk of the Town.
"""

import re
from operator import add
from typing import Literal

from lethe_core.village.value import Value, rounded

CauseKind = Literal["person", "ordinary", "unseen"]
Polarity = Literal["affirm", "deny"]

_SENTENCE_END = re.compile(r"([.!?…](?<!\b[DM]r\.)(?<!\bMrs\.)(?<!\b[MS][st]\.)[\"”’]?) ")


class Claim(Value, frozen=True):
    """That `cause` is, or is not, behind the trouble with `matter`. An unseen cause is its motif."""

    matter: str
    cause: str
    kind: CauseKind
    polarity: Polarity

    @property
    def key(self) -> str:
        return f"{self.matter}|{self.cause}|{self.kind}|{self.polarity}"

    @property
    def supernatural(self) -> bool:
        return self.kind == "unseen" and self.polarity == "affirm"

    def opposite(self) -> "Claim":
        return Claim(self.matter, self.cause, self.kind, "deny" if self.polarity == "affirm" else "affirm")

    def contradicts(self, other: "Claim") -> bool:
        return self.matter == other.matter and self.cause == other.cause and self.polarity != other.polarity

    def rivals(self, other: "Claim") -> bool:
        """Whether the two contradict each other, or blame different causes for one matter."""
        if self.matter != other.matter:
            return False
        if self.cause == other.cause:
            return self.polarity != other.polarity
        return self.polarity == other.polarity == "affirm"


class Detail(Value, frozen=True):
    """A clause that can be dropped or added without changing the gist. An uncanny one has a motif."""

    text: str
    motif: str | None = None
    borrowed: str | None = None
    """If it is the gist of another memory, the id of the rewrite that brought it in."""
    verbatim: bool = False
    """Whether it is in a god's words, which need not be in the past tense."""


class Story(Value, frozen=True, array_like=True):
    """Who did what, to what, where and when. Parts are the very phrases in the text; None is unknown."""

    deed: str
    actor_kind: CauseKind
    actor: str | None = None
    other: str | None = None
    thing: str | None = None
    place: str | None = None
    when: str | None = None
    day: int = 0
    details: tuple[Detail, ...] = ()
    matter: str | None = None
    polarity: Polarity | None = None
    """Set when the story is evidence about the trouble with its matter, even with the actor unknown."""
    motif: str | None = None
    """Set when the story is itself uncanny."""
    by_hand: bool = False
    """Whether only a person could have done it: "someone" did, not "something"."""

    @property
    def claim(self) -> Claim | None:
        if self.polarity is None or self.matter is None or self.actor is None:
            return None
        return Claim(self.matter, self.actor, self.actor_kind, self.polarity)

    @property
    def subject(self) -> str:
        """The words that stand for the actor in the text."""
        return self.actor or ("someone" if self.by_hand else "something")

    @property
    def omen(self) -> str | None:
        """The motif of whatever is uncanny in the story."""
        for detail in self.details:
            if detail.motif:
                return self.motif or detail.motif
        return self.motif

    def agreement(self, other: "Story") -> float:
        """The share of parts on which two versions agree. Lost and invented parts both count against it."""
        if self is other:
            return 1.0
        ours, theirs = {d.text for d in self.details}, {d.text for d in other.details}
        agreed, parts = len(ours & theirs), len(ours | theirs)
        for mine, yours in (
            (self.actor, other.actor),
            (self.other, other.other),
            (self.thing, other.thing),
            (self.place, other.place),
            (self.when, other.when),
            (self.day, other.day),
        ):
            if mine is not None or yours is not None:
                agreed += mine == yours
                parts += 1
        return rounded(agreed / parts)


class Root(Value, frozen=True):
    """Where a story's or belief's cause came from, or the gap in it. Villagers never read this.

    `seen` is intact from a witness; `guess` is an inference from honest memories.
    """

    kind: Literal["seen", "guess", "god", "rewrite"]
    event: str
    god: str | None = None
    """The god whose intervention the story descends from, however it has changed since."""

    @property
    def unexplained(self) -> bool:
        return self.kind in ("god", "rewrite")


def sentences(text: str) -> list[str]:
    pieces = _SENTENCE_END.split(text)
    return [*map(add, pieces[::2], pieces[1::2]), pieces[-1]]


def gist(text: str) -> str:
    """The first sentence, as a clause."""
    end = _SENTENCE_END.search(text)
    return (text[: end.end(1)] if end else text).rstrip(".")
