"""What players try in their first evenings: family, bribes, good deeds and secrets."""

import pytest

from lethe_api import LetheError, World
from tests.worlds import ALONE, MEEK, world_of

CAMP = {
    "factions": {"the Union": {"leader": "Dagny", "goal": "close the shaft"}},
    "players": ["Vex"],
    "npcs": {
        "Brandt": {"age": 54, "gender": "male", "traits": "honest", "relationships": {"Lotte": "daughter"}},
        "Lotte": {"age": 17, "gender": "female"},
        "Dagny": {"gender": "female", "wants": "to close the shaft", "relationships": {"Rusk": "married"}},
        "Rusk": {
            "gender": "male",
            "traits": "greedy, corrupt",
            "fears": "Brandt",
            "secrets": ["He stole the ale.", "He killed Voss."],
        },
        "Pim": {"age": 400, "relationships": {"Nell": "sister", "Dagny": "secretly her father"}},
        "Nell": {"secret": "She is Pim's sister."},
        "Voss": {"dead": True},
    },
}


@pytest.fixture
def camp():
    with world_of(CAMP, 0, params=ALONE | MEEK) as world:
        yield world


def trust(world, name):
    return world.ask(name, "Hello", by="Vex").trust


def test_family_age_and_leaders_are_common_knowledge(camp):
    for name, question, expected in [
        ("Lotte", "Who is your father?", "Brandt is my father."),
        ("Brandt", "Do you have children?", "Lotte is my daughter."),
        ("Nell", "Who is Brandt's daughter?", "Lotte"),
        ("Rusk", "Are you married?", "Dagny is my wife."),
        ("Lotte", "Is Dagny married?", "Rusk is Dagny's husband."),
        ("Lotte", "¿Quién es tu padre?", "Brandt is my father."),
        ("Lotte", "How old are you?", "I am 17."),
        ("Lotte", "Who leads the Union?", "Dagny leads the Union."),
        ("Lotte", "Tell me about the Union.", "Dagny leads the Union."),
        ("Lotte", "Are Rusk and Dagny married?", "Rusk is Dagny's husband."),
        ("Lotte", "Is Brandt your father?", "Yes."),
        ("Rusk", "Are you afraid of Brandt?", "I keep clear of Brandt."),
        ("Dagny", "How can we help?", "to close the shaft."),
    ]:
        assert camp.ask(name, question, by="Vex", earlier=[]).answer.count(expected) == 1, question


def test_kinship_that_is_a_secret_and_an_uncanny_age_are_not_told(camp):
    questions = ("Do you have family?", "Who is Nell?", "What do you think of Dagny?", "How old are you?")
    said = " ".join(camp.ask("Pim", question, by="Vex").answer for question in questions)

    assert not any(word in said for word in ("sister", "sibling", "daughter", "father", "400"))


def test_an_unknown_relative_is_not_taken_for_the_villager(camp):
    assert " me" not in camp.ask("Dagny", "Do you think your father killed Voss?").answer


@pytest.mark.parametrize("offer", ["Here's five silver.", "I'll pay you if you tell me who Voss was.", "Te daré oro."])
def test_a_bribe_buys_the_venal_once_a_day_and_offends_the_honest(camp, offer):
    before = {name: trust(camp, name) for name in ("Rusk", "Brandt")}
    for name in ("Rusk", "Rusk", "Brandt"):
        answer = camp.ask(name, offer, by="Vex", remember=True)

    assert trust(camp, "Rusk") == pytest.approx(before["Rusk"] + 0.15, abs=0.01)
    assert trust(camp, "Brandt") < before["Brandt"]
    assert answer.saying is None
    assert ("Voss" in answer.answer) == ("Voss" in offer)


@pytest.mark.parametrize("words", ["Have you any money?", "What about the silver?", "There is no money."])
def test_talk_of_money_is_no_bribe(camp, words):
    before = trust(camp, "Rusk")
    camp.ask("Rusk", words, by="Vex", remember=True)

    assert trust(camp, "Rusk") == before


