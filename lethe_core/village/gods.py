"""Carrying out interventions, and noticing when two gods are at odds."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import count
from typing import assert_never

from msgspec.structs import replace

from lethe_core.village import departures, happenings
from lethe_core.village import interventions as acts
from lethe_core.village.chance import make_id
from lethe_core.village.day import Day
from lethe_core.village.editing import edits
from lethe_core.village.editing.acts import AnyEdit, Edit, OfMemory
from lethe_core.village.editing.needs import lacking
from lethe_core.village.events import Arrived, GodsClashed, Intervened, Lapsed, Nudged, Reported, ShortageBegan
from lethe_core.village.memory.encoding import remember
from lethe_core.village.memory.profiles import profile_of
from lethe_core.village.memory.retrieval import credence
from lethe_core.village.people import mood
from lethe_core.village.people.newcomers import make_person
from lethe_core.village.personal.values import overlaid
from lethe_core.village.social import bidden_lies, bidding, encounters, rehearing, ties
from lethe_core.village.social.audience import reached
from lethe_core.village.state import Account, Backing, Shortage, Villager
from lethe_core.village.story import Root


def identify(
    tick: int, interventions: Iterable[acts.Intervention], taken: Collection[str] = (), *occasion: str
) -> dict[str, acts.Intervention]:
    """Give each intervention an id made of its tick, god, target and names. Repeats are told apart by number.

    Its strength and wording are left out, so that the same whisper put two ways meets with the same luck.
    """
    identified: dict[str, acts.Intervention] = {}
    repeats: dict[tuple[str, ...], Iterator[int]] = defaultdict(count)
    for act in interventions:
        gist = (*occasion, act.god, act.kind, acts.target_of(act) or "", _names(act))
        ids = (make_id("i", tick, *gist, str(repeat)) for repeat in repeats[gist])
        identified[next(each for each in ids if each not in identified and each not in taken)] = act
    return identified


def _names(act: acts.Intervention) -> str:
    if isinstance(act, acts.Tell | acts.Lie | acts.Say | acts.Ask):
        return f"{act.teller} {act.tale.story.label}" if act.tale else act.teller
    tale = acts.tale_of(act)
    return tale.story.label if tale else ""


def by_hour(
    interventions: Mapping[str, acts.Intervention],
) -> tuple[dict[str, acts.Intervention], dict[str, acts.Intervention]]:
    """Those for the dawn, and those for when people have set out: the first that needs them, and whatever follows it.

    Talk and moves need them, and so does a departure that has witnesses or a scene. An edit of memory waits for the
    day's happenings. Nudges, strangers and other edits bear on who goes where, so they never wait.
    """
    early: dict[str, acts.Intervention] = {}
    late: dict[str, acts.Intervention] = {}
    for key, act in interventions.items():
        is_scene = isinstance(act, acts.Depart) and act.news is not None
        needs_them = is_scene or isinstance(act, acts.Tell | acts.Lie | acts.Played | OfMemory)
        waits = needs_them or (late and not isinstance(act, acts.Nudge | acts.Stranger | Edit))
        (late if waits else early)[key] = act
    return early, late


def intervene_in_turn(day: Day, interventions: Mapping[str, acts.Intervention], *causes: str) -> None:
    """Each takes its full effect before the next, so that a story can go down a chain within a day."""
    for key, act in interventions.items():
        happenings.stage(day, intervene(day, {key: act}, *causes))


def take_report(day: Day, key: str, act: acts.Intervention, *causes: str) -> None:
    """Carry out one act between two days, or for the user's step that `causes` it."""
    if isinstance(act, acts.Played) and not act.tale and key not in day.cancelled and not _obstacle(day, act):
        day.log(Reported(id=key, tick=day.tick, causes=causes, intervention=act))
        _carry_out(day, key, act)
    else:
        intervene_in_turn(day, {key: act}, *causes)


def intervene(day: Day, interventions: Mapping[str, acts.Intervention], *causes: str) -> list[Intervened]:
    """Carry out the day's interventions in order. Happenings wait until people have set out."""
    done = []
    for event_id, act in interventions.items():
        if event_id in day.cancelled:
            continue
        if reason := _obstacle(day, act):
            lack = lacking(day, act)
            day.log(Lapsed(id=event_id, tick=day.tick, causes=causes, intervention=act, reason=reason, lacking=lack))
            continue
        event = Intervened(id=event_id, tick=day.tick, causes=causes, intervention=act)
        if isinstance(act, AnyEdit):
            edits.make(day, event, act)
        else:
            day.log(event)
            _note_conflicts(day, event)
            _carry_out(day, event.id, act)
        done.append(event)
    return done


def _obstacle(day: Day, act: acts.Intervention) -> str | None:
    here = day.village.villagers
    if lacking(day, act):
        return "lacking"
    if isinstance(act, AnyEdit):
        return edits.obstacle(day, act)
    match act:
        case acts.Stranger():
            return "present" if act.name in here or act.name in day.setting.offstage else None
        case acts.Depart():
            return None if act.to in here else "absent"
        case acts.Whisper() | acts.Rumour() | acts.Nudge() | acts.Move() | acts.Say():
            return None if reached(day, act.audience, act.to) else "no hearers" if act.audience else "absent"
        case acts.Ask():
            return None if act.to in here else "absent"
        case acts.Meet():
            return None if sum(name in here for name in act.people) > 1 else "no meeting"
        case acts.Tell() if not bidding.hearers_of(day, act):
            return "no hearers" if act.audience else "absent"
        case acts.Tell() | acts.Lie() if act.teller not in here:
            return "no teller"
        case acts.Tell():
            return bidding.obstacle(day, act)
        case acts.Lie():
            return bidden_lies.obstacle(day, act)
    return None


