"""Whom and what an intervention can name on a branch."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple
from weakref import WeakKeyDictionary

from lethe_core.history import inbox
from lethe_core.history.branch import Branch
from lethe_core.history.log import Log
from lethe_core.history.records import Queued
from lethe_core.history.registers import landmarks
from lethe_core.scenarios.cast import Cast
from lethe_core.scenarios.seeding import Links, Seeder
from lethe_core.scenarios.upgrading import with_deeds
from lethe_core.village.chance import Chance
from lethe_core.village.editing.acts import Edit
from lethe_core.village.events import Arrived, Event, Intervened, Lapsed, Left, Upgraded
from lethe_core.village.interventions import Intervention, Revise, Stranger
from lethe_core.village.setting import Setting

_RECASTING = (Arrived, Left, Lapsed, Upgraded)


class Roll(NamedTuple):
    """A cast, and how much of history and of the inbox it has taken in."""

    cast: Cast
    stream: str
    end: int
    entries: int


_queue_rolls: WeakKeyDictionary[Log, Roll] = WeakKeyDictionary()
_step_rolls: WeakKeyDictionary[Log, Roll] = WeakKeyDictionary()


@contextmanager
def next_cast(branch: Branch, head: int) -> Iterator[Cast]:
    """The cast for one more entry of the inbox. Hold the write lock until that is posted.

    It is kept for the next, so that a long queue costs no more an entry than a short one. A refusal drops it, since
    that may have admitted a stranger who is not coming.
    """
    roll, end = _queue_rolls.pop(branch.log, None), branch.end(head)
    posted = inbox.entries(branch, after=roll.entries).values() if roll else ()
    queued = [entry for entry in posted if isinstance(entry, Queued)]
    if roll and (roll.stream, roll.end) == (branch.stream, end) and len(queued) == len(posted):
        cast = _seeded(roll.cast, branch, head)
        for entry in queued:
            cast.after(entry.intervention)
    else:
        cast = waiting_cast(branch, head)
    roll = Roll(cast, branch.stream, end, inbox.length(branch))
    yield cast
    cast.seeder = None  # it holds the log, which a roll must not keep open
    _queue_rolls[branch.log] = roll


def waiting_cast(branch: Branch, head: int) -> Cast:
    return cast_at(branch, head, [entry.intervention for entry in inbox.pending(branch, head).values()])


@contextmanager
def present_cast(branch: Branch, head: int) -> Iterator[Cast]:
    """The cast for a step, which is to take in each of its acts. Hold the write lock until that is committed.

    It is kept for the next step, unless this one is refused, or someone comes or goes.
    """
    roll, end = _step_rolls.pop(branch.log, None), branch.end(head)
    cast = roll.cast if roll and (roll.stream, roll.end) == (branch.stream, end) else cast_at(branch, head)
    yield _seeded(cast, branch, head)
    cast.seeder = None
    if not any(branch.between(end, branch.end(head), *_RECASTING)):
        _step_rolls[branch.log] = Roll(cast, branch.stream, branch.end(head), 0)


def cast_at(branch: Branch, tick: int, waiting: Sequence[Intervention] = ()) -> Cast:
    """Who is here and who has gone, with the strangers and matters that past and waiting interventions bring."""
    founded = branch.founding()
    events: list[Event] = landmarks(branch, tick, Arrived, Left, Intervened)
    gone = dict.fromkeys(event.villager for event in events if isinstance(event, Left))
    present = tuple(event.villager for event in events if isinstance(event, Arrived) and event.villager not in gone)
    cast = Cast(_setting(branch), present, tuple(gone))
    cast.roles.update((event.villager, event.person.role) for event in events if isinstance(event, Arrived))
    past = [event.intervention for event in events if isinstance(event, Intervened)]
    for intervention in past:
        cast.after(intervention)
    for each in next((act.sheet.script for act in reversed(past) if isinstance(act, Revise)), founded.script):
        if not isinstance(each.intervention, Stranger | Edit):
            cast.after(each.intervention, is_due=each.tick == tick + 1)
    for intervention in waiting:
        cast.after(intervention)
    return _seeded(cast, branch, tick)


def _seeded(cast: Cast, branch: Branch, tick: int) -> Cast:
    def links() -> Links:
        return {name: each.links for name, each in branch.village(tick).villagers.items()}

    cast.seeder = Seeder(links, Chance(branch.founding().setup.seed, tick), lambda: cast.acts)
    return cast


def _setting(branch: Branch) -> Setting:
    """As the rules will have it when the intervention is carried out."""
    founded = branch.founding()
    if founded.setup.format > 1:
        return founded.setting
    upgrade = branch.upgrade()
    return upgrade.setting if upgrade else with_deeds(founded.setting)
