"""Reconstructive memory (Bartlett 1932): a fading memory is rebuilt from whatever else is in the mind.

The new version replaces the old, and the villager gets no warning.
"""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from lethe_core.village.day import Day
from lethe_core.village.events import Crossing, Distorted, Distortion
from lethe_core.village.memory.forgetting import forget
from lethe_core.village.memory.revision import Revision, with_detail
from lethe_core.village.social import ties
from lethe_core.village.state import Memory, Villager
from lethe_core.village.story import Detail, Root, Story, gist


class Change(Struct, frozen=True):
    story: Story
    borrowed_from: Memory | None = None


def rewrite(day: Day, crossings: Sequence[Crossing]) -> None:
    # A memory that changes tonight, or is absorbed, is not also absorbed by another.
    busy = {crossing.memory for crossing in crossings}
    planned: list[tuple[Distortion, Revision, Memory | None]] = []
    for crossing in crossings:
        kind = crossing.threshold
        if kind == "source":
            continue
        event = _id(day, kind, crossing.memory)
        if event in day.cancelled or not day.chance.happens(day.params.distortion.rate, "distort", event):
            continue
        villager = day.village.villagers[crossing.villager]
        memory = villager.memories[crossing.memory]
        if change := _change(day, kind, villager, memory, busy):
            intact = memory.story.actor == change.story.actor
            root = memory.root if intact else Root("rewrite", event, memory.root.god)
            planned.append((kind, Revision(event, villager, memory, change.story, root), change.borrowed_from))

    answers = day.ask([revision.request(kind) for kind, revision, _ in planned])
    for (kind, revision, lender), answer in zip(planned, answers, strict=True):
        absorbed = lender.id if lender and kind == "conflation" else None
        causes = (revision.memory.version, lender.version) if lender else (revision.memory.version,)
        day.log(Distorted(**revision.facts(day, answer), causes=causes, kind=kind, absorbed=absorbed))
        if absorbed:
            forget(day, revision.villager, [absorbed], "conflated")


def _id(day: Day, kind: Distortion, memory: str) -> str:
    return day.id("x", kind, memory)


def _change(day: Day, kind: Distortion, villager: Villager, memory: Memory, busy: set[str]) -> Change | None:
    if kind == "drift":
        return drift(day, villager, memory)
    if kind == "misattribution":
        return misattribute(day, villager, memory)
    return conflate(day, villager, memory, busy)


def drift(day: Day, villager: Villager, memory: Memory) -> Change | None:
    """The day slips, and one part blurs, is swapped or is invented."""
    params, chance = day.params.distortion, day.chance
    slip = chance.pick([n for n in range(-params.slip_days, params.slip_days + 1) if n], "slip", memory.id)
    story = replace(memory.story, day=min(day.tick, max(0, memory.story.day + slip)))

    if story.polarity == "affirm" and not story.omen and chance.happens(params.omen_intrusion, "omen", memory.id):
        sights = [m for m in villager.memories.values() if m.story.motif and _absorbable(day, m)]
        if sights:
            sight = chance.pick(sights, "which omen", memory.id)
            return Change(with_detail(day, story, _as_detail(sight, _id(day, "drift", memory.id))), sight)

    versions = [*_swaps(day, villager, memory.id, story)]
    if story.details:
        blurred = chance.pick(story.details, "blur", memory.id)
        versions.append(replace(story, details=tuple(d for d in story.details if d is not blurred)))
    if day.setting.details:
        ladder = chance.pick(day.setting.details, "invent", memory.id)
        if not any(detail.text in ladder for detail in story.details):
            versions.append(with_detail(day, story, Detail(ladder[0])))
    return Change(chance.pick(versions, "drift", memory.id)) if versions else None


def _swaps(day: Day, villager: Villager, key: str, story: Story) -> Iterable[Story]:
    """The story at another time, in another place, or about another thing."""
    taken = (story.when, story.place, story.thing)

    def instead(options: Iterable[str], part: str) -> str | None:
        others = [option for option in options if option not in taken]
        return day.chance.pick(others, part, key) if others else None

    if story.when and (when := instead(day.setting.times, "when")):
        yield replace(story, when=when)
    if story.place and (place := instead(day.places[villager.person.neighbourhood], "where")):
        yield replace(story, place=place, motif=story.motif and story.motif.replace(story.place, place))
    if story.thing and (thing := instead(day.setting.things_of(story.matter), "what")):
        yield replace(story, thing=thing)


