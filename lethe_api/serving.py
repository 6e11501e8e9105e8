"""`lethe serve`, as a function."""

import gc
import socket
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Event, Thread

from litestar.types import ASGIApp

from lethe_api.daemon.keeper import Keeper
from lethe_api.http.access import Access
from lethe_api.http.door import Door
from lethe_api.http.listening import Server, address_of, bind
from lethe_api.http.players.app import players_app
from lethe_api.http.village.app import village_app
from lethe_api.http.village.feed import Feeds
from lethe_api.library import Library
from lethe_core.files.faults import MovedError

DEFAULT_SECONDS = 3.0
WATCH_SECONDS = 0.25
ALLOCATIONS_A_COLLECTION = 50_000
"""A scrub builds a whole village and drops it. At Python's default, the collector would walk it many times over."""


def listen(
    host: str, port: int, origins: Iterable[str] = (), *, only_players: bool = False
) -> tuple[socket.socket, Access]:
    """The socket, and who may use it. Do this before founding a world, so that a refusal changes nothing."""
    access = Access.configured(host, origins, only_players=only_players)
    return bind(host, port), access


def serve(
    listener: socket.socket,
    access: Access,
    path: Path,
    branch: str,
    *,
    paused: bool,
    seconds: float | None,
    on_ready: Callable[[str], None],
) -> None:
    """Serve until a signal, and return once every branch stands at a whole tick. `on_ready` is told the address.

    If the world's file is moved, deleted or replaced, this stops in the same way and raises `MovedError`.
    """
    with closing(Library(path, branch)) as library:
        keeper = Keeper(library, DEFAULT_SECONDS if seconds is None else seconds)
        feeds = Feeds(library, keeper)
        server = Server(app_for(library, keeper, feeds, access), on_exit=feeds.close)
        gc.freeze()
        gc.set_threshold(ALLOCATIONS_A_COLLECTION)
        with server.capture_signals(), _watching(library, on_loss=server.stop):
            keeper.start(paused=paused, seconds=seconds)
            on_ready(address_of(listener))
            server.run([listener])
        library.check_files()


def app_for(library: Library, keeper: Keeper, feeds: Feeds, access: Access) -> ASGIApp:
    players = players_app(library, keeper, feeds, access)
    if access.only_players:
        return players
    return Door(village_app(library, keeper, feeds, access), players, access.player_token)


@contextmanager
def _watching(library: Library, on_loss: Callable[[], None]) -> Iterator[None]:
    """A paused world is watched too, since nothing else would notice what became of its file."""
    done = Event()

    def watch() -> None:
        try:
            while not done.wait(WATCH_SECONDS):
                library.check_files()
        except MovedError:
            on_loss()

    watcher = Thread(target=watch, name="watcher of files")
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()
