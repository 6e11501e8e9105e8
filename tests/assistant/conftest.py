import time

import pytest

from lethe_api import AssistantMemory
from lethe_core.minds import reranker
from lethe_core.minds.embedders import minilm, model_folder

MODELS = model_folder()
DAY = 86_400


class Clock:
    def __init__(self):
        self.seconds = 1_750_000_000.0

    def __call__(self):
        return self.seconds

    def wait(self, days):
        self.seconds += days * DAY


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def store(tmp_path):
    return tmp_path / "store" / "assistant.db"


@pytest.fixture
def memory(store, clock):
    with AssistantMemory(store, embedder=False, clock=clock) as opened:
        yield opened


@pytest.fixture
def models(monkeypatch):
    """The user's own model folder, with MiniLM in it."""
    monkeypatch.setenv("LETHE_MODEL_DIR", str(MODELS))
    minilm(True)
    reranker.fetch()
    return MODELS


@pytest.fixture
def understanding(store, clock, models):
    """A memory that has the embedder."""
    with AssistantMemory(store, embedder=True, clock=clock) as opened:
        yield opened


@pytest.fixture
def zone():
    """Sets the local time zone."""
    if not hasattr(time, "tzset"):
        pytest.skip("The zone cannot be set here.")
    with pytest.MonkeyPatch.context() as patch:
        yield lambda name: (patch.setenv("TZ", name), time.tzset())
    time.tzset()


@pytest.fixture
def in_oslo(zone):
    zone("Europe/Oslo")
