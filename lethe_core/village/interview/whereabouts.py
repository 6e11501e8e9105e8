"""Answers about where someone or something is, or was."""

from msgspec.structs import replace

from lethe_core.village.events import Went
from lethe_core.village.intent.sequels import ELSEWHERE, NEAR
from lethe_core.village.intent.state import EXILE
from lethe_core.village.interview import incidents, presence, repute
from lethe_core.village.interview.points import Asked, Point, Points, basis, doubts, hedged, mention, unheard_of
from lethe_core.village.interview.witness import ALIBI, Lead, Witness

RECALLED_DAYS = 7
"""How far back one knows where one spent a day on which nothing stood out."""
MOST_OUTINGS = 4
_PUTTING = frozenset({"hide", "find", "return"})


def where_is(asked: Asked) -> Points:
    witness, name = asked.witness, asked.person
    if name is None:
        topic = asked.topic
        return _where_is_thing(asked) if topic.names_a_story or topic.place or topic.definite else doing(asked)
    if not witness.has_heard_of(name):
        return unheard_of(asked)
    here, present = witness.villager.place, witness.village.villagers.get(name)
    if present and present.is_exiled:
        return [Point("exile.other", names=(name,))]
    if present and present.place == here:
        return [Point("here", names=(name,), place=here)]
    if witness.is_late(name):
        return [Point("person.dead", names=(name,))]
    if fate := repute.fate(witness, name):
        return [Point("gone", names=(name,)), *incidents.stories(witness, [fate])]
    if present and name in witness.acquaintances:
        return [Point("unknown.where"), Point("person.works", names=(name,), place=present.person.workplace)]
    placed = [lead for lead in witness.memories if lead.doer == name and lead.place]
    latest = max(placed, key=lambda lead: lead.story.day if lead.story else 0, default=None)
    return [Point("unknown.where"), *([mention(witness, latest)] if latest else [])]


def _where_is_thing(asked: Asked) -> Points:
    places = [thing for thing in asked.topic.things if thing in asked.witness.village.setting.places]
    if places and not asked.topic.verbs:
        return [Point("nearby", names=(places[0],))]
    named = asked.topic.names_a_story or asked.topic.place
    found = (asked.search(asked.topic) if named else []) or asked.case.leads
    for lead in found:
        if lead.story and not lead.denied and _PUTTING & {lead.story.verb, *lead.gloss.verbs}:
            place = [hedged("where", lead, place=lead.place)] if lead.place else []
            return [*place, basis(asked.witness, lead)]
    if asked.case.first and asked.case.first.incident and asked.case.first.incident.other:
        return incidents.where(asked)
    if asked.topic.place and not asked.topic.names_a_story:
        return [Point("nearby", names=(asked.topic.place,))]
    return [Point("unknown.where"), *incidents.stories(asked.witness, found, 1)] if found else unheard_of(asked)


def doing(asked: Asked) -> Points:
    me = asked.witness.villager
    if me.is_exiled:
        return [Point("exile.here")]
    return [Point("am", place=me.place, phrase=me.activity)]


def workers(asked: Asked) -> Points:
    """What a place is to them: somewhere near, where their neighbours work."""
    witness, place = asked.witness, asked.topic.place or next(iter(asked.topic.things), None)
    if place not in witness.village.setting.places:
        return unheard_of(asked)
    known = [witness.name, *(name for name in witness.village.villagers if name in witness.acquaintances)]
    names = [name for name in dict.fromkeys(known) if witness.village.villagers[name].person.workplace == place]
    if witness.name in names:
        return [Point("workers.me", place=place)]
    return [Point("workers.some" if names else "workers.none", names=tuple(names), place=place)]


def colleagues(asked: Asked) -> Points:
    witness = asked.witness
    place, everyone = witness.villager.person.workplace, witness.village.villagers
    names = tuple(name for name in everyone if name != witness.name and everyone[name].person.workplace == place)
    return [Point("colleagues.some" if names else "colleagues.none", names=names, place=place)]


