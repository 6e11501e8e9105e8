"""A god's rumour of something that its hearer knew already. It leaves no memory of its own, and works on theirs."""

from typing import TypeGuard

from lethe_core.history.branch import Branch
from lethe_core.village import events as e

Landing = e.Rehearsed | e.Overwritten

_INTERVENTION = "i"
"""The letter that an intervention's id begins with."""


def is_intervention(event_id: str) -> bool:
    return event_id.startswith(_INTERVENTION)


def is_landing(event: e.Event) -> TypeGuard[Landing]:
    heard = isinstance(event, e.Overwritten) or (isinstance(event, e.Rehearsed) and event.how == "heard")
    return heard and is_intervention(event.causes[-1])


def landing(branch: Branch, act: e.Intervened) -> list[Landing]:
    """What it did to the memory that the hearer took it for. Empty if it was news to them."""
    events = branch.looked_up(act.tick, act.tick, e.Rehearsed, e.Overwritten, mentioning=[act.id])
    return [event for event in events if is_landing(event) and act.id in event.causes]


def story_joined(branch: Branch, act: e.Intervened) -> str | None:
    """The origin of that memory. None if it was news to any of its hearers."""
    if not (effects := landing(branch, act)):
        return None
    memories = branch.looked_up(act.tick, act.tick, e.Remembered, mentioning=[act.id])
    if any(isinstance(event, e.Remembered) and event.memory.origin == act.id for event in memories):
        return None
    formed = branch.event(effects[0].memory, act.tick)
    assert isinstance(formed, e.Remembered)
    return formed.memory.origin
