"""An account of a deed, laid part by part beside the deed."""

from collections.abc import Iterator

from lethe_core.village.day import Moment
from lethe_core.village.deeds import Deed
from lethe_core.village.story import Detail, Frame, Story
from lethe_projections.views.desk.findings import Finding, culprits, it_happened, unfounded, who_did
from lethe_projections.views.desk.record import (
    BEFORE,
    Fact,
    Record,
    deed_of,
    is_same_phrase,
    is_same_thing,
    sort_of,
    terms,
)
from lethe_projections.views.desk.wording import has_a_word_for, numbers_in
from lethe_projections.views.prose import Prose

MOST_FLAWS = 2
_PLAIN_WORDS = {"murder": "kill", "take": "steal"}
"""Each is as fair a word for any deed of its sort as the sort's own name is."""
_KIN = (
    {"disagree", "insult", "threaten", "hurt", "kill"},
    {"damage", "burn", "sink", "spoil"},
    {"steal", "rob"},
    {"abduct", "leave"},
)
"""Sorts of deed that come near enough for one to be a garbled account of another."""


def of_account(record: Record, say: Prose, story: Story, origin: Fact | None) -> Finding:
    """By the deed that it comes nearest to. `origin` is the one that it began with."""
    facts = [origin] if origin else []
    if not (origin and story.actor in (None, origin.story.actor) and not _flaws(record, say, story, origin)):
        facts += record.meant_by(story)
    if not story.actor:
        fitting = facts
    elif not (fitting := [fact for fact in facts if record.did(story, fact.story)]):
        return _misattributed(record, say, story, facts)
    if not fitting:
        return _never_happened(record, say, story)
    if story.frame and story.frame.stance == "found":  # its time and place are those of the finding
        fitting = [fact for fact in fitting if fact.story.frame == story.frame] or fitting
    compared = [(_flaws(record, say, story, fact), _slips(record, say, story, fact), fact) for fact in fitting]
    flaws, slips, fact = min(compared, key=lambda x: (len(x[0]), len(x[1])))
    if flaws or slips:
        return Finding("partly true", " ".join([*flaws, *slips][:MOST_FLAWS]), fact, slight=not flaws)
    if fact.story.deed == BEFORE:
        return Finding("true", say("why", "long dead", name=fact.story.other), fact)
    if story.is_proof and story.actor:
        return Finding("true", say("why", "did it", name=say.name(story.actor)), fact)
    over = fact.story.deed == "shortage" and fact.id not in record.village.shortages
    return Finding("true", say("why", "over", tick=fact.tick) if over else it_happened(fact, say), fact)


def _misattributed(record: Record, say: Prose, story: Story, facts: list[Fact]) -> Finding:
    """The deed that it began with comes first, unless that was only the finding of what a user says was done."""
    if not facts:
        return _never_happened(record, say, story)
    first, name = facts[0], say.name(story.actor)
    known = [fact for fact in facts if fact.story.actor and (fact is first or fact.story.deed == "tale")]
    if story.undated and not known:
        known = sorted((fact for fact in facts if fact.story.actor), key=lambda fact: abs(fact.tick - story.day))
    if known:
        return Finding("false", say("why", "another", name=name, culprit=culprits(record, known[0], say)), known[0])
    if story.actor_kind == "person" and (by_hand := next((fact for fact in facts if fact.story.by_hand), None)):
        return Finding("partly true", say("why", "somebody", name=name), by_hand)
    return Finding("false", say("why", "no hand", name=name), first, unfounded=True)


def _never_happened(record: Record, say: Prose, story: Story) -> Finding:
    deed = deed_of(record.village, story.verb)
    others = record.akin_to(story)
    if deed and deed.final and story.other in record.village.villagers:
        return Finding("false", say("why", "still here", name=story.other), next(iter(others), None))
    for fact in others:
        real = deed_of(record.village, fact.story.verb)
        if deed and real and any({sort_of(record.village, x) for x in (story, fact.story)} <= kin for kin in _KIN):
            return Finding("partly true", _unlike(say, deed, real), fact)
    return unfounded(say, next(iter(others), None) if story.actor else None)


def of_denial(record: Record, say: Prose, story: Story, fact: Fact | None) -> Finding:
    """That someone did not do this deed, or with nobody named, that it was not done."""
    if fact and (record.did(story, fact.story) or not story.actor):
        reason = say("why", "did it", name=say.name(story.actor)) if story.actor else it_happened(fact, say)
        return Finding("false", reason, fact)
    innocent = say("why", "did not", name=say.name(story.actor)) if fact and fact.story.actor else ""
    return Finding("true", f"{innocent} {who_did(record, fact, say)}".strip(), fact)


