"""The readings that were found by replay, so that the second look is free.

Each stream has a notebook for as long as its world is open. Once it has cost enough, it is also kept beside the world,
with the digest of its last tick. That stands for all earlier ticks too, so it is never taken for another history's.
"""

from contextlib import suppress
from pathlib import Path

import msgspec
import zstandard

from lethe_core.history.branch import Branch
from lethe_projections.analytics.folder import folder_of, keep

WORTH_KEEPING_EVENTS = 20_000
"""How long a replay the new readings must have taken for the file to be written again."""


class _Saved(msgspec.Struct):
    digest: str
    readings: dict[int, bytes]


class Notebook:
    """It holds no branch, which would keep its world open."""

    def __init__(self, branch: Branch, topic: str) -> None:
        world = branch.log.file
        self.file = folder_of(world) / f"{branch.stream}-{topic}.readings" if world else None
        self.readings = _load(self.file, branch) if self.file else {}
        self._unsaved = 0

    def add(self, readings: dict[int, bytes], events: int) -> None:
        self.readings.update(readings)
        self._unsaved += events

    def save(self, branch: Branch) -> None:
        if self.file and self._unsaved >= WORTH_KEEPING_EVENTS:
            self._unsaved, readings = 0, self.readings.copy()
            saved = msgspec.msgpack.encode(_Saved(branch.day_seal(max(readings)).digest, readings))
            packed = zstandard.ZstdCompressor(level=1, write_checksum=True).compress(saved)
            keep(self.file, lambda sink: sink.write(packed))


def _load(file: Path, branch: Branch) -> dict[int, bytes]:
    with suppress(OSError, ValueError, zstandard.ZstdError, msgspec.DecodeError):
        unpacked = zstandard.ZstdDecompressor().decompressobj().decompress(file.read_bytes())
        saved = msgspec.msgpack.decode(unpacked, type=_Saved)
        last = max(saved.readings)
        if [seal.digest for seal in branch.day_seals(last, last)] == [saved.digest]:
            return saved.readings
    return {}


def notebook_of(branch: Branch, topic: str) -> Notebook:
    shelf, key = branch.shelves.notes, (Notebook, branch.stream, topic)
    notebook: Notebook = shelf.get(key) or Notebook(branch, topic)
    shelf.put(key, notebook, 1)
    return notebook
