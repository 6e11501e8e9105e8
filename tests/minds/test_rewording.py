import pytest
from msgspec.structs import replace

from lethe_core.minds.rewording import reword
from lethe_core.scenarios.reading import Vocabulary, read
from lethe_core.village.setting import Matter
from lethe_core.village.story import Detail

WORLD = Vocabulary(
    people=("Bob", "Rose", "Agnes", "Ada", "Ada Thorne"),
    places=("the ferry", "the store"),
    matters=(Matter("the grain", ("the sacks", "the flour")), Matter("the ferry rope")),
    causes=("the rats",),
    times=(),
)
PHRASES = {"blamed": " was behind it.", "borrowed": "That day, {it}", "quoted": "They say: {it}"}


@pytest.mark.parametrize(
    ("text", "change", "reworded"),
    [
        ("Bob took sacks from the store.", {"actor": "Agnes"}, "Agnes took sacks from the store."),
        ("Bob took sacks from the store.", {"thing": "the flour"}, "Bob took the flour from the store."),
        ("Bob took sacks by night.", {"actor": None, "when": "at dusk"}, "Someone took sacks at dusk."),
        ("Someone took the grain.", {"actor": "Bob"}, "Bob took the grain."),
        ("Bob cut the ferry rope at the ferry.", {"place": "the store"}, "Bob cut the ferry rope at the store."),
        ("Rats have got into the grain.", {"actor": "Agnes", "actor_kind": "person"}, "Agnes has got into the grain."),
        ("The flour was spoiled.", {"thing": "the sacks"}, "The sacks were spoiled."),
        (
            "The grain is gone",
            {"actor": "the rats", "actor_kind": "ordinary"},
            "The grain is gone. The rats were behind it.",
        ),
        ("Bob hid the grain in his barn.", {"actor": "Rose"}, "Rose hid the grain in their barn."),
        ("Rose hid the grain under a rose.", {"actor": "Bob"}, "Bob hid the grain under a rose."),
        ("Ada took the grain from Ada Thorne.", {"actor": "Bob"}, "Bob took the grain from Ada Thorne."),
        ("Bob took the grain. It was raining!", {"details": ()}, "Bob took the grain."),
        ("Bob took {the} grain \\1.", {"actor": "Rose"}, "Rose took {the} grain \\1."),
    ],
)
def test_a_rewrite_changes_its_part_and_keeps_every_other_word(text, change, reworded):
    story = read(text, WORLD, "tale", None)
    assert reword(text, story, replace(story, **change), PHRASES.get) == reworded


def test_a_borrowed_gist_keeps_its_own_actor():
    story = read("Bob took the grain.", WORLD, "tale", None)
    merged = replace(story, details=(Detail("Bob thanked Rose", borrowed="x"),))
    text = reword("Bob took the grain.", story, merged, PHRASES.get)
    assert (
        reword(text, merged, replace(merged, actor="Rose"), PHRASES.get)
        == "Rose took the grain. That day, Bob thanked Rose."
    )
