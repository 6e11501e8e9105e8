"""A day in the village, and a step between two days."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from lethe_core.village import gods, happenings
from lethe_core.village.chance import make_id
from lethe_core.village.day import Day, Shaper
from lethe_core.village.events import Configured, Event, Talked, Upgraded
from lethe_core.village.faith import founding, reckoning, spreading
from lethe_core.village.fold import fold_all
from lethe_core.village.intent import answering, detection, scenes
from lethe_core.village.interventions import Intervention
from lethe_core.village.mind import Embedder, Mind
from lethe_core.village.personal.tuning import retune_all
from lethe_core.village.routine import ROUTINE, Afoot, DayStep
from lethe_core.village.social import renown
from lethe_core.village.state import Setup, Village
from lethe_core.village.value import Value

RULES_VERSION = 5
"""Raised whenever the same seed and inputs would give other events."""


@dataclass(frozen=True)
class Inputs:
    """Everything from outside the village that bears on one day or step."""

    setup: Setup
    interventions: Mapping[str, Intervention] = field(default_factory=dict)
    cancelled: frozenset[str] = frozenset()
    """Ids of interventions, hops and distortions to go without."""
    upgrade: Upgraded | None = None
    """What carries a village of an older format into these rules."""


class Code(Value, frozen=True):
    """One of a user's rules, as it was when it ran. Fingerprints compare only within one version of Python."""

    kind: str
    name: str
    module: str
    fingerprint: str
    python: str


class Rules(NamedTuple):
    """Lethe's own, with any of a user's among them."""

    steps: Sequence[DayStep] = tuple(ROUTINE)
    shaper: Shaper | None = None
    code: tuple[Code, ...] = ()


USUAL = Rules()


def tick(village: Village, inputs: Inputs, mind: Mind, embedder: Embedder, rules: Rules = USUAL) -> list[Event]:
    """Move the village on by a day, in place, and return the events that did it. `routine.py` has the steps."""
    day, afoot = _dawn(village, village.tick + 1, inputs, mind, embedder, rules), Afoot(inputs.interventions)
    for each in rules.steps:
        each.run(day, afoot)
    return day.events


def step(village: Village, inputs: Inputs, mind: Mind, embedder: Embedder, rules: Rules = USUAL) -> list[Event]:
    """Carry out what a game reports, and what follows on the spot. No time passes: beliefs wait for the night."""
    events = _dawn(village, village.tick, inputs, mind, embedder, rules).events
    for key, act in inputs.interventions.items():
        day = Day(village, village.tick, mind, embedder, inputs.cancelled, rules.shaper)
        with day.on_occasion(key):
            gods.take_report(day, key, act)
            scenes.leave(day)
            answering.answer_charges(day)
            detection.notice(day)
            renown.take_note(day, day.setting.played)

            if talks := day.logged(Talked):
                founding.found(day, talks)
                spreading.spread(day, talks)
            for awaited in list(village.prophecies.values()):
                reckoning.fulfil(day, awaited)
        events += day.events
    return events


def open_world(village: Village, inputs: Inputs, mind: Mind, embedder: Embedder, rules: Rules = USUAL) -> list[Event]:
    """Finish tick 0 in a village whose founders have just arrived: plant what the story opens with."""
    day = _dawn(village, 0, inputs, mind, embedder, rules)
    early, late = gods.by_hour(inputs.interventions)
    happenings.stage(day, gods.intervene(day, early))
    gods.intervene_in_turn(day, late)
    scenes.leave(day)
    renown.take_note(day, day.setting.players)
    return day.events


def _dawn(village: Village, today: int, inputs: Inputs, mind: Mind, embedder: Embedder, rules: Rules) -> Day:
    """Begin a day, under new rules or a new setup if there are any."""
    if inputs.setup == village.setup:
        return Day(village, today, mind, embedder, inputs.cancelled, rules.shaper)
    configured = Configured(id=make_id("e", today, "configured"), tick=today, setup=inputs.setup)
    changes = [inputs.upgrade, configured] if inputs.upgrade else [configured]
    day = Day(fold_all(village, changes), today, mind, embedder, inputs.cancelled, rules.shaper)
    day.events += changes
    retune_all(day, configured.id)
    return day
