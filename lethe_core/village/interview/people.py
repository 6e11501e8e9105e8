"""Answers about other people: who they are, what they have done, and whether they live."""

from lethe_core.village.interview import household, incidents, oneself
from lethe_core.village.interview.points import Asked, Point, Points, hedged, mention, unheard_of
from lethe_core.village.interview.regard import standing
from lethe_core.village.interview.repute import charges, fate, kinship, known_of, of_each, of_someone_known, one_each
from lethe_core.village.interview.witness import Lead, Witness

NOTABLE = 0.35
"""The weight from which a story is part of who someone is."""


def _is_death(lead: Lead) -> bool:
    story = lead.story
    verbs = {lead.incident.deed if lead.incident else None, story and story.verb, *lead.gloss.verbs}
    return not verbs.isdisjoint({"kill", "die", "dead"})


def _introduced(witness: Witness, name: str) -> Points:
    if kin := kinship(witness, name):
        return kin
    return [*household.own(witness, name), *_by_trade(witness, name)]


def _by_trade(witness: Witness, name: str) -> Points:
    person, role = witness.records.people.get(name), witness.records.late_role
    if witness.is_late(name):
        role = witness.village.setting.roles.get(name)
        return [*([Point("person.was", names=(name,), role=role)] if role else []), Point("person.dead", names=(name,))]
    if person is None and role and (end := fate(witness, name)) and end.troubling and _is_death(end):
        return [Point("person.was", names=(name,), role=role)]
    if person is None or name not in witness.acquaintances:
        return [Point("person.heard of", names=(name,))]
    return [Point("person.was" if fate(witness, name) else "person.is", names=(name,), role=person.role)]


def _described(witness: Witness, name: str, most: int) -> Points:
    (introduction, *more), known = _introduced(witness, name), known_of(witness, name, most)
    if witness.is_late(name):
        return [introduction, *more, *(point for point in known if point.lead and (point.lead.troubling or most > 1))]
    if most == 1 and introduction.move != "person.heard of":
        known = [point for point in known if point.lead and point.lead.weight >= NOTABLE]
    if known and introduction.move == "person.heard of":
        return [Point("person.only this", names=(name,)), *known]
    return [introduction, *more, *known]


@of_someone_known
def who_is(asked: Asked, name: str) -> Points:
    return _described(asked.witness, name, 1)


@of_each
@of_someone_known
def about(asked: Asked, name: str) -> Points:
    points = _described(asked.witness, name, 2)
    return (
        [*points, *standing(asked.witness, name)]
        if len(points) == 1 and asked.witness.villager.ties.get(name)
        else points
    )


@of_someone_known
def works(asked: Asked, name: str) -> Points:
    person = asked.witness.records.people.get(name)
    if person is None or name not in asked.witness.acquaintances:
        return [point for point in _introduced(asked.witness, name) if point.role] or [Point("unknown.plain")]
    return [*_by_trade(asked.witness, name), Point("person.works", names=(name,), place=person.workplace)]


def workplace(asked: Asked) -> Points:
    return works(asked)[-1:]


@of_someone_known
def known_since(asked: Asked, name: str) -> Points:
    """Neighbours have known each other since the later of them came."""
    witness = asked.witness
    other = witness.village.villagers.get(name)
    if other is None or name not in witness.acquaintances:
        return [Point("unknown.plain"), *_introduced(witness, name)]
    since = max(other.arrived, witness.villager.arrived)
    return [Point("known.since", names=(name,), day=since) if since else Point("known.always", names=(name,))]


@of_someone_known
def knows(asked: Asked, name: str) -> Points:
    met = name in asked.witness.acquaintances
    if asked.witness.is_late(name):
        return _described(asked.witness, name, 1)
    if not met and fate(asked.witness, name):
        return [*standing(asked.witness, name), *_described(asked.witness, name, 1)]
    introduced = [Point("yes.sure"), *_introduced(asked.witness, name)] if met else _introduced(asked.witness, name)
    return [*introduced, *([] if met else known_of(asked.witness, name, 1))]


def same(asked: Asked) -> Points:
    """Whether two ways of naming someone, such as a name and a role, are of one person."""
    witness, names = asked.witness, asked.topic.people
    if not names or (names[0] != witness.name and names[0] not in witness.acquaintances):
        return unheard_of(asked)
    roles = {person.role for name in names if (person := witness.records.people.get(name))}
    answer = "yes.sure" if len(roles) == 1 and not asked.topic.stranger else "no.sure"
    return [Point(answer), *(oneself.name(asked) if names[0] == witness.name else _introduced(witness, names[0]))]


def neighbours(asked: Asked) -> Points:
    witness = asked.witness
    names = [name for name in witness.village.villagers if name in witness.acquaintances and name != witness.name]
    return [Point("neighbours", names=tuple(names)) if names else Point("unknown.plain")]


def did(asked: Asked) -> Points:
    witness, topic = asked.witness, asked.topic
    name = topic.doer or asked.person or witness.name
    if name != witness.name and not witness.has_heard_of(name):
        return unheard_of(asked)
    found = [lead for lead in asked.search(topic) if lead.doer == name or (lead.only_words and lead.mentions(name))]
    held = charges(witness, name)
    deeds = sorted((lead for lead in found if not lead.denied), key=lambda lead: (lead not in held, -lead.weight))
    denials = [mention(witness, lead) for lead in found[:1]]
    return one_each(witness, deeds, 2) or [Point("did nothing", names=(name,)), *denials]


def _life(asked: Asked, name: str, dead: str, alive: str) -> Points:
    witness = asked.witness
    lead, tie = fate(witness, name), witness.villager.ties.get(name)
    if witness.is_late(name):
        told = incidents.stories(witness, [lead]) if lead and lead.troubling else []
        return [Point(f"{dead}.sure"), *(told or [Point("person.dead", names=(name,))])]
    heard = lead.memory.formed if lead and lead.memory else 0
    met = tie.met if tie and tie.met > heard else None
    if lead and not met:
        told = incidents.stories(witness, [lead])
        return [hedged(dead, lead, name), *told] if _is_death(lead) else [Point("unknown.plain"), *told]
    spoke = [Point("spoke", names=(name,), day=met)] if met else []
    return [Point(alive, names=(name,)), *spoke]


@of_someone_known
def dead(asked: Asked, name: str) -> Points:
    return _life(asked, name, "yes", "not that I know")


@of_someone_known
def alive(asked: Asked, name: str) -> Points:
    return _life(asked, name, "no", "alive")


@of_someone_known
def faring(asked: Asked, name: str) -> Points:
    first, *rest = _life(asked, name, "no", "faring")
    return [first, *rest] if first.move == "faring" else rest
