"""A running world can be edited, and what is added or changed really works."""

import gzip
from pathlib import Path

import pytest

from lethe_api import LetheError, World
from lethe_api.mcp.edit_tools import edit_tools
from lethe_core.scenarios.edit_forms import NEEDS

TOWN = {
    "villagers": [{"name": "Ann", "goals": ["keep the bread safe"]}, "Ben", "Cy", "Di"],
    "players": ["Kestra"],
    "places": ["the yard", "the inn"],
    "matters": ["the bread", "the bell"],
    "factions": {"the Guild": ["Ann", "Ben"]},
    "params": {"generations.enabled": False},
}
EVERY_EDIT = [
    {"kind": "place", "name": "the mill"},
    {"kind": "neighbourhood", "name": "Hill", "places": ["the tower"]},
    {"kind": "matter", "name": "the honey", "things": ["the honeycomb"], "words": ["bees"], "sort": "food"},
    {"kind": "player", "name": "Zed", "pronouns": "she", "faction": "Guild", "notes": "A spy."},
    {"kind": "offstage", "name": "Old Bram", "dead": True},
    {"kind": "faction", "name": "the Millers", "members": ["Cy", "Kestra"], "standing": {"Guild": "hostile"}},
    {"kind": "standing", "from": "Guild", "to": "Millers", "standing": -0.5, "mutual": False},
    {"kind": "haunt", "faction": "Millers", "place": "the mill"},
    {"kind": "join", "who": "Di", "faction": "Millers"},
    {"kind": "leave", "who": ["Ben", "Zed"], "faction": "Guild"},
    {"kind": "tie", "from": "everyone", "to": "Zed", "trust": 0.9},
    {"kind": "change", "who": "Di", "role": "constable", "workplace": "the tower", "traits": {"openness": 0.1}},
    {"kind": "note", "about": "the mill", "text": "A trapdoor."},
    {"kind": "happening", "text": "Zed stole the honeycomb.", "witnesses": ["Ann", "Ben"]},
    {"kind": "pin", "about": "the honeycomb"},
    {"kind": "unpin", "about": "the honeycomb", "who": "Ann"},
    {"kind": "forget", "who": "Ben", "person": "Zed"},
]


@pytest.fixture
def world():
    made = World.create(None, TOWN)
    made.run(2)
    return made


def state(world):
    return world._state(None)


def test_every_edit_is_history_like_any_other(world, tmp_path):
    assert {entry["kind"] for entry in EVERY_EDIT} >= {*NEEDS}
    report = world.report(EVERY_EDIT)
    assert not any(receipt.lapsed for receipt in report.receipts)
    world.run(16)
    twin = world.fork("twin", 1)
    twin.run(until=18)
    assert twin.digest == world.digest
    assert world.verify().ok
    assert world.scene(at=1).neighbourhoods[0].places == ("the yard", "the inn")
    assert "the mill" in {event.place for event in world.events("went")}
    assert state(world).villagers["Di"].person.neighbourhood == "Hill"
    for language in ("en", "es"):
        told = [str(act) for act in world.speaking(language).acts()]
        assert len(told) == len(EVERY_EDIT)
        assert all(line.rstrip("”")[-1:] not in ":{" and "trapdoor" not in line and "spy" not in line for line in told)
    world.export(tmp_path / "all.jsonl")
    assert World.from_recording(tmp_path / "all.jsonl").digest == world.digest


def test_edits_can_be_scripted_or_queued():
    world = World.create(None, TOWN | {"interventions": [entry | {"tick": 2} for entry in EVERY_EDIT]})
    with pytest.raises(LetheError, match="Unknown place"):
        world.move("Ann", "the mill")
    assert world.add_place("the ford", tick=3).state == "queued"
    world.move("Ann", "the ford", tick=1)
    world.run(3)
    assert [act.lapsed for act in world.acts() if act.lapsed] == ["there is no “the ford” in this world"]
    assert not world.move("Ann", "the ford").lapsed


def test_new_names_are_read_and_new_things_are_befallen(world):
    world.report(EVERY_EDIT[:4])
    read = world.rumour("Ann", "Zed stole the honeycomb at the mill.", dry_run=True)
    assert (read.claim.cause, read.claim.matter, read.story["where"]) == ("Zed", "the honey", "the mill")
    assert any("the honeycomb" in kind.things for kind in state(world).setting.happenings)
    assert world.say("Zed", "Cy", "Ben burnt the bread.").reached == ("Cy",)
    world.stranger("Robin", pronouns="they", now=True)
    assert state(world).setting.pronouns == {"Zed": "she", "Robin": "they"}


def test_a_fork_without_an_addition_lets_what_needs_it_lapse(world):
    added = [world.add_place("the mill").id, world.add_player("Zed").id]
    world.meet("Ann", "Ben", place="the mill")
    world.say("Zed", "Cy", "Ben burnt the bread.")
    world.change("Cy", workplace="the mill")
    world.run(2)
    bare = world.fork("bare", without=added)
    bare.run(until=4)
    assert sum("there is no" in (act.lapsed or "") for act in bare.acts()) == 3


