"""A village as a user's code sees it. Nothing here can change it, so it can only be changed by events."""

from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

from lethe_core.errors import resolve, resolve_person
from lethe_core.language.speech import Speech
from lethe_core.language.voicing import voiced, voiced_doctrine
from lethe_core.scenarios.catalogue import built_in
from lethe_core.scenarios.written import key_of
from lethe_core.village.catalogue import EVENT_TYPES
from lethe_core.village.day import Moment
from lethe_core.village.events import Event
from lethe_core.village.faith.state import Practice, Sect
from lethe_core.village.memory.retrieval import comes_to_mind, credited, retrieved
from lethe_core.village.personal.values import value_of
from lethe_core.village.setting import Setting
from lethe_core.village.state import Belief, Doctrine, Memory, Mood, Tie, Traits, Villager

if TYPE_CHECKING:
    import networkx as nx

_last_speech: list[tuple[Setting, Speech]] = []
_last_notes: list[tuple[Setting, "_Notes"]] = []


class _ByLabel(Mapping[str, str]):
    """A label matches as a file's heading does, in any letter case."""

    def __init__(self, texts: Mapping[str, str]) -> None:
        self._texts = texts

    def __getitem__(self, label: str) -> str:
        for own, text in self._texts.items():
            if key_of(own) == key_of(str(label)):
                return text
        raise KeyError(label)

    def __iter__(self) -> Iterator[str]:
        return iter(self._texts)

    def __len__(self) -> int:
        return len(self._texts)

    def __repr__(self) -> str:
        return repr(self._texts)


class _Notes(NamedTuple):
    by_person: dict[str, dict[str, str]]
    names: dict[str, str]
    """By id."""


def _speech_of(now: Moment) -> Speech:
    """For a step, which has no branch to ask. It is slow to make, and the setting seldom changes."""
    for setting, speech in _last_speech:
        if setting is now.setting:
            return speech
    _last_speech[:] = [(now.setting, speech := Speech(now.setting))]
    return speech


def _notes_of(now: Moment) -> _Notes:
    """A rule may ask for everyone's, every day."""
    for setting, notes in _last_notes:
        if setting is now.setting:
            return notes
    notes = _Notes({}, now.setting.ids)
    for note in (each for each in now.setting.notes if each.of == "person"):
        notes.by_person.setdefault(note.name, {})[note.label] = note.text
    _last_notes[:] = [(now.setting, notes)]
    return notes


class Someone:
    """A villager. What it gives is always current."""

    __slots__ = ("_now", "_speech", "_villager")

    def __init__(self, now: Moment, villager: Villager, speech: Speech | None = None) -> None:
        self._now, self._villager, self._speech = now, villager, speech

    def __repr__(self) -> str:
        return f"<Villager {self.name}>"

    def __str__(self) -> str:
        return self.name

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Someone) and other.name == self.name

    def __hash__(self) -> int:
        return hash(self.name)

    @property
    def name(self) -> str:
        return self._villager.name

    @property
    def role(self) -> str:
        return self._villager.person.role

    @property
    def neighbourhood(self) -> str:
        return self._villager.person.neighbourhood

    @property
    def factions(self) -> tuple[str, ...]:
        return self._villager.person.factions

    @property
    def notes(self) -> Mapping[str, str]:
        """Texts by label, such as their `id` and a cast's other columns. An heir has none of their elder's."""
        return _ByLabel(_notes_of(self._now).by_person.get(self.name, {}))

    @property
    def place(self) -> str:
        return self._villager.place

    @property
    def traits(self) -> Traits:
        return self._villager.traits

    @property
    def mood(self) -> Mood:
        return self._villager.mood

    @property
    def links(self) -> tuple["Someone", ...]:
        """Their neighbours in the network."""
        here = self._now.village.villagers
        return tuple(Someone(self._now, here[name], self._speech) for name in self._villager.links)

    @property
    def ties(self) -> Mapping[str, Tie]:
        return MappingProxyType(dict(self._villager.ties))

    @property
    def memories(self) -> tuple["Recollection", ...]:
        """The oldest first."""
        return tuple([Recollection(self, each) for each in self._villager.memories.values()])

    @property
    def beliefs(self) -> tuple["Opinion", ...]:
        return tuple([Opinion(self, each) for each in self._villager.beliefs.values()])

    @property
    def practice(self) -> Practice | None:
        """Their keeping of a rite."""
        return self._villager.practice

    def param(self, name: str) -> Any:
        """Their value of a parameter, such as "belief.wonder": their own, or else the village's."""
        params = self._now.of(self._villager)
        own = [f"own.{rule}.{key}" for rule, values in params.own.items() for key in values]
        return value_of(params, resolve(name, [*own, *built_in()], "parameter"))

    def fidelity(self, memory: "Recollection | Memory") -> float:
        return float(memory.curve.at(self._now.tick))

    @property
    def _words(self) -> Speech:
        return self._speech or _speech_of(self._now)


class _Held:
    """Whatever else is asked of it is the logged value's."""

    __slots__ = ("holder", "logged")
    holder: Someone
    logged: Any

    def __getattr__(self, name: str) -> Any:
        if name in _Held.__slots__:  # it is being copied, and has neither yet
            raise AttributeError(name)
        return getattr(self.logged, name)

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self.logged.__struct_fields__]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Held) and other.id == self.id

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"<{self.holder}: {self.text}>"


