import gzip
import itertools
import os
import subprocess
import threading
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from lethe_api import LetheError, PausedError, World
from lethe_core.minds.model import ledger
from lethe_core.minds.model.providers import chain_for
from lethe_core.minds.model.settings import ModelSettings, model_settings
from tests.model_server import KEY, KEYED, Fault, sensible
from tests.worlds import LETHE, logged, modelled

HASHED = ("--set", "embedder=hashed")


def spent():
    settings = model_settings()
    return ledger.Ledger(settings.ledger, settings.max_daily_cost_usd).today()


def test_auto_tries_each_provider_in_order_and_ends_at_ollama(server, keys, monkeypatch):
    monkeypatch.setenv("LETHE_CONCURRENCY", "1")
    server.respond = lambda call: sensible(call) if call.provider == "ollama" else Fault(429)
    world = modelled(2, mind="auto")
    order = [call.provider for call in server.calls]
    assert order[:6] == [*KEYED, "ollama"]
    assert set(order[6:]) == {"ollama"}  # the others are resting
    assert logged(world, "slept", mind="ollama_chat/llama3.2")


def test_auto_skips_providers_with_no_key_and_its_chain_can_be_set(server, monkeypatch):
    Path(".env").write_text(f"GROQ_API_KEY={KEY}\nGEMINI_API_KEY=\nLETHE_MODELS=gemini/a,groq/b\n", encoding="utf-8")
    modelled(1, mind="auto")
    assert {(call.provider, call.key) for call in server.calls} == {("groq", f"Bearer {KEY}")}


@pytest.mark.parametrize("position", range(7))
def test_every_provider_can_be_the_mind(server, keys, position):
    mind = [*model_settings().models, "anthropic/claude-haiku-5-5"][position]
    counts = modelled(2, mind=mind).status().counts
    assert counts.model_calls == len(server.calls) > counts.unusable_replies == 0


def slow(call):
    time.sleep(30)  # nobody waits for it: the server's threads are daemons
    return "Too late."


FAULTS = {
    "429": (lambda call: Fault(429, "Rate limit reached"), "throttling"),
    "500": (lambda call: Fault(500), "failed"),
    "401": (lambda call: Fault(401, f"Incorrect API key provided: {KEY}"), "refused the key"),
    "retired": (lambda call: Fault(404, "The model `test` has been retired"), "no such model"),
    "time-out": (slow, "timed out"),
}
each_fault = pytest.mark.parametrize(("fault", "reason"), FAULTS.values(), ids=FAULTS)


@each_fault
def test_a_failing_provider_is_passed_over_for_the_next(server, keys, monkeypatch, fault, reason):
    if fault is slow:
        monkeypatch.setenv("LETHE_TIMEOUT_SECONDS", "3")  # the next provider has to answer within it
    server.respond = lambda call: fault(call) if call.provider == "openai" else sensible(call)
    world = modelled(2, mind="openai/test,groq/test")
    assert {event.mind for event in world.events("slept")} == {"groq/test", "rules"}


@each_fault
def test_with_no_provider_left_the_run_pauses_says_why_and_can_be_resumed(
    server, keys, monkeypatch, lethe, fault, reason
):
    assert lethe("run", "--ticks", 2, "--mind", "openai/test", *HASHED, "--set", "mind.routine=").code == 0
    server.respond = fault
    with monkeypatch.context() as hurried:
        if fault is slow:  # on a busy machine, any other fault could come too late to be heard
            hurried.setenv("LETHE_TIMEOUT_SECONDS", "0.2")
        paused = lethe("run", "--until", 4)
    assert paused.code == 3
    assert "Paused after day 2" in paused.err
    assert reason in paused.err
    assert KEY not in paused.err + paused.out
    server.respond = sensible
    assert lethe("run", "--until", 4, "--json").json["digest"] == modelled(4).digest


def test_a_passing_fault_is_simply_tried_again(server):
    unbroken = modelled(3).digest
    seen = set()

    def flaky(call):
        first = call.body["seed"] not in seen
        seen.add(call.body["seed"])
        return Fault(500) if first else sensible(call)

    server.respond = flaky
    assert modelled(3).digest == unbroken


def test_a_missing_key_is_named(server):
    with pytest.raises(PausedError, match="GROQ_API_KEY is not set"):
        modelled(1, mind="groq/test")
    assert not server.calls


def test_keys_reach_no_file_even_when_a_server_echoes_them(server, keys):
    turn = itertools.count()
    server.respond = lambda call: Fault(500, call.key) if next(turn) == 0 else f"{sensible(call)} {call.key}"
    with modelled(4, path="world.lethe") as world:
        world.export("world.jsonl.gz")
    stored = [gzip.decompress(Path("world.jsonl.gz").read_bytes())]
    stored += [path.read_bytes() for path in Path().rglob("*") if path.is_file()]
    assert any(KEY in call.key for call in server.calls)
    assert not any(KEY.encode() in content for content in stored)


@pytest.fixture
def dear(server, monkeypatch):
    """About two cents a call, and a cap of half a dollar."""
    monkeypatch.setenv("LETHE_PRICES", "openai/test=100/100")
    monkeypatch.setenv("LETHE_OPENAI_MAX_DAILY_COST_USD", "0.5")


