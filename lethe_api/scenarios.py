"""Looking over scenarios and parameters without founding a world."""

from collections.abc import Sequence
from itertools import starmap

from msgspec.structs import replace
from pydantic.fields import FieldInfo

from lethe_api.founding import data_warnings, founding_warnings
from lethe_api.game.prep import Prep, respelled
from lethe_api.receipts import Receipt, receipt
from lethe_core.data import packaged
from lethe_core.history.records import MAIN
from lethe_core.language.speech import Speech
from lethe_core.scenarios import loading
from lethe_core.scenarios.bounds import Bounds, Type, bounds_of
from lethe_core.scenarios.cast import Cast
from lethe_core.scenarios.catalogue import catalogue, owner_of
from lethe_core.scenarios.founding import founding
from lethe_core.scenarios.problems import Problems
from lethe_core.village.events import Arrived, Event
from lethe_core.village.interventions import Happening, Intervention, Planned
from lethe_core.village.setting import Note, Setting
from lethe_projections.views.network import NetworkReport, network_report
from lethe_projections.views.readings import goal_reading
from lethe_projections.views.view import View

MOST_GOALS = 50


class ScenarioSummary(View, frozen=True, kw_only=True):
    id: str
    name: str
    description: str


class Understood(View, frozen=True, kw_only=True):
    """What was made of a villager or a faction."""

    name: str
    notes: tuple[str, ...]


class ScenarioReport(View, frozen=True, kw_only=True):
    """How a scenario was understood."""

    name: str
    population: int
    places: tuple[str, ...]
    matters: tuple[str, ...]
    script: tuple[Receipt, ...]
    warnings: tuple[str, ...]
    villagers: tuple[Understood, ...] = ()
    """The traits in words, ages, offices, factions, own goals and relationships of the founders who have any."""
    factions: tuple[Understood, ...] = ()
    goals: tuple[str, ...] = ()
    """How the scenario's own stock of goals was read."""
    offstage: tuple[Understood, ...] = ()
    """The players, the dead and the missing."""
    notes: tuple[Note, ...] = ()
    """All that is only kept for the game master."""
    keys: dict[str, str] = {}
    """Each key that was read as another."""
    network: NetworkReport | None = None


class Parameter(View, frozen=True, kw_only=True):
    name: str
    default: bool | float | str
    allowed: str
    meaning: str
    type: Type = "float"
    choices: tuple[bool | str, ...] = ()
    low: float | None = None
    """The least that a number may be. Only a user's rule can leave an end open."""
    high: float | None = None
    plausible_low: float | None = None
    """Where a design samples it from, if it is given no range. Every number has both ends."""
    plausible_high: float | None = None
    owner: str | None = None
    """Whose value counts, if it can differ by villager. None if it is one for the whole village."""
    rank: int | None = None
    """Its place among the few that matter most, from 1."""


def builtin_scenarios() -> list[ScenarioSummary]:
    scenarios = {name: loading.load(path) for name, path in loading.builtins().items()}
    return [
        ScenarioSummary(id=key, name=s.name or key, description=s.description or "") for key, s in scenarios.items()
    ]


def scenario_text(name: str) -> str:
    """A built-in scenario's file, comments and all."""
    return loading.builtin(name).read_text(encoding="utf-8")


def check_scenario(source: loading.ScenarioSource) -> ScenarioReport:
    """Raise `ScenarioError`, with all that is wrong, if no world could be founded from it."""
    made = founding(loading.load(source), 1, "rules", {}, Problems())
    founded, scenario = made.founded, made.scenario
    setting, speech = founded.setting, Speech(founded.setting)
    prep = Prep(made, speech)
    survivors = _survivors(setting, made.arrivals, [each.intervention for each in founded.script])

    def scripted(index: int, planned: Planned) -> Receipt:
        told = receipt(MAIN, speech, planned.tick, planned.intervention, survivors.get(index))
        return replace(told, meaning=" ".join(filter(None, [told.meaning, prep.knowers(planned.intervention)])) or None)

    return ScenarioReport(
        name=setting.name,
        population=setting.seats,
        places=tuple(map(speech.name, setting.places)),
        matters=tuple(speech.name(matter.name) for matter in setting.matters),
        script=tuple(starmap(scripted, enumerate(founded.script))),
        warnings=(*data_warnings(scenario), *founding_warnings(founded), *prep.warnings()),
        villagers=tuple(
            Understood(name=form.name, notes=tuple(notes))
            for form, arrival in zip(scenario.founders, made.arrivals, strict=False)
            if (notes := prep.villager(form, arrival))
        ),
        factions=tuple(
            Understood(name=speech.name(each.name), notes=tuple(prep.faction(each))) for each in setting.factions
        ),
        goals=tuple(goal_reading(goal, speech) for goal in setting.goals[:MOST_GOALS] if scenario.goals),
        offstage=tuple(
            Understood(name=form.name, notes=(prep.offstage(form),))
            for form in (*scenario.players, *scenario.absentees)
        ),
        notes=tuple(note for note in setting.notes if not note.heeded),
        keys=dict(sorted(respelled(scenario).items())),
        network=network_report(made),
    )


def check_text(text: str) -> ScenarioReport:
    """`check_scenario` for a file's content, which can name no file on this machine."""
    return check_scenario(loading.load_text(text, "The scenario"))


def _survivors(setting: Setting, arrivals: Sequence[Event], acts: Sequence[Intervention]) -> dict[int, str | None]:
    """For each happening of the script, any victim whom the script leaves among the villagers."""
    happenings = {index: act for index, act in enumerate(acts) if isinstance(act, Happening)}
    if not happenings:
        return {}
    cast = Cast(setting, [event.villager for event in arrivals if isinstance(event, Arrived)])
    for act in acts:
        cast.after(act)
    return {index: cast.survivor(act) for index, act in happenings.items()}


def parameters() -> list[Parameter]:
    """Every parameter: Lethe's, and then those of the rules of your own that are loaded."""
    ranks = {name: rank for rank, name in enumerate(packaged("lethe_core.scenarios", "foremost.yaml"), 1)}
    return [_parameter(name, field, ranks.get(name)) for name, field in catalogue().items()]


def _parameter(name: str, field: FieldInfo, rank: int | None) -> Parameter:
    bounds = bounds_of(name)
    meaning = field.description or ""
    return Parameter(
        name=name,
        default=field.default,
        allowed=_allowed(bounds),
        meaning=meaning,
        owner=owner_of(name),
        rank=rank,
        **bounds._asdict(),
    )


def _allowed(bounds: Bounds) -> str:
    match bounds:
        case Bounds("bool"):
            return "true, false"
        case Bounds("choice"):
            return ", ".join(map(str, bounds.choices))
        case Bounds("text"):
            return "text"
        case Bounds(low=None, high=None):
            return "any number"
        case Bounds(low=None):
            return f"up to {bounds.high:,}"
        case Bounds(high=None):
            return f"from {bounds.low:,}"
    return f"{bounds.low:,} to {bounds.high:,}"
