"""Changing parameters by name, from a scenario's `params`, `--set` or the Python API."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache, partial, reduce
from typing import Any, TypeVar

from pydantic import BaseModel, TypeAdapter
from pydantic.fields import FieldInfo

from lethe_core.errors import LetheError, resolve, unknown
from lethe_core.names import plain_marks
from lethe_core.numeric import plain
from lethe_core.plugins.registry import HOW_TO_LOAD, LOADED, OWN_MIND, MissingRuleError, loaded
from lethe_core.scenarios import distributions
from lethe_core.scenarios.document import Location, key_of
from lethe_core.scenarios.forms import explained, without_thousands
from lethe_core.scenarios.problems import Origin, Problems
from lethe_core.scenarios.written import spot_of
from lethe_core.village.params import Params
from lethe_core.village.personal.allotment import AS_VILLAGE, MEMBERS, SCOPES, SHARE, VARY, VILLAGERS, Address, address
from lethe_core.village.personal.distributions import outcomes
from lethe_core.village.personal.owners import owner
from lethe_core.village.tunable import Scalar
from lethe_core.whole import whole

T = TypeVar("T")

OWN = "own"


def catalogue() -> dict[str, FieldInfo]:
    """Every parameter, by its dotted name: Lethe's, and then those of the users' rules that are loaded."""
    rules = (rule for rule in LOADED.values() if rule.kind != "measure")
    own = {name: field for rule in rules for name, field in _fields(rule.group, f"{OWN}.{rule.name}.").items()}
    return _fields(Params, "") | own if own else _fields(Params, "")


@cache
def _fields(model: type[BaseModel], prefix: str) -> dict[str, FieldInfo]:
    found: dict[str, FieldInfo] = {}
    for name, field in model.model_fields.items():
        if isinstance(field.default, BaseModel):
            found |= _fields(type(field.default), f"{prefix}{name}.")
        elif prefix + name not in (OWN, *SCOPES):
            found[prefix + name] = field
    return found


def is_parameter_like(name: str) -> bool:
    """Whether a column's heading is meant for a parameter, even one that is misspelt."""
    group, dot, _ = key_of(name).partition(".")
    return bool(dot) and (group == "params" or (group in Params.model_fields and group not in SCOPES))


def flatten(tree: Mapping[str, Any]) -> dict[str, Any]:
    """By dotted names. A parameter or a group with no value is left out; anything else is kept, to be refused."""
    return _given_once((name, value) for name, value, _ in _leaves(tree, ""))


def _leaves(tree: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, Any, str]]:
    """Each with its last key as it was written."""
    for key, value in zip(tree, map(plain, tree.values()), strict=True):
        name = _respelled(prefix + key_of(str(key)))
        where = address(name)
        if isinstance(value, Mapping) and where and where.parameter in catalogue():
            yield from ((each, given, key) for each, given in _drawn(name, where, value))
        elif isinstance(value, Mapping):
            yield from _leaves(value, f"{name}.")
        elif value is not None or not _can_be_empty(where.parameter if where else name):
            yield name, value.strip() if isinstance(value, str) else value, key


def _can_be_empty(name: str) -> bool:
    return name in catalogue() or name in Params.model_fields


def _respelled(name: str) -> str:
    """`factions.NAME.KEY` is for its members, and `villagers.NAME.params.KEY` is as a scenario nests it."""
    scope, dot, rest = name.partition(".")
    if scope == "villager" or (scope in ("faction", "factions") and "." in rest):
        scope = VILLAGERS if scope == "villager" else MEMBERS
    return f"{scope}{dot}{plain_marks(rest).replace('.params.', '.').replace('-', '_')}" if scope in SCOPES else name


def _drawn(name: str, where: Address, written: Mapping[Any, Any]) -> Iterator[tuple[str, Any]]:
    """What a map in the place of a value comes to. A share with a value is a group, named for its parameter."""
    given = {key_of(str(key)): value for key, value in written.items()}
    if where.source == VARY and given.keys() == {SHARE, "value"}:
        group = f"{VARY}.{where.parameter.replace('.', '_')}"
        yield from ((f"{group}.{SHARE}", given[SHARE]), (f"{group}.{where.parameter}", given["value"]))
    else:
        yield name, distributions.as_text(written) or written


