"""What a verdict, belief or doctrine could not have come about without: history is rerun, less one event at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from lethe_api.experiments import decisions
from lethe_api.experiments.decisions import Bearing, Decision
from lethe_api.experiments.leads import leads_of_case, leads_of_claim
from lethe_api.experiments.subjects import Case, subject_of
from lethe_api.experiments.trials import Bench, Progress, Trial, run_all
from lethe_core.errors import LetheError
from lethe_core.history import forking
from lethe_core.history.agenda import setups
from lethe_core.history.branch import Branch
from lethe_core.village.events import BeliefFormed, DoctrineNamed, Event
from lethe_core.village.intent.events import Confessed, Found, Judged, Lied
from lethe_core.village.story import Claim
from lethe_core.village.tick import RULES_VERSION
from lethe_projections.views.intrigue import title_of
from lethe_projections.views.narration import narrate
from lethe_projections.views.prose import Line, Prose
from lethe_projections.views.view import View

W = TypeVar("W")
R = TypeVar("R")

GRACE_DAYS = 60
"""How long after it really came about a rerun is given to bring it about."""
_EVIDENCE = ("lied", "found")


class Ancestor(View, frozen=True, kw_only=True):
    id: str
    line: Line
    verdict: Bearing
    """`unknown` when the control itself did not bring it about."""
    formed: int | None
    """The day on which it forms, or on which anyone is convicted, without this event."""
    type: str = ""
    instead: Decision | None = None
    """What the village decides without this event, if a case was asked about."""


class Why(View, frozen=True, kw_only=True):
    id: str
    branch: str
    subject: Line
    claim: Claim | None
    """None for a case in which nobody was convicted and nobody is blamed."""
    until: int
    control: int | None
    """The day on which it forms, or on which anyone is convicted, in a rerun with nothing left out."""
    ancestors: tuple[Ancestor, ...]
    untried: int
    kept: tuple[str, ...]
    decision: Decision | None = None
    """What the village decides in that rerun, if a case was asked about."""
    decisive: str | None = None
    """The id of the ancestor that decided it: of those that it needed, the one that bears on it most directly."""
    together: Decision | None = None
    """With all the lies and clues left out at once. It is tried if none of them was needed by itself."""
    answer: str = ""
    repeats: bool = True
    """Whether the control went as history did. It may not if the rules or the mind have changed."""

    def __str__(self) -> str:
        tried = (f"  {x.verdict}: {x.line}" + (f" → {x.instead.text}" if x.instead else "") for x in self.ancestors)
        return "\n".join(filter(None, [str(self.subject), *tried, self.answer]))


class Search(NamedTuple):
    """What to watch for. Across branches, beliefs and doctrines match by claim."""

    claim: Claim
    villager: str | None
    since: int


@dataclass
class Reruns:
    branch: Branch
    tick: int
    most: int
    keep: str | None
    jobs: int
    progress: Progress | None

    def __post_init__(self) -> None:
        self.bench = Bench(self.branch)

    def names(self, tried: Sequence[Event]) -> tuple[str, ...]:
        return tuple(f"{self.keep}-{each.id}" for each in tried) if self.keep else ()

    def trial(self, departure: forking.Departure, until: int) -> Trial:
        return self.bench.trial(forking.pointer(self.branch, departure), until)

    def without_each(
        self, tried: Sequence[Event], work: Callable[[tuple[Trial, W]], R], watch: W, before: int, until: int
    ) -> tuple[R, list[tuple[R, R]]]:
        """The control's result, and for each event the result without it, beside that of its own control."""
        earliest = max(min([before, *(each.tick for each in tried)]) - 1, 0)
        # Today's rules repeat their own history from any tick. Against older rules', each rerun needs its own control.
        outdated = any(setup.rules != RULES_VERSION for setup in setups(self.branch, self.tick))
        points = [max(each.tick - 1, 0) if outdated else earliest for each in tried]
        controls = [forking.Departure(at=point) for point in sorted({earliest, *points})]
        departures = [*(forking.Departure(without=[each.id]) for each in tried), *controls]
        trials = [self.trial(departure, until) for departure in departures]
        self.bench.check_names(self.names(tried))
        results = run_all(work, [(trial, watch) for trial in trials], self.jobs, self.progress, trials)
        control = {departure.at: result for departure, result in zip(controls, results[len(tried) :], strict=True)}
        for trial, name in zip(trials, self.names(tried), strict=False):
            self.bench.keep(trial, name)
        return control[earliest], [(result, control[point]) for result, point in zip(results, points, strict=False)]


