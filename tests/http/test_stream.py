"""Server-sent events."""

import socket
from http.client import HTTPConnection

from lethe_api import World
from lethe_api.http.village.feed import TICKS_KEPT
from tests.http.client import listening, messages, pulse_when, refusal, ticks_until


def numbers(ticks):
    return [int(message.id) for message in ticks]


def test_a_listener_gets_the_pulse_and_then_each_new_tick(served, own, grain_thief):
    served.step(2, world=own)
    with listening(served, world=own) as stream:
        assert next(stream) == ("pulse", None, served.get("pulse", world=own))
        served.step(3, world=own)
        ticks = ticks_until(stream, 5)
    assert numbers(ticks) == [3, 4, 5]
    assert ticks[-1].data == {
        "tick": 5,
        "digest": grain_thief.digest_at(5),
        "measures": served.get("measures", world=own)[5],
        "news": served.get("news", world=own),
    }


def test_a_listener_that_comes_back_misses_nothing_and_hears_nothing_twice(served, own):
    with listening(served, -1, world=own) as stream:
        served.step(4, world=own)
        before = ticks_until(stream, 2)
    served.step(4, world=own)
    with listening(served, before[-1].id, world=own) as stream:
        served.step(2, world=own)
        assert numbers(before + ticks_until(stream, 10)) == list(range(11))


def test_a_listener_can_resume_from_before_the_ticks_that_are_kept_in_memory(served):
    served.post("worlds", {"name": "hermit", "text": "population: 1"})
    last = served.step(TICKS_KEPT + 5, world="hermit")["tick"]
    with listening(served, 1, world="hermit") as stream:
        assert numbers(ticks_until(stream, last)) == list(range(2, last + 1))


def test_an_id_from_the_future_is_taken_as_now(served, own):
    with listening(served, 999, world=own) as stream:
        next(stream)
        served.step(world=own)
        assert numbers(ticks_until(stream, 1)) == [1]


def test_an_id_that_is_not_a_tick_is_refused(served):
    assert "last_event_id" in refusal(served.http.get("/api/stream", headers={"Last-Event-ID": "yesterday"}), 400)


def test_ticks_and_forks_made_by_another_process_are_heard(served, own):
    with listening(served, world=own) as stream, World.open(served.world.with_stem(own)) as world:
        next(stream)
        world.run(2)
        assert numbers(ticks_until(stream, 2)) == [1, 2]
        world.fork("other")
        assert pulse_when(stream, lambda pulse: pulse["branches"][1:])["branches"][1]["name"] == "other"


def test_an_intervention_from_the_command_line_reaches_a_running_world(served, own, lethe):
    served.post("clock", {"running": True, "seconds": 86_400}, world=own)
    with listening(served, world=own) as stream:
        assert (
            lethe("god", "whisper", "Carol", "The water remembers.", "--world", served.world.with_stem(own)).code == 0
        )
        assert "The water remembers." in pulse_when(stream, lambda pulse: pulse["pending"])["pending"][0]["summary"]
        served.post("clock", {"seconds": 0.05}, world=own)
        assert "The water remembers." in [item["quote"] for item in ticks_until(stream, 1)[0].data["news"]]


def test_a_listener_that_stops_reading_holds_nobody_up_and_loses_no_tick(served, own):
    stalled = HTTPConnection("127.0.0.1", served.port, timeout=60)
    stalled.sock = socket.socket()
    stalled.sock.settimeout(60)
    stalled.sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 16)
    stalled.sock.connect(("127.0.0.1", served.port))
    stalled.request("GET", f"/api/stream?world={own}", headers={"Last-Event-ID": "0"})
    # With this in the inbox each pulse is 2 MB, and a few fill every buffer on the way.
    bulky = {"kind": "stranger", "name": "Zed", "tick": 999, "goals": [f"{n:x<2000}" for n in range(1000)]}
    served.post("interventions", bulky, world=own)

    with listening(served, 0, world=own) as attentive:
        for tick in range(1, 9):
            served.post("clock", {"until": tick}, world=own)
            assert numbers(ticks_until(attentive, tick)) == [tick]
            assert served.get("scene", world=own)["tick"] == tick

    with stalled.getresponse() as response:
        heard = []
        for message in messages(line.decode().rstrip("\n") for line in response):
            heard.append(message)
            if message.id == "8":
                break
    stalled.close()
    assert numbers(message for message in heard if message.event == "tick") == list(range(1, 9))
    assert 7 not in [message.data["tick"] for message in heard if message.event == "pulse"], "It never stalled."
