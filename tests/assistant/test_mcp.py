import json
import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import anyio
import httpx
import pytest
from mcp import Client, MCPError
from mcp.client.streamable_http import streamable_http_client
from mcp.shared._httpx_utils import create_mcp_http_client

from lethe_api import World
from tests.mcp_client import RefusedError, connected, environment

pytestmark = pytest.mark.anyio

MEMORY_TOOLS = {
    *("remember", "recall", "forget", "restore", "pin", "unpin", "link", "unlink"),
    *("get_context", "update_memory", "list_recent", "stats", "history"),
    *("conflicts", "settle"),
    *("list_scopes", "list_tags", "move"),
    *("forget_tagged", "export_markdown"),
}


async def test_every_memory_tool_and_resource_over_stdio(store):
    async with connected(store, "--stdio", LETHE_WORLD="ignored.lethe") as lethe:
        tools = (await lethe.client.list_tools()).tools
        assert {tool.name for tool in tools} == MEMORY_TOOLS
        assert all(tool.description and tool.output_schema and tool.annotations for tool in tools)
        assert {tool.name for tool in tools if tool.annotations.destructive_hint} == {
            "forget",
            "forget_tagged",
            "unlink",
        }
        assert "recall" in lethe.client.instructions

        sam = (await lethe("remember", content="Sam is my brother", kind="person", name="Sam"))["id"]
        tea = (await lethe("remember", content="He likes tea", related_to=["Sam"]))["id"]
        edge = await lethe("link", from_id=sam, to_id=tea, relation="prefers", weight=0.5)
        assert len((await lethe("get_context", id=sam, depth=2))["edges"]) == 2
        assert await lethe("unlink", edge_id=edge["edge_id"]) == {"id": edge["edge_id"], "action": "unlinked"}
        assert await lethe("pin", id=sam) == {"id": sam, "pinned": True}
        assert await lethe("unpin", id=sam) == {"id": sam, "pinned": False}
        assert await lethe("update_memory", id=tea, name="Drink", tags=["x"]) == {"id": tea, "name": "Drink"}
        assert await lethe("forget", id=tea) == {"id": tea, "action": "forgotten"}
        assert [each["id"] for each in (await lethe("list_recent", limit=5))["memories"]] == [sam]
        assert await lethe("restore", id=tea) == {"id": tea, "action": "restored"}
        assert (await lethe("recall", query="tea", as_of="2001-01-01"))["memories"] == []
        assert (await lethe("recall", query="tea"))["memories"][0]["id"] == tea
        assert [change["action"] for change in (await lethe("history", id=tea))["changes"]] == [
            *("remembered", "linked", "linked", "unlinked", "updated", "forgotten", "restored", "reinforced")
        ]

        stats = await lethe("stats")
        assert (stats["total_nodes"], stats["total_edges"], stats["by_kind"]) == (2, 1, {"person": 1, "note": 1})
        assert len((await lethe.client.list_resources()).resources) == 3
        assert await lethe.resource("lethe://stats/summary") == stats
        assert [each["id"] for each in (await lethe.resource("lethe://context/active"))["memories"]] == [tea, sam]
        assert "works_on" in (await lethe.resource("lethe://schema/types"))["relations"]
        with pytest.raises(MCPError, match="context/active"):
            await lethe.resource("lethe://context/activ")
        assert await lethe("forget", id=tea, hard=True) == {"id": tea, "action": "erased"}


