"""A note of the users' rules that a branch has run with, so that a reader can tell if theirs is the same code."""

from lethe_core.history.branch import Branch
from lethe_core.history.log import Log
from lethe_core.history.pointers import stream_of
from lethe_core.history.records import Ran
from lethe_core.history.rows import Row, record_row
from lethe_core.village.tick import Code


def noted(log: Log, stream: str, tick: int, code: tuple[Code, ...]) -> list[Row]:
    """The row that goes with a day, if it was not made by the code that was last noted."""
    if not code or any(last.code == code for last in log.records(f"{stream}/code", desc=True, limit=1)):
        return []
    return [record_row(f"{stream}/code", tick, Ran(tick=tick, code=code))]


def versions(branch: Branch) -> dict[str, list[tuple[int, Code]]]:
    """For each rule that has had a hand in its history, each version in turn, after the first day that it made."""
    found: dict[str, list[tuple[int, Code]]] = {}
    ancestry = branch.ancestry
    for generation, record in reversed(list(enumerate(ancestry))):
        last = min((each.at for each in ancestry[:generation]), default=branch.head())
        for ran in branch.log.records(f"{stream_of(record)}/code", lte=last):
            for code in ran.code:
                known = found.setdefault(code.name, [])
                if not known or known[-1][1] != code:
                    known.append((ran.tick, code))
    return found
