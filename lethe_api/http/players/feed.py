"""The players' event stream."""

from hashlib import sha256

import msgspec

from lethe_api.http.village.feed import Feed
from lethe_projections.views.public.news import Tidings
from lethe_projections.views.view import View


class PlayersPulse(View, frozen=True, kw_only=True):
    name: str
    tick: int
    edition: str
    """Changes when what players can read does, and so never for something done in secret."""
    players: bool = True
    """By which a client knows which kind of token it has."""


class PlayersDay(View, frozen=True, kw_only=True):
    tick: int
    news: list[Tidings]


class PlayersFeed(Feed[PlayersPulse]):
    REST = 4  # the talk is gathered from everyone, which would otherwise keep a game's reports waiting

    def _read_pulse(self) -> PlayersPulse:
        world = self._world.for_players()
        town = world.show()
        edition = sha256(msgspec.json.encode([town, world.news(), world.talk()])).hexdigest()[:16]
        return PlayersPulse(name=town.name, tick=town.tick, edition=edition)

    def _read_day(self, tick: int) -> PlayersDay:
        return PlayersDay(tick=tick, news=self._world.for_players().news_of(tick))
