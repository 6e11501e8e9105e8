"""Runs the studies in this folder, and keeps of each what its page is made from.

    python -m findings.build [FOLDER ...]

With no folder named, it runs all that need no language model. `models` needs Ollama, as `make replay-model` does.
A study that was cut short goes on from where it stopped.
"""

import shutil
import sys
from contextlib import nullcontext
from pathlib import Path

import pandas as pd

import findings.measures  # noqa: F401  The study files name these.
from lethe_api import run_study
from lethe_api.cli.terminal import progress
from lethe_api.experiments.study.folder import StudyFolder
from replay.local_model import BITS, serving

HERE = Path(__file__).parent
STUDIES = (
    *("myths", "rites", "forgetting", "fading", "sensitivity/hypercube", "sensitivity/morris"),
    *("earlier", "gods", "denial"),
)
MODELS = "models"
SIGNS_OF_LIFE = [
    "total_core_memories",
    "lies_caught",
    "total_inquiries",
    "convictions",
    "total_sects",
    "schisms",
    "prophets",
]


def build(name: str) -> None:
    """All that `lethe study` writes goes to the folder's `run`, which is not committed."""
    folder = HERE / name
    with serving(*BITS) if name == MODELS else nullcontext(), progress(name) as report:
        jobs = 1 if name == MODELS else None
        result = run_study(folder / "study.yaml", folder / "run", jobs=jobs, overwrite=True, progress=report)
    if result.failures:
        sys.exit(f"{name}: {len(result.failures)} worlds failed. The first: {result.failures[0].error}")
    if name != MODELS:
        keep(folder)
    print(f"{name}: {result.worlds} worlds", flush=True)


def keep(folder: Path) -> None:
    """A design's plan runs to megabytes, so only the columns that its analysis reads are kept."""
    plan = StudyFolder(folder / "run").plan()
    if not plan.design:
        for name in ("study.json", "worlds.csv"):
            shutil.copy(folder / "run" / name, folder)
        return
    worlds = pd.read_csv(folder / "run/worlds.csv", dtype=str)
    ranges = pd.DataFrame([(x.name, x.low, x.high) for x in plan.design.ranges], columns=["parameter", "low", "high"])
    if plan.design.method == "latin":
        ranks = worlds[ranges.parameter].astype(float).rank(method="min").astype(int)
        ranks.to_csv(folder / "ranks.csv", index=False, lineterminator="\n")
        ranges.to_csv(folder / "ranges.csv", index=False, lineterminator="\n")
        others = SIGNS_OF_LIFE
    else:
        others = ["sample", "moved"]
    kept = worlds[["condition", "seed", *others, *plan.outcomes, "digest"]]
    kept.to_csv(folder / "worlds.csv", index=False, lineterminator="\n")


if __name__ == "__main__":
    for study in sys.argv[1:] or STUDIES:
        build(study)
