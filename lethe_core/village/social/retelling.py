"""How a story changes in the telling: levelling, sharpening and assimilation (Allport and Postman 1947)."""

from math import exp

from msgspec import Struct
from msgspec.structs import replace

from lethe_core.village.chance import luck_of
from lethe_core.village.day import Day
from lethe_core.village.events import Mutation
from lethe_core.village.memory import reshaping
from lethe_core.village.memory.matching import is_final, own_doing
from lethe_core.village.memory.parts import name_of, trimmings, without
from lethe_core.village.memory.profiles import profile_of
from lethe_core.village.mind import Retell, Speaker
from lethe_core.village.state import Belief, Memory, Villager
from lethe_core.village.story import Detail, Root, Story
from lethe_core.village.value import clamped

UNSOURCING = 0.5
"""The chance that someone who had a player's story at second hand does not say whose it was."""


class Telling(Struct, frozen=True):
    id: str
    teller: Villager
    hearer: Villager
    memory: Memory
    """As it came back to the teller."""
    story: Story
    changes: tuple[Mutation, ...] = ()
    bent_by: Belief | None = None
    bidden: tuple[str, ...] = ()
    """The intervention, question or hearing that brought it about, if one did."""
    public: bool = False
    """Whether it is said before everyone, and so is a secret no longer."""

    @property
    def root(self) -> Root:
        """A cause that a belief supplied is as well founded as that belief, and never first-hand."""
        if self.bent_by is None:
            grown = self.story.polarity != self.memory.story.polarity
            return Root("rewrite", self.id, self.memory.root.god) if grown else self.memory.root
        root = self.bent_by.root
        return root if root.unexplained else Root("guess", self.id, root.god)

    @property
    def is_pinned(self) -> bool:
        """Testimony to a pinned story is pinned too, but not a charge that is only made from one."""
        held = self.teller.memories[self.memory.id]
        return held.pinned and (held.story.verb, held.story.claim) == (self.story.verb, self.story.claim)

    def request(self, *, known: bool = False) -> Retell:
        return Retell(
            key=self.id,
            speaker=Speaker.of(self.teller),
            importance=self.memory.importance,
            hearer=self.hearer.name,
            text=self.memory.text,
            before=self.memory.story,
            after=self.story,
            insincere=self.memory.lie is not None,
            known=known,
        )


def retell(day: Day, hop: str, teller: Villager, hearer: Villager, memory: Memory) -> Telling:
    params, story = day.of(teller).gossip, memory.story
    if not params.mutation or memory.lie or memory.pinned:
        return Telling(hop, teller, hearer, memory, story)
    changes: list[Mutation] = []

    in_parts = profile_of(day.of(teller)).has_parts
    story = _shortened(day, hop, teller, story) if in_parts else _levelled(day, hop, teller, story)
    if story != memory.story:
        changes.append("levelled")

    # A human teller embellishes only in the place of a detail that they left out.
    room = not in_parts or len(story.details) < len(memory.story.details)
    if day.chance.happens(params.sharpening, "sharpen", hop) and (sharper := _sharpened(day, hop, teller, story, room)):
        story = sharper
        changes.append("sharpened")

    pull = day.chance.draw("bend", hop) if story.polarity else 1.0
    swayed = pull < params.assimilation and not own_doing(teller, memory)
    belief = _rival_belief(day, teller, hearer, story) if swayed else None
    if belief and pull < params.assimilation * belief.confidence:
        story = reshaping.blaming(day, story, belief.claim.cause, belief.claim.kind)
        return Telling(hop, teller, hearer, memory, story, (*changes, "bent"), belief)
    return Telling(hop, teller, hearer, memory, story, tuple(changes))


def source_given(day: Day, telling: Telling) -> str | None:
    """The player whose story the teller says that it is."""
    memory = telling.memory
    dropped = memory.word_of and memory.hops and day.chance.happens(UNSOURCING, "unsource", telling.id)
    return None if dropped else memory.word_of


def _levelled(day: Day, hop: str, teller: Villager, story: Story) -> Story:
    chance = day.of(teller).gossip.levelling
    kept = tuple(d for n, d in enumerate(story.details) if not day.chance.happens(chance, "level", hop, str(n)))
    return story if kept == story.details else replace(story, details=kept)


def _shortened(day: Day, hop: str, teller: Villager, story: Story) -> Story:
    """Any part but the gist may go. What is strange or alarming is spared, and so is what suits the teller's view."""
    params = day.of(teller).human
    chances = dict.fromkeys(trimmings(day, story), day.of(teller).gossip.levelling * params.brevity)
    for detail in story.details:
        if detail.motif or detail.charge:
            interest = 1 + params.distinctiveness * (1 if detail.motif else max(0, -detail.charge))
            chances[name_of(detail)] *= exp(-params.slant * detail.charge * _outlook(teller, story)) / interest
    luck = day.chance.luck("level", hop) if chances else 0
    return without(day, story, [part for part, odds in chances.items() if luck_of(luck, part) < odds])


def _outlook(teller: Villager, story: Story) -> float:
    """From -1 to 1: how darkly or brightly the teller sees the matter, by their mood and their firmest belief in it."""
    held = [belief for belief in teller.beliefs.values() if belief.claim.matter == story.matter]
    belief = max(held, key=lambda each: each.confidence, default=None)
    conviction = belief.confidence * (1 if belief.claim.polarity == "deny" else -1) if belief else 0.0
    return clamped(teller.mood.valence + conviction, -1)


def _sharpened(day: Day, hop: str, teller: Villager, story: Story, room: bool) -> Story | None:
    """A detail climbs a rung of its ladder. Failing that, the deed grows worse or a trouble gains an embellishment."""
    for detail in story.details:
        for ladder in (*day.setting.details, *day.setting.embellishments):
            if detail.text in ladder[:-1]:
                louder = replace(detail, text=ladder[ladder.index(detail.text) + 1], verbatim=False)
                return replace(story, details=tuple(louder if d is detail else d for d in story.details))
    if teller.name == story.actor:
        return None
    versions = [worse] if (worse := reshaping.turned(day, story, harder=True)) else []
    ladders = reshaping.suiting(day, story, day.setting.embellishments) if room else []
    if story.polarity and ladders and not reshaping.has_rung(story, ladder := day.chance.pick(ladders, "add", hop)):
        versions.append(reshaping.with_detail(day, teller, story, Detail(ladder[0])))
    return day.chance.pick(versions, "embellish", hop) if versions else None


def _rival_belief(day: Day, teller: Villager, hearer: Villager, story: Story) -> Belief | None:
    """The teller's firmest explanation of this incident, or of its matter, if it could replace the story's own."""
    if story.polarity != "affirm" or story.indirect:
        return None
    beliefs = [
        belief
        for belief in teller.beliefs.values()
        if belief.claim.polarity == "affirm"
        and (belief.claim.incident == story.incident if belief.claim.incident else belief.claim.matter == story.matter)
    ]
    belief = max(beliefs, key=lambda each: (bool(each.claim.incident), each.confidence), default=None)
    if belief is None or belief.claim.cause in (story.actor, hearer.name):
        return None
    # A power may lie behind a theft without being the thief, and it takes more than a hunch to name a killer.
    if not belief.claim.incident and (belief.claim.supernatural or is_final(day.village, story)):
        return None
    return belief if reshaping.could_have_done(day, story, belief.claim.cause, belief.claim.kind) else None
