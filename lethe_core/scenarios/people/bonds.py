"""From relationships, in numbers or in words, to how each founder first regards another."""

import re
from collections import defaultdict
from collections.abc import Sequence
from enum import IntEnum
from functools import cache, partial
from typing import NamedTuple

from lethe_core.errors import LetheError, unknown
from lethe_core.language.packs import PACKS
from lethe_core.language.reading import mentions
from lethe_core.language.words import words
from lethe_core.names import likeness
from lethe_core.scenarios.cast import Cast
from lethe_core.scenarios.factions import Factions
from lethe_core.scenarios.fitting import STOCK
from lethe_core.scenarios.keys import folded, listed_in, slip_for
from lethe_core.scenarios.people.character import essence, parts_of
from lethe_core.scenarios.people.forms import PersonForm, RelationshipForm
from lethe_core.scenarios.people.naming import apart, meant_by, named_in
from lethe_core.scenarios.problems import Problems
from lethe_core.scenarios.schema import Scenario
from lethe_core.scenarios.shapes import meanings
from lethe_core.village.setting import Note

MOST_MEMBERS = 12
"""Of a faction that someone loves or hates, how many they have a tie to."""


class Weight(IntEnum):
    """Of two bonds between the same people, the heavier stands, or else the later."""

    KNOWN, LED, RETURNED, WEAK, STATED = range(5)


class Bond(NamedTuple):
    source: str
    target: str
    weight: Weight
    trust: float | None = None
    affinity: float | None = None


class Bonds:
    """Gathers a scenario's bonds, and as notes the words that they were given in."""

    def __init__(
        self,
        scenario: Scenario,
        cast: Cast,
        factions: Factions,
        problems: Problems,
        worded: Sequence[RelationshipForm] = (),
    ) -> None:
        """`worded` are those of its network."""
        self.all: list[Bond] = []
        self.notes: list[Note] = []
        self._cast, self._problems = cast, problems
        self._members: dict[str, list[str]] = defaultdict(list)
        for name, joined in factions.joined.items():
            for faction in joined if name in cast.vocabulary.people else ():
                self._members[faction].append(name)
        for faction, leaders in factions.leaders.items():
            for leader in leaders:
                self._follow(faction, leader)
        for person in scenario.people:
            self._read_person(person)
        for form in worded:
            problems.attempt(
                f"the edge from {form.source} to {form.to}", scenario.origin["relationships"], form, self._read
            )
        for number, form in enumerate(scenario.relationships if isinstance(scenario.relationships, list) else (), 1):
            problems.attempt(f"relationship {number}", form.origin, form, self._read)

    def _follow(self, faction: str, leader: str) -> None:
        feeling = STOCK["bonds"]["leader"]
        for name in self._members[faction] if leader in self._cast.vocabulary.people else ():
            if name != leader and name in self._cast.present:
                self.all.append(Bond(name, leader, Weight.LED, float(feeling["trust"]), float(feeling["affinity"])))

    def _read_person(self, person: PersonForm) -> None:
        attempt = partial(self._problems.attempt, f"the relationships of {person.name}")
        for form in person.relationships:
            attempt(form.origin, form, partial(self._read, owner=person.name))
        for name, trust in person.trust.items():
            attempt(
                person.origin["trust"], RelationshipForm(to=name, trust=trust), partial(self._read, owner=person.name)
            )
        for label, targets in person.regards.items():
            for target in apart(targets, self._cast):
                attempt(person.origin["regards"], target, partial(self._regard, person.name, label))
        for fact in person.knows:
            for name in named_in(fact.text or "", self._cast):
                self._bind(person.name, name, RelationshipForm())

    def _regard(self, name: str, label: str, written: str) -> None:
        if (target := meant_by(written, self._cast)) and target != name:
            self._bind(name, target, RelationshipForm(type=label))
        else:
            self.notes.append(Note("person", name, label, written))

    def _read(self, form: RelationshipForm, owner: str | None = None) -> None:
        cast = self._cast
        source = cast.person(form.source) if form.source else owner
        if form.between:
            ends = list(dict.fromkeys([*filter(None, [owner]), *map(cast.person, form.between)]))
            form = form.model_copy(update={"mutual": form.mutual is not False})
            pairs = [(each, other) for index, each in enumerate(ends) for other in ends[index + 1 :]]
        elif form.to and source:
            pairs = [(source, (cast.factions.all and meant_by(form.to, cast)) or cast.person(form.to))]
        elif form.text and not form.to:
            source, target, form = self._in_sentence(form, source)
            pairs = [(source, target)]
        else:
            raise LetheError('A relationship needs `from` and `to`, or a sentence such as "Ann hates Ben".')
        if not pairs or pairs[0][0] == pairs[0][1]:
            raise LetheError(f"{source or (form.between or [])[0]} is at both ends. Name two villagers.")
        for source, target in pairs:
            self._bind(source, target, form)

    def _in_sentence(self, form: RelationshipForm, source: str | None) -> tuple[str, str, RelationshipForm]:
        people, rest = self._cast.vocabulary.people, form.text or ""
        spans = {each.span: each.phrase for each in mentions(people, rest)}
        for word in re.finditer(r"[^\W\d_]+", rest):
            is_apart = not any(start <= word.start() < end for start, end in spans)
            if is_apart and word[0].istitle() and not _sorts_in(word[0]) and (name := people.short_for(word[0])):
                spans[word.span()] = name
        found = [spans[span] for span in sorted(spans)]
        for start, end in sorted(spans, reverse=True):
            rest = f"{rest[:start]} {re.sub(r'^.s(?![a-z])', '', rest[end:])}"
        ends = list(dict.fromkeys([*filter(None, [source]), *found]))
        if len(ends) != 2:
            strange = [word for word in re.findall(r"[^\W\d_]+", rest) if word.istitle() and essence(word)]
            if len(ends) < 2 and (strange := [word for word in strange if not _sorts_in(word)]):
                raise unknown(strange[0], people, "villager")
            raise LetheError(f"'{form.text}' should be about two people. Or give `from`, `to` and `type`.")
        first, _, others = rest.strip().partition(" ")
        is_joint = meanings("joins").get(folded(first)) == "and"
        said = (others if is_joint else rest).strip(" :-<>→.")
        update = {"type": form.type or " ".join(said.split()), "mutual": form.mutual or is_joint or None}
        return ends[0], ends[1], form.model_copy(update=update)

    def _bind(self, source: str, target: str, form: RelationshipForm) -> None:
        cast, sorts = self._cast, _sorts(form.type or "")
        has_numbers = form.trust is not None or form.affinity is not None
        if has_numbers and not (form.mutual and target in cast.present):
            cast.villager(source)
        if said := form.text if form.text and (form.type or not form.to) else form.type or form.text:
            self.notes.append(Note("person", source, target, said, heeded=bool(sorts)))
        self.notes += (Note("person", source, f"{target}, {label}", text) for label, text in form.notes.items())
        strong = [each for each in sorts if "weak" not in each] or sorts
        feeling = {key: float(strong[0][key]) for key in ("trust", "affinity") if strong and key in strong[0]}
        weight = Weight.KNOWN if not feeling else Weight.WEAK if "weak" in strong[0] else Weight.STATED
        if has_numbers or (form.source and form.type is None):
            weight = Weight.STATED
        given = feeling | form.model_dump(include={"trust", "affinity"}, exclude_none=True)
        returned = next((each for each in (*strong, *sorts) if "mutual" in each and form.mutual is None), None)
        others = [target] if target in cast.vocabulary.people else self._members[target][:MOST_MEMBERS]
        for other in (each for each in others if each != source):
            self.all.append(Bond(source, other, weight, **given))
            if form.mutual:
                self.all.append(Bond(other, source, weight, **given))
            elif returned:
                self.all.append(
                    Bond(other, source, Weight.RETURNED, float(returned["trust"]), float(returned["affinity"]))
                )


