"""One change, repeated over many seeds against a control with the same seed. One branch is only an anecdote."""

from collections import Counter, deque
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import asdict, replace

from lethe_api.experiments.trials import Bench, Progress, Trial, run_all
from lethe_core.errors import LetheError
from lethe_core.history import forking, inbox
from lethe_core.history.agenda import ACTS, Agenda
from lethe_core.history.branch import Branch
from lethe_core.history.records import Change, Forked, day_end
from lethe_core.language.speech import Speech
from lethe_core.scenarios.intervention_forms import MAX_TICK
from lethe_core.village.chance import Chance, tick_of
from lethe_core.village.events import Distorted, Intervened, Told
from lethe_core.village.intent.events import Sequel
from lethe_core.village.interventions import Planned, tale_of
from lethe_core.village.story import Claim
from lethe_projections.analytics.measures import measure
from lethe_projections.analytics.statistics import Effect, paired
from lethe_projections.views.branches import settings_of
from lethe_projections.views.meaning import describe
from lethe_projections.views.narration import narrate
from lethe_projections.views.prose import Prose
from lethe_projections.views.view import View

MAX_SEEDS = 10_000
DEFAULT_TICKS = 60
OTHER_CLAIMS = 3


class Outcome(View, frozen=True, kw_only=True):
    name: str
    effect: Effect
    claim: Claim | None = None
    """Set when the outcome is the share of villagers who hold this claim."""

    def __str__(self) -> str:
        x = self.effect
        return f"{self.name}: {x.control:.2f} to {x.changed:.2f}, {x.difference:+z.2f} [{x.low:+z.2f}, {x.high:+z.2f}]"


class WhatIf(View, frozen=True, kw_only=True):
    branch: str
    change: tuple[str, ...]
    forked_at: int
    tick: int
    seeds: tuple[int, ...]
    outcomes: tuple[Outcome, ...]
    kept: tuple[str, ...]

    def __str__(self) -> str:
        title = f"On day {self.tick}, over {len(self.seeds)} pairs of runs, with 95% intervals:"
        return "\n".join([*self.change, title, *(f"  {outcome}" for outcome in self.outcomes)])


class Proposal(NamedTuple):
    """A fork that has not been made, and the interventions that it would add."""

    parent: Branch
    record: Forked
    added: Sequence[Planned]
    until: int | None = None


class Result(NamedTuple):
    figures: dict[str, float]
    shares: dict[Claim, float]


def proposal_from(branch: Branch) -> Proposal:
    """The change that an existing branch made to its parent, its own interventions included.

    What was reported to it between two days is done as the later one begins.
    """
    parent, record, head = branch.parent(), branch.record, branch.head()
    if parent is None:
        raise LetheError("Say what to change: name a forked branch, or give --intervene, --without, --set or --fresh.")
    queued = [entry.intervention for entry in inbox.standing(inbox.entries(branch)).values()]
    repeated = {
        key for steps in Agenda(record, branch.founding(), parent).steps.values() for x in steps for key in x.acts
    }
    reported = {key for step in branch.steps(day_end(record.at), branch.end(head)) for key in step.acts} - repeated
    added = []
    for event in branch.between(day_end(record.at), branch.end(head), *ACTS):
        if event.id in reported:
            added.append(Planned(event.tick + 1, event.intervention))
        elif event.intervention in queued:
            queued.remove(event.intervention)
            added.append(Planned(event.tick, event.intervention))
    last = max([head, *(each.tick for each in added)])
    added += [Planned(max(x.tick or 0, head + 1), x.intervention) for x in inbox.pending(branch, head).values()]
    return Proposal(parent, record, added, last if head > max(record.at, 0) else None)


def whatif(
    proposal: Proposal,
    *,
    ticks: int | None,
    until: int | None,
    seeds: int,
    keep: str | None,
    jobs: int,
    progress: Progress | None,
) -> WhatIf:
    parent, changed, added, _ = proposal
    if not 2 <= seeds <= MAX_SEEDS:
        raise LetheError(f"An interval needs from 2 to {MAX_SEEDS:,} seeds, not {seeds}.")
    unchanged = forking.pointer(parent, forking.Departure(at=max(changed.at, 0)))
    control = replace(unchanged, at=changed.at, parent_head=changed.parent_head, parent_places=changed.parent_places)
    words = _describe(parent, control, changed, added)
    until = _horizon(proposal, ticks, until)

    # A lie, clue, telling or rewrite to be left out happens only under the seed that it had, so chance forks after it.
    chancy = [tick_of(event) or 0 for event in changed.without if event not in control.without and event[0] != "i"]
    parting = max([changed.at, 0, *chancy]) + 1
    numbers = [int(Chance(number, 0).draw("whatif") * 1e9) for number in range(seeds)]
    bench = Bench(parent)
    trials = [
        bench.trial(_reseeded(record, parting, seed), until, extra)
        for seed in numbers
        for record, extra in ((control, ()), (changed, added))
    ]
    names = [f"{keep}-{n}-{arm}" for n in range(1, seeds + 1) for arm in ("control", "changed")] if keep else []
    bench.check_names(names)
    results = run_all(_result, trials, jobs, progress, trials)
    for trial, name in zip(trials, names, strict=False):
        bench.keep(trial, name)
    return WhatIf(
        branch=parent.name,
        change=words,
        forked_at=changed.at,
        tick=until,
        seeds=tuple(numbers),
        outcomes=_outcomes(results[::2], results[1::2], _at_stake(parent, control, changed, added), parent.speech),
        kept=tuple(names),
    )


