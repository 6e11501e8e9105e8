"""Checking that this machine can reach the models and the embedder."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Literal

from lethe_api.faculties import KEYLESS, mind_name
from lethe_core.assistant.settings import Settings
from lethe_core.environment import load_dotenv
from lethe_core.errors import LetheError
from lethe_core.minds import reranker
from lethe_core.minds.embedders import MINILM, NO_MINILM, MiniLMEmbedder, minilm_can_run, minilm_is_cached, model_folder
from lethe_core.minds.model.client import HELLO, LiteLLMClient
from lethe_core.minds.model.ledger import Ledger
from lethe_core.minds.model.providers import AUTO, Provider, chain_for
from lethe_core.minds.model.replies import unwrapped
from lethe_core.minds.model.setbacks import Setback
from lethe_core.minds.model.settings import ModelSettings, model_settings
from lethe_core.minds.sentence_models import DEFAULT
from lethe_core.plugins.registry import OWN_MIND, loaded
from lethe_projections.views.view import View


class Check(View, frozen=True, kw_only=True):
    subject: Literal["mind", "embedder", "budget"] = "mind"
    name: str
    status: Literal["ok", "skipped", "failed"]
    detail: str


def doctor(mind: str = AUTO, *, download: bool = False) -> list[Check]:
    """Makes one tiny call to each of the mind's models that has its key. `download` fetches the embedder."""
    known = [name for name in (*KEYLESS, *loaded("mind")) if name == mind.strip().lower().removeprefix(OWN_MIND)]
    keyless = [Check(name=name, status="ok", detail="It needs no model.") for name in known]
    try:
        load_dotenv(needed=True)
    except LetheError as error:
        return [*(keyless or [Check(name=mind, status="failed", detail=str(error))]), *_embedders(download)]
    settings = model_settings()
    models = keyless or _models(mind_name(mind), settings)
    spent = Ledger(settings.ledger, settings.max_daily_cost_usd).today()
    budget = (
        f"${spent.cost_usd:.4f} of ${settings.max_daily_cost_usd:g} spent today, on {spent.calls:,} calls and "
        f"{spent.tokens:,} tokens. The ledger is {settings.ledger}."
    )
    return [*models, *_embedders(download), Check(subject="budget", name="budget", status="ok", detail=budget)]


def _models(mind: str, settings: ModelSettings) -> list[Check]:
    with ThreadPoolExecutor() as pool:
        return list(pool.map(partial(_model, LiteLLMClient(settings)), chain_for(mind, settings)))


def _model(client: LiteLLMClient, provider: Provider) -> Check:
    if provider.missing_key:
        return Check(name=provider.model, status="skipped", detail=f"{provider.missing_key} is not set.")
    try:
        reply = client.ask(provider, HELLO, seed=0)
    except Setback as setback:
        return Check(name=provider.model, status="failed", detail=f"It {setback}.")
    if not unwrapped(reply.text):
        return Check(name=provider.model, status="failed", detail="It answers, but with no words.")
    price = provider.price
    cost = f"${price.prompt:g} in and ${price.reply:g} out for a million tokens" if price.of(1, 1) else "free"
    return Check(name=provider.model, status="ok", detail=f"It answers, and is {cost} ({price.basis}).")


def _embedders(download: bool) -> list[Check]:
    """MiniLM, and the other models that assistant memory is set to use."""
    checks = [_embedder(download)]
    try:
        settings = Settings.from_environment()
    except LetheError as error:
        return [*checks, Check(subject="embedder", name="assistant memory", status="failed", detail=str(error))]
    if (model := settings.embedder) is None or not minilm_can_run():
        return checks
    if model is not DEFAULT:
        load = model.fetch if download else partial(model.load, download=False)
        usable = download or model.is_cached()
        checks.append(_loaded(model.repository, model.megabytes, (lambda: load()(["hello"])) if usable else None))
    if settings.reranker:
        attempt = reranker.fetch if download else reranker.load if reranker.is_cached() else None
        checks.append(_loaded(reranker.REPOSITORY, reranker.MEGABYTES, attempt))
    return checks


def _loaded(repository: str, megabytes: int, attempt: Callable[[], object] | None) -> Check:
    check = partial(Check, subject="embedder", name=repository)
    if attempt is None:
        detail = f"Not fetched yet. `lethe mcp` fetches it ({megabytes} MB), and so does `lethe doctor --download`."
        return check(status="skipped", detail=detail)
    try:
        attempt()
    except LetheError as error:
        return check(status="failed", detail=str(error))
    return check(status="ok", detail=f"It loads from {model_folder()}.")


def _embedder(download: bool) -> Check:
    check = partial(Check, subject="embedder", name=MINILM)
    if not minilm_can_run():
        return check(status="failed" if download else "skipped", detail=f"{NO_MINILM}. Recall goes by words alone.")
    if not (download or minilm_is_cached()):
        detail = "Not fetched yet. A run with a model fetches it (91 MB), and so does `lethe doctor --download`."
        return check(status="skipped", detail=detail)
    try:
        MiniLMEmbedder(download=download).vector("hello")
    except LetheError as error:
        return check(status="failed", detail=str(error))
    return check(status="ok", detail=f"It loads from {model_folder()}.")
