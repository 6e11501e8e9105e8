"""Splits and unions. A difference of doctrine divides a group along the lines of its friendships (Zachary 1977).

Both are decided at a gathering, by each person there, according to whom they trust.
"""

from collections.abc import Sequence

from lethe_core.village.day import Day
from lethe_core.village.faith import customs, practice, tenets
from lethe_core.village.faith.events import BrokeAway, UnionUrged
from lethe_core.village.faith.practice import Gathering, zeal
from lethe_core.village.faith.state import Custom, Overture, Tenet
from lethe_core.village.people.personality import lean
from lethe_core.village.social import ties
from lethe_core.village.state import Villager

WEIGHT: dict[Tenet, float] = {"reason": 3, "act": 2, "taboo": 1, "place": 1, "every": 1, "offering": 0.5, "when": 0.25}
"""How much a difference in each tenet rankles."""


def dispute(day: Day, gatherings: Sequence[Gathering]) -> None:
    if not day.params.schisms.enabled:
        return
    for gathering in gatherings:
        dissenter = next((each for each in gathering.others if _dissents(day, gathering, each)), None)
        if dissenter:
            _divide(day, gathering, dissenter)


def _dissents(day: Day, gathering: Gathering, keeper: Villager) -> bool:
    ours, theirs = practice.of(keeper).custom, practice.of(gathering.leader).custom
    grievance = sum(WEIGHT[tenet] for tenet in _at_issue(ours, theirs))
    if not grievance:
        return False
    distrust = 1 - ties.tie(day, keeper, gathering.leader.name).trust
    temper = zeal(day, keeper) * lean(1 - keeper.traits.agreeableness) * distrust
    return day.chance.happens(day.of(keeper).schisms.dissent * grievance * temper, "dissent", keeper.name)


def _at_issue(ours: Custom, theirs: Custom) -> list[Tenet]:
    """Nobody makes a stand on having no reason."""
    return [tenet for tenet in ours.differences(theirs) if tenet != "reason" or ours.reason]


def _divide(day: Day, gathering: Gathering, dissenter: Villager) -> None:
    """The smaller side walks out, even if it is the leader's. Nobody goes alone."""
    leader = gathering.leader
    tenet = max(_at_issue(practice.of(dissenter).custom, practice.of(leader).custom), key=WEIGHT.__getitem__)
    rebels, loyal = [dissenter], [leader]
    for keeper in gathering.others:
        if keeper is not dissenter:
            rebels_with = _leaning(day, keeper, dissenter, tenet) > _leaning(day, keeper, leader, tenet)
            (rebels if rebels_with else loyal).append(keeper)
    leavers, stayers = sorted((rebels, loyal), key=len)
    if len(leavers) > 1:
        _walk_out(day, leavers, stayers, tenet, gathering.id)


def _leaning(day: Day, keeper: Villager, toward: Villager, tenet: Tenet) -> float:
    """Trust counts, and so does having held the same all along."""
    theirs = practice.of(toward).custom
    if practice.is_against(day, keeper, theirs):
        return -1.0
    agrees: bool = practice.of(keeper).custom.part(tenet) == theirs.part(tenet)
    return ties.tie(day, keeper, toward.name).trust + day.of(keeper).schisms.principle * agrees


def _walk_out(day: Day, leavers: list[Villager], stayers: list[Villager], tenet: Tenet, cause: str) -> None:
    """They will meet somewhere else, or on other days."""
    (first, *followers), (head, *stayed) = leavers, stayers
    own, rival = practice.of(first), practice.of(head)
    rite, custom = day.id("r", "breach", first.name), own.custom
    for part in ("place", "every"):
        if (custom.place, custom.every) == (rival.custom.place, rival.custom.every):
            custom = customs.varied(day, first, custom, part, rite)
    day.log(
        BrokeAway(
            id=rite,
            tick=day.tick,
            causes=(cause,),
            rite=rite,
            villager=first.name,
            leader=head.name,
            tenet=tenet,
            custom=custom,
            root=own.root,
            parent=rival.rite,
            rival=rival.custom,
            followers=tuple(keeper.name for keeper in followers),
            stayed=tuple(keeper.name for keeper in stayed),
        )
    )
    for one, other in ((first, head), (head, first)):
        ties.move(day, one, other.name, -day.of(one).social.deed_impact, rite)


def urge_union(day: Day, envoy: Villager, leader: Villager, cause: str) -> None:
    """A leader may be won to another rite that has the same cause at heart, or is much like their own."""
    ours, theirs = practice.of(leader), practice.of(envoy)
    if ours.overture or ours.prophet or ours.rite == theirs.rite or practice.is_against(day, leader, theirs.custom):
        return
    reasons = ours.custom.reason, theirs.custom.reason
    one_cause = reasons[0] and reasons[1] and reasons[0].cause == reasons[1].cause
    if not (one_cause or practice.are_kindred(day, ours.custom, theirs.custom)):
        return
    if day.chance.happens(day.of(leader).schisms.union * ties.tie(day, leader, envoy.name).trust, "union", cause):
        event, overture = (
            day.id("e", "union", leader.name),
            Overture(theirs.rite, theirs.custom, theirs.root, envoy.name),
        )
        day.log(
            UnionUrged(
                id=event, tick=day.tick, causes=(cause,), rite=ours.rite, villager=leader.name, overture=overture
            )
        )


def unite(day: Day, gatherings: Sequence[Gathering]) -> None:
    """A leader who has been won over takes along all who do not distrust them."""
    for gathering in gatherings:
        leader = gathering.leader
        if (overture := practice.of(leader).overture) is None:
            continue
        for keeper in gathering.everyone:
            willing = keeper is leader or ties.tie(day, keeper, leader.name).trust >= day.of(keeper).lies.enmity
            if willing and not practice.is_against(day, keeper, overture.custom):
                teacher = overture.envoy if keeper is leader else leader.name
                tenets.join(day, keeper, overture.rite, overture.custom, overture.root, teacher, gathering.id)
