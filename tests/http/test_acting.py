"""Interventions, forks, interviews and the clock."""

from concurrent.futures import ThreadPoolExecutor

import jsonschema
import pytest

from lethe_api.daemon.keeper import MOST_RUNNING
from lethe_api.http.site import LARGEST_REQUEST_BYTES
from lethe_core.scenarios.intervention_forms import KINDS
from tests.http.client import refusal

INTERVENTIONS = [
    {"kind": "whisper", "to": "Carol", "text": "The <b>water</b> remembers.", "god": "Mischief"},
    {"kind": "rumour", "to": "Edith", "text": "Dmitri hid the grain.", "from": "Alice"},
    {"kind": "scarcity", "resource": "the grain", "days": 3},
    {"kind": "nudge", "to": "everyone", "mood": -0.5, "goal": {"blame": "Bob", "for": "the grain"}},
    {"kind": "stranger", "name": "Zed", "traits": {"openness": 1}},
    {"kind": "happening", "text": "The store burned down.", "witnesses": ["Alice"]},
    {"kind": "depart", "to": "Bob", "how": "dies"},
    {"kind": "tell", "from": "Edith", "to": "Carol", "about": "Dmitri hid the grain"},
    {"kind": "lie", "from": "Carol", "to": ["Alice", "Edith"], "text": "I am a queen."},
]


def test_every_kind_of_intervention_waits_in_the_inbox_and_then_happens(served, own):
    receipts = [served.post("interventions", each, world=own) for each in INTERVENTIONS]
    assert tuple(each["kind"] for each in INTERVENTIONS) == KINDS[: KINDS.index("meet")]  # the rest are a game's
    assert receipts[0]["summary"] == "Mischief whispers to Carol: “The <b>water</b> remembers.”"
    assert "as if from Alice" in receipts[1]["summary"]
    assert served.get("interventions/pending", world=own) == served.get("pulse", world=own)["pending"] == receipts

    assert served.step(world=own)["pending"] == []
    assert [item["type"] for item in served.get("news", world=own)].count("intervened") == len(INTERVENTIONS)
    names = {each["name"] for each in served.get("scene", world=own)["villagers"]}
    assert names & {"Zed", "Bob"} == {"Zed"}


def test_a_story_can_be_given_by_its_roles(served, own):
    story = {"deed": "hit", "who": "Bob", "whom": "Carol", "with": "a flail"}
    receipt = served.post("interventions", {"kind": "rumour", "to": "Alice", "story": story}, world=own)
    assert "Bob struck Carol with a flail." in receipt["summary"]


def test_the_openapi_document_describes_the_interventions_that_are_taken(served):
    document = served.get("openapi.json")
    schema = document["paths"]["/api/interventions"]["post"]["requestBody"]["content"]["application/json"]["schema"]
    validator = jsonschema.Draft202012Validator(schema | {"components": document["components"]})
    assert all(map(validator.is_valid, INTERVENTIONS))
    assert not validator.is_valid({"resource": "the grain"})


@pytest.mark.parametrize(
    ("route", "body", "status", "words"),
    [
        ("interventions", {"kind": "smite"}, 400, "Unknown kind of intervention"),
        ("interventions", {"kind": "whisper", "to": "Bob"}, 400, "A whisper needs some text."),
        ("interventions", {"kind": "nudge", "to": "Bob", "mood": 4}, 400, "should be less than or equal to 1, not"),
        ("interventions", {"kind": "whisper", "to": "Rob", "text": "Hush."}, 404, "Unknown villager"),
        ("interventions", {"kind": "scarcity", "resource": "grain", "tick": 5}, 400, "Day 5 is past"),
        ("interventions", [], 400, "a map of keys and values"),
        ("branches", {"name": "main"}, 400, "main"),
        ("branches", {"name": "late", "at": 121}, 400, "no tick 121"),
        ("branches", {"name": "odd", "params": {"memory.profil": "perfect"}}, 400, "memory.profile"),
        ("branches", {"name": "odd", "colour": "red"}, 400, "colour"),
        ("ask", {"villager": "Nobody", "question": "Why?"}, 404, "Unknown villager"),
        ("ask", {"villager": "Nobody", "question": ""}, 400, "A question should"),
        ("ask", {"villager": "Nobody", "question": "Why?", "trust": 2}, 400, "Trust should"),
        ("clock", {"seconds": -1}, 400, "seconds"),
        ("clock", {"ticks": 10**9}, 400, "ticks"),
        ("clock", {"speed": 2}, 400, "speed"),
    ],
)
def test_a_bad_body_is_explained_and_changes_nothing(served, route, body, status, words):
    before = served.get("pulse")
    assert words in refusal(served.http.post(f"/api/{route}", json=body), status)
    assert served.get("pulse") == before


