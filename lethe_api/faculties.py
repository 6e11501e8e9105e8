"""The wiring from the names that a world stores to the mind and embedder that it runs with."""

from functools import cache

from lethe_core.errors import resolve
from lethe_core.minds.embedders import HashedEmbedder, MiniLMEmbedder, minilm_is_cached
from lethe_core.minds.rules import RulesMind
from lethe_core.minds.stub import StubMind
from lethe_core.village.mind import Embedder, Mind
from lethe_core.village.state import Setup

KEYLESS: dict[str, Mind] = {"rules": RulesMind(), "stub": StubMind()}


def mind_name(name: str) -> str:
    return resolve(name, KEYLESS, "mind")


def faculties(setup: Setup) -> tuple[Mind, Embedder]:
    choice = setup.params["embedder"]
    hashed = choice == "hashed" or (choice == "auto" and setup.mind in KEYLESS)
    return KEYLESS[setup.mind], HashedEmbedder() if hashed else _minilm()


def interview_embedder() -> Embedder:
    """MiniLM understands a question better, but a question is no reason to start a download."""
    return _minilm() if minilm_is_cached() else HashedEmbedder()


@cache
def _minilm() -> MiniLMEmbedder:
    return MiniLMEmbedder(download=not minilm_is_cached())
