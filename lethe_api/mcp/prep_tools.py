"""A scenario's check and notes as tools. Their docstrings are what a model reads."""

from collections.abc import Callable
from typing import Annotated

from pydantic import Field

from lethe_api.mcp.toolbox import READS, Toolbox
from lethe_api.mcp.village_tools import MOST_CHARACTERS, Branch
from lethe_api.scenarios import ScenarioReport, check_text
from lethe_api.world import World
from lethe_core.village.setting import Note
from lethe_projections.views.view import View


class Notes(View, frozen=True, kw_only=True):
    notes: list[Note]


def prep_tools(world: Callable[[str | None], World]) -> Toolbox:
    box = Toolbox()

    @box.tool("Check a scenario", READS, MOST_CHARACTERS)
    def village_check_scenario(
        text: Annotated[str, Field(description="The content of a scenario file, in YAML or JSON.")],
    ) -> ScenarioReport:
        """How a scenario file would be understood, or else all its problems, each with its line. Nothing is founded."""
        return check_text(text)

    @box.tool("Read the game master's notes", READS, MOST_CHARACTERS)
    def village_notes(
        name: Annotated[str | None, Field(description="Only those on this person, place or faction.")] = None,
        branch: Branch = None,
    ) -> Notes:
        """The scenario's notes for the game master, which no villager ever says."""
        return Notes(notes=world(branch).notes(name))

    return box
