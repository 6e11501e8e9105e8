"""The errors that a memory can take on, from whatever else is in the mind (Bartlett 1932)."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from lethe_core.village.culture.conviction import is_credited
from lethe_core.village.day import Moment
from lethe_core.village.deeds import Deed
from lethe_core.village.memory import reshaping
from lethe_core.village.memory.matching import is_final, own_doing, same_incident
from lethe_core.village.memory.reshaping import blaming, could_have_done, pliable, with_detail
from lethe_core.village.social import ties
from lethe_core.village.state import Memory, Villager
from lethe_core.village.story import Detail, Story


class Reconstruction(Struct, frozen=True):
    story: Story
    borrowed_from: Memory | None = None


def alternatives(day: Moment, villager: Villager, memory: Memory, deed: Deed, role: str) -> list[str]:
    """What else could be the story's `when`, `place` or `thing`, if it has one."""
    story = memory.story
    options: Iterable[str] = ()
    if role == "when":
        options = day.setting.times
    # A death keeps its place, and a thing is harmed where it is kept.
    elif role == "place" and not (deed.final or (deed.about and story.thing)):
        options = deed.places or day.places[villager.person.neighbourhood]
    elif role == "thing" and memory.importance < day.params.reminders.grave:
        alike = (each for each in day.setting.things_of(story.matter) if each in deed.things)
        options = (each for each in alike if reshaping.befalls(day, story, story.actor, each))
    taken = (story.when, story.place, story.thing)
    return [each for each in options if each not in taken] if getattr(story, role) else []


def refilled(story: Story, role: str, filler: str) -> Story:
    if role == "place" and story.place and story.motif:
        return story.recast(place=filler, motif=story.motif.replace(story.place, filler))
    return story.recast(**{role: filler})


def shaded(day: Moment, villager: Villager, story: Story, key: str) -> Story | None:
    """The deed a shade better or worse. One thinks the best of oneself and of those one trusts."""
    trusted = story.actor == villager.name or day.chance.happens(
        ties.tie(day, villager, story.subject).trust * (1 - ties.suspicion(villager, story.subject)), "excuse", key
    )
    return reshaping.turned(day, story, harder=not trusted)


def misattribute(day: Moment, villager: Villager, memory: Memory) -> Reconstruction | None:
    """Somebody else did it, or nobody knows who. Not so in a grave matter that one is sure of."""
    story, chance, params = memory.story, day.chance, day.of(villager).distortion
    deed, trouble = pliable(day, story), story.polarity == "affirm"
    if deed is None or _is_past_mistaking(day, villager, memory):
        return None
    # A version that is held already is not made a second time.
    held = {m.story.actor for m in villager.cued(story.about) if same_incident(day.village, m.story, story)}
    if trouble and story.actor and chance.happens(params.actor_loss, "lose actor", memory.id):
        return (
            None
            if None in held or _needs_a_name(story)
            else Reconstruction(blaming(day, story, None, story.actor_kind))
        )
    if story.actor and story.actor_kind == "ordinary":
        causes = [each for each in deed.causes if each != story.actor and could_have_done(day, story, each, "ordinary")]
        if causes and not (deed.doer != "none" and chance.happens(params.blame_shift, "blame", memory.id)):
            return Reconstruction(blaming(day, story, chance.pick(causes, "other cause", memory.id), "ordinary"))
    people = _people_in_mind(day, villager) - {villager.name, story.actor} - held
    suspects = [name for name in sorted(people) if could_have_done(day, story, name, "person")]
    weights = _likelihoods(day, villager, memory, suspects) if trouble else [1.0] * len(suspects)
    culprit = chance.weighted(suspects, weights, "culprit", memory.id)
    return Reconstruction(blaming(day, story, culprit, "person")) if culprit else None


def _is_past_mistaking(day: Moment, villager: Villager, memory: Memory) -> bool:
    story = memory.story
    if (story.actor and story.actor_kind == "unseen") or (story.frame and story.frame.by == story.subject):
        return True
    grave = memory.importance >= day.params.reminders.grave
    return grave and (own_doing(villager, memory) or is_credited(day, villager, memory))


def _needs_a_name(story: Story) -> bool:
    return story.frame is not None and story.frame.stance != "saw"


