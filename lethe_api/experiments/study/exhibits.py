"""What a study found, as short tables with a sentence each. The report and the terminal both show these."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from lethe_projections.analytics.effects import ALPHA, Comparison, interval, shown
from lethe_projections.analytics.equivalence import INCONCLUSIVE, Equivalence
from lethe_projections.analytics.factorial import Contrast, MainEffect, Term
from lethe_projections.analytics.sensitivity import CHANCE, Morris, Pair, Ranked, Sobol

NOT_ABSENCE = "A difference that is not significant may still be there: only a test against a margin can rule it out."

T = TypeVar("T", bound=Comparison | Contrast | Term)


class Exhibit(NamedTuple):
    sentence: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]


def _listed(tests: Sequence[T], most: int | None) -> Sequence[T]:
    """All, if they are few; or else the clearest."""
    if most is None or len(tests) <= most:
        return tests
    return sorted((each for each in tests if each.is_clear), key=lambda each: each.p or 0)[:most]


def _count(tests: Sequence[T], listed: Sequence[T], what: str) -> str:
    sentence = f"{sum(each.is_clear for each in tests):,} of {len(tests):,} {what} have p < {ALPHA} after correction."
    return sentence + f" The clearest {len(listed)} are listed." * (0 < len(listed) < len(tests))


def contrasts(found: Sequence[Contrast], what: str, most: int | None) -> Exhibit:
    listed = _listed(found, most)
    rows = [(e.measure, e.label, shown(e.difference), e.interval, shown(e.p_holm)) for e in listed]
    columns = ["measure", "effect", "difference", "95% interval", "p (Holm)"]
    if any(map(_verdict, listed)):
        return Exhibit(
            _count(found, listed, what),
            [*columns, "verdict"],
            [(*row, _verdict(e)) for row, e in zip(rows, listed, strict=True)],
        )
    return Exhibit(_count(found, listed, what), columns, rows)


def _verdict(effect: Contrast) -> str:
    if not (isinstance(effect, MainEffect) and effect.verdict):
        return ""
    return effect.verdict + f" (margin {shown(effect.margin)})" * (effect.margin is not None)


def anova(terms: Sequence[Term], most: int | None) -> Exhibit:
    listed = _listed(terms, most)
    rows = [
        (
            e.measure,
            " by ".join(filter(None, [e.factor, e.by, e.also_by])),
            e.note or f"F({shown(e.df)}, {shown(e.df_error)}) = {shown(e.f)}",
            shown(e.partial_eta_squared),
            shown(e.p_holm),
        )
        for e in listed
    ]
    return Exhibit(_count(terms, listed, "F tests"), ("measure", "factor", "test", "partial η²", "p (Holm)"), rows)


def equivalence(tests: Sequence[Equivalence], most: int | None) -> Exhibit:
    signs = {"equivalent": "±", "not larger": "+", "not smaller": "-"}
    rows = [
        (
            e.condition,
            e.measure,
            "" if e.margin is None else signs[e.claim] + shown(e.margin),
            shown(e.difference),
            interval(e.low, e.high, e.note),
            shown(e.p_holm),
            e.verdict,
        )
        for e in tests[:most]
    ]
    verdicts = Counter(each.verdict for each in tests)
    sentence = f"Against {tests[0].baseline}: {', '.join(f'{count} {verdict}' for verdict, count in verdicts.items())}."
    sentence += " Inconclusive is neither shown to differ nor shown to be within the margin." * (
        INCONCLUSIVE in verdicts
    )
    sentence += f" The first {len(rows)} are listed." * (len(rows) < len(tests))
    return Exhibit(
        sentence, ("condition", "measure", "margin", "difference", "90% interval", "p (Holm)", "verdict"), rows
    )


def indices(ranked: Sequence[Ranked], most: int | None) -> Exhibit:
    """Of one measure, in one condition."""
    first, factors = ranked[0], [each for each in ranked if each.factor != CHANCE]
    if first.value is None or all(each.note and not each.value for each in ranked):
        return Exhibit(f"{first.subject}: no factor is ranked, since {first.note}.", (), ())
    above = sum(each.above_noise for each in factors)
    sentence = f"{first.subject}: {above} of {len(factors)} factors are above the noise floor of {shown(first.noise)}."
    if any(isinstance(each, Sobol) and _is_unsettled(each) for each in ranked):
        sentence += " These are too rough to rank by, since a share is from 0 to 1. Run more samples."
    rows = [
        (
            str(e.rank),
            e.factor,
            shown(e.value),
            interval(e.low, e.high, e.note),
            "yes" * e.above_noise,
            *_more(e).values(),
        )
        for e in ranked[:most]
    ]
    return Exhibit(sentence, ("rank", "factor", first.title, "95% interval", "above noise", *_more(first)), rows)


def _is_unsettled(index: Sobol) -> bool:
    """Whether a total index has an interval that is wider than, or outside, all that it could be."""
    return index.low is not None and index.high is not None and (index.high - index.low > 1 or index.low > 1)


def _more(index: Ranked) -> dict[str, str]:
    if isinstance(index, Morris):
        return {
            "μ": shown(index.mu),
            "its interval": interval(index.mu_low, index.mu_high),
            "sigma": shown(index.sigma),
        }
    if isinstance(index, Sobol):
        return {"first order": shown(index.s1), "its interval": interval(index.s1_low, index.s1_high)}
    return {}


def pairs(found: Sequence[Pair], most: int | None) -> Exhibit:
    listed = sorted(found, key=lambda each: -(each.s2 or 0))[:most]
    rows = [
        (", ".join(filter(None, [e.measure, e.condition])), e.factor, e.by, shown(e.s2), interval(e.low, e.high))
        for e in listed
    ]
    sentence = f"The largest {len(rows)} of {len(found):,} second-order indices."
    return Exhibit(sentence, ("measure", "factor", "with", "second order", "95% interval"), rows)
