"""Reading the data files that ship with Lethe."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml


@cache
def packaged(package: str, name: str) -> Any:
    """A YAML file of the package, with every scalar as a string."""
    return yaml.load(files(package).joinpath(name).read_bytes(), yaml.CBaseLoader)
