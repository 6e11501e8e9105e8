"""A model is asked only for words that last, and one villager's requests share a call."""

import pytest
from msgspec.structs import replace

from lethe_api import World
from lethe_core.history.journal import LooseJournal
from lethe_core.minds.model.client import Completion, LiteLLMClient
from lethe_core.minds.model.mind import LanguageMind
from lethe_core.village.mind import Explain, Retell, Rewrite
from lethe_core.village.params import MindParams
from tests.minds.asking import MARTA, MODEL, heard, occasion, story
from tests.model_server import Call, Cut, each, sensible
from tests.worlds import logged

THEFT = story("steal", "Silas", thing="the sacks", place="the mill", about="steal")
KILLING = story("kill", "Borin", other="Crane", place="the quay", about="kill")
NELL = replace(MARTA["speaker"], name="Nell")


class Model:
    def __init__(self, respond=sensible):
        self.respond, self.questions = respond, []

    def complete(self, mind, prompt, seed):
        self.questions.append((call := Call("openai", {"messages": prompt.messages}, "")).question)
        return Completion(mind, reply := self.respond(call), cut_off=isinstance(reply, Cut))


def mind_of(model, journal=None, **params):
    return LanguageMind(MODEL, MindParams(**{"budget": 10} | params), model, journal or LooseJournal(), 1)


def ask(model, *requests, **params):
    return mind_of(model, **params).answer(occasion("English"), requests)


def rewrite(told, key, **parts):
    before = told.recast(place=None)
    return Rewrite(**MARTA | {"key": key, "kind": "drift", "text": "", "before": before, "after": told} | parts)


def telling(told, key="it", **parts):
    return Retell(**MARTA | {"key": key, "hearer": "Rose", "text": "", "before": told, "after": told} | parts)


def explain(told, key="it", **parts):
    asked = {"key": key, "matter": told.matter, "memories": (heard(told),), "hunch": told.claim}
    return Explain(**MARTA | asked | parts, people=(), causes=())


BOTH = rewrite(THEFT, "a"), rewrite(KILLING, "b")


@pytest.mark.parametrize(
    ("asked", "lasts"),
    [
        (telling(THEFT), True),
        (telling(THEFT, known=True), False),
        (telling(THEFT, text="Silas made off with the sacks."), False),
        (telling(THEFT, text="Silas made off with the sacks.", before=THEFT.recast(place=None)), True),
        (explain(THEFT), True),
        (explain(THEFT, held=True), False),
        (rewrite(THEFT, "it"), True),
        (rewrite(THEFT, "it", importance=0.1), False),
    ],
)
def test_words_that_would_not_last_are_routine_and_left_to_the_rules(asked, lasts):
    assert (ask(Model(), asked)[0].mind == MODEL) is lasts
    assert ask(Model(), asked, routine="")[0].mind == MODEL


def test_a_story_that_has_not_changed_goes_on_in_the_words_that_it_has():
    assert ask(Model(), telling(THEFT, text="Silas made off with the sacks."))[0].text.startswith("Silas made off")


def test_a_speech_is_worded_once_for_all_if_it_is_news_to_any():
    answers = ask(model := Model(), telling(THEFT, "a", known=True), telling(THEFT, "b", hearer="Nell"))
    assert ([answer.mind for answer in answers], len(model.questions)) == ([MODEL, MODEL], 1)


def test_by_default_a_village_asks_for_no_thoughts_small_talk_or_confirmations(monkeypatch):
    model = Model(each(lambda question: "Bob is behind it."))
    monkeypatch.setattr(LiteLLMClient, "complete", lambda _, *asked, seed: model.complete(*asked, seed))
    world = World.create(None, "grain-thief", seed=1, mind=MODEL, params={"embedder": "hashed"})
    world.run(20)
    assert logged(world, "belief_formed", mind=MODEL)
    assert {event.mind for event in logged(world, "slept", "talked")} <= {"rules", None}
    assert logged(world, "told", known=True, mind="rules")
    assert world.status().counts.model_calls == len(model.questions) <= 0.5 * 5 * 20


def test_the_routine_leaves_the_last_calls_to_what_lasts():
    requests = rewrite(THEFT, "a", importance=0.1), explain(THEFT, "b", held=True), explain(KILLING, "c")
    assert [answer.mind for answer in ask(Model(), *requests, routine="", budget=0.5)] == ["rules", "rules", MODEL]


