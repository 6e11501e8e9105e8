import pytest

from lethe_core.english.grammar import first_person
from lethe_core.english.phrases import listed, title


@pytest.mark.parametrize(
    ("text", "spoken"),
    [
        ("Bo was seen taking sacks.", "I was seen taking sacks."),
        ("Bo is to blame.", "I am to blame."),
        ("Bo has brought trouble.", "I have brought trouble."),
        ("Bo never carries the water.", "I never carry the water."),
        ("Ann quarrelled with Bo over the well.", "Ann quarrelled with me over the well."),
        ("Ann called Bo a liar.", "Ann called me a liar."),
        ("Ann made Bo laugh.", "Ann made me laugh."),
        ("Ann saw Bo taking it.", "Ann saw me taking it."),
        ("Ann says Bo stole it.", "Ann says I stole it."),
        ("Bo's dog bit Bo's aunt.", "My dog bit my aunt."),
        ("That same day, Bo fell.", "That same day, I fell."),
        ("Bob and Bo Thorne left.", "Bob and Bo Thorne left."),
    ],
)
def test_a_villager_speaks_of_themselves_in_the_first_person(text, spoken):
    assert first_person(text, "Bo") == spoken


def test_long_lists_are_cut_short():
    assert [listed(list("abcdefg")[:n]) for n in (1, 2, 3, 7)] == [
        "a",
        "a and b",
        "a, b and c",
        "a, b, c, d and 3 others",
    ]


def test_titles_keep_small_words_small():
    assert title("the way of the pale light") == "The Way of the Pale Light"
