"""Which parts of a story are left unsaid because they would clash. `clashes.yaml` has the table."""

import re
from functools import cache
from typing import Any

from lethe_core.data import packaged
from lethe_core.language.nouns import noun
from lethe_core.language.saying.phrasebook import Phrasebook, Scene
from lethe_core.village.story import Detail, Story


@cache
def table() -> Any:
    return packaged("lethe_core.language", "clashes.yaml")


def sayable(book: Phrasebook, story: Story, scene: Scene, source: str | None = None) -> list[Detail]:
    """The details that suit the story, the speaker and each other. A god's own sentences always do."""
    facts = _facts(story, scene, source)
    kept: list[Detail] = []
    for detail in reversed(story.details):
        names = _names(book, detail)
        rivals = {rival for row in table()["rivals"] if names.intersection(row) for rival in row}
        if not (
            any(facts.intersection(table()["details"].get(name, ())) for name in names)
            or any(rivals & _names(book, later) for later in kept)
            or _has_namesake(book, detail, story)
        ):
            kept.append(detail)
    return kept[::-1]


def is_redundant(book: Phrasebook, reaction: str, story: Story, source: str) -> bool:
    if not (repeats := table()["reactions"].get(reaction)):
        return False
    said = {f"source:{source}"}.union(*(_names(book, detail) for detail in story.details))
    return not said.isdisjoint(repeats)


def has_a_moment(story: Story) -> bool:
    """Whether something else can be said to have happened just before it. A prophecy has none."""
    return story.verb is not None and story.polarity != "deny" and story.verb not in table()["lasting"]


def is_neglect(book: Phrasebook, story: Story) -> bool:
    """Whether it is a mishap of nature that has been put on a person, and so no act that anyone could watch."""
    return story.by_hand and story.deed == "loss" and story.verb in book.node("clauses", "by neglect")


def is_lost(story: Story) -> bool:
    return story.thing is not None and story.verb in table()["losses"]


def _facts(story: Story, scene: Scene, source: str | None) -> set[str]:
    facts = {
        f"deed:{story.verb}": True,
        f"source:{source}": True,
        f"kind:{story.thing and noun(story.thing).kind}": True,
        "timed": story.when is not None,
        "own": story.actor is not None and story.actor == scene.me,
    }
    return {fact for fact, holds in facts.items() if holds}


def _names(book: Phrasebook, detail: Detail) -> set[str]:
    if detail.story or detail.verbatim:
        return set()
    name = book.rungs.get(detail.text, detail.text)
    return {name, name.partition("/")[0]}


def _has_namesake(book: Phrasebook, detail: Detail, story: Story) -> bool:
    """A ladder's clause is written for any story, so its "the log" would be taken for this one's "the message log"."""
    rung = book.rungs.get(detail.text)
    if not (rung and story.thing) or detail.verbatim or book.stock(rung):
        return False
    text, thing = book.translated(rung), book.name(story.thing)
    head = re.escape(noun(thing, book.pack).head)
    return book.grammar.bare(thing) not in text and re.search(rf"\b{head}\b", text) is not None
