"""Checking a scenario, reading its notes, and whole numbers, over HTTP."""

import pytest

from lethe_api import ScenarioError
from lethe_api.scenarios import check_text
from tests.scenarios.test_problems import BROKEN


def test_a_founding_and_a_check_tell_every_problem(served):
    with pytest.raises(ScenarioError) as refused:
        check_text(BROKEN)
    for route, body in (("worlds", {"name": "broken"}), ("scenarios/check", {})):
        reply = served.http.post(f"/api/{route}", json=body | {"text": BROKEN})
        assert (reply.status_code, reply.json()["detail"]) == (400, str(refused.value))


def test_notes_are_in_the_check_and_the_world(served):
    text = "npcs: {Ann: {looks: tall}}"
    world = served.post("worlds", {"name": "noted", "text": text})["id"]
    notes = [{"of": "person", "name": "Ann", "label": "looks", "text": "tall"}]
    assert served.post("scenarios/check", {"text": text})["notes"] == served.get("notes", world=world) == notes


@pytest.mark.parametrize("value", [0.5, True, "three"])
@pytest.mark.parametrize(
    ("route", "body", "key"),
    [
        ("clock", {}, "ticks"),
        ("clock", {}, "until"),
        ("branches", {"name": "other"}, "at"),
        ("worlds", {"name": "other"}, "seed"),
        ("interventions", {"kind": "scarcity", "resource": "grain"}, "days"),
    ],
)
def test_a_count_is_a_whole_number(served, route, body, key, value):
    reply = served.http.post(f"/api/{route}", json=body | {key: value})
    assert (reply.status_code, key in reply.json()["detail"]) == (400, True)
