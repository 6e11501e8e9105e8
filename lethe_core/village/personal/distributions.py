"""A value that is drawn for each villager, stored as text such as `uniform(0.5, 2.0)`.

Each is drawn by its quantile, so a villager who is high under one distribution is high under another.
"""

from math import exp, log, sqrt
from statistics import NormalDist
from typing import Any, NamedTuple

from msgspec import DecodeError, json

from lethe_core.village.tunable import Scalar

ARGUMENTS = {
    "uniform": ("low", "high"),
    "loguniform": ("low", "high"),
    "triangular": ("low", "mode", "high"),
    "normal": ("mean", "sd", "low", "high"),
    "lognormal": ("median", "sigma", "low", "high"),
    "choice": (),
}
_TAIL = 1e-12


class Distribution(NamedTuple):
    kind: str
    arguments: tuple[Any, ...]
    """If `low` is a whole number, so is what is drawn."""

    def __str__(self) -> str:
        return f"{self.kind}({', '.join(json.encode(each).decode() for each in self.arguments)})"

    def at(self, quantile: float) -> Scalar:
        if self.kind == "choice":
            return self.arguments[int(quantile * len(self.arguments))]  # type: ignore[no-any-return]
        given = dict(zip(ARGUMENTS[self.kind], self.arguments, strict=True))
        low, high = given["low"], given["high"]
        if isinstance(low, int):  # each end has the whole of its interval, as the numbers between them do
            drawn: float = round(self._number(given | {"low": low - 0.5, "high": high + 0.5}, quantile))
        else:
            drawn = float(f"{self._number(given, quantile):.6g}")
        return min(max(drawn, low), high)

    def _number(self, given: dict[str, float], quantile: float) -> float:
        low, high = given["low"], given["high"]
        match self.kind:
            case "uniform":
                return low + (high - low) * quantile
            case "loguniform":
                return exp(log(low) + (log(high) - log(low)) * quantile)
            case "triangular" if quantile * (high - low) < given["mode"] - low:
                return low + sqrt(quantile * (high - low) * (given["mode"] - low))
            case "triangular":
                return high - sqrt((1 - quantile) * (high - low) * (high - given["mode"]))
            case "normal":
                return _truncated(given["mean"], given["sd"], low, high, quantile)
        least = log(low) if low > 0 else float("-inf")
        return exp(_truncated(log(given["median"]), given["sigma"], least, log(high), quantile))


def _truncated(mean: float, sd: float, low: float, high: float, quantile: float) -> float:
    """What lies outside is left out, and not piled up at the ends."""
    if not sd:
        return mean
    normal = NormalDist(mean, sd)
    least, most = normal.cdf(low), normal.cdf(high)
    return min(normal.inv_cdf(min(max(least + (most - least) * quantile, _TAIL), 1 - _TAIL)), high)


def distribution(stored: Scalar) -> Distribution | None:
    """None for a plain value."""
    kind, _, rest = stored.partition("(") if isinstance(stored, str) else ("", "", "")
    if kind not in ARGUMENTS or not rest.endswith(")"):
        return None
    try:
        return Distribution(kind, tuple(json.decode(f"[{rest[:-1]}]")))
    except DecodeError:
        return None


def outcomes(stored: Scalar) -> tuple[Scalar, ...]:
    """What a value that is not a number can come out as."""
    drawn = distribution(stored)
    return drawn.arguments if drawn else (stored,)
