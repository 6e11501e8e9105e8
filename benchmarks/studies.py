"""A small study from the command line, report included."""

import json
import subprocess
from functools import partial
from statistics import median

from benchmarks.harness import LETHE, benchmark, seconds

STUDY = {
    "ticks": 120,
    "worlds": 8,
    "conditions": {name: {"scenario": name} for name in ("neutral", "low-trauma", "high-trauma", "no-god")},
}


def main() -> None:
    with benchmark("A study of 4 conditions × 8 worlds × 120 ticks") as (report, folder):
        (file := folder / "study.json").write_text(json.dumps(STUDY))
        run = partial(subprocess.run, check=True, stdout=subprocess.DEVNULL)
        times = [
            seconds(partial(run, [*LETHE, "study", file, "--out", folder / str(n), "--jobs", "2"])) for n in range(3)
        ]
        report.figure("lethe study --jobs 2, report included (median of 3)", median(times), "s", most=15)


if __name__ == "__main__":
    main()
