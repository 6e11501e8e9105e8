"""The rules that this process has been given, each with the parameters in its signature."""

import logging
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cached_property
from inspect import Parameter, getdoc, isasyncgenfunction, iscoroutinefunction, isgeneratorfunction, signature, unwrap
from traceback import extract_tb
from types import SimpleNamespace
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

from pydantic import ValidationError, create_model
from pydantic.fields import FieldInfo

from lethe_core.errors import LetheError, PausedError
from lethe_core.plugins.fingerprint import fingerprint
from lethe_core.village.tunable import Group, choice

Kind = Literal["curve", "step", "mind", "measure"]

NAME = re.compile(r"[a-z][a-z0-9_]{0,59}")
HOW_TO_LOAD = "Load its code with --plugin FILE or --plugin MODULE, or in Python import it first."
OWN_MIND = "own:"
"""What the name of a user's mind is stored after, so that it is never taken for a model's."""
_TYPES = (bool, int, float, str)

_log = logging.getLogger(__name__)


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
    hints: dict[str, Any] = field(default_factory=dict)
    """The types of its parameters, once they are known. They travel with it, as the names in them may not."""

    def __str__(self) -> str:
        return f"the {self.kind} '{self.name}'"

    def __reduce__(self) -> tuple[type["Rule"], tuple[Any, ...]]:
        return Rule, (self.kind, self.name, self.function, self.options, self.hints)

    @property
    def meaning(self) -> str:
        return (getdoc(self.function) or "").partition("\n")[0]

    @property
    def module(self) -> str:
        return str(getattr(self.function, "__module__", ""))

    @property
    def fingerprint(self) -> str:
        """As it is now: a notebook may have changed a value that it reads."""
        return fingerprint(self.function, self.options)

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

    @cached_property
    def defaults(self) -> dict[str, Any]:
        return self.group().model_dump(exclude={"enabled"})

    @cached_property
    def _arguments(self) -> list[Parameter]:
        arguments = list(signature(self.function).parameters.values())
        for each in arguments:
            is_unnamed = each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
            if is_unnamed or each.kind == (each.KEYWORD_ONLY if each.default is each.empty else each.POSITIONAL_ONLY):
                raise LetheError(f"In {self}, '{each.name}' should be a parameter with a name and a default.")
        return arguments

    def _field(self, argument: Parameter) -> tuple[Any, Any]:
        hint = self.hints[argument.name] = self.hints.get(argument.name) or self._hint(argument)
        bare = get_args(hint)[0] if get_origin(hint) is Annotated else hint
        if not (bare in _TYPES or (get_origin(bare) is Literal and {*map(type, get_args(bare))} == {str})):
            raise LetheError(f"In {self}, '{argument.name}' should be a float, int, bool, str or Literal of texts.")
        if not NAME.fullmatch(argument.name) or argument.name == "enabled" or hasattr(Group, argument.name):
            raise LetheError(f"In {self}, a parameter cannot be called '{argument.name}'. Give it another name.")
        return hint, argument.default

    def _hint(self, argument: Parameter) -> Any:
        if argument.annotation is argument.empty:
            default = argument.default.default if isinstance(argument.default, FieldInfo) else argument.default
            return type(default.item() if hasattr(default, "item") else default)
        annotated = SimpleNamespace(__annotations__={"hint": argument.annotation})
        try:
            return get_type_hints(annotated, getattr(unwrap(self.function), "__globals__", {}), None, True)["hint"]
        except NameError as error:
            raise LetheError(f"In {self}, the type of '{argument.name}' cannot be read: {error}.") from None

    def call(self, values: Mapping[str, Any], *arguments: object) -> Any:
        """`values` are a world's for its parameters. The code may since have gained some, or lost some."""
        own = {name: values.get(name, default) for name, default in self.defaults.items()}
        try:
            return self.function(*arguments[: self.arity], **own)
        except PausedError:
            raise
        except (Exception, SystemExit) as error:
            problem = told(error) + self._advice(error, arguments)
            raise RuleError(f"{str(self).capitalize()} failed{self._place(error)}: {problem}") from error

    def _advice(self, error: BaseException, arguments: tuple[object, ...]) -> str:
        """A second argument with no default may have been meant for a parameter."""
        if not (isinstance(error, TypeError) and self.arity == 2 and arguments[1:]):
            return ""
        given = type(arguments[1]).__name__
        return f". '{self._arguments[1].name}' is given a {given}; if it is meant for a parameter, give it a default"

    def fault(self, what: str) -> RuleError:
        """For something wrong that it gave."""
        return RuleError(f"{str(self).capitalize()}{self._place(None)}, {what}")

    def _place(self, error: BaseException | None) -> str:
        """The last line of its file that an error passed through, or else its first."""
        if (code := getattr(unwrap(self.function), "__code__", None)) is None:
            return f" in {self.module}"
        lines = [x.lineno for x in extract_tb(error.__traceback__ if error else None) if x.filename == code.co_filename]
        return f" at {code.co_filename}, line {lines[-1] if lines else code.co_firstlineno}"


