"""People who are named by what they are: "the sheriff", where only one person has that role or title."""

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache

from lethe_core.language.nouns import noun
from lethe_core.language.packs import PACKS
from lethe_core.language.words import listed


@lru_cache(maxsize=1 << 12)
def _is_title(word: str) -> bool:
    return any(word in listed(pack, "titles") or noun(word, pack).kind == "person" for pack in PACKS)


def holders(roles: Mapping[str, str]) -> dict[str, str]:
    """By each role or title that only one of them has."""
    found = defaultdict(set)
    for name, role in roles.items():
        first, *rest = name.casefold().split()
        for office in filter(None, (role.casefold(), first if rest and _is_title(first) else None)):
            found[office].add(name)
    return {office: next(iter(names)) for office, names in found.items() if len(names) == 1}


def with_holders(text: str, held: Mapping[str, str]) -> tuple[str, set[str]]:
    """The text with names for them, and those names. "The Widow Harker" is named already."""
    named, plain = set(), text.casefold()
    for office in sorted((each for each in held if each in plain), key=len, reverse=True):
        for pack in PACKS:
            for article, left in pack.file("cues")["before_a_role"].items():
                pattern = rf"(?<![\w'])(?i:{article} {re.escape(office)})(?![\w-]| [A-ZÁÉÍÓÚ])"
                text, count = re.subn(pattern, f"{left} {held[office]}".strip().replace("\\", r"\\"), text)
                named |= {held[office]} if count else set()
    return text, named
