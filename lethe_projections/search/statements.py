"""A short fact, read for whom it is about, which attribute it gives, and whether it tells of a change.

It is a shallow reading by the lists in changes.yaml. A language model would read better, but not in a millisecond.
"""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, takewhile
from typing import Literal

from lethe_core.data import packaged
from lethe_core.language.words import stem
from lethe_projections.search.spelling import respelt
from lethe_projections.search.terms import STOP_WORDS, terms

LONGEST = 400
"""A longer text says many things, and is not replaced as a whole."""

Tense = Literal["present", "past", "former"]
Sort = Literal["figure", "name", "place", "plain"]

_LISTS = packaged(__package__, "changes.yaml")


def _pattern(alternatives: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?=\S)(?:{alternatives.replace(' |', '|')})\b")


def _stems(listed: str) -> frozenset[str]:
    return frozenset(map(stem, terms(listed)))


_ENDING, _BEGINNING, _ASIDE, _FORMER, _PAST, _PRESENT = (
    _pattern(_LISTS[name]) for name in ("endings", "beginnings", "asides", "former", "past", "present")
)
_MANY, _FILLER, _NUMBERS, _LABELS = (_stems(_LISTS[name]) for name in ("many", "filler", "numbers", "labels"))
_DAYS = _stems(_LISTS["days"]) | _NUMBERS
_KIN = {word: group.split()[0] for group in _LISTS["kin"].split(",") for word in group.split()}
KIN = frozenset(map(stem, _KIN.values()))
_LOOSE_KIN = _stems(_LISTS["loose_kin"])
_SAYS = {name: _pattern(each["says"]) for name, each in _LISTS["attributes"].items() if "says" in each}
TERMS_OF = {name: terms(each["words"]) for name, each in _LISTS["attributes"].items()}
_ATTRIBUTES_OF: dict[str, set[str]] = defaultdict(set)
for _name, _terms in TERMS_OF.items():
    for _term in _terms:
        _ATTRIBUTES_OF[stem(_term)].add(_name)
_NAMED_AFTER = {stem(name): {name} for name in TERMS_OF}

_IRREGULAR_PAST = frozenset(
    word for forms in packaged(__package__, "english.yaml")["irregular"].split(",") for word in forms.split()[1:]
) | set(_LISTS["other_pasts"].split())
_AUXILIARIES = frozenset({"is", "are", "has", "have", "will", "can", "now", "no", "just", "and", "only", "never"})
_WORD = re.compile(r"\w+(?:'\w+)?")
_TURN = re.compile(r"(?:^|[\]\n)] ?)([A-Z][\w .]{0,30}): (?s:.*)(?:[?!]|\b(?i:i|my|we|you|your|thanks|yeah|wow)\b)")
_LEAD_IN = re.compile(
    r"^(?:(?:as of|since|after|from|last|this|in|on) [^,]{1,30},|\w+:|\w+ly,"
    r"|(?:today|yesterday|from now on|these days),?) ",
    re.IGNORECASE,
)
_THE_USER = re.compile(r"\b(?:the user|^user)('s)?\b", re.I)
_COPULA = re.compile(r" (?:is|are|will be) |: | = ")
_PLACE = re.compile(r"(?:in|on|at|under|behind|with|by|inside|next to)\b")
_SENTENCE = re.compile(r"\b(?:i|we|my|our|the|now|has|have|\w+[^\Ws]s (?:on|at|in|to|an?))\b")
_THEME = re.compile(r"(?:the|my|our) (?:new |current )?((?:\S+ ){1,3}?)(?:is|are|has|have|was|will|\w+ed)\b")
_AMOUNT = re.compile(r"[1-9],?\d[\d,]*(?:\.\d+)?")
_NOW = re.compile(r"\b(?:now|currently)\b")
_USER = re.compile(r"\b(?:i|me|my|we|us|our)\b")
_OWNED = re.compile(r"\b(?:as|is|is now|be|became) (?:my|our) (\w+(?: \w+)?)")
_LIVELIHOOD = re.compile(r"\b(?:for a living|profession|occupation)\b", re.IGNORECASE)
_NEGATION = re.compile(r"n't\b|\b(?:not|never|no)\b")


