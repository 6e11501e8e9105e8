"""Running a protocol on a world, and the CSV files in which rows are kept."""

import csv
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

from findings.human.protocols import PROTOCOLS

Row = TypeVar("Row")


class Result(NamedTuple):
    """A row of `worlds.csv`. The value is empty where it is undefined."""

    protocol: str
    seed: str
    measure: str
    value: str


def run(protocol: str, seed: int) -> list[Result]:
    return [Result(protocol, str(seed), name, cell(value, 6)) for name, value in PROTOCOLS[protocol](seed).items()]


def cell(number: float | None, decimals: int) -> str:
    return "" if number is None else f"{number:z.{decimals}f}"


def read(path: Path, kind: type[Row]) -> list[Row]:
    with path.open(encoding="utf-8", newline="") as file:
        return [kind(**row) for row in csv.DictReader(file)]


def write(path: Path, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([header, *rows])
