"""Every rule that is on offer, Lethe's and the user's, and how a world stands to them."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager

from lethe_api.founding import announced
from lethe_api.scenarios import Parameter, parameters
from lethe_core.errors import advice
from lethe_core.history.branch import Branch
from lethe_core.names import likeness
from lethe_core.plugins import seeking
from lethe_core.plugins.placing import in_order
from lethe_core.plugins.registry import LOADED, Kind, Rule, loaded
from lethe_core.plugins.stock import STOCK
from lethe_core.plugins.wiring import switch_of
from lethe_projections.analytics.definitions import definitions
from lethe_projections.analytics.measures import Measures
from lethe_projections.views.code import UsedRule, rules_used
from lethe_projections.views.view import View

MOST_MISSES = 5


class RuleView(View, frozen=True, kw_only=True):
    name: str
    meaning: str
    module: str | None = None
    """None for Lethe's own."""
    fingerprint: str | None = None
    switch: str | None = None
    """What has a world take it up."""
    parameters: tuple[Parameter, ...] = ()
    instead_of: str | None = None
    essential: bool = False
    """Whether no step may take its place."""


class RulesView(View, frozen=True, kw_only=True):
    steps: tuple[RuleView, ...]
    """In the order of the day."""
    curves: tuple[RuleView, ...]
    minds: tuple[RuleView, ...]
    measures: tuple[RuleView, ...]
    used: tuple[UsedRule, ...] = ()
    """The users' rules that a world has used or needs, if it was a world that was asked."""


def rules() -> RulesView:
    """The day's steps, the curves, the minds and the measures: Lethe's own, and those that are loaded."""

    def of_kind(kind: Kind) -> tuple[RuleView, ...]:
        return tuple(map(_view, (*STOCK.get(kind, {}).values(), *loaded(kind).values())))

    return RulesView(
        steps=tuple(map(_view, in_order(loaded("step").values()))),
        curves=of_kind("curve"),
        minds=of_kind("mind"),
        measures=(*_stock_measures(), *of_kind("measure")),
    )


def _view(rule: Rule) -> RuleView:
    if LOADED.get(rule.name) is not rule:
        switch = {"curve": f"--set memory.profile={rule.name}", "mind": f"--mind {rule.name}"}.get(rule.kind)
        return RuleView(
            name=rule.name, meaning=rule.meaning, switch=switch, essential=rule.options.get("essential", False)
        )
    return RuleView(
        name=rule.name,
        meaning=rule.meaning,
        module=rule.module,
        fingerprint=rule.fingerprint,
        switch=None if rule.kind == "measure" else switch_of(rule),
        parameters=tuple(
            each for each in parameters() if each.name in [f"own.{rule.name}.{name}" for name in rule.defaults]
        ),
        instead_of=rule.options.get("instead_of"),
    )


def _stock_measures() -> Iterator[RuleView]:
    meanings = next(each.columns for each in definitions() if each.name == "metrics")
    return (
        RuleView(name=name, meaning=meanings.get(name, "")) for name in Measures.__struct_fields__ if name != "tick"
    )


def warn_of_changed_code(branch: Branch, *, past: bool = False) -> None:
    """Of the rules that its next day needs, or of all that it has used if the `past` is to be run again."""
    if LOADED:
        doubtful = (each for each in rules_used(branch) if each.standing in ("changed", "unknown"))
        announced(f"{each.remark} Days may go otherwise with it." for each in doubtful if each.needed or past)


@contextmanager
def warning_of_misses(branch: Branch) -> Iterator[None]:
    """Around a run. Each name is told of once, however many runs miss it."""
    with seeking.misses() as missed:
        yield
    if fresh := [name for name in missed if not branch.notes.get(("missed", name))]:
        from lethe_projections.analytics.own.finding import names_in

        warn_of_misses(fresh, names_in(branch))
        for name in fresh:
            branch.notes.put(("missed", name), True, 0)


def warn_of_misses(missed: Iterable[str], stories: Collection[str]) -> None:
    """`stories` are the names of those that have been planted, or are due to be."""
    known = set(map(likeness, stories))
    announced(
        f"A step asked for the versions of '{name[:200]}', and got none: no story has that `name`."
        + f" {advice(name[:200], sorted(stories))}" * bool(stories)
        for name in sorted(name for name in missed if likeness(name) not in known)[:MOST_MISSES]
    )
