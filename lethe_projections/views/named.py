"""Values that the log stores as bare arrays, with their fields named for a view's JSON."""

from msgspec.structs import astuple, replace

from lethe_core.language.speech import Speech
from lethe_core.village.curve import Curve, Shape, Use
from lethe_core.village.state import Mood
from lethe_core.village.story import Root, Story


class UseView(Use, frozen=True, array_like=False):
    pass


class ShapeView(Shape, frozen=True, array_like=False):
    pass


class CurveView(Curve, frozen=True, array_like=False):
    uses: tuple[UseView, ...] = ()
    shape: ShapeView | None = None


class MoodView(Mood, frozen=True, array_like=False):
    pass


class RootView(Root, frozen=True, array_like=False):
    pass


class StoryView(Story, frozen=True, array_like=False):
    pass


def curve_view(curve: Curve, speech: Speech) -> CurveView:
    """A stock detail that a use skipped is given in words."""

    def named(part: str) -> str:
        return "~" + speech.detail(part[1:]) if part.startswith("~") else speech.detail(part)

    uses = tuple(UseView(use.tick, use.weight, use.decay, tuple(map(named, use.skipped))) for use in curve.uses)
    return CurveView(*astuple(replace(curve, uses=uses, shape=curve.shape and ShapeView(*astuple(curve.shape)))))


def story_view(story: Story) -> StoryView:
    details = tuple(replace(each, story=story_view(each.story)) if each.story else each for each in story.details)
    return StoryView(*astuple(replace(story, details=details)))
