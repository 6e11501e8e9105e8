"""Stories and claims: what is said to have happened, in a form that rules can distort and compare.

Every part is an id, or a user's own phrase that the rules pass along unread. Characters who misremember part by part
follow James Ryan's Talk of the Town.
"""

from typing import Any, Literal

from msgspec.structs import replace

from lethe_core.village.value import Value, rounded

CauseKind = Literal["person", "ordinary", "unseen"]
Polarity = Literal["affirm", "deny"]
Stance = Literal["says", "saw", "suspects", "found", "proves", "confesses", "denies", "asks"]

INDIRECT = "case:"
"""How the verb begins of a story that only bears on an incident. `intent/sequels.py` lists them."""
ASK_ABOUT, ASK_AFTER, ASK_OF_KILLING, ASK_OF_HARM = ASKING = ("ask about", "ask after", "ask of killing", "ask of harm")
"""The verbs of a story that someone has been asking questions: of a thing, of a person, or of what befell one."""
UNEXPLAINED = ("god", "rewrite", "lie")
"""The kinds of `Root` that no true sight or honest inference accounts for."""


class Incident(Value, frozen=True):
    """What all the accounts of one incident agree on, whoever they blame: the killing of Crane."""

    deed: str
    other: str | None = None
    thing: str | None = None


class Claim(Value, frozen=True, cache_hash=True):
    """That `cause` is, or is not, behind an incident. An unseen cause is its motif.

    With no incident it is a generalisation: about all the trouble with `matter`, or, if that is the cause itself,
    about a person's character.
    """

    matter: str
    cause: str
    kind: CauseKind
    polarity: Polarity
    incident: Incident | None = None

    @property
    def key(self) -> str:
        general, it = f"{self.matter}|{self.cause}|{self.kind}|{self.polarity}", self.incident
        return "|".join(filter(None, [general, it.deed, it.other, it.thing])) if it else general

    @property
    def supernatural(self) -> bool:
        return self.kind == "unseen" and self.polarity == "affirm"

    @property
    def of_character(self) -> bool:
        return self.incident is None and self.matter == self.cause

    def opposite(self) -> "Claim":
        return replace(self, polarity="deny" if self.polarity == "affirm" else "affirm")

    def contradicts(self, other: "Claim") -> bool:
        """A denial that names no incident goes against all of its matter, or against everything said of a person."""
        if self.cause != other.cause or self.polarity == other.polarity:
            return False
        denial, charge = (self, other) if self.polarity == "deny" else (other, self)
        if denial.incident is None:
            return denial.matter in (charge.matter, charge.cause)
        return denial.incident == charge.incident

    def rivals(self, other: "Claim") -> bool:
        """Whether the two contradict each other, or give different answers to one question."""
        if self.cause == other.cause:
            return self.contradicts(other)
        same = self.incident == other.incident and (self.incident is not None or self.matter == other.matter)
        return same and self.polarity == other.polarity == "affirm"


class Frame(Value, frozen=True):
    """Somebody's part in the story of an incident that is not their deed: Borin proves that it was so."""

    stance: Stance
    by: str | None = None


class Detail(Value, frozen=True):
    """A clause that can be dropped or added without changing the gist. An uncanny one has a motif."""

    text: str
    """A user's words, or the id of a stock detail. It is empty if there is a `story`."""
    motif: str | None = None
    borrowed: str | None = None
    """If it is the gist of another memory, the id of the rewrite that brought it in."""
    verbatim: bool = False
    """Whether a user gave it, so that it is said even where a stock detail would not suit."""
    story: "Story | None" = None
    """The gist that was borrowed."""
    charge: float = 0
    """From -1, if it is alarming, to 1, if it is reassuring."""
    of_doer: bool = False
    """Whether it names the story's doer, and so goes if the deed is put down to another."""


class Whole(Value, frozen=True):
    """A user's text as it was written, where that is not just its gist and then its details."""

    text: str
    details: tuple[str, ...]
    """Those that it tells. It is said only by a story that still has them all, and its `words`."""


