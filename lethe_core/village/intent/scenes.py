"""What a misdeed leaves behind: things at the scene (Locard 1920), and a day that the neighbours can be asked about."""

from collections.abc import Mapping

from lethe_core.village.chance import Chance
from lethe_core.village.day import Day, Moment
from lethe_core.village.events import Happened
from lethe_core.village.intent import sequels
from lethe_core.village.intent.events import SceneLeft, TracesRemoved
from lethe_core.village.intent.state import Leaving, Scene
from lethe_core.village.memory.matching import same_incident
from lethe_core.village.people import goals
from lethe_core.village.people.personality import lean
from lethe_core.village.people.plans import Errand, neighbourhood_of
from lethe_core.village.state import Memory, Villager
from lethe_core.village.story import Story

COVERING_UP = "covering tracks"
MOST_PLACED = 16
"""Of those who were in any one place, how many can later say so."""


def leave(day: Day) -> None:
    if not (day.params.inquiry.enabled or day.params.lies.enabled):
        return
    for event in day.logged(Happened):
        if _is_a_misdeed(day, event) and (scene := _scene(day, event)):
            day.log(SceneLeft(id=day.id("e", "scene", event.id), tick=day.tick, causes=(event.id,), scene=scene))


def _is_a_misdeed(day: Day, event: Happened) -> bool:
    story, here = event.story, day.village.villagers
    if story.polarity != "affirm" or not story.about or (story.actor and story.actor_kind != "person"):
        return False
    if story.frame and story.frame.stance not in ("saw", "found"):
        return False
    memories = (here[name].memory_of(event.id) for name in event.witnesses if name in here)
    deed = day.village.deeds.get(story.verb or "")
    gravity = max((memory.importance for memory in memories if memory), default=deed.gravity if deed else 0)
    return sequels.gravity_of(day, story, gravity) >= day.params.inquiry.gravity


def _scene(day: Day, event: Happened) -> Scene | None:
    """None if it has no place, or if it is only the finding of what has a scene already."""
    story, here = event.story, day.village.villagers
    present = [here[name] for name in dict.fromkeys((story.actor, *event.witnesses)) if name in here]
    if not (first := next(iter(present or here.values()), None)):
        return None
    place = story.thing if story.thing in day.lookups.all_places else event.place or (first.place if present else None)
    if place is None or place not in day.lookups.all_places:
        return None
    among = first.among if place in day.places[first.among] else neighbourhood_of(day, place, first)
    if story.actor is None and _fitting(day, among, story):
        return None
    whereabouts = {v.name: each for each in day.places[among] for v in day.crowd(among, each)[:MOST_PLACED]}
    if story.actor:  # those who come upon it afterwards were not there at the time
        whereabouts |= dict.fromkeys((story.actor, *(each.name for each in present)), place)
    about = [name for name, where in whereabouts.items() if where == place and name != story.other]
    return Scene(
        id=event.id,
        story=story.gist(),
        neighbourhood=among,
        place=place,
        whereabouts=whereabouts,
        leavings=tuple(filter(None, (_left_by(day, event, name) for name in about))),
        until=day.tick + 2 * day.params.inquiry.cold_days,
    )


def _left_by(day: Day, event: Happened, name: str) -> Leaving | None:
    villager = day.village.villagers.get(name)
    params = (day.of(villager) if villager else day.params).inquiry
    odds = params.traces if name == event.story.actor else params.strays
    care = lean(1 - villager.traits.conscientiousness) if villager else 1.0
    if not day.chance.happens(odds * care, "leave", event.id, name):
        return None
    return Leaving(day.chance.pick(sequels.TOKENS, "token", event.id, name), name)


def scene_of(now: Moment, villager: Villager, story: Story) -> Scene | None:
    """The scene of what the story is taken to be about, if it really happened hereabouts and not too long ago."""
    return next(iter(_scenes_of(now, villager, story)), None)