def test_the_ledger_has_every_calls_tokens_and_cost(server, dear):
    modelled(2)
    tokens = sum(call.tokens + len(sensible(call)) // 4 for call in server.calls)
    assert (spent().calls, spent().tokens) == (len(server.calls), tokens)
    assert spent().cost_usd == pytest.approx(tokens * 100 / 1e6)


def test_the_cap_holds_across_concurrent_calls_processes_and_restarts_and_lifts_the_next_day(server, dear, monkeypatch):
    in_flight, release = threading.Event(), threading.Event()

    def holding_the_other_process(call):
        if KEY in call.key:
            in_flight.set()
            release.wait()
        return sensible(call)

    def run_to_the_cap():
        with pytest.raises(PausedError, match=r"today's cap of \$0\.5"):
            modelled(30, scenario="town")

    server.respond = holding_the_other_process
    command = [*LETHE, "run", "town", "--mind", "openai/test", *HASHED]
    environment = os.environ | {"OPENAI_API_KEY": KEY, "LETHE_CONCURRENCY": "2"}
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=-1, text=True) as other:
        try:
            assert in_flight.wait(120)
            run_to_the_cap()
            assert spent().cost_usd <= 0.5
        finally:
            release.set()
        assert "today's cap of $0.5" in other.communicate()[1]
    assert other.returncode == 3
    run_to_the_cap()  # a new client, which knows only what is on disk
    assert {KEY in call.key for call in server.calls} == {True, False}
    assert 0 < sum(call.tokens for call in server.calls) * 100 / 1e6 <= spent().cost_usd <= 0.5
    monkeypatch.setattr(ledger, "now", lambda: datetime.now(UTC) + timedelta(days=1))
    assert modelled(1).tick == 1


def test_a_paid_model_is_used_right_up_to_the_cap_however_many_calls_are_in_flight(server, dear):
    server.delay_seconds = 0.05
    with pytest.raises(PausedError):
        modelled(30, scenario="town")
    assert 0.35 < spent().cost_usd <= 0.5


def test_past_the_cap_only_free_providers_are_used(server, dear):
    world = modelled(12, mind="openai/test,ollama_chat/test")
    assert [event.mind for event in world.events("slept") if event.mind != "rules"][-1] == "ollama_chat/test"
    assert 0 < spent().cost_usd <= 0.5


@pytest.mark.parametrize(
    ("model", "environment", "basis", "free"),
    [
        ("openai/gpt-4o-mini", {}, "listed", False),
        ("gpt-4o-mini", {"OPENAI_BASE_URL": "http://127.0.0.1:9"}, "listed", False),
        ("openai/unheard-of", {}, "assumed", False),
        ("openai/unheard-of", {"OPENAI_BASE_URL": "https://models.example/v1"}, "assumed", False),
        ("openai/unheard-of", {"OPENAI_BASE_URL": "http://localhost:9"}, "local", True),
        ("groq/unheard-of", {"LETHE_FREE_MODELS": "groq/unheard-of"}, "declared", True),
        ("ollama_chat/llama3.2", {}, "local", True),
        ("lm_studio/unheard-of", {"LM_STUDIO_API_BASE": "http://localhost:9"}, "local", True),
        ("ollama_chat/big:cloud", {}, "assumed", False),
    ],
)
def test_a_model_is_free_only_if_it_is_local_or_said_to_be(monkeypatch, model, environment, basis, free):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    [provider] = chain_for(model, model_settings())  # this only reads settings, and calls nothing
    assert (provider.price.basis, provider.price.of(1, 1) == 0) == (basis, free)


def test_an_estimate_is_near_the_real_bill_and_calls_and_founds_nothing(server, dear, lethe, monkeypatch):
    estimate = lethe("run", "--ticks", 30, "--mind", "openai/test", "--estimate", "--json").json
    assert not server.calls
    assert not list(Path().iterdir())
    monkeypatch.setenv("LETHE_MAX_DAILY_COST_USD", "100")
    modelled(30, mind__routine="rules")
    actual = spent()
    assert [estimate[key] for key in ("calls", "tokens", "cost_usd")] == pytest.approx(
        [actual.calls, actual.tokens, actual.cost_usd], rel=0.3
    )
    assert "no cost" in lethe("run", "--estimate").out


def test_doctor_says_what_works_and_what_does_not(server, lethe, monkeypatch):
    monkeypatch.setenv("GROQ_API_KEY", KEY)
    server.respond = lambda call: Fault(401, KEY) if call.provider == "groq" else "Hello."
    checks = {check["name"].split("/")[0]: check["status"] for check in lethe("doctor", "--json").json}
    assert checks.items() >= {"gemini": "skipped", "groq": "failed", "ollama_chat": "ok", "Xenova": "skipped"}.items()
    named = lethe("doctor", "--mind", "groq/test")
    assert named.code == 1
    assert KEY not in named.out
    assert "will work" in lethe("doctor", "--mind", "Rules").out


def test_doctor_fails_when_the_download_that_it_was_asked_for_does(lethe, monkeypatch):
    def offline(download):
        raise LetheError("No connection.")

    monkeypatch.setattr("lethe_core.minds.embedders.minilm", offline)
    result = lethe("doctor", "--mind", "rules", "--download")
    assert (result.code, "No connection." in result.out) == (1, True)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("LETHE_MODELS", " , "),
        ("LETHE_MAX_DAILY_COST_USD", "lots"),
        ("LETHE_MAX_DAILY_COST_USD", "nan"),
        ("LETHE_PRICES", "cheap"),
    ],
)
def test_a_bad_setting_is_named_and_founds_nothing(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(LetheError, match=f"(?i){name.removeprefix('LETHE_')}"):
        World.create("world.lethe", mind="openai/test")
    assert not list(Path().iterdir())


def test_an_unknown_model_is_refused_with_the_form_of_a_known_one():
    with pytest.raises(LetheError, match="with its provider, such as"):
        World.create(None, mind="gpt-nonesuch")


def test_the_example_env_file_lists_every_setting():
    example = (Path(__file__).parents[2] / ".env.example").read_text(encoding="utf-8")
    assert [name for name in ModelSettings.model_fields if f"LETHE_{name.upper()}=" not in example] == []
