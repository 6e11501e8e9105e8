"""A public accusation: the case is put, the accused answers, and the neighbours decide by what each of them knows."""

from collections.abc import Iterable, Sequence
from typing import Literal

from lethe_core.village.day import Day
from lethe_core.village.events import Told
from lethe_core.village.intent import answering, detection, lying, questioning, scenes, sequels
from lethe_core.village.intent.events import Accused, Judged, Outcome, SentenceEnded
from lethe_core.village.intent.sequels import ACCUSED, VERDICTS, told_of
from lethe_core.village.intent.state import Inquiry, Sentence
from lethe_core.village.intent.weighing import weigh
from lethe_core.village.memory.matching import bearing_on, own_doing, same_incident
from lethe_core.village.social import gossip, network, secrets, ties
from lethe_core.village.state import Memory, Villager
from lethe_core.village.story import Frame, Story

POINTS = 2
"""The pieces of evidence that an accuser lays out."""
PUBLIC = 3
"""The pressure of a hearing, against 1 for a question."""


def hold_hearing(day: Day, accuser: Villager, inquiry: Inquiry, name: str) -> None:
    incident, accused = inquiry.story, day.village.villagers.get(name)
    evidence = weigh(day, accuser, incident).against(name)[:POINTS]
    jury = _jury(day, accuser, name)
    if not (jury and evidence) or _is_judged(day, accuser, inquiry) or (accused and accused.sentence):
        return
    everyone = [accuser, *jury, *([accused] if accused else [])]
    if _is_told_it_is_over(day, accuser, inquiry, name, everyone[1:]):
        return
    charge = Accused(
        id=day.id("s", "accused", accuser.name, name),
        tick=day.tick,
        causes=(inquiry.id, *(memory.version for memory in evidence)),
        villager=accuser.name,
        story=told_of(incident, name, ACCUSED, frame=Frame("says", accuser.name)),
        accused=name,
        audience=tuple(each.name for each in jury),
    )
    opening = len(day.events)
    sequels.begin(day, charge, inquiry.importance, onlookers=everyone[1:])

    def declare(speaker: Villager, *memories: Memory) -> None:
        for memory in memories:
            hearers = [each for each in everyone if each is not speaker]
            gossip.address(day, speaker, hearers, memory, charge.id, public=True)

    for memory in evidence:
        if memory.id in accuser.memories:
            declare(accuser, questioning.testimony(day, accuser, memory))
    for juror in jury:
        if word := _speaks_up(day, juror, incident, name):
            declare(juror, word)
    if accused:
        declare(accused, *answering.defence(day, accused, incident, inquiry.importance, PUBLIC, charge.id))
    for juror in jury:
        if (news := detection.examine(day, juror, incident)) and not secrets.secret_in(day, juror, news):
            declare(juror, news)
    speeches = {(told.teller, told.memory): told.id for told in day.events[opening:] if isinstance(told, Told)}
    _decide(day, charge, inquiry, jury, everyone, list(speeches.values()))


def _jury(day: Day, accuser: Villager, accused: str) -> list[Villager]:
    """Whoever is about the neighbourhood, and in a large one those whom the accuser knows."""
    about = (each for place in day.places[accuser.among] for each in day.crowd(accuser.among, place))
    here = day.village.villagers
    others = [v for v in about if v.name not in (accuser.name, accused) and v.name in here and not v.sentence]
    others = [each for each in others if network.reaches(day, accuser, each)]
    others.sort(key=lambda each: (each.name not in accuser.ties, each.name))
    return others[: day.of(accuser).social.acquaintances]


def _is_judged(day: Day, accuser: Villager, inquiry: Inquiry) -> bool:
    """Another inquirer may have held a hearing on it earlier today."""
    known = bearing_on(day.village, accuser, inquiry.story)
    return any(memory.story.verb in VERDICTS.values() and memory.formed == day.tick for memory in known)


def _is_told_it_is_over(day: Day, accuser: Villager, inquiry: Inquiry, name: str, present: list[Villager]) -> bool:
    """Nobody is tried twice for one deed, so long as anyone there remembers the first time."""
    for villager in present:
        for memory in bearing_on(day.village, villager, inquiry.story):
            if memory.story.verb in sequels.CONVICTIONS and memory.story.actor == name:
                gossip.address(day, villager, [accuser], memory, inquiry.id)
                return True
    return False


def _speaks_up(day: Day, juror: Villager, incident: Story, name: str) -> Memory | None:
    """An eyewitness may find their courage, and a friend may lie."""
    own = weigh(day, juror, incident)
    if not (against := own.against(name)):
        return None
    if secrets.devotion(day, juror, name) >= day.of(juror).secrets.loyalty:
        return lying.cover(day, juror, against[0], incident)
    sight = next((m for m in against if m.source == "seen" and not m.story.frame), None)
    if sight is None or lying.standing_lie(day, juror, incident, "alibi"):
        return None
    secret = secrets.secret_in(day, juror, sight)
    courage = 1.0 if secret is None else day.of(juror).secrets.speaking_out * (secret.why != "goal")
    return questioning.testimony(day, juror, sight) if day.chance.happens(courage, "speak", juror.name) else None


