"""A study's folder: its plan, the worlds that are finished, and the tables made from them."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from lethe_api.experiments.study.jobs import Result
from lethe_api.experiments.study.plan import Plan
from lethe_core.errors import LetheError, NotFoundError, resolve
from lethe_core.files import Lock, storage_error, write_private
from lethe_core.paths import user_path

PLAN = "study.json"
TABLES = {
    "worlds": "Each world's measures and totals at the end.",
    "effects": "Each condition against the baseline, on each outcome.",
    "equivalence": "Whether each difference from the baseline is within its margin.",
    "main_effects": "Each level of a factor against its reference level, over the other factors.",
    "interactions": "How much each main effect depends on a second factor.",
    "anova": "Whether each factor, and each pair of them, matters at any level.",
    "sensitivity": "A design's factors, ranked by how much each matters to each outcome.",
    "pairs": "Sobol's second-order indices.",
    "moderators": "A design's factors, ranked by how much each changes a condition's difference from the baseline.",
    "ticks": "The measures of each world on each tick.",
    "curves": "Each condition's mean and interval over time.",
    "failures": "The worlds that failed, and why.",
}
FIGURES = (
    *("means", "heat_map", "main_effects", "equivalence"),
    *("sensitivity", "moderators", "scatter", "effects", "curves"),
)
_OUTPUTS = (*(f"{table}.csv" for table in TABLES), "report.md", *(f"{figure}.svg" for figure in FIGURES))
_RECORDINGS = "recordings/condition*-seed*.jsonl.gz"


class StudyFolder:
    def __init__(self, path: Path) -> None:
        self.path = user_path(path)
        self._finished = self.path / ".finished"

    def plan(self) -> Plan:
        try:
            plan = msgspec.json.decode((self.path / PLAN).read_text("utf-8-sig"), type=Plan)
        except (FileNotFoundError, NotADirectoryError):
            raise NotFoundError(f"{self.path} holds no finished study. Run `lethe study` with it as --out.") from None
        except (OSError, ValueError, msgspec.DecodeError) as error:
            raise LetheError(f"Cannot read {self.path / PLAN}: {error}.") from error
        conditions = {name: each.restated() for name, each in plan.conditions.items()}
        return msgspec.structs.replace(plan, conditions=conditions)

    def table(self, name: str) -> Path:
        if not (self.path / "worlds.csv").exists():
            self.plan()
            raise LetheError(f"The study in {self.path} has not finished. Run it again to go on.")
        return self.path / f"{resolve(name, self.tables(), 'table of this study,')}.csv"

    def tables(self) -> list[str]:
        return [name for name in TABLES if (self.path / f"{name}.csv").exists()]

    @contextmanager
    def claimed(self, plan: Plan, overwrite: bool) -> Iterator[None]:
        """Become the folder's one writer. Results that this plan would not give again need `overwrite`."""
        try:
            if not overwrite:
                self._refuse_to_replace(plan)
            self._finished.mkdir(parents=True, exist_ok=True)
            with Lock(self._finished / "folder", "study", 0, f"Another process is running a study in {self.path}."):
                yield
        except OSError as error:
            raise storage_error(self.path, error) from error

    def _refuse_to_replace(self, plan: Plan) -> None:
        advice = "Name another folder with --out, or add --force to replace it."
        if (self.path / PLAN).exists():
            old = self.plan()
            kept = {name: plan.conditions.get(name) for name in old.conditions} == old.conditions
            kept &= plan.design.extends(old.design) if plan.design and old.design else plan.design == old.design
            same = all(getattr(old, key) == getattr(plan, key) for key in ("rules", "ticks", "at", "seed", "measures"))
            same = same and all(plan.code.get(name, code) == code for name, code in old.code.items())
            same = same and not (old.drawing and plan.drawing and old.drawing != plan.drawing)
            if not (kept and same and old.worlds <= plan.worlds):
                raise LetheError(f"{self.path} holds a different study, or one made under other rules. {advice}")
            if any(self.path.glob(_RECORDINGS)) and not self._finished.exists():
                raise LetheError(f"{self.path} holds a model's worlds, which would not come out the same. {advice}")
        elif taken := [name for name in _OUTPUTS if (self.path / name).exists()]:
            raise LetheError(f"{self.path} already has a {taken[0]}. {advice}")

    def start_afresh(self, plan: Plan) -> None:
        """Clear the old results away. Do it only when the new ones are in hand."""
        for old in (*(self.path / name for name in _OUTPUTS), *self.path.glob(_RECORDINGS)):
            old.unlink(missing_ok=True)
        (draft := self._finished / PLAN).write_bytes(msgspec.json.format(msgspec.json.encode(plan)) + b"\n")
        draft.replace(self.path / PLAN)

    def keep(self, key: str, packed: bytes) -> None:
        write_private(self._finished / key, packed)

    def result(self, key: str) -> Result | None:
        """None if the world is not finished, or its file was damaged."""
        try:
            return Result.unpacked((self._finished / key).read_bytes())
        except (FileNotFoundError, zlib.error, msgspec.DecodeError):
            return None

    def recording(self, plan: Plan, condition: str, seed: int) -> Path:
        """Named by the condition's place in the plan, since its name could be anything."""
        return self.path / "recordings" / f"condition{plan.names.index(condition) + 1}-seed{seed}.jsonl.gz"
