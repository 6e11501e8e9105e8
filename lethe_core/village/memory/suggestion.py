"""What a later account of an incident does to one's own (Loftus 1975). It fills gaps most easily."""

from collections.abc import Collection

from msgspec.structs import replace

from lethe_core.village.culture.conviction import is_credited
from lethe_core.village.day import Day
from lethe_core.village.memory import reshaping
from lethe_core.village.memory.conscience import is_talked_out_of
from lethe_core.village.memory.matching import own_doing
from lethe_core.village.memory.parts import DOER, name_of
from lethe_core.village.memory.profiles import profile_of
from lethe_core.village.memory.retrieval import credence, lapsed, retention
from lethe_core.village.state import Memory, Villager
from lethe_core.village.story import Detail, Story


def suggested(day: Day, hearer: Villager, known: Memory, told: Story, trust: float, key: str) -> Story:
    """The hearer's story after the other has worked on it."""
    own, profile = known.story, profile_of(day.of(hearer))
    if not profile.fades or known.lie or known.pinned:
        return own
    if own_doing(hearer, known):
        persuaded = _offers_another_doer(day, hearer, known, told) and is_talked_out_of(
            day, hearer, known, credence(trust), key
        )
        return reshaping.blaming(day, own, told.actor, told.actor_kind) if persuaded and not own.frame else own
    fills = day.of(hearer).gossip.suggestibility * credence(trust)
    if profile.has_parts:
        return _part_by_part(day, hearer, known, told, fills, key)
    if not reshaping.pliable(day, own):
        return own
    replaces, draw = fills * (1 - known.curve.at(day.tick)), day.chance.draw("suggest", key)
    if _offers_another_doer(day, hearer, known, told) and draw < (replaces if own.actor else fills):
        own = reshaping.blaming(day, own, told.actor, told.actor_kind)
    if draw < replaces and own.when and told.when and own.when != told.when:
        own = own.recast(when=told.when)
    news = [each for each in told.details if _could_take(day, own, each) and (each.borrowed or _is_stock(day, each))]
    return reshaping.with_detail(day, hearer, own, news[-1]) if draw < fills and news else own


def _offers_another_doer(day: Day, hearer: Villager, known: Memory, told: Story) -> bool:
    own = known.story
    if told.actor in (None, own.actor, hearer.name, *own.people) or is_credited(day, hearer, known):
        return False
    return told.by_hand or told.verb == own.verb


def _part_by_part(day: Day, hearer: Villager, known: Memory, told: Story, fills: float, key: str) -> Story:
    own, gaps = known.story, lapsed(day, hearer, known)
    held = retention(day, hearer, known) | dict.fromkeys(gaps, 0.0)

    def yields(part: str) -> bool:
        resistance = 1.0 if part == DOER else day.of(hearer).human.resistance
        return day.chance.happens(fills * (1 - resistance * held.get(part, 0.0)), "suggest", key, part)

    if deed := reshaping.pliable(day, own):
        if _offers_another_doer(day, hearer, known, told) and yields(DOER):
            own = reshaping.blaming(day, own, told.actor, told.actor_kind)
        # A weapon and a motive go with their doer, and an odd sight is named for its place.
        roles = ["when", *(["place"] * (not own.motif)), *(["tool", "why"] * (own.actor == told.actor))]
        for role in roles if deed.name == told.verb or deed.about else ():
            if getattr(told, role) not in (None, getattr(own, role)) and yields(role):
                own = own.recast(**{role: getattr(told, role)})

    room = max(day.of(hearer).distortion.max_details, len(told.details), len(own.details))
    room += len(told.details) if known.source == "seen" and not known.revision else 0
    for detail in told.details:
        rival = next((each for each in own.details if each.text in day.ladder_of(detail.text)), None)
        if rival and rival.text != detail.text and yields(name_of(rival)):
            own = replace(own, details=tuple(detail if each is rival else each for each in own.details))
        elif not rival and _could_take(day, own, detail) and yields(name_of(detail)):
            own = _with_room_for(own, detail, gaps, room)
    return own


def _with_room_for(story: Story, detail: Detail, gaps: Collection[str], room: int) -> Story:
    """A crowded story gives up what has lapsed, or else its oldest detail. It has room for one borrowed gist."""
    kept = [each for each in story.details if not (each.borrowed and detail.borrowed)]
    if len(kept) >= room:
        kept.remove(next((each for each in kept if name_of(each) in gaps), kept[0]))
    return replace(story, details=(*kept, detail))


def _is_stock(day: Day, detail: Detail) -> bool:
    return bool(day.ladder_of(detail.text))


def _could_take(day: Day, story: Story, detail: Detail) -> bool:
    """Whether the detail is new, and suits the story, which has no other rung of its ladder."""
    if not (ladder := day.ladder_of(detail.text)):
        return detail not in story.details
    return bool(reshaping.suiting(day, story, [ladder])) and not reshaping.has_rung(story, ladder)
