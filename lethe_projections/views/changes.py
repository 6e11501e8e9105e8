"""Which words changed between two versions of a text."""

import re
from difflib import SequenceMatcher
from typing import Literal

from lethe_projections.views.view import View

_TOKEN = re.compile(r"\s*(?:[\w'’-]+|\S)")


class Passage(View, frozen=True, kw_only=True):
    change: Literal["kept", "removed", "added"]
    text: str


def changed_words(was: str, text: str) -> tuple[Passage, ...]:
    """The kept and removed passages spell `was`, and the kept and added ones spell `text`."""
    old, new = _TOKEN.findall(was), _TOKEN.findall(text)
    passages = []
    for action, i, j, k, m in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if action == "equal":
            passages.append(Passage(change="kept", text="".join(old[i:j])))
        else:
            passages.append(Passage(change="removed", text="".join(old[i:j])))
            passages.append(Passage(change="added", text="".join(new[k:m])))
    return tuple(passage for passage in passages if passage.text)
