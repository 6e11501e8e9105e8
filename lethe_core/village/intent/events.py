"""The events of lying, inquiry and judgement."""

from typing import Literal

from lethe_core.village.events import Event
from lethe_core.village.intent.state import Closed, Inquiry, Leaving, Lie, Reticence, Scene, Sentence
from lethe_core.village.story import Story

Slip = Literal["changed", "absent", "contradicted", "saw", "innocent"]
"""How a liar is caught: their story has changed; the catcher was there and they were not; a witness puts them
elsewhere; the catcher saw what happened; or it is said of the catcher."""
Ending = Literal["verdict", "cold", "dropped"]
"""An inquiry is dropped for a graver one, or when the inquirer is sentenced or has come to think that they did it."""
Outcome = Literal["exile", "shunning", "pardon", "cleared"]


class Sequel(Event, frozen=True, kw_only=True):
    """Something said or done about an incident. Like a happening, it is the origin of a story."""

    villager: str
    story: Story
    text: str = ""


class Lied(Sequel, frozen=True, kw_only=True, tag="lied"):
    """A lie is made up. Each telling of it is then a hop like any other."""

    lie: Lie
    god: str | None = None
    hearers: tuple[str, ...] = ()
    """Whom a player said it to. A player has no memory to tell it from, so these make no hops."""


class Testified(Sequel, frozen=True, kw_only=True, tag="testified"):
    """An honest word: a denial, or where oneself or another was."""


class Confessed(Sequel, frozen=True, kw_only=True, tag="confessed"):
    false: bool = False
    """Whether they had no memory of doing it until they were pressed."""


class Found(Sequel, frozen=True, kw_only=True, tag="found"):
    scene: str
    leaving: Leaving
    misleading: bool = False
    """For the observer: whether its owner had no part in the deed."""


class Caught(Sequel, frozen=True, kw_only=True, tag="caught"):
    """The villager takes `liar` to have lied. For the observer, `lie` is the lie, or None if there was none."""

    liar: str
    how: Slip
    lie: str | None = None


class Accused(Sequel, frozen=True, kw_only=True, tag="accused"):
    accused: str
    audience: tuple[str, ...]


class Judged(Sequel, frozen=True, kw_only=True, tag="judged"):
    """The verdict on the villager's accusation."""

    accused: str
    outcome: Outcome
    ayes: tuple[str, ...] = ()
    noes: tuple[str, ...] = ()
    sentence: Sentence | None = None
    """None for a pardon, an acquittal, or someone who is not here to serve it."""
    culprit: str | None = None
    """For the observer: who really did it. None if nobody did, or if it is known only as a rumour."""

    @property
    def guilty(self) -> bool:
        return self.outcome != "cleared"


class SentenceEnded(Event, frozen=True, kw_only=True, tag="sentence_ended"):
    villager: str
    sentence: Sentence
    why: Literal["served", "cleared"]


class SceneLeft(Event, frozen=True, kw_only=True, tag="scene_left"):
    scene: Scene


class InquiryBegan(Event, frozen=True, kw_only=True, tag="inquiry_began"):
    villager: str
    inquiry: Inquiry


class InquiryEnded(Event, frozen=True, kw_only=True, tag="inquiry_ended"):
    villager: str
    closed: Closed
    why: Ending


class Questioned(Event, frozen=True, kw_only=True, tag="questioned"):
    """What the witness said follows, as hops that have this among their causes."""

    villager: str
    witness: str
    story: Story


class Withheld(Event, frozen=True, kw_only=True, tag="withheld"):
    """Under questioning, the villager kept this story back. The asker is none the wiser."""

    villager: str
    asker: str
    story: Story
    why: Reticence


class Searched(Event, frozen=True, kw_only=True, tag="searched"):
    villager: str
    place: str
    story: Story


class TracesRemoved(Event, frozen=True, kw_only=True, tag="traces_removed"):
    """Someone went back for what they had left."""

    villager: str
    place: str
    story: Story
    scene: str
    leaving: Leaving
