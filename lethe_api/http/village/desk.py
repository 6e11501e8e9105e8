"""The routes of the game master's desk."""

from typing import Annotated, Any, Literal

from litestar import Response
from litestar.params import FromQuery, QueryParameter

from lethe_api.http.village.parameters import At, Living
from lethe_api.http.village.reading import read
from lethe_projections.views.desk.brief_page import Brief
from lethe_projections.views.desk.rumours import Desk
from lethe_projections.views.desk.table import OpenTable, RumourTable
from lethe_projections.views.desk.talk import Talk

About = Annotated[str | None, QueryParameter(description="Only what has this name, or these words.")]
By = Annotated[str | None, QueryParameter(description="Only what this villager or faction has.")]
Place = Annotated[str | None, QueryParameter(description="Only what can be heard at this place.")]
Limit = Annotated[int | None, QueryParameter(description="Only so many of the most notable.")]
Everything = Annotated[bool, QueryParameter(description="With the small talk too.")]
Die = Annotated[str, QueryParameter(description="Such as d20, d100 or 2d6.")]
TableFormat = Literal["json", "markdown", "csv"]

MARKDOWN, CSV = "text/markdown", "text/csv"


@read("/desk")
def desk(
    living: Living,
    about: About = None,
    by: By = None,
    place: Place = None,
    verdict: Annotated[str | None, QueryParameter(description="true, partly true, false or lie.")] = None,
    limit: Limit = None,
    everything: Everything = False,
    at: At = None,
) -> Desk:
    """What is being said or hidden, the most notable first, each with a verdict against what happened."""
    return living.desk(about, by=by, place=place, verdict=verdict, limit=limit, everything=everything, at=at)


@read("/talk")
def talk(
    living: Living,
    about: About = None,
    by: By = None,
    place: Place = None,
    limit: Limit = None,
    everything: Everything = False,
    at: At = None,
) -> Talk:
    """What villagers would tell a stranger, with no verdict, secret or id."""
    return living.talk(about, by=by, place=place, limit=limit, everything=everything, at=at)


@read("/rumour-table")
def rumour_table(
    living: Living,
    die: Die = "d20",
    verdicts: FromQuery[bool] = True,
    format: FromQuery[TableFormat] = "json",
    about: About = None,
    by: By = None,
    place: Place = None,
    limit: Limit = None,
    everything: Everything = False,
    at: At = None,
) -> Response[RumourTable]:
    """A table to roll on, weighted by how many say each thing. Without `verdicts`, a row has no `ruling`."""
    table = living.rumour_table(
        die, verdicts=verdicts, about=about, by=by, place=place, limit=limit, everything=everything, at=at
    )
    return table_in(format, table)


def table_in(format: TableFormat, table: OpenTable) -> Response[Any]:
    if format == "json":
        return Response(table)
    return Response(table.csv(), media_type=CSV) if format == "csv" else Response(str(table), media_type=MARKDOWN)


@read("/brief")
def brief(
    living: Living,
    of: Annotated[str | None, QueryParameter(description="A villager or a player, in full.")] = None,
    since: Annotated[int | None, QueryParameter(description="The first day. The default is a week ago.")] = None,
    format: FromQuery[Literal["json", "markdown"]] = "json",
    everything: Annotated[bool, QueryParameter(description="Not held to one page.")] = False,
    at: At = None,
) -> Response[Brief]:
    """What has changed since a day, and what each villager knows, hides and thinks of each player."""
    view = living.brief(of, since=since, everything=everything, at=at)
    content: Any = view if format == "json" else view.markdown()
    return Response(content, media_type=None if format == "json" else MARKDOWN)


ROUTES = [desk, talk, rumour_table, brief]
