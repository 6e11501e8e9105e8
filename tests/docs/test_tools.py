"""The docs name every MCP tool and resource, and none that does not exist."""

import re

from lethe_api import AssistantMemory, World
from lethe_api.mcp.launch import owners_tools
from lethe_api.mcp.memory_tools import memory_resources, memory_tools
from lethe_api.mcp.player_tools import player_tools
from tests.docs.pages import each_page, listed, spans, table, text

MEMORY_TOOLS = memory_tools(AssistantMemory)
VILLAGE_TOOLS = owners_tools(World.open)
PLAYER_TOOLS = player_tools(World.open)


def test_the_table_of_tools_lists_each_with_the_arguments_that_it_takes():
    assert set(listed("assistant.md", "Tool")) == set(MEMORY_TOOLS)
    for names, arguments, _ in table("assistant.md", "Tool"):
        schemas = [MEMORY_TOOLS[name].listing.input_schema for name in spans(names)]
        taken = {name + "?" * (name not in each.get("required", ())) for each in schemas for name in each["properties"]}
        assert set(spans(arguments)) - set(spans(names)) == taken, names


def test_every_village_tool_and_resource_is_named():
    assert {*VILLAGE_TOOLS, *memory_resources(AssistantMemory)} <= set(spans(text("assistant.md")))


@each_page
def test_whatever_is_written_as_a_village_tool_or_a_resource_is_one(page):
    """A name that is cut down to its ending, such as _show, counts as wrong: nobody can call or search for it."""
    named = {span for span in spans(text(page)) if re.fullmatch(r"(village)?_[a-z]+|lethe://\S+", span)}
    assert named <= {*VILLAGE_TOOLS, *PLAYER_TOOLS, *memory_resources(AssistantMemory)}


def test_every_name_of_two_words_on_the_assistants_page_is_a_tool_an_argument_or_a_field(tmp_path):
    with AssistantMemory(tmp_path / "memory.db", embedder=False) as memory:
        memory.remember("New", supersedes=memory.remember("Old").id)
        exported = memory.export().nodes[0].attributes
    tools = MEMORY_TOOLS | VILLAGE_TOOLS
    schemas = [schema for tool in tools.values() for schema in (tool.listing.input_schema, tool.listing.output_schema)]
    arguments = {name for schema in schemas for name in schema["properties"]}
    named = {span for span in spans(text("assistant.md")) if re.fullmatch(r"[a-z]+(_[a-z]+)+", span)}
    assert named <= {*tools, *arguments, *exported}
