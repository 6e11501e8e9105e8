"""The packs' phrases, and how their slots are filled. What goes into a slot is never read for slots again.

{x}            a subject, or after a preposition; {X} takes a capital
{x:obj}        a direct object: me, a Crane
{x:poss}       Crane's, my
{x:at}         on the quay
{x:bare}       with no article; {x:a} has the indefinite one
{x~was}        a verb, written in the third person singular and conjugated for x
{x:it|them}    by number; with four options, by gender too: {x:o|a|os|as}
{x:clitic}     a pronoun that goes before its verb, with {x:marked} where the name would go: me mató, mató a Crane
{x:dative}     the same, but said beside a name too: me mintió, le mintió a Crane
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from lethe_core.language.nouns import noun, with_article, without_article
from lethe_core.language.saying.grammar import Grammar, Mention
from lethe_core.language.text import capital

_SLOT = re.compile(r"\{(\w+)(?:([:~])([^{}]+))?\}")
_WITH_VERB = ("clitic", "dative", "enclitic")


class Slot(NamedTuple):
    name: str
    form: str = "subj"
    word: str = ""
    """The verb, the options or the template's own word, for the forms that have one."""
    capital: bool = False
    partner: str = ""
    """The other half of a subject such as "Ann and Bo"."""


Parts = tuple[str | Slot, ...]


@lru_cache(maxsize=8192)
def parsed(template: str, grammar: Grammar) -> Parts:
    parts: list[str | Slot] = []
    start = 0
    for found in _SLOT.finditer(template):
        name, mark, rest = found.groups("")
        before = template[start : found.start()]
        if mark == "~" or "|" in rest:
            form, word = "verb" if mark == "~" else "choice", rest
        else:
            governed = grammar.holds("prepositions", before.rstrip(" ").rpartition(" ")[2].lower())
            form, word = rest or ("prep" if governed else "subj"), ""
        parts += [before, Slot(name.lower(), form, word, name[0].isupper())]
        start = found.end()
    return tuple(filter(None, (*parts, template[start:])))


@lru_cache(maxsize=8192)
def slots_of(template: str) -> frozenset[str]:
    return frozenset(found[1].lower() for found in _SLOT.finditer(template))


def filled(parts: Parts, mentions: Mapping[str, Mention], grammar: Grammar) -> str:
    text = ""
    for part in parts:
        if isinstance(part, str):
            text = text + part if text[-1:] not in ("", " ") else _after_gap(text, part)
        elif words := _said(part, mentions, grammar):
            text = grammar.joined(text, capital(words) if part.capital else words)
    return text.rstrip(" ")


def _after_gap(text: str, part: str) -> str:
    """A slot that comes to nothing leaves no space behind."""
    return text.rstrip(" ") + part if text and part[0] in " ,.;:!?" else text + part.lstrip(" ")


def _said(slot: Slot, mentions: Mapping[str, Mention], grammar: Grammar) -> str:
    who = mentions[slot.name]
    if slot.partner:
        return _paired(slot, who, mentions[slot.partner], grammar)
    match slot.form:
        case "verb":
            return (who.implied and grammar.implied(slot.word)) or grammar.conjugated(slot.word, who.person)
        case "choice":
            options = slot.word.split("|")
            return options[who.plural if len(options) == 2 else 2 * who.plural + who.feminine]
        case "at":
            return located(who.text, grammar)
        case "bare":
            return grammar.bare(who.text)
        case "a":
            return grammar.joined(grammar.data["indefinite"][who.feminine] + " ", grammar.bare(who.text))
        case "determiner":
            return slot.word if who.named else _pronouns(who, grammar)[grammar.data["owned"][slot.word.lower()]]
        case "owner":
            return grammar.joined(f"{slot.word} ", who.text) if who.named else ""
        case "subj" if who.implied:
            return ""
    if slot.form.startswith("own "):
        return _echo(slot, who, grammar)
    return _by_name(slot, who, grammar) if who.named else _by_pronoun(slot, who, grammar)


def located(place: str, grammar: Grammar) -> str:
    known = noun(place, grammar.pack)
    preposition = known.preposition if known.pack == grammar.pack else None
    return grammar.joined(f"{preposition or grammar.data['at']} ", as_spoken(place, grammar))


def as_spoken(place: str, grammar: Grammar) -> str:
    """What a list of places calls Mill is the Mill."""
    known = noun(place, grammar.pack)
    is_common = known.kind == "building" or (known.kind == "place" and " " not in place)
    is_bare = place.istitle() and without_article(place) == place and place.lower().endswith(known.head)
    return with_article(place, known.pack) if is_common and is_bare and known.pack == grammar.pack else place


def _by_name(slot: Slot, who: Mention, grammar: Grammar) -> str:
    if slot.form in _WITH_VERB:
        return grammar.pronouns["they"]["dative"] if slot.form == "dative" else ""
    if slot.form == "poss":
        return who.text + str(grammar.data["possessive"][who.plural and who.text.endswith("s")])
    if slot.form == "marked" or (slot.form == "obj" and who.human):
        return _marked(who.text, grammar)
    return who.text


def _by_pronoun(slot: Slot, who: Mention, grammar: Grammar) -> str:
    forms = _pronouns(who, grammar)
    if slot.form in _WITH_VERB:
        return forms["reflex" if who.reflexive else "dative" if slot.form == "dative" else "clitic"]
    if slot.form == "marked" and forms["clitic"]:
        return ""
    if who.reflexive and slot.form not in ("subj", "poss"):
        return forms["self"]
    return _marked(forms["obj"], grammar) if slot.form in ("obj", "marked") else forms[slot.form]


def _marked(words: str, grammar: Grammar) -> str:
    marker = grammar.data["personal"]
    return grammar.joined(f"{marker} ", words) if marker else words


def _echo(slot: Slot, who: Mention, grammar: Grammar) -> str:
    """A template's own pronoun, which means whoever now fills the slot."""
    form = slot.form.removeprefix("own ")
    if form in ("subj", "obj") and who.pronoun in (None, "they"):
        return who.text
    return _pronouns(who, grammar)[form]


def _pronouns(who: Mention, grammar: Grammar) -> dict[str, str]:
    return grammar.pronouns[who.pronoun or ("they" if who.human or who.plural else "it")]


def _paired(slot: Slot, one: Mention, two: Mention, grammar: Grammar) -> str:
    person = "1p" if "I" in (one.pronoun, two.pronoun) else "3p"
    if slot.form == "verb":
        return grammar.conjugated(slot.word, person)
    if slot.form != "subj":
        return grammar.pronouns["we" if person == "1p" else "they"][slot.form.removeprefix("own ")]
    pair = sorted((one, two), key=lambda who: (who.pronoun == "I", who.text.islower()))
    first, second = (who.text if who.named else _pronouns(who, grammar)["subj"] for who in pair)
    return grammar.joined(f"{first} {slot.word} ", second)
