"""The events of one affair or one sect, to be taken out by kind."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, TypeVar

from lethe_core.village.events import Event

E = TypeVar("E", bound=Event)


class Dossier:
    """Once it has been asked for a kind, no event may be added."""

    events: Sequence[Event]

    def all(self, kind: type[E]) -> list[E]:
        if kind not in self._by_kind:
            self._by_kind[kind] = [event for event in self.events if isinstance(event, kind)]
        return self._by_kind[kind]

    @cached_property
    def _by_kind(self) -> dict[type, list[Any]]:
        return {}
