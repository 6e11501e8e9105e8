"""Fits the weights of lethe_projections/search/aspects.py to examples.yaml, and writes them beside it."""

import argparse
from pathlib import Path

from benchmarks.aspects.fitting import write
from lethe_core.minds.sentence_models import MODELS
from lethe_projections.search import aspects


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.aspects", description=__doc__)
    parser.add_argument("--embedder", choices=MODELS, help="default: each in turn")
    chosen = parser.parse_args().embedder
    for name in [chosen] if chosen else MODELS:
        path = Path(aspects.__file__).with_name(aspects.FILE.format(name))
        write(path, MODELS[name].fetch())
        print(f"Wrote {path}")


if __name__ == "__main__":
    main()
