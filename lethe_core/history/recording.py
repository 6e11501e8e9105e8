"""Recordings: a whole world as JSON Lines, usually gzipped. Nothing derived is in one.

{"format":"lethe-recording","version":2}
{"stream":"b0","version":0,"record":{"type":"founded",…}}     one line for each row of the log, in order
{"rows":4031}                                                   so that a cut-off file is noticed
"""

import codecs
import gzip
import re
import zlib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import chain, islice, repeat
from pathlib import Path
from typing import IO, cast

import msgspec

from lethe_core.errors import BusyError, LetheError, StorageError, name_key
from lethe_core.history import audit, world_file, writer
from lethe_core.history.branch import Branch
from lethe_core.history.forking import BRANCH_NAME
from lethe_core.history.log import Log
from lethe_core.history.packing import packed
from lethe_core.history.pointers import branches
from lethe_core.history.records import (
    BRANCHES,
    MAIN,
    Forked,
    Labelled,
    Queued,
    Ran,
    Replied,
    Sealed,
    Stepped,
    Stored,
    Withdrawn,
    decode_stored,
    encode,
)
from lethe_core.history.rows import Row, record_row
from lethe_core.village.catalogue import EVENT_TYPES
from lethe_core.village.events import Event

FORMAT = "lethe-recording"
VERSION = 2
MAX_BYTES = 200_000_000
SUFFIXES = (".jsonl.gz", ".jsonl")

_GZIP_LEVEL = 2
"""Level 6 makes a file a fifth smaller, and takes three times as long."""
_BATCH = 10_000
_BLOCK_BYTES = 1 << 20
_OPENING_SQL = """'{"stream":"' || originator_id || '","version":' || originator_version || ',"record":'"""
_FILLED_LINE = re.compile(rb"\S.*")
_TRAILER = re.compile(rb'\{\s*"rows"')
_STREAM = re.compile(r"b[0-9]{1,9}(/ticks|/steps|/inbox|/replies|/code)?")
_CONTENTS: dict[str | None, tuple[type[Stored], ...]] = {
    None: (Event,),
    "/ticks": (Sealed,),
    "/steps": (Stepped,),
    "/inbox": (Queued, Withdrawn),
    "/replies": (Replied,),
    "/code": (Ran,),
}


class Header(msgspec.Struct):
    format: str
    version: int


class Line(msgspec.Struct):
    stream: str
    version: int
    record: msgspec.Raw


class Trailer(msgspec.Struct, forbid_unknown_fields=True):
    rows: int


def write(log: Log, file: IO[bytes], *, compress: bool) -> int:
    """Record every branch as it stands now, and return the size unpacked. The same world gives the same bytes."""
    with (
        gzip.GzipFile("", "wb", _GZIP_LEVEL, file, mtime=0) if compress else file as sink,
        ThreadPoolExecutor(1) as pool,
    ):
        size, written = 0, pool.submit(int)
        for chunk in _chunks(log):  # each is compressed while the next is read
            size += written.result()
            written = pool.submit(sink.write, chunk)
        return size + written.result()


def _chunks(log: Log) -> Iterator[bytes]:
    yield encode(Header(FORMAT, VERSION)) + b"\n"
    written = 0
    for page in log.all_pages([_OPENING_SQL]):
        written += len(page.payloads)
        yield b"".join(chain.from_iterable(zip(page.others[0], log.whole(page), repeat(b"}\n"))))
    yield encode(Trailer(written)) + b"\n"


def load(source: Path, path: Path | None, observer: writer.Observer) -> Log:
    """A new world from a recording. It lands whole and checked, or not at all."""
    _check_header(source)
    _check_size(source)
    if path is None:
        return _fill(Log(None, new=True), source, observer)
    with world_file.creating(path) as draft, Log(draft, new=True) as log:
        _fill(log, source, observer)
    return Log(path)


def unpack(source: Path, draft: Path, observer: writer.Observer) -> None:
    """As `load`, for one's own backup, which may be of any size."""
    _check_header(source)
    with Log(draft, new=True) as log:
        _fill(log, source, observer)


@contextmanager
def _opened(source: Path) -> Iterator[IO[bytes]]:
    opener = gzip.open if source.suffix.lower() == ".gz" else open
    try:
        with opener(source, "rb") as file:
            yield cast(IO[bytes], file)
    except (EOFError, zlib.error) as error:
        raise _cut_off(source) from error
    except gzip.BadGzipFile as error:
        raise StorageError(f"{source} is not a Lethe recording, or is damaged: {error}.") from error
    except OSError as error:
        raise LetheError(f"Cannot read {source}: {error.strerror}.") from error


def _cut_off(source: Path) -> StorageError:
    return StorageError(f"{source} is cut off or damaged. Copy it again, or export the world again.")


