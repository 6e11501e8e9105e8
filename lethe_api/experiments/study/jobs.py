"""One world of a study, as work that can be sent to another process or machine. It needs no shared file."""

import zlib
from functools import cache
from hashlib import blake2b
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec
from msgspec import Struct

import lethe_core
import lethe_projections
from lethe_api.experiments.study import measuring
from lethe_api.experiments.study.conditions import Condition
from lethe_api.experiments.study.plan import Plan, rules_fingerprint
from lethe_api.faculties import is_keyless
from lethe_core.errors import LetheError
from lethe_core.plugins import seeking
from lethe_core.scenarios.people.generators import drawing_fingerprint
from lethe_core.scenarios.schema import Scenario
from lethe_projections.analytics.csv_files import Cell
from lethe_projections.analytics.measures import Measures
from lethe_projections.analytics.own import finding
from lethe_projections.analytics.own.courses import Courses
from lethe_projections.analytics.own.specs import MeasureError, Spec

IN_MEMORY_VILLAGER_TICKS = 50_000


class Job(Struct, frozen=True):
    condition: Condition
    seed: int
    ticks: int
    at: list[int]
    measures: dict[str, str | Spec]
    rules: str
    code: dict[str, str]
    """The fingerprints of the user's own rules and measures that it may call."""
    series: bool
    """Whether the measures of every tick are wanted."""
    drawing: str = ""
    """The fingerprint of networkx's generators, if its network comes from one."""

    @classmethod
    def of(cls, plan: Plan, condition: str, seed: int) -> "Job":
        chosen = plan.condition(condition)
        code = {name: plan.code[name] for name in measuring.code_in(plan.code, chosen, plan.measures)}
        drawing = plan.drawing if chosen.is_drawn else ""
        return cls(chosen, seed, plan.ticks, plan.at, plan.measures, plan.rules, code, plan.series, drawing)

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
    own: Courses = {}
    missed: list[str] = []
    """The names under which a step looked for a story, and at some time found none."""
    stories: list[str] = []
    """The names that there are, if any of the code is the user's."""

    def course(self) -> dict[str, list[Any]]:
        """Each measure's value on each tick."""
        return {name: [getattr(day, name) for day in self.series] for name in measuring.MEASURES} | self.own

    def packed(self) -> bytes:
        return zlib.compress(msgspec.msgpack.encode(self), 1)

    @classmethod
    def unpacked(cls, data: bytes) -> "Result":
        return msgspec.msgpack.decode(zlib.decompress(data), type=cls)


class Unmeasured(str):
    """Why a world that ran could not be measured."""

    __slots__ = ()


def attempt(job: Job) -> bytes | str:
    """The packed result, or why there is none. Whatever goes wrong in one world must not cost the others."""
    try:
        return run(job).packed()
    except MeasureError as error:
        return Unmeasured(error)
    except LetheError as error:
        return str(error)
    except Exception as error:
        return f"A fault in Lethe: {error!r}"


def run(job: Job) -> Result:
    if job.rules != rules_fingerprint():
        raise LetheError("This worker's Lethe has other rules than the study's. Install the same version everywhere.")
    if job.drawing and job.drawing != drawing_fingerprint():
        raise LetheError("This worker's networkx draws other networks. Install the same version everywhere.")
    size = job.ticks * Scenario.model_validate(job.condition.scenario).headcount
    with TemporaryDirectory() as folder:
        path = Path(folder, "world.lethe") if size > IN_MEMORY_VILLAGER_TICKS else None
        with job.condition.found(path, job.seed) as world:
            with seeking.misses() as missed:
                world.run(job.ticks, measured=job.series)
            recording = None
            if not is_keyless(job.condition.mind):
                world.export(file := Path(folder, "world.jsonl.gz"))
                recording = file.read_bytes()
            row, own = measuring.taken(world, job.measures, job.at, series=job.series)
            stories = finding.names_in(world._branch) if job.code else []
            series = world.measures() if job.series else []
            return Result(row, world.digest, series, recording, own, sorted(missed), stories)
