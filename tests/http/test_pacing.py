"""A model's budget lasts the day, and a model that is slow or down holds up only its own branch."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta, timezone
from threading import Event, Semaphore
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from lethe_api.daemon.clock import Clock, Orders
from lethe_api.daemon.pacing import NIGHT_HOURS, Pacer, next_tick
from lethe_api.http.village.parameters import SLOW_AT_ONCE
from lethe_api.world import World
from lethe_core.minds.model import ledger
from lethe_core.minds.model.settings import model_settings
from tests.http.client import listening, pulse_when
from tests.model_server import Fault, sensible
from tests.served import PATIENCE_SECONDS, Served
from tests.worlds import modelled

MIDNIGHT = datetime(2030, 6, 1, tzinfo=UTC)
DAY = timedelta(days=1)


@pytest.fixture
def calendar(monkeypatch):
    """The ledger's time stands at noon until a test moves it, and night is as fast as day."""
    moment = SimpleNamespace(now=MIDNIGHT + DAY / 2)
    monkeypatch.setattr(ledger, "now", lambda: moment.now)
    monkeypatch.setenv("LETHE_NIGHT_PACE", "1")
    return moment


def spend(tokens, dollars=0.0):
    """As another process would."""
    book = ledger.Ledger(model_settings().ledger, 1)
    book.settle(book.reserve("openai/test", 0), "answered", tokens, 0, dollars)


@contextmanager
def running(world):
    clock = Clock(world, Orders(running=True, seconds=0), lambda: None, lambda: 1)
    clock.obey(clock.orders)
    try:
        yield clock
    finally:
        if thread := clock.close():
            thread.join()


def eventually(found):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := found()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return result


def a_day_of_ticks(budget, night_pace, zone=UTC):
    now, ticks = MIDNIGHT, []
    while now < MIDNIGHT + DAY:
        ticks.append(now)
        now = next_tick(now, 1 / max(budget - len(ticks), 1), night_pace, zone)
    return ticks


@pytest.mark.parametrize("zone", [UTC, timezone(timedelta(hours=9))])
def test_the_budget_lasts_the_day_with_fewer_ticks_in_the_local_night(zone):
    ticks = a_day_of_ticks(360, 0.25, zone)
    assert len(ticks) in (359, 360)
    for hour, made in Counter(tick.astimezone(zone).hour for tick in ticks).items():
        assert made == pytest.approx(5 if hour in NIGHT_HOURS else 20, abs=1)
    assert len({tick.hour for tick in ticks}) == 24


def test_a_night_pace_of_nothing_sleeps_until_morning():
    assert next_tick(MIDNIGHT + timedelta(hours=1), 0.001, 0, UTC).hour == 7


@pytest.mark.parametrize(
    ("tokens", "dollars", "sharers", "share"),
    [(100_000, 0, 1, 1 / 9), (100_000, 0, 3, 3 / 9), (100_000, 0.2, 1, 1 / 4)],
    ids=["tokens", "shared between branches", "dollars are scarcer"],
)
def test_the_wait_is_a_ticks_share_of_what_is_left(calendar, tokens, dollars, sharers, share):
    pacer = Pacer(model_settings())
    pacer.tick_begins()
    spend(tokens, dollars)
    pacer.tick_ends()
    assert pacer.plan(sharers) == (pytest.approx(share * DAY.total_seconds() / 2), None)


def test_a_clock_slows_to_what_its_model_really_spends(server, calendar):
    with modelled(path="world.lethe") as world, running(world) as clock:
        wait = eventually(lambda: clock.view().paced_seconds)
        tokens = clock.pacer.spend().tokens
        assert tokens >= sum(call.tokens for call in server.calls) > 0
        assert wait == pytest.approx(tokens / (1_000_000 - tokens) * DAY.total_seconds() / 2, abs=0.1)


