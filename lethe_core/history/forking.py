"""Forking: working out the pointer for a new branch, and adding it to the log."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from lethe_core.errors import LetheError, name_key
from lethe_core.history import pointers, writer
from lethe_core.history.agenda import Agenda, amended, setups
from lethe_core.history.branch import Branch
from lethe_core.history.draft import Draft, Faculties
from lethe_core.history.formats import one
from lethe_core.history.pointers import branches
from lethe_core.history.records import MAIN, Change, Forked, Labelled, day_end, tick_before
from lethe_core.history.rows import Row
from lethe_core.history.stepping import Ledger
from lethe_core.scenarios.founding import checked_seed
from lethe_core.scenarios.parameters import changed, flatten, restored, with_mind
from lethe_core.scenarios.personal import by_names, faults
from lethe_core.village.chance import tick_of
from lethe_core.village.events import Arrived, Distorted, Event, Intervened, Reported, Told
from lethe_core.village.intent.events import Found, Lied
from lethe_core.village.interventions import Stranger
from lethe_core.village.params import Params
from lethe_core.village.personal.allotment import address

BRANCH_NAME = re.compile(r"\w[\w.-]{0,59}")

CANCELLABLE = (Intervened, Reported, Told, Distorted, Lied, Found)


@dataclass(frozen=True)
class Departure:
    """How a fork is to differ from its parent. With nothing given, it repeats its parent from the head."""

    at: int | None = None
    without: Sequence[str] = ()
    fresh: bool = False
    seed: int | None = None
    mind: str | None = None
    params: Mapping[str, Any] = field(default_factory=dict)


def pointer(parent: Branch, departure: Departure) -> Forked:
    """The record of such a fork, as yet unnamed. What the parent does differently after the fork point, it does too."""
    end = parent.end()
    head = tick_before(end)
    cancelled = [_cancellable(parent, event_id, head) for event_id in departure.without]
    at = _fork_point(parent, departure.at, cancelled)
    own = _change(parent, max(at, 0) + 1, departure)
    inherited = [_yielding_to(own, each) if each.tick > at else each for each in parent.record.changes]
    return Forked(
        name="",
        number=0,
        parent=parent.name,
        at=at,
        parent_head=head,
        parent_places=end - day_end(head),
        fresh=departure.fresh,
        unscripted=departure.fresh or parent.record.unscripted,
        without=tuple(dict.fromkeys([*parent.record.without, *(event.id for event in cancelled)])),
        changes=tuple(change for change in (*inherited, own) if change != Change(change.tick)),
    )


def _cancellable(parent: Branch, event_id: str, head: int) -> Event:
    """A caller's own id for an act will do as well as its event's."""
    name = str(event_id).strip()
    own = Ledger(0).read_on(parent).refs.get(name) if tick_of(name.lower()) is None else None
    event = parent.event(own[0] if own else name, head)
    if not isinstance(event, CANCELLABLE):
        raise LetheError(
            f"{event.id} is a '{event.type}' event. Only an intervention (i…), a lie (l…), a clue (f…), "
            f"a telling (g…) or a rewrite (x…) can be left out; `lethe trace {event.id}` lists those behind it."
        )
    return event


def _fork_point(parent: Branch, at: int | None, cancelled: Sequence[Event]) -> int:
    """Going without an opening rumour gives -1: the fork then has a tick 0 of its own."""
    if not cancelled:
        return parent.tick(at)
    last, first = min((last_day_before(parent, event), event.id) for event in cancelled)
    if at is not None and parent.tick(at) > last:
        raise LetheError(f"{first} had already happened by tick {at}. Give no tick, to fork just before it.")
    return last if at is None else at


def last_day_before(parent: Branch, event: Event) -> int:
    """An event of a step comes after the day whose tick it has."""
    in_steps = parent.between(day_end(event.tick), parent.end(event.tick), type(event), mentioning=[event.id])
    return event.tick if any(each.id == event.id for each in in_steps) else event.tick - 1


def with_names(branch: Branch, tick: int, params: Mapping[str, Any]) -> dict[str, Any]:
    """By dotted name, and with villagers' names in the place of their ids."""
    if not any(map(address, flat := flatten(params))):
        return flat
    village = branch.village(tick)
    return by_names(flat, village.setting.ids, village.villagers)


