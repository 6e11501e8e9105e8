"""One number from a measure's course: its peak, its mean, or when it passed a threshold."""

import operator
from collections.abc import Iterable, Iterator

from lethe_projections.analytics.own.specs import Summary
from lethe_projections.analytics.own.values import Number, number

_TESTS = {"at_least": operator.ge, "above": operator.gt, "at_most": operator.le, "below": operator.lt}
BY_THRESHOLD = ("first", "last", "days")


def running(summary: Summary, course: Iterable[Number]) -> Iterator[Number]:
    """Its value on each tick from 0. A tick with no value is passed over."""
    peak = lowest = peak_tick = first = last = None
    total, count, days = 0.0, 0, 0
    for tick, value in enumerate(course):
        if value is not None and summary.since <= tick and (summary.until is None or tick <= summary.until):
            total, count = total + value, count + 1
            if peak is None or value > peak:
                peak, peak_tick = value, tick
            lowest = value if lowest is None else min(lowest, value)
            if all(_TESTS[name](value, bound) for name, bound in summary.bounds.items()):
                first, last, days = tick if first is None else first, tick, days + 1
        so_far = {"peak": peak, "lowest": lowest, "peak_tick": peak_tick, "first": first, "last": last, "days": days}
        so_far |= {"sum": total, "mean": total / count} if count else {}
        yield number(summary.missing if (found := so_far.get(summary.how)) is None else found)
