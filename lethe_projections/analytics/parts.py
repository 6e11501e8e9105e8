"""The log in words, a part at a time, as Parquet in the folder beside the world.

A part holds some ticks of one stream. It is named for the digest that ends them and for the wording that it was given,
so it never changes and can never be taken for another world's. Two processes that both make one make the same file.
So there is no open database for a user's DuckDB shell to collide with. Rows that have no file, such as those after a
stream's last full part, are kept on the shelf, and added to as the world goes on.
"""

import os
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cache, partial
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from lethe_core import files, language
from lethe_core.collector import collector_paused
from lethe_core.history.branch import Branch
from lethe_core.history.records import day_end, decode_event, encode
from lethe_core.language.packs import PACKS
from lethe_core.language.voicing import voiced
from lethe_core.village.catalogue import TAGS
from lethe_projections.analytics.duckdb_paths import can_name
from lethe_projections.analytics.folder import folder_of, keep

PART_EVENTS = 20_000
LAYOUT = 2
_TEXT = pa.string()
SCHEMA = pa.schema({"stream": _TEXT, "seq": pa.int64(), "id": _TEXT, "tick": pa.int32(), "type": _TEXT, "data": _TEXT})
_HEAD = r'^\{"type":"(?P<type>\w+)","tick":(?P<tick>\d+),"id":"(?P<id>[^"]+)"'
_PARQUET = {"compression": "zstd", "use_dictionary": ["stream", "type"], "write_statistics": ["stream", "tick"]}


class Span(NamedTuple):
    first: int
    last: int
    before: int
    """How many events the branch had before them."""
    events: int
    digest: str
    full: bool
    low: int
    high: int
    """The versions that it lies between. A fork's first begins with the steps after its fork point."""


class Part(NamedTuple):
    branch: Branch
    span: Span

    @property
    def file(self) -> Path | None:
        """Only a full part has one."""
        branch, span = self
        if branch.log.file is None or not span.full:
            return None
        rows = f"{branch.stream}-{span.first}-{span.last}-{span.digest[:16]}"
        name = f"{rows}-{LAYOUT}-{_wording()}-{branch.speech.pack.code}"
        return folder_of(branch.log.file) / f"{name}.log.parquet"

    def read(self) -> pa.Table:
        """Its rows, from the world itself."""
        return _rows(self.branch, self.span.low, self.span.high, self.span.before)


@collector_paused()
def _rows(branch: Branch, low: int, high: int, before: int) -> pa.Table:
    speech, ids, ticks, types, data = branch.speech, [], [], [], []
    with branch.log.reading():
        for page in branch.pages(low, high):
            for payload in page:
                event = decode_event(payload)
                worded = voiced(event, speech)
                ids.append(event.id)
                ticks.append(event.tick)
                types.append(TAGS[type(event)])
                data.append(payload if worded is event else encode(worded))
    seqs = range(before + 1, before + len(ids) + 1)
    return pa.table([pa.repeat(branch.stream, len(ids)), seqs, ids, ticks, types, data], schema=SCHEMA)


def wordless(branch: Branch, head: int, types: Collection[str]) -> Iterator[pa.Table]:
    """The branch's events of some types as they are stored, which is enough to count by. `seq` only orders them."""
    seq = 1
    for stream, low, high in branch.stretches(0, branch.end(head)):
        for page in filter(None, branch.pages(low, high, types)):
            data = pa.array(page, pa.string())
            heads = pc.extract_regex(data, _HEAD)
            columns = [heads.field("id"), heads.field("tick").cast(pa.int32()), heads.field("type"), data]
            yield pa.table([pa.repeat(stream, len(page)), range(seq, seq + len(page)), *columns], schema=SCHEMA)
            seq += len(page)


@cache
def _wording() -> str:
    """A fingerprint of all that sentences are made from: the packs, and the grammar that reads them."""
    sources = sorted(file for file in Path(language.__file__).parent.rglob("*") if file.suffix in (".py", ".yaml"))
    return sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()[:8]


def plan(branch: Branch, head: int) -> Iterator[Part]:
    """The parts of the branch's own stream, as far as `head`. A full one may go on past it.

    Their bounds follow from the log, so every process finds the same. The latest tick may grow, so it fills none.
    """
    shelf, key, at, latest = branch.shelves.tables, (Span, branch.stream), branch.record.at, branch.head()
    full: list[Span] = [*(shelf.get(key) or ())]
    first, low = (full[-1].last + 1, full[-1].high) if full else (at + 1, day_end(at))
    before = full[-1].before + full[-1].events if full else branch.day_seal(at).events if at >= 0 else 0
    rest: list[Span] = []
    for seal in branch.seals(first if full else at, latest):
        fills = seal.events - before >= PART_EVENTS and first <= seal.tick < latest
        span = Span(first, seal.tick, before, seal.events - before, seal.digest, fills, low, seal.end)
        if fills:
            full.append(span)
            first, low, before, rest = seal.tick + 1, seal.end, seal.events, []
        elif seal.tick == head:
            rest = [span]
    shelf.put(key, full, 1)
    return (Part(branch, span) for span in (*full, *rest) if span.events and span.low < branch.end(head))


def fetch(part: Part) -> Path | pa.Table:
    """The part's file, made now if need be; or its rows, if it has no file or DuckDB could not have it."""
    (branch, span), file = part, part.file
    if file and is_whole(file):
        return file if can_name(file) else pq.read_table(pa.BufferReader(file.read_bytes()))
    shelf, key = branch.shelves.tables, (branch.stream, branch.speech.pack.code, span.first)
    rows, high = shelf.get(key) or (SCHEMA.empty_table(), span.low)
    if high < span.high:
        rows, high = pa.concat_tables([rows, _rows(branch, high, span.high, span.before + len(rows))]), span.high
        if len(rows) != span.events:  # a file made of these would outlast the damage
            raise files.damaged(branch.log.path, f"events are missing by tick {span.last}")
    if file and keep(file, partial(pq.write_table, rows, **_PARQUET)):
        shelf.drop(key)
        _sweep(part, file)
        return file if can_name(file) else rows
    shelf.put(key, (rows, high), len(rows))
    return rows.slice(0, span.events)


def _sweep(part: Part, file: Path) -> None:
    """Delete what the file replaces. Another language's may be in use."""
    others = tuple(f"-{pack.code}.log.parquet" for pack in PACKS if pack != part.branch.speech.pack)
    with suppress(OSError):
        for stale in file.parent.glob(f"{part.branch.stream}-{part.span.first}-*.parquet"):
            if stale != file and not stale.name.endswith(others):
                stale.unlink(missing_ok=True)


def is_whole(file: Path) -> bool:
    try:
        with file.open("rb") as content:
            content.seek(-4, os.SEEK_END)
            return content.read() == b"PAR1"
    except OSError:
        return False
