"""What villagers make of a player's words."""

from msgspec.structs import replace

from lethe_core.village.day import Day
from lethe_core.village.events import Conversed
from lethe_core.village.intent import detection
from lethe_core.village.intent.events import Lied, Slip
from lethe_core.village.intent.sequels import known_liars
from lethe_core.village.intent.state import Lie
from lethe_core.village.interventions import Say, Tale
from lethe_core.village.memory.encoding import remember
from lethe_core.village.memory.matching import bearing_on, own_doing, same_story
from lethe_core.village.memory.retrieval import credence
from lethe_core.village.social import courtesy, rehearing, ties
from lethe_core.village.social.audience import reached
from lethe_core.village.state import Account, Memory, Said, Villager
from lethe_core.village.story import Frame, Root, Story

_VOUCHED = ("saw", "denies", "proves", "confesses")
"""The stances in which a speaker stakes their own word."""


def hear(day: Day, event: str, act: Say) -> None:
    hearers = reached(day, act.audience, act.to)
    account = _account(day, event, act, act.tale, hearers) if act.tale else None
    for hearer in hearers:
        key = day.id("e", "conversed", hearer.name)
        talk = Conversed(
            id=key, tick=day.tick, causes=(event,), villager=hearer.name, caller=act.teller, courtesies=act.courtesies
        )
        if account is None:
            courtesy.converse(day, talk)
            continue
        cause = account.origin
        slip, offence = _slip(day, hearer, act.teller, account.story), _offence(day, hearer, act.teller, account)
        memory = _take_in(day, cause, hearer, act.teller, account, doubted=slip is not None)
        courtesy.converse(day, replace(talk, heard=(Said(memory.id, account.story.gist(), account.secrecy),)), offence)
        if slip and day.params.lies.enabled and act.teller not in known_liars(hearer, account.story):
            detection.catch(day, hearer, act.teller, replace(memory, story=account.story, root=account.root), *slip)


def _account(day: Day, event: str, act: Say, tale: Tale, hearers: list[Villager]) -> Account | None:
    story = replace(_on_their_word(tale.story, act.teller), day=day.tick)
    source = None if story.frame or act.teller in story.people else act.teller
    account = replace(tale.account(event, day.tick, Root("god", event, act.god)), story=story, word_of=source)
    if not act.lie:
        return account
    if day.is_cancelled(key := day.id("l", event)):
        return None
    day.log(
        Lied(
            id=key,
            tick=day.tick,
            causes=(event,),
            villager=act.teller,
            story=story,
            lie=Lie("bidden", "played"),
            god=act.god,
            hearers=tuple(hearer.name for hearer in hearers),
        )
    )
    return replace(account, origin=key, root=Root("lie", key, act.god))


def _on_their_word(story: Story, teller: str) -> Story:
    """A story of a misdeed of the teller's own goes round as a confession or a denial."""
    if story.actor == teller and story.about and not story.frame:
        return story.recast(frame=Frame("denies" if story.polarity == "deny" else "confesses", teller))
    return story


def _take_in(day: Day, cause: str, hearer: Villager, teller: str, account: Account, *, doubted: bool) -> Memory:
    """A story that they know is heard again. A lucky guess does not bring a secret into the open."""
    trust = ties.trust_in_caller(day, hearer, teller) * (1 - doubted / 2)
    story, root = account.story, account.root
    heard = rehearing.Hearing(
        cause, hearer, teller, story, root, account.importance, trust, account.secrecy, hearer.name, account.pinned
    )
    known = rehearing.recognised(day, heard) or (None if heard.pinned else _said_before(day, hearer, teller, story))
    if known is None:
        return remember(day, hearer, account, "heard", cause, confidence=credence(trust), teller=teller, trust=trust)
    heard = replace(heard, secrecy=max(account.secrecy, known[0].secrecy))
    if suggestion := rehearing.hear_again(day, heard, *known):
        rehearing.overwrite(day, [suggestion])
    return known[0]


def _said_before(day: Day, hearer: Villager, teller: str, story: Story) -> tuple[Memory, Story] | None:
    """Even a secret that goes against what they know is remembered only once."""
    alike = (m for m in hearer.knowledge() if m.teller == teller and m.story.actor == story.actor)
    return next(((m, m.story) for m in alike if same_story(day.village, m.story, story)), None)


def _offence(day: Day, hearer: Villager, teller: str, account: Account) -> float:
    """Nobody likes to be accused to their face, guilty or not. To be accused again is no worse."""
    story, caller = account.story, hearer.callers.get(teller)
    if (story.actor, story.polarity) != (hearer.name, "affirm") or (story.frame and story.frame.by != teller):
        return 0.0
    again = caller and any(said.story.claim == story.claim for said in caller.heard)
    return 0.0 if again else day.of(hearer).social.deed_impact * account.importance


def _slip(day: Day, hearer: Villager, teller: str, story: Story) -> tuple[Slip, Memory | None] | None:
    """How the teller's own word goes against what the hearer knows. Whoever did the deed has reason to keep quiet."""
    frame = story.frame
    if not (story.about and story.actor) or (frame and (frame.by != teller or frame.stance not in _VOUCHED)):
        return None
    known = [memory for memory in bearing_on(day.village, hearer, story) if not (memory.lie or memory.story.indirect)]
    if any(own_doing(hearer, memory) for memory in known):
        return None
    if story.actor == hearer.name:
        return ("innocent", None) if frame and frame.stance == "saw" and story.polarity == "affirm" else None
    sights = [m for m in known if _is_sight(m)]
    if sights and any(m.story.actor == story.actor for m in sights) != (story.polarity == "affirm"):
        return "saw", sights[0]
    sworn = (m for m in known if m.story.frame == frame == Frame("saw", teller) and m.teller == teller)
    return next((("changed", m) for m in sworn if m.story.actor not in (None, story.actor) and not m.revision), None)


def _is_sight(memory: Memory) -> bool:
    story = memory.story
    return (
        memory.source == "seen"
        and story.polarity == "affirm"
        and bool(story.actor)
        and not (story.frame or story.undated)
    )
