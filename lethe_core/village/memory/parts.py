"""A story as parts that are remembered, told and lost one by one. What is left when all have gone is its gist."""

from collections.abc import Collection
from itertools import compress
from operator import attrgetter, itemgetter

from msgspec.structs import replace

from lethe_core.village.day import Moment
from lethe_core.village.memory.reshaping import pliable
from lethe_core.village.story import Detail, Story

DOER = "actor"
WORDING = "words"
CIRCUMSTANCES = ("thing", "place", "when", "tool", "why")

_ROLES = (DOER, *CIRCUMSTANCES, WORDING)
_fillers = attrgetter(DOER, *CIRCUMSTANCES, "verb")
_is_filled = itemgetter(1)
_SPARE = CIRCUMSTANCES[1:]
_spare = attrgetter(*_SPARE)


def name_of(detail: Detail) -> str:
    return detail.borrowed or detail.text


def wording_of(detail: Detail) -> str:
    """Just how a detail was put is a part of its own."""
    return f"~{detail.text}"


def parts_of(now: Moment, story: Story) -> dict[str, str]:
    """Each part's name and content. A story that is to be left alone has only its details."""
    parts: dict[str, str] = {}
    for detail in story.details:
        parts[name_of(detail)] = ""
        if len(now.ladder_of(detail.text)) > 1:
            parts[wording_of(detail)] = ""
    if pliable(now, story):
        parts |= filter(_is_filled, zip(_ROLES, _fillers(story), strict=False))
    return parts


def trimmings(now: Moment, story: Story) -> list[str]:
    """The parts that the story can be told without."""
    deed = pliable(now, story)
    roles = [role for role in compress(_SPARE, _spare(story)) if role not in deed.needs] if deed else []
    return [*roles, *map(name_of, story.details)] if story.details else roles


def without(now: Moment, story: Story, parts: Collection[str]) -> Story:
    """The story less those of the parts that it can spare."""
    if not parts:
        return story
    deed = pliable(now, story)
    details = story.details and tuple([detail for detail in story.details if name_of(detail) not in parts])
    roles = {r: None for r in parts if r in _SPARE and r not in deed.needs and getattr(story, r)} if deed else {}
    if roles or (story.words and deed and WORDING in parts):
        return replace(story, words=None, whole=None, details=details, **roles)
    return story if len(details) == len(story.details) else story.keeping(details)


def left_out(now: Moment, own: Story, said: Story) -> list[str]:
    """The parts of one version that another does not bear out."""
    if own is said:
        return []
    theirs = parts_of(now, said)
    missing = [part for part, content in parts_of(now, own).items() if theirs.get(part) != content]
    return [*missing, WORDING] if own.words and not said.words and WORDING not in missing else missing
