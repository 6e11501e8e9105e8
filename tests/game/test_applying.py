"""An edited scenario file is applied as the difference from what the file said before."""

from copy import deepcopy
from pathlib import Path

import pytest
import yaml

from lethe_api import World
from lethe_core.scenarios.loading import builtins

FILE = {
    "name": "Ford",
    "villagers": [{"name": "Ann", "role": "baker", "goals": ["keep the bread safe"]}, {"name": "Ben", "age": 30}],
    "population": 5,
    "players": ["Kestra"],
    "places": ["the yard", "the inn"],
    "matters": ["the bread"],
    "factions": [{"name": "the Guild", "members": ["Ann"]}],
    "relationships": [{"from": "Ann", "to": "Ben", "trust": 0.9}],
    "rumours": [{"to": "Ann", "text": "Ben stole the bread."}],
    "interventions": [
        {"tick": 2, "kind": "whisper", "to": "Ben", "text": "The well is deep."},
        {"tick": 6, "kind": "whisper", "to": "Ben", "text": "The night is long."},
        {"tick": 7, "kind": "whisper", "to": "Ann", "text": "The day is short."},
    ],
}


@pytest.fixture
def world():
    made = World.create(None, FILE)
    made.run(4)
    return made


@pytest.fixture
def file():
    return deepcopy(FILE)


def said(lines):
    return [str(line) for line in lines]


@pytest.mark.parametrize("name", ["campaign", "mystery", "starship"])
def test_an_unchanged_built_in_has_no_difference(name):
    done = World.create(None, name).apply(builtins()[name])
    assert done.changes == done.refused == ()


def test_an_unchanged_file_changes_nothing_however_the_world_has_drifted():
    world = World.create(None, FILE, params={"generations.lifespan": 30})
    world.change("Ann", role="smith")
    world.run(60)
    digest = world.digest
    assert str(world.apply(FILE)) == "The file says what it said before, so nothing has changed."
    assert world.digest == digest


def test_one_villager_and_one_place_are_two_changes_and_are_made_once(world, file):
    before = {each.name for each in world.show().villagers}
    file["villagers"].insert(0, {"name": "Nils", "role": "miller", "workplace": "the mill"})
    file["places"].append("the mill")
    digest, foreseen = world.digest, world.apply(file, dry_run=True)
    assert said(foreseen.changes) == ["Fate adds a place: the mill.", "Fate adds a villager: Nils, a miller."]
    assert (world.digest, foreseen.refused) == (digest, ())
    assert world.apply(file).applied
    assert {each.name for each in world.show().villagers} == before | {"Nils"}
    assert not world.apply(file).changes
    file["population"] = 8
    assert len(world.apply(file).changes) == 2


def test_a_town_with_more_people_than_names_gains_just_the_one():
    town = {"population": 30, "names": ["Al", "Bo"], "family_names": ["Ash", "Elm"]}
    done = World.create(None, town).apply(town | {"villagers": [{"name": "Nils", "role": "miller"}]})
    assert (said(done.changes), done.refused) == (["Fate adds a villager: Nils, a miller."], ())


def test_people_ties_and_notes_change_only_where_the_file_has(world, file):
    world.change("Ann", voice="dreamy", add_goals=["sing"])
    file["villagers"][0] |= {"role": "constable", "goals": ["catch a thief"], "notes": "Owes money."}
    file["relationships"] = [{"from": "Ben", "to": "Kestra", "trust": 0.2}]
    file["factions"][0]["members"] = ["Ben", "Kestra"]
    assert not world.apply(file).refused
    ann, ben = (world._state(None).villagers[name] for name in ("Ann", "Ben"))
    assert (ann.person.role, ann.person.inquires, ann.person.voice) == ("constable", True, "dreamy")
    assert [goal.text for goal in ann.goals] == ["sing", "catch a thief"]
    assert (ann.person.factions, ben.person.factions) == ((), ("the Guild",))
    assert (ann.ties["Ben"].trust, ben.ties["Kestra"].trust) == (0.55, 0.2)
    assert [note.text for note in world.notes("Ann")] == ["Owes money."]


def test_a_villager_whom_the_file_has_as_dead_dies_once(world, file):
    file["villagers"].append({"name": "Nils"})
    world.apply(file)
    file["villagers"][-1]["dead"] = True
    assert said(world.apply(file).changes) == ["By the will of Fate, Nils dies."]
    assert not world.apply(file).changes


@pytest.mark.parametrize("branch", ["main", "fresh"])
def test_the_future_is_the_files_and_forks_repeat_it(world, file, branch):
    if branch == "fresh":
        world.run(5)
        world = world.fork(branch, 4, fresh=True)
    file["interventions"][1]["text"] = "The night is cold."
    del file["interventions"][2]
    file["secrets"] = [{"text": "Ben burnt the inn.", "witnesses": ["Ann"]}]
    file["rumours"][0]["to"] = ["Ann", "Ben"]
    assert not world.apply(file).refused
    world.run(4)
    quotes = [(act.tick, act.quote) for act in world.acts()][2:]
    assert sorted(filter(lambda each: each[1], quotes)) == [
        (4, "Ben burnt the inn."),
        (4, "Ben stole the bread."),
        (6, "The night is cold."),
    ]
    twin = world.fork("twin", 4)
    twin.run(4)
    assert twin.digest == world.digest
    assert world.verify().ok


def test_what_cannot_be_applied_is_said_and_the_rest_is_done(world, file):
    file |= {"language": "Spanish", "places": ["the yard", "the mill"], "params": {"memory.profile": "classic"}}
    file["interventions"][0]["text"] = "The well is dry."
    file["players"] = []
    done = world.apply(file)
    assert said(done.changes) == ["Fate adds a place: the mill."]
    for cause in ("--set memory.profile=classic", "language", "the inn", "done on day 2", "for day 2", "Kestra"):
        assert sum(cause in line for line in said(done.refused)) == 1


def test_new_happenings_do_not_reword_the_old(file):
    def with_kinds(*texts):
        return file | {"happenings": [{"kind": "work", "text": text} for text in texts]}

    world = World.create(None, with_kinds("{actor} whistled"), params={"happenings.rate": 1})
    world.run(1)
    world.apply(with_kinds("{actor} hummed"))
    world.run(1)
    assert {(x.tick, x.text.split()[1].strip(".")) for x in world.events("happened")} == {
        (1, "whistled"),
        (2, "hummed"),
    }


def test_the_command_asks_first_and_run_takes_the_applied_file(lethe, file, monkeypatch):
    Path("mine.yaml").write_text(yaml.safe_dump(file))
    lethe("run", "mine.yaml", "--ticks", "1")
    Path("mine.yaml").write_text(yaml.safe_dump(file | {"players": ["Kestra", "Zed"]}))
    assert "lethe apply" in lethe("run", "mine.yaml", "--ticks", "1").err
    unasked = lethe("apply", "mine.yaml")
    assert "adds a player: Zed" in unasked.out
    assert "--yes" in unasked.err
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("typer.confirm", lambda _: True)
    assert "Applied 1 change, on day 1." in lethe("apply", "mine.yaml").out
    assert "Error" not in lethe("run", "mine.yaml", "--ticks", "1").err
