"""The parts of the Python API that look at a village as its page does."""

from lethe_core.errors import LetheError
from lethe_core.history.branch import Branch
from lethe_core.village.state import Village
from lethe_projections.views.acts import ActView, acts
from lethe_projections.views.casebook.case_file import CaseFile, case_file
from lethe_projections.views.casebook.docket import CaseSummary, cases
from lethe_projections.views.factions import FactionView, faction_views
from lethe_projections.views.life import Life, life
from lethe_projections.views.news import Item, news
from lethe_projections.views.rumour import RumourSummary, RumourTree, rumour_tree, rumours
from lethe_projections.views.scene import Scene, scene
from lethe_projections.views.search import Matches, search
from lethe_projections.views.society import Society, society
from lethe_projections.views.timeline import Timeline, timeline
from lethe_projections.views.vocabulary import Vocabulary, vocabulary

MOST_DAYS_OF_NEWS = 100


class Watching:
    _branch: Branch
    _latest: Village | None = None
    """The state that the last run ended in, which saves the next one a replay."""

    def scene(self, *, at: int | None = None) -> Scene:
        """Who is where on one day, who meets, and what they tell each other."""
        return scene(self._branch, self._state(at))

    def news(self, days: int = 1, *, at: int | None = None) -> list[Item]:
        """The most notable events of each of the last days."""
        if not 1 <= days <= MOST_DAYS_OF_NEWS:
            raise LetheError(f"Days of news should be from 1 to {MOST_DAYS_OF_NEWS}, not {days}.")
        last = self._branch.tick(at)
        return news(self._branch, max(last - days + 1, 0), last)

    def timeline(self, *, at: int | None = None) -> Timeline:
        """The landmarks of all history, and a sample of its measures."""
        return timeline(self._branch, self._branch.tick(at))

    def acts(self, *, reported: bool = False, at: int | None = None) -> list[ActView]:
        """Every intervention whose day has come, with the reason for any that lapsed.

        `reported` adds the meetings and moves that were reported on that day.
        """
        return acts(self._branch, self._branch.tick(at), reported)

    def vocabulary(self, *, at: int | None = None) -> Vocabulary:
        """The players, the others who are offstage, and the deeds that a `story` can have."""
        return vocabulary(self._branch, self._state(at).setting)

    def society(self, *, at: int | None = None) -> Society:
        """Everyone who is here, with their ties, and everyone who has gone."""
        return society(self._branch, self._state(at))

    def factions(self, *, at: int | None = None) -> list[FactionView]:
        """The declared factions, with their standing toward each other and how far their members really trust."""
        return list(faction_views(self._state(at), self._branch.speech))

    def cases(self, *, at: int | None = None) -> list[CaseSummary]:
        """Every incident that somebody has looked into: the open ones first, and then the latest."""
        return cases(self._branch, self._state(at))

    def case(self, name: str, *, at: int | None = None) -> CaseFile:
        """One case's suspects, clues, lies, hearings and verdicts. Give its id, or words from its title."""
        return case_file(self._branch, self._state(at), name)

    def life(self, name: str, *, at: int | None = None) -> Life:
        """A villager's forgetting curves and confidence in each belief, over their last year at most."""
        return life(self._branch, self._state(at), name)

    def rumours(self, *, at: int | None = None) -> list[RumourSummary]:
        """The stories that are going round, each as it began. `desk` has them as they are told now."""
        return rumours(self._branch, self._state(at))

    def rumour_tree(self, event: str, *, at: int | None = None) -> RumourTree:
        """Who told a story to whom, and every version of it. Name its origin, or any memory or telling of it."""
        return rumour_tree(self._branch, self._state(at), event)

    def search(self, query: str, *, villager: str | None = None, limit: int = 20, at: int | None = None) -> Matches:
        """The memories, anyone's or one villager's, that have these words or began with them."""
        return search(self._branch, self._state(at), query, villager, limit)

    def _state(self, at: int | None) -> Village:
        tick = self._branch.tick(at)
        latest = self._latest
        if latest and latest.tick == tick and latest.counts.events == self._branch.seal(tick).events:
            return latest
        return self._branch.village(tick)
