"""The wiring from the names that a world stores to the mind, embedder and rules that it runs with."""

import logging
from collections.abc import Mapping
from difflib import get_close_matches
from functools import cache
from typing import TYPE_CHECKING, Any

from lethe_core.errors import LetheError, name_key, unknown
from lethe_core.history.branch import Branch
from lethe_core.history.journal import LogJournal, LooseJournal
from lethe_core.minds.embedders import NO_MINILM, HashedEmbedder, MiniLMEmbedder, minilm_can_run, minilm_is_cached
from lethe_core.plugins.registry import HOW_TO_LOAD, NAME, OWN_MIND, MissingRuleError, loaded
from lethe_core.plugins.stock import STOCK
from lethe_core.plugins.wiring import own_mind, rules_for
from lethe_core.scenarios.parameters import flatten
from lethe_core.village.mind import Embedder, Mind
from lethe_core.village.params import MindParams
from lethe_core.village.state import Setup
from lethe_core.village.tick import Rules

if TYPE_CHECKING:  # nothing to do with models is imported until one is named
    from lethe_core.minds.model.client import Client
    from lethe_core.minds.model.mind import Journal

KEYLESS: dict[str, Mind] = {name: rule.function() for name, rule in STOCK["mind"].items()}
_NAMED = (*KEYLESS, "auto")

_log = logging.getLogger(__name__)


def is_keyless(mind: str) -> bool:
    """Whether it is Lethe's own or a user's, and so no language model."""
    return mind in KEYLESS or mind.startswith(OWN_MIND)


def mind_name(name: str) -> str:
    """The name as a world stores it, once it is known to be a mind."""
    name = getattr(name, "__name__", name)
    key, own = name_key(name), loaded("mind")
    if key in _NAMED:
        return key
    if (bare := name.strip().lower().removeprefix(OWN_MIND)) in own:
        return OWN_MIND + bare
    if key.startswith(OWN_MIND):
        raise MissingRuleError(f"No mind '{bare[:80]}' is loaded. {HOW_TO_LOAD}")
    if get_close_matches(key, [*_NAMED, *own], cutoff=0.7):
        raise unknown(name, [*_NAMED, *own], "mind")
    from lethe_core.minds.model.providers import chain_for
    from lethe_core.minds.model.settings import model_settings

    settings = model_settings()
    try:
        return ",".join(provider.model for provider in chain_for(name, settings))
    except LetheError as error:
        if NAME.fullmatch(name):
            raise type(error)(f"{error} If it is a mind of your own: {HOW_TO_LOAD}") from error
        raise


def with_routine_mind_named(params: Mapping[str, Any]) -> dict[str, Any]:
    """The parameters, flattened, with `mind.routine` checked and spelled as a world stores it."""
    flat = flatten(params)
    if routine := flat.get("mind.routine"):
        flat["mind.routine"] = mind_name(str(routine))
    if routine and (routine := flat["mind.routine"]) != "rules" and is_keyless(routine):
        raise LetheError(f"mind.routine should be a model, auto or rules, not {routine}.")
    return flat


class Faculties:
    """The faculties of one run. Its model replies go to `journal`."""

    def __init__(
        self, journal: "Journal | None" = None, client: "Client | None" = None, *, whole_days: bool = True
    ) -> None:
        self._journal, self._client, self._whole_days = journal or LooseJournal(), client, whole_days
        self._wired: tuple[Setup, Rules, Mind | None] | None = None

    def __call__(self, setup: Setup) -> tuple[Mind, Embedder, Rules]:
        if self._wired is None or self._wired[0] != setup:
            rules = rules_for(setup, whole_days=self._whole_days)
            self._wired = setup, rules, self.mind(setup) if is_keyless(setup.mind) else None
        _, rules, mind = self._wired
        choice = setup.params["embedder"]
        hashed = choice == "hashed" or (choice == "auto" and (is_keyless(setup.mind) or _minilm_is_missing()))
        return mind or self.mind(setup), HashedEmbedder() if hashed else _minilm(), rules

    def mind(self, setup: Setup) -> Mind:
        if is_keyless(setup.mind):
            return KEYLESS.get(setup.mind) or own_mind(setup)
        from lethe_core.minds.model.client import LiteLLMClient
        from lethe_core.minds.model.mind import LanguageMind
        from lethe_core.minds.model.settings import model_settings

        settings = model_settings()
        self._client = self._client or LiteLLMClient(settings)
        params = MindParams.model_validate(setup.params["mind"])
        return LanguageMind(setup.mind, params, self._client, self._journal, settings.concurrency)


def for_forking(parent: Branch, at: int) -> Faculties:
    """For what a fork does again as it is made. It is given the replies that its parent had."""
    tick = max(at, 0)
    return Faculties(LooseJournal({tick: LogJournal(parent).recall(tick)}), whole_days=False)


@cache  # so that it is said once
def _minilm_is_missing() -> bool:
    if missing := not minilm_can_run():
        _log.warning("%s. Villagers recall by words alone, so days may go otherwise than with it.", NO_MINILM)
    return missing


@cache
def _minilm() -> MiniLMEmbedder:
    return MiniLMEmbedder(download=not minilm_is_cached())
