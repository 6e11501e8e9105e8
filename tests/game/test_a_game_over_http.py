"""A script that stands in for a game, and drives a served village by HTTP alone."""

import random

import pytest

from lethe_api import World
from tests.http.client import refusal
from tests.served import Served

HARBOUR = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gil", "Hal"]
HILL = ["Ivy", "Jon", "Kay"]
TOWN = {
    "villagers": [*HARBOUR, *HILL],
    "players": ["Kestra"],
    "places": ["the quay", "the inn", "the chapel"],
    "matters": [{"name": "the silver", "things": ["the chalice", "the candlesticks"]}],
    "meetings": "game",
    "params": {"generations.enabled": False, "happenings.rate": 0},
}
LIE = "Hal took the chalice from the chapel at dusk. He wore a grey hood. A dog was barking."
DAYS, DAY_OF_THE_LIE = 30, 3


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    path = tmp_path_factory.mktemp("game") / "world.lethe"
    World.create(path, TOWN).close()
    with Served(path, "--paused") as running:
        yield running
    assert "Traceback" not in running.log


@pytest.fixture(scope="module")
def lie(served):
    """Its receipt, after a month in which the harbour and the hill never meet."""
    dice = random.Random(1)
    served.post("reports", {"kind": "happening", "text": "Jon burnt the candlesticks.", "witnesses": ["Ivy"]})
    for day in range(DAYS):
        if day == DAY_OF_THE_LIE:
            saying = {"kind": "say", "from": "Kestra", "to": "Ann", "text": LIE, "lie": True, "importance": 0.9}
            [receipt] = served.post("reports", saying | {"id": "the lie"})["receipts"]
        pairs = [*(dice.sample(HARBOUR, 2) for _ in range(4)), dice.sample(HILL, 2)]
        meetings = [{"kind": "meet", "who": pair, "id": f"{day}.{n}"} for n, pair in enumerate(pairs)]
        assert served.post("reports", meetings)["digest"] == served.post("reports", meetings)["digest"]
        assert served.post("clock", {"ticks": 1, "wait": True})["tick"] == day + 1
    return receipt


def test_the_player_hears_her_lie_back_changed_from_another(served, lie):
    def heard_from(name):
        answer = served.post(
            "ask", {"villager": name, "question": "What have you heard about the chalice?", "by": "Kestra"}
        )
        hers = [each for each in answer["memories"] if each["origin"] == origin and each["hops"]]
        return [(each["text"], answer["answer"]) for each in hers]

    [planted] = served.get("villager", name="Ann", at=DAY_OF_THE_LIE)["memories"]
    origin = planted["origin"]
    assert (lie["reached"], planted["text"]) == (["Ann"], LIE)
    heard = [each for name in HARBOUR[1:-1] for each in heard_from(name)]
    assert [answer for text, answer in heard if text != LIE and "chalice" in answer]
    assert "lie" in {rumour["verdict"] for rumour in served.get("desk")["rumours"] if rumour["origin"] == origin}


def test_a_fork_without_the_lie_differs_only_where_it_reached(served, lie):
    assert lie["id"] in refusal(served.http.delete(f"/api/interventions/{lie['id']}"), 409)
    assert served.post("branches", {"name": "honest", "without": [lie["id"]]})["tick"] == DAY_OF_THE_LIE
    served.post("clock", {"until": DAYS, "wait": True}, branch="honest")

    def rows(query, branch):
        return [list(row.values()) for row in served.post("sql", {"query": query}, branch=branch)["rows"]]

    meetings = "select tick, data -> '$.intervention.people' from events where type = 'reported' order by seq"
    assert rows(meetings, "honest") == rows(meetings, "main")
    assert "chalice" not in str([served.get("villager", name=name, branch="honest")["memories"] for name in HARBOUR])

    earliest = {"Ann": DAY_OF_THE_LIE}
    talks = "select tick, data ->> '$.first[0]', data ->> '$.second[0]' from events where type = 'talked' order by seq"
    for tick, *pair in rows(talks, "main"):
        if tick >= DAY_OF_THE_LIE and earliest.keys() & pair:
            earliest = dict.fromkeys(pair, tick) | earliest
    diff = served.get("diff", other="honest")
    assert len(diff["reached"]) > 2
    assert all(each["tick"] >= earliest[each["name"]] for each in diff["reached"])
    assert set(diff["untouched"]) >= set(HILL)
    for name in HILL:
        ours, theirs = (served.get("villager", name=name, branch=branch) for branch in ("main", "honest"))
        assert ours["memories"]
        assert ours | {"branch": None} == theirs | {"branch": None}


def test_an_act_can_be_previewed_queued_and_withdrawn_and_a_branch_renamed_and_hidden(served):
    served.post("branches", {"name": "draft"})
    rumour = {"kind": "rumour", "to": "Ann", "text": "Ben burnt the chalice."}
    assert served.post("interventions", rumour, branch="draft", dry_run=True)["story"]["who"] == "Ben"
    queued = served.post("interventions", rumour, branch="draft")
    assert queued["id"] in served.post("branches", {"name": "later"}, branch="draft")["warnings"][0]
    assert served.http.delete(f"/api/interventions/{queued['id']}?branch=draft").json()["state"] == "withdrawn"
    tick = served.post("clock", {"ticks": 1, "wait": True}, branch="draft")["tick"]

    served.http.patch("/api/branches?branch=draft", json={"name": "canon"})
    served.http.patch("/api/branches?branch=later", json={"hidden": True})
    assert served.post("clock", {"ticks": 1, "wait": True}, branch="canon")["tick"] == tick + 1
    pulse = served.get("pulse", branch="canon")
    assert (pulse["branch"], pulse["pending"]) == ("canon", [])
    assert {"canon", "later", "draft"} & {each["name"] for each in pulse["branches"]} == {"canon"}
    assert "later" in {each["name"] for each in served.get("branches", hidden=True)}


def test_a_running_clock_takes_reports_between_its_days(served):
    served.post("branches", {"name": "live"})
    served.post("clock", {"running": True, "seconds": 0}, branch="live")
    ticks = [served.post("reports", {"kind": "meet", "who": "Ann, Ben"}, branch="live")["tick"] for _ in range(20)]
    served.wait_for(lambda pulse: pulse["tick"] > ticks[-1], branch="live")
    assert served.post("clock", {"running": False}, branch="live")["reason"] is None
    with World.open(served.world, "live") as world:
        assert [event.tick for event in world.events("reported")][-20:] == ticks
        assert world.verify().ok
