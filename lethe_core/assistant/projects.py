"""The scope of the project that a folder is in."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from contextvars import ContextVar
from hashlib import blake2b
from pathlib import Path

AUTO = "auto"
LONGEST_NAME = 100

client_scope: ContextVar[str | None] = ContextVar("client_scope", default=None)
"""For the length of a call, the scope of the folders that its client has open."""

_MARKS = (".git", ".hg", ".jj", ".svn")
_SUFFIX = re.compile(r"@[0-9a-f]{6}$")


def is_auto(scope: str) -> bool:
    return scope.strip().lower() == AUTO


def scope_of(folder: Path) -> str:
    """Such as api@3f9a2c: its name, and a hash of its path that keeps two of one name apart. "" if it is no project."""
    if (root := _root(Path(os.path.realpath(folder)))) is None:
        return ""
    name = root.name.encode(errors="replace").decode().strip()[:LONGEST_NAME]
    return f"{name}@{blake2b(os.fsencode(os.path.normcase(root)), digest_size=3).hexdigest()}"


def working_scope() -> str:
    try:
        return scope_of(Path.cwd())
    except OSError:  # the folder has been deleted
        return ""


def scope_among(folders: Sequence[Path]) -> str:
    """The working folder's project if it is one of theirs, so that their order is no matter, and else the first."""
    scopes = list(filter(None, map(scope_of, folders)))
    return working if (working := working_scope()) in scopes else next(iter(scopes), "")


def short_name(scope: str) -> str:
    return _SUFFIX.sub("", scope)


def _root(folder: Path) -> Path | None:
    """The repository's root, or else the folder. A repository of the whole home folder does not count."""
    home = Path(os.path.realpath(os.path.expanduser("~")))  # noqa: PTH111 - Path.home raises if there is none
    within = [each for each in (folder, *folder.parents) if each != each.parent and not home.is_relative_to(each)]
    for each in within:
        if any(os.path.lexists(each / mark) for mark in _MARKS):
            return _main_checkout(each)
    return next(iter(within), None)


def _main_checkout(root: Path) -> Path:
    """A git worktree is of the same project as the checkout that it was made from."""
    with suppress(OSError, ValueError):
        own = root / (root / ".git").read_text("utf-8").removeprefix("gitdir:").strip()
        common = (own / (own / "commondir").read_text("utf-8").strip()).resolve()
        return common.parent if common.name.startswith(".") else common
    return root
