"""Student's t distribution, and Fisher's F, at any positive degrees of freedom, whole or not."""

from functools import lru_cache
from math import exp, lgamma, log, log1p, pi, sqrt
from statistics import NormalDist

_PRECISION = 1e-15
_MOST_STEPS = 1000
"""Both searches settle in under a hundred. This ends them when they are given a NaN."""


def tails(t: float, freedom: float) -> float:
    """The chance of a value further from zero than t, on either side.

    That is the regularised incomplete beta function Iₓ(freedom / 2, 1 / 2), at x = freedom / (freedom + t²).
    """
    half, odds = freedom / 2, t * t / freedom
    scale = abs(t) * _density(t, freedom)
    if odds * (half + 1) > 1.5:
        return scale * _beta_fraction(half, 0.5, 1 / (1 + odds)) / half
    return 1 - 2 * scale * _beta_fraction(0.5, half, odds / (1 + odds))  # near zero, the complement converges sooner


def f_tail(f: float, freedom: float, error_freedom: float) -> float:
    """The chance of a ratio of variances above f."""
    a, b, x = error_freedom / 2, freedom / 2, error_freedom / (error_freedom + freedom * f)
    if x >= 1:
        return 1.0
    scale = exp(lgamma(a + b) - lgamma(a) - lgamma(b) + a * log(x) + b * log1p(-x))
    if x < (a + 1) / (a + b + 2):
        return scale * _beta_fraction(a, b, x) / a
    return 1 - scale * _beta_fraction(b, a, 1 - x) / b


@lru_cache(maxsize=1024)
def critical(confidence: float, freedom: float) -> float:
    """The t within which this share of values lie.

    By Newton's method, from the normal's. That is too low and the tail is convex, so no step overshoots.
    """
    t = NormalDist().inv_cdf((1 + confidence) / 2)
    for _ in range(_MOST_STEPS):
        t += (step := (tails(t, freedom) - (1 - confidence)) / (2 * _density(t, freedom)))
        if step <= _PRECISION * t:
            break
    return t


def _density(t: float, freedom: float) -> float:
    peak = lgamma((freedom + 1) / 2) - lgamma(freedom / 2) - log(sqrt(freedom * pi))
    return exp(peak - (freedom + 1) / 2 * log1p(t * t / freedom))


def _beta_fraction(a: float, b: float, x: float) -> float:
    """The incomplete beta function's continued fraction, by Lentz's method. For x up to (a + 1) / (a + b + 2)."""
    value, above, below = 1.0, 1.0, 0.0
    for m in range(_MOST_STEPS):
        odd = -(a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1))
        even = (m + 1) * (b - m - 1) * x / ((a + 2 * m + 1) * (a + 2 * m + 2))
        before = value
        for term in (odd, even):
            above, below = 1 + term / above, 1 / (1 + term * below)
            value *= above * below
        if abs(value / before - 1) <= _PRECISION:
            break
    return 1 / value
