"""What a villager has to draw on, as they show it to this asker.

A secret is left out and a lie put in before any question is looked at, so the answers are those of someone who never
knew the one and believes the other.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from lethe_core.village.day import Moment
from lethe_core.village.events import Went
from lethe_core.village.intent import sequels
from lethe_core.village.interview.face import Face
from lethe_core.village.interview.question import Gloss
from lethe_core.village.memory.matching import own_doing
from lethe_core.village.particulars import Relative
from lethe_core.village.people.manner import certainty
from lethe_core.village.state import UNMET, Belief, Certainty, Memory, Person, Villager
from lethe_core.village.story import ASKING, Claim, Frame, Incident, Polarity, Story

MIDDLING = 0.4
"""The gravity of a belief that was logged with none."""
ALIBI = "be at"
NAMING = 0.7
"""The trust that it takes to tell someone who has been accusing them."""
BRAZEN = 0.9
"""The confidence with which a liar claims to have seen a thing."""


class Records(Protocol):
    """What the state of the village does not say."""

    @property
    def people(self) -> Mapping[str, Person]:
        """Everyone who has lived here."""

    @property
    def late_role(self) -> str | None:
        """What the victim was, if the world's description says: "A harbourmaster lies dead"."""

    @property
    def late_kin(self) -> str | None:
        """What the victim was to the villager, if their goal says: "see justice done for my husband"."""

    @property
    def relatives(self) -> Sequence[Relative]:
        """Who is whose family, as far as that is common knowledge."""

    def went(self, day: int) -> Sequence[Went]:
        """Where the villager spent that day, in order."""

    def gloss(self, held: Memory | Belief) -> Gloss: ...

    def gender(self, name: str) -> str | None: ...


class Lead(Struct, frozen=True, kw_only=True, eq=False, dict=True):
    """A memory or a belief, in the terms that the two share."""

    memory: Memory | None = None
    belief: Belief | None = None
    doer: str | None
    other: str | None
    thing: str | None
    matter: str | None
    incident: Incident | None
    claim: Claim | None
    denied: bool
    troubling: bool
    confidence: float
    weight: float
    glossing: Callable[[], Gloss]

    @cached_property
    def gloss(self) -> Gloss:
        """Most questions need few stories put into words."""
        return self.glossing()

    @property
    def key(self) -> str:
        """The id of the memory or belief. It is empty for a bare fact that was drawn from one."""
        held = self.memory or self.belief
        return held.id if held else ""

    @property
    def story(self) -> Story | None:
        return self.memory.story if self.memory else None

    @property
    def place(self) -> str | None:
        return self.memory.story.place if self.memory else None

    @property
    def verb(self) -> str | None:
        return self.memory.story.verb if self.memory else None

    @property
    def by(self) -> str | None:
        """Whose word or finding it is."""
        frame = self.memory.story.frame if self.memory else None
        return frame.by if frame else None

    @property
    def indirect(self) -> bool:
        return self.memory is not None and self.memory.story.indirect

    @property
    def is_lie(self) -> bool:
        """Whether the villager made it up. Another's lie is hearsay like any other."""
        return self.memory is not None and self.memory.lie is not None

    @property
    def only_words(self) -> bool:
        return self.memory is not None and self.memory.story.verb is None

    @property
    def general(self) -> bool:
        return self.belief is not None and self.incident is None

    @property
    def is_alibi(self) -> bool:
        return self.memory is not None and self.memory.story.verb == ALIBI and self.denied

    @property
    def is_finding(self) -> bool:
        """Whether its time is that at which the deed came to light."""
        frame = self.memory.story.frame if self.memory else None
        return frame is not None and frame.stance == "found" and not self.indirect

    @property
    def is_talk(self) -> bool:
        """Whether the story itself says that it is only what is said."""
        if self.only_words:
            return "talk" in self.gloss.hinted
        frame = self.memory.story.frame if self.memory else None
        return frame is not None and frame.stance in ("says", "suspects", "denies", "asks")

    @property
    def seen(self) -> bool:
        """Talk may come to feel first-hand, but it is never something seen."""
        return self.memory is not None and self.memory.source == "seen" and not (self.is_talk or self.is_anothers)

    @property
    def is_anothers(self) -> bool:
        """Whether it is a sequel, or what somebody else saw."""
        frame = self.memory.story.frame if self.memory else None
        return self.indirect or (frame is not None and frame.stance == "saw" and frame.by is not None)

    @property
    def certainty(self) -> Certainty:
        return certainty(self.confidence)

    def mentions(self, name: str) -> bool:
        story = self.story
        parts = (story.place, story.tool, story.omen, story.frame and story.frame.by) if story else ()
        return name in (self.doer, self.other, self.thing, self.matter, *parts, *self.gloss.names)


