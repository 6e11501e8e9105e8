"""The face that a villager shows one asker (Goffman 1959): what they keep back, and which lies they stand by.

It is settled for each incident before any question is looked at, so no way of asking can get two stories out of them.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from lethe_core.village.day import Moment
from lethe_core.village.intent import lying, sequels
from lethe_core.village.interview.occasions import Occasions
from lethe_core.village.memory.matching import has_confessed, own_doing, same_incident
from lethe_core.village.memory.recollection import recollections
from lethe_core.village.memory.retrieval import comes_to_mind
from lethe_core.village.people import goals
from lethe_core.village.setting import Goal
from lethe_core.village.social import secrets
from lethe_core.village.state import Belief, Memory, Villager
from lethe_core.village.story import Claim, Story

OWNING_UP = 0.8
"""The least trust at which a lie is dropped. One that serves a goal takes all the trust there is."""
PUBLIC = frozenset({sequels.ACCUSED, *sequels.VERDICTS.values()})
"""What was done before everyone, and is no use hiding."""


class Face:
    def __init__(self, now: Moment, villager: Villager, trust: float, asker: str | None = None) -> None:
        self.trust, self.asker = trust, asker
        self._now, self._villager, self._asker = now, villager, _listener(now, villager, asker, trust)
        self._name = villager.name
        known = [memory for memory in recollections(now, villager) if not memory.lie]
        self._known = known
        self.occasions = Occasions(now.village, villager, filter(is_eyewitness, known))
        self._lies = sorted(
            (m for m in villager.memories.values() if m.lie and comes_to_mind(now, villager, m)),
            key=lambda memory: -memory.formed,
        )
        deeds = [memory for memory in known if own_doing(villager, memory)]
        self.hidden = [deed for deed in deeds if self._is_guarded(deed.story)]
        """Their own deeds that they will not own to."""
        self.lies = _latest(lie for lie in self._lies if self._stands(lie))
        """Those that they tell this asker."""
        self.owned = [lie for lie in self._lies if not self._stands(lie) and self._is_owned(lie)]
        """Those that they would own up to."""
        self.admitted = [m for m in (*deeds, *filter(self._is_mine, self.lies)) if m not in self.hidden]
        kept = [memory for memory in known if memory in self.hidden or self._is_kept(memory)]
        self.unspoken = [memory for memory in kept if not self._would_deny(memory)]
        """The secrets that they will neither tell nor lie about."""
        self.known_truths = [
            memory for memory in kept if memory in self.hidden or (is_eyewitness(memory) and memory.story.actor)
        ]
        """They know who did these, and so blame nobody else but by a lie that they have made up."""
        self.secrets = [memory for memory in known if memory in kept or self._spoils_the_story(memory)]
        self.disowned = [m for m in known if m not in self.secrets and self._knows_better(m.story)]
        """What they have heard, and cannot square with what they admit."""
        told = [memory for memory in known if memory not in self.secrets and memory not in self.disowned]
        self.memories = [self._without_secrets(memory) for memory in told]
        self.beliefs = [belief for belief in villager.beliefs.values() if self._is_professed(belief)]

    def bears_on(self, story: Story, other: Story) -> bool:
        """Whether two stories are of one incident, or one is loose talk of the other's matter."""
        if story.about and other.about:
            return same_incident(self._now.village, story, other) and not self.occasions.are_two(story, other)
        return story is other or bool(story.polarity and other.polarity and story.matter == other.matter)

    def among(self, memories: Iterable[Memory], story: Story) -> list[Memory]:
        return [memory for memory in memories if self.bears_on(memory.story, story)]

    def avows(self, goal: Goal) -> bool:
        """Nobody tells of a plan to hide or to blame while they are still at it."""
        if goal.aim in ("hide", "blame"):
            return self._asker.trust >= 1
        return goal.aim != "protect" or not any(m.story.actor == goal.person for m in (*self.secrets, *self.lies))

    # What is settled for a whole incident

    def _is_guarded(self, story: Story) -> bool:
        """Whether they did it, and either keep that from this asker or have lied about it and will not go back."""
        deeds = [memory for memory in self.among(self._known, story) if own_doing(self._villager, memory)]
        if not deeds or has_confessed(self._now.village, self._villager, story):
            return False
        if any(deed.id in self._asker.confided for deed in deeds):
            return False
        return any(map(self._is_secret, deeds)) or any(map(self._is_dear, self.among(self._lies, story)))

    def _stands(self, lie: Memory) -> bool:
        return self._now.params.lies.enabled and not self._is_owned(lie) and not self._is_at_odds(lie)

    def _is_owned(self, lie: Memory) -> bool:
        story, known = lie.story, self.among(self._known, lie.story)
        if any(own_doing(self._villager, memory) for memory in known):
            return not self._is_guarded(story)
        if story.verb == sequels.ELSEWHERE and story.actor == self._name:
            sights = [memory for memory in known if is_eyewitness(memory)]
            if sights:  # to tell what they saw is to give the alibi up
                return not any(map(self._is_secret, sights))
        shielded = (memory for memory in known if memory.story.actor == story.actor and story.polarity == "deny")
        return not (self._is_dear(lie) or any(map(self._is_kept, shielded)))

    def _is_at_odds(self, lie: Memory) -> bool:
        """Someone who was bidden to take the blame does not also deny it, or put it on another."""
        if self._is_mine(lie):
            return self._is_guarded(lie.story)
        confessing = any(self._is_mine(each) and self._stands(each) for each in self.among(self._lies, lie.story))
        return confessing and lie.story.polarity is not None

    def _is_dear(self, lie: Memory) -> bool:
        return self._asker.trust < (1 if lie.lie and lie.lie.motive == "goal" else OWNING_UP)

    def _is_mine(self, memory: Memory) -> bool:
        story = memory.story
        return story.actor == self._name and story.polarity == "affirm" and not story.indirect

    def _would_deny(self, secret: Memory) -> bool:
        """The guilty who have yet to lie have the same nerve on any day."""
        now, villager = self._now, self._villager
        if not now.params.lies.enabled:
            return False
        if secret not in self.hidden or self.among(self.lies, secret.story):
            return True
        deed = villager.memories[self.among(self.hidden, secret.story)[0].id]
        stake = 1.0 if goals.with_aim(now, villager, "hide", about=deed.story) else deed.importance
        steady = now.with_luck(now.village.setup.seed)
        return lying.dares(steady, villager, deed.story, now.of(villager).lies.readiness * stake, "deny")

    # What follows for each memory and belief

    def _is_secret(self, memory: Memory) -> bool:
        return secrets.kept(self._now, self._villager, memory, self._asker) is not None

    def _is_kept(self, memory: Memory) -> bool:
        story = memory.story
        if story.verb in PUBLIC or own_doing(self._villager, memory) or memory.id in self._asker.confided:
            return False
        if story.actor in (None, self._name) and not (memory.secrecy or is_eyewitness(memory)):
            return False
        gives_away = story.actor != self._name and self._gives_away(story.claim)
        return gives_away or self._is_secret(memory)

    def _gives_away(self, claim: Claim | None) -> bool:
        return secrets.gives_away(self._now, self._villager, claim, self._asker)

    def _spoils_the_story(self, memory: Memory) -> bool:
        """Whether it goes against a lie that they tell, or could not be spoken of without one that they will not."""
        story = memory.story
        if story.verb in PUBLIC or story.actor is None:
            return False
        if self.among(self.unspoken, story) and not story.indirect:
            return True
        against_me = story.indirect and story.actor == self._name and story.polarity != "deny"
        if against_me and self.among(self.hidden, story):
            return True
        return any(self._gainsays(memory, lie.story) for lie in self.among(self.lies, story))

    def _gainsays(self, memory: Memory, lie: Story) -> bool:
        story = memory.story
        own_word = memory.source == "seen" and (story.frame is None or story.frame.by == self._name)
        if lie.polarity == "affirm":
            rival = story.polarity == "affirm" and story.actor != lie.actor and not story.indirect
            return own_word and (rival or (story.polarity == "deny" and story.actor == lie.actor))
        if story.actor != lie.actor:
            return False
        if story.verb == lie.verb == sequels.ELSEWHERE:
            return story.place != lie.place
        return story.polarity == "affirm" and (story.indirect or story.actor != self._name)

    def _knows_better(self, story: Story) -> bool:
        if story.verb in PUBLIC or story.actor is None:
            return False
        if story.actor == self._name:
            own_word = story.indirect and story.frame is not None and story.frame.by == self._name
            protests = own_word or story.polarity == "deny"
            return protests and bool(self.among(self.admitted, story) or (self.admitted and not story.about))
        return story.polarity == "affirm" and not story.indirect and bool(self.among(self.admitted, story))

    def _is_professed(self, belief: Belief) -> bool:
        claim = belief.claim
        if settled := [m for m in (*self.admitted, *self.unspoken, *self.known_truths) if _is_on(claim, m.story)]:
            return claim.polarity == "deny" and claim.cause not in (m.story.actor for m in settled)
        if any(_is_on(claim, lie.story) and _rivals(claim, lie.story) for lie in self.lies):
            return False
        if self._villager.secrecy_of(belief) > self._asker.trust or self._gives_away(claim):
            return False
        rests_on_a_secret = any(m.id in belief.supports or _bears_out(m, claim) for m in self.secrets)
        return not rests_on_a_secret or any(_bears_out(memory, claim) for memory in self.memories)

    def _without_secrets(self, memory: Memory) -> Memory:
        """A story may have picked up the gist of another as a detail, which is not to say what they would not."""
        barred = [each.story for each in (*self.secrets, *self.disowned, *self.admitted, *self._lies)]
        details = tuple(
            detail
            for detail in memory.story.details
            if not (it := detail.story)
            or not any(it == story.gist() or (it.actor and self.bears_on(it, story)) for story in barred)
        )
        if details == memory.story.details:
            return memory
        return replace(memory, text="", story=memory.story.keeping(details))


