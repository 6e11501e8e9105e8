"""Finding a scenario by name or path, and following its `extends`."""

from collections.abc import Callable, Mapping
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any

from lethe_core.errors import LetheError, NotFoundError, resolve, unknown
from lethe_core.names import likeness
from lethe_core.paths import user_path
from lethe_core.scenarios.document import Document, parse_document, read_document
from lethe_core.scenarios.forms import MAX_NAME
from lethe_core.scenarios.founding import founding
from lethe_core.scenarios.own_data import graphs
from lethe_core.scenarios.own_data.bringing import brought_in, scenario_of
from lethe_core.scenarios.parameter_values import typed_value
from lethe_core.scenarios.parameters import sound
from lethe_core.scenarios.problems import Problems, ScenarioError
from lethe_core.scenarios.schema import Scenario
from lethe_core.scenarios.written import traced
from lethe_core.village.personal.allotment import VARY

DEFAULT_SCENARIO = "grain-thief"
MAX_EXTENDS = 16

ScenarioSource = str | Path | Mapping[str, Any] | Scenario
"""A built-in's name, a file, or the file's content as a map. A network or a cast will do alone."""

_HERE = Path(__file__).parent
_ADDED = ("events", "secrets", "rumours", "interventions")
_MERGED = ("params", "deeds", "pronouns", "notes")


def builtins() -> dict[str, Path]:
    return {path.stem: path for path in sorted((_HERE / "builtin").glob("*.yaml"))}


def builtin(name: str) -> Path:
    return builtins()[resolve(name, builtins(), "scenario")]


def locate(name: str | Path, beside: Path = Path()) -> Path:
    """A file if there is one, or else a built-in scenario."""
    path = beside / user_path(name)
    if isinstance(name, Path) or (len(str(name)) < 255 and path.is_file()):
        return path
    for known, file in builtins().items():
        if likeness(known) == likeness(name):
            return file
    if path.suffix or len(Path(name).parts) > 1:
        raise NotFoundError(f"There is no scenario file {path}.")
    raise unknown(name, builtins(), "scenario")


def load(source: ScenarioSource, folder: Path = Path()) -> Scenario:
    """The scenario with everything that it extends merged in. Files are named from `folder`."""
    if isinstance(source, Scenario):
        return source
    problems = Problems()
    source = source if isinstance(source, Path) else scenario_of(source) or source
    if isinstance(source, Mapping):
        given = {key: graphs.listed(value) for key, value in source.items()}
        scenario = _validate(Document("the scenario", traced(given, "the scenario"), {}), folder, problems)
        return _whole(_extended(scenario, partial(locate, beside=folder), (), problems), None, problems)
    if not isinstance(source, str | PathLike):
        raise LetheError(f"A scenario is a built-in's name, a file, a map or a graph, not {repr(source)[:80]}.")
    path = locate(source, folder)
    if alone := scenario_of(path):
        return load(alone | {"name": path.stem[:MAX_NAME]})
    return _whole(_load_file(path, (), problems), path.stem, problems)


def load_alone(content: Mapping[str, Any]) -> Scenario:
    """A stored scenario, which holds all that it needs, and so can read no file."""
    return _alone(Document("the scenario", traced(dict(content), "the scenario"), {}), None, Problems())


def load_text(text: str, name: str) -> Scenario:
    """A scenario that came with no folder around it, and so can extend only a built-in one, and read no file."""
    problems = Problems()
    return _alone(parse_document(text.encode(), "The scenario", problems), name, problems)


def _alone(document: Document, name: str | None, problems: Problems) -> Scenario:
    return _whole(_extended(_validate(document, None, problems), builtin, (), problems), name, problems)


def _whole(scenario: Scenario, name: str | None, problems: Problems) -> Scenario:
    """If any of it could not be read, what is left is founded, so that all its problems are told together."""
    if problems:
        founding(scenario, 1, "rules", {}, problems)
    scenario = scenario.leaving_out(problems.warnings)
    return scenario if scenario.name or not name else scenario.model_copy(update={"name": name})


def _load_file(path: Path, chain: tuple[Path, ...], problems: Problems) -> Scenario:
    if path.resolve() in chain or len(chain) > MAX_EXTENDS:
        raise LetheError(f"{path} extends itself, or more than {MAX_EXTENDS} files. Break the chain of `extends`.")
    scenario = _validate(read_document(path, problems), path.parent, problems)
    return _extended(scenario, partial(locate, beside=path.parent), (*chain, path.resolve()), problems)


def _validate(document: Document, folder: Path | None, problems: Problems) -> Scenario:
    """With no `folder`, it can name no file."""
    if document.data is None:
        raise LetheError(f"{document.name} is empty. `lethe scenario show campaign` prints a file to start from.")
    if not isinstance(document.data, Mapping):
        raise LetheError(f"{document.name}: should be a map of keys and values, such as `villagers` and `places`.")
    scenario = Scenario.model_validate(brought_in(document.data, folder, problems), context=problems)
    for form in (each for each in scenario.interventions if each.tick is None and not each.origin.is_flawed):
        problems.add(form.origin.find(), "an intervention needs a tick.")
    written = scenario.origin.written
    params = sound({VARY: written["vary"]}, problems) if scenario.vary else {}
    params |= sound(written["params"] if scenario.params else {}, problems)
    for source, tuned in scenario.tuned:
        own = sound({source: tuned.origin.written["params"]}, problems)
        tuned.params = {name.removeprefix(f"{source}."): typed_value(name, value, {}) for name, value in own.items()}
    if scenario.meetings and likeness(params.setdefault("meetings", scenario.meetings)) != scenario.meetings:
        problems.add(scenario.origin["meetings"].find(), "`params` sets meetings to something else. Remove one.")
    return scenario.model_copy(update={"params": params, "vary": {}})


def _extended(scenario: Scenario, find: Callable[[str], Path], chain: tuple[Path, ...], problems: Problems) -> Scenario:
    """Parameters, deeds, pronouns and notes merge, what happens or is said adds, and anything else replaces."""
    if not scenario.extends:
        return scenario
    try:
        base = _load_file(find(scenario.extends), chain, problems)
    except ScenarioError:
        raise
    except LetheError as error:
        problems.add(scenario.origin["extends"].find(), str(error))
        raise problems.error() from None
    own = {key: getattr(scenario, key) for key in scenario.model_fields_set - {"extends"}}
    own |= {key: getattr(base, key) + getattr(scenario, key) for key in _ADDED}
    own |= {key: getattr(base, key) | getattr(scenario, key) for key in _MERGED}
    return base.updated(own, base.origin | scenario.origin)
