"""Every few nights, recent memories become beliefs and weak ones go: the reflection of Park et al. (2023)."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from lethe_core.village.chance import Chance
from lethe_core.village.culture import belief as beliefs
from lethe_core.village.culture.explanation import Clue, Hunch, explain, read_clue
from lethe_core.village.day import Day
from lethe_core.village.events import Consolidated
from lethe_core.village.memory.forgetting import let_go
from lethe_core.village.memory.recall import recollection
from lethe_core.village.mind import Answer, Explain, Speaker
from lethe_core.village.state import Belief, Memory, Villager
from lethe_core.village.story import Claim, Root


class Question(NamedTuple):
    """A matter with news in it, and one conclusion that the villager is drawn to."""

    villager: Villager
    clues: list[Clue]
    news: list[Clue]
    hunch: Hunch


def consolidate(day: Day) -> None:
    due = {villager.name for villager in day.villagers() if _is_due(day, villager)}
    questions = []
    for villager in day.villagers():
        if villager.name in due:
            matters = _stirred_matters(day, villager) if day.params.belief.enabled else {}
            since = villager.consolidated
            _let_beliefs_fade(day, villager)
            for matter, clues in matters.items():
                news = _news(day, clues, since)
                _doubt(day, villager, matter, news)
                questions += [Question(villager, clues, news, h) for h in _hunches(day, villager, clues, news)]

    for question, answer in zip(questions, day.ask([_request(day, q) for q in questions]), strict=True):
        _conclude(day, question, answer)
    for villager in day.villagers():
        let_go(day, villager, consolidating=villager.name in due)


def _is_due(day: Day, villager: Villager) -> bool:
    """Each villager has a night of their own, set by their name, so a village does not change its mind at once."""
    period = day.params.belief.consolidation_days
    return day.tick % period == int(_habit(villager.name) * period)


@lru_cache(maxsize=1 << 14)
def _habit(name: str) -> float:
    return Chance(seed=0, tick=0).draw("night", name)


def _stirred_matters(day: Day, villager: Villager) -> dict[str, list[Clue]]:
    """All the clues about each matter on which something has been seen, heard or rewritten lately."""
    evidence: dict[str, list[Memory]] = defaultdict(list)
    for memory in villager.memories.values():
        if memory.story.polarity and memory.story.matter:
            evidence[memory.story.matter].append(memory)
    return {
        matter: [clue for memory in memories if (clue := read_clue(day, villager, memory)).weight]
        for matter, memories in sorted(evidence.items())
        if any(memory.stirred > villager.consolidated for memory in memories)
    }


def _news(day: Day, clues: Sequence[Clue], since: int) -> list[Clue]:
    """The clues that have come up since the last consolidation. One that was merely met again weighs less."""
    repetition = day.params.belief.repetition
    return [
        clue if clue.memory.fresh > since else replace(clue, weight=clue.weight * repetition)
        for clue in clues
        if clue.memory.stirred > since
    ]


def _let_beliefs_fade(day: Day, villager: Villager) -> None:
    params = day.params.belief
    kept = (1 - params.fading) ** params.consolidation_days
    day.log(
        Consolidated(
            id=day.id("e", "consolidated", villager.name),
            tick=day.tick,
            villager=villager.name,
            confidences={b.id: beliefs.sustained(day, b.confidence * kept) for b in villager.beliefs.values()},
        )
    )


def _doubt(day: Day, villager: Villager, matter: str, news: Sequence[Clue]) -> None:
    """News tells against the beliefs that it opposes, and most of all what one has just seen for oneself."""

    def force(clue: Clue, held: Claim) -> float:
        if clue.claim is None or clue.puzzle:
            return 0.0
        first_hand = clue.memory.source == "seen" and not clue.memory.spent
        boost = 1 + day.params.belief.eyewitness * first_hand
        return clue.weight * boost * beliefs.opposition(day, held, clue.claim)

    held = [belief for belief in villager.beliefs.values() if belief.claim.matter == matter]
    against = {belief.id: sum(force(clue, belief.claim) for clue in news) for belief in held}
    beliefs.shake(day, villager, against, tuple(clue.memory.version for clue in news if clue.claim))


def _hunches(day: Day, villager: Villager, clues: list[Clue], news: list[Clue]) -> list[Hunch]:
    """Each new denial is taken at its word. Any other news makes the villager explain the matter afresh."""
    denials = dict.fromkeys(c.claim for c in news if c.claim and c.claim.polarity == "deny")
    hunches = [Hunch(claim, "denied") for claim in denials]
    troubles = [clue.memory.story.matter for clue in news if clue.claim not in denials]
    if troubles and troubles[0] and (hunch := explain(day, villager, troubles[0], clues)):
        hunches.append(hunch)
    return hunches


def _request(day: Day, question: Question) -> Explain:
    villager, clues, news, hunch = question
    weightiest = sorted(clues, key=lambda clue: (-clue.weight, clue.memory.id))[: day.params.recall.breadth]
    return Explain(
        key=f"{villager.name}|{hunch.claim.key}",
        speaker=Speaker.of(villager),
        importance=max(clue.memory.importance for clue in news),
        matter=hunch.claim.matter,
        memories=tuple(recollection(clue.memory, day.tick) for clue in weightiest),
        hunch=hunch.claim,
        people=(*villager.ties, *(c.claim.cause for c in clues if c.claim and c.claim.kind == "person")),
        causes=day.causes,
        shade=day.setting.shade,
    )


def _conclude(day: Day, question: Question, answer: Answer) -> None:
    """The mind has the last word on the claim. The news that names it, or names nothing, supports it."""
    villager, clues, news, hunch = question
    claim = answer.claim or hunch.claim
    own_idea = claim != hunch.claim or hunch.inspiration is not None

    def backs(clue: Clue) -> bool:
        return clue.claim == claim or (claim.polarity == "affirm" and clue.puzzle is not None)

    behind = [clue for clue in news if backs(clue)]
    if not behind and (own_idea or not villager.belief_in(claim)):
        behind = [clue for clue in clues if backs(clue)] or news
    behind = sorted(behind, key=lambda clue: (-clue.weight, clue.memory.id))[: day.params.belief.supports]
    if not behind:
        return
    memories = {clue.memory.id: clue.memory for clue in behind}
    if hunch.inspiration and claim == hunch.claim:
        memories[hunch.inspiration.id] = hunch.inspiration
    evidence = beliefs.Evidence(
        claim,
        weight=sum(clue.weight for clue in behind),
        causes=tuple(memory.version for memory in memories.values()),
        root=_root(claim, villager.belief_in(claim), clues, list(memories.values())),
        why=hunch.why if claim == hunch.claim else "own idea",
        supports=tuple(memories),
    )
    beliefs.confirm(day, villager, evidence, answer.text, answer.mind)


def _root(claim: Claim, held: Belief | None, clues: Sequence[Clue], behind: Sequence[Memory]) -> Root:
    """A cause comes from the memories that name it, or from the omen or the gap that it was made to fill."""
    roots = [clue.memory.root for clue in clues if clue.claim == claim]
    if not roots and claim.supernatural and not (held and held.root.unexplained):
        for memory in behind:
            merges = (d.borrowed for d in memory.story.details if d.borrowed and d.motif == claim.cause)
            roots += [Root("rewrite", rewrite, memory.root.god) for rewrite in merges]
        roots += [m.root for m in behind if m.root.unexplained and not (held and m.story.actor)]
    if not roots:
        return held.root if held else replace(behind[0].root, kind="guess")
    return next((root for root in roots if root.unexplained), roots[0])
