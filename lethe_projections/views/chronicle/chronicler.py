"""What every part of one chronicle shares: the days that it covers, its words, and what it has quoted so far."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from msgspec.structs import replace

from lethe_core.history.branch import Branch
from lethe_core.history.registers import Register, landmarks
from lethe_core.village.day import Moment
from lethe_core.village.events import Arrived, Event, Left, Remembered
from lethe_core.village.intent.events import Lied
from lethe_core.village.state import Person, Village
from lethe_projections.views.affairs import Affair, affairs
from lethe_projections.views.chronicle.retelling import retold
from lethe_projections.views.facts import FROM_A_LIE
from lethe_projections.views.prose import Line, Prose
from lethe_projections.views.view import View

_MISLED = Register((Remembered,), lambda event: None if event.memory.lie else event.memory.origin, (FROM_A_LIE,))


class Chapter(View, frozen=True, kw_only=True):
    title: str
    lines: tuple[Line, ...]


class Chronicler:
    def __init__(self, branch: Branch, village: Village, since: int) -> None:
        self.branch, self.village, self.since, self.tick = branch, village, since, village.tick
        self.now = Moment(village)
        self.say = Prose(branch.speech, "chronicle")
        self.quoted: set[str] = set()
        self.tell = Prose(branch.speech, "affairs")
        self.saga = Prose(branch.speech, "saga")
        self.told: set[str] = set()
        """The ids of the lies, clues and verdicts that the reader has had."""
        self.featured: set[str] = set()
        """The ids of what sets this history apart, which is told at more length."""
        self._remarks: set[str] = set()
        self._misled = _MISLED.at(branch, self.tick)
        self._reached: dict[str, set[str]] = {}

    @cached_property
    def affairs(self) -> list[Affair]:
        return affairs(self.branch, self.village)

    @cached_property
    def misdeeds(self) -> dict[str | None, list[Affair]]:
        """The affairs, by who really did each."""
        by_culprit: dict[str | None, list[Affair]] = defaultdict(list)
        for affair in self.affairs:
            by_culprit[affair.culprit].append(affair)
        return by_culprit

    def intrigues(self, since: int) -> Iterator[Event]:
        """The events of every affair from this day on, one affair after another."""
        recent = (affair for affair in self.affairs if affair.events[-1].tick >= since)
        return (event for affair in recent for event in affair.events if event.tick >= since)

    @cached_property
    def arrivals(self) -> list[Arrived]:
        return landmarks(self.branch, self.tick, Arrived)

    @cached_property
    def people(self) -> dict[str, Person]:
        """All who have ever lived here."""
        return {event.villager: event.person for event in self.arrivals}

    @cached_property
    def departures(self) -> dict[str, Left]:
        gone = landmarks(self.branch, self.tick, Left)
        return {event.villager: event for event in gone if event.villager not in self.village.villagers}

    def misled(self, lie: Lied) -> set[str]:
        """Those whom it has reached."""
        if lie.id not in self._reached:
            self._reached[lie.id] = {event.villager for event in self._misled.under(lie.id, since=lie.tick)}
        return self._reached[lie.id]

    def reach(self, lie: Lied) -> int:
        return len(self.misled(lie))

    def who(self, name: str) -> str:
        """With their role, if they have lived here."""
        if name not in self.people:
            return self.say.name(name)
        return self.say.common("who", name=name, role=self.say.speech.role(self.latest(name).role, name))

    def latest(self, name: str) -> Person:
        """As they now are, if they are still here."""
        return here.person if (here := self.village.villagers.get(name)) else self.people[name]

    def narrated(self, events: Iterable[Event | None]) -> list[Line]:
        return [line for event in events if event and (line := retold(event, self.branch))]

    def first_time(self, remark: str) -> bool:
        """For a remark that would pall if it were made twice."""
        first = remark not in self._remarks
        self._remarks.add(remark)
        return first

    def once(self, line: Line) -> Line:
        """The line, without its quotation if the reader has had that."""
        if line.quote in self.quoted:
            return unquoted(line)
        if line.quote:
            self.quoted.add(line.quote)
        return line


def unquoted(line: Line) -> Line:
    return replace(line, text=line.text.removesuffix(":") + ".", quote=None)