def test_a_spent_budget_pauses_with_its_reason_but_allows_a_step_and_ends_at_midnight(server, calendar):
    spend(1_000_000)
    calendar.now = MIDNIGHT + DAY - timedelta(seconds=0.02)  # so it keeps waking to a day that has not yet turned
    with modelled(path="world.lethe") as world, running(world) as clock:
        assert "1,000,000 tokens (LETHE_DAILY_TOKENS) are spent" in eventually(lambda: clock.view().reason)
        clock.obey(replace(clock.orders, until=2))
        eventually(lambda: world.tick >= 2 and clock.view().reason)
        time.sleep(0.2)
        assert world.tick == 2
        calendar.now = MIDNIGHT + DAY
        eventually(lambda: world.tick > 2 and not clock.view().reason)


def test_a_clock_that_is_started_just_as_its_steps_end_keeps_to_its_pace():
    def give_way():
        if world.tick == 1:
            clock.obey(replace(clock.orders, running=True))

    with World.create("world.lethe") as world:
        clock = Clock(world, Orders(seconds=DAY.total_seconds(), until=1), give_way, lambda: 1)
        clock.obey(clock.orders)
        eventually(lambda: world.tick > 1 or not clock.active)
        if thread := clock.close():
            thread.join()
        assert world.tick == 1


def test_a_clock_is_paced_on_just_those_days_on_which_its_branch_has_a_model(server, calendar):
    spend(1_000_000)
    with modelled(3, mind="rules", path="world.lethe") as world:
        heir = world.fork("modelled", mind="openai/test").fork("heir", 1)
        with running(heir) as clock:
            eventually(lambda: clock.view().reason or heir.tick > 3)
            assert (heir.tick, server.calls) == (3, [])

        heir.run(2)
        with running(plain := heir.fork("plain", mind="rules").fork("earlier", 4)) as clock:
            clock.obey(replace(clock.orders, until=5))
            eventually(lambda: plain.tick > 6)
            assert (clock.pacer, clock.view().paced_seconds) == (None, None)


def test_a_model_that_is_down_pauses_with_its_reason_until_it_is_tried_again(server, calendar):
    with modelled(path="world.lethe") as world:
        server.respond = lambda call: Fault(401)
        with running(world) as clock:
            assert "openai/test: refused the key" in eventually(lambda: clock.view().reason)
            held_at = world.tick
            server.respond = sensible
            clock.obey(clock.orders)
            eventually(lambda: world.tick > held_at and not clock.view().reason)


def test_a_slow_model_holds_up_no_read_and_a_stop_waits_for_its_tick(server):
    asked, may_answer = Semaphore(0), Event()

    def slowly(call):
        asked.release()
        may_answer.wait(PATIENCE_SECONDS)
        return sensible(call)

    modelled(path="world.lethe").close()
    with (
        Served("world.lethe", "--paused", env=server.environment() | {"LETHE_CONCURRENCY": "1"}) as served,
        ThreadPoolExecutor(SLOW_AT_ONCE) as askers,
    ):
        assert served.step()["spend"]["daily_tokens"] == 1_000_000
        server.respond = slowly
        try:
            question = {"villager": "Alice", "question": "Who took the grain?"}
            answers = [askers.submit(served.post, "ask", question) for _ in range(SLOW_AT_ONCE)]
            assert all(asked.acquire(timeout=PATIENCE_SECONDS) for _ in answers)
            served.post("clock", {"until": 1000})
            assert asked.acquire(timeout=PATIENCE_SECONDS)

            tick = served.get("scene")["tick"]
            served.post("interventions", {"kind": "scarcity", "resource": "grain"})
            assert served.post("branches", {"name": "keyless", "mind": "rules"})["tick"] == tick
            assert served.step(branch="keyless")["spend"] is None
            with listening(served) as stream:
                assert pulse_when(stream, lambda pulse: pulse["pending"])["spend"]["tokens"] > 0
                assert not any(answer.done() for answer in answers)
                served.post("clock", {"until": tick + 1})
                served.process.terminate()
                list(stream)
        finally:
            may_answer.set()
        assert served.process.wait() == 0
    with World.open("world.lethe") as world:
        assert world.tick == tick + 1
