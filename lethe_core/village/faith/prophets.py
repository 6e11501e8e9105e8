"""A prophet is whoever a gathering takes for one: charisma lies in the regard of followers (Weber 1922)."""

from collections.abc import Sequence
from statistics import fmean

from lethe_core.village.day import Day
from lethe_core.village.faith import customs, practice, tenets
from lethe_core.village.faith.events import Prophesied, ProphetRose
from lethe_core.village.faith.practice import Gathering, faith_in, zeal
from lethe_core.village.faith.state import Custom, Foretold, Prophecy, Tenet
from lethe_core.village.social import ties
from lethe_core.village.state import Villager

FEWEST_HEARERS = 2
REVEALED: tuple[Tenet, ...] = ("act", "offering", "taboo")
"""What a new prophet may change, if the reason stands."""


def arise(day: Day, gatherings: Sequence[Gathering]) -> None:
    params = day.params.prophecy
    if not params.enabled:
        return
    for gathering in gatherings:
        if len(gathering.others) < FEWEST_HEARERS:
            continue
        if practice.of(gathering.leader).prophet:
            if day.chance.happens(day.of(gathering.leader).prophecy.foretelling, "foretell", gathering.id):
                _foretell(day, gathering, gathering.leader)
        elif (luck := day.chance.draw("prophet", gathering.id)) < params.rising:
            seer = max(gathering.everyone, key=lambda keeper: _charisma(day, keeper, gathering))
            if luck < params.rising * _charisma(day, seer, gathering):
                _rise(day, gathering, seer)


def _charisma(day: Day, keeper: Villager, gathering: Gathering) -> float:
    """From 0 to 1, by nature, conviction and the trust of those present."""
    belief = faith_in(day, keeper, practice.of(keeper).custom)
    if belief is None:
        return 0.0
    nature = (keeper.traits.extraversion + keeper.traits.openness) / 2
    standing = fmean(ties.tie(day, each, keeper.name).trust for each in gathering.everyone if each is not keeper)
    return (nature * belief.confidence * standing) ** (1 / 3)  # type: ignore[no-any-return]


def _rise(day: Day, gathering: Gathering, seer: Villager) -> None:
    own, event = practice.of(seer), day.id("e", "prophet", seer.name)
    hearers = tuple(keeper.name for keeper in gathering.everyone if keeper is not seer)
    day.log(
        ProphetRose(id=event, tick=day.tick, causes=(gathering.id,), rite=own.rite, villager=seer.name, hearers=hearers)
    )
    reveals = tenets.can_drift(day, seer) and day.chance.happens(day.of(seer).prophecy.revelation, "reveal", seer.name)
    if reveals and not tenets.find_reason(day, seer, "revealed", event):
        tenet = day.chance.pick(REVEALED, "revealed", seer.name)
        tenets.change(day, seer, customs.varied(day, seer, own.custom, tenet, event), "revealed", event)
    _foretell(day, gathering, seer)


def _foretell(day: Day, gathering: Gathering, prophet: Villager) -> None:
    own, usual = practice.of(prophet), day.of(prophet).prophecy.days
    if own.prophecy:
        return
    reason = own.custom.reason
    foretold, subject = day.chance.pick(_visions(day, prophet, own.custom), "vision", prophet.name)
    prophecy = Prophecy(
        id=day.id("p", prophet.name),
        prophet=prophet.name,
        rite=own.rite,
        foretold=foretold,
        subject=subject,
        power=reason.cause if reason and reason.supernatural else None,
        made=day.tick,
        due=day.tick + max(1, round(usual * day.chance.between(0.5, 1.5, "due", prophet.name))),
    )
    believers = [
        keeper.name
        for keeper in gathering.everyone
        if keeper is not prophet and not practice.of(keeper).prophecy
        if day.chance.happens(zeal(day, keeper) / 2 + ties.tie(day, keeper, prophet.name).trust, "heed", keeper.name)
    ]
    day.log(
        Prophesied(
            id=prophecy.id,
            tick=day.tick,
            causes=(gathering.id,),
            rite=own.rite,
            villager=prophet.name,
            prophecy=prophecy,
            believers=tuple(believers),
        )
    )


def _visions(day: Day, prophet: Villager, custom: Custom) -> list[tuple[Foretold, str]]:
    """What could come of the rite's own matter, place and culprit."""
    reason = custom.reason
    visions: list[tuple[Foretold, str]] = [("sign", custom.place)]
    if reason is None or reason.polarity == "deny":
        return visions
    if things := day.setting.things_of(reason.matter):
        thing = day.chance.pick(things, "doomed", prophet.name)
        visions += [("harm", thing), ("ruin", thing), ("peace", thing)]
    culprit = day.village.villagers.get(reason.cause)
    return [*visions, ("justice", culprit.name)] if culprit and not culprit.sentence else visions
