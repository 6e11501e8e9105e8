"""What can still be got out of a human memory. It is worked out when someone asks, and nothing is logged.

The wording, details, source and feeling each fade at their own rate, and the gist slowest (Reyna and Brainerd 1995).
Each part has a fixed luck, and lapses when its retention falls below that. So a villager gives the same answer
tomorrow as today, or a shorter one.
"""

from collections.abc import Collection
from math import pow

from msgspec.structs import replace

from lethe_core.village.chance import LUCKS, luck_of
from lethe_core.village.day import Moment
from lethe_core.village.memory.matching import own_doing
from lethe_core.village.memory.parts import DOER, WORDING, name_of, parts_of, without, wording_of
from lethe_core.village.memory.reshaping import pliable
from lethe_core.village.memory.strength import slowing, strength_of
from lethe_core.village.params import Params
from lethe_core.village.people import goals
from lethe_core.village.social import ties
from lethe_core.village.state import Memory, Source, Villager
from lethe_core.village.value import clamped, rounded


def comes_to_mind(now: Moment, villager: Villager, memory: Memory, boost: float = 1.0) -> bool:
    """Whether the gist can be had. Fidelity is the chance of that."""
    if now.tick < memory.safe_until and boost >= 1.0:
        return True
    curve = memory.curve
    if not curve.uses or curve.luck / LUCKS * curve.level <= curve.at(now.tick) * boost:
        return True
    return not now.of(villager).memory.forgetting or _is_kept_alive(now, villager, memory)


def _is_kept_alive(now: Moment, villager: Villager, memory: Memory) -> bool:
    """What overwhelmed one, what one did, what one is looking into and what one means to spread."""
    story, inquiry = memory.story, villager.inquiry
    in_hand = inquiry is not None and inquiry.story.incident == story.incident
    return memory.core or in_hand or on_conscience(now, villager, memory) or goals.is_spreading(now, villager, story)


def on_conscience(now: Moment, villager: Villager, memory: Memory) -> bool:
    """A misdeed of one's own grows dim, but does not fade away."""
    params = now.of(villager)
    haunting = params.reminders.enabled and memory.importance >= params.reminders.grave
    return own_doing(villager, memory) and (params.conscience.enabled or haunting)


def retention(now: Moment, villager: Villager, memory: Memory) -> dict[str, float]:
    """For each part, the chance that it can be had when the gist can."""
    return _retention(now, villager, memory, parts_of(now, memory.story))


def _retention(now: Moment, villager: Villager, memory: Memory, parts: Collection[str]) -> dict[str, float]:
    """Most parts have had all the memory's uses. Emotion protects only who did what."""
    params, curve, whole = now.of(villager), memory.curve, memory.curve.strength(now.tick)
    whole = whole * curve.bearing(now.tick) if curve.shape else whole
    strengths = dict.fromkeys(parts, whole)
    for use in curve.uses:
        for part in use.skipped:
            if strengths.get(part) == whole:
                strengths[part] = strength_of(part, curve, now.tick, params.human.inhibition)
    if DOER in strengths and memory.story.actor == villager.name:  # one's own part sticks (Rogers et al. 1977)
        strengths[DOER] = 1.0
    rates, usual, speed = _rates(params, memory), params.human.details, params.memory.decay_rate
    return {part: _chance(strength, speed * rates.get(part, usual)) for part, strength in strengths.items()}


def _chance(strength: float, rate: float) -> float:
    return 1.0 if strength >= 1.0 else strength and pow(strength, rate)


def _central_rate(params: Params, memory: Memory) -> float:
    """Of who did it, and to what."""
    return params.human.doer / slowing(params, memory, core=memory.core)


def _rates(params: Params, memory: Memory) -> dict[str, float]:
    """Of the parts that do not fade as a plain detail does."""
    human, central = params.human, _central_rate(params, memory)
    rates = {DOER: central, "thing": central, WORDING: human.wording}
    for detail in memory.story.details:
        rates[wording_of(detail)] = human.wording
        if detail.motif:
            rates[name_of(detail)] = human.details / (1.0 + human.distinctiveness)
    return rates


