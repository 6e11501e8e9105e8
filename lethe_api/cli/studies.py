"""`lethe study`, `lethe analyse` and `lethe reproduce`."""

import csv as csv_module
import sys
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from shlex import quote
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from lethe_api.cli.options import WORLD, Everything, Jobs, Json, WorldFile, refuse_both_forms
from lethe_api.cli.terminal import INTERRUPTED, print_json, progress, show, styled, table, warn
from lethe_core.csv_text import inert
from lethe_core.errors import LetheError

if TYPE_CHECKING:
    from lethe_api.experiments.study.exhibits import Exhibit
    from lethe_api.experiments.study.outcomes import Outcomes
    from lethe_api.experiments.study.running import StudyResult
    from lethe_projections.analytics.effects import Comparison
    from lethe_projections.views.view import View

SOME_FAILED = 1
MOST_EFFECTS = 20
MOST_FAILURES = 5
MOST_MEASURES = 4
MOST_FACTORS = 12
MOST_RANKINGS = 7

app = typer.Typer()


@app.command(epilog="Example: lethe study findings/denial/study.yaml --out denial")
def study(
    file: Annotated[Path, Argument(help="The study file.")],
    out: Annotated[Path, Option(metavar="DIR", help="The folder for the results. A study that was cut short goes on.")],
    worlds: Annotated[
        int | None, Option(metavar="N", min=1, help="Worlds a condition, in place of the file's.")
    ] = None,
    jobs: Jobs = None,
    scheduler: Annotated[str | None, Option(metavar="ADDRESS", help="Run on this Dask cluster.")] = None,
    force: Annotated[bool, Option("--force", help="Replace another study's results in the folder.")] = False,
    json: Json = False,
) -> None:
    """Run many worlds under several conditions, on shared seeds, and compare them; or sample a design."""
    from lethe_api.experiments.study.running import run_study

    try:
        with progress("Worlds") as report:
            result = run_study(
                file, out, worlds=worlds, jobs=jobs, scheduler=scheduler, overwrite=force, progress=report
            )
    except KeyboardInterrupt:
        warn("Stopped. The finished worlds are kept, and the same command goes on from there.")
        raise typer.Exit(INTERRUPTED) from None
    if json:
        print_json(result)
    else:
        resumed = f", {result.resumed:,} of them from an earlier run" * bool(result.resumed)
        show(styled(f"{result.name}: {result.worlds:,} worlds{resumed}.", "bold"))
        _print_outcomes(result, everything=False)
        show(styled(f"The report is {out / 'report.md'}."))
    for failure in result.failures[:MOST_FAILURES]:
        warn(f"Failed: {failure.condition}, seed {failure.seed}: {failure.error}")
    if result.failures:
        warn(f"{len(result.failures):,} failed, and are listed in {out / 'failures.csv'}. Run it again to retry them.")
        raise typer.Exit(SOME_FAILED)


@app.command(epilog="Example: lethe analyse denial/worlds.csv --baseline late")
@app.command("analyze", hidden=True)
def analyse(
    file: Annotated[
        Path, Argument(metavar="CSV", help="A row a world: condition, seed, and the measures. Or a study's folder.")
    ],
    baseline: Annotated[str | None, Option(metavar="NAME", help="[default: the study's, or the first]")] = None,
    measures: Annotated[
        list[str] | None, Option("--measure", metavar="NAME", help="Test only these; repeatable.")
    ] = None,
    margins: Annotated[
        list[str] | None,
        Option(
            "--margin",
            metavar="NAME=SIZE",
            help="Test for equivalence, as in trust=0.05, reach=10% or 'myths=not larger 0.5'; repeatable.",
        ),
    ] = None,
    factors: Annotated[
        list[str] | None,
        Option("--factor", metavar="COLUMN", help="Give main effects and interactions of these; repeatable."),
    ] = None,
    interactions: Annotated[
        int | None, Option(metavar="N", min=2, help="Give effects by factor, with interactions of up to N factors.")
    ] = None,
    decimal: Annotated[
        str | None, Option(metavar="point|comma", help="The decimal mark, if a number such as 1.200 is in doubt.")
    ] = None,
    everything: Everything = False,
    csv: Annotated[
        bool, Option("--csv", help="Print CSV, as in effects.csv or the file for --margin or --factor.")
    ] = False,
    json: Json = False,
) -> None:
    """Compare each condition with the baseline: means, Cohen's d, intervals and corrected p-values."""
    from lethe_api.experiments.study import analysis, tables

    refuse_both_forms(csv, json)
    path, plan = analysis.locate(file)
    by_factor = bool(factors or interactions)
    views: Sequence[View]
    if plan and plan.design and not (baseline or margins or by_factor):
        found = analysis.indices(path.parent, plan, measures or ())
        views = found.sensitivity
    else:
        stated = dict(_margin(each) for each in margins or ())
        worlds = analysis.Worlds(
            file, baseline, measures or (), margins=stated, factors=factors or (), decimal=decimal, tell=warn
        )
        found = worlds.outcomes(by_factor=by_factor, order=interactions)
        views = (
            [*found.main_effects, *found.interactions] if by_factor else found.equivalence if margins else found.effects
        )
    if json:
        print_json(views)
    elif csv:
        columns, rows = tables.laid_out(views)
        csv_module.writer(sys.stdout, lineterminator="\n").writerows(map(inert, row) for row in (columns, *rows))
    else:
        _print_outcomes(found, everything=everything)


