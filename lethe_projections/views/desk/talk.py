"""What is being said: each version of a story that villagers hold, with who would tell it to a stranger.

Nothing here asks what is true or how a story began, so neither the grouping nor the order gives that away.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import sqrt
from typing import Literal, NamedTuple

from lethe_core.errors import LetheError, resolve_person
from lethe_core.language.speech import Speech
from lethe_core.language.voicing import voiced_memory
from lethe_core.scenarios.forms import MAX_TEXT
from lethe_core.village.day import Moment
from lethe_core.village.intent.sequels import ELSEWHERE, NEAR
from lethe_core.village.interview.face import Face
from lethe_core.village.memory.matching import own_doing
from lethe_core.village.social import gossip, secrets
from lethe_core.village.state import Memory, Village, Villager
from lethe_core.village.story import ASKING, Claim, Story
from lethe_projections.views.desk.record import is_scripted, sort_of, terms
from lethe_projections.views.view import View

Stance = Literal["says", "hides", "silent"]
"""The silent have heard it, and do not believe it or have their reasons not to spread it."""

NOTABLE = 0.6
"""The importance below which an everyday doing is small talk."""
STALE_DAYS = 60
"""The age at which a story is half as notable."""
_EVERYDAY = ("work", "kindness", "quarrel", "accident")
_VOUCHING = ("saw", "found", "proves", "confesses")


class Held(NamedTuple):
    villager: str
    memory: Memory
    """As they would give it today."""
    stance: Stance


Topic = list[Held]
"""The versions that say the same in all that matters: the deed, who did it, and to whom or what."""


class Saying(View, frozen=True, kw_only=True):
    text: str
    said_by: tuple[str, ...]


class Talk(View, frozen=True, kw_only=True):
    tick: int
    total: int
    """How many there were before the limit."""
    sayings: tuple[Saying, ...]


class Filter(NamedTuple):
    about: str | None = None
    by: str | None = None
    place: str | None = None
    everything: bool = False
    """Whether small talk is wanted even when there is better."""


def talk(village: Village, speech: Speech, wanted: Filter = Filter(), limit: int | None = None) -> Talk:  # noqa: B008
    """Only what is said openly, the most notable first."""
    found = open_topics(village, speech, wanted)
    sayings = (Saying(text=text_of(typical(each), speech), said_by=names(each)) for each in first(found, limit))
    return Talk(tick=village.tick, total=len(found), sayings=tuple(sayings))


def open_topics(village: Village, speech: Speech, wanted: Filter) -> list[Topic]:
    return chosen(village, speech, topics(village, openly=True), wanted)


def topics(village: Village, *, openly: bool = False) -> list[Topic]:
    """All that has been passed on, or that a user has brought about."""
    now, found = Moment(village), defaultdict(list)
    for name in sorted(village.villagers):
        for held in _held_by(now, village.villagers[name]):
            if held.stance == "says" or not openly:
                found[gist_of(village, held.memory)].append(held)
    return [topic for topic in found.values() if any(_is_abroad(each.memory) or _is_kept(each) for each in topic)]


def _is_abroad(memory: Memory) -> bool:
    story = memory.story
    return bool(memory.hops or memory.lie) or is_scripted(story) or story.indirect or story.verb in ASKING


def _is_kept(held: Held) -> bool:
    return held.stance == "hides" and not is_small_talk([held])


def _held_by(now: Moment, villager: Villager) -> Iterator[Held]:
    """By the face that they show in an interview."""
    trust = now.of(villager).social.first_trust
    face, stranger = Face(now, villager, trust), secrets.Listener(None, trust)
    for memory in (*face.memories, *face.lies):
        says = _would_spread(villager, memory) and not _suspects_another(now, face, villager.name, memory)
        says = says and not gossip.is_unboasted(now.of(villager).gossip, villager, memory)
        yield Held(villager.name, memory, "says" if says else "silent")
    for memory in face.secrets:
        kept = memory in face.hidden or secrets.kept(now, villager, memory, stranger)
        yield Held(villager.name, memory, "hides" if kept else "silent")
    yield from (Held(villager.name, memory, "silent") for memory in face.disowned)


def _would_spread(villager: Villager, memory: Memory) -> bool:
    """Nobody spreads a charge against themselves, or one that they hold to be false."""
    story = memory.story
    if villager.is_exiled or memory.lie:
        return not villager.is_exiled
    if story.actor == villager.name and story.polarity == "affirm":
        return own_doing(villager, memory) or story.verb == NEAR
    if story.indirect or not (claim := story.claim) or not (contrary := villager.belief_in(claim.opposite())):
        return True
    belief = villager.belief_in(claim)
    return belief is not None and belief.confidence >= contrary.confidence


def _suspects_another(now: Moment, face: Face, name: str, memory: Memory) -> bool:
    """As in an interview, they hold with their lie, or else their firmest belief, or else their surest memory."""

    def blames(claim: Claim | None) -> bool:
        return bool(claim and claim.incident == incident and claim.polarity == "affirm" and claim.cause != name)

    story = memory.story
    incident = story.incident
    if memory.lie or story.indirect or incident is None or not blames(story.claim):
        return False
    accounts = (m for m in face.among((*face.lies, *face.memories), story) if not m.story.indirect)
    views = [(bool(m.lie), False, m.confidence_at(now.tick), m.story.actor) for m in accounts if blames(m.story.claim)]
    views += [(False, True, each.confidence, each.claim.cause) for each in face.beliefs if blames(each.claim)]
    return bool(views) and max(views, key=lambda view: (*view[:3], view[3] == story.actor))[3] != story.actor


def gist_of(village: Village, memory: Memory) -> tuple[object, ...]:
    story = memory.story
    if story.verb is None:
        of_format_1 = (story.deed, story.actor, story.other, story.thing, story.polarity, memory.origin)
        return (story.words.casefold().rstrip(".!"),) if story.words else of_format_1
    frame = story.frame if story.frame and story.frame.stance in _VOUCHING and story.frame.by else None
    placed = story.verb in (ELSEWHERE, NEAR, "be at") or not (story.actor or story.other or story.thing)
    kind = (story.verb, None) if story.indirect else (None, frame)
    polarity = story.polarity if story.actor or story.polarity == "deny" else None
    parts = (sort_of(village, story), story.actor, story.other, story.thing, polarity)
    return (*kind, *parts, story.place if placed else None)


def chosen(village: Village, speech: Speech, found: Iterable[Topic], wanted: Filter) -> list[Topic]:
    """Those that pass the filter, the most notable first. Small talk is left out unless there is nothing else."""
    people, sought = _people(village, speech, wanted), _sought(wanted.about)
    fitting = [
        kept
        for topic in found
        if (kept := topic if people is None else [each for each in topic if each.villager in people])
        if not sought or any(sought <= _terms_of(story, text, speech) for story, text in _versions(kept))
    ]
    fitting.sort(key=lambda topic: (is_small_talk(topic), -notability(village, topic)))
    return fitting if wanted.everything else [topic for topic in fitting if not is_small_talk(topic)] or fitting


def _versions(topic: Topic) -> set[tuple[Story, str]]:
    return {(each.memory.story, each.memory.text) for each in topic}


def _sought(about: str | None) -> frozenset[str]:
    if about is None:
        return frozenset()
    if len(about) > MAX_TEXT or not (sought := terms(about) or frozenset(about.casefold().split())):
        raise LetheError(f"`about` should be a name or a few words, of {MAX_TEXT:,} characters at most.")
    return sought


def _terms_of(story: Story, text: str, speech: Speech) -> frozenset[str]:
    """Its words, with those of its matter and of its incident's title."""
    title = speech.title(story) if story.about else ""
    said = " ".join((text or speech.story(story), title, speech.name(story.matter or ""), *story.people))
    return terms(said) | {*said.casefold().split()}


