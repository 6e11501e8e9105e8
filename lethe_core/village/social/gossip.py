"""Which stories get told, and what hearing a new one does. Tellers tire as in the Maki-Thompson model."""

from collections.abc import Sequence
from math import ceil, sqrt

from msgspec.structs import replace

from lethe_core.village.day import Day
from lethe_core.village.events import Prior, Told
from lethe_core.village.memory.decay import rehearse
from lethe_core.village.memory.encoding import remember
from lethe_core.village.memory.matching import has_confessed, own_doing
from lethe_core.village.memory.parts import left_out, trimmings
from lethe_core.village.memory.profiles import profile_of
from lethe_core.village.memory.recall import intrusion, recall
from lethe_core.village.memory.recollection import bring_to_mind
from lethe_core.village.memory.retrieval import comes_to_mind, credence
from lethe_core.village.memory.strength import emotion
from lethe_core.village.mind import Answer, Retell
from lethe_core.village.params import GossipParams
from lethe_core.village.people.manner import manner_of
from lethe_core.village.people.personality import lean
from lethe_core.village.social import network, secrets, ties
from lethe_core.village.social.rehearing import Hearing, Suggestion, hear_again, overwrite, recognised
from lethe_core.village.social.retelling import Telling, retell, source_given
from lethe_core.village.state import Account, Memory, Villager
from lethe_core.village.story import Claim
from lethe_core.village.value import clamped, rounded


def carried(params: GossipParams, villager: Villager, tick: int, least: float) -> dict[str, float]:
    """The few stories that the villager would bring up, by memory id, with their appeal if it is over `least`.

    The fresh, the emotional, the social and the slightly uncanny are worth telling.
    """
    fresh_days, patience, social, uncanny = params.fresh_days, params.patience, params.social, params.uncanny
    oldest, spiciest = ceil(tick - fresh_days * params.news_span), 1 + social + uncanny
    ranked = []
    for memory in villager.memories.values():
        if memory.fresh >= oldest and memory.stale < patience:
            worth = memory.importance * emotion(memory) * 0.5 ** ((tick - memory.fresh) / fresh_days)
            if worth * spiciest > least:  # most are ruled out before their story is looked into
                appeal = worth * (1 + social * memory.story.by_hand + uncanny * bool(memory.story.omen))
                if appeal > least:
                    ranked.append((appeal, memory.id))
    ranked.sort(reverse=True)
    return {memory: appeal for appeal, memory in ranked[: params.rumour_capacity]}


def is_unboasted(params: GossipParams, villager: Villager, memory: Memory) -> bool:
    """Whether it is a doing of their own that they no longer bring up, or never did."""
    return memory.story.actor == villager.name and memory.source == "seen" and memory.stale >= params.patience


def choose(day: Day, teller: Villager, hearer: Villager) -> Memory | None:
    params = day.of(teller).gossip
    if not params.enabled or not params.eagerness:
        return None
    reticence = sqrt(day.chance.draw("reticence", teller.name, hearer.name) / params.eagerness)
    appeals = carried(params, teller, day.tick, least=reticence)
    if (intruder := intrusion(day, teller, hearer.name)) and intruder.stale < params.patience:
        appeals = {intruder.id: emotion(intruder)}
    if not appeals:
        return None
    listener = secrets.listener(day, teller, hearer)
    tellable = [m for key in appeals if _would_tell(day, teller, hearer, listener, m := teller.memories[key])]
    memory = tellable[0] if tellable else None
    if len(tellable) > 1:
        recalled = recall(day, teller, f"{hearer.name} {teller.place}", tellable)
        weights = [score * appeals[each.id] for score, each in recalled]
        memory = day.chance.weighted([each for _, each in recalled], weights, "story", teller.name, hearer.name)
    return memory if memory and comes_to_mind(day, teller, memory) else None


