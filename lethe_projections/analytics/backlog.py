"""Catching up on a long history's sentences and measures, on every core.

Each hand leaves the files of its parts beside the world, and gives back its readings. Whatever it fails to do is found
missing afterwards, and is done then.
"""

import os
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from lethe_core.history.branch import Branch
from lethe_core.history.log import Log
from lethe_projections import crew
from lethe_projections.analytics import parts, series

LEAST_PARTS_A_HAND = 4
"""Fewer are done before a new process has started."""


class Task(NamedTuple):
    branch: str
    language: str | None
    span: parts.Span
    words: bool
    unread: list[int]
    """The ticks that have no reading."""


def catch_up(streams: Sequence[tuple[Branch, int]], *, words: bool, readings: bool) -> None:
    """Make what is missing of each branch's own stream up to its tick, if there is enough of it to share out."""
    log = streams[0][0].log
    if log.file is None:
        return
    words = words and os.access(log.file.parent, os.W_OK)
    tasks = [task for branch, last in streams for task in _tasks(branch, last, words, readings)]
    own, *others = crew.divided(log, tasks, LEAST_PARTS_A_HAND)
    if not others:
        return
    branches = {branch.name: branch for branch, _ in streams}
    with crew.at_work(log, _do, others) as results:
        for name, found in chain(_do(log, own), chain.from_iterable(filter(None, results))):
            series.note(branches[name], found)


def _tasks(branch: Branch, last: int, words: bool, readings: bool) -> Iterator[Task]:
    unread = series.unread(branch, range(branch.record.at + 1, last + 1)) if readings else set()
    for part in parts.plan(branch, last) if words or unread else ():
        file, span = words and part.file, part.span
        ticks = sorted(unread.intersection(range(span.first, span.last + 1)))
        if (unworded := bool(file and not parts.is_whole(file))) or ticks:
            yield Task(branch.name, branch.language, span, unworded, ticks)


def _do(log: Log, tasks: Sequence[Task]) -> list[tuple[str, dict[int, bytes]]]:
    found = []
    for name, language, span, words, unread in tasks:
        branch = Branch(log, name, language=language)
        if words:
            parts.fetch(parts.Part(branch, span))
        found.append((name, series.replay(branch, unread)))
    return found