@cache
def _terms() -> dict[str, str]:
    rows = (row for pack in PACKS for row in pack.file("scenario")["relations"].items())
    return {essence(term).removesuffix("s"): sort for sort, terms in rows for term in listed_in(terms)}


def _sorts_in(part: str) -> dict[str, str] | None:
    sort = _terms().get(essence(part).removesuffix("s"))
    return STOCK["bonds"][sort] if sort else None


def _sorts(phrase: str) -> list[dict[str, str]]:
    """What the words plainly say. "Killed her brother" says nothing of the kind, nor "friend, but a spy"."""
    if re.fullmatch(r"[-+.\d]+", phrase):
        raise LetheError(f"'{phrase}' could be trust or affinity. Write which, as in {{trust: {phrase}}}.")
    parts = parts_of(phrase)
    sorts = [sort for part in parts if (sort := _sorts_in(part))]
    if len(words(phrase)) == 1 and not sorts and (meant := slip_for(essence(phrase), _spelled())):
        raise LetheError(f"'{phrase}' is no relationship. Did you mean '{meant}'? If not, put it under `notes`.")
    is_qualified = len(sorts) < len(parts) and "but" in (meanings("joins").get(each) for each in words(phrase))
    signs = {each["affinity"].startswith("-") for each in sorts if "weak" not in each}
    return [] if is_qualified or len(signs) > 1 else sorts


@cache
def _spelled() -> list[str]:
    rows = (terms for pack in PACKS for terms in pack.file("scenario")["relations"].values())
    return [likeness(term) for terms in rows for term in listed_in(terms)]
