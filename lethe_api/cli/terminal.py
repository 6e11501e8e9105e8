"""Writing to a terminal. Users' and models' text is never taken for markup or for control codes."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from json import dumps
from typing import TYPE_CHECKING, Any

from lethe_projections.legible import UNFIT, legible

if TYPE_CHECKING:
    from rich.console import Console, RenderableType
    from rich.table import Table
    from rich.text import Text

WIDEST = 110
BAD_INPUT = 2
PAUSED = 3
INTERRUPTED = 130


def warn(message: str) -> None:
    print(legible(message), file=sys.stderr)


def print_json(data: Any) -> None:
    import msgspec

    text = msgspec.json.format(msgspec.json.encode(data)).decode()
    print(UNFIT.sub(lambda found: f"\\u{ord(found[0]):04x}", text))


def report(data: Any, sentence: str, json: bool) -> None:
    if json:
        print_json(data)
    else:
        print(legible(sentence))


def announce(sentence: str, address: str, json: bool) -> None:
    """Say where a server is, at once and on one line, for a program that is waiting to read it."""
    print(dumps({"url": address}) if json else sentence, flush=True)


def log_to_stderr() -> None:
    """For servers, whose warnings may quote a client's or a provider's text."""
    import logging

    class Inert(logging.Formatter):
        def format(self, record: logging.LogRecord) -> str:
            return legible(super().format(record))

    handler = logging.StreamHandler()
    handler.setFormatter(Inert("%(asctime)s %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])


def console(*, stderr: bool = False) -> "Console":
    from rich.console import Console

    screen = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    screen.width = min(screen.width, WIDEST) if screen.is_terminal else WIDEST
    return screen


def show(*parts: "RenderableType") -> None:
    screen = console()
    with screen.capture() as capture:
        for part in parts:
            screen.print(part)
    print("\n".join(line.rstrip() for line in capture.get().splitlines()))


def styled(text: object, style: str = "") -> "Text":
    from rich.text import Text

    return Text(legible(text), style)


def heading(text: str) -> "Text":
    return styled(f"\n{text}", "bold cyan")


def table(rows: Iterable[Sequence[object]], *headers: str, unbroken: Sequence[int] = (0,)) -> "Table":
    """Borderless columns. Those numbered in `unbroken` are never wrapped."""
    from rich.table import Table
    from rich.text import Text

    cells = [[cell if isinstance(cell, Text) else styled(cell) for cell in row] for row in rows]
    grid = Table(box=None, show_header=bool(headers), header_style="dim", padding=(0, 0, 0, 2))
    for index, header in enumerate(headers or [""] * len(cells[0] if cells else ())):
        grid.add_column(styled(header), overflow="fold", no_wrap=index in unbroken)
    for row in cells:
        grid.add_row(*row)
    return grid


@contextmanager
def progress(label: str) -> Iterator[Callable[[int, int], None]]:
    """A bar on stderr, when that is a terminal, and a function to tell it how much is done out of how much."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.progress import MofNCompleteColumn, Progress

    columns = [*Progress.get_default_columns(), MofNCompleteColumn()]
    with Progress(*columns, console=console(stderr=True), transient=True) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
