"""One world of a study, as work that can be sent to another process or machine. It needs no shared file."""

import zlib
from functools import cache
from hashlib import blake2b
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from msgspec import Struct

import lethe_core
import lethe_projections
from lethe_api.experiments.study import measuring
from lethe_api.experiments.study.conditions import Condition
from lethe_api.experiments.study.plan import Plan, rules_fingerprint
from lethe_api.faculties import KEYLESS
from lethe_core.errors import LetheError
from lethe_projections.analytics.csv_files import Cell
from lethe_projections.analytics.measures import Measures

IN_MEMORY_VILLAGER_TICKS = 50_000


class Job(Struct, frozen=True):
    condition: Condition
    seed: int
    ticks: int
    at: list[int]
    queries: dict[str, str]
    rules: str

    @classmethod
    def of(cls, plan: Plan, condition: str, seed: int) -> "Job":
        return cls(plan.condition(condition), seed, plan.ticks, plan.at, plan.measures, plan.rules)

    @property
    def key(self) -> str:
        """The same for jobs that must give the same result, which they need not once the code has changed."""
        return blake2b(msgspec.json.encode(self), digest_size=12, key=_code_fingerprint()).hexdigest()


@cache
def _code_fingerprint() -> bytes:
    hasher = blake2b(Path(measuring.__file__).read_bytes())
    for package in (lethe_core, lethe_projections):
        for file in sorted(Path(*package.__path__).rglob("*")):
            if file.suffix in (".py", ".yaml", ".sql"):
                hasher.update(file.read_bytes())
    return hasher.digest()


class Result(Struct, frozen=True):
    row: dict[str, Cell]
    digest: str
    series: list[Measures]
    recording: bytes | None
    """Only if a language model took part, since running it again might not give the same world."""

    def packed(self) -> bytes:
        return zlib.compress(msgspec.msgpack.encode(self), 1)

    @classmethod
    def unpacked(cls, data: bytes) -> "Result":
        return msgspec.msgpack.decode(zlib.decompress(data), type=cls)


def attempt(job: Job) -> bytes | str:
    """The packed result, or why there is none. Whatever goes wrong in one world must not cost the others."""
    try:
        return run(job).packed()
    except LetheError as error:
        return str(error)
    except Exception as error:
        return f"A fault in Lethe: {error!r}"


def run(job: Job) -> Result:
    if job.rules != rules_fingerprint():
        raise LetheError("This worker's Lethe has other rules than the study's. Install the same version everywhere.")
    scenario = job.condition.scenario
    size = job.ticks * max(scenario.get("population", 0), len(scenario["villagers"]))
    with TemporaryDirectory() as folder:
        path = Path(folder, "world.lethe") if size > IN_MEMORY_VILLAGER_TICKS else None
        with job.condition.found(path, job.seed) as world:
            world.run(job.ticks, measured=True)
            recording = None
            if job.condition.mind not in KEYLESS:
                world.export(file := Path(folder, "world.jsonl.gz"))
                recording = file.read_bytes()
            return Result(measuring.row(world, job.queries, job.at), world.digest, world.measures(), recording)
