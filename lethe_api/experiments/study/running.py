"""Running a study, and rebuilding one of its worlds."""

from collections.abc import Callable, Iterable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import field
from msgspec.structs import asdict

from lethe_api import own_rules
from lethe_api.experiments.study import report, tables, workers
from lethe_api.experiments.study.factors import Level
from lethe_api.experiments.study.folder import StudyFolder
from lethe_api.experiments.study.jobs import Job
from lethe_api.experiments.study.outcomes import Outcomes, outcomes
from lethe_api.experiments.study.pictures import Pictures
from lethe_api.experiments.study.plan import Plan, StudySource, plan
from lethe_api.experiments.trials import Progress
from lethe_api.measures.choosing import lending
from lethe_api.measures.forms import Handed
from lethe_api.world import FilePath, World
from lethe_core.cores import cores
from lethe_core.errors import LetheError, resolve
from lethe_core.paths import user_path
from lethe_core.plugins.wiring import fingerprints
from lethe_core.scenarios.people.generators import drawing_fingerprint
from lethe_core.whole import counts
from lethe_projections.analytics import csv_files
from lethe_projections.analytics.effects import Comparison
from lethe_projections.analytics.equivalence import Equivalence
from lethe_projections.analytics.factorial import Interaction, MainEffect, Term
from lethe_projections.analytics.sensitivity import Latin, Morris, Pair, Sobol
from lethe_projections.views.view import View

if TYPE_CHECKING:
    from matplotlib.figure import Figure
    from pandas import DataFrame


class Failure(View, frozen=True, kw_only=True):
    condition: str
    seed: int
    error: str


class StudyResult(View, frozen=True, kw_only=True):
    name: str
    folder: str
    baseline: str
    worlds: int
    resumed: int
    """How many of those had been finished by an earlier run."""
    failures: list[Failure]
    effects: list[Comparison]
    factors: dict[str, list[Level]] = field(default_factory=dict)
    """Each crossed factor's column, and its levels."""
    equivalence: list[Equivalence] = field(default_factory=list)
    main_effects: list[MainEffect] = field(default_factory=list)
    interactions: list[Interaction] = field(default_factory=list)
    anova: list[Term] = field(default_factory=list)
    sensitivity: list[Morris | Sobol | Latin] = field(default_factory=list)
    pairs: list[Pair] = field(default_factory=list)
    moderators: list[Morris | Sobol | Latin] = field(default_factory=list)

    def __fspath__(self) -> str:
        """It will do wherever its folder would."""
        return self.folder

    def table(self, name: str = "worlds") -> "DataFrame":
        """One of the folder's CSV files, such as worlds, ticks, curves, effects, main_effects or sensitivity."""
        return tables.frame(StudyFolder(Path(self.folder)), name.removesuffix(".csv"))

    def plot(
        self,
        *measures: str | Callable[..., object],
        kind: str | None = None,
        x: str | None = None,
        by: str | None = None,
    ) -> "Figure":
        """A matplotlib figure of these measures, or of the study's outcomes.

        `kind` is means, heat_map, main_effects, equivalence, effects or curves; or for a design, sensitivity, scatter
        or heat_map. `x` is the factor along the foot, and `by` the one with a line or a row for each level.
        """
        folder = StudyFolder(Path(self.folder))
        planned = folder.plan()
        found = Outcomes(**{name: getattr(self, name) for name in Outcomes.__struct_fields__})
        pictures = Pictures(planned, tables.worlds(folder, planned), found, partial(tables.points, folder))
        return pictures.asked_for(kind, [getattr(each, "__name__", str(each)) for each in measures], x, by)


