"""What can happen in a world suits the things that it has."""

from typing import get_args

import pytest
from msgspec.structs import replace

from lethe_api import LetheError, World
from lethe_core.language.nouns import gender_of, noun, with_article
from lethe_core.language.packs import ENGLISH, PACKS, SPANISH
from lethe_core.scenarios.defaults import defaults
from lethe_core.scenarios.fitting import TANGIBLE
from lethe_core.scenarios.founding import found
from lethe_core.scenarios.loading import builtins, load
from lethe_core.scenarios.upgrading import with_deeds
from lethe_core.village.faith.state import ACTS
from lethe_core.village.setting import Aim, HappeningKind

EVERYWHERE = {*ACTS, "steal", "take", "borrow"}
"""The deeds that rites need, which every world logs."""


def setting_of(source=None, **keys):
    return found(load(source or {"population": 3, **keys}), 1, "rules", {})[0].setting


def befallen(setting, cause=None):
    return {thing for kind in setting.happenings if cause in (None, *kind.causes) for thing in kind.things}


@pytest.mark.parametrize(
    ("phrase", "kind", "plural", "gender", "preposition"),
    [
        ("the quay", "place", False, None, "on"),
        ("the guildhall", "building", False, None, "in"),
        ("the dye works", "building", False, None, "at"),
        ("the pile of planks", "fuel", False, None, "at"),
        ("the wolves", "animal", True, None, "at"),
        ("Deck C", "place", False, None, "on"),
        ("the snarfle", None, False, None, "at"),
        ("el agua", "water", False, "f", "en"),
        ("el viejo molino", "building", False, "m", "en"),
        ("redes", "cloth", True, "f", "en"),
    ],
)
def test_a_noun_phrase_is_known_by_its_head(phrase, kind, plural, gender, preposition):
    assert noun(phrase)[1:5] == (kind, plural, gender, preposition)


@pytest.mark.parametrize(
    ("phrase", "pack", "spelled"),
    [
        ("A ghost", ENGLISH, "the ghost"),
        ("salt", SPANISH, "the salt"),
        ("el asesinato", ENGLISH, "el asesinato"),
        ("azogue", SPANISH, "el azogue"),
        ("agua", SPANISH, "el agua"),
        ("der Mord", ENGLISH, "der Mord"),
        ("blé", None, "blé"),
        ("Crane's will", ENGLISH, "Crane's will"),
    ],
)
def test_a_noun_takes_the_article_of_its_own_language(phrase, pack, spelled):
    assert with_article(phrase, pack) == spelled


def test_titles_and_stock_names_have_a_gender():
    assert [gender_of(name) for name in ("Sister Wen", "Old Tom", "Doña Paca", "Crane")] == ["she", "he", "she", None]
    assert [name for name in defaults().names if not gender_of(name)] == []


def test_frost_harms_crops_and_nothing_else():
    setting = setting_of(matters=[{"name": "the stores", "things": ["the barley", "the strongbox", "the goats"]}])
    assert befallen(setting, "the frost") == {"the barley"}


def test_nothing_befalls_an_event_its_things_a_person_or_an_abstraction():
    matters = [{"name": "the murder", "things": ["the knife"]}, "the mayor", "the peace", "the nets"]
    setting = setting_of(matters=matters, extra_happenings=[{"kind": "loss", "text": "{actor} dropped {thing}"}])
    assert befallen(setting) == {thing for deed in setting.deeds for thing in deed.things} == {"the nets"}


def test_a_happening_with_nothing_to_befall_is_left_out():
    setting = setting_of(matters=["the murder"])
    needs = {deed.name: deed.needs for deed in setting.deeds}
    assert [kind.verb for kind in setting.happenings if "thing" in needs[kind.verb]] == []


@pytest.mark.parametrize("kind", [kind for kind in TANGIBLE if kind != "unknown"])
def test_every_kind_of_thing_has_a_stock_misfortune(kind):
    setting = setting_of(matters=[{"name": "the snarfle", "kind": kind}])
    assert any(each.deed == "loss" and each.things == ("the snarfle",) for each in setting.happenings)


def test_an_unknown_thing_meets_only_the_safest_deeds():
    verbs = {kind.verb for kind in setting_of(matters=["the snarfle"]).happenings if kind.things}
    assert verbs == {"quarrel over", "neglect", "tend"}


def test_a_template_is_a_deed_whose_name_outlasts_its_wording():
    def deed(text):
        deeds = setting_of(happenings=[{"kind": "loss", "text": text, "causes": ["moths"]}]).deeds
        (only,) = (each for each in deeds if each.name not in EVERYWHERE)
        return only

    first, second = deed("{cause} ate {thing}"), deed("{cause} chewed {thing}.")
    assert (first.doer, first.causes, first.about) == ("none", ("the moths",), first.name)
    assert replace(second, text=first.text) == first


def test_a_world_logs_the_deeds_in_use_and_what_they_may_turn_into():
    names = {deed.name for deed in setting_of(happenings=[{"deed": "push"}]).deeds}
    assert names - EVERYWHERE == {"push", "hit", "beat", "hurt"}


def test_ladders_say_what_they_suit():
    setting = setting_of(details=["it was dim", {"for": "Kill", "rungs": ["a bell rang."]}], embellishments=["again"])
    assert setting.suits == {"a bell rang": ("kill",), "again": ("habit", "loss")}