class Witness:
    def __init__(self, now: Moment, villager: Villager, face: Face, records: Records) -> None:
        self.now, self.village, self.villager, self.face, self.records = now, now.village, villager, face, records
        self.name, self.today = villager.name, now.tick
        self.asker = face.asker
        told = [*face.lies, *(memory for memory in face.memories if memory.story.verb not in ASKING)]
        self.askings = self._leads(memory for memory in face.memories if memory.story.verb in ASKING)
        """That someone has been asking questions, which says nothing of what they asked about."""
        direct = [memory for memory in told if not self._is_sequel(memory.story)]
        self.memories = self._leads([*direct, *self._bare_facts(told, direct)])
        """Accounts of what happened, the weightiest first."""
        self.sequels = self._leads(memory for memory in told if self._is_sequel(memory.story))
        """Clues, alibis, charges, verdicts and their own denials. None is an account of the deed."""
        self.beliefs = sorted(map(self._of_belief, _firmer_of_opposites(face.beliefs)), key=lambda m: -m.confidence)
        """The firmest first."""
        self.owned, self.disowned = self._leads(face.owned), self._leads(face.disowned)
        self.unspoken, self.hidden = self._leads(face.unspoken), self._leads(face.hidden)
        self.known_truths = self._leads(face.known_truths)

    @property
    def leads(self) -> list[Lead]:
        return [*self.memories, *self.beliefs]

    @cached_property
    def acquaintances(self) -> frozenset[str]:
        """Those whom they have met, and the neighbours whom they could not fail to know."""
        me = self.villager
        near = (
            each.name
            for each in self.village.villagers.values()
            if each.person.neighbourhood == me.person.neighbourhood and None not in (each.person.seat, me.person.seat)
        )
        founders = (
            person.name
            for person in self.records.people.values()
            if me.arrived == person.generation == 0
            and person.seat is not None
            and person.neighbourhood == me.person.neighbourhood
        )
        met = (name for name, tie in me.ties.items() if tie.met != UNMET)
        return frozenset(filter(None, (*met, *me.callers, *me.links, *near, *founders, me.person.predecessor)))

    def has_heard_of(self, name: str) -> bool:
        tellers = (name for m in self.memories if m.memory for name in (m.memory.teller, m.memory.word_of))
        leads = (*self.leads, *self.sequels, *self.disowned, *self.askings)
        is_known = name in self.acquaintances or name in tellers or self.is_late(name) or name == self.asker
        return is_known or any(lead.mentions(name) for lead in leads)

    def is_visitor(self, name: str | None) -> bool:
        """Whether it is a player, or someone offstage who has had to do with them as a player would."""
        me, setting = self.villager, self.village.setting
        if name is None or not setting.lives_offstage(name):
            return False
        return name in (self.asker, *setting.players, *me.callers) or (name in me.ties and me.ties[name].met != 0)

    def shields_source(self, doer: str | None, polarity: Polarity | None) -> bool:
        """The accused is told what is said of them, but not by whom."""
        return doer is not None and doer == self.asker and polarity == "affirm" and self.face.trust < NAMING

    def is_late(self, name: str) -> bool:
        """Whether they died before the story began, which nobody forgets."""
        return name in self.village.setting.dead

    def wrongs_me(self, lead: Lead) -> bool:
        """Whether it blames them for something that they do not remember doing."""
        if lead.doer != self.name or lead.denied or not lead.troubling:
            return False
        return not self.admits(lead)

    def admits(self, lead: Lead) -> bool:
        """Whether it is of something that they own to having done."""
        return lead.story is not None and bool(self.face.among(self.face.admitted, lead.story))

    def is_own_deed(self, lead: Lead) -> bool:
        return lead.memory is not None and own_doing(self.villager, lead.memory)

    def quoting(self, memory: Memory, teller: str) -> Lead:
        """As nothing but that person's word."""
        return self._of_memory(replace(memory, id="", source="heard", teller=teller, word_of=None, lie=None))

    def _leads(self, memories: Iterable[Memory]) -> list[Lead]:
        return sorted(map(self._of_memory, memories), key=lambda lead: -lead.weight)

    def _is_sequel(self, story: Story) -> bool:
        return story.indirect or (story.polarity == "deny" and story.actor == self.name and bool(story.about))

    def _bare_facts(self, told: list[Memory], direct: list[Memory]) -> list[Memory]:
        """That it happened at all, where they have only a sequel to tell of, or common talk that they keep back."""
        talk = [memory for memory in self.face.secrets if memory.source == "heard" and not memory.secrecy]
        found: list[Memory] = []
        for memory in (*told, *talk):
            incident = None if memory in direct else sequels.incident_in(self.now, memory.story)
            if incident and not any(m.story.polarity == "affirm" for m in self.face.among((*direct, *found), incident)):
                story = replace(incident, place=None, undated=True)
                found.append(replace(memory, id="", text="", story=story, source="heard", teller=None, lie=None))
        return found

    def _of_memory(self, memory: Memory) -> Lead:
        story, confidence = memory.story, memory.confidence_at(self.today)
        if memory.lie and memory.source == "seen":
            confidence = BRAZEN
        if story.frame == Frame("saw", self.name) and memory.source == "seen" and not story.indirect:
            memory = replace(memory, text="", story=story.recast(frame=None, undated=False))
        if story.frame == Frame("confesses", memory.teller) and self.is_visitor(memory.teller):
            memory = replace(memory, text="", story=story.recast(frame=None))
        if self.shields_source(story.actor, story.polarity):
            memory = self._unsourced(memory)
        asked = story.frame is not None and story.frame.stance == "asks"
        return Lead(
            memory=memory,
            doer=None if asked else story.actor,
            other=story.other,
            thing=story.thing,
            matter=story.matter,
            incident=story.incident,
            claim=story.claim,
            denied=story.polarity == "deny",
            troubling=story.polarity is not None,
            confidence=confidence,
            weight=memory.importance * (1 + confidence) / 2,
            glossing=partial(self.records.gloss, memory),
        )

    def _unsourced(self, memory: Memory) -> Memory:
        story, present = memory.story, (None, self.name, self.asker)
        if story.frame and story.frame.by not in present and not (story.indirect or story.is_proof):
            memory = replace(memory, text="", story=story.recast(frame=Frame(story.frame.stance)))
        return memory if memory.teller == self.asker else replace(memory, teller=None, word_of=None)

    def _of_belief(self, belief: Belief) -> Lead:
        claim = belief.claim
        return Lead(
            belief=belief,
            doer=claim.cause,
            other=claim.incident.other if claim.incident else None,
            thing=claim.incident.thing if claim.incident else None,
            matter=claim.matter,
            incident=claim.incident,
            claim=claim,
            denied=claim.polarity == "deny",
            troubling=True,
            confidence=belief.confidence,
            weight=(belief.gravity or MIDDLING) * (1 + belief.confidence) / 2,
            glossing=partial(self.records.gloss, belief),
        )


def _firmer_of_opposites(beliefs: list[Belief]) -> Iterator[Belief]:
    for belief in beliefs:
        if not any(o.claim.contradicts(belief.claim) and o.confidence > belief.confidence for o in beliefs):
            yield belief
