"""Who talks to whom, and what passes: mood, trust, a story each way, and perhaps an opinion."""

from collections.abc import Sequence
from math import exp

from msgspec import Struct
from msgspec.structs import replace

from lethe_core.village.day import Day
from lethe_core.village.events import Remark, Side, Talked
from lethe_core.village.faith.taboos import aversion
from lethe_core.village.mind import UNSAID, Answer, Request, Speak, Speaker
from lethe_core.village.people import mood
from lethe_core.village.people.manner import bearing
from lethe_core.village.people.personality import lean
from lethe_core.village.people.plans import WITHDRAWN
from lethe_core.village.people.trauma import dread_of
from lethe_core.village.social import factions, gossip, network, persuasion, rehearing, ties
from lethe_core.village.social.retelling import Telling
from lethe_core.village.state import Belief, Villager


class Talk(Struct, frozen=True):
    id: str
    first: Villager
    second: Villager
    tellings: list[Telling]
    opinions: list[tuple[Villager, Villager, Belief]]


Line = tuple[Talk, Remark, Belief | None]
"""A talk, what opens it, and the belief behind that."""


def meet(day: Day) -> None:
    if day.params.meetings != "game":
        converse(day, _pairs(day))


def converse(day: Day, pairs: Sequence[tuple[Villager, Villager]], *causes: str) -> None:
    """Everything said is chosen before anything is heard, so a story travels one hop at a time."""
    talks = [Talk(day.id("c", first.name, second.name), first, second, [], []) for first, second in pairs]
    _plan(day, talks, causes)
    lines = {talk.id: line for talk in talks if (line := _line(talk))}
    requests: list[Request] = [gossip.request(day, telling) for talk in talks for telling in talk.tellings]
    requests += [] if day.is_tacit else map(_request, lines.values())
    answers = dict(zip([request.key for request in requests], day.ask(requests), strict=True))

    suggestions: list[rehearing.Suggestion] = []
    for talk in talks:
        _log_talk(day, talk, lines.get(talk.id), answers.get(talk.id, UNSAID), causes)
        if talk.tellings:
            suggestions += filter(None, [gossip.tell(day, telling, answers[telling.id]) for telling in talk.tellings])
        for speaker, hearer, belief in talk.opinions:
            persuasion.persuade(day, speaker, hearer, belief, *causes)
    rehearing.overwrite(day, suggestions)


def _pairs(day: Day) -> list[tuple[Villager, Villager]]:
    pairs: dict[tuple[str, str], tuple[Villager, Villager]] = {}
    for villager in day.villagers():
        urge = (
            day.of(villager).social.meeting_frequency * lean(villager.traits.extraversion) * _acceptance(day, villager)
        )
        if villager.activity == WITHDRAWN or not day.chance.happens(urge, "talk", villager.name):
            continue
        if day.params.meetings == "network":
            others = [day.village.villagers[name] for name in villager.links]
        else:
            others = day.company(villager)
        other = day.chance.weighted(others, _welcomes(day, villager, others), "partner", villager.name)
        if other and (other.name, villager.name) not in pairs:
            pairs[villager.name, other.name] = villager, other
    return list(pairs.values())


def _welcomes(day: Day, villager: Villager, others: Sequence[Villager]) -> list[float]:
    """People seek out those they like and their own kind, and shun those they suspect or dread."""
    suspected, welcomes = [claim.cause for claim in villager.claims], []
    for other in others:
        name, tie = other.name, villager.ties.get(other.name)
        welcome = 0.0 if other.activity == WITHDRAWN else 1.0 + tie.affinity if tie else 1.0
        if name in suspected:
            welcome *= 1.0 - day.of(villager).social.suspicion * ties.suspicion(villager, name)
        if villager.practice:
            welcome *= 1.0 - aversion(day, villager, name)
        if villager.person.factions:
            welcome *= exp(day.params.factions.company * factions.standing(day, villager, name))
        if name in villager.dreads:
            welcome *= 1.0 - dread_of(day, villager, name)
        welcomes.append(welcome * _acceptance(day, other) if other.sentence else welcome)
    return welcomes


def _acceptance(day: Day, villager: Villager) -> float:
    """The share of their usual company that a sentence leaves someone."""
    if villager.sentence is None:
        return 1.0
    return 0.0 if villager.is_exiled else 1 - day.params.inquiry.shunning


def _plan(day: Day, talks: list[Talk], causes: tuple[str, ...]) -> None:
    turns = [(talk, *pair) for talk in talks for pair in ((talk.first, talk.second), (talk.second, talk.first))]
    if day.setting.one_way and not causes:
        turns = [turn for turn in turns if not network.is_upstream(day, *turn[1:])]
    stories = [
        (talk, speaker, hearer, m) for talk, speaker, hearer in turns if (m := gossip.choose(day, speaker, hearer))
    ]
    for (talk, *_), telling in zip(stories, gossip.prepare(day, [each[1:] for each in stories]), strict=True):
        if telling:
            talk.tellings.append(replace(telling, bidden=causes) if causes else telling)
    for talk, speaker, hearer in turns:
        if belief := persuasion.opinion(day, speaker, hearer):
            talk.opinions.append((speaker, hearer, belief))


def _line(talk: Talk) -> Line | None:
    """What the first of the two says: an opinion, or small talk if nobody has a story."""
    speaker = talk.first
    belief = talk.opinions[0][2] if talk.opinions and talk.opinions[0][0] is speaker else None
    if talk.tellings and not belief:
        return None
    return talk, Remark(bearing(speaker, belief), speaker.place, belief.claim if belief else None), belief


def _request(line: Line) -> Speak:
    talk, remark, belief = line
    return Speak(
        key=talk.id,
        speaker=Speaker.of(talk.first),
        importance=belief.confidence if belief else 0.0,
        hearer=talk.second.name,
        remark=remark,
        opinion=belief.text if belief else "",
    )


def _log_talk(day: Day, talk: Talk, line: Line | None, answer: Answer, causes: tuple[str, ...]) -> None:
    day.log(
        Talked(
            id=talk.id,
            tick=day.tick,
            causes=causes,
            first=_side(day, talk.first, talk.second),
            second=_side(day, talk.second, talk.first),
            line=answer.text or None,
            mind=answer.mind if line else None,
            remark=line[1] if line else None,
        )
    )


def _side(day: Day, villager: Villager, other: Villager) -> Side:
    return Side(
        villager.name,
        mood.caught(day.of(villager).mood, villager.mood, other.mood),
        ties.after_talk(day, villager, other),
        ties.displaced_by(day, villager, other.name),
    )
