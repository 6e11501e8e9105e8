"""What a user's step is given: the village to look at, chance of its own, and acts that are logged as events."""

from functools import cached_property

from lethe_core.plugins.registry import Rule
from lethe_core.plugins.sight import Sight, Someone
from lethe_core.village.day import Day
from lethe_core.village.events import StepTaken
from lethe_core.village.routine import Afoot
from lethe_core.village.social import conversation


class Today(Sight):
    def __init__(self, day: Day, step: str) -> None:
        super().__init__(day)
        self._day, self._step = day, step
        self.chance = day.chance

    def talk(self, first: Someone | str, second: Someone | str) -> None:
        conversation.converse(self._day, [(self._one(first), self._one(second))], self._cause)

    @cached_property
    def _cause(self) -> str:
        """A step that does nothing leaves nothing in the log."""
        event = StepTaken(id=self._day.id("e", "step"), tick=self.tick, step=self._step)
        self._day.log(event)
        return event.id


def take_step(rule: Rule, day: Day, afoot: Afoot) -> None:
    with day.on_occasion(f"own.{rule.name}"):
        rule.call(day.params.own[rule.name], Today(day, rule.name))
