"""The study file. `docs/studies.md` and `docs/designs.md` describe each key."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from lethe_api.measures.forms import MeasuresForm, RumoursForm, Tick
from lethe_core.scenarios.forms import WHOLE, Form, Keyword, Many, Name, Text
from lethe_core.scenarios.intervention_forms import InterventionForm
from lethe_core.scenarios.written import key_of
from lethe_projections.analytics.factorial import USUAL_ORDER

MAX_WORLDS = 100_000
USUAL_WORLDS = 30
FIRST_SEED = 1001
"""Clear of the seeds on which the defaults were calibrated."""


def _blank_is_empty(value: Any) -> Any:
    """A condition that changes nothing may be written as its name alone."""
    return {name: body or {} for name, body in value.items()} if isinstance(value, dict) else value


def _method(name: Any) -> Any:
    return "latin" if isinstance(name, str) and key_of(name) in ("latin_hypercube", "lhs") else name


class ConditionForm(Form):
    section = "condition"

    scenario: str | dict[str, Any] | None = None
    mind: Text | None = None
    set: dict[str, Any] = Field(default_factory=dict)
    interventions: Many[InterventionForm] = Field(default_factory=list)


Conditions = Annotated[dict[Name, ConditionForm], BeforeValidator(_blank_is_empty)]


class RangeForm(Form):
    low: Any = None
    high: Any = None
    log: bool = False
    values: Any = None
    group: Name | None = None


class DesignForm(Form):
    method: Annotated[Keyword[Literal["latin", "morris", "sobol"]], BeforeValidator(_method)]
    vary: Any
    left_out: Many[Text] = Field(default_factory=list, alias="except")
    samples: Annotated[int, Field(ge=2), WHOLE] | None = None
    levels: Annotated[int, Field(ge=2, le=100, multiple_of=2), WHOLE] = 4
    around: Annotated[float, Field(gt=0, le=10)] | None = None
    switches: bool = True
    grouped: bool = False
    pairs: bool = False


class StudyForm(ConditionForm):
    """What it shares with a condition holds for every condition."""

    section = "study condition"

    name: Name | None = None
    description: Text | None = None
    ticks: Tick = 120
    at: Many[Tick] = Field(default_factory=list)
    worlds: Annotated[int, Field(ge=1, le=MAX_WORLDS), WHOLE] | None = None
    seed: Annotated[int, Field(ge=0, le=2**53), WHOLE] = FIRST_SEED
    baseline: Text | bool | float | None = None
    conditions: Conditions = Field(default_factory=dict)
    factors: dict[Name, Conditions] = Field(default_factory=dict)
    sweep: dict[str, Any] = Field(default_factory=dict)
    interactions: Annotated[int, Field(ge=2), WHOLE] = USUAL_ORDER
    design: DesignForm | None = None
    series: bool | None = None
    margins: dict[Name, Any] = Field(default_factory=dict)
    measures: MeasuresForm = Field(default_factory=dict)
    rumour: RumoursForm = Field(default_factory=dict)
    outcomes: Many[Name] = Field(default_factory=list)
