"""Calling a measure that is written in Python, once a tick however many columns it fills."""

from collections.abc import Mapping
from typing import Any

from lethe_core.plugins.registry import LOADED, RuleError
from lethe_projections.analytics.own.hindsight import Hindsight, Replay
from lethe_projections.analytics.own.specs import Function, MeasureError
from lethe_projections.analytics.own.values import Number, number
from lethe_projections.legible import as_label


class StartedLateError(Exception):
    """A measure keeps state, and has not seen the days before this one."""


class Calling:
    def __init__(self, code: Function) -> None:
        self._rule, self._values = LOADED[code.function], code.values
        self._state: dict[str, Any] = {}
        self._tick = -1
        self._given: dict[str | None, Number] = {}

    def given(self, replay: Replay) -> dict[str | None, Number]:
        """By key. A lone number has None for its key."""
        if self._tick != replay.village.tick:
            self._tick, sight = replay.village.tick, Hindsight(replay, self._state)
            try:
                self._given = self._numbers(self._rule.call(self._values, sight))
            except RuleError as error:
                if not (sight._has_kept and replay.ticks[0]):
                    raise self._dated(error) from error.__cause__
            if sight._has_kept and replay.ticks[0]:
                raise StartedLateError
        return self._given

    def value(self, replay: Replay, code: Function) -> Number:
        if stray := [each for each in self.given(replay) if each not in (code.keys or [None])]:
            what = "one number" if stray[0] is None else f"the key '{stray[0]}'"
            raise self._dated(self._rule.fault(f"gave {what}, as it does not on other ticks. Keep to one shape."))
        return self._given.get(code.key)

    def _numbers(self, given: object) -> dict[str | None, Number]:
        if given is None:
            return {}
        if not isinstance(given, Mapping):
            return {None: self._number(given, "")}
        return {as_label(key): self._number(value, f" for '{key}'") for key, value in given.items()}

    def _number(self, value: object, where: str) -> Number:
        try:
            return number(value)
        except TypeError as kind:
            advice = "Give a number, a truth value or None, or a dict of those."
            raise self._rule.fault(f"gave {kind}{where}: {value!r:.60}. {advice}") from None

    def _dated(self, error: RuleError) -> MeasureError:
        return MeasureError(f"On tick {self._tick}, t{str(error)[1:]}")
