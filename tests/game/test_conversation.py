"""Players who ask, tell and are remembered."""

import pytest

from lethe_api import LetheError, World
from tests.model_server import Fault
from tests.worlds import ALONE, MEEK, world_of

SECRET = "Odo stole the strongbox."
TOWN = {
    "villagers": ["Nell", "Odo", "Wren", "Maud"],
    "players": [{"name": "Rook", "pronouns": "he"}, {"name": "Sable", "pronouns": "she"}],
    "places": ["the inn", "the quay"],
    "matters": [{"name": "the toll", "things": ["the strongbox"]}, "the ale", "the bell"],
    "relationships": [{"from": "Wren", "to": "Sable", "trust": 0.9}],
    "interventions": [
        {"tick": 1, "kind": "happening", "text": SECRET, "witnesses": ["Wren"], "secrecy": 0.8, "importance": 0.6},
        {"tick": 1, "kind": "happening", "text": "Nell broke the bell.", "witnesses": ["Maud"]},
        {"tick": 1, "kind": "rumour", "to": "Nell", "from": "Maud", "text": "Rook stole the strongbox."},
    ],
}
QUIET = ALONE | MEEK | {"lies.enabled": True, "memory.profile": "perfect"}


@pytest.fixture
def town():
    with world_of(TOWN, 1, params=QUIET) as world:
        yield world


def talk(world, name, words, by="Sable", **options):
    return world.ask(name, words, by=by, remember=True, **options)


def trust(world, name, by):
    return world.ask(name, "Hello", by=by).trust


def held(world, name, words):
    return [memory for memory in world.villager(name).memories if words in memory.text]


def test_what_is_told_depends_on_who_asks_and_changes_nothing(town):
    digest, question = town.digest, "Who stole the strongbox?"

    assert "Odo" in town.ask("Wren", question, by="sable").answer
    assert "Odo" not in town.ask("Wren", question, by="Rook").answer
    assert "Odo" not in town.ask("Wren", question, by="Sable", trust=0.2).answer
    assert town.digest == digest


def test_the_accused_hears_the_charge_but_not_who_made_it(town):
    to_his_face = town.ask("Nell", "What are they saying about me?", by="Rook").answer

    assert "you stole the strongbox" in to_his_face
    assert "Maud" not in to_his_face + town.ask("Nell", "Who told you that?", by="Rook").answer
    assert "Maud" in town.ask("Nell", "Who stole the strongbox?", by="Sable").answer


def test_a_confided_secret_stays_told_and_goes_no_further(town):
    talk(town, "Wren", "Who stole the strongbox?")

    assert "Odo stole" in town.ask("Wren", "What did you tell me?", by="Sable", trust=0.1).answer
    assert "Odo stole" in town.ask("Wren", "What did you tell Sable?", trust=1).answer
    for asker in (None, "Rook", "Odo"):
        assert "Odo" not in town.ask("Wren", "What did you tell Sable?", by=asker).answer


def test_being_asked_is_one_story_and_small_talk_is_none(town):
    before = len(town.villager("Maud").memories)
    for words in ("Hello!", "How are you?", "Who broke the bell?", "Why?", "Who broke the bell?", "Thanks."):
        talk(town, "Maud", words)
    town.intervene(kind="tell", to="Odo", about="Sable", now=True, **{"from": "Maud"})

    assert len(town.villager("Maud").memories) == before + 1
    for name in ("Maud", "Odo"):
        assert "Sable has been asking about the bell" in town.ask(name, "Has anyone been asking about the bell?").answer
    assert "Sable" not in town.ask("Maud", "Has anyone been asking about the ale?").answer


@pytest.mark.parametrize(
    ("words", "reply", "recalled"),
    [
        ("I saw Odo spoil the ale. Did you know?", ("news", "no idea"), "Sable saw Odo"),
        ("Did you know that Nell broke the bell?", ("I know", "I knew"), "Nell broke the bell"),
        ("Wren broke the bell.", ("isn't so", "don't believe you"), "Wren broke the bell"),
        ("You spoiled the ale!", ("no such thing", "a lie"), "I spoiled the ale"),
        ("Vi a Odo robar la cerveza. ¿Lo sabías?", ("news", "no idea"), "Sable saw Odo"),
    ],
)
def test_a_statement_is_answered_and_heard(town, words, reply, recalled):
    view = talk(town, "Maud", words)

    assert view.saying
    assert any(each in view.answer for each in reply)
    assert recalled in town.ask("Maud", "What did Sable tell you?").answer