@counts
@lending
def run_study(
    study: StudySource,
    out: FilePath,
    *,
    measures: Handed = (),
    worlds: int | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    overwrite: bool = False,
    progress: Progress | None = None,
) -> StudyResult:
    """Run a study file, or its content as a map, into a folder. Worlds that are finished there are not run again.

    `measures` are added to the study's: functions, or a map from a column's name to a function, query or summary.
    """
    planned, folder = plan(study, worlds, measures), StudyFolder(Path(out))
    # Seed by seed, so that a study that is cut short has whole pairs.
    order = [(name, planned.seeds_of(name)[turn]) for turn in range(planned.worlds) for name in planned.names]
    work = {(name, seed): Job.of(planned, name, seed) for name, seed in order}
    keys = {world: job.key for world, job in work.items()}
    with folder.claimed(planned, overwrite):
        waiting = {keys[world]: job for world, job in work.items() if folder.result(keys[world]) is None}
        resumed, total = sum(key not in waiting for key in keys.values()), len(set(keys.values()))
        done, errors = total - len(waiting), {}
        count = jobs or cores()
        running = workers.on_a_cluster(waiting, scheduler) if scheduler else workers.on_this_machine(waiting, count)
        with closing(running):
            for key, outcome in running:
                if isinstance(outcome, str):
                    errors[key] = outcome
                else:
                    folder.keep(key, outcome)
                done += 1
                if progress:
                    progress(done, total)
        failures = [Failure(condition=c, seed=s, error=errors[key]) for (c, s), key in keys.items() if key in errors]
        folder.start_afresh(planned)
        rows, points = tables.write_worlds(folder, planned, keys)
        found = outcomes(planned, rows)
        tables.write_outcomes(folder, planned, found)
        if failures:
            csv_files.write_views(folder.path / "failures.csv", Failure, failures)
        report.write(folder.path, planned, rows, found, points, len(failures))
        if planned.code:
            _warn_of_misses(folder, set(keys.values()))
    return _result(folder, planned, found, len(rows), resumed, failures)


def _warn_of_misses(folder: StudyFolder, keys: Iterable[str]) -> None:
    """A control may go without a story that a step looks for, but some world should have it."""
    missed, stories = set[str](), set[str]()
    for result in filter(None, map(folder.result, keys)):
        missed.update(result.missed)
        stories.update(result.stories)
    own_rules.warn_of_misses(missed, stories)


def open_study(study: FilePath) -> StudyResult:
    """The results in a study's folder, as `run_study` gave them. No world is run, and none of your code is needed."""
    folder = StudyFolder(Path(study))
    planned = folder.plan()
    rows = tables.worlds(folder, planned)
    failed = csv_files.read(folder.table("failures")) if "failures" in folder.tables() else []
    failures = [Failure(condition=row["condition"], seed=int(row["seed"]), error=row["error"]) for row in failed]
    return _result(folder, planned, outcomes(planned, rows), len(rows), len(rows), failures)


def _result(
    folder: StudyFolder, plan: Plan, found: Outcomes, worlds: int, resumed: int, failures: list[Failure]
) -> StudyResult:
    return StudyResult(
        name=plan.name,
        folder=str(folder.path),
        baseline=plan.baseline,
        worlds=worlds,
        resumed=resumed,
        failures=failures,
        factors=plan.factors,
        **asdict(found),
    )


@counts
def reproduce(study: FilePath, condition: str, seed: int, path: FilePath | None = None) -> World:
    """The world behind a row of a study's `worlds.csv`, in a new file or in memory. Its digest is checked."""
    folder = StudyFolder(Path(study))
    planned = folder.plan()
    condition = resolve(condition, planned.names, "condition")
    rows = csv_files.read(folder.path / "worlds.csv")
    row = next((row for row in rows if (row["condition"], row["seed"]) == (condition, str(seed))), None)
    if row is None:
        its = planned.seeds_of(condition)
        seeds = ", ".join(map(str, its[:5])) if planned.design else f"{its[0]} to {its[-1]}"
        raise LetheError(f"worlds.csv has no row for '{condition}' with seed {seed}. Its seeds are {seeds}.")
    file = None if path is None else user_path(path)
    if (recording := folder.recording(planned, condition, seed)).exists():
        world, days = World.from_recording(recording, file), 0
        mismatch = f"{recording} is not the world in that row of worlds.csv. Restore the study from a copy."
    else:
        world, days = planned.condition(condition).found(file, seed), planned.ticks
        mismatch = f"This Lethe's rules give another world. The study was run with version {planned.version}."
        if planned.drawing and planned.drawing != drawing_fingerprint():
            mismatch = f"This networkx draws other networks. The study was run with version {planned.networkx}."
        now = fingerprints(each.name for each in world.rules().used)
        if changed := [name for name in now if now[name] != planned.code.get(name)]:
            mismatch = f"The code of '{changed[0]}' has changed since the study was run, and gives another world."
    try:
        if world.run(days).digest != row["digest"]:
            raise LetheError(mismatch)
    except BaseException:
        world.close()
        if file:
            file.unlink()
        raise
    return world
