"""Where people were at the time of a misdeed: by a lie, by what they have already said, or by what they know."""

from lethe_core.village.intent import scenes
from lethe_core.village.intent.sequels import ELSEWHERE, NEAR
from lethe_core.village.interview.case import Case
from lethe_core.village.interview.face import is_eyewitness
from lethe_core.village.interview.points import Asked, Point, Points, basis, hedged, mention
from lethe_core.village.interview.witness import Lead, Witness
from lethe_core.village.state import Memory
from lethe_core.village.story import Story

MOST_ALIBIS = 3
MOST_COMPANIONS = 4


def of_oneself(asked: Asked) -> Points:
    """Empty if no misdeed bears on it, and it is a day like any other."""
    witness = asked.witness
    for story in _incidents(asked):
        sworn = _sworn(witness, story)
        if sworn and sworn[0].doer == witness.name:  # a false alibi is worded just as a true one is
            return [Point("was.nearby" if sworn[0].verb == NEAR else "was.at the time", sworn[0], place=sworn[0].place)]
        if sworn:
            return [Point("was.at the time", sworn[0], place=sworn[0].place), basis(witness, sworn[0])]
        if sight := _sight(witness, story):
            place = None if sight.is_lie else _scene_of(witness, sight, story)
            unplaced = "was.there" if witness.name in (sight.doer, sight.other) else "was.near enough"
            there = hedged("where", sight, place=place) if place else Point(unplaced, sight)
            return [there, basis(witness, sight)]
        if _secret_sights(witness, story):
            return [Point("unknown.recall", incident=story)]
        scene = scenes.scene_of(witness.now, witness.villager, story)
        if scene and (place := scene.whereabouts.get(witness.name)):
            nearby = place == scene.place and not witness.face.among(witness.face.admitted, story)
            return [Point("was.nearby" if nearby else "was.at the time", place=place)]
    return []


def of_another(asked: Asked, name: str) -> Points:
    """What they saw or swear to comes first, and then what the person and others have said."""
    witness = asked.witness
    for story in _incidents(asked):
        said = [m for m in _bearing(witness, witness.sequels, story) if m.doer == name and m.verb in (ELSEWHERE, NEAR)]
        said.sort(key=lambda lead: (lead.by != witness.name, lead.by == name))
        sight = _sight(witness, story)
        if said and said[0].by == witness.name:
            return [Point("sequel.plain", said[0], place=said[0].place)]
        points = [mention(witness, lead) for lead in {lead.place: lead for lead in reversed(said)}.values()][::-1]
        if sight and sight.doer == name:
            there = [hedged("where", sight, place=sight.place)] if sight.place else []
            return [*there, basis(witness, sight), *points[:1]]
        if name in _companions(witness, story):
            place = scenes.whereabouts(witness.now, witness.villager, story)
            return [Point("was.with me", names=(name,), place=place)]
        if points:
            return points[:2]
    return []


def absence(asked: Asked, name: str) -> Point | None:
    """That someone was not where the villager was at the time, if they would have noticed."""
    witness = asked.witness
    for story in _incidents(asked):
        scene = scenes.scene_of(witness.now, witness.villager, story)
        if scene is None or name == scene.story.other or not _is_forthcoming(witness, story):
            continue
        place = scene.whereabouts.get(witness.name)
        was_elsewhere = place is not None and scene.whereabouts.get(name, place) != place
        vouched = any(lie.story.actor == name for lie in witness.face.among(witness.face.lies, story))
        if was_elsewhere and not vouched and scenes.noticed(witness.now, scene, witness.name, name):
            return Point("was.not with me", names=(name,), place=place)
    return None


def company(asked: Asked) -> Points | None:
    """None if no misdeed bears on it."""
    witness = asked.witness
    for story in _incidents(asked):
        sworn, leads = _sworn(witness, story), _bearing(witness, witness.sequels, story)
        if lie := next((lead for lead in sworn if lead.is_lie), None):
            alike = (lead for lead in leads if (lead.verb, lead.place) == (ELSEWHERE, lie.place))
            vouching = [lead for lead in alike if lead.by != lead.doer and witness.name in (lead.by, lead.doer)]
            return [basis(witness, vouching[0])] if vouching else [Point("unknown.company", lie)]
        if names := _companions(witness, story):
            return [Point("were there", names=tuple(names[:MOST_COMPANIONS]))]
        if _secret_sights(witness, story):
            return [Point("unknown.company", incident=story)]
    return None


