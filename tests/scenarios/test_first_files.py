"""What a game master would write is accepted, and means what it says."""

import json
from pathlib import Path

import pytest
import yaml

from lethe_api import LetheError, World, check_scenario
from lethe_api.mcp.prep_tools import prep_tools
from lethe_api.scenarios import check_text
from lethe_core.scenarios.founding import found
from lethe_core.scenarios.loading import load, load_text
from tests.worlds import ALONE, logged, world_of

THORNWICK = Path(__file__).with_name("thornwick.yaml")


def founded(source):
    scenario = load_text(source, "test") if isinstance(source, str) else load({"name": "test"} | source)
    return found(scenario, 1, "rules", {})


def tie(source, toward, **keys):
    keys = {"villagers": ["Ann", "Ben Lee"], "players": ["Kestra"]} | keys
    [own] = [each.ties.get(toward) for each in founded(keys)[1:] if each.villager == source]
    return own and (own.trust, own.affinity)


def holders(world, words):
    return sorted({e.villager for e in logged(world, "remembered") if words in e.memory.text})


@pytest.mark.parametrize(
    ("natural", "plain"),
    [
        ("NPCs: {Ann: the baker, Ben: }", "villagers: [{name: Ann, role: baker}, Ben]"),
        ("characters: [{Ann: {Job: baker}}]", "villagers: [{name: Ann, role: baker}]"),
        ("people:\n- Ann:\n  occupation: baker", "villagers: [{name: Ann, role: baker}]"),
        ("villagers: [{name: Ann, sex: F}]", "villagers: [{name: Ann, pronouns: she}]"),
        ("villagers: [{name: Ann, traits: 'very shy'}]", "villagers: [{name: Ann, traits: {extraversion: low}}]"),
        ("villagers: [{name: Ann, wants: to leave town}]", "villagers: [{name: Ann, goals: leave town}]"),
        ("villagers: [Ann]\nparty: Kestra", "villagers: [Ann]\nplayers: [Kestra]\noffstage: [Kestra]"),
        ("villagers: [Ann]\nlocations: {the inn: , the mill: }", "villagers: [Ann]\nplaces: [the inn, the mill]"),
        ("villagers: [Ann, {name: Tam, alive: no}]", "villagers: [Ann, {name: Tam, dead: true}]"),
        ("villagers: [Ann, Tam]\nvictim: Tam", "villagers: [Ann]\noffstage: [{name: Tam, dead: true}]"),
        ("villagers: [Ann]\nrumors: [It rained.]", "villagers: [Ann]\nrumours: {to: everyone, text: It rained.}"),
        (
            "villagers: [Ann Lee, Ben]\ntimeline: {Day 2: {what: It rained., seenBy: 'Ann, Ben'}}",
            "villagers: [Ann Lee, Ben]\n"
            "interventions: {tick: 2, kind: happening, text: It rained., witnesses: [Ann Lee, Ben]}",
        ),
        (
            "villagers: [Ann]\nfactions: {Reds: {members: Ann, enemies: Blues}, Blues: }",
            "villagers: [Ann]\nfactions: [{name: Reds, members: Ann, standing: {Blues: hostile}}, Blues]",
        ),
        (
            "personajes: [{nombre: Ana, oficio: panadera, género: mujer}]",
            "language: Spanish\nvillagers: [{name: Ana, role: panadera, pronouns: she}]",
        ),
    ],
)
def test_a_natural_file_founds_the_world_of_its_plain_one(natural, plain):
    assert founded(natural) == founded(plain)


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("She is in love with Ben", "Ann is in love with Ben."),
        ("I stole the bread", "Ann stole the bread."),
        ("owes the mob money", "Ann owes the mob money."),
        ("Takes bribes from the Guild", "Ann takes bribes from the Guild."),
        ("Sells fake relics", "Ann sells fake relics."),
        ("Secretly a werewolf", "Ann is secretly a werewolf."),
        ("the mayor is her father", "The mayor is Ann's father."),
        ("embezzlement", "Ann's secret is this: embezzlement."),
        ("Guards take bribes", "Guards take bribes."),
        ("Robó el cáliz", "Ann robó el cáliz."),
        ("drowned the keeper", "Ann drowned Tam."),
    ],
)
def test_a_secret_is_made_to_say_whose_it_is(written, said):
    people = {"Ann": {"secret": written}, "Ben": None, "Tam": {"role": "keeper", "dead": True}}
    assert founded({"villagers": people})[0].script[0].intervention.tale.text == said


