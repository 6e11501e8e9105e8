"""Measures as users write them. `docs/measures.md` describes each key."""

from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any, Self, get_args

from pydantic import BeforeValidator, Field, PlainValidator, TypeAdapter, model_validator

from lethe_core.errors import LetheError, refuse_duplicates
from lethe_core.scenarios.forms import WHOLE, Form, Name, Text, refusal
from lethe_core.scenarios.intervention_forms import MAX_TICK
from lethe_core.scenarios.written import Wrapped
from lethe_projections.analytics.own.specs import Bound, How
from lethe_projections.analytics.own.summaries import BY_THRESHOLD

HOWS: tuple[How, ...] = get_args(How)
BOUNDS: tuple[Bound, ...] = get_args(Bound)
_SORTS = ("measure", "sql", "every_tick", *HOWS)
_GOES_WITH = {"set": ("measure",), "missing": ("sql", "every_tick", *HOWS), "since": HOWS, "until": HOWS}


def _source(given: Any) -> Any:
    if isinstance(given, Wrapped) and " -- " in given:
        raise ValueError("YAML joins its lines, so -- would comment out the rest. Put | before the query, to keep them")
    if not (callable(given) or (isinstance(given, str) and given.strip())):
        raise ValueError("it should be a query, the name of a measure or a Python function")
    return given


Source = Annotated[str | Callable[..., Any], PlainValidator(_source)]
Tick = Annotated[int, Field(ge=0, le=MAX_TICK), WHOLE]


class MeasureForm(Form):
    measure: Source | None = None
    """A name or a function. One that is written alone may be a query too."""
    set: dict[str, Any] | None = None
    sql: Source | None = None
    every_tick: Source | None = None
    missing: float | None = None
    peak: Source | None = None
    lowest: Source | None = None
    mean: Source | None = None
    sum: Source | None = None
    peak_tick: Source | None = None
    first: Source | None = None
    last: Source | None = None
    days: Source | None = None
    since: Tick | None = None
    until: Tick | None = None
    at_least: float | None = None
    above: float | None = None
    at_most: float | None = None
    below: float | None = None

    @property
    def sort(self) -> str:
        return next(key for key in _SORTS if getattr(self, key) is not None)

    @property
    def source(self) -> str | Callable[..., Any]:
        source: str | Callable[..., Any] = getattr(self, self.sort)
        return source

    @property
    def bounds(self) -> dict[Bound, float]:
        return {key: value for key in BOUNDS if (value := getattr(self, key)) is not None}

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if sum(getattr(self, key) is not None for key in _SORTS) != 1:
            raise refusal(f"A measure needs exactly one of: {', '.join(_SORTS)}.")
        for key, sorts in (_GOES_WITH | dict.fromkeys(BOUNDS, BY_THRESHOLD)).items():
            if getattr(self, key) is not None and self.sort not in sorts:
                raise refusal(f"`{key}` does not go with `{self.sort}`, but with: {', '.join(sorts)}.")
        if self.sort in BY_THRESHOLD and not self.bounds:
            raise refusal(f"`{self.sort}` needs a threshold: give one of {', '.join(BOUNDS)}.")
        if self.until is not None and self.until < (self.since or 0):
            raise refusal(f"`until` is {self.until}, which is before `since`.")
        return self


def _by_name(given: Any) -> Any:
    """A list names each after its function. A name with nothing after it stands for the measure of that name."""
    given = [given] if isinstance(given, str) or callable(given) else given
    if isinstance(given, list | tuple):
        given = named(given, ValueError)
    if not isinstance(given, Mapping):
        return given
    return {name: _spelled_out(name if each is None else each) for name, each in given.items()}


def named(listed: list[Any] | tuple[Any, ...], error: type[Exception]) -> dict[str, Any]:
    pairs: list[tuple[str, Any]] = []
    for each in listed:
        if isinstance(each, Mapping):
            pairs += each.items()
        elif isinstance(name := each if isinstance(each, str) else getattr(each, "__name__", None), str) and (
            not is_query(name) and name != "<lambda>"
        ):
            pairs.append((name, each))
        elif isinstance(each, str) and all(part.strip().isidentifier() for part in each.split(",")):
            raise error(f"write several as a list: [{each:.200}]")
        else:
            raise error(f"{each!r:.60} has no name. Give it one, as in {{my_measure: ...}}")
    try:
        refuse_duplicates((str(name) for name, _ in pairs), "measure")
    except LetheError as twice:
        raise error(str(twice)) from None
    return dict(pairs)


def _spelled_out(given: Any) -> Any:
    return given if isinstance(given, Mapping | MeasureForm) else {"measure": given}


def is_query(text: str) -> bool:
    """A name is one word, or a few with none of SQL's own among them."""
    words = text.replace("\ufeff", "").lower().split()
    is_plain = all(word.replace("-", "_").isidentifier() for word in words)
    return not is_plain or (len(words) > 1 and not _VERBS.isdisjoint(words))


_VERBS = frozenset({"select", "from", "with", "values", "table", "pivot", "drop", "delete", "update", "create", "show"})


def _prefixed(given: Any) -> Any:
    """One rumour's columns have no prefix. Those of a list have their rumour's name."""
    if isinstance(given, str):
        return {"": given}
    if isinstance(given, list | tuple):
        return {"_".join(TypeAdapter(Name).validate_python(each).split()): each for each in given}
    return (
        {name: name if each is None else each for name, each in given.items()} if isinstance(given, Mapping) else given
    )


Handed = Sequence[Any] | Mapping[str, Any] | Callable[..., Any]
MeasuresForm = Annotated[dict[Name, MeasureForm], BeforeValidator(_by_name)]
RumoursForm = Annotated[dict[str, Text], BeforeValidator(_prefixed)]


class Asked(Form):
    measures: MeasuresForm = Field(default_factory=dict)
    rumour: RumoursForm = Field(default_factory=dict)