def _listener(now: Moment, villager: Villager, asker: str | None, trust: float) -> secrets.Listener:
    neighbour, caller = now.village.villagers.get(asker or ""), villager.callers.get(asker or "")
    inquiring = neighbour is not None and secrets.listener(now, villager, neighbour).inquiring
    return secrets.Listener(asker, trust, inquiring, frozenset(caller.told if caller else ()))


def is_eyewitness(memory: Memory) -> bool:
    """Whether it is of being there when the deed was done."""
    story = memory.story
    return memory.source == "seen" and story.polarity == "affirm" and not (story.frame or story.indirect)


def _latest(lies: Iterable[Memory]) -> list[Memory]:
    """Of a story that has changed, only the last version. They come latest first."""
    found: dict[object, Memory] = {}
    for lie in lies:
        story = lie.story
        blames = story.polarity == "affirm" and story.about and not story.indirect
        found.setdefault(story.incident if blames else (story.incident or lie.id, story.verb, story.actor), lie)
    return list(found.values())


def _is_on(claim: Claim, story: Story) -> bool:
    if claim.incident:
        return claim.incident == story.incident
    return claim.matter in (story.matter, story.actor)


def _rivals(claim: Claim, lie: Story) -> bool:
    if claim.cause == lie.actor:
        return claim.polarity != lie.polarity
    return claim.polarity == lie.polarity == "affirm"


def _bears_out(memory: Memory, claim: Claim) -> bool:
    said = memory.story.claim
    return (
        said is not None
        and (said.cause, said.polarity) == (claim.cause, claim.polarity)
        and (said.incident == claim.incident if said.incident and claim.incident else said.matter == claim.matter)
    )
