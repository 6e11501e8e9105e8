"""The worlds that a server can reach: the one that it was given, and the others in that one's folder."""

import logging
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from threading import Lock
from typing import Any

from msgspec.structs import replace

from lethe_api.world import World
from lethe_core.errors import LetheError, NotFoundError, name_key, resolve
from lethe_core.files.faults import MovedError
from lethe_core.history.records import MAIN
from lethe_core.paths import user_path
from lethe_core.scenarios import loading
from lethe_projections.views.view import View

SUFFIX = ".lethe"
_NAME = re.compile(r"\w[\w.-]{0,59}")
_LONGEST_NAME_BYTES = 180
"""A file's name may have 255, and the files beside a world add to its own."""

_log = logging.getLogger(__name__)


class WorldSummary(View, frozen=True, kw_only=True):
    id: str
    name: str
    tick: int
    branches: int
    problem: str | None = None
    """Why it cannot be opened."""
    warnings: tuple[str, ...] = ()
    """Of the settings that it has just been founded with."""


class Library:
    """A world's id is its file's name, less the suffix. No id reaches outside the folder."""

    def __init__(self, path: Path, branch: str = MAIN) -> None:
        self.path = user_path(path).absolute()
        self.on_loss: Callable[[str], None] = lambda key: None
        """Told the id of each world that is let go."""
        self._lock = Lock()
        self._losses: dict[str, str] = {}
        self._open = {self.path.stem: World.open(self.path, branch)}
        self.check_files()

    def check_files(self) -> None:
        """Let go of each world whose file has been moved, deleted or replaced. If it is the one being served, raise."""
        with self._lock:
            (_, served), *others = self._open.items()
        served.check_file()
        for key, world in others:
            try:
                world.digest_at(0)
            except MovedError as error:
                self._let_go(key, world, error)
            except LetheError:
                continue  # whoever asks for that world is told

    def _let_go(self, key: str, world: World, why: MovedError) -> None:
        with self._lock:
            if self._open.get(key) is not world:
                return
            del self._open[key]
            self._losses[key] = str(why)
        _log.warning("%s", why)
        self.on_loss(key)

    def id_of(self, name: str | None) -> str:
        if name in self._losses and name not in self._files():
            raise NotFoundError(self._losses[name])
        return self.path.stem if name is None else name if name in self._open else resolve(name, self._files(), "world")

    def world(self, name: str | None = None, branch: str | int | None = None) -> World:
        """A `World` of the caller's own, so that threads share nothing but the file. `branch` may be its number."""
        key = self.id_of(name)
        with self._lock:
            if key not in self._open:
                self._open[key] = World.open(self._files()[key])
            opened = self._open[key]
        if branch and isinstance(branch, str):
            return opened.on(branch)
        return opened.on_number(branch if isinstance(branch, int) else opened.branch_number)

    def summaries(self) -> list[WorldSummary]:
        return [self._summary(key) for key in self._files()]

    def found(
        self, name: str, scenario: str, text: str | None, seed: int, mind: str, params: Mapping[str, Any]
    ) -> WorldSummary:
        """From a built-in scenario, or from the text of a scenario file. Neither can name a file on this machine."""
        source = loading.builtin(scenario) if text is None else loading.load_text(text, name)
        return self._add(name, lambda path: World.create(path, source, seed=seed, mind=mind, params=params))

    def open_recording(self, name: str, recording: Path) -> WorldSummary:
        return self._add(name, lambda path: World.from_recording(recording, path))

    def close(self) -> None:
        for world in self._open.values():
            world.close()

    def _add(self, name: str, make: Callable[[Path], World]) -> WorldSummary:
        name = name.strip()
        if not _NAME.fullmatch(name) or len(name.encode()) > _LONGEST_NAME_BYTES:
            raise LetheError(f"'{name[:80]}' cannot name a world. Use up to 60 letters, digits, dots and dashes.")
        if name_key(name) in map(name_key, self._files()):
            raise LetheError(f"There is already a world '{name}'. Choose another name.")
        self.check_files()  # a world that had this name may have just been deleted
        world = make(self.path.with_name(name + SUFFIX))
        with self._lock:
            self._open[name] = world
        return replace(self._summary(name), warnings=world.warnings)

    def _files(self) -> dict[str, Path]:
        others = {path.stem: path for path in sorted(self.path.parent.glob(f"*{SUFFIX}"))}
        return {self.path.stem: self.path} | {key: path for key, path in others.items() if key != self.path.stem}

    def _summary(self, key: str) -> WorldSummary:
        try:
            world = self.world(key)
            return WorldSummary(id=key, name=world.name, tick=world.tick, branches=len(world.branches()))
        except LetheError as error:
            return WorldSummary(id=key, name=key, tick=0, branches=0, problem=str(error))
