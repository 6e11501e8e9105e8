"""The errors that a user can put right. Each message names the cause and the fix."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

_MOST_LISTED = 12


class LetheError(Exception):
    """Bad input. Nothing was changed."""


class NotFoundError(LetheError):
    """A name or id matches nothing."""


class BusyError(LetheError):
    """Another process is writing what this one wants to write."""


class StorageError(LetheError):
    """A file is foreign, damaged or cannot be written."""


class PausedError(LetheError):
    """No model can answer just now. The world stands at a whole tick, and can be run on from there."""


def name_key(name: str) -> str:
    """Names match in any letter case, and `_`, `-` and spaces match each other."""
    spaced = unicodedata.normalize("NFC", name).casefold().replace("_", " ").replace("-", " ")
    return " ".join(spaced.split())


def resolve(name: str, known: Iterable[str], what: str) -> str:
    """The known spelling of `name`, with or without "the", or an error that suggests the nearest."""
    by_key = {name_key(each): each for each in known}
    key = name_key(name)
    for candidate in (key, f"the {key}"):
        if candidate in by_key:
            return by_key[candidate]
    raise unknown(name, by_key.values(), what)


def unknown(name: str, known: Iterable[str], what: str) -> NotFoundError:
    by_key = {name_key(each): each for each in known}
    key = name_key(name)[:200]
    nearest = [each for each in by_key if each.endswith(f".{key}")] or get_close_matches(key, by_key, n=1)
    if nearest:
        advice = f"Did you mean '{by_key[nearest[0]]}'?"
    elif by_key:
        listed = list(by_key.values())
        more = ", …" if len(listed) > _MOST_LISTED else "."
        advice = f"Choose from: {', '.join(listed[:_MOST_LISTED])}{more}"
    else:
        advice = "There are none."
    return NotFoundError(f"Unknown {what} '{name[:200]}'. {advice}")


def refuse_duplicates(names: Iterable[str], what: str) -> None:
    seen = set()
    for name in names:
        if name_key(name) in seen:
            raise LetheError(f"Duplicate {what} '{name}': it is already taken. Give each its own.")
        seen.add(name_key(name))
