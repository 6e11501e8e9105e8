"""Clues, charges, verdicts and catchings of liars. They took place as told, and may point the wrong way."""

from lethe_core.village.events import Event
from lethe_core.village.intent.events import Caught, Lied
from lethe_core.village.intent.sequels import ELSEWHERE, LIED, NEAR
from lethe_core.village.story import Story
from lethe_projections.views.desk.findings import Finding, who_did
from lethe_projections.views.desk.record import Record
from lethe_projections.views.desk.whereabouts import at_the_time
from lethe_projections.views.prose import Prose


def of_sequel(record: Record, say: Prose, story: Story, origin: Event) -> Finding:
    fact, name = record.incident(story), say.name(story.actor)
    if story.verb in (ELSEWHERE, NEAR):
        return at_the_time(record, say, story, fact)
    guilty = fact is not None and record.did(story, fact.story)
    if story.verb == LIED and isinstance(origin, Caught):
        lie = record.branch.event(origin.lie, origin.tick) if origin.lie else None
        if isinstance(lie, Lied) and lie.villager == origin.liar:
            return Finding("true", say("why", "lied", name=name, tick=lie.tick), fact)
        if lie:
            return Finding("partly true", say("why", "only repeated", name=name), fact)
        return Finding("true", say("why", "did it", name=name), fact) if guilty else _told_no_lie(say, name)
    if guilty == (story.polarity != "deny"):
        return Finding("true", f"{say('why', 'happened', tick=origin.tick)} {who_did(record, fact, say)}", fact)
    return Finding("true", f"{say('why', 'misleads', tick=origin.tick)} {who_did(record, fact, say)}", fact)


def _told_no_lie(say: Prose, name: str) -> Finding:
    return Finding("false", say("why", "told no lie", name=name))