def misattribute(day: Day, villager: Villager, memory: Memory) -> Change | None:
    """Somebody else did it, or nobody knows who. A denial has no doer to mistake."""
    story, chance = memory.story, day.chance
    trouble = story.polarity == "affirm"
    if story.polarity == "deny" or not (trouble or story.by_hand) or (story.actor and story.actor_kind == "unseen"):
        return None
    if trouble and story.actor and chance.happens(day.params.distortion.actor_loss, "lose actor", memory.id):
        return Change(replace(story, actor=None))
    if not story.by_hand and story.actor and story.actor_kind == "ordinary":
        causes = [cause for cause in day.causes if cause != story.actor]
        if causes and not chance.happens(day.params.distortion.blame_shift, "blame", memory.id):
            return Change(replace(story, actor=chance.pick(causes, "other cause", memory.id)))
    suspects = _people_in_mind(day, villager, but=(villager.name, story.actor, story.other))
    weights = [_likelihood(day, villager, name) if trouble else 1.0 for name in suspects]
    culprit = chance.weighted(suspects, weights, "culprit", memory.id)
    return Change(replace(story, actor=culprit, actor_kind="person")) if culprit else None


def _people_in_mind(day: Day, villager: Villager, but: tuple[str | None, ...]) -> list[str]:
    """Living acquaintances, and anyone whom a belief or a piece of evidence names."""
    names = {name for name in villager.ties if name in day.village.villagers}
    names.update(b.claim.cause for b in villager.beliefs.values() if b.claim.kind == "person")
    if offstage := day.setting.offstage:
        names.update(m.story.actor for m in villager.memories.values() if m.story.actor in offstage)
    return sorted(names.difference(but))


def _likelihood(day: Day, villager: Villager, name: str) -> float:
    distrust = 1 - ties.tie(day, villager, name).trust
    return distrust * (1 + day.params.distortion.scapegoating * ties.suspicion(villager, name))


def conflate(day: Day, villager: Villager, memory: Memory, busy: set[str]) -> Change | None:
    """The memory swallows another dim one, and takes its gist and any part that it lacks."""
    story, params = memory.story, day.params.distortion
    others = [
        other
        for other in villager.memories.values()
        if other.id not in busy
        and not other.core
        and (story.polarity or not other.story.polarity)  # trivia never swallows evidence
        and other.curve.at(day.tick) < params.misattribution
    ]
    nearness = day.embedder.relevance(memory.text, [other.text for other in others])
    weights = [
        (1 / len(others) + near) * (1 + params.omen_affinity * bool(story.polarity and other.story.motif))
        for other, near in zip(others, nearness, strict=True)
    ]
    other = day.chance.weighted(others, weights, "conflate", memory.id)
    if other is None or not _absorbable(day, other):
        return None
    detail = _as_detail(other, _id(day, "conflation", memory.id))
    if detail.text.casefold() in memory.text.casefold():
        return None
    busy.add(other.id)
    merged = replace(with_detail(day, story, detail), day=other.story.day)
    lent = other.story.actor
    if story.polarity and not story.actor and other.story.by_hand and lent not in (villager.name, story.other):
        merged = replace(merged, actor=lent, actor_kind=other.story.actor_kind)
    return Change(merged, other)


def _absorbable(day: Day, memory: Memory) -> bool:
    """A secret never leaks by becoming a detail of a story that can be told."""
    return not memory.secrecy and len(gist(memory.text)) <= day.params.distortion.longest_detail


def _as_detail(memory: Memory, rewrite: str) -> Detail:
    """The memory's gist, without its time: it will now seem to belong to another's."""
    clause, when = gist(memory.text), memory.story.when
    return Detail(clause.removesuffix(f" {when}"), memory.story.motif, rewrite, verbatim=memory.story.deed == "tale")
