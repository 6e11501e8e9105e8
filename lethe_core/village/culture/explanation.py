"""What a villager makes of one incident, from all the accounts that they take to be of it."""

from collections.abc import Sequence
from math import sqrt

from msgspec import Struct
from msgspec.structs import replace

from lethe_core.village.culture.belief import opposed, plausibility
from lethe_core.village.culture.conviction import is_fresh_sight, known_doer, openness
from lethe_core.village.day import Day
from lethe_core.village.events import Reason
from lethe_core.village.intent import sequels
from lethe_core.village.memory.matching import Case, own_doing
from lethe_core.village.state import Memory, Villager
from lethe_core.village.story import Claim, Story


class Clue(Struct, frozen=True):
    """A memory as evidence: it points to a claim, and it may be a puzzle for the given reason."""

    memory: Memory
    weight: float
    claim: Claim | None
    puzzle: Reason | None = None
    sight: bool = False
    """Whether it is a fresh sight of the thing itself."""
    hard: bool = False
    """Whether it is more than talk."""


class Hunch(Struct, frozen=True):
    claim: Claim
    why: Reason
    inspiration: Memory | None = None
    """The memory that an unseen power was made from."""


Suspects = list[tuple[float, Claim]]


class Trouble(Struct, frozen=True):
    """One incident, the clues to it, and where they point."""

    case: Case
    clues: list[Clue]
    suspects: Suspects


def weighed(day: Day, villager: Villager, case: Case) -> Trouble | None:
    clues = clues_in(day, villager, case)
    return Trouble(case, clues, suspects(day, villager, clues)) if clues else None


def clues_in(day: Day, villager: Villager, case: Case, *, judging: bool = False) -> list[Clue]:
    """Whoever knows that they did it has nothing to work out. Whoever is judging it hears every side."""
    named = framed = False
    for memory in case.memories:
        story = memory.story
        if story.actor == villager.name and own_doing(villager, memory):
            return []
        named = named or (story.actor is not None and story.polarity == "affirm")
        framed = framed or story.frame is not None
    credible = sequels.credible(villager, case.memories) if framed else case.memories
    clues = [clue for memory in credible if (clue := _clue(day, villager, case, memory, named, judging)).weight]
    if len(case.memories) == 1 or not (doer := known_doer(day, case.memories)):
        return clues
    heed = day.of(villager).belief.open_mind
    return [replace(clue, weight=clue.weight * heed) if _says_otherwise(clue, doer) else clue for clue in clues]


def _says_otherwise(clue: Clue, doer: str) -> bool:
    return clue.claim is not None and (clue.claim.cause == doer) != (clue.claim.polarity == "affirm")


def _clue(day: Day, villager: Villager, case: Case, memory: Memory, named: bool, judging: bool) -> Clue:
    story, claim, fidelity = memory.story, case.claim_of(memory.story), memory.curve.at(day.tick)
    weight, hard = memory.importance * memory.confidence_with(fidelity) * sqrt(fidelity), False
    if story.frame or story.indirect:
        weight, hard = weight * _force(day, villager, story), is_hard(story)
    if claim is None:
        puzzle: Reason | None = "voice" if memory.source == "voice" else "omen" if story.omen else None
        return Clue(memory, weight, None, puzzle or (None if named else "actor lost"))
    sight = memory.source == "seen" and is_fresh_sight(memory)
    if claim.cause == villager.name and claim.polarity == "affirm":  # people resent what they are said to have done
        return Clue(memory, weight, claim.opposite(), None, sight, hard)
    if judging:
        weight *= 1.0 if hard or sight else day.of(villager).inquiry.talk
    elif not (sight or (hard and story.is_proof)):
        heed = openness(day, villager, claim)
        weight *= sqrt(heed) if hard and story.indirect else heed
    return Clue(memory, weight, claim, _puzzle_in(day, story, claim), sight, hard)


