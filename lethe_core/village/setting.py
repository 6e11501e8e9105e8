"""The stuff of one world: its places, matters, kinds of happening and stock of details.

All of it is logged at the founding, so a world goes on as it began whatever becomes of its scenario file.
"""

from typing import Literal

from lethe_core.village.deeds import Deed
from lethe_core.village.story import Story
from lethe_core.village.value import Value

Sort = Literal["work", "quarrel", "kindness", "loss", "accident", "disaster", "sight"]
Pronouns = Literal["he", "she", "they"]
Aim = Literal["find out", "hide", "blame", "protect", "spread"]


class Neighbourhood(Value, frozen=True):
    """People who keep each other's company. They gather at the first of their places."""

    name: str
    places: tuple[str, ...]


class Matter(Value, frozen=True):
    """A standing topic. `things` stand for it in stories; `words` only help to recognise it."""

    name: str
    things: tuple[str, ...] = ()
    words: tuple[str, ...] = ()


class HappeningKind(Value, frozen=True):
    """Something that can happen. The roles that it fills are those that its `verb` needs."""

    deed: Sort
    text: str
    """A scenario's wording, with slots. It is empty in the log for a deed of the lexicon."""
    weight: float
    valence: float
    arousal: float
    importance: float
    matter: str | None = None
    causes: tuple[str, ...] = ()
    places: tuple[str, ...] = ()
    motif: str | None = None
    verb: str | None = None
    things: tuple[str, ...] = ()
    """Those that it can befall."""


class Goal(Value, frozen=True):
    text: str
    """A user's words, or the id of a stock goal."""
    place: str | None = None
    matter: str | None = None
    aim: Aim | None = None
    """What its holder does about it. With none, it only draws them to its place and makes its matter memorable."""
    person: str | None = None
    """Who is to be blamed or protected."""
    story: Story | None = None
    """What is to be spread; or the one incident that is to be found out, hidden or blamed on someone."""


class Faction(Value, frozen=True):
    name: str
    standing: dict[str, float] = {}
    """From -1 to 1: how its members regard those of each other faction, and of their own."""
    place: str | None = None
    offstage: tuple[str, ...] = ()
    """Members who are not villagers. A villager's own `Person` names their factions."""


class Note(Value, frozen=True):
    """What a scenario keeps for its game master. No rule reads it, and no mind is shown it.

    No villager says it, but for a `heeded` one that is a bare kinship, an age or a faction's leader.
    """

    of: Literal["scenario", "person", "place", "faction", "story"]
    name: str
    label: str
    text: str
    heeded: bool = False
    """Whether the founding also made something of it, as it does of an age."""


class Setting(Value, frozen=True):
    name: str
    description: str
    language: str
    """What the world speaks. It is kept beside the log and not in it, so that it changes no digest."""
    neighbourhoods: tuple[Neighbourhood, ...]
    matters: tuple[Matter, ...]
    offstage: tuple[str, ...]
    happenings: tuple[HappeningKind, ...]
    times: tuple[str, ...]
    details: tuple[tuple[str, ...], ...]
    """Each is a ladder from the plain version to the most exaggerated."""
    embellishments: tuple[tuple[str, ...], ...]
    """Ladders of details that only tellers add."""
    goals: tuple[Goal, ...]
    given_names: tuple[str, ...]
    """In the order in which they are handed out."""
    family_names: tuple[str, ...]
    seats: int
    """How many founders there were."""
    shade: str
    """The motif made of someone who is gone, with {person}."""
    haunting: str
    """The motif made of a place, with {place}."""
    deeds: tuple[Deed, ...] = ()
    """Those of its happenings, those that the scenario adds, and whatever they may turn into."""
    suits: dict[str, tuple[str, ...]] = {}
    """For a ladder's first rung, the deeds and scenes that it fits."""
    pronouns: dict[str, Pronouns] = {}
    kinds: dict[str, str] = {}
    """What kind a thing is, where the scenario says. Like `verbs`, it is kept for reading later interventions."""
    verbs: dict[str, str] = {}
    """The deed of the scenario's that each verb phrase tells of."""
    factions: tuple[Faction, ...] = ()
    players: tuple[str, ...] = ()
    """Those of `offstage` whom people play."""
    dead: tuple[str, ...] = ()
    """Those of `offstage` who died before the story began."""
    notes: tuple[Note, ...] = ()
    roles: dict[str, str] = {}
    """What those of `offstage` are or were, where the scenario says."""
    one_way: tuple[tuple[int, int], ...] = ()
    """Pairs of linked seats in which the first tells the second nothing. Sorted."""

    @property
    def played(self) -> tuple[str, ...]:
        """The players, or in a world that names none, the living who are offstage."""
        return self.players or tuple(name for name in self.offstage if name not in self.dead)

    def lives_offstage(self, name: str) -> bool:
        return name in self.offstage and name not in self.dead

    @property
    def places(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(place for each in self.neighbourhoods for place in each.places))

    @property
    def causes(self) -> tuple[str, ...]:
        """The ordinary causes of trouble in this world."""
        return tuple(dict.fromkeys(cause for kind in self.happenings for cause in kind.causes))

    def standing(self, ours: tuple[str, ...], theirs: tuple[str, ...], cohesion: float) -> float:
        """How someone of these factions regards someone of those: by one in common, or else by the worst feud."""
        regards = [each for each in self.factions if each.name in ours]
        shared = [each.standing.get(each.name, cohesion) for each in regards if each.name in theirs]
        others = [each.standing[name] for each in regards for name in theirs if name in each.standing]
        return max(shared) if shared else min(others, default=0.0)

    @property
    def ids(self) -> dict[str, str]:
        """The name of each person who has an id beside it, as a labelled node does."""
        return {note.text: note.name for note in self.notes if (note.of, note.label) == ("person", "id")}

    def notes_on(self, of: str, name: str) -> dict[str, str]:
        return {note.label: note.text for note in self.notes if (note.of, note.name) == (of, name)}

    def things_of(self, matter: str | None) -> tuple[str, ...]:
        return next((each.things for each in self.matters if each.name == matter), ())

    def matter_of(self, thing: str) -> str:
        return next((each.name for each in self.matters if thing in each.things), thing)
