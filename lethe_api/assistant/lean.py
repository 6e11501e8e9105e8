"""A reply as a model reads it. Only what is named here is left out, so a field that is new is always shown."""

import json
import re
from datetime import datetime
from typing import Any

from lethe_core.assistant.words import title

Plain = dict[str, Any]

_USUAL = {"kind": "note", "tags": [], "pinned": False}
"""Of a memory in a list."""
_USUAL_IN_REPLY: Plain = {
    "cut": False,
    "answered": True,
    "note": None,
    "period": None,
    "faded": [],
    "similar": [],
    "other_scopes": [],
}
_BARE = re.compile(r"[A-Za-z0-9][\w.:+-]*", re.ASCII)
_UNSEEN = re.compile("[\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")
"""Line breaks and other controls that JSON lets through."""


def own_name(name: str, summary: str) -> str:
    """What the name adds to the summary. An imported observation's is its entity's, and then the summary's start."""
    if name in (summary, title(summary)):
        return ""
    entity, _, start = name.partition(": ")
    return entity if start and summary.startswith(start.removesuffix("…")) else name


def compact(reply: Plain) -> Plain:
    """The same shape, less usual values, what the lists show, and what `_item` leaves out."""
    implied = dict(_USUAL_IN_REPLY)
    if "memories" in reply:
        implied |= {"total": len(reply["memories"]), "faded_matches": len(reply.get("faded", ()))}
    if "similar" in reply:
        rivals = [card["id"] for card in reply.get("conflicts", ())]
        implied |= {"kind": "note", "outdates": rivals}
        reply = reply | {"similar": [card for card in reply["similar"] if card["id"] not in rivals]}
    lean = _without(_item(reply), implied)
    if "faded" in lean:
        lean["faded"] = [_without(card, {"status": "fading"}) for card in lean["faded"]]
    return lean


def _item(item: Plain) -> Plain:
    """Less a name that repeats the summary, and a memory's usual values, time of day and spare digits."""
    lean = {key: _compacted(value) for key, value in item.items()}
    if isinstance(lean.get("name"), str) and lean.get("summary"):
        lean["name"] = own_name(lean["name"], lean["summary"])
        if not lean["name"]:
            del lean["name"]
    if _is_memory(item):
        lean = _without(lean, _USUAL) | {"created_at": day(lean["created_at"])}
        lean.pop("strength", None)  # `status` says when it is fading
        if lean.get("score"):
            lean["score"] = round(lean["score"], 3)  # which cost no more tokens than two
    return lean


def _without(item: Plain, values: Plain) -> Plain:
    return {key: value for key, value in item.items() if (key, value) not in values.items()}


def _compacted(value: Any) -> Any:
    if isinstance(value, list):
        return [_compacted(each) for each in value]
    return _item(value) if isinstance(value, dict) else value


def _is_memory(item: Plain) -> bool:
    return "created_at" in item and "summary" in item


def day(time: str) -> str:
    """By this machine's calendar, or by UTC's if the time is outside it."""
    try:
        return datetime.fromisoformat(time).astimezone().date().isoformat()
    except (ValueError, OverflowError, OSError):
        return time[:10]


def lines(reply: Plain) -> str:
    """A line for the reply's own fields, and then each list under its name, a line an item.

    Users' text is quoted as in JSON, so it can pass for neither a line nor a mark.
    """
    lean = compact(reply)
    lists = {key: value for key, value in lean.items() if isinstance(value, list) and value and _are_items(value)}
    rows = [_line({key: value for key, value in lean.items() if key not in lists})]
    for key, items in lists.items():
        rows += [f"{key}:", *map(_line, items)]
    is_empty = lean.get("memories") == [] and not lists and "note" not in lean
    return "\n".join(filter(None, [*rows, "none" * is_empty])) or "none"


def _are_items(values: list[Any]) -> bool:
    return all(isinstance(each, dict) for each in values)


def _line(item: Plain) -> str:
    marks = {key: value for key, value in item.items() if value not in (None, [])}
    lead = []
    if _is_memory(marks):
        lead = [_written(marks.pop("id")), marks.pop("created_at")]
    text = [_quoted(marks.pop("summary"))] if "summary" in marks else []
    return " ".join(
        [*lead, *(key if value is True else f"{key}={_written(value)}" for key, value in marks.items()), *text]
    )


def _written(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:.2g}" if abs(value) < 1 else f"{value:g}"
    return value if isinstance(value, str) and _BARE.fullmatch(value) else _quoted(value)


def _quoted(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return _UNSEEN.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
