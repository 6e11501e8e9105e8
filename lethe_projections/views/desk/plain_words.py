"""A story that was read as no deed, or that no deed bears out, is compared by its words."""

from msgspec.structs import replace

from lethe_core.village.story import Story
from lethe_projections.views.desk.accounts import of_denial
from lethe_projections.views.desk.findings import Finding, it_happened, unfounded
from lethe_projections.views.desk.record import Fact, Record, is_only_said, is_scripted, terms
from lethe_projections.views.desk.whereabouts import of_sighting
from lethe_projections.views.desk.wording import affirmed, crime_in, has_a_word_for, numbers_in, words_for
from lethe_projections.views.prose import Prose


def by_its_words(record: Record, say: Prose, story: Story, text: str) -> Finding | None:
    """Beside the happenings that users have worded. None if it is like none of them."""
    found = (_beside(record, say, story, text, fact) for fact in reversed(record.scripted))
    return min(filter(None, found), key=lambda each: (each.unfounded, each.verdict != "true"), default=None)


def _beside(record: Record, say: Prose, story: Story, text: str, fact: Fact) -> Finding | None:
    real, whole = fact.story, fact.text or fact.story.words
    if not whole or (is_only_said(real) and real.verb):
        return None
    told, true = _said(text), _said(whole)
    people, places = terms(" ".join((*story.people, *real.people))), terms(story.place) | terms(real.place)
    numbers = terms(" ".join(numbers_in(f"{text} {whole}")))
    ours, theirs = told - people - places - numbers, true - people - places - numbers
    if not ours & theirs:
        return None
    if not (ours <= theirs or theirs <= ours):
        near = len(ours & theirs) * 2 >= max(len(ours), 3) or record.did(story, real)
        return unfounded(say, fact) if near else None
    if not told & people <= true:
        alike = ours == theirs and story.actor and real.actor and story.other == real.other
        return unfounded(say, fact) if alike else None
    if len(ours) > 2 * len(theirs) + 1:
        return None
    if (story.actor, story.other) == (real.other, real.actor) != (None, None) and story.actor and story.other:
        return unfounded(say, fact)
    if (affirmed(text) == text) != (affirmed(whole) == whole):
        return Finding("false", say("why", "contrary", tick=fact.tick), fact)
    if story.place and real.place and story.place != real.place:
        return Finding("partly true", say("why", "place", told=say.name(story.place), real=say.name(real.place)), fact)
    if miscounted := numbers_in(text) - numbers_in(whole):
        return Finding("partly true", say("why", "added", it=min(miscounted)), fact)
    if ours <= theirs:
        return Finding("true", it_happened(fact, say), fact)
    return Finding("partly true", say("why", "grown"), fact)


def _said(text: str) -> frozenset[str]:
    return terms(text) - words_for("hearsay")


def by_its_sense(record: Record, say: Prose, story: Story, text: str) -> Finding | None:
    """That someone is innocent, is a thief, is behind a matter, was seen, has gone or is alive."""
    name = story.actor or story.other
    if name is None:
        return None
    if story.polarity == "deny":
        return of_denial(record, say, story, record.charge_against(story))
    if story.polarity == "affirm" and (charge := _of_charge(record, say, story, text)):
        return charge
    rest = _said(text) - terms(name) - terms(story.place)
    if story.place and rest <= words_for("seen") | words_for("night"):
        return of_sighting(record, say, name, story.place, story.day)
    if rest <= words_for("alive") and rest:
        death = record.death_of(name)
        return Finding("false" if death else "true", say("why", "dead" if death else "alive", name=name), death)
    if rest <= words_for("gone") | words_for("home") and has_a_word_for("gone", text):
        if left := next((fact for fact in record.of_sort("leave") if fact.story.other == name), None):
            return Finding("true", say("why", "happened", tick=left.tick), left)
        if (villager := record.village.villagers.get(name)) and not villager.is_exiled:
            return Finding("false", say("why", "still here", name=name))
        if villager:
            return Finding("true", say("why", "exiled", name=name))
    return None


def _of_charge(record: Record, say: Prose, story: Story, text: str) -> Finding | None:
    crime, name = crime_in(text), say.name(story.actor)
    of_a_matter = story.matter not in (None, story.actor)
    facts = [
        fact
        for fact in reversed(record.troubles if crime or of_a_matter else [])
        if crime in (None, fact.story.about) and (not of_a_matter or fact.story.matter == story.matter)
    ]
    bare = crime or len(_said(text) - terms(story.actor) - terms(story.matter)) <= 1
    facts = [fact for fact in facts if bare or is_scripted(fact.story)]
    if theirs := next((fact for fact in facts if record.did(replace(story, other=None), fact.story)), None):
        reason = say("why", "did it" if bare else "otherwise", name=name)
        return Finding("true" if bare else "partly true", reason, theirs)
    culprits = (fact for fact in facts if fact.story.actor and fact.story.deed == "tale")
    culprits = (fact for fact in culprits if of_a_matter or fact.story.actor_kind == "person")
    if bare and (other := next(culprits, None)):
        return Finding("false", say("why", "another", name=name, culprit=say.name(other.story.actor)), other)
    return None
