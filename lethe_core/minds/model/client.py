"""Getting one reply from a chain of providers, within the daily cap."""

import os
import time
from collections.abc import Sequence
from threading import Condition
from typing import Any, NamedTuple, Protocol

from lethe_core.errors import PausedError
from lethe_core.minds.model.ledger import Ledger
from lethe_core.minds.model.providers import Provider, chain_for, litellm
from lethe_core.minds.model.settings import ModelSettings, redacted

ROUNDS = 3
"""Times that the whole chain is tried before a run pauses."""
THINKING_TOKENS = 1500
LONGEST_WAIT_SECONDS = 60

_LASTING = {
    401: "refused the key",
    402: "wants payment",
    403: "refused access",
    404: "has no such model",
    410: "retired the model",
}
_BAD_REQUEST = (400, 422)
_FORBIDDEN = 403
_TOKENS_A_MESSAGE = 8


class Prompt(NamedTuple):
    messages: tuple[dict[str, str], ...]
    max_tokens: int
    temperature: float
    schema: dict[str, Any] | None = None

    @property
    def size(self) -> int:
        """In bytes, which no count of its tokens can pass."""
        return sum(len(message["content"].encode()) + _TOKENS_A_MESSAGE for message in self.messages)


HELLO = Prompt(({"role": "user", "content": "Say hello."},), max_tokens=8, temperature=0)


class Completion(NamedTuple):
    model: str
    text: str
    cut_off: bool = False


class Client(Protocol):
    def complete(self, mind: str, prompt: Prompt, seed: int) -> Completion:
        """Raises `PausedError` when no provider of the mind can answer."""


class Setback(Exception):  # noqa: N818
    """Why one provider did not answer, and how long to leave it alone."""

    def __init__(self, reason: str, *, lasting: bool = False, wait_seconds: float = 0) -> None:
        super().__init__(reason)
        self.lasting, self.wait_seconds = lasting, wait_seconds


