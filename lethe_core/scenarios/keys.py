"""The many ways in which people spell a form's keys. Each pack's `scenario.yaml` lists them."""

from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from functools import cache, lru_cache, partial
from typing import NamedTuple

from lethe_core.language.packs import PACKS, Pack
from lethe_core.language.words import unaccented
from lethe_core.scenarios.written import key_of

SLIP = 0.83
"""How like a known word another must be, to be refused where any word would do."""
NEAR, FAINT = 0.75, 0.7
"""How like a key a slip is, to be read as that key; and to have one of the form's own suggested."""


def folded(key: object) -> str:
    """So that knownBy, known_by and "Known by" are one."""
    return unaccented(key_of(str(key))).replace("_", "")


def listed_in(text: str) -> list[str]:
    return [each.strip() for each in text.split(",") if each.strip()]


def slip_for(word: str, known: Iterable[str]) -> str | None:
    """The known word that this one is plainly a slip of the fingers for."""
    alike = [each for each in known if each[:1] == word[:1] and abs(len(each) - len(word)) < 2]
    best = max(alike, key=partial(_likeness, word), default=None)
    return best if best and _likeness(word, best) >= SLIP else None


def _likeness(slip: str, word: str) -> float:
    """From 0 to 1. Two letters that have changed places count for little."""
    ratio = SequenceMatcher(None, slip, word).ratio()
    return max(ratio, SLIP) if slip[:1] == word[:1] and sorted(slip) == sorted(word) else ratio


class Nearest(NamedTuple):
    key: str
    is_sure: bool


class Keys:
    """A key fills a field, or is set aside under its own name in one such as `notes`.

    One that could do either, such as `title`, fills the field if no other key does.
    """

    def __init__(self, fields: tuple[str, ...], section: str) -> None:
        self.own = fields
        self.fields = {folded(field): field for field in fields}
        self.asides: dict[str, str] = {}
        self.packs: dict[str, Pack] = {}
        self._spelled = dict(self.fields)
        for pack in PACKS:
            for key, field in _synonyms(pack, section):
                if field in fields and folded(key) not in self.fields:
                    self.fields[folded(key)], self.packs[folded(key)] = field, pack
                    self._spelled[folded(key)] = key
            for key, field in _asides(pack, section):
                if field in fields:
                    self.asides.setdefault(folded(key), field)
                    self._spelled.setdefault(folded(key), key)

    def __contains__(self, key: object) -> bool:
        return folded(key) in self._spelled

    def field(self, key: object) -> str | None:
        return self.fields.get(folded(key))

    @lru_cache(maxsize=1024)  # noqa: B019 (there is one for each kind of form)
    def nearest(self, key: str) -> Nearest | None:
        slip, own = folded(key)[:80], [*map(folded, self.own)]
        alike = [each for each in self._spelled if each[:1] == slip[:1] or each in own]
        best = max(alike, key=partial(_likeness, slip))
        if _likeness(slip, best) >= NEAR:
            return Nearest(self._spelled[best], is_sure=True)
        best = max(own, key=partial(_likeness, slip))
        return Nearest(self._spelled[best], is_sure=False) if _likeness(slip, best) >= FAINT else None


keys_of = cache(Keys)


def _synonyms(pack: Pack, section: str) -> Iterator[tuple[str, str]]:
    table = pack.file("scenario")["keys"]
    for name in (*section.split(), "any"):
        yield from ((key, field) for field, keys in table.get(name, {}).items() for key in keys.split())


def _asides(pack: Pack, section: str) -> Iterator[tuple[str, str]]:
    data = pack.file("scenario")
    for name in (*section.split(), "any"):
        yield from ((key, "notes") for key in data["notes"].get(name, "").split())
    if "person" in section.split():
        terms = (key_of(term) for each in data["relations"].values() for term in listed_in(each))
        yield from ((key, "regards") for term in terms for key in (term, f"{term}s"))
    if section == "faction":
        yield from ((key, "regards") for keys in data["standings"].values() for key in listed_in(keys))
