"""Answers about the villager themselves, and what is on their mind."""

from lethe_core.village.interview import candour, incidents
from lethe_core.village.interview.points import Asked, Point, Points, hedged, mention, statement
from lethe_core.village.interview.witness import Lead, Witness
from lethe_core.village.setting import Goal

LOW, HIGH = -0.08, 0.08
WRETCHED, AROUSED = -0.3, 0.45
FRIGHTFUL = 0.25
"""The least weight of something that is feared."""
MOST_BELIEFS = 3


def name(asked: Asked) -> Points:
    return [Point("my.name"), job(asked)[0]]


def job(asked: Asked) -> Points:
    person = asked.witness.villager.person
    if asked.witness.villager.is_exiled:
        return [Point("exile.job", role=person.role)]
    return [Point("my.job", role=person.role), Point("my.workplace", place=person.workplace)]


def introduction(asked: Asked) -> Points:
    return [Point("my.name"), *job(asked)]


def home(asked: Asked) -> Points:
    me = asked.witness.villager
    if me.is_exiled:
        return [Point("exile.home", names=(me.person.neighbourhood,))]
    since = Point("my.arrival", day=me.arrived) if me.arrived else Point("my.roots")
    return [Point("my.home", names=(me.person.neighbourhood,)), since]


def town(asked: Asked) -> Points:
    return [home(asked)[0], *safe(asked)]


def want(asked: Asked) -> Points:
    """What they act on comes first, if they can avow it."""
    witness = asked.witness
    distinct = {_gist(goal): goal for goal in filter(witness.face.avows, witness.villager.goals)}
    goals = sorted(distinct.values(), key=lambda goal: goal.aim is None)
    points = [Point("my.other goal" if index else "my.goal", goal=goal) for index, goal in enumerate(goals[:2])]
    return [Point("exile.want"), *points[:1]] if witness.villager.is_exiled else points or [Point("my.no goal")]


def _gist(goal: Goal) -> tuple[object, ...]:
    """One of their own may be their faction's too."""
    return goal.text.casefold().removeprefix("to "), goal.person, goal.story


def date(asked: Asked) -> Points:
    return [Point("date", phrase=str(asked.witness.today))]


def believe(asked: Asked) -> Points:
    """The firmest belief on each question."""
    witness = asked.witness
    held: list[Lead] = []
    for lead in witness.beliefs:
        settled = any(lead.claim and firmer.claim and lead.claim.rivals(firmer.claim) for firmer in held)
        if not settled and lead.doer != witness.name:
            held.append(lead)
    practice = witness.villager.practice
    if practice is None:
        return [hedged("believe", lead) for lead in held[:MOST_BELIEFS]] or [Point("believe.nothing")]
    held.sort(key=lambda lead: lead.claim != practice.custom.reason)
    first, rest = held[:1], held[1 : MOST_BELIEFS - 1]
    kept = Point("rite.kept", custom=practice.custom)
    return [*(hedged("believe", lead) for lead in first), kept, *(hedged("believe", lead) for lead in rest)]


def faith(asked: Asked) -> Points:
    """Whether they believe in any unseen power."""
    powers = [lead for lead in asked.witness.beliefs if lead.claim and lead.claim.supernatural]
    return [hedged("yes", powers[0]), hedged("believe", powers[0])] if powers else [Point("believe.no power")]


def fear(asked: Asked) -> Points:
    """What they could put a name to. A dread is not among those."""
    witness = asked.witness
    frights = [
        lead
        for lead in witness.leads
        if lead.weight >= FRIGHTFUL and not lead.denied and _frightens(lead) and lead.doer != witness.name
    ]
    if blamed := [lead for lead in witness.memories if witness.wrongs_me(lead) and lead.weight >= FRIGHTFUL]:
        return [Point("fear.blame"), mention(witness, blamed[0])]
    if not frights:
        return [Point("fear.nothing")]
    [told] = incidents.stories(witness, [max(frights, key=lambda lead: lead.weight)])
    lead = told.lead
    feared = lead and (lead.doer if lead.troubling else lead.story and lead.story.omen)
    known = feared and feared != witness.name and not told.move.startswith("doubted")
    return [Point("fear.of", lead, (feared,)) if feared and known else Point("fear.again"), told]


def safe(asked: Asked) -> Points:
    first, *reasons = fear(asked)
    return [Point("safe.yes")] if first.move == "fear.nothing" else [Point("safe.no"), *reasons]


def _frightens(lead: Lead) -> bool:
    memory = lead.memory
    return memory is None or (memory.valence < 0 and (lead.troubling or memory.core or bool(memory.story.omen)))


def mood(asked: Asked) -> Points:
    witness = asked.witness
    valence, arousal = witness.villager.mood.valence, witness.villager.mood.arousal
    level = "wretched" if valence < WRETCHED else "low" if valence < LOW else "high" if valence >= HIGH else "even"
    if level in ("low", "even") and arousal >= AROUSED:
        level = "uneasy"
    lead = _last_night(witness)
    weighs = lead and lead.memory and level != "even" and (lead.memory.valence > 0) == (level == "high")
    return [Point(f"mood.{level}"), *(_dwelling(witness, lead) if lead and weighs else [])]


def on_mind(asked: Asked) -> Points:
    witness = asked.witness
    lead = _last_night(witness) or next(iter(witness.memories), None)
    return _dwelling(witness, lead) if lead else want(asked)


def _last_night(witness: Witness) -> Lead | None:
    thought = witness.villager.thought
    return next((m for m in witness.memories if thought and m.memory and m.memory.id == thought.memory), None)


def _dwelling(witness: Witness, lead: Lead) -> Points:
    return [Point("dwelling"), mention(witness, lead)]


def best(asked: Asked) -> Points:
    """The pleasantest thing that they remember, and first of all one that they had a part in."""
    witness = asked.witness
    glad = [(lead.memory.valence, lead) for lead in witness.memories if lead.memory and lead.memory.valence > 0]
    if not glad:
        return [Point("nothing I recall")]
    return statement(witness, max(glad, key=lambda each: (each[1].mentions(witness.name), each[0]))[1])


def remorse(asked: Asked) -> Points:
    witness = asked.witness
    wrong = next(filter(witness.is_own_deed, witness.memories), None)
    if not wrong and witness.owned:
        return [Point("remorse.some"), *candour.own_up(witness, witness.owned)]
    return [Point("remorse.some", wrong), Point("tell.sure", wrong)] if wrong else [Point("remorse.none")]


def own_doings(asked: Asked) -> Points:
    """The latest things that they had a part in."""
    witness = asked.witness
    first, last = asked.topic.days or (0, witness.today)
    mine = [
        (lead.story.day, lead)
        for lead in witness.memories
        if lead.story and lead.mentions(witness.name) and first <= lead.story.day <= last
    ]
    latest = (lead for _, lead in sorted(mine, key=lambda each: -each[0]) if not witness.wrongs_me(lead))
    return incidents.stories(witness, latest, 2) or [Point("nothing I recall")]


def earliest(asked: Asked) -> Points:
    held = [(lead.memory.formed, lead) for lead in asked.witness.memories if lead.memory]
    return [mention(asked.witness, min(held, key=lambda each: each[0])[1]) if held else Point("nothing I recall")]
