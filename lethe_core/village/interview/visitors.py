"""Answers about a player: whether they have met, what is thought of them, and why."""

from collections.abc import Callable, Iterator

from lethe_core.village.interview import allegiance, evidence, regard
from lethe_core.village.interview.points import Asked, Point, Points, basis, doubts, hedged, mention
from lethe_core.village.interview.question import Kind
from lethe_core.village.interview.regard import DISTRUSTS, LIKES
from lethe_core.village.interview.repute import charges, known_of
from lethe_core.village.interview.witness import Witness
from lethe_core.village.social import courtesy, factions, renown, ties
from lethe_core.village.state import Courtesy

TRUSTED = 0.62
"""A stranger is given the benefit of the doubt, so it takes more than that to be trusted."""
MOST_REASONS = 2
_REMARKED: tuple[Courtesy, ...] = ("threat", "insult", "compliment", "bribe")


def _trust(witness: Witness, name: str) -> str:
    trust = witness.face.trust if name == witness.asker else ties.trust_in_caller(witness.now, witness.villager, name)
    return "yes" if trust >= TRUSTED else "no" if trust < DISTRUSTS else "middling"


def _liking(witness: Witness, name: str) -> str:
    affinity = ties.tie(witness.now, witness.villager, name).affinity
    return "yes" if affinity >= LIKES else "no" if affinity <= -LIKES else "middling"


def _lean(witness: Witness, name: str) -> int:
    views = _trust(witness, name), _liking(witness, name)
    return -1 if "no" in views else 1 if "yes" in views else 0


def _grounds(witness: Witness, name: str) -> Iterator[tuple[float, Points]]:
    """Each thing that tells for or against them, with how much."""
    me, counted = witness.villager, set()
    for lead in (*witness.sequels, *witness.memories):
        merit = renown.merit_of(witness.now, lead.memory) if lead.memory and lead.doer == name else 0.0
        if merit and not doubts(witness, lead) and (deed := (lead.incident or lead.key, lead.indirect)) not in counted:
            counted.add(deed)
            force = renown.VICTIM if lead.other == me.name else renown.WITNESS if lead.seen or lead.by == me.name else 1
            yield (
                merit * force,
                [hedged("tell", lead) if lead.seen and lead.other == me.name else mention(witness, lead)],
            )
    for lead in charges(witness, name):
        if lead.belief and (lead.incident, False) not in counted:
            yield -lead.weight, [hedged("believe", lead)]
    if caller := me.callers.get(name):
        for each in _REMARKED:
            if each in caller.courtesies:
                yield courtesy.worth(me, each), [Point(f"visitor.{each}", names=(name,), day=caller.courtesies[each])]
        charged = (
            said.story for said in caller.heard if (said.story.actor, said.story.polarity) == (me.name, "affirm")
        )
        if charge := next((story for story in charged if story.about), None):
            yield -0.6, [Point("visitor.accuser", names=(name,), incident=charge.recast(actor=None, frame=None))]
    if (standing := factions.standing(witness.now, me, name)) and abs(standing) >= allegiance.WARM:
        theirs = factions.factions_of(witness.now, name)
        side = "ours" if factions.side_with(witness.now, me.name, name) else "friends" if standing > 0 else "foes"
        yield standing / 2, [Point(f"visitor.{side}", names=(name, theirs[0]))]


def _reasons(witness: Witness, name: str, lean: int) -> Points:
    """The weightiest that agree with their leaning, or with none, the weightiest of any."""
    found = sorted((each for each in _grounds(witness, name) if each[0] * lean >= 0), key=lambda each: -abs(each[0]))
    return [point for _, points in found[:MOST_REASONS] for point in points]


def _has_met(witness: Witness, name: str) -> bool:
    return name in witness.acquaintances


def _meeting(witness: Witness, name: str) -> Point:
    if caller := witness.villager.callers.get(name):
        is_new = caller.since == witness.today and name == witness.asker
        return Point("visitor.just met" if is_new else "visitor.spoke", names=(name,), day=caller.last)
    if _has_met(witness, name):
        return Point("visitor.met", names=(name,))
    seen = any(lead.seen and lead.doer == name for lead in witness.memories)
    leads = (*witness.leads, *witness.sequels, *witness.askings)
    heard = any(lead.mentions(name) or name in evidence.tellers(lead) for lead in leads)
    return Point(f"visitor.unmet.{'seen' if seen else 'heard' if heard else 'unheard'}", names=(name,))


