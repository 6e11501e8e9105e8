"""What a Python program can reach: all that `lethe_api` exports, and every type that those take or give."""

import ast
import inspect
import pkgutil
from collections import ChainMap
from functools import cache, cached_property
from importlib import import_module
from typing import Unpack, get_args, get_origin, get_type_hints

from pydantic import BaseModel

import lethe_api
from lethe_api import plugins
from lethe_core.village.catalogue import EVENT_TYPES

PACKAGES = ("lethe_api", "lethe_projections", "lethe_core")
PROTOCOLS = {"__enter__", "__exit__", "__iter__", "__len__", "__getitem__", "__str__"}


def facts(released_names=()):
    """A class may move, so long as it can still be imported by the name that it was released under."""
    exported = {f"lethe_api.{name}": getattr(lethe_api, name) for name in lethe_api.__all__}
    exported |= {f"lethe_api.plugins.{name}": getattr(plugins, name) for name in plugins.__all__}
    waiting = list(exported.items())
    waiting += [(name, found) for name in released_names if (found := _imported(name))]
    waiting += [(_name(event), event) for event in EVENT_TYPES.values()]
    yield from (f"event {tag} is {event.__name__}" for tag, event in EVENT_TYPES.items())
    described = set()
    while waiting:
        name, thing = waiting.pop()
        if name not in described:
            described.add(name)
            reached = []
            yield from (_class if inspect.isclass(thing) else _function)(name, thing, reached)
            found = {each for hint in reached for each in _classes_in(hint)} - set(exported.values())
            waiting += [(_name(each), each) for each in found]


def _class(name, kind, reached):
    yield f"class {name}"
    if issubclass(kind, Exception):
        yield from (f"class {name} is a {base.__name__}" for base in kind.__mro__[1:-2])
    fields = (
        _hints(kind) if not issubclass(kind, BaseModel) else {k: v.annotation for k, v in kind.model_fields.items()}
    )
    for field, hint in fields.items():
        if not field.startswith("_"):
            yield f"member {name}.{field}"
            reached.append(hint)
    for member_name, member in _own_members(kind):
        if member_name == "__init__":  # what it takes is no part of the API, unless something gives it too
            yield from _function(name, kind.__init__, [])
        elif not member_name.startswith("_") or member_name in PROTOCOLS:
            yield f"member {name}.{member_name}"
            if isinstance(member, property):
                reached.append(_hints(member.fget).get("return"))
            elif isinstance(member, cached_property):
                reached.append(_hints(member.func).get("return"))
            elif inspect.isroutine(member) and member_name not in PROTOCOLS:
                yield from _function(f"{name}.{member_name}", getattr(kind, member_name), reached)


def _own_members(kind):
    """Those that Lethe wrote, and not a library."""
    return ChainMap(
        *(vars(base) for base in kind.__mro__ if _is_ours(base) and not issubclass(base, BaseModel))
    ).items()


def _function(name, function, reached):
    yield f"function {name}"
    hints = _hints(function)
    reached += hints.values()
    parameters = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    for place, each in enumerate(parameters):
        if each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD, each.VAR_POSITIONAL):
            yield f"function {name} takes {each.name} in place {place}"
        if each.kind in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY):
            yield f"function {name} takes {each.name}="
            if each.default is each.empty:
                yield f"function {name} needs {each.name}"
        if get_origin(hint := hints.get(each.name)) is Unpack:
            yield from (f"function {name} takes {key}=" for key in get_type_hints(*get_args(hint)))


def _hints(thing):
    return get_type_hints(thing, localns=_type_checkers_imports(thing.__module__))


@cache
def _type_checkers_imports(module):
    names = {}
    for node in ast.parse(inspect.getsource(import_module(module))).body:
        if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
            exec(ast.unparse(node.body), names)
    return names


def _classes_in(hint):
    if inspect.isclass(hint) and _is_ours(hint):
        yield hint
    for inner in hint if isinstance(hint, list) else get_args(hint):
        yield from _classes_in(inner)


def _is_ours(kind):
    return kind.__module__.partition(".")[0] in PACKAGES


def _name(kind):
    return f"{kind.__module__}.{kind.__name__}"


def _imported(name):
    try:
        return pkgutil.resolve_name(name)
    except (ImportError, AttributeError):
        return None