def _people(village: Village, speech: Speech, wanted: Filter) -> set[str] | None:
    """`by` is a villager or a faction. At a place are those who work there or are there today."""
    if wanted.by is None and wanted.place is None:
        return None
    setting, people = village.setting, list(village.villagers.values())
    if wanted.by is not None:
        by = _named(wanted.by, [*village.villagers, *(each.name for each in setting.factions)], speech, "villager")
        people = [each for each in people if by in (each.name, *each.person.factions)]
    if wanted.place is not None:
        at = _named(wanted.place, [*setting.places, *(each.name for each in setting.neighbourhoods)], speech, "place")
        people = [each for each in people if at in (each.place, each.person.workplace, each.person.neighbourhood)]
    return {each.name for each in people}


def _named(name: str, known: Sequence[str], speech: Speech, what: str) -> str:
    """As the scenario has it, or as it is being read."""
    spellings = {speech.name(each): each for each in known} | {each: each for each in known}
    return spellings[resolve_person(name, spellings, what)]


def is_small_talk(topic: Topic) -> bool:
    return all(
        memory.story.deed in _EVERYDAY and not memory.story.polarity and memory.importance < NOTABLE
        for _, memory, _ in topic
    )


def notability(village: Village, topic: Topic) -> float:
    """The grave, the widely told, the recent and what touches a player. Where someone was counts for less."""
    story, players = topic[0].memory.story, village.setting.players
    weight = max(each.memory.importance for each in topic) ** 2
    weight *= (1 + is_scripted(story)) * (1 + any(name in players for name in story.people))
    weight /= 1 + (story.indirect or story.polarity == "deny") + 2 * (story.verb in (ELSEWHERE, NEAR))
    age = village.tick - max(each.memory.fresh for each in topic)
    return weight * sqrt(len(names(topic, "says", "hides")) or 0.5) * STALE_DAYS / (STALE_DAYS + age)


def names(topic: Topic, *stances: Stance) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each.villager for each in topic if not stances or each.stance in stances))


def typical(topic: Topic) -> Memory:
    """The version that most would tell, and of those the fullest."""
    held = [each for each in topic if each.stance == "says"] or topic
    counts = Counter(_told(each.memory.story) for each in held)
    return max((each.memory for each in held), key=lambda m: (counts[_told(m.story)], _fullness(m.story)))


def _told(story: Story) -> tuple[object, ...]:
    return story.verb, story.place, story.frame


def _fullness(story: Story) -> tuple[int, ...]:
    return sum(map(bool, (story.words, story.when, story.why, story.tool))), -abs(len(story.details) - 1)


def text_of(memory: Memory, speech: Speech) -> str:
    return voiced_memory(memory, speech).text


def first(found: list[Topic], limit: int | None) -> list[Topic]:
    if limit is not None and (isinstance(limit, bool) or not isinstance(limit, int) or limit < 1):
        raise LetheError(f"The limit should be a whole number from 1, not {limit!r}.")
    return found[:limit]
