"""The Python API: one branch of one world."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from functools import partial
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from msgspec.structs import replace

from lethe_api import backups, own_rules
from lethe_api.casting import cast_at
from lethe_api.contradictions import refuse_contradictions
from lethe_api.exports import Export, GraphOptions, PageOptions, export
from lethe_api.faculties import Faculties, mind_name, with_routine_mind_named
from lethe_api.founding import announced, data_warnings, founding_warnings, new_world
from lethe_api.game.conversing import Conversing
from lethe_api.game.desk import AtTheDesk
from lethe_api.game.editing import Editing
from lethe_api.game.notes import Noting
from lethe_api.game.players import PlayersWorld
from lethe_api.gods import Gods
from lethe_api.graphs import Graphing
from lethe_api.measures.table import Measuring
from lethe_api.time_travel import TimeTravel
from lethe_core.errors import LetheError, StorageError, resolve
from lethe_core.files.backups import copy_file
from lethe_core.history import recording, world_file, writer
from lethe_core.history.agenda import setup_ahead
from lethe_core.history.branch import Branch
from lethe_core.history.journal import LogJournal
from lethe_core.history.log import Log
from lethe_core.history.records import MAIN
from lethe_core.paths import user_path
from lethe_core.scenarios.intervention_forms import MAX_TICK
from lethe_core.scenarios.loading import DEFAULT_SCENARIO, ScenarioSource, load
from lethe_core.scenarios.topics import topic
from lethe_core.village.catalogue import EVENT_TYPES
from lethe_core.village.events import Event
from lethe_core.whole import counting
from lethe_projections.analytics import confinement
from lethe_projections.analytics.measures import Measures
from lethe_projections.analytics.series import OBSERVER, series
from lethe_projections.display import Shown, layout
from lethe_projections.legible import legible
from lethe_projections.views.branches import every_branch
from lethe_projections.views.chronicle import Chronicle, chronicle
from lethe_projections.views.code import rules_used
from lethe_projections.views.recall import RecallView, recall_views
from lethe_projections.views.village import Status, VillageView, status, village_view
from lethe_projections.views.villager import VillagerView, villager_view

if TYPE_CHECKING:  # DuckDB and Arrow are slow to import, and most commands need neither
    from duckdb import DuckDBPyConnection

    from lethe_api.estimate import Estimate
    from lethe_projections.analytics.query import Rows
    from lethe_projections.verification import Verdict

FilePath = str | PathLike[str]


@counting
class World(Conversing, Editing, Gods, TimeTravel, AtTheDesk, Noting, Graphing, Shown, Measuring):
    """Reading methods take `at`, a tick, and default to the latest. Bad input raises `LetheError`."""

    @classmethod
    def create(
        cls,
        path: FilePath | None,
        scenario: ScenarioSource = DEFAULT_SCENARIO,
        *,
        seed: int = 1,
        mind: str = "rules",
        params: Mapping[str, Any] | None = None,
    ) -> Self:
        """Found a world in a new file, or with no path in memory. `params` is like `{"memory.profile": "perfect"}`."""
        loaded = load(scenario)
        world = cls(new_world(None if path is None else user_path(path), loaded, seed, mind, params or {}))
        world.warnings = announced([*data_warnings(loaded), *founding_warnings(world._branch.founding())])
        return world

    @classmethod
    def open(cls, path: FilePath, branch: str = MAIN) -> Self:
        if user_path(path).is_dir():
            raise StorageError(f"{path} is a folder, not a Lethe world. Name a file with --world.")
        log = Log(user_path(path))
        try:
            return cls(Branch(log, branch))
        except LetheError:
            log.close()
            raise

    @classmethod
    def open_or_create(
        cls,
        path: FilePath | None,
        scenario: ScenarioSource | None = None,
        *,
        seed: int | None = None,
        mind: str | None = None,
        params: Mapping[str, Any] | None = None,
        branch: str = MAIN,
    ) -> Self:
        """The world in the file, so long as it agrees with every founding option given; or else a new one."""
        if path is None or not user_path(path).exists():
            resolve(branch, [MAIN], "branch")
            source = DEFAULT_SCENARIO if scenario is None else scenario
            return cls.create(path, source, seed=1 if seed is None else seed, mind=mind or "rules", params=params)
        with ExitStack() as on_failure:
            world = cls.open(path, branch)
            on_failure.callback(world.close)
            named = mind_name(mind) if mind else None
            refuse_contradictions(world._branch, scenario, seed, named, with_routine_mind_named(params or {}))
            on_failure.pop_all()
        return world

    @classmethod
    def from_recording(cls, source: FilePath, path: FilePath | None = None) -> Self:
        """The world in a recording, checked and put in a new file, or with no path in memory."""
        target = None if path is None else user_path(path)
        return cls(Branch(recording.load(user_path(source), target, OBSERVER), MAIN))

    @staticmethod
    def restore(backup: FilePath, path: FilePath) -> backups.Restored:
        """Put a backup, or a recording of any size, at `path`. A file that is there is kept under another name."""
        return backups.restore(user_path(backup), user_path(path), _unpack, world_file.APPLICATION_ID, ".lethe")

    def backup(self, path: FilePath | None = None, *, overwrite: bool = False) -> backups.Backup:
        """A checked copy of the world file, as it stands at one moment. By default it goes beside the world."""
        if str(path).lower().endswith((*recording.SUFFIXES, ".duckdb", ".parquet")):
            raise LetheError(f"A backup is a world file, so end its name in .lethe. `lethe export` writes {path}.")
        write = partial(self._branch.log.back_up, overwrite=overwrite)
        file = self._branch.log.file
        origin = self.path if self.path and self.path.absolute() == file else file
        return backups.back_up(origin, None if path is None else user_path(path), write)

    def check_file(self) -> None:
        """Raise `MovedError` if the file has been moved, deleted or replaced, after saving it as any write would."""
        if tether := self._branch.log.tether:
            tether.hold()

    def close(self) -> None:
        """Close the file, for this branch and every other that was reached from it."""
        self._branch.log.close()
        self._branch.shelves.clear()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<World {self.path or 'in memory'}, branch {self.branch}>"

    def _panel(self) -> layout.Panel:
        title = f"World {self.path or 'in memory'}"
        try:
            return layout.record(self.status(), title)
        except LetheError as error:
            return layout.Panel(title, [layout.Facts([("unreadable", legible(str(error)))])])

    @property
    def path(self) -> Path | None:
        return self._branch.log.path

    @property
    def branch(self) -> str:
        return self._branch.name

    @property
    def tick(self) -> int:
        return self._branch.head()

    @property
    def digest(self) -> str:
        """A hash of all of this branch's history."""
        return self.digest_at(self.tick)

    def digest_at(self, tick: int, *, steps: bool = True) -> str:
        """Without `steps`, it leaves out what was reported after that day, and so never changes."""
        tick = self._branch.tick(tick)
        return (self._branch.seal(tick) if steps else self._branch.day_seal(tick)).digest

    @property
    def name(self) -> str:
        """The name of the scenario that it was founded from."""
        return self._branch.setting().name

    @property
    def mind(self) -> str:
        """The mind that the next tick will use."""
        return setup_ahead(self._branch).mind

    @property
    def revision(self) -> int:
        """A number that rises whenever anything is written to any branch, by any process."""
        return self._branch.log.length()

    def run(
        self,
        ticks: int | None = None,
        *,
        until: int | None = None,
        on_tick: Callable[[int], object] | None = None,
        stop: Callable[[], bool] | None = None,
        measured: bool = False,
    ) -> Status:
        """Advance by `ticks` days or to day `until`. `on_tick` is told of each; `stop` can end it between two.

        `measured` takes each day's measures as it ends, which saves `measures` a replay.
        Raises `PausedError` if no model can answer; run again to go on.
        """
        check_span(ticks, until)
        own_rules.warn_of_changed_code(self._branch)
        with self._branch.log.writing():  # it is changed in place, so no other thread's report may be using it
            village, self._latest = self._latest, None
        observer = OBSERVER._replace(daily=measured)
        with (
            own_rules.warning_of_misses(self._branch),
            writer.writing(self._branch, Faculties(LogJournal(self._branch)), observer, village) as scribe,
        ):
            end = scribe.village.tick + _days_to_run(scribe.village.tick, ticks, until)
            while scribe.village.tick < end and not (stop and stop()):
                scribe.advance()
                if on_tick:
                    on_tick(scribe.village.tick)
        self._latest = scribe.village
        return self.status()

    def rules(self) -> own_rules.RulesView:
        """Every rule that is on offer, and in `used`, those of a user's that this branch has used, needs or lacks."""
        return replace(own_rules.rules(), used=tuple(rules_used(self._branch)))

    def for_players(self) -> PlayersWorld:
        """This branch with no spoilers: only what anyone could see today, or a villager would say."""
        return PlayersWorld(self, self._branch)

    def status(self, *, at: int | None = None) -> Status:
        """The tick, digest and totals."""
        return status(self._branch, self._state(at))

    def show(self, *, at: int | None = None) -> VillageView:
        return village_view(self._branch, self._state(at))

    def villager(self, name: str, *, at: int | None = None) -> VillagerView:
        return villager_view(self._branch, self._state(at), name)

    def recall(self, name: str, about: str | None = None, *, at: int | None = None) -> tuple[RecallView, ...]:
        """What a villager would report, secrets and guesses included. Nothing is logged or rehearsed.

        With `about`, the stories that match it, best first. Without, all that comes to mind, readiest first.
        """
        village = self._state(at)
        cue = None if about is None else topic(about, cast_at(self._branch, village.tick))
        return recall_views(self._branch, village, name, cue)

    def chronicle(self, *, since: int = 0, at: int | None = None) -> Chronicle:
        """The story of the days from `since` on. Print it."""
        village = self._state(at)
        if not 0 <= since <= village.tick:
            raise LetheError(f"There is no day {since} to start from. Choose one from 0 to {village.tick}.")
        return chronicle(self._branch, village, since)

    def estimate(self, ticks: int | None = None, *, until: int | None = None) -> "Estimate":
        """The calls, tokens and cost that running on would take. Nothing is called or changed."""
        from lethe_api.estimate import estimate

        check_span(ticks, until)
        return estimate(self._branch, _days_to_run(self.tick, ticks, until))

    def measures(self, *, since: int = 0, at: int | None = None) -> list[Measures]:
        """One row for each tick. Those that no run has taken are found by replay, once."""
        return series(self._branch, range(max(since, 0), self._branch.tick(at) + 1))

    def events(self, *types: str, since: int = 0, at: int | None = None) -> Iterator[Event]:
        """The log in order, inherited history included: all of it, or types such as "told" and "distorted"."""
        classes = [EVENT_TYPES[resolve(name, EVENT_TYPES, "event type")] for name in types]
        return self._branch.events(since, self._branch.tick(at), *classes)

    def sql(
        self, query: str, values: Sequence[object] = (), *, branch: str | None = None, at: int | None = None
    ) -> "Rows":
        """A DuckDB query over every branch, or one. `values` fill its `?` marks."""
        from lethe_projections.analytics import query as queries

        with self.tables(branch=branch, at=at, queries=[query]) as connection:
            return queries.run(connection, query, values)

    def confined_sql(
        self, query: str, *, branch: str | None = None, at: int | None = None, most_rows: int = confinement.MOST_ROWS
    ) -> confinement.Table:
        """Like `sql`, for a query that is not your own: it reaches no file, and is limited in time, memory and rows."""
        with self.tables(branch=branch, at=at, queries=[query]) as connection:
            return confinement.run(connection, query, most_rows)

    def export(
        self,
        path: FilePath,
        *,
        overwrite: bool = False,
        since: int | None = None,
        until: int | None = None,
        players: bool = False,
        at: int | None = None,
        rumour: str | None = None,
        all_ties: bool = False,
        progress: Callable[[int, int], object] | None = None,
    ) -> Export:
        """Every branch, as a recording (`.jsonl.gz`), a `.duckdb` file or a folder of Parquet files.

        Or this branch as a page (`.html`) that opens with no server, with the days from `since` to `until`. That holds
        the truth. One for `players` has only what anyone could see or be told today.

        Or, as `.gexf` or `.graphml`, this branch's `network` on the day `at`, or the `rumour_graph` of a `rumour`.
        """
        page, graph = PageOptions(since, until, players), GraphOptions(at, rumour, all_ties)
        return export(self, user_path(path), overwrite, page, graph, progress)

    def verify(self, *, repair: bool = False) -> "Verdict":
        """Rebuild every branch from the log, and check all that is derived. `repair` remakes that if it is wrong."""
        from lethe_projections import verification

        verdict = verification.verify(self._branch.log)
        if repair and verdict.problems and all(problem.derived for problem in verdict.problems):
            verification.repair(self._branch.log)
            self._branch.shelves.clear()
            return verification.verify(self._branch.log)
        return verdict

    def tables(
        self, *, branch: str | None = None, at: int | None = None, queries: Sequence[str] | None = None
    ) -> "DuckDBPyConnection":
        """A DuckDB connection with the tables that `sql` queries, for asking many things. Close it afterwards.

        Given the `queries` that are to be asked, or just the names of some tables, it has only what those need.
        """
        from lethe_projections.analytics import definitions, tables

        branches = [self.on(branch)._branch] if branch else every_branch(self._branch.log, self._branch.language)
        max(branches, key=Branch.head).tick(at)
        return tables.connect(branches, at, None if queries is None else definitions.needs_of(queries))


def _unpack(backup: Path, draft: Path) -> None:
    if backup.name.lower().endswith(recording.SUFFIXES):
        recording.unpack(backup, draft, OBSERVER)
    else:
        world_file.check_world(backup, "so nothing was restored. `lethe backup` makes a file that can be")
        copy_file(backup, draft)


def check_span(ticks: int | None, until: int | None) -> None:
    if (ticks is None) == (until is None):
        raise LetheError("Give either a number of ticks or a day to run until.")
    if not 0 <= (span := ticks or until or 0) <= MAX_TICK:
        raise LetheError(f"Ticks should be from 0 to {MAX_TICK:,}, not {span}.")


def _days_to_run(today: int, ticks: int | None, until: int | None) -> int:
    if until is None:
        return ticks or 0
    if until < today:
        raise LetheError(f"The world is already at day {today}, past day {until}. Look back with --at.")
    return until - today
