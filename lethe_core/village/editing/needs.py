"""What an intervention names that an edit may have added. A fork can go without that edit."""

from lethe_core.village import interventions as gods
from lethe_core.village.day import Moment
from lethe_core.village.editing import acts


def lacking(now: Moment, act: gods.Intervention) -> str | None:
    """The first place, neighbourhood, faction or player that it needs and the world does not have."""
    setting = now.setting
    places: tuple[str | None, ...] = ()
    homes: tuple[str | None, ...] = ()
    factions: tuple[str, ...] = ()
    match act:
        case gods.Nudge() | gods.Happening() | gods.Depart() | gods.Meet() | gods.Move():
            places = (act.place,)
        case gods.Stranger():
            places, homes = (act.workplace,), (act.neighbourhood,)
        case gods.Say() | gods.Ask() if act.teller not in setting.offstage and act.teller not in now.village.villagers:
            return act.teller
        case acts.AddPlace():
            homes = act.neighbourhoods
        case acts.AddFaction():
            places = (act.place,)
        case acts.SetHaunt():
            places, factions = (act.place,), (act.faction,)
        case acts.SetStanding():
            factions = (act.faction, act.toward)
        case acts.Join():
            factions = (act.faction,)
        case acts.Alter():
            places, homes = (act.workplace,), (act.neighbourhood,)
        case acts.SetTie() if act.toward not in now.village.villagers and act.toward not in setting.offstage:
            return act.toward
    missing = (
        *(name for name in places if name not in now.lookups.all_places),
        *(name for name in homes if name not in now.places),
        *(name for name in factions if all(each.name != name for each in setting.factions)),
    )
    return next(filter(None, missing), None)
