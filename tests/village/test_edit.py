from hypothesis import given
from hypothesis import strategies as st

from lethe_core.village.edit import Edit, edit_between

texts = st.text("ab é😀", max_size=12)


@given(texts, texts)
def test_an_edit_makes_one_text_into_the_other(text, other):
    edit = edit_between(text, other)
    assert (edit.applied(text) if edit else text) == other
    assert (edit is None) == (text == other)


def test_an_edit_holds_only_what_differs():
    assert edit_between("Then Bob took it.", "Then rats took it.") == Edit(5, 8, "rats")
