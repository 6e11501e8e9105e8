"""How a scenario's or a god's goals, offices, factions and secrets were read."""

from collections.abc import Iterator, Sequence

from lethe_core.language.speech import Speech
from lethe_core.village import interventions as acts
from lethe_core.village.editing.acts import Alter
from lethe_core.village.setting import Faction, Goal
from lethe_core.village.social.bidden_lies import could_be_alibi
from lethe_core.village.state import Person


def goal_reading(goal: Goal, speech: Speech) -> str:
    reading = speech.phrase(
        "receipts",
        "aims",
        goal.aim or ("place" if goal.place else "none"),
        place=goal.place or "",
        person=goal.person or "",
        trouble=_trouble(goal, speech) if goal.aim != "spread" else "",
        story=speech.story(goal.story) if goal.story and goal.aim == "spread" else "",
    )
    said = speech.phrase("receipts", "goal", text=speech.goal(goal), reading=reading)
    return said.removesuffix(".") if goal.aim == "spread" else said


def _trouble(goal: Goal, speech: Speech) -> str:
    if goal.story:
        return speech.phrase("receipts", "troubles", "incident", title=speech.trouble(goal))
    return speech.phrase("receipts", "troubles", "matter" if goal.matter else "any", matter=goal.matter or "")


def person_readings(person: Person | acts.Stranger, goals: Sequence[Goal], speech: Speech) -> list[str]:
    """`goals` are those of theirs that are worth a word."""
    factions = speech.listed([speech.name(name) for name in person.factions])
    notes = [
        person.inquires and speech.phrase("receipts", "office", name=person.name),
        factions and speech.phrase("receipts", "member", name=person.name, factions=factions),
    ]
    return [*(note for note in notes if note), *(goal_reading(goal, speech) for goal in goals)]


def faction_reading(faction: Faction, members: Sequence[str], speech: Speech) -> str:
    standings = ", ".join(f"{speech.name(name)} {standing:+g}" for name, standing in faction.standing.items())
    names = speech.listed([*members, *faction.offstage], most=12)
    notes = [
        speech.phrase("receipts", "faction", "members" if names else "nobody", names=names),
        faction.place and speech.phrase("receipts", "faction", "place", place=faction.place),
        standings and speech.phrase("receipts", "faction", "standing", standings=standings),
    ]
    return " ".join(filter(None, notes))


def audience_names(audience: acts.Audience, speech: Speech) -> list[str]:
    homes = (speech.phrase("receipts", "neighbourhood", name=name) for name in audience.neighbourhoods)
    everyone = [speech.phrase("receipts", "everyone")] * audience.everyone
    return [*audience.people, *map(speech.name, audience.factions), *homes, *everyone]


def is_alibi(act: acts.Intervention) -> bool:
    return isinstance(act, acts.Lie) and could_be_alibi(act.tale.story, act.teller)


def act_readings(act: acts.Intervention, speech: Speech) -> Iterator[str]:
    """All but what its words mean."""
    match act:
        case acts.Nudge(goal=Goal() as goal):
            yield goal_reading(goal, speech)
        case Alter():
            yield from (goal_reading(goal, speech) for goal in (*(act.goals or ()), *act.added))
        case acts.Lie() if is_alibi(act):
            yield speech.phrase("receipts", "lies", "alibi", name=act.tale.story.subject, teller=act.teller)
        case acts.Stranger():
            yield from person_readings(act, act.goals, speech)
        case acts.Happening() if act.tale.secrecy:
            yield _who_knows(act, speech)
        case acts.Depart(news=acts.Tale() as news) if news != act.tale:
            yield _who_knows(act, speech)
            yield speech.phrase("receipts", "known", "news", news=speech.story(news.story))
    if act.tale and act.tale.pinned:
        yield speech.phrase("edits", "fixed")
    if keeping := act.tale and act.tale.keeping:
        if barred := [*keeping.people, *map(speech.name, keeping.factions)]:
            yield speech.phrase("receipts", "known", "kept from", names=speech.listed(barred))
        if keeping.why:
            yield speech.phrase("receipts", "known", "reasons", keeping.why)


def _who_knows(act: acts.Happening | acts.Depart, speech: Speech) -> str:
    if act.witnesses is None:
        return speech.phrase("receipts", "known", "present")
    story = act.tale.story
    deed = speech.deeds.get(story.verb or "")
    gone = act.to if isinstance(act, acts.Depart) else story.other if act.unnoticed or (deed and deed.final) else None
    involved = (story.frame.by,) if story.frame and story.frame.stance != "saw" else story.people
    groups = audience_names(act.audience, speech) if act.audience else []
    names = [name for name in dict.fromkeys((*involved, *act.witnesses, *groups)) if name and name != gone]
    key = "unknown" if not names else "secret" if act.tale.secrecy else "named"
    return speech.phrase("receipts", "known", key, names=speech.listed(names))