def _given_once(pairs: Iterable[tuple[str, T]]) -> dict[str, T]:
    given: dict[str, T] = {}
    for name, value in pairs:
        if name in given and given[name] != value:
            raise LetheError(f"{name} is set twice, to {given[name]} and to {value}. Remove one.")
        given[name] = value
    return given


def changed(params: Params, changes: Mapping[str, Any], where: Callable[[Location], str] = lambda _: "") -> Params:
    """The parameters with the changes made. Their names may be dotted, nested or both.

    To name a user's rule, or any of its parameters, brings it in with all the rest at their defaults.
    """
    had, typed = flatten(params.model_dump()) if params.own else {}, {}
    for name, value in flatten(changes).items():
        try:
            typed[name] = value if name in had and had[name] == value else _typed(name, value, had)
        except (LetheError, ValueError) as problem:
            raise LetheError(": ".join(filter(None, [where(tuple(name.split("."))), str(problem)]))) from None
    tree = _with(params, _only_for_some(typed, had) | typed)
    for name in sorted(rules_named(typed) & LOADED.keys()):
        with explained(where, within=(OWN, name)):
            tree[OWN][name] = _spelled_out(LOADED[name].group, tree[OWN].get(name, {}))
    tree[OWN] = dict(sorted(tree[OWN].items()))
    with explained(where):
        return Params.model_validate(tree)


def rules_named(flat: Mapping[str, Any]) -> set[str]:
    """The users' rules that these choose or tune, for the village or for anyone in it."""
    named = set[str]()
    for name, value in flat.items():
        parameter = bare(name)
        if parameter.startswith(f"{OWN}."):
            named.add(parameter.split(".")[1])
        elif parameter == "memory.curve":
            named.update(map(str, outcomes(value)))
    return named - {"", AS_VILLAGE}


def bare(name: str) -> str:
    """The parameter, whoever it is set for."""
    return where.parameter if (where := address(name)) else name


def _only_for_some(typed: Mapping[str, Any], had: Mapping[str, Any]) -> dict[str, bool]:
    """A step that is first named by switching it on for some is off for the rest."""
    switched = {bare(name) for name, value in typed.items() if value is not False and address(name)}
    return {
        name: False for name in switched if name.startswith(f"{OWN}.") and name.endswith(".enabled") and name not in had
    }


def _spelled_out(group: type[BaseModel], values: Mapping[str, Any]) -> dict[str, Any]:
    """A world may have some that a rule's code has since lost. They stay, and do nothing."""
    known = {name: value for name, value in values.items() if name in group.model_fields}
    return group.model_validate(known).model_dump() | {name: values[name] for name in values if name not in known}


def with_mind(params: Params, mind: str | None) -> Params:
    """With those of a user's mind spelled out, as a curve's and a step's are when they are named."""
    name = (mind or "").removeprefix(OWN_MIND)
    if name == mind or name not in LOADED or name in params.own:
        return params
    return params.model_copy(update={"own": dict(sorted({**params.own, name: LOADED[name].defaults}.items()))})


def restored(params: Params, changes: Mapping[str, Any]) -> Params:
    """With changes that were checked when they were stored. It needs none of a user's code."""
    return Params.model_validate(_with(params, changes))


def _with(params: Params, changes: Mapping[str, Any]) -> dict[str, Any]:
    tree = params.model_dump()
    for name, value in changes.items():
        *groups, leaf = name.split(".", 1 if address(name) else -1)
        reduce(lambda group, key: group.setdefault(key, {}), groups, tree)[leaf] = value
    return tree


def sound(tree: Mapping[str, Any], problems: Problems) -> dict[str, Any]:
    """A scenario's parameters by dotted names, less those that are wrong."""
    with suppress(LetheError):
        changed(Params(), tree)
        return flatten(tree)
    kept: dict[str, Any] = {}
    for name, value, key in _leaves(tree, ""):
        try:
            _given_once([(name, kept.get(name, value)), (name, value)])
            changed(Params(), {name: value})
            kept[name] = value
        except LetheError as error:
            problems.add(spot_of(key), str(error))
    return kept if problems.attempt("params", Origin(tree), None, lambda _: changed(Params(), kept)) else {}


