"""What a user's step keeps from day to day. It is logged as JSON, so it survives a restart and goes with a fork."""

import json
from math import isfinite
from typing import Any

from lethe_core.errors import LetheError
from lethe_core.plugins.sight import Someone

MOST_CHARACTERS = 1_000_000


def stored(state: dict[str, Any]) -> dict[str, str]:
    """Each value as JSON."""
    try:
        texts = {_key(key): json.dumps(_plain(value), separators=(",", ":")) for key, value in state.items()}
        "".join(texts).encode()
    except (RecursionError, ValueError) as error:
        raise LetheError(f"what cannot be stored: {error}") from None
    if sum(map(len, (*texts, *texts.values()))) > MOST_CHARACTERS:
        raise LetheError(f"more than the limit of {MOST_CHARACTERS:,} characters")
    return texts


def restored(texts: dict[str, str]) -> dict[str, Any]:
    return {key: json.loads(text) for key, text in texts.items()}


def _key(key: object) -> str:
    """Any other would come back tomorrow as a text, and never be found."""
    if not isinstance(key, str):
        raise LetheError(f"the key {key!r:.60}. Use texts, such as a villager's `name`")
    return str(key)


def _plain(value: Any) -> Any:
    match value:
        case float() if not isfinite(value):
            raise LetheError(f"{value}, which is no number")
        case None | bool() | int() | float() | str():
            return value
        case dict():
            return {_key(key): _plain(each) for key, each in value.items()}
        case list() | tuple():
            return [_plain(each) for each in value]
        case Someone():
            raise LetheError("a villager. Keep their `name`")
    if hasattr(value, "tolist"):
        return _plain(value.tolist())
    raise LetheError(f"a {type(value).__name__}. Use texts, numbers, lists and dicts")
