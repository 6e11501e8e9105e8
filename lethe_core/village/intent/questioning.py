"""An inquirer questions someone: what they saw, what they have heard, where they were, and who was there."""

from collections.abc import Iterator

from msgspec.structs import replace

from lethe_core.village.culture.conviction import is_fresh_sight
from lethe_core.village.day import Day
from lethe_core.village.intent import answering, detection, lying, scenes
from lethe_core.village.intent.events import Questioned, Withheld
from lethe_core.village.intent.sequels import ELSEWHERE, NEAR, told_of
from lethe_core.village.intent.state import Inquiry, Reticence
from lethe_core.village.intent.weighing import Weighing, weigh
from lethe_core.village.memory.matching import bearing_on, own_doing
from lethe_core.village.memory.recollection import bring_to_mind
from lethe_core.village.social import gossip, secrets
from lethe_core.village.state import Memory, Villager
from lethe_core.village.story import Frame

SUSPECTS = 3
"""How many of the likeliest are asked to account for themselves."""


def question(day: Day, asker: Villager, inquiry: Inquiry, witness: Villager) -> None:
    event = Questioned(
        id=day.id("e", "questioned", asker.name, witness.name),
        tick=day.tick,
        causes=(inquiry.id,),
        villager=asker.name,
        witness=witness.name,
        story=inquiry.story,
    )
    day.log(event)
    case = weigh(day, asker, inquiry.story, inquiry.cleared)
    _put_alibis(day, asker, witness, case, event)
    for answer in _answers(day, asker, inquiry, witness, case.people[:SUSPECTS], event):
        gossip.address(day, witness, [asker], answer, event.id)
    detection.examine(day, asker, inquiry.story)


def _put_alibis(day: Day, asker: Villager, witness: Villager, case: Weighing, event: Questioned) -> None:
    """A suspect's alibi is tried on anyone who was in that place."""
    place = scenes.whereabouts(day, witness, event.story)
    for clue in case.clues if place else ():
        story = clue.memory.story
        if (story.verb, story.place) == (ELSEWHERE, place) and witness.name not in story.people:
            gossip.address(day, asker, [witness], clue.memory, event.id)
            detection.examine(day, witness, story)


def _answers(
    day: Day, asker: Villager, inquiry: Inquiry, witness: Villager, suspects: list[str], event: Questioned
) -> Iterator[Memory]:
    """Each is told before the next is thought of."""
    incident, pressure = inquiry.story, inquiry.asked.count(witness.name) + 1
    deed = next((m for m in bearing_on(day.village, witness, incident) if own_doing(witness, m)), None)
    said = []
    if witness.name in suspects:
        said = answering.defence(day, witness, incident, inquiry.importance, pressure, event.id)
        yield from said
    if deed:
        if not any(answer.story.is_proof for answer in said):
            _withhold(day, witness, deed, "guilt", event)
            yield from filter(None, [lying.shift_blame(day, witness, deed, incident)])
        return
    own = weigh(day, witness, incident)
    known = [m for name in own.people if name != asker.name for m in own.against(name)]
    if lying.standing_lie(day, witness, incident, "alibi"):  # whoever was elsewhere can have seen nothing
        if sight := next(filter(is_fresh_sight, known), None):
            _withhold(day, witness, sight, "fear", event)
        return
    known.sort(key=lambda memory: (not memory.story.is_proof, memory.source != "seen"))
    if memory := next((m for m in known if not (m.story.frame and m.story.frame.by == asker.name)), None):
        secret = secrets.kept(day, witness, memory, secrets.listener(day, witness, asker))
        if secret and not _is_drawn_out(day, witness, secret, pressure):
            _withhold(day, witness, memory, secret.why, event)
            yield from filter(None, [lying.cover(day, witness, memory, incident)] if secret.person in suspects else [])
            return
        yield testimony(day, witness, memory)
        if is_fresh_sight(memory):
            return
    yield from _sighting(day, asker, inquiry, witness, suspects, event)


def _is_drawn_out(day: Day, witness: Villager, secret: secrets.Secret, pressure: int) -> bool:
    """A confidence gives way more easily than fear or loyalty, and a purpose never."""
    ease = {"goal": 0, "confidence": 2}.get(secret.why, 1)
    return day.chance.happens(day.of(witness).secrets.pressing * pressure * ease, "press", witness.name)


def _withhold(day: Day, witness: Villager, memory: Memory, why: Reticence, event: Questioned) -> None:
    day.log(
        Withheld(
            id=day.id("e", "withheld", event.id),
            tick=day.tick,
            causes=(event.id, memory.version),
            villager=witness.name,
            asker=event.villager,
            story=memory.story.gist(),
            why=why,
        )
    )


def testimony(day: Day, witness: Villager, memory: Memory) -> Memory:
    """The memory as it comes back. What a witness says that they saw goes round with their name on it."""
    recalled = bring_to_mind(day, [(witness, witness.memories[memory.id])], "telling")[memory.id]
    recalled, story = replace(recalled, source=memory.source), recalled.story
    if memory.source != "seen" or story.frame or not story.actor or story.verb is None:
        return recalled
    return replace(recalled, text="", story=story.recast(frame=Frame("saw", witness.name)))


def _sighting(
    day: Day, asker: Villager, inquiry: Inquiry, witness: Villager, suspects: list[str], event: Questioned
) -> Iterator[Memory]:
    """Someone else who was near the scene, or a suspect who was not. Nobody puts a friend near it."""
    scene = scenes.scene_of(day, witness, inquiry.story)
    if scene is None or not (place := scene.whereabouts.get(witness.name)):
        return
    near, loyalty = place == scene.place, day.of(witness).secrets.loyalty
    seen = [
        name
        for name in scenes.companions(day, scene, witness.name)
        if name != asker.name and (secrets.devotion(day, witness, name) < loyalty if near else name in suspects)
    ]
    if seen:
        name, frame = day.chance.pick(seen, "sighting", witness.name), Frame("saw", witness.name)
        verb = NEAR if near else ELSEWHERE
        story = told_of(inquiry.story, name, verb, polarity="affirm" if near else "deny", frame=frame, place=place)
        yield answering.testify(day, witness, story, inquiry.importance, event.id)
