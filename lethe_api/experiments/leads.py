"""Which events `why` leaves out, and which of them it tries first."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from lethe_api.experiments.subjects import Case
from lethe_core.history import forking
from lethe_core.history.branch import Branch
from lethe_core.village import interventions as acts
from lethe_core.village.events import Distorted, Event, Intervened, Told
from lethe_core.village.intent.events import Accused, Found, InquiryBegan, Judged, Lied
from lethe_core.village.state import Village
from lethe_core.village.story import Claim
from lethe_projections.views.ancestry import ancestors, in_order
from lethe_projections.views.intrigue import is_speech


class Leads(NamedTuple):
    events: Sequence[Event]
    """Oldest first."""
    promise: dict[str, float]

    def best(self, most: int) -> list[Event]:
        chosen = {each.id for each in sorted(self.events, key=lambda each: -self.promise[each.id])[:most]}
        return [each for each in self.events if each.id in chosen]

    def first(self, ids: Collection[str]) -> str | None:
        return max(ids, key=self.promise.__getitem__, default=None)


def leads_of_claim(branch: Branch, tick: int, event: str, claim: Claim, root: str) -> Leads:
    """First the lies and clues, where the cause came from and what the gods did, and then what carried the claim."""

    def promise(each: Event) -> float:
        if isinstance(each, Lied | Found):
            return 4 + (each.id == root) + (each.story.actor == claim.cause)
        if each.id == root or isinstance(each, Intervened):
            return 3
        return _carrying(each, claim.cause)

    events = [each for each in ancestors(branch, tick, [event, root], 1) if isinstance(each, forking.CANCELLABLE)]
    return Leads(events, {each.id: promise(each) for each in events})


def leads_of_case(branch: Branch, village: Village, case: Case, blamed: str | None) -> Leads:
    """First the lies and clues, since even one that was never cited may have turned an inquirer from the truth.

    The deed itself is no lead, for without it there is nothing to decide. Nor is one hearer's share of a speech.
    """
    affair, _, verdict = case
    last, culprit = verdict.tick if verdict else village.tick, affair.culprit
    own = [each for each in affair.events if each.tick <= last]
    starts = [verdict.id] if verdict else [*_beliefs(village, case), *(x.id for x in own if isinstance(x, Judged))]
    behind = {each.id: each for each in ancestors(branch, village.tick, starts, 1)}
    charges = [each.id for each in behind.values() if isinstance(each, Accused)]
    cited = {each.id for each in ancestors(branch, village.tick, charges, 0)}
    inquirers = {each.villager for each in own if isinstance(each, InquiryBegan)}

    def promise(each: Event) -> float:
        if isinstance(each, Lied | Found):
            pointing = each.story.actor == blamed and not (isinstance(each, Lied) and each.lie.sort == "denial")
            shielding = isinstance(each, Lied) and each.villager == culprit
            return 5 + 2 * (each.id in behind) + (each.id in cited) + 1.5 * pointing + shielding / 2
        if isinstance(each, Intervened):
            tale = acts.tale_of(each.intervention)
            return 4 + 2 * bool(tale and tale.story.actor == blamed)
        breaking = isinstance(each, Told) and (each.confided or each.hearer in inquirers)
        return _carrying(each, blamed) + bool(breaking) + (each.id in cited) / 2

    everything = {**behind, **{each.id: each for each in own if isinstance(each, Lied | Found)}}
    events = [
        each
        for each in in_order(everything.values())
        if isinstance(each, forking.CANCELLABLE) and not is_speech(each) and not _is_the_deed(each, case)
    ]
    return Leads(events, {each.id: promise(each) for each in events})


def _beliefs(village: Village, case: Case) -> Iterator[str]:
    for _, villager in sorted(village.villagers.items()):
        for belief in villager.beliefs.values():
            if belief.claim.incident == case.affair.story.incident and belief.claim.polarity == "affirm":
                yield from (belief.id, belief.root.event)


def _is_the_deed(event: Event, case: Case) -> bool:
    """Or the finding that it was done."""
    if not (isinstance(event, Intervened) and isinstance(event.intervention, acts.Happening | acts.Depart)):
        return False
    tale, deed = acts.tale_of(event.intervention), case.affair.story
    if tale is None or tale.story.incident != deed.incident or tale.story.is_proof:
        return False
    return tale.story.polarity == "affirm" and tale.story.actor in (None, deed.actor)


def _carrying(event: Event, cause: str | None) -> int:
    if not isinstance(event, Told | Distorted):  # a reported meeting says less than the telling that it led to
        return -1
    turned = event.recast if isinstance(event, Distorted) else not event.known or "bent" in event.changes
    return turned + (cause is not None and cause in (event.story.actor, event.story.omen))