async def test_arguments_as_clients_really_send_them(store):
    async with connected(store) as lethe:
        async with anyio.create_task_group() as calls:
            for n in range(20):
                calls.start_soon(lambda n=n: lethe("remember", content=f"Sent without waiting {n}"))
        assert (await lethe("stats"))["total_nodes"] == 20

        for n, tags in enumerate(['["a","b"]', "a, b", "[a, 'b']", ["a", " b ", "a"]]):
            await lethe("remember", content=f"tagged {n}", tags=tags, kind=None)
        tagged = await lethe("recall", query="tagged", tags="b", limit="4", include_faded="true")
        assert [each["tags"] for each in tagged["memories"]] == [["a", "b"]] * 4
        assert (await lethe("remember", content='["not", "a list"]', name="null"))["summary"] == '["not", "a list"]'

        for tool, arguments, cause in [
            ("remember", {"contnet": "x"}, "'contnet'.*'content'"),
            ("recall", {"query": "x", "limt": 3}, "'limt'.*'limit'"),
            ("recall", {}, "query.*required"),
            ("recall", {"query": "x", "as_of": "yesterday"}, "as_of: should be a time such as 2026-03-01"),
            ("recall", {"query": "x", "as_of": "2027"}, "as_of"),
            ("recall", {"query": "x", "as_of": "0001-01-01"}, "as_of"),
            ("remember", {"content": "x", "supersedes": ["0000"]}, "supersedes: no memory"),
            ("pin", {"id": "0000"}, "0000"),
            ("remeber", {}, "'remember'"),
        ]:
            with pytest.raises(RefusedError, match=cause):
                await lethe(tool, **arguments)


async def test_a_memory_with_five_hundred_links_gets_a_bounded_reply(store, memory):
    hub = {"type": "entity", "name": "Hub", "entityType": "project", "observations": [f"Fact {n}" for n in range(500)]}
    memory.import_(json.dumps(hub).encode())
    async with connected(store) as lethe:
        context = await lethe("get_context", id=memory.browse(kind="project").memories[0].id, depth=3)

    assert context["cut"]
    assert len(context["edges"]) == len(context["nodes"]) - 1 > 10
    assert len(json.dumps(context)) < 20_000


class NeverAnswers(BaseHTTPRequestHandler):
    released = threading.Event()

    def do_GET(self):
        self.released.wait()

    do_HEAD = do_GET  # noqa: N815


@pytest.mark.parametrize("cache", ["empty", "half deleted"])
async def test_with_no_model_to_be_had_it_answers_by_keyword_and_vectors_catch_up_later(store, models, cache):
    [model] = models.glob("*Xenova--all-MiniLM-L6-v2")
    if cache == "half deleted":
        shutil.copytree(model, Path("cache", model.name), ignore=shutil.ignore_patterns("blobs", "tokenizer.json"))
    with ThreadingHTTPServer(("127.0.0.1", 0), NeverAnswers) as hub:
        threading.Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
        stalled = {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "LETHE_MODEL_DIR": "cache"}
        async with connected(store, LETHE_MEMORY_EMBEDDER="on", **stalled) as lethe:
            await lethe("remember", content="My dog is called Rex")
            assert [(await lethe("recall", query=query))["total"] for query in ("dog", "what pet do I have?")] == [1, 0]
        NeverAnswers.released.set()
        hub.shutdown()
    NeverAnswers.released.clear()

    async with connected(store, LETHE_MEMORY_EMBEDDER="on") as lethe:
        assert (await lethe("recall", query="what pet do I have?"))["total"] == 1