def _check_header(source: Path) -> None:
    with _opened(source) as file:
        first = file.readline(1000)
        try:
            header = msgspec.json.decode(first.removeprefix(codecs.BOM_UTF8), type=Header)
        except ValueError:
            header = None
        if header is None or header.format != FORMAT:
            raise StorageError(f"{source} is not a Lethe recording. `lethe export FILE.jsonl.gz` makes one.")
        if header.version > VERSION:
            raise StorageError(
                f"{source} is in format {header.version}, newer than this Lethe's {VERSION}. Upgrade Lethe."
            )


def _check_size(source: Path) -> None:
    """Before doing any work on it."""
    size = 0
    with _opened(source) as file:
        while block := file.read(_BLOCK_BYTES):
            if (size := size + len(block)) > MAX_BYTES:
                raise LetheError(
                    f"{source} unpacks to more than the limit of 200 MB. If you trust it, `lethe restore` has no limit."
                )


def _fill(log: Log, source: Path, observer: writer.Observer) -> Log:
    rows = _rows(source)
    while batch := list(islice(rows, _BATCH)):
        try:
            log.append(_with_events_packed(batch))
        except BusyError:
            raise StorageError(f"{source} is damaged: it has the same row twice.") from None
    try:
        for branch in _checked_branches(log):
            rebuild_derived(branch, observer)
    except audit.DamageError as error:
        advice = "Records must stay byte for byte as they were exported, so copy or export it again."
        raise StorageError(f"{source} is damaged or was edited. {error} {advice}") from error
    except LetheError as error:
        raise StorageError(f"{source} is damaged. {error}") from error
    return log


def _with_events_packed(rows: list[Row]) -> list[Row]:
    states = iter(packed([bytes(state) for _, _, topic, state in rows if topic in EVENT_TYPES]))
    return [(*row[:3], next(states)) if row[2] in EVENT_TYPES else row for row in rows]


def _lines(source: Path) -> Iterator[tuple[int, bytes]]:
    """Each line that is not blank, after its number. Blank ones are skipped in bulk, since they pack so small."""
    number = 1
    with _opened(source) as file:
        while block := file.read(_BLOCK_BYTES) + file.readline():
            counted = 0
            for line in _FILLED_LINE.finditer(block):
                number, counted = number + block.count(b"\n", counted, line.start()), line.end()
                yield number, line[0]
            number += block.count(b"\n", counted)


def _rows(source: Path) -> Iterator[Row]:
    count, trailer = 0, None
    for number, line in islice(_lines(source), 1, None):
        try:
            if _TRAILER.match(line):
                trailer = msgspec.json.decode(line, type=Trailer)
            else:
                count += 1
                yield _stored(msgspec.json.decode(line, type=Line))
        except (msgspec.DecodeError, RecursionError, ValueError) as error:
            raise StorageError(f"{source}, line {number}, is cut off or damaged: {error}.") from error
    if trailer is None or trailer.rows != count:
        raise _cut_off(source)


def _stored(row: Line) -> Row:
    record: Stored = decode_stored(row.record)
    stream = _STREAM.fullmatch(row.stream)
    expected = (Forked, Labelled) if row.stream == BRANCHES else stream and _CONTENTS[stream[1]]
    if not expected or not isinstance(record, expected) or not 0 <= row.version < 2**63:
        raise ValueError("its record does not belong in that place")
    if isinstance(record, Stepped) and record.end != row.version:
        raise ValueError("its record does not belong in that place")
    if isinstance(record, Event):  # its digest is of these very bytes
        return row.stream, row.version, record.type, bytes(row.record)
    return record_row(row.stream, row.version, record)


def _checked_branches(log: Log) -> Iterator[Branch]:
    """Each branch, parents first, once its pointer is known to lead somewhere."""
    heads: dict[str | None, int] = {None: -1}
    taken: set[str] = set()
    for number, record in enumerate(branches(log) or [Forked(name="", number=0)]):
        rooted = (record.parent is None) == (number == 0) == (record.name == MAIN)
        named = BRANCH_NAME.fullmatch(record.name) and name_key(record.name) not in taken
        if not (rooted and named and record.number == number and -1 <= record.at <= heads.get(record.parent, -2)):
            raise StorageError(f"Branch {number} does not follow from the ones before it.")
        taken.add(name_key(record.name))
        branch = Branch(log, record.name)
        heads[record.name] = branch.head()
        if heads[record.name] < 0:
            raise StorageError(f"Branch '{record.name}' has no founding.")
        yield branch


def rebuild_derived(branch: Branch, observer: writer.Observer) -> None:
    """Take the branch's snapshots and readings again, from the log alone."""
    branch.log.make_room_for_derived()
    rows = (
        row
        for village in audit.replay(branch, branch.head())
        for row in writer.derive(branch.stream, village, observer)
    )
    while batch := list(islice(rows, 100)):
        branch.log.append([], batch)
