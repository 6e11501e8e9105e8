"""The stories that an incident gives rise to: clues, alibis, charges and verdicts. They go round like any others."""

from collections.abc import Iterable, Sequence

from lethe_core.village.day import Day, Moment
from lethe_core.village.intent.events import Lied, Outcome, Sequel
from lethe_core.village.memory.encoding import remember
from lethe_core.village.state import Account, Memory, Source, Villager
from lethe_core.village.story import INDIRECT, Frame, Polarity, Root, Story

TOKENS = tuple(INDIRECT + name for name in ("glove", "button", "cloth", "footprints"))
NEAR, ELSEWHERE, LIED, ACCUSED = (INDIRECT + name for name in ("near", "elsewhere", "lied", "accused"))
VERDICTS: dict[Outcome, str] = {name: INDIRECT + name for name in ("exile", "shunning", "pardon", "cleared")}
CONVICTIONS = frozenset(verb for outcome, verb in VERDICTS.items() if outcome != "cleared")

DULL, STIRRING = (-0.1, 0.25), (-0.5, 0.7)
"""The valence and arousal of a denial or of where someone was, and of any other such story."""


def incident_in(now: Moment, story: Story) -> Story | None:
    """The misdeed that a story is of, with no doer and nothing that only the doer would know."""
    deeds = now.village.deeds
    own, general = deeds.get(story.verb or ""), deeds.get(story.about or "")
    deed = own if own and own.doer != "none" and not (own.final and general) else general
    if deed is None or deed.doer == "none" or not (story.about and story.matter):
        return None
    if any(getattr(story, role) is None for role in deed.needs if role != "place"):
        return None
    return _of(story, deed.name, None, "affirm", None, None if story.indirect else story.place)


def gravity_of(now: Moment, story: Story, importance: float) -> float:
    """An everyday misdeed is as grave as its sort, however much it is made of. A god's is as grave as it is felt."""
    deed = now.village.deeds.get((story.about if story.indirect else story.verb) or "")
    return deed.gravity if deed and story.deed != "tale" else importance


def told_of(
    incident: Story,
    person: str,
    verb: str | None = None,
    *,
    polarity: Polarity | None = "affirm",
    frame: Frame | None = None,
    place: str | None = None,
) -> Story:
    """A story of this person's part in the incident: the deed itself, unless another verb is given."""
    return _of(incident, verb or incident.verb, person, polarity, frame, place)


def _of(
    story: Story, verb: str | None, actor: str | None, polarity: Polarity | None, frame: Frame | None, place: str | None
) -> Story:
    return Story(
        story.deed,
        "person",
        actor=actor,
        other=story.other,
        thing=story.thing,
        place=place,
        day=story.day,
        matter=story.matter,
        polarity=polarity,
        by_hand=True,
        verb=verb,
        about=story.about,
        frame=frame,
        undated=story.undated,
    )


def key_of(story: Story) -> str:
    """What goes into the id of the event that begins the story."""
    return "|".join(filter(None, (story.verb, story.actor, story.polarity, story.about, story.other, story.thing)))


def begin(
    day: Day,
    event: Sequel,
    importance: float,
    *,
    onlookers: Iterable[Villager] = (),
    source: Source = "seen",
    secrecy: float = 0,
) -> Memory:
    """Log the event, and have its villager and any onlookers remember it. Return the villager's memory."""
    day.log(event)
    lie, god = (event.lie, event.god) if isinstance(event, Lied) else (None, None)
    slight = event.story.verb in (NEAR, ELSEWHERE) or (event.story.polarity == "deny" and not event.story.indirect)
    valence, arousal = DULL if slight else STIRRING
    account = Account(
        origin=event.id,
        story=event.story,
        root=Root("lie" if lie else "seen", event.id, god),
        importance=importance,
        valence=valence,
        arousal=arousal,
        secrecy=secrecy,
    )
    memory = remember(day, day.village.villagers[event.villager], account, source, event.id, lie=lie)
    for onlooker in onlookers:
        remember(day, onlooker, account, "seen", event.id)
    return memory


def weight_of(now: Moment, villager: Villager, story: Story) -> float:
    """What an indirect story counts for as evidence, against 1 for hearing that they did it."""
    params = now.of(villager)
    if story.verb in VERDICTS.values():
        return params.belief.proof
    if story.verb in (*TOKENS, LIED):
        return params.inquiry.clue
    return {NEAR: params.inquiry.sighting, ELSEWHERE: params.inquiry.witness}.get(story.verb or "", 1.0)


def credible(villager: Villager, memories: Sequence[Memory]) -> Sequence[Memory]:
    """The accounts of one incident, less a known liar's word and the case against a convict since proved innocent."""
    if liars := known_liars(villager, memories[0].story):
        memories = [m for m in memories if not (m.story.frame and m.story.frame.by in liars and not m.story.is_proof)]
    proofs = [m for m in memories if m.story.is_proof and m.story.polarity == "affirm"]
    if not (proof := max(proofs, key=lambda memory: memory.formed, default=None)):
        return memories
    wronged = {m.story.actor for m in memories if m.story.verb in CONVICTIONS and m.formed < proof.formed}
    return [m for m in memories if m.story.actor == proof.story.actor or m.story.actor not in wronged]


def known_liars(villager: Villager, story: Story) -> set[str | None]:
    return {memory.story.actor for memory in villager.cued(LIED) if memory.story.incident == story.incident}
