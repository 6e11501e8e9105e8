"""The order of the day. Every step, Lethe's or a user's, has a place, and the day takes them in the order of those."""

from collections.abc import Iterable
from typing import Any

from lethe_core.errors import LetheError, UnknownNameError, resolve
from lethe_core.plugins.registry import Rule, loaded
from lethe_core.plugins.stock import STOCK

_SIDES = {"before": -1, "instead_of": 0, "after": 1}


def placed(name: str, **where: object) -> dict[str, Any]:
    """The options of a user's step. Its place is that of the step beside it, with its own side and name added.

    So steps that share a side go in the order of their names, whatever order they were loaded in.
    """
    given = {side: getattr(other, "__name__", other) for side, other in where.items() if other is not None}
    if len(given) > 1:
        raise LetheError("Place a step with only one of `before`, `after` and `instead_of`.")
    [(side, written)] = (given or {"after": "talk"}).items()
    steps = STOCK["step"] | {key: each for key, each in loaded("step").items() if key != name and side != "instead_of"}
    try:
        other = steps[resolve(str(written), steps, "step")]
    except UnknownNameError as error:
        error.args = (f"Unknown step '{str(written)[:80]}'. A day's are: {', '.join(x.name for x in in_order(()))}.",)
        raise
    if side == "instead_of" and other.options["essential"]:
        raise LetheError(f"No step can replace '{other.name}', which the log depends on. Go before or after it.")
    return {side: other.name, "place": (*other.options["place"][:-1], _SIDES[side], name, 0)}


def in_order(own: Iterable[Rule]) -> list[Rule]:
    """Lethe's steps and these, with any that they stand in for."""
    return sorted([*STOCK["step"].values(), *own], key=lambda step: step.options["place"])