def _note_conflicts(day: Day, event: Intervened) -> None:
    tale = acts.tale_of(event.intervention)
    if not tale or not (claim := tale.story.claim):
        return
    new = Backing(event.intervention.god, claim, event.id)
    for old in day.village.backings:
        if old.god != new.god and old.claim.rivals(claim):
            causes = (old.intervention, new.intervention)
            clash = day.id("e", "conflict", *causes)
            day.log(GodsClashed(id=clash, tick=day.tick, causes=causes, first=old, second=new))


def _carry_out(day: Day, event: str, act: acts.Intervention) -> None:
    here = day.village.villagers

    def planted(tale: acts.Tale) -> Account:
        return tale.account(event, day.tick, Root("god", event, act.god))

    match act:
        case acts.Whisper() | acts.Rumour() | acts.Nudge():
            for villager in reached(day, act.audience, act.to):
                _reach(day, event, act, villager, planted(act.tale) if act.tale else None)
        case acts.Scarcity():
            shortage = Shortage(planted(act.tale), day.tick + act.days - 1, act.neighbourhood)
            day.log(ShortageBegan(id=day.id("e", event), tick=day.tick, causes=(event,), shortage=shortage))
        case acts.Stranger():
            day.look_again()
            _welcome(day, event, act)
            if act.tale:
                remember(day, here[act.name], planted(act.tale), "seen", event)
        case acts.Depart():
            departures.see_off(day, event, act)
        case acts.Tell():
            bidding.tell(day, event, act)
        case acts.Lie():
            bidden_lies.tell(day, event, act)
        case acts.Meet() | acts.Move() | acts.Say() | acts.Ask():
            encounters.play(day, event, act)
        case acts.Happening() | Edit():
            pass
        case _:
            assert_never(act)


def _reach(
    day: Day, event: str, act: acts.Whisper | acts.Rumour | acts.Nudge, villager: Villager, account: Account | None
) -> None:
    """Of a group, whoever a rumour seems to come from does not hear it."""
    if isinstance(act, acts.Nudge):
        _nudge(day, event, act, villager)
    if account is None or (isinstance(act, acts.Rumour) and act.audience and villager.name == act.teller):
        return
    if isinstance(act, acts.Whisper):
        remember(day, villager, account, "voice", event)
    else:
        _plant(day, event, act, villager, account)


def _plant(day: Day, event: str, act: acts.Rumour | acts.Nudge, hearer: Villager, account: Account) -> None:
    """To a human memory, a rumour of something that is known already is one more account of it.

    What it is the hearer's goal to spread, they take wholly on trust.
    """
    teller = act.teller if isinstance(act, acts.Rumour) else None
    is_creed = any(goal.aim == "spread" and act.tale and goal.story == act.tale.story for goal in hearer.goals)
    trust = 1.0 if is_creed else ties.tie(day, hearer, teller or "").trust
    heard = rehearing.Hearing(event, hearer, teller or act.god, account.story, account.root, account.importance, trust)
    heard = replace(heard, seat=hearer.name if act.audience else "", pinned=account.pinned)
    if profile_of(day.of(hearer)).has_parts and not is_creed and (known := rehearing.recognised(day, heard)):
        suggestion = rehearing.hear_again(day, heard, *known)
        rehearing.overwrite(day, [suggestion] if suggestion else [])
    else:
        remember(day, hearer, account, "heard", event, confidence=credence(trust), teller=teller, trust=trust)


def _nudge(day: Day, event: str, act: acts.Nudge, villager: Villager) -> None:
    """Of a group that is set to blame or protect one of its own, that one keeps their goal."""
    goal = act.goal if act.goal and act.goal.person != villager.name else None
    day.log(
        Nudged(
            id=day.id("e", event, villager.name) if act.audience else day.id("e", event),
            tick=day.tick,
            causes=(event,),
            villager=villager.name,
            mood=mood.pushed(day.of(villager).mood, villager.mood, act.mood, act.arousal),
            goals=(goal, *villager.goals[1:]) if goal else villager.goals,
            summoned_to=act.place or villager.summoned_to,
        )
    )


def _welcome(day: Day, event: str, act: acts.Stranger) -> None:
    person = make_person(
        day.chance,
        day.setting,
        name=act.name,
        role=act.role,
        neighbourhood=act.neighbourhood,
        workplace=act.workplace or day.places[act.neighbourhood][0],
        seat=None,
        traits=act.traits,
        voice=act.voice,
        goals=act.goals,
    )
    hosts = [name for name in act.knows if name in day.village.villagers]
    if not hosts and day.params.meetings == "network":
        locals_ = [v.name for v in day.villagers() if v.person.neighbourhood == act.neighbourhood]
        hosts = [day.chance.pick(locals_, "host", act.name)] if locals_ else []
    person, allotment = replace(person, inquires=act.inquires, factions=act.factions), day.village.allotment
    personal = allotment.of(person, allotment.brought(person, act.params))
    day.log(
        Arrived(
            id=day.id("e", event),
            tick=day.tick,
            causes=(event,),
            villager=act.name,
            person=person,
            mood=mood.baseline(overlaid(day.params, personal).mood, person.traits),
            links=tuple(hosts),
            personal=personal,
        )
    )
