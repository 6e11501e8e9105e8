"""Which of a villager's goals bear on a person or a story."""

from msgspec.structs import replace

from lethe_core.village.day import Moment
from lethe_core.village.memory.matching import same_story
from lethe_core.village.setting import Aim, Goal
from lethe_core.village.state import Villager
from lethe_core.village.story import Story


def with_aim(
    now: Moment, villager: Villager, aim: Aim, *, person: str | None = None, about: Story | None = None
) -> Goal | None:
    """The first such goal that is about this person, or this story, where those are given."""
    for goal in villager.goals:
        if goal.aim == aim and person in (None, goal.person) and (about is None or bears_on(goal, about)):
            return goal if now.of(villager).goals.enabled else None
    return None


def is_spreading(now: Moment, villager: Villager, story: Story) -> bool:
    village = now.village
    return now.of(villager).goals.enabled and any(
        same_story(village, story, replace(goal.story, day=story.day))
        for goal in villager.goals
        if goal.aim == "spread" and goal.story and (goal.story.verb is None or goal.story.verb in village.deeds)
    )


def bears_on(goal: Goal, story: Story) -> bool:
    """A goal's `story` names one incident, and its `matter` all the trouble with a thing or a person."""
    if goal.story and (sought := goal.story.incident):
        parts = zip((sought.other, sought.thing), (story.other, story.thing), strict=True)
        return sought.deed == story.about and all(ours in (None, theirs) for ours, theirs in parts)
    return goal.matter in (None, story.matter, story.other, story.thing)
