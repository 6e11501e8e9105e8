"""The list of cases. Inquiries into one incident are one case, whoever holds them and whenever."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from msgspec.structs import replace

from lethe_core.history.branch import Branch
from lethe_core.history.registers import landmarks
from lethe_core.village.events import Event, Happened
from lethe_core.village.intent.events import Accused, Found, InquiryBegan, Judged
from lethe_core.village.state import Village
from lethe_core.village.story import Story
from lethe_projections.views.facts import Facts
from lethe_projections.views.lies import truth_of
from lethe_projections.views.prose import Prose
from lethe_projections.views.view import View

_E = TypeVar("_E", bound=Event)

Standing = Literal["open", "solved", "wrongful", "unsolved"]
"""`solved` and `wrongful` are of the latest conviction. A case that has been taken up again since is `open`."""


class CaseSummary(View, frozen=True, kw_only=True):
    id: str
    """That of its first inquiry."""
    title: str
    opened: int
    gravity: float
    """How much it mattered to its first inquirer, from 0 to 1."""
    inquirers: tuple[str, ...]
    inquiring: tuple[str, ...]
    """Those who are still at it."""
    standing: Standing
    convicted: str | None
    happening: str | None
    """None if nothing of the kind happened."""
    truth: str
    culprit: str | None
    """Who or what really did it."""


@dataclass
class Dossier:
    happening: Happened | None
    inquiries: list[InquiryBegan]
    verdicts: list[Judged] = field(default_factory=list)

    @property
    def story(self) -> Story:
        return self.inquiries[0].inquiry.story

    def reckoned(self, event: _E) -> _E:
        """A clue or a verdict, as it stands against the one deed that the case is of."""
        doer = self.happening.story.actor if self.happening else None
        if doer and isinstance(event, Judged):
            return replace(event, culprit=doer)
        if doer and isinstance(event, Found):
            return replace(event, misleading=event.leaving.owner != doer)
        return event


def dossiers(branch: Branch, village: Village) -> tuple[list[Dossier], Facts]:
    """In the order in which they were opened."""
    kinds = (InquiryBegan, Found, Accused, Judged)
    events = landmarks(branch, village.tick, *kinds) if village.counts.inquiries else []
    inquiries = [event for event in events if isinstance(event, InquiryBegan)]
    facts = Facts(branch, village, [event.inquiry.story for event in inquiries])
    steps: dict[str, list[Event]] = {event.id: [] for event in inquiries}
    for event in events:
        if not isinstance(event, InquiryBegan) and (own := steps.get(event.causes[0])) is not None:
            own.append(event)
            steps[event.id] = own
    found: list[Dossier] = []
    for inquiry in inquiries:
        story, tick = inquiry.inquiry.story, inquiry.tick
        happening = _looked_into(inquiry, steps[inquiry.id], facts)
        same = (d for d in found if d.happening is happening and (happening or facts.same(d.story, story, tick)))
        if (dossier := next(same, None)) is None:
            found.append(dossier := Dossier(happening, []))
        dossier.inquiries.append(inquiry)
        dossier.verdicts += [dossier.reckoned(each) for each in steps[inquiry.id] if isinstance(each, Judged)]
        dossier.verdicts.sort(key=lambda each: each.tick)
    return found, facts


def _looked_into(inquiry: InquiryBegan, steps: Sequence[Event], facts: Facts) -> Happened | None:
    """An inquiry may begin with one deed, or with none, and end with a like one. It is filed by where it ends."""
    verdicts = [each for each in steps if isinstance(each, Judged) and each.culprit]
    finds = [each for each in steps if isinstance(each, Found)]
    judged = (facts.done_by(each.culprit or "", each.story, each.tick) for each in reversed(verdicts))
    searched = (facts.happening(each.story, each.scene) for each in reversed(finds))
    return next(filter(None, (*judged, *searched)), None) or facts.behind(inquiry.inquiry.story, inquiry.tick)


def cases(branch: Branch, village: Village) -> list[CaseSummary]:
    """The open ones first, and then the latest."""
    say = Prose(branch.speech, "pages")
    summaries = [summary(village, dossier, say) for dossier in dossiers(branch, village)[0]]
    return sorted(summaries, key=lambda each: (each.standing != "open", -each.opened))


def summary(village: Village, dossier: Dossier, say: Prose) -> CaseSummary:
    first, happening = dossier.inquiries[0], dossier.happening
    conviction = next((each for each in reversed(dossier.verdicts) if each.guilty), None)
    live = [
        each.villager
        for each in dossier.inquiries
        if (holder := village.villagers.get(each.villager)) and holder.inquiry and holder.inquiry.id == each.id
        if not conviction or each.tick > conviction.tick
    ]
    standing: Standing = "open" if live else "unsolved"
    if conviction and not live:
        standing = "solved" if conviction.accused == conviction.culprit else "wrongful"
    doer = happening.story.actor if happening else None
    culprit = (conviction.culprit or doer) if conviction else doer
    return CaseSummary(
        id=first.id,
        title=say.speech.title(dossier.story),
        opened=first.tick,
        gravity=first.inquiry.importance,
        inquirers=tuple(dict.fromkeys(each.villager for each in dossier.inquiries)),
        inquiring=tuple(live),
        standing=standing,
        convicted=conviction.accused if conviction else None,
        happening=happening.id if happening else None,
        truth=truth_of(happening, say),
        culprit=say.name(culprit) or None,
    )
