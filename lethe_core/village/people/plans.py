"""Where each villager goes today and what they do there, from role, goal, mood, coping and dread."""

from lethe_core.village.day import Day
from lethe_core.village.events import Went
from lethe_core.village.people.personality import lean
from lethe_core.village.people.trauma import coping_now, dread_of
from lethe_core.village.state import Villager

WITHDRAWN = "keeping apart"

Pull = tuple[str, str, float]
"""A place, what one would do there, and how much that appeals."""


def set_out(day: Day) -> None:
    ring = list(day.places)
    for villager in day.villagers():
        home = villager.person.neighbourhood
        if villager.summoned_to:
            place, activity = villager.summoned_to, "following an impulse"
            among = home if place in day.places[home] else next(n for n in ring if place in day.places[n])
        else:
            among = _destination(day, villager, ring)
            place, activity = _choose(day, villager, day.places[among])
        day.log(
            Went(
                id=day.id("e", "went", villager.name),
                tick=day.tick,
                villager=villager.name,
                place=place,
                activity=activity,
                visiting=None if among == home else among,
            )
        )


def _destination(day: Day, villager: Villager, ring: list[str]) -> str:
    """Home, or now and then the neighbourhood on either side."""
    home = villager.person.neighbourhood
    urge = day.params.plans.travel * lean(villager.traits.openness)
    if len(ring) == 1 or not day.chance.happens(urge, "travel", villager.name):
        return home
    return ring[(ring.index(home) + day.chance.pick((-1, 1), "way", villager.name)) % len(ring)]


def _choose(day: Day, villager: Villager, places: tuple[str, ...]) -> tuple[str, str]:
    pulls = [pull for pull in _pulls(day, villager, places) if pull[0] in places]
    weights = [weight for _, _, weight in pulls]
    if villager.dreads:
        weights = [weight * (1 - dread_of(day, villager, place)) for place, _, weight in pulls]
    chosen = day.chance.weighted(pulls, weights, "go", villager.name) or pulls[0]
    return chosen[0], chosen[1]


def _pulls(day: Day, villager: Villager, places: tuple[str, ...]) -> list[Pull]:
    params, traits, workplace = day.params.plans, villager.traits, villager.person.workplace
    sociable = params.company * lean(traits.extraversion) * (1 + villager.mood.valence)
    pulls = [(place, "passing the time", 1.0) for place in places]
    pulls.append((workplace, "working", params.work * lean(traits.conscientiousness)))
    pulls.append((places[0], "looking for company", sociable))
    pulls += [(goal.place, "following a goal", params.goal) for goal in villager.goals if goal.place]
    if style := coping_now(day, villager):
        urge = day.params.trauma.coping * params.work
        pulls.append(
            {
                "approach": (_scene_of_trouble(villager) or places[0], "looking for answers", urge),
                "avoidance": (workplace, WITHDRAWN, urge),
                "displacement": (places[0], "spoiling for a quarrel", urge),
                "sublimation": (workplace, "working it off", urge),
            }[style]
        )
    return pulls


def _scene_of_trouble(villager: Villager) -> str | None:
    """Where the thing on the villager's mind last night took place."""
    memory = villager.thought and villager.memories.get(villager.thought.memory or "")
    return memory.story.place if memory else None
