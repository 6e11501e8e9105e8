"""When prophecy fails, the lukewarm and the lonely fall away, and the committed who have each other believe the more
(Festinger, Riecken and Schachter 1956).

The observer knows whether it came true. Those who waited know only what they, or those beside them, have heard.
"""

from collections.abc import Iterable, Sequence

from lethe_core.village.culture import belief as beliefs
from lethe_core.village.day import Day
from lethe_core.village.events import Happened
from lethe_core.village.faith import practice, preaching
from lethe_core.village.faith.events import ProphecyMet, ProphecyReckoned
from lethe_core.village.faith.practice import Gathering, zeal
from lethe_core.village.faith.state import Awaited, Prophecy
from lethe_core.village.intent.events import Judged
from lethe_core.village.intent.sequels import CONVICTIONS
from lethe_core.village.social import ties
from lethe_core.village.state import Villager
from lethe_core.village.story import Story

FULL_SUPPORT = 3
"""Fellow believers at hand beyond whom more make no difference."""


def reckon(day: Day, gatherings: Sequence[Gathering]) -> None:
    for awaited in list(day.village.prophecies.values()):
        fulfil(day, awaited)
        if awaited.prophecy.due <= day.tick:
            _fall_due(day, day.village.prophecies[awaited.prophecy.id], gatherings)


def fulfil(day: Day, awaited: Awaited) -> None:
    """Note it if what has happened today is what was foretold."""
    prophecy = awaited.prophecy
    deeds: list[Happened | Judged] = [] if awaited.met else [*day.logged(Happened), *day.logged(Judged)]
    if deed := next((each for each in deeds if bears_on(each.story, prophecy)), None):
        event, causes = day.id("e", "prophecy met", prophecy.id), (prophecy.id, deed.id)
        day.log(
            ProphecyMet(id=event, tick=day.tick, causes=causes, rite=prophecy.rite, prophecy=prophecy, story=deed.story)
        )


def bears_on(story: Story, prophecy: Prophecy) -> bool:
    """Whether it tells of the thing that the prophecy speaks of."""
    if prophecy.foretold == "justice":
        return story.verb in CONVICTIONS and story.actor == prophecy.subject
    if prophecy.foretold == "sign":
        return story.motif is not None and story.place == prophecy.subject
    harmed = story.polarity == "affirm" and story.thing == prophecy.subject and not story.indirect
    return harmed and (prophecy.foretold != "ruin" or story.deed == "disaster")


def _fall_due(day: Day, awaited: Awaited, gatherings: Sequence[Gathering]) -> None:
    prophecy = awaited.prophecy
    wanted = prophecy.foretold != "peace"
    waiting = [each for each in day.villagers() if each.practice and each.practice.prophecy == prophecy]
    companies = {keeper.name: gathering.everyone for gathering in gatherings for keeper in gathering.everyone}
    informed = {keeper.name for keeper in waiting if _has_heard(keeper, prophecy)}
    convinced, hardened, disillusioned = [], [], []
    for keeper in waiting:
        company = companies.get(keeper.name, [keeper])
        support = min(1, len(company) / (1 + FULL_SUPPORT))
        if any(each.name in informed for each in company) == wanted:
            convinced.append(keeper)
        elif day.chance.happens(day.of(keeper).prophecy.hardening * zeal(day, keeper) * support, "harden", keeper.name):
            hardened.append(keeper)
        else:
            disillusioned.append(keeper)

    reasons = {keeper.name: practice.of(keeper).custom.reason for keeper in waiting}
    event = ProphecyReckoned(
        id=day.id("e", "reckoned", prophecy.id),
        tick=day.tick,
        causes=(prophecy.id,),
        rite=prophecy.rite,
        prophecy=prophecy,
        fulfilled=awaited.met == wanted,
        convinced=_names(convinced),
        hardened=_names(hardened),
        disillusioned=_names(disillusioned),
    )
    day.log(event)
    for keeper in waiting:
        reason, lost = reasons[keeper.name], keeper.name in event.disillusioned
        belief, params = keeper.belief_in(reason) if reason else None, day.of(keeper)
        if belief and lost:
            beliefs.shake(day, keeper, {belief.id: params.prophecy.shock}, (event.id,))
        elif belief:
            preaching.assure(day, keeper, belief, params.prophecy.shock, event.id)
        if keeper.name != prophecy.prophet and prophecy.prophet in day.village.villagers:
            ties.move(day, keeper, prophecy.prophet, params.social.deed_impact * (-1 if lost else 0.5), event.id)


def _has_heard(villager: Villager, prophecy: Prophecy) -> bool:
    return any(
        memory.story.day >= prophecy.made and bears_on(memory.story, prophecy) for memory in villager.knowledge()
    )


def _names(villagers: Iterable[Villager]) -> tuple[str, ...]:
    return tuple(villager.name for villager in villagers)
