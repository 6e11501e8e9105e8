"""Taking back an intervention that is still waiting, or saying how to go without one that is not."""

import re

from lethe_api.receipts import Receipt, receipt
from lethe_core.errors import LetheError, NotFoundError
from lethe_core.history import inbox, stepping
from lethe_core.history.agenda import ACTS
from lethe_core.history.branch import Branch
from lethe_core.history.records import Queued, Withdrawn, day_end, version_of
from lethe_core.village.chance import tick_of
from lethe_core.village.events import Event, Lapsed

_QUEUED = re.compile(r"(?i)q?([0-9]{1,9})")


class AppliedError(LetheError):
    """It is too late to withdraw it. `event` is the id that a fork can go without."""

    def __init__(self, event: Event) -> None:
        super().__init__(
            f"It was carried out on day {event.tick}, as {event.id}, and history is never rewritten. "
            f"For a branch without it: lethe fork undone --without {event.id}"
        )
        self.event = event.id


def queue_id(number: int) -> str:
    return f"q{number}"


def waiting(branch: Branch) -> list[Receipt]:
    head, speech = branch.head(), branch.speech
    return [
        receipt(branch.name, speech, max(entry.tick or 0, head + 1), entry.intervention, id=queue_id(number))
        for number, entry in inbox.pending(branch, head).items()
    ]


def withdraw(branch: Branch, key: str) -> Receipt:
    key = str(key).strip()
    with branch.log.writing():
        head, match = branch.head(), _QUEUED.fullmatch(key)
        number, posted = int(match[1]) if match else 0, inbox.entries(branch)
        waits = number in inbox.pending(branch, head)
        if not (waits and key.lower() == queue_id(number)):  # a caller's own ids may look like these
            _refuse_if_logged(branch, key, head)
        if not isinstance(entry := posted.get(number), Queued):
            raise NotFoundError(
                f"Branch '{branch.name}' has nothing queued as '{key[:80]}'. `lethe god pending` lists the ids. "
                "To drop an act that the scenario plans, take it out of the file, and `lethe apply` that."
            )
        if waits:
            inbox.post(branch, Withdrawn(entry=number))
        elif number in (standing := inbox.standing(posted)):
            raise _too_late(_logged_as(branch, number, standing))
    tick = entry.tick or head + 1
    return receipt(branch.name, branch.speech, tick, entry.intervention, state="withdrawn", id=queue_id(number))


def _refuse_if_logged(branch: Branch, key: str, head: int) -> None:
    if reported := stepping.done_as(branch, [key]).get(key):
        raise _too_late(reported[1].act)
    if (tick := tick_of(key.lower())) is None:
        return
    record, parent = branch.record, branch.parent()
    if parent and head < tick <= record.parent_head and not record.fresh and key.lower() not in record.without:
        if isinstance(event := parent.event(key, tick), ACTS):
            raise LetheError(
                f"Branch '{branch.name}' repeats the acts of '{parent.name}', and has this one to come on day {tick}. "
                f"For a branch that does not, fork '{parent.name}' without {event.id}."
            )
    elif isinstance(event := branch.event(key, head), ACTS):
        raise _too_late(event)


def _too_late(event: Event) -> LetheError:
    if isinstance(event, Lapsed):
        return LetheError(f"It came to nothing on day {event.tick}, so there is nothing to take back.")
    return AppliedError(event)


def _logged_as(branch: Branch, number: int, standing: dict[int, Queued]) -> Event:
    """A day takes up its inbox last, and in order."""
    seals, entry = branch.day_seals(branch.record.at + 1, branch.head()), standing[number]

    def day_of(key: int) -> int | None:
        return next((x.tick for x in seals if x.inbox >= key and x.tick >= (standing[key].tick or 0)), None)

    tick, act = day_of(number) or 0, entry.intervention
    twins = [key for key, each in standing.items() if each.intervention == act and day_of(key) == tick]
    of_the_day = list(branch.between(version_of(tick), day_end(tick), *ACTS))
    events = [event for event in of_the_day if event.intervention == act] or of_the_day
    return events[max(twins.index(number) - len(twins), -len(events))]
