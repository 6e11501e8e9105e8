"""Whom each founder knows when the story begins, and how far they trust them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from lethe_core.scenarios.people.bonds import Bond
from lethe_core.village.params import Params
from lethe_core.village.setting import Setting
from lethe_core.village.social.ties import first_trust
from lethe_core.village.state import Person, Tie
from lethe_core.village.value import clamped


def first_ties(
    bonds: Iterable[Bond], people: Sequence[Person], setting: Setting, params: Params, own: Mapping[str, Params]
) -> tuple[dict[str, dict[str, Tie]], dict[str, dict[str, None]]]:
    """Each founder's ties, and their links in the scenario's network."""
    founders = {person.name for person in people}
    belongs = {person.name: person.factions for person in people if params.factions.enabled}

    def usual(name: str, toward: str) -> Tie:
        ours = belongs.get(name)
        theirs = belongs.get(toward) or tuple(each.name for each in setting.factions if toward in each.offstage)
        return Tie(first_trust(own[name], setting.standing(ours, theirs, params.factions.cohesion) if ours else 0), 0.0)

    def given(bond: Bond) -> Tie:
        first = usual(bond.source, bond.target).trust
        trust = first if bond.trust is None else bond.trust
        # Unless told otherwise, give the affinity that would keep this trust where it is.
        steady = clamped((trust - first) / (own[bond.source].social.liking or 1), -1)
        return Tie(trust, steady if bond.affinity is None else bond.affinity)

    ties: dict[str, dict[str, Tie]] = defaultdict(dict)
    links: dict[str, dict[str, None]] = defaultdict(dict)
    for bond in sorted((each for each in bonds if each.source in founders), key=lambda each: each.weight):
        source, target = bond.source, bond.target
        ties[source][target] = given(bond)
        if target in founders:
            ties[target].setdefault(source, usual(target, source))
            links[source][target] = links[target][source] = None

    if params.meetings != "network":
        fellows = _grouped((name, faction) for name, factions in belongs.items() for faction in factions)
        neighbours = _grouped((person.name, person.neighbourhood) for person in people)
        # People know their own faction first, but it leaves room for neighbours.
        for circles, parts in ((fellows, 2), (neighbours, 1)):
            most = {name: own[name].social.acquaintances // parts for name in founders}
            for name, other in (pair for circle in circles for pair in _next_in(circle, most)):
                if len(ties[name]) < most[name] and other not in ties[name]:
                    ties[name][other] = usual(name, other)
    return ties, links


def _grouped(belonging: Iterable[tuple[str, str]]) -> list[list[str]]:
    groups = defaultdict(list)
    for name, group in belonging:
        groups[group].append(name)
    return list(groups.values())


def _next_in(circle: Sequence[str], most: Mapping[str, int]) -> Iterator[tuple[str, str]]:
    """Each member, with the few who come after them."""
    for index, name in enumerate(circle):
        for step in range(1, min(len(circle), most[name] + 1)):
            yield name, circle[(index + step) % len(circle)]
