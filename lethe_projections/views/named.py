"""Values that the log stores as bare arrays, with their fields named for a view's JSON."""

from lethe_core.village.state import Curve, Mood
from lethe_core.village.story import Story


class CurveView(Curve, frozen=True, array_like=False):
    pass


class MoodView(Mood, frozen=True, array_like=False):
    pass


class StoryView(Story, frozen=True, array_like=False):
    pass
