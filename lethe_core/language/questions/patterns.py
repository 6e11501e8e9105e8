"""Patterns over a question's tokens. `en/questions.yaml` opens with how they are written."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from lethe_core.language.packs import Pack
from lethe_core.language.questions.tokens import Token, Tokens, data
from lethe_core.language.words import unaccented
from lethe_core.village.interview.question import Kind

_PIECE = re.compile(r"<(\w+)>|([\w']+[~!]?|,)|(\S)")
_MARKS = {
    "(": "(?:", ")": ")", "[": "(?:", "]": ")?", "{": "(", "}": ")", "|": "|", "^": "^", "$": "$",
    "*": r"((?:\S+ )*?)",
}  # fmt: skip

Replacing = Callable[[str, Pack], Tokens]
"""Reads the words that a rewrite puts in."""


class Match(NamedTuple):
    start: int
    end: int
    kept: frozenset[int]
    """The tokens in it that the pattern does not use up."""

    def rest(self, tokens: Tokens, spared: frozenset[str]) -> Tokens:
        used = set(range(self.start, self.end)) - self.kept
        return [token for index, token in enumerate(tokens) if index not in used or token.word in spared]


class Row:
    """Tokens, written out once for all the patterns that are tried on them."""

    def __init__(self, tokens: Tokens) -> None:
        self.tokens = tokens
        self._text = "".join(f"{token.word}/{token.tag} " for token in tokens)

    def match(self, pattern: str, pack: Pack, start: int = 0) -> Match | None:
        found = _compiled(pattern, pack).search(self._text, start and self._offset(start))
        if found is None:
            return None
        spans = (found.span(group) for group in range(1, found.re.groups + 1) if found[group])
        kept = (index for first, last in spans for index in range(self._index(first), self._index(last)))
        return Match(self._index(found.start()), self._index(found.end()), frozenset(kept))

    def _index(self, offset: int) -> int:
        return self._text.count(" ", 0, offset)

    def _offset(self, index: int) -> int:
        return sum(len(token.word) + len(token.tag) + 2 for token in self.tokens[:index])


def _rewritten(tokens: Tokens, pattern: str, replacement: Tokens, pack: Pack) -> Tokens:
    """Each match gives way to the replacement, followed by what it kept; or led by that, if it began with it."""
    start = 0
    while (found := Row(tokens).match(pattern, pack, start)) and found.end > found.start:
        used = [index for index in range(found.start, found.end) if index not in found.kept]
        at = used[0] if used else found.start
        kept = [tokens[index] for index in sorted(found.kept) if index >= at]
        tokens = [*tokens[:at], *replacement, *kept, *tokens[found.end :]]
        start = at + len(replacement) if replacement else found.start if used else found.end
    return tokens


@lru_cache(maxsize=1 << 11)
def rewritten(tokens: tuple[Token, ...], table: str, pack: Pack, read: Replacing) -> tuple[Token, ...]:
    """By each of a table's rewrites in turn. A conversation reads its earlier questions again with every new one."""
    row = Row(list(tokens))
    for pattern, replacement in data(pack)[table]:
        if row.match(pattern, pack):
            row = Row(_rewritten(row.tokens, pattern, read(replacement, pack), pack))
    return tuple(row.tokens)


@lru_cache(maxsize=1 << 11)
def first_fit(shape: tuple[Token, ...], table: str, pack: Pack) -> tuple[Kind, Match] | None:
    """The first of a table's patterns that fits, with or without such a tail as "around here"."""
    rules, rows = data(pack), [Row(list(shape))]
    while (tail := rows[-1].match(rules["tail"], pack)) and tail.start:
        rows.append(Row(list(shape[: tail.start])))
    patterns = ((kind, each) for entry in rules[table] for kind, several in entry.items() for each in several)
    return next(((kind, found) for kind, each in patterns for row in rows if (found := row.match(each, pack))), None)


def plain(words: str) -> Tokens:
    return [Token(word) for word in words.split()]


@cache
def _compiled(pattern: str, pack: Pack) -> re.Pattern[str]:
    return re.compile(rf"(?<!\S)(?:{_translated(pattern, pack)})")


def _translated(pattern: str, pack: Pack) -> str:
    def piece(found: re.Match[str]) -> str:
        phrase, word, mark = found.groups()
        if phrase:
            return f"(?:{_translated(data(pack)['phrases'][phrase], pack)})"
        if mark:
            return _MARKS[mark]
        if word.isupper():
            tag = word.removesuffix("!")
            token = r"\S+ " if tag == "WORD" else rf"[^\s/]*/{tag} "
            return f"({token})" if tag == word else f"(?:{token})"
        return unaccented(word).replace("~", r"\w*").replace("ñ", "[ñn]") + r"/\w* "

    return "".join(map(piece, _PIECE.finditer(pattern)))


@cache
def literals(pack: Pack) -> frozenset[str]:
    """Every word that the pack's patterns look for."""
    rules = data(pack)
    patterns = [
        *rules["phrases"].values(),
        *(pattern for pattern, _ in (*rules["rewrites"], *rules["of_the_asker"])),
        *(pattern for entry in rules["kinds"] for each in entry.values() for pattern in each),
    ]
    return frozenset(
        unaccented(word) for pattern in patterns for _, word, _ in _PIECE.findall(pattern) if word.islower()
    )