def _typed(name: str, value: Any, had: Mapping[str, Any]) -> Any:
    """The value as pydantic should see it."""
    if where := address(name):
        return _personal(where, value, had)
    if name in catalogue() and distributions.is_distribution(value, catalogue()[name]) and owner_of(name):
        raise LetheError(f"{name} has one value for the village. To draw one for each villager, set {VARY}.{name}.")
    if name == "memory.curve" and value != "":
        return _curve_named(getattr(value, "__name__", str(value)))
    if name not in catalogue():
        if name in had and name.endswith(".enabled"):
            return TypeAdapter(bool).validate_python(value)
        if name.startswith(f"{OWN}.") and (rule := name.split(".")[1]) not in LOADED:
            raise MissingRuleError(f"No rule '{rule[:80]}' is loaded. {HOW_TO_LOAD}")
        if value is None and name.rpartition(".")[2].isdigit():
            raise LetheError("a comma has split a value in two. Write decimals with a point, and a list in [ ].")
        raise unknown(name, catalogue(), "parameter")
    kind = catalogue()[name].annotation
    if kind is int and not isinstance(value, str):
        return whole(name, value)
    if kind is str or not isinstance(value, str):
        return value
    return without_thousands(value) if kind is int else plain_marks(value).casefold()


def owner_of(name: str) -> str | None:
    """Whose value counts. None if the parameter is one for the whole village."""
    if not name.startswith(f"{OWN}."):
        return owner(name)
    rule = LOADED[name.split(".")[1]]
    if rule.kind == "curve":
        return owner("memory.curve")
    return "whoever the step is taken for" if rule.kind == "step" and rule.arity > 1 else None


def _personal(where: Address, value: Any, had: Mapping[str, Any]) -> Scalar:
    """Checked in full, since `Params` takes any value for somebody's own."""
    name = where.parameter
    if name == SHARE and where.who:
        return _share(where, value)
    is_usual = isinstance(value, str) and key_of(value) == key_of(AS_VILLAGE)
    if name not in catalogue():
        if name in had and (is_usual or name.endswith(".enabled")):  # so that a world can go on without the code
            return AS_VILLAGE if is_usual else TypeAdapter(bool).validate_python(value)
        if value is None and name.endswith(")"):
            raise LetheError("a comma has split a distribution in two. Put it in quotes.")
        last = name.rpartition(".")[2]
        _typed(name if name.partition(".")[0] in Params.model_fields else last, value, had)
    if not (where.who or where.scope == VARY):
        raise LetheError(f"{where.scope}.{name} is for nobody. Name them, as in {where.scope}.NAME.{name}.")
    if owner_of(name) is None:
        is_step = name.startswith(f"{OWN}.") and LOADED[name.split(".")[1]].kind == "step"
        how = " Or give the step a second argument, and it is taken for each villager with their own." * is_step
        raise LetheError(f"{name} is one for the whole village, and cannot differ by villager. Set it there.{how}")
    if is_usual:
        return AS_VILLAGE
    try:
        if distributions.is_distribution(value, field := catalogue()[name]):
            return str(distributions.read(value, field, partial(_checked, name)))
        if isinstance(value, Mapping | list | tuple):
            raise LetheError("should be a value, or a distribution such as uniform(0.5, 2) or choice(A, B).")
        if isinstance(value, str) and value.count("(") > value.count(")") and field.annotation is not str:
            raise LetheError("a comma has split a distribution in two. Put it in quotes.")
        return _checked(name, value)
    except LetheError as error:
        raise type(error)(f"{where.source}.{name}: {error}") from None


def _checked(name: str, value: Any) -> Scalar:
    *groups, leaf = name.split(".")
    group = LOADED[groups[1]].group if groups[0] == OWN else type(Params.model_fields[groups[0]].default)
    with explained():
        return getattr(group.model_validate({leaf: _typed(name, value, {})}), leaf)  # type: ignore[no-any-return]


def _share(where: Address, value: Any) -> float:
    text = str(value).strip()
    with suppress(ValueError):
        if 0 <= (share := float(text[:-1]) / 100 if text.endswith("%") else float(text)) <= 1:
            return share
    raise LetheError(f"{where.source}.{SHARE} should be from 0 to 1, or a percentage, not {text[:60]}.")


def _curve_named(name: str) -> str:
    try:
        return resolve(name, loaded("curve"), "curve")
    except LetheError as error:
        raise MissingRuleError(f"{error} {HOW_TO_LOAD}") from None


def assignments(texts: Iterable[str]) -> dict[str, str]:
    """`KEY=VALUE` pairs as a map."""
    return _given_once(map(_assignment, texts))


def _assignment(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise LetheError(f"'{text}' is not KEY=VALUE. For example: --set memory.profile=perfect")
    return key, value
