"""Every clock of a server, and the note on disk from which they resume after a restart."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Condition, RLock

import msgspec
from msgspec.structs import replace

from lethe_api.daemon.clock import Clock, Orders
from lethe_api.library import Library
from lethe_core.errors import BusyError, LetheError
from lethe_core.files import beside

MOST_RUNNING = 8
LONGEST_GIVING_WAY_SECONDS = 0.5

_log = logging.getLogger(__name__)


class Note(msgspec.Struct):
    world: str
    branch: str
    tick: int
    digest: str
    """Of that tick, so that a world founded afresh under the same name does not take these orders."""
    orders: Orders
    number: int | None = None
    """The branch's, whose name may pass to another."""


class Keeper:
    def __init__(self, library: Library, seconds: float) -> None:
        self._library, self._seconds = library, seconds
        self._file = beside(library.path, "clocks.json")
        self._clocks: dict[tuple[str, int], Clock] = {}
        self._notes: dict[tuple[str, int], Note] = {}
        self._lock = RLock()
        self._quiet = Condition()
        self._readers = 0
        library.on_loss = self._drop

    def start(self, *, paused: bool, seconds: float | None = None) -> None:
        """Each clock goes on as it was left. The served branch runs unless it was left paused."""
        served = self.clock(None, None)
        served.orders = replace(served.orders, running=True)
        for note in self._saved():
            with suppress(LetheError):  # the world may be gone
                world = self._library.world(note.world, note.branch if note.number is None else note.number)
                if world.digest_at(note.tick, steps=False) == note.digest:
                    self.clock(note.world, world.branch).orders = note.orders
                    self._notes[note.world, world.branch_number] = note
        served.orders = replace(served.orders, seconds=served.orders.seconds if seconds is None else seconds)
        for clock in self._clocks.values():
            clock.obey(replace(clock.orders, running=False, until=0) if paused else clock.orders)

    def stop(self) -> None:
        """Returns once every branch stands at a whole tick."""
        with self._lock:
            threads = [clock.close() for clock in self._clocks.values()]
        for thread in filter(None, threads):
            thread.join()
        with self._lock, suppress(LetheError):
            for key, note in self._notes.items():
                self._note(key, note.orders)
            if self._notes:
                self._save()

    def _drop(self, world: str) -> None:
        """Stop a lost world's clocks, so that another may take its name."""
        with self._lock:
            for key in [key for key in self._clocks if key[0] == world]:
                self._clocks.pop(key).close()
                self._notes.pop(key, None)

    def clock(self, name: str | None, branch: str | None) -> Clock:
        world = self._library.world(name, branch)
        key = self._library.id_of(name), world.branch_number
        with self._lock:
            if key not in self._clocks:
                self._clocks[key] = Clock(world, Orders(seconds=self._seconds), self.give_way, self._sharers)
            return self._clocks[key]

    def order(self, name: str | None, branch: str | None, change: Callable[[Orders], Orders]) -> Clock:
        """`change` turns the clock's orders into its new ones, with no other change in between."""
        clock, world = self.clock(name, branch), self._library.world(name, branch)
        key = self._library.id_of(name), world.branch_number
        with self._lock:
            orders = change(clock.orders)
            others = sum(each.active for each in self._clocks.values() if each is not clock)
            if others >= MOST_RUNNING and (orders.running or orders.until > world.tick):
                raise BusyError(f"{MOST_RUNNING} branches are running, which is the limit. Pause one first.")
            clock.obey(orders)
            self._note(key, orders)
            self._save()
        return clock

    @contextmanager
    def reading(self) -> Iterator[None]:
        """While anyone is in here, clocks wait between ticks: a busy Python thread slows the others manyfold."""
        with self._quiet:
            self._readers += 1
        try:
            yield
        finally:
            with self._quiet:
                self._readers -= 1
                self._quiet.notify_all()

    def give_way(self) -> None:
        """Wait, though not for long, until nobody is reading."""
        with self._quiet:
            self._quiet.wait_for(lambda: not self._readers, LONGEST_GIVING_WAY_SECONDS)

    def _sharers(self) -> int:
        return sum(bool(clock.pacer and clock.orders.running) for clock in list(self._clocks.values())) or 1

    def _note(self, key: tuple[str, int], orders: Orders) -> None:
        world = self._library.world(*key)
        tick = world.tick
        self._notes[key] = Note(key[0], world.branch, tick, world.digest_at(tick, steps=False), orders, key[1])

    def _saved(self) -> list[Note]:
        try:
            return msgspec.json.decode(self._file.read_bytes(), type=list[Note])
        except (OSError, msgspec.DecodeError):
            return []

    def _save(self) -> None:
        draft = beside(self._file, "draft")
        try:
            draft.write_bytes(msgspec.json.encode(list(self._notes.values())))
            draft.replace(self._file)
        except OSError as error:
            _log.warning("Cannot write %s (%s), so a restart will forget what is running.", self._file, error.strerror)
