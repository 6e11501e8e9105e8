from pathlib import Path

import pytest

from benchmarks.claims import outcomes, request_for
from lethe_core.minds.model.claims import read_claim

ROOT = Path(__file__).parents[2]
REQUEST = request_for({"matter": "the grain", "people": ["Bob", "Carol"], "causes": ["the damp"], "omens": []})


def read(text):
    claim = read_claim(text, REQUEST)
    return claim and (claim.cause, claim.polarity)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Bob never touched it.", "Bob"),
        ("I don’t think Bob did it.", "Bob"),
        ("Carol was falsely blamed.", "Carol"),
        ("It can't be the damp.", "the damp"),
        ("No ghost did this.", "the ghost"),
        ("Carol says Bob did not take it.", "Bob"),
        ("Bob did not take it, so it is not his fault.", "Bob"),
    ],
)
def test_a_negation_is_a_denial_and_never_an_accusation(text, cause):
    assert read(text) == (cause, "deny")


@pytest.mark.parametrize(
    "text",
    [
        "No doubt Bob took it.",
        "I do not trust Bob.",
        "Not Carol, but Bob.",
        "Bob did not shut the door, so it is his fault.",
    ],
)
def test_not_every_not_is_a_denial(text):
    assert read(text) == ("Bob", "affirm")


@pytest.mark.parametrize(
    "text",
    [
        "Heaven only knows.",
        "It went like a ghost.",
        "It was spirited away.",
        "We are all in poor spirits.",
        "Thank god there is some left.",
        "I smell a rat.",
    ],
)
def test_a_figure_of_speech_is_no_claim(text):
    assert read(text) is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Bob slipped in like a phantom.", "Bob"),
        ("For God’s sake, it is the damp.", "the damp"),
        ("The dry spell did it.", "the weather"),
        ("A spell is on the store.", "the curse"),
        ("It looks like a ghost took it.", "the ghost"),
        ("It is the curse of the old miller.", "the curse"),
    ],
)
def test_a_power_is_blamed_only_when_it_is_meant(text, cause):
    assert read(text) == (cause, "affirm")


def test_the_witness_is_not_taken_for_the_culprit():
    assert read("Carol saw Bob take it.") == read("Bob was caught by Carol.") == ("Bob", "affirm")


def test_an_undecided_villager_blames_nobody():
    assert read("Bob or Carol, I can't tell which.") is None


def test_the_docs_give_the_readers_accuracy():
    held_out = [each.right for each in outcomes() if each.held_out]
    assert f"{sum(held_out)} of {len(held_out)}" in (ROOT / "docs/minds.md").read_text(encoding="utf-8")
