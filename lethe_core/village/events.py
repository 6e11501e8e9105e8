"""Everything that can happen, as facts: each event carries its outcome and the ids of its causes.

A tag is the event's stored name and never changes. `mind` says which mind supplied the words.

Only a god's or a model's words are logged. Any other text is empty in the log, and is filled in when the event is read.
"""

from typing import Literal

from lethe_core.village.curve import Curve
from lethe_core.village.deeds import Deed
from lethe_core.village.edit import Edit
from lethe_core.village.intent.state import Reticence
from lethe_core.village.interventions import Intervention, Planned, Played
from lethe_core.village.personal.values import Personal
from lethe_core.village.setting import Goal, Setting
from lethe_core.village.state import (
    Adherent,
    Backing,
    Belief,
    Courtesy,
    Doctrine,
    Dread,
    Manner,
    Memory,
    Mood,
    Person,
    Said,
    Setup,
    Shortage,
    Thought,
    Threshold,
    Tie,
    Traits,
)
from lethe_core.village.story import Claim, Root, Story
from lethe_core.village.value import Value

Distortion = Literal["drift", "misattribution", "conflation"]
Mutation = Literal["levelled", "sharpened", "bent"]
Reason = Literal[
    "named",
    "denied",
    "persuaded",
    "own idea",
    "common sense",
    "actor lost",
    "accounts clash",
    "voice",
    "culprit gone",
    "omen",
    "pattern",
]
Occasion = Literal["telling", "reminder", "thought", "reflection"]
Cue = Literal["place", "person", "anniversary", "goal"]


class Event(Value, frozen=True, kw_only=True, tag_field="type"):
    tick: int
    id: str
    causes: tuple[str, ...] = ()

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


class Prior(Value, frozen=True, array_like=True):
    """The version that another was made from."""

    story: Story
    text: str = ""


class Version(Event, frozen=True, kw_only=True):
    """A version of the story that began with `origin`, made from `memory`."""

    memory: str
    origin: str
    text: str = ""
    story: Story
    prior: Prior | None = None
    """None if it does not differ."""
    undo: Edit | None = None
    """What leads back from `text` to the memory's words, if they differ."""

    @property
    def was(self) -> str:
        """The words of the memory that this version was made from."""
        return self.undo.applied(self.text) if self.undo else self.text


# The world


class Founded(Event, frozen=True, kw_only=True, tag="founded"):
    setting: Setting
    setup: Setup
    script: tuple[Planned, ...]


class Configured(Event, frozen=True, kw_only=True, tag="configured"):
    """The seed, mind, parameters or version of the rules changed."""

    setup: Setup


class Upgraded(Event, frozen=True, kw_only=True, tag="upgraded"):
    """A village of format 1 is carried into these rules. Its words stay; its stories gain deeds."""

    setting: Setting
    deeds: tuple[Deed, ...]
    origins: dict[str, Story]
    stories: dict[str, Story]
    """By the id of the memory, as `origins` is by that of the happening or intervention."""


class Happened(Event, frozen=True, kw_only=True, tag="happened"):
    """Ground truth."""

    text: str = ""
    story: Story
    place: str | None
    witnesses: tuple[str, ...]


class StepTaken(Event, frozen=True, kw_only=True, tag="step_taken"):
    """A user's own step acted. What it did has this for its cause."""

    step: str


class StepKept(Event, frozen=True, kw_only=True, tag="step_kept"):
    """A user's own step changed what it keeps from day to day. Each value is JSON."""

    step: str
    changed: dict[str, str] = {}
    dropped: tuple[str, ...] = ()


# Gods


class Intervened(Event, frozen=True, kw_only=True, tag="intervened"):
    """It has a cause only if a user's own step did it."""

    intervention: Intervention


class Reported(Event, frozen=True, kw_only=True, tag="reported"):
    """A game said that people met, moved or chatted. These are too many to count among the gods' acts."""

    intervention: Played


