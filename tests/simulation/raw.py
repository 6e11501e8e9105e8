"""A world file read with sqlite3, zstandard and json alone, so that the checkers share no code with what they check."""

import json
import re
import sqlite3
from collections import defaultdict
from contextlib import closing
from importlib.resources import files

import zstandard

PLACES_A_TICK, PLACES_A_DAY = 2**24, 2**23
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

    def every_seal(self, name):
        """Of days and steps, by the version before which their events lie."""
        days = {day_end(seal["tick"]): seal for seal in self.seals(name)}
        steps = {end: json.loads(seal) for end, seal in self.streams[f"b{self.branches[name]['number']}/steps"]}
        return dict(sorted((days | steps).items()))

    def digest_of_day(self, name, tick):
        record = self.branches[name]
        if tick > record.get("at", -1):
            return self.every_seal(name)[day_end(tick)]["digest"]
        return self.digest_of_day(record["parent"], tick) if tick >= 0 else ""

    def own_rows(self, name):
        return self.streams[f"b{self.branches[name]['number']}"]

    def all_rows(self, name):
        """The same, after those that it inherits."""
        record = self.branches[name]
        inherited = self.all_rows(record["parent"]) if "parent" in record else []
        return [row for row in inherited if row[0] < day_end(record.get("at", -1))] + self.own_rows(name)

    def own(self, name):
        """The payloads of each tick that the branch lived itself."""
        return _by_tick(self.own_rows(name))

    def history(self, name, places=PLACES_A_TICK):
        """With `PLACES_A_DAY`, each day is apart from the steps after it."""
        return _by_tick(self.all_rows(name), places)

    def events(self, name):
        return [json.loads(payload) for day in self.history(name).values() for payload in day]


def day_end(tick):
    return tick * PLACES_A_TICK + PLACES_A_DAY


def _by_tick(rows, places=PLACES_A_TICK):
    ticks = defaultdict(list)
    for version, payload in rows:
        ticks[version // places].append(payload)
    return dict(ticks)
