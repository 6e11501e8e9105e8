"""The state of a village. Only `fold` changes it, and all that is a `Value` is frozen."""

from bisect import bisect_left
from functools import cached_property
from typing import Any, Literal

from msgspec import Struct, field

from lethe_core.village.cues import Cues, cues_of
from lethe_core.village.curve import Curve
from lethe_core.village.deeds import Deed
from lethe_core.village.faith.state import Awaited, Beginning, Practice, Sect
from lethe_core.village.intent.state import Closed, Inquiry, Keeping, Lie, Scene, Sentence
from lethe_core.village.lookups import Lookups
from lethe_core.village.params import Params
from lethe_core.village.personal.allotment import Allotment
from lethe_core.village.personal.values import Personal, overlaid
from lethe_core.village.setting import Goal, Setting
from lethe_core.village.story import Claim, Root, Story
from lethe_core.village.value import Value

Source = Literal["seen", "heard", "voice"]
Why = Literal["fresh", "intrusion", "mood", "reminded", "lingering", "goal"]
Certainty = Literal["sure", "fairly", "unsure"]
Feeling = Literal["low", "even", "high", "grave", "uncanny", "puzzled", "accused", "guilty"]
Courtesy = Literal[
    "greeting", "thanks", "farewell", "compliment", "sympathy", "reassurance", "apology", "insult", "threat",
    "bribe",
]  # fmt: skip
Threshold = Literal["drift", "source", "misattribution", "conflation"]


class Traits(Value, frozen=True):
    openness: float
    conscientiousness: float
    extraversion: float
    agreeableness: float
    neuroticism: float


class Mood(Value, frozen=True, array_like=True):
    valence: float
    arousal: float


class Tie(Value, frozen=True, array_like=True):
    """How one villager regards another, and the tick on which they last had to do with them."""

    trust: float
    affinity: float
    met: int = 0


UNMET = -1
"""What a tie has for `met` if it is to a player who is known only by sight or by repute."""


class Account(Value, frozen=True, kw_only=True):
    """One version of a story, as it reaches someone. `origin` is the happening or intervention behind it."""

    origin: str
    text: str = ""
    """A model's words. The rules mind's are made from the story when someone reads them."""
    story: Story
    root: Root
    importance: float
    valence: float
    arousal: float
    secrecy: float = 0
    keeping: Keeping | None = None
    word_of: str | None = None
    """The player who first said it, for as long as those who pass it on say so."""
    pinned: bool = False
    """Whether an author has fixed it, so that it neither fades nor changes, in a mind or in the telling."""


class Memory(Account, frozen=True, kw_only=True):
    id: str
    formed: int
    curve: Curve
    confidence: float
    """As it stood at the curve's anchor."""
    doubt: float
    """The exponent with which confidence follows fidelity down."""
    source: Source
    """Where the villager believes it came from."""
    teller: str | None = None
    """Whom the villager believes they heard it from."""
    parent: str | None = None
    """The memory that it was really told from."""
    hops: int = 0
    core: bool = False
    accuracy: float
    distortion: float = 0
    spent: tuple[Threshold, ...] = ()
    fresh: int = 0
    """The tick on which it last seemed news."""
    stale: int = 0
    """How many hearers have known it already since then."""
    stirred: int = 0
    """The tick on which it last became evidence to be weighed."""
    revision: str | None = None
    """The event that last changed its words."""
    trust: float | None = None
    """How far its teller was trusted at the time, if its credence is to follow theirs."""
    alike: int = 0
    """How many stories of the same deed the villager held when it came."""
    lie: Lie | None = None
    """Set if the villager made it up. It is then no evidence to them, and `source` is how they claim to know it."""
    safe_until: int = 0
    """Before this day it cannot have faded, so nobody need work out whether it has."""

    @property
    def version(self) -> str:
        return self.revision or self.id

    def confidence_at(self, tick: int) -> float:
        return self.confidence_with(self.curve.at(tick))

    def confidence_with(self, fidelity: float) -> float:
        level = self.curve.level
        return self.confidence * (fidelity / level) ** self.doubt if level else self.confidence


