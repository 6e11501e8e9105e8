"""A secret or a piece of knowledge that is listed under a person, as a sentence that says whose it is."""

from lethe_core.language.nouns import noun
from lethe_core.language.packs import Pack
from lethe_core.language.reading import cues, mentions
from lethe_core.language.reading.grammar import Grammar, grammar_of
from lethe_core.language.text import sentence
from lethe_core.language.words import words
from lethe_core.scenarios.cast import Cast


def standing_alone(text: str, name: str, cast: Cast, *, is_secret: bool) -> str:
    """ "She is a spy", "I am a spy", "is a spy" and "a spy" are all "Ann is a spy"."""
    pack = cast.languages_of(text)[0]
    data, grammar = pack.file("scenario")["secret"], grammar_of(pack)
    first, _, rest = text.partition(" ")
    opener, is_named = first.lower(), _opens_with_name(text, cast)
    lowered = text if is_named or text[1:2].isupper() else text[:1].lower() + text[1:]
    if is_named and (not is_secret or _has_verb(text, grammar)):
        return sentence(text)
    if opener == data["that"] and rest:
        return standing_alone(rest, name, cast, is_secret=is_secret)
    if opener in data["subjects"]:
        return sentence(f"{name}{data['subjects'][opener]} {rest}")
    if cues.speaks_of_self(text, pack):
        return sentence(cues.in_third_person(text, name, pack))
    if not is_named and _opens_with_verb(text, grammar):
        return sentence(f"{name} {lowered}")
    owned = (word for word in words(text) if grammar.possessives.get(word) in ("he", "she", "any"))
    is_theirs = is_secret and any(owned) and not mentions(cast.vocabulary.people, text)
    if _has_verb(text, grammar) and not is_theirs:
        return sentence(text)
    if _has_verb(text, grammar) and (own := [word for word in text.split() if data["subjects"].get(word) == "'s"]):
        return sentence(text.replace(f" {own[0]} ", f" {name}'s ", 1))
    wording = "knows" if not is_secret else "is" if _is_predicate(text, pack) else "bare"
    return sentence(data[wording].replace("{text}", lowered).replace("{name}", name, 1))


def _opens_with_name(text: str, cast: Cast) -> bool:
    people = cast.vocabulary.people
    first = text.split()[0].removesuffix("'s").removesuffix("’s")
    return any(span[0] == 0 for span, _ in mentions(people, text)) or bool(first.istitle() and people.short_for(first))


def _is_auxiliary(word: str, grammar: Grammar) -> bool:
    return grammar.fold(word) in grammar.auxiliaries or word.endswith("n't")


def _is_finite(word: str, grammar: Grammar) -> bool:
    form = grammar.form(word)
    return _is_auxiliary(word, grammar) or bool(form and form.tenses & {"past", "present"})


def _past_adverbs(text: str, grammar: Grammar) -> list[str]:
    found = words(text)
    while len(found) > 1 and grammar.tag(found[0]) in ("adverb", "negation", "clitic"):
        if grammar.tag(found[0]) == "clitic" and not _is_finite(found[1], grammar):
            break
        found = found[1:]
    return found


def _opens_with_verb(text: str, grammar: Grammar) -> bool:
    """As "owes the mob money" does, and not "Guards take bribes"."""
    first, second, *_ = [*_past_adverbs(text, grammar), "", ""]
    form = grammar.form(first)
    if _is_auxiliary(first, grammar) or (form and form.sure and "past" in form.tenses):
        return True
    if grammar.tag(first) != "word" or not second or not (_is_finite(first, grammar) or first.endswith("s")):
        return False
    if grammar.tag(second) == "determiner":
        return True
    then = grammar.form(second)
    if form and not noun(first, grammar.pack).kind:
        return not (_is_auxiliary(second, grammar) or (then and then.sure and "past" in then.tenses))
    return not (then or _has_verb(text.partition(" ")[2], grammar))


def _has_verb(text: str, grammar: Grammar) -> bool:
    """In its main clause."""
    found = words(text)
    for index, word in enumerate(found):
        if word in grammar["asking"] or grammar.links.get(word) in ("who", "that"):
            return False
        before = grammar.tag(found[index - 1]) if index else ""
        if before not in ("determiner", "preposition") and _is_finite(word, grammar):
            return True
    return False


def _is_predicate(text: str, pack: Pack) -> bool:
    """As are "a spy", "really the heir" and "hiding a fugitive"."""
    grammar, found = grammar_of(pack), words(text)
    first, *rest = _past_adverbs(text, grammar) or [""]
    form = grammar.form(first)
    is_under_way = bool(form and "gerund" in form.tenses and rest and grammar.tag(rest[0]) == "determiner")
    return is_under_way or found[:1] != [first] or first in pack.file("scenario")["secret"]["predicates"].split()
