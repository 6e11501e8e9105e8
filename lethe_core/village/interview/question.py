"""A question as the rules take it: what is asked, and about what."""

from typing import Literal

from lethe_core.village.story import Story
from lethe_core.village.value import Value

Kind = Literal[
    # Of an incident.
    "who", "suspect", "whom", "what", "where", "when", "why", "how", "whether", "innocent", "happened", "cleared",
    "recall", "amount", "solved", "accident", "besides", "worst", "weapon", "feeling", "motive", "any",
    # Of how it is known.
    "source", "grounds", "saw", "sight", "witness", "finder", "proof", "confessed", "denied", "sure", "rivals",
    "told by", "reasons", "found", "kept", "accuser", "learnt", "case against",
    # Of lies, inquiries and hearings.
    "lied", "why lied", "liars", "alibis", "no alibi", "charged", "punished", "hearing", "just", "sentence", "term",
    "inquiring", "inquirer", "questioned", "findings",
    # Of rites.
    "rites", "rite reason", "rite teacher", "taboo", "schism", "foretold",
    # Of factions.
    "faction", "factions", "members", "faction regard", "leader", "about faction",
    # Of what is going round.
    "news", "latest", "reputation", "knowers", "credence", "spoke with", "informants",
    # Of other people.
    "who is", "about", "did", "opinion", "why so regarded", "knows", "trusts", "likes", "fears", "lying",
    "dead", "alive", "faring", "trusted", "distrusted", "liked", "disliked", "works", "workplace", "known since",
    "same", "neighbours", "enemies", "between",
    # Of where somebody is or was.
    "where is", "where was", "alibi", "was at", "who was at", "last seen", "doing", "company", "workers",
    "colleagues",
    # Of themselves.
    "name", "self", "job", "home", "want", "believe", "fear", "mood", "mind", "secret", "date", "town",
    "safe", "personal", "faith", "best", "remorse", "own doings", "earliest", "family", "married", "age",
    # Of their talk with players.
    "told to", "told whether", "asking", "asked by", "assertion",
    # Of the talk itself.
    "compliment", "reassurance", "apology", "threat", "bribe", "discretion", "treat",
    "hello", "thanks", "goodbye", "okay", "more", "likewise", "no reason",
    "said", "forgot", "request", "sympathy", "abuse", "asker", "small talk", "unknowable", "unread",
]  # fmt: skip

HE, SHE, THEY, VICTIM, EITHER = PRONOUNS = ("\0he", "\0she", "\0they", "\0victim", "\0either")
"""These stand where a name would, until the talk so far shows who is meant. The last may be the villager,
as the missing subject of "¿Dónde trabaja?" may."""

ASKER = "\0asker"
"""What "I" and "me" are read as, until the asker's name is put in."""

TROUBLE, UNCANNY = "\0trouble", "\0uncanny"
"""These stand where a deed would: any crime or mishap, and anything with a motif."""


class Topic(Value, frozen=True, kw_only=True):
    doer: str | None = None
    """A person or a cause."""
    other: str | None = None
    people: tuple[str, ...] = ()
    """Everyone named, in order, whether or not with a role."""
    things: tuple[str, ...] = ()
    place: str | None = None
    factions: tuple[str, ...] = ()
    verbs: tuple[str, ...] = ()
    """The deeds that its verb may mean."""
    days: tuple[int, int] | None = None
    """The first and the last."""
    words: frozenset[str] = frozenset()
    """The stems of whatever else it names."""
    hints: frozenset[str] = frozenset()
    """The stems of all that it names, known or not."""
    stranger: str | None = None
    """A name that nobody in the world has."""
    definite: bool = False
    """Whether it takes one incident for granted: "the killer", "do it"."""
    there: bool = False
    of_the_deed: bool = False
    """Whether it asks about the deed itself, as "Who did it?" does and "Who looked into it?" does not."""
    plain: bool = True
    """Whether it has nothing but names, deeds and the words that join them, as "Was it Bob?" has."""
    of_the_finding: bool = False
    foreign: bool = False
    """Whether one of its `words` is a noun, so that it may be about something else altogether."""
    personal: bool = False
    """Whether it speaks of the villager, in any role or none."""

    @property
    def names_a_story(self) -> bool:
        """If not, it is about whatever was being talked of."""
        return bool(self.other or self.things or self.verbs or self.words or self.stranger)

    def names_only(self) -> "Topic":
        return Topic(people=self.people, stranger=self.stranger, days=self.days, factions=self.factions)


class Question(Value, frozen=True):
    kind: Kind
    topic: Topic = Topic()
    aside: bool = False
    """A remark before the question, which only brings a subject up."""
    claim: bool = False
    """Whether it tells them something, and asks nothing."""
    otherwise: "Question | None" = None
    """What a telling word in it suggests, should it find nothing as it stands."""
    story: Story | None = None
    """What an `assertion` asserts."""

    @classmethod
    def asserting(cls, story: Story) -> "Question":
        people = tuple(filter(None, (story.actor if story.actor_kind == "person" else None, story.other)))
        things, verbs = tuple(filter(None, [story.thing])), tuple(filter(None, [story.about or story.verb]))
        topic = Topic(doer=story.actor, other=story.other, people=people, things=things, verbs=verbs)
        return cls("assertion", topic, claim=True, story=story)


class Gloss(Value, frozen=True, kw_only=True):
    """What the words of a story mention, by which it is found when its roles do not say."""

    words: frozenset[str] = frozenset()
    names: tuple[str, ...] = ()
    """People, things and places, in order."""
    verbs: frozenset[str] = frozenset()
    hinted: frozenset[str] = frozenset()
    """Those of `why`, `how`, `when`, `not` and `talk` that it has a word for."""
