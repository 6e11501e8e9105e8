"""Good and bad manners. They are no news, but they tell on how the speaker is regarded."""

from lethe_core.village.day import Day
from lethe_core.village.events import Conversed
from lethe_core.village.social import factions, ties
from lethe_core.village.state import Courtesy, Villager

WORTH: dict[Courtesy, float] = {
    "greeting": 0.05,
    "thanks": 0.1,
    "farewell": 0.0,
    "compliment": 0.25,
    "sympathy": 0.2,
    "reassurance": 0.3,
    "apology": 0.4,
    "insult": -0.75,
    "threat": -1.5,
    "bribe": 0.75,
}
"""As shares of what a deed does to a tie."""
CHARM = 0.75
"""The most that words alone can add to trust in a stranger, on the same scale."""
AFFRONT = -0.25
"""What a bribe is worth to someone who will not take one."""
SCRUPLES = 0.53
"""The mean of conscientiousness, counted twice, and agreeableness, from which a bribe is refused."""


def is_venal(villager: Villager) -> bool:
    return (2 * villager.traits.conscientiousness + villager.traits.agreeableness) / 3 < SCRUPLES


def worth(villager: Villager, courtesy: Courtesy) -> float:
    return AFFRONT if courtesy == "bribe" and not is_venal(villager) else WORTH[courtesy]


def converse(day: Day, event: Conversed, offence: float = 0.0) -> None:
    """Log what passed. The two are now acquainted. `offence` is what the words cost the caller beside their manner."""
    villager, name = day.village.villagers[event.villager], event.caller
    shift = sum(_effect(day, villager, name, courtesy) for courtesy in event.courtesies) - offence
    day.log(event)
    if shift or name not in villager.ties or villager.ties[name].met != day.tick:
        ties.restate(day, villager, name, shift, day.tick, event.id)


def _effect(day: Day, villager: Villager, name: str, courtesy: Courtesy) -> float:
    """A kind word counts once a day, and an apology only wins back what was lost."""
    impact, caller = day.of(villager).social.deed_impact, villager.callers.get(name)
    if (share := worth(villager, courtesy)) < 0:
        return impact * share
    if caller and caller.courtesies.get(courtesy) == day.tick:
        return 0.0
    usual = ties.first_trust(day.of(villager), factions.standing(day, villager, name))
    room = usual + impact * CHARM * (courtesy != "apology") - ties.trust(day, villager, name)
    return max(0.0, min(impact * share, room))
