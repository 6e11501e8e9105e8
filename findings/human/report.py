"""Filling `report.template.md` from the comparison."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from string import Template
from typing import get_args

from findings.human.comparison import FEWEST_WORLDS, MARGIN, Comparison, Verdict
from findings.human.published import experiments
from findings.human.results import Result

READ = {"authors": "read in the authors' own words", "second-hand": "read second-hand"}


def report(results: Sequence[Result], rows: Sequence[Comparison]) -> str:
    seeds = sorted({int(result.seed) for result in results})
    judged = [row for row in rows if row.human]
    by_protocol = {protocol: [row for row in rows if row.protocol == protocol] for protocol in experiments()}
    summary = [
        (experiment.title, experiment.use, _tally(by_protocol[protocol]))
        for protocol, experiment in experiments().items()
    ]
    return Template(Path(__file__).with_name("report.template.md").read_text(encoding="utf-8")).substitute(
        worlds=len(seeds),
        first_seed=seeds[0],
        last_seed=seeds[-1],
        figures=len(judged),
        tally=_tally(judged),
        summary=_table(("Protocol", "Use", "Verdicts"), summary),
        fit_targets=", ".join(f"`{name}`" for name, each in experiments().items() if each.use == "fit"),
        margin=MARGIN,
        fewest_worlds=FEWEST_WORLDS,
        sections="\n\n".join(_section(protocol, each) for protocol, each in by_protocol.items()),
    )


def _tally(rows: Iterable[Comparison]) -> str:
    counts = Counter(row.verdict for row in rows if row.human)
    return ", ".join(f"{verdict} {counts[verdict]}" for verdict in get_args(Verdict) if counts[verdict])


def _section(protocol: str, rows: Sequence[Comparison]) -> str:
    experiment = experiments()[protocol]
    lines = [(row.label, row.human, row.village, _interval(row), row.worlds, row.verdict) for row in rows]
    return "\n\n".join(
        [
            f"### {experiment.title}",
            f"{experiment.source}, {READ[experiment.read]}. "
            f"{'A fit target' if experiment.use == 'fit' else 'Held out'}. "
            f"[The protocol, and how it departs from theirs](protocols/{protocol}.py).",
            experiment.people,
            _table(("Measure", "Human", "Village", "Interval", "Worlds", "Verdict"), lines),
            f"**By construction.** {experiment.built_in}",
            experiment.outcome,
        ]
    ).rstrip()


def _interval(row: Comparison) -> str:
    return f"{row.low} to {row.high}" if row.village else ""


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))
