"""`python -m benchmarks.limits [WORD]`: every case, or those with the word in their line or heading."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import benchmark
from benchmarks.limits.cases import LIMITS
from benchmarks.limits.trial import Case, Outcome, attempt


def line(case: Case, outcome: Outcome, fault: str | None) -> str:
    verdict = f"WRONG, {fault}" if fault else "refused" if case.refusal else "works"
    time = f"{outcome.cpu_seconds:>6.1f} of {case.caps.cpu_seconds:>2} s"
    memory = f"{outcome.megabytes:>6,.0f} of {case.caps.megabytes:>5,} MB"
    return f"    {case.what:<56}{time}{memory}  {verdict}"


def main(word: str = "") -> None:
    with benchmark("The stated limits: CPU time and peak memory, each beside its cap") as (report, folder):
        for limit, cases in LIMITS.items():
            if chosen := [case for case in cases if word in limit or word in case.what]:
                print(f"  {limit}")
            for case in chosen:
                with TemporaryDirectory(dir=folder) as own:
                    outcome, fault = attempt(case, Path(own))
                print(line(case, outcome, fault), flush=True)
                report.missed |= fault is not None


if __name__ == "__main__":
    main(*sys.argv[1:2])
