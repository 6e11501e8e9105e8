from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from lethe_api import World
from tests.served import Served


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def game_port(tmp_path_factory):
    """A second server on loopback, with an empty page that stands in for a game's."""
    folder = tmp_path_factory.mktemp("game")
    (folder / "index.html").write_text('<!doctype html><title>A game</title><link rel="icon" href="data:,">')
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield server.server_port
        server.shutdown()


@pytest.fixture(scope="session")
def table(tmp_path_factory, game_port):
    """The campaign, some days in, with both tokens. It lists the game as 127.0.0.1, and not as localhost."""
    path = tmp_path_factory.mktemp("table") / "world.lethe"
    with World.create(path, "campaign") as world:
        world.stranger("<i>Ivo</i>", role="tinker", tick=2)
        world.run(6)
    tokens = {"LETHE_TOKEN": "owner", "LETHE_PLAYER_TOKEN": "player"}
    with Served(path, "--paused", "--allow-origin", f"HTTP://127.0.0.1:{game_port}/", env=tokens) as served:
        yield served
