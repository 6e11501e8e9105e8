"""Cutting a sentence into tagged words. A world's names are taken out first, so that none is read as a verb."""

import re
from collections.abc import Iterator

from lethe_core.language.nouns import noun
from lethe_core.language.reading.cues import without_unseen
from lethe_core.language.reading.grammar import Grammar
from lethe_core.language.reading.naming import Mention, Span, apart, ranked, spans_of, time_pattern
from lethe_core.language.reading.syntax import EDGE, OPENS_PHRASE, Token
from lethe_core.language.vocabulary import Phrases, Vocabulary
from lethe_core.language.words import bare, table
from lethe_core.names import INVISIBLE, plain_marks

_TOKEN = re.compile(r"(?<=\w)'\w+|(?<=s)'(?= \w)|\w+(?:[-'\u00ad]\w+|(?<=\d)[.,]\d+)*|[,;:()]|(?<!\w)-+|--+")
_CLOSE_DASH = re.compile(r"(?<=\w)\u2014")
"""It parts two clauses, and would be taken for a hyphen."""
_FRACTION, _NEXT_WORD = re.compile(r"\d[.:]\d"), re.compile(r" ([^\W\d]+(?:'\w+)?)")
_LONGEST_COMPOUND = 4
_LOOK_AHEAD = 5


def tokens_of(text: str, vocabulary: Vocabulary, grammar: Grammar) -> list[Token]:
    text = without_unseen(text, grammar.pack)
    known, text = _known(text, vocabulary, grammar), plain_marks(_CLOSE_DASH.sub(",", text))
    tokens: list[Token] = []
    position = 0
    for token in known:
        tokens += [*_words(text, (position, token.start), grammar), token]
        position = token.end
    tokens = _joined(_paraphrased([*tokens, *_words(text, (position, len(text)), grammar)], grammar), grammar)
    for index, token in enumerate(tokens):
        before, (after, beyond) = tokens[index - 1] if index else EDGE, [*tokens[index + 1 : index + 3], EDGE, EDGE][:2]
        if token.tag == "name" and index == 0 and (_opens_noun(tokens[1:4], grammar) or _is_weather(tokens, grammar)):
            token.tag, token.known, token.form = "word", None, None
            continue
        if token.tag == "name" and not _is_name(before, token, after, text, grammar):
            token.tag, token.known = grammar.tag(token.word), None
        if token.tag == "genitive":
            if grammar["at_home"].isdisjoint(each.word for each in tokens[max(index - 3, 0) : index]):  # "at Nell's"
                _read_genitive(before, token, tokens[index + 1 : index + _LOOK_AHEAD], grammar)
        elif not (token.word in grammar.possessives and _describes(after, beyond)):
            token.tag = _tag_between(before, token, after, grammar)
        if token.tag == "word" and _is_proper(before, token, after, text, vocabulary, grammar):
            token.tag, token.known = "name", vocabulary.people.short_for(text[token.start : token.end])
    return _uninverted(tokens, grammar)


def _uninverted(tokens: list[Token], grammar: Grammar) -> list[Token]:
    """ "Never has Will stolen" is read as "never Will has stolen"."""
    index = next((index for index, token in enumerate(tokens) if token.tag == "auxiliary"), 0)
    if grammar.leads or not index or not (tokens[0].tag == "negation" or tokens[0].word in grammar["inverting"]):
        return tokens
    helper, subject, verb = [*tokens[index:], EDGE, EDGE][:3]
    if subject.tag in ("name", "pronoun") and (verb.form or verb.tag == "adverb"):
        tokens[index : index + 2] = subject, helper
    return tokens


def _known(text: str, vocabulary: Vocabulary, grammar: Grammar) -> Iterator[Token]:
    def found(phrases: Phrases) -> Iterator[Mention]:
        return (Mention(span, each) for each in ranked(phrases.within(text), text) for span in spans_of(each, text))

    things = (*found(vocabulary.places), *found(vocabulary.matters.phrases), *found(vocabulary.causes))
    # One plain word may be a verb too, as in "they mill about". That is left for the parser to tell.
    tags = {each: "noun" for each in things if " " in bare(each.phrase) or not each.phrase.islower()}
    people = [each for each in found(vocabulary.people) if not _is_quantity(each, text, grammar)]
    named = {each.span[1] for each in people if text[slice(*each.span)] == each.phrase}
    tags |= dict.fromkeys(people, "name") | dict.fromkeys(found(vocabulary.times), "when")
    for tag in ("when", "all_the_while", "often"):
        for match in time_pattern(grammar.pack, tag).finditer(plain_marks(text)):
            if match.end() not in named:  # "says that Dawn took it"
                tags.setdefault(Mention(match.span(), match[0][0].lower() + match[0][1:]), tag)
    for mention in apart(sorted(tags, key=lambda each: each.span[0] - each.span[1])):
        (start, end), tag = mention.span, tags[mention]
        written = plain_marks(text[start:end])
        if tag == "noun" and (article := written.removesuffix(bare(written)).strip()):
            yield Token(article.lower(), "determiner", start, start + len(article))
            start, written = start + len(article) + 1, bare(written)
        word = written.lower()
        yield Token(grammar.fold(word), tag, start, end, grammar.form(word), mention.phrase, written[0].isupper())