def _day(asked: Asked) -> int | None:
    """The day that is named, or else that of the incident. Of a span, it is the first that they could recall."""
    if not asked.topic.days:
        return asked.case.day
    first, last = asked.topic.days
    return max(first, min(last, asked.witness.today - RECALLED_DAYS))


def _placings(asked: Asked, name: str) -> list[Lead]:
    """Memories that put someone somewhere at the time."""
    witness, case, day = asked.witness, asked.case, _day(asked)
    named = asked.topic.days is not None

    def at_the_time(lead: Lead) -> bool:
        story = lead.story
        if story is None or (not named and day is None and not case):
            return story is not None
        sighting = story.verb == ALIBI and not named and (story.undated or lead.is_alibi)
        return sighting or (not named and lead in case.accounts) or (story.day == day and not story.undated)

    def puts_there(lead: Lead) -> bool:
        if lead.is_finding and not named:
            return False
        if witness.wrongs_me(lead) or (lead.denied and not lead.is_alibi) or lead.memory is None:
            return False
        saw_it = name == witness.name and lead.seen
        believed = lead.is_alibi or not lead.troubling or lead in case.accounts or named
        return saw_it or (believed and name in lead.memory.story.people)

    found = [lead for lead in witness.memories if lead.place and puts_there(lead) and at_the_time(lead)]
    return sorted(found, key=lambda lead: (lead not in case.accounts, not lead.is_alibi))


def _spent(witness: Witness, day: int | None) -> list[Went]:
    """Where they spent a day that is recent or that stood out, but for any place that would put them at a secret."""
    if day is None or day > witness.today:
        return []
    stood_out = any(lead.story and max(lead.story.day - lead.is_finding, 1) == day for lead in witness.memories)
    went = witness.records.went(day) if stood_out or witness.today - day <= RECALLED_DAYS else ()
    scenes = {(secret.story.day, secret.story.place) for secret in witness.face.secrets if secret.source == "seen"}
    outings = {each.place: each for each in went if (day, each.place) not in scenes}
    return list(outings.values()) if outings and not presence.is_awkward(witness, day) else []


def where_was(asked: Asked) -> Points:
    witness = asked.witness
    name = asked.topic.doer or asked.person or witness.name
    if name != witness.name and not witness.has_heard_of(name):
        return unheard_of(asked)
    if asked.topic.names_a_story and not asked.case and not asked.topic.days:
        return unheard_of(asked)
    if name != witness.name and not asked.topic.days and any(lead.other == name for lead in asked.case.accounts):
        return incidents.where(replace(asked, topic=replace(asked.topic, doer=None)))
    absent = None if name == witness.name else presence.absence(asked, name)
    if known := presence.of_oneself(asked) if name == witness.name else presence.of_another(asked, name):
        gainsaid = absent and any(point.lead and point.lead.place == absent.place for point in known)
        return [*known, absent] if absent and gainsaid else known
    placings = _placings(asked, name)
    day = _day(asked) if asked.case or asked.topic.days else witness.today - 1
    outings = _spent(witness, day) if name == witness.name else []
    went = next(iter(outings), None)
    if placings and not (went and placings[0] not in asked.case.accounts and placings[0].doer != name):
        lead = placings[0]
        told = [hedged("where", lead, place=lead.place), basis(witness, lead)]
        rival = [Point("alibi", each) for each in placings[1:] if each.is_alibi and each.place != lead.place]
        return [mention(witness, lead)] if doubts(witness, lead) else [*told, *rival[:1]]
    if went and went.place == EXILE:
        return [Point("exile.then")]
    if went:
        first = Point(
            "was.then" if asked.topic.days else "was.dated", place=went.place, phrase=went.activity, day=went.tick
        )
        return [first, *(Point("was.later", place=each.place) for each in outings[1:MOST_OUTINGS])]
    if name != witness.name:
        return [Point("unknown.where was", names=(name,)), *filter(None, [absent])]
    return [Point("unknown.which day" if day is None else "unknown.recall")]


