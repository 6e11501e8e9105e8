"""What a run would cost: the real prompts are built and counted, with echoes standing in for replies."""

from math import ceil
from typing import TYPE_CHECKING

from msgspec.structs import replace

from lethe_api.experiments.trials import Bench
from lethe_api.faculties import is_keyless
from lethe_core.history import forking
from lethe_core.history.agenda import setup_ahead
from lethe_core.history.branch import Branch
from lethe_core.history.records import Change
from lethe_projections.views.prose import Prose
from lethe_projections.views.view import View

if TYPE_CHECKING:
    from lethe_core.minds.model.client import Completion, Prompt

SAMPLED_VILLAGER_TICKS = 2000
FEWEST_SAMPLED_TICKS = 10
BYTES_A_TOKEN = 4
REPLY_SHARE = 0.5
"""How much of the length allowed a reply usually takes."""
OWN_IDEA = "The frost is behind it."
"""A model that goes against the evidence is asked for the most explanations, so this errs on the high side."""


class Estimate(View, frozen=True, kw_only=True):
    mind: str
    ticks: int
    calls: int = 0
    tokens: int = 0
    cost_usd: float = 0.0
    model: str | None = None
    """The one that was priced: the first in the chain that has its key."""
    price_basis: str | None = None
    daily_cap_usd: float | None = None
    spent_today_usd: float | None = None

    def __str__(self) -> str:
        if self.model is None:
            return f"The {self.mind} mind calls no model: no tokens, and no cost."
        counted = Prose.of("English").counted
        basis = {
            "local": "nothing, as it is local",
            "assumed": f"${self.cost_usd:.2f} at an assumed high price, as its own is unknown",
        }.get(self.price_basis or "", f"${self.cost_usd:.{2 if self.cost_usd >= 0.1 else 4}f}")
        return (
            f"{counted(self.ticks, 'day')} with {self.model}: about {counted(self.calls, 'call')} and "
            f"{counted(self.tokens, 'token')}, costing {basis}. "
            f"Today's cap is ${self.daily_cap_usd:g}, of which ${self.spent_today_usd:.2f} is spent."
        )


class Meter:
    """A client that calls nobody. It hands back the text that it was asked about, so that little is retried."""

    def __init__(self) -> None:
        self.asked: list[tuple[str, int, int]] = []

    def complete(self, mind: str, prompt: "Prompt", seed: int) -> "Completion":
        from lethe_core.minds.model.batches import numbered
        from lethe_core.minds.model.client import Completion
        from lethe_core.minds.model.prompts import template

        self.asked.append((mind, ceil(prompt.size / BYTES_A_TOKEN), round(prompt.max_tokens * REPLY_SHARE)))
        explains = prompt.messages[0]["content"].startswith(template("explain")["instruction"])

        def reply(question: str) -> str:
            return OWN_IDEA if explains else question.partition(":")[2].strip()

        question = prompt.messages[-1]["content"]
        several = [f"{number}. {reply(each)}" for number, each in numbered(question).items()]
        return Completion(mind, "\n".join(several) or reply(question))


def estimate(branch: Branch, ticks: int) -> Estimate:
    mind = setup_ahead(branch).mind
    if is_keyless(mind):
        return Estimate(mind=mind, ticks=ticks)
    from lethe_core.minds.model.client import THINKING_TOKENS
    from lethe_core.minds.model.ledger import Ledger
    from lethe_core.minds.model.providers import chain_for
    from lethe_core.minds.model.settings import model_settings

    meter, scale = _sample(branch, ticks)
    settings = model_settings()
    chains = {name: chain_for(name, settings) for name in {mind, *(name for name, _, _ in meter.asked)}}
    first = {name: next((each for each in chain if not each.missing_key), chain[0]) for name, chain in chains.items()}
    # A model that thinks first is taken to use a tenth of what it is allowed for that.
    usage = [(first[name], sent, got + THINKING_TOKENS // 10 * first[name].reasons) for name, sent, got in meter.asked]
    return Estimate(
        mind=mind,
        ticks=ticks,
        calls=round(scale * len(usage)),
        tokens=round(scale * sum(sent + got for _, sent, got in usage)),
        cost_usd=round(scale * sum(provider.price.of(sent, got) for provider, sent, got in usage), 6),
        model=first[mind].model,
        price_basis=first[mind].price.basis,
        daily_cap_usd=settings.max_daily_cost_usd,
        spent_today_usd=Ledger(settings.ledger, settings.max_daily_cost_usd).today().cost_usd,
    )


def _sample(branch: Branch, ticks: int) -> tuple[Meter, float]:
    """The calls of the first days, and how many times as long the whole run is. Cost is flat, so that scales."""
    head = branch.head()
    population = len(branch.state(head).villagers) or 1
    sampled = min(ticks, max(FEWEST_SAMPLED_TICKS, SAMPLED_VILLAGER_TICKS // population))
    record = forking.pointer(branch, forking.Departure())
    record = replace(record, changes=(*record.changes, Change(head + 1, params={"embedder": "hashed"})))
    meter = Meter()
    for _ in Bench(branch).trial(record, head + sampled).play(meter):
        pass
    return meter, ticks / sampled if sampled else 0.0