def _is_quantity(mention: Mention, text: str, grammar: Grammar) -> bool:
    """Whether a number is not the villager who has it for an id: "3 sheep", "3.5" and "3 o'clock"."""
    if not mention.phrase.isdigit():
        return False
    start, end = mention.span
    if _FRACTION.search(text[max(start - 2, 0) : start + 1]) or _FRACTION.match(text, end - 1):
        return True
    after = _NEXT_WORD.match(plain_marks(text), end)
    if not (after and after[1].islower() and grammar.tag(word := grammar.fold(after[1])) == "word"):
        return False
    thing, form = noun(after[1], grammar.pack), grammar.form(word)
    is_counted = thing.plural or mention.phrase == "1" or word in grammar["collectives"] or "'" in word
    return is_counted and (form is None or bool(thing.kind and not form.sure))


def _words(text: str, span: Span, grammar: Grammar) -> Iterator[Token]:
    for match in _TOKEN.finditer(text, *span):
        words = _expanded(INVISIBLE.sub("", match[0]).lower(), grammar)
        owns = len(words) > 1 and words[-1] in grammar["genitive"]
        for word in words:
            end = match.start() + match[0].rindex("'") if owns and word is words[0] else match.end()
            folded = grammar.fold(word)
            tag = grammar.tag(folded) if word[-1:].isalnum() else "comma"
            tag = "determiner" if word[:1].isdigit() else tag
            yield Token(folded, tag, match.start(), end, grammar.form(word), capital=match[0][0].isupper())


def _expanded(word: str, grammar: Grammar) -> list[str]:
    if whole := table(grammar.pack, "contractions").get(word):
        return whole.split()
    for suffix, meaning in table(grammar.pack, "suffixes").items():
        if word.endswith(suffix):
            return [*filter(None, [word.removesuffix(suffix)]), meaning]
    return [word]


def _paraphrased(tokens: list[Token], grammar: Grammar) -> list[Token]:
    """With plain words in place of a set expression, such as "said" for "let it be known"."""
    for index in reversed(range(len(tokens))):
        for written, plain in grammar.paraphrases.get(tokens[index].word, ()):
            run = tokens[index : index + len(written)]
            if [each.word for each in run] == written:
                span = run[0].start, run[-1].end
                words = ((grammar.fold(word), grammar.form(word)) for word in plain)
                tokens[index : index + len(run)] = (Token(word, grammar.tag(word), *span, form) for word, form in words)
                break
    return tokens


def _joined(tokens: list[Token], grammar: Grammar) -> list[Token]:
    """With such as "in front of" as one."""
    joined, index = [], 0
    while index < len(tokens):
        runs = (tokens[index : index + length] for length in range(_LONGEST_COMPOUND, 1, -1))
        run = next((run for run in runs if "_".join(each.word for each in run) in grammar.compounds), [])
        word = "_".join(each.word for each in run)
        joined.append(Token(word, grammar.tags[word], run[0].start, run[-1].end) if run else tokens[index])
        index += len(run) or 1
    return joined


def _is_name(before: Token, token: Token, after: Token, text: str, grammar: Grammar) -> bool:
    """Whether a villager is meant, and not the common word that their name spells: Will, Rose, Mark."""
    small = token.word in grammar.tags
    if before.word in grammar["articles"] and not token.capital and token.known != token.word:
        return False  # "la soledad"
    if not (small or token.form or grammar.classes_of(token.word)) or (token.capital and before.tag != "edge"):
        return True
    if before.tag == "edge":
        # "Will Bob come?" and "Mark my words" have no Will or Mark in them.
        return after.tag not in OPENS_PHRASE
    if text[:1].isupper() and token.known != token.word:
        return False
    if before.tag == "word":
        return before.form is not None and (before.form.sure or after.form is not None)
    return before.tag not in (*OPENS_PHRASE, "genitive", "auxiliary", "negation") or after.tag == "edge"


def _opens_noun(following: list[Token], grammar: Grammar) -> bool:
    """Whether a name only describes the noun after it: "Rose petals covered the floor"."""
    head, verb, beyond = [*following, EDGE, EDGE, EDGE][:3]
    if grammar.leads or head.tag != "word" or head.capital or head.surely_verb:
        return False
    common = len(grammar.singulars(head.word)) > 1 or noun(head.word, grammar.pack).kind not in (None, "person")
    finite = verb.surely_verb and not verb.only_gerund
    return common and finite and (verb.tag == "auxiliary" or beyond.tag == "determiner")


def _is_weather(tokens: list[Token], grammar: Grammar) -> bool:
    """Whether a name that opens a sentence does what weather does: "Frost ruined the beans"."""
    verb = next((each for each in tokens[1:] if each.tag not in ("auxiliary", "adverb")), EDGE)
    weathers = verb.form is not None and verb.form.lemma in grammar["weathering"]
    return weathers and noun(tokens[0].word, grammar.pack).kind == "weather"