@pytest.mark.parametrize("route", ["interventions", "branches", "ask", "sql", "clock", "worlds"])
def test_a_body_that_is_not_json_is_refused(served, route):
    assert refusal(served.http.post(f"/api/{route}"), 400) == "The request needs a JSON body."
    for body in (b"{", b'{"name": "\xff"}', b"[" * 100_000):
        assert refusal(served.http.post(f"/api/{route}", content=body), 400)


def test_a_huge_body_is_refused(served):
    response = served.http.post("/api/sql", content=b" " * (LARGEST_REQUEST_BYTES + 1))
    assert refusal(response, 413) == "That is larger than the limit of 4 MB."


def test_a_remembered_conversation_goes_on_from_one_request_to_the_next(served, own):
    served.post("reports", {"kind": "rumour", "to": "Alice", "text": "Bob broke the mill."}, world=own)
    turn = {"villager": "Alice", "by": "Carol", "remember": True}
    first = served.post("ask", turn | {"question": "Who broke the mill?", "id": 1}, world=own)

    assert "Bob" in served.post("ask", turn | {"question": "Do you trust him?"}, world=own)["answer"]
    assert served.post("ask", turn | {"question": "Who broke the mill?", "id": 1}, world=own) == first | {
        "repeated": True
    }


def test_an_interview_is_of_the_day_asked_for_and_changes_nothing(served, grain_thief):
    before = served.get("pulse")
    told = served.post("ask", {"villager": "alice", "question": "Who took the grain?"}, at=5)
    assert (told["tick"], told["answer"]) == (5, grain_thief.ask("Alice", "Who took the grain?", at=5).answer)
    assert served.get("pulse") == before


def test_a_fork_stands_still_until_it_is_run_and_can_then_be_compared(served, own):
    served.step(12, world=own)
    made = served.post("branches", {"name": "other", "at": 4}, world=own)
    assert (made["parent"], made["forked_at"], made["tick"]) == ("main", 4, 4)
    assert not served.get("pulse", world=own, branch="other")["clock"]["running"]

    served.step(4, world=own, branch="other")
    assert served.get("diff", world=own, other="other")["identical"]
    served.post("interventions", INTERVENTIONS[0], world=own, branch="other")
    served.step(4, world=own, branch="other")
    assert "Carol" in str(served.get("diff", world=own, other="other")["reached"])
    assert [(each["name"], each["tick"]) for each in served.get("branches", world=own)] == [("main", 12), ("other", 12)]


def test_a_running_clock_ticks_until_it_is_paused(served, own):
    assert served.post("clock", {"running": True, "seconds": 0.01}, world=own)["running"]
    served.wait_for(lambda pulse: pulse["tick"] >= 3, world=own)
    served.post("clock", {"until": 1_000_000}, world=own)
    paused = served.post("clock", {"running": False}, world=own)
    assert (paused["running"], paused["until"], paused["seconds"]) == (False, 0, 0.01)


def test_running_to_a_tick_does_not_wait_for_the_pace(served, own, grain_thief):
    served.post("clock", {"running": True, "seconds": 86_400, "until": 15}, world=own)
    pulse = served.wait_for(lambda pulse: pulse["tick"] >= 15, world=own)
    assert pulse["branches"][0]["digest"] == grain_thief.digest_at(15)


def test_steps_that_arrive_together_all_count(served, own):
    with ThreadPoolExecutor(10) as hands:
        goals = hands.map(lambda _: served.post("clock", {"ticks": 1}, world=own)["until"], range(10))
        assert sorted(goals) == list(range(1, 11))


def test_only_so_many_branches_run_at_once(served, own):
    slow = {"running": True, "seconds": 86_400}
    for number in range(MOST_RUNNING):
        served.post("branches", {"name": f"b{number}"}, world=own)
        served.post("clock", slow, world=own, branch=f"b{number}")
    assert "Pause one first" in refusal(served.http.post("/api/clock", json=slow, params={"world": own}), 409)
    assert not served.get("pulse", world=own)["clock"]["running"]


def test_a_villager_recalls_what_they_were_told(served):
    scenario = "villagers: [Ann, Ben]\nrumours: [{to: Ann, text: The <b>water</b> remembers.}]"
    params = {"memory.profile": "perfect", "social.meeting_frequency": 0}
    served.post("worlds", {"name": "telling", "text": scenario, "params": params})
    served.post("interventions", {"kind": "tell", "from": "Ann", "to": "Ben", "about": "water"}, world="telling")
    served.step(world="telling")
    [report] = served.get("recall", name="Ben", about="the water", world="telling")
    assert (report["text"], report["teller"]) == ("The <b>water</b> remembers.", "Ann")
    assert served.get("recall", name="Ben", at=0, world="telling") == []


def test_a_founding_and_a_fork_say_which_parameter_does_nothing(served):
    world = served.post("worlds", {"name": "idle", "params": {"memory.classic_rate": 1}})
    fork = served.post("branches", {"name": "idler", "params": {"distortion.drift": 0.1}}, world="idle")
    named = [each.partition("=")[0] for each in (*world["warnings"], *fork["warnings"])]
    assert named == ["memory.classic_rate", "distortion.drift"]