class Remnant(Value, frozen=True, array_like=True):
    """A story that can no longer be recalled, but would be the quicker learnt again (Ebbinghaus 1885)."""

    gist: Story
    curve: Curve


class Belief(Value, frozen=True, kw_only=True):
    id: str
    claim: Claim
    text: str = ""
    confidence: float
    root: Root
    formed: int
    supports: tuple[str, ...] = ()
    teacher: str | None = None
    """Who talked the villager into it; None if they reached it alone."""
    revision: str | None = None
    """The event that last confirmed it."""
    gravity: float = 0
    """How much it matters to its holder."""
    day: int | None = None
    """When they take its incident to have happened, if they know."""

    @property
    def version(self) -> str:
        return self.revision or self.id


class Dread(Value, frozen=True):
    """Implicit trauma. It steers the villager, who cannot speak of it."""

    id: str
    target: str
    of: Literal["place", "person"]
    strength: float
    since: int
    cause: str
    """The words of the experience, for the observer: the memory itself may be long gone."""
    story: Story | None = None


class Manner(Value, frozen=True, array_like=True):
    """How someone says a thing: in what voice, how surely, with what feeling, and on whose word."""

    voice: str
    certainty: Certainty
    feeling: Feeling
    source: Source | None = None
    teller: str | None = None


class Thought(Value, frozen=True, array_like=True):
    text: str
    why: Why
    memory: str | None = None
    manner: Manner | None = None
    story: Story | None = None
    """The gist of the memory."""
    goal: Goal | None = None


class Said(Value, frozen=True, array_like=True):
    """A caller's own version of a story, and the memory that it left or bore out."""

    memory: str
    story: Story
    secrecy: float = 0


class Caller(Value, frozen=True, kw_only=True):
    """What has passed between a villager and someone whose words a game reports. The latest of each comes last."""

    since: int
    last: int
    told: tuple[str, ...] = ()
    """The ids of the memories and beliefs that the villager has told them."""
    heard: tuple[Said, ...] = ()
    courtesies: dict[Courtesy, int] = {}
    """The last day of each."""


class Person(Value, frozen=True, kw_only=True):
    """Who someone is on arrival. A villager's name is also their id."""

    name: str
    role: str
    voice: str
    traits: Traits
    goals: tuple[Goal, ...]
    neighbourhood: str
    workplace: str
    seat: int | None
    """Shared by a founder and their successors. A stranger has none."""
    longevity: float
    """From -1 to 1: how early or late they retire."""
    generation: int = 0
    predecessor: str | None = None
    factions: tuple[str, ...] = ()
    inquires: bool = False
    """Whether it is their office to look into misdeeds, as a constable's is."""