def _margin(text: str) -> tuple[str, str]:
    measure, equals, margin = text.partition("=")
    if not equals:
        raise LetheError(f"'{text}' is not NAME=SIZE. For example: --margin trust=0.05")
    return measure.strip(), margin


def _print_outcomes(found: "Outcomes | StudyResult", *, everything: bool) -> None:
    """With two factors or more, their effects say more than each condition's against the baseline."""
    from lethe_api.experiments.study import exhibits
    from lethe_projections.analytics.sensitivity import by_subject

    most = None if everything else MOST_EFFECTS
    if found.interactions or (found.main_effects and not found.effects):
        _print_exhibit(exhibits.contrasts(found.main_effects, "main effects", most))
    else:
        _print_effects(found.effects, everything=everything)
    if found.interactions:
        _print_exhibit(exhibits.contrasts(found.interactions, "interactions", most))
        if len({each.factor for each in found.main_effects}) > 2 and not any(x.also_by for x in found.interactions):
            show(styled("These are of two factors. `lethe analyse`, with --interactions 3, gives those of three."))
    if found.equivalence and (everything or not found.interactions):
        _print_exhibit(exhibits.equivalence(found.equivalence, most))
    elif not (found.equivalence or all(each.is_clear for each in found.main_effects or found.effects)):
        show(styled(exhibits.NOT_ABSENCE))
    measures = list(dict.fromkeys(each.measure for each in found.sensitivity))
    for measure in measures[: None if everything else MOST_MEASURES]:
        rankings = by_subject(each for each in (*found.sensitivity, *found.moderators) if each.measure == measure)
        for ranked in islice(rankings.values(), None if everything else MOST_RANKINGS):
            _print_exhibit(exhibits.indices(ranked, None if everything else MOST_FACTORS))
        if len(rankings) > MOST_RANKINGS and not everything:
            show(styled(f"These are {MOST_RANKINGS} of {len(rankings)} rankings. `lethe analyse --all` gives all."))
    if len(measures) > MOST_MEASURES and not everything:
        show(
            styled(
                f"These are {MOST_MEASURES} of {len(measures)} measures. `lethe analyse`, with --measure, gives any."
            )
        )


def _print_exhibit(exhibit: "Exhibit") -> None:
    if exhibit.rows:
        show(table(exhibit.rows, *exhibit.columns, unbroken=()))
    show(styled(exhibit.sentence))


def _print_effects(effects: Sequence["Comparison"], *, everything: bool) -> None:
    from lethe_projections.analytics.effects import ALPHA, shown

    if not effects:
        return
    clear = sorted((each for each in effects if each.is_clear), key=lambda each: -abs(each.d or 0))
    listed = effects if everything or len(effects) <= MOST_EFFECTS else clear[:MOST_EFFECTS]
    rows = [
        (e.condition, e.measure, shown(e.baseline_mean), shown(e.mean), e.interval, shown(e.d), shown(e.p_holm))
        for e in listed
    ]
    if rows:
        show(
            table(
                rows,
                "condition",
                "measure",
                "baseline",
                "mean",
                "95% interval of the difference",
                "d",
                "p (Holm)",
                unbroken=(),
            )
        )
    summary = (
        f"{len(clear)} of {len(effects)} comparisons with {effects[0].baseline} have p < {ALPHA} after correction."
    )
    show(styled(summary + " `lethe analyse`, with --all, lists them all." * (len(listed) < len(effects))))


@app.command(epilog="Example: lethe reproduce denial early 1001 --world early.lethe")
def reproduce(
    folder: Annotated[Path, Argument(metavar="DIR", help="A study's folder.")],
    condition: Annotated[str, Argument(help="The row's condition.")],
    seed: Annotated[int, Argument(help="The row's seed.")],
    world: WorldFile = WORLD,
    json: Json = False,
) -> None:
    """Make a row of a study into a world, to scrub, trace and fork."""
    from lethe_api.experiments.study import running

    with running.reproduce(folder, condition, seed, world) as reproduced:
        status = reproduced.status()
    if json:
        print_json(status)
    else:
        show(
            styled(
                f"Run again to day {status.tick}. See it with: lethe serve --paused --open --world {quote(str(world))}"
            )
        )
