"""All that one villager holds, and the indexes by which the rules find it."""

from bisect import bisect_left
from functools import cached_property

from msgspec import Struct

from lethe_core.village.cues import Cues, cues_of
from lethe_core.village.faith.state import Practice
from lethe_core.village.intent.state import Closed, Inquiry, Sentence
from lethe_core.village.params import Params
from lethe_core.village.personal.values import Personal, overlaid
from lethe_core.village.setting import Goal
from lethe_core.village.state.beliefs import Belief
from lethe_core.village.state.character import Dread, Mood, Person, Tie, Traits
from lethe_core.village.state.memories import Memory, Remnant
from lethe_core.village.state.talk import Caller, Thought
from lethe_core.village.story import Claim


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
