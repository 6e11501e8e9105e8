"""Carrying out edits. What one does to the setting is done by the fold of its own event."""

from lethe_core.village.day import Day
from lethe_core.village.editing import acts, erasing, people
from lethe_core.village.editing.picking import Picker
from lethe_core.village.events import Intervened
from lethe_core.village.memory.pinning import set_pin
from lethe_core.village.social.audience import reached
from lethe_core.village.social.factions import factions_of
from lethe_core.village.state import Memory, Villager


def obstacle(day: Day, act: acts.AnyEdit) -> str | None:
    here, offstage = day.village.villagers, day.setting.offstage
    nobody = "no hearers" if getattr(act, "audience", None) else "absent"
    match act:
        case acts.AddOffstage() if act.name in here:
            return "present"
        case acts.Alter() if act.to not in here:
            return None if act.to in offstage else "absent"
        case acts.Alter():
            held = here[act.to].goals
            return None if all(any(people.is_meant(g, each) for g in held) for each in act.dropped) else "no goal"
        case acts.SetTie() if not people.holders_of(day, act):
            return nobody
        case acts.Join():
            return _membership_obstacle(day, act, nobody)
        case acts.MemoryEdit() if act.to and not reached(day, act.audience, act.to):
            return nobody
        case acts.Forget():
            return None if any(erasing.erasures(day, "", act)) else "no match"
        case acts.Pin() | acts.Unpin() if not _to_pin(day, act):
            picker = Picker(day, act)
            return f"{act.kind}ned" if any(map(picker.memories, picker.holders)) else "no match"
    return None


def _membership_obstacle(day: Day, act: acts.Join, nobody: str) -> str | None:
    named = act.audience.people if act.audience else (act.to,)
    names = [
        *(each.name for each in reached(day, act.audience, act.to)),
        *(n for n in named if n in day.setting.offstage),
    ]
    leaving = isinstance(act, acts.Leave)
    if any((act.faction in factions_of(day, name)) == leaving for name in names):
        return None
    return nobody if not names else "no member" if leaving else "member"


def make(day: Day, event: Intervened, act: acts.AnyEdit) -> None:
    """Log the edit, and what it does to villagers."""
    before = people.first_trusts(day) if isinstance(act, acts.OfFactions | acts.AddOffstage) else None
    day.log(event)
    day.look_again()
    match act:
        case acts.AddFaction() | acts.Join():
            people.enrol(day, event.id, act)
        case acts.SetTie():
            people.set_ties(day, event.id, act)
        case acts.Alter():
            people.alter(day, event.id, act)
        case acts.Forget():
            erasing.erase(day, event.id, act)
        case acts.Pin() | acts.Unpin():
            for villager, memory in _to_pin(day, act):
                set_pin(day, villager, memory, event.id, pinned=isinstance(act, acts.Pin))
    if before:
        people.realign(day, event.id, before)


def _to_pin(day: Day, act: acts.Pin | acts.Unpin) -> list[tuple[Villager, Memory]]:
    picker, wanted = Picker(day, act), isinstance(act, acts.Pin)
    return [(each, memory) for each in picker.holders for memory in picker.memories(each) if memory.pinned != wanted]
