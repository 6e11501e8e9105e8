"""One page to read before a game: what has changed, what is said and hidden, and where each villager stands.

The stories are numbered, so that a villager takes one line however much they know.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from msgspec.structs import asdict

from lethe_core.errors import LetheError, resolve_person
from lethe_core.history.branch import Branch
from lethe_core.village.day import Moment
from lethe_core.village.intent.state import Reticence
from lethe_core.village.social import secrets, ties
from lethe_core.village.state import Village, Villager
from lethe_core.village.story import ASKING
from lethe_projections.views.desk import talk
from lethe_projections.views.desk.brief_page import Brief, BriefStory, BriefVillager, Hidden, Opinion
from lethe_projections.views.desk.record import Record, terms
from lethe_projections.views.desk.regard import regard
from lethe_projections.views.desk.rumours import by_verdict, rumour_of
from lethe_projections.views.desk.talk import Filter, Held, Topic
from lethe_projections.views.desk.turns import turns
from lethe_projections.views.desk.verdicts import Judge
from lethe_projections.views.players import played

USUAL_DAYS = 7
MOST_CHANGES, MOST_STORIES, MOST_VILLAGERS = 6, 10, 25
MOST_SECRETS, MOST_OF_PLAYERS, MOST_FADED = 3, 4, 2


class _Town(NamedTuple):
    now: Moment
    topics: list[Topic]
    held: Mapping[str, list[Held]]
    """By villager."""


def _town(village: Village) -> _Town:
    topics, held = talk.topics(village), defaultdict(list)
    for topic in topics:
        for each in topic:
            held[each.villager].append(each)
    return _Town(Moment(village), topics, held)


def brief(branch: Branch, village: Village, since: int | None, of: str | None, *, everything: bool) -> Brief:
    """`since` is the first day that counts. The brief of one villager or player leaves nothing out."""
    since, speech, judge = _first_day(since, village.tick), branch.speech, Judge(branch, village)
    players = players_of(branch, judge.record)
    if of is not None:
        of = resolve_person(of, [*village.villagers, *players, *village.setting.offstage], "villager or player")
        players = players if of in village.villagers else [of]
    whole = everything or of is not None
    town, before = _town(village), _town(branch.village(since - 1)) if since else None
    parts = [part for topic in town.topics for part in by_verdict(judge, topic) if of is None or _touches(part, of)]
    parts = talk.chosen(village, speech, parts, Filter())
    shown = parts if whole else _foremost(parts, players)
    people = [
        _villager(branch, town, before, village.villagers[name], shown, players)
        for name in ([of] if of in village.villagers else village.villagers)
    ]
    if of is not None and of not in village.villagers:
        people = [each for each in people if each.knows or each.hides or each.opinions[0].regard]
    kept = people if whole else _most_involved(people)
    changes, more_changes = turns(branch, since, village.tick, None if whole else MOST_CHANGES, of)
    was = {talk.gist_of(before.now.village, each[0].memory): each for each in before.topics} if before else {}
    return Brief(
        name=speech.name(village.setting.name),
        language=speech.pack.code,
        tick=village.tick,
        since=since,
        of=of,
        notes=village.setting.notes_on("person", of) if of else {},
        whole=whole,
        players=tuple(players),
        changes=tuple(changes),
        more_changes=more_changes,
        stories=tuple(_story(judge, number, part, was) for number, part in enumerate(shown, start=1)),
        more_stories=len(parts) - len(shown),
        faded=tuple(talk.text_of(talk.typical(each), speech) for each in _faded(branch, town, before, of)),
        villagers=tuple(kept),
        more_villagers=len(people) - len(kept),
    )


def players_of(branch: Branch, record: Record) -> list[str]:
    """Where a scenario names none, a victim who is offstage is not taken for one."""
    setting = record.village.setting
    return [name for name in played(branch, setting) if setting.players or not record.death_of(name)]


def _first_day(since: int | None, tick: int) -> int:
    if since is None:
        return max(tick - USUAL_DAYS + 1, 0)
    if isinstance(since, bool) or not isinstance(since, int) or not 0 <= since <= tick:
        raise LetheError(f"`since` should be a day from 0 to {tick}, not {since!r}.")
    return since


def _is_about(topic: Topic, name: str) -> bool:
    story = topic[0].memory.story
    said_by = (story.frame and story.frame.by, *(each.memory.word_of for each in topic))
    return name in (*story.people, *said_by) or (bool(story.words) and set() < terms(name) <= terms(story.words))


def _touches(topic: Topic, name: str) -> bool:
    return _is_about(topic, name) or any(name in (each.villager, each.memory.teller) for each in topic)


def _slightness(topic: Topic) -> tuple[bool, bool]:
    """A charge comes before a deed, and that before questions that someone has been asking."""
    story = topic[0].memory.story
    return story.verb in ASKING, not story.polarity


def _foremost(parts: list[Topic], players: Sequence[str]) -> list[Topic]:
    """Places are kept for secrets and for what is said of the players, however few have them."""
    places = range(len(parts))
    hidden = [n for n in places if talk.names(parts[n], "hides")]
    weightiest = sorted(places, key=lambda n: _slightness(parts[n]))
    of_each = [[n for n in weightiest if _is_about(parts[n], name)] for name in players]
    in_turn = [each[rank] for rank in range(MOST_OF_PLAYERS) for each in of_each if rank < len(each)]
    room = max(MOST_OF_PLAYERS, min(len(players), MOST_STORIES - MOST_SECRETS))
    wanted = dict.fromkeys([*hidden[:MOST_SECRETS], *[*dict.fromkeys(in_turn)][:room], *places])
    return [parts[n] for n in sorted([*wanted][:MOST_STORIES])]


def _story(judge: Judge, number: int, part: Topic, was: Mapping[tuple[object, ...], Topic]) -> BriefStory:
    then = was.get(talk.gist_of(judge.record.village, part[0].memory), [])
    return BriefStory(
        **asdict(rumour_of(judge, part)),
        number=number,
        new=not then,
        leaked=bool(then and talk.names(part, "says") and not talk.names(then, "says")),
        reached=tuple(sorted({*talk.names(part)} - {*talk.names(then)})),
    )


def _faded(branch: Branch, town: _Town, before: _Town | None, of: str | None) -> list[Topic]:
    """What several were saying, and nobody now has."""
    if before is None:
        return []
    village, then = town.now.village, before.now.village
    origins = {each.memory.origin for held in town.held.values() for each in held}
    gone = [
        topic
        for topic in before.topics
        if len(talk.names(topic, "says")) > 1 and not talk.is_small_talk(topic)
        if origins.isdisjoint(each.memory.origin for each in topic) and (of is None or _touches(topic, of))
    ]
    gists = {talk.gist_of(village, topic[0].memory) for topic in town.topics}
    gone = [topic for topic in gone if talk.gist_of(then, topic[0].memory) not in gists]
    return talk.chosen(then, branch.speech, gone, Filter())[: None if of else MOST_FADED]


def _villager(
    branch: Branch, town: _Town, before: _Town | None, villager: Villager, shown: list[Topic], players: Sequence[str]
) -> BriefVillager:
    name, now = villager.name, town.now
    theirs = {number: own for number, part in enumerate(shown, 1) if (own := [h for h in part if h.villager == name])}
    hides = {number: why for number, own in theirs.items() if (why := _why_hidden(now, villager, own))}
    listed = {held.memory.id for own in theirs.values() for held in own}
    unlisted = [held for held in town.held.get(name, ()) if held.memory.id not in listed]
    others = {talk.gist_of(now.village, each.memory) for each in unlisted if _why_hidden(now, villager, [each])}
    earlier = before and before.now.village.villagers.get(name)
    opinions = (
        Opinion(
            player=player,
            regard=regard(now, villager, player, town.held.get(name, ())),
            was=regard(before.now, earlier, player, before.held.get(name, ())) if before and earlier else (),
            trust=ties.trust(now, villager, player),
            stories=tuple(number for number in theirs if _is_about(shown[number - 1], player)),
        )
        for player in players
    )
    return BriefVillager(
        name=name,
        role=branch.speech.role(villager.person.role, name),
        standing=villager.sentence.penalty if villager.sentence else "inquiring" if villager.inquiry else None,
        knows=tuple(number for number in theirs if number not in hides),
        hides=tuple(Hidden(story=number, why=why) for number, why in hides.items()),
        hides_more=len(others),
        opinions=tuple(opinions),
    )


def _why_hidden(now: Moment, villager: Villager, own: Topic) -> Reticence | Literal["lie"] | None:
    for _, memory, stance in own:
        if memory.lie:
            return "lie"
        if stance == "hides":
            secret = secrets.secret_in(now, villager, memory)
            return secret.why if secret else "guilt"
    return None


def _most_involved(people: list[BriefVillager]) -> list[BriefVillager]:
    def involvement(each: BriefVillager) -> tuple[int, ...]:
        views = sum(len(opinion.regard) + len(opinion.stories) for opinion in each.opinions)
        return len(each.hides) + bool(each.standing), views, len(each.knows), each.hides_more

    kept = {each.name for each in sorted(people, key=involvement, reverse=True)[:MOST_VILLAGERS]}
    return [each for each in people if each.name in kept]
