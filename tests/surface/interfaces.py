"""What a program can reach from outside Python, each read from the product as a client would see it."""

import re
from contextlib import closing
from pathlib import Path

import anyio

from lethe_api import AssistantMemory, World, builtin_scenarios, parameters
from lethe_api.daemon.keeper import Keeper
from lethe_api.experiments.study.form import StudyForm
from lethe_api.http.access import Access
from lethe_api.http.dashboard.app import dashboard_app
from lethe_api.http.village.app import village_app
from lethe_api.http.village.feed import Feeds
from lethe_api.library import Library
from lethe_core.scenarios.schema import Scenario
from tests.docs.command_line import LETHE
from tests.docs.pages import ROOT
from tests.mcp_client import connected


def facts(folder):
    world, store = Path(folder, "surface.lethe"), Path(folder, "surface.db")
    with World.create(world) as living, living.tables() as tables:
        query = "SELECT table_name, column_name, data_type FROM information_schema.columns WHERE table_schema = 'main'"
        yield from (f"table {table}.{column} is {kind}" for table, column, kind in tables.execute(query).fetchall())
    yield from _commands("lethe", LETHE)
    with closing(Library(world)) as library:
        keeper = Keeper(library, 1)
        yield from _routes("village", village_app(library, keeper, Feeds(library, keeper), Access()))
    with AssistantMemory(store, embedder=False) as memory:
        yield from _routes("dashboard", dashboard_app(memory, "token"))
    yield from anyio.run(_tools, store, world)
    yield from (f"parameter {each.name}" for each in parameters())
    yield from (f"scenario {each.id}" for each in builtin_scenarios())
    for file, form in (("scenario", Scenario), ("study", StudyForm)):
        schema = form.model_json_schema()
        yield from _shape(f"key {file}", schema, schema)
    settings = (ROOT / ".env.example").read_text(encoding="utf-8")
    yield from (f"variable {name}" for name in re.findall(r"LETHE_\w+", settings))


def _commands(name, command):
    yield f"command {name}"
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    yield from (f"command {name} takes argument {place}" for place in range(len(arguments)))
    for each in command.params:
        flags = [] if each in arguments else [*each.opts, *each.secondary_opts]
        yield from (f"command {name} takes {flag}" for flag in flags)
        if each.required:
            yield f"command {name} needs {flags[0] if flags else f'argument {arguments.index(each)}'}"
    for word, inner in getattr(command, "commands", {}).items():
        yield from _commands(f"{name} {word}", inner)


def _routes(server, app):
    document = app.openapi_schema.to_schema()
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            name = f"route {server} {method.upper()} {path}"
            yield name
            for each in operation.get("parameters", ()):
                yield f"{name} takes {each['name']} in the {each['in']}"
                if each["required"]:
                    yield f"{name} needs {each['name']}"
            for body in operation.get("requestBody", {}).get("content", {}).values():
                yield from _shape(f"{name} body", body.get("schema", {}), document, taken=True)
            for status, reply in operation["responses"].items():
                for body in reply.get("content", {}).values() if status.startswith("2") else ():
                    yield from _shape(f"{name} gives {status}", body.get("schema", {}), document)


async def _tools(store, world):
    found = []
    async with connected(store, "mcp", "--world", str(world)) as lethe:
        for tool in (await lethe.client.list_tools()).tools:
            found += _shape(f"tool {tool.name}", tool.input_schema, tool.input_schema, taken=True)
            found += _shape(f"tool {tool.name} gives", tool.output_schema or {}, tool.output_schema)
        return found + [f"resource {each.uri}" for each in (await lethe.client.list_resources()).resources]


def _shape(name, schema, document, taken=False, within=()):
    """Every key and keyword that a JSON Schema allows, by its path."""
    yield name
    if (reference := schema.get("$ref")) and reference not in within:
        target = document
        for step in reference.split("/")[1:]:
            target = target[step]
        yield from _shape(name, target, document, taken, (*within, reference))
    yield from (f"{name} can be {word}" for word in schema.get("enum", [schema.get("const")]) if word is not None)
    kinds = schema.get("properties", {}).get("kind", {})
    for kind in kinds.get("enum", [kinds.get("const")]):
        when = f" where {name} .kind can be {kind}" if kind else ""
        yield from (f"{name} needs {key}{when}" for key in schema.get("required", ()) if taken)
    for key, inner in schema.get("properties", {}).items():
        yield from _shape(f"{name} .{key}", inner, document, taken, within)
    parts = [schema.get("items"), schema.get("additionalProperties")]
    for inner in parts + [each for key in ("anyOf", "oneOf", "allOf") for each in schema.get(key, ())]:
        if isinstance(inner, dict):
            yield from _shape(name, inner, document, taken, within)
