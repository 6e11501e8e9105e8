"""Answers about their talk with players: what each side told the other, and who has been asking about what."""

from msgspec.structs import replace

from lethe_core.village.interview import evidence
from lethe_core.village.interview.case import Case, each_case
from lethe_core.village.interview.points import Asked, Point, Points, basis, unheard_of
from lethe_core.village.interview.question import Topic
from lethe_core.village.interview.witness import Lead, Witness
from lethe_core.village.social.askings import story_of
from lethe_core.village.state import Caller, Said
from lethe_core.village.story import ASK_ABOUT, ASK_AFTER, ASK_OF_HARM, ASK_OF_KILLING, Story

MOST_RECALLED = 3
IDLE = 0.2
"""The importance of what an asker says of themselves, if it is of no deed."""


def subject_of(witness: Witness, topic: Topic, case: Case | None, points: Points) -> Story | None:
    """The story that a question was asked. It names only what the asker did, or what the answer was openly about."""
    asker, lead = witness.asker, case.first if case else None
    if asker is None:
        return None
    is_meant = case and (topic.names_a_story or topic.definite or any(point.lead in case.leads for point in points))
    if lead and lead.troubling and is_meant:
        if lead.other and lead.other != asker:
            fatal = lead.incident is not None and lead.incident.deed == "kill"
            return story_of(asker, ASK_OF_KILLING if fatal else ASK_OF_HARM, lead.other)
        if thing := lead.thing or (lead.matter != lead.doer and not lead.other and lead.matter):
            return story_of(asker, ASK_ABOUT, thing)
    if topic.other and topic.other not in (asker, witness.name) and topic.verbs:
        return story_of(asker, ASK_OF_HARM, topic.other)
    if thing := next(iter(topic.things), None):
        return story_of(asker, ASK_ABOUT, thing)
    if person := next((name for name in topic.people if name not in (asker, witness.name)), None):
        return story_of(asker, ASK_AFTER, person)
    return story_of(asker, ASK_ABOUT, topic.place) if topic.place else None


def _narrowed(asked: Asked, name: str | None) -> Topic | None:
    """What it asks about, beside the one who is named. None if it is anything at all."""
    topic = asked.topic
    people = tuple(each for each in topic.people if each not in (name, asked.witness.name))
    if not (people or topic.things or topic.verbs or topic.place or topic.definite):
        return None
    return Topic(people=people, things=topic.things, verbs=topic.verbs, place=topic.place, definite=topic.definite)


def _fits(asked: Asked, story: Story, topic: Topic | None) -> bool:
    if topic is None:
        return True
    setting, first = asked.witness.village.setting, asked.case.first
    named = {*topic.people, *topic.things, *filter(None, [topic.place])}
    if first and first.troubling and (topic.verbs or not named):
        named |= set(filter(None, (first.other, first.thing, first.matter)))
    matters = {setting.matter_of(thing) or thing for thing in named}
    parts = {story.other, story.thing, story.place, story.matter, story.thing and setting.matter_of(story.thing)}
    doers = {story.actor} if story.deed != "asking" else set()
    return not matters.union(named).isdisjoint(parts | doers) or (
        story.verb == ASK_OF_KILLING and "kill" in topic.verbs
    )


def _lead_fits(asked: Asked, lead: Lead, topic: Topic | None) -> bool:
    if topic is None or (lead.story and _fits(asked, lead.story, topic)):
        return True
    return any(map(lead.mentions, (*topic.people, *topic.things))) or (not topic.people and lead in asked.case.leads)


def told_to(asked: Asked) -> Points:
    """What they told someone. A secret is repeated only to whoever could be told it anyway."""
    witness, name = asked.witness, asked.person
    if name is None:
        return unheard_of(asked) if asked.topic.stranger else [Point("said")]
    if (caller := witness.villager.callers.get(name)) is None:
        return [Point("told.never" if witness.is_visitor(name) else "told.forgot", names=(name,))]
    topic, at_hand = _narrowed(asked, name), {lead.key: lead for lead in (*witness.leads, *witness.sequels)}
    leads = [at_hand[key] for key in reversed(caller.told) if key in at_hand and _lead_fits(asked, at_hand[key], topic)]
    firsts = [lead for lead, _ in each_case(witness, sorted(leads, key=lambda lead: lead.memory is None))]
    points = [
        Point("told.also" if n else "told.secret" if _is_secret(lead) else "told.first", lead, (name,))
        for n, lead in enumerate(sorted(firsts, key=lambda lead: not _is_secret(lead))[:MOST_RECALLED])
    ]
    points = [
        replace(point, move="told.slander") if point.lead and witness.wrongs_me(point.lead) else point
        for point in points
    ]
    if topic is None and _has_confided(witness, caller):
        points.append(Point("told.in confidence", names=(name,)))
    return points or [Point("told.nothing" if topic is None else "told.not that", names=(name,))]


def _is_secret(lead: Lead) -> bool:
    return lead.memory is not None and bool(lead.memory.secrecy)