def alibi(asked: Asked) -> Points:
    if asked.person is None:
        return where_was(asked)
    if known := presence.of_another(asked, asked.person):
        return known
    placings = [lead for lead in _placings(asked, asked.person) if lead not in asked.case.accounts]
    return [mention(asked.witness, placings[0]) if placings else Point("not that I know")]


def alibis(asked: Asked) -> Points:
    """Those whom someone else speaks for come first."""
    case, witness = asked.case, asked.witness
    leads = sorted((*case.of_kind([ELSEWHERE]), *case.alibis), key=lambda lead: (lead.by == lead.doer, not lead.is_lie))
    each = {lead.doer: lead for lead in reversed(leads)}
    points = [mention(witness, lead) for lead in leads if each[lead.doer] is lead][: presence.MOST_ALIBIS]
    return points or ([Point("unknown.alibis")] if case else unheard_of(asked))


def unaccounted(asked: Asked) -> Points:
    """Those who are blamed or pointed to, and whom nobody else puts anywhere else."""
    case = asked.case
    vouched = {lead.doer for lead in (*case.of_kind([ELSEWHERE]), *case.alibis) if lead.by != lead.doer}
    suspects = (lead for lead in (*case.leads, *case.clues()) if lead.claim and lead.claim.kind == "person")
    names = dict.fromkeys(m.doer for m in suspects if m.doer and not m.denied and m.doer not in vouched)
    others = tuple(name for name in names if name != asked.witness.name)
    return [Point("unvouched", names=others)] if others else [Point("nobody I know of")]


def was_at(asked: Asked) -> Points:
    """Whether someone was at a place."""
    witness, place = asked.witness, asked.topic.place
    name = asked.topic.doer or asked.person or witness.name
    at_the_time = not _is_of_late(asked) or bool(asked.case and asked.said and not asked.topic.days)
    known = presence.of_oneself(asked) if name == witness.name else presence.of_another(asked, name)
    absent = presence.absence(asked, name) if name != witness.name else None
    if absent and absent.place == place:
        return [Point("no.sure"), absent, *known[:1]]
    if known and at_the_time:
        said = known[0].place if place else None
        return [Point("yes.sure" if said == place else "no.sure"), *known] if said else known
    there = [lead for lead in _placings(asked, name) if lead.place == place]
    if not there and not asked.topic.days and not asked.topic.definite:
        there = [m for m in witness.memories if m.place == place and m.doer == name and not m.troubling]
    knows_better = name == witness.name and not _is_of_late(asked) and _spent(witness, _day(asked))
    if there and not (knows_better and there[0] not in asked.case.accounts):
        return [*([] if doubts(witness, there[0]) else [hedged("yes", there[0])]), mention(witness, there[0])]
    if name == witness.name and _is_of_late(asked):
        return _visited(asked)
    first, *rest = where_was(asked)
    if first.place is None:
        return [first, *rest]
    answer = "yes" if place in (first.place, *(point.place for point in rest if point.move == "was.later")) else "no"
    return [Point(f"{answer}.{first.lead.certainty if first.lead else 'sure'}"), first, *rest]


def _is_of_late(asked: Asked) -> bool:
    days = asked.topic.days
    return days[1] - days[0] > 1 if days else not (asked.topic.definite or asked.topic.verbs or asked.last)


def _visited(asked: Asked) -> Points:
    witness = asked.witness
    for day in range(witness.today, witness.today - RECALLED_DAYS - 1, -1):
        if any(went.place == asked.topic.place for went in _spent(witness, day)):
            return [Point("was.lately", place=asked.topic.place, day=day)]
    return [Point("was.not lately")]


def _was_with(asked: Asked, name: str) -> Points:
    if absent := presence.absence(asked, name):
        return [Point("no.sure"), absent]
    known = presence.of_another(asked, name)
    if known and (known[0].move == "was.with me" or (known[0].lead and known[0].lead.by == asked.witness.name)):
        return [Point("yes.sure"), *known]
    return known if known and known[0].lead and known[0].lead.seen else [Point("unknown.seen", names=(name,)), *known]


