"""What the rules ask of a mind. Rules decide what happens; a mind supplies words and judgement.

Requests go out in batches, so that a language model can answer the weightiest of them concurrently.
They hold only what the villager could say: never the truth, a lineage or a dread.
"""

from collections.abc import Sequence
from typing import Literal, Protocol

from lethe_core.village.events import Distortion, Remark
from lethe_core.village.setting import Setting
from lethe_core.village.state import Doctrine, Mood, Source, Thought, Traits, Village, Villager
from lethe_core.village.story import Claim, Story
from lethe_core.village.value import Value

FALLBACK = "fallback"
"""The mind of words that the rules supplied because a model's reply could not be used."""


class Speaker(Value, frozen=True):
    name: str
    role: str
    voice: str
    traits: Traits
    mood: Mood

    @classmethod
    def of(cls, villager: Villager) -> "Speaker":
        return cls(villager.name, villager.person.role, villager.person.voice, villager.traits, villager.mood)


class Recollection(Value, frozen=True):
    """A memory as its holder knows it. Here and below, a text is empty unless it is a model's."""

    text: str
    story: Story
    source: Source
    teller: str | None
    confidence: float
    valence: float


class Request(Value, frozen=True, kw_only=True):
    key: str
    """What the request is about: unique within its tick and type."""
    speaker: Speaker
    importance: float


class Rewrite(Request, frozen=True, kw_only=True):
    """Put `text`, which told `before`, into words that tell `after`."""

    kind: Distortion | Literal["suggestion"]
    text: str
    before: Story
    after: Story


class Retell(Request, frozen=True, kw_only=True):
    """Tell `text` to someone, as `after` has it."""

    hearer: str
    text: str
    before: Story
    after: Story
    insincere: bool = False
    """Whether the speaker knows it to be false."""
    known: bool = False
    """Whether the hearer has the story already, and so will not keep these words. It is not for the speaker to see."""


class Speak(Request, frozen=True, kw_only=True):
    """Say something to someone. `opinion` is the words of the belief behind the remark."""

    hearer: str
    remark: Remark
    opinion: str


class Think(Request, frozen=True, kw_only=True):
    """Put the day's thought into words. `text` is that of the memory that it is about."""

    thought: Thought
    text: str


class Explain(Request, frozen=True, kw_only=True):
    """Say what is behind an incident, or the trouble with a matter. `hunch` is where the rules would land."""

    matter: str
    memories: tuple[Recollection, ...]
    hunch: Claim
    # What it takes to tell which claim an explanation makes. None of it is for the villager to see.
    people: tuple[str, ...]
    causes: tuple[str, ...]
    held: bool = False
    """Whether the villager believes the hunch already. A belief keeps the words that it was formed with."""


class Name(Request, frozen=True, kw_only=True):
    """Give a doctrine its name."""

    doctrine: Doctrine


class Interview(Request, frozen=True, kw_only=True):
    """Answer an outsider's question. `draft` is what the villager has to say, in the rules' words."""

    question: str
    draft: str
    memories: tuple[Recollection, ...]
    """Those that the draft rests on, a lie among them as it is told. No secret that is being kept is here."""
    insincere: bool = False
    """Whether the speaker knows some of the draft to be false."""
    verbatim: bool = False
    """Whether other words could too easily turn it into a confession, or take one back."""
    asker: str | None = None
    """Whom "you" means in the draft, if they are known."""


class Answer(Value, frozen=True):
    text: str
    """Empty if the rules' own words will do, which are made when someone reads them."""
    mind: str
    claim: Claim | None = None
    """What an explanation comes to."""


UNSAID = Answer("", "rules")
"""What the rules' own mind says to all but an interview, or the passing on of a model's words."""


class Reply(Value, frozen=True):
    """What a model said to one prompt. `text` has a line for each request in it, or is None if none could be used."""

    key: str
    model: str
    text: str | None


class Occasion(Value, frozen=True):
    seed: int
    tick: int
    population: int
    setting: Setting
    people: tuple[str, ...] = ()
    """Those who are here, so that a mind can tell when its words bring one in."""

    @classmethod
    def of(cls, village: Village, tick: int) -> "Occasion":
        return cls(village.setup.seed, tick, len(village.villagers), village.setting, tuple(village.villagers))


class Mind(Protocol):
    tacit: bool
    """Whether it leaves every thought, remark and explanation `UNSAID`."""

    def answer(self, occasion: Occasion, requests: Sequence[Request]) -> list[Answer]:
        """One answer for each request, in order."""


class Embedder(Protocol):
    noise: float
    """The relevance that unrelated texts can reach."""

    def relevance(self, cue: str, texts: Sequence[str]) -> list[float]:
        """How near each text is to the cue in topic, from 0 to 1."""
