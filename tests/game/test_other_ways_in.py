"""Reporting and taking back, from the command line and over MCP."""

import json
import shlex
from pathlib import Path

import anyio
import pytest

from lethe_api import World
from tests.mcp_client import RefusedError, connected
from tests.worlds import ALONE, TRIO, logged

THEFT = "Ben stole the bread."


@pytest.fixture
def world():
    with World.create(
        "world.lethe", TRIO | {"players": ["Kestra"], "places": ["the yard", "the mill"]}, params=ALONE
    ) as it:
        yield it


def test_play_is_reported_from_the_command_line(lethe, world):
    assert "Done, on day 0. Kestra lies to Ann" in lethe("say", "Kestra", "Ann", THEFT, "--lie", "--id", "a").out
    assert "done already" in lethe("say", "Kestra", "Ann", THEFT, "--lie", "--id", "a").out
    assert "Ann and Cy meet at the mill." in lethe("meet", "Ann", "Cy", "--place", "mill").out
    lethe("move", "everyone", "the yard")
    Path("evening.yaml").write_text("- {kind: tell, from: Ann, to: Cy, id: b}\n- {kind: meet, who: 'Ben, Cy'}\n")
    told, met = json.loads(lethe("report", "evening.yaml", "--json").out)["receipts"]
    assert (told["ref"], told["reached"], met["state"]) == ("b", ["Cy"], "done")
    assert (world.tick, world.villager("Ann").place, len(logged(world, "reported"))) == (0, "the yard", 3)


def test_the_commands_that_are_offered_for_taking_back_work_as_printed(lethe, world):
    def offered(text):
        return lethe(*shlex.split(" ".join(text.split()).rpartition(": lethe ")[2]))

    world.fork("play")
    assert "who=Ben" in lethe("god", "rumour", "Ann", THEFT, "--dry-run").out
    assert "Withdrawn" in offered(lethe("god", "rumour", "Ann", THEFT, "--branch", "play").out).out
    done = json.loads(lethe("god", "rumour", "Ann", THEFT, "--now", "--branch", "play", "--json").out)
    assert offered(lethe("god", "withdraw", done["id"], "--branch", "play").err).code == 0
    assert (len(logged(world.on("play"), "intervened")), logged(world.on("undone"), "intervened")) == (1, [])

    lethe("rename", "undone", "canon")
    lethe("hide", "canon")
    assert "canon" not in lethe("branches").out
    assert "canon (hidden)" in lethe("branches", "--all").out


def test_a_model_reports_play_and_takes_it_back(world, tmp_path):
    async def play():
        async with connected(tmp_path / "memory.db", "mcp", "--world", "world.lethe") as tools:
            saying = {"kind": "say", "from": "Kestra", "to": "Ann", "text": THEFT, "id": "a"}
            [done] = (await tools("village_report", entries=json.dumps([saying])))["receipts"]
            [again] = (await tools("village_report", entries=[saying]))["receipts"]
            assert (done["reached"], again["state"]) == (["Ann"], "repeated")
            with pytest.raises(RefusedError, match=done["id"]):
                await tools("village_withdraw", id="a")

            rumour = {"kind": "rumour", "to": "Cy", "text": THEFT}
            assert (await tools("village_intervene", **rumour, dry_run=True))["story"]["who"] == "Ben"
            await tools("village_intervene", **rumour)
            [waiting] = (await tools("village_pending"))["pending"]
            await tools("village_withdraw", id=waiting["id"])
            await tools("village_fork", name="draft")
            await tools("village_label", branch="draft", name="old", hidden=True)

    anyio.run(play)
    assert world.pending() == []
    assert [(each.name, each.hidden) for each in world.branches(hidden=True)] == [("main", False), ("old", True)]
