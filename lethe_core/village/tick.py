"""A day in the village."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from lethe_core.village import gods, happenings
from lethe_core.village.chance import make_id
from lethe_core.village.culture import consolidation, doctrine
from lethe_core.village.day import Day
from lethe_core.village.events import Configured, Event
from lethe_core.village.fold import fold
from lethe_core.village.interventions import Intervention
from lethe_core.village.memory import decay, distortion
from lethe_core.village.mind import Embedder, Mind
from lethe_core.village.people import generations, plans, thoughts
from lethe_core.village.social import conversation
from lethe_core.village.state import Setup, Village

RULES_VERSION = 1
"""Raised whenever the same seed and inputs would give other events."""


@dataclass(frozen=True)
class Inputs:
    """Everything from outside the village that bears on one tick."""

    setup: Setup
    interventions: Mapping[str, Intervention] = field(default_factory=dict)
    cancelled: frozenset[str] = frozenset()
    """Ids of interventions, hops and distortions to go without."""


def tick(village: Village, inputs: Inputs, mind: Mind, embedder: Embedder) -> list[Event]:
    """Move the village on by a day, in place, and return the events that did it."""
    day = _dawn(village, inputs, mind, embedder)

    interventions = gods.intervene(day, inputs.interventions)
    plans.set_out(day)

    happenings.stage(day, interventions)
    happenings.unfold(day)

    conversation.meet(day)

    distortion.rewrite(day, decay.fade(day))

    consolidation.consolidate(day)
    thoughts.sleep(day)

    generations.succeed(day)
    doctrine.take_stock(day)
    return day.events


def open_world(village: Village, inputs: Inputs, mind: Mind, embedder: Embedder) -> list[Event]:
    """Finish tick 0 in a village whose founders have just arrived: plant what the story opens with."""
    day = Day(village, 0, mind, embedder, inputs.cancelled)
    happenings.stage(day, gods.intervene(day, inputs.interventions))
    return day.events


def _dawn(village: Village, inputs: Inputs, mind: Mind, embedder: Embedder) -> Day:
    """Begin the next day, under a new setup if there is one."""
    today = village.tick + 1
    if inputs.setup == village.setup:
        return Day(village, today, mind, embedder, inputs.cancelled)
    configured = Configured(id=make_id("e", today, "configured"), tick=today, setup=inputs.setup)
    fold(village, configured)
    day = Day(village, today, mind, embedder, inputs.cancelled)
    day.events.append(configured)
    decay.reanchor(day, configured.id)
    return day
