"""What YAML, or a list of one, would take for something else is read as it was meant or refused with its cause."""

import json
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from lethe_api import LetheError, World, check_scenario
from lethe_api.library import Library
from lethe_core.scenarios.document import parse_document
from lethe_core.scenarios.loading import load_text
from tests.worlds import TRIO, world_of

NEW_NAMES = ["villagers", "offstage", "places", "neighbourhoods", "matters", "times", "roles", "names", "family_names"]
OTHER_LISTS = ["relationships", "rumours", "interventions", "happenings", "details", "embellishments", "goals"]
YAML_WORDS = ["Null", "NULL", "No", "On", "yes", "True", "None", "1e3", "007", "0x1F", "12:30", "2024-01-01", ".inf"]


def read(text):
    return load_text(text, "test")


@pytest.mark.parametrize("key", NEW_NAMES + OTHER_LISTS)
@pytest.mark.parametrize("file", ["cast.csv", "data/Cast.XLSX", "./cast", "C:\\lists\\cast"])
def test_a_list_in_a_text_is_never_a_file_name(key, file):
    with pytest.raises(LetheError, match=r"line 2: .* looks like a file"):
        read(f"population: 3\n{key}: {file}")


@pytest.mark.parametrize("key", NEW_NAMES)
@pytest.mark.parametrize("between", [", ", ",", "; ", " | ", " / ", "\t", "\u3001"])
def test_names_in_a_row_are_never_one_name(key, between):
    names = between.join(["Alice", "Bob", "Carol"])
    for text in (f"{key}: {names}", json.dumps({key: names})):
        with pytest.raises(LetheError, match=rf"{key}: .* For several, write \[Alice, Bob, Carol\]"):
            read(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("villagers: Alice and Bob", r"write \[Alice, Bob\]"),
        ("villagers: my cast.csv", "looks like a file"),
        ("villagers: [cast.csv]", "looks like a file"),
        ("villagers:\n  - Alice, Bob, Carol", r"write \[Alice, Bob, Carol\]"),
        ("villagers:\n  - Ann, Bob, Cy\n  - Di, Ed, Flo", r"write \[Ann, Bob, Cy\]"),
        ("villagers: Alice Bob Carol", r"write \[Alice, Bob, Carol\]"),
        ("villagers: [\n  Ann,\n  Bob\n  Cy\n]", "line 3: .*'Bob Cy' runs over several lines"),
        ("villagers: >\n  Alice\n  Bob\n", "Start each with a plain dash"),
        ("villagers: 5", "give `population`"),
        ("villagers: [12]", "give `population`"),
        ("villagers: 12 people", "give `population`"),
        ("villagers: five", "give `population`"),
        ("offstage: none", "takes a list of names, not 'none'"),
        ("villagers:\n  Alice\n  Bob", "Start each with a plain dash"),
        ("villagers:\n  -Alice\n  -Bob", "Start each with a plain dash"),
        ("villagers:\n  • Alice", "Start each with a plain dash"),
        ("villagers: |\n  Alice\n  Bob", "Start each with a plain dash"),
        ("goals:\n  – be rich\n  – be loved", "Start each with a plain dash"),
        ("villagers:\n  - Alice\n    - Bob", "line 2: .*'Alice - Bob' runs over several lines"),
        ("matters: {name: the grain, things: 'sacks, flour'}", r"things: .*\[sacks, flour\]"),
        ("neighbourhoods:\n  name: East\n  places: inn, mill", r"line 3: .*\[inn, mill\]"),
        ("happenings:\n  kind: loss\n  text: '{cause} hit'\n  causes: rats, rot", r"\[rats, rot\]"),
        ("villagers: [Ann, null]", "null stands for nothing.*quotes"),
        ("villagers:\n  - Ann\n  - ~", "line 3: ~ stands for nothing"),
        ("villagers: [Ann, !Xabbu ]", "!Xabbu is a YAML tag"),
        ("villagers: !include cast", "!include is a YAML tag"),
        ("villagers:\n  - Guard #1", "line 2: the # in 'Guard #1'"),
        ("description: #1 in the county", "the # in '#1 in the county'"),
        ("rumours:\n  to: Ann\n  text: Ben is the #1 suspect.", "line 3: the # in 'Ben is the #1 suspect.'"),
        ("rumours:\n  to: Ann\n  text: Ben posted in #general", "the # in"),
        ("rumours:\n  to: Ann\n  text: Ben drew a # on the door.", "the # in"),
        ("villagers: [“Smith, John”]", "curly quotes do not hold"),
        ('{"villagers": ["Ann", // the baker\n"Ben"]}', "// does not start a comment"),
        ('// exported\n{\n"population": 3}', "Remove the lines that start with //"),
        ("```yaml\npopulation: 3\n```", "Remove the lines that start with ```"),
        ("villagers:\n  - name:Ann", "line 2: .*'name:Ann' would be the name itself"),
        ("population: 2.000", "could be 2 or 2000"),
        ("population: 1e3", "should be a valid integer, not '1e3'"),
        ("interventions: {tick: 12:30, kind: depart, to: Ann}", "should be a valid integer, not '12:30'"),
        ("params: {memory.capacity: 1.000}", "could be 1 or 1000"),
        ("params: {memory.decay_rate: 0,5}", "a comma has split a value"),
        ("params: {memory.profile=perfect}", "Unknown parameter 'memory.profile=perfect'"),
        ("params: {memory.profile: human, memory: {profile: perfect}}", "memory.profile is set twice"),
        ("meetings: network\nparams: {meetings: places}", "line 1: `params` sets meetings"),
        ("rumors: {to: Ann, text: Hi}\nrumours: {to: Ann, text: Ho}", "'rumours' is given twice"),
        ("interventions: {tick: 1, kind: depart, to: Ann, villager: Ben}", "'to' is given twice"),
        ("name: éééééééé\n\ndescription: \x07\n", "line 3: not text"),
    ],
)
def test_what_could_be_misread_is_refused_with_its_cause(text, cause):
    with pytest.raises(LetheError, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("villagers: Old Tom", {"villagers": ["Old Tom"]}),
        ("villagers: ['Smith, John']", {"villagers": [{"name": "Smith, John"}]}),
        ("villagers: [{name: 'Rex, King, Fool'}]", {"villagers": [{"name": "Rex, King, Fool"}]}),
        ("villagers: [“Ann”, ‘O’Brien’, „Cy“, «Di»]", {"villagers": ["Ann", "O’Brien", "Cy", "Di"]}),
        ("{“population”: “3”}", {"population": 3}),
        ("villagers: ['null', \"~\", !!str NULL]", {"villagers": ["null", "~", "NULL"]}),
        ("villagers:\n  - Ann #the baker\n  -\n  - Ben  #2", {"villagers": ["Ann", "Ben"]}),
        ("places: the Rose and Crown", {"places": ["the Rose and Crown"]}),
        ("places: [the inn, the old\n  mine]", {"places": ["the inn", "the old mine"]}),
        ("goals: be rich, whatever\n  it costs", {"goals": ["be rich, whatever it costs"]}),
        ("goals: burn ledger.txt", {"goals": ["burn ledger.txt"]}),
        ("description: “Hush,” she said, “now”", {"description": "“Hush,” she said, “now”"}),
        ("description: A town # to do\npopulation: 8 #5 was few", {"description": "A town", "population": 8}),
        ("description: A town. #draft", {"description": "A town."}),
        ("description: NULL\npopulation: Null\nvillagers: ~\nname: null\nlanguage:", {}),
        ("villagers:\n\xa0\xa0-\xa0name:\xa0Ann\n\xa0 - Ben", {"villagers": ["Ann", "Ben"]}),
        ("description: Avis\xa0:\xa0rien", {"description": "Avis : rien"}),
        ("population: 010", {"population": 10}),
        (
            "relationships: {from: A, to: B, affinity: −0.5}",
            {"relationships": {"from": "A", "to": "B", "affinity": -0.5}},
        ),
    ],
)
def test_what_is_clear_is_read_as_it_was_meant(written, meant):
    assert read(written) == read(json.dumps(meant))


