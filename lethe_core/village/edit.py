"""The difference between two texts, so that an event need not hold both."""

from bisect import bisect

from lethe_core.village.value import Value


class Edit(Value, frozen=True, array_like=True):
    """Put `words` in place of the characters from `start` up to `end`."""

    start: int
    end: int
    words: str

    def applied(self, text: str) -> str:
        return text[: self.start] + self.words + text[self.end :]


def edit_between(text: str, other: str) -> Edit | None:
    """The one edit that makes `text` into `other`, or None if they are the same."""
    if text == other:
        return None
    start = _shared_start(text, other)
    tail = _shared_start(text[start:][::-1], other[start:][::-1])
    return Edit(start, len(text) - tail, other[start : len(other) - tail])


def _shared_start(text: str, other: str) -> int:
    return bisect(range(1, len(other) + 1), False, key=lambda size: not text.startswith(other[:size]))
