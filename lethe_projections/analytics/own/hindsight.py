"""History replayed a day at a time, as a measure sees it. The state is the replay's own, so no world can be changed."""

import logging
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import cache, cached_property
from itertools import islice
from typing import Any

from lethe_core import files
from lethe_core.history.branch import Branch
from lethe_core.history.records import day_end
from lethe_core.history.registers import landmarks
from lethe_core.plugins import keeping
from lethe_core.plugins.registry import LOADED
from lethe_core.plugins.sight import Recollection, Sight, Someone
from lethe_core.village.day import Moment
from lethe_core.village.events import Event, Happened
from lethe_core.village.fold import fold_all
from lethe_projections.analytics.measures import Measures, measure
from lethe_projections.analytics.own.finding import Finder, find_rumour
from lethe_projections.analytics.own.following import Following, RumourMeasures, followed

_log = logging.getLogger(__name__)


class Replay:
    """Iterate over it once. It stands at the end of each day in turn, before any steps that follow that day."""

    def __init__(self, branch: Branch, ticks: range, find: Finder = find_rumour) -> None:
        self.branch, self.ticks, self._find = branch, ticks, find
        self.village = branch.state_at(branch.day_seal(ticks[0]))
        self.speech = branch.speech
        self._events: list[Event] | None = None
        self._followed: dict[str, Following] = {}
        self._read: dict[str, RumourMeasures] = {}

    def __iter__(self) -> Iterator[int]:
        branch, village, first, last = self.branch, self.village, self.ticks[0], self.ticks[-1]
        yield first
        log = branch.between(day_end(first), day_end(last), Event)
        for seal in branch.day_seals(first + 1, last):
            self._events, self._read = list(islice(log, max(seal.events - village.counts.events, 0))), {}
            try:
                fold_all(village, self._events)
            except (KeyError, ValueError) as error:
                raise files.damaged(branch.log.path, f"an event refers to {error}, which is missing") from error
            if (village.tick, village.counts.events) != (seal.tick, seal.events):
                raise files.damaged(branch.log.path, f"events are missing by tick {seal.tick}")
            for following in self._followed.values():
                following.take(self._events)
            yield seal.tick
        if village.tick != last:
            raise files.damaged(branch.log.path, f"tick {last} of '{branch.name}' is missing")

    @property
    def events(self) -> list[Event]:
        """All since the end of the day before."""
        if self._events is None:
            self._events = list(self.branch.between(day_end(self.ticks[0] - 1), day_end(self.ticks[0]), Event))
        return self._events

    def following(self, which: str) -> Following:
        if which not in self._followed:
            self._followed[which] = followed(self.branch, self._find(self.branch, which), self.village.tick)
        return self._followed[which]

    def read(self, which: str) -> RumourMeasures:
        if which not in self._read:
            self._read[which] = self.following(which).read(self.village)
        return self._read[which]


@cache
def _warn_of_a_slip(step: str, known: tuple[str, ...]) -> None:
    """A step that is like none of this world's may be another condition's."""
    for meant in get_close_matches(step.casefold(), known, n=1):
        _log.warning("This world has no step '%s', so its state is empty. Did you mean '%s'?", step[:200], meant)


class Hindsight(Sight):
    """What a measure is given: the village at the end of a day, and what only an observer can know of it."""

    def __init__(self, replay: Replay, state: dict[str, Any]) -> None:
        super().__init__(Moment(replay.village), replay.speech)
        self._replay, self._state = replay, state
        self._has_kept = False

    def _logged(self) -> Sequence[Event]:
        return self._replay.events

    @property
    def state(self) -> dict[str, Any]:
        """The measure's own, to keep things in from day to day. It is empty at each world's founding."""
        self._has_kept = True
        return self._state

    @cached_property
    def measures(self) -> Measures:
        """Lethe's own, for this day."""
        return measure(self._now.village)

    @property
    def happenings(self) -> tuple[Happened, ...]:
        """All that has really happened by now, the oldest first."""
        branch = self._replay.branch
        later = {each.id for each in branch.between(day_end(self.tick), branch.end(self.tick), Happened)}
        return tuple(branch.said(each) for each in landmarks(branch, self.tick, Happened) if each.id not in later)

    def state_of(self, step: str) -> dict[str, Any]:
        """A copy of what one of your steps has in its `state`."""
        village = self._now.village
        if step not in village.kept and step not in village.params.own and step not in LOADED:
            _warn_of_a_slip(str(step), tuple(village.params.own))
        return keeping.restored(village.kept.get(step, {}))

    def rumour(self, which: str) -> RumourMeasures:
        """Of one story, by its name, id or words."""
        return self._replay.read(str(which))

    def versions(self, which: str) -> tuple[Recollection, ...]:
        """Each holder's memory of one story."""
        held = self._replay.following(str(which)).held(self._now.village)
        found = (Recollection(Someone(self._now, each, self._speech), memory) for each, memory in held)
        return tuple(sorted(found, key=lambda each: each.holder.name))
