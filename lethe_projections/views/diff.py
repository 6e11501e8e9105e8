"""Two branches on the same tick: where they first part, whom that has reached, and what differs now."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import Any

import msgspec

from lethe_core.errors import LetheError
from lethe_core.history.agenda import setups
from lethe_core.history.branch import Branch
from lethe_core.history.records import decode_event
from lethe_core.language.voicing import voiced
from lethe_core.village.catalogue import concerns
from lethe_core.village.events import Arrived, Event, Left
from lethe_core.village.intent.events import Judged
from lethe_core.village.state import Village, Villager
from lethe_core.village.story import Claim
from lethe_projections.analytics.measures import Measures, mean, measure
from lethe_projections.views.belief import claim_views
from lethe_projections.views.doctrine import DoctrineView, doctrine_views
from lethe_projections.views.narration import narrate, stated
from lethe_projections.views.prose import Line, Prose
from lethe_projections.views.view import View


class Parting(View, frozen=True, kw_only=True):
    """The first event that one branch has and the other does not."""

    tick: int
    branch: str
    id: str
    line: Line
    event: dict[str, Any]


class Reached(View, frozen=True, kw_only=True):
    name: str
    tick: int


class ClaimDiff(View, frozen=True, kw_only=True):
    """Each pair is (in the first branch, in the second). Confidence is the mean among holders."""

    claim: Claim
    text: str
    clause: str
    """The claim in the observer's words."""
    holders: tuple[tuple[str, ...], tuple[str, ...]]
    confidence: tuple[float, float]


class DoctrineDiff(View, frozen=True, kw_only=True):
    claim: Claim
    doctrines: tuple[DoctrineView | None, DoctrineView | None]


class VerdictDiff(View, frozen=True, kw_only=True):
    """A verdict that only this branch has. Across branches, verdicts match by incident, accused and outcome."""

    branch: str
    line: Line


class VillagerDiff(View, frozen=True, kw_only=True):
    """None where they are not in that branch. Trust is the mean of their ties to the living."""

    name: str
    valence: tuple[float | None, float | None]
    trust: tuple[float | None, float | None]


class Diff(View, frozen=True, kw_only=True):
    branches: tuple[str, str]
    tick: int
    identical: bool
    first: Parting | None
    reached: tuple[Reached, ...]
    """Everyone whose own events have differed, in the order in which that began."""
    untouched: tuple[str, ...]
    beliefs: tuple[ClaimDiff, ...]
    doctrines: tuple[DoctrineDiff, ...]
    villagers: tuple[VillagerDiff, ...]
    measures: tuple[Measures, Measures]
    warnings: tuple[str, ...]
    language: str
    verdicts: tuple[VerdictDiff, ...] = ()

    def __str__(self) -> str:
        say, (a, b), (ours, theirs) = Prose.of(self.language), self.branches, self.measures
        if self.first is None:
            return say("diff", "identical", a=a, b=b, tick=self.tick)
        reached = say.listed([each.name for each in self.reached], most=10) or say("diff", "nobody")
        lines = [
            say("diff", "title", a=a, b=b, tick=self.tick),
            say("diff", "parted", branch=self.first.branch, line=str(self.first.line)),
            say("diff", "reached", names=reached),
            *(say("diff", "verdict", branch=x.branch, line=str(x.line)) for x in self.verdicts),
            *(say("diff", "belief", claim=x.clause, a=len(x.holders[0]), b=len(x.holders[1])) for x in self.beliefs),
            *(
                say("diff", "doctrine", a=fate(x.doctrines[0], say), b=fate(x.doctrines[1], say))
                for x in self.doctrines
            ),
            say("diff", "mood", a=f"{ours.valence:+z.2f}", b=f"{theirs.valence:+z.2f}"),
            say("diff", "trust", a=f"{ours.trust:.2f}", b=f"{theirs.trust:.2f}"),
        ]
        return "\n".join([*lines, *self.warnings])


def fate(doctrine: DoctrineView | None, say: Prose) -> str:
    if doctrine is None:
        return say.common("diff", "unnamed")
    figures = {"named": doctrine.named, "died": doctrine.died or 0, "n": len(doctrine.adherents)}
    return say.common("diff", "dead" if doctrine.died else "kept", doctrine=doctrine.name, **figures)


def diff(a: Branch, b: Branch, at: int | None) -> Diff:
    """By default, on the last tick that both have."""
    b = Branch(b.log, b.name, language=a.language)
    heads = a.head(), b.head()
    tick = min(heads) if at is None else min(a.tick(at), b.tick(at))
    if a.log.file != b.log.file or (a.log.file is None and a.log is not b.log):
        raise LetheError("Only branches of one world can be compared.")
    villages = a.village(tick), b.village(tick)
    parted = _parting_tick(a, b, tick)
    reached = {} if parted is None else _reach(a, b, parted, tick)
    say, warnings = Prose(a.speech), []
    if at is None and heads[0] != heads[1]:
        behind = a if heads[0] < heads[1] else b
        warnings.append(say("diff", "behind", tick=tick, branch=behind.name, head=max(heads)))
    if len({setup.rules for branch in (a, b) for setup in setups(branch, tick)}) > 1:
        warnings.append(say("diff", "rules"))
    return Diff(
        branches=(a.name, b.name),
        tick=tick,
        identical=parted is None,
        first=None if parted is None else _parting(a, b, parted),
        reached=tuple(Reached(name=name, tick=when) for name, when in reached.items()),
        untouched=tuple(sorted(villages[0].villagers.keys() - reached.keys())),
        beliefs=_beliefs(a, *villages),
        doctrines=_doctrines(a, b, tick),
        villagers=_villagers(*villages),
        measures=(measure(villages[0]), measure(villages[1])),
        warnings=tuple(warnings),
        language=say.speech.pack.code,
        verdicts=() if parted is None else _verdicts(a, b, parted, tick),
    )