def test_a_setting_with_only_sentences_is_given_deeds():
    def kind(sort, text):
        return HappeningKind(sort, text, 1.0, -0.4, 0.4, 0.5)

    old = (kind("work", "{actor} saw to {thing} without being asked"), kind("loss", "{actor} dropped {thing}"))
    setting = with_deeds(replace(setting_of(matters=["the murder", "the boat"]), happenings=old, deeds=(), suits={}))
    assert [(each.verb, each.things) for each in setting.happenings] == [
        ("tend", ("the boat",)),
        ("loss/1", ("the boat",)),
    ]
    own = {deed.name: deed.about for deed in setting.deeds if deed.name not in EVERYWHERE}
    assert own == {"tend": None, "loss/1": "loss/1"}


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"happenings": [{"deed": "stael"}]}, "happening 1: Unknown deed 'stael'. Did you mean 'steal'"),
        ({"happenings": [{"deed": "sink"}]}, "Nothing here is of a kind that 'sink' takes"),
        ({"happenings": [{"deed": "stab", "causes": ["frost"]}]}, "Only a person can do 'stab'"),
        ({"happenings": [{"deed": "steal", "text": "{actor} stole"}]}, "needs {thing}"),
        ({"happenings": [{"deed": "steal", "things": ["anmal"]}]}, "Did you mean 'animal'"),
        ({"happenings": [{"kind": "loss"}]}, "needs a kind and a text, or a deed"),
        ({"matters": [{"name": "x", "kind": "machin"}]}, "Did you mean 'machine'"),
        ({"details": [{"for": "stelth", "rungs": "hush"}]}, "detail 1: .* Did you mean 'stealth'"),
        ({"villagers": ["Nell"], "pronouns": {"Nel": "she"}}, "pronouns: .* Did you mean 'Nell'"),
        ({"deeds": {"stael": {"gravity": 1}}}, "Did you mean 'steal'. A new deed needs a `text`"),
        ({"deeds": {"nab": {"text": "{actor} nabbed {thing}", "harder": "kill"}}}, "cannot turn into 'kill'"),
        ({"deeds": {"nab": {"text": "{actor} nabbed {thing}", "about": "steel"}}}, "Did you mean 'steal'"),
        ({"deeds": {"nab": {"text": "{actor} nabbed {it}"}}}, "{it} is not a slot"),
    ],
)
def test_a_mistake_is_told_with_its_remedy(keys, message):
    with pytest.raises(LetheError, match=message):
        setting_of(**keys)


@pytest.mark.parametrize("name", builtins())
def test_every_name_of_a_built_in_is_in_the_spanish_glossary(name):
    scenario, setting = load(name), setting_of(name)
    names = {
        *setting.places,
        *setting.causes,
        *setting.times,
        *(each for matter in setting.matters for each in (matter.name, *matter.things)),
        *(each for kind in setting.happenings for each in (kind.text, kind.motif) if each),
        *(
            each
            for villager in scenario.villagers
            for each in (villager.role, *villager.goals)
            if isinstance(each, str)
        ),
        *(faction.name for faction in setting.factions),
        *(scenario.roles or defaults().roles),
        *(form.text for form in (*scenario.rumours, *scenario.interventions)),
    }
    assert names - set(SPANISH.file("stock")["names"]) == set()


@pytest.mark.parametrize("pack", PACKS, ids=lambda pack: pack.code)
def test_every_stock_clause_is_worded(pack):
    stock = defaults()
    ids = {*stock.goals, *(rung for ladder in (*stock.details, *stock.embellishments) for rung in ladder.rungs)}
    worded = set(pack.file("stock")["clauses"])
    assert worded >= ids | {f"stock:goal/{aim}" for aim in get_args(Aim)}
    assert worded == set(ENGLISH.file("stock")["clauses"])


@pytest.mark.parametrize("name", ["mystery", "starship"])
def test_the_language_changes_no_digest(name):
    def digest(language):
        with World.create(None, {"extends": name, "language": language}) as world:
            world.scarcity("azogue")
            return world.run(5).digest

    assert digest("Spanish") == digest("English")


def test_a_language_with_no_pack_is_warned_of_once_and_gets_no_english_article(caplog, lethe, tmp_path):
    (tmp_path / "fr.yaml").write_text("language: French\npopulation: 2\nmatters: [le meurtre, farine]")
    report = lethe("scenario", "check", "fr.yaml", "--json").json
    assert report["matters"] == ["le meurtre", "farine"]
    World.create(None, "fr.yaml").close()
    assert caplog.messages == report["warnings"]
    assert "not French" in caplog.messages[0]


def test_pronouns_are_taken_as_people_write_them():
    stranger = {"tick": 1, "kind": "stranger", "name": "Zed", "pronouns": "They/them"}
    villagers = [{"name": "Bo", "pronouns": "ella"}]
    setting = setting_of(villagers=villagers, offstage=["Crane"], pronouns={"crane": "he"}, interventions=[stranger])
    assert setting.pronouns == {"Bo": "she", "Crane": "he", "Zed": "they"}


def test_generated_people_have_names_in_the_language_that_the_scenario_is_written_in():
    spanish = setting_of(places=["la plaza", "el molino"]).given_names
    assert "Fermín" in spanish
    assert all(map(gender_of, spanish))
    assert setting_of(language="Spanish").given_names == setting_of().given_names


def test_a_stock_role_agrees_with_its_holder_in_spanish():
    with World.create(None, {"extends": "no-god", "language": "es"}) as world:
        assert [world.villager(name).role for name in ("Alice", "Bob")] == ["panadera", "carretero"]
