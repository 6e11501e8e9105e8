"""Two versions of a scenario, the world that the first has become, and what has been found to differ so far."""

from dataclasses import dataclass, field
from typing import NamedTuple

from lethe_core.scenarios.cast import Cast
from lethe_core.scenarios.intervention_forms import DEFAULT_GOD
from lethe_core.scenarios.schema import Scenario
from lethe_core.village.interventions import Intervention, Planned, Sheet
from lethe_core.village.params import Params
from lethe_core.village.state import Village

GOD = DEFAULT_GOD


class Refusal(NamedTuple):
    """A difference that cannot be applied. `why` is a key of `refused` in the packs' `revision.yaml`."""

    why: str
    slots: dict[str, str | int]
    act: Intervention | None = None


@dataclass
class Comparison:
    old: Sheet
    new: Sheet
    scenario: Scenario
    """The edited file, with only those villagers whom it names."""
    cast: Cast
    """Of the edited file."""
    village: Village
    present: Cast
    """Of the world as it stands."""
    params: Params
    """The founding's, under which both versions are read."""
    is_former: bool
    """Whether the old version was read by a Lethe of format 1, so that only its names and words can be compared."""
    acts: list[Intervention] = field(default_factory=list)
    """What is to be done now."""
    queued: list[Planned] = field(default_factory=list)
    struck: list[Planned] = field(default_factory=list)
    renamed: list[Planned] = field(default_factory=list)
    refusals: list[Refusal] = field(default_factory=list)

    def refuse(self, why: str, act: Intervention | None = None, /, **slots: str | int) -> None:
        self.refusals.append(Refusal(why, slots, act))