def culprit_of(now: Moment, villager: Villager, story: Story, accused: str) -> str | None:
    """For the observer. If several deeds fit the charge and the accused did one of them, it is they.

    A charge whose day has slipped in the telling is of whatever deed it could have been taken for.
    """
    fitting = _scenes_of(now, villager, story) or _scenes_of(now, villager, story, exact=False)
    doers = [scene.story.actor for scene in fitting]
    return accused if accused in doers else next(iter(doers), None)


def _scenes_of(now: Moment, villager: Villager, story: Story, *, exact: bool = True) -> list[Scene]:
    around = dict.fromkeys(now.around(villager.person.neighbourhood))
    return [scene for name in around for scene in _fitting(now, name, story, exact=exact)]


def _fitting(now: Moment, neighbourhood: str, story: Story, *, exact: bool = True) -> list[Scene]:
    """The nearest in time first."""
    scenes = now.village.scenes.get(neighbourhood, {}).values()
    fitting = [
        each
        for each in scenes
        if each.story.about == story.about and each.until >= now.tick
        if same_incident(now.village, each.story, story, exact=exact)
    ]
    return sorted(fitting, key=lambda each: abs(each.story.day - story.day))


def whereabouts(now: Moment, villager: Villager, story: Story) -> str | None:
    """Where the villager was at the time, if they can say."""
    scene = scene_of(now, villager, story)
    return scene.whereabouts.get(villager.name) if scene else None


def noticed(now: Moment, scene: Scene, villager: str, other: str) -> bool:
    """Whether the villager could say if the other was in the same place or not. It is the same on any day."""
    odds = now.of(now.village.villagers[villager]).inquiry.noticing
    return Chance(now.village.setup.seed, 0).happens(odds, "notice", scene.id, villager, other)


def companions(now: Moment, scene: Scene, villager: str) -> list[str]:
    """Those whom the villager recalls being in the same place."""
    place = scene.whereabouts.get(villager)
    there = (name for name, where in scene.whereabouts.items() if where == place)
    return [name for name in there if name not in (villager, scene.story.other) and noticed(now, scene, villager, name)]


def errand(day: Day, villager: Villager) -> Errand | None:
    """Whoever means to hide a misdeed goes back to where it was done, while it is fresh."""
    if not (memory := _to_hide(day, villager)) or memory.story.place not in day.lookups.all_places:
        return None
    urge = day.of(villager).goals.drive * 0.5 ** ((day.tick - memory.formed) / day.of(villager).gossip.fresh_days)
    return Errand(COVERING_UP, memory.story.place) if day.chance.happens(urge, "cover up", villager.name) else None


def _to_hide(day: Day, villager: Villager) -> Memory | None:
    if not (goal := goals.with_aim(day, villager, "hide")):
        return None
    known = [
        m for m in villager.knowledge() if m.story.claim and not m.story.indirect and goals.bears_on(goal, m.story)
    ]
    return max(known, key=lambda memory: (memory.source == "seen", memory.importance), default=None)


def tidy(day: Day, errands: Mapping[str, Errand]) -> None:
    for name in (name for name, each in errands.items() if each.activity == COVERING_UP):
        villager = day.village.villagers.get(name)
        memory = villager and _to_hide(day, villager)
        if not (villager and memory and (scene := scene_of(day, villager, memory.story))):
            continue
        for leaving in scene.leavings if scene.place == villager.place else ():
            if leaving.owner == memory.story.actor and day.chance.happens(
                day.of(villager).inquiry.finding, "tidy", name
            ):
                day.log(
                    TracesRemoved(
                        id=day.id("e", "removed", name, scene.id),
                        tick=day.tick,
                        causes=(memory.version,),
                        villager=name,
                        place=scene.place,
                        story=sequels.told_of(memory.story, leaving.owner, leaving.token, place=scene.place),
                        scene=scene.id,
                        leaving=leaving,
                    )
                )
