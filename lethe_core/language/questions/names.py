"""Finding people, places and things in a question, by whatever an asker might call them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from lethe_core.language.family import bynames
from lethe_core.language.nouns import noun
from lethe_core.language.packs import Pack
from lethe_core.language.questions.patterns import literals
from lethe_core.language.questions.spelling import respelt, slips, spelt_as
from lethe_core.language.questions.tokens import (
    Tag,
    Token,
    Tokens,
    data,
    empty_words,
    key,
    lemma_of,
    tokens_of,
    words_of,
)
from lethe_core.language.words import bare, listed, unaccented
from lethe_core.village.interview.question import VICTIM
from lethe_core.village.particulars import Relative
from lethe_core.village.setting import Matter

NEARLY = 0.8
"""How like a name a misspelling of it is."""
_SHORTEST_MISSPELT = 5

Words = tuple[str, ...]


class Known(NamedTuple):
    """What a question may name. Where a word could mean two of a kind, it means the first."""

    people: Sequence[str]
    """The villager first."""
    roles: Mapping[str, str]
    places: Sequence[str]
    things: Sequence[str]
    causes: Sequence[str]
    factions: Sequence[str]
    matters: Sequence[Matter]
    verbs: Mapping[str, str]
    """A scenario's own deeds, by the phrases that tell of them."""
    description: str
    goals: Mapping[str, str]
    """What each person is after, from which their neighbours know whom they have lost."""
    workplace: str
    """The villager's own."""
    home: Sequence[str]
    """The names of the world and of its neighbourhoods."""
    relatives: Sequence[tuple[Relative, str | None]] = ()
    """Each with their gender."""


@lru_cache(maxsize=1 << 14)
def _name_tokens(name: str, pack: Pack) -> tuple[Token, ...]:
    """Each interview needs those of everyone who has ever lived here."""
    return tuple(tokens_of(name, pack))


@lru_cache(maxsize=1 << 14)
def _name_words(name: str, pack: Pack) -> Words:
    return tuple(token.word for token in _name_tokens(bare(name), pack))


@lru_cache(maxsize=1 << 14)
def _name_keys(name: str, pack: Pack) -> Words:
    return tuple(key(token.word, pack) for token in _name_tokens(name, pack))


def _first_holders(known: Known) -> dict[str, str]:
    """By role."""
    holders: dict[str, str] = {}
    for name, role in known.roles.items():
        holders.setdefault(role, name)
    return holders


@lru_cache(maxsize=1 << 10)
def _mourned_in(text: str, pack: Pack) -> str | None:
    """The first person in a text that speaks of a death, as in "A harbourmaster lies dead"."""
    tokens = tokens_of(text, pack)
    if words_of(pack, "mourning").isdisjoint(token.word for token in tokens):
        return None
    spent = empty_words(pack) | words_of(pack, "mourning")
    return next((t.text.lower() for t in tokens if t.text and t.word not in spent and _is_someone(t, pack)), None)


def _is_someone(token: Token, pack: Pack) -> bool:
    it, endings = noun(token.text.lower(), pack), tuple(words_of(pack, "trades"))
    return not it.plural and (it.kind == "person" or (it.kind is None and token.word.endswith(endings)))


