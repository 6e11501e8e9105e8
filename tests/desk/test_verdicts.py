"""A version is judged against what happened, however it began."""

from pathlib import Path

import pytest
import yaml
from msgspec.structs import replace

from lethe_core.village.story import Root
from lethe_projections.views.desk.verdicts import Judge
from tests.worlds import ALONE, MEEK, world_of

CASES = yaml.safe_load(Path(__file__).with_name("verdicts.yaml").read_text(encoding="utf-8"))
TOWN = {"villagers": ["Ann", "Ben", "Cy", "Di"], "players": ["Kestra"], "places": ["the inn", "the quay"]}
THEFT = {"kind": "happening", "text": "Ann stole the bread on the quay.", "witnesses": [], "secrecy": 0.9}


def after(*acts):
    world = world_of(TOWN, 1, params=ALONE | MEEK, matters=["the bread"])
    world.report(*acts)
    return world


def entry(world, text):
    [found] = (each for each in world.desk().rumours if each.text == text)
    return found


def says(text, to="Ben", lie=True):
    return {"kind": "say", "from": "Kestra", "to": to, "text": text, "lie": lie}


@pytest.mark.parametrize("case", CASES, ids=["en", "es"])
def test_each_planted_rumour_gets_the_verdict_of_the_table(case):
    scenario = {key: value for key, value in case.items() if key != "said"}
    scenario["interventions"] = [each | {"tick": 1} for each in case["interventions"]]
    world = world_of(scenario, 1, params=ALONE | MEEK | {"memory.profile": "perfect"})
    world.report(*({"kind": "rumour", "to": "Gus", "text": text} for text in case["said"]))

    rulings = {each.began_as: each.ruling for each in world.villager("Gus").memories if each.planted}
    wrong = {
        text: (rulings[text].verdict, rulings[text].reason)
        for text, (verdict, *words) in case["said"].items()
        if rulings[text].verdict != str(verdict).lower() or not all(each in rulings[text].reason for each in words)
    }
    assert not wrong


def test_a_planted_falsehood_is_called_false_wherever_it_is_shown():
    text = "Cy stole the bread."
    world = after(THEFT, {"kind": "rumour", "to": "Ben", "text": text})
    [memory], [summary] = world.villager("Ben").memories, (each for each in world.rumours() if each.planted)
    views = [memory, summary, world.trace(memory.id).autopsy, world.search("Cy").matches[0].memory]

    assert {(each.began_as, each.truth, each.ruling.verdict) for each in views} == {(text, text, "false")}
    assert (entry(world, text).happened, entry(world, text).unfounded) == (THEFT["text"], False)


def test_a_rumour_comes_true_when_its_happening_is_reported():
    world = after({"kind": "rumour", "to": "Ben", "text": "Ann stole the bread."})
    assert [(each.verdict, each.unfounded, each.happened) for each in world.desk().rumours] == [("false", True, None)]

    world.report(THEFT)
    assert {each.verdict for each in world.desk().rumours} == {"true"}


def test_a_lie_stays_one_in_the_mouth_of_someone_who_believes_it():
    world = after(
        THEFT,
        says("Cy stole the bread."),
        {"kind": "tell", "from": "Ben", "to": "Di"},
        {"kind": "lie", "from": "Ann", "to": "Cy", "text": "Di burned the boat."},
    )
    players, villagers = world.desk("Cy bread").rumours[0], world.desk("boat").rumours[0]

    assert (players.verdict, players.liar, players.said_by) == ("lie", "Kestra", ("Ben", "Di"))
    assert (villagers.verdict, villagers.liar) == ("lie", "Ann")
    memory = world.villager("Ben").memories[0]
    assert memory.from_lie
    assert "Kestra made it up" in world.trace(memory.id).finding


def test_a_players_honest_mistake_is_no_lie_and_nor_is_a_lie_that_happens_to_be_so():
    world = after(THEFT, says("Cy stole the bread.", lie=False), says("Ann stole the bread.", "Di"))

    assert (entry(world, "Cy stole the bread.").verdict, entry(world, "Cy stole the bread.").liar) == ("false", None)
    assert (world.desk(by="Di").rumours[0].verdict, world.desk(by="Di").rumours[0].liar) == ("true", "Kestra")


@pytest.mark.parametrize(
    "text", ["I never burned the boat.", "I did not break the bell.", "I saw Ann steal the bread."]
)
def test_a_liar_is_taken_at_their_word_where_only_they_could_know(text):
    world = after(THEFT, {"kind": "happening", "text": "Somebody broke the bell.", "witnesses": []}, says(text))

    assert [each.verdict for each in world.desk(by="Ben").rumours] == ["lie"]


@pytest.mark.parametrize(
    ("deeds", "culprit", "verdict", "words"),
    [
        ([THEFT], "Ann", "true", "drifted into the truth"),
        ([THEFT], "Di", "false", "began as"),
        ([], "Di", "lie", "changed"),
    ],
)
def test_a_lie_whose_culprit_has_drifted_is_judged_afresh(deeds, culprit, verdict, words):
    world = after(*deeds, says("Cy stole the bread."))
    village = world._branch.village(world.tick)
    [memory] = village.villagers["Ben"].memories.values()
    drifted = replace(memory, story=memory.story.recast(actor=culprit), root=Root("rewrite", memory.id))

    ruling = Judge(world._branch, village).ruling(drifted)
    assert (ruling.verdict, ruling.liar) == (verdict, "Kestra")
    assert words in ruling.reason


def test_what_a_player_has_asked_or_owned_up_to_is_true():
    world = after({"kind": "happening", "text": "Kestra stole the bread.", "witnesses": []})
    world.report(says("I stole the bread.", lie=False))
    world.ask("Cy", "What do you know of the quay?", by="Kestra", remember=True)

    assert [each.verdict for each in world.desk("Kestra").rumours] == ["true", "true"]


def test_a_happening_that_is_only_someones_word_is_judged_by_what_they_said():
    said = ["Ann denied stealing the bread.", "Ben denied stealing the bread.", "Ben said that Cy stole the bread."]
    world = after(THEFT, *({"kind": "happening", "text": text, "witnesses": ["Di"]} for text in said))

    assert [entry(world, text).verdict for text in said] == ["lie", "true", "partly true"]


@pytest.mark.parametrize(("scenario", "seed"), [("mystery", 2), ("campaign", 1)])
def test_in_a_whole_run_liars_lie_and_what_is_held_as_it_happened_is_true(scenario, seed):
    world = world_of(scenario, 25, seed)
    village = world._branch.village(world.tick)
    judge = Judge(world._branch, village)
    memories = [memory for each in village.villagers.values() for memory in each.memories.values()]
    intact = [m for m in memories if m.origin[0] in "hfv" and m.story == village.origins[m.origin].story]

    assert {judge.ruling(each).verdict for each in intact} == {"true"}
    assert {judge.ruling(each).verdict for each in memories if each.lie} == {"lie"}
    assert not any("Aldous stabbed" in x.text or "Aldric hid" in x.text for x in world.talk(at=3).sayings)