class Lapsed(Event, frozen=True, kw_only=True, tag="lapsed"):
    """An intervention could not be carried out."""

    intervention: Intervention
    reason: str
    """Logged as `absent` or `present`: what the person was, and should not have been."""
    lacking: str | None = None
    """For the reason `lacking`, the name that the world does not have."""


class GodsClashed(Event, frozen=True, kw_only=True, tag="gods_clashed"):
    first: Backing
    second: Backing


class ShortageBegan(Event, frozen=True, kw_only=True, tag="shortage_began"):
    shortage: Shortage


class ShortageEnded(Event, frozen=True, kw_only=True, tag="shortage_ended"):
    origin: str


class Nudged(Event, frozen=True, kw_only=True, tag="nudged"):
    villager: str
    mood: Mood
    goals: tuple[Goal, ...]
    summoned_to: str | None


# People


class Arrived(Event, frozen=True, kw_only=True, tag="arrived"):
    villager: str
    person: Person
    mood: Mood
    ties: dict[str, Tie] = {}
    links: tuple[str, ...] = ()
    weights: dict[str, float] = {}
    """Those of a founder's edges, as a user's network gave them. The rules go by `ties`, which heirs then take on."""
    personal: tuple[Personal, ...] = ()


class Tuned(Event, frozen=True, kw_only=True, tag="tuned"):
    """A villager's own parameters changed. These are all that they now have."""

    villager: str
    personal: tuple[Personal, ...] = ()


class Left(Event, frozen=True, kw_only=True, tag="left"):
    villager: str
    how: Literal["retires", "dies", "leaves"]
    successor: str | None = None


class Went(Event, frozen=True, kw_only=True, tag="went"):
    villager: str
    place: str
    activity: str
    visiting: str | None = None


class Slept(Event, frozen=True, kw_only=True, tag="slept"):
    """The day's thought, and the mood that the night left."""

    villager: str
    mood: Mood
    distress_days: int = 0
    thought: Thought | None = None
    mind: str | None = None
    brooded: bool = False
    """Whether the thought was of a trouble, which is now to be weighed again."""


class TraitsShifted(Event, frozen=True, kw_only=True, tag="traits_shifted"):
    villager: str
    traits: Traits


class DreadFormed(Event, frozen=True, kw_only=True, tag="dread_formed"):
    villager: str
    dread: Dread


class DreadFaded(Event, frozen=True, kw_only=True, tag="dread_faded"):
    villager: str
    target: str


# Between people


class Side(Value, frozen=True, array_like=True):
    """How a conversation left one of the two, and their tie to the other."""

    villager: str
    mood: Mood
    tie: Tie
    displaced: str | None = None
    """An acquaintance who is forgotten to make room."""


class Remark(Value, frozen=True, array_like=True):
    """An opinion, or else small talk."""

    manner: Manner
    place: str
    claim: Claim | None = None


class Talked(Event, frozen=True, kw_only=True, tag="talked"):
    first: Side
    second: Side
    line: str | None = None
    """What the first said, when it was an opinion or there was no story to tell."""
    mind: str | None = None
    remark: Remark | None = None


class Conversed(Event, frozen=True, kw_only=True, tag="conversed"):
    """A player, or someone whom a game speaks for, had words with a villager."""

    villager: str
    caller: str
    told: tuple[str, ...] = ()
    heard: tuple[Said, ...] = ()
    courtesies: tuple[Courtesy, ...] = ()
    deeds: tuple[Deed, ...] = ()
    """What the world must learn, to carry the story of the asking."""


class TieShifted(Event, frozen=True, kw_only=True, tag="tie_shifted"):
    villager: str
    toward: str
    tie: Tie
    displaced: str | None = None


class Told(Version, frozen=True, kw_only=True, tag="told"):
    """One hop of a rumour: `was` is the teller's version, and `text` is what the hearer got."""

    teller: str
    hearer: str
    hops: int
    mind: str | None = None
    changes: tuple[Mutation, ...] = ()
    known: bool = False
    inherited: bool = False
    manner: Manner | None = None
    said: str = ""
    """The telling as the teller spoke it. It is made when read."""
    insincere: bool = False
    """For the observer: whether the teller made it up. Someone who repeats a lie in good faith is sincere."""
    confided: Reticence | None = None
    """Why the teller was keeping it secret, if they were."""
    word_of: str | None = None
    """The player whom they gave as its source."""


