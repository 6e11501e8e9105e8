"""What can be read off a question's words: whom it is about, and what sort of answer it wants."""

from collections.abc import Iterable
from functools import lru_cache

import regex

from lethe_core.data import packaged
from lethe_projections.search.spelling import respelt
from lethe_projections.search.terms import STOP_WORDS, terms

_ASKING = packaged(__package__, "asking.yaml")
_QUESTION, _ABOUT, _WHICH, _LABEL = (
    regex.compile(_ASKING[form], regex.IGNORECASE) for form in ("question", "about", "which", "label")
)
_SORTS = [
    (regex.compile(sort["asked"], regex.IGNORECASE), regex.compile(sort["given"], regex.IGNORECASE), "or_name" in sort)
    for sort in _ASKING["sorts"].values()
]
_PERSON = [
    (regex.compile(pattern), first)
    for pattern, first in {
        r"\b(?:[Tt]he user|^[Uu]ser)'s\b": "my",
        r"\b[Dd]oes the user\b": "do I",
        r"\b[Ii]s the user\b": "am I",
        r"\b[Hh]as the user\b": "have I",
        r"(?<=\b(?:for|to|about|with|of|from|by) )the user\b": "me",
        r"\b(?:[Tt]he user|^User) is\b": "I am",
        r"\b(?:[Tt]he user|^User) has\b": "I have",
        r"\b(?:[Tt]he user|^User)\b": "I",
    }.items()
]
_CAPITALISED = regex.compile(r"(?<=[\w,;] )\p{Lu}\p{Ll}+")
_TELLING = regex.compile(r"\d|^ (?:\w+ \w+ )?(?:is|are|was|were)\b|\b(?:called|named)\b")
_WORD = regex.compile(r"\p{L}+")


def in_first_person(text: str) -> str:
    """A model stores "the user's dog" and a person asks about "my dog", or the other way about."""
    text = text.replace("’", "'")
    for pattern, first in _PERSON if "ser" in text else ():
        text = pattern.sub(first, text)
    return text


def names_in(question: str, texts: Iterable[str]) -> set[str]:
    """The terms that the question or the texts write as names, and the texts never as plain words."""
    texts = list(texts)
    words = {word for text in texts for word in _WORD.findall(text)}
    named = {word for text in (question, *texts) for word in _CAPITALISED.findall(text)}
    openings = [first[0] for text in texts if (first := _WORD.match(text))]
    named |= {word for word in openings if word.istitle() and openings.count(word) > 1}
    return set(terms(" ".join(word for word in named if word.lower() not in words))) - STOP_WORDS


def plainly(query: str) -> str:
    """Respelt, in the first person, and without "tell me about"."""
    query = in_first_person(respelt(query.strip()))
    topic = _ABOUT.sub("", query).strip(" ?.")
    return topic if topic and _ABOUT.match(query) else query


def is_question(query: str) -> bool:
    return bool(_QUESTION.search(query))


def asks_by_label(question: str) -> bool:
    return bool(_LABEL.match(question))


def is_of_the_sort_asked(question: str, text: str) -> bool:
    """False if it asks for a time, a number, a name, a colour or the like, and the text has none."""
    if not (sort := _sort_asked(question)):
        return not _only_echoes(question, text)
    given, or_name = sort
    return bool(given.search(text) or (or_name and _new_names(question, text)))


@lru_cache(maxsize=16)
def _sort_asked(question: str) -> tuple[regex.Pattern[str], bool] | None:
    return next(((given, or_name) for asked, given, or_name in _SORTS if asked.search(question)), None)


def _only_echoes(question: str, text: str) -> bool:
    """As "I planted a tree" does when asked which tree, and "the tree is an oak" does not."""
    if not (which := _WHICH.match(question)):
        return False
    thing = rf"(?<!\b(?:is|was|as) )\b(?:an?|the|my|our) (?:new )?{which[1]}\b(?!\s*[,:(—-]| of\b)(.*)"
    echo = regex.search(thing, text, regex.IGNORECASE)
    return bool(echo and not _TELLING.search(echo[1]) and not _new_names(question, text.partition(" ")[2]))


def _new_names(question: str, text: str) -> set[str]:
    capitalised = {word.lower() for word in _WORD.findall(text) if not word.islower()}
    return capitalised - (STOP_WORDS - {"will"}) - set(_WORD.findall(question.lower()))


def subject_of(text: str) -> str:
    """Its first word as a term, which is often whom it is about or who said it."""
    first = _WORD.match(text)
    return "".join(terms(first[0])[:1]) if first and first[0].istitle() else ""
