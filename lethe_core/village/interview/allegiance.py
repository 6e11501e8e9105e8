"""Answers about factions. Who belongs to which is common knowledge."""

from msgspec.structs import replace

from lethe_core.village.interview.points import Asked, Point, Points, unheard_of
from lethe_core.village.interview.witness import Witness
from lethe_core.village.particulars import leaders_of
from lethe_core.village.social.factions import factions_of

WARM, HOSTILE = 0.2, -0.6
"""Standing this far above 0 is friendship, and as far below it dislike. From the second it is a feud."""


def faction(asked: Asked) -> Points:
    """Which someone is in, or whether they are in the one that is named."""
    witness, named = asked.witness, asked.topic.factions
    name = asked.person or witness.name
    if asked.topic.stranger or (name != witness.name and not witness.has_heard_of(name)):
        return unheard_of(asked)
    if not witness.village.setting.factions:
        return [Point("faction.none here")]
    theirs, whose = factions_of(witness.now, name), "mine" if name == witness.name else "theirs"
    answer = [Point("yes.sure" if named[0] in theirs else "no.sure")] if len(named) == 1 else []
    if not theirs:
        return [*answer, Point(f"faction.{whose}.none", names=(name,))]
    return [
        *answer,
        *(Point(f"faction.{whose}.{'also' if n else 'in'}", names=(it, name)) for n, it in enumerate(theirs)),
    ]


def factions(asked: Asked) -> Points:
    names = tuple(each.name for each in asked.witness.village.setting.factions)
    return [Point("faction.all", names=names), *faction(asked)] if names else [Point("faction.none here")]


def members(asked: Asked) -> Points:
    witness = asked.witness
    named = next(iter(asked.topic.factions or witness.villager.person.factions), None)
    if named is None:
        return factions(asked)
    everyone = (*witness.village.villagers, *witness.village.setting.offstage)
    known = [name for name in everyone if name != witness.name and witness.has_heard_of(name)]
    names = tuple(name for name in known if named in factions_of(witness.now, name))
    mine = [Point("faction.mine.in", names=(named,))] if named in witness.villager.person.factions else []
    return [Point("faction.members", names=names) if names else Point("nobody I know of"), *mine]


def leader(asked: Asked) -> Points:
    witness = asked.witness
    named = next(iter(asked.topic.factions or witness.villager.person.factions), None)
    leaders = leaders_of(witness.village.setting, named) if named else []
    members = [name for name in leaders if named in factions_of(witness.now, name) and not witness.is_late(name)]
    points = [
        Point(f"faction.leader.{'me' if n == witness.name else 'other'}", names=(n, named or "")) for n in members
    ]
    return points or [Point("faction.leader.none")]


def about(asked: Asked) -> Points:
    """Who they are, and how the villager stands with them."""
    named = [point for point in leader(asked) if point.names]
    others = [replace(point, move="faction.among") for point in members(asked) if point.move == "faction.members"]
    return [*(named or others), *regard(asked)]


def regard(asked: Asked) -> Points:
    """Of those that are named, or else of all but their own."""
    witness = asked.witness
    ours, declared = witness.villager.person.factions, witness.village.setting.factions
    named = asked.topic.factions or tuple(each.name for each in declared if each.name not in ours)
    others = [name for name in named if name not in ours] or named
    return [Point(f"faction.regard.{_feeling(witness, name)}", names=(name,)) for name in others] or factions(asked)


def _feeling(witness: Witness, name: str) -> str:
    ours, params = witness.villager.person.factions, witness.now.params.factions
    standing = witness.village.setting.standing(ours, (name,), params.cohesion) if params.enabled else 0.0
    if name in ours:
        return "own" if standing >= WARM or not params.enabled else "own, coolly"
    return "feud" if standing <= HOSTILE else "cold" if standing <= -WARM else "warm" if standing >= WARM else "even"
