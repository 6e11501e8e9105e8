"""Several requests in one call, so that a prompt's instruction and examples are paid for once.

A batch is one villager's. So its prompt holds only what they could say, and a change to it rewords nobody else.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from lethe_core.language.words import stems
from lethe_core.minds.model import replies
from lethe_core.minds.model.briefs import Brief
from lethe_core.minds.model.client import Completion
from lethe_core.minds.model.listener import Listener
from lethe_core.village.mind import Explain, Request, Rewrite

_NUMBER = re.compile(r"^[ \t*#(-]*([0-9])[.):]\**[ \t]*", re.MULTILINE)


class Item(NamedTuple):
    request: Request
    brief: Brief


def batched(requests: Iterable[Request], most: int, sort: Callable[[Request], object]) -> list[list[Request]]:
    """In the order of each batch's first request. What is said to one hearer never shares a prompt with anything."""
    batches: list[list[Request]] = []
    filling: dict[object, list[Request]] = {}
    for request in requests:
        owner = type(request), request.speaker.name, sort(request)
        batch = filling.get(owner)
        if batch is None or len(batch) == most or not isinstance(request, Explain | Rewrite):
            batches.append(batch := [])
            filling[owner] = batch
        batch.append(request)
    return batches


def numbered(text: str) -> dict[int, str]:
    """What follows each number that opens a line. If a number comes again, the first stands."""
    _, *parts = _NUMBER.split(text)
    return {int(number): part for number, part in reversed(list(zip(parts[::2], parts[1::2], strict=True)))}


def usable(items: Sequence[Item], listener: Listener, completion: Completion) -> list[str | None]:
    """The words for each item, which is checked as if it had been asked alone."""
    if len(items) == 1:
        return [replies.usable(*items[0], listener, completion)]
    parts = numbered(replies.unwrapped(completion.text))
    texts = []
    for number, item in enumerate(items, 1):
        part = Completion(completion.model, parts.get(number, ""), completion.cut_off and number + 1 not in parts)
        text = replies.usable(*item, listener, part)
        texts.append(text if text and not _borrows(text, item, items) else None)
    return texts


def _borrows(text: str, item: Item, items: Sequence[Item]) -> bool:
    """Whether it has a word that only its neighbours had. One of them may be a secret, and these words will travel."""
    theirs = stems(" ".join(each.brief.draft for each in items))
    return bool(stems(text) & (theirs - stems(item.brief.draft)))