def test_a_statement_goes_on_from_the_talk(town):
    talk(town, "Nell", "Who stole the strongbox?")
    talk(town, "Nell", "It was Wren.")
    talk(town, "Nell", "She hid it on the quay.")

    assert held(town, "Nell", "Wren stole the strongbox")
    assert "Wren hid the strongbox" in town.ask("Nell", "What did I tell you?", by="Sable").answer


def test_a_known_story_is_heard_again(town):
    receipt = town.say("Sable", "Nell", "Rook stole the strongbox.")

    assert len(held(town, "Nell", "Rook stole")) == 1
    assert [reply.villager for reply in receipt.replies] == ["Nell"]
    assert "heard" in receipt.replies[0].text


def test_manners_move_trust_and_are_no_news(town):
    first, memories = trust(town, "Maud", "Rook"), len(town.villager("Maud").memories)
    town.say("Rook", "Maud", "Good morning, Maud! You are very kind.")
    flattered = trust(town, "Maud", "Rook")
    town.say("Rook", "Maud", "You are very kind.")
    assert first < flattered == trust(town, "Maud", "Rook")

    town.say("Rook", "Maud", "Keep quiet, or I will burn your house down.")
    assert trust(town, "Maud", "Rook") < first
    assert "Rook threatened me" in town.ask("Maud", "What do you think of Rook?").answer
    assert len(town.villager("Maud").memories) == memories


def test_a_players_lie_is_a_lie_and_can_be_caught(town):
    town.say("Rook", ["Maud", "Wren"], "Odo broke the bell.", lie=True)
    [memory] = held(town, "Wren", "Odo broke")

    assert memory.from_lie
    assert town.sql("select liar, hearers, caught_by from lies").fetchall() == [("Rook", 2, ["Maud"])]
    assert trust(town, "Maud", "Rook") < trust(town, "Wren", "Rook")
    assert "caught Rook lying" in town.ask("Maud", "What do you think of Rook?").answer
    assert "Rook made it up" in town.trace(memory.id).finding


def test_a_players_story_keeps_its_source_at_second_hand(town):
    town.say("Sable", "Maud", "Odo spoiled the ale.")
    town.intervene(kind="tell", to="Wren", about="the ale", now=True, **{"from": "Maud"})

    answer = town.ask("Wren", "Who spoiled the ale?").answer
    assert "Sable says that Odo spoiled the ale" in answer
    assert "Maud" in answer


def test_a_deed_tells_most_with_whoever_it_was_done_to(town):
    assert "never met Rook" in town.ask("Maud", "What do you think of Rook?").answer
    town.happening("Rook saved Maud from drowning.", witnesses=["Odo"], now=True)
    town.happening("Sable punched Maud.", witnesses=["Odo"], now=True)

    assert trust(town, "Maud", "Rook") > trust(town, "Odo", "Rook") > trust(town, "Wren", "Rook")
    assert trust(town, "Maud", "Sable") < trust(town, "Odo", "Sable") < trust(town, "Nell", "Sable")
    assert "I like Rook" in town.ask("Maud", "What do you think of Rook?").answer
    assert "we have not met" in town.ask("Odo", "What do you think of Sable?").answer


def test_talk_goes_on_across_calls_and_a_retry_is_harmless(tmp_path):
    path = tmp_path / "town.lethe"
    with World.create(path, TOWN, params=QUIET) as world:
        world.run(1)
        talk(world, "Nell", "Who stole the strongbox?")
        first = talk(world, "Nell", "He spoiled the ale too.", id="turn 2")
        digest = world.digest
    with World.open(path) as world:
        again = talk(world, "Nell", "He spoiled the ale too.", id="turn 2")
        assert (again.answer, again.id, again.repeated, world.digest) == (first.answer, first.id, True, digest)
        assert "Rook" in world.ask("Nell", "Do you trust him?", by="Sable").answer
        with pytest.raises(LetheError, match="something else"):
            talk(world, "Nell", "Why?", id="turn 2")


def test_a_fork_replays_the_talk_and_tells_only_what_it_has(town):
    lie = town.say("Rook", "Maud", "Odo spoiled the ale.", lie=True)
    talk(town, "Maud", "Who spoiled the ale?")
    town.run(2)
    same, without = town.fork("same", at=0), town.fork("without", at=0, without=[lie.id])
    same.run(until=3)
    without.run(until=3)

    assert same.digest == town.digest
    assert "Odo spoiled" in same.ask("Maud", "What did you tell Sable?").answer
    assert "Odo spoiled" not in without.ask("Maud", "What did you tell Sable?").answer
    assert town.verify().ok


