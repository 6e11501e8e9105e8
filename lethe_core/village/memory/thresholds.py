"""The classic profile, in which a memory is rewritten each time that its fidelity falls past a threshold."""

from collections.abc import Iterator, Sequence
from functools import cache, partial

from msgspec.structs import replace

from lethe_core.village.day import Day
from lethe_core.village.deeds import Deed
from lethe_core.village.events import Crossing, Decayed, Distortion
from lethe_core.village.memory import reshaping
from lethe_core.village.memory.distortion import (
    Reconstruction,
    alternatives,
    as_detail,
    could_join,
    could_lend,
    merged,
    misattribute,
    refilled,
    shaded,
)
from lethe_core.village.memory.profiles import profile_of
from lethe_core.village.memory.reshaping import pliable, with_detail
from lethe_core.village.memory.retrieval import could_have_seen
from lethe_core.village.memory.rewriting import log_rewrites, rewrite_id, rewriting
from lethe_core.village.params import Params
from lethe_core.village.state import Memory, Threshold, Villager
from lethe_core.village.story import Detail, Story

_ASKED_BY = {"when": "when", "place": "where", "thing": "what"}


def fade(day: Day) -> tuple[Crossing, ...]:
    """Log the day's decay, and return the thresholds that memories crossed, which only the classic profile has.

    A memory crosses one threshold a day at most, so that each rewrite works on the last one's result.
    """
    crossings, tick = [], day.tick
    usual = cache(partial(_next_threshold, day.params))
    for villager in day.villagers():
        if profile_of(params := day.of(villager)).has_thresholds:
            next_threshold = usual if params is day.params else cache(partial(_next_threshold, params))
            for memory in villager.knowledge():
                ahead = next_threshold(memory.spent, memory.source == "heard" and could_have_seen(villager, memory))
                if ahead and memory.curve.at(tick) < ahead[0]:
                    crossings.append(Crossing(villager.name, memory.id, ahead[1]))
    event = Decayed(id=day.id("e", "decayed"), tick=tick, crossings=tuple(crossings))
    day.log(event)
    return event.crossings


def _next_threshold(params: Params, spent: tuple[Threshold, ...], hearsay: bool) -> tuple[float, Threshold] | None:
    """The highest that is still to be crossed. Only hearsay has a source to lose."""
    levels: dict[Threshold, float] = {
        "drift": params.distortion.drift,
        "source": params.memory.source_loss,
        "misattribution": params.distortion.misattribution,
        "conflation": params.distortion.conflation,
    }
    ahead = [name for name in levels if name not in spent and (name != "source" or hearsay)]
    return max([(levels[name], name) for name in ahead], default=None)


def rewrite(day: Day, crossings: Sequence[Crossing]) -> None:
    # A memory that changes tonight, or is absorbed, is not also absorbed by another.
    busy = {crossing.memory for crossing in crossings}
    planned = []
    for crossing in crossings:
        kind = crossing.threshold
        if kind == "source":
            continue
        event = rewrite_id(day, kind, crossing.memory)
        villager = day.village.villagers[crossing.villager]
        if event in day.cancelled or not day.chance.happens(day.of(villager).distortion.rate, "distort", event):
            continue
        memory = villager.memories[crossing.memory]
        if change := _reconstruct(day, kind, villager, memory, busy):
            planned.append(rewriting(kind, event, villager, memory, change.story, change.borrowed_from))
    log_rewrites(day, planned)


def _reconstruct(
    day: Day, kind: Distortion, villager: Villager, memory: Memory, busy: set[str]
) -> Reconstruction | None:
    if kind == "conflation":
        return conflate(day, villager, memory, busy)
    return (drift if kind == "drift" else misattribute)(day, villager, memory)


def drift(day: Day, villager: Villager, memory: Memory) -> Reconstruction | None:
    """The day slips, and one part blurs, is swapped or is invented."""
    params, chance = day.of(villager).distortion, day.chance
    slip = chance.pick([n for n in range(-params.slip_days, params.slip_days + 1) if n], "slip", memory.id)
    story = replace(memory.story, day=min(day.tick, max(0, memory.story.day + slip)))

    if story.polarity == "affirm" and not story.omen and chance.happens(params.omen_intrusion, "omen", memory.id):
        sights = [m for m in villager.memories.values() if m.story.motif and could_join(day, villager, m, story)]
        if sights:
            sight = chance.pick(sights, "which omen", memory.id)
            return Reconstruction(
                with_detail(day, villager, story, as_detail(sight, rewrite_id(day, "drift", memory.id))), sight
            )

    deed = pliable(day, story)
    versions = [*_swaps(day, villager, memory, story, deed)] if deed else []
    if story.details:
        blurred = chance.pick(story.details, "blur", memory.id)
        versions.append(replace(story, details=tuple(d for d in story.details if d is not blurred)))
    if ladders := reshaping.suiting(day, story, day.setting.details):
        ladder = chance.pick(ladders, "invent", memory.id)
        if not reshaping.has_rung(story, ladder):
            versions.append(with_detail(day, villager, story, Detail(ladder[0])))
    return Reconstruction(chance.pick(versions, "drift", memory.id)) if versions else None


def _swaps(day: Day, villager: Villager, memory: Memory, story: Story, deed: Deed) -> Iterator[Story]:
    """The story at another time, in another place, about another thing, or of a deed a shade better or worse."""
    for role, question in _ASKED_BY.items():
        if options := alternatives(day, villager, memory, deed, role):
            yield refilled(story, role, day.chance.pick(options, question, memory.id))
    if story.tool or story.why:
        yield story.recast(tool=None, why=None)
    if other_deed := shaded(day, villager, story, memory.id):
        yield other_deed


def conflate(day: Day, villager: Villager, memory: Memory, busy: set[str]) -> Reconstruction | None:
    """The memory swallows another dim one, and takes its time, any part that it lacks, and its gist if that fits."""
    story, params = memory.story, day.of(villager).distortion
    if story.polarity != "affirm" and not pliable(day, story):
        return None
    others = [
        other
        for other in villager.memories.values()
        if other.id not in busy
        and not other.core
        and other.curve.at(day.tick) < params.misattribution
        and could_lend(day, villager, other, story)
    ]
    nearness = day.embedder.relevance(story.label, [other.story.label for other in others])
    weights = [
        (1 / len(others) + near) * (1 + params.omen_affinity * bool(story.polarity and other.story.motif))
        for other, near in zip(others, nearness, strict=True)
    ]
    other = day.chance.weighted(others, weights, "conflate", memory.id)
    if other is None:
        return None
    both = merged(day, villager, memory, other, rewrite_id(day, "conflation", memory.id))
    if both == story:
        return None
    busy.add(other.id)
    grave = memory.importance >= day.params.reminders.grave
    return Reconstruction(both if grave else replace(both, day=other.story.day), other)