class Story(Value, frozen=True, array_like=True):
    """Who did what, to whom, with what, where, when and why. None is unknown, or no part of it."""

    deed: str
    """The sort of happening that it began as: work, loss and so on, or `tale` for a god's."""
    actor_kind: CauseKind
    actor: str | None = None
    """The doer of the deed, and never someone who only reports it."""
    other: str | None = None
    thing: str | None = None
    place: str | None = None
    when: str | None = None
    day: int = 0
    details: tuple[Detail, ...] = ()
    matter: str | None = None
    polarity: Polarity | None = None
    """Set when the story is evidence about some trouble, even with the actor unknown."""
    motif: str | None = None
    """Set when the story is itself uncanny."""
    by_hand: bool = False
    """Whether only a person could have done it: "someone" did, not "something"."""
    verb: str | None = None
    """The name of its `Deed`. With none, the story is only its `words`, and none of its parts is ever rewritten."""
    about: str | None = None
    """The deed that names the trouble: a stabbing, and a body that is found, are both about a killing."""
    frame: Frame | None = None
    tool: str | None = None
    why: str | None = None
    words: str | None = None
    """A user's own words for all but the details. They stand until a part changes."""
    undated: bool = False
    """Whether `day` is only when it was first heard of, so that it may have happened any time before."""
    whole: Whole | None = None

    @property
    def incident(self) -> Incident | None:
        return Incident(self.about, self.other, self.thing) if self.about else None

    @property
    def claim(self) -> Claim | None:
        if self.polarity is None or self.matter is None or self.actor is None:
            return None
        return Claim(self.matter, self.actor, self.actor_kind, self.polarity, self.incident)

    @property
    def subject(self) -> str:
        """The actor, or the id of the word that stands in for one."""
        return self.actor or ("someone" if self.by_hand else "something")

    @property
    def omen(self) -> str | None:
        """The motif of whatever is uncanny in the story."""
        for detail in self.details:
            if detail.motif:
                return self.motif or detail.motif
        return self.motif

    @property
    def indirect(self) -> bool:
        """Whether it is a clue, an alibi or a verdict. Its `about`, `other`, `thing` and `day` are the incident's."""
        return self.verb is not None and self.verb.startswith(INDIRECT)

    @property
    def is_proof(self) -> bool:
        return self.frame is not None and self.frame.stance in ("proves", "confesses")

    @property
    def people(self) -> tuple[str, ...]:
        """Those who have a part in it."""
        doer = self.actor if self.actor_kind == "person" else None
        people: tuple[str, ...] = (doer,) if doer else ()
        people = (*people, self.other) if self.other else people
        return (*people, self.frame.by) if self.frame and self.frame.by else people

    @property
    def label(self) -> str:
        """Its ids in a row, by which relevance is judged. No wording is in it."""
        return " ".join(filter(None, (self.actor, self.other, self.thing, self.place, self.matter)))

    def recast(self, **parts: Any) -> "Story":
        """The story with other parts, which a user's words no longer tell."""
        story = replace(self, words=None, whole=None, **parts)
        if story.actor == self.actor or not story.details:
            return story
        return replace(story, details=tuple(each for each in story.details if not each.of_doer))

    def keeping(self, details: tuple[Detail, ...]) -> "Story":
        """The story with only these of its details."""
        broken = self.whole and not {each.text for each in details}.issuperset(self.whole.details)
        return replace(self, details=details, whole=None if broken else self.whole)

    def gist(self) -> "Story":
        return self.keeping(()) if self.details else self

    def agreement(self, other: "Story") -> float:
        """The share of parts on which two versions agree. Lost and invented parts both count against it."""
        if self is other:
            return 1.0
        ours, theirs = {d.story or d.text for d in self.details}, {d.story or d.text for d in other.details}
        agreed, parts = len(ours & theirs), len(ours | theirs) + (self.verb != other.verb)
        for mine, yours in (
            (self.actor, other.actor),
            (self.other, other.other),
            (self.thing, other.thing),
            (self.place, other.place),
            (self.when, other.when),
            (self.tool, other.tool),
            (self.why, other.why),
            (self.day, other.day),
        ):
            if mine is not None or yours is not None:
                agreed += mine == yours
                parts += 1
        return rounded(agreed / parts)


class Root(Value, frozen=True, array_like=True):
    """Where a story's or belief's cause came from, or the gap in it. Villagers never read this.

    `seen` is intact from a witness; `guess` is an inference from honest memories; `lie` was made up by a villager.
    """

    kind: Literal["seen", "guess", "god", "rewrite", "lie"]
    event: str
    god: str | None = None
    """The god whose intervention the story descends from, however it has changed since."""

    @property
    def unexplained(self) -> bool:
        return self.kind in UNEXPLAINED
