"""A human memory's strength is what is left of its uses (Anderson and Schooler 1991).

A use wanes the faster, the stronger the memory already was (Pavlik and Anderson 2005), which is why spacing pays.
"""

from collections.abc import Iterable
from math import log

from msgspec.structs import replace

from lethe_core.village.curve import Curve, Use
from lethe_core.village.params import Params
from lethe_core.village.state import Account
from lethe_core.village.value import rounded

MOST_USES = 4
_FAINTEST = 0.001
_HORIZONS = (1, 100)
"""The days ahead on which two merged uses are worth just what they were apart."""


def emotion(account: Account) -> float:
    return (abs(account.valence) + account.arousal) / 2


def slowing(params: Params, account: Account, *, core: bool) -> float:
    """How many times more slowly a memory fades for mattering."""
    salience = 1 + params.memory.salience * (account.importance + emotion(account)) / 2
    return salience * params.trauma.core_slowing if core else salience


def gist_rate(params: Params, account: Account, *, core: bool, alike: int) -> float:
    """An uncanny story lasts, and one among many like it is the sooner lost (von Restorff 1933)."""
    extra = params.human.distinctiveness
    sameness = 1 / (1 + extra) if account.story.omen else 1 + extra * alike / (1 + alike)
    return round(params.memory.decay_rate * params.human.gist * sameness / slowing(params, account, core=core), 4)


def used(params: Params, curve: Curve, tick: int, weight: float, skipped: Iterable[str] = ()) -> Curve:
    """The curve with one more use."""
    decay = params.human.decay + params.human.spacing * curve.strength(tick)
    uses = (*curve.uses, Use(tick, float(weight), rounded(decay), tuple(skipped)))
    if len(uses) > MOST_USES:
        first, second, third, *rest = uses
        uses = (first, _merged(second, third, tick, curve.pace), *rest)
    return replace(curve, anchor=tick, uses=uses)


def _merged(older: Use, newer: Use, tick: int, pace: float) -> Use:
    """One use that stands for two, so that a memory is a fixed few numbers however often it is told."""
    near, far = tick + _HORIZONS[0], tick + _HORIZONS[1]
    soon, late = older.at(near, pace) + newer.at(near, pace), older.at(far, pace) + newer.at(far, pace)
    young, old = 1 + pace * (near - older.tick), 1 + pace * (far - older.tick)
    decay = rounded(log(soon / late) / log(old / young)) if old > young and late else older.decay
    decay = min(decay, max(older.decay, newer.decay))
    return Use(older.tick, rounded(soon * young**decay), decay, tuple(dict.fromkeys(older.skipped + newer.skipped)))


def retuned(curve: Curve, tick: int, pace: float, rate: float) -> Curve:
    """The curve with another pace and rate from today, and with today's fidelity."""
    if (pace, rate, None) == (curve.pace, curve.rate, curve.shape):
        return curve
    strength, level = curve.strength(tick), curve.level
    if rate and (held := strength * curve.bearing(tick)) < 1:
        scale = max(held ** (curve.rate / rate), _FAINTEST) / strength
    else:
        scale, level = 1.0, rounded(curve.at(tick))
    weights = [scale * use.at(tick, curve.pace) * (1 + pace * (tick - use.tick)) ** use.decay for use in curve.uses]
    uses = tuple(replace(use, weight=round(weight, 6)) for use, weight in zip(curve.uses, weights, strict=True))
    return Curve("history", tick, level, rate, pace, curve.luck, uses)


def strength_of(part: str, curve: Curve, tick: int, inhibition: float) -> float:
    """To be passed over weakens a part (Anderson, Bjork and Bjork 1994; Cuc et al. 2007)."""
    total = 0.0
    for use in curve.uses:
        total = total * (1.0 - inhibition) if part in use.skipped else total + use.at(tick, curve.pace)
    return total * curve.bearing(tick) if curve.shape else total
