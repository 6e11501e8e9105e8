"""Which token opens what, and which sites may call."""

import json
from contextlib import closing
from pathlib import Path

import anyio
import httpx
import pytest

from lethe_api import LetheError, World, serving
from lethe_api.daemon.keeper import Keeper
from lethe_api.http.access import Access
from lethe_api.http.origins import origins
from lethe_api.http.village.feed import Feeds
from lethe_api.library import Library
from tests.http.client import refusal

GAME = "https://game.example"


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    path = tmp_path_factory.mktemp("access") / "world.lethe"
    World.create(path, "campaign").close()
    with closing(Library(path)) as opened:
        yield opened


def caller(library, access):
    """The server's app, in this process."""
    keeper = Keeper(library, 1)
    transport = httpx.ASGITransport(serving.app_for(library, keeper, Feeds(library, keeper), access))

    def call(route, token=None, method="GET", **headers):
        async def send():
            async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
                bearing = {"Authorization": f"Bearer {token}"} if token else {}
                named = {name.replace("_", "-"): value for name, value in headers.items()}
                return await client.request(method, f"/api/{route}", headers=bearing | named)

        return anyio.run(send)

    return call


@pytest.fixture(scope="module")
def call(library):
    return caller(library, Access("owner", "player", (GAME,)))


def test_one_path_gives_each_token_its_own_view(call):
    assert "measures" in call("village", "owner").json()
    assert call("village", "player").json() == call("village?players=true", "owner").json()
    assert call("village", "player").json()["players"] == ["Kestra", "Borin", "Ilyan"]
    assert call("village?players=false", "player").json() == call("village", "player").json()
    assert call("village?players=true").status_code == call("village", "wrong").status_code == 401


def test_a_route_of_the_owners_is_refused_like_one_that_does_not_exist(call):
    assert refusal(call("cases", "player"), 403) == refusal(call("nothing/here", "player"), 403)
    assert "Leave out `at`" in refusal(call("village?at=0", "player"), 403)


def test_with_only_the_players_token_set_the_owners_is_made_up(monkeypatch):
    monkeypatch.setenv("LETHE_PLAYER_TOKEN", "player")
    first, second = Access.configured("127.0.0.1"), Access.configured("127.0.0.1")
    assert (first.made_up, len({first.token, second.token, "player"})) == ("LETHE_TOKEN", 3)


def test_a_server_for_players_alone_shows_the_owner_no_more_and_never_hands_out_their_token(library, monkeypatch):
    assert Access.configured("127.0.0.1", only_players=True).tokens == ()
    monkeypatch.setenv("LETHE_TOKEN", "owner")
    access = Access.configured("127.0.0.1", only_players=True)
    call = caller(library, access)

    assert access.player_token not in (None, "owner")
    assert call("village", "owner").json() == call("village", access.player_token).json()
    assert (call("cases", "owner").status_code, call("village").status_code) == (403, 401)


@pytest.mark.parametrize(
    ("variables", "arguments", "words"),
    [
        ({"LETHE_TOKEN": "same", "LETHE_PLAYER_TOKEN": " same"}, [], "is the same as LETHE_TOKEN"),
        ({"LETHE_PLAYER_TOKEN": "sésame"}, [], "LETHE_PLAYER_TOKEN travels in a header"),
        ({}, ["--players", "--host", "village.example"], "Set LETHE_PLAYER_TOKEN"),
        ({}, ["--allow-origin", "*"], "lets any site in"),
        ({"LETHE_ALLOW_ORIGINS": f"{GAME}, null"}, [], "The origin null lets any site in"),
    ],
)
def test_what_would_leave_the_truth_open_is_refused_before_anything_is_made(
    lethe, monkeypatch, variables, arguments, words
):
    monkeypatch.setattr(serving, "bind", lambda host, port: pytest.fail("It tried to listen."))
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    result = lethe("serve", *arguments)
    assert (result.code, words in result.err, Path("world.lethe").exists()) == (2, True, False)


