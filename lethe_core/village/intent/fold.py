"""How the events of lying, inquiry and judgement change state."""

from functools import singledispatch

from msgspec.structs import replace

from lethe_core.village.events import Event
from lethe_core.village.intent import events as e
from lethe_core.village.intent.state import Leaving
from lethe_core.village.state import Origin, Village, Villager

MOST_CLOSED = 6


@singledispatch
def apply(event: Event, village: Village) -> None:
    raise TypeError(f"no fold for {event.type} events")


@apply.register
def _withheld(event: e.Withheld, village: Village) -> None:
    village.counts.goal_acts += event.why == "goal"


@apply.register
def _began_a_story(event: e.Sequel, village: Village) -> None:
    village.origins[event.id] = Origin(event.text, event.story)


@apply.register
def _lied(event: e.Lied, village: Village) -> None:
    _began_a_story(event, village)
    village.name_after(event.id, event.causes)
    village.counts.lies += 1
    village.counts.goal_acts += event.lie.motive == "goal"


@apply.register
def _confessed(event: e.Confessed, village: Village) -> None:
    _began_a_story(event, village)
    village.counts.confessions += 1


@apply.register
def _caught(event: e.Caught, village: Village) -> None:
    _began_a_story(event, village)
    village.counts.liars_caught += 1


@apply.register
def _found(event: e.Found, village: Village) -> None:
    _began_a_story(event, village)
    _take_away(village, event.scene, event.leaving)


@apply.register
def _traces_removed(event: e.TracesRemoved, village: Village) -> None:
    village.counts.goal_acts += 1
    _take_away(village, event.scene, event.leaving)


def _take_away(village: Village, scene: str, leaving: Leaving) -> None:
    for scenes in village.scenes.values():
        if old := scenes.get(scene):
            scenes[scene] = replace(old, leavings=tuple(each for each in old.leavings if each != leaving))


@apply.register
def _judged(event: e.Judged, village: Village) -> None:
    _began_a_story(event, village)
    village.counts.convictions += event.guilty
    village.counts.wrongful_convictions += event.guilty and event.accused != event.culprit
    if event.sentence:
        village.villagers[event.accused].sentence = event.sentence
    accuser = village.villagers[event.villager]
    if accuser.inquiry and not event.guilty:
        accuser.inquiry = replace(accuser.inquiry, cleared=(*accuser.inquiry.cleared, event.accused))


@apply.register
def _sentence_ended(event: e.SentenceEnded, village: Village) -> None:
    village.villagers[event.villager].sentence = None


@apply.register
def _scene_left(event: e.SceneLeft, village: Village) -> None:
    scene = event.scene
    warm = {key: old for key, old in village.scenes.get(scene.neighbourhood, {}).items() if old.until >= event.tick}
    village.scenes[scene.neighbourhood] = warm | {scene.id: scene}


@apply.register
def _inquiry_began(event: e.InquiryBegan, village: Village) -> None:
    village.villagers[event.villager].inquiry = event.inquiry
    village.counts.inquiries += 1


@apply.register
def _inquiry_ended(event: e.InquiryEnded, village: Village) -> None:
    villager = village.villagers[event.villager]
    villager.inquiry, villager.closed = None, [*villager.closed, event.closed][-MOST_CLOSED:]


@apply.register
def _questioned(event: e.Questioned, village: Village) -> None:
    villager = village.villagers[event.villager]
    village.counts.goal_acts += _has_a_quest(villager)
    if inquiry := villager.inquiry:
        villager.inquiry = replace(inquiry, asked=(*inquiry.asked, event.witness))


@apply.register
def _searched(event: e.Searched, village: Village) -> None:
    villager = village.villagers[event.villager]
    village.counts.goal_acts += _has_a_quest(villager)
    if inquiry := villager.inquiry:
        villager.inquiry = replace(inquiry, searches=inquiry.searches + 1)


def _has_a_quest(villager: Villager) -> bool:
    return any(goal.aim == "find out" for goal in villager.goals)
