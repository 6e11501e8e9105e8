"""How an experience or a telling becomes a memory: the memory stream of Park et al. (2023)."""

from msgspec.structs import replace

from lethe_core.village.chance import luck_of
from lethe_core.village.curve import Curve
from lethe_core.village.day import Day
from lethe_core.village.events import Remembered
from lethe_core.village.intent.state import Lie
from lethe_core.village.memory.decay import curve_for
from lethe_core.village.memory.matching import same_story
from lethe_core.village.memory.parts import DOER, name_of, parts_of, trimmings
from lethe_core.village.memory.profiles import profile_of
from lethe_core.village.memory.strength import emotion, used
from lethe_core.village.people import mood, trauma
from lethe_core.village.state import Account, Memory, Source, Villager
from lethe_core.village.story import Story
from lethe_core.village.value import clamped, rounded


def remember(
    day: Day,
    villager: Villager,
    account: Account,
    source: Source,
    cause: str,
    *,
    confidence: float = 1.0,
    fidelity: float = 1.0,
    teller: str | None = None,
    parent: Memory | None = None,
    trust: float | None = None,
    lie: Lie | None = None,
    stale: int = 0,
) -> Memory:
    params, story = day.of(villager), account.story
    if villager.name in story.people or (story.matter and story.matter in [goal.matter for goal in villager.goals]):
        account = replace(account, importance=clamped(account.importance + params.memory.relevance_to_self))
    intense = source != "heard" and not lie and trauma.overwhelms(params.trauma, villager, account)
    core = intense and params.trauma.core_memories
    key = day.id("m", villager.name, account.origin)
    if key in day.formed:  # another account of it came today, and may since have been absorbed
        key = day.id("m", key, cause)
    day.formed.add(key)
    in_parts = profile_of(params).has_parts
    alike = [each.story.verb for each in villager.cued(story.verb)].count(story.verb) if in_parts and story.verb else 0
    curve = curve_for(day, villager, key, account, core=core, alike=alike, level=fidelity)
    if in_parts and not account.pinned:
        curve = used(
            params,
            _with_savings(day, villager, story, curve),
            day.tick,
            1.0,
            [] if lie else missed(day, villager, story, key),
        )
    memory = Memory(
        id=key,
        origin=account.origin,
        text=account.text,
        story=story,
        root=account.root,
        importance=account.importance,
        valence=account.valence,
        arousal=account.arousal,
        secrecy=account.secrecy or 0,  # the default, which is not stored
        keeping=account.keeping,
        word_of=account.word_of,
        pinned=account.pinned,
        formed=day.tick,
        curve=curve,
        confidence=rounded(confidence),
        # Flashbulb memories: the more emotional, the less confidence follows accuracy down.
        doubt=rounded(params.memory.doubt * (1 - emotion(account))),
        source=source,
        teller=teller,
        parent=parent.id if parent else None,
        hops=parent.hops + 1 if parent else 0,
        core=core,
        accuracy=day.village.origins[account.origin].story.agreement(story),
        trust=trust if in_parts else None,
        alike=alike,
        lie=lie,
        stale=stale,
    )
    day.log(
        Remembered(
            id=memory.id,
            tick=day.tick,
            causes=(cause,),
            villager=villager.name,
            memory=memory,
            mood=mood.stirred(params.mood, villager.mood, account, params.mood.impact * confidence),
        )
    )
    if intense and account.valence < 0:
        trauma.scar(day, villager, memory)
    return villager.memories[key]


def missed(day: Day, villager: Villager, story: Story, key: str) -> list[str]:
    """The parts that a human does not take in. The more there are, the more slip by, though seldom a strange one."""
    params = day.of(villager).human
    taken = 1.0 / (1.0 + (len(trimmings(day, story)) / params.span) ** 2)
    slip = 1.0 - params.attention * taken
    slips = {DOER: 1.0 - taken, "thing": 1.0 - taken}
    for detail in story.details:
        if detail.motif:
            slips[name_of(detail)] = slip / (1.0 + params.distinctiveness)
    luck = day.chance.luck("miss", key)
    return [part for part in parts_of(day, story) if luck_of(luck, part) < slips.get(part, slip)]


def _with_savings(day: Day, villager: Villager, story: Story, curve: Curve) -> Curve:
    """A story that was known once, and has faded, is not learnt from nothing."""
    for remnant in reversed(villager.remnants):
        gist, old = remnant.gist, remnant.curve
        if gist.actor == story.actor and same_story(day.village, gist, story):
            return replace(curve, luck=old.luck, uses=old.uses)
    return curve