class Villager(Struct, kw_only=True, dict=True):
    name: str
    person: Person
    arrived: int
    traits: Traits
    goals: tuple[Goal, ...]
    mood: Mood
    place: str
    among: str
    """The neighbourhood whose company they keep today."""
    activity: str = "arriving"
    summoned_to: str | None = None
    distress_days: int = 0
    consolidated: int = -1
    thought: Thought | None = None
    links: list[str] = []
    """Whom they can talk to under `meetings: network`."""
    ties: dict[str, Tie] = {}
    memories: dict[str, Memory] = {}
    beliefs: dict[str, Belief] = {}
    dreads: dict[str, Dread] = {}
    remnants: list[Remnant] = []
    """What is left of the last few stories to have faded."""
    inquiry: Inquiry | None = None
    closed: list[Closed] = []
    """Their last few inquiries."""
    sentence: Sentence | None = None
    practice: Practice | None = None
    lately: list[str] = []
    """The last few memories to have been formed, rehearsed or thought of, the latest last."""
    callers: dict[str, Caller] = {}
    personal: tuple[Personal, ...] = ()

    @property
    def is_exiled(self) -> bool:
        return self.sentence is not None and self.sentence.penalty == "exile"

    @cached_property
    def cues(self) -> Cues:
        return Cues(self.memories.values())

    @cached_property
    def claims(self) -> dict[Claim, str]:
        """The id of their belief in each. Like `cues`, it is made when it is first wanted."""
        return {belief.claim: belief.id for belief in self.beliefs.values()}

    def tuned(self, params: Params) -> Params:
        """The village's parameters, with their own in place."""
        made = self.__dict__.get("tuned_from")
        if made is None or made[0] is not params or made[1] is not self.personal:
            made = self.__dict__["tuned_from"] = params, self.personal, overlaid(params, self.personal)
        return made[2]

    def cued(self, cue: str | None) -> list[Memory]:
        """The memories with this doer, verb, deed or matter, the oldest first."""
        return list(map(self.memories.__getitem__, self.cues.named.get(cue, ())))

    def troubles(self, least: float = 0.0) -> list[Memory]:
        """The memories that are evidence about some trouble, and of this importance at least. The gravest is last."""
        ranked, memories = self.cues.troubles, self.memories
        return [memories[key] for _, key in ranked[bisect_left(ranked, (least,)) :]]

    def keep(self, memory: Memory) -> None:
        """Take in a memory, or another version of one."""
        old, cues = self.memories.get(memory.id), self.__dict__.get("cues")
        self.memories[memory.id] = memory
        if cues and old is None:
            cues.add(memory)
        elif cues and old and (cues_of(old), old.story.polarity) != (cues_of(memory), memory.story.polarity):
            del self.cues

    def lose(self, key: str) -> Memory:
        memory = self.memories.pop(key)
        if cues := self.__dict__.get("cues"):
            cues.remove(memory)
        if key in self.lately:
            self.lately.remove(key)
        return memory

    def believe(self, belief: Belief) -> None:
        self.beliefs[belief.id] = belief
        if "claims" in self.__dict__:
            self.claims[belief.claim] = belief.id

    def give_up(self, key: str) -> None:
        belief = self.beliefs.pop(key)
        if "claims" in self.__dict__:
            self.claims.pop(belief.claim, None)

    def knowledge(self) -> list[Memory]:
        """Their memories, but for the lies that they have made up."""
        return [memory for memory in self.memories.values() if memory.lie is None]

    def memory_of(self, origin: str) -> Memory | None:
        """For the observer. A villager knows nothing of origins, and may have two memories of one."""
        for memory in self.memories.values():
            if memory.origin == origin:
                return memory
        return None

    def belief_in(self, claim: Claim) -> Belief | None:
        key = self.claims.get(claim)
        return self.beliefs[key] if key else None

    def beliefs_about(self, claim: Claim) -> list[Belief]:
        """Their beliefs about the same cause, or the same question. No other can agree with the claim or oppose it."""
        cause, matter, incident, claims = claim.cause, claim.matter, claim.incident, self.claims.items()
        if incident:
            return [self.beliefs[key] for held, key in claims if held.cause == cause or held.incident == incident]
        return [self.beliefs[key] for held, key in claims if held.cause == cause or held.matter == matter]

    def secrecy_of(self, belief: Belief) -> float:
        """A belief that rests only on secrets is kept as closely as they are."""
        memories = self.memories
        secrecies = [memories[key].secrecy for key in belief.supports if key in memories]
        return min(secrecies) if secrecies else 0.0


class Origin(Struct):
    """How a story really began, kept for as long as anyone holds a version of it."""

    text: str
    story: Story
    holders: int = 0


class Adherent(Value, frozen=True):
    name: str
    belief: str
    teacher: str | None = None


class Doctrine(Value, frozen=True, kw_only=True):
    id: str
    name: str = ""
    claim: Claim
    text: str = ""
    root: Root
    named: int
    founders: tuple[Adherent, ...]
    adherents: tuple[Adherent, ...]
    lore: tuple[Story, ...] = ()
    """The stories that its founders rest it on, the most widely held first. Its name and tenets come from them."""
    tenets: tuple[str, ...] = ()
    """Made when it is read."""