class _Checked(Group, validate_default=True):
    pass


class _Registry(MutableMapping[str, Rule]):
    """By name. A name is one rule's, whatever its kind, since its parameters go under it."""

    def __init__(self) -> None:
        self._shared: dict[str, Rule] = {}
        self._lent: ContextVar[dict[str, Rule]] = ContextVar("rules")
        self._is_strict = False

    def __getitem__(self, name: str) -> Rule:
        return self._lent.get(self._shared)[name]

    def __setitem__(self, name: str, rule: Rule) -> None:
        """It takes the place of any of the same name, so that a notebook's cell can be run again."""
        if (old := self.get(name)) and (old.module != rule.module or old.kind != rule.kind):
            clash = f"{str(rule).capitalize()} in {rule.module} has the name of {old} in {old.module}."
            if self._is_strict:
                raise LetheError(f"{clash} Rename one of them.")
            _log.warning("%s It takes its place.", clash)
        self._lent.get(self._shared)[name] = rule

    def __delitem__(self, name: str) -> None:
        del self._lent.get(self._shared)[name]

    def __iter__(self) -> Iterator[str]:
        return iter(list(self._lent.get(self._shared)))

    def __len__(self) -> int:
        return len(self._lent.get(self._shared))

    @contextmanager
    def only(self, rules: Iterable[Rule]) -> Iterator[None]:
        """For this thread alone."""
        token = self._lent.set({rule.name: rule for rule in rules})
        try:
            yield
        finally:
            self._lent.reset(token)

    @contextmanager
    def without_clashes(self) -> Iterator[None]:
        was, self._is_strict = self._is_strict, True
        try:
            yield
        finally:
            self._is_strict = was


LOADED = _Registry()


def register(rule: Rule, arities: range) -> None:
    if not NAME.fullmatch(rule.name):
        raise LetheError(f"'{rule.name[:80]}' cannot name a {rule.kind}. Use small letters, digits and underscores.")
    if any(test(rule.function) for test in (iscoroutinefunction, isgeneratorfunction, isasyncgenfunction)):
        raise LetheError(f"{str(rule).capitalize()} should be a plain function, with no `async` or `yield`.")
    if rule.arity not in arities:
        wanted = f"{' or '.join(map(str, arities))} argument{'s' * (arities[-1] > 1)}"
        raise LetheError(f"{str(rule).capitalize()} should have {wanted} with no default, not {rule.arity}.")
    try:
        rule.group()
    except ValidationError as error:
        problem = error.errors()[0]
        raise LetheError(f"In {rule}, the default of '{problem['loc'][0]}' is wrong: {problem['msg']}.") from None
    LOADED[rule.name] = rule


def loaded(kind: Kind) -> dict[str, Rule]:
    return {name: rule for name, rule in LOADED.items() if rule.kind == kind}


def told(error: BaseException) -> str:
    if isinstance(error, LetheError):
        return str(error)
    return f"{type(error).__name__}: {error}{_offered(error) if isinstance(error, AttributeError) else ''}"


def _offered(error: AttributeError) -> str:
    """What there is instead, if the thing is one of Lethe's."""
    if "has no setter" in str(error) and "'Someone'" in str(error):
        return ". A step changes the village only by acts, such as `day.set_mood`."
    if not type(error.obj).__module__.startswith("lethe_"):
        return ""
    return f". It has: {', '.join(sorted({name for name in dir(error.obj) if not name.startswith('_')}))}."