def test_serve_prints_the_link_for_players_and_the_owners_only_if_it_was_made_up(lethe, monkeypatch):
    monkeypatch.setattr(serving, "serve", lambda *_, on_ready, **__: on_ready("http://here"))
    monkeypatch.setenv("LETHE_PLAYER_TOKEN", "a+b")
    assert "#token=" in json.loads(lethe("serve", "--port", 0, "--json").out)["owner_url"]

    monkeypatch.setenv("LETHE_TOKEN", "owner")
    said = lethe("serve", "--port", 0).out
    assert ("http://here/players#token=a%2Bb" in said, "owner" in said) == (True, False)


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("HTTPS://Game.Example:443/", GAME),
        ("http://localhost:80", "http://localhost"),
        ("http://localhost:5173/", "http://localhost:5173"),
        ("https://game.example:80", "https://game.example:80"),
        ("http://[0:0:0:0:0:0:0:1]:3000", "http://[::1]:3000"),
        ("https://España.example", "https://xn--espaa-rta.example"),
        ("capacitor://localhost", "capacitor://localhost"),
        ("NULL", "null"),
    ],
)
def test_an_origin_is_taken_as_people_type_it(typed, sent):
    assert origins([f" {typed}, {typed}"]) == (sent,)


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("localhost:5173", "Begin it with its scheme"),
        ("https://game.example/play/index.html", f"write {GAME}."),
        ("https://me@game.example", f"write {GAME}."),
        ("https://*.example", "List each site in full"),
        ("file:///game/index.html", "has the origin null"),
        ("http://game.example:port", "Write a scheme, a host"),
        ("http://", "Write a scheme, a host"),
    ],
)
def test_what_is_no_origin_is_refused_with_advice(typed, advice):
    with pytest.raises(LetheError, match=advice):
        origins([typed])


def test_a_preflight_needs_no_token(call):
    wanted = {"Access_Control_Request_Method": "POST", "Access_Control_Request_Headers": "authorization,last-event-id"}
    listed, other = (call("ask", method="OPTIONS", Origin=each, **wanted) for each in (GAME, "https://other.example"))

    assert (listed.status_code, listed.headers["Access-Control-Allow-Origin"]) == (204, GAME)
    assert {"authorization", "last-event-id"} <= set(listed.headers["Access-Control-Allow-Headers"].split(", "))
    assert (other.is_success, "Access-Control-Allow-Origin" in other.headers) == (False, False)


@pytest.mark.parametrize(
    ("route", "token", "status"),
    [
        ("pulse", "owner", 200),
        ("pulse", "player", 200),
        ("pulse", None, 401),
        ("cases", "player", 403),
        ("no", "owner", 404),
    ],
)
def test_a_listed_site_can_read_answers_and_errors_alike(call, route, token, status):
    response = call(route, token, Origin=GAME)
    assert (response.status_code, response.headers["Access-Control-Allow-Origin"]) == (status, GAME)


@pytest.mark.parametrize(
    "origin", ["http://game.example", f"{GAME}.other.example", f"{GAME}:8443", "https://gamexexample", "null"]
)
@pytest.mark.parametrize("token", ["owner", "player"])
def test_any_other_site_is_refused_even_with_a_token(call, origin, token):
    response = call("pulse", token, Origin=origin)
    assert ("other sites" in refusal(response, 403), "Access-Control-Allow-Origin" in response.headers) == (True, False)


def test_what_is_done_in_secret_changes_the_owners_pulse_and_not_a_byte_for_players(call, library):
    def read():
        return [call(route, "player").text for route in ("pulse", "village", "news", "talk", "rumour-table")]

    before, pulse = read(), call("pulse", "owner").json()
    library.world().happening("Tansy burned the nets.", secrecy=1, witnesses=["Hobb"], now=True)
    assert (read(), call("pulse", "owner").json()["digest"] != pulse["digest"]) == (before, True)

    library.world().rumour("Marga", "Ilyan stole the candlesticks.", now=True)
    assert read()[0] != before[0]
