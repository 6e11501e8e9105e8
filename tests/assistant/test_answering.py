from unittest.mock import Mock

import numpy as np
import pytest

from lethe_api import AssistantMemory
from lethe_core.minds import reranker
from lethe_core.minds.sentence_models import load_bert
from lethe_projections.search.questions import is_of_the_sort_asked, plainly
from lethe_projections.search.referents import referents
from lethe_projections.search.spelling import is_english

OLD = ["Sam is allergic to walnuts.", "My dog is called Rex.", "Ines is the user's sister.", "Ines works as a vet."]
NEW = ["Sam had his flu jab.", "Sam bought a brass lamp.", "Ines came to dinner.", "I work at Acme."]


@pytest.fixture
def year(understanding, clock):
    for facts in (OLD, NEW):
        clock.wait(300)
        for fact in facts:
            clock.wait(1)
            understanding.remember(fact)
    return understanding


def ranked(reply):
    return [card.summary for card in sorted(reply.memories + reply.faded, key=lambda card: -card.score)]


def strengths(memory):
    return {card.summary: card.strength for card in memory.browse().memories}


def test_a_faded_answer_leads_and_is_the_only_one_strengthened(year):
    before = strengths(year)
    reply = year.recall("What is Sam allergic to?")

    assert (reply.answered, reply.note, reply.memories) == (True, None, [])
    assert (reply.total, reply.cut, reply.faded_matches) == (0, False, 1)
    assert [(card.summary, card.status) for card in reply.faded] == [(OLD[0], "fading")]
    assert [text for text, strength in strengths(year).items() if strength != before[text]] == [OLD[0]]


def test_what_has_no_answer_gets_the_nearest_unstrengthened(year):
    before = strengths(year)
    for question in ("What car does Sam drive?", "What is Ines allergic to?", "How tall is my sister?"):
        reply = year.recall(question)
        assert not reply.answered, question
        assert "only the nearest" in reply.note
        assert 0 < max(card.score for card in reply.memories + reply.faded) < 0.5
    assert strengths(year) == before


def test_questions_are_answered_in_other_words_either_person_and_by_a_second_hop(year):
    assert ranked(year.recall("What pet do I own?"))[0] == OLD[1]
    assert ranked(year.recall("Where does the user work?"))[0] == NEW[3]
    assert ranked(year.recall("Who is my sister?"))[0] == OLD[2]
    assert {OLD[2], OLD[3]} <= set(ranked(year.recall("What does my sister do?"))[:3])

    about = year.recall("What do you know about Sam?")
    assert about.answered
    assert set(ranked(about)[:3]) == {OLD[0], *NEW[:2]}


def test_a_memory_on_the_subject_that_lacks_the_detail_is_no_answer(year):
    for fact in ("Sam had a baby girl.", "The boiler was serviced.", "Lunch at the club was lovely."):
        year.remember(fact)
    for question in ("What is Sam's baby called?", "Where is the boiler?", "Which club do I go to?"):
        assert not year.recall(question).answered, question
    assert year.recall("Was the boiler serviced?").answered


def test_an_answer_that_is_spread_over_turns_of_a_dialogue_counts(understanding):
    for turn in ("Ana: Where did you go camping, Ben?", "Ben: Up by Loch Morar.", "Ana: Lovely!", "Ben: It rained."):
        understanding.remember(turn)
    assert understanding.recall("Where did Ben go camping?").answered


def test_neither_the_period_alone_nor_an_event_of_another_time_answers(year):
    year.remember("I bought a down jacket.", happened="40 days ago")
    year.remember("I cooked a curry for six friends.", happened="yesterday")

    assert year.recall("What did I cook yesterday?").answered
    for query in ("Which restaurant did I book yesterday?", "What did I buy yesterday?", "dentist yesterday"):
        assert not year.recall(query).answered, query
    assert "I bought a down jacket." in ranked(year.recall("What did I buy yesterday?"))


@pytest.mark.parametrize(
    ("question", "answer", "other"),
    [
        ("What time does the market open?", "It opens at 8.", "A stall costs $45 a week."),
        ("Which version of Kafka do we run?", "We are on Kafka 3.7.", "The Kafka upgrade went well."),
        ("What colour is the van?", "The van is dark green.", "The van passed its test."),
        ("What is Sam's favourite film?", "Sam loves Alien.", "Sam watched Alien."),
        ("Who is Sam's teacher?", "Mr Okoro teaches Sam.", "Sam has a new teacher."),
        ("What kind of tree is in the yard?", "The tree is an oak.", "I planted a tree in the yard."),
        ("Which meal kit do I get?", "Gousto is my meal kit.", "I subscribed to a meal kit."),
        ("Where is Sam's internship?", "Sam is an intern at a bank.", "Sam found an internship."),
        ("What brand is the boiler?", "The boiler is a Vaillant.", "The boiler was serviced."),
        ("What is the wifi password?", "The wifi key is otter.", "The wifi is slow."),
    ],
)
def test_an_answer_has_the_sort_of_thing_that_is_asked_for(question, answer, other):
    assert is_of_the_sort_asked(question, answer)
    assert not is_of_the_sort_asked(question, other)


