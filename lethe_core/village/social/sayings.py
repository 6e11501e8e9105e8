"""What villagers make of a player's words."""

from lethe_core.village.day import Day
from lethe_core.village.interventions import Say
from lethe_core.village.memory.encoding import remember
from lethe_core.village.memory.retrieval import credence
from lethe_core.village.social import ties
from lethe_core.village.social.audience import reached
from lethe_core.village.story import Root


def hear(day: Day, event: str, act: Say) -> None:
    account = act.tale.account(event, day.tick, Root("lie" if act.lie else "god", event, act.god))
    for hearer in reached(day, act.audience, act.to):
        trust = ties.trust(day, hearer, act.teller)
        remember(day, hearer, account, "heard", event, confidence=credence(trust), teller=act.teller, trust=trust)
