"""What lies, inquiries and sentences add to the state of a village."""

from typing import Literal

from lethe_core.village.story import Story
from lethe_core.village.value import Value

LieSort = Literal["denial", "alibi", "blame", "cover", "slander", "bidden"]
Motive = Literal["guilt", "fear", "loyalty", "enmity", "goal", "bidden", "played"]
Reticence = Literal["guilt", "loyalty", "fear", "goal", "confidence"]
"""Why a thing is kept secret. `confidence` is for what was told, or given, as a secret."""
Penalty = Literal["exile", "shunning"]

EXILE = "exile"
"""Where an exile is, in the place of a place."""


class Lie(Value, frozen=True, array_like=True):
    """What marks a memory as its holder's own invention."""

    sort: LieSort
    motive: Motive


class Keeping(Value, frozen=True):
    """The terms on which a scenario or a god gives a secret."""

    people: tuple[str, ...] = ()
    """Those who are never to be told, with any of `factions`."""
    factions: tuple[str, ...] = ()
    why: Reticence | None = None


class Leaving(Value, frozen=True, array_like=True):
    """Something that lies at a scene. `token` is the verb of the story that its finder will tell."""

    token: str
    owner: str


class Scene(Value, frozen=True, kw_only=True):
    """Where a misdeed was really done, what was left there, and where the neighbours were.

    A villager learns of it only by searching it. Of `whereabouts` they know their own, and who was with them.
    """

    id: str
    """That of the happening."""
    story: Story
    neighbourhood: str
    place: str
    whereabouts: dict[str, str]
    leavings: tuple[Leaving, ...] = ()
    until: int


class Inquiry(Value, frozen=True, kw_only=True):
    id: str
    story: Story
    """The incident as the inquirer first had it, with no doer."""
    importance: float
    since: int
    asked: tuple[str, ...] = ()
    """Whom they have questioned, once for each time."""
    searches: int = 0
    cleared: tuple[str, ...] = ()
    """Whom they have accused in vain."""


class Closed(Value, frozen=True, array_like=True):
    """An inquiry that is over, and whom it convicted."""

    story: Story
    day: int
    convicted: str | None = None


class Sentence(Value, frozen=True, kw_only=True):
    """Everyone can see that it is being served."""

    verdict: str
    penalty: Penalty
    story: Story
    since: int
    until: int
