"""What someone says when a misdeed is put to them: the truth, a lie, a confession, or nothing."""

from lethe_core.village.day import Day
from lethe_core.village.events import Told
from lethe_core.village.intent import lying, scenes, sequels
from lethe_core.village.intent.events import Confessed, Testified
from lethe_core.village.intent.sequels import ELSEWHERE, NEAR, told_of
from lethe_core.village.memory.conscience import is_talked_into
from lethe_core.village.memory.matching import bearing_on, own_doing, same_story
from lethe_core.village.people import goals
from lethe_core.village.people.personality import lean
from lethe_core.village.social import gossip
from lethe_core.village.state import Memory, Villager
from lethe_core.village.story import Frame, Story

OVERBEARING = 4
"""The pressure that can do no more to an innocent."""


def answer_charges(day: Day) -> None:
    """Whoever was told to their face today that they did something has an answer."""
    if not day.params.lies.enabled:
        return
    charges = {told.hearer: told for told in day.logged(Told) if told.story.actor == told.hearer}
    for told in charges.values():
        accused, accuser = day.village.villagers.get(told.hearer), day.village.villagers.get(told.teller)
        charge = accuser and accuser.memories.get(told.memory)
        if not (accused and accuser and charge) or charge.importance < day.of(accused).lies.gravity:
            continue
        if told.story.polarity == "affirm" and (incident := sequels.incident_in(day, told.story)):
            for answer in defence(day, accused, incident, charge.importance, 1, told.id):
                gossip.address(day, accused, [accuser], answer, told.id)


def defence(
    day: Day, villager: Villager, incident: Story, importance: float, pressure: int, cause: str
) -> list[Memory]:
    """What they say for themselves. `pressure` is 1 for a first question, and more for another or a hearing."""
    known = bearing_on(day.village, villager, incident)
    own = [memory for memory in known if own_doing(villager, memory)]
    if confession := next((m for m in own if m.story.frame == Frame("confesses", villager.name)), None):
        return [confession]
    if own:
        against = sum(m.story.actor == villager.name and m.story.polarity == "affirm" for m in known) - len(own)
        if _owns_up(day, villager, own[0], pressure + against):
            return [_confess(day, villager, own[0].story, importance, (own[0].version, cause), false=False)]
        return lying.own_defence(day, villager, own[0], incident, cause)
    if is_talked_into(day, villager, incident.day, min(1, (pressure - 1) / OVERBEARING), f"{villager.name} {cause}"):
        return [_confess(day, villager, incident, importance, (cause,), false=True)]
    denial = told_of(incident, villager.name, polarity="deny", frame=Frame("denies", villager.name))
    said = testify(day, villager, denial, importance, cause), _whereabouts(day, villager, incident, importance, cause)
    return list(filter(None, said))


def _owns_up(day: Day, villager: Villager, deed: Memory, pressure: int) -> bool:
    """Remorse and what is known against them urge it, and the cost holds them back."""
    params, traits = day.of(villager).conscience, villager.traits
    remorse = lean(traits.agreeableness) * lean(traits.neuroticism)
    cost = 1.0 if goals.with_aim(day, villager, "hide", about=deed.story) else deed.importance
    odds = params.confessing * pressure * remorse / max(cost, params.confessing) ** 2
    return params.enabled and day.chance.happens(odds, "confess", villager.name, deed.id)


def _confess(
    day: Day, villager: Villager, deed: Story, importance: float, causes: tuple[str, ...], *, false: bool
) -> Memory:
    story = told_of(deed, villager.name, frame=Frame("confesses", villager.name))
    key = day.id("s", "confessed", villager.name, sequels.key_of(story), *causes)
    event = Confessed(id=key, tick=day.tick, causes=causes, villager=villager.name, story=story, false=false)
    return sequels.begin(day, event, importance)


def _whereabouts(day: Day, villager: Villager, incident: Story, importance: float, cause: str) -> Memory | None:
    """An innocent who was near the scene may be afraid to say so."""
    scene, name = scenes.scene_of(day, villager, incident), villager.name
    if scene is None or not (place := scene.whereabouts.get(name)):
        return None
    if place != scene.place:
        story = told_of(incident, name, ELSEWHERE, polarity="deny", frame=Frame("says", name), place=place)
        return testify(day, villager, story, importance, cause)
    panic = day.of(villager).lies.panic * villager.traits.neuroticism
    if lying.standing_lie(day, villager, incident, "alibi") or lying.dares(day, villager, incident, panic, "panic"):
        return lying.false_alibi(day, villager, incident, "fear", importance, (cause,))
    return testify(
        day, villager, told_of(incident, name, NEAR, frame=Frame("says", name), place=place), importance, cause
    )


def testify(day: Day, villager: Villager, story: Story, importance: float, cause: str) -> Memory:
    """The villager's memory of having said this, which is made the first time that they do."""
    for memory in villager.knowledge():
        if memory.story.frame == story.frame and same_story(day.village, memory.story, story):
            return memory
    key = day.id("s", "testified", villager.name, sequels.key_of(story), cause)
    event = Testified(id=key, tick=day.tick, causes=(cause,), villager=villager.name, story=story)
    return sequels.begin(day, event, importance)
