"""The exported page of a year in a town of 25: its size, and how long it takes to write."""

import os
import subprocess
from functools import partial

import yaml

from benchmarks.harness import LETHE, benchmark, seconds
from lethe_api import World
from lethe_api.scenarios import scenario_text

VILLAGERS, DAYS = 25, 365


def main() -> None:
    with benchmark(f"A page of {VILLAGERS} villagers × {DAYS} days") as (report, folder):
        for name in ("grain-thief", "mystery"):
            path, page = folder / f"{name}.lethe", folder / f"{name}.html"
            with World.create(path, yaml.safe_load(scenario_text(name)) | {"population": VILLAGERS}) as world:
                world.run(DAYS)
            command = [*LETHE, "export", str(page), "--world", str(path)]
            before = _spent_by_children()
            took = seconds(partial(subprocess.run, command, check=True, capture_output=True))
            report.figure(f"{name}: size", page.stat().st_size / 1e6, "MB", most=5)
            report.figure(f"{name}: lethe export, start-up included", took, "s", most=60)
            report.figure(f"{name}: its CPU time", _spent_by_children() - before, "s")


def _spent_by_children() -> float:
    return os.times().children_user + os.times().children_system


if __name__ == "__main__":
    main()
