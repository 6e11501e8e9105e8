"""Roughly how many tokens a model would read a text as, with no tokenizer to load. It errs on the high side."""

from math import ceil

import msgspec
import regex

_PIECE = regex.compile(r"[A-Z]?[a-z]{1,4}|[A-Z]{1,2}|[0-9]{1,3}|[!-/:-@\[-`{-~]{1,3}|[\x00-\x1f]| (?=[ 0-9])")
"""Of ASCII. Each is about a token."""
_RATES = {
    regex.compile(r"\p{Cyrillic}+"): 0.7,
    regex.compile(r"[\p{Greek}\p{Arabic}\p{Hebrew}]+"): 1.3,
    regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}\p{Devanagari}--[^\x00-\uffff]]+", regex.V1): 1.6,
}
"""Tokens a character. Any other script is taken at a token a byte, which is the most that it can cost."""
_ASCII = regex.compile(r"[\x00-\x7f]+")


def tokens(value: object) -> int:
    """Of a text, or of anything else as JSON."""
    text = value if isinstance(value, str) else msgspec.json.encode(value).decode()
    count, rest = float(len(_PIECE.findall(text))), _ASCII.sub("", text)
    for script, rate in _RATES.items():
        length, rest = len(rest), script.sub("", rest)
        count += rate * (length - len(rest))
    return ceil(count + len(rest.encode(errors="replace")))
