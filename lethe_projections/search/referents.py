"""The second hop: who "my sister" is, so that a question about her finds the facts that only say Bethan."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache

import regex

from lethe_core.data import packaged
from lethe_projections.search.questions import in_first_person
from lethe_projections.search.spelling import respelt
from lethe_projections.search.terms import STOP_WORDS, asked

MOST_PHRASES = 3
MOST_REFERENTS = 2

_ROLES = packaged(__package__, "roles.yaml")
_NAME = r"(?-i:(?:(?:Dr|Mr|Mrs|Ms|Miss)\.? )?(?P<name>\p{Lu}\p{Ll}[\w-]*)(?: \p{Lu}[\w-]+){0,2})"
"""Later facts seldom repeat a surname, so a name is its first word."""
_OWNED = regex.compile(r"\b(?P<owner>(?i:my|our|the)|\p{Lu}\w+'s) (?=(?P<first>\p{Ll}[\w-]*)(?: (?P<second>[\w-]+))?)")
_RELATIVE = regex.compile(
    r"(?i:(?:my |our )?(?P<role>\L<roles>))(?='s | \p{Ll})", roles=_ROLES["relatives"].split(", ")
)
_OWN = "my|our|the"
_QUALIFIED = r"(?:[\w-]+ ){0,2}"
_ENDS_THE_PHRASE = rf"(?!'s| (?!(?:{'|'.join(sorted(STOP_WORDS | {'since'}))})\b)\w)"
_ONLY_WHO = frozenset(["name", "named", "called", "call", "current", "new", "s"])

Having = Callable[[list[str]], dict[int, str]]
"""The texts of some memories that have any of these terms, by their numbers."""


@dataclass(frozen=True)
class Referent:
    name: str
    role: list[str]
    """The words that stand for the name."""
    question: str
    """With the name in place of the role."""
    bridge: int
    """The number of the memory that gives the role its name."""


def referents(question: str, having: Having) -> list[Referent]:
    """Whom the first role in the question that has a known holder may mean, the most recently told first."""
    for phrase in list(_OWNED.finditer(question))[:MOST_PHRASES]:
        for role, end in _roles(phrase):
            if holders := _holders(phrase["owner"], role, having):
                before, after = question[: phrase.start()], question[end:]
                if _asks_who(before + after):
                    return []
                return [
                    _onward(Referent(name, _words_for(role), before + name + after, bridge), after, having)
                    for name, bridge in list(holders.items())[:MOST_REFERENTS]
                ]
    return []


def _onward(referent: Referent, after: str, having: Having) -> Referent:
    """In "my wife's boss", the boss is meant, if a fact names one."""
    further = referents(referent.question, having) if after.startswith("'s ") else []
    return further[0] if further else referent


def by_name(fact: str, holders: Callable[[str], Collection[str]]) -> str:
    """With the name of the relative that it opens with in place of the role, if just one is known to have that."""
    if not (opening := _RELATIVE.match(plain := _plain(fact))):
        return fact
    name, *others = [*holders(opening["role"].lower())] or [""]
    return fact if not name or others or name in plain else name + plain[opening.end() :]


def holders_of(role: str, having: Having) -> Collection[str]:
    return _holders("my", role, having)


def _plain(fact: str) -> str:
    return in_first_person(respelt(fact))


def _roles(phrase: regex.Match[str]) -> Iterator[tuple[str, int]]:
    """Each with where it ends. Of two words, both may be the role (best friend), the first, or the second."""
    first, second = phrase["first"], phrase["second"]
    two = second and second.islower() and second not in STOP_WORDS
    if two:
        yield f"{first} {second}", phrase.end("second")
    if first not in STOP_WORDS:
        yield first, phrase.end("first")
    if two:
        yield second, phrase.end("second")


def _asks_who(rest: str) -> bool:
    """Whether the name itself is the answer."""
    words = set(asked(rest)) - STOP_WORDS - _ONLY_WHO
    return not words and not regex.search(r"(?i)\b(?:where|when|how|do|doing)\b", rest)


def _words_for(role: str) -> list[str]:
    same = next((words for words in map(str.split, _ROLES["same"]) if role in words), [role])
    return [*same, *_ROLES["kinds"].get(role, "").split()]


def _holders(owner: str, role: str, having: Having) -> dict[str, int]:
    words, own = _words_for(role), not owner.endswith("'s")
    phrases = [(cue, form) for roles, cue, form in _ROLES["phrases"] if own and words[0] in roles.split()]
    texts = having([*(max(asked(word), key=len, default="") for word in words), *(cue for cue, _ in phrases)])
    cues = [*words, *(cue for cue, _ in phrases)]
    texts = {number: _plain(text) for number, text in texts.items() if any(cue in text.lower() for cue in cues)}
    holders: dict[str, int] = {}
    for number in sorted(texts, reverse=True):
        by_phrase = (match["name"] for _, form in phrases for match in _pattern(form).finditer(texts[number]))
        for name in [*_names_beside(words, _OWN if own else owner, texts[number]), *by_phrase]:
            if name.lower() not in STOP_WORDS - {"will"}:
                holders.setdefault(name, number)
    return holders


def _names_beside(words: list[str], owners: str, text: str) -> Iterator[str]:
    """Each form is what stands before a role's word and what after, so that no pattern is compiled for one role."""
    owned = rf"(?:{owners}) {_QUALIFIED}"
    # A note leaves out "my", as in "landlord is Mr Shah".
    bare = r"|(?:^|[.,!] |\bwith )(?:(?:new|little|big|baby) )?" if owners == _OWN else ""
    forms = [
        (rf"\b{owned}{bare}", r"(?:'s name)?[,:]? (?:is |was )?(?:now )?(?:called |named )?NAME"),
        (rf"NAME(?:,| is|(?: has|'s) been|'s| became| as)(?: now)? {owned}", _ENDS_THE_PHRASE),
        (rf"(?:\b(?:I|we) (?:\w+ ){{1,2}}|\b(?:me|us) |^(?:got|have) )an? {_QUALIFIED}", r",? (?:called |named )?NAME"),
    ]
    for word in re.finditer(rf"\b(?:{'|'.join(map(re.escape, words))})\b", text, re.IGNORECASE):
        for before, after in forms:
            if (right := _pattern(after).match(text, word.end())) and (
                left := _pattern(rf"(?:{before})\Z").search(text, 0, word.start())
            ):
                yield (left.groupdict() | right.groupdict())["name"]


@lru_cache(maxsize=64)
def _pattern(form: str) -> regex.Pattern[str]:
    return regex.compile(form.replace("NAME", _NAME), regex.IGNORECASE)
