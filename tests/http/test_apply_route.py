"""Edits, and an edited scenario file, over HTTP."""

from tests.http.client import refusal

TEXT = "extends: grain-thief\nplayers: [Kestra]\n"


def test_a_file_is_shown_and_then_applied(served, own):
    shown = served.post("apply", {"text": TEXT, "dry_run": True}, world=own)
    assert (shown["applied"], [line["text"] for line in shown["changes"]]) == (False, ["Fate adds a player: Kestra."])
    assert served.post("apply", {"text": TEXT}, world=own)["applied"]
    [receipt] = served.post("reports", {"kind": "tie", "from": "everyone", "to": "Kestra", "trust": 0.9}, world=own)[
        "receipts"
    ]
    assert receipt["state"] == "done"


def test_a_text_cannot_name_a_file(served):
    assert "Unknown scenario" in refusal(served.http.post("/api/apply", json={"text": "extends: other.yaml"}), 400)
