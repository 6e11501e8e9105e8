"""Every few nights, recent memories become beliefs and weak ones go: the reflection of Park et al. (2023)."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from lethe_core.village.chance import Chance
from lethe_core.village.culture import belief as beliefs
from lethe_core.village.culture.explanation import Clue, Hunch, explain, weighed
from lethe_core.village.culture.generalisation import characters, generalise, widened
from lethe_core.village.culture.pondering import Pondering, pondering
from lethe_core.village.day import Day
from lethe_core.village.events import Consolidated
from lethe_core.village.memory.forgetting import let_go
from lethe_core.village.memory.matching import Case, cases, is_final
from lethe_core.village.memory.recall import recollection
from lethe_core.village.memory.recollection import bring_to_mind
from lethe_core.village.memory.retrieval import credited, has_lost_doer
from lethe_core.village.mind import Answer, Explain, Speaker
from lethe_core.village.state import Belief, Memory, Villager
from lethe_core.village.story import Claim, Root

_importance = attrgetter("importance")


class Question(Struct, frozen=True):
    """A conclusion that a villager is drawn to, the clues that bear on it, and those of them that are news."""

    villager: Villager
    clues: list[Clue]
    news: list[Clue]
    hunch: Hunch
    day: int | None = None
    apart: Sequence[Claim] = ()


def consolidate(day: Day) -> None:
    due = [
        villager
        for villager in day.villagers()
        if _night_of(villager.name, period := day.of(villager).belief.consolidation_days) == day.tick % period
    ]
    ponderings = [pondering(day, villager) for villager in due]
    dim = [(each.villager, m) for each in ponderings for m in each.memories if has_lost_doer(day, each.villager, m)]
    recalled = bring_to_mind(day, dim, "reflection")

    questions: list[Question] = []
    for each in ponderings:
        _let_beliefs_fade(day, each.villager)
        if each.memories:
            questions += {question.hunch.claim: question for question in _reflect(day, each, recalled)}.values()
    for question, answer in zip(questions, day.consult(questions, partial(_request, day)), strict=True):
        _conclude(day, question, answer)
    let_go(day, due)


@lru_cache(maxsize=1 << 14)
def _night_of(name: str, period: int) -> int:
    """Each villager has a night of their own, set by their name, so a village does not change its mind at once."""
    return int(Chance(seed=0, tick=0).draw("night", name) * period)


def _reflect(day: Day, pondered: Pondering, recalled: Mapping[str, Memory]) -> Iterator[Question]:
    """Go over each incident on which there is news, and then over what several have in common.

    What counts here is who did it and on whose word. The lesser parts of a story are not gone into.
    """
    villager, since = pondered.villager, pondered.since
    evidence = [
        recalled.get(memory.id) or (credited(day, villager, memory) if memory.stirred > since else memory)
        for memory in pondered.memories
        if memory.id in villager.memories
    ]
    troubles = [trouble for case in cases(day.village, evidence) if (trouble := weighed(day, villager, case))]
    for trouble in troubles:
        if news := _news(day, villager, trouble.clues, since):
            own, when = [clue.claim for clue in trouble.clues], _date(day, trouble.case)
            apart = [c.claim for other in troubles for c in other.clues if c.claim and c.claim not in own]
            _doubt(day, villager, news, when, apart)
            for hunch in explain(day, villager, trouble, news):
                yield Question(villager, trouble.clues, news, hunch, when, apart)

    for matter in pondered.matters:
        several = [trouble for trouble in troubles if trouble.case.matter == matter]
        clues = [widened(clue, matter) for trouble in several for clue in trouble.clues]
        if news := _news(day, villager, clues, since):
            _doubt(day, villager, [clue for clue in news if clue.memory.story.about], general=True)
            if general := generalise(day, villager, matter, several, clues):
                yield Question(villager, clues, news, general)
    for hunch, clues in characters(day, villager, troubles):
        if news := _news(day, villager, clues, since):
            yield Question(villager, clues, news, hunch)


def _date(day: Day, case: Case) -> int | None:
    """None if it is not known, or if the incident could not happen twice."""
    story = case.memories[0].story
    return None if story.undated or not case.incident or is_final(day.village, story) else story.day


def _news(day: Day, villager: Villager, clues: Sequence[Clue], since: int) -> list[Clue]:
    """The clues that have come up since the last consolidation. One that was merely met again weighs less."""
    repetition = day.of(villager).belief.repetition
    return [
        clue if clue.memory.fresh > since else replace(clue, weight=clue.weight * repetition)
        for clue in clues
        if clue.memory.stirred > since
    ]


def _let_beliefs_fade(day: Day, villager: Villager) -> None:
    params = day.of(villager).belief
    kept = (1.0 - params.fading) ** params.consolidation_days
    confidences = {
        belief.id: beliefs.sustained(
            day, villager, belief.confidence * kept ** beliefs.remoteness(day, villager, belief.claim)
        )
        for belief in villager.beliefs.values()
    }
    event = day.id("e", "consolidated", villager.name)
    day.log(Consolidated(id=event, tick=day.tick, villager=villager.name, confidences=confidences))


def _doubt(
    day: Day,
    villager: Villager,
    news: Sequence[Clue],
    when: int | None = None,
    apart: Sequence[Claim] = (),
    *,
    general: bool = False,
) -> None:
    """News tells against the beliefs that it opposes, and most of all what one has just seen for oneself.

    With `general`, only theories about a whole matter are at stake. A puzzle tells against no theory.
    """
    against: dict[str, float] = {}
    for clue in news:
        for held, force in beliefs.opposed(day, villager, clue.claim, when, apart) if clue.claim else ():
            spared = general if held.claim.incident else clue.puzzle
            if not spared:
                boost = 1.0 + day.of(villager).belief.eyewitness * clue.sight
                against[held.id] = against.get(held.id, 0.0) + clue.weight * boost * force
    if against:
        beliefs.shake(day, villager, against, tuple(clue.memory.version for clue in news if clue.claim))


def _request(day: Day, question: Question) -> Explain:
    villager, clues, news, hunch = question.villager, question.clues, question.news, question.hunch
    weightiest = sorted(clues, key=_by_weight)[: day.of(villager).recall.breadth]
    return Explain(
        key=f"{villager.name}|{hunch.claim.key}",
        speaker=Speaker.of(villager),
        importance=max(clue.memory.importance for clue in news),
        matter=hunch.claim.matter,
        memories=tuple(recollection(clue.memory, day.tick) for clue in weightiest),
        hunch=hunch.claim,
        people=(*villager.ties, *(c.claim.cause for c in clues if c.claim and c.claim.kind == "person")),
        causes=day.lookups.causes,
        held=villager.belief_in(hunch.claim) is not None,
    )


def _by_weight(clue: Clue) -> tuple[float, str]:
    return -clue.weight, clue.memory.id


def _conclude(day: Day, question: Question, answer: Answer) -> None:
    """The mind has the last word on the claim. The news that names it, or names nothing, supports it."""
    villager, clues, hunch = question.villager, question.clues, question.hunch
    claim = answer.claim or hunch.claim
    held, as_hunched = villager.belief_in(claim), claim == hunch.claim
    own_idea = not as_hunched or hunch.inspiration is not None
    puzzles_too = own_idea or hunch.why not in ("named", "denied", "pattern")

    behind = _backing(claim, question.news, puzzles_too) if held else []
    if not held or (own_idea and not behind):
        behind = _backing(claim, clues, puzzles_too) or question.news
    if not behind:
        return
    memories, weight, gravity = {}, 0.0, 0.0
    for clue in sorted(behind, key=_by_weight)[: day.of(villager).belief.supports]:
        memories[clue.memory.id] = clue.memory
        weight, gravity = weight + clue.weight, max(gravity, clue.memory.importance)
    if hunch.inspiration and as_hunched:
        memories[hunch.inspiration.id] = hunch.inspiration
    evidence = beliefs.Evidence(
        claim,
        weight,
        causes=tuple([memory.version for memory in memories.values()]),
        root=_root(claim, held, clues, list(memories.values())),
        why=hunch.why if as_hunched else "own idea",
        gravity=gravity,
        day=question.day,
        apart=question.apart,
        supports=tuple(memories),
    )
    beliefs.confirm(day, villager, evidence, answer.text, answer.mind)


def _backing(claim: Claim, clues: Sequence[Clue], puzzles_too: bool) -> list[Clue]:
    return [clue for clue in clues if clue.claim == claim or (puzzles_too and clue.puzzle)]


def _root(claim: Claim, held: Belief | None, clues: Sequence[Clue], behind: Sequence[Memory]) -> Root:
    """A cause comes from the memories that name it, or from the omen or the gap that it was made to fill."""
    naming = sorted([clue.memory for clue in clues if clue.claim == claim], key=_importance, reverse=True)
    roots = [memory.root for memory in naming]
    if not roots and claim.supernatural and not (held and held.root.unexplained):
        for memory in behind:
            merges = (d.borrowed for d in memory.story.details if d.borrowed and d.motif == claim.cause)
            roots += [Root("rewrite", rewrite, memory.root.god) for rewrite in merges]
        roots += [m.root for m in behind if m.root.unexplained and not (held and m.story.actor)]
    for root in roots:
        if root.unexplained:
            return root
    return roots[0] if roots else held.root if held else replace(behind[0].root, kind="guess")
