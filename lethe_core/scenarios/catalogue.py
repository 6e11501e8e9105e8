"""The parameters that there are."""

from functools import lru_cache

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from lethe_core.plugins.registry import LOADED
from lethe_core.village.params import Params
from lethe_core.village.personal.allotment import SCOPES
from lethe_core.village.personal.owners import owner

OWN = "own"


def catalogue() -> dict[str, FieldInfo]:
    """Every parameter, by its dotted name: Lethe's, and then those of the users' rules that are loaded."""
    rules = (rule for rule in LOADED.values() if rule.kind != "measure")
    own = {name: field for rule in rules for name, field in _fields(rule.group, f"{OWN}.{rule.name}.").items()}
    return built_in() | own if own else built_in()


def built_in() -> dict[str, FieldInfo]:
    return _fields(Params, "")


@lru_cache(maxsize=256)  # a worker is sent a user's rules afresh with each job
def _fields(model: type[BaseModel], prefix: str) -> dict[str, FieldInfo]:
    found: dict[str, FieldInfo] = {}
    for name, field in model.model_fields.items():
        if isinstance(field.default, BaseModel):
            found |= _fields(type(field.default), f"{prefix}{name}.")
        elif prefix + name not in (OWN, *SCOPES):
            found[prefix + name] = field
    return found


def owner_of(name: str) -> str | None:
    """Whose value counts. None if the parameter is one for the whole village."""
    if not name.startswith(f"{OWN}."):
        return owner(name)
    rule = LOADED[name.split(".")[1]]
    if rule.kind == "curve":
        return owner("memory.curve")
    return "whoever the step is taken for" if rule.kind == "step" and rule.arity > 1 else None
