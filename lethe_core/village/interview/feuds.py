"""Answers about bad blood: who had it in for whom, and who had a motive."""

from lethe_core.village.interview import household, incidents
from lethe_core.village.interview.case import Case
from lethe_core.village.interview.points import Asked, Point, Points, basis, doubts, mention, unheard_of
from lethe_core.village.interview.regard import standing
from lethe_core.village.interview.repute import dealings, one_each
from lethe_core.village.interview.search import HOSTILE


def enemies(asked: Asked) -> Points:
    """Whoever fell out with someone, or did them harm."""
    witness = asked.witness
    name = asked.person or (asked.case.first and asked.case.first.other)
    if not name:
        return incidents.who(asked)
    if not witness.has_heard_of(name):
        return unheard_of(asked)
    quarrels = [lead for lead in dealings(witness, name) if lead.story and lead.story.verb in HOSTILE]
    quarrels.sort(key=lambda lead: lead.other == witness.name)
    harms = (Case(witness, lead) for lead in witness.leads if lead.troubling and lead.other == name)
    leads = [*quarrels[:1], *[case.grounds(case.verdict) for case in harms if case.verdict][:1]]
    foes = [foe for lead in leads if (foe := lead.other if lead.doer == name else lead.doer)]
    if not foes:
        return [Point("enemies.none")]
    return [Point("enemies.one", leads[0], (foes[0],)), *(basis(witness, lead) for lead in leads)]


def between(asked: Asked) -> Points:
    """How two others stand with each other, which they know only from what passed between them."""
    witness, names = asked.witness, asked.topic.people
    if len(names) < 2 or not all(map(witness.has_heard_of, names)):
        return unheard_of(asked)
    leads = [lead for lead in dealings(witness, *names) if not doubts(witness, lead)]
    kin = household.between(asked)
    if not leads:
        return kin or [Point("unknown.whether")]
    ill = any(lead.troubling or (lead.story and lead.story.verb in HOSTILE) for lead in leads)
    return [*kin, Point("between.ill" if ill else "between.well"), *one_each(witness, leads, 2)]


def motive(asked: Asked) -> Points:
    """Whether the first who is named had a reason to harm the victim: one that is told of, or a quarrel."""
    witness, case, name = asked.witness, asked.case, asked.topic.doer
    if name is None:
        return incidents.why(asked)
    if not case.first or (name != witness.name and not witness.has_heard_of(name)):
        return unheard_of(asked)
    victim = case.first.other
    told = [lead for lead in case.memories if lead.doer == name and lead.story and lead.story.why]
    shared = dealings(witness, name, victim) if victim else []
    quarrels = [lead for lead in shared if lead.story and lead.story.verb in HOSTILE]
    if reasons := [mention(witness, lead) for lead in (*told[:1], *quarrels[:1])]:
        return reasons
    if name == witness.name:
        return [Point("no motive"), *(standing(witness, victim) if victim else [])]
    return [Point("not that I know")]
