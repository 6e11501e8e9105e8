"""The few words by which a statement that has no deed can still be checked. They are tried in every language."""

import re
from functools import cache

from lethe_core.language.packs import PACKS
from lethe_core.language.reading.grammar import grammar_of
from lethe_core.language.words import WORD, pack_of, stem, unaccented, words


@cache
def words_for(meaning: str) -> frozenset[str]:
    """As stems."""
    return frozenset(stem(word) for pack in PACKS for word in pack.file("desk")["words"][meaning].split())


def has_a_word_for(meaning: str, text: str) -> bool:
    return any(stem(unaccented(word)) in words_for(meaning) for word in words(text))


def affirmed(text: str) -> str:
    """The text with its negation taken out. One that has none is handed back as it is."""
    swaps: dict[str, str] = pack_of(text).file("desk")["words"]["negations"]

    def swapped(found: re.Match[str]) -> str:
        return swaps.get(unaccented(found[0].lower().replace("’", "'")), found[0])

    plain = WORD.sub(swapped, text)
    return text if plain == text else " ".join(plain.split())


def crime_in(text: str) -> str | None:
    """The deed for which the text calls someone a name, such as a thief."""
    grammar = grammar_of(pack_of(text))
    return next(filter(None, (grammar.culprit_of(unaccented(word)) for word in words(text))), None)
