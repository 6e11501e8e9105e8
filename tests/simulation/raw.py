"""A world file read with sqlite3, zstandard and json alone, so that the checkers share no code with what they check."""

import json
import re
import sqlite3
from collections import defaultdict
from contextlib import closing
from importlib.resources import files

import zstandard

PLACES_A_TICK = 2**24
DICTIONARY = zstandard.ZstdCompressionDict((files("lethe_core.history.formats") / "events.zdict").read_bytes())


class Raw:
    def __init__(self, path):
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as db:
            self.rows = db.execute("SELECT * FROM stored_events ORDER BY rowid").fetchall()
        self.streams = defaultdict(list)
        unpack = zstandard.ZstdDecompressor(DICTIONARY).decompress
        for stream, version, topic, state in sorted(self.rows):
            payload = unpack(state) if re.fullmatch(r"b\d+", stream) else f'{{"type":"{topic}",'.encode() + state[1:]
            self.streams[stream].append((version, payload))
        self.branches = {record["name"]: record for record in self.records("branches")}

    def records(self, stream):
        return [json.loads(payload) for _, payload in self.streams[stream]]

    def seals(self, name):
        return self.records(f"b{self.branches[name]['number']}/ticks")

    def own(self, name):
        """The payloads of each tick that the branch lived itself."""
        ticks = defaultdict(list)
        for version, payload in self.streams[f"b{self.branches[name]['number']}"]:
            ticks[version // PLACES_A_TICK].append(payload)
        return dict(ticks)

    def history(self, name):
        """The same, after those that it inherits."""
        record = self.branches[name]
        inherited = self.history(record["parent"]) if "parent" in record else {}
        return {tick: day for tick, day in inherited.items() if tick <= record.get("at", -1)} | self.own(name)

    def events(self, name):
        return [json.loads(payload) for day in self.history(name).values() for payload in day]