# Memory


class Remembered(Event, frozen=True, kw_only=True, tag="remembered"):
    """A new memory. It is `fresh` and `stirred` from this tick, which the event does not spell out."""

    villager: str
    memory: Memory
    mood: Mood


class Rehearsed(Event, frozen=True, kw_only=True, tag="rehearsed"):
    """A memory was strengthened by telling, meeting or recalling it, or re-anchored under new parameters."""

    villager: str
    memory: str
    how: Literal["told", "heard", "seen", "reminded", "reanchored"]
    curve: Curve
    confidence: float
    stale: int = 0
    cue: Cue | None = None
    """What brought it back."""
    remains: Memory | None = None
    """What was left of it, if it is leaving the human profile. Nothing that had lapsed comes back."""
    aired: bool = False
    """Whether it was a secret, and has now been said openly."""
    pinned: bool | None = None
    """Set if it is re-anchored by being pinned or unpinned. `remains` is then all of it."""


class Crossing(Value, frozen=True, array_like=True):
    villager: str
    memory: str
    threshold: Threshold


class Decayed(Event, frozen=True, kw_only=True, tag="decayed"):
    """A day passed for every memory. Hearsay that crossed `source` now feels witnessed."""

    crossings: tuple[Crossing, ...] = ()


class Revised(Version, frozen=True, kw_only=True):
    """A memory's words and story were replaced."""

    villager: str
    root: Root | None = None
    """The memory's new root, if it has one."""
    fidelity: float
    accuracy: float
    distortion: float
    mind: str
    replaced: dict[str, str | None] = {}
    """What each of actor, thing, place, when, verb and tool was before, if it changed."""
    recast: bool = False
    """Whether the cause changed, which makes the story evidence again."""


class Distorted(Revised, frozen=True, kw_only=True, tag="distorted"):
    kind: Distortion
    absorbed: str | None = None
    occasion: Occasion | None = None
    """What had the villager remembering. None if it came of crossing a threshold."""


class Overwritten(Revised, frozen=True, kw_only=True, tag="overwritten"):
    """Someone else's version displaced part of the villager's own."""

    teller: str


class Forgot(Event, frozen=True, kw_only=True, tag="forgot"):
    villager: str
    memories: tuple[str, ...]
    why: Literal["faded", "crowded", "conflated", "erased"]


# Belief and doctrine


class Consolidated(Event, frozen=True, kw_only=True, tag="consolidated"):
    """A night of sorting memories. `confidences` is what time left of each belief; 0 is given up."""

    villager: str
    confidences: dict[str, float] = {}


class BeliefFormed(Event, frozen=True, kw_only=True, tag="belief_formed"):
    villager: str
    belief: Belief
    why: Reason
    mind: str | None = None
    """None when the words are a teacher's."""


class BeliefConfirmed(Event, frozen=True, kw_only=True, tag="belief_confirmed"):
    villager: str
    belief: str
    confidence: float
    root: Root
    supports: tuple[str, ...] = ()
    mind: str | None = None
    """Whose judgement it was; None when somebody's talk confirmed it."""


class BeliefsShaken(Event, frozen=True, kw_only=True, tag="beliefs_shaken"):
    """Contrary evidence lowered confidence in these beliefs. At 0 one is given up."""

    villager: str
    confidences: dict[str, float]


class QuorumChanged(Event, frozen=True, kw_only=True, tag="quorum_changed"):
    claim: Claim
    met: bool


class DoctrineNamed(Event, frozen=True, kw_only=True, tag="doctrine_named"):
    doctrine: Doctrine
    mind: str


class DoctrineShifted(Event, frozen=True, kw_only=True, tag="doctrine_shifted"):
    doctrine: str
    joined: tuple[Adherent, ...] = ()
    left: tuple[str, ...] = ()


class DoctrineDied(Event, frozen=True, kw_only=True, tag="doctrine_died"):
    doctrine: str
