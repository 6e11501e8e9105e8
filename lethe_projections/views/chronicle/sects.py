"""The life of a sect and of those that split from it, as one chapter: its rite, prophets, quarrels and end."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest

from lethe_core.language.text import capital
from lethe_core.village.events import Revised, Told
from lethe_core.village.faith import events as e
from lethe_core.village.faith.state import Tenet
from lethe_core.village.intent.events import Lied
from lethe_core.village.story import Root
from lethe_projections.views import faith
from lethe_projections.views.chronicle.chronicler import Chapter, Chronicler
from lethe_projections.views.intrigue import title_of
from lethe_projections.views.prose import Line, Prose
from lethe_projections.views.sect import Annals, annals_of

TELLING: tuple[Tenet, ...] = ("reason", "act", "place", "offering")
"""The tenets in which a change is worth a line."""
MOST_SPLINTERS = 2
SAMENESS = 0.25
LINES_A_SPLINTER = 3
"""Of a chapter's room, how much it takes for one more splinter to be told of."""


class Family:
    """A sect and all that descend from it."""

    def __init__(self, writer: Chronicler, members: list[Annals], everyone: dict[str, Annals]) -> None:
        self.members, self.root = members, members[0]
        self._writer, self._everyone = writer, everyone
        self._say = Prose(writer.say.speech, "sects")
        self._weights = {sect: _days_kept(sect, writer.since, writer.tick) for sect in members}

    def is_like(self, other: "Family") -> bool:
        """Whether the two began by blaming one cause, or a shade each."""
        causes = {reason.cause for each in (self, other) if (reason := each.root.customs[0].reason)}
        before, _, after = self._writer.village.setting.shade.partition("{person}")
        return len(causes) == 1 or all(cause.startswith(before) and cause.endswith(after) for cause in causes)

    def weight(self, sect: Annals | None = None) -> int:
        """Days of keeping, summed over keepers, within the chronicle's span."""
        return self._weights[sect] if sect else sum(self._weights.values())

    def name(self, rite: str) -> str:
        return faith.name_of(self._everyone[rite].start, self._writer.branch)

    def creed(self, rite: str) -> str:
        """What any sect first held, as a clause."""
        return self._say.speech.faith.tenet(self._everyone[rite].customs[0], "reason")

    @property
    def origin(self) -> Root:
        """That of its first reason."""
        start = self.root.start
        return start.practice.root if isinstance(start, e.RiteFounded) else start.root

    def chapter(self, room: int) -> Chapter:
        """The beginnings and ends are always told. What else there is room for is taken from each sort in turn."""
        told = self.chief_members(min(MOST_SPLINTERS, (room - 1) // LINES_A_SPLINTER))
        lines = [line for sect in told for line in (self.beginning(sect), self.ending(sect)) if line]
        sorts = zip_longest(self._reforms(told), map(self.prophecy, self.chief_prophecies(told)))
        spare = max(2, room - len(lines) - 1)
        lines += [line for pair in sorts for line in pair if line][:spare]
        lines.sort(key=lambda line: line.tick or 0)
        title = self._say("chronicle", "title", sect=self.name(self.root.start.id))
        return Chapter(title=capital(title), lines=(*lines, *self._today(told)))

    def chief_members(self, splinters: int) -> list[Annals]:
        """None is told of without the one that it came from."""
        told = {self.root.start.id: self.root}
        for _ in range(splinters):
            children = [each for each in self.members if each.start.id not in told and _parent(each) in told]
            if chief := max(children, key=self._lineage_weight, default=None):
                told[chief.start.id] = chief
        return list(told.values())

    def _lineage_weight(self, sect: Annals) -> int:
        children = (each for each in self.members if _parent(each) == sect.start.id)
        return self.weight(sect) + sum(map(self._lineage_weight, children))

    def beginning(self, sect: Annals, *, pedigree: bool = True) -> Line:
        say, start = self._say, sect.start
        if isinstance(start, e.RiteFounded):
            root = start.practice.root
            doubtful = pedigree and root.kind != "seen"
            truth = self._pedigree(root) if doubtful else ""
            text = " ".join(
                filter(None, [faith.founding(start, self.name(start.id), say, "chronicle", "founded"), truth])
            )
        elif start.parent in self._everyone:
            names = {"sect": self.name(start.id), "parent": self.name(start.parent)}
            text = say("chronicle", "broke away", **names, **faith.breach(start, say))
            if start.custom.part(start.tenet) == self._everyone[start.parent].customs[0].part(start.tenet):
                text = f"{text} {say('chronicle', 'old way', name=start.villager)}"
        else:
            rite, creed = say.speech.faith.rite(start.custom), say.speech.faith.tenet(start.custom, "reason")
            text = say("chronicle", "gathered", name=start.villager, sect=self.name(start.id), creed=creed, rite=rite)
        return say.dated(start.tick, capital(text), event=start.id)

    def _pedigree(self, root: Root) -> str:
        """With whose error or lie it was, and what it said."""
        say, event = self._say, self._writer.branch.event(root.event, self._writer.tick)
        if root.kind not in ("rewrite", "lie") or not isinstance(event, Revised | Told | Lied):
            return say("chronicle", "roots", root.kind, god=say.name(root.god))
        how = "lie" if isinstance(event, Lied) else "retold" if isinstance(event, Told) else "misremembered"
        name = event.teller if isinstance(event, Told) else event.villager
        what = {"deed": say.speech.clause(event.story), "title": title_of(event.story, say)}
        return say("chronicle", "traced", how if event.story.actor else "gap", name=name, tick=event.tick, **what)

    def ending(self, sect: Annals) -> Line | None:
        say, end, name = self._say, sect.ending, self.name(sect.start.id)
        if end is None:
            return None
        if end.into:
            doing = say.speech.faith.doing(self._everyone[end.into].customs[0])
            text = say("chronicle", "merged", sect=name, other=self.name(end.into), doing=doing)
        else:
            text = say("chronicle", "outlived" if sect.all(e.FoundersOutlived) else "died", sect=name)
        return say.dated(end.tick, capital(text), event=end.id)

    def chief_prophecies(self, told: Sequence[Annals]) -> list[e.ProphecyReckoned]:
        """The failure that shook the most people, and the event foretold that convinced the most."""
        clear = [each for sect in told for each in sect.all(e.ProphecyReckoned) if not _is_muddled(each)]
        failed = max((each for each in clear if not each.fulfilled), key=_shaken, default=None)
        wonders = (each for each in clear if each.fulfilled and each.prophecy.foretold != "peace")
        fulfilled = max(wonders, key=lambda each: len(each.convinced), default=None)
        return [each for each in (failed, fulfilled) if each]

    def prophecy(self, event: e.ProphecyReckoned) -> Line:
        say, prophecy = self._say, event.prophecy
        return Line(
            text=say("chronicle", "prophesied", name=prophecy.prophet, sect=self.name(event.rite)),
            quote=say.speech.faith.prophecy(prophecy),
            aside=self._outcome(event),
            tick=prophecy.made,
            day=say.day(prophecy.made),
            event=prophecy.id,
        )

    def _outcome(self, event: e.ProphecyReckoned) -> str:
        """With what happened, if anything did."""
        say, prophecy = self._say, event.prophecy
        logged = self._writer.branch.looked_up(prophecy.made, event.tick, e.ProphecyMet)
        met = next((each for each in logged if each.prophecy.id == prophecy.id), None)
        what = {"deed": say.speech.clause(met.story), "tick": met.tick} if met else {}
        if event.fulfilled:
            return say("chronicle", "fulfilled", **what)
        verdict = say("chronicle", "failed", "met" if met else "unmet", **what)
        lost, hardened = len(event.disillusioned), len(event.hardened)
        how = "both" if lost and hardened else "lost" if lost else "hardened"
        return f"{verdict} {say('chronicle', 'outcome', how, lost=lost, hardened=hardened)}"

    def _reforms(self, told: Sequence[Annals]) -> Iterator[Line]:
        """A new reason comes before a new act, and that before a new place. Nothing is told twice."""
        changes = [
            (TELLING.index(tenet), event.tick, tenet, event)
            for sect in told
            for event in sect.reforms
            if (tenet := event.custom.differences(event.prior)[0]) in TELLING
        ]
        seen = {(tenet, faith.first_custom(sect.start).part(tenet)) for sect in told for tenet in TELLING}
        breaches = [sect.start for sect in told if isinstance(sect.start, e.BrokeAway)]
        for _, tick, tenet, event in sorted(changes, key=lambda each: each[:2]):
            held = tenet, event.custom.part(tenet)
            disputed = any(held == (each.tenet, each.rival.part(each.tenet)) for each in breaches if each.tick <= tick)
            if held not in seen and not disputed:
                seen.add(held)
                yield self._say.dated(event.tick, faith.reform(event, self.name(event.rite), self._say), event=event.id)

    def _today(self, told: Sequence[Annals]) -> Iterator[Line]:
        """How the largest that is left now stands, and what it has made of the rite."""
        say, living = self._say, [sect for sect in self.members if not sect.ending and sect.following[-1][1]]
        if not living:
            if len(told) < len(self.members) and all(sect.ending for sect in self.members):
                last = max(sect.ending.tick for sect in self.members if sect.ending)
                if all(sect.ending and sect.ending.tick < last for sect in told):
                    yield say.dated(last, say("chronicle", "offshoots die"))
            return
        chief = max(living, key=lambda sect: sect.following[-1][1])
        if chief.following[-1][1] == 1:
            yield Line(text=say("chronicle", "last", sect=self.name(chief.start.id)), event=chief.start.id)
            return
        custom, first, words = chief.customs[-1], self.root.customs[0], say.speech.faith
        how = "offshoot" if chief not in told else "kept by heirs" if chief.all(e.FoundersOutlived) else "kept"
        parts = [say("chronicle", how, sect=self.name(chief.start.id), count=chief.following[-1][1])]
        if (custom.act, custom.figure) != (first.act, first.figure):
            parts.append(say("chronicle", "now", doing=words.doing(custom), place=custom.place))
        if custom.reason is None:
            parts.append(say("chronicle", "no reason"))
        if others := [self.name(sect.start.id) for sect in living if sect is not chief]:
            parts.append(say("chronicle", "others", **say.names(others)))
        yield Line(text=" ".join(parts), event=chief.start.id)


def families(writer: Chronicler) -> list[Family]:
    """Those that were alive in the chronicle's span, the weightiest first."""
    if not writer.village.counts.sects:
        return []
    everyone = annals_of(writer.branch, writer.tick)
    members: dict[str, list[Annals]] = {}
    for sect in sorted(everyone.values(), key=lambda each: each.start.tick):
        root = sect
        while (parent := _parent(root)) and parent in everyone:
            root = everyone[parent]
        members.setdefault(root.start.id, []).append(sect)
    found = (Family(writer, each, everyone) for each in members.values())
    return sorted((family for family in found if family.weight()), key=lambda family: -family.weight())


def chief_families(writer: Chronicler, most: int) -> list[Family]:
    """The weightiest, though one that is like another already chosen must weigh far more."""
    rest, chosen = families(writer), list[Family]()
    while rest and len(chosen) < most:
        chosen.append(max(rest, key=lambda each: each.weight() * SAMENESS ** sum(map(each.is_like, chosen))))
        rest.remove(chosen[-1])
    return chosen


def _days_kept(sect: Annals, since: int, tick: int) -> int:
    counts = [*sect.following, (tick + 1, 0)]
    return sum(
        count * (end - (start if start > since else since))
        for (start, count), (end, _) in pairwise(counts)
        if end > since
    )


def _parent(sect: Annals) -> str | None:
    return sect.start.parent if isinstance(sect.start, e.BrokeAway) else None


def _shaken(event: e.ProphecyReckoned) -> int:
    return len(event.hardened) + len(event.disillusioned)


def _is_muddled(event: e.ProphecyReckoned) -> bool:
    """Whether most of those who waited took it otherwise than it turned out, or nobody was left waiting."""
    right, wrong = (len(event.convinced), _shaken(event))[:: 1 if event.fulfilled else -1]
    return right <= wrong
