"""What the owner of `lethe serve` has allowed: the two tokens, and the sites that may call it."""

import secrets
from collections.abc import Iterable
from typing import NamedTuple, Self

from lethe_api.http.guard import OWNERS, PLAYERS, configured_tokens
from lethe_api.http.origins import ANY, NULL, origins
from lethe_core.addresses import is_loopback
from lethe_core.errors import LetheError


class Access(NamedTuple):
    token: str | None = None
    """The owner's. With none, the players have none either, or else there is nothing but their routes."""
    player_token: str | None = None
    origins: tuple[str, ...] = ()
    only_players: bool = False
    made_up: str | None = None
    """The variable that was not set, and whose token lasts only until the server stops."""

    @classmethod
    def configured(cls, host: str, allowed: Iterable[str] = (), *, only_players: bool = False) -> Self:
        """Where one token would leave the truth open, or be handed to players, the other is made up."""
        (token, players), made_up = configured_tokens(), None
        if players and not token and not only_players:
            token, made_up = secrets.token_urlsafe(24), OWNERS
        if token and not players and only_players:
            players, made_up = secrets.token_urlsafe(24), PLAYERS
        access = cls(token, players, origins(allowed), only_players, made_up)
        if not access.tokens:
            wanted = f"Set {PLAYERS if only_players else OWNERS} to a long secret"
            if not is_loopback(host):
                raise LetheError(f"Others could reach {host}. {wanted}, or leave --host out.")
            for origin in {ANY, NULL}.intersection(access.origins):
                raise LetheError(f"The origin {origin} lets any site in. {wanted}, or list the sites.")
        return access

    @property
    def tokens(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.token, self.player_token)))
