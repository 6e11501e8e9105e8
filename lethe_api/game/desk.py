"""The parts of the Python API that a game master has at the table."""

from lethe_api.watching import Watching
from lethe_projections.views.desk.brief import brief
from lethe_projections.views.desk.brief_page import Brief
from lethe_projections.views.desk.rumours import Desk, desk
from lethe_projections.views.desk.table import OpenTable, rumour_table
from lethe_projections.views.desk.talk import Filter, Talk, talk


class AtTheDesk(Watching):
    """`about` is a name or some words, `by` a villager or a faction, and `place` where the talk is to be heard.

    Small talk is left out unless there is nothing else, or `everything` is asked for.
    """

    def desk(
        self,
        about: str | None = None,
        *,
        by: str | None = None,
        place: str | None = None,
        verdict: str | None = None,
        limit: int | None = None,
        everything: bool = False,
        at: int | None = None,
    ) -> Desk:
        """What is being said or hidden, the most notable first, each with a verdict against what happened."""
        return desk(self._branch, self._state(at), Filter(about, by, place, everything), verdict, limit)

    def talk(
        self,
        about: str | None = None,
        *,
        by: str | None = None,
        place: str | None = None,
        limit: int | None = None,
        everything: bool = False,
        at: int | None = None,
    ) -> Talk:
        """What villagers would tell a stranger, with no verdict, secret or id. Players may see it."""
        return talk(self._state(at), self._branch.speech, Filter(about, by, place, everything), limit)

    def rumour_table(
        self,
        die: str | int = "d20",
        *,
        verdicts: bool = True,
        about: str | None = None,
        by: str | None = None,
        place: str | None = None,
        limit: int | None = None,
        everything: bool = False,
        at: int | None = None,
    ) -> OpenTable:
        """A table of `talk` to roll on, weighted by how many say each thing. It has `.markdown()` and `.csv()`.

        With `verdicts` it is a `RumourTable`, whose rows each have a `ruling`. Without, players may see it.
        """
        wanted = Filter(about, by, place, everything)
        return rumour_table(self._branch, self._state(at), die, wanted, limit, verdicts=verdicts)

    def brief(
        self, of: str | None = None, *, since: int | None = None, everything: bool = False, at: int | None = None
    ) -> Brief:
        """One page on what has changed from day `since`, by default in a week, and on where each villager stands.

        Name a villager or a player for all that concerns them. It has `.markdown()`.
        """
        return brief(self._branch, self._state(at), since, of, everything=everything)
