"""Answers about whom a villager trusts, likes and fears, from their ties and from what they believe of people."""

from collections.abc import Callable, Container

from lethe_core.village.interview import candour, household
from lethe_core.village.interview.points import Asked, Point, Points, basis, hedged, mention
from lethe_core.village.interview.repute import charges, dealings, fate, kinship, known_of, of_each, of_someone_known
from lethe_core.village.interview.witness import Witness
from lethe_core.village.state import Tie

TRUSTS, DISTRUSTS = 0.55, 0.45
LOYAL = 0.7
"""The trust that survives a grave charge."""
LIKES = 0.08
"""Affinity this far from 0 is a liking or a dislike."""
GRAVE = 0.5
"""The weight from which a charge against someone tells on trust, and frightens."""
MOST_NAMES = 3


def _trust(witness: Witness, name: str) -> str:
    tie = witness.villager.ties.get(name)
    if any(lead.belief and lead.weight >= GRAVE for lead in charges(witness, name)):
        return "yes" if tie and tie.trust >= LOYAL else "no"
    if tie is None:
        return "unknown"
    return "yes" if tie.trust >= TRUSTS else "no" if tie.trust < DISTRUSTS else "middling"


def _liking(witness: Witness, name: str) -> str:
    tie = witness.villager.ties.get(name)
    if tie is None:
        return "unknown"
    return "yes" if tie.affinity >= LIKES else "no" if tie.affinity <= -LIKES else "middling"


def standing(witness: Witness, name: str) -> Points:
    trust, liking = _trust(witness, name), _liking(witness, name)
    if witness.is_late(name) or fate(witness, name):
        return kinship(witness, name) or [Point(f"regarded.{liking}", names=(name,))]
    if trust == "unknown" and charges(witness, name):
        trust = "no"
    return [Point(f"regard.{liking}.{trust}", names=(name,))]


def _grudge(witness: Witness, name: str, trusted: bool) -> Points:
    """What is held against them, which someone who trusts them holds in spite of that."""
    held = sorted(charges(witness, name), key=lambda lead: lead.general)[:1]
    if trusted:
        return [Point("and yet", lead) for lead in held]
    return [hedged("believe", lead) if lead.belief else basis(witness, lead) for lead in held]


def _history(witness: Witness, name: str) -> Points:
    """Something that passed between the two of them, and that agrees with their liking or dislike."""
    sign = {"yes": 1, "no": -1}.get(_liking(witness, name), 0)
    shared = [lead for lead in dealings(witness, witness.name, name) if not witness.wrongs_me(lead)]
    return [hedged("tell", lead) for lead in shared if lead.memory and lead.memory.valence * sign > 0][:1]


@of_each
@of_someone_known
def opinion(asked: Asked, name: str) -> Points:
    witness = asked.witness
    trust = _trust(witness, name)
    kindly = trust != "no" and "yes" in (trust, _liking(witness, name))
    cleared = [hedged("believe", lead) for lead in witness.beliefs if lead.doer == name and lead.denied]
    reasons = _grudge(witness, name, kindly) or _history(witness, name) or (cleared[:1] if kindly else [])
    return [
        *household.own(witness, name),
        *standing(witness, name),
        *(reasons or ([] if witness.villager.ties.get(name) else known_of(witness, name, 1))),
    ]


def accounted_for(asked: Asked) -> Points:
    """Why they think of someone as they do, which they may be unable to say."""
    points = opinion(asked)
    return [*points, Point("no reason")] if len(points) == 1 and points[0].move.startswith("regard") else points


@of_someone_known
def trusts(asked: Asked, name: str) -> Points:
    trust = _trust(asked.witness, name)
    return [Point(f"trust.{trust}", names=(name,)), *_grudge(asked.witness, name, trust == "yes")]


@of_someone_known
def likes(asked: Asked, name: str) -> Points:
    witness, liking = asked.witness, _liking(asked.witness, name)
    if witness.is_late(name) or fate(witness, name):
        return standing(witness, name)
    return [
        Point(f"like.{liking}", names=(name,)),
        *(_grudge(witness, name, liking == "yes") or _history(witness, name)),
    ]


@of_someone_known
def fears(asked: Asked, name: str) -> Points:
    """Only for a reason that they could give. A dread has none."""
    grave = [lead for lead in charges(asked.witness, name) if lead.weight >= GRAVE]
    if not grave:
        is_wary = name != asked.witness.asker and _trust(asked.witness, name) == _liking(asked.witness, name) == "no"
        return [Point("fear.wary of" if is_wary else "fear.not of", names=(name,))]
    return [Point("yes.sure"), mention(asked.witness, grave[0])]


@of_someone_known
def trusts_word(asked: Asked, name: str) -> Points:
    trust = _trust(asked.witness, name)
    word = [] if trust == "unknown" else [Point(f"word.{trust}", names=(name,))]
    return [Point("unknown.plain"), *word, *_grudge(asked.witness, name, trust == "yes")]


def lying(asked: Asked) -> Points:
    if not (asked.person or asked.topic.stranger):
        return candour.honest(asked)
    return candour.exposed(asked, asked.person) or trusts_word(asked)


def liars(asked: Asked) -> Points:
    """Those whom they know to have lied, or else those whom they would not put it past."""
    witness = asked.witness
    points = [*candour.own_up(witness, witness.owned)[:1], *candour.exposed(asked, None)]
    wary = [point for point in distrusted(asked)[:1] if point.names]
    return points or [Point("liar.none"), *wary]


def _ranked(
    asked: Asked, move: str, measure: Callable[[Tie], float], least: float, barred: Container[str] = ()
) -> Points:
    witness = asked.witness
    ties = {name: measure(tie) for name, tie in witness.villager.ties.items() if name in witness.village.villagers}
    if len(choices := ties.keys() & set(asked.topic.people)) > 1:
        ties, least = {name: ties[name] for name in choices}, -1
    else:
        ties = {name: ties[name] for name in ties if name not in barred}
    names = sorted((name for name in ties if ties[name] >= least), key=lambda name: (name in barred, -ties[name], name))
    if not names:
        return [Point(f"{move}.nobody")]
    others = [Point(f"{move}.too", names=tuple(names[1:MOST_NAMES]))] if names[1:] else []
    return [Point(f"{move}.most", names=(names[0],)), *others]


def trusted(asked: Asked) -> Points:
    """A grave charge outweighs a middling tie."""
    witness = asked.witness
    suspects = {name for name in witness.villager.ties if _trust(witness, name) == "no"}
    return _ranked(asked, "trusted", lambda tie: tie.trust, DISTRUSTS, barred=suspects)


def liked(asked: Asked) -> Points:
    return _ranked(asked, "liked", lambda tie: tie.affinity, 0.001)


def disliked(asked: Asked) -> Points:
    return _ranked(asked, "disliked", lambda tie: -tie.affinity, LIKES)


def distrusted(asked: Asked) -> Points:
    witness = asked.witness
    points = _ranked(asked, "distrusted", lambda tie: -tie.trust, -DISTRUSTS)
    if points[0].names:
        return [*points, *_grudge(witness, points[0].names[0], False)]
    accused = (lead.claim.cause for lead in witness.beliefs if lead.claim and lead.claim.kind == "person")
    for name in accused:
        if name != witness.name and _trust(witness, name) != "yes" and (grudge := _grudge(witness, name, False)):
            return [Point("distrusted.most", names=(name,)), *grudge]
    return points