class Names:
    def __init__(self, known: Known, pack: Pack, wording: Callable[[str], str]) -> None:
        """`wording` gives a stock name in the pack's language."""
        self.pack, self._wording = pack, wording
        self._common = empty_words(pack) | literals(pack)
        self._titles = {unaccented(title) for title in listed(pack, "titles")}
        self._not_mine: set[str] = set()
        self._people: dict[Words, str] = {}
        self._epithets: set[str] = set()
        """The words that lead up to a name, and are nobody's whole name or last."""
        self._phrases: dict[Words, Token] = {}
        self._spellings: set[str] = set()
        self._kin: set[str] = set()
        """The phrases that name someone as another's relative."""
        self._add_people(known.people)
        self._add_phrases(known)
        self._add_bynames(known)
        self._longest = {words[0]: len(words) for words in sorted((*self._people, *self._phrases), key=len)}
        """The most words in a name that begins with each."""
        self.late_role = self._mourned(known.description)
        self.late_kin = self._mourned(known.goals.get(known.people[0], ""))
        self.described = {token.word for token in tokens_of(known.description, pack)} - self._common
        self.matter_words = {
            key(token.word, pack): matter.name
            for matter in reversed(known.matters)
            if not noun(matter.name).deed
            for word in matter.words
            for token in (*tokens_of(word, pack), *tokens_of(wording(word), pack))
        }

    def tagged(self, tokens: Tokens, *, asked: bool = False) -> Tokens:
        """In a question, a name may be misspelt, or one that nobody has."""
        found: Tokens = []
        index = 0
        tokens = spelt_as(tokens, self._spellings, self.pack) if asked else tokens
        while index < len(tokens):
            length, token = self._at(tokens, index, asked)
            found.append(token)
            index += length
        return self._with_strangers(found) if asked else found

    def is_title(self, token: Token) -> bool:
        return token.word in self._titles or noun(token.word, self.pack).kind == "person"

    def _at(self, tokens: Tokens, start: int, asked: bool) -> tuple[int, Token]:
        first = tokens[start].word
        longest = max(self._longest.get(first, 0), self._longest.get(key(first, self.pack), 0))
        for end in range(min(len(tokens), start + longest), start, -1):
            words = tuple(token.word for token in tokens[start:end])
            person = self._people.get(words) if len(words) > 1 or self._is_name(tokens, start, asked) else None
            phrase = self._phrases.get(tuple(key(word, self.pack) for word in words))
            if len(words) == 1 and not self._may_be_noun(tokens, start):
                phrase = None
            if person and not (phrase and phrase.tag != "PERSON" and self._follows_article(tokens, start)):
                return end - start, Token("", tokens[start].text, "PERSON", (person,))
            if phrase:
                return end - start, phrase._replace(text=" ".join(words) if phrase.tag else "")
        return 1, tokens[start]

    def _may_be_noun(self, tokens: Tokens, index: int) -> bool:
        """ "Caught" is not the catch, and "your husband" is not somebody else's."""
        word = tokens[index].word
        if word in self._not_mine and index and data(self.pack)["pronouns"].get(tokens[index - 1].word) == "you":
            return False
        inflected = not word.removesuffix("s").endswith(lemma_of(word, self.pack).removesuffix("s"))
        is_verb = inflected and noun(word, self.pack).kind is None
        determined = index > 0 and tokens[index - 1].word in words_of(self.pack, "before_nouns")
        return determined or self._follows_article(tokens, index) or not (is_verb or word in self._common)

    def _follows_article(self, tokens: Tokens, index: int) -> bool:
        return index > 0 and tokens[index - 1].word in listed(self.pack, "articles")

    def _is_name(self, tokens: Tokens, index: int, asked: bool) -> bool:
        """Somebody may be called Will or Hope."""
        token, before_verb = tokens[index], words_of(self.pack, "before_verbs")
        if token.word in self._epithets and not self._stands_for_its_bearer(tokens, index, asked):
            return False
        if token.word not in self._common:
            return True
        return index > 0 and (token.text.istitle() or tokens[index - 1].word not in before_verb)

    def _stands_for_its_bearer(self, tokens: Tokens, index: int, asked: bool) -> bool:
        """ "The captain" may be Captain Idris, but "a captain" is not, and "the old feud" is not Old Basim."""
        token, before = tokens[index], tokens[index - 1].word if index else ""
        determined = before in words_of(self.pack, "before_nouns") or self._follows_article(tokens, index)
        if token.word not in self._titles:
            return token.text[:1].isupper() or (asked and not determined)
        anyones = any(before in words_of(self.pack, name) for name in ("indefinite", "possessives"))
        return not (anyones or token.word in words_of(self.pack, "epithets"))

    def _with_strangers(self, tokens: Tokens) -> Tokens:
        """A capital shows a name, unless the small words have one too."""
        capitals = [token.text[:1].isupper() for token in tokens[1:] if token.word in self._common and token.text[1:]]
        telling = sum(capitals) < 2 and not (len(tokens) > 2 and all(token.text[:1].isupper() for token in tokens))
        found: Tokens = []
        for index, token in enumerate(tokens):
            if not token.tag and token.word not in self._common and token.word.isalpha():
                named = telling and index > 0 and token.text.istitle() and not self._follows_article(tokens, index)
                meant = self._misspelt(token)
                person = Token("", token.text, "PERSON", (meant,) if meant else ())
                found.append(person if meant or named else respelt(token, self.pack))
            else:
                found.append(token)
            if len(found) > 2 and self._repeats(found):
                del found[-2:]
            if len(found) > 1:
                found[-2:] = self._joined(*found[-2:])
        return found

    def _repeats(self, tokens: Tokens) -> bool:
        """Whether the last two words only say again who is meant, as in "Ann the baker"."""
        first, last = tokens[-3], tokens[-1]
        same = first.tag == last.tag == "PERSON" and first.values == last.values
        return same and self._follows_article(tokens, len(tokens) - 1)

    def _joined(self, first: Token, second: Token) -> Tokens:
        """A title and a name, or two names for one person, are one."""
        if second.tag != "PERSON" or second.text in self._kin:
            return [first, second]
        if not first.values and first.text.lower() in self._titles - empty_words(self.pack):
            return [second]
        if first.tag == "PERSON" and not (first.values or second.values):
            return [first._replace(text=f"{first.text} {second.text}")]
        return [first] if first.tag == "PERSON" and second.values in (first.values, ()) else [first, second]

    def _misspelt(self, token: Token) -> str | None:
        if len(token.word) < _SHORTEST_MISSPELT:
            return None
        names = [words[0] for words in self._people if len(words) == 1 and words[0][0] == token.word[0]]
        names = [name for name in names if name not in self._titles and name != token.word]
        near = get_close_matches(token.word, names, 1, NEARLY if token.text.istitle() else (1 + NEARLY) / 2)
        if not (near or noun(token.word, self.pack).kind):
            near = [name for name in names if token.word in slips(name)]
        return self._people[near[0],] if near else None

    def _add_people(self, people: Iterable[str]) -> None:
        spelled = {name: _name_words(name, self.pack) for name in people}
        for name, words in spelled.items():
            self._people.setdefault(words, name)
        parts = [
            (token.word, name)
            for name in spelled
            for token in _name_tokens(name, self.pack)
            if token.text[:1].isupper()
        ]
        mere_titles = self._titles & empty_words(self.pack)
        for word, name in sorted(parts, key=lambda part: part[0] in self._titles):
            if word not in mere_titles:
                self._people.setdefault((word,), name)
        self._people.pop((), None)
        self._epithets = {word for word, _ in parts} - {words[-1] for words in spelled.values() if words}

    def _add_phrases(self, known: Known) -> None:
        named: list[tuple[str, Tag, str]] = [
            *((place, "PLACE", place) for place in known.places),
            *((role, "PERSON", name) for role, name in _first_holders(known).items()),
            *((cause, "CAUSE", cause) for cause in known.causes),
            *((thing, "THING", thing) for thing in known.things if not noun(thing).deed),
            *((faction, "FACTION", faction) for faction in known.factions),
        ]
        wordings = [(text, tag, name) for phrase, tag, name in named for text in (self._wording(phrase), phrase)]
        for text, tag, name in wordings:
            self._add(bare(text), tag, name)
        for text, tag, name in wordings:
            it = noun(text, self.pack)
            if not (it.deed or it.head in words_of(self.pack, "anything")):
                self._add(it.head, tag, name)

    def _add_bynames(self, known: Known) -> None:
        """What else people and the place itself are called: "the widow", "in charge", "Uptown"."""
        rules = data(self.pack)
        firsts = _first_holders(known)
        for office, roles in rules["offices"].items():
            holders = (name for role in roles.split() for held, name in firsts.items() if role in held.split())
            for name in islice(holders, 1):
                self._add(office, "PERSON", name)
        for name, text in (("", known.description), *known.goals.items()):
            if lost := self._mourned(text):
                self._add(lost, "PERSON", VICTIM)
                for word in rules["bereaved"].get(lost, "").split() if name else ():
                    self._add(word, "PERSON", name)
                    self._not_mine.add(word)
                if name not in ("", known.people[0]):
                    self._not_mine.add(lost)
        for relative, gender in known.relatives:
            for phrase in bynames(relative, known.people[0], gender, self.pack):
                self._add(phrase, "PERSON", relative.name)
                self._kin.add(" ".join(token.word for token in _name_tokens(phrase, self.pack)))
        for phrase in rules["own_workplace"]:
            self._add(phrase, "PLACE", known.workplace)
        for name in known.home:
            if words := _name_keys(bare(name), self.pack):
                self._phrases.setdefault(words, Token(rules["here"]))

    def _mourned(self, text: str) -> str | None:
        return _mourned_in(self._wording(text), self.pack)

    def _add(self, phrase: str, tag: Tag, name: str) -> None:
        if words := _name_keys(phrase, self.pack):
            self._phrases.setdefault(words, Token("", "", tag, (name,)))
            self._spellings.update(token.word for token in _name_tokens(phrase, self.pack))
