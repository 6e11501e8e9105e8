"""A world with no spoilers in it, for whatever the players can see or call."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from lethe_api.game import utterances
from lethe_api.game.utterances import Said, Sayings
from lethe_core.errors import BusyError, LetheError, PausedError, StorageError
from lethe_core.history.branch import Branch
from lethe_core.village.state import Village
from lethe_core.whole import counting
from lethe_projections.views.desk.table import OpenTable
from lethe_projections.views.desk.talk import Talk
from lethe_projections.views.public.news import Tidings, tidings
from lethe_projections.views.public.town import Neighbour, Town, find, neighbour, town
from lethe_projections.views.view import View

if TYPE_CHECKING:
    from lethe_api.world import World

MOST_DAYS_OF_NEWS = 30

_log = logging.getLogger(__name__)


class Reply(View, frozen=True, kw_only=True):
    villager: str
    tick: int
    question: str
    answer: str

    def __str__(self) -> str:
        return self.answer


@contextmanager
def discreetly() -> Iterator[None]:
    """What is wrong with a file or a model is for its owner: the words may name the file, a branch or an event."""
    try:
        yield
    except (BusyError, PausedError, StorageError) as error:
        _log.warning("A player was turned away: %s", error)
        kind = next(each for each in (BusyError, PausedError, StorageError) if isinstance(error, each))
        raise kind("The village cannot be reached just now. Try again, or tell whoever runs it.") from None


@counting
class PlayersWorld:
    """One branch, today, as its villagers would show it. `World.for_players` makes one.

    There is no `at`, `trust` or other branch: on an earlier day a liar has yet to lie, and the victim can be asked.
    """

    def __init__(self, world: "World", branch: Branch) -> None:
        self._world, self._branch = world, branch

    @property
    @discreetly()
    def tick(self) -> int:
        return self._world.tick

    @property
    def language(self) -> str:
        return self._world.language

    @discreetly()
    def show(self) -> Town:
        """The day, the places, and who is where."""
        return town(self._branch, self._today())

    @discreetly()
    def villager(self, name: str) -> Neighbour:
        """Who someone is, and where."""
        return neighbour(find(self._branch, self._today(), name), self._branch.speech)

    @discreetly()
    def news(self, days: int = 1) -> list[Tidings]:
        """What has happened in front of everyone in the last days, oldest first."""
        if not 1 <= days <= MOST_DAYS_OF_NEWS:
            raise LetheError(f"Days of news should be from 1 to {MOST_DAYS_OF_NEWS}, not {days}.")
        today = self.tick
        return tidings(self._branch, max(today - days + 1, 0), today)

    @discreetly()
    def news_of(self, day: int) -> list[Tidings]:
        """The same for one day, however long ago."""
        return tidings(self._branch, self._branch.tick(day), day)

    @discreetly()
    def talk(
        self,
        about: str | None = None,
        *,
        by: str | None = None,
        place: str | None = None,
        limit: int | None = None,
        everything: bool = False,
    ) -> Talk:
        """What is openly being said, and by whom. As `World.talk`, but `by` is never a faction, which may be secret."""
        return self._world.talk(about, by=self._speaker(by), place=place, limit=limit, everything=everything)

    @discreetly()
    def rumour_table(
        self,
        die: str | int = "d20",
        *,
        about: str | None = None,
        by: str | None = None,
        place: str | None = None,
        limit: int | None = None,
        everything: bool = False,
    ) -> OpenTable:
        """`talk` as a table to roll on."""
        return self._world.rumour_table(
            die, verdicts=False, about=about, by=self._speaker(by), place=place, limit=limit, everything=everything
        )

    @discreetly()
    def ask(
        self,
        name: str,
        question: str,
        *,
        by: str | None = None,
        remember: bool = False,
        id: str | int | None = None,
        earlier: Sequence[str] | None = None,
    ) -> Reply:
        """A villager's answer, which may be a lie. As `World.ask`, but `by` can only be a player."""
        village = self._today()
        name = find(self._branch, village, name).name
        by = None if by is None else utterances.player(self._branch, village.setting, by)
        if by is None and (remember or id is not None):
            raise LetheError("Only a player's questions are remembered. Say who asks, with `by`.")
        id = by and utterances.own_id(by, id)
        view = self._world.ask(name, question, by=by, remember=remember, id=id, earlier=earlier)
        return Reply(villager=view.villager, tick=view.tick, question=view.question, answer=view.answer)

    def say(
        self,
        by: str,
        to: str | Sequence[str],
        text: str,
        *,
        lie: bool = False,
        secrecy: float | None = None,
        id: str | int | None = None,
    ) -> Said:
        """A player says something now, to villagers by name. `lie` is whether the player knows it to be false."""
        entry = {"kind": "say", "from": by, "to": to, "text": text, "lie": lie, "secrecy": secrecy, "id": id}
        return self.report(entry).receipts[0]

    @discreetly()
    def report(self, *entries: Mapping[str, Any] | list[Any]) -> Sayings:
        """Sayings, written as for `World.report`: all of them, or if any is refused, none."""
        village, written = (
            self._today(),
            [each for one in entries for each in (one if isinstance(one, list) else [one])],
        )
        checked = [utterances.checked(self._branch, village, each) for each in written]
        report = self._world.report(checked)
        return Sayings(tick=report.tick, receipts=tuple(map(utterances.said, checked, report.receipts)))

    def _speaker(self, name: str | None) -> str | None:
        return None if name is None else find(self._branch, self._today(), name).name

    def _today(self) -> Village:
        return self._branch.village(self._branch.head())
