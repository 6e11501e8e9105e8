import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lethe_api import LetheError, World
from lethe_core.errors import name_key, resolve
from lethe_core.language.packs import ENGLISH
from lethe_core.language.speech import speech_in
from lethe_core.names import likeness
from tests.worlds import TRIO, logged, world_of

APOSTROPHES = "'’‘`\u00b4\u02bc\u02bb\u2032\uff07"
DASHES = "-\u2010\u2011\u2013\u2014\u2212"
IRISH = TRIO | {"villagers": ["O'Brien", "Mary-Zoé O'Neill", "Ann"], "places": ["the yard", "the King's Arms"]}


@given(
    st.sampled_from(APOSTROPHES),
    st.sampled_from(f"{DASHES}_ "),
    st.sampled_from([" ", "\u00a0", "\u202f", "\u3000", "  ", "\t", " \u200b"]),
    st.sampled_from(["NFC", "NFD"]),
    st.sampled_from([str, str.upper, str.lower]),
    st.sampled_from(["{}", " {} ", "“{}”", "'{}'", "«{}»", "\ufeff{}\u200e"]),
)
def test_a_name_is_found_however_it_is_typed(apostrophe, dash, space, form, case, around):
    typed = around.format(case(unicodedata.normalize(form, f"Mary{dash}Zoé{space}O{apostrophe}Neill")))
    world = world_of(IRISH)
    assert world.villager(typed).name == world.whisper(typed, "Hush.").intervention.to == "Mary-Zoé O'Neill"


@pytest.mark.parametrize("typed", APOSTROPHES)
@pytest.mark.parametrize("listed", "'’")
def test_a_text_names_a_villager_with_any_apostrophe_and_keeps_its_own(listed, typed):
    text = f"O{typed}Brien stole the bread at the King{typed}s Arms."
    tale = world_of(IRISH, villagers=[f"O{listed}Brien", "Ann"]).rumour("Ann", text).intervention.tale
    assert (tale.text, tale.story.actor, tale.story.place) == (text, f"O{listed}Brien", "the King's Arms")
    assert speech_in(ENGLISH).story(tale.story, f"O{listed}Brien").startswith("I stole the bread")


@pytest.mark.parametrize("dash", DASHES)
def test_a_text_names_a_villager_with_any_dash(dash):
    assert world_of(IRISH).rumour("Ann", f"Mary{dash}Zoé O'Neill stole the bread.").claim.cause == "Mary-Zoé O'Neill"


def test_a_name_that_was_pasted_with_an_unseen_mark_is_found_in_a_text():
    assert world_of(villagers=["Ann", "Ben\u200b"]).rumour("Ann", "Ben stole the bread.").claim.cause == "Ben\u200b"


def test_a_rewrite_swaps_a_name_that_the_text_spells_another_way():
    def rewrites(apostrophe):
        rumour = {"to": "Ann", "text": f"O{apostrophe}Brien stole the bread at the King{apostrophe}s Arms."}
        params = {"memory.profile": "classic", "memory.classic_rate": 0.2, "gossip.enabled": False}
        world = world_of(IRISH, 40, rumours=rumour, params=params)
        return [(event.story.actor, event.text.replace("’", "'")) for event in world.events("distorted")]

    swapped = [text for actor, text in rewrites("’") if actor != "O'Brien" and "stole" in text]
    assert swapped
    assert not any(text.startswith("O'Brien") for text in swapped)


def test_the_command_line_takes_a_curly_apostrophe(lethe):
    World.create("world.lethe", IRISH).close()
    assert lethe("show", "O’Brien", "--json").json["name"] == "O'Brien"
    queued = lethe("god", "nudge", "o’brien", "--place", "King’s Arms", "--json").json["intervention"]
    assert (queued["to"], queued["place"]) == ("O'Brien", "the King's Arms")


def test_matters_places_and_gods_are_not_doubled_by_another_spelling():
    homes = [{"name": "East", "places": "the King's Arms"}, {"name": "West", "places": "The King’s Arms"}]
    world = world_of(neighbourhoods=homes, matters="Ann's bread")
    assert logged(world, "founded")[0].setting.places == ("the King's Arms", "the yard")
    first, second = (world.scarcity(f"Ann{mark}s bread", god=f"Ba{mark}al").intervention for mark in "'’")
    assert (second.god, second.resource) == (first.god, first.resource) == ("Ba'al", "Ann's bread")


def test_a_second_spelling_of_a_name_is_not_a_second_villager():
    with pytest.raises(LetheError, match="Duplicate name 'O’Brien'"):
        world_of(villagers=["O'Brien", "O’Brien"])
    with pytest.raises(LetheError, match="Duplicate name 'O’Brien'"):
        world_of(IRISH).stranger("O’Brien")


def test_a_stored_world_with_both_spellings_keeps_both_villagers(monkeypatch, lethe):
    Path("both.yaml").write_text("villagers: [O'Brien, O’Brien, Ann]\nmatters: the bread", encoding="utf-8")
    with monkeypatch.context() as as_released:
        as_released.setattr("lethe_core.scenarios.founding.settled", lambda scenario, _: scenario)
        World.create("world.lethe", "both.yaml").close()

    assert "leave the scenario out" in lethe("run", "both.yaml", "--ticks", 1).err
    with World.open("world.lethe") as world:
        for name in ("O'Brien", "O’Brien"):
            assert world.villager(name).name == world.villager(name.upper()).name == name
            assert world.whisper(name.lower(), "Hush.").intervention.to == name
            assert world.rumour("Ann", f"{name} stole the bread.").claim.cause == name
        with pytest.raises(LetheError, match="could be O'Brien or O’Brien"):
            world.whisper("O`Brien", "Hush.")
        assert world.run(5).tick == 5


@pytest.mark.parametrize("names", [("-1", "1"), ("dose -.5", "dose .5"), ("Rh-", "Rh"), ("Ka'", "Ka"), ("é", "e")])
def test_a_sign_or_an_accent_makes_another_name(names):
    assert likeness(names[0]) != likeness(names[1])
    with pytest.raises(LetheError, match="Unknown"):
        resolve(names[0], names[1:], "name")


@given(st.lists(st.text(f"aA _-1{APOSTROPHES}\u200b", max_size=4), min_size=1))
def test_every_known_name_is_reached_by_its_own_spelling(names):
    assert [resolve(name, names, "name") for name in names] == names


def test_the_key_that_assistant_memory_stores_keeps_apostrophes_apart():
    assert name_key("Mary-Jane_O’Brien") == "mary jane o’brien"
