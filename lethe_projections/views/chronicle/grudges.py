"""What lay between a slanderer and their victim."""

from lethe_core.village.events import Happened
from lethe_core.village.intent import events as intent
from lethe_projections.views.chronicle.chronicler import Chronicler
from lethe_projections.views.intrigue import title_of
from lethe_projections.views.narration import accuses

MEMORY_DAYS = 100


def grudge(writer: Chronicler, lie: intent.Lied) -> str:
    """The plainest ground for it that the log has. Failing one, there is only the distrust that the rule asks for."""
    say, liar, victim, first = writer.tell, lie.villager, lie.story.subject, max(0, lie.tick - MEMORY_DAYS)
    people = {"name": liar, "actor": say.name(victim)}
    earlier = [event for event in writer.intrigues(first) if event.tick < lie.tick]
    for event in reversed(earlier):
        if isinstance(event, intent.Sequel) and event.villager == victim and (how := _blow(event, liar)):
            return say("grudge", how, tick=event.tick, **people)
    for event in reversed(earlier):
        if isinstance(event, intent.Judged) and event.guilty and event.accused == victim:
            return say("grudge", "convict", tick=event.tick, title=title_of(event.story, say), **people)
        if isinstance(event, intent.Caught) and (event.villager, event.liar) == (liar, victim):
            return say("grudge", "liar", tick=event.tick, **people)
    for event in reversed(writer.branch.looked_up(first, lie.tick, Happened, mentioning=[liar])):
        story = event.story
        if {story.actor, story.other} == {liar, victim} and (story.deed == "quarrel" or story.about):
            return say(
                "grudge",
                "quarrel",
                tick=event.tick,
                deed=say.speech.clause(story if story.words else story.recast(when=None)),
            )
    return say("grudge", "distrust" if writer.first_time("distrust") else "distrust again", **people)


def _blow(event: intent.Sequel, at: str) -> str | None:
    if isinstance(event, intent.Judged) and event.accused == at:
        return "tried"
    if isinstance(event, intent.Caught) and event.liar == at:
        return "caught"
    return "slandered" if isinstance(event, intent.Lied) and accuses(event.story) and event.story.actor == at else None
