"""Which story is meant by a name, an id or some words."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from lethe_core.errors import LetheError, NotFoundError, unknown
from lethe_core.history import inbox
from lethe_core.history.branch import Branch
from lethe_core.history.registers import landmarks
from lethe_core.language.reading import stems
from lethe_core.names import likeness
from lethe_core.village import events as e
from lethe_core.village.intent.events import Lied, Sequel
from lethe_core.village.interventions import Intervention, Planned, Revise, target_of
from lethe_projections.views.branches import every_branch

MOST_LISTED = 5
_ID = re.compile(r"[a-z]\d+-[0-9a-f]{6,}")


class RumourStart(NamedTuple):
    name: str
    """Or its words, if it has none."""
    starts: tuple[e.Event, ...] = ()
    """The events that it begins with, as logged. There are none until it is planted."""


Finder = Callable[[Branch, str], RumourStart]


class _Telling(NamedTuple):
    name: str | None
    text: str
    event: e.Event | None


def find_rumour(branch: Branch, which: str) -> RumourStart:
    """One that only another branch has is found too, with no start, so that a branch without it can be its control."""
    if not (which := which.strip()):
        raise LetheError("Say which rumour: its name, its id or some of its words.")
    if _ID.fullmatch(which.lower()):
        return _by_id(branch, which.lower())
    if found := find_planted(branch, which):
        return found
    others = [each for each in every_branch(branch.log, branch.language) if each.stream != branch.stream]
    if found := next(filter(None, (find_planted(other, which) for other in others)), None):
        return RumourStart(found.name)
    if found := _one(which, _unplanned(branch)):
        return found
    raise not_found(which, [name for each in (branch, *others) for name in names_in(each)])


def find_or_none(branch: Branch, which: str) -> RumourStart:
    """For a study, in which one condition may go without it, and other stories differ from seed to seed."""
    if _ID.fullmatch(which):
        return find_rumour(branch, which)
    return find_planted(branch, which) or RumourStart(which)


def find_planted(branch: Branch, which: str) -> RumourStart | None:
    """Among those that a scenario or a god has planted, or has yet to."""
    tellings = list(_planted(branch))
    if named := [each for each in tellings if each.name and likeness(each.name) == likeness(which)]:
        return _whole(named)
    alike: dict[tuple[bool, str], list[_Telling]] = defaultdict(list)
    for each in tellings:
        alike[bool(each.name), likeness(each.name or each.text)].append(each)
    return _one(which, list(alike.values()))


def named_rumours(branch: Branch) -> list[RumourStart]:
    named: dict[str, list[_Telling]] = defaultdict(list)
    for each in _planted(branch, worded=False):
        if each.name:
            named[likeness(each.name)].append(each)
    return list(map(_whole, named.values()))


def names_in(branch: Branch) -> list[str]:
    return [each.name for each in named_rumours(branch)]


def not_found(which: str, names: Sequence[str]) -> LetheError:
    if names:
        return NotFoundError(f"{unknown(which, names, 'rumour')} No story has those words either.")
    return NotFoundError(
        f"No rumour is called '{which[:200]}', or has those words. Give one a `name` where it is planted. "
        '`lethe sql "select id, text from interventions"` lists a world\'s.'
    )


def _by_id(branch: Branch, key: str) -> RumourStart:
    try:
        event = branch.event(key, branch.head())
    except NotFoundError:
        if any(_has(other, key) for other in every_branch(branch.log, branch.language)):
            return RumourStart(key)
        raise
    match event:
        case e.Intervened() if event.intervention.tale:
            return RumourStart(key, (_as_logged(branch, event),))
        case e.Lapsed() if event.intervention.tale:
            return RumourStart(key)
        case e.Happened() | Sequel() | e.Distorted():
            return RumourStart(key, (_as_logged(branch, event),))
        case e.Remembered():
            return _by_id(branch, event.memory.origin)
        case e.Version():
            return _by_id(branch, event.origin)
    raise LetheError(f"{key} is a '{event.type}' event, with no story. Name a rumour, happening, lie or rewrite.")


def _has(branch: Branch, key: str) -> bool:
    try:
        return bool(branch.event(key, branch.head()))
    except NotFoundError:
        return False


def _as_logged(branch: Branch, event: e.Event) -> e.Event:
    """A story in words has other details than the one that the rules compare."""
    events = branch.logged(event.tick, event.tick, type(event), mentioning=[event.id])
    return next(each for each in events if each.id == event.id)


def _planted(branch: Branch, *, worded: bool = True) -> Iterator[_Telling]:
    """An edited scenario file may have named a story since it was planted, and has the last word."""
    head = branch.head()
    done = landmarks(branch, head, e.Intervened)
    revisions = (each.intervention.sheet.script for each in done if isinstance(each.intervention, Revise))
    scripts = [{_key(each): each for each in script} for script in (branch.founding().script, *revisions)]
    scripted = {key: each.intervention for script in scripts for key, each in script.items()}
    happened = set(map(_key, done))
    undone: Iterator[Intervention] = chain(
        (act for key, act in scripted.items() if key not in happened),
        (queued.intervention for queued in inbox.pending(branch, head).values()),
        (event.intervention for event in landmarks(branch, head, e.Lapsed)),
    )
    revised = (
        (scripted.get(_key(each), each.intervention) if scripts[1:] else each.intervention, each) for each in done
    )
    for act, event in chain(revised, ((each, None) for each in undone)):
        if tale := act.tale:
            yield _Telling(tale.name, tale.text or (branch.speech.story(tale.story) if worded else ""), event)


def _key(planting: Planned | e.Intervened) -> object:
    act = planting.intervention
    return planting.tick, act.kind, target_of(act), act.tale and (act.tale.text or act.tale.story.label)


def _unplanned(branch: Branch) -> list[list[_Telling]]:
    events: list[e.Happened | Lied] = [*landmarks(branch, branch.head(), e.Happened)]
    events += landmarks(branch, branch.head(), Lied)
    return [[_Telling(None, event.text or branch.speech.story(event.story), event)] for event in events]


def _one(words: str, stories: Sequence[Sequence[_Telling]]) -> RumourStart | None:
    """The story that is just these words, or else has them all."""
    phrase, wanted = likeness(words).strip(".!? "), stems(words.casefold())

    def is_just(text: str) -> bool:
        return likeness(text).strip(".!? ") == phrase

    def has_all(text: str) -> bool:
        """Some scripts put no spaces between words."""
        return bool(wanted and wanted <= stems(text.casefold())) or (not phrase.isascii() and phrase in likeness(text))

    for fits in (is_just, has_all):
        found = [story for story in stories if any(fits(each.text) for each in story)]
        if len(found) == 1:
            return _whole(found[0])
        if found:
            listed = "".join(f"\n  {_described(story[0])}" for story in found[:MOST_LISTED])
            more = f"\n  and {len(found) - MOST_LISTED:,} more" * (len(found) > MOST_LISTED)
            raise LetheError(
                f"'{words[:200]}' fits {len(found):,} stories. Give a name, an id or more words:{listed}{more}"
            )
    return None


def _described(telling: _Telling) -> str:
    return f"{telling.name or (telling.event.id if telling.event else 'not yet planted')}: {telling.text[:100]}"


def _whole(tellings: Sequence[_Telling]) -> RumourStart:
    return RumourStart(tellings[0].name or tellings[0].text, tuple(each.event for each in tellings if each.event))
