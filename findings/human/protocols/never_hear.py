"""The Maki-Thompson rumour: one of 100 villagers has news, and a teller stops on meeting someone who knows it.

The world runs until every teller has stopped. The rumour has taken off if a tenth heard it, and only such worlds
count toward the share who never do.

Departures: the theorem is for an endless population that meets one pair at a time. Villagers choose all of a day's
words before any are heard, so a teller may tell twice on the day they tire, and a hearer waits a day to pass it on.

Parameters: many, listed below, which make the theorem's assumptions true. This tests the machinery of gossip, and
says nothing about how far a rumour goes under the defaults.
"""

from findings.human.materials import village_of
from findings.human.scoring import Scores
from lethe_api import World
from lethe_core.village.events import Told

POPULATION = 100
TAKE_OFF = 0.1
MOST_DAYS = 200
PARAMS = {
    "memory.profile": "perfect",
    "gossip.patience": 1,
    # The news never palls, and is told at every meeting.
    "gossip.eagerness": 1000,
    "gossip.fresh_days": 100_000,
    "gossip.second_hand": 1,
    # There is no other story, and nobody leaves.
    "happenings.rate": 0,
    "generations.enabled": False,
    # Mixing is uniform: one neighbourhood at one place, equally sociable, with no favourites.
    "plans.neighbourhood_size": POPULATION,
    "social.trust_rate": 0,
}
NAMES = [f"Villager {number}" for number in range(POPULATION)]
SCENARIO = village_of(
    POPULATION,
    villagers=[{"name": name, "traits": {"extraversion": 0.5}} for name in NAMES],
    places=["the square"],
    rumours=[{"to": NAMES[0], "text": "Garrow helped Tilda."}],
)


def run(seed: int) -> Scores:
    knowing, stopped = {NAMES[0]}, set[str]()
    with World.create(None, SCENARIO, seed=seed, params=PARAMS) as world:
        while knowing != stopped:
            today = world.run(1).tick
            assert today < MOST_DAYS, "every teller should have stopped by now"
            for hop in world.events("told", since=today):
                assert isinstance(hop, Told)
                knowing.add(hop.hearer)
                if hop.known:
                    stopped.add(hop.teller)
    reach = len(knowing) / POPULATION
    return {"took_off": float(reach >= TAKE_OFF), "never_hearing": 1 - reach if reach >= TAKE_OFF else None}
