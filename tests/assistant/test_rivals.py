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