def test_ties_change_one_way_or_both_and_follow_a_feud(world):
    def trust(name, toward):
        return state(world).villagers[name].ties[toward].trust

    back = trust("Ben", "Ann")
    world.set_tie("Ann", "Ben", trust=0.1)
    assert (trust("Ann", "Ben"), trust("Ben", "Ann")) == (0.1, back)
    world.set_tie("Ann", "Cy", trust=0.8, mutual=True)
    world.set_tie("Ann", "Kestra", trust=0.8)
    world.add_faction("the Millers", members=["Cy", "Kestra"], standing={"the Guild": "hostile"})
    assert trust("Ann", "Cy") == trust("Cy", "Ann") == trust("Ann", "Kestra") < 0.6
    world.leave_faction("Cy", "the Millers")
    assert trust("Ann", "Cy") == 0.8
    assert world.leave_faction("Cy", "the Millers").lapsed


def test_links_decide_who_meets_in_a_network():
    world = World.create(None, TOWN | {"meetings": "network", "relationships": [{"from": "Ann", "to": "Ben"}]})
    world.set_tie("Ann", "Ben", link=False)
    world.set_tie("Cy", "Di", link=True)
    world.run(8)
    assert {frozenset((x.first.villager, x.second.villager)) for x in world.events("talked")} == {
        frozenset(("Cy", "Di"))
    }


def test_goals_are_set_added_and_dropped(world):
    def goals(name):
        return [goal.text for goal in state(world).villagers[name].goals]

    world.change("Ann", add_goals=[{"spread": "Ben stole the bell"}], drop_goals="keep the bread")
    assert len(goals("Ann")) == 1
    assert world.search("bell", villager="Ann").matches
    assert "no such goal" in world.change("Ann", drop_goals="fly").lapsed
    assert not world.change("Ben", drop_goals=world.villager("Ben").goals[0]).lapsed
    world.change("Ben", goals=["sing", "dance"])
    assert goals("Ben") == ["sing", "dance"]


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ({"kind": "place", "name": "Inn"}, "already"),
        ({"kind": "player", "name": "ann"}, "someone called Ann"),
        ({"kind": "faction", "name": "Guild"}, "`join`"),
        ({"kind": "tie", "from": "Ann", "to": "Ben"}, "needs a `trust`"),
        ({"kind": "tie", "from": "Kestra", "to": "Ben", "trust": 1}, "offstage"),
        ({"kind": "change", "who": "Kestra", "voice": "blunt"}, "Drop `voice`"),
        ({"kind": "leave", "who": "Ann"}, "`depart`"),
        ({"kind": "forget", "about": "the bread"}, "`who`"),
        ({"kind": "pin", "memory": "bread"}, "not an id"),
    ],
)
def test_a_bad_edit_is_refused_with_its_batch(world, entry, cause):
    digest = world.digest
    with pytest.raises(LetheError, match=cause):
        world.report({"kind": "place", "name": "the mill"}, entry)
    assert world.digest == digest
    assert not world.add_place("the mill").lapsed


def test_a_world_of_format_1_can_be_edited_and_given_its_file_again():
    old = Path(__file__).parents[1] / "formats" / "1" / "world.lethe.gz"
    Path("old.lethe").write_bytes(gzip.decompress(old.read_bytes()))
    with World.open("old.lethe") as world:
        assert not world.apply("grain-thief").changes
        assert world.forget("everyone", "the grain", dry_run=True).effects
        done = world.apply({"extends": "grain-thief", "players": ["Kestra"]})
        assert [line.text for line in done.changes] == ["Fate adds a player: Kestra."]
        world.add_place("the ford")
        assert world.say("Kestra", "everyone", "Bob burnt the grain at the ford.", pinned=True).reached
        world.run(2)
        assert world.verify().ok


def test_the_commands_and_tools_edit_too(lethe):
    World.create("world.lethe", TOWN).close()
    assert "adds a player: Zed" in lethe("edit", "player", "Zed", "--faction", "Guild").out
    assert "-0.4" in lethe("edit", "faction", "Millers", "--members", "Cy,Di", "--standing", "Guild=-0.4").out
    assert "-0.7" in lethe("edit", "standing", "Guild", "Millers", "-0.7").out
    assert "blame" in lethe("edit", "change", "Ann", "--add-goal", "blame=Zed,for=the bread").out
    assert "It is pinned" in lethe("god", "rumour", "Ann", "Zed stole the bell.", "--pinned", "--now").out
    assert "pinned" in lethe("show", "Ann").out
    assert "Queued for day 3" in lethe("edit", "place", "the mill", "--tick", "3").out
    with World.open("world.lethe") as world:
        tools = edit_tools(world.on)
        tie = {"kind": "tie", "details": {"from": "Ann", "to": "Zed", "trust": 1}, "branch": "main"}
        assert tools["village_edit"].call(tie)["state"] == "done"
        assert tools["village_forget"].call({"who": "Ann", "about": "bell", "branch": "main"})["reached"] == ["Ann"]