def opinion(asked: Asked, name: str) -> Points:
    witness = asked.witness
    lean, tie = _lean(witness, name), witness.villager.ties.get(name)
    if not _has_met(witness, name):
        lean = lean or (tie is not None and (tie.affinity > 0) - (tie.affinity < 0))
        reasons = _reasons(witness, name, lean)
        view = [Point("visitor.well" if lean > 0 else "visitor.ill", names=(name,))] if lean and reasons else []
        return [_meeting(witness, name), *view, *(reasons or known_of(witness, name, 1) or _prying(witness, name))]
    reasons = _reasons(witness, name, lean)
    if lean:
        view = [Point(f"regard.{_liking(witness, name)}.{_trust(witness, name)}", names=(name,))]
        return [*view, *(reasons or [Point("visitor.reasons")] * (lean < 0))]
    return [
        Point("visitor.undecided", names=(name,)),
        *(reasons or _prying(witness, name) or [_meeting(witness, name)]),
    ]


def accounted_for(asked: Asked, name: str) -> Points:
    witness = asked.witness
    lean = _lean(witness, name)
    return _reasons(witness, name, lean) or [Point("visitor.reasons") if lean < 0 else _meeting(witness, name)]


def trusts(asked: Asked, name: str) -> Points:
    return _judged(asked.witness, name, "trust", _trust(asked.witness, name))


def likes(asked: Asked, name: str) -> Points:
    return _judged(asked.witness, name, "like", _liking(asked.witness, name))


def _judged(witness: Witness, name: str, move: str, view: str) -> Points:
    reasons = _reasons(witness, name, {"yes": 1, "no": -1}.get(view, 0))[:1]
    if view == "middling":
        return [Point(f"{move}.unknown", names=(name,)), *reasons]
    return [Point(f"{move}.{view}", names=(name,)), *reasons]


def fears(asked: Asked, name: str) -> Points:
    caller = asked.witness.villager.callers.get(name)
    if caller and "threat" in caller.courtesies:
        return [Point("yes.sure"), Point("visitor.threat", names=(name,), day=caller.courtesies["threat"])]
    return regard.fears(asked)


def knows(asked: Asked, name: str) -> Points:
    witness = asked.witness
    if _has_met(witness, name):
        return [Point("yes.sure"), _meeting(witness, name)]
    return [_meeting(witness, name), *known_of(witness, name, 1)]


def known_since(asked: Asked, name: str) -> Points:
    caller = asked.witness.villager.callers.get(name)
    return [Point("known.since", names=(name,), day=caller.since) if caller else _meeting(asked.witness, name)]


def last_seen(asked: Asked, name: str) -> Points:
    return [_meeting(asked.witness, name)]


def who_is(asked: Asked, name: str) -> Points:
    witness = asked.witness
    if not witness.has_heard_of(name):
        return [_meeting(witness, name)]
    is_known = _has_met(witness, name) or name != witness.asker
    role, theirs = witness.village.setting.roles.get(name), factions.factions_of(witness.now, name)
    points = [Point("visitor.name", names=(name,))] if is_known and name == witness.asker else []
    points += [Point("person.is", names=(name,), role=role)] if role and is_known else []
    points += [Point("visitor.with", names=(name, each)) for each in theirs[:1] if is_known]
    return [*points, _meeting(witness, name), *known_of(witness, name, 1)]


def about(asked: Asked, name: str) -> Points:
    """To the player, it is what others say that matters, and not what they said themselves."""
    witness = asked.witness
    passed_on = [lead for lead in witness.memories if lead.memory and lead.memory.word_of == name != lead.memory.teller]
    known = [*known_of(witness, name, 3), *_prying(witness, name), *(basis(witness, lead) for lead in passed_on[:1])]
    if name != witness.asker:
        return [_meeting(witness, name), *known]
    talk = [point for point in known if not (point.lead and point.lead.memory and point.lead.memory.teller == name)]
    talk.sort(key=lambda point: bool(point.lead and point.lead.seen))
    is_hearsay = talk and not (talk[0].lead and talk[0].lead.seen)
    return talk if is_hearsay else [Point("visitor.no talk"), *(talk or known)[:1]]


def _prying(witness: Witness, name: str) -> Points:
    """The asker needs no telling what they have asked the villager."""
    leads = [lead for lead in witness.askings if lead.doer == name and not (name == witness.asker and lead.seen)]
    return [Point("tell.sure", lead) if lead.seen else basis(witness, lead) for lead in leads[:1]]


RULES: dict[Kind, Callable[[Asked, str], Points]] = {
    "opinion": opinion,
    "why so regarded": accounted_for,
    "trusts": trusts,
    "likes": likes,
    "fears": fears,
    "knows": knows,
    "known since": known_since,
    "last seen": last_seen,
    "who is": who_is,
    "about": about,
}
