"""What a villager thinks of a player, from their beliefs, their dread, what they say, and their tie."""

from collections.abc import Iterable
from typing import Literal

from lethe_core.village.day import Moment
from lethe_core.village.interview.regard import DISTRUSTS, LIKES, TRUSTS
from lethe_core.village.people.trauma import dread_of
from lethe_core.village.social import factions, ties
from lethe_core.village.state import Villager
from lethe_projections.views.desk.talk import Held

Regard = Literal[
    "blames", "suspects", "clears", "admires", "fears", "distrusts", "wary", "trusts", "dislikes", "likes", "has met"
]


def regard(now: Moment, villager: Villager, player: str, held: Iterable[Held]) -> tuple[Regard, ...]:
    """`held` is what this villager has heard or seen. A lie of their own is not what they think."""
    found: list[Regard | None] = [_judgement(now, villager, player, held)]
    tie = ties.tie(now, villager, player)
    if dread_of(now, villager, player):
        found.append("fears")
    if tie.trust < DISTRUSTS:
        found.append("distrusts")
    elif factions.standing(now, villager, player) < 0 and tie.trust < now.of(villager).social.first_trust:
        found.append("wary")
    elif tie.trust >= TRUSTS and tie.trust > now.of(villager).social.first_trust and found[0] != "blames":
        found.append("trusts")
    found.append("likes" if tie.affinity >= LIKES else "dislikes" if tie.affinity <= -LIKES else None)
    return tuple(filter(None, found)) or (("has met",) if player in villager.callers else ())


def _judgement(now: Moment, villager: Villager, player: str, held: Iterable[Held]) -> Regard | None:
    beliefs = [each for each in villager.beliefs.values() if each.confidence >= now.params.belief.held]
    theirs = [each for each in beliefs if each.claim.cause == player]
    if any(each.claim.polarity == "affirm" for each in theirs):
        return "blames"
    if theirs:
        return "clears"
    own = [each for each in held if not each.memory.lie and each.stance != "silent"]
    seen = {m.story.incident for _, m, _ in own if m.source == "seen" and m.story.actor not in (None, player)}
    deeds = [m for _, m, _ in own if m.story.actor == player and not m.story.indirect]
    charges = [m for m in deeds if m.story.polarity == "affirm" and m.story.incident not in seen - {None}]
    if charges:
        return "blames" if any(m.source == "seen" and not m.hops for m in charges) else "suspects"
    return "admires" if any(m.valence > 0 and not m.story.polarity for m in deeds) else None