class Quorum(Value, frozen=True):
    """A claim that has had believers enough for a doctrine since the given tick."""

    claim: Claim
    since: int


class Shortage(Value, frozen=True):
    account: Account
    until: int
    neighbourhood: str | None = None


class Backing(Value, frozen=True):
    """A claim that a god has put about."""

    god: str
    claim: Claim
    intervention: str


class Setup(Value, frozen=True):
    """What a branch runs with. `params` is spelled out whole, so a change of defaults leaves it alone."""

    seed: int
    mind: str
    params: dict[str, Any]
    rules: int

    @property
    def format(self) -> int:
        """The stored format that these rules write."""
        return 1 if self.rules == 1 else 2


class Counts(Struct):
    """Totals since the founding."""

    events: int = 0
    villagers: int = 0
    happenings: int = 0
    memories: int = 0
    distortions: int = 0
    gossip_hops: int = 0
    beliefs: int = 0
    doctrines: int = 0
    core_memories: int = 0
    interventions: int = 0
    fallbacks: int = 0
    lies: int = 0
    liars_caught: int = 0
    confessions: int = 0
    goal_acts: int = 0
    inquiries: int = 0
    convictions: int = 0
    wrongful_convictions: int = 0
    rites_kept: int = 0
    sects: int = 0
    reforms: int = 0
    schisms: int = 0
    mergers: int = 0
    prophets: int = 0
    prophecies: int = 0
    failed_prophecies: int = 0


class Village(Struct, kw_only=True, dict=True):
    setting: Setting
    setup: Setup
    tick: int = 0
    villagers: dict[str, Villager] = {}
    deeds: dict[str, Deed] = {}
    origins: dict[str, Origin] = {}
    doctrines: dict[str, Doctrine] = {}
    quorums: dict[str, Quorum] = {}
    shortages: dict[str, Shortage] = {}
    backings: list[Backing] = []
    strangers: list[str] = []
    scenes: dict[str, dict[str, Scene]] = {}
    """By neighbourhood, and then by id."""
    sects: dict[str, Sect] = {}
    beginnings: dict[str, Beginning] = {}
    """By the id of the rite."""
    prophecies: dict[str, Awaited] = {}
    counts: Counts = field(default_factory=Counts)
    script: bytes = b""
    """That of the scenario file last applied, as JSON. No rule reads it: it is for whoever gives a day its inputs."""
    kept: dict[str, dict[str, str]] = {}
    """What each of the users' steps keeps. The fold replaces an inner map, and never changes one."""
    named: dict[str, str] = {}
    """The name that a story was planted under, by the id of its intervention and of its origin."""
    is_weighted: bool = False
    """Whether the founders' links came with weights."""
    first_seed: int = 0
    """The founding's, by which parameters are drawn for villagers on any branch."""

    @cached_property
    def params(self) -> Params:
        return Params.model_validate(self.setup.params).plain()

    @cached_property
    def allotment(self) -> Allotment:
        return Allotment(self.params, self.first_seed, self.setting.seats)

    @cached_property
    def lookups(self) -> Lookups:
        return Lookups(self.setting)

    def name_after(self, origin: str, causes: tuple[str, ...]) -> None:
        """A happening or a lie has the name of the intervention that brought it about."""
        for cause in causes if self.named else ():
            if cause in self.named:
                self.named[origin] = self.named[cause]

    def learn(self, deeds: dict[str, Deed]) -> None:
        self.deeds = deeds
        if "lookups" in self.__dict__:
            self.lookups.kin.clear()

    @property
    def scarce(self) -> tuple[str, ...]:
        """The matters that are in short supply."""
        return tuple(shortage.account.story.matter or "" for shortage in self.shortages.values())

    def furnish(self, setting: Setting) -> None:
        self.setting = setting
        self.__dict__.pop("lookups", None)

    def adopt(self, setup: Setup) -> None:
        self.setup = setup
        self.__dict__.pop("params", None)
        self.__dict__.pop("allotment", None)
        self.__dict__.pop("lookups", None)  # an upgrade, which brings a new setting, comes with a new setup
