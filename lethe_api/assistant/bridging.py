"""Looking up the memories that say who someone is."""

import numpy as np

from lethe_api.assistant.base import Base
from lethe_api.assistant.hits import Hit, Search
from lethe_api.assistant.meaning import LONGEST_TEXT
from lethe_core.assistant.events import ACTIVE
from lethe_projections.search.arrays import Mask, best
from lethe_projections.search.ranking import Ranking
from lethe_projections.search.referents import Having, Referent
from lethe_projections.search.shortlist import Candidate

MOST_BRIDGES = 24


class Bridging(Base):
    def _bridges(self, ranking: Ranking, in_scope: Mask) -> Having:
        """It gives the shortest, since a fact that only says who someone is does not take long."""
        catalogue = ranking.catalogue

        def having(terms: list[str]) -> dict[int, str]:
            numbers = np.flatnonzero(ranking.having(terms) & in_scope & catalogue.having_status(ACTIVE))
            numbers = best(numbers, -ranking.keywords.lengths[catalogue.wording[numbers]], MOST_BRIDGES)
            wordings = dict(zip(numbers.tolist(), catalogue.wording[numbers].tolist(), strict=True))
            words = self._log.words(wordings.values())
            return {number: words[each].prose[:LONGEST_TEXT] for number, each in wordings.items() if each in words}

        return having

    def _dropped_bridges(
        self, search: Search, meant: list[Referent], candidates: list[Candidate], hits: list[Hit]
    ) -> list[Hit]:
        """The one that the best hit was found through, if it was judged to be beside the question."""
        read = {each.number: each for each in candidates}
        if not hits or not (reading := read[hits[0].memory.number].reading):
            return []
        bridge = read.get(meant[reading - 1].bridge)
        if bridge is None or any(hit.memory.number == bridge.number for hit in hits):
            return []
        [memory] = search.memories([bridge.number])
        return [Hit(memory, hits[-1].score, bridge.fading, answers=False)]