def is_awkward(witness: Witness, day: int) -> bool:
    """Whether to say where they spent that day might go against a lie, or stand in for one."""
    held = (*witness.face.lies, *filter(is_eyewitness, witness.face.secrets))
    return any(memory.story.about and day in _days(witness, memory) for memory in held)


def _incidents(asked: Asked) -> list[Story]:
    """The misdeed in hand, or those of the day that is named."""
    witness, days = asked.witness, asked.topic.days
    own = [*witness.face.lies, *filter(is_eyewitness, (*witness.face.secrets, *witness.face.memories))]
    own = [memory for memory in sorted(own, key=lambda each: -each.importance) if memory.story.about]
    if days:
        brief, grave = days[1] - days[0] <= 1, witness.now.params.reminders.grave
        known = (m for m in witness.face.memories if m.story.about and m.importance >= grave and m not in own)
        own += [memory for memory in known if _is_of_these_days(witness, memory.story, days)]
        return [m.story for m in own if brief and any(days[0] <= day <= days[1] for day in _days(witness, m))]
    return [asked.case.story] if asked.case.story else []


def _is_of_these_days(witness: Witness, story: Story, days: tuple[int, int]) -> bool:
    scene = scenes.scene_of(witness.now, witness.villager, story)
    return scene is not None and days[0] <= scene.story.day <= days[1]


def _days(witness: Witness, memory: Memory) -> set[int]:
    """A date may have slipped as it came back."""
    scene = scenes.scene_of(witness.now, witness.villager, memory.story)
    if memory.lie:
        return {scene.story.day if scene else memory.story.day}
    return {memory.story.day, witness.villager.memories[memory.id].story.day, *([scene.story.day] if scene else [])}


def _bearing(witness: Witness, leads: list[Lead], story: Story) -> list[Lead]:
    return [lead for lead in leads if lead.story and witness.face.bears_on(lead.story, story)]


def _sworn(witness: Witness, story: Story) -> list[Lead]:
    """What they have said that puts themselves somewhere: an alibi, or having seen a friend who was not there."""
    said = [
        m for m in _bearing(witness, witness.sequels, story) if m.by == witness.name and m.verb in (ELSEWHERE, NEAR)
    ]
    placing = [lead for lead in said if lead.doer == witness.name or lead.is_lie]
    return sorted(placing, key=lambda lead: (not lead.is_lie, lead.doer != witness.name))


def _sight(witness: Witness, story: Story) -> Lead | None:
    """Their account of having done it, or seen it done. Hearsay that only feels so gives way to where they were."""
    scene = scenes.scene_of(witness.now, witness.villager, story)
    elsewhere = scene is not None and scene.whereabouts.get(witness.name) != scene.place
    for lead in _bearing(witness, witness.memories, story):
        seen = lead.memory and is_eyewitness(lead.memory) and lead.doer and not lead.memory.story.undated
        if seen and (lead.is_lie or not elsewhere) and lead in Case(witness, lead).accounts:
            return lead
    return None


def _scene_of(witness: Witness, sight: Lead, story: Story) -> str | None:
    """Where their own account has it, so that the two agree. To burn the mill, one is at the mill."""
    site = sight.thing if sight.thing in witness.village.setting.places else None
    return sight.place or site or scenes.whereabouts(witness.now, witness.villager, story)


def _secret_sights(witness: Witness, story: Story) -> list[Memory]:
    face = witness.face
    return [memory for memory in face.among(face.secrets, story) if is_eyewitness(memory) or memory in face.hidden]


def _is_forthcoming(witness: Witness, story: Story) -> bool:
    """Whether they say truly where they were."""
    if _secret_sights(witness, story) or any(lead.is_lie for lead in _sworn(witness, story)):
        return False
    return not ((sight := _sight(witness, story)) and sight.is_lie)


def _companions(witness: Witness, story: Story) -> list[str]:
    """Nobody, if they are not saying where they were; and nobody whom they shield or slander."""
    scene, face = scenes.scene_of(witness.now, witness.villager, story), witness.face
    if scene is None or not _is_forthcoming(witness, story):
        return []
    at_the_scene = scene.whereabouts.get(witness.name) == scene.place
    unnamed = {m.story.actor for m in face.among((*face.lies, *(face.secrets if at_the_scene else ())), story)}
    return [name for name in scenes.companions(witness.now, scene, witness.name) if name not in unnamed]
