"""Inputs of a given size. Worlds and recordings are made by `lethe` itself."""

import gzip
from collections.abc import Callable, Iterable, Iterator
from itertools import count, islice, product
from pathlib import Path

from benchmarks.limits.trial import MB, Caps, file, lethe

Prepare = Callable[[Path], None]

_SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprtvz" for vowel in "aiou"]


def names() -> Iterator[str]:
    """Babako, Babiko and so on, without end."""
    return ("".join(parts).title() + "ko" for length in count(2) for parts in product(_SYLLABLES, repeat=length))


def listed(key: str, number: int, item: str = "{}") -> str:
    return f"{key}:\n" + "".join(f"- {item.replace('{}', name)}\n" for name in islice(names(), number))


def yaml(text: Callable[[], str] | str) -> Prepare:
    return file("in.yaml", lambda: [text if isinstance(text, str) else text()])


def filled(opening: str, items: Iterable[str], size: int = 2 * MB) -> str:
    """As many items as fit, and then a comment to make the size exact."""
    lines, room = [opening], size - len(opening)
    for item in items:
        if len(item) >= room:
            break
        lines.append(item)
        room -= len(item)
    return "".join(lines) + "#" * room


def alias_bomb() -> str:
    """A billion words in ten lines."""
    return "a0: &a0 lol\n" + "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 10)}]\n" for n in range(9))


def aliased(copies: int) -> str:
    """A text of 1,999 characters, which counts as 2,000, again and again."""
    return f"population: 5\ndetails:\n- &long {'x' * 1999}\n" + "- *long\n" * (copies - 1)


def extending(files: int) -> Prepare:
    def write(folder: Path) -> None:
        for number in range(files):
            (folder / f"{number or 'in'}.yaml").write_text(f"extends: {number + 1}.yaml")
        (folder / f"{files}.yaml").write_text("population: 5")

    return write


def made(folder: Path, *commands: str) -> None:
    for command in commands:
        if (outcome := lethe(command, folder, Caps(30, 1000))).code:
            raise RuntimeError(f"lethe {command}: {outcome.err}")


def world(folder: Path) -> None:
    made(folder, "run --ticks 1")


def store(folder: Path) -> None:
    made(folder, "memory remember tea")


def both(first: Prepare, second: Prepare) -> Prepare:
    def write(folder: Path) -> None:
        first(folder)
        second(folder)

    return write


def recording(size: int, padding: bytes) -> Prepare:
    """A real recording, with padding after its header until it unpacks to this size."""

    def write(folder: Path) -> None:
        made(folder, "run --ticks 1 --world old.lethe", "export old.jsonl --world old.lethe")
        header, rest = (folder / "old.jsonl").read_bytes().split(b"\n", 1)
        megabyte = (padding * (MB // len(padding) + 1))[:MB]
        whole, part = divmod(size - len(header) - len(rest) - 2, MB)
        # Gzip members may follow one another, so a megabyte is packed only once.
        members = [gzip.compress(header + b"\n"), *[gzip.compress(megabyte)] * whole]
        with (folder / "in.jsonl.gz").open("wb") as sink:
            sink.writelines([*members, gzip.compress(megabyte[:part] + b"\n" + rest)])

    return write


def archive(before: str, padding: str, after: str, size: int) -> Prepare:
    """A store, and an export to import into it, whose list of nodes is padded until the file has this size."""
    opening, closing = '{"version": "1", "nodes": [' + before, after + "]}"
    copies, odd = divmod(size - len(opening) - len(closing), len(padding))
    whole, part = divmod(copies, MB)
    return both(store, file("in.json", lambda: [opening, *[padding * MB] * whole, padding * part, closing, " " * odd]))


def study(worlds: int, conditions: int = 1) -> Prepare:
    return yaml(f"ticks: 0\nworlds: {worlds}\nsweep:\n  memory.capacity: {list(range(10, 10 + conditions))}")


def sweep_bomb() -> str:
    return "sweep:\n" + "".join(f"  {name}: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]\n" for name in islice(names(), 5000))