class LiteLLMClient:
    """Safe to share between threads."""

    def __init__(self, settings: ModelSettings) -> None:
        self._settings = settings
        self._ledger = Ledger(settings.ledger, settings.max_daily_cost_usd)
        self._chains: dict[str, list[Provider]] = {}
        self._resting_until: dict[str, float] = {}
        self._rejects_schemas: set[str] = set()
        self._thinks_unasked: set[str] = set()
        self._settled = Condition()
        self._in_flight = 0

    def complete(self, mind: str, prompt: Prompt, seed: int) -> Completion:
        if mind not in self._chains:
            self._chains[mind] = chain_for(mind, self._settings)
        setbacks: dict[str, Setback] = {}
        for round_ in range(ROUNDS):
            for provider in self._in_turn(self._chains[mind], setbacks):
                try:
                    return self.ask(provider, prompt, seed)
                except Setback as setback:
                    setbacks[provider.model] = setback
                    self._resting_until[provider.model] = time.monotonic() + self._settings.rest_seconds
            passing = [each.wait_seconds for each in setbacks.values() if not each.lasting]
            if not passing or round_ == ROUNDS - 1:
                break
            time.sleep(min(max(*passing, self._settings.retry_seconds * 2**round_), LONGEST_WAIT_SECONDS))
        reasons = "".join(f"\n  {model}: {setback}" for model, setback in setbacks.items())
        raise PausedError(f"No model could answer.{reasons}")

    def _in_turn(self, chain: Sequence[Provider], setbacks: dict[str, Setback]) -> list[Provider]:
        """A provider that failed lately goes to the back, to be tried only if the others fail too."""
        hopeful = [each for each in chain if not (each.model in setbacks and setbacks[each.model].lasting)]
        moment = time.monotonic()
        return sorted(hopeful, key=lambda each: self._resting_until.get(each.model, moment) > moment)

    def ask(self, provider: Provider, prompt: Prompt, seed: int) -> Completion:
        """One provider's reply. Raises `Setback`."""
        if provider.missing_key:
            raise Setback(f"{provider.missing_key} is not set", lasting=True)
        if provider.model in self._rejects_schemas:
            prompt = prompt._replace(schema=None)
        thinks = provider.reasons or provider.model in self._thinks_unasked
        limit = prompt.max_tokens + THINKING_TOKENS * thinks
        worst = provider.price.of(prompt.size, limit)
        entry = self._reserve(provider, worst)
        try:
            response = litellm().completion(**self._arguments(provider, prompt, seed, limit))
            choice = response.choices[0]
            text = redacted(choice.message.content or "")
        except Exception as error:  # LiteLLM lets some providers' own exceptions through
            timed_out = isinstance(error, litellm().Timeout)  # and so may have been billed
            self._settle(entry, "timed out" if timed_out else "failed", (0, 0), worst * timed_out)
            return self._recover(provider, prompt, seed, error)
        usage = getattr(response, "usage", None)
        tokens: tuple[int, int] = (
            (usage.prompt_tokens, usage.completion_tokens) if usage and usage.prompt_tokens else (prompt.size, limit)
        )
        self._settle(entry, "answered", tokens, provider.price.of(*tokens))
        cut_off = choice.finish_reason == "length"
        if cut_off and not thinks and (not text.strip() or text.lstrip().startswith("<think")):
            self._thinks_unasked.add(provider.model)  # it spent all its tokens on thought, so give it room for that
            return self.ask(provider, prompt, seed)
        return Completion(provider.model, "" if choice.finish_reason == "content_filter" else text, cut_off)

    def _reserve(self, provider: Provider, worst_usd: float) -> int:
        """Calls in flight hold back their worst cost, so wait for this client's to settle before giving up."""
        with self._settled:
            while (entry := self._ledger.reserve(provider.model, worst_usd)) is None:
                if not self._in_flight:
                    raise Setback(self._capped(provider), lasting=True)
                self._settled.wait()
            self._in_flight += 1
            return entry

    def _settle(self, entry: int, outcome: str, tokens: tuple[int, int], cost_usd: float) -> None:
        with self._settled:
            self._in_flight -= 1
            self._settled.notify_all()
            self._ledger.settle(entry, outcome, *tokens, cost_usd)

    def _arguments(self, provider: Provider, prompt: Prompt, seed: int, limit: int) -> dict[str, Any]:
        arguments: dict[str, Any] = {
            "model": provider.model,
            "messages": [dict(message) for message in prompt.messages],
            "max_tokens": limit,
            "seed": seed,
            "timeout": self._settings.timeout_seconds,
            "api_base": provider.address,
            "max_retries": 0,
            "drop_params": True,
        }
        arguments |= {"reasoning_effort": "low"} if provider.reasons else {"temperature": prompt.temperature}
        if provider.prefix == "openai" and not os.environ.get("OPENAI_API_KEY"):
            arguments["api_key"] = "none"
        if prompt.schema:
            arguments["response_format"] = {
                "type": "json_schema",
                "json_schema": {"name": "reply", "schema": prompt.schema},
            }
        return arguments

    def _recover(self, provider: Provider, prompt: Prompt, seed: int, error: Exception) -> Completion:
        status = getattr(error, "status_code", None)
        if isinstance(error, litellm().ContentPolicyViolationError):
            return Completion(provider.model, "")
        if prompt.schema and status in _BAD_REQUEST:
            self._rejects_schemas.add(provider.model)
            return self.ask(provider, prompt, seed)
        if status in (*_BAD_REQUEST, _FORBIDDEN) and prompt != HELLO:
            # If it answers a greeting, the fault is in this one prompt, which must not hold the world up for good.
            return self.ask(provider, HELLO, seed)._replace(text="")
        detail = " ".join(redacted(str(error)).removeprefix("litellm.").split())[:240]
        if status in _LASTING or status in _BAD_REQUEST:
            raise Setback(f"{_LASTING.get(status, 'refused the request')} ({detail})", lasting=True)
        what = {429: "is throttling, or out of quota", 408: "timed out"}.get(status or 0, "failed or cannot be reached")
        headers = getattr(error, "litellm_response_headers", None) or {}
        asked = str(headers.get("retry-after", ""))
        raise Setback(f"{what} ({detail})", wait_seconds=int(asked) if asked.isdecimal() else 0)

    def _capped(self, provider: Provider) -> str:
        reason = f"would pass today's cap of ${self._ledger.daily_cap_usd:g}. "
        reason += "Raise LETHE_MAX_DAILY_COST_USD, or wait until 00:00 UTC"
        if provider.price.basis == "assumed":
            reason += ". Its price is unknown and is assumed high: give it in LETHE_PRICES or LETHE_FREE_MODELS"
        return reason
