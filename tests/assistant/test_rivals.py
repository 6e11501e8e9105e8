import pytest

from lethe_projections.search.questions import is_of_the_sort_asked
from lethe_projections.search.statements import has_attributes_asked, is_of_other_kin


def told(memory, clock, *facts):
    cards = []
    for fact in facts:
        clock.wait(1)
        cards.append(memory.remember(fact))
    return cards


def ranked(memory, query):
    return [card.summary for card in memory.recall(query, include_faded=True).memories]


def test_unrelated_news_does_not_displace_the_answer(understanding, clock):
    manager, standup = "Huw has taken over from Sandra as my line manager.", "Standup has moved to 10:15."
    told(understanding, clock, "My line manager is Sandra Okafor.", manager, standup)
    told(understanding, clock, "Cancelled PureGym and joined the David Lloyd gym.", "I moved to a flat in Leipzig.")

    assert ranked(understanding, "Who is my manager?")[0] == manager
    assert ranked(understanding, "When is standup?")[0] == standup


@pytest.mark.parametrize(
    ("older", "newer"),
    [("My sister lives in Derby.", "Ines has moved to Porto."), ("Ines lives in Derby.", "My sister moved to Porto.")],
)
def test_a_relative_is_the_same_by_role_and_by_name(memory, clock, older, newer):
    _, old, new = told(memory, clock, "My sister is called Ines.", older, newer)

    assert new.outdates == (old.id,)
    assert ranked(memory, "Where does Ines live?")[0] == newer


def test_a_role_with_two_holders_is_neither(memory, clock):
    sisters = "My sister is called Ines.", "Ana is my sister."
    *_, new = told(memory, clock, *sisters, "Ines lives in Derby.", "Ana lives in Hull.", "My sister moved to Porto.")

    assert not new.outdates


def test_signs_that_a_fact_gives_what_is_asked():
    assert has_attributes_asked("what car do I have", "I drive a red Golf.")
    assert not has_attributes_asked("Who is my accountant?", "My manager is Sandra.")
    assert not has_attributes_asked("Who has a key to my house?", "The hens are behind the house.")
    assert is_of_other_kin("What is my father's name?", "Tomas is my brother.")
    assert not is_of_other_kin("What is my father's name?", "Dad and my brother are both Tomas.")
    assert not is_of_other_kin("Who is my partner?", "My wife is Ana.")
    assert is_of_the_sort_asked("What is Sam's surname?", "Sam van Dijk is my tutor.")
    assert not is_of_the_sort_asked("What is Sam's surname?", "Sam is allergic to walnuts.")
    assert is_of_the_sort_asked("What is Sam's email address?", "Write to Sam at sam@example.com.")
    assert not is_of_the_sort_asked("What is Sam's email?", "Sam is allergic to walnuts.")


@pytest.mark.parametrize(
    ("question", "facts"),
    [
        ("What is the key safe code?", ["The key safe code is 1947.", "Key safe reset to 2580."]),
        ("Who is my flatmate?", ["My flatmate is Inès.", "Inès moved out and Karim has taken her room."]),
        ("What am I reading?", ["I'm reading Middlemarch.", "Finished Middlemarch and am on to Shuggie Bain."]),
        ("How many users does Tally have?", ["Tally has 120 paying users.", "Tally just crossed 500 subscribers."]),
        (
            "When is the launch?",
            ["Atlas launches on June 3.", "Atlas slipped to August 12.", "Atlas slipped to May 1."],
        ),
    ],
)
def test_a_change_in_words_of_its_own_leads(understanding, clock, question, facts):
    told(understanding, clock, *facts, "Bought a yellow raincoat.", "The library now opens on Sundays.")

    assert ranked(understanding, question)[0] == facts[-1]


@pytest.mark.parametrize(
    ("question", "answer", "related"),
    [
        ("Who is my doctor?", "Dr. Amara Singh is my physician.", "Dr. Singh switched me from lisinopril to losartan."),
        (
            "Who is my doctor?",
            "My GP is Dr Anand at the Crosshill practice.",
            "The surgery has moved to online booking.",
        ),
        ("Who is my dentist?", "My dentist is Mr Iqbal.", "Tomas's dentist is Dr Lowe in Chapel Allerton."),
        ("What phone do I have?", "My phone is a Doro with big buttons.", "The phone bill has gone up."),
        ("Where do I live?", "We moved to Stockport.", "Drove past our old house and they have painted the door."),
    ],
)
def test_a_newer_fact_that_is_only_related_stays_behind(understanding, clock, question, answer, related):
    told(understanding, clock, answer, related)

    assert ranked(understanding, question)[0] == answer


def test_a_value_without_its_capital_is_still_another_value(memory, clock):
    old, new = told(memory, clock, "I bank with Starling now.", "i bank with monzo")

    assert new.outdates == (old.id,)


def test_news_of_somebody_known_does_not_displace_the_users_own_fact(understanding, clock):
    own = "I work at Tollgate Press."
    told(understanding, clock, "Went to the theatre with Nadia.", own, "Nadia has started a new job at Unilever.")

    assert ranked(understanding, "Where do I work?")[0] == own


def test_a_last_name_is_not_a_former_one(memory, clock):
    *_, new = told(memory, clock, "My last name is Whitlock.", "My last name is Reyes.")

    assert ranked(memory, "What is my last name?")[0] == new.summary
