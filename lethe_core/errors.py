"""The errors that a user can put right. Each message names the cause and the fix."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches

from lethe_core.names import Spellings, bearers_of, likeness
from lethe_core.names import name_key as name_key

_MOST_LISTED = 12


class LetheError(Exception):
    """Bad input. Nothing was changed."""


class NotFoundError(LetheError):
    """A name or id matches nothing."""


class UnknownNameError(NotFoundError):
    """A name is none of those that it could be."""

    name = ""
    what = ""
    known: Sequence[str] = ()


class BusyError(LetheError):
    """Another process is writing what this one wants to write."""


class StorageError(LetheError):
    """A file is foreign, damaged or cannot be written."""


class PausedError(LetheError):
    """No model can answer just now. The world stands at a whole tick, and can be run on from there."""


@contextmanager
def within(where: str) -> Iterator[None]:
    try:
        yield
    except LetheError as error:
        raise LetheError(f"In {where}: {error}") from error


def resolve(name: str, known: Iterable[str], what: str) -> str:
    """The known spelling of `name`, with or without "the", or an error that suggests the nearest."""
    names = list(known)
    if name in names:
        return name
    spellings = Spellings(names)
    for candidate in (name, f"the {name}"):
        if (found := spellings.spelling(candidate)) is not None:
            return found
    raise unknown(name, names, what)


def resolve_person(name: str, known: Iterable[str], what: str) -> str:
    """As `resolve`, but one word of a name will do if nobody else has it: Brandt, for Overseer Brandt."""
    names = list(dict.fromkeys(known))
    try:
        return resolve(name, names, what)
    except UnknownNameError:
        if len(bearers := bearers_of(name, names)) == 1:
            return bearers[0]
        raise


def unknown(name: str, known: Iterable[str], what: str) -> UnknownNameError:
    names = list(dict.fromkeys(known))
    error = UnknownNameError(f"Unknown {what} '{name[:200]}'. {advice(name[:200], names)}")
    error.name, error.what, error.known = name, what, names
    return error


def advice(name: str, known: list[str]) -> str:
    by_key, key = {likeness(each): each for each in known}, likeness(name)
    if len(alike := [each for each in known if likeness(each) == key]) > 1:
        return f"It could be {' or '.join(alike)}. Write it exactly."
    if 1 < len(bearers := bearers_of(name, known)) <= _MOST_LISTED:
        return f"It could be {' or '.join(bearers)}. Write it in full."
    if len(parts := name.split(",")) > 1 and all(likeness(part) in by_key for part in parts):
        return f"Where several can be given, write them as a list: [{name}]"
    if nearest := [each for each in by_key if each.endswith(f".{key}")] or get_close_matches(key, by_key, n=1):
        return f"Did you mean '{by_key[nearest[0]]}'?"
    more = ", …" if len(known) > _MOST_LISTED else "."
    return f"Choose from: {', '.join(known[:_MOST_LISTED])}{more}" if known else "There are none."


def refuse_duplicates(names: Iterable[str], what: str) -> None:
    seen = set()
    for name in names:
        if (key := likeness(name)) in seen:
            raise LetheError(f"Duplicate {what} '{name}': it is already taken. Give each its own.")
        seen.add(key)
