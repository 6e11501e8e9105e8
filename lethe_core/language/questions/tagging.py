"""Marking a question's times, pronouns and deeds."""

from collections.abc import Iterator, Mapping
from functools import cache

from lethe_core.language.nouns import noun
from lethe_core.language.packs import Pack
from lethe_core.language.questions.patterns import Row
from lethe_core.language.questions.tokens import Tag, Token, Tokens, data, key, spellings, tokens_of, words_of
from lethe_core.language.questions.verbs import Verb, verb_of
from lethe_core.language.reading.grammar import grammar_of
from lethe_core.village.interview.question import ASKER, EITHER, HE, SHE, THEY, TROUBLE, UNCANNY, VICTIM

YOU = "you"
_MEANT = {
    "he": HE,
    "she": SHE,
    "they": THEY,
    "victim": VICTIM,
    "either": EITHER,
    "asker": ASKER,
    "trouble": TROUBLE,
    "uncanny": UNCANNY,
}


def with_times(tokens: Tokens, pack: Pack, today: int) -> Tokens:
    """A time's values are its first day and its last."""
    numbers = {word: str(count) for count, word in enumerate(data(pack)["numbers"].split(), 1)}
    tokens = [
        token._replace(tag="NUMBER", values=(numbers.get(token.word, token.word),))
        if not token.tag and (token.word in numbers or (token.word.isdecimal() and len(token.word) < 10))
        else token
        for token in tokens
    ]
    for pattern, *ago in (*data(pack)["times"], [data(pack)["numbered_day"]]):
        while found := Row(tokens).match(pattern, pack):
            number = next((int(tokens[index].values[0]) for index in found.kept), 0)
            days = [today - (number if each == "N" else int(each)) for each in ago] or [number, number]
            tokens = [*tokens[: found.start], Token("", "", "TIME", tuple(map(str, days))), *tokens[found.end :]]
    return [token._replace(tag="", values=()) if token.tag == "NUMBER" else token for token in tokens]


def with_pronouns(tokens: Tokens, pack: Pack) -> Tokens:
    meanings = data(pack)["pronouns"]
    return [
        token._replace(tag="PERSON", values=(_MEANT[meanings[token.word]],))
        if not token.tag and meanings.get(token.word, YOU) != YOU
        else token
        for token in tokens
    ]


def with_you(tokens: Tokens, pack: Pack, villager: str) -> Tokens:
    meanings = data(pack)["pronouns"]
    return [t._replace(tag="PERSON", values=(villager,)) if meanings.get(t.word) == YOU else t for t in tokens]


def with_deeds(tokens: Tokens, pack: Pack, own: Mapping[str, str]) -> Tokens:
    """`own` is a scenario's deeds, by their verbs."""
    found: Tokens = []
    spent: frozenset[str] = frozenset()
    for index, token in enumerate(tokens):
        if token.tag or token.word in spent:
            found.append(token if token.tag else token._replace(text=""))
            continue
        word = _third_person(token.word, pack)
        verb, named = _verb(word, tokens[index + 1 :], pack, own), next(_nouns(token, pack), None)
        determined = index > 0 and tokens[index - 1].word in words_of(pack, "before_nouns")
        if verb and not determined:
            spent = verb.own_words
            found += [Token(_you(pack))] * (word != token.word) + [token._replace(tag="VERB", values=verb.deeds)]
        else:
            found.append(named or token)
    return found


def _you(pack: Pack) -> str:
    return str(next(word for word, who in data(pack)["pronouns"].items() if who == YOU))


def _third_person(word: str, pack: Pack) -> str:
    """Where a verb's ending alone says "you"."""
    endings = data(pack).get("addressed", {}).items()
    return next((word.removesuffix(ending) + third for ending, third in endings if word.endswith(ending)), word)


def _verb(word: str, following: Tokens, pack: Pack, own: Mapping[str, str]) -> Verb | None:
    for phrase, deed in own.items():
        first, *rest = [token.word for token in tokens_of(phrase, pack)] or [""]
        if key(first, pack) == key(word, pack) and rest == [token.word for token in following[: len(rest)]]:
            return Verb((deed,), frozenset(rest))
    listed = _listed(pack, "verbs").get(word)
    return Verb(listed) if listed else verb_of(word, following, pack)


def _nouns(token: Token, pack: Pack) -> Iterator[Token]:
    tags: dict[str, Tag] = {"events": "EVENT", "culprits": "CULPRIT"}
    for name, tag in tags.items():
        if deeds := _listed(pack, name).get(token.word):
            yield token._replace(tag=tag, values=deeds)
    if deed := grammar_of(pack).culprit_of(token.word):
        yield token._replace(tag="CULPRIT", values=(deed,))
    if deed := noun(token.text.lower() or token.word, pack).deed:
        yield token._replace(tag="EVENT", values=(deed,))


@cache
def _listed(pack: Pack, name: str) -> dict[str, tuple[str, ...]]:
    lists = data(pack)[name].items()
    return {word: (_MEANT.get(deed, deed),) for deed, words in lists for word in spellings(words)}
