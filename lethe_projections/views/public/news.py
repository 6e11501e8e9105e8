"""What has happened in front of everyone: comings and goings, hearings, shortages, and what several say they saw."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

from lethe_core.history.branch import Branch
from lethe_core.village import events as e
from lethe_core.village.day import Moment
from lethe_core.village.intent import events as intent
from lethe_core.village.interventions import Depart
from lethe_core.village.interview.face import Face
from lethe_core.village.state import Village
from lethe_projections.views.intrigue import title_of, verdict_of
from lethe_projections.views.prose import Prose
from lethe_projections.views.view import View

CROWD = 3
"""How many must be ready to tell a stranger of a happening, for it to be news."""
LEAST_IMPORTANCE = 0.45
MOST_SIGHTS_A_DAY = 6

Kind = Literal["arrived", "left", "accused", "judged", "sentence_ended", "shortage_began", "seen"]
_PUBLIC = (e.Arrived, e.Left, e.ShortageBegan, e.Happened, intent.Accused, intent.Judged, intent.SentenceEnded)


class Tidings(View, frozen=True, kw_only=True):
    tick: int
    day: str
    """The tick in words."""
    type: Kind
    text: str
    quote: str | None = None
    """What the witnesses say, who may be wrong."""

    def __str__(self) -> str:
        return " ".join(filter(None, [f"{self.day}.", self.text, self.quote and f"“{self.quote}”"]))


def tidings(branch: Branch, first: int, last: int) -> list[Tidings]:
    """Oldest first."""
    return [each for tick in range(first, last + 1) for each in _kept(branch, tick)]


def _kept(branch: Branch, tick: int) -> list[Tidings]:
    key = Tidings, tick, branch.seal(tick).digest, branch.speech
    return branch.notes.once(key, lambda: list(_of_a_day(branch, tick)), lambda day: len(day) + 1)


def _of_a_day(branch: Branch, tick: int) -> Iterator[Tidings]:
    say, events = Prose(branch.speech, "public"), list(branch.logged(tick, tick, *_PUBLIC))
    sights = _sights(branch, [each for each in events if isinstance(each, e.Happened)], say)
    for event in events:
        if event.id in sights:
            yield sights[event.id]
        elif text := _in_words(event, branch, say):
            yield Tidings(tick=tick, day=say.day(tick), type=event.type, text=text)  # type: ignore[arg-type]


def _in_words(event: e.Event, branch: Branch, say: Prose) -> str | None:
    speech, court = say.speech, Prose(say.speech, "intrigue")
    match event:
        case e.Arrived() if event.causes and not event.person.predecessor:
            return say("arrived", name=event.villager, role=speech.role(event.person.role, event.villager))
        case e.Left() if event.successor:
            gone = say.common("left", event.how, name=event.villager)
            return say.common("left", "succeeded", gone=gone, heir=event.successor)
        case e.Left():
            return _departure(event, branch, say)
        case e.ShortageBegan():
            return speech.story(event.shortage.account.story)
        case intent.Accused():
            audience, title = say.counted(len(event.audience), "neighbour"), title_of(event.story, say)
            return court("accused", name=event.villager, audience=audience, actor=event.accused, title=title)
        case intent.Judged():
            return verdict_of(event, say)
        case intent.SentenceEnded():
            title = title_of(event.sentence.story, say)
            return court("released", event.why, event.sentence.penalty, name=event.villager, title=title)
    return None


def _departure(event: e.Left, branch: Branch, say: Prose) -> str:
    """As those who knew them learnt of it, which after foul play is only that they are dead or missing."""
    cause = branch.event(event.causes[0], event.tick) if event.causes else None
    if isinstance(cause, e.Intervened) and isinstance(act := cause.intervention, Depart):
        tale = act.news or act.tale
        if not (tale.secrecy or tale.keeping):
            return say.speech.story(tale.story)
    return say("gone", name=event.villager)


def _sights(branch: Branch, happenings: list[e.Happened], say: Prose) -> dict[str, Tidings]:
    """The weightiest, by their ids. Nothing of the event itself is said: only what its witnesses would say that day."""
    crowded = [each for each in happenings if len(each.witnesses) >= CROWD]
    if not crowded:
        return {}
    village = branch.village(crowded[0].tick)
    weights = {each.id: _importance(village, each) for each in crowded}
    sights: dict[str, Tidings] = {}
    for event in sorted(crowded, key=lambda each: -weights[each.id]):
        if weights[event.id] < LEAST_IMPORTANCE or len(sights) == MOST_SIGHTS_A_DAY:
            break
        if sight := _sight(village, event, say):
            sights[event.id] = sight
    return sights


def _importance(village: Village, event: e.Happened) -> float:
    """To a bystander, since it matters more to those who had a part in it."""
    witnesses = filter(None, map(village.villagers.get, event.witnesses))
    return min((memory.importance for each in witnesses if (memory := each.memory_of(event.id))), default=0.0)


def _sight(village: Village, event: e.Happened, say: Prose) -> Tidings | None:
    now, accounts = Moment(village), {}
    for name in sorted(village.villagers.keys() & event.witnesses):
        witness = village.villagers[name]
        for memory in Face(now, witness, now.of(witness).social.first_trust).memories:
            if memory.origin == event.id and memory.source == "seen" and not memory.secrecy:
                accounts[name] = memory.text or say.speech.story(memory.story)
    if len(accounts) < CROWD:
        return None
    [(commonest, _)] = Counter(accounts.values()).most_common(1)
    tellers = [name for name, account in accounts.items() if account == commonest]
    text = say("seen", **say.names(tellers, most=4))
    return Tidings(tick=event.tick, day=say.day(event.tick), type="seen", text=text, quote=commonest)
