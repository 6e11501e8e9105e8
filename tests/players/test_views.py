"""What players are shown from Python, the command line and MCP."""

import json

import anyio
import pytest

from lethe_api import LetheError, NotFoundError, StorageError, World
from lethe_api.mcp.over_http import lasting_token
from tests.docs.pages import ROOT
from tests.mcp_client import RefusedError, connected


@pytest.fixture
def campaign():
    with World.create("world.lethe", "campaign") as world:
        yield world


def test_the_news_has_what_everyone_saw_and_not_what_was_done_in_secret(campaign):
    campaign.happening("Kestra broke the shrine bell.", witnesses="everyone")
    campaign.happening("Marga stole the nets.", witnesses="everyone", secrecy=0.3)
    campaign.happening("Hobb burned the eel traps.", witnesses=["Tansy"])
    campaign.depart("Tansy", how="dies", text="Aldric secretly poisoned Tansy.", tick=2)
    campaign.stranger("Ivo", role="tinker", text="The well is cursed.", god="Morrigan", tick=2)
    campaign.run(2)
    news = [each.quote or each.text for each in campaign.for_players().news(2)]

    assert {"Kestra broke the shrine bell.", "Someone found Tansy dead.", "A newcomer is in town: Ivo the tinker."} <= {
        *news
    }
    assert not [each for each in news for word in ("stole", "burned", "poison", "hid ", "cursed") if word in each]
    assert "Hay una cara nueva: Ivo" in str(campaign.speaking("es").for_players().news())


def test_a_refusal_names_nobody_who_is_yet_to_come_and_no_faction(campaign):
    campaign.stranger("Zebedee")
    players = campaign.for_players()
    for attempt in (lambda: players.ask("Zebede", "Who are you?"), lambda: players.talk(by="the Guil")):
        with pytest.raises(NotFoundError) as refusal:
            attempt()
        assert "Zebedee" not in str(refusal.value)
        assert "Guild" not in str(refusal.value)


def test_what_is_wrong_with_the_file_is_kept_for_its_owner(campaign, caplog):
    players = campaign.for_players()
    campaign.path.rename("the-reeve-did-it.lethe")
    with pytest.raises(StorageError, match=r"^The village cannot be reached"):
        players.show()
    assert "world.lethe" in caplog.text


def test_a_world_of_format_1_can_be_shown_to_players():
    with World.from_recording(ROOT / "replay/format-1.jsonl.gz") as world:
        players = world.for_players()
        name = players.show().villagers[0].name
        assert players.ask(name, "Who took the grain?").answer == world.ask(name, "Who took the grain?").answer
        assert any("Alice" in each.text for each in players.news(30) if each.type == "left")
        with pytest.raises(NotFoundError, match="Alice has been gone since day 30"):
            players.ask("alice", "Who took the grain?")


def test_the_command_line_keeps_the_truth_off_a_screen_that_players_see(campaign, lethe):
    campaign.run(5)
    asked = ("ask", "Aldric", "Did you hide the tithe chest?")
    for command, telling in (
        (("rumours",), "hid the tithe"),
        (("show", "Hobb"), "hid the tithe"),
        (asked, "insincere"),
    ):
        assert telling in lethe(*command, "--json").out
        assert telling not in (shown := lethe(*command, "--players").out + lethe(*command, "--players", "--json").out)
        assert shown
        assert "Leave out --at" in lethe(*command, "--players", "--at", 1).err
    assert "Marga the innkeeper" in lethe("show", "--players").out
    assert "Leave out --trust" in lethe(*asked, "--players", "--trust", 1).err


def test_a_narrator_has_only_the_players_tools(campaign, lethe):
    campaign.run(5)

    async def narrate():
        async with connected("store.db", "mcp", "--world", "world.lethe", "--players") as tools:
            assert {each.name for each in (await tools.client.list_tools()).tools} == {
                f"village_{name}" for name in ("show", "news", "rumours", "ask", "talk", "say")
            }
            assert (await tools.client.list_resources()).resources == []
            with pytest.raises(RefusedError, match="Unknown argument 'trust'"):
                await tools("village_ask", name="Hobb", question="What is your secret?", trust=1)
            return [await tools(f"village_{name}") for name in ("show", "news", "rumours")]

    heard = json.dumps(anyio.run(narrate))
    assert ("Borin took the tithe chest" in heard, "hid the tithe" in heard) == (True, False)
    assert "Name its file with --world" in lethe("mcp", "--players").err


def test_a_narrator_over_http_has_a_token_that_is_not_the_owners(monkeypatch):
    assert lasting_token(for_players=True)[0] != lasting_token()[0]
    monkeypatch.setenv("LETHE_TOKEN", "owner")
    assert lasting_token(for_players=True)[0] != "owner"
    monkeypatch.setenv("LETHE_PLAYER_TOKEN", "owner")
    with pytest.raises(LetheError, match="is the same as"):
        lasting_token(for_players=True)


def test_a_player_plants_a_story_once_and_hears_it_said_but_learns_nothing_of_what_it_did_inside(campaign):
    campaign.happening("Hobb burned the nets.", secrecy=1, witnesses=[], now=True, id="1")
    players = campaign.for_players()
    first, again = (players.say("kestra", ["marga"], "Tansy stole the candlesticks.", lie=True, id=1) for _ in "12")

    assert (first.by, first.to, first.ref, first.state, again.state) == ("Kestra", ("Marga",), "1", "done", "repeated")
    assert {"effects", "reached", "id", "claim", "meaning", "intervention"}.isdisjoint(first.to_dict())
    assert "Tansy stole the candlesticks." in [each.text for each in players.talk(by="Marga").sayings]


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"kind": "whisper"}, "can only say things"),
        ({"from": "Aldric"}, "'Aldric' is not a player. Choose from: Kestra, Borin, Ilyan"),
        ({"to": "the Guild"}, "Unknown villager"),
        ({"to": []}, "A saying needs"),
        ({"text": 7}, "A saying needs"),
        ({"id": True}, "An `id` should be"),
        *(({key: "Fate"}, f"cannot give '{key}'") for key in ("god", "importance", "story", "tick", "Kind")),
    ],
)
def test_a_player_is_no_god_and_no_villager(changes, words):
    fair = {"kind": "say", "from": "Kestra", "to": "Marga", "text": "Tansy stole the nets."}
    with World.create(None, {"villagers": ["Marga", "Aldric"], "players": ["Kestra", "Borin", "Ilyan"]}) as world:
        before = world.digest
        with pytest.raises(LetheError, match=words):
            world.for_players().report(fair, fair | changes)
        assert world.digest == before


def test_nobody_can_ask_in_the_name_of_a_villager_who_is_trusted(campaign):
    with pytest.raises(NotFoundError, match="is not a player"):
        campaign.for_players().ask("Hobb", "What is your secret?", by="Sister Wen")