@dataclass(frozen=True, slots=True)
class Statement:
    """Its sets hold stems."""

    written: str
    text: str
    """In lower case."""
    subject: frozenset[str]
    """The name or the relative that it is about. Empty for the user, and for things."""
    words: frozenset[str]
    names: frozenset[str]
    """Besides the subject."""
    figures: frozenset[str]
    """Numbers and times."""
    amounts: tuple[float, ...]
    """Its numbers of two digits or more."""
    theme: tuple[str, ...]
    """The thing that it opens with, as in "The Kestrel launch has slipped"."""
    head: frozenset[str]
    """What stands before "is", if that is there."""
    sort: Sort
    """Of what stands after it."""
    attributes: frozenset[str]
    ends: bool
    begins: bool
    denies: bool
    is_now: bool
    is_own: bool
    """It opens with "I" or "we"."""
    involves_user: bool
    is_sentence: bool
    """And not a label, such as "Tea with Ann"."""
    is_episode: bool
    is_aside: bool
    is_one_of_many: bool

    @property
    def values(self) -> frozenset[str]:
        return self.names | self.figures

    @property
    def has_number(self) -> bool:
        return any(figure[0].isdigit() or figure in _NUMBERS for figure in self.figures)

    @property
    def is_news(self) -> bool:
        return self.ends or self.begins

    def is_on(self, query: str) -> bool:
        """Whether it touches on an attribute that the query asks for."""
        return any(self.attributes & each for each in _attributes_asked(query))

    def has_amount_like(self, other: "Statement") -> bool:
        """Another, of much the same size, as a rent or a weight is after it has changed."""
        return any(own != theirs and 0.6 < own / theirs < 1.7 for own in self.amounts for theirs in other.amounts)

    def gives(self, attribute: str) -> bool:
        return attribute in _SAYS and bool(_SAYS[attribute].search(self.text))

    @property
    def topics(self) -> frozenset[str]:
        """The attributes that it gives a value, or failing those, all that it touches on."""
        return frozenset(filter(self.gives, self.attributes)) or self.attributes

    @property
    def change_words(self) -> frozenset[str]:
        """Those, such as "moved", that say that something changed, and not what."""
        return content(" ".join(match[0] for match in _ENDING.finditer(self.text)))

    @property
    def owned(self) -> frozenset[str]:
        """What it calls the user's, as in "Huw has taken over as my manager"."""
        return content(" ".join(_OWNED.findall(self.text)))


@lru_cache(maxsize=4096)
def read(prose: str, name: str = "") -> Statement | None:
    """None for what states no one fact: a long text, a question, or a turn of a dialogue.

    A fact with no subject, such as "Lives in Oslo", is about whom it is named after.
    """
    if len(prose) > LONGEST or prose.endswith("?") or _is_turn(prose):
        return None
    text = _THE_USER.sub(lambda match: "my" if match[1] else "I", " ".join(respelt(prose).split()))
    ends = bool(_ENDING.search(lower := text.lower()))
    clause = _LEAD_IN.sub("", text) if ends or "," in text else text
    if not (tokens := _WORD.findall(clause)):
        return None
    words, subject = content(text), _subject(clause, tokens)
    if name and not subject and tokens[0].lower() not in STOP_WORDS - {"is", "has", "was", "no"}:
        subject = content(name.partition(": ")[0])
    figures = frozenset(word for word in words if word in _DAYS or word[0].isdigit())
    names = content(" ".join(token for token in tokens[1:] if not token.islower()))
    head, *rest = _COPULA.split(clause, maxsplit=1)
    return Statement(
        written=text,
        text=lower,
        subject=subject,
        words=words | subject,
        names=names - figures - subject,
        theme=tuple(map(stem, _WORD.findall(theme[1]))) if (theme := _THEME.match(lower)) else (),
        figures=figures,
        amounts=tuple(float(each.replace(",", "")) for each in _AMOUNT.findall(text)),
        head=content(_BEGINNING.sub("", head.lower())) if rest else frozenset(),
        sort=_sort(rest[0]) if rest else "plain",
        attributes=_attributes(words),
        ends=ends,
        begins=bool(_BEGINNING.search(lower)),
        denies=bool(_NEGATION.search(lower)),
        is_now=bool(_NOW.search(lower)),
        is_own=tokens[0].lower().partition("'")[0] in ("i", "we"),
        involves_user=bool(_USER.search(lower)),
        is_sentence=bool(subject or rest or _SENTENCE.search(lower)),
        is_episode=not rest and any(_is_past(token.lower()) for token in tokens[:1] + _verb_places(tokens)),
        is_aside=bool(_ASIDE.search(lower)),
        is_one_of_many=not _MANY.isdisjoint(words),
    )