async def test_every_village_tool_over_stdio(store):
    with World.create("world.lethe", "town", params={"memory.profile": "classic", "memory.decay_rate": 20}) as world:
        world.run(25)
    async with connected(store, "mcp", "--world", "world.lethe") as lethe:
        assert len({tool.name for tool in (await lethe.client.list_tools()).tools} - MEMORY_TOOLS) >= 15

        assert (await lethe("village_show", at=5))["tick"] == 5
        assert (await lethe("village_chronicle"))["chapters"]
        assert (await lethe("village_villager", name="maud", at=3))["name"] == "Maud"
        [match] = (await lethe("village_search", query="strongbox", villager="Maud", limit=1, at=0))["matches"]
        assert "strongbox" in (await lethe("village_ask", name="Maud", question="The strongbox?", at=0))["answer"]
        spread = await lethe("village_trace", id=match["memory"]["origin"], forward=True)
        assert len(json.dumps(spread, separators=",:", ensure_ascii=False).encode()) <= 40_000
        assert "cut" in spread["shortened"]

        [neighbour] = [each["name"] for each in (await lethe("village_show"))["villagers"] if each["name"] != "Maud"][
            :1
        ]
        talk = {"name": "Maud", "words": "Hello.", "by": neighbour, "id": "hello"}
        assert [(await lethe("village_talk", **talk))["repeated"] for _ in range(2)] == [False, True]

        assert (await lethe("village_fork", name="dry", at=20, params='{"memory.profile": "perfect"}'))["tick"] == 20
        await lethe("village_intervene", kind="scarcity", details={"resource": "the cloth"}, branch="dry")
        assert (await lethe("village_run", ticks=5, branch="dry"))["status"]["tick"] == 25
        assert (await lethe("village_diff", other="dry"))["first"]["tick"] == 21
        assert [each["name"] for each in (await lethe("village_branches"))["branches"]] == ["main", "dry"]
        lie = {"to": "Perrin", "text": "I saw Sefa steal the linen.", "details": {"from": "Maud"}}
        await lethe("village_intervene", kind="lie", **lie, branch="dry")
        await lethe("village_run", ticks=1, branch="dry")
        lies = await lethe("village_sql", query="select liar from lies where motive = 'bidden'", branch="dry")
        assert lies["rows"] == [{"liar": "Maud"}]
        assert (await lethe("village_cases", at=0))["cases"] == []
        assert (await lethe("village_factions"))["factions"] == []
        tables = "select table_name, list(column_name) from information_schema.columns group by all"
        assert "distortions" in [row["table_name"] for row in (await lethe("village_sql", query=tables))["rows"]]

        for tool, arguments, cause in [
            ("village_sql", {"query": "select * from read_text('world.lethe')"}, "(?i)disabled|permission"),
            ("village_case", {"id": "the regicide"}, "regicide"),
            ("village_show", {"at": 26}, "0 to 25"),
            ("village_intervene", {"kind": "whisper", "to": "Mawd", "text": "Boo."}, "Maud"),
        ]:
            with pytest.raises(RefusedError, match=cause):
                await lethe(tool, **arguments)
        assert (await lethe("stats"))["total_nodes"] == 0


def test_only_protocol_goes_to_stdout_and_a_bad_start_goes_to_stderr(store):
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    messages = [
        {"id": 1, "method": "initialize", "params": hello},
        {"method": "notifications/initialized"},
        {"id": 2, "method": "tools/call", "params": {"name": "remember", "arguments": {"content": "北京"}}},
    ]
    command, env = [sys.executable, "-m", "lethe_api", "mcp"], environment(store, LC_ALL="C")
    with subprocess.Popen(command, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        server.stdin.write(b"".join(json.dumps({"jsonrpc": "2.0"} | each).encode() + b"\n" for each in messages))
        server.stdin.flush()
        replies = [json.loads(server.stdout.readline()) for _ in range(2)]
        assert server.communicate()[0] == b""
    assert (replies[1]["result"]["structuredContent"]["summary"], server.returncode) == ("北京", 0)

    refused = subprocess.run([*command, "--world", "missing.lethe"], env=env, capture_output=True, input=b"")
    assert (refused.returncode, refused.stdout) == (2, b"")
    assert b"missing.lethe" in refused.stderr


async def test_streamable_http_needs_the_token_and_refuses_other_sites(store):
    command = [sys.executable, "-m", "lethe_api", "mcp", "--http", "--port", "0", "--json"]
    with subprocess.Popen(command, env=environment(store), stdout=subprocess.PIPE) as server:
        try:
            url = json.loads(server.stdout.readline())["url"]
            headers = {"Authorization": f"Bearer {store.with_name('assistant.db-token').read_text()}"}
            async with (
                create_mcp_http_client(headers) as http,
                Client(streamable_http_client(url, http_client=http)) as client,
            ):
                stored = await client.call_tool("remember", {"content": "Over HTTP"})
            assert stored.structured_content["action"] == "created"

            for sent, status in [({}, 401), (headers | {"Origin": "http://other.test"}, 403)]:
                assert httpx.post(url, headers=sent, json={}, trust_env=False).status_code == status
        finally:
            server.terminate()
    assert server.returncode == 0