def _horizon(proposal: Proposal, ticks: int | None, until: int | None) -> int:
    """By default, as far as the branch or its parent has run, or if neither has gone on, some days."""
    start = max(proposal.record.at, 0)
    if ticks is not None and until is not None:
        raise LetheError("Give either a number of ticks or a day to run until.")
    if ticks is not None:
        until = start + ticks
    elif until is None:
        run_to = proposal.until or proposal.record.parent_head
        until = run_to if run_to > start else start + DEFAULT_TICKS
    if until < (first := min([each.tick for each in proposal.added], default=start + 1)):
        raise LetheError(f"Nothing would have changed by day {until}. Run until day {first} or later.")
    if until > MAX_TICK:
        raise LetheError(f"Ticks should be from 0 to {MAX_TICK:,}, not {until}.")
    return until


def _reseeded(record: Forked, tick: int, seed: int) -> Forked:
    earlier = (change if change.tick < tick else replace(change, seed=None) for change in record.changes)
    return replace(record, changes=(*earlier, Change(tick, seed)))


def _describe(parent: Branch, control: Forked, changed: Forked, added: Sequence[Planned]) -> tuple[str, ...]:
    words = []
    for planned in added:
        text, quote = describe(planned.intervention, parent.speech)
        words.append(f"With this: {Prose(parent.speech).dated(planned.tick, text, quote)}")
    cancelled = [parent.event(event, changed.parent_head) for event in changed.without if event not in control.without]
    words += [f"Without this: {narrate(event, parent)}" for event in cancelled]
    for change in changed.changes:
        if change not in control.changes:
            words += [f"With {name} set to {value}." for name, value in settings_of(change).items() if name != "seed"]
    words += ["With no more interventions."] * changed.fresh
    if not words:
        raise LetheError("That changes nothing but chance. Give --intervene, --without, --set, --mind or --fresh.")
    return tuple(words)


def _at_stake(parent: Branch, control: Forked, changed: Forked, added: Sequence[Planned]) -> list[Claim]:
    """The claims that the change itself makes or denies."""
    tales = [tale_of(planned.intervention) for planned in added]
    stories = []
    for event in (parent.event(each, changed.parent_head) for each in changed.without if each not in control.without):
        if isinstance(event, Intervened):
            tales.append(tale_of(event.intervention))
        elif isinstance(event, Told | Distorted | Sequel):
            stories.append(event.story)
    claims = [story.claim for story in (*stories, *(tale.story for tale in tales if tale)) if story.claim]
    return list(dict.fromkeys([*claims, *(claim.opposite() for claim in claims if claim.polarity == "deny")]))


def _result(trial: Trial) -> Result:
    [(village, _)] = deque(trial.play(), maxlen=1)
    figures = {name: value for name, value in asdict(measure(village)).items() if name not in ("tick", "arc")}
    people, held = village.villagers.values(), village.params.belief.held
    holders = Counter(b.claim for villager in people for b in villager.beliefs.values() if b.confidence >= held)
    shares = {claim: count / len(people) for claim, count in holders.items()}
    return Result({"total_doctrines": village.counts.doctrines, **figures}, shares)


def _outcomes(
    control: Sequence[Result], changed: Sequence[Result], at_stake: list[Claim], speech: Speech
) -> tuple[Outcome, ...]:
    """Other claims are chosen for being common in both arms together, and never for the size of their effect."""
    common: Counter[Claim] = Counter()
    for result in (*control, *changed):
        common.update(result.shares)
    others = sorted(common.keys() - at_stake, key=lambda claim: (-common[claim], claim.key))[:OTHER_CLAIMS]
    claims = [
        Outcome(
            name=f"share who hold that {speech.claim(claim)}",
            claim=claim,
            effect=paired(*([result.shares.get(claim, 0.0) for result in arm] for arm in (control, changed))),
        )
        for claim in (*at_stake, *others)
    ]
    measures = [
        Outcome(name=name, effect=paired(*([result.figures[name] for result in arm] for arm in (control, changed))))
        for name in control[0].figures
    ]
    return (*claims, *measures)
