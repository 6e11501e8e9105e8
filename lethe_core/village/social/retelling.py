"""How a story changes in the telling: levelling, sharpening and assimilation (Allport and Postman 1947)."""

from msgspec import Struct
from msgspec.structs import replace

from lethe_core.village.day import Day
from lethe_core.village.events import Mutation
from lethe_core.village.memory.revision import with_detail
from lethe_core.village.mind import Retell, Speaker
from lethe_core.village.state import Belief, Memory, Villager
from lethe_core.village.story import Detail, Root, Story


class Telling(Struct, frozen=True):
    id: str
    teller: Villager
    hearer: Villager
    memory: Memory
    story: Story
    changes: tuple[Mutation, ...] = ()
    bent_by: Belief | None = None

    @property
    def root(self) -> Root:
        """A cause that a belief supplied is as well founded as that belief, and never first-hand."""
        if self.bent_by is None:
            return self.memory.root
        root = self.bent_by.root
        return root if root.unexplained else Root("guess", self.id, root.god)

    def request(self) -> Retell:
        return Retell(
            key=self.id,
            speaker=Speaker.of(self.teller),
            importance=self.memory.importance,
            hearer=self.hearer.name,
            text=self.memory.text,
            before=self.memory.story,
            after=self.story,
        )


def retell(day: Day, hop: str, teller: Villager, hearer: Villager, memory: Memory) -> Telling:
    params, story = day.params.gossip, memory.story
    if not params.mutation:
        return Telling(hop, teller, hearer, memory, story)
    changes: list[Mutation] = []

    kept = tuple(d for d in story.details if not day.chance.happens(params.levelling, "level", hop, d.text))
    if kept != story.details:
        story = replace(story, details=kept)
        changes.append("levelled")

    if day.chance.happens(params.sharpening, "sharpen", hop) and (sharper := _sharpened(day, hop, story)):
        story = sharper
        changes.append("sharpened")

    belief = _rival_belief(teller, hearer, story)
    if belief and day.chance.happens(params.assimilation * belief.confidence, "bend", hop):
        story = replace(story, actor=belief.claim.cause, actor_kind=belief.claim.kind)
        return Telling(hop, teller, hearer, memory, story, (*changes, "bent"), belief)
    return Telling(hop, teller, hearer, memory, story, tuple(changes))


def _sharpened(day: Day, hop: str, story: Story) -> Story | None:
    """A detail climbs a rung of its ladder, or failing that a trouble gains an embellishment."""
    embellishments = day.setting.embellishments
    for detail in story.details:
        for ladder in (*day.setting.details, *embellishments):
            if detail.text in ladder[:-1]:
                louder = Detail(ladder[ladder.index(detail.text) + 1])
                return replace(story, details=tuple(louder if d is detail else d for d in story.details))
    if story.polarity == "affirm" and embellishments:
        ladder = day.chance.pick(embellishments, "embellish", hop)
        if not any(detail.text in ladder for detail in story.details):
            return with_detail(day, story, Detail(ladder[0]))
    return None


def _rival_belief(teller: Villager, hearer: Villager, story: Story) -> Belief | None:
    """The teller's firmest explanation of the story's matter, if it could replace the story's own."""
    if story.polarity != "affirm":
        return None
    beliefs = [b for b in teller.beliefs.values() if b.claim.matter == story.matter and b.claim.polarity == "affirm"]
    belief = max(beliefs, key=lambda each: (each.confidence, each.id), default=None)
    if belief is None or belief.claim.cause in (story.actor, story.other, hearer.name):
        return None
    return None if story.by_hand and belief.claim.kind == "ordinary" else belief
