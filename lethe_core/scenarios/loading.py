"""Finding a scenario by name or path, and following its `extends`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from lethe_core.errors import LetheError, NotFoundError, resolve, unknown
from lethe_core.names import likeness
from lethe_core.paths import user_path
from lethe_core.scenarios.document import Document, parse_document, read_document
from lethe_core.scenarios.forms import explained
from lethe_core.scenarios.parameters import changed, flatten
from lethe_core.scenarios.schema import Scenario
from lethe_core.village.params import Params

DEFAULT_SCENARIO = "grain-thief"
MAX_EXTENDS = 16

ScenarioSource = str | Path | Mapping[str, Any] | Scenario
"""A built-in's name, a file, or the file's content as a map."""

_HERE = Path(__file__).parent
_ADDED = ("rumours", "interventions")
_MERGED = ("params", "deeds", "pronouns")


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
    if isinstance(source, Mapping):
        return _extended(_validate(Document("the scenario", source, {})), folder, ())
    path = locate(source, folder)
    scenario = _load_file(path, ())
    return scenario if scenario.name else scenario.model_copy(update={"name": path.stem})


def load_text(text: str, name: str) -> Scenario:
    """A scenario that came with no folder around it, and so can extend only a built-in one."""
    scenario = _validate(parse_document(text.encode(), "The scenario"))
    base = scenario.extends and str(builtin(scenario.extends))
    scenario = _extended(scenario.model_copy(update={"extends": base}), Path(), ())
    return scenario if scenario.name else scenario.model_copy(update={"name": name})


def _load_file(path: Path, chain: tuple[Path, ...]) -> Scenario:
    if path.resolve() in chain or len(chain) > MAX_EXTENDS:
        raise LetheError(f"{path} extends itself, or more than {MAX_EXTENDS} files. Break the chain of `extends`.")
    return _extended(_validate(read_document(path)), path.parent, (*chain, path.resolve()))


def _validate(document: Document) -> Scenario:
    if document.data is None:
        raise LetheError(f"{document.name} is empty. `lethe scenario show campaign` prints a file to start from.")
    with explained(document.where):
        scenario = Scenario.model_validate(document.data)
    changed(Params(), scenario.params, lambda location: document.where(("params", *location)))
    for index, form in enumerate(scenario.interventions):
        if form.tick is None:
            raise LetheError(f"{document.where(('interventions', index))}: an intervention needs a tick.")
    params = flatten(scenario.params)
    if scenario.meetings and likeness(params.setdefault("meetings", scenario.meetings)) != scenario.meetings:
        raise LetheError(f"{document.where(('meetings',))}: `params` sets meetings to something else. Remove one.")
    return scenario.model_copy(update={"params": params})


def _extended(scenario: Scenario, folder: Path, chain: tuple[Path, ...]) -> Scenario:
    """Parameters, deeds and pronouns merge, rumours and interventions add, and anything else replaces."""
    if not scenario.extends:
        return scenario
    base = _load_file(locate(scenario.extends, folder), chain)
    own = {key: getattr(scenario, key) for key in scenario.model_fields_set - {"extends"}}
    own |= {key: getattr(base, key) + getattr(scenario, key) for key in _ADDED}
    own |= {key: getattr(base, key) | getattr(scenario, key) for key in _MERGED}
    return base.model_copy(update=own)