def lapsed(now: Moment, villager: Villager, memory: Memory) -> list[str]:
    """The parts that cannot be had today. Each content has luck of its own. Under the other profiles there are none."""
    if not (memory.curve.uses and (parts := parts_of(now, memory.story))):
        return []
    luck, chances = memory.curve.luck, _retention(now, villager, memory, parts)
    return [part for part, chance in chances.items() if chance < 1.0 and chance <= luck_of(luck, part + parts[part])]


def has_lost_doer(now: Moment, villager: Villager, memory: Memory) -> bool:
    """Whether that is among the parts that have lapsed, found without going through the rest."""
    params, curve, doer = now.of(villager), memory.curve, memory.story.actor
    if doer is None or doer == villager.name or not curve.uses:
        return False
    strength = strength_of(DOER, curve, now.tick, params.human.inhibition)
    chance = _chance(strength, params.memory.decay_rate * _central_rate(params, memory))
    return chance <= luck_of(curve.luck, DOER + doer) and pliable(now, memory.story) is not None


def retrieved(now: Moment, villager: Villager, memory: Memory) -> Memory:
    """The memory less what has lapsed, with its source, credence and feeling as they are today. Nothing is guessed."""
    return as_held(now, villager, memory, lapsed(now, villager, memory))


def as_held(now: Moment, villager: Villager, memory: Memory, gaps: list[str]) -> Memory:
    if not memory.curve.uses:
        return memory
    params = now.of(villager)
    human, first = params.human, _first_use(params, now.tick, memory)
    # What was unpleasant stops hurting sooner than what was pleasant stops pleasing (Walker et al. 1997).
    rate = human.pain if memory.valence < 0.0 else human.pleasure
    felt = first ** (rate / params.trauma.core_slowing if memory.core else rate)
    story = without(now, memory.story, gaps) if gaps else memory.story
    source, teller, confidence = _credit(now, villager, memory, first)
    return replace(
        memory,
        text=memory.text if story is memory.story else "",
        story=story,
        valence=rounded(memory.valence * felt),
        arousal=rounded(memory.arousal * felt),
        confidence=confidence,
        source=source,
        teller=teller,
    )


def credited(now: Moment, villager: Villager, memory: Memory) -> Memory:
    """The memory with its source and credence as they are today, and otherwise as it stands."""
    if memory.source != "heard" or not memory.curve.uses:
        return memory
    source, teller, confidence = _credit(now, villager, memory, _first_use(now.of(villager), now.tick, memory))
    return replace(memory, source=source, teller=teller, confidence=confidence)


def _first_use(params: Params, tick: int, memory: Memory) -> float:
    """Telling a story rehearses neither where it came from nor how it first felt."""
    decay = params.human.decay * params.memory.decay_rate
    return pow(1.0 + memory.curve.pace * (tick - memory.formed), -decay)


def _credit(now: Moment, villager: Villager, memory: Memory, first: float) -> tuple[Source, str | None, float]:
    """Its source, teller and confidence. Hearsay is worth what its teller is trusted today, or else anyone's word.

    So a story outlives the doubt that it came with (Hovland and Weiss 1951).
    """
    params, luck, source, teller = now.of(villager), memory.curve.luck, memory.source, memory.teller
    if source != "heard" or memory.lie:
        return source, teller, memory.confidence
    if params.memory.source_loss and first**params.human.source <= (bar := luck_of(luck, "source")):
        teller = None
        guessed = luck_of(luck, "guess source") < params.human.guessing * params.distortion.rate
        if guessed and first**params.human.hearsay <= bar and could_have_seen(villager, memory):
            source = "seen"
    if memory.trust is None:
        return source, teller, memory.confidence
    shift = credence(ties.trust(now, villager, teller or "")) - credence(memory.trust)
    return source, teller, clamped(memory.confidence + shift)


def credence(trust: float) -> float:
    """Confidence in hearsay: even a distrusted teller plants some."""
    return trust * (2 - trust)


def could_have_seen(villager: Villager, memory: Memory) -> bool:
    """Nobody comes to remember seeing what was said about themselves, or what happened before they came."""
    story = memory.story
    return story.verb is not None and story.day >= villager.arrived and villager.name not in story.people