def _votes_guilty(day: Day, juror: Villager, incident: Story, name: str) -> bool:
    """Friends will not, and whoever really did it is glad to."""
    if secrets.devotion(day, juror, name) >= day.of(juror).secrets.loyalty:
        return False
    if any(own_doing(juror, memory) for memory in bearing_on(day.village, juror, incident)):
        return True
    own = weigh(day, juror, incident)
    return own.weight > 0 and own.people[0] == name


def _decide(
    day: Day,
    charge: Accused,
    inquiry: Inquiry,
    jury: Sequence[Villager],
    everyone: Sequence[Villager],
    heard: list[str],
) -> None:
    params, incident, name = day.params.inquiry, inquiry.story, charge.accused
    ayes = [juror for juror in jury if _votes_guilty(day, juror, incident, name)]
    guilty = len(ayes) > params.majority * len(jury)
    outcome = _penalty(day, charge, inquiry, jury) if guilty else "cleared"
    key, accused = day.id("v", name, sequels.key_of(incident), charge.villager), day.village.villagers.get(name)
    sentence = None
    if accused and outcome in ("exile", "shunning"):
        days = params.exile_days if outcome == "exile" else params.shunning_days
        sentence = Sentence(verdict=key, penalty=outcome, story=incident, since=day.tick, until=day.tick + days)
    verdict = Judged(
        id=key,
        tick=day.tick,
        causes=(charge.id, *heard),
        villager=charge.villager,
        story=told_of(incident, name, VERDICTS[outcome], polarity="affirm" if guilty else "deny"),
        accused=name,
        outcome=outcome,
        ayes=tuple(juror.name for juror in ayes),
        noes=tuple(juror.name for juror in jury if all(juror is not each for each in ayes)),
        sentence=sentence,
        culprit=scenes.culprit_of(day, everyone[0], incident, name),
    )
    sequels.begin(day, verdict, inquiry.importance, onlookers=everyone[1:])
    for juror in ayes if guilty and outcome != "pardon" else ():
        ties.move(day, juror, name, -day.of(juror).social.deed_impact, key)
    if accused:
        ties.move(day, accused, charge.villager, -2 * day.of(accused).social.deed_impact, key)
    if guilty:
        _exonerate(day, verdict, everyone)


def _penalty(day: Day, charge: Accused, inquiry: Inquiry, jury: Sequence[Villager]) -> Outcome:
    """Mercy goes to the well liked and to those who own up, and less readily for a grave deed or a second one."""
    params, name = day.params.inquiry, charge.accused
    liking = sum(ties.tie(day, juror, name).affinity for juror in jury) / len(jury)
    stories = (memory.story for memory in bearing_on(day.village, jury[0], inquiry.story))
    confessed = any(story.frame == Frame("confesses", name) for story in stories)
    recalled = sum(name in _convicts(juror.memories.values()) for juror in jury)
    grave = day.village.deeds[inquiry.story.verb or ""].gravity >= params.exile or recalled > params.majority * len(
        jury
    )
    if day.chance.happens(params.mercy * (1 + confessed) * (1 + liking) / (1 + 2 * grave), "mercy", name):
        return "pardon"
    return "exile" if grave else "shunning"


def _convicts(memories: Iterable[Memory]) -> set[str]:
    return {memory.story.subject for memory in memories if memory.story.verb in sequels.CONVICTIONS}


def _exonerate(day: Day, verdict: Judged, present: Sequence[Villager]) -> None:
    """Whoever is remembered to be serving a sentence for it in another's place is let off."""
    names = _convicts(memory for each in present for memory in bearing_on(day.village, each, verdict.story))
    names |= {closed.convicted for each in present for closed in each.closed if closed.convicted}
    for villager in filter(None, map(day.village.villagers.get, sorted(names - {verdict.accused}))):
        if villager.sentence and same_incident(day.village, villager.sentence.story, verdict.story, exact=True):
            _end(day, villager, villager.sentence, "cleared", verdict.id)


def release(day: Day) -> None:
    for villager in day.villagers():
        if (sentence := villager.sentence) and sentence.until <= day.tick:
            _end(day, villager, sentence, "served", sentence.verdict)


def _end(day: Day, villager: Villager, sentence: Sentence, why: Literal["served", "cleared"], cause: str) -> None:
    key = day.id("e", "released", villager.name)
    day.log(SentenceEnded(id=key, tick=day.tick, causes=(cause,), villager=villager.name, sentence=sentence, why=why))