def company(asked: Asked) -> Points:
    """Who was with them at the time, which they know only if they saw something happen or have had to think back."""
    witness = asked.witness
    if name := asked.topic.doer if asked.topic.doer != witness.name else None:
        return _was_with(asked, name)
    of_the_finding = asked.topic.of_the_finding or (asked.last is not None and asked.last.is_finding)
    if not of_the_finding and (known := presence.company(asked)) is not None:
        return known
    just_told = [asked.last] if asked.last and asked.last.seen and not asked.topic.days else []
    for lead in just_told or _placings(asked, witness.name):
        absent = (witness.name, lead.other if lead.is_finding else None)
        if lead.story and (names := tuple(name for name in lead.story.people if name not in absent)):
            return [Point("were there", lead, names), basis(witness, lead)]
    return [Point("unknown.company")]


def who_was_at(asked: Asked) -> Points:
    """Those whom their memories put there."""
    witness, topic = asked.witness, asked.topic
    own = presence.of_oneself(asked) if topic.place else []
    if own and own[0].move == "was.at the time" and own[0].place == topic.place:
        others = presence.company(asked) or [Point("unknown.company")]
        return [*others, own[0]]
    placed = [
        m
        for m in asked.case.of_kind([NEAR, ELSEWHERE])
        if m.place == topic.place or (m.verb == NEAR and not topic.place)
    ]
    sightings = [mention(witness, lead) for lead in placed[: presence.MOST_ALIBIS] if not topic.days]
    if topic.place and not topic.names_a_story and not topic.there:
        leads = [lead for lead in asked.search(topic) if lead.place == topic.place]
    elif topic.days and not asked.case:
        leads = []
    else:
        finds = [lead for lead in asked.case.accounts if lead.is_finding == topic.of_the_finding]
        leads = finds or asked.case.accounts
    leads = [lead for lead in leads if lead.story and lead.story.people and not doubts(witness, lead)]
    leads = [lead for lead in leads if not witness.wrongs_me(lead) and topic.place in (None, lead.place)][:2]
    absent = {witness.name, *(lead.other for lead in leads if lead.is_finding)}
    names = dict.fromkeys(name for lead in leads if lead.story for name in lead.story.people if name not in absent)
    if not names:
        return sightings or [Point("unknown.who was")]
    return [Point("were there", leads[0], tuple(names)), *(basis(witness, lead) for lead in leads), *sightings[:2]]


def _puts_in_sight(witness: Witness, lead: Lead, name: str) -> bool:
    """To be spoken of, or found dead, is not to be seen."""
    story = lead.story
    if story is None or doubts(witness, lead) or (lead.troubling and lead.certainty != "sure"):
        return False
    return story.frame.by == name if story.frame else name in story.people


def last_seen(asked: Asked) -> Points:
    witness, name = asked.witness, asked.person
    if name is None or not witness.has_heard_of(name):
        return unheard_of(asked)
    present, tie = witness.village.villagers.get(name), witness.villager.ties.get(name)
    if present and present.place == witness.villager.place != EXILE and not asked.topic.days:
        return [Point("here", names=(name,), place=present.place)]
    days = asked.topic.days or (0, witness.today)
    seen = [
        (lead.memory.story.day, lead)
        for lead in witness.memories
        if lead.memory and lead.seen and _puts_in_sight(witness, lead, name)
    ]
    day, lead = max((each for each in seen if days[0] <= each[0] <= days[1]), key=lambda e: e[0], default=(-1, None))
    if tie and tie.met and tie.met > day and days[0] <= tie.met <= days[1]:
        return [Point("spoke", names=(name,), day=tie.met)]
    if lead:
        return [Point("saw last", lead, (name,), day=day), Point(f"tell.{lead.certainty}", lead)]
    return [Point("unknown.seen", names=(name,))]
