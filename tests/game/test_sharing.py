"""Writing a page: what goes into it, and what is refused. `tests/web/exported` opens it."""

import gzip
import json
import re
from base64 import b64decode
from pathlib import Path

import pytest

from lethe_api import LetheError, World
from lethe_api.game import sharing
from lethe_projections import crew, exported


@pytest.fixture
def world():
    with World.create("world.lethe", "grain-thief") as world:
        world.run(4)
        yield world


def history(path):
    packed = re.search(r'<script id="history"[^>]*>([^<]*)<', Path(path).read_text(encoding="utf-8"))[1]
    return json.loads(gzip.decompress(b64decode(packed)))


def test_it_is_of_one_branch_in_the_readers_language_and_says_that_it_holds_the_truth(world, lethe):
    fork = world.fork("other", 2)
    fork.report({"kind": "rumour", "to": "Alice", "text": "The well has run dry."})
    world.export("main.html")
    done = lethe("export", "fork.HTML", "--branch", "other", "--language", "es", "--json")

    assert (done.json["form"], done.json["branches"]) == ("page", ["other"])
    assert "holds the truth" in done.err
    assert history("fork.HTML")["last"] == 2
    assert fork.speaking("es").news(at=1)[0].text in history("fork.HTML")["strings"]
    assert "run dry" in str(history("fork.HTML"))
    assert "run dry" not in str(history("main.html"))


def test_an_edited_world_is_exported_without_the_game_masters_notes(world):
    world.report(
        {"kind": "place", "name": "the tower", "notes": "Trapdoor."},
        {"kind": "note", "about": "Alice", "text": "Changeling."},
        {"kind": "forget", "who": "Alice", "memory": world.villager("Alice").memories[0].id},
    )
    world.export("village.html")
    words = " ".join(history("village.html")["strings"])

    assert "the tower" in words
    assert "Trapdoor" not in words
    assert "Changeling" not in words


def test_the_players_page_holds_only_what_the_players_are_served():
    with World.create(None, "mystery") as world:
        world.run(3)
        written = world.export("players.html", players=True)
        playing = world.for_players()

        assert written.warnings == ()
        assert history("players.html") == {
            "town": playing.show().to_dict(),
            "talk": world.talk(limit=1000).to_dict(),
            "news": [each.to_dict() for each in playing.news(sharing.DAYS_OF_NEWS)],
        }


def test_it_is_the_same_when_another_core_helps(world, monkeypatch):
    world.export("alone.html")
    monkeypatch.setattr(crew, "cores", lambda: 2)
    monkeypatch.setattr(exported, "LEAST_VILLAGER_DAYS_A_CORE", 1)
    monkeypatch.setattr(exported, "minds", None)
    world.export("helped.html")

    assert Path("helped.html").read_bytes() == Path("alone.html").read_bytes()


def test_what_is_reported_while_it_is_written_is_left_out(world):
    world.export("before.html")
    rumour = {"kind": "rumour", "to": "Alice", "text": "The well has run dry.", "id": "once"}
    world.export("during.html", progress=lambda *_: world.report(rumour))

    assert Path("during.html").read_bytes() == Path("before.html").read_bytes()


def test_an_export_that_is_stopped_leaves_the_old_page(world):
    def stop(*_):
        raise KeyboardInterrupt

    Path("village.html").write_text("old")
    with pytest.raises(KeyboardInterrupt):
        world.export("village.html", overwrite=True, progress=stop)

    assert [path.read_text() for path in Path().glob("*.html*")] == ["old"]


def test_too_much_is_refused_with_days_that_fit(world, monkeypatch):
    monkeypatch.setattr(sharing, "MOST_VILLAGER_DAYS", 10)
    with pytest.raises(LetheError, match=r"2 days of 5 villagers, not 4.*--since 2\."):
        world.export("village.html")
    world.export("village.html", since=2)

    monkeypatch.setattr(sharing, "MOST_EVENTS", world.status(at=1).counts.events)
    with pytest.raises(LetheError, match="Stop at day 1 or sooner"):
        world.export("early.html")
    world.export("early.html", until=1)

    monkeypatch.setattr(sharing, "MOST_VILLAGERS", 4)
    with pytest.raises(LetheError, match="holds 4 villagers, not 5"):
        world.export("crowd.html", until=1)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("a.html --since 3 --until 2", "no day 3 to start from"),
        ("a.html --until 9", "no tick 9"),
        ("a.html --players --until 2", "as it is today"),
        ("a.jsonl.gz --players", "are for a page"),
        ("a.duckdb --language es", "is for a page"),
    ],
)
def test_options_that_cannot_be_met_are_refused(world, lethe, arguments, words):
    done = lethe("export", *arguments.split())

    assert done.code
    assert words in done.err
    assert not list(Path().glob("*a.*"))
