"""Alibis and sightings, beside where people really were."""

from lethe_core.village.story import Story
from lethe_projections.views.desk.findings import Finding, unfounded, who_did
from lethe_projections.views.desk.record import Fact, Record, is_only_said, is_same_phrase
from lethe_projections.views.prose import Prose


def at_the_time(record: Record, say: Prose, story: Story, fact: Fact | None) -> Finding:
    """That someone was at a place when this deed was done."""
    name, place = say.name(story.actor), fact and record.whereabouts(fact, story.actor)
    if fact is None:
        return Finding("partly true", say("why", "no deed to answer", name=name))
    guilty = record.did(story, fact.story)
    if place and is_same_phrase(place, story.place):
        there = say("why", "there", name=name, place=say.name(place))
        return Finding("true", f"{there} {who_did(record, fact, say)}", fact)
    if place:
        elsewhere = say("why", "elsewhere", name=name, place=say.name(place))
        return Finding("false", f"{elsewhere} {who_did(record, fact, say)}", fact)
    if guilty:
        return Finding("false", say("why", "did it", name=name), fact)
    return Finding("partly true", f"{say('why', 'unplaced', name=name)} {who_did(record, fact, say)}", fact)


def of_alibi(record: Record, say: Prose, story: Story) -> Finding:
    """One that does not say what it is an alibi for."""
    fact, stay = record.charge_against(story), _stay(record, story.subject, story.place)
    if fact is None or (stay and not record.did(story, fact.story)):
        return of_sighting(record, say, story.subject, story.place, story.day)
    return at_the_time(record, say, story, fact)


def of_sighting(record: Record, say: Prose, name: str, place: str | None, day: int) -> Finding:
    """That someone had been at a place, not long before this day."""
    if fact := _stay(record, name, place):
        return Finding("true", say("why", "there on", name=name, place=say.name(place), tick=fact.tick), fact)
    haunts = record.haunts(name, day)
    if been := next((each for each in haunts if is_same_phrase(each, place)), None):
        return Finding("true", say("why", "there on", name=name, place=say.name(been), tick=haunts[been]))
    return Finding("false", say("why", "not there", name=name, place=say.name(place))) if haunts else unfounded(say)


def _stay(record: Record, name: str, place: str | None) -> Fact | None:
    """A happening of a user's that puts them there."""
    for fact in reversed(record.scripted):
        story = fact.story
        present = name in (story.actor, story.other, *fact.witnesses) and not is_only_said(story)
        if present and place and is_same_phrase(story.place or fact.place, place):
            return fact
    return None
