"""Run Concordia, Mesa, Lethe and its last release by turns, so that a drift in the machine's speed falls on all."""

import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from benchmarks.harness import benchmark
from benchmarks.village import race

UV = [sys.executable, "-m", "uv"]
PYTHON = "3.12"
ROUNDS_A_TURN = 10


class Cost(msgspec.Struct, frozen=True):
    cpu_seconds: float
    steps: int
    calls: int = 0
    prompt_characters: int = 0


def rate(costs: list[Cost]) -> float:
    return sum(cost.steps for cost in costs) / sum(cost.cpu_seconds for cost in costs)


def find_python() -> str:
    found = subprocess.run([*UV, "python", "find", "--no-project", PYTHON], capture_output=True, text=True)
    if found.returncode:
        advice = f"Put python{PYTHON} on PATH, or run: uv python install {PYTHON}"
        sys.exit(f"The peers need Python {PYTHON}. {advice}\n{found.stderr.strip()}")
    return found.stdout.strip()


@contextmanager
def peer(script: str, python: str) -> Iterator[Callable[[], Cost]]:
    """Start a peer and wait until it is ready. Each call of what this yields has it do one piece of work."""
    command = [*UV, "run", "--quiet", "--no-project", "--python", python, "--script", Path(__file__).with_name(script)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:

        def answer() -> str:
            return process.stdout.readline() or sys.exit(f"{script} stopped with status {process.wait()}.")

        def work() -> Cost:
            print(file=process.stdin, flush=True)
            return msgspec.json.decode(answer(), type=Cost)

        print(f"  {answer()}", end="", flush=True)
        yield work


def main() -> None:
    python = find_python()
    concordia: list[Cost] = []
    mesa: list[Cost] = []
    with (
        benchmark(f"Peers on Python {PYTHON}, beside Lethe") as (report, folder),
        peer("concordia_agent.py", python) as play_round,
        peer("mesa_virus.py", python) as spread_virus,
    ):

        def peers_turn() -> None:
            concordia.extend(play_round() for _ in range(ROUNDS_A_TURN))
            mesa.append(spread_virus())

        lethe = race(report, folder, peers_turn).rate
        report.figure(f"Concordia: agent-steps a CPU second, {len(concordia)} rounds", rate(concordia), "")
        for number, cost in [(1, concordia[0]), (len(concordia), concordia[-1])]:
            report.figure(f"Concordia: model calls a step, round {number}", cost.calls / cost.steps, "")
            report.figure(
                f"Concordia: prompt characters a step, round {number}", cost.prompt_characters / cost.steps, ""
            )
        report.figure(f"Mesa: agent-steps a CPU second, {len(mesa)} outbreaks", rate(mesa), "")
        report.figure("Lethe's rate over Concordia's", lethe / rate(concordia), "times", least=25)
        report.figure("Mesa's rate over Lethe's", rate(mesa) / lethe, "times")


if __name__ == "__main__":
    main()