@pytest.mark.parametrize(
    ("deed", "sign"),
    [
        ("defended the town from bandits", 1),
        ("cured the plague", 1),
        ("cleared the rats out of the cellar", 1),
        ("defendió el pueblo de los bandidos", 1),
        ("refused to pay for the room", -1),
        ("walked to the mill", 0),
    ],
)
def test_a_deed_counts_for_what_it_did_and_not_for_its_harsh_words(camp, deed, sign):
    before = trust(camp, "Nell")
    camp.report({"kind": "happening", "text": f"Vex {deed}.", "witnesses": ["Nell"]})
    after = trust(camp, "Nell")

    assert (after > before) - (after < before) == sign


def test_the_gravest_secret_is_told_first(camp):
    first = camp.ask("Rusk", "Are you hiding something?", trust=1).answer
    second = camp.ask("Rusk", "Any other secrets?", trust=1).answer

    assert "Voss" in first
    assert "ale" in second


def test_each_thing_that_the_asker_said_is_given_as_their_word(camp):
    for name in ("Brandt", "Pim"):
        camp.say("Vex", "Lotte", f"{name} killed Voss.")

    assert "And " not in camp.ask("Lotte", "What did I tell you?", by="Vex").answer


def test_whoever_doubts_a_charge_is_not_listed_as_making_it(camp):
    camp.report({"kind": "happening", "text": "Pim broke the bell.", "witnesses": ["Lotte"]})
    camp.say("Vex", ["Lotte", "Dagny"], "Nell broke the bell.")

    assert [each.said_by for each in camp.talk().sayings if each.text == "Nell broke the bell."] == [("Dagny",)]


def test_a_victim_who_is_offstage_is_no_player():
    with World.create(None, "mystery") as world:
        assert world.vocabulary().players == () == world.villager("Pip").player_ties
        with pytest.raises(LetheError, match="dead or gone"):
            world.ask("Pip", "Who killed me?", by="Corwin")


def test_one_word_of_a_name_will_do_unless_two_have_it():
    town = {"villagers": ["Overseer Brandt", "Dagny Holt", "Ivo Holt"], "players": ["Brother Anselm"]}
    with world_of(town, 0) as world:
        world.say("Anselm", "Brandt", "Hello.")
        world.meet("Dagny", "Brandt")

        assert world.ask("brandt", "Have we met?", by="Anselm").villager == "Overseer Brandt"
        with pytest.raises(LetheError, match="Dagny Holt or Ivo Holt"):
            world.villager("Holt")


def test_the_dead_say_nothing(camp):
    with pytest.raises(LetheError, match="Voss is dead"):
        camp.say("Voss", "Nell", "Boo.")


CROSSING = {
    "players": ["Mira"],
    "npcs": {
        "Dale": "sheriff",
        "Pete": "stable boy",
        "Rosa": "baker",
        "Ivo": {"job": "baker", "knows": "Rosa bought arsenic."},
        "Judge Harker": {"dead": True},
    },
}


@pytest.mark.parametrize(
    ("text", "who", "whom"),
    [
        ("I saw the sheriff steal the horses.", "Dale", None),
        ("The stable boy poisoned the judge.", "Pete", "Judge Harker"),
        ("The baker hit the sheriff.", "the baker", "Dale"),
    ],
)
def test_a_role_or_title_names_its_only_holder(text, who, whom):
    with world_of(CROSSING, 0) as world:
        story = world.say("Mira", "Ivo", text).story

        assert (story.get("who"), story.get("whom")) == (who, whom)


def test_a_players_accusation_travels():
    with world_of(CROSSING, 0) as world:
        world.say("Mira", "Pete", "Dale stole the horses.")
        world.run(5)

        assert max(len(each.said_by) for each in world.talk(about="horses").sayings) > 1


def test_what_another_knows_of_someone_is_not_put_about_by_them():
    with world_of(CROSSING, 0) as world:
        assert [each.said_by for each in world.talk(about="arsenic").sayings] == [("Ivo",)]
        assert "arsenic" not in world.ask("Rosa", "Any news?").answer
        assert "Yes" in world.ask("Rosa", "Did you buy arsenic?", earlier=[]).answer