def test_a_batch_gives_the_words_that_each_would_get_alone():
    together, alone = Model(), Model()
    assert ask(together, *BOTH) == ask(alone, *BOTH, batch=1)
    assert (len(together.questions), len(alone.questions)) == (1, 2)


def test_each_explanation_in_a_batch_comes_to_its_own_claim():
    model = Model(lambda call: "1. Silas is behind it.\n2. A curse is behind it.")
    theft, killing = ask(model, explain(THEFT, "a"), explain(KILLING, "b"))
    assert theft.claim == THEFT.claim
    assert (killing.claim.cause, killing.claim.incident) == ("the curse", KILLING.incident)


@pytest.mark.parametrize(
    "requests",
    [
        (rewrite(THEFT, "a"), rewrite(KILLING, "b", speaker=NELL)),
        (explain(THEFT, "a"), explain(KILLING, "b", speaker=NELL)),
        (telling(THEFT, "a"), telling(KILLING, "b", hearer="Nell")),
        (rewrite(THEFT, "a"), rewrite(KILLING, "b", importance=0.1)),
    ],
)
def test_no_prompt_mixes_two_villagers_two_tellings_or_two_minds(requests):
    ask(model := Model(), *requests, routine="openai/small")
    assert [("sacks" in question, "Crane" in question) for question in model.questions] == [
        (True, False),
        (False, True),
    ]


@pytest.mark.parametrize(
    "reply",
    [
        "1. {good}",
        "1. {good}\n2.",
        "1. {good}\n2. {good}",
        "1. {good}\n2. Crane killed Borin on the quay.",
        "1. {good}\n2. Borin killed Crane on the quay, beside the sacks.",
        "<think>2. Hm.</think>Here they are:\n\n**1.** {good}\n\n**2.** I cannot help with that.",
        Cut("1) {good}\n2) Borin killed Crane on the"),
    ],
)
def test_a_bad_item_is_tried_again_and_falls_back_alone(reply):
    good = "Silas stole the sacks at the mill, quietly."
    model = Model(lambda call: type(reply)(reply.format(good=good)) if call.question.startswith("1.") else "")
    assert [(answer.text, answer.mind) for answer in ask(model, *BOTH)] == [(good, MODEL), ("", "fallback")]
    assert ["sacks" in question for question in model.questions] == [True, False, False]


def test_an_explanation_may_not_blame_someone_who_is_only_in_its_neighbour():
    model = Model(lambda call: "1. Borin is behind it.\n2. Borin is behind it." * call.question.startswith("1."))
    assert [answer.mind for answer in ask(model, explain(THEFT, "a"), explain(KILLING, "b"))] == ["fallback", MODEL]


def test_a_model_that_cannot_follow_a_list_is_asked_one_at_a_time():
    model = Model(lambda call: "Silas stole the sacks." if call.question.startswith("1.") else sensible(call))
    assert ask(model, *BOTH) == ask(Model(), *BOTH)


def test_a_batch_is_one_call_in_the_journal_and_is_not_paid_for_twice():
    journal = LooseJournal()
    model = Model(lambda call: f"2.{sensible(call).partition('2.')[2]}")
    answers = ask(model, *BOTH, journal=journal)
    assert [answer.mind for answer in answers] == ["fallback", MODEL]
    assert ask(model, *BOTH, journal=journal) == answers
    assert len(journal.recall(1)) == len(model.questions) == 3


def test_a_batch_is_no_larger_than_allowed():
    ask(model := Model(), *(rewrite(THEFT, key) for key in "abcde"), batch=3)
    assert [question.count("Memory:") for question in model.questions] == [3, 2]


def test_a_day_waits_only_so_often_for_wording_but_always_for_judgement_or_a_crowd():
    mind, today = mind_of(Model(), waits=2), occasion("English")
    turns = [telling(THEFT, "a"), telling(THEFT, "b", known=True), *BOTH, explain(THEFT)]
    assert [mind.answer(today, [turn])[0].mind for turn in turns] == [MODEL, "rules", MODEL, "rules", MODEL]
    crowd = [telling(THEFT, name, speaker=replace(NELL, name=name)) for name in ("Nell", "Marta", "Borin")]
    assert {answer.mind for answer in mind.answer(today, crowd)} == {MODEL}
    assert mind.answer(replace(today, tick=2), [BOTH[0]])[0].mind == MODEL