class Recollection(_Held):
    """A memory, with its `id`, `origin`, `story`, `source`, `teller`, `hops`, `accuracy` and the rest, as logged."""

    __slots__ = ()
    logged: Memory

    def __init__(self, holder: Someone, logged: Memory) -> None:
        self.holder, self.logged = holder, logged

    @property
    def text(self) -> str:
        """As it was last rewritten."""
        return self.logged.text or self.holder._words.story(self.logged.story)

    @property
    def recalled(self) -> str | None:
        """Its words less what has lapsed, or None if it does not come to mind today."""
        now, villager = self.holder._now, self.holder._villager
        if not comes_to_mind(now, villager, self.logged):
            return None
        today = retrieved(now, villager, self.logged)
        return today.text or self.holder._words.story(today.story)

    @property
    def fidelity(self) -> float:
        return self.holder.fidelity(self.logged)

    @property
    def confidence(self) -> float:
        """How sure of it they are today."""
        now = self.holder._now
        return credited(now, self.holder._villager, self.logged).confidence_at(now.tick)

    @property
    def belief(self) -> float:
        """Their confidence in what it claims: 0 if they have no such belief, or it claims nothing."""
        claim = self.logged.story.claim
        held = self.holder._villager.belief_in(claim) if claim else None
        return held.confidence if held else 0.0

    @property
    def age(self) -> int:
        return self.holder._now.tick - self.logged.formed

    @property
    def began_as(self) -> str:
        """What was seen, planted or made up. `accuracy` is to this."""
        origin = self.holder._now.village.origins[self.logged.origin]
        return origin.text or self.holder._words.story(origin.story)


class Opinion(_Held):
    """A belief, with its `id`, `claim`, `confidence`, `root`, `teacher`, `supports` and the rest."""

    __slots__ = ()
    logged: Belief

    def __init__(self, holder: Someone, logged: Belief) -> None:
        self.holder, self.logged = holder, logged

    @property
    def text(self) -> str:
        return self.logged.text or self.holder._words.belief(self.logged.claim)

    @property
    def held(self) -> bool:
        """Whether it is firm enough for Lethe's own measures to count it."""
        return self.logged.confidence >= self.holder._now.params.belief.held


class Sight:
    """The village on one day."""

    def __init__(self, now: Moment, speech: Speech | None = None) -> None:
        self._now, self._speech = now, speech

    @property
    def tick(self) -> int:
        return self._now.tick

    @property
    def villagers(self) -> tuple[Someone, ...]:
        """In the order of their names."""
        return tuple(Someone(self._now, each, self._speech) for _, each in sorted(self._now.village.villagers.items()))

    @property
    def memories(self) -> tuple[Recollection, ...]:
        """Everyone's."""
        return tuple(memory for each in self.villagers for memory in each.memories)

    @property
    def beliefs(self) -> tuple[Opinion, ...]:
        """Everyone's."""
        return tuple(belief for each in self.villagers for belief in each.beliefs)

    @property
    def doctrines(self) -> tuple[Doctrine, ...]:
        return tuple(voiced_doctrine(each, self._words) for each in self._now.village.doctrines.values())

    @property
    def sects(self) -> tuple[Sect, ...]:
        return tuple(self._now.village.sects.values())

    def villager(self, name: str) -> Someone:
        return Someone(self._now, self._one(name), self._speech)

    def events(self, *types: str) -> tuple[Event, ...]:
        """The day's so far, in words: all, or those of types such as "told"."""
        kinds = tuple(EVENT_TYPES[resolve(name, EVENT_TYPES, "event type")] for name in types)
        return tuple(voiced(event, self._words) for event in self._logged() if isinstance(event, kinds or Event))

    def network(self) -> "nx.Graph":
        """Who can talk to whom under `meetings: network`, as a new graph of the living."""
        import networkx as nx

        graph = self._with_nodes(nx.Graph())
        graph.add_edges_from((each.name, other.name) for each in self.villagers for other in each.links)
        return graph

    def ties(self) -> "nx.DiGraph":
        """How the living regard each other, as a new graph whose edges have `trust`, `affinity` and `met`."""
        import networkx as nx

        graph = self._with_nodes(nx.DiGraph())
        graph.add_edges_from(
            (each.name, name, {"trust": tie.trust, "affinity": tie.affinity, "met": tie.met})
            for each in self.villagers
            for name, tie in sorted(each.ties.items())
            if name in self._now.village.villagers
        )
        return graph

    def _with_nodes(self, graph: Any) -> Any:
        graph.add_nodes_from((x.name, {"role": x.role, "neighbourhood": x.neighbourhood}) for x in self.villagers)
        return graph

    def _logged(self) -> Sequence[Event]:
        return ()

    @property
    def _words(self) -> Speech:
        return self._speech or _speech_of(self._now)

    def _one(self, who: Someone | str) -> Villager:
        here, name = self._now.village.villagers, str(who)
        return here.get(name) or here[resolve_person(_notes_of(self._now).names.get(name, name), here, "villager")]