@pytest.mark.parametrize("name", YAML_WORDS)
@pytest.mark.parametrize("villager", ["{}", "name: {}"])
def test_a_villager_may_be_called_by_any_of_yamls_own_words(name, villager):
    text = f"villagers:\n- Ann\n- {villager.format(name)}\nrumours:\n  to: {name}\n  from: {name}\n  text: Ann lied."
    [planted] = check_scenario(read(text)).script
    assert (planted.intervention.to, planted.intervention.teller) == (name, name)


@pytest.mark.parametrize("text", ["", " \n\t\n", "\ufeff", "# to do\n", "---\n", "--- # to do\n...\n", "null", "~"])
def test_an_empty_file_founds_nothing_however_it_comes(text, lethe):
    Path("empty.yaml").write_text(text, encoding="utf-8")
    assert "empty.yaml is empty" in lethe("run", "empty.yaml", "--ticks", 1).err
    World.create("served.lethe", TRIO).close()
    library = Library(Path("served.lethe"))
    with pytest.raises(LetheError, match="is empty"):
        library.found("new", "grain-thief", text, 1, "rules", {})
    library.close()
    assert [path.name for path in Path().glob("*.lethe")] == ["served.lethe"]


def test_known_names_in_a_row_are_told_to_be_a_list_and_one_with_a_comma_is_found():
    world = world_of(villagers=["Ann", "Ben", "Smith, John"])
    assert world.happening("It rained.", witnesses="Smith, John").intervention.witnesses == ("Smith, John",)
    with pytest.raises(LetheError, match=r"write them as a list: \[Ann, Ben\]"):
        world.happening("It rained.", witnesses="Ann, Ben")


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        (["memory.profile=human", "memory.profile=perfect"], "memory.profile is set twice, to human and to perfect"),
        (["memory.decay_rate=1", "Memory.Decay-Rate=2"], "memory.decay_rate is set twice"),
        (["memory.capacity=1.000"], "could be 1 or 1000"),
        (["memory.decay_rate=0,5"], "should be a valid number, not '0,5'"),
        (["memory.profile=null"], "not 'null'"),
        (["memory.profile="], "Nothing is written for 'profile'"),
    ],
)
def test_a_setting_is_never_dropped_or_guessed_at(lethe, settings, cause):
    assert cause in lethe("run", "--ticks", 0, *(f"--set={each}" for each in settings)).err
    assert not Path("world.lethe").exists()


WORDS = st.text("aN1 ,#:-!~'\"“”/.é", min_size=1, max_size=8) | st.sampled_from([*YAML_WORDS, "null", "~"])


@given(st.dictionaries(st.sampled_from(["name", "text", "x"]), WORDS | st.lists(WORDS)), st.sampled_from("'\""))
def test_text_in_straight_quotes_is_always_taken_as_it_stands(data, quote):
    for text in (yaml.safe_dump(data, default_style=quote, allow_unicode=True), json.dumps(data)):
        assert parse_document(text.encode(), "file").data == data