def _verdicts(a: Branch, b: Branch, first: int, last: int) -> tuple[VerdictDiff, ...]:
    def decision(verdict: Judged) -> object:
        return verdict.story.incident, verdict.accused, verdict.outcome

    ours, theirs = (list(branch.logged(first, last, Judged)) for branch in (a, b))
    found = []
    for branch, own, other in ((a, ours, theirs), (b, theirs, ours)):
        shared = set(map(decision, other))
        lines = (narrate(each, branch) for each in own if decision(each) not in shared)
        found += [VerdictDiff(branch=branch.name, line=line) for line in lines if line]
    return tuple(sorted(found, key=lambda each: each.line.tick or 0))


def _parting_tick(a: Branch, b: Branch, tick: int) -> int | None:
    """Digests chain, so once two differ all later ones do."""
    parted = bisect_left(range(tick + 1), True, key=lambda each: a.seal(each).digest != b.seal(each).digest)
    return parted if parted <= tick else None


def _unshared(a: Branch, b: Branch, tick: int) -> Iterator[tuple[int, Branch, Event]]:
    """Each event of the tick that only one of the two has, with its place in the tick."""
    ours, theirs = ([payload for page in branch.payloads(tick, tick) for payload in page] for branch in (a, b))
    for branch, own, other in ((b, theirs, set(ours)), (a, ours, set(theirs))):
        yield from ((place, branch, decode_event(each)) for place, each in enumerate(own) if each not in other)


def _parting(a: Branch, b: Branch, tick: int) -> Parting:
    # When the same events merely come in another order, the tick's first stands for it.
    candidates = list(_unshared(a, b, tick)) or [(0, b, next(b.events(tick, tick, Event)))]
    earliest = min(place for place, _, _ in candidates)
    firsts = [(branch, voiced(event, branch.speech)) for place, branch, event in candidates if place == earliest]
    branch, event = min(firsts, key=lambda each: narrate(each[1], each[0]) is None)
    say, who = Prose(branch.speech), concerns(event)
    plain = say("diff", "someone's day" if who else "an event", type=event.type, **say.names(who))
    line = narrate(event, branch) or say.dated(tick, plain, event=event.id)
    return Parting(tick=tick, branch=branch.name, id=event.id, line=line, event=msgspec.to_builtins(event))


def _reach(a: Branch, b: Branch, first: int, last: int) -> dict[str, int]:
    comings = [event for branch in (a, b) for event in branch.logged(0, last, Arrived, Left)]
    arrivals = {event.villager: event.tick for event in comings if isinstance(event, Arrived)}
    departures = {event.villager: event.tick for event in comings if isinstance(event, Left)}
    reached: dict[str, int] = {}
    for tick in range(first, last + 1):
        for _, _, event in _unshared(a, b, tick):
            for name in filter(arrivals.__contains__, concerns(event)):
                reached.setdefault(name, tick)
        here = (name for name, since in arrivals.items() if since <= tick < departures.get(name, last + 1))
        if all(name in reached for name in here):
            # Whoever comes later comes into a changed village.
            later = sorted((since, name) for name, since in arrivals.items() if since > tick)
            return reached | {name: since for since, name in later}
    return reached


def _beliefs(branch: Branch, a: Village, b: Village) -> tuple[ClaimDiff, ...]:
    """Beliefs match across branches by claim. The largest differences come first."""
    sides = [{view.claim: view for view in claim_views(village, branch.speech)} for village in (a, b)]
    found = []
    for claim, view in (sides[0] | sides[1]).items():
        ours, theirs = (tuple(h.name for h in side[claim].holders) if claim in side else () for side in sides)
        firm, other = (side[claim].confidence if claim in side else 0.0 for side in sides)
        if (ours, firm) != (theirs, other):
            words = {"text": view.text, "clause": stated(claim, branch, a.tick)}
            found.append(ClaimDiff(claim=claim, holders=(ours, theirs), confidence=(firm, other), **words))

    def size(each: ClaimDiff) -> float:
        return abs(len(each.holders[0]) * each.confidence[0] - len(each.holders[1]) * each.confidence[1])

    return tuple(sorted(found, key=size, reverse=True))


def _doctrines(a: Branch, b: Branch, tick: int) -> tuple[DoctrineDiff, ...]:
    """For a claim that was named more than once, its latest doctrine."""
    ours, theirs = ({view.claim: view for view in doctrine_views(branch, tick)} for branch in (a, b))
    pairs = {claim: (ours.get(claim), theirs.get(claim)) for claim in ours | theirs}
    return tuple(DoctrineDiff(claim=claim, doctrines=pair) for claim, pair in pairs.items() if pair[0] != pair[1])


def _villagers(a: Village, b: Village) -> tuple[VillagerDiff, ...]:
    def figures(village: Village, villager: Villager | None) -> tuple[float | None, float | None]:
        if villager is None:
            return None, None
        return villager.mood.valence, mean([t.trust for name, t in villager.ties.items() if name in village.villagers])

    found = []
    for name in sorted(a.villagers.keys() | b.villagers.keys()):
        ours, theirs = figures(a, a.villagers.get(name)), figures(b, b.villagers.get(name))
        if ours != theirs:
            found.append(VillagerDiff(name=name, valence=(ours[0], theirs[0]), trust=(ours[1], theirs[1])))
    return tuple(found)