def why(
    branch: Branch, tick: int, name: str, *, most: int, keep: str | None, jobs: int, progress: Progress | None
) -> Why:
    subject = subject_of(branch, branch.state(tick), name)
    if most < 1:
        raise LetheError(f"At least one ancestor must be tried, not {most}.")
    reruns = Reruns(branch, tick, most, keep, jobs, progress)
    return _of_a_case(reruns, subject) if isinstance(subject, Case) else _of_a_claim(reruns, subject)


def _of_a_claim(reruns: Reruns, event: BeliefFormed | DoctrineNamed) -> Why:
    branch, say = reruns.branch, Prose(reruns.branch.speech, "why")
    subject = event.belief if isinstance(event, BeliefFormed) else event.doctrine
    villager = event.villager if isinstance(event, BeliefFormed) else None
    leads = leads_of_claim(branch, reruns.tick, event.id, subject.claim, subject.root.event)
    tried, until = leads.best(reruns.most), min(reruns.tick, event.tick + GRACE_DAYS)
    search = Search(subject.claim, villager, _last_forming(branch, event, subject.claim, villager) + 1)
    control, days = reruns.without_each(tried, _forms, search, event.tick, until)
    found = [_ancestor(branch, each, _bearing(*pair), pair[0]) for each, pair in zip(tried, days, strict=True)]
    decisive = leads.first([each.id for each in found if each.verdict == "needed"])
    return Why(
        id=event.id,
        branch=branch.name,
        subject=narrate(event, branch) or Line(text=subject.text),
        claim=subject.claim,
        until=until,
        control=control,
        ancestors=tuple(found),
        untried=len(leads.events) - len(tried),
        kept=reruns.names(tried),
        decisive=decisive,
        answer=" ".join(_named(each, say) for each in found if each.id == decisive and each.type in _EVIDENCE),
        repeats=control == event.tick,
    )


def _of_a_case(reruns: Reruns, case: Case) -> Why:
    branch, (affair, question, verdict), say = reruns.branch, case, Prose(reruns.branch.speech, "why")
    last = reruns.tick if question.asking == "belief" else verdict.tick if verdict else affair.last
    until = min(reruns.tick, last + GRACE_DAYS)
    village = branch.state(until)
    real = decisions.decision_of(village, question, [each for each in affair.all(Judged) if each.tick <= until])
    leads = leads_of_case(branch, village, case, question.accused or real.blamed)
    tried = leads.best(reruns.most)
    first = min((each.tick for each in affair.all(Judged) if each.tick >= question.since), default=last)
    control, results = reruns.without_each(tried, decisions.decided, question, first, until)

    def worded(decision: Decision) -> Decision:
        return replace(decision, text=decisions.in_words(decision, question, say))

    def in_full(decision: Decision, since: int) -> Decision:
        """With the verdicts from before the rerun began, which it shares."""
        cleared = {name: day for name, day in real.cleared.items() if question.since <= day < since}
        decision = replace(decision, cleared=cleared | decision.cleared)
        if question.asking == "belief" and real.day and real.day < since and not decision.convicted:
            decision = replace(decision, convicted=real.convicted, outcome=real.outcome, day=real.day)
        return worded(decision)

    found = []
    for event, (result, usual) in zip(tried, results, strict=True):
        instead = in_full(result, forking.last_day_before(branch, event) + 1)
        found.append(_ancestor(branch, event, decisions.bearing(question, instead, usual), instead.day, instead))
    decisive = leads.first([each.id for each in found if each.verdict == "needed"])
    evidence, together = [each for each in leads.events if isinstance(each, Lied | Found)], None
    if len(evidence) > 1 and decisive not in [each.id for each in evidence]:
        trial = reruns.trial(forking.Departure(without=[each.id for each in evidence]), until)
        together = in_full(decisions.decided((trial, question)), trial.record.at + 1)
    jointly = together and decisions.bearing(question, together, control) == "needed"
    accused = question.accused or real.blamed
    return Why(
        id=(verdict or affair.events[0]).id,
        branch=branch.name,
        subject=_subject(branch, case, worded(real), say),
        claim=affair.story.recast(actor=accused, polarity="affirm").claim if not verdict else verdict.story.claim,
        until=until,
        control=control.day,
        ancestors=tuple(found),
        untried=len(leads.events) - len(tried),
        kept=reruns.names(tried),
        decision=worded(control),
        decisive=decisive,
        together=together,
        answer=_answer(found, decisive, together if jointly else None, _confession(branch, case), say),
        repeats=decisions.bearing(question, real, control) != "unknown" and (bool(verdict) or _agree(real, control)),
    )


