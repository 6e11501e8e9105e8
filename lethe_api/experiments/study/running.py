"""Running a study, and rebuilding one of its worlds."""

from contextlib import closing
from pathlib import Path

from lethe_api.experiments.study import measuring, report, workers
from lethe_api.experiments.study.folder import StudyFolder
from lethe_api.experiments.study.jobs import Job
from lethe_api.experiments.study.plan import Plan, StudySource, plan
from lethe_api.experiments.trials import Progress
from lethe_api.world import FilePath, World
from lethe_core.cores import cores
from lethe_core.errors import LetheError, resolve
from lethe_core.paths import user_path
from lethe_core.whole import counts
from lethe_projections.analytics import csv_files, effects
from lethe_projections.analytics.curves import Curves, Point
from lethe_projections.analytics.effects import Comparison
from lethe_projections.views.view import View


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


@counts
def run_study(
    study: StudySource,
    out: FilePath,
    *,
    worlds: int | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    overwrite: bool = False,
    progress: Progress | None = None,
) -> StudyResult:
    """Run a study file, or its content as a map, into a folder. Worlds that are finished there are not run again.

    With more than one job, call it from under `if __name__ == "__main__":`, as for any pool of processes.
    """
    planned, folder = plan(study, worlds), StudyFolder(Path(out))
    # Seed by seed, so that a study that is cut short has whole pairs.
    work = {(name, seed): Job.of(planned, name, seed) for seed in planned.seeds for name in planned.conditions}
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
        comparisons = _write(folder, planned, keys, failures)
    return StudyResult(
        name=planned.name,
        folder=str(folder.path),
        baseline=planned.baseline,
        worlds=len(work) - len(failures),
        resumed=resumed,
        failures=failures,
        effects=comparisons,
    )


def _write(
    folder: StudyFolder, plan: Plan, keys: dict[tuple[str, int], str], failures: list[Failure]
) -> list[Comparison]:
    folder.start_afresh(plan)
    rows, curves = [], Curves(plan.ticks)
    with csv_files.writer(folder.path / "ticks.csv", ["condition", "seed", "tick", *measuring.MEASURES]) as write:
        for name in plan.conditions:
            for seed in plan.seeds:
                if (result := folder.result(keys[name, seed])) is None:
                    continue
                rows.append({"condition": name, "seed": seed, **result.row, "digest": result.digest})
                curves.add(name, result.series)
                for day in result.series:
                    write([name, seed, day.tick, *(getattr(day, measure) for measure in measuring.MEASURES)])
                if result.recording:
                    (file := folder.recording(plan, name, seed)).parent.mkdir(exist_ok=True)
                    file.write_bytes(result.recording)
    columns = ["condition", "seed", *measuring.columns(plan.measures, plan.at), "digest"]
    csv_files.write(folder.path / "worlds.csv", columns, (row.values() for row in rows))
    comparisons = effects.compare(rows, plan.baseline, plan.outcomes)
    points = curves.points()
    csv_files.write_views(folder.path / "effects.csv", Comparison, comparisons)
    csv_files.write_views(folder.path / "curves.csv", Point, points)
    if failures:
        csv_files.write_views(folder.path / "failures.csv", Failure, failures)
    report.write(folder.path, plan, rows, comparisons, points, len(failures))
    return comparisons


@counts
def reproduce(study: FilePath, condition: str, seed: int, path: FilePath | None = None) -> World:
    """The world behind a row of a study's `worlds.csv`, in a new file or in memory. Its digest is checked."""
    folder = StudyFolder(Path(study))
    planned = folder.plan()
    condition = resolve(condition, planned.conditions, "condition")
    rows = csv_files.read(folder.path / "worlds.csv")
    row = next((row for row in rows if (row["condition"], row["seed"]) == (condition, str(seed))), None)
    if row is None:
        seeds = f"{planned.seeds[0]} to {planned.seeds[-1]}"
        raise LetheError(f"worlds.csv has no row for '{condition}' with seed {seed}. The study's seeds are {seeds}.")
    file = None if path is None else user_path(path)
    if (recording := folder.recording(planned, condition, seed)).exists():
        world, days = World.from_recording(recording, file), 0
        mismatch = f"{recording} is not the world in that row of worlds.csv. Restore the study from a copy."
    else:
        world, days = planned.conditions[condition].found(file, seed), planned.ticks
        mismatch = f"This Lethe's rules give another world. The study was run with version {planned.version}."
    try:
        if world.run(days).digest != row["digest"]:
            raise LetheError(mismatch)
    except BaseException:
        world.close()
        if file:
            file.unlink()
        raise
    return world