def _change(parent: Branch, tick: int, departure: Departure) -> Change:
    before = Params.model_validate(amended(setups(parent, tick - 1)[-1], _due(parent, tick)).params)
    given = with_names(parent, max(tick - 1, 0), departure.params)
    had, values = flatten(before.model_dump()), flatten(with_mind(changed(before, given), departure.mind).model_dump())
    params = {name: values[name] for name in (*given, *(new for new in values if new not in had))}
    if params.get("meetings") == "network" and not any(event.links for event in parent.logged(0, 0, Arrived)):
        raise LetheError("With meetings=network nobody would ever meet: this scenario has no `relationships`.")
    if any(map(address, params)):
        _refuse_strays(parent, tick, restored(before, params), params.keys() - had.keys())
    return Change(tick, None if departure.seed is None else checked_seed(departure.seed), departure.mind, params)


def _refuse_strays(parent: Branch, tick: int, params: Params, names: Collection[str]) -> None:
    village = parent.village(max(tick - 1, 0))
    acts = (each.intervention for each in parent.founding().script if each.tick >= tick)
    people = [*village.villagers, *(act.name for act in acts if isinstance(act, Stranger))]
    for source, fault in faults(params, people, (each.name for each in village.setting.factions), names):
        raise LetheError(f"{source}: {fault}")


def _due(parent: Branch, tick: int) -> list[Change]:
    return [change for change in parent.record.changes if change.tick == tick]


def _yielding_to(own: Change, inherited: Change) -> Change:
    return Change(
        inherited.tick,
        inherited.seed if own.seed is None else None,
        None if own.mind else inherited.mind,
        {name: value for name, value in inherited.params.items() if name not in own.params},
    )


def check_name(parent: Branch, name: str, but: int | None = None) -> None:
    """`but` is the number of a branch that may have it already."""
    if not BRANCH_NAME.fullmatch(name):
        raise LetheError(f"'{name[:80]}' cannot name a branch. Use up to 60 letters, digits, dots and dashes.")
    if any(name_key(record.name) == name_key(name) for record in branches(parent.log) if record.number != but):
        raise LetheError(f"There is already a branch '{name}'. Choose another name.")


def add(parent: Branch, name: str, record: Forked, faculties: Faculties, observer: writer.Observer) -> Branch:
    log, name = parent.log, name.strip()
    check_name(parent, name)
    with log.writing():
        check_name(parent, name)  # again, now that nobody else can take it
        others = branches(log)
        record = replace(record, name=name, number=len(others), parent=others[parent.record.number].name)
        if record.at < 0:
            writer.write_opening(log, record, parent, parent.arrivals(), faculties, observer)
        else:
            log.append([pointers.next_row(log, record), *_first_steps(parent, record, faculties)])
    if parent.format_at(max(record.at, 0)) == 1:
        one.announce()
    return Branch(log, name, language=parent.language)


def _first_steps(parent: Branch, record: Forked, faculties: Faculties) -> list[Row]:
    """A fork shares the day on which it parts, and takes the steps after that day again."""
    if not parent.steps(day_end(record.at), parent.end(record.at), limit=1):
        return []
    seal = parent.day_seal(record.at)
    draft, village = Draft(parent.log, record, seal), parent.state_at(seal)
    for step in Agenda(replace(record, fresh=True), parent.founding(), parent).steps.get(record.at, ()):
        draft.add_step(village, step, faculties)
    return draft.rows


def label(branch: Branch, name: str | None = None, *, hidden: bool | None = None) -> Branch:
    """The branch under a new name, or hidden or shown. Its history stays as it is."""
    log, number = branch.log, branch.record.number
    with log.writing():
        now = branches(log)[number]
        new = Labelled(number=number, name=(name or now.name).strip(), hidden=now.hidden if hidden is None else hidden)
        if now.name == MAIN and (new.name != MAIN or new.hidden):
            raise LetheError("Branch 'main' is the one that a world opens on, so it cannot be renamed or hidden.")
        check_name(branch, new.name if name is None else name.strip(), but=number)
        if (new.name, new.hidden) != (now.name, now.hidden):
            log.append([pointers.next_row(log, new)])
    return Branch(log, new.name, language=branch.language)
