"""The rules that this process has been given, each with the parameters in its signature."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from inspect import Parameter, getdoc, signature
from types import SimpleNamespace
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

from pydantic import ValidationError, create_model
from pydantic.fields import FieldInfo

from lethe_core.errors import LetheError
from lethe_core.village.tunable import Group, choice

Kind = Literal["curve", "step", "mind", "measure"]

NAME = re.compile(r"[a-z][a-z0-9_]{0,59}")
HOW_TO_LOAD = "Load its code with --plugin FILE or --plugin MODULE, or in Python import it first."
_TYPES = (bool, int, float, str)

LOADED: dict[str, "Rule"] = {}


class MissingRuleError(LetheError):
    """A world uses a rule whose code has not been loaded."""


class RuleError(LetheError):
    """A user's own rule failed. The world stands at the last whole tick."""


@dataclass(frozen=True, eq=False)
class Rule:
    kind: Kind
    name: str
    function: Callable[..., Any]
    options: Mapping[str, Any] = field(default_factory=dict)

    def __str__(self) -> str:
        return f"the {self.kind} '{self.name}'"

    def __reduce__(self) -> tuple[type["Rule"], tuple[Any, ...]]:
        return Rule, (self.kind, self.name, self.function, self.options)

    @property
    def meaning(self) -> str:
        return (getdoc(self.function) or "").partition("\n")[0]

    @cached_property
    def arity(self) -> int:
        """How many arguments Lethe gives it. The rest have defaults, and are its parameters."""
        return sum(each.default is each.empty for each in self._arguments)

    @cached_property
    def group(self) -> type[Group]:
        fields: dict[str, Any] = {each.name: self._field(each) for each in self._arguments[self.arity :]}
        if self.kind == "step":
            fields = {"enabled": (bool, choice(True, self.meaning or "Whether the step is taken.")), **fields}
        return create_model(self.name, __base__=_Checked, **fields)

    @property
    def _arguments(self) -> list[Parameter]:
        return list(signature(self.function).parameters.values())

    def _field(self, argument: Parameter) -> tuple[Any, Any]:
        default = argument.default.default if isinstance(argument.default, FieldInfo) else argument.default
        hint = type(default)
        if argument.annotation is not argument.empty:
            annotated = SimpleNamespace(__annotations__={"hint": argument.annotation})
            hint = get_type_hints(annotated, getattr(self.function, "__globals__", {}), include_extras=True)["hint"]
        bare = get_args(hint)[0] if get_origin(hint) is Annotated else hint
        if not (bare in _TYPES or (get_origin(bare) is Literal and {*map(type, get_args(bare))} == {str})):
            raise LetheError(f"In {self}, '{argument.name}' should be a float, int, bool, str or Literal of texts.")
        if not NAME.fullmatch(argument.name) or argument.name == "enabled" or hasattr(Group, argument.name):
            raise LetheError(f"In {self}, a parameter cannot be called '{argument.name}'. Give it another name.")
        return hint, argument.default

    def call(self, values: Mapping[str, Any], *arguments: object) -> Any:
        """`values` are a world's for its parameters."""
        own = {name: value for name, value in values.items() if name != "enabled"}
        try:
            return self.function(*arguments[: self.arity], **own)
        except Exception as error:
            raise RuleError(f"{str(self).capitalize()} failed{_place(error, self)}: {_told(error)}") from error


class _Checked(Group, validate_default=True):
    pass


def register(rule: Rule, arities: range) -> None:
    """It takes the place of any of the same name, so that a notebook's cell can be run again."""
    if not NAME.fullmatch(rule.name):
        raise LetheError(f"'{rule.name[:80]}' cannot name a {rule.kind}. Use small letters, digits and underscores.")
    if rule.arity not in arities:
        wanted = " or ".join(map(str, arities))
        raise LetheError(f"{str(rule).capitalize()} should have {wanted} arguments with no default, not {rule.arity}.")
    try:
        rule.group()
    except ValidationError as error:
        problem = error.errors()[0]
        raise LetheError(f"In {rule}, the default of '{problem['loc'][0]}' is wrong: {problem['msg']}.") from None
    LOADED[rule.name] = rule


def loaded(kind: Kind) -> dict[str, Rule]:
    return {name: rule for name, rule in LOADED.items() if rule.kind == kind}


def _place(error: Exception, rule: Rule) -> str:
    """The last line of the user's file that it passed through."""
    file, place, frame = getattr(getattr(rule.function, "__code__", None), "co_filename", ""), "", error.__traceback__
    while frame:
        if frame.tb_frame.f_code.co_filename == file:
            place = f" at {file}, line {frame.tb_lineno}"
        frame = frame.tb_next
    return place


def _told(error: Exception) -> str:
    return str(error) if isinstance(error, LetheError) else f"{type(error).__name__}: {error}"
