"""Free tiers, with their minute made shorter."""

import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from lethe_api import PausedError
from lethe_core.minds.model.client import HELLO, LiteLLMClient
from lethe_core.minds.model.gate import PATIENCE
from lethe_core.minds.model.settings import model_settings
from tests.model_server import Fault, Quota, sensible
from tests.worlds import LETHE, modelled

pytestmark = pytest.mark.usefixtures("keys")

GEMMA = "gemini/gemma-4-26b-a4b-it"


def replies(mind, calls):
    client = LiteLLMClient(model_settings())
    with ThreadPoolExecutor(16) as pool:
        return list(pool.map(lambda seed: client.complete(mind, HELLO, seed), range(calls)))


@pytest.mark.parametrize("mind", [GEMMA, "openrouter/test:free", "groq/test"])
def test_sixteen_callers_all_get_through_a_small_quota_and_few_are_refused(server, mind):
    server.respond = quota = Quota(2, seconds=0.5)
    assert len(replies(mind, 16)) == len(quota.answered) == 16
    assert quota.refused <= 14 + 2 * 14  # the first rush, and two for each who waited. If all tried again at once, 56


def test_a_provider_that_does_not_say_when_is_given_longer_and_longer(server, monkeypatch):
    monkeypatch.setenv("LETHE_RETRY_SECONDS", str(2 / 60))  # the default, to scale
    server.respond = quota = Quota(4, seconds=1, says_when=False)
    assert len(replies(GEMMA, 12)) == len(quota.answered) == 12


def test_a_free_tier_gives_the_same_history_and_says_why_it_is_slow(server, caplog):
    unthrottled = modelled(5, mind=GEMMA).digest
    server.respond = quota = Quota(5, seconds=1.9)
    assert modelled(5, mind=GEMMA).digest == unthrottled
    assert quota.refused
    assert caplog.text.count("is throttling") == 1


def test_a_provider_that_throttles_is_waited_for_when_the_rest_of_the_chain_is_down(server):
    quota = Quota(2, seconds=1)
    server.respond = lambda call: quota(call) if call.provider == "gemini" else Fault(500)
    assert {reply.model for reply in replies(f"{GEMMA},ollama_chat/test", 9)} == {GEMMA}


def test_a_provider_that_throttles_is_not_waited_for_when_another_answers(server):
    server.respond = lambda call: Fault(429, retry_seconds=100) if call.provider == "gemini" else sensible(call)
    assert {reply.model for reply in replies(f"{GEMMA},groq/test", 20)} == {"groq/test"}


def test_a_provider_that_never_relents_is_given_up(server):
    server.respond = lambda call: Fault(429)
    with pytest.raises(PausedError, match="throttling"):
        replies(GEMMA, 1)
    assert len(server.calls) == PATIENCE


def test_a_second_ctrl_c_does_not_sit_out_the_wait(server):
    server.respond = lambda call: Fault(429, retry_seconds=110)
    command = [*LETHE, "run", "--mind", GEMMA, "--set", "embedder=hashed"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as run:
        try:
            assert "is throttling" in run.stderr.readline()
            run.send_signal(signal.SIGINT)
            with pytest.raises(subprocess.TimeoutExpired):
                run.wait(0.5)
            run.send_signal(signal.SIGINT)
            assert run.wait(60) == 130
        finally:
            run.kill()
