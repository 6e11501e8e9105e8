"""Edits, and an edited scenario file, over HTTP."""

from tests.http.client import refusal

TEXT = "extends: grain-thief\nplayers: [Kestra]\n"


def test_a_file_is_shown_and_then_applied(own):
    shown = own.post("apply", {"text": TEXT, "dry_run": True})
    assert (shown["applied"], [line["text"] for line in shown["changes"]]) == (False, ["Fate adds a player: Kestra."])
    assert own.post("apply", {"text": TEXT})["applied"]
    [receipt] = own.post("reports", {"kind": "tie", "from": "everyone", "to": "Kestra", "trust": 0.9})["receipts"]
    assert receipt["state"] == "done"


def test_a_text_cannot_name_a_file(served):
    assert "Unknown scenario" in refusal(served.http.post("/api/apply", json={"text": "extends: other.yaml"}), 400)
