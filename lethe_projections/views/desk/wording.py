"""The few words by which a statement that has no deed can still be checked. They are tried in every language."""

import re
from collections.abc import Collection
from functools import cache

from lethe_core.language.packs import PACKS
from lethe_core.language.reading.grammar import grammar_of
from lethe_core.language.words import WORD, any_of, pack_of, stem, unaccented, words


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


def joined_with(name: str, text: str, people: Collection[str]) -> list[str]:
    """The name, and any that the text lists with it, as in "Ann, Ben and Cy"."""
    if len(people) > 1:
        one = rf"\b(?:{'|'.join(map(re.escape, sorted(people, key=len, reverse=True)))})\b(?!['’])"
        for run in re.finditer(rf"{one}(?:, {one})*,? {any_of(words_for('and'))} {one}", text):
            if name in (listed := re.findall(one, run[0])):
                return listed
    return [name]


def is_done_together(wording: str) -> bool:
    """Of a user's own deed, such as "{actor} eloped with {other}"."""
    return any(f" {word} {{other}}" in wording for word in words_for("with"))


def numbers_in(text: str) -> set[str]:
    return {word for word in words(text) if word.isdigit() or stem(unaccented(word)) in words_for("numbers")}