def _agree(real: Decision, control: Decision) -> bool:
    return (real.convicted, real.blamed) == (control.convicted, control.blamed)


def _subject(branch: Branch, case: Case, real: Decision, say: Prose) -> Line:
    if case.verdict and (line := narrate(case.verdict, branch)):
        return line
    return Line(text=say("case", title=title_of(case.affair.story, say), decision=real.text))


def _answer(
    found: Sequence[Ancestor], decisive: str | None, together: Decision | None, confession: Line | None, say: Prose
) -> str:
    parts = [_named(each, say) for each in found if each.id == decisive]
    if not parts and (swayed := next((each for each in found if each.verdict == "swayed belief"), None)):
        parts.append(say("swayed", line=str(swayed.line), decision=swayed.instead.text if swayed.instead else ""))
    if together:
        parts.append(say("together", decision=together.text))
    if not parts:
        parts.append(say("undecided" if found else "nothing to try"))
        if hastening := [each for each in found if each.verdict == "hastened it"]:
            most = max(hastening, key=lambda each: (each.type in _EVIDENCE, each.formed))
            parts.append(say("hastened", line=str(most.line), decision=most.instead.text if most.instead else ""))
    return " ".join([*parts, *([say("confessed", line=str(confession))] if confession and not decisive else [])])


def _confession(branch: Branch, case: Case) -> Line | None:
    """One cannot be left out, but may be what a conviction rests on."""
    verdict = case.verdict
    for each in case.affair.all(Confessed) if verdict and verdict.guilty else ():
        if verdict and each.villager == verdict.accused and each.tick <= verdict.tick:
            return narrate(each, branch)
    return None


def _named(ancestor: Ancestor, say: Prose) -> str:
    sort = ancestor.type if say.speech.has_phrase("why", "decided", ancestor.type) else "other"
    instead = [say("without it", decision=ancestor.instead.text)] if ancestor.instead else []
    return " ".join([say("decided", sort), str(ancestor.line), *instead])


def _is_forming(event: Event, claim: Claim, villager: str | None) -> bool:
    if villager:
        return isinstance(event, BeliefFormed) and event.villager == villager and event.belief.claim == claim
    return isinstance(event, DoctrineNamed) and event.doctrine.claim == claim


def _last_forming(branch: Branch, event: Event, claim: Claim, villager: str | None) -> int:
    """A claim can be given up and come back. Reruns are watched from after the time before this one."""
    earlier = branch.events(0, event.tick - 1, type(event))
    return max((each.tick for each in earlier if _is_forming(each, claim, villager)), default=-1)


def _forms(watch: tuple[Trial, Search]) -> int | None:
    trial, (claim, villager, since) = watch
    for village, events in trial.play():
        if village.tick >= since and any(_is_forming(event, claim, villager) for event in events):
            return village.tick
    return None


def _bearing(formed: int | None, control: int | None) -> Bearing:
    if control is None:
        return "unknown"
    return "needed" if formed is None else "hastened it" if formed > control else "not needed"


def _ancestor(
    branch: Branch, event: Event, bearing: Bearing, formed: int | None, instead: Decision | None = None
) -> Ancestor:
    line = narrate(event, branch) or Line(text=event.type)
    return Ancestor(id=event.id, line=line, verdict=bearing, formed=formed, type=event.type, instead=instead)
