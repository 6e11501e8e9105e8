"""The routes that set a branch's clock, and follow it."""

from typing import Annotated

from anyio import sleep, to_thread
from litestar import get, post
from litestar.di import NamedDependency
from litestar.params import HeaderParameter
from litestar.response import Stream
from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from lethe_api.daemon.clock import ClockView, Orders
from lethe_api.daemon.keeper import Keeper
from lethe_api.http.village.feed import Feeds, Pulse
from lethe_api.http.village.parameters import BranchName, Living, WorldName
from lethe_core.errors import BusyError
from lethe_core.scenarios.intervention_forms import MAX_TICK

SECONDS_A_DAY = 86_400
WAIT_POLL_SECONDS = 0.01


class ClockChange(Struct, forbid_unknown_fields=True):
    """Whatever is left out stays as it is."""

    running: bool | None = None
    """False also cancels `until` and `ticks`."""
    seconds: Annotated[float, Meta(ge=0, le=SECONDS_A_DAY)] | None = None
    until: Annotated[int, Meta(ge=0, le=MAX_TICK)] | None = None
    ticks: Annotated[int, Meta(ge=0, le=MAX_TICK)] | None = None
    wait: bool = False
    """Whether to answer only when `until` or `ticks` have been run."""


class ClockReply(ClockView, frozen=True, kw_only=True):
    tick: int


@post("/clock", status_code=200)
async def set_clock(
    keeper: NamedDependency[Keeper],
    feeds: NamedDependency[Feeds],
    living: Living,
    data: ClockChange,
    world: WorldName = None,
    branch: BranchName = None,
) -> ClockReply:
    """Start or pause a branch, set its `seconds` a tick, or hurry it on by `ticks` or `until` a tick, and `wait`."""

    goal = 0  # this call's own, though another may add to it at once

    def change(orders: Orders) -> Orders:
        nonlocal goal
        if data.running is not None:
            orders = replace(orders, running=data.running, until=orders.until * data.running)
        if data.seconds is not None:
            orders = replace(orders, seconds=data.seconds)
        if data.until is not None:
            orders = replace(orders, until=data.until)
        if data.ticks is not None:
            orders = replace(orders, until=max(living.tick, orders.until) + data.ticks)
        goal = orders.until
        return orders

    clock = await to_thread.run_sync(keeper.order, world, branch, change)
    view = replace(clock.view(), until=goal)
    while (tick := await to_thread.run_sync(lambda: living.tick)) < goal and data.wait:
        if (
            why := view.reason
            or (feeds.closed and "The server is stopping.")
            or (view.until < goal and "Its clock was stopped.")
        ):
            raise BusyError(f"The branch is held up at day {tick}. {why} To go on, ask for `until` {goal}.")
        await sleep(WAIT_POLL_SECONDS)
        view = clock.view()
    return ClockReply(**asdict(view), tick=tick)


@get("/pulse", sync_to_thread=True)
def pulse(feeds: NamedDependency[Feeds], world: WorldName = None, branch: BranchName = None) -> Pulse:
    """Where a branch stands, what its clock is doing, what is in its inbox, and what its model has spent."""
    return feeds.of(world, branch).pulse()


@get("/stream", media_type="text/event-stream")
async def stream(
    feeds: NamedDependency[Feeds],
    last_event_id: Annotated[int | None, HeaderParameter(name="Last-Event-ID", ge=-1)] = None,
    world: WorldName = None,
    branch: BranchName = None,
) -> Stream:
    """Server-sent events: a `tick` for each tick, with that as its id, and a `pulse` whenever the pulse changes."""
    feed = await to_thread.run_sync(feeds.of, world, branch)
    return Stream(feed.follow(last_event_id), media_type="text/event-stream", headers={"X-Accel-Buffering": "no"})


ROUTES = [set_clock, pulse, stream]
