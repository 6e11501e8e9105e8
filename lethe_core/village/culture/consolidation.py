"""Every few nights, recent memories become beliefs and weak ones go: the reflection of Park et al. (2023)."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from lethe_core.village.chance import Chance
from lethe_core.village.culture import belief as beliefs
from lethe_core.village.culture.conviction import is_fresh_sight
from lethe_core.village.culture.explanation import Clue, Hunch, clues_in, explain
from lethe_core.village.culture.generalisation import characters, generalise, widened
from lethe_core.village.day import Day
from lethe_core.village.events import Consolidated
from lethe_core.village.memory.forgetting import let_go
from lethe_core.village.memory.matching import Case, cases, is_final
from lethe_core.village.memory.recall import recollection
from lethe_core.village.memory.recollection import bring_to_mind
from lethe_core.village.memory.retrieval import comes_to_mind
from lethe_core.village.mind import Answer, Explain, Speaker
from lethe_core.village.state import Belief, Memory, Villager
from lethe_core.village.story import Claim, Root


class Question(NamedTuple):
    """A conclusion that a villager is drawn to, the clues that bear on it, and those of them that are news."""

    villager: Villager
    clues: list[Clue]
    news: list[Clue]
    hunch: Hunch
    day: int | None = None
    apart: frozenset[Claim] = frozenset()


def consolidate(day: Day) -> None:
    due = {villager.name for villager in day.villagers() if _is_due(day, villager)}
    questions: list[Question] = []
    pondered = [(v, m) for v in day.villagers() if v.name in due for m in _pondered(day, v)]
    recalled = bring_to_mind(day, pondered, "reflection")
    for villager in day.villagers():
        if villager.name in due:
            since = villager.consolidated
            _let_beliefs_fade(day, villager)
            if day.params.belief.enabled:
                questions += {each.hunch.claim: each for each in _reflect(day, villager, since, recalled)}.values()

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


def _pondered(day: Day, villager: Villager) -> list[Memory]:
    """The memories of trouble with any matter on which there is news."""
    if not day.params.belief.enabled or day.params.memory.profile != "human":
        return []
    evidence = [memory for memory in villager.memories.values() if memory.story.polarity]
    matters = {memory.story.matter for memory in evidence if memory.stirred > villager.consolidated}
    return [m for m in evidence if m.story.matter in matters and comes_to_mind(day, villager, m)]


def _reflect(day: Day, villager: Villager, since: int, recalled: Mapping[str, Memory]) -> Iterator[Question]:
    """Go over each incident on which there is news, and then over what several have in common."""
    evidence = [
        recalled.get(memory.id, memory)
        for memory in villager.memories.values()
        if memory.story.polarity and comes_to_mind(day, villager, memory)
    ]
    if all(memory.stirred <= since for memory in evidence):
        return
    troubles = [(case, clues) for case in cases(day.village, evidence) if (clues := clues_in(day, villager, case))]
    by_matter: dict[str, list[list[Clue]]] = defaultdict(list)
    for case, clues in troubles:
        by_matter[case.matter].append(clues)
        if news := _news(day, clues, since):
            apart = {c.claim for _, others in troubles for c in others if c.claim} - {c.claim for c in clues}
            when = _date(day, case)
            _doubt(day, villager, beliefs.in_question(day, villager, when, apart), news)
            for hunch in explain(day, villager, clues, news):
                yield Question(villager, clues, news, hunch, when, frozenset(apart))

    for matter, several in by_matter.items():
        clues = [widened(clue, matter) for clues in several for clue in clues]
        if news := _news(day, clues, since):
            _doubt(day, villager, _theories(villager, matter), [c for c in news if c.memory.story.about])
            if general := generalise(day, villager, matter, several):
                yield Question(villager, clues, news, general)
    for hunch, clues in characters(day, villager, [clues for _, clues in troubles]):
        if news := _news(day, clues, since):
            yield Question(villager, clues, news, hunch)


def _date(day: Day, case: Case) -> int | None:
    """None if it is not known, or if the incident could not happen twice."""
    story = case.memories[0].story
    return None if story.undated or not case.incident or is_final(day.village, story) else story.day


def _theories(villager: Villager, matter: str) -> list[Belief]:
    return [b for b in villager.beliefs.values() if b.claim.matter == matter and b.claim.incident is None]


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
    left = {b.id: b.confidence * kept ** beliefs.remoteness(day, villager, b.claim) for b in villager.beliefs.values()}
    day.log(
        Consolidated(
            id=day.id("e", "consolidated", villager.name),
            tick=day.tick,
            villager=villager.name,
            confidences={key: beliefs.sustained(day, confidence) for key, confidence in left.items()},
        )
    )


def _doubt(day: Day, villager: Villager, held: Sequence[Belief], news: Sequence[Clue]) -> None:
    """News tells against the beliefs that it opposes, and most of all what one has just seen for oneself."""

    def force(clue: Clue, held: Claim) -> float:
        if clue.claim is None or (clue.puzzle and not held.incident):
            return 0.0
        boost = 1 + day.params.belief.eyewitness * is_fresh_sight(clue.memory)
        return clue.weight * boost * beliefs.opposition(day, held, clue.claim)

    against = {belief.id: sum(force(clue, belief.claim) for clue in news) for belief in held}
    beliefs.shake(day, villager, against, tuple(clue.memory.version for clue in news if clue.claim))


def _request(day: Day, question: Question) -> Explain:
    villager, clues, news, hunch, *_ = question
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
        held=villager.belief_in(hunch.claim) is not None,
    )


def _conclude(day: Day, question: Question, answer: Answer) -> None:
    """The mind has the last word on the claim. The news that names it, or names nothing, supports it."""
    villager, clues, news, hunch, *_ = question
    claim = answer.claim or hunch.claim
    own_idea = claim != hunch.claim or hunch.inspiration is not None

    open_to_puzzles = own_idea or hunch.why not in ("named", "denied", "pattern")

    def backs(clue: Clue) -> bool:
        return clue.claim == claim or (open_to_puzzles and clue.puzzle is not None)

    behind = [clue for clue in news if backs(clue)]
    if (own_idea and not behind) or not villager.belief_in(claim):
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
        gravity=max(clue.memory.importance for clue in behind),
        day=question.day,
        apart=question.apart,
        supports=tuple(memories),
    )
    beliefs.confirm(day, villager, evidence, answer.text, answer.mind)


def _root(claim: Claim, held: Belief | None, clues: Sequence[Clue], behind: Sequence[Memory]) -> Root:
    """A cause comes from the memories that name it, or from the omen or the gap that it was made to fill."""
    roots = [clue.memory.root for clue in sorted(clues, key=lambda c: -c.memory.importance) if clue.claim == claim]
    if not roots and claim.supernatural and not (held and held.root.unexplained):
        for memory in behind:
            merges = (d.borrowed for d in memory.story.details if d.borrowed and d.motif == claim.cause)
            roots += [Root("rewrite", rewrite, memory.root.god) for rewrite in merges]
        roots += [m.root for m in behind if m.root.unexplained and not (held and m.story.actor)]
    if not roots:
        return held.root if held else replace(behind[0].root, kind="guess")
    return next((root for root in roots if root.unexplained), roots[0])