def prepare(day: Day, chosen: Sequence[tuple[Villager, Villager, Memory]], *bidden: str) -> list[Telling | None]:
    """What each teller will say to each hearer, once they have remembered it. None if it is then not to be said.

    `bidden` is the intervention that has them say it, whomever it turns out to name.
    """
    hops = [day.id("g", teller.name, hearer.name, memory.origin, *bidden) for teller, hearer, memory in chosen]
    wanted = [
        (teller, memory) for hop, (teller, _, memory) in zip(hops, chosen, strict=True) if hop not in day.cancelled
    ]
    recalled = bring_to_mind(day, wanted, "telling")
    tellings = [
        None if hop in day.cancelled else replace(retell(day, hop, teller, hearer, recalled[m.id]), bidden=bidden)
        for hop, (teller, hearer, m) in zip(hops, chosen, strict=True)
    ]
    return [
        telling if telling and (bidden or _is_still_fit(day, telling, held)) else None
        for telling, (*_, held) in zip(tellings, chosen, strict=True)
    ]


def _is_still_fit(day: Day, telling: Telling, held: Memory) -> bool:
    """As it comes back, it may turn out to name the hearer, or to let out a secret."""
    teller, hearer = telling.teller, telling.hearer
    if hearer.name in telling.memory.story.people and hearer.name not in held.story.people:
        return False
    claim = None if held.lie or held.story.indirect else telling.story.claim
    return not (claim and secrets.gives_away(day, teller, claim, secrets.listener(day, teller, hearer)))


def address(
    day: Day, teller: Villager, hearers: Sequence[Villager], memory: Memory, cause: str, *, public: bool = False
) -> None:
    """Say a thing on purpose and unadorned, once for each cause. `memory` is as it is to be told."""
    reached = (hearer for hearer in hearers if network.reaches(day, teller, hearer))
    hops = {day.id("g", teller.name, hearer.name, memory.id, cause): hearer for hearer in reached}
    tellings = [
        Telling(hop, teller, hearer, memory, memory.story, bidden=(cause,), public=public)
        for hop, hearer in hops.items()
        if hop not in day.cancelled and hop not in day.formed
    ]
    day.formed.update(hops)
    answers = day.ask([request(day, telling) for telling in tellings])
    suggestions = [tell(day, telling, answer) for telling, answer in zip(tellings, answers, strict=True)]
    overwrite(day, list(filter(None, suggestions)))


def _would_tell(day: Day, teller: Villager, hearer: Villager, who: secrets.Listener, memory: Memory) -> bool:
    story = memory.story
    if secrets.kept(day, teller, memory, who):
        return False
    if memory.lie:  # one owns up or lies, and never both; and nobody is slandered to their face
        return hearer.name not in story.people and not has_confessed(day.village, teller, story)
    if story.actor == teller.name and story.polarity == "affirm":
        return own_doing(teller, memory)  # one may confess, but never spreads the talk
    if story.polarity and (claim := story.claim) and _disbelieves(teller, claim):
        return False
    if story.actor == hearer.name and story.polarity == "affirm" and story.people.count(hearer.name) == 1:
        nerve = day.of(teller).gossip.confrontation * lean(1 - teller.traits.agreeableness)
        return day.chance.happens(nerve, "confront", teller.name, memory.id)
    return hearer.name not in story.people


def _disbelieves(villager: Villager, claim: Claim) -> bool:
    if (contrary := villager.belief_in(claim.opposite())) is None:
        return False
    held = villager.belief_in(claim)
    return contrary.confidence > (held.confidence if held else 0.0)


def request(day: Day, telling: Telling) -> Retell:
    return telling.request(known=not day.is_tacit and recognised(day, _hearing(day, telling)) is not None)


def _hearing(day: Day, telling: Telling) -> Hearing:
    teller, hearer = telling.teller, telling.hearer
    trust = ties.trust(day, hearer, teller.name)
    importance, secrecy = telling.memory.importance, _secrecy(day, telling)
    pinned = telling.is_pinned
    return Hearing(telling.id, hearer, teller.name, telling.story, telling.root, importance, trust, secrecy, "", pinned)


