"""A telling at a god's bidding, as in serial reproduction (Bartlett 1932). Only the choice to speak is the god's."""

from lethe_core.village.day import Day
from lethe_core.village.interventions import Lie, Tell
from lethe_core.village.memory.prompting import matching, prompted
from lethe_core.village.social import gossip, rehearing, ties
from lethe_core.village.social.audience import reached
from lethe_core.village.state import Memory, Villager


def hearers_of(day: Day, act: Tell | Lie) -> list[Villager]:
    return [each for each in reached(day, act.audience, act.to) if each.name != act.teller]


def obstacle(day: Day, act: Tell) -> str | None:
    """Why the teller cannot tell it."""
    teller = day.village.villagers[act.teller]
    if prompted(day, teller, act.about):
        return None
    if act.about is None:
        return "no story"
    return "forgotten" if matching(day, teller, act.about) else "unknown"


def tell(day: Day, event: str, act: Tell) -> None:
    """Several hearers are told the one story in turn."""
    teller, hearers = day.village.villagers[act.teller], hearers_of(day, act)
    ready = prompted(day, teller, act.about)
    chosen = ready[0] if act.about else _most_tellable(day, teller, hearers, ready)
    for hearer in hearers:
        [telling] = gossip.prepare(day, [(teller, hearer, teller.memories[chosen.id])], event)
        if telling:
            [answer] = day.ask([telling.request()])
            suggestion = gossip.tell(day, telling, answer)
            rehearing.overwrite(day, [suggestion] if suggestion else [])


def _most_tellable(day: Day, teller: Villager, hearers: list[Villager], ready: list[Memory]) -> Memory:
    """The news with most appeal, or else the readiest memory. A secret, or talk of a lone hearer, comes last."""
    trust = min(ties.tie(day, teller, hearer.name).trust for hearer in hearers)
    appeals = gossip.carried(day.of(teller).gossip, teller, day.tick, least=0)
    facing = None if hearers[1:] else hearers[0].name
    return max(ready, key=lambda m: (m.secrecy <= trust, facing not in m.story.people, appeals.get(m.id, 0)))
