"""Days and steps that are sealed, and have yet to be committed together."""

from collections.abc import Sequence
from typing import Any, Protocol

from lethe_core.history import code, journal
from lethe_core.history.agenda import Step, inputs_of
from lethe_core.history.log import Log
from lethe_core.history.pointers import stream_of
from lethe_core.history.records import Forked, Sealed, Stepped, chain, checks_of, day_end, encode, version_of
from lethe_core.history.rows import Row, event_rows, record_row
from lethe_core.village.catalogue import TAGS
from lethe_core.village.events import Event
from lethe_core.village.mind import Embedder, Mind
from lethe_core.village.state import Setup, Village
from lethe_core.village.tick import Rules, step


class Faculties(Protocol):
    def __call__(self, setup: Setup) -> tuple[Mind, Embedder, Rules]:
        """The mind, embedder and rules that a setup names."""


def take(village: Village, reported: Step, without: Sequence[str], faculties: Faculties) -> list[Event]:
    """Carry out a step, in place. There are no events if a fork goes without all of it."""
    inputs = inputs_of(village.tick, village, reported.acts, without)
    return step(village, inputs, *faculties(inputs.setup))


class Draft:
    def __init__(self, log: Log, record: Forked, after: Sealed | None) -> None:
        """`after` is the branch's last seal, if it has one."""
        self.rows: list[Row] = []
        self.seal = after or Sealed(tick=-1, digest="", events=0, checks=b"")
        self._log, self._record, self._stream = log, record, stream_of(record)

    def add_day(self, village: Village, events: Sequence[Event], seen: int, rules: Rules) -> None:
        """`seen` counts the entries of the inbox that it has looked at."""
        self.rows += code.noted(self._log, self._stream, village.tick, rules.code)
        self.seal = Sealed(**self._add(village, events, version_of(village.tick), 0), inbox=seen)
        self.rows.append(record_row(f"{self._stream}/ticks", village.tick, self.seal))

    def add_step(self, village: Village, reported: Step, faculties: Faculties) -> list[Event]:
        """Carry it out, and seal it."""
        paid_for = len(journal.replies(self._log, self._stream, village.tick))
        if events := take(village, reported, self._record.without, faculties):
            places = self.seal.end - day_end(village.tick) + len(events)
            acts = {key: ref for key, ref in reported.refs.items() if key not in self._record.without}
            self.seal = Stepped(**self._add(village, events, self.seal.end, paid_for), places=places, acts=acts)
            self.rows.append(record_row(f"{self._stream}/steps", self.seal.end, self.seal))
        return events

    def _add(self, village: Village, events: Sequence[Event], version: int, counted: int) -> dict[str, Any]:
        """Gives what any seal says of them. `counted` of the tick's model replies are in an earlier seal."""
        payloads, before = list(map(encode, events)), self.seal
        self.rows += event_rows(self._stream, version, [TAGS[type(event)] for event in events], payloads)
        paid_for = journal.replies(self._log, self._stream, village.tick)[counted:]
        return {
            "tick": village.tick,
            "digest": chain(before.digest, payloads),
            "checks": checks_of(payloads),
            "events": village.counts.events,
            "model_calls": before.model_calls + len(paid_for),
            "unusable_replies": before.unusable_replies + sum(each.text is None for each in paid_for),
        }
