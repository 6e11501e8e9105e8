"""Plain functions as MCP tools. A function's signature is its input schema, and the view it returns its output's.

The SDK's `MCPServer` would do this for pydantic results, but Lethe's views are msgspec's. It also ignores a
misspelled argument, and reads text that looks like JSON as JSON.
"""

import inspect
import json
import re
from collections.abc import Callable
from functools import cached_property
from typing import Annotated, Any, TypeVar, get_type_hints

import msgspec
from mcp import types
from pydantic import BaseModel, BeforeValidator, ConfigDict, create_model
from pydantic.json_schema import GenerateJsonSchema

from lethe_core.assistant.settings import Replies
from lethe_core.errors import LetheError, unknown
from lethe_core.scenarios.forms import explained
from lethe_core.whole import whole

Function = TypeVar("Function", bound=Callable[..., Any])

_REFERENCE = re.compile(r'"#/\$defs/([^"]+)"')

READS = types.ToolAnnotations(read_only_hint=True, open_world_hint=False)
ADDS = types.ToolAnnotations(read_only_hint=False, destructive_hint=False, idempotent_hint=False, open_world_hint=False)
SETS = ADDS.model_copy(update={"idempotent_hint": True})
DESTROYS = SETS.model_copy(update={"destructive_hint": True})


def _unpacked(value: object, separator: str | None = None) -> object:
    """Clients often send a list or a map as a string of JSON, and a list as "a, b"."""
    if not isinstance(value, str):
        return value
    try:
        if isinstance(parsed := json.loads(value), list | dict):
            return parsed
    except (ValueError, RecursionError):
        pass
    return [each.strip(" '") for each in value.strip("[] ").split(separator)] if separator else [value]


Labels = Annotated[list[str], BeforeValidator(lambda value: _unpacked(value, ","))]
References = Annotated[list[str], BeforeValidator(lambda value: _unpacked(value))]
"""A name may have a comma in it."""
Map = Annotated[dict[str, Any], BeforeValidator(lambda value: _unpacked(value))]
Maps = Annotated[list[Map], BeforeValidator(lambda value: [x] if isinstance(x := _unpacked(value), dict) else x)]


class Tool:
    spells_out_acts = False
    """Whether its output's schema has every kind of intervention in full, which takes 35 KB."""
    replies: Replies = "full"
    bound: Callable[[dict[str, Any]], dict[str, Any]] | None = None
    """What holds its reply to a size, where that is not a count of characters."""

    def __init__(
        self, function: Callable[..., Any], title: str, hints: types.ToolAnnotations, most_characters: int | None
    ) -> None:
        self.name, self._function, self._title, self._hints = function.__name__, function, title, hints
        self._most_characters = most_characters
        self._types = get_type_hints(function, include_extras=True)

    @cached_property
    def _arguments(self) -> type[BaseModel]:
        fields: dict[str, Any] = {
            name: (self._types[name], ... if each.default is each.empty else each.default)
            for name, each in inspect.signature(self._function).parameters.items()
        }
        config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False)
        return create_model(self.name, __config__=config, **fields)

    @cached_property
    def listing(self) -> types.Tool:
        output = _output_schema(self._types["return"], self.spells_out_acts)
        if self._most_characters:
            output["properties"]["shortened"] = {"type": "string", "description": "Says so if lists were cut short."}
        return types.Tool(
            name=self.name,
            title=self._title,
            description=inspect.getdoc(self._function),
            input_schema=self._arguments.model_json_schema(schema_generator=_PlainSchema),
            output_schema=None if self.replies == "lines" else output,
            annotations=self._hints,
        )

    def call(self, arguments: dict[str, Any]) -> dict[str, Any]:
        """Null is taken as an argument left out."""
        for name in arguments.keys() - self._arguments.model_fields.keys():
            raise LetheError(str(unknown(name, self._arguments.model_fields, "argument")))
        for name, value in arguments.items():
            if isinstance(value, bool) and self._arguments.model_fields[name].annotation in (int, int | None):
                whole(name, value)
        with explained():
            given = self._arguments.model_validate(
                {name: value for name, value in arguments.items() if value is not None}
            )
        reply: dict[str, Any] = self._function(**dict(given)).to_dict()
        if self.bound:
            return self.bound(reply)
        return _shortened(reply, self._most_characters) if self._most_characters else reply


class Toolbox(dict[str, Tool]):
    def tool(
        self, title: str, hints: types.ToolAnnotations, most_characters: int | None = None
    ) -> Callable[[Function], Function]:
        """`most_characters` is for a function whose reply has no bound of its own."""

        def add(function: Function) -> Function:
            self[function.__name__] = Tool(function, title, hints, most_characters)
            return function

        return add


class _PlainSchema(GenerateJsonSchema):
    """With no titles, and no `anyOf` for what is merely optional, which some clients cannot read."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def nullable_schema(self, schema: Any) -> dict[str, Any]:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: Any) -> dict[str, Any]:
        return (
            self.generate_inner(schema["schema"]) if schema["default"] in (None, ()) else super().default_schema(schema)
        )


def _output_schema(view: type, with_acts: bool) -> dict[str, Any]:
    schema = msgspec.json.schema(view)
    definitions = _portable(schema["$defs"])
    for fields in () if with_acts else (each.get("properties", {}) for each in definitions.values()):
        if "discriminator" in fields.get("intervention", ()):
            fields["intervention"] = {"type": "object", "description": "As village_intervene gives it."}
    root: dict[str, Any] = definitions.pop(schema["$ref"].rpartition("/")[2])
    wanted = [root]
    used: dict[str, Any] = {}
    for each in wanted:
        new = {name: definitions[name] for name in _REFERENCE.findall(json.dumps(each)) if name not in used}
        used |= new
        wanted += new.values()
    return root | ({"$defs": used} if used else {})


def _portable(schema: Any) -> Any:
    """msgspec closes a tuple with `items: false`, which older validators take to mean that it is empty."""
    if isinstance(schema, dict):
        return {key: _portable(value) for key, value in schema.items() if (key, value) != ("items", False)}
    return [_portable(each) for each in schema] if isinstance(schema, list) else schema


def _shortened(reply: dict[str, Any], most_characters: int) -> dict[str, Any]:
    fitted = reply
    for most in (100, 50, 25, 12, 6, 3):
        if len(msgspec.json.encode(fitted)) <= most_characters:
            break
        fitted = _clipped(reply, most) | {"shortened": f"Lists were cut to their first {most} items, and texts to fit."}
    return fitted


def _clipped(value: Any, most: int) -> Any:
    if isinstance(value, dict):
        return {key: _clipped(each, most) for key, each in value.items()}
    if isinstance(value, str) and len(value) > 200 * most:
        return value[: 200 * most] + "…"
    return [_clipped(each, most) for each in value[:most]] if isinstance(value, list) else value
