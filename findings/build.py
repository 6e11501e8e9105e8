"""Runs the studies in this folder.

    python -m findings.build [FOLDER ...]

With no folder named, it runs all that need no language model. `models` needs Ollama, as `make replay-model` does.
A study that was cut short goes on from where it stopped.
"""

import sys
from contextlib import nullcontext
from pathlib import Path

from lethe_api import run_study
from lethe_api.cli.terminal import progress
from replay.local_model import BITS, serving

HERE = Path(__file__).parent
MODELS = "models"


def studies() -> list[str]:
    return sorted(file.parent.name for file in HERE.glob("*/study.json"))


def build(name: str) -> None:
    with serving(*BITS) if name == MODELS else nullcontext(), progress(name) as report:
        jobs = 1 if name == MODELS else None
        result = run_study(HERE / name / "study.yaml", HERE / name, jobs=jobs, overwrite=True, progress=report)
    if result.failures:
        sys.exit(f"{name}: {len(result.failures)} worlds failed. The first: {result.failures[0].error}")
    print(f"{name}: {result.worlds} worlds", flush=True)


if __name__ == "__main__":
    for folder in sys.argv[1:] or [name for name in studies() if name != MODELS]:
        build(folder)
