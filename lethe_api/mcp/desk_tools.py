"""The game master's desk as tools. Their docstrings are what a model reads."""

from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import Field

from lethe_api.mcp.toolbox import READS, Toolbox
from lethe_api.mcp.village_tools import MOST_CHARACTERS, At, Branch
from lethe_api.world import World
from lethe_projections.views.desk.rumours import Desk
from lethe_projections.views.view import View

About = Annotated[str | None, Field(description="Only what has this name, or these words.")]
By = Annotated[str | None, Field(description="Only what this villager or faction has.")]
Place = Annotated[str | None, Field(description="Only what can be heard at this place.")]


class Document(View, frozen=True, kw_only=True):
    lines: list[str]


def desk_tools(world: Callable[[str | None], World]) -> Toolbox:
    box = Toolbox()

    @box.tool("List rumours", READS, MOST_CHARACTERS)
    def village_rumours(
        about: About = None,
        by: By = None,
        place: Place = None,
        verdict: Annotated[str | None, Field(description="Only these: true, partly true, false or lie.")] = None,
        limit: int = 15,
        at: At = None,
        branch: Branch = None,
    ) -> Desk:
        """What is being said or hidden, the most notable first, each with a verdict and what really happened."""
        return world(branch).desk(about, by=by, place=place, verdict=verdict, limit=limit, at=at)

    @box.tool("Make a rumour table", READS, MOST_CHARACTERS)
    def village_table(
        die: Annotated[str, Field(description="Such as d20, d100 or 2d6.")] = "d20",
        verdicts: Annotated[bool, Field(description="False makes a table that players may see.")] = True,
        format: Literal["markdown", "csv"] = "markdown",
        about: About = None,
        by: By = None,
        place: Place = None,
        at: At = None,
        branch: Branch = None,
    ) -> Document:
        """A table to roll on for what villagers would tell a stranger, weighted by how many say each thing."""
        table = world(branch).rumour_table(die, verdicts=verdicts, about=about, by=by, place=place, at=at)
        return Document(lines=(table.csv() if format == "csv" else table.markdown()).splitlines())

    @box.tool("Read the brief", READS, MOST_CHARACTERS)
    def village_brief(
        of: Annotated[str | None, Field(description="A villager or a player, in full.")] = None,
        since: Annotated[int | None, Field(description="The first day. The default is a week ago.")] = None,
        at: At = None,
        branch: Branch = None,
    ) -> Document:
        """A page of Markdown: what has changed, and what each villager knows, hides and thinks of each player."""
        return Document(lines=world(branch).brief(of, since=since, at=at).markdown().splitlines())

    return box