def _puzzle_in(day: Day, story: Story, claim: Claim) -> Reason | None:
    if claim.polarity == "deny" or claim.kind == "unseen":
        return None
    if story.omen:
        return "omen"
    return "culprit gone" if claim.kind == "person" and is_gone(day, claim) else None


def _force(day: Day, villager: Villager, story: Story) -> float:
    """A proof or a witness outweighs plain hearsay, and a suspicion or a denial of one's own guilt falls short."""
    frame, proof = story.frame, day.of(villager).belief.proof
    if story.is_proof:
        return proof
    if frame and (frame.stance == "suspects" or frame.by == story.actor):
        return 1 / proof
    if story.indirect:
        return sequels.weight_of(day, villager, story)
    return day.of(villager).inquiry.witness if is_hard(story) else 1.0


def is_hard(story: Story) -> bool:
    """Whether it is more than talk: a thing found, a proof, or what somebody will swear to."""
    sworn = story.frame is not None and story.frame.stance == "saw" and story.frame.by is not None
    return story.indirect or story.is_proof or sworn


def is_gone(day: Day, claim: Claim) -> bool:
    name = claim.cause
    return claim.kind == "person" and name not in day.village.villagers and not day.setting.lives_offstage(name)


def suspects(day: Day, villager: Villager, clues: Sequence[Clue], *, judging: bool = False) -> Suspects:
    """The causes that the clues name, less their denials, best supported first.

    Prejudice tells less against hard evidence, and less again with someone who is trying to be fair.
    """
    params = day.of(villager).belief
    weights: dict[Claim, float] = {}
    for clue in clues:
        if (claim := clue.claim) is None:
            continue
        if claim.polarity == "deny":
            claim, weight = claim.opposite(), -clue.weight
        else:
            weight = clue.weight * (1.0 + params.eyewitness) if clue.sight else clue.weight
            if claim.kind != "ordinary":
                weight *= plausibility(day, villager, claim) ** (1 / ((1 + clue.hard) * (1 + judging)))
            if not judging and villager.belief_in(claim):
                weight *= params.confirmation_bias
        weights[claim] = weights.get(claim, 0.0) + weight
    ranked = [(weight, claim) for claim, weight in weights.items() if weight > 0.0]
    return sorted(ranked, key=lambda entry: (-entry[0], entry[1].cause)) if len(ranked) > 1 else ranked


def clash(day: Day, villager: Villager, ranked: Suspects) -> bool:
    """Whether two people are neck and neck."""
    two_people = len(ranked) > 1 and ranked[0][1].kind == ranked[1][1].kind == "person"
    return two_people and ranked[1][0] >= day.of(villager).belief.clash * ranked[0][0]


def explain(day: Day, villager: Villager, trouble: Trouble, news: Sequence[Clue]) -> list[Hunch]:
    """Each new denial is taken at its word. Any other news makes the villager weigh the suspects afresh."""
    denials, ranked = [c.claim for c in news if c.claim and c.claim.polarity == "deny"], trouble.suspects
    hunches = [Hunch(each, "denied") for each in dict.fromkeys(denials) if not each.of_character] if denials else []
    decided = ranked and len(denials) < len(news) and not clash(day, villager, ranked)
    if decided and _worth_an_opinion(day, villager, ranked, trouble.clues):
        hunches.append(Hunch(ranked[0][1], "named"))
    return hunches


def _worth_an_opinion(day: Day, villager: Villager, ranked: Suspects, clues: Sequence[Clue]) -> bool:
    """That the damp spoiled some hay is merely remembered, unless someone has been blamed for it."""
    claim = ranked[0][1]
    if claim.kind != "ordinary" or claim.incident is None or len(ranked) > 1:
        return True
    for clue in clues:
        if clue.memory.importance >= day.params.reminders.grave or clue.memory.story.undated:
            return True
    return bool(opposed(day, villager, claim, None))
