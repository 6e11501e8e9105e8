"""A scenario's script, as edited scenario files have changed it."""

from collections.abc import Iterable

from lethe_core.village.interventions import Planned, Rescript


def rescripted(script: Iterable[Planned], changes: Iterable[Rescript]) -> list[Planned]:
    entries = list(script)
    for change in changes:
        for planned in change.struck:
            if planned in entries:
                entries.remove(planned)
        entries += change.added
    return entries
