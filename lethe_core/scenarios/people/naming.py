"""Telling whether words that could be anything, as in `fears: the sea`, name somebody."""

from collections.abc import Iterable
from contextlib import suppress

from lethe_core.errors import LetheError, unknown
from lethe_core.language.words import bare
from lethe_core.names import likeness
from lethe_core.scenarios.cast import Cast
from lethe_core.scenarios.keys import slip_for

_MOST_COMPARED = 300


def _person(words: str, cast: Cast) -> str | None:
    people = cast.vocabulary.people
    return people.spelling(words) or (people.short_for(words) if words.istitle() else None)


def apart(names: Iterable[str], cast: Cast) -> list[str]:
    """Commas part names, unless they are in one or among other words."""
    found = []
    for name in names:
        parts = [part.strip() for part in name.split(",") if part.strip()]
        found += parts if not _person(name, cast) and any(_person(part, cast) for part in parts) else [name]
    return found


def named_in(text: str, cast: Cast) -> list[str]:
    """The people whom it lists, if it does nothing else."""
    people = [_person(each, cast) for each in apart([text], cast)]
    return list(filter(None, people)) if all(people) else []


def meant_by(words: str, cast: Cast) -> str | None:
    """A person or a faction, or None for anything else. What is all but a person's name is a mistake."""
    if person := _person(words, cast):
        return person
    with suppress(LetheError):
        return cast.faction(words)
    people = cast.vocabulary.people.all
    if words[:1].isupper() and slip_for(likeness(bare(words)), [*map(likeness, people[:_MOST_COMPARED])]):
        raise unknown(words, people, "villager")
    return None
