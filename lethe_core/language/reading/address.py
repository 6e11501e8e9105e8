"""Words that are said to someone: their courtesies, the hearer's name, and "you". `address.yaml` has the patterns."""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple, get_args

from lethe_core.language.packs import Pack
from lethe_core.language.reading.aims import folded
from lethe_core.language.text import capital, sentences
from lethe_core.names import plain_marks
from lethe_core.village.state import Courtesy

_PAUSE = re.compile(r"(?<=[,;:])\s+|(?<=\s)(?=¿)|(?<=\s[-–—]\s)")
_EDGES = " ,;:.!?¡¿…-–—"
_PART = re.compile(r"\{([a-z]+)\}")
_LONGEST = 160
"""The characters in a clause that may be a courtesy."""


class Address(NamedTuple):
    courtesies: tuple[Courtesy, ...]
    rest: tuple[str, ...]
    """The sentences that are left, without any word that only calls the hearer."""
    demands: tuple[str, ...] = ()
    """What was left of a sentence with a threat in it, which asserts nothing."""


@cache
def _pattern(pack: Pack, *path: str) -> re.Pattern[str]:
    data = source = pack.file("address")
    for step in path:
        source = source[step]
    return re.compile(_PART.sub(lambda part: data["parts"][part[1]], source).replace("\n", ""))


def addressed(text: str, hearer: str, pack: Pack) -> Address:
    courtesies: list[Courtesy] = []
    rest: list[str] = []
    demands: list[str] = []
    names = {folded(hearer), *folded(hearer).split()}
    for sentence in (part for each in sentences(text) for part in _terms(each, pack)):
        clauses, kept = [each for each in _PAUSE.split(sentence) if each.strip(_EDGES)], []
        threats = courtesies.count("threat")
        for index, clause in enumerate(clauses):
            bare = folded(clause).strip(_EDGES)
            if found := _courtesy(bare, names, pack):
                courtesies.append(found)
            elif not (clauses[1:] and index in (0, len(clauses) - 1) and _is_idle(bare, names, pack)):
                kept.append(clause.strip())
        if kept and len(kept) < len(clauses):
            sentence = capital(" ".join(kept).rstrip(_EDGES)) + (
                "?" if "?" in sentence and _asks(kept, clauses) else "."
            )
        if kept:
            (demands if courtesies.count("threat") > threats else rest).append(sentence)
    return Address(tuple(dict.fromkeys(courtesies)), tuple(rest), tuple(demands))


def _terms(sentence: str, pack: Pack) -> list[str]:
    """ "I'll pay you if you tell me who did it" is an offer, and then a question."""
    plain = folded(sentence)
    found = _pattern(pack, "bargain").search(plain) if len(plain) == len(sentence) else None
    if found and _courtesy(plain[: found.start()].strip(_EDGES), set(), pack) == "bribe":
        return [f"{sentence[: found.start()]}.", capital(sentence[found.end() :].rstrip(_EDGES)) + "?"]
    return [sentence]


def _asks(kept: list[str], clauses: list[str]) -> bool:
    """ "Ann took it, did you know?" does not."""
    return kept[-1] == clauses[-1].strip() or (len(clauses[-1].split()) < 3 and "¿" not in clauses[-1])


def _is_idle(clause: str, names: set[str], pack: Pack) -> bool:
    return clause in names or is_prompt(clause, pack) or _pattern(pack, "idle").fullmatch(clause) is not None


def _courtesy(clause: str, names: set[str], pack: Pack) -> Courtesy | None:
    if len(clause) > _LONGEST:
        return None
    words = clause.split()
    while words[1:] and words[-1] in names:
        words.pop()
    kinds: tuple[Courtesy, ...] = get_args(Courtesy)
    return next((each for each in kinds[::-1] if _pattern(pack, "courtesies", each).fullmatch(" ".join(words))), None)


def is_prompt(sentence: str, pack: Pack) -> bool:
    """Whether it only asks what the hearer makes of what went before, as "Did you know?" does."""
    return _pattern(pack, "prompt").fullmatch(folded(sentence).strip(_EDGES)) is not None


def presupposed(sentence: str, pack: Pack) -> str | None:
    """What "Did you know that …?" or "Let me tell you, …" asserts."""
    text = plain_marks(sentence).strip(_EDGES)
    found = _pattern(pack, "lead-in").match(folded(text))
    return capital(text[found.end() :].strip(_EDGES)) + "." if found and len(text[found.end() :].split()) > 1 else None


def with_hearer(text: str, hearer: str, pack: Pack) -> str:
    """With the hearer's name for "you"."""
    turned, name = plain_marks(text), hearer.replace("\\", r"\\")
    for source, wording in pack.file("address")["second_person"]:
        turned = re.sub(rf"(?i)(?<![\w'])(?:{source})(?![\w'])", wording.replace("{name}", name), turned)
    return text if turned == plain_marks(text) else turned


def with_names(sentence: str, meant: Mapping[str, str | None], pack: Pack) -> str:
    """With a name for each pronoun that stands for a `doer`, an `other` or a `thing`."""
    for role, source in pack.file("address")["pronouns"].items():
        if name := meant.get(role):
            sentence = re.sub(f"(?i){source}", name.replace("\\", r"\\"), sentence, count=1)
    return sentence
