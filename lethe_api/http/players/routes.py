"""The players' routes. Each has the path and the names of the owner's route that means the same."""

from functools import partial
from typing import Annotated, Any

from litestar import Response, get, post
from litestar.di import NamedDependency
from litestar.params import FromQuery, HeaderParameter, QueryParameter
from litestar.response import Stream
from msgspec import Struct

from lethe_api.game.players import PlayersWorld, Reply, discreetly
from lethe_api.game.utterances import Sayings
from lethe_api.http.players.feed import PlayersFeed, PlayersPulse
from lethe_api.http.village.desk import About, Die, Everything, Limit, Place, TableFormat, table_in
from lethe_api.http.village.parameters import slowly
from lethe_projections.views.desk.table import OpenTable
from lethe_projections.views.desk.talk import Talk
from lethe_projections.views.public.news import Tidings
from lethe_projections.views.public.town import Neighbour, Town

Playing = NamedDependency[PlayersWorld]
Speaker = Annotated[str | None, QueryParameter(description="Only what this villager says.")]

read = partial(get, sync_to_thread=True)


class Question(Struct, forbid_unknown_fields=True):
    villager: str
    question: str
    earlier: list[str] | None = None
    by: str | None = None
    remember: bool = False
    id: str | int | None = None


@read("/village")
def village(playing: Playing) -> Town:
    """The day, the places, and who is where."""
    return playing.show()


@read("/scene")
def scene(playing: Playing) -> Town:
    """The same as `village`."""
    return playing.show()


@read("/villager")
def villager(playing: Playing, name: FromQuery[str]) -> Neighbour:
    """Who someone is, and where."""
    return playing.villager(name)


@read("/news")
def news(playing: Playing, days: FromQuery[int] = 1) -> list[Tidings]:
    """What has happened in front of everyone in the last days, oldest first."""
    return playing.news(days)


@read("/talk")
def talk(
    playing: Playing,
    about: About = None,
    by: Speaker = None,
    place: Place = None,
    limit: Limit = None,
    everything: Everything = False,
) -> Talk:
    """What is openly being said, and by whom."""
    return playing.talk(about, by=by, place=place, limit=limit, everything=everything)


@read("/rumour-table")
def rumour_table(
    playing: Playing,
    die: Die = "d20",
    format: FromQuery[TableFormat] = "json",
    about: About = None,
    by: Speaker = None,
    place: Place = None,
    limit: Limit = None,
    everything: Everything = False,
) -> Response[OpenTable]:
    """The talk as a table to roll on."""
    table = playing.rumour_table(die, about=about, by=by, place=place, limit=limit, everything=everything)
    return table_in(format, table)


@post("/ask", status_code=200)
async def ask(playing: Playing, data: Question) -> Reply:
    """A villager's answer, which may be a lie. `by` is a player, and with `remember` the villager may pass it on."""
    options: dict[str, Any] = {"by": data.by, "remember": data.remember, "id": data.id, "earlier": data.earlier}
    return await slowly("players", partial(playing.ask, data.villager, data.question, **options))


@post("/reports", status_code=200)
async def report(playing: Playing, data: list[dict[str, Any]] | dict[str, Any]) -> Sayings:
    """A player says something: `kind` is "say", with `from`, `to`, `text`, and any `lie`, `secrecy` or `id`."""
    return await slowly("players", partial(playing.report, data))


@read("/pulse")
def pulse(feed: NamedDependency[PlayersFeed]) -> PlayersPulse:
    """The day, and a mark that changes when there is something new to read."""
    with discreetly():
        return feed.pulse()


@get("/stream", media_type="text/event-stream")
async def stream(
    feed: NamedDependency[PlayersFeed],
    last_event_id: Annotated[int | None, HeaderParameter(name="Last-Event-ID", ge=-1)] = None,
) -> Stream:
    """Server-sent events: a `tick` with each day's news, and a `pulse` whenever the pulse changes."""
    return Stream(feed.follow(last_event_id), media_type="text/event-stream", headers={"X-Accel-Buffering": "no"})


READS = [village, scene, villager, news, talk, rumour_table]
OTHERS = [ask, report, pulse, stream]
