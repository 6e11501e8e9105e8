"""Answers about the talk itself: what is going round, who has it, and whether the villager credits it."""

from collections import Counter

from lethe_core.village.interview import evidence, incidents
from lethe_core.village.interview.case import Case
from lethe_core.village.interview.points import (
    Asked,
    Point,
    Points,
    basis,
    doubts,
    hedged,
    mention,
    outcome,
    source_alone,
    unheard_of,
)
from lethe_core.village.interview.repute import one_each
from lethe_core.village.interview.witness import Lead
from lethe_core.village.social import gossip

NEWS_DAYS = 10
"""After this many days, a story counts for half as much as news."""
PRYING = 0.3
"""The worth as news from which it is remarked that someone has been asking questions."""
MOST_NAMES = 4


def news(asked: Asked) -> Points:
    """The weightiest thing, and then the freshest. What they were told comes before their own small doings."""
    witness = asked.witness

    def worth(lead: Lead) -> float:
        memory = lead.memory
        assert memory
        return lead.weight / (1 + (witness.today - memory.formed) / NEWS_DAYS) * (1 + (memory.source != "seen"))

    untold = [lead for lead in witness.memories if lead not in asked.said and not _is_the_askers(asked, lead)]
    params = witness.now.of(witness.villager).gossip
    untold = [m for m in untold if not (m.memory and gossip.is_unboasted(params, witness.villager, m.memory))]
    talk = [lead for lead in untold if _is_talk(lead)]
    untold = sorted(talk, key=lambda lead: lead.is_alibi) or untold
    leads = [*untold[:1], *sorted(untold[1:], key=worth, reverse=True)]
    points = incidents.stories(witness, leads, 2)
    judged = outcome(Case(witness, points[0].lead)) if points else []
    prying = [m for m in witness.askings if m.doer != witness.asker and m not in asked.said and worth(m) >= PRYING]
    points += [basis(witness, lead) for lead in prying[:1]]
    return [*points[:1], *judged, *points[1:]] or [Point("no more" if witness.memories else "no news")]


def _is_the_askers(asked: Asked, lead: Lead) -> bool:
    """Nobody is told their own news by the one whom they told it to."""
    return lead.memory is not None and lead.memory.teller is not None and lead.memory.teller == asked.witness.asker


def _is_talk(lead: Lead) -> bool:
    memory = lead.memory
    return memory is not None and bool(lead.troubling or memory.source != "seen" or memory.story.omen or memory.core)


def latest(asked: Asked) -> Points:
    """The last thing that they were told, or else the last that they remember."""
    held = [(lead.memory, lead) for lead in (*asked.witness.memories, *asked.witness.sequels) if lead.memory]
    if not held:
        return [Point("no news")]
    _, lead = max(held, key=lambda each: (each[0].source == "heard", each[0].formed))
    return [mention(asked.witness, lead)]


def reputation(asked: Asked) -> Points:
    """What is said of the villager."""
    witness = asked.witness
    charges = [lead for lead in (*witness.memories, *witness.sequels) if witness.wrongs_me(lead)]
    charges = [lead for lead in charges if lead.by != witness.name]
    talk = [m for m in witness.memories if m.memory and m.memory.source == "heard" and m.mentions(witness.name)]
    return one_each(witness, [*charges, *talk], 2) or [Point("unknown.reputation")]


def knowers(asked: Asked) -> Points:
    """Those whom they had it from know of it. Nobody remembers whom they told in turn."""
    case, name = asked.case, asked.person
    if not case:
        return unheard_of(asked)
    told = {lead.memory.teller: lead for lead in reversed(case.memories) if lead.memory and lead.memory.teller}
    if name in told:
        return [Point("yes.sure"), mention(asked.witness, told[name])]
    if name:
        return [Point("unknown.knows", names=(name,))]
    names = tuple(reversed(told))[:MOST_NAMES]
    if names:
        return [Point("knowers", told[names[0]], names)]
    secret = any(lead.memory and lead.memory.secrecy for lead in case.accounts)
    return [Point("unknown.knowers"), Point("kept.close" if secret else "kept.no secret")]


def credence(asked: Asked) -> Points:
    """Whether they believe what has just been spoken of."""
    witness, lead, verdict = asked.witness, evidence.in_question(asked), asked.case.verdict
    if lead is None:
        return unheard_of(asked)
    if lead in witness.sequels and lead.by == lead.doer == witness.name:
        return [Point("said")]
    if lead.indirect and lead.doer != witness.name and verdict and (verdict.doer == lead.doer) == lead.denied:
        return [hedged("no", verdict), hedged("believe", verdict)]
    if witness.wrongs_me(lead):
        return [Point("no.sure"), basis(witness, lead)]
    if doubts(witness, lead):
        return [hedged("no", verdict), hedged("believe", verdict)] if verdict else [mention(witness, lead)]
    held = verdict if verdict and verdict.doer == lead.doer and not lead.denied else lead
    return [hedged("yes", held), source_alone(witness, asked.case.grounds(lead))]


def spoke_with(asked: Asked) -> Points:
    """A tie keeps only the last day on which the two had to do with each other."""
    witness = asked.witness
    first, last = asked.topic.days or (1, witness.today)
    met = {name: tie.met for name, tie in witness.villager.ties.items() if max(first, 1) <= tie.met <= last}
    if not met:
        return [Point("nobody I recall")]
    day = max(met.values())
    return [Point("spoke", names=tuple(name for name in met if met[name] == day)[:MOST_NAMES], day=day)]


def informants(asked: Asked) -> Points:
    """Those whom they remember hearing most from."""
    tellers = Counter(lead.memory.teller for lead in asked.witness.memories if lead.memory and lead.memory.teller)
    names = tuple(name for name, _ in tellers.most_common(MOST_NAMES - 1))
    return [Point("informants", names=names) if names else Point("unknown.whether")]