def test_a_secret_is_held_by_those_named_and_is_neither_told_nor_forgotten():
    secrets = [{"text": "Ann is in love with Ben.", "known_by": ["Cy"]}]
    world = world_of(secrets=secrets, villagers=["Ann", "Ben", "Cy", "Di"], ticks=60)
    assert holders(world, "in love") == ["Ann", "Cy"]
    assert "love" not in world.ask("Cy", "What do you know of Ann?").answer
    assert "love" in world.ask("Cy", "Is Ann in love?", trust=1).answer


def test_one_killing_that_is_written_three_ways_is_done_once():
    people = {
        "Ann": {"secret": "She killed Tam"},
        "Ben": {"knows": "Ann stabbed Tam"},
        "Cy": None,
        "Tam": {"killed_by": "Ann"},
    }
    [killing] = logged(world_of(villagers=people), "happened")
    assert (killing.story.actor, killing.witnesses) == ("Ann", ("Ann", "Ben"))


def test_the_dead_never_act_and_are_known_to_be_dead_when_all_else_is_forgotten():
    world = world_of(
        villagers={"Ann": None, "Tam": {"job": "beggar", "status": "deceased"}},
        params=ALONE | {"memory.capacity": 1},
    )
    assert [each.name for each in world.show().villagers] == ["Ann"]
    assert "Tam died" in world.ask("Ann", "What happened to Tam?").answer
    world.happening("Ann stole the bread.", importance=1)
    world.run(30)
    assert world.ask("Ann", "Is Tam alive?").answer == "No. Tam is dead."
    assert world.ask("Ann", "Who was Tam?").answer == "Tam was the beggar. Tam is dead."


def test_the_town_knows_of_a_murder_but_not_who_did_it():
    world = world_of(THORNWICK)
    assert "found Old Tam dead" in world.ask("Bree", "Is Old Tam dead?").answer
    assert holders(world, "killed") == ["Oswin Marsh"]
    assert logged(world, "founded")[0].setting.played == ("Kestra", "Doran")


def test_the_old_retire_first():
    ages = {"Ann": {"age": 20}, "Ben": {"age": "elderly"}, "Cy": {"age": "40s"}}
    world = world_of(villagers=ages, ticks=16, params={"generations.lifespan": 10, "generations.spread": 0.5})
    assert [e.villager for e in logged(world, "left") if e.villager in ages] == ["Ben", "Cy", "Ann"]


@pytest.mark.parametrize(
    ("relationships", "there", "back"),
    [
        ("Ann hates Ben", (0.1, -0.9), (0.55, 0)),
        ("Ann is Ben's older sister", (0.8, 0.5), (0.8, 0.5)),
        ("Ann and Ben distrust each other", (0.2, -0.3), (0.2, -0.3)),
        ([["Ann", "Ben", "rivals"]], (0.3, -0.4), (0.3, -0.4)),
        ({"Ann": {"Ben": "brother, but secretly hates"}}, (0.1, -0.9), (0.8, 0.5)),
        (["Ben hates Ann", {"between": ["Ann", "Ben"], "type": "cousins"}], (0.8, 0.5), (0.1, -0.9)),
        ({"from": "Ann", "to": "Ben", "type": "hates", "trust": 0.4}, (0.4, -0.9), (0.55, 0)),
        ({"from": "Ann", "to": "Ben", "type": "killed her brother"}, (0.55, 0), (0.55, 0)),
        ("Ann is feared by Ben", (0.55, 0), (0.55, 0)),
    ],
)
def test_a_relationship_in_words_moves_trust_only_if_it_is_plain(relationships, there, back):
    assert tie("Ann", "Ben Lee", relationships=relationships) == there
    assert tie("Ben Lee", "Ann", relationships=relationships) == back


