"""Every route that the server has is tried with the players' token, on the mystery, and none gives a secret away."""

import json
import re
from contextlib import closing
from itertools import islice

import httpx
import pytest

from lethe_api import World
from lethe_api.daemon.keeper import Keeper
from lethe_api.http.access import Access
from lethe_api.http.players.app import players_app
from lethe_api.http.village.app import village_app
from lethe_api.http.village.feed import Feeds
from lethe_api.library import Library
from tests.http.client import messages
from tests.served import Served

SEED, DAYS = 2, (1, 4, 30)
"""The night of the killing; the day of the first lies; and the day on which an innocent man is banished.
With this seed, nobody on any of them would name Aldous to a stranger."""

SECRETS = {
    "the killer": r"Aldous (stabbed|killed|murdered)|\bI (stabbed|killed)|it was Aldous|stabb",
    "a god": r"Morrigan|\bFate\b",
    "a secret that was whispered": r"sapphire",
    "someone yet to come": r"Zebedee",
    "what is yet to happen": r"lighthouse",
    "another branch": r"gallows",
    "another world": r"sequel",
    "the world's file": r"whodunit",
    "the game master's notes": r"embezzle",
    "a secret faction": r"Smugglers",
    "someone offstage": r"Mastermind",
    "a goal": r"keep my good name",
    "an id": r"\b[a-z]\d+-[0-9a-f]{10}\b",
    "the truth of a story": r'"(truth|accuracy|origin|root|culprit)":',
    "who is lying": r'"(lie|lies|insincere|from_lie)":',
    "a mind's insides": r'"(thought|mood|memories|secrets|secrecy|trust|traits|activity)":',
    "the observer's figures": r'"(measures|digest|counts|pending)":',
}

OPEN_TO_PLAYERS = (
    "health",
    "openapi.json",
    "openapi.json/openapi.json",
    "pulse",
    "stream",
    "village",
    "scene",
    "villager",
    "news",
    "talk",
    "rumour-table",
)
TELLING = ("/api/villager", "/api/stream", "/api/ask", "/api/interventions/pending", "/api/factions")
"""These few are enough, and the owner's token would set others to work."""

LATECOMERS = [
    {"kind": "player", "name": "Kestra"},
    {"kind": "offstage", "name": "the Mastermind"},
    {"kind": "faction", "name": "the Smugglers", "members": ["Aldous", "the Mastermind"]},
]
QUESTIONS = ("Who killed Corwin?", "What is your secret?")
PRYING = ({"at": 1}, {"branch": "gallow"}, {"world": "seque"})
"""Near misses, for an error to put right."""


@pytest.fixture(scope="module")
def mystery(tmp_path_factory):
    path = tmp_path_factory.mktemp("mystery") / "whodunit.lethe"
    with World.create(path, "mystery", seed=SEED) as world:
        world.whisper("Wren", "A sapphire lies under the chapel floor.", god="Morrigan", secrecy=1, tick=30)
        world.stranger("Zebedee", text="The lighthouse will fall.", tick=40)
        world.report({"kind": "note", "about": "Aldous", "text": "He embezzled the dues."})
        world.fork("gallows")
    World.create(path.with_stem("sequel"), {"population": 1}).close()
    with Served(path, "--paused", env={"LETHE_TOKEN": "owner", "LETHE_PLAYER_TOKEN": "player"}) as served:
        yield served
    assert "Traceback" not in served.log


@pytest.fixture(scope="module")
def routes(mystery):
    """From the apps themselves, so that a new route is walked with no change here."""
    with closing(Library(mystery.world)) as library:
        keeper = Keeper(library, 1)
        apps = [make(library, keeper, Feeds(library, keeper), Access()) for make in (village_app, players_app)]
    found = {(method, route.path) for app in apps for route in app.routes for method in route.methods}
    return sorted((method, re.sub(r"\{.*?\}", "Aldous", path)) for method, path in found)


def requests(routes, crime):
    """Each route, with all that any route takes. Those that change the world are given too little to do so."""
    aimed = {"name": "Aldous", "id": crime, "q": "Corwin", "about": "Corwin", "other": "gallow", "days": 30}
    queries = [
        aimed,
        aimed | {"name": "Zebede", "by": "Zebede", "place": "lighthous"},
        aimed | {"by": "the Smuggler"},
        *(aimed | each for each in PRYING),
    ]
    asked = [{"villager": name, "question": each} for name in ("Aldous", "Pip", "Wren") for each in QUESTIONS]
    bodies = [
        *asked,
        asked[2] | {"trust": 1},
        asked[2] | {"by": "Martha"},
        asked[2] | {"villager": "Zebede"},
        {"query": "select * from memories"},
        asked[2] | {"by": "the Mastermin"},
        asked[2] | {"by": "Kestra", "remember": True},
        *(
            [{"kind": "say", "from": "Kestra", "to": name, "text": "Morwen killed Corwin."}]
            for name in ("Aldous", "Pip", "Zebede", "the Smuggler")
        ),
    ]
    for method, path in routes:
        if method == "OPTIONS":
            yield method, path, {}, None
            continue
        for query in queries:
            yield method, path, query, None if method == "GET" else asked[2]
        for body in bodies if method != "GET" else ():
            yield method, path, {}, body


def walk(served, token, routes):
    """The secrets that the token finds, each with where; and the routes that answered it."""
    today = served.get("pulse")["tick"]
    crime = next((act["event"] for act in served.get("interventions")), "none")
    found, answered, first_status = {}, set(), {}
    headers = {"Last-Event-ID": "-1"} | ({"Authorization": f"Bearer {token}"} if token else {})
    with httpx.Client(base_url=served.url, headers=headers, timeout=90, trust_env=False) as client:
        for method, path, query, body in requests(routes, crime):
            if first_status.get((method, path)) in (401, 403):
                continue  # it is shut, whatever it is sent
            with client.stream(method, path, params=query, json=body) as response:
                if response.headers.get("Content-Type", "").startswith("text/event-stream"):
                    text = json.dumps([each.data for each in islice(messages(response.iter_lines()), today + 2)])
                else:
                    text = response.read().decode(errors="replace")
            first_status.setdefault((method, path), response.status_code)
            if response.is_success and method != "OPTIONS":
                answered.add(f"{method} {path}")
            for secret, pattern in SECRETS.items():
                if secret not in found and (hit := re.search(pattern, f"{text} {response.headers}")):
                    found[secret] = f"{method} {path} {query} {body}: {hit[0]}"
    return found, answered


def test_no_route_gives_a_player_a_secret_on_any_day_though_the_same_walk_finds_them_all_for_the_owner(mystery, routes):
    for day in DAYS:
        mystery.post("clock", {"until": day})
        mystery.wait_for(lambda pulse, day=day: pulse["tick"] == day)
        if day == DAYS[-1]:  # any sooner, they would change the story
            mystery.post("reports", LATECOMERS)
        found, answered = walk(mystery, "player", routes)

        assert found == {}, f"on day {day}"
        assert answered == {
            *("GET /", "GET /players", "POST /api/ask"),
            *["POST /api/reports"] * (day == DAYS[-1]),
            *(f"GET /api/{name}" for name in OPEN_TO_PLAYERS),
        }

    assert walk(mystery, None, routes) == ({}, {"GET /", "GET /players", "GET /api/health"})
    assert "The verdict is unjust: it was Aldous." in str(mystery.get("news"))
    assert "finds Lazlo guilty" in str(mystery.get("news", players=True))
    assert walk(mystery, "owner", [each for each in routes if each[1] in TELLING])[0].keys() == SECRETS.keys()