def _has_confided(witness: Witness, caller: Caller) -> bool:
    """Something that this asker is not to hear. If it is of either of the two, they would not say even so much."""
    kept = (m for m in witness.face.secrets if m.id in caller.told and m.secrecy)
    return any(m.story.actor is None or m.story.actor not in (witness.name, witness.asker) for m in kept)


def told_whether(asked: Asked) -> Points:
    witness, name = asked.witness, asked.person
    if not (witness.is_visitor(name) or name in witness.villager.callers):
        return evidence.kept(replace(asked, topic=replace(asked.topic, people=(), doer=None)))
    points = told_to(asked)
    return [Point("yes.sure" if points[0].lead or points[0].move == "told.in confidence" else "no.sure"), *points]


def told_by(asked: Asked) -> Points:
    """What a caller said, the latest trouble first. Of a story that was known already, it is their version."""
    witness, name = asked.witness, asked.person
    caller = witness.villager.callers.get(name or "")
    if name is None or not (caller or witness.is_visitor(name)):
        return evidence.told_by(asked)
    topic = _narrowed(asked, name)
    theirs = {m.key: m for m in (*witness.memories, *witness.sequels) if name in evidence.tellers(m)}
    points: Points = []
    for said in caller.heard if caller else ():
        lead, held = theirs.pop(said.memory, None), witness.villager.memories.get(said.memory)
        if lead and _lead_fits(asked, lead, topic):
            points.append(basis(witness, lead))
        elif held and not lead and _fits(asked, said.story, topic) and _is_open(witness, said, name):
            points.append(basis(witness, witness.quoting(replace(held, text="", story=said.story), name)))
    points.reverse()
    points += [basis(witness, lead) for lead in theirs.values() if _lead_fits(asked, lead, topic)]
    if points:
        points = [_faced(witness, point, name) for point in points]
        return sorted(points, key=_idleness)[:MOST_RECALLED]
    if caller is None:
        return [Point("told.never", names=(name,))]
    questions = _askings(asked, name, topic)[:1]
    return [Point("told nothing" if topic else "heard.nothing", names=(name,)), *questions]


def _idleness(point: Point) -> tuple[bool, bool]:
    memory = point.lead.memory if point.lead else None
    return not (memory and memory.story.polarity), not (memory and memory.importance > IDLE)


def _faced(witness: Witness, point: Point, teller: str) -> Point:
    """A true charge is called a lie only by someone who is ready to tell one."""
    story = point.lead and point.lead.story
    if not (story and point.move.startswith("slander.") and witness.face.among(witness.face.hidden, story)):
        return point
    if witness.face.among(witness.face.unspoken, story):
        return Point("basis.heard", point.lead, (teller,))
    return replace(point, false=True)


def _is_open(witness: Witness, said: Said, name: str) -> bool:
    """The guilty do not repeat a charge against themselves, but to the one who made it."""
    is_true_charge = said.story.actor == witness.name and witness.face.among(witness.face.hidden, said.story)
    return name == witness.asker or (said.secrecy <= witness.face.trust and not is_true_charge)


def _askings(asked: Asked, name: str | None, topic: Topic | None) -> Points:
    witness = asked.witness
    leads = [m for m in witness.askings if m.story and name in (None, m.doer) and _fits(asked, m.story, topic)]
    leads.sort(key=lambda lead: (lead.doer == witness.asker, not lead.seen, lead.doer, lead.verb == ASK_AFTER))
    firsts = {(lead.doer, lead.other, lead.thing): lead for lead in reversed(leads)}
    points: Points = []
    for lead in [lead for lead in leads if lead in firsts.values()][:MOST_RECALLED]:
        same = points and (last := points[-1].lead) and last.doer == lead.doer and lead.seen
        if same and lead.verb in (ASK_ABOUT, ASK_AFTER):
            points.append(Point("asking.too", lead, (lead.thing or lead.other or "",)))
        else:
            points.append(Point("tell.sure", lead) if lead.seen else basis(witness, lead))
    return points


def asking(asked: Asked) -> Points:
    """Whether anyone has been. The asker knows that they have."""
    witness, topic = asked.witness, _narrowed(asked, None)
    if topic is None and asked.topic.personal:
        return [Point("asking.nobody")]
    points = _askings(asked, None, topic)
    others = [point for point in points if point.lead and point.lead.doer != witness.asker]
    return others or [Point("asking.only you" if points else "asking.nobody")]


def asked_by(asked: Asked) -> Points:
    witness, name = asked.witness, asked.person
    if name is None:
        return unheard_of(asked)
    topic = _narrowed(asked, name)
    if points := _askings(asked, name, topic):
        return points
    if name not in witness.villager.callers:
        return [Point("told.never", names=(name,))] if witness.is_visitor(name) else [Point("unknown.plain")]
    said = [point for point in told_by(asked) if point.lead][:1]
    return [Point("asking.not that" if topic else "asking.nothing", names=(name,)), *said]
