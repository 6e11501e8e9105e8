"""Imports all that Lethe uses, so that Python keeps its bytecode: `python -m lethe_api.precompile`.

It is for an install where Python will not be able to keep any later, such as a read-only image. An installer would
compile every module of every package, and most of those are never imported.
"""

import pkgutil
from importlib import import_module

from lethe_core.minds.embedders import minilm_can_run
from lethe_core.minds.model.providers import litellm

PACKAGES = ("lethe_core", "lethe_projections", "lethe_api")
IMPORTED_LATE = ("dotenv", "matplotlib.backends.backend_svg", "pandas", "rich.progress")
"""What no module of Lethe's imports until it is needed."""


def precompile() -> None:
    litellm()
    for package in PACKAGES:
        for module in pkgutil.walk_packages(import_module(package).__path__, f"{package}."):
            import_module(module.name)
    for name in (*IMPORTED_LATE, *["fastembed"] * minilm_can_run()):
        import_module(name)


if __name__ == "__main__":
    precompile()
