"""Filling `report.template.md` from the comparison."""

from collections.abc import Iterable, Sequence
from math import isnan
from pathlib import Path
from string import Template

from findings.human import fit
from findings.human.comparison import RESAMPLES, STRICT_MARGIN, Agreement, Comparison
from findings.human.observations import Sums
from findings.human.published import EXPERIMENTS, TOLERANCES

READ = {"authors": "read in the authors' own words", "second-hand": "read second-hand"}
LOOSE = 2
"""The leeway beyond which the figures hardly constrain a parameter."""


def report(worlds: Sequence[Sums], rows: Sequence[Comparison]) -> str:
    by_protocol = {protocol: [row for row in rows if row.protocol == protocol] for protocol in EXPERIMENTS}
    seeds = {protocol: {row.seed for row in worlds if row.protocol == protocol} for protocol in EXPERIMENTS}
    summary = [
        (EXPERIMENTS[name].title, EXPERIMENTS[name].use, _of(r.size for r in each), _of(r.direction for r in each))
        for name, each in by_protocol.items()
    ]
    held_out, fitted_to = (tallies([row for row in rows if row.use == use]) for use in ("test", "fit"))
    fitted = fit.fitted()
    leeway = fitted["leeway"]
    values = [(f"`{name}`", fit.FREE[name].start, value) for name, value in fitted["values"].items()]
    return Template(Path(__file__).with_name("report.template.md").read_text(encoding="utf-8")).substitute(
        tallies=_table(("Agree", "Held out", "Fitted to"), ((k, held_out[k], fitted_to[k]) for k in held_out)),
        borderline=sum(row.borderline for row in rows if row.use == "test"),
        summary=_table(("Protocol", "Use", "Agree in size", "Agree in direction"), summary),
        first_seed=min(row.seed for row in worlds),
        resamples=f"{RESAMPLES:,}",
        tolerances=_table(("For", "Tolerance", "Why"), ((each.of, each, each.why) for each in TOLERANCES)),
        strict_margin=STRICT_MARGIN,
        values=_table(("Parameter", "Start", "Fitted"), values),
        loose=", ".join(f"`{name}`" for name in leeway if leeway[name]["together"] > LOOSE) or "none",
        sections="\n\n".join(_section(name, len(seeds[name]), each) for name, each in by_protocol.items()),
    )


def tallies(rows: Sequence[Comparison]) -> dict[str, str]:
    return {
        "in size, where a size is published": _of(row.size for row in rows),
        "in size, or in direction where only that is published": _of(row.size or row.direction for row in rows),
        "in direction": _of(row.direction for row in rows),
        "in size, by the strict rule": _of(row.strict_size for row in rows),
    }


def _of(agreements: Iterable[Agreement]) -> str:
    judged = [each for each in agreements if each]
    return f"{judged.count('agrees')} of {len(judged)}" if judged else ""


def _section(protocol: str, worlds: int, rows: Sequence[Comparison]) -> str:
    experiment = EXPERIMENTS[protocol]
    lines = [
        (row.label, row.human, _figure(row.village), _interval(row), row.direction, row.size + " †" * row.borderline)
        for row in rows
    ]
    return "\n\n".join(
        [
            f"### {experiment.title}",
            f"{experiment.source}, {READ[experiment.read]}. "
            f"{'A fit target' if experiment.use == 'fit' else 'Held out'}. {worlds} worlds. "
            f"[The protocol, and how it departs from theirs](protocols/{protocol}.py).",
            experiment.people,
            _table(("Measure", "Human", "Village", "Interval", "Direction", "Size"), lines),
            f"**By construction.** {experiment.built_in}",
            experiment.outcome,
        ]
    ).rstrip()


def _figure(number: float) -> str:
    return "undefined" if isnan(number) else f"{number:g}"


def _interval(row: Comparison) -> str:
    return "" if isnan(row.low) else f"{row.low:g} to {row.high:g}"


def _table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in (header, ["---"] * len(header), *rows))
