"""What a villager makes of several incidents together: a matter's standing cause, a character, or an unseen power.

A cause that keeps coming up is taken for the cause of it all. Where there is none, some temperaments detect an agent
anyway (Barrett 2000), and make it out of whatever they remember. There is no list of powers to choose from.
"""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from lethe_core.village.culture.explanation import Clue, Hunch, Trouble, clash, is_gone, suspects
from lethe_core.village.day import Day
from lethe_core.village.events import Reason
from lethe_core.village.people.personality import credulity
from lethe_core.village.state import Villager
from lethe_core.village.story import Claim


def widened(clue: Clue, matter: str) -> Clue:
    """The clue as evidence about a whole matter. To clear someone of one incident says nothing of the rest."""
    claim = clue.claim
    if claim is None or (claim.incident is None and claim.matter == matter):
        return clue
    general = Claim(matter, claim.cause, claim.kind, "affirm") if claim.polarity == "affirm" else None
    return Clue(clue.memory, clue.weight, general, clue.puzzle, clue.sight, clue.hard)


def generalise(
    day: Day, villager: Villager, matter: str, troubles: Sequence[Trouble], clues: Sequence[Clue]
) -> Hunch | None:
    """What is behind all the trouble with a matter. `clues` are those to all its incidents, widened."""
    several = day.of(villager).belief.several
    blamed = [trouble.suspects[0][1].cause for trouble in troubles if trouble.suspects]
    omens = set() if len(blamed) == len(troubles) else {clue.memory.story.omen for clue in clues} - {None}
    if len(troubles) + len(omens) < several:
        return None
    named = suspects(day, villager, [clue for clue in clues if clue.puzzle != "culprit gone"])
    pattern = next((Hunch(claim, "pattern") for _, claim in named if blamed.count(claim.cause) >= several), None)

    puzzles = [clue for clue in clues if clue.puzzle]
    if puzzles and sum(clue.weight for clue in puzzles) >= (named[0][0] if named else 0):
        why = max(puzzles, key=lambda clue: clue.weight).puzzle
    else:
        why = (
            "accounts clash"
            if any(clash(day, villager, each.suspects) for each in troubles if each.suspects[1:])
            else None
        )
    if why is None:
        return pattern
    usual = [claim for _, claim in named if claim.kind == "ordinary"]
    return _past_the_evidence(day, villager, matter, puzzles or clues, usual, why) or pattern


def _past_the_evidence(
    day: Day, villager: Villager, matter: str, puzzles: Sequence[Clue], usual: Sequence[Claim], why: Reason
) -> Hunch | None:
    """A sceptic falls back on an ordinary cause and the credulous on a power, or else the puzzle confirms a belief."""
    scepticism = day.of(villager).belief.common_sense * (1 - credulity(villager.traits))
    if usual and day.chance.happens(scepticism, "common sense", villager.name, matter):
        return Hunch(usual[0], "common sense")

    general = (b for b in villager.beliefs.values() if b.claim.matter == matter and b.claim.incident is None)
    held = [belief for belief in general if belief.claim.polarity == "affirm"]
    firmest = max(held, key=lambda belief: belief.confidence, default=None)
    conviction = firmest.confidence if firmest else 0.0
    wonder = day.of(villager).belief.wonder * credulity(villager.traits) * (1 - conviction)
    if day.chance.happens(wonder, "wonder", villager.name, matter):
        return _power(day, villager, matter, puzzles, why)
    return Hunch(firmest.claim, why) if firmest and not is_gone(day, firmest.claim) else None


def _power(day: Day, villager: Villager, matter: str, clues: Sequence[Clue], why: Reason) -> Hunch:
    """An unseen power, made of an omen in the clues or any odd sight, or of a vanished culprit, or else of a place."""
    setting = day.setting
    makings = [(omen, c.memory) for c in clues if (omen := c.memory.story.omen)]
    makings = makings or [(omen, m) for m in villager.knowledge() if (omen := m.story.omen)]
    gone = {c.claim.cause: c.memory for c in clues if c.claim and c.puzzle == "culprit gone"}
    makings += [(setting.shade.replace("{person}", name), memory) for name, memory in gone.items()]
    makings = makings or [
        (setting.haunting.replace("{place}", c.memory.story.place or villager.place), c.memory) for c in clues
    ]
    revered = {b.claim.cause for b in villager.beliefs.values() if b.claim.supernatural}
    devotion = day.of(villager).belief.devotion
    weights = [m.importance * m.curve.at(day.tick) * (1 + devotion * (motif in revered)) for motif, m in makings]
    motif, memory = day.chance.weighted(makings, weights, "power", villager.name, matter) or makings[0]
    return Hunch(Claim(matter, motif, "unseen", "affirm"), why, memory)


def characters(day: Day, villager: Villager, troubles: Sequence[Trouble]) -> Iterator[tuple[Hunch, list[Clue]]]:
    """Each neighbour who is taken to be behind trouble with several matters, and the clues that say so."""
    matters: dict[str, set[str]] = {}
    for trouble in troubles:
        if trouble.suspects and (leading := trouble.suspects[0][1]).kind == "person":
            matters.setdefault(leading.cause, set()).add(leading.matter)
    for name, harmed in matters.items():
        if len(harmed) >= day.of(villager).belief.several and not is_gone(
            day, claim := Claim(name, name, "person", "affirm")
        ):
            against = (clue for each in troubles for clue in each.clues if clue.claim and clue.claim.cause == name)
            yield Hunch(claim, "pattern"), [replace(widened(clue, name), puzzle=None) for clue in against]
