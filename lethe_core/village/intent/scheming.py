"""What people put about unasked: lies that would serve them, and whatever it is their goal to spread."""

from lethe_core.village.day import Day
from lethe_core.village.intent import lying, sequels
from lethe_core.village.intent.state import Lie, Motive
from lethe_core.village.memory.decay import rehearse
from lethe_core.village.memory.matching import bearing_on, own_doing
from lethe_core.village.memory.reshaping import could_have_done
from lethe_core.village.people import goals
from lethe_core.village.setting import Goal
from lethe_core.village.social import secrets
from lethe_core.village.state import Memory, Villager
from lethe_core.village.story import Frame, Story


def scheme(day: Day) -> None:
    for villager in day.villagers():
        params = day.of(villager)
        urge, drive = params.lies.scheming, params.goals.drive if params.goals.enabled else 0.0
        for goal in villager.goals if drive else ():
            urge = urge if goal.aim in (None, "find out") else drive
        if not day.chance.happens(urge, "scheme", villager.name) or villager.is_exiled:
            continue
        _preach(day, villager)
        if day.params.lies.enabled:
            troubles = _live_troubles(day, villager)
            for memory, incident in troubles:
                _shield(day, villager, memory, incident)
            _slander(day, villager, troubles)


def _preach(day: Day, villager: Villager) -> None:
    """What one means to spread never stops being news."""
    if goals.with_aim(day, villager, "spread"):
        for memory in [each for each in villager.memories.values() if goals.is_spreading(day, villager, each.story)]:
            rehearse(day, villager, memory, "reminded", memory.version, cue="goal")


def _live_troubles(day: Day, villager: Villager) -> list[tuple[Memory, Story]]:
    """The villager's memories of misdeeds that have lately been talked of, the gravest first."""
    lately, gravity = day.tick - day.of(villager).gossip.fresh_days, day.of(villager).lies.gravity
    live = [
        memory
        for memory in villager.troubles()
        if memory.stirred >= lately and memory.story.polarity == "affirm" and not memory.lie
        if memory.story.actor is None or memory.story.actor_kind == "person"
        if sequels.gravity_of(day, memory.story, memory.importance) >= gravity
    ]
    live.sort(key=lambda memory: (-memory.importance, memory.id))
    return [(memory, incident) for memory in live if (incident := sequels.incident_in(day, memory.story))]


def _shield(day: Day, villager: Villager, memory: Memory, incident: Story) -> None:
    """The guilty stir nothing up until it is talked of, and nobody covers for someone who is past helping."""
    doer = memory.story.actor
    if doer is None or (
        doer != villager.name and secrets.devotion(day, villager, doer) < day.of(villager).secrets.loyalty
    ):
        return
    known = bearing_on(day.village, villager, incident)
    if any(each.story.verb in sequels.CONVICTIONS or each.story.is_proof for each in known):
        return
    deed = next((each for each in known if own_doing(villager, each)), None)
    if deed is None and doer != villager.name and memory.source == "heard":
        lying.cover(day, villager, memory, incident)
    elif deed is memory and (len(known) > 1 or deed.stirred > deed.formed):
        lying.shift_blame(day, villager, deed, incident)


def _slander(day: Day, villager: Villager, troubles: list[tuple[Memory, Story]]) -> None:
    """They claim to have seen an enemy do what nobody has answered for, or else what was never done."""
    goal = goals.with_aim(day, villager, "blame")
    enemy, bitterness = (goal.person, 1.0) if goal else _worst_enemy(day, villager)
    if enemy is None or _is_away(day, enemy):
        return
    if any(memory.lie and memory.story.actor == enemy for memory in villager.cued(enemy)):
        return
    fitting = [
        (memory, incident)
        for memory, incident in troubles
        if could_have_done(day, incident, enemy, "person")
        and (goal is None or goals.bears_on(goal, incident))
        and _is_open_to_talk(day, villager, incident, enemy)
    ]
    memory, incident = fitting[0] if fitting else (None, _invented(day, villager, goal))
    if incident is None or not lying.dares(day, villager, incident, bitterness, "slander"):
        return
    story = sequels.told_of(incident, enemy, frame=Frame("saw", villager.name))
    motive: Motive = "goal" if goal else "enmity"
    importance = memory.importance if memory else day.village.deeds[incident.verb or ""].gravity
    lying.make_up(day, villager, story, Lie("slander", motive), importance, [memory.version] if memory else [])


def _is_away(day: Day, name: str) -> bool:
    villager = day.village.villagers.get(name)
    return villager.is_exiled if villager else not day.setting.lives_offstage(name)


def _worst_enemy(day: Day, villager: Villager) -> tuple[str | None, float]:
    params, here = day.of(villager).lies, day.village.villagers
    trust, name = min(((tie.trust, name) for name, tie in villager.ties.items() if name in here), default=(1, None))
    return (name, params.slander * (2 - trust / params.enmity)) if trust < params.enmity else (None, 0.0)


def _is_open_to_talk(day: Day, villager: Villager, incident: Story, enemy: str) -> bool:
    """Not if it is settled, or if they really did see the enemy do it."""
    return incident.day >= villager.arrived and not any(
        m.story.verb in sequels.CONVICTIONS or m.story.is_proof or (m.source == "seen" and m.story.actor == enemy)
        for m in bearing_on(day.village, villager, incident)
    )


def _invented(day: Day, villager: Villager, goal: Goal | None) -> Story | None:
    """A lesser misdeed, against something that there is. None if the goal is to blame them for one real incident."""
    if goal and goal.story:
        return None
    least, most = day.of(villager).lies.gravity, day.params.reminders.grave - day.of(villager).memory.relevance_to_self
    options = [
        Story("tale", "person", thing=thing, day=day.tick, matter=matter, verb=deed.name, about=deed.about)
        for deed in day.village.deeds.values()
        if deed.about and deed.doer != "none" and deed.needs == ("thing",) and least <= deed.gravity < most
        if not deed.causes
        for thing in deed.things
        if (matter := day.setting.matter_of(thing)) and (goal is None or goal.matter in (None, matter, thing))
    ]
    return sequels.incident_in(day, day.chance.pick(options, "invent", villager.name)) if options else None