def tell(day: Day, telling: Telling, answer: Answer) -> Suggestion | None:
    """Log the hop and its effect on both. Return what it suggests to a hearer who knew the story."""
    teller, heard = telling.teller, _hearing(day, telling)
    known = recognised(day, heard)

    _log_hop(day, telling, answer, known=known is not None)
    source = teller.memories[telling.memory.id]
    skipped = left_out(day, source.story, telling.story) if source.curve.uses else ()
    aired = telling.public and source.secrecy > 0
    rehearse(day, teller, source, "told", telling.id, skipped=skipped, stale=known is not None, aired=aired)
    if known is None:
        _take_in(day, telling, answer.text, heard.trust, fidelity=1.0)
        return None
    return hear_again(day, heard, *known)


def _secrecy(day: Day, telling: Telling) -> float:
    """A secret binds its hearer a little less than its teller."""
    return 0.0 if telling.public else rounded(telling.memory.secrecy * day.of(telling.hearer).gossip.second_hand)


def hand_down(day: Day, elder: Villager, heir: Villager, memory: Memory) -> None:
    """A story passes to a successor just as it comes back to the elder, but already dim."""
    hop = day.id("g", elder.name, heir.name, memory.id)
    if hop in day.cancelled:
        return
    params = day.of(heir).generations
    telling = Telling(hop, elder, heir, memory, memory.story)
    _log_hop(day, telling, None, known=False)
    fidelity = params.inherited_fidelity if profile_of(day.of(heir)).fades else 1.0
    _take_in(day, telling, memory.text, params.inherited_trust, fidelity)


def _log_hop(day: Day, telling: Telling, answer: Answer | None, *, known: bool) -> None:
    memory = telling.teller.memories[telling.memory.id]
    text = answer.text if answer else telling.memory.text
    changes = telling.changes
    recalled = telling.memory.story
    dimmed = recalled is not memory.story and "levelled" not in changes
    if dimmed and len(trimmings(day, recalled)) < len(trimmings(day, memory.story)):
        changes = ("levelled", *changes)
    changed = (telling.story, text) != (memory.story, memory.text)
    secret = secrets.secret_in(day, telling.teller, memory)
    day.log(
        Told(
            id=telling.id,
            tick=day.tick,
            causes=(memory.version, *([telling.bent_by.version] if telling.bent_by else []), *telling.bidden),
            teller=telling.teller.name,
            hearer=telling.hearer.name,
            origin=memory.origin,
            memory=memory.id,
            text=text,
            prior=Prior(memory.story, memory.text) if changed else None,
            story=telling.story,
            hops=memory.hops + 1,
            mind=answer.mind if answer else None,
            changes=changes,
            known=known,
            inherited=answer is None,
            manner=manner_of(telling.teller, telling.memory, day.tick),
            insincere=memory.lie is not None,
            confided=secret.why if secret and secret.trust else None,
            word_of=source_given(day, telling),
        )
    )


def _take_in(day: Day, telling: Telling, text: str, trust: float, fidelity: float) -> None:
    params, memory = day.of(telling.hearer).gossip, telling.memory
    excitement = params.sharpening_arousal * ("sharpened" in telling.changes)
    # A killing is no less grave for being heard of at tenth hand.
    deed = day.village.deeds.get(telling.story.verb or "")
    crime = deed and telling.story.actor_kind == "person"
    grave = deed and crime and min(deed.gravity, memory.importance) >= day.params.reminders.grave
    force = 1.0 if grave and memory.hops else params.second_hand
    account = Account(
        origin=memory.origin,
        text=memory.text if telling.is_pinned else text,
        story=telling.story,
        root=telling.root,
        importance=rounded(memory.importance if grave else memory.importance * force),
        valence=rounded(memory.valence * force),
        arousal=clamped(memory.arousal * force + excitement),
        secrecy=_secrecy(day, telling),
        keeping=None if telling.public else secrets.passed_on(memory),
        word_of=source_given(day, telling),
        pinned=telling.is_pinned,
    )
    remember(
        day,
        telling.hearer,
        account,
        "heard",
        telling.id,
        confidence=credence(trust),
        fidelity=fidelity,
        teller=telling.teller.name,
        parent=memory,
        trust=trust,
    )
