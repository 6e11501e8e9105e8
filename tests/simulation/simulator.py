"""A seeded simulation, after TigerBeetle's: random acts and faults on one world file, checked all along.

A twin in memory gets the same acts and no faults. Gods touch only the North, of two hamlets that never meet.
"""

import os
import random
import sqlite3
import subprocess
from collections import Counter
from contextlib import closing, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from unittest.mock import patch

from lethe_api import MovedError, PausedError, StorageError, World
from lethe_core.minds.model.client import LiteLLMClient
from tests.faults import meddlers
from tests.model_server import ModelServer
from tests.simulation import checkers, faults
from tests.simulation.raw import Raw

MODEL = "openai/test"
MOST_BRANCHES = 6
CHECK_EVERY = 8
HAMLETS = {
    "population": 6,
    "villagers": [
        {"name": "Ash", "role": "reeve", "neighbourhood": "North"},
        {"name": "Birch", "neighbourhood": "North", "goals": [{"blame": "Ash"}]},
    ],
    "factions": [{"name": "the Watch", "members": ["Ash"]}],
    "neighbourhoods": [
        {"name": "North", "places": ["the tarn", "the fold"]},
        {"name": "South", "places": ["the ford", "the kiln"]},
    ],
    "matters": ["the peat", "the geese"],
}
TALES = (
    "The geese are cursed.",
    "{0} stole the peat.",
    "{1} says that {0} did not steal the peat.",
    "{0} attacked {1} at the tarn.",
    "{1} jilted {0}.",
    "{0} saw {1} steal the geese.",
)
PARAMS = {"plans.travel": 0, "embedder": "hashed", "memory.capacity": 5, "belief.capacity": 2, "doctrine.days": 2}
EAGER = {
    "lies.scheming": 0.5,
    "inquiry.zeal": 1,
    "inquiry.case": 0.2,
    "inquiry.thoroughness": 0,
    "inquiry.exile_days": 9,
    "rites.founding": 1,
    "rites.worldly": 1,
    "rites.conviction": 0.3,
    "rites.gravity": 0,
    "rites.brooding_days": 0,
    "rites.every": 2,
    "rites.days": 2,
    "rites.quorum": 2,
    "prophecy.rising": 1,
    "prophecy.days": 3,
}
"""So that a short run has lies, hearings, rites and prophets in it."""


@dataclass
class Line:
    """What the simulation knows of a branch, apart from Lethe."""

    luck: str
    """Branches that have the same were run with the same seed and parameters throughout."""
    repeats: tuple[str, int] | None = None
    """The parent, and the tick up to which nothing has made this one differ from it."""
    promised: dict[str, int] = field(default_factory=dict)
    """Words by which each acknowledged intervention is known, and its tick."""


