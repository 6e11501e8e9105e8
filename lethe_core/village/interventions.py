"""What a god can do, with every name resolved and every text already read into a story."""

from typing import Any, Literal

from msgspec.structs import replace

from lethe_core.village.act import EVERYONE as EVERYONE
from lethe_core.village.act import Act
from lethe_core.village.act import Audience as Audience
from lethe_core.village.act import Topic as Topic
from lethe_core.village.deeds import Deed
from lethe_core.village.editing.acts import AnyEdit, Edit
from lethe_core.village.intent.state import Keeping
from lethe_core.village.setting import Goal, Pronouns, Setting
from lethe_core.village.state import Account, Courtesy, Person
from lethe_core.village.story import Root, Story
from lethe_core.village.tunable import Scalar
from lethe_core.village.value import Value


class Tale(Value, frozen=True):
    """A god's own words, what they mean, and how they feel."""

    text: str
    story: Story
    importance: float
    valence: float
    arousal: float
    secrecy: float
    deeds: tuple[Deed, ...] = ()
    """The story's deed and whatever that may turn into, but for those that the setting has."""
    doubt: str | None = None
    """Why its words were filed as plain news, if they were."""
    keeping: Keeping | None = None
    pinned: bool = False
    name: str | None = None
    """For the observer: what it is measured under. Several may share one."""

    def account(self, origin: str, tick: int, root: Root) -> Account:
        return Account(
            origin=origin,
            story=replace(self.story, day=tick),
            root=root,
            importance=self.importance,
            valence=self.valence,
            arousal=self.arousal,
            secrecy=self.secrecy,
            keeping=self.keeping,
            pinned=self.pinned,
        )


class Whisper(Act, frozen=True, tag="whisper"):
    to: str
    tale: Tale
    audience: Audience | None = None


class Rumour(Act, frozen=True, tag="rumour"):
    to: str
    tale: Tale
    teller: str | None = None
    audience: Audience | None = None


class Scarcity(Act, frozen=True, tag="scarcity"):
    resource: str
    days: int
    tale: Tale
    neighbourhood: str | None = None


class Nudge(Act, frozen=True, tag="nudge"):
    to: str
    mood: float
    arousal: float
    goal: Goal | None = None
    place: str | None = None
    tale: Tale | None = None
    """What the goal is to spread."""
    audience: Audience | None = None


class Stranger(Act, frozen=True, tag="stranger"):
    name: str
    role: str
    neighbourhood: str
    traits: dict[str, float] = {}
    voice: str | None = None
    goals: tuple[Goal, ...] = ()
    knows: tuple[str, ...] = ()
    tale: Tale | None = None
    inquires: bool = False
    factions: tuple[str, ...] = ()
    pronouns: Pronouns | None = None
    workplace: str | None = None
    settles: bool = False
    """Whether they come as a villager whom the scenario file has gained, and not as a stranger."""
    params: dict[str, Scalar] = {}
    """Their own, by dotted names."""


class Happening(Act, frozen=True, tag="happening"):
    tale: Tale
    place: str | None = None
    witnesses: tuple[str, ...] | None = None
    """None means whoever is at the place that day."""
    audience: Audience | None = None
    """The groups that see it too."""
    unnoticed: bool = False
    """Whether it is done behind its victim's back."""
    discreet: bool = False
    """Whether its doer, who would own to it if asked, does not go about telling it."""


class Depart(Act, frozen=True, tag="depart"):
    to: str
    how: Literal["dies", "leaves"]
    tale: Tale
    news: Tale | None = None
    """What those who knew them learn. With this, `tale` is a happening, and the fields below are as a happening's."""
    place: str | None = None
    witnesses: tuple[str, ...] | None = None
    audience: Audience | None = None


class Tell(Act, frozen=True, tag="tell"):
    teller: str
    to: str
    about: Topic | None = None
    """None means whatever they would most readily tell."""
    audience: Audience | None = None

    @property
    def tale(self) -> None:
        """The story is the teller's own."""


class Lie(Act, frozen=True, tag="lie"):
    teller: str
    tale: Tale
    to: str | None = None
    """Who is told at once. With nobody, the liar tells it as they see fit."""
    audience: Audience | None = None


class Meet(Act, frozen=True, tag="meet"):
    """Each two of them talk, as they would if they had met by chance."""

    people: tuple[str, ...]
    place: str | None = None
    """Where they go to meet. With none, nobody is moved."""

    @property
    def tale(self) -> None:
        """Any stories are their own."""


class Move(Act, frozen=True, tag="move"):
    to: str
    place: str
    audience: Audience | None = None

    @property
    def tale(self) -> None:
        """Nothing is told."""


class Say(Act, frozen=True, tag="say"):
    """A player's words."""

    teller: str
    to: str
    tale: Tale | None
    """None if they are only courtesies, or the want of them."""
    audience: Audience | None = None
    lie: bool = False
    """For the observer: whether the player knows it to be false."""
    courtesies: tuple[Courtesy, ...] = ()
    words: str = ""
    """As they were said, if there is no tale to have them."""


class Ask(Act, frozen=True, tag="ask"):
    """A question that the villager is to remember. Whatever was asserted with it follows as a `Say`."""

    teller: str
    to: str
    words: str
    subjects: tuple[Story, ...] = ()
    """What it was about, each as the story that it was asked."""
    told: tuple[str, ...] = ()
    """The ids of the memories and beliefs that the answer rested on."""
    courtesies: tuple[Courtesy, ...] = ()

    @property
    def tale(self) -> None:
        """Any stories are the villager's own."""


class Regard(Value, frozen=True):
    """What a scenario file says of one tie. None is whatever follows from factions, or from the trust."""

    villager: str
    toward: str
    trust: float | None = None
    affinity: float | None = None
    linked: bool = False


class Sheet(Value, frozen=True, kw_only=True):
    """What a scenario file says. The last three are known only of one that was applied, and not of a founding."""

    setting: Setting
    people: dict[str, Person]
    regards: tuple[Regard, ...]
    script: "tuple[Planned, ...]"
    population: int = 0
    generated: tuple[str, ...] = ()
    params: dict[str, Any] = {}


class Revise(Edit, frozen=True, tag="scenario"):
    """An edited scenario file has been applied, by the acts before this one. Its script takes the place of the old."""

    sheet: Sheet


Played = Meet | Move | Say | Ask
"""What a game reports its people to have done."""
Intervention = (
    Whisper | Rumour | Scarcity | Nudge | Stranger | Happening | Depart | Tell | Lie | Played | AnyEdit | Revise
)


class Planned(Value, frozen=True):
    """An intervention that waits for its tick."""

    tick: int
    intervention: Intervention


def tale_of(intervention: Intervention) -> Tale | None:
    return intervention.tale


def author_of(intervention: Intervention) -> str:
    """Whose words it has: a player's, or else its god's."""
    return intervention.teller if isinstance(intervention, Say) else intervention.god


def target_of(intervention: Intervention) -> str | None:
    """The villager whom it is done to, or the label of its audience."""
    match intervention:
        case Whisper(to=name) | Rumour(to=name) | Nudge(to=name) | Depart(to=name) | Tell(to=name):
            return name
        case Lie() | Move() | Say() | Ask():
            return intervention.to
        case Meet():
            return ", ".join(intervention.people)
        case Edit():
            return getattr(intervention, "to", None) or getattr(intervention, "name", None)
    return None
