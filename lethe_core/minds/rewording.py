"""Changing a text in place so that it tells a changed story, while keeping every other word."""

from collections.abc import Callable, Collection

from lethe_core.english.grammar import agreeing, without_gender
from lethe_core.english.phrases import (
    Span,
    capital,
    find,
    keywords,
    lowered,
    overlaps,
    sentence,
    starts_sentence,
    stopped,
)
from lethe_core.english.words import is_past, is_plural, words
from lethe_core.village.story import Detail, Story, sentences

_MOST_SENTENCES = 2

Phrase = Callable[[str], str]
"""Gives one of the stock phrases of the named sort."""


def reword(text: str, before: Story, after: Story, phrase: Phrase) -> str:
    if before is after:
        return text
    first, *rest = sentences(text)
    gist, trimmings = [first], []
    for each in rest:
        detail = next((d for d in before.details if d.text.casefold() in each.casefold()), None)
        if detail is None:
            gist.append(each)
        elif detail in after.details:
            trimmings.append(each)
    trimmings += [_worded(detail, phrase) for detail in after.details if detail not in before.details]
    body = _recast(" ".join(_bounded(gist, before)), before, after, phrase)
    return " ".join([stopped(body), *trimmings]) if trimmings else body


def _bounded(gist: list[str], story: Story) -> list[str]:
    """Details that a model reworded cannot be told from the gist, so the oldest go, or the text would only grow."""
    if len(gist) <= _MOST_SENTENCES:
        return gist
    spare = [each for each in gist[1:] if not any(find(name, each) for name in (story.actor, story.other) if name)]
    return [each for each in gist if each not in spare[: len(gist) - _MOST_SENTENCES]]


def _worded(detail: Detail, phrase: Phrase) -> str:
    if not detail.borrowed:
        return sentence(detail.text)
    past = not detail.verbatim or any(is_past(word) for word in words(detail.text))
    return stopped(phrase("borrowed" if past else "quoted").format(it=lowered(detail.text)))


def _recast(text: str, before: Story, after: Story, phrase: Phrase) -> str:
    pairs = [
        (before.subject, after.subject),
        (before.other, after.other),
        (before.thing, after.thing),
        (before.place, after.place),
        (before.when, after.when),
    ]
    changed = {old: new for old, new in pairs if old and new and old != new}
    if not changed:
        return text
    # Unchanged parts are found too, longest first, so that "the ferry" is not swapped inside "the ferry rope".
    known = {old for old, _ in pairs if old} | ({before.matter} if before.matter else set())
    if _apart(changed, known):
        known = set(changed)
    found: dict[Span, str] = {}
    for old in sorted(known, key=lambda each: (-len(each), each)):
        spans = [span for span in find(old, text) if not overlaps(span, list(found))]
        found |= dict.fromkeys(spans[:1] if old == before.subject and not before.actor else spans, old)

    for (start, end), old in sorted(found.items(), reverse=True):
        if new := changed.get(old):
            text = _put(text, start, end, old, new, before, after)
    # A model's words may no longer hold the part that changed.
    for part, (was, new) in zip(("thing", "place", "when"), pairs[2:], strict=True):
        if was in changed and was not in found.values():
            text = f"{stopped(text)} {phrase(part).format(it=new)}"
    if before.subject not in changed:
        return text
    if before.subject not in found.values():
        blame = phrase("cleared" if after.polarity == "deny" else "blamed")
        return f"{stopped(text)} {capital(after.subject)}{agreeing(blame, plural=_many(after.subject, after))}"
    return without_gender(text, after.subject) if before.by_hand and not before.other else text


def _apart(changed: Collection[str], known: set[str]) -> bool:
    """Whether no other part shares a word with a changed one, so that none can be in its way."""
    others = [keywords(part) for part in known if part not in changed]
    return all(own and all(map(own.isdisjoint, others)) for own in map(keywords, changed)) and all(others)


def _put(text: str, start: int, end: int, old: str, new: str, before: Story, after: Story) -> str:
    rest, opens = text[end:], starts_sentence(text, start)
    if (opens or old == before.subject) and _many(old, before) != _many(new, after):
        rest = agreeing(rest, plural=_many(new, after))
    return text[:start] + (capital(new) if opens else new) + rest


def _many(phrase: str, story: Story) -> bool:
    """Whether the phrase takes a plural verb. Agnes does not."""
    return is_plural(phrase) and not (phrase == story.actor and story.actor_kind == "person")
