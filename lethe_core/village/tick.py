"""A day in the village, and a step between two days."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from lethe_core.village import gods, happenings
from lethe_core.village.chance import make_id
from lethe_core.village.culture import consolidation, doctrine
from lethe_core.village.day import Day
from lethe_core.village.events import Configured, Event, Talked, Upgraded
from lethe_core.village.faith import founding, preaching, prophets, reckoning, rites, schism, sects, spreading, tenets
from lethe_core.village.fold import fold_all
from lethe_core.village.intent import answering, detection, inquiry, judgement, legwork, scenes, scheming
from lethe_core.village.interventions import Intervention
from lethe_core.village.memory import decay, reminding, thresholds
from lethe_core.village.mind import Embedder, Mind
from lethe_core.village.people import generations, plans, thoughts
from lethe_core.village.social import conversation, renown
from lethe_core.village.state import Setup, Village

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


def tick(village: Village, inputs: Inputs, mind: Mind, embedder: Embedder) -> list[Event]:
    """Move the village on by a day, in place, and return the events that did it."""
    day = _dawn(village, village.tick + 1, inputs, mind, embedder)

    early, late = gods.by_hour(inputs.interventions)
    interventions = gods.intervene(day, early)
    judgement.release(day)
    inquiry.take_up(day)
    rites.lapse(day)
    errands = plans.set_out(day, legwork.errand, scenes.errand, rites.errand)

    happenings.stage(day, interventions)
    gods.intervene_in_turn(day, late)
    happenings.unfold(day)
    scenes.leave(day)
    scenes.tidy(day, errands)

    gatherings = rites.keep(day, errands)
    preaching.preach(day, gatherings)
    prophets.arise(day, gatherings)
    tenets.rethink(day, gatherings)
    schism.dispute(day, gatherings)
    tenets.conform(day, gatherings)
    schism.unite(day, gatherings)

    reminding.remind(day)
    scheming.scheme(day)
    conversation.meet(day)
    answering.answer_charges(day)
    legwork.pursue(day, errands)
    detection.notice(day)
    renown.take_note(day, day.setting.players)

    talks = day.logged(Talked)
    founding.found(day, talks)
    spreading.spread(day, talks)
    reckoning.reckon(day, gatherings)

    thresholds.rewrite(day, thresholds.fade(day))

    consolidation.consolidate(day)
    thoughts.sleep(day)
    tenets.misremember(day)

    generations.succeed(day, spreading.bequeath)
    doctrine.take_stock(day)
    sects.take_stock(day, gatherings)
    return day.events


def step(village: Village, inputs: Inputs, mind: Mind, embedder: Embedder) -> list[Event]:
    """Carry out what a game reports, and what follows on the spot. No time passes: beliefs wait for the night."""
    events = _dawn(village, village.tick, inputs, mind, embedder).events
    for key, act in inputs.interventions.items():
        day = Day(village, village.tick, mind, embedder, inputs.cancelled)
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


def open_world(village: Village, inputs: Inputs, mind: Mind, embedder: Embedder) -> list[Event]:
    """Finish tick 0 in a village whose founders have just arrived: plant what the story opens with."""
    day = _dawn(village, 0, inputs, mind, embedder)
    early, late = gods.by_hour(inputs.interventions)
    happenings.stage(day, gods.intervene(day, early))
    gods.intervene_in_turn(day, late)
    scenes.leave(day)
    renown.take_note(day, day.setting.players)
    return day.events


def _dawn(village: Village, today: int, inputs: Inputs, mind: Mind, embedder: Embedder) -> Day:
    """Begin a day, under new rules or a new setup if there are any."""
    if inputs.setup == village.setup:
        return Day(village, today, mind, embedder, inputs.cancelled)
    configured = Configured(id=make_id("e", today, "configured"), tick=today, setup=inputs.setup)
    changes = [inputs.upgrade, configured] if inputs.upgrade else [configured]
    day = Day(fold_all(village, changes), today, mind, embedder, inputs.cancelled)
    day.events += changes
    decay.reanchor(day, configured.id)
    return day
