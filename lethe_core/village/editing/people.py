"""Changing who someone is, whom they trust and which side they are on."""

from msgspec.structs import replace

from lethe_core.village.day import Day, Moment
from lethe_core.village.editing import acts
from lethe_core.village.editing.events import Altered, Linked
from lethe_core.village.people.newcomers import IDLE_GOAL
from lethe_core.village.personal.tuning import retune
from lethe_core.village.setting import Goal
from lethe_core.village.social import factions, ties
from lethe_core.village.social.audience import reached
from lethe_core.village.state import UNMET, Person, Tie, Villager
from lethe_core.village.value import clamped


def alter(day: Day, event: str, act: acts.Alter) -> None:
    if villager := day.village.villagers.get(act.to):
        old = villager.person
        home, workplace = _home_and_work(day, old, act)
        person = replace(
            old,
            role=act.role or old.role,
            inquires=old.inquires if act.inquires is None else act.inquires,
            voice=act.voice or old.voice,
            traits=replace(old.traits, **act.traits),
            neighbourhood=home,
            workplace=workplace,
            longevity=old.longevity if act.longevity is None else act.longevity,
        )
        kept = [goal for goal in villager.goals if not any(is_meant(goal, each) for each in act.dropped)]
        goals = tuple(dict.fromkeys((*(kept if act.goals is None else act.goals), *act.added)))
        if not act.goals and act.added:
            goals = tuple(goal for goal in goals if goal != Goal(IDLE_GOAL))
        become(day, event, villager, person, goals, act.traits)


def is_meant(goal: Goal, wanted: Goal) -> bool:
    """By its words or some of them, or by its aim and what that is about."""
    if wanted.text.startswith("stock:") and goal.text == wanted.text and not wanted.aim:
        return (goal.place, goal.matter) == (wanted.place, wanted.matter)
    if not goal.text.startswith("stock:") and wanted.text.casefold() in goal.text.casefold():
        return True
    same_end = (goal.aim, goal.person) == (wanted.aim, wanted.person) and wanted.matter in (None, goal.matter)
    return wanted.aim is not None and same_end


def _home_and_work(now: Moment, person: Person, act: acts.Alter) -> tuple[str, str]:
    """People work in their own neighbourhood, so a change of either can bring a change of the other."""
    home, workplace = act.neighbourhood or person.neighbourhood, act.workplace or person.workplace
    if workplace in now.places[home]:
        return home, workplace
    if act.workplace:
        return next(name for name, places in now.places.items() if workplace in places), workplace
    return home, now.places[home][0]


def become(
    day: Day,
    event: str,
    villager: Villager,
    person: Person,
    goals: tuple[Goal, ...],
    traits: dict[str, float] | None = None,
) -> None:
    """Nobody is left with no goal at all."""
    day.log(
        Altered(
            id=day.id("e", event, "altered", villager.name),
            tick=day.tick,
            causes=(event,),
            villager=villager.name,
            person=person,
            traits=replace(villager.traits, **traits or {}),
            goals=goals or (Goal(IDLE_GOAL),),
        )
    )
    retune(day, villager, event)


def holders_of(day: Day, act: acts.SetTie) -> list[Villager]:
    return [each for each in reached(day, act.audience, act.to) if each.name != act.toward]


def set_ties(day: Day, event: str, act: acts.SetTie) -> None:
    other = day.village.villagers.get(act.toward)
    for villager in holders_of(day, act):
        if other and act.link is not None and act.link != (other.name in villager.links):
            key = day.id("e", event, "link", villager.name)
            day.log(
                Linked(
                    id=key, tick=day.tick, causes=(event,), villager=villager.name, other=other.name, joined=act.link
                )
            )
        _set_tie(day, event, act, villager, act.toward)
        if other and act.mutual:
            _set_tie(day, event, act, other, villager.name)


def _set_tie(day: Day, event: str, act: acts.SetTie, villager: Villager, toward: str) -> None:
    if act.trust is not None or act.affinity is not None:
        old = ties.tie(day, villager, toward)
        trust = old.trust if act.trust is None else act.trust
        affinity = old.affinity if act.affinity is None else act.affinity
        met = day.tick if toward in day.village.villagers else old.met if toward in villager.ties else UNMET
        _log_tie(day, event, villager, toward, Tie(trust, affinity, met))


def _log_tie(day: Day, event: str, villager: Villager, toward: str, tie: Tie) -> None:
    ties.put(day, day.id("e", event, "tie", villager.name, toward), event, villager, toward, tie)


def enrol(day: Day, event: str, act: acts.AddFaction | acts.Join) -> None:
    """Villagers join or leave. Those who are offstage are on the faction's own list."""
    if isinstance(act, acts.AddFaction):
        faction, members = act.name, reached(day, None, *act.members)
    else:
        faction, members = act.faction, reached(day, act.audience, act.to)
    for villager in members:
        old = villager.person.factions
        new = tuple(each for each in old if each != faction) if isinstance(act, acts.Leave) else (*old, faction)
        if (faction in old) != (faction in new):
            become(day, event, villager, replace(villager.person, factions=new), villager.goals)


def first_trusts(now: Moment) -> dict[tuple[str, str], float]:
    """For each tie, the trust that there would be on the strength of factions alone."""
    return {
        (villager.name, name): ties.first_trust(now.of(villager), factions.standing(now, villager, name))
        for villager in now.village.villagers.values()
        for name in villager.ties
        if name in now.village.villagers or name in now.setting.offstage
    }


def realign(day: Day, event: str, before: dict[tuple[str, str], float]) -> None:
    """Acquaintances' trust moves by as much as strangers' does, so that a new feud is felt at once."""
    for (name, toward), trust in first_trusts(day).items():
        if shift := trust - before.get((name, toward), trust):
            villager = day.village.villagers[name]
            old = villager.ties[toward]
            _log_tie(day, event, villager, toward, replace(old, trust=clamped(old.trust + shift)))