def _is_proper(before: Token, token: Token, after: Token, text: str, vocabulary: Vocabulary, grammar: Grammar) -> bool:
    """Whether it is part of a villager's name, or the name of someone who is not in the cast."""
    if before.tag in ("determiner", "genitive") or (token.word in grammar["titles"] and not after.capital):
        return False
    if vocabulary.people.short_for(token.word) and token.word not in grammar["titles"]:
        return token.capital or not (token.form or grammar.classes_of(token.word))
    if before.tag == "word" and before.capital and before.start and before.word not in grammar["titles"]:
        return False  # "the Dead Reckoning"
    shouted = text.isupper() or (text.istitle() and token.form is not None)
    return token.capital and before.tag != "edge" and not shouted and text[token.start - 1] != '"'


def _describes(word: Token, following: Token) -> bool:
    """As in "her wedding ring" and "her only cow"."""
    return (
        (word.only_gerund or word.tag == "adverb") and following.tag in ("word", "noun") and not following.surely_verb
    )


def _read_genitive(before: Token, token: Token, ahead: list[Token], grammar: Grammar) -> None:
    """ "Bob's" may be "Bob is" or "Bob has"."""
    after, beyond = [*ahead, EDGE, EDGE][:2]
    verb, following = [*(each for each in ahead if each.tag not in ("adverb", "negation")), EDGE, EDGE][:2]
    participle = verb.form is not None and "participle" in verb.form.tenses
    if after.word in grammar["also_nouns"] and before.tag == "name" and after.tag == "auxiliary":
        return  # "Bob's will"
    if participle and (verb.tag == "auxiliary" or following.tag in ("determiner", "pronoun", "name")):
        token.tag, token.word = "auxiliary", grammar.only("genitive_perfect")
    elif before.tag in ("pronoun", "link") or (
        (
            after.tag in ("auxiliary", "negation", "preposition", "adverb")
            or after.only_gerund
            or after.word in grammar["articles"]
        )
        and not _describes(after, beyond)
        and not (after.only_gerund and beyond.surely_verb and not beyond.only_gerund)  # "Bob's snoring woke her"
    ):
        token.tag, token.word = "auxiliary", grammar.only("genitive_verb")


def _tag_between(before: Token, token: Token, after: Token, grammar: Grammar) -> str:
    """The part that a word of several parts plays here."""
    if token.tag in ("particle", "adverb", "auxiliary", "preposition") and _wants_noun(before, grammar):
        return "word" if token.word in grammar["also_nouns"] else token.tag
    if token.word in grammar["infinitive"] and after.tag == "auxiliary" and before.tag == "negation":
        return "adverb"  # "is not to be trusted"
    if token.word in grammar["floating"] and before.tag in ("auxiliary", "pronoun") and after.surely_verb:
        return "adverb"  # "were all killed"
    return _determiner_or_not(before, token, after, grammar) if token.tag == "determiner" else token.tag


def _determiner_or_not(before: Token, token: Token, after: Token, grammar: Grammar) -> str:
    """ "La" may be a clitic, "that" a link, and "her" a pronoun."""
    verb_follows = after.surely_verb
    plural_verb = after.form is not None and after.form.tenses >= {"present", "plural"}
    noun_follows = after.tag in ("word", "noun") and not (verb_follows or plural_verb)
    noun_follows |= before.tag == "preposition" and after.word in grammar["also_nouns"]  # "behind her back"
    if token.word in grammar.links and after.form and after.form.tenses == {"present"} and before.tag != "edge":
        return "link"  # "a letter that shows"
    resumes = before.tag in ("word", "noun") and not before.surely_verb and not noun(after.word, grammar.pack).kind
    resumes &= not before.form or noun(before.word, grammar.pack).kind is not None
    expects_verb = before.tag in ("clitic", "negation") or resumes  # "la culpa la tiene Inés"
    if (
        token.word in grammar.clitics
        and before.tag != "preposition"
        and (verb_follows or (expects_verb and after.form))
    ):
        return "clitic" if after.form is None or "participle" not in after.form.tenses else "determiner"
    # "says that rats ate it" and "the wave that hit it", but "pulled that trigger"
    opens_clause = len(grammar.singulars(after.word)) > 1 or (after.form is not None and "past" in after.form.tenses)
    if (
        token.word in grammar.links
        and not (before.tag == "preposition" and noun_follows)
        and (after.tag != "word" or not noun_follows or (before.form and opens_clause) or after.capital)
    ):
        return "pronoun" if before.tag in ("edge", "link") or after.tag in ("edge", "comma") else "link"
    return (
        "pronoun"
        if token.word in grammar.pronouns and not noun_follows and (after.tag != "determiner" or not grammar.leads)
        else "determiner"
    )


def _wants_noun(before: Token, grammar: Grammar) -> bool:
    return before.tag == "genitive" or before.word in grammar["articles"] or before.word in grammar.possessives
