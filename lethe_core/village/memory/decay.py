"""Putting a memory on its forgetting curve (Ebbinghaus 1885), and the rehearsal that lifts it.

Fidelity is how well a memory is held, not how true it is: rehearsal strengthens errors too.
"""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from lethe_core.village.curve import Curve, Shape, Trace, Use
from lethe_core.village.day import Day
from lethe_core.village.events import Cue, Rehearsed
from lethe_core.village.memory.profiles import profile_of
from lethe_core.village.memory.retrieval import retrieved
from lethe_core.village.memory.strength import gist_rate, retuned, slowing, used
from lethe_core.village.state import Account, Memory, Villager
from lethe_core.village.value import rounded


def curve_for(
    day: Day, villager: Villager, key: str, account: Account, *, core: bool, alike: int, level: float
) -> Curve:
    """A curve that starts today at this level, and has had no use yet."""
    return _shaped(
        day,
        villager,
        _of_the_profile(day, villager, key, account, core=core, alike=alike, level=level),
        account,
        core,
        0,
    )


def _shaped(day: Day, villager: Villager, curve: Curve, account: Account, core: bool, rehearsals: int) -> Curve:
    """On the user's own curve, if there is one and the memory is to fade at all."""
    if not (day.of(villager).memory.curve and day.shaper) or curve.kind == "flat":
        return curve
    trace = Trace(account.importance, account.valence, account.arousal, core, rehearsals)
    return replace(curve, kind="own", shape=day.shaper(day.of(villager), trace))


def _of_the_profile(
    day: Day, villager: Villager, key: str, account: Account, *, core: bool, alike: int, level: float
) -> Curve:
    params = day.of(villager)
    memory, kind = params.memory, profile_of(params).curve
    if account.pinned:
        return Curve("flat", day.tick, 1.0, 0.0)
    if kind == "flat":
        return Curve(kind, day.tick, rounded(level), 0.0)
    if kind == "exponential":
        speed = memory.decay_rate / slowing(params, account, core=core)
        return Curve(kind, day.tick, rounded(level), round(memory.classic_rate * speed, 6))
    rate = gist_rate(params, account, core=core, alike=alike)
    return Curve(kind, day.tick, rounded(level), rate, memory.human_rate, day.chance.luck("luck", key))


def rehearse(
    day: Day,
    villager: Villager,
    memory: Memory,
    how: Literal["told", "heard", "seen", "reminded"],
    cause: str,
    *,
    skipped: Iterable[str] = (),
    assurance: float = 0.0,
    stale: int = 0,
    cue: Cue | None = None,
    aired: bool = False,
) -> None:
    """Strengthen the memory, but for the parts that are `skipped`, and win back `assurance` of lost confidence.

    To recall a story does more for it than to meet it again.
    """
    params, recalling = day.of(villager), how in ("told", "reminded")
    gain = params.memory.rehearsal if recalling else params.memory.rehearing
    if memory.curve.uses:
        weight = params.human.telling if recalling else 1.0
        curve = used(params, replace(memory.curve, level=1.0), day.tick, weight, skipped) if gain else memory.curve
        confidence = memory.confidence
    else:
        fidelity, confidence = memory.curve.at(day.tick), memory.confidence_at(day.tick)
        curve = curve_for(
            day, villager, memory.id, memory, core=memory.core, alike=0, level=fidelity + gain * (1 - fidelity)
        )
    if shape := memory.curve.shape:
        curve = _shaped(day, villager, curve, memory, memory.core, shape.rehearsals + 1) if gain else memory.curve
    day.log(
        Rehearsed(
            id=day.id("e", how, memory.id, cause),
            tick=day.tick,
            causes=(cause,),
            villager=villager.name,
            memory=memory.id,
            how=how,
            curve=curve,
            confidence=rounded(confidence + assurance * (1 - confidence)),
            stale=0 if cue else memory.stale + stale,
            cue=cue,
            aired=aired,
        )
    )


def reanchor(day: Day, villager: Villager, cause: str) -> None:
    """Put each memory whose curve the new parameters change on a new one. The past is not redrawn."""
    for memory in list(villager.memories.values()):
        if (curve := _carried_over(day, villager, memory)) is None:
            continue
        continued = bool(curve.uses) == bool(memory.curve.uses) and bool(curve.uses or curve.shape)
        remains = _remains(day, villager, memory) if memory.curve.uses and not continued else None
        confidence = memory.confidence if continued else rounded((remains or memory).confidence_at(day.tick))
        day.log(
            Rehearsed(
                id=day.id("e", "reanchored", memory.id, cause),
                tick=day.tick,
                causes=(cause,),
                villager=villager.name,
                memory=memory.id,
                how="reanchored",
                curve=curve,
                confidence=confidence,
                stale=memory.stale,
                remains=remains,
            )
        )


def _remains(day: Day, villager: Villager, memory: Memory) -> Memory:
    left = retrieved(day, villager, memory)
    accuracy = day.village.origins[memory.origin].story.agreement(left.story)
    spent = memory.spent if left.source == memory.source else (*memory.spent, "source")
    return replace(left, accuracy=accuracy, spent=spent, trust=None)


def _carried_over(day: Day, villager: Villager, memory: Memory) -> Curve | None:
    """None if its curve is as the parameters would have it. A memory that becomes human has all its parts today."""
    old = memory.curve
    new = _of_the_profile(
        day, villager, memory.id, memory, core=memory.core, alike=memory.alike, level=old.at(day.tick)
    )
    if new.kind == "history" and not old.uses:
        decay = day.of(villager).human.decay
        weight = round((1 + new.pace * (day.tick - memory.formed)) ** decay, 6)
        new = replace(new, uses=(Use(memory.formed, weight, decay),))
    elif new.kind == "history":
        new = retuned(old, day.tick, new.pace, new.rate)
    own = _shaped(day, villager, new, memory, memory.core, old.shape.rehearsals if old.shape else 0)
    if own.shape and bool(own.uses) == bool(old.uses):
        return _at_the_same_age(day, old, own, own.shape)
    return None if own is old or (not own.uses and (own.kind, own.rate) == (old.kind, old.rate)) else own


def _at_the_same_age(day: Day, old: Curve, new: Curve, shape: Shape) -> Curve | None:
    """A memory goes on along a user's curve from the age that it has, and from today's fidelity."""
    if old.shape and (replace(old.shape, scale=None), old.rate, old.pace) == (shape, new.rate, new.pace):
        return None
    unscaled = old.level * shape.at(day.tick - old.anchor)
    scale = round(old.at(day.tick) / unscaled, 6) if unscaled else None
    return replace(new, anchor=old.anchor, level=old.level, shape=replace(shape, scale=scale))
