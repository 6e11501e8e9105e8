"""One branch's clock: a thread that ticks it at a pace, and holds its lock only while it has ticks to make."""

import logging
import time
from collections.abc import Callable
from threading import Condition, Thread

from msgspec import Struct
from msgspec.structs import asdict, replace

from lethe_api.daemon.pacing import Pacer
from lethe_api.faculties import is_keyless
from lethe_api.world import World
from lethe_core.errors import LetheError, PausedError
from lethe_core.files.faults import MovedError
from lethe_core.history.records import MAIN
from lethe_core.minds.model.settings import model_settings
from lethe_core.scenarios.intervention_forms import MAX_TICK
from lethe_projections.views.view import View

RETRY_SECONDS = 2
MODEL_RETRY_SECONDS = 60

_log = logging.getLogger(__name__)


class Orders(Struct, frozen=True, kw_only=True):
    running: bool = False
    seconds: float
    """From the start of one tick to the start of the next, at the least."""
    until: int = 0
    """The tick to reach with no waiting, running or not."""


class ClockView(View, frozen=True, kw_only=True):
    running: bool
    seconds: float
    until: int
    paced_seconds: float | None
    """The longer wait that makes a model's budget last the day."""
    reason: str | None
    """Why it is not ticking though it should be. It tries again by itself."""


class Clock:
    def __init__(self, world: World, orders: Orders, give_way: Callable[[], None], sharers: Callable[[], int]) -> None:
        """`give_way` is called before each tick. `sharers` counts the clocks that draw on the models' budget."""
        self.orders = orders
        self.pacer: Pacer | None = None
        self._world, self._give_way, self._sharers = world, give_way, sharers
        self._changed = Condition()
        self._thread: Thread | None = None
        self._closed = False
        self._began = self._not_before = time.monotonic()
        self._paced: float | None = None
        self._reason: str | None = None
        self._follow_mind()

    @property
    def active(self) -> bool:
        return self._thread is not None

    def view(self) -> ClockView:
        return ClockView(**asdict(self.orders), paced_seconds=self._paced, reason=self._reason if self.active else None)

    def obey(self, orders: Orders) -> None:
        with self._changed:
            self.orders = orders
            self._changed.notify_all()
            if not self._thread and self._has_work():
                self._reason = None
                self._thread = Thread(target=self._work, name=f"clock of {self._world.branch}", daemon=True)
                self._thread.start()

    def close(self) -> Thread | None:
        """Stop after the tick in hand. Join the thread to wait for that."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()
            return self._thread

    def _has_work(self) -> bool:
        try:
            return not self._closed and (self.orders.running or self._world.tick < self.orders.until)
        except MovedError:
            return False

    def _work(self) -> None:
        while True:
            with self._changed:
                if not self._has_work():
                    self._thread = None
                    return
            try:
                self._plan()
                self._world.run(MAX_TICK, on_tick=self._ticked, stop=self._wait_for_turn, measured=True)
            except MovedError:  # the library says so, once for all its clocks
                self.close()
            except Exception as error:  # whatever it was, the log is at a whole tick and the page should say why
                self._hold(error)

    def _hold(self, error: Exception) -> None:
        expected = isinstance(error, LetheError)
        reason = str(error) if expected else f"A fault in Lethe: {error!r}. The server's log has more."
        if reason != self._reason:
            _log.warning("Branch %s is held up. %s", self._world.branch, reason, exc_info=not expected)
        with self._changed:
            self._reason = reason
            self.orders = self.orders if expected else replace(self.orders, until=0)
            if self._has_work():
                self._changed.wait(
                    RETRY_SECONDS if expected and not isinstance(error, PausedError) else MODEL_RETRY_SECONDS
                )

    def _wait_for_turn(self) -> bool:
        """Returns whether to stop instead."""
        with self._changed:
            while self._has_work() and self._world.tick >= self.orders.until:
                wait = max(self._began + self.orders.seconds, self._not_before) - time.monotonic()
                if wait > 0:
                    self._changed.wait(wait)
                elif self.pacer and self.pacer.has_nothing_left():  # others drew on the budget during the wait
                    self._plan()
                else:
                    break
            if not self._has_work():  # or an order that came while it gave way would be obeyed with no wait
                return True
        self._give_way()
        self._began = time.monotonic()
        if self.pacer:
            self.pacer.tick_begins()
        return not self._has_work()

    def _ticked(self, tick: int) -> None:
        self._reason = None
        if self.pacer:
            self.pacer.tick_ends()
        self._plan()

    def _follow_mind(self) -> None:
        """A fork from before its parent changed mind makes the same change on the same day."""
        if is_keyless(self._world.mind):
            self.pacer, self._paced, self._not_before = None, None, self._began
        elif self.pacer is None:
            self.pacer = Pacer(model_settings())

    def _plan(self) -> None:
        if self._world.branch != MAIN:  # main never changes its mind, and asking costs a tenth of a tick
            self._follow_mind()
        if self.pacer:
            wait, spent = self.pacer.plan(self._sharers())
            self._paced, self._not_before = round(wait, 1), time.monotonic() + wait
            self._reason = spent or self._reason
