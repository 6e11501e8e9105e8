"""What sets a long history apart. Most have a crime, an effigy and a shade, so those are not among these."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from lethe_core.village.faith.events import ProphecyReckoned
from lethe_core.village.intent.events import Judged, Lied
from lethe_projections.views.affairs import Affair
from lethe_projections.views.chronicle.chronicler import Chronicler
from lethe_projections.views.chronicle.cults import CONGREGATION, Cult
from lethe_projections.views.chronicle.episodes import is_invented
from lethe_projections.views.intrigue import title_of
from lethe_projections.views.narration import accuses

RARITY = {
    "overturned": 8,
    "banished for nothing": 7.5,
    "false confession": 7,
    "upside down": 6.5,
    "liar": 6.5,
    "faithless": 6.5,
    "invented": 6.2,
    "banished innocent": 6,
    "blind": 5.5,
    "unpardoned": 5,
    "spotless": 5,
    "prophets": 4.5,
    "false prophet": 4.5,
    "banished": 4.5,
    "calamity": 4.2,
    "merger": 3.8,
    "takeover": 3.7,
    "forgotten": 3.5,
    "many sects": 3.5,
}
"""Higher for what fewer long histories have. To a sect's is added the share of the village that it touched."""
A_RECORD = 4
"""The convictions that it takes to judge a village by them."""
A_HABIT = 3
"""How many false charges or dead cults it takes to be known for them."""
UNCANNY = 5
"""And how many fulfilled prophecies, of which most villages have a few."""
MANY_CULTS = 10
A_THIRD, MOST, NEARLY_ALL = 0.3, 0.6, 0.9


class Rarity(NamedTuple):
    kind: str
    slots: dict[str, Any]
    events: tuple[str, ...] = ()
    """Those that must be told."""
    affair: Affair | None = None
    cult: Cult | None = None
    share: float = 0

    @property
    def weight(self) -> float:
        return RARITY[self.kind] + min(self.share, 1)


def rarest(writer: Chronicler, cults: Sequence[Cult]) -> Rarity | None:
    found = [*_of_verdicts(writer), *_of_liars(writer), *_of_the_age(writer, cults)]
    found += [each for cult in cults if cult.main.root.peak >= CONGREGATION for each in _of_a_cult(writer, cult)]
    return max(found, key=lambda each: each.weight, default=None)


def _of_verdicts(writer: Chronicler) -> Iterator[Rarity]:
    say = writer.saga
    convictions = [(x, each) for x in writer.affairs for each in x.all(Judged) if each.guilty]
    convictions = [(affair, each) for affair, each in convictions if each.tick >= writer.since]
    for affair, verdict in convictions:
        if kind := _kind_of(affair, verdict):
            slots = {
                "name": verdict.accused,
                "who": writer.who(verdict.accused),
                "title": title_of(verdict.story, say),
                "tick": verdict.tick,
                "penalty": say("penalties", verdict.outcome),
                "truth": say("culprit", "known" if verdict.culprit else "none", name=say.name(verdict.culprit)),
            }
            yield Rarity(kind, slots, (verdict.id,), affair)
    if len(convictions) > A_RECORD and all(each.accused == each.culprit for _, each in convictions):
        yield Rarity("spotless", {})


def _kind_of(affair: Affair, verdict: Judged) -> str | None:
    exile, last = verdict.outcome == "exile", affair.conviction
    if verdict.accused == verdict.culprit:
        return "banished" if exile else None
    if last and last.accused == last.culprit and last.accused != verdict.accused:
        return "overturned"
    invented = verdict.culprit is None and is_invented(affair)
    if invented and exile:
        return "banished for nothing"
    if any(each.false for each in affair.confessions(verdict)):
        return "false confession"
    return "invented" if invented else "banished innocent" if exile else None


def _of_liars(writer: Chronicler) -> Iterator[Rarity]:
    charges: dict[str, list[tuple[Affair, Lied]]] = defaultdict(list)
    for affair in writer.affairs:
        for lie in affair.all(Lied):
            if lie.tick >= writer.since and lie.lie.sort in ("blame", "slander") and accuses(lie.story):
                charges[lie.villager].append((affair, lie))
    for name, lies in charges.items():
        if len(lies) >= A_HABIT:
            affair, widest = max(lies, key=lambda each: writer.reach(each[1]))
            say = writer.saga
            told = [say("charge", title=title_of(x.story, say), name=x.story.subject, tick=x.tick) for _, x in lies]
            slots = {"name": name, "who": writer.who(name), "count": len(lies), "charges": say.listed(told)}
            yield Rarity("liar", slots, (widest.id,), affair)


def _of_the_age(writer: Chronicler, cults: Sequence[Cult]) -> Iterator[Rarity]:
    sects = [sect for cult in cults for family in cult.families for sect in family.members]
    if len(cults) >= A_HABIT and all(sect.ending for sect in sects):
        last = max(sect.ending.tick for sect in sects if sect.ending)
        yield Rarity("faithless", {"count": len(sects), "tick": last})
    if len(cults) >= MANY_CULTS:
        largest = max(cults, key=lambda cult: cult.main.root.peak)
        yield Rarity("many sects", {"count": len(sects), "causes": len(cults)}, cult=largest)


def _of_a_cult(writer: Chronicler, cult: Cult) -> Iterator[Rarity]:
    say, family, population = writer.saga, cult.main, len(writer.village.villagers) or 1
    root, reason, last = family.root, cult.custom.reason, family.root.customs[-1]
    share = root.peak / population

    def rarity(kind: str, events: Sequence[str] = (), share: float = share, **slots: Any) -> Rarity:
        slots |= {"sect": family.name(root.start.id), "peak": root.peak, "cause": say.name(cult.figure)}
        return Rarity(kind, slots, tuple(events), cult=cult, share=share)

    reckonings = [each for each in root.all(ProphecyReckoned) if each.prophecy.made >= writer.since]
    wonders = [each.prophecy for each in reckonings if each.fulfilled and each.prophecy.foretold != "peace"]
    if len(wonders) >= UNCANNY:
        prophets: dict[str, Any] = say.names(list(dict.fromkeys(each.prophet for each in wonders)))
        yield rarity("prophets", [each.id for each in wonders[:A_HABIT]], count=len(wonders), **prophets)
    for each in reckonings:
        if not each.fulfilled and (lost := len(each.disillusioned)) >= max(A_THIRD * population, CONGREGATION):
            slots: dict[str, Any] = {"name": each.prophecy.prophet, "tick": each.tick, "lost": lost}
            yield rarity("false prophet", [each.prophecy.id], lost / population, **slots)
    if reason and reason.kind == "ordinary" and share >= MOST:
        yield rarity("calamity")
    if share >= NEARLY_ALL and root.peak <= population:
        yield rarity("takeover", population=population)
    if (end := root.ending) and end.into and share >= MOST:
        yield rarity("merger", tick=end.tick, other=family.name(end.into))
    if reason and not last.reason:
        reform = next(each for each in reversed(root.reforms) if each.prior.reason)
        yield rarity("forgotten", [reform.id], tick=reform.tick, doing=say.speech.faith.doing(last))
