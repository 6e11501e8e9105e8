import pytest

from lethe_projections.search.questions import is_of_the_sort_asked, plainly
from lethe_projections.search.referents import referents
from lethe_projections.search.spelling import is_english, respelt


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("i bank with monzo", "i bank with Monzo"),
        ("I BANK WITH MONZO.", "i bank with Monzo."),
        ("Lunch with oksana", "Lunch with Oksana"),
        ("whats tom's job lol", "what's Tom's job lol"),
        ("my son mark got a good mark", "my son Mark got a good mark"),
        ("my crewmate snores", "my crewmate snores"),
        ("dr okoye said so", "Dr Okoye said so"),
    ],
)
def test_a_name_gets_its_capital(typed, read):
    assert respelt(typed) == read


@pytest.mark.parametrize(
    "text",
    ["I take losartan.", "gave Ana her losartan", "wo ist mein fahrrad", "see okoye@qux.org or /srv/qux", ""],
)
def test_careful_text_other_languages_and_addresses_are_left_alone(text):
    assert respelt(text) == text


@pytest.mark.parametrize("spell", [str, str.lower, str.upper])
def test_a_language_is_told_in_any_case(spell):
    assert not is_english(spell("Welches Fahrrad habe ich?"))
    assert is_english(spell("Lent the van"))


@pytest.mark.parametrize(
    ("facts", "question", "meant"),
    [
        (["landlord is mr shah"], "wheres my landlord based", "where's Shah based"),
        (["aunt oksana rang"], "WHAT DOES MY AUNT DO", "what does Oksana do"),
        (["ravi's been my coach for years"], "how old is my coach", "how old is Ravi"),
        (["my wife ines", "ines's boss is yuki"], "how old is my wife's boss", "how old is Yuki"),
    ],
)
def test_a_role_is_followed_in_a_terse_note(facts, question, meant):
    assert [each.question for each in referents(plainly(question), lambda _: dict(enumerate(facts)))] == [meant]


@pytest.mark.parametrize("spell", [str.lower, str.upper])
def test_a_conflict_is_marked_with_no_model_and_the_text_is_kept(memory, clock, spell):
    old = memory.remember(spell("I bank with Monzo"))
    clock.wait(30)
    new = memory.remember(spell("I bank with Revolut"))

    assert new.outdates == (old.id,)
    assert memory.recall(spell("Who do I bank with")).memories[0].summary == spell("I bank with Revolut")


def test_a_sum_or_a_measure_is_no_identifier():
    assert not any(is_of_the_sort_asked("what's my tax number", f"tax was {x}") for x in ("£2,140", "20%", "4:30"))
    assert all(is_of_the_sort_asked("what's my tax number", f"tax ref {x}") for x in ("4471 22", "QQ123456C"))


def test_a_doubtful_later_word_is_among_the_first_five(understanding, clock):
    facts = ["My stipend is 2,770 euros a month.", "Bought a raincoat.", "The inspector gave us a 5 this time."]
    for fact in ["Our food hygiene rating is 4.", *facts]:
        clock.wait(1)
        understanding.remember(fact)

    assert facts[-1] in [card.summary for card in understanding.recall("What's our hygiene rating?").memories[:5]]