class Simulation:
    def __init__(self, seed, folder):
        self.chance, self.path = random.Random(seed), (folder / f"simulation-{seed}.lethe").absolute()
        self.mind = self.chance.choice(["rules", "rules", MODEL])
        self.params = (
            PARAMS
            | EAGER
            | {
                "generations.lifespan": self.chance.randint(12, 60),
                "happenings.rate": self.chance.uniform(0.1, 0.6),
                "memory.decay_rate": self.chance.choice([1, 4, 20]),
                "mind.routine": "",
            }
        )
        self.seed, self.lines, self.struck, self.seen = seed, {"main": Line("main")}, Counter(), []

    def play(self, steps):
        with (
            ModelServer() as server,
            patch.dict(os.environ, server.environment(), LETHE_CONCURRENCY="1", LETHE_LEDGER=f"{self.path}-ledger"),
            patch.object(LiteLLMClient, "complete", faults.unreliable_model),
        ):
            founding = {"seed": self.seed, "mind": self.mind, "params": self.params}
            self.worlds = {"main": World.create(self.path, HAMLETS, **founding)}
            self.backup = Path(self.worlds["main"].backup().path)
            self.twin = World.create(None, HAMLETS, **founding)
            try:
                acts = {self.run: 6, self.intervene: 3, self.fork: 1.5, self.restart: 1, self.lose_derived: 0.5}
                acts |= {self.meddle: 1.5, self.hang_up: 0.7, self.report: 2}
                for step in range(1, steps + 1):
                    [act] = self.chance.choices(list(acts), list(acts.values()))
                    act(self.chance.choice(list(self.lines)))
                    if step % CHECK_EVERY == 0 or step == steps:
                        checkers.check(self, Raw(self.path))
            finally:
                self.worlds["main"].close()
                self.twin.close()
        return self

    def despite_a_fault(self, work, within):
        """Do the work, perhaps with a fault in it, and then again if that stopped it."""
        fault = self.chance.choice([None, faults.torn_write, faults.torn_write, faults.crash, faults.outage])
        try:
            with fault(self.chance, within) if fault else nullcontext():
                return work()
        except (StorageError, PausedError, faults.CrashError):
            if not fault:
                raise
        self.struck[fault.__name__] += 1
        checkers.a_tick_is_one_transaction(self, Raw(self.path), with_twin=False)
        if self.chance.random() < 0.5:
            self.restart()
        return work()

    def run(self, name):
        ticks = self.chance.randint(1, 7)
        until = self.twin.on(name).run(ticks).tick
        self.despite_a_fault(lambda: self.worlds[name].run(until=until), ticks)

    def intervene(self, name):
        twin, line = self.twin.on(name), self.lines[name]
        northerners = [each.name for each in twin.show().villagers if each.neighbourhood == "North"]
        omen = self.chance.getrandbits(40)
        text = f"{TALES[omen % len(TALES)].format(*northerners)} So says omen {omen:x}."
        act = {"kind": self.chance.choice(["whisper", "rumour"]), "to": self.chance.choice(northerners), "text": text}
        act |= {
            "charge": self.chance.uniform(-1, 1),
            "tick": self.chance.choice([None, twin.tick + self.chance.randint(1, 9)]),
        }
        twin.intervene(act)
        line.promised[f"omen {omen:x}"] = tick = self.despite_a_fault(lambda: self.worlds[name].intervene(act), 1).tick
        if line.repeats:
            line.repeats = line.repeats[0], min(line.repeats[1], tick - 1)

    def report(self, name):
        """A game that is not sure whether it was heard sends its report again."""
        twin, line = self.twin.on(name), self.lines[name]
        northerners = [each.name for each in twin.show().villagers if each.neighbourhood == "North"]
        omen = f"omen {self.chance.getrandbits(40):x}"
        text = f"{self.chance.choice(TALES).format(*northerners)} So says {omen}."
        batch = [
            {"kind": "rumour", "to": northerners[0], "text": text, "id": omen},
            {"kind": "meet", "who": northerners[:2], "id": f"after {omen}"},
        ]
        line.promised[omen] = tick = twin.report(batch).tick
        for _ in range(2):
            self.despite_a_fault(lambda: self.worlds[name].report(batch), 1)
        if line.repeats:
            line.repeats = line.repeats[0], min(line.repeats[1], tick - 1)
        for other in self.lines.values():
            if other.repeats and other.repeats[0] == name:
                other.repeats = name, min(other.repeats[1], tick - 1)

    def fork(self, parent):
        if len(self.lines) == MOST_BRANCHES:
            return
        name, head = f"fork{len(self.lines)}", self.twin.on(parent).tick
        at = self.chance.randint(0, head)
        change = self.chance.choice([{}, {}, {"fresh": True}, {"seed": 7}, {"params": {"distortion.rate": 0.5}}])
        self.twin.on(parent).fork(name, at, **change)
        rows = len(Raw(self.path).rows)
        self.worlds[name] = self.despite_a_fault(lambda: self.worlds[parent].fork(name, at, **change), 1)
        checkers.a_fork_copies_nothing(rows, Raw(self.path))
        luck = name if change.keys() & {"seed", "params"} else self.lines[parent].luck
        self.lines[name] = Line(luck, (parent, at if change else head))

    def restart(self, _=None):
        self.worlds["main"].close()
        self.reopen()

    def reopen(self):
        main = World.open(self.path)
        self.worlds = {name: main.on(name) for name in self.lines}

    def meddle(self, name):
        """Somebody gets at the file between two ticks of a run. The simulation goes on wherever Lethe says it is."""
        meddling = self.chance.choice([meddlers.rename, meddlers.delete, meddlers.replace, meddlers.restore])
        start, ticks = self.twin.on(name).tick, self.chance.randint(2, 5)
        moment, left = start + self.chance.randint(1, ticks - 1), {}

        def meanwhile(tick):
            if tick == moment:
                meddling(self.path, self.backup)
                left["bytes"] = self.path.read_bytes() if self.path.exists() else None

        try:
            self.worlds[name].run(ticks, on_tick=meanwhile)
        except MovedError as error:
            saved = meddlers.where_it_is(error)
        else:
            raise checkers.BrokenError(f"no acknowledged day is lost: the writer ran on after a {meddling.__name__}")
        self.worlds["main"].close()
        checkers.what_took_its_place_is_untouched(self.path, left["bytes"])
        self.path = saved.rename(self.path.with_stem(f"simulation-{self.seed}-{self.struck.total()}"))
        self.struck[meddling.__name__] += 1
        self.reopen()
        checkers.no_acknowledged_day_is_lost(self.worlds[name], self.twin.on(name).run(until=moment))

    def hang_up(self, name):
        """The process ends with nothing closed, and all that is kept is a copy of the one file."""
        self.run(name)
        copy = self.path.with_stem(f"simulation-{self.seed}-{self.struck.total()}")
        subprocess.run(["cp", self.path, copy], check=True)  # to close the file in this process would drop its locks
        self.worlds["main"].close()
        self.path = copy
        self.struck["hang_up"] += 1
        self.reopen()
        checkers.no_acknowledged_day_is_lost(self.worlds[name], self.twin.on(name).status())

    def lose_derived(self, _):
        loss = self.chance.choice(["DELETE FROM stored_snapshots", "UPDATE stored_snapshots SET state = x'00'"])
        with closing(sqlite3.connect(self.path)) as db, db:
            db.execute(f"{loss} WHERE rowid % 3 = ?", (self.chance.randrange(3),))


def simulate(seed, folder, steps):
    """The simulation, played out. A failure says how to have it again."""
    try:
        return Simulation(seed, folder).play(steps)
    except Exception as error:
        error.add_note(f"Seed {seed}. Repeat it with: python -m tests.simulation {seed} 1 {steps}")
        raise
