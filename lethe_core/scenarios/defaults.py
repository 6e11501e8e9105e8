"""The stock that a world is made from, where its scenario gives none."""

from functools import cache
from pathlib import Path

from lethe_core.scenarios.document import read_document
from lethe_core.scenarios.schema import Scenario


@cache
def defaults() -> Scenario:
    return Scenario.model_validate(read_document(Path(__file__).with_suffix(".yaml")).data)
