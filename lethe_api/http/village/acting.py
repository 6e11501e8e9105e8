"""The routes that take a body: interventions, reports, forks, interviews and SQL."""

from typing import Annotated, Any

from litestar import delete, patch, post
from litestar.exceptions import HTTPException
from litestar.params import FromPath, QueryParameter
from msgspec import Struct
from msgspec.structs import asdict
from pydantic import RootModel

from lethe_api.founding import NewBranch
from lethe_api.game.reporting import Report
from lethe_api.game.withdrawing import AppliedError
from lethe_api.gods import Receipt
from lethe_api.http.village.bodies import TakesIntervention, TakesReport
from lethe_api.http.village.parameters import At, BranchName, Living, slowly
from lethe_core.scenarios.intervention_forms import InterventionForm
from lethe_projections.analytics.confinement import Table
from lethe_projections.views.branches import BranchView
from lethe_projections.views.interview import InterviewView

Now = Annotated[bool, QueryParameter(description="Carry it out at once, with no day run.")]
DryRun = Annotated[bool, QueryParameter(description="Only say how it would be read.")]


class Intervention(RootModel[InterventionForm]):
    """As in a scenario file's `interventions`."""


class Fork(Struct, forbid_unknown_fields=True):
    name: str
    at: int | None = None
    without: list[str] = []
    fresh: bool = False
    seed: int | None = None
    mind: str | None = None
    params: dict[str, Any] = {}


class Label(Struct, forbid_unknown_fields=True):
    name: str | None = None
    hidden: bool | None = None


class Question(Struct, forbid_unknown_fields=True):
    villager: str
    question: str
    trust: float | None = None
    earlier: list[str] | None = None
    by: str | None = None
    remember: bool = False
    id: str | int | None = None


class Query(Struct, forbid_unknown_fields=True):
    query: str


@post("/interventions", operation_class=TakesIntervention, sync_to_thread=True)
def intervene(living: Living, data: Intervention, now: Now = False, dry_run: DryRun = False) -> Receipt:
    """Queue an intervention for the next tick, and say how it was understood."""
    return living.intervene(data.root.model_dump(by_alias=True, exclude_unset=True), now=now, dry_run=dry_run)


@delete("/interventions/{id:str}", status_code=200, sync_to_thread=True)
def withdraw(living: Living, id: FromPath[str]) -> Receipt:
    """Cancel a waiting intervention. If it is too late, the 409 names the id that a fork can go without."""
    try:
        return living.withdraw(id)
    except AppliedError as error:
        raise HTTPException(str(error), status_code=409) from error


@post("/reports", status_code=200, operation_class=TakesReport, sync_to_thread=True)
def report(living: Living, data: list[dict[str, Any]] | dict[str, Any]) -> Report:
    """Carry out an intervention or a list of them now: all, or none. One whose `id` is known is not done again."""
    return living.report(data)


@patch("/branches", sync_to_thread=True)
def label(living: Living, data: Label) -> BranchView:
    """Rename this branch, or hide it from the lists or show it again."""
    if data.name is not None:
        living.rename(data.name)
    return living.branch_view() if data.hidden is None else living.hide(data.hidden)


@post("/branches")
async def fork(living: Living, data: Fork) -> NewBranch:
    """Make a what-if branch off this one. It stands at the fork point until its clock is started."""

    def forked() -> NewBranch:
        made = living.fork(**asdict(data))
        return NewBranch.of(made.branch_view(), made.warnings)

    return await slowly("fork", forked)


@post("/ask", status_code=200)
async def ask(living: Living, data: Question, at: At = None) -> InterviewView:
    """Interview a villager. `by` is who asks. Unless they are to `remember` it, the world is left unchanged."""
    options = asdict(data)
    return await slowly("ask", lambda: living.ask(options.pop("villager"), **options, at=at))


@post("/sql", status_code=200)
async def sql(living: Living, data: Query, branch: BranchName = None, at: At = None) -> Table:
    """One SELECT over the DuckDB tables of every branch, or of `branch`, within limits of time, memory and rows."""
    return await slowly("sql", lambda: living.confined_sql(data.query, branch=branch, at=at))


ROUTES = [intervene, withdraw, report, fork, label, ask, sql]
