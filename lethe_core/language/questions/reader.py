"""From a text to its questions, and from a story's words to what they mention."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import pairwise

from msgspec.structs import replace

from lethe_core.language.packs import PACKS, Pack
from lethe_core.language.questions.names import Known, Names
from lethe_core.language.questions.patterns import Row, first_fit, literals, plain, rewritten
from lethe_core.language.questions.sentence import DEEDS, Sentence
from lethe_core.language.questions.tagging import with_deeds, with_pronouns, with_times, with_you
from lethe_core.language.questions.tokens import Token, Tokens, data, empty_words, key, tokens_of, words_of
from lethe_core.language.questions.topics import topic_of
from lethe_core.language.text import sentences
from lethe_core.village.deeds import Deed
from lethe_core.village.interview.question import ASKER, Gloss, Question

MOST_QUESTIONS = 5
MOST_WORDS = 60
"""Of one sentence. What is asked comes at the end of a long one."""
MOST_KEPT = 256
"""How many texts a reader keeps its reading of."""
_PAUSE = re.compile(r"(?<=[?!;:\n])|(?=¿)| [-–—]+ ")
_COURTESIES = ("hello", "thanks", "goodbye", "okay", "sympathy")
_VAGUE = ("who", "whom", "what", "where", "when", "why", "how", "whether", "amount", "happened", "unread")
"""The kinds that a question may get for its first word alone."""
_BARE = ("more", "likewise", "about", "who is", "did", "works", "news", "recall")
"""Those that a question of anything at all may come to, without the word that says of what."""
_STATEMENTS = frozenset(
    {"whether", "unread", "innocent", "was at", "where was", "dead", "alive", "found", "same", "lying", "confessed",
     "denied", "opinion", "accident", "proof", "solved", "punished", "charged", "who", "why", "weapon", "alibi",
     "motive", "between", "witness", "hearing", "foretold", "suspect", "happened", "faction", "faction regard",
     "rivals"}
)  # fmt: skip
"""The kinds that a statement may be read as. Any other is a question with no question mark, or mere talk."""


@lru_cache(maxsize=1 << 10)
def language_of_question(text: str, default: Pack) -> Pack:
    def evidence(pack: Pack) -> int:
        known = empty_words(pack) | literals(pack)
        return sum(token.word in known for token in tokens_of(text, pack) if token.text)

    return max((default, *PACKS), key=evidence)


@cache
def _replacement(words: str, pack: Pack) -> Tokens:
    return with_deeds(with_pronouns(plain(words), pack), pack, {})


class Reader:
    """Reads one language, for one villager on one day."""

    def __init__(
        self,
        pack: Pack,
        known: Known,
        wording: Callable[[str], str],
        deeds: Mapping[str, Deed],
        villager: str,
        today: int,
        asker: str | None = None,
    ) -> None:
        self._asker = asker
        self.pack, self._deeds, self._villager, self._today = pack, deeds, villager, today
        self._names, self._verbs = Names(known, pack, wording), known.verbs
        self.late_role, self.late_kin = self._names.late_role, self._names.late_kin
        self.questions = lru_cache(maxsize=MOST_KEPT)(self._questions)
        self.gloss = lru_cache(maxsize=MOST_KEPT)(self._gloss)

    def _questions(self, text: str) -> Sequence[Question]:
        """A remark that leads up to a question is an aside."""
        parts = [part for each in sentences(text) for part in _PAUSE.split(each) if re.search(r"\w", part)]
        read = [question for part in parts[-MOST_QUESTIONS:] for question in self._read(part)]
        *first, last = [question for question in read if question.kind != "okay"] or [Question("okay")]
        if last.kind == "sure" and first and first[-1].claim:  # "They say that it was you. Is that true?"
            last = first.pop()
        return [*first, replace(last, aside=False)][-MOST_QUESTIONS:]

    def statement(self, sentence: str) -> Question | None:
        """What the sentence supposes, if it tells the villager something and asks nothing."""
        read = [] if "?" in sentence else list(self._read(sentence))
        if not read or not read[0].claim or not all(question.aside for question in read):
            return None
        is_abuse = read[0].kind == "lying" and not read[0].topic.people
        return read[0] if read[0].kind in _STATEMENTS and not is_abuse else None

    def _gloss(self, text: str, *, with_verbs: bool) -> Gloss:
        tokens = tokens_of(text, self.pack)
        tagged = self._names.tagged(tokens)
        deeds = with_deeds(tagged, self.pack, self._verbs) if with_verbs else []
        words = {word for token in tagged if token.tag != "PERSON" for word in (token.word or token.text).split()}
        return Gloss(
            words=frozenset(key(word, self.pack) for word in words - empty_words(self.pack)),
            names=tuple(token.values[0] for token in tagged if token.values),
            verbs=frozenset(
                verb for token in deeds if token.tag in ("VERB", "EVENT", "CULPRIT") for verb in token.values
            ),
            hinted=frozenset(hint for hint, cues in data(self.pack)["hints"].items() if words & set(cues.split())),
        )

    def _read(self, text: str) -> Iterator[Question]:
        tokens = self._unaddressed(self._names.tagged(tokens_of(text, self.pack)[-MOST_WORDS:], asked=True))
        tokens, rules = with_pronouns(tokens, self.pack), data(self.pack)
        plain = Row(with_deeds(tokens, self.pack, self._verbs))
        states = plain.match(rules["stating"], self.pack) and not plain.match(rules["not_stating"], self.pack)
        pieces = [self._of_the_asker(piece) for piece in map(self._tidied, self._pieces(tokens)) if piece]
        for piece in pieces:
            question = self._fitted(piece, "kinds") or Question("unread")
            if question.kind == "unread" and (opening := Row(piece).match(data(self.pack)["opening"], self.pack, 1)):
                piece[:] = self._tidied(piece[opening.start :])
                question = self._fitted(piece, "kinds") or question
            if question.kind == "unread" and self._greets(piece):
                question = Question("hello")
            guess = self._guessed(piece) if question.kind in _VAGUE else None
            row = Row(piece)
            asks = (piece is pieces[-1] and "?" in text) or row.match(rules["asking"], self.pack)
            told = row.match(rules["telling"], self.pack) and not plain.match(rules["not_stating"], self.pack)
            claim = not asks and bool(states or told)
            yield replace(question, aside=not asks and question.kind not in _COURTESIES, claim=claim, otherwise=guess)

    def _greets(self, tokens: Tokens) -> bool:
        names_a_story = any(token.tag in (*DEEDS, "THING", "PLACE") for token in tokens)
        of_another = any(token.tag == "PERSON" and token.values != (self._villager,) for token in tokens)
        return not (names_a_story or of_another) and any(
            token.word in words_of(self.pack, "greeting") for token in tokens
        )

    def _guessed(self, tokens: Tokens) -> Question | None:
        """By a telling word, or else by a pattern that fits once a stray word is left out."""
        if cued := self._fitted(tokens, "cues"):
            return cued
        known = literals(self.pack) | empty_words(self.pack)
        kept = [token for token in tokens if token.tag or token.word in known]
        question = self._fitted(kept, "kinds") if len(kept) == len(tokens) - 1 else None
        return question if question and question.kind not in _VAGUE + _COURTESIES + _BARE else None

    def _unaddressed(self, tokens: Tokens) -> Tokens:
        """The villager's own name at either end only calls them, and so does a title that is set apart."""
        for end, beside in ((0, 1), (-1, -2)):
            if len(tokens) < 2:
                break
            token, apart = tokens[end], tokens[beside].word == ","
            calling, naming = (Row(tokens).match(data(self.pack)[name], self.pack) for name in ("calling", "naming"))
            calls = end == 0 or (calling and not naming)
            named = token.values == (self._villager,) and (apart or calls)
            if named or (apart and not token.values and self._names.is_title(token)):
                tokens = tokens[1:] if end == 0 else tokens[:-1]
        return tokens

    def _pieces(self, tokens: Tokens) -> list[Tokens]:
        """A phrase that sets the scene goes after its question, and a bare "where" shares the next one's words."""
        row, cuts = Row(tokens), [(0, 0)]
        while found := min(self._breaks(row, cuts[-1][1]), default=None):
            cuts.append(found)
        pieces = [tokens[start:end] for (_, start), (end, _) in pairwise([*cuts, (len(tokens), 0)])]
        for index in reversed(range(len(pieces) - 1)):
            piece, following = self._tidied(pieces[index]), pieces[index + 1]
            if Row(piece).match("^ <wh> $", self.pack):
                pieces[index] = [*piece, *following[1:]]
            elif Row(piece).match(data(self.pack)["scene"], self.pack):
                pieces[index : index + 2] = [[*following, *pieces[index]]]
        return pieces

    def _breaks(self, row: Row, start: int) -> Iterator[tuple[int, int]]:
        """Where a piece would end, and where the next would begin."""
        for pattern in data(self.pack)["breaks"]:
            if (found := row.match(pattern, self.pack, start)) and (begins := min(found.kept)) > start:
                yield (found.start if found.start > start else begins), begins

    def _tidied(self, tokens: Tokens) -> Tokens:
        tokens = with_times(with_deeds(tokens, self.pack, self._verbs), self.pack, self._today)
        return list(rewritten(tuple(tokens), "rewrites", self.pack, _replacement))

    def _of_the_asker(self, tokens: Tokens) -> Tokens:
        """With the asker's name for "I" and "me", wherever those are more than a way of asking."""
        if self._asker is None:
            return tokens
        turned = rewritten(tuple(tokens), "of_the_asker", self.pack, _replacement)
        return [Token("", "", "PERSON", (self._asker,)) if token.values == (ASKER,) else token for token in turned]

    def _fitted(self, tokens: Tokens, table: str) -> Question | None:
        if not (fit := first_fit(tuple(Token(each.word, tag=each.tag) for each in tokens), table, self.pack)):
            return None
        kind, found = fit
        rest = with_you(found.rest(tokens, words_of(self.pack, "passive")), self.pack, self._villager)
        topic = topic_of(Sentence(rest, kind, self.pack, self._deeds), self._names, self._villager)
        return Question(kind, topic if table == "kinds" else topic.names_only())
