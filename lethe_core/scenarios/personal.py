"""Seeing that parameters which differ by villager are for somebody."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from lethe_core.errors import LetheError, unknown
from lethe_core.scenarios.parameters import OWN, changed, flatten
from lethe_core.village.params import Params
from lethe_core.village.personal.allotment import MEMBERS, SHARE, VARY, VILLAGERS, Allotment, address, addressed, handle
from lethe_core.village.tunable import Scalar


def faults(
    params: Params, villagers: Iterable[str], factions: Iterable[str], names: Collection[str] | None = None
) -> Iterator[tuple[str, str]]:
    """Each source that is wrong, with what is. Given `names`, only those parameters must be for someone known."""
    known = {VILLAGERS: _by_handle(villagers), MEMBERS: _by_handle(factions)}
    groups: dict[str, set[str]] = defaultdict(set)
    for where, _ in addressed(params):
        if where.scope == VARY:
            groups[where.source].add(where.parameter)
        elif names is None or f"{where.source}.{where.parameter}" in names:
            among, what = known[where.scope], "faction" if where.scope == MEMBERS else "living villager"
            if where.who not in among:
                yield where.source, str(unknown(where.who, (x for each in among.values() for x in each), what))
            elif among[where.who][1:]:
                yield where.source, f"It could be {' or '.join(among[where.who])}. Rename one of them."
    groups.pop(VARY, None)
    for source, given in groups.items():
        if SHARE not in given:
            yield source, f"The group needs a share of the villagers, such as {source}.share=0.3."
        elif given == {SHARE}:
            yield source, f"The group differs in nothing. Give it a parameter, such as {source}.belief.wonder=0."
    lots = Allotment(params, 0, 0).lots
    for source, lot in lots.items():
        if lot.start <= 1 < lot.end:
            rivals = " and ".join(each for each in lots if lots[each].lottery == lot.lottery)
            yield source, f"{rivals} set the same parameter, so their shares should add up to 1 at most."


def by_names(changes: Mapping[str, Any], ids: Mapping[str, str], villagers: Iterable[str]) -> dict[str, Any]:
    """With a villager's name wherever their id stands for it. `ids` gives the names, and a name comes before an id."""
    if not ids:
        return dict(changes)
    names = {handle(own): handle(name) for own, name in ids.items()} | {x: x for x in map(handle, villagers)}

    def named(key: str) -> str:
        where = address(key)
        if not (where and where.scope == VILLAGERS and handle(where.who) in names):
            return key
        return f"{VILLAGERS}.{names[handle(where.who)]}.{where.parameter}"

    return {named(key): value for key, value in flatten(changes).items()}


def _by_handle(names: Iterable[str]) -> dict[str, list[str]]:
    found = defaultdict(list)
    for name in dict.fromkeys(names):
        found[handle(name)].append(name)
    return found


def brought_by(name: str, written: Mapping[str, Any]) -> dict[str, Scalar]:
    """The parameters that a stranger is sent with."""
    given = changed(Params(), {VILLAGERS: {name: written}}) if written else None
    brought = {where.parameter: value for where, value in addressed(given)} if given else {}
    if ruled := next(filter(needs_code, brought), None):
        [full, *_] = flatten({VILLAGERS: {name: {ruled: ""}}})
        raise LetheError(
            f"A stranger cannot bring {ruled}, as a world's own rules are among its parameters. "
            f"Set {full} in the scenario's `params`, or in a fork once they have come."
        )
    return brought


def needs_code(parameter: str) -> bool:
    return parameter == "memory.curve" or parameter.startswith(f"{OWN}.")
