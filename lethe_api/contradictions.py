"""Founding options may be repeated to an existing world, but never silently ignored."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from lethe_api.game import applying
from lethe_core.errors import LetheError
from lethe_core.history.agenda import setup_ahead
from lethe_core.history.branch import Branch
from lethe_core.history.forking import with_names
from lethe_core.scenarios.founding import found
from lethe_core.scenarios.loading import ScenarioSource, load
from lethe_core.scenarios.parameters import changed, flatten
from lethe_core.village.events import Arrived, Founded
from lethe_core.village.params import Params


def refuse_contradictions(
    branch: Branch, scenario: ScenarioSource | None, seed: int | None, mind: str | None, params: Mapping[str, Any]
) -> None:
    setup, params = setup_ahead(branch), with_names(branch, branch.head(), params)
    current = Params.model_validate(setup.params)
    has = {"seed": setup.seed, "mind": setup.mind, **flatten(current.model_dump())}
    wanted = {"seed": seed, "mind": mind, **flatten(changed(current, params).model_dump())}
    for name, value in wanted.items():
        if value is not None and value != has.get(name):
            how = f"has {name} {has[name] or repr(has[name])}, not {value}" if name in has else f"has no {name}"
            raise _contradiction(branch, how, " try it on a `lethe fork`,")
    if scenario is None:
        return
    try:
        difference = _difference(branch, scenario, params)
    except LetheError as error:
        raise type(error)(f"{error} To go on with the world in {branch.log.path}, leave the scenario out.") from None
    if difference:
        raise _contradiction(branch, difference, " bring it in with `lethe apply`," * ("version" in difference))


def _difference(branch: Branch, source: ScenarioSource, params: Mapping[str, Any]) -> str | None:
    """How the world's founding differs from what this scenario would give."""
    if applying.last_applied(branch, head := branch.head()):
        found_now = applying.difference(branch, branch.village(head), applying.scenario_from(source))
        is_same = not (found_now.acts or found_now.queued or found_now.struck)
        return None if is_same else f"was last given a different version of {found_now.old.setting.name}"
    scenario, founded = load(source), branch.founding()
    setup, name = founded.setup, founded.setting.name
    again, *arrivals = found(scenario, setup.seed, setup.mind, Params.model_validate(setup.params))
    assert isinstance(again, Founded)
    if again.setting.name != name:
        return f"was founded from {name}, not {again.setting.name}"
    founders = [event for event in branch.logged(0, 0, Arrived) if event.person.seat is not None]
    own = {key: value for key, value in scenario.parameters.items() if key not in flatten(params)}
    then = Params.model_validate(setup.params)
    if setup.format == 1:  # the same file founds another world today, so only its cast and places can be compared
        cast = [event.villager for event in founders]
        same = again.setting.places == founded.setting.places and len(arrivals) == len(cast)
        same &= [each.name for each in scenario.villagers] == cast[: len(scenario.villagers)]
    else:
        same = replace(again, setup=setup) == founded and arrivals == founders
    return None if same and changed(then, own) == then else f"was founded from a different version of {name}"


def _contradiction(branch: Branch, how: str, or_else: str = "") -> LetheError:
    return LetheError(
        f"The world in {branch.log.path} {how}. Leave that option out to go on with it,{or_else} or "
        "found another world with --world NEW_FILE."
    )
