"""The changes that a story can take and still make sense. Memory and gossip both go through these."""

from collections.abc import Sequence

from msgspec.structs import replace

from lethe_core.village.day import Moment
from lethe_core.village.deeds import Deed
from lethe_core.village.state import Villager
from lethe_core.village.story import CauseKind, Detail, Polarity, Story

Ladder = tuple[str, ...]

HUMAN_SCENES = frozenset({"stealth", "violence", "cover", "plot"})
"""Nobody hears the footsteps of a flood."""


def pliable(day: Moment, story: Story) -> Deed | None:
    """The story's deed, unless it is one to be left alone: unknown, indirect, denied or only asked about."""
    if story.verb is None or story.polarity == "deny" or (story.frame and story.frame.stance == "asks"):
        return None
    return day.village.deeds.get(story.verb)


def could_have_done(day: Moment, story: Story, cause: str, kind: CauseKind) -> bool:
    deed, frame = pliable(day, story), story.frame
    if deed is None or cause in (story.other, story.thing) or (frame and frame.by in (cause, story.subject)):
        return False
    if kind == "person":
        villager = day.village.villagers.get(cause)
        owner = (story.thing or "").startswith(f"{cause}'") or (story.thing or "").endswith(f" {cause}")
        return deed.doer != "none" and not owner and not (villager and villager.arrived > story.day)
    if kind == "unseen":
        return deed.doer == "any"
    return cause in deed.causes and befalls(day, story, cause, story.thing)


def befalls(day: Moment, story: Story, cause: str | None, thing: str | None) -> bool:
    """Whether an ordinary cause is known to do such harm: frost does not spoil silver, and mould is no disaster."""
    kinds = [kind for kind in day.setting.happenings if cause in kind.causes]
    return not kinds or any(story.deed in (kind.deed, "tale") and thing in (None, *kind.things) for kind in kinds)


def blaming(day: Moment, story: Story, cause: str | None, kind: CauseKind) -> Story:
    """A weapon goes with a hand, and a motive with whoever had it."""
    by_hand = kind == "person"
    tool = story.tool if by_hand else None
    return _refitted(day, story, story.recast(actor=cause, actor_kind=kind, by_hand=by_hand, tool=tool, why=None))


def turned(day: Moment, story: Story, *, harder: bool) -> Story | None:
    """The story of a worse deed, or a milder one: borrowed, took, stole."""
    old = pliable(day, story)
    name = old and (old.harder if harder else old.softer)
    if not (old and name and story.by_hand):
        return None
    new = day.village.deeds[name]
    if story.thing not in (None, *new.things) and new.things != old.things:
        return None
    if story.frame and not new.about:
        return None  # nobody confesses to a loan
    matter = story.matter or (new.about and (story.thing or story.other))
    polarity: Polarity | None = "affirm" if new.about else None
    return _refitted(day, story, story.recast(verb=name, about=new.about, polarity=polarity, matter=matter))


def _refitted(day: Moment, old: Story, new: Story) -> Story:
    """The new version, less the details that suited only the old: nobody hushes up a loan."""
    if not new.details:
        return new
    ladders = (*day.setting.details, *day.setting.embellishments)
    stale = {rung for ladder in {*suiting(day, old, ladders)} - {*suiting(day, new, ladders)} for rung in ladder}
    return replace(new, details=tuple(detail for detail in new.details if detail.text not in stale))


def suiting(day: Moment, story: Story, ladders: Sequence[Ladder]) -> list[Ladder]:
    """The ladders of detail that fit a story. After a report or a proof, any would seem to be of the telling."""
    deed = pliable(day, story)
    if deed is None or (story.frame and story.frame.stance not in ("saw", "found")):
        return []
    sorts, suits = {deed.name, deed.about, *deed.scenes}, day.setting.suits
    if deed.doer == "any" and not story.by_hand:
        sorts -= HUMAN_SCENES
    return [ladder for ladder in ladders if not sorts.isdisjoint(suits.get(ladder[0], deed.scenes))]


def has_rung(story: Story, ladder: Ladder) -> bool:
    return any(detail.text in ladder for detail in story.details)


def with_detail(day: Moment, villager: Villager, story: Story, detail: Detail) -> Story:
    """The story with one more detail. It has room for one borrowed gist, and when crowded gives up its oldest."""
    if any((detail.text, detail.story) == (each.text, each.story) for each in story.details):
        return story
    kept = [each for each in story.details if not (each.borrowed and detail.borrowed)]
    crowded = len(kept) >= day.of(villager).distortion.max_details
    return replace(story, details=(*kept[crowded:], detail))
