"""The shapes that a game master's notes take: maps by name, yes and no in words, and remarks of any kind."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from lethe_core.language.packs import PACKS
from lethe_core.scenarios.forms import Form, Name
from lethe_core.scenarios.keys import folded, listed_in

MAX_NOTE = 20_000


@cache
def meanings(table: str) -> dict[str, str]:
    """A table of the packs' `scenario.yaml`: for each of its words in any language, folded, what that means."""
    rows = (row for pack in reversed(PACKS) for row in pack.file("scenario")[table].items())
    return {folded(word): meaning for meaning, words in rows for word in listed_in(words)}


def flag(written: Any) -> bool | None:
    """None if it is neither a yes nor a no."""
    meant = meanings("answers").get(folded(written)) if isinstance(written, str | int) else None
    return None if meant is None else meant == "yes"


def _as_flag(written: Any) -> Any:
    return written if flag(written) is None else flag(written)


def in_words(written: Any) -> str:
    """Whatever it is, on one line."""
    if isinstance(written, Mapping):
        return "; ".join(f"{key}: {in_words(value)}".removesuffix(": ") for key, value in written.items())
    if isinstance(written, list | tuple):
        return "; ".join(map(in_words, written))
    return (
        "" if written is None else str(written).lower() if isinstance(written, bool) else " ".join(str(written).split())
    )


Flag = Annotated[bool, BeforeValidator(_as_flag)]
Remark = Annotated[str, Field(max_length=MAX_NOTE), BeforeValidator(in_words)]


class Noted(Form):
    """One that keeps what is only for the game master, such as `appearance`."""

    notes: dict[Name, Remark] = Field(default_factory=dict)


def by_key(form: type[Form], entries: Callable[[Any, Any], Iterator[Any]]) -> BeforeValidator:
    """For a list that may be written as a map, or as a list of maps of one key. `entries` reads a key and its value."""

    def is_one(written: Mapping[Any, Any]) -> bool:
        keys = form.known_keys()
        for key in map(str, written):
            slip = keys.nearest(key) if key.islower() and key not in keys else None
            field = keys.field(slip.key if slip and slip.is_sure else key)
            if field in ("name", "text", "members", "from", "to") or (field and not slip and key.islower()):
                return True
        return False

    def is_headed(written: Mapping[Any, Any]) -> bool:
        """As is `- Ann:` with her keys below it, when they are not indented further."""
        keys, head = form.known_keys(), next(iter(written), "")
        is_name = str(head)[:1].isupper() and head not in keys and written[head] is None
        return is_name and len(written) > 1 and "name" in keys.own and "name" not in map(keys.field, written)

    def spread(written: Any, *, alone: bool) -> Iterator[Any]:
        if isinstance(written, Mapping) and not alone and is_headed(written):
            head, *rest = written
            yield from entries(head, {key: written[key] for key in rest})
        elif not isinstance(written, Mapping) or is_one(written):
            yield written
        elif alone or len(written) == 1:
            yield from (entry for key, value in written.items() for entry in entries(key, value))
        else:
            yield written

    def listed(written: Any) -> Any:
        if isinstance(written, list | tuple):
            return [entry for item in written for entry in spread(item, alone=False)]
        return list(spread(written, alone=True)) if isinstance(written, Mapping) else written

    return BeforeValidator(listed)


def by_name(form: type[Form], brief: Callable[[Any], Mapping[str, Any]]) -> BeforeValidator:
    """`brief` says what a name's value is, if that is not a map."""

    def named(name: Any, rest: Any) -> Iterator[Any]:
        if not isinstance(rest, Mapping):
            yield {"name": name, **({} if rest is None else brief(rest))}
        elif any(form.known_keys().field(key) == "name" for key in rest):
            yield {**rest, "id": name}
        else:
            yield {"name": name, **rest}

    return by_key(form, named)