def test_to_ask_who_somebody_is_wants_no_other_name():
    assert is_of_the_sort_asked("Who is Ines?", "Ines is my sister.")


def test_an_answer_deep_in_a_long_text_is_read(understanding):
    understanding.remember("The meeting went over the usual things. " * 60 + "The boiler code is 4417.")
    assert understanding.recall("What is the boiler code?").answered


def test_recall_does_without_the_reranker(store, models, monkeypatch):
    monkeypatch.setenv("LETHE_MEMORY_RERANKER", "off")
    monkeypatch.setattr(reranker, "load", None)
    with AssistantMemory(store, embedder=True) as memory:
        memory.remember(OLD[0])
        assert memory.recall("What is Sam allergic to?").answered
        assert not memory.recall("What car does Sam drive?").answered


def test_by_keyword_alone_a_shared_name_is_no_answer(memory):
    for fact in OLD + NEW:
        memory.remember(fact)
    assert memory.recall("What is Sam allergic to?").answered
    assert memory.recall("Sam").answered
    assert not memory.recall("What car does Sam drive?").answered


def test_the_command_marks_a_faded_answer_and_says_when_there_is_none(lethe, clock):
    with AssistantMemory(clock=lambda: 1e9) as memory:
        memory.remember(OLD[0])
    assert lethe("memory", "recall", "What is Ines allergic to?").out.startswith("No memory clearly answers")
    [line] = lethe("memory", "recall", "walnuts").out.splitlines()
    assert line.startswith(f"- {OLD[0]}")
    assert line.endswith("faded)")


def test_the_rounded_reranker_agrees_with_the_exact_one(models):
    pairs = [("What pet do I have?", text) for text in OLD]
    bert = load_bert(reranker.REPOSITORY, download=False)
    firsts = np.stack([states[0] for states in bert.states(pairs)])
    exact = bert.dense("classifier.out_proj", np.tanh(bert.dense("classifier.dense", firsts)))[:, 0]

    assert [reranker.load().logit(*pair) for pair in pairs] == pytest.approx(exact, abs=1.5)


@pytest.mark.parametrize(
    ("fact", "question", "meant"),
    [
        ("Our son Theo is six", "What is my son allergic to?", ["What is Theo allergic to?"]),
        ("The user's mother is called Ana", "Where does my mum live?", ["Where does Ana live?"]),
        ("I am married to Tom", "When is my husband's birthday?", ["When is Tom's birthday?"]),
        ("Pia Nair has been my best friend since school", "Is my best friend vegan?", ["Is Pia vegan?"]),
        ("The billing service is called Otter", "Who owns the billing service?", ["Who owns Otter?"]),
        ("Yuki's manager is Sandra", "Where is Yuki's manager based?", ["Where is Sandra based?"]),
        ("Yuki's manager is Sandra", "Where is my manager based?", []),
        ("Czech is my mother tongue", "Where does my mother live?", []),
        ("My sister is Ines", "What is my sister's name?", []),
    ],
)
def test_a_role_is_followed_to_the_name_of_whoever_has_it(fact, question, meant):
    assert [each.question for each in referents(plainly(question), lambda words: {1: fact})] == meant


@pytest.mark.parametrize("text", ["¿Dónde vive mi hermana?", "Wo ist mein Schlüssel?", "我的猫叫什么"])
def test_another_language_is_kept_from_the_english_reranker(text):
    assert not is_english(text)
    assert is_english("CI runs on Jenkins")
    assert is_english("I like the café in Los Angeles")


def test_a_question_with_a_date_is_embedded_once_and_read_once(understanding, monkeypatch):
    understanding.remember("I bought a down jacket.", happened="40 days ago")
    understanding.remember("I bought a kettle.", happened="yesterday")
    embed, read = Mock(wraps=understanding._meaning.of), Mock(wraps=understanding._judge.verdict)
    monkeypatch.setattr(understanding._meaning, "of", embed)
    monkeypatch.setattr(understanding._judge, "verdict", read)

    assert ranked(understanding.recall("What did I buy yesterday?"))[0] == "I bought a kettle."
    embed.assert_called_once_with("What did I buy?")
    read.assert_called_once_with("What did I buy?", "I bought a kettle.")