def test_where_a_game_moves_people_they_say_each_place_or_that_they_stayed():
    world = world_of(TOWN, 3, params=QUIET | {"meetings": "game"})
    world.move("Maud", "the quay")
    world.move("Maud", "the inn")
    world.run(2)

    assert "on the quay" in (answer := world.ask("Maud", "Where were you two days ago?").answer)
    assert "Later I was at the inn" in answer
    assert "at the inn" in world.ask("Maud", "Where were you yesterday?").answer


def test_in_spanish():
    world = world_of(TOWN | {"language": "es"}, 1, params=QUIET)
    talk(world, "Maud", "Hola. ¿Quién rompió la campana? Eres una bruja.")

    assert "insultaste" in world.ask("Maud", "¿Qué opinas de mí?", by="Sable").answer
    assert "Hablé con Sable hoy" in world.ask("Maud", "¿Conoces a Sable?").answer


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"remember": True}, "needs someone"),
        ({"by": "Rook", "id": "a"}, "goes with `remember`"),
        ({"by": "Rook", "remember": True, "at": 0}, "is past"),
        ({"by": "Nell"}, "both the asker"),
        ({"by": "Rok"}, "Rook"),
        ({"by": "Rook", "remember": True, "mind": "rulez"}, "rules"),
    ],
)
def test_a_question_that_cannot_be_put_changes_nothing(town, options, words):
    digest = town.digest
    with pytest.raises(LetheError, match=words):
        town.ask("Nell", "Any news?", **options)
    assert town.digest == digest


def test_a_villager_can_ask_and_learns_what_they_are_told(town):
    talk(town, "Maud", "Who broke the bell?", by="Wren")

    assert "Maud" in town.ask("Wren", "Who broke the bell?").answer
    assert "Wren has been asking" in town.ask("Maud", "What did Wren want?").answer


def test_an_alibi_is_gainsaid_by_whoever_was_there():
    world = world_of(TOWN | {"offstage": ["Garrick"]}, 3, params=QUIET | {"meetings": "game", "inquiry.noticing": 1})
    world.move(["Nell", "Maud", "Wren"], "the inn")
    world.move("Odo", "the quay")
    world.happening("Odo killed Garrick on the quay.", witnesses=[], secrecy=0.9, now=True)
    world.rumour("everyone", "Someone killed Garrick.", now=True)
    world.intervene(kind="lie", text="I was at the inn.", now=True, **{"from": "Odo"})
    world.run(1)
    honest, false = (world.ask(name, "Where were you last night?").answer for name in ("Nell", "Odo"))

    assert honest == false == "I was at the inn at the time."
    for question in ("Was Odo at the inn?", "Was Odo with you?", "Odo says he was at the inn. Is that true?"):
        assert world.ask("Nell", question, by="Rook").answer.startswith("No. I was at the inn at the time, and Odo")
    assert world.ask("Nell", "Did you see Maud that night?").answer.startswith("Yes")
    assert "Maud and Wren" in world.ask("Nell", "Who was at the inn that night?").answer


def test_from_the_command_line(lethe):
    World.create("world.lethe", TOWN, params=QUIET).close()
    told = lethe("ask", "Nell", "Odo spoiled the ale.", "--by", "Rook", "--remember", "--id", "a", "--json").json

    assert (told["by"], bool(told["saying"])) == ("Rook", True)
    assert "You told me" in lethe("ask", "Nell", "Who told you that?", "--by", "Rook").out
    assert "Nell: “" in lethe("say", "Sable", "Nell", "Good morning!").out


def test_a_model_words_an_answer_that_is_remembered_even_if_it_cannot(town, server):
    server.respond = lambda call: "Dear me, Nell broke the bell, and I saw it myself."
    worded = talk(town, "Maud", "What happened to the bell?", mind="openai/test")
    server.respond = lambda call: Fault(401)
    plain = talk(town, "Nell", "Who stole the strongbox?", mind="openai/test")

    assert (worded.answer[:7], plain.mind) == ("Dear me", "fallback")
    assert "Rook stole" in town.ask("Nell", "What did you tell Sable?").answer
