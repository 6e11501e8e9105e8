"""Answers about lies and secrets, their own and other people's, and what becomes of a denial that is not true."""

from msgspec.structs import replace

from lethe_core.village.intent.sequels import ELSEWHERE, LIED
from lethe_core.village.interview.case import Case
from lethe_core.village.interview.points import Asked, Point, Points, basis, statement
from lethe_core.village.interview.witness import Lead, Witness
from lethe_core.village.social import secrets

MOST_LIES = 3
SLIGHT = 0.3
"""The gravity of a wrong that is of no known deed."""
_OWN_DENIALS = frozenset(
    {"no.me", "not me", "innocent.me", "no motive", "rival.me", "react.accused", "react.slandered"}
)
_CLAIMS_A_CLEAR_CONSCIENCE = frozenset({"secret.none", "remorse.none"})
_CLAIMS_NOT_TO_HAVE_SEEN = frozenset(
    {"saw.no", "saw.nothing", "sight.no", "sight.nothing", "unknown.recall", "unknown.who", "unknown.that"}
)
_CLAIMS_IGNORANCE = (
    "unknown.",
    "saw.no",
    "sight.no",
    "not that I",
    "nobody I recall",
    "did nothing",
    "living.",
    "personal",
    "react.news.",
)


def faced(asked: Asked, points: Points, *, of_the_case: bool) -> Points:
    """The answer of someone who never knew their secrets, from someone who does.

    Where it would be untrue, they turn the question aside if they will not lie, and otherwise it is marked as a lie.
    """
    if not points:
        return points
    witness, first = asked.witness, points[0]
    general = first.move in _CLAIMS_A_CLEAR_CONSCIENCE

    def touched(leads: list[Lead]) -> list[Lead]:
        if first.move == "secret.none":
            return leads
        if first.move == "remorse.none":
            return [lead for lead in leads if witness.is_own_deed(lead)]
        if first.incident:
            return [lead for lead in leads if lead.story and witness.face.bears_on(lead.story, first.incident)]
        if asked.case and of_the_case:
            return asked.case.within(leads)
        named = asked.topic.names_a_story or first.move in _OWN_DENIALS
        return [lead for lead in leads if named and asked.search.fits(lead, asked.topic)]

    guilty, unspoken = touched(witness.hidden), touched(witness.unspoken)
    if first.move in _OWN_DENIALS:
        unspoken = [lead for lead in unspoken if witness.is_own_deed(lead)]
    if unspoken and (general or first.move in _OWN_DENIALS or _pleads_ignorance(first)):
        return [Point("evade.secret" if general else "evade.deed" if first.move in _OWN_DENIALS else "evade.plain")]
    grave = any(memory.importance >= witness.now.of(witness.villager).lies.gravity for memory in witness.face.admitted)
    if grave and first.move in _OWN_DENIALS and not guilty:
        return _denied_by_name(asked, points)
    denial = next((m for m in asked.case.sequels if m.denied and m.is_lie and not m.indirect), None)
    marked = [replace(p, lead=p.lead or denial, false=True) if guilty and p.move in _OWN_DENIALS else p for p in points]
    lied = first.move in ("honest", "lie.denied", "secret.none") and bool(witness.face.lies)
    unseen = first.move in _CLAIMS_NOT_TO_HAVE_SEEN or first.move.startswith("react.news.")
    feigns = (general or unseen) and bool(touched(witness.known_truths))
    return [replace(marked[0], false=True), *marked[1:]] if lied or feigns else marked


def _denied_by_name(asked: Asked, points: Points) -> Points:
    """Someone who owns to one deed says which other it is that they deny, or else it would sound like both."""
    witness, story = asked.witness, asked.case.story
    own = next(filter(witness.is_own_deed, witness.memories), None)
    if story and not witness.face.among(witness.face.admitted, story):
        return [Point("not that", incident=story), *(point for point in points[1:] if point.move != "rival.me")]
    return [Point("not that one"), *([Point("tell.sure", own)] if own else [])]


