"""Whom and what an intervention can name on a branch."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple
from weakref import WeakKeyDictionary

from lethe_core.history import inbox
from lethe_core.history.branch import Branch
from lethe_core.history.log import Log
from lethe_core.history.registers import landmarks
from lethe_core.scenarios.cast import Cast
from lethe_core.scenarios.upgrading import with_deeds
from lethe_core.village.events import Arrived, Event, Intervened, Left
from lethe_core.village.interventions import Intervention, Stranger
from lethe_core.village.setting import Setting


class Roll(NamedTuple):
    """A cast, and how much of history and of the inbox it has taken in."""

    cast: Cast
    stream: str
    head: int
    entries: int


_last_rolls: WeakKeyDictionary[Log, Roll] = WeakKeyDictionary()


@contextmanager
def next_cast(branch: Branch, head: int) -> Iterator[Cast]:
    """The cast for one more entry of the inbox. Hold the write lock until that is posted.

    It is kept for the next, so that a long queue costs no more an entry than a short one. A refusal drops it, since
    that may have admitted a stranger who is not coming.
    """
    roll = _last_rolls.pop(branch.log, None)
    if roll and (roll.stream, roll.head) == (branch.stream, head):
        cast = roll.cast
        for entry in inbox.entries(branch, after=roll.entries):
            cast.after(entry.intervention)
    else:
        cast = cast_at(branch, head, [entry.intervention for entry in inbox.pending(branch, head)])
    roll = Roll(cast, branch.stream, head, inbox.length(branch))
    yield cast
    _last_rolls[branch.log] = roll


def cast_at(branch: Branch, tick: int, waiting: Sequence[Intervention] = ()) -> Cast:
    """Who is here and who has gone, with the strangers and matters that past and waiting interventions bring."""
    founded = branch.founding()
    events: list[Event] = landmarks(branch, tick, Arrived, Left, Intervened)
    gone = dict.fromkeys(event.villager for event in events if isinstance(event, Left))
    present = tuple(event.villager for event in events if isinstance(event, Arrived) and event.villager not in gone)
    cast = Cast(_setting(branch), present, tuple(gone))
    past = [event.intervention for event in events if isinstance(event, Intervened)]
    for intervention in past:
        cast.after(intervention)
    for each in founded.script:
        if not isinstance(each.intervention, Stranger):
            cast.after(each.intervention, is_due=each.tick == tick + 1)
    for intervention in waiting:
        cast.after(intervention)
    return cast


def _setting(branch: Branch) -> Setting:
    """As the rules will have it when the intervention is carried out."""
    founded = branch.founding()
    if founded.setup.format > 1:
        return founded.setting
    upgrade = branch.upgrade()
    return upgrade.setting if upgrade else with_deeds(founded.setting)
