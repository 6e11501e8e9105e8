from importlib.resources import files

import numpy as np
import pytest

from lethe_core.data import packaged
from lethe_core.minds.sentence_models import MODELS
from lethe_projections.search import succession
from lethe_projections.search.aspects import FILE, KINDS, Aspects
from lethe_projections.search.vectors import WIDTH

CHANGES = {
    "What does the user drive?": ("User drives a 2015 Civic.", "User brought home a used RAV4 on Saturday."),
    "who is my boss": ("boss is terry", "reporting to anneka from monday"),
    "Who handles payments?": ("Payments go through Braintree.", "Checkout is live on Stripe."),
}
EPISODES = ["Made chilli and froze half.", "Got a parking ticket.", "The lift is broken.", "Bought a yellow raincoat."]


def tell(memory, clock, facts):
    for fact in facts:
        clock.wait(1)
        memory.remember(fact)


def test_a_change_with_no_word_in_common_leads(understanding, clock):
    older, newer = zip(*CHANGES.values(), strict=True)
    tell(understanding, clock, [*older, *newer, *EPISODES])

    assert [understanding.recall(question).memories[0].summary for question in CHANGES] == list(newer)


def test_it_is_found_when_there_are_too_many_facts_to_measure_all(understanding, clock, monkeypatch):
    monkeypatch.setattr(succession, "POOL", 4)
    older, newer = "I work for Brightroof.", "First day at Helios."
    tell(understanding, clock, [older, newer, *EPISODES, *(f"Weeded bed {number}." for number in range(5))])

    assert understanding.recall("Who is my employer?").memories[0].summary == newer


def test_the_aspect_answers_for_the_user_and_not_for_another(understanding, clock):
    tell(understanding, clock, ["Shellfish brings me out in hives.", "Isla plays the oboe.", *EPISODES])

    assert understanding.recall("Do I have any allergies?").answered
    assert not understanding.recall("What is Isla allergic to?").answered


@pytest.mark.parametrize("model", MODELS.values(), ids=MODELS)
def test_each_embedder_has_weights_for_the_listed_aspects(model):
    with np.load(str(files("lethe_projections.search") / FILE.format(model.name))) as arrays:
        listed = packaged("benchmarks.aspects", "examples.yaml")["aspects"]
        assert arrays["weights"].shape == (WIDTH + 1 + len(arrays["stems"]), len(KINDS) + 1 + len(listed))

    unread = Aspects(model, ["I drive a Golf."], np.zeros((1, WIDTH), np.float32))
    assert not unread.shared_with(unread).any()
