"""Saying what one does not believe: to save oneself, to shield a friend or to harm an enemy (DePaulo et al. 1996).

A lie is made up once, and is then held as a memory. So it is repeated for as long as it is remembered, and goes round
as any story does.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from lethe_core.village.day import Day, Moment
from lethe_core.village.intent import scenes, sequels
from lethe_core.village.intent.events import Lied
from lethe_core.village.intent.sequels import ELSEWHERE, LIED, told_of
from lethe_core.village.intent.state import Lie, LieSort, Motive
from lethe_core.village.memory.matching import bearing_on
from lethe_core.village.memory.reshaping import could_have_done
from lethe_core.village.memory.retrieval import comes_to_mind
from lethe_core.village.people import goals
from lethe_core.village.people.personality import lean
from lethe_core.village.social import secrets, ties
from lethe_core.village.state import Memory, Source, Villager
from lethe_core.village.story import Frame, Story

NAMED_ALREADY = 3
"""How many times likelier a scapegoat someone is for being talked of already."""


def make_up(
    day: Day, liar: Villager, story: Story, lie: Lie, importance: float, causes: Sequence[str], source: Source = "seen"
) -> Memory | None:
    """None if a fork goes without this lie."""
    key = day.id("l", liar.name, sequels.key_of(story))
    if day.is_cancelled(key) or key in day.village.origins:
        return None
    event = Lied(id=key, tick=day.tick, causes=tuple(causes), villager=liar.name, story=story, lie=lie)
    return sequels.begin(day, event, importance, source=source)


def dares(now: Moment, villager: Villager, incident: Story, motive: float, key: str) -> bool:
    """The scrupulous lie less readily, and the anxious are the more put off by having been caught."""
    params, traits = now.of(villager).lies, villager.traits
    if not params.enabled:
        return False
    nerve = lean(1 - (traits.agreeableness + traits.conscientiousness) / 2)
    caught = sum(m.story.verb == LIED and m.story.actor == villager.name for m in villager.cued(LIED))
    risk = max(0.0, 1 - params.caution * lean(traits.neuroticism)) ** caught
    return now.chance.happens(motive * nerve * risk, "dare", key, villager.name, sequels.key_of(incident))


def standing_lie(now: Moment, liar: Villager, incident: Story, sort: LieSort, of: str | None = None) -> Memory | None:
    """What they have said before, if they can still call it to mind. Otherwise they may say something else."""
    told = [
        memory
        for memory in bearing_on(now.village, liar, incident)
        if memory.lie and memory.lie.sort == sort and of in (None, memory.story.actor)
    ]
    last = max(told, key=lambda memory: memory.formed, default=None)
    return last if last and comes_to_mind(now, liar, last) else None


def own_defence(day: Day, villager: Villager, deed: Memory, incident: Story, cause: str) -> list[Memory]:
    """The denial and the alibi of someone who did it. Empty if they cannot bring themselves to lie."""
    denial, causes = standing_lie(day, villager, incident, "denial"), (deed.version, cause)
    stake = 1.0 if goals.with_aim(day, villager, "hide", about=incident) else deed.importance
    if denial is None and dares(day, villager, incident, day.of(villager).lies.readiness * stake, "deny"):
        story = told_of(incident, villager.name, polarity="deny", frame=Frame("denies", villager.name))
        denial = make_up(day, villager, story, Lie("denial", "guilt"), deed.importance, causes)
    if denial is None:
        return []
    grave = sequels.gravity_of(day, deed.story, deed.importance) >= day.params.inquiry.gravity
    alibi = false_alibi(day, villager, incident, "guilt", deed.importance, causes) if grave else None
    return [denial, alibi] if alibi else [denial]


def false_alibi(
    day: Day, liar: Villager, incident: Story, motive: Motive, importance: float, causes: Sequence[str]
) -> Memory | None:
    """The careless lose track of where they said they were."""
    if told := standing_lie(day, liar, incident, "alibi"):
        slip = (1 - told.curve.at(day.tick)) * (1 - liar.traits.conscientiousness)
        if not day.chance.happens(slip, "slip", told.id):
            return told
    if not (place := _elsewhere(day, liar, incident)) or (told and place == told.story.place):
        return told
    story = told_of(incident, liar.name, ELSEWHERE, polarity="deny", frame=Frame("says", liar.name), place=place)
    return make_up(day, liar, story, Lie("alibi", motive), importance, causes) or told


def _elsewhere(day: Day, liar: Villager, incident: Story) -> str | None:
    """Somewhere that they might have been: most likely at work, or where everyone goes."""
    places, plans = day.places[liar.person.neighbourhood], day.of(liar).plans
    unsafe = (incident.place, scenes.whereabouts(day, liar, incident))
    options = [place for place in places if place not in unsafe]
    weights = [1 + plans.work * ((place == liar.person.workplace) + (place == places[0])) for place in options]
    return day.chance.weighted(options, weights, "alibi", liar.name)


def shift_blame(day: Day, villager: Villager, deed: Memory, incident: Story) -> Memory | None:
    """It is put about as mere talk, which no alibi of their own can contradict."""
    if told := standing_lie(day, villager, incident, "blame"):
        return told
    if not dares(day, villager, incident, day.of(villager).lies.blame * deed.importance, "blame"):
        return None
    named = {m.story.actor for m in bearing_on(day.village, villager, incident) if m.story.polarity == "affirm"}
    people = [
        name
        for name in sorted(villager.ties)
        if name in day.village.villagers
        and not day.village.villagers[name].is_exiled
        and could_have_done(day, incident, name, "person")
        and secrets.devotion(day, villager, name) < day.of(villager).secrets.loyalty
    ]
    weights = [(1 - ties.tie(day, villager, name).trust) * NAMED_ALREADY ** (name in named) for name in people]
    chosen = goals.with_aim(day, villager, "blame", about=incident)
    scapegoat = chosen.person if chosen else day.chance.weighted(people, weights, "scapegoat", villager.name)
    if scapegoat is None:
        return None
    story, lie = replace(incident, actor=scapegoat, place=None), Lie("blame", "guilt")
    return make_up(day, villager, story, lie, deed.importance, (deed.version,), "heard")


def cover(day: Day, friend: Villager, charge: Memory, incident: Story) -> Memory | None:
    """An alibi for whomever the charge names, from someone who was not with them."""
    name = charge.story.subject
    if told := standing_lie(day, friend, incident, "cover", name):
        return told
    devotion = secrets.devotion(day, friend, name)
    if devotion < day.of(friend).secrets.loyalty:
        return None
    scene = scenes.scene_of(day, friend, incident)
    own = scene.whereabouts.get(friend.name) if scene else None
    if scene and own != scene.place and name in scenes.companions(day, scene, friend.name):
        return None  # the truth will do
    if not dares(day, friend, incident, day.of(friend).lies.cover * devotion, name):
        return None
    said = (m.story for m in bearing_on(day.village, friend, incident))
    agreed = next((story.place for story in said if (story.verb, story.actor) == (ELSEWHERE, name)), None)
    place = agreed or (own if scene and own != scene.place else None) or _elsewhere(day, friend, incident)
    if place is None:
        return None
    story = told_of(incident, name, ELSEWHERE, polarity="deny", frame=Frame("saw", friend.name), place=place)
    motive: Motive = "goal" if goals.with_aim(day, friend, "protect", person=name) else "loyalty"
    return make_up(day, friend, story, Lie("cover", motive), charge.importance, (charge.version,))
