"""How a villager explains a troubling matter from their own memories.

A plausible culprit is taken as the cause. Where there is none, some temperaments detect an agent anyway
(Barrett 2000), and make it out of whatever they remember. There is no list of powers to choose from.
"""

from collections import defaultdict
from collections.abc import Sequence
from math import sqrt

from msgspec import Struct
from msgspec.structs import replace

from lethe_core.village.culture.belief import plausibility
from lethe_core.village.day import Day
from lethe_core.village.events import Reason
from lethe_core.village.people.personality import credulity
from lethe_core.village.state import Memory, Villager
from lethe_core.village.story import Claim


class Clue(Struct, frozen=True):
    """A memory as evidence: it points to a claim, or it is a puzzle for the given reason."""

    memory: Memory
    weight: float
    claim: Claim | None
    puzzle: Reason | None


class Hunch(Struct, frozen=True):
    claim: Claim
    why: Reason
    inspiration: Memory | None = None
    """The memory that an unseen power was made from."""


def read_clue(day: Day, villager: Villager, memory: Memory) -> Clue:
    story, claim = memory.story, memory.story.claim
    weight = memory.importance * memory.confidence_at(day.tick) * sqrt(memory.curve.at(day.tick))
    if claim is None:
        puzzle: Reason = "omen" if story.omen else "actor lost"
        return Clue(memory, weight, None, "voice" if memory.source == "voice" else puzzle)
    if claim.polarity == "deny":
        return Clue(memory, weight, claim, None)
    if claim.cause == villager.name:
        # People know what they did, and resent what they are only said to have done.
        did_it = not memory.hops and memory.root.kind == "seen"
        return Clue(memory, 0.0, None, None) if did_it else Clue(memory, weight, claim.opposite(), None)
    if claim.kind != "unseen" and story.omen:
        return Clue(memory, weight, claim, "omen")
    return Clue(memory, weight, claim, "culprit gone" if _gone(day, claim) else None)


def _gone(day: Day, claim: Claim) -> bool:
    name = claim.cause
    return claim.kind == "person" and name not in day.village.villagers and name not in day.setting.offstage


def explain(day: Day, villager: Villager, matter: str, clues: Sequence[Clue]) -> Hunch | None:
    """What the villager makes of all that they remember about the matter."""
    suspects = _suspects(day, villager, clues)
    puzzles = [clue for clue in clues if clue.puzzle]
    why = _bafflement(day, suspects, puzzles)
    if why is None:
        return Hunch(suspects[0][1], "named") if suspects else None

    scepticism = day.params.belief.common_sense * (1 - credulity(villager.traits))
    if day.chance.happens(scepticism, "common sense", villager.name, matter):
        usual = [claim for _, claim in suspects if claim.kind == "ordinary"]
        usual += [
            b.claim for b in villager.beliefs.values() if (b.claim.kind, b.claim.polarity) == ("ordinary", "affirm")
        ]
        if usual:
            return Hunch(replace(usual[0], matter=matter), "common sense")

    # A puzzle confirms what is believed already, be it a power or the weather.
    held = [b for b in villager.beliefs.values() if b.claim.matter == matter and b.claim.polarity == "affirm"]
    firmest = max(held, key=lambda belief: (belief.confidence, belief.id), default=None)
    conviction = firmest.confidence if firmest else 0.0
    wonder = day.params.belief.wonder * credulity(villager.traits) * (1 - conviction)
    if day.chance.happens(wonder, "wonder", villager.name, matter):
        return _power(day, villager, matter, puzzles or clues, why)
    if firmest and not _gone(day, firmest.claim):
        return Hunch(firmest.claim, why)
    return Hunch(suspects[0][1], "named") if suspects else None


def _suspects(day: Day, villager: Villager, clues: Sequence[Clue]) -> list[tuple[float, Claim]]:
    """The causes that the clues name, less their denials, best supported first."""
    weights: dict[Claim, float] = defaultdict(float)
    for clue in clues:
        weight, claim = clue.weight, clue.claim
        if claim is None or clue.puzzle == "culprit gone":
            continue
        if claim.polarity == "deny":
            weights[claim.opposite()] -= weight
        else:
            bias = day.params.belief.confirmation_bias if villager.belief_in(claim) else 1.0
            weights[claim] += weight * bias * plausibility(day, villager, claim)
    ranked = [(weight, claim) for claim, weight in weights.items() if weight > 0]
    return sorted(ranked, key=lambda entry: (-entry[0], entry[1].key))


def _bafflement(day: Day, suspects: list[tuple[float, Claim]], puzzles: list[Clue]) -> Reason | None:
    """Why the suspects do not settle it, if they do not."""
    best = suspects[0][0] if suspects else 0.0
    if puzzles and sum(clue.weight for clue in puzzles) >= best:
        return max(puzzles, key=lambda clue: clue.weight).puzzle
    two_people = len(suspects) > 1 and suspects[0][1].kind == suspects[1][1].kind == "person"
    return "accounts clash" if two_people and suspects[1][0] >= day.params.belief.clash * best else None


def _power(day: Day, villager: Villager, matter: str, clues: Sequence[Clue], why: Reason) -> Hunch:
    """An unseen power, made of an omen in the clues, a vanished culprit, any odd sight, or a place."""
    setting = day.setting
    makings = [(omen, c.memory) for c in clues if (omen := c.memory.story.omen)]
    makings += [
        (setting.shade.replace("{person}", c.claim.cause), c.memory)
        for c in clues
        if c.claim and c.puzzle == "culprit gone"
    ]
    makings = makings or [(omen, m) for m in villager.memories.values() if (omen := m.story.omen)]
    makings = makings or [
        (setting.haunting.replace("{place}", c.memory.story.place or villager.place), c.memory) for c in clues
    ]
    revered = {b.claim.cause for b in villager.beliefs.values() if b.claim.supernatural}
    devotion = day.params.belief.devotion
    weights = [m.importance * m.curve.at(day.tick) * (1 + devotion * (motif in revered)) for motif, m in makings]
    motif, memory = day.chance.weighted(makings, weights, "power", villager.name, matter) or makings[0]
    return Hunch(Claim(matter, motif, "unseen", "affirm"), why, memory)
