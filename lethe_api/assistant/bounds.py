"""Keeping a reply within so many tokens. Whatever is shortened or left out, `cut` says so."""

from bisect import bisect_right
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from lethe_api.assistant.tokens import tokens
from lethe_api.assistant.views import Context
from lethe_core.assistant.words import SUMMARY_LENGTH, opening
from lethe_core.errors import LetheError
from lethe_projections.views.view import View

Plain = dict[str, Any]
AnyView = TypeVar("AnyView", bound=View)

MOST_TOKENS = 12_000
MOST_WITH_A_WHOLE_TEXT = 24_000
PAGE_TOKENS = 20_000
"""Enough for the longest memory in English."""
LEADERS = 5
"""So many at the head of a list are the last to be shortened."""
TEXT_TOKENS = (16_000, 8_000, 4_000, 2_000, 1_000, 600, 400, 250, 160)
"""What each text is held to, in turn. Past the last, fewer memories are worth more than shorter ones."""

_TEXTS = ("name", "summary", "body")


def bounded(reply: Plain) -> Plain:
    """Long texts are shortened first, and then the ends of lists are left out."""
    if tokens(reply) <= MOST_TOKENS:
        return reply
    root = reply.get("nodes", [])[:1]
    whole = root or [item for key in _lists(reply) for item in reply[key] if "body" in item]
    most = min(MOST_TOKENS + tokens(whole), MOST_WITH_A_WHOLE_TEXT) - tokens({"cut": True})
    fitted = reply
    for spared in (LEADERS, len(root)):
        for each in TEXT_TOKENS:
            fitted = shortened(reply, each) | {
                key: reply[key][:spared] + [shortened(item, each) for item in reply[key][spared:]]
                for key in _lists(reply)
            }
            if tokens(fitted) <= most:
                break
        fitted = _thinned(fitted, most, max(spared, 1))
        if tokens(fitted) <= most:
            break
    return reply if fitted == reply else fitted | {"cut": True}


def bounded_view(view: AnyView) -> AnyView:
    return msgspec.convert(bounded(view.to_dict()), type(view))


def shortened(item: Plain, most: int) -> Plain:
    """With each of its texts, and its tags together, held to `most` tokens."""
    parts: Plain = {key: _opening(item[key], most) for key in _TEXTS if isinstance(item.get(key), str)}
    parts |= {key: shortened(value, most) for key, value in item.items() if isinstance(value, dict)}
    if item.get("tags") and isinstance(item["tags"][0], str):
        parts["tags"] = _first_tags(item["tags"], most)
    return item if parts.items() <= item.items() else item | parts | {"cut": True}


def paged(context: Context, offset: int) -> Context:
    """With a page of its first memory's long texts, from `offset` characters in."""
    root = context.nodes[0]
    long = {key: text for key in _TEXTS if len(text := getattr(root, key) or "") > SUMMARY_LENGTH}
    length = max(map(len, long.values()), default=0)
    if not 0 <= offset < max(length, 1):
        raise LetheError(f"offset should be from 0 to {max(length - 1, 0)} for this memory, not {offset}.")
    tags = tuple(_first_tags(list(root.tags), PAGE_TOKENS // 4))
    root = replace(root, tags=tags, cut=tags != root.tags)

    def until(end: int) -> Plain:
        return {key: text[offset:end] for key, text in long.items()}

    def cost(end: int) -> int:
        return tokens(replace(root, **until(end)))

    end = length if cost(length) <= PAGE_TOKENS else bisect_right(range(length), PAGE_TOKENS, offset, key=cost) - 1
    more = end < length
    page = replace(root, **until(end), cut=root.cut or more, next_offset=end if more else None)
    return replace(context, nodes=[page, *context.nodes[1:]], cut=context.cut or page.cut)


def _lists(reply: Plain) -> list[str]:
    return [key for key, value in reply.items() if isinstance(value, list) and value and isinstance(value[0], dict)]


def _opening(text: str, most: int) -> str:
    while (cost := tokens(text)) > most:
        text = opening(text, len(text) * most // cost)
    return text


def _first_tags(tags: list[str], most: int) -> list[str]:
    return tags[: bisect_right(range(1, len(tags) + 1), most, key=lambda count: tokens(tags[:count]))]


def _thinned(reply: Plain, most: int, fewest: int) -> Plain:
    """The heaviest list loses its last, but a history loses the oldest change after its first."""
    lists = {key: list(reply[key]) for key in _lists(reply)}
    costs = {key: [tokens(item) for item in items] for key, items in lists.items()}
    while (excess := tokens(reply | lists) - most) > 0 and any(len(items) > fewest for items in lists.values()):
        while excess > 0 and (long := [key for key in lists if len(lists[key]) > fewest]):
            key = max(long, key=lambda key: sum(costs[key]))
            place = 1 if key == "changes" else -1
            lists[key].pop(place)
            excess -= costs[key].pop(place)
    if "nodes" in lists and "edges" in lists:
        ids = {node["id"] for node in lists["nodes"]}
        lists["edges"] = [edge for edge in lists["edges"] if {edge["from_id"], edge["to_id"]} <= ids]
    return reply | lists