def _flaws(record: Record, say: Prose, story: Story, fact: Fact) -> list[str]:
    """The worst first. To leave a part out is no flaw."""
    real, place = fact.story, fact.story.place or fact.place
    flaws = list(_of_the_deed(record, say, story, fact))
    if len(doers := record.doers(story)) > 1 and (blameless := {*doers} - {*record.doers(real, members=True)}):
        flaws.append(say("why", "no hand", name=min(blameless)))
    if story.thing and real.thing and not is_same_thing(story, real):
        flaws.append(say("why", "thing", told=say.name(story.thing), real=say.name(real.thing)))
    if story.frame and not _is_borne_out(record, story, story.frame, fact):
        flaws.append(say("why", "frames", story.frame.stance, name=say.name(story.frame.by or "someone")))
    if story.place and place and not any(is_same_phrase(story.place, x) for x in (place, fact.place, real.thing)):
        flaws.append(say("why", "place", told=say.name(story.place), real=say.name(place)))
    return flaws


def _slips(record: Record, say: Prose, story: Story, fact: Fact) -> list[str]:
    """A wrong time, and whatever has been added."""
    real, speech, slips = fact.story, say.speech, []
    extras = [speech.where(story.place)] if story.place and not (real.place or fact.place) else []
    if story.when and not _is_same_time(story.when, real.when):
        if real.when:
            slips.append(say("why", "when", told=speech.when(story.when), real=speech.when(real.when)))
        else:
            extras.append(speech.when(story.when))
    parts = ((story.tool, real.tool), (story.why, real.why))
    extras += [say.name(told) for told, true in parts if told and not is_same_phrase(told, true)]
    added = tuple(detail for detail in story.details if not (detail.story or _is_among(record, detail, real)))
    if story.words and story.words != real.words and (numbers := numbers_in(story.words) - numbers_in(fact.text)):
        extras += sorted(numbers)
    extras += [detail.text.rstrip(".") for detail in speech.details(added)]
    if extra := next(
        (each for each in extras if not set() < terms(each) <= terms(f"{fact.text} {record.words(fact)}")), None
    ):
        slips.append(say("why", "added", it=extra))
    return [*slips, say("why", "mixed up")] if any(detail.story for detail in story.details) else slips


def _of_the_deed(record: Record, say: Prose, story: Story, fact: Fact) -> Iterator[str]:
    told, real = deed_of(record.village, story.verb), deed_of(record.village, fact.story.verb)
    if not (told and real) or told.name == real.name or (told.doer == "none" and told.name != "drowned"):
        return
    if real.doer == "none" and told.doer != "none":
        yield say("why", "no foul play")
    elif _PLAIN_WORDS.get(told.name, told.name) == real.about:
        if told.name == "murder" and not fact.story.by_hand:
            yield say("why", "grown")
    elif (told.name, real.name) != ("drowned", "drown") and (told.name, real.name) != ("quarrel", "quarrel over"):
        yield _unlike(say, told, real)


def _unlike(say: Prose, told: Deed, real: Deed) -> str:
    by = 0 if told.doer == "none" else told.gravity - real.gravity
    return say("why", "grown" if by > 0 else "played down" if by < 0 else "otherwise")


def _is_borne_out(record: Record, story: Story, frame: Frame, fact: Fact) -> bool:
    """That it was seen, found, proved or confessed as the story has it. Anyone may have said or suspected a thing."""
    if frame.stance not in ("saw", "found", "proves", "confesses"):
        return True
    is_there = frame.by in fact.witnesses and (frame.stance == "saw" or not fact.story.actor)
    is_there = is_there or frame.by in record.village.setting.players  # the log does not say where they were
    if frame.stance in ("saw", "found") and (frame.by is None or is_there):
        return True
    return record.vouches_for(story, frame)


def _is_same_time(told: str, real: str | None) -> bool:
    hours = ("night", "morning", "evening")
    return is_same_phrase(told, real) or any(has_a_word_for(x, told) and has_a_word_for(x, real or "") for x in hours)


def _is_among(record: Record, detail: Detail, real: Story) -> bool:
    """A detail that is put more mildly than it was is still so."""
    ladder = Moment(record.village).ladder_of(detail.text)
    as_strong = ladder[ladder.index(detail.text) :] if detail.text in ladder else (detail.text,)
    return any(each.text in as_strong for each in real.details)
