"""Paths as users write them."""

import os
from pathlib import Path


def user_path(path: str | os.PathLike[str]) -> Path:
    """With `~` as the home folder. Unlike `Path.expanduser`, it takes the `~` of no known user as part of a name."""
    return Path(os.path.expanduser(path))  # noqa: PTH111
