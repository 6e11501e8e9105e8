"""Who talks to whom, and what passes: mood, trust, a story each way, and perhaps an opinion."""

from math import exp

from msgspec import Struct

from lethe_core.village.day import Day
from lethe_core.village.events import Remark, Side, Talked
from lethe_core.village.faith.taboos import aversion
from lethe_core.village.mind import Answer, Request, Speak, Speaker
from lethe_core.village.people import mood
from lethe_core.village.people.manner import bearing
from lethe_core.village.people.personality import lean
from lethe_core.village.people.plans import WITHDRAWN
from lethe_core.village.people.trauma import dread_of
from lethe_core.village.social import factions, gossip, persuasion, rehearing, ties
from lethe_core.village.social.retelling import Telling
from lethe_core.village.state import Belief, Villager


class Talk(Struct, frozen=True):
    id: str
    first: Villager
    second: Villager
    tellings: list[Telling]
    opinions: list[tuple[Villager, Villager, Belief]]


def meet(day: Day) -> None:
    """Everything said is chosen before anything is heard, so a story travels one hop a day."""
    talks = [Talk(day.id("c", first.name, second.name), first, second, [], []) for first, second in _pairs(day)]
    _plan(day, talks)
    lines = {talk.id: line for talk in talks if (line := _line(talk))}
    stories = [gossip.request(day, telling) for talk in talks for telling in talk.tellings]
    requests: list[Request] = [*stories, *lines.values()]
    answers = dict(zip([request.key for request in requests], day.ask(requests), strict=True))

    suggestions: list[rehearing.Suggestion] = []
    for talk in talks:
        _log_talk(day, talk, lines.get(talk.id), answers.get(talk.id))
        suggestions += filter(None, [gossip.tell(day, telling, answers[telling.id]) for telling in talk.tellings])
        for speaker, hearer, belief in talk.opinions:
            persuasion.persuade(day, speaker, hearer, belief)
    rehearing.overwrite(day, suggestions)


def _pairs(day: Day) -> list[tuple[Villager, Villager]]:
    pairs: dict[frozenset[str], tuple[Villager, Villager]] = {}
    for villager in day.villagers():
        urge = day.params.social.meeting_frequency * lean(villager.traits.extraversion) * _acceptance(day, villager)
        if villager.activity == WITHDRAWN or not day.chance.happens(urge, "talk", villager.name):
            continue
        if day.params.meetings == "network":
            others = [day.village.villagers[name] for name in villager.links]
        else:
            others = day.company(villager)
        weights = [_welcome(day, villager, other) for other in others]
        if other := day.chance.weighted(others, weights, "partner", villager.name):
            pairs.setdefault(frozenset((villager.name, other.name)), (villager, other))
    return list(pairs.values())


def _welcome(day: Day, villager: Villager, other: Villager) -> float:
    """People seek out those they like and their own kind, and shun those they suspect or dread."""
    if other.activity == WITHDRAWN:
        return 0.0
    shunning = day.params.social.suspicion * ties.suspicion(villager, other.name)
    liking = (1 + ties.tie(day, villager, other.name).affinity) * (1 - aversion(day, villager, other.name))
    kinship = exp(day.params.factions.company * factions.standing(day, villager, other.name))
    return liking * kinship * (1 - shunning) * (1 - dread_of(day, villager, other.name)) * _acceptance(day, other)


def _acceptance(day: Day, villager: Villager) -> float:
    """The share of their usual company that a sentence leaves someone."""
    if villager.sentence is None:
        return 1.0
    return 0.0 if villager.is_exiled else 1 - day.params.inquiry.shunning


def _plan(day: Day, talks: list[Talk]) -> None:
    turns = [(talk, *pair) for talk in talks for pair in ((talk.first, talk.second), (talk.second, talk.first))]
    stories = [
        (talk, speaker, hearer, m) for talk, speaker, hearer in turns if (m := gossip.choose(day, speaker, hearer))
    ]
    for (talk, *_), telling in zip(stories, gossip.prepare(day, [each[1:] for each in stories]), strict=True):
        if telling:
            talk.tellings.append(telling)
    for talk, speaker, hearer in turns:
        if belief := persuasion.opinion(day, speaker, hearer):
            talk.opinions.append((speaker, hearer, belief))


def _line(talk: Talk) -> Speak | None:
    """What the first of the two says: an opinion, or small talk if nobody has a story."""
    speaker = talk.first
    belief = next((belief for holder, _, belief in talk.opinions if holder is speaker), None)
    if talk.tellings and not belief:
        return None
    return Speak(
        key=talk.id,
        speaker=Speaker.of(speaker),
        importance=belief.confidence if belief else 0.0,
        hearer=talk.second.name,
        remark=Remark(bearing(speaker, belief), speaker.place, belief.claim if belief else None),
        opinion=belief.text if belief else "",
    )


def _log_talk(day: Day, talk: Talk, line: Speak | None, answer: Answer | None) -> None:
    def side(villager: Villager, other: Villager) -> Side:
        return Side(
            villager.name,
            mood.caught(day.params.mood, villager.mood, other.mood),
            ties.after_talk(day, villager, other),
            ties.displaced_by(day, villager, other.name),
        )

    day.log(
        Talked(
            id=talk.id,
            tick=day.tick,
            first=side(talk.first, talk.second),
            second=side(talk.second, talk.first),
            line=(answer and answer.text) or None,
            mind=answer.mind if answer else None,
            remark=line.remark if line else None,
        )
    )
