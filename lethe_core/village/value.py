"""The base of everything that events carry, and how their numbers are kept."""

from msgspec import Struct


class Value(Struct, frozen=True, omit_defaults=True, gc=False):
    """Immutable, so state may share it with an event. Defaults are not stored: they are part of the format.

    msgspec spots a default by identity, so a default must be None, a bool, 0 or empty. With any other string or a
    float, two equal values could be stored differently, and equal histories would get different digests.

    The few kinds that make up much of a log are `array_like`: stored as their fields in order, with no names. Their
    order is then part of the format too, and a new field goes last.
    """


_WHOLE = 1.5 * 2**52
"""A float this large has no fraction. Adding it and taking it away rounds just as `round` does, in a third the time."""


def rounded(number: float) -> float:
    """Three decimals: short in the log, and the same on machines whose last bits of `pow` differ."""
    return (number * 1000.0 + _WHOLE - _WHOLE) / 1000.0


def clamped(number: float, low: float = 0.0, high: float = 1.0) -> float:
    return ((low if number < low else high if number > high else number) * 1000.0 + _WHOLE - _WHOLE) / 1000.0
