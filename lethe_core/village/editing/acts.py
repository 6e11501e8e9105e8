"""The edits, with every name resolved. A field that is None or empty leaves a thing as it is."""

from lethe_core.village.act import Act, Audience, Topic
from lethe_core.village.deeds import Deed
from lethe_core.village.setting import Goal, HappeningKind, Matter, Note, Pronouns


class Edit(Act, frozen=True):
    @property
    def tale(self) -> None:
        """Nobody is told of an edit."""


class AddPlace(Edit, frozen=True, tag="place"):
    name: str
    neighbourhoods: tuple[str, ...] = ()
    """With none, it is open to all."""
    notes: tuple[Note, ...] = ()


class AddNeighbourhood(Edit, frozen=True, tag="neighbourhood"):
    name: str
    places: tuple[str, ...]


class AddMatter(Edit, frozen=True, tag="matter"):
    """A matter that is there already gains the things and words."""

    matter: Matter
    kinds: dict[str, str] = {}
    befalls: dict[str, tuple[str, ...]] = {}
    """Those of its things that each of the world's everyday deeds can be done to."""


class AddOffstage(Edit, frozen=True, tag="offstage"):
    name: str
    pronouns: Pronouns | None = None
    role: str | None = None
    factions: tuple[str, ...] = ()
    dead: bool = False
    notes: tuple[Note, ...] = ()


class AddPlayer(AddOffstage, frozen=True, tag="player"):
    pass


class AddFaction(Edit, frozen=True, tag="faction"):
    name: str
    members: tuple[str, ...] = ()
    place: str | None = None
    standing: dict[str, float] = {}
    mutual: bool = False
    notes: tuple[Note, ...] = ()


class SetStanding(Edit, frozen=True, tag="standing"):
    faction: str
    toward: str
    standing: float | None
    """None takes it back to the usual."""
    mutual: bool = False


class SetHaunt(Edit, frozen=True, tag="haunt"):
    faction: str
    place: str | None
    """Where it is to meet. None is nowhere in particular."""


class Join(Edit, frozen=True, tag="join"):
    to: str
    faction: str
    audience: Audience | None = None


class Leave(Join, frozen=True, tag="leave"):
    pass


class SetTie(Edit, frozen=True, tag="tie"):
    to: str
    """Whose tie it is."""
    toward: str
    trust: float | None = None
    affinity: float | None = None
    mutual: bool = False
    link: bool | None = None
    audience: Audience | None = None


class Alter(Edit, frozen=True, tag="change"):
    """Someone who is offstage has only a role and pronouns."""

    to: str
    role: str | None = None
    inquires: bool | None = None
    workplace: str | None = None
    neighbourhood: str | None = None
    voice: str | None = None
    pronouns: Pronouns | None = None
    traits: dict[str, float] = {}
    goals: tuple[Goal, ...] | None = None
    """In the place of all that they have."""
    added: tuple[Goal, ...] = ()
    dropped: tuple[Goal, ...] = ()
    longevity: float | None = None


class SetNotes(Edit, frozen=True, tag="note"):
    notes: tuple[Note, ...]
    """All of one subject. One with no text is removed."""


class Restock(Edit, frozen=True, tag="stock"):
    """What an edited scenario file adds to the stock that days are made from."""

    name: str | None = None
    description: str | None = None
    happenings: tuple[HappeningKind, ...] | None = None
    """In the place of all that there are."""
    deeds: tuple[Deed, ...] = ()
    verbs: dict[str, str] = {}
    times: tuple[str, ...] = ()
    details: tuple[tuple[str, ...], ...] = ()
    embellishments: tuple[tuple[str, ...], ...] = ()
    suits: dict[str, tuple[str, ...]] = {}
    goals: tuple[Goal, ...] = ()


class MemoryEdit(Edit, frozen=True):
    """It picks memories by one of `about`, `person` and `memory`."""

    to: str | None = None
    """None means whoever holds `memory`."""
    about: Topic | None = None
    person: str | None = None
    memory: str | None = None
    """The id of a memory or belief, or of the happening or intervention that began a story."""
    audience: Audience | None = None


class Forget(MemoryEdit, frozen=True, tag="forget"):
    pass


class Pin(MemoryEdit, frozen=True, tag="pin"):
    pass


class Unpin(MemoryEdit, frozen=True, tag="unpin"):
    pass


OfSetting = AddPlace | AddNeighbourhood | AddMatter | AddOffstage | AddPlayer | SetNotes | Restock
OfFactions = AddFaction | SetStanding | SetHaunt | Join | Leave
OfMemory = Forget | Pin | Unpin
AnyEdit = OfSetting | OfFactions | SetTie | Alter | OfMemory