def _pleads_ignorance(point: Point) -> bool:
    of_the_village = point.move in ("unknown.person", "unknown.alibis", "unknown.charge", "unknown.confession")
    return point.move.startswith(_CLAIMS_IGNORANCE) and not of_the_village


def honest(asked: Asked) -> Points:
    """Whether they have lied."""
    witness = asked.witness
    owned = asked.case.within(witness.owned) if asked.topic.names_a_story else witness.owned
    if owned:
        return [Point("lie.yes"), *own_up(witness, owned)]
    silenced = not witness.now.params.lies.enabled and any(m.lie for m in witness.villager.memories.values())
    return [Point("evade.plain" if silenced else "honest")]


def excuse(asked: Asked) -> Points:
    """Why they lied."""
    first, *rest = honest(asked)
    if not rest:
        return [Point("lie.denied") if first.move == "honest" else first]
    return [point for point in rest if point.lead not in asked.said]


def own_up(witness: Witness, lies: list[Lead]) -> Points:
    """Each lie for what it was, and why they told it."""
    by_motive: dict[str, Points] = {}
    for lead in lies[:MOST_LIES]:
        if lead.memory and (lie := lead.memory.lie):
            told = Point(f"lie.{lie.sort}", lead, (lead.doer,) if lead.doer else (), lead.place, incident=lead.story)
            by_motive.setdefault(lie.motive, []).append(told)
    return [point for motive, told in by_motive.items() for point in (*told, Point(f"lie.out of.{motive}"))]


def secret(asked: Asked) -> Points:
    """To someone whom they do not trust enough, they have none."""
    witness = asked.witness

    def is_secret(lead: Lead) -> bool:
        found = lead.memory and lead.memory.id and secrets.secret_in(witness.now, witness.villager, lead.memory)
        private = lead.memory and (lead.memory.secrecy or (lead.doer and lead.seen))  # common talk is no secret
        return bool(found and found.trust and private) and not (lead.is_lie or witness.wrongs_me(lead))

    def rank(lead: Lead) -> tuple[bool, float, bool]:
        """The gravest that they have yet to tell. A scenario makes all its secrets equally memorable."""
        deed = witness.village.deeds.get(lead.verb or "")
        gravity = deed.gravity if deed and lead.troubling else SLIGHT * lead.troubling
        return lead in asked.said, -gravity, not witness.is_own_deed(lead)

    shared = sorted(filter(is_secret, witness.memories), key=rank)
    if shared:
        return [Point("secret.told"), *statement(witness, shared[0])]
    if witness.owned:
        return [Point("secret.told"), *own_up(witness, witness.owned)]
    return [Point("secret.none")]


def exposed(asked: Asked, name: str | None) -> Points:
    """What shows that this person, or anyone else, has lied. Empty if nothing does."""
    witness, me = asked.witness, asked.witness.name
    pool = asked.case.sequels if asked.topic.names_a_story else witness.sequels
    caught = {m.doer: m for m in reversed(pool) if m.verb == LIED and m.doer != me and name in (None, m.doer)}
    points = [basis(witness, lead) for lead in caught.values()]
    for lead in (*witness.memories, *pool, *witness.disowned):
        if lead.by not in (None, me, *caught) and name in (None, lead.by) and (why := _belied(witness, lead)):
            caught[lead.by] = lead
            points.append(Point(f"liar.{why}", lead, (lead.by or "",)))
    sure = points and points[0].move != "liar.doubted"
    return (
        [Point("liar.sure" if sure else "liar.fairly", names=(name,)), *points]
        if name and points
        else points[:MOST_LIES]
    )


def _belied(witness: Witness, lead: Lead) -> str | None:
    """How someone's word goes against what the villager says that they know."""
    frame = lead.story.frame if lead.story else None
    if frame is None or not lead.incident:
        return None
    if frame.stance == "saw" and not (lead.indirect or lead.denied):
        return "false witness" if witness.wrongs_me(lead) or lead in witness.disowned else None
    if frame.stance != "denies" and lead.verb != ELSEWHERE:
        return None
    verdict = Case(witness, lead).verdict
    if verdict is None or verdict.doer != lead.doer:
        return None
    return "known" if Case(witness, lead).grounds(verdict).seen else "doubted"
