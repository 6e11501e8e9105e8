"""The forgetting curves as SQL, made by running the village's own formulas on the names of columns.

An exported database has to work with no Python, so its views cannot call them.
"""

from collections.abc import Callable
from typing import Any

from lethe_core.village.curve import LAWS, Use, along


def _operation(form: str) -> Callable[["_Sql", object], "_Sql"]:
    return lambda self, other: _Sql(form.format(self, other))


class _Sql:
    def __init__(self, text: str) -> None:
        self._text = text

    def __str__(self) -> str:
        return self._text

    def __neg__(self) -> "_Sql":
        return _Sql(f"(-{self})")

    __add__, __radd__ = _operation("({} + {})"), _operation("({1} + {0})")
    __sub__, __rsub__ = _operation("({} - {})"), _operation("({1} - {0})")
    __mul__, __rmul__ = _operation("({} * {})"), _operation("({1} * {0})")
    __truediv__, __pow__ = _operation("({} / {})"), _operation("pow({}, {})")


def with_formulas(source: str) -> str:
    """`{use}` is what is left of the use `u`, and `{fidelity}` is a curve's, over the columns of `decay_steps`."""
    names: list[Any] = [_Sql(name) for name in ("u.day", "u.weight", "u.decay", "tick", "pace", "level", "rate")]
    day, weight, decay, tick, pace, level, rate = names
    line = along(*map(_Sql, ("(tick - born)", "ages[point]", "levels[point]", "ages[point + 1]", "levels[point + 1]")))
    held = _Sql(f"least(1, if(ages IS NULL, strength, scale * coalesce({line}, levels[point])))")
    cases = (
        f"WHEN '{kind}' THEN {law(level, rate, _Sql('(tick - anchor)'), held, lambda x: _Sql(f'exp({x})'))}"
        for kind, law in LAWS.items()
    )
    use = str(Use(day, weight, decay).at(tick, pace))
    return source.replace("{use}", use).replace("{fidelity}", f"CASE kind {' '.join(cases)} END")