def _attributes(words: frozenset[str]) -> frozenset[str]:
    return frozenset(name for word in words for name in _ATTRIBUTES_OF.get(word, ()))


def has_attributes_asked(question: str, text: str) -> bool:
    """Whether the question asks for a known attribute, and the text touches on each in words of its own."""
    if not (wanted := _attributes_asked(question)):
        return False
    touched = _attributes(content(text) - content(question))
    return all(each & touched for each in wanted)


def is_of_other_kin(question: str, text: str) -> bool:
    """Whether both name relatives, and not the same."""
    wanted = content(question) & KIN
    if not (wanted and (given := content(text) & KIN)):
        return False
    return wanted.isdisjoint(given) and _LOOSE_KIN.isdisjoint(wanted | given)


@lru_cache(maxsize=16)
def _attributes_asked(question: str) -> list[set[str]]:
    """For each word that stands for any, those that it may stand for. One named after it is the one meant."""
    words = content(_LIVELIHOOD.sub("job", question))
    return [_NAMED_AFTER.get(word, _ATTRIBUTES_OF[word]) for word in words if word in _ATTRIBUTES_OF]


def tense_of(query: str) -> Tense:
    """Whether a question is about how things are, about something that happened, or about how they used to be."""
    lower = query.lower().replace("’", "'")
    is_past = bool(_PAST.search(lower))
    if _PRESENT.search(lower) and not is_past:
        return "present"
    if (former := _FORMER.search(lower)) and (is_past or not former[0].startswith(("use ", "before", "earlier"))):
        return "former"
    return "past" if is_past else "present"


@lru_cache(maxsize=256)
def content(text: str) -> frozenset[str]:
    """The stems of the words that say what it is about."""
    return frozenset(chain.from_iterable(map(_stems_in, text.split())))


@lru_cache(maxsize=1 << 14)
def _stems_in(word: str) -> frozenset[str]:
    telling = (term for term in terms(word, asking=True) if term not in STOP_WORDS)
    return frozenset(stem(_KIN.get(term, term)) for term in telling) - _FILLER


def _is_turn(prose: str) -> bool:
    """Of a dialogue. A label, as in "Update: I moved" or "Car: my Golf", names no speaker."""
    turn = _TURN.search(prose)
    return bool(turn and not (content(turn[1]) <= _LABELS or _attributes(content(turn[1]))))


def _is_past(word: str) -> bool:
    return word in _IRREGULAR_PAST or (len(word) > 4 and word.endswith("ed") and not word.endswith("eed"))


def _verb_places(tokens: list[str]) -> list[str]:
    """Where the main verb could be, up to the first word that may be one in the present."""
    places = [token for token in tokens[1 : 7 if tokens[0].lower() in ("my", "our", "the") else 2] if token.islower()]
    return list(takewhile(lambda word: word == "was" or not (word.endswith("s") or word in _AUXILIARIES), places))


def _subject(clause: str, tokens: list[str]) -> frozenset[str]:
    first, *rest = (token.removesuffix("'s") for token in tokens[:4])
    if first.lower() in ("my", "our"):
        for place, word in enumerate(rest[:2]):
            if word in _KIN:
                return content(" ".join([word, *(name for name in rest[place + 1 : place + 2] if name.istitle())]))
        return frozenset()
    if first.lower() in _KIN:
        return frozenset([stem(_KIN[first.lower()])])
    if not (rest and first[0].isupper()) or stem(first.lower()) in _ATTRIBUTES_OF:
        return frozenset()
    if _ENDING.match(first.lower()) or _BEGINNING.match(first.lower()):
        return frozenset()
    after = rest[0]
    is_verb = (
        after in _AUXILIARIES or _is_past(after) or (after.endswith(("s", "ly", "n't")) and after not in STOP_WORDS)
    )
    is_name = (
        first != tokens[0]
        or clause.startswith(f"{first}, ")
        or is_verb
        or (after.istitle() and not _is_past(first.lower()))
    )
    return content(first) if is_name else frozenset()


def _sort(value: str) -> Sort:
    opening = [word for word in _WORD.findall(value) if word.lower() not in STOP_WORDS][:3]
    if any(word[0].isdigit() or stem(word.lower()) in _DAYS for word in opening[:2]):
        return "figure"
    if _PLACE.match(value):
        return "place"
    return "name" if any(word[0].isupper() for word in opening[:1]) or "@" in value else "plain"