def can_lose_doer(day: Moment, villager: Villager, memory: Memory) -> bool:
    story = memory.story
    return story.polarity == "affirm" and not _needs_a_name(story) and not _is_past_mistaking(day, villager, memory)


def _people_in_mind(day: Moment, villager: Villager) -> set[str]:
    """Living acquaintances, and anyone whom a belief or a piece of evidence names."""
    names = {name for name in villager.ties if name in day.village.villagers}
    names.update(b.claim.cause for b in villager.beliefs.values() if b.claim.kind == "person")
    if offstage := day.setting.offstage:
        names.update(m.story.actor for m in villager.memories.values() if m.story.actor in offstage)
    return names


def _likelihoods(day: Moment, villager: Villager, memory: Memory, suspects: Sequence[str]) -> list[float]:
    """Blame favours the distrusted and the suspected. A grave deed is put only on someone already under a cloud."""
    story, scapegoating = memory.story, day.of(villager).distortion.scapegoating
    trusts = [ties.tie(day, villager, name).trust for name in suspects]
    weights = [
        (1 - trust) * (1 + scapegoating * ties.suspicion(villager, name))
        for name, trust in zip(suspects, trusts, strict=True)
    ]
    if memory.importance < day.params.reminders.grave:
        return weights
    named = {b.claim.cause for b in villager.beliefs.values() if b.claim.incident == story.incident}
    enmity = day.of(villager).distortion.enmity
    return [w * (name in named or trust < enmity) for name, trust, w in zip(suspects, trusts, weights, strict=True)]


def merged(day: Moment, villager: Villager, memory: Memory, other: Memory, rewrite: str) -> Story:
    story, lender = memory.story, other.story
    grave = memory.importance >= day.params.reminders.grave
    if _is_a_sign(lender, story) or (not grave and _is_more_of_the_same(lender, story)):
        story = with_detail(day, villager, story, as_detail(other, rewrite))
    if grave:  # it keeps its time, and takes no culprit from a trifle
        return story
    if story.when and lender.when not in (None, story.when) and pliable(day, story):
        story = story.recast(when=lender.when)
    lent = lender.actor if lender.by_hand and lender.actor != villager.name else None
    unsolved = story.polarity and not story.actor
    if unsolved and lent and could_have_done(day, replace(story, day=lender.day), lent, "person"):
        return blaming(day, story, lent, "person")
    return story


def could_lend(day: Moment, villager: Villager, memory: Memory, into: Story) -> bool:
    """Trivia never swallows evidence."""
    return bool(into.polarity or not memory.story.polarity) and could_join(day, villager, memory, into)


def could_join(day: Moment, villager: Villager, memory: Memory, into: Story) -> bool:
    """Whether it could pass for a small thing that went with the other. A secret never leaks in this way."""
    story = memory.story
    if memory.secrecy or memory.lie or memory.pinned or memory.importance >= day.params.reminders.grave:
        return False
    if not (story.motif or pliable(day, story)):
        return False
    if (story.about or story.verb) == (into.about or into.verb) or story.frame:
        return False
    if any(detail.story == as_detail(memory, "").story for detail in into.details):
        return False
    if story.verb is None:  # a saying goes only with a story of its own matter
        return (
            story.matter in (None, into.matter) and len(story.words or "") <= day.of(villager).distortion.longest_detail
        )
    return not (into.other in story.people and is_final(day.village, into))


def _is_a_sign(story: Story, host: Story) -> bool:
    return bool(story.motif and (host.polarity or host.motif))


def _is_more_of_the_same(story: Story, into: Story) -> bool:
    """Whether it is a like doing of the same person: a second misdeed, quarrel or kindness, but not the same again."""
    same_doer = story.by_hand and story.actor is not None and story.actor == into.actor
    alike = story.polarity == into.polarity and (story.polarity is not None or story.deed == into.deed)
    return same_doer and alike and (story.thing is None or story.thing != into.thing)


def as_detail(memory: Memory, rewrite: str) -> Detail:
    """The memory's gist, without its time: it will now seem to belong to another's."""
    story = memory.story.gist()
    return Detail("", story.motif, rewrite, story=story.recast(when=None, day=0) if story.verb else story)
