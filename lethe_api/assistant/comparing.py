"""Finding the memories that seem to take one another's place.

A conflict is worked out when it is needed and never stored. What the user has ruled on one is kept as a link.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType

import numpy as np
from msgspec.structs import replace

from lethe_api.assistant.bridging import Bridging
from lethe_api.assistant.views import Card, timestamp
from lethe_core.assistant.events import ACTIVE, FORGOTTEN, SUPERSEDED, Memory
from lethe_core.errors import name_key
from lethe_projections.search import succession
from lethe_projections.search.arrays import Mask, Numbers, best
from lethe_projections.search.aspects import Aspects
from lethe_projections.search.ranking import Ranking
from lethe_projections.search.referents import by_name, holders_of
from lethe_projections.search.statements import LONGEST, Statement, read
from lethe_projections.search.succession import LIKELY

ALSO_TRUE = "also_true"
SAID_AFTER = "said_after"
"""From an older memory that was repeated, and so is the later word."""
MOST_WEIGHED = 8
MOST_CLASSIFIED, MOST_ON_ASPECT, LEAST_ON_ASPECT = 400, 4, 0.2
"""Of so many of the newest memories, so many are made rivals for their aspect alone."""
MOST_MARKED = 30
MOST_EARLIER = 10
MOST_ROLES, MOST_ROLES_WHEN_LARGE = 3, 1
"""How many relatives are looked up by name in one comparison."""


@dataclass(frozen=True)
class Fact:
    memory: Memory
    statement: Statement
    scope: str
    happened: str

    def is_dated_before(self, other: "Fact") -> bool:
        """News of a change may be told late, but "I live in Oslo", dated 2019, is history."""
        then = other.happened or ("" if self.statement.is_news else timestamp(other.memory.created)[:10])
        length = min(len(self.happened), len(then), 10)
        return self.happened[:length] < then[:length]


@dataclass(frozen=True)
class Rivalry:
    older: Memory
    newer: Memory
    likelihood: float

    @property
    def is_likely(self) -> bool:
        return self.likelihood >= LIKELY

    def other_than(self, memory: Memory) -> Memory:
        return self.older if self.newer.number == memory.number else self.newer


class Comparison:
    """A few facts, each of which can be weighed against the others."""

    def __init__(
        self, ranking: Ranking, facts: dict[int, Fact], rulings: dict[tuple[int, int], str], alike: Numbers
    ) -> None:
        self._facts, self._rulings = facts, rulings
        self.statements, self.alike = {number: fact.statement for number, fact in facts.items()}, alike
        """Its own facts, and the memories that they were picked from."""
        self._ages = {number: age_key(fact.memory) for number, fact in facts.items()}
        self._cosines = dict(zip(facts, succession.cosines(ranking, list(facts), list(facts)).tolist(), strict=True))

    def rivalries(
        self, memory: Memory, *, newer: bool | None = None, favour: Mapping[int, float] = MappingProxyType({})
    ) -> list[Rivalry]:
        """With newer facts, older ones or either, the likeliest first. `favour` helps a fact to be weighed at all."""
        if (fact := self._facts.get(memory.number)) is None:
            return []
        own, age = fact.statement, self._ages[memory.number]
        near = [
            (succession.resemblance(own, other.statement, cosine) + favour.get(number, 0), number, cosine)
            for (number, other), cosine in zip(self._facts.items(), self._cosines[memory.number], strict=True)
            if number != memory.number and (newer is None or self._rulings or newer == (self._ages[number] > age))
        ]
        found = (self._weigh(fact, self._facts[number], cosine) for _, number, cosine in sorted(near)[-MOST_WEIGHED:])
        return sorted(
            (each for each in found if each and newer in (None, each.older is fact.memory)),
            key=lambda each: (-each.likelihood, -each.newer.number, -each.older.number),
        )

    def _weigh(self, one: Fact, other: Fact, cosine: float) -> Rivalry | None:
        if one.scope and other.scope and one.scope != other.scope:
            return None
        older, newer = (one, other) if self._ages[one.memory.number] < self._ages[other.memory.number] else (other, one)
        pair = older.memory.number, newer.memory.number
        if ALSO_TRUE in (self._rulings.get(pair), self._rulings.get(pair[::-1])):
            return None
        if newer.happened and newer.is_dated_before(older):
            return None
        likelihood = succession.likelihood(older.statement, newer.statement, cosine)
        if self._rulings.get(pair) == SAID_AFTER:
            older, newer = newer, older
        return Rivalry(older.memory, newer.memory, likelihood)


class Comparing(Bridging):
    def _compare(
        self,
        ranking: Ranking,
        numbered: Callable[[list[int]], list[Memory]],
        memories: Sequence[Memory],
        eligible: Mask,
        *,
        newer: bool | None,
        fetching_for: int = 1,
        in_scope: Mask | None = None,
        question: Aspects | None = None,
    ) -> Comparison:
        """These memories, and the newer ones, older ones or both that are most like the first few of them."""
        known: dict[str, Collection[str]] = {}

        def holders(role: str) -> Collection[str]:
            if role not in known and len(known) < (MOST_ROLES_WHEN_LARGE if ranking.is_large else MOST_ROLES):
                known[role] = holders_of(role, self._bridges(ranking, eligible if in_scope is None else in_scope))
            return known.get(role, ())

        facts = self._facts(memories, holders)
        leading = {
            each.number: facts[each.number].statement for each in memories[:fetching_for] if each.number in facts
        }
        active = eligible & ranking.catalogue.having_status(ACTIVE)
        vector = None if question is None else question.vectors[0]
        closest, alike = succession.candidates(ranking, leading, active, vector, newer=newer)
        if question is not None and newer and leading and not ranking.is_large:
            closest = list(dict.fromkeys(closest + self._on_aspect(ranking, question, active, min(leading))))
        facts |= self._facts(numbered([number for number in closest if number not in facts]), holders)
        links = [link for link in ranking.links_among(list(facts)) if link.wording] if facts else []
        words = self._log.words(link.wording for link in links) if links else {}
        rulings = {
            (link.source, link.target): ruling
            for ruling in (SAID_AFTER, ALSO_TRUE)
            for link in links
            if link.wording in words and words[link.wording].custom == ruling
        }
        return Comparison(ranking, facts, rulings, alike)

    def _on_aspect(self, ranking: Ranking, question: Aspects, eligible: Mask, after: int) -> list[int]:
        """Of the memories stored since, those most on the question's aspect, however far from it in meaning."""
        numbers = np.flatnonzero(eligible)[-MOST_CLASSIFIED:]
        numbers = numbers[numbers > after]
        wordings = ranking.catalogue.wording[numbers]
        words = self._log.words(wordings.tolist())
        texts = [words[each].content[:LONGEST] if each in words else "" for each in wordings.tolist()]
        aspects = Aspects(ranking.vectors.model, texts, ranking.vectors.of(wordings))
        scores = question.shared_with(aspects)[0] * (1 + aspects.of_change)
        kept = scores > LEAST_ON_ASPECT
        return [int(number) for number in best(numbers[kept], scores[kept], MOST_ON_ASPECT)]

    def _facts(self, memories: Sequence[Memory], holders: Callable[[str], Collection[str]]) -> dict[int, Fact]:
        words = self._log.words(memory.wording for memory in memories)
        return {
            memory.number: Fact(memory, statement, name_key(said.scope), said.happened)
            for memory in memories
            if memory.status == ACTIVE
            and (said := words.get(memory.wording))
            and (statement := read(by_name(said.content, holders), said.name * said.is_named))
        }

    def _conflicts_with(self, ranking: Ranking, memory: Memory, eligible: Mask, *, newer: bool | None) -> list[Rivalry]:
        comparison = self._compare(ranking, self._graph.numbered, [memory], eligible, newer=newer)
        return [rivalry for rivalry in comparison.rivalries(memory) if rivalry.is_likely]

    def _with_conflicts(self, cards: list[Card], scope: str) -> list[Card]:
        """The first so many are marked, whether or not their rivals are among them."""
        ranking = self._index.now()
        eligible = self._in_view(ranking.catalogue, scope)

        def marked(card: Card) -> Card:
            memory = self._find(card.id)
            rivalries = self._conflicts_with(ranking, memory, eligible, newer=None)
            newer = max((each.newer for each in rivalries if each.older == memory), key=age_key, default=None)
            older = tuple(each.older.id for each in rivalries if each.newer == memory)
            return replace(card, outdated_by=newer.id if newer else None, outdates=older)

        return [*map(marked, cards[:MOST_MARKED]), *cards[MOST_MARKED:]]

    def _latest(self, memory: Memory, find: Callable[[str], Memory | None]) -> Memory:
        """The end of its chain of successors, which may be forgotten. An import can make a chain a loop."""
        seen = {memory.id}
        while memory.successor and memory.successor not in seen and (successor := find(memory.successor)):
            seen.add((memory := successor).id)
        return memory

    def _earlier(self, memory: Memory, scope: str | None = None) -> list[Card]:
        """What it superseded, and so on back, as far as the scope can see. A forgotten one is passed over."""
        catalogue = self._index.now().catalogue
        hidden = catalogue.having_status(SUPERSEDED) | catalogue.having_status(FORGOTTEN)
        gone = np.flatnonzero(hidden & self._in_view(catalogue, scope)).tolist()
        chain = [memory]
        for later in chain:
            if gone and len(chain) <= MOST_EARLIER:
                chain += [each for each in self._graph.replaced_by(later.id, gone) if each not in chain][:MOST_EARLIER]
        return self._cards([each for each in chain[1:] if each.status == SUPERSEDED][:MOST_EARLIER], self._now())


def age_key(memory: Memory) -> tuple[int, int]:
    return memory.created, memory.number