def test_a_family_may_be_a_map_of_its_members():
    assert tie("Ann", "Ben Lee", villagers={"Ann": {"family": {"husband": "Ben"}}, "Ben Lee": None}) == (0.85, 0.8)


def test_feelings_may_be_for_a_player_and_members_trust_their_leader():
    assert tie("Ann", "Kestra", villagers={"Ann": {"distrusts": "Kestra", "fears": "the sea"}}) == (0.2, -0.3)
    assert tie("Ann", "Kestra", villagers={"Ann": {"trust": {"Kestra": 0.9}}}) == (0.9, 1)
    assert tie("Ann", "Ben Lee", factions={"Reds": {"members": "Ann", "leader": "Ben"}}) == (0.8, 0.4)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("villagers: [Ann]\nplayers: {Sam: Sir Rowan}", "either Sam or Sir Rowan could be the character"),
        ("personajes: [{nombre: Ana, sexo: M}]", "could be masculino or mujer"),
        ("villagers: [Ann, {name: Tam, dead: true, alive: true}]", "both alive and dead"),
        ("villagers: [Ann, {name: Tam, status: daed}]", "Did you mean 'dead'"),
        ("villagers: [Ann, {name: Tam, hates: Anne}]", "Did you mean 'Ann'"),
        ("villagers: [Ann Lee, Ben Lee]\nrumours: {to: Lee, text: Hi}", "Unknown villager 'Lee'"),
        ("villagers: [{name: Ann, secert: a spy}]", "Did you mean 'secret'"),
        ("villagers: [Ann, Ben]\nrelationships: {Ann: {Ben: 0.8}}", "could be trust or affinity"),
        ("villagers: [Ann]\nevents: {when: next week, what: It rains.}", "not 'next week'"),
    ],
)
def test_what_is_ambiguous_or_misspelt_is_refused(text, cause):
    with pytest.raises(LetheError, match=cause):
        check_text(text)


def test_notes_reach_the_game_master_by_every_way_and_change_nothing_else(lethe):
    lethe("run", THORNWICK, "--ticks", 3)
    for command in (["notes"], ["notes", "oswin marsh"], ["show", "Oswin Marsh"], ["scenario", "check", THORNWICK]):
        assert "Owes money to everybody." in lethe(*command).out
    plain = yaml.safe_load(THORNWICK.read_text(encoding="utf-8"))
    del plain["villagers"][0]["notes"]
    with World.open("world.lethe") as world:
        assert list(world.events())[1:] == list(world_of(plain, 3).events())[1:]
        [_, note] = prep_tools(lambda _: world)["village_notes"].call({"name": "Old Tam"})["notes"]
        assert note["text"] == "Found in the millrace."


def test_the_check_says_how_each_part_was_read_and_what_is_only_a_note():
    ann = {"job": "baker", "age": 75, "traits": ["greedy", "tall"], "hates": "Tam", "race": "elf"}
    report = check_scenario({"npcs": {"Ann": ann, "Tam": "dead"}, "events": {"day": 9, "text": "Ann killed Tam."}})
    assert report.keys == {"npcs": "villagers", "job": "role", "day": "tick"}
    assert report.villagers[0].notes == (
        "Greedy: agreeableness 0.15.",
        "At 75, retires about day 92.",
        "Toward Tam: trust 0.1, affinity -0.9.",
    )
    assert {(note.label, note.text) for note in report.notes} == {("traits", "tall"), ("race", "elf")}
    assert "killed on day 9" in report.warnings[0]


def test_a_scenario_that_is_written_out_again_founds_the_same_world():
    """As a study does, to hand it to other machines."""
    scenario = load(THORNWICK)
    again = json.dumps(scenario.model_dump(mode="json", by_alias=True, exclude_none=True))
    assert founded(again) == found(scenario, 1, "rules", {})
