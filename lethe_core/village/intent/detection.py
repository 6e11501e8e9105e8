"""Catching a liar. People do it by what they know, and hardly ever by demeanour (Park, Levine et al. 2002).

A villager cannot tell a lie from an honest error, so either may be taken for the other.
"""

from collections.abc import Sequence

from lethe_core.village.chance import Chance
from lethe_core.village.day import Day
from lethe_core.village.events import Told
from lethe_core.village.intent import scenes, sequels
from lethe_core.village.intent.events import Caught, Slip
from lethe_core.village.intent.sequels import ELSEWHERE, LIED, NEAR
from lethe_core.village.memory.matching import bearing_on, own_doing
from lethe_core.village.social import ties
from lethe_core.village.state import Memory, Villager
from lethe_core.village.story import Frame, Story

OWN_WORD = 0.2
"""The trust by which someone's word on their own whereabouts falls short of a witness's."""


def notice(day: Day) -> None:
    """Everyone sets what they were told today, on somebody's word, against what they know."""
    if not day.params.lies.enabled:
        return
    for told in day.logged(Told):
        story = told.story
        if not (story.frame and story.about and (hearer := day.village.villagers.get(told.hearer))):
            continue
        if story.verb != LIED:
            examine(day, hearer, story)
        elif not told.known and story.subject != hearer.name and story.subject in hearer.ties:
            if story.subject in day.setting.players:  # renown sees to these
                continue
            shift = day.of(hearer).lies.disgrace * ties.tie(day, hearer, told.teller).trust
            ties.move(day, hearer, story.subject, -shift, told.id)


def examine(day: Day, villager: Villager, story: Story) -> Memory | None:
    """Go over all that has been vouched for about this incident. Return the news of a lie, if one comes to light."""
    known = [memory for memory in bearing_on(day.village, villager, story) if not memory.lie]
    if not day.params.lies.enabled or any(own_doing(villager, memory) for memory in known):
        return None
    excused, luck = {villager.name, None, *sequels.known_liars(villager, story)}, Chance(day.village.setup.seed, 0)
    for memory in known:
        frame = memory.story.frame
        if frame is None or frame.by in excused or frame.stance not in ("says", "saw", "denies"):
            continue
        if luck.happens(day.of(villager).lies.catching, "catch", memory.id) and (
            slip := _slip(day, villager, memory, known)
        ):
            return catch(day, villager, frame.by or "", memory, *slip)
    return None


def _slip(day: Day, villager: Villager, word: Memory, known: Sequence[Memory]) -> tuple[Slip, Memory | None] | None:
    """How the word goes against what the villager knows, and the memory that says otherwise."""
    story = word.story
    if story.polarity == "affirm":
        sworn = story.frame is not None and story.frame.stance == "saw" and not story.indirect
        return ("innocent", None) if sworn and story.actor == villager.name else None
    for memory in known:
        other = memory.story
        if other.actor != story.actor or memory is word:
            continue
        if memory.source == "seen" and other.polarity == "affirm" and not (other.frame or other.indirect):
            return "saw", memory
        if story.verb == ELSEWHERE and other.verb in (ELSEWHERE, NEAR) and other.place != story.place:
            if _by(other) == _by(story):
                return "changed", memory
            if _credit(day, villager, other) > _credit(day, villager, story):
                return "contradicted", memory
    return ("absent", None) if story.verb == ELSEWHERE and _was_not_there(day, villager, story) else None


def _by(story: Story) -> str:
    return (story.frame and story.frame.by) or ""


def _credit(day: Day, villager: Villager, story: Story) -> float:
    by = _by(story)
    return 1.0 if by == villager.name else ties.tie(day, villager, by).trust - OWN_WORD * (by == story.actor)


def _was_not_there(day: Day, villager: Villager, alibi: Story) -> bool:
    scene = scenes.scene_of(day, villager, alibi)
    if scene is None or scene.whereabouts.get(villager.name) != alibi.place:
        return False
    absent = scene.whereabouts.get(alibi.subject, alibi.place) != alibi.place
    return absent and scenes.noticed(day, scene, villager.name, alibi.subject)


def catch(day: Day, villager: Villager, liar: str, word: Memory, how: Slip, against: Memory | None) -> Memory:
    """A lie about one's own part points to one's guilt. A lie about another's only costs trust."""
    own_part = word.story.actor == liar
    story = sequels.told_of(
        word.story, liar, LIED, polarity="affirm" if own_part else None, frame=Frame("found", villager.name)
    )
    event = Caught(
        id=day.id("s", "caught", villager.name, word.id),
        tick=day.tick,
        causes=(word.version, *([against.version] if against else [])),
        villager=villager.name,
        story=story,
        liar=liar,
        how=how,
        lie=word.root.event if word.root.kind == "lie" else None,
    )
    news = sequels.begin(day, event, word.importance, secrecy=against.secrecy if against else 0)
    ties.move(day, villager, liar, -day.of(villager).lies.disgrace, event.id)
    return news
