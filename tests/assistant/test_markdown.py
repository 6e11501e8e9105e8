import json
from datetime import UTC
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from markdown_it import MarkdownIt

from lethe_api import LetheError
from lethe_api.assistant.tokens import tokens
from lethe_api.mcp.memory_tools import memory_tools

DOCUMENT = """\
# Memories

4 memories, as of 2 January 2026. Left out: 1 forgotten or superseded.

## Everywhere

### People

- **Sam**: My brother, of Fjord & Sons··
  *15 June 2025 · fading · id {sam}*

### Notes

- No walnuts··
  *2 January 2026 · pinned · tagged food, health · id {nuts}*
  - related to: Sam

- Packing:··
  *2 January 2026 · id {packing}*

  > smoker··
  > veil

## Project: hive

### Snippet

- def read_scale():··
  *2 January 2026 · id {code}*

  ```
      return 4
  ```
""".replace("··", "  ")
MARKUP = [
    *("# title", "- item", "1. item", "---", "===", "> quote", "```", "~~~", "`code`", "**bold** _it_ a_b_ ~~no~~"),
    *("<script>alert(1)</script>", "<!--", "![x](x.png) [a](b)", "[ref]: there", "a | b", "&amp; & &#35;", "end\\"),
]
STRUCTURE = {"heading", "paragraph", "bullet_list", "list_item", "blockquote", "inline", "fence"}


def load(memory, *nodes, edges=()):
    memory.import_(json.dumps({"version": "1", "nodes": nodes, "edges": edges}).encode())


def test_it_is_grouped_by_scope_and_kind_with_the_pinned_first(memory, clock):
    ids = {"sam": memory.remember("My brother, of Fjord & Sons", name="Sam", kind="person").id}
    clock.wait(201)
    ids["packing"] = memory.remember("Packing:\nsmoker\nveil").id
    ids["nuts"] = memory.pin(memory.remember("No walnuts", tags=["food", "health"], related_to=["Sam"]).id).id
    ids["code"] = memory.remember("def read_scale():\n    return 4", kind="snippet", scope="hive").id
    secret = memory.remember("A secret").id
    memory.link(ids["sam"], secret, "knows"), memory.forget(secret)

    assert memory.export_markdown(zone=UTC) == DOCUMENT.format(**ids)
    assert "### Forgotten\n\n- A secret" in memory.export_markdown(include_forgotten=True)
    assert "read_scale" not in memory.export_markdown(scope="other")
    assert "Sam" not in memory.export_markdown(tags="FOOD")


@pytest.mark.parametrize("indent", ["", "  "], ids=["quoted", "fenced"])
def test_a_users_text_stays_text_wherever_it_is(memory, indent):
    for number, text in enumerate(MARKUP):
        node = {"id": text, "name": text, "kind": text, "tags": [text], "attributes": {"scope": text}}
        node |= {"summary": f"{number}\n{indent}{text}\n\n{text}\r{text}\u2028{text}\x1b"}
        bare = {"id": f"m{number}", "summary": text}
        load(memory, node, bare, edges=[{"id": text, "src_id": bare["id"], "dst_id": text, "relation": text}])
    document = memory.export_markdown()
    tokens = MarkdownIt().enable(["table", "strikethrough"]).parse(document)
    spans = [span for token in tokens for span in token.children or ()]

    assert "\x1b" not in document
    assert {token.type.removesuffix("_open").removesuffix("_close") for token in tokens} <= STRUCTURE
    assert sum(token.type == "heading_open" for token in tokens) == 3 + 2 * len(MARKUP)
    assert sum(token.type == "list_item_open" for token in tokens) == 3 * len(MARKUP)
    assert {span.tag for span in spans} <= {"", "strong", "em", "br"}
    assert {span.content for span in spans if span.type == "text"} >= set(MARKUP)
    assert not any(span.type == "html_inline" for span in spans)


def test_the_ends_of_the_calendar_are_dates_in_any_zone(memory):
    load(memory, {"id": "a", "name": "Late", "created_at": 253_402_300_799_999})
    assert "31 December 9999" in memory.export_markdown(zone=ZoneInfo("Asia/Tokyo"))


def test_a_client_gets_it_in_pages_that_join_up(memory):
    load(memory, *({"id": f"m{n}", "body": "茶" * (9000 if n == 7 else 300)} for n in range(40)))
    tool = memory_tools(lambda: memory)["export_markdown"]
    pages = [tool.call({})]
    while "next_offset" in pages[-1]:
        pages.append(tool.call({"offset": pages[-1]["next_offset"]}))

    assert "".join(page["markdown"] for page in pages) == memory.export_markdown(scope="")
    assert max(map(tokens, pages)) <= 12_000
    with pytest.raises(LetheError, match="offset should be"):
        tool.call({"offset": -1})


def test_the_shell_goes_by_the_files_name(lethe):
    lethe("memory", "remember", "Sam likes tea", "--scope", "home")
    assert lethe("memory", "export", "notes.MD").out == "Exported 1 memory to notes.MD.\n"
    assert Path("notes.MD").read_text("utf-8") == lethe("memory", "export", "-", "--markdown").out
    assert "go with --markdown" in lethe("memory", "export", "out.json", "--tag", "tea").err
    assert "Markdown export" in lethe("memory", "import", "notes.MD").err
