"""`python -m findings.human` runs every protocol, and writes the tables, the figure and the report beside this file."""

from argparse import ArgumentParser
from pathlib import Path

from findings.human import results
from findings.human.comparison import Comparison, compare
from findings.human.figure import draw
from findings.human.protocols import PROTOCOLS, SEEDS
from findings.human.report import report
from findings.human.results import Result

HERE = Path(__file__).parent


def main() -> None:
    parser = ArgumentParser(prog="python -m findings.human", description="Compare villagers' errors with people's.")
    parser.add_argument("--from-csv", action="store_true", help="run no worlds, and redo the rest from worlds.csv")
    if not parser.parse_args().from_csv:
        fresh: list[Result] = []
        for protocol in PROTOCOLS:
            print(f"{protocol}: {len(SEEDS)} worlds", flush=True)
            fresh += [result for seed in SEEDS for result in results.run(protocol, seed)]
        results.write(HERE / "worlds.csv", Result._fields, fresh)

    worlds = results.read(HERE / "worlds.csv", Result)
    rows = compare(worlds)
    results.write(HERE / "comparison.csv", Comparison._fields, rows)
    draw(rows, HERE / "comparison.svg")
    (HERE / "report.md").write_text(report(worlds, rows), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
