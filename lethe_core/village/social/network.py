"""Whom words can reach in a world that runs on a network. A god's doing is never held to it."""

from bisect import bisect_left

from lethe_core.village.day import Moment
from lethe_core.village.state import Villager


def is_confined(now: Moment) -> bool:
    return now.params.meetings == "network" and now.params.social.confined


def reaches(now: Moment, teller: Villager, hearer: Villager) -> bool:
    return not is_confined(now) or (hearer.name in teller.links and not is_upstream(now, teller, hearer))


def is_upstream(now: Moment, teller: Villager, hearer: Villager) -> bool:
    """Whether their link carries words only the other way. It goes by seats, so that it outlasts them both."""
    barred, ours, theirs = now.setting.one_way, teller.person.seat, hearer.person.seat
    if not barred or ours is None or theirs is None or now.params.meetings != "network":
        return False
    place = bisect_left(barred, (ours, theirs))
    return barred[place : place + 1] == ((ours, theirs),)
