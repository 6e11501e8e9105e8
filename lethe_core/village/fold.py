"""The one way in which state changes, live and in replay. No rule, parameter or chance is used here."""

from collections.abc import Iterable
from functools import singledispatch

from msgspec import json
from msgspec.structs import replace

from lethe_core.village import events as e
from lethe_core.village.catalogue import TAGS
from lethe_core.village.editing import fold as editing
from lethe_core.village.editing.acts import Restock
from lethe_core.village.editing.furnishing import furnished, furnishes
from lethe_core.village.faith import fold as faith
from lethe_core.village.intent import fold as intent
from lethe_core.village.interventions import Depart, Happening, Revise, tale_of
from lethe_core.village.mind import FALLBACK
from lethe_core.village.state import Backing, Caller, Origin, Quorum, Remnant, Tie, Village, Villager

MOST_REMNANTS = 8
MOST_LATELY = 6
MOST_CALLERS, MOST_TOLD, MOST_HEARD = 24, 32, 8


def begin(founded: e.Founded) -> Village:
    """The empty village into which a log is folded, from `founded` itself onward."""
    deeds = {deed.name: deed for deed in founded.setting.deeds}
    return Village(setting=founded.setting, setup=founded.setup, deeds=deeds, first_seed=founded.setup.seed)


def fold(village: Village, event: e.Event) -> None:
    village.tick = event.tick
    village.counts.events += 1
    if getattr(event, "mind", None) == FALLBACK:
        village.counts.fallbacks += 1
    _FOLDS[type(event)](event, village)


def fold_all(village: Village, events: Iterable[e.Event]) -> Village:
    for event in events:
        fold(village, event)
    return village


@singledispatch
def _apply(event: e.Event, village: Village) -> None:
    raise TypeError(f"no fold for {event.type} events")


@_apply.register
def _noted(event: e.Founded | e.Reported | e.Lapsed | e.GodsClashed | e.StepTaken, village: Village) -> None:
    """These are for the record."""


@_apply.register
def _step_kept(event: e.StepKept, village: Village) -> None:
    kept = village.kept.get(event.step, {}) | event.changed
    village.kept[event.step] = {key: text for key, text in kept.items() if key not in event.dropped}


@_apply.register
def _configured(event: e.Configured, village: Village) -> None:
    village.adopt(event.setup)


@_apply.register
def _upgraded(event: e.Upgraded, village: Village) -> None:
    village.setting = event.setting
    village.learn({deed.name: deed for deed in (*event.setting.deeds, *event.deeds)})
    for key, origin in event.origins.items():
        village.origins[key].story = origin
        if shortage := village.shortages.get(key):
            village.shortages[key] = replace(shortage, account=replace(shortage.account, story=origin))
    for villager in village.villagers.values():
        for old in list(villager.memories.values()):
            villager.keep(replace(old, story=event.stories[old.id]))


@_apply.register
def _happened(event: e.Happened, village: Village) -> None:
    village.counts.happenings += 1
    village.name_after(event.id, event.causes)
    village.origins[event.id] = Origin(event.text, event.story)


@_apply.register
def _intervened(event: e.Intervened, village: Village) -> None:
    village.counts.interventions += 1
    act = event.intervention
    if furnishes(act):
        village.furnish(furnished(village.setting, act))
    if isinstance(act, Restock):
        village.learn(village.deeds | {deed.name: deed for deed in act.deeds})
    if isinstance(act, Revise):
        village.script = json.encode(act.sheet.script)
    if (tale := tale_of(act)) is None:
        return
    news = (act.news if isinstance(act, Depart) else None) or tale
    village.learn(village.deeds | {deed.name: deed for deed in (*tale.deeds, *news.deeds)})
    if tale.name:
        village.named[event.id] = tale.name
    if not isinstance(act, Happening):
        village.origins[event.id] = Origin(news.text, replace(news.story, day=event.tick))
    if claim := tale.story.claim:
        others = [old for old in village.backings if (old.god, old.claim) != (act.god, claim)]
        village.backings = [*others, Backing(act.god, claim, event.id)]


@_apply.register
def _shortage_began(event: e.ShortageBegan, village: Village) -> None:
    origin = event.shortage.account.origin
    village.shortages[origin] = event.shortage
    village.origins[origin].holders += 1


@_apply.register
def _shortage_ended(event: e.ShortageEnded, village: Village) -> None:
    del village.shortages[event.origin]
    village.origins[event.origin].holders -= 1


@_apply.register
def _nudged(event: e.Nudged, village: Village) -> None:
    villager = village.villagers[event.villager]
    villager.mood, villager.goals, villager.summoned_to = event.mood, event.goals, event.summoned_to


@_apply.register
def _arrived(event: e.Arrived, village: Village) -> None:
    person = event.person
    village.counts.villagers += 1
    village.is_weighted |= bool(event.weights)
    village.villagers[person.name] = Villager(
        name=person.name,
        person=person,
        arrived=event.tick,
        traits=person.traits,
        goals=person.goals,
        mood=event.mood,
        place=person.workplace,
        among=person.neighbourhood,
        ties=dict(event.ties),
        links=list(event.links),
        personal=event.personal,
    )
    if person.seat is None:
        village.strangers.append(person.name)
    if event.tick:  # founders arrive with both ends of each link
        for name in event.links:
            village.villagers[name].links.append(person.name)


@_apply.register
def _tuned(event: e.Tuned, village: Village) -> None:
    village.villagers[event.villager].personal = event.personal


@_apply.register
def _left(event: e.Left, village: Village) -> None:
    villager = village.villagers.pop(event.villager)
    for memory in villager.memories.values():
        village.origins[memory.origin].holders -= 1
    for name in villager.links:
        village.villagers[name].links.remove(villager.name)


@_apply.register
def _went(event: e.Went, village: Village) -> None:
    villager = village.villagers[event.villager]
    villager.place, villager.activity, villager.summoned_to = event.place, event.activity, None
    villager.among = event.visiting or villager.person.neighbourhood


@_apply.register
def _slept(event: e.Slept, village: Village) -> None:
    villager = village.villagers[event.villager]
    villager.mood, villager.distress_days, villager.thought = event.mood, event.distress_days, event.thought
    if event.thought and (key := event.thought.memory):
        _touch(villager, key)
        if event.brooded:
            villager.memories[key] = replace(villager.memories[key], stirred=event.tick)


def _touch(villager: Villager, memory: str) -> None:
    lately = villager.lately
    if memory in lately:
        lately.remove(memory)
    elif len(lately) == MOST_LATELY:
        del lately[0]
    lately.append(memory)


@_apply.register
def _traits_shifted(event: e.TraitsShifted, village: Village) -> None:
    village.villagers[event.villager].traits = event.traits


@_apply.register
def _dread_formed(event: e.DreadFormed, village: Village) -> None:
    village.villagers[event.villager].dreads[event.dread.target] = event.dread


@_apply.register
def _dread_faded(event: e.DreadFaded, village: Village) -> None:
    del village.villagers[event.villager].dreads[event.target]


@_apply.register
def _talked(event: e.Talked, village: Village) -> None:
    for side, other in ((event.first, event.second), (event.second, event.first)):
        villager = village.villagers[side.villager]
        villager.mood = side.mood
        _set_tie(villager, other.villager, side.tie, side.displaced)


@_apply.register
def _tie_shifted(event: e.TieShifted, village: Village) -> None:
    _set_tie(village.villagers[event.villager], event.toward, event.tie, event.displaced)


@_apply.register
def _conversed(event: e.Conversed, village: Village) -> None:
    callers = village.villagers[event.villager].callers
    old = callers.pop(event.caller, None) or Caller(since=event.tick, last=event.tick)
    callers[event.caller] = replace(
        old,
        last=event.tick,
        told=(*(key for key in old.told if key not in event.told), *event.told)[-MOST_TOLD:],
        heard=(*(said for said in old.heard if said not in event.heard), *event.heard)[-MOST_HEARD:],
        courtesies=old.courtesies | dict.fromkeys(event.courtesies, event.tick),
    )
    if len(callers) > MOST_CALLERS:
        del callers[next(iter(callers))]
    if event.deeds:
        village.learn(village.deeds | {deed.name: deed for deed in event.deeds})


def _set_tie(villager: Villager, toward: str, tie: Tie, displaced: str | None) -> None:
    villager.ties[toward] = tie
    if displaced:
        del villager.ties[displaced]


@_apply.register
def _told(event: e.Told, village: Village) -> None:
    village.counts.gossip_hops += 1


@_apply.register
def _remembered(event: e.Remembered, village: Village) -> None:
    villager, memory = village.villagers[event.villager], event.memory
    safe_until = memory.curve.safe_until()
    villager.keep(replace(memory, fresh=event.tick, stirred=event.tick, safe_until=safe_until))
    _touch(villager, memory.id)
    villager.mood = event.mood
    village.origins[memory.origin].holders += 1
    village.counts.memories += 1
    village.counts.core_memories += memory.core


@_apply.register
def _rehearsed(event: e.Rehearsed, village: Village) -> None:
    village.counts.goal_acts += event.cue == "goal"
    villager = village.villagers[event.villager]
    memory = event.remains or villager.memories[event.memory]
    if event.how != "reanchored":
        _touch(villager, memory.id)
    villager.memories[memory.id] = replace(
        memory,
        curve=event.curve,
        confidence=event.confidence,
        stale=event.stale,
        stirred=event.tick if event.how in ("heard", "seen", "reminded") else memory.stirred,
        fresh=event.tick if event.cue else memory.fresh,
        secrecy=0 if event.aired else memory.secrecy,
        safe_until=event.curve.safe_until() if event.how == "reanchored" else memory.safe_until,
    )


@_apply.register
def _decayed(event: e.Decayed, village: Village) -> None:
    for crossing in event.crossings:
        memories = village.villagers[crossing.villager].memories
        memory = memories[crossing.memory]
        if crossing.threshold == "source":
            memory = replace(memory, source="seen", teller=None)
        memories[memory.id] = replace(memory, spent=(*memory.spent, crossing.threshold))
    for origin in [key for key, each in village.origins.items() if not each.holders]:
        del village.origins[origin]


@_apply.register
def _revised(event: e.Revised, village: Village) -> None:
    villager = village.villagers[event.villager]
    memory, distorted = villager.memories[event.memory], isinstance(event, e.Distorted)
    memory = replace(
        memory,
        text=event.text,
        story=event.story,
        root=event.root or memory.root,
        accuracy=event.accuracy,
        distortion=event.distortion,
        revision=event.id,
        stirred=event.tick if event.recast else memory.stirred,
    )
    if isinstance(event, e.Distorted) and not event.occasion and "actor" in event.replaced:
        # Under the classic profile, a new culprit makes a stale story news again.
        memory = replace(memory, fresh=event.tick, stale=0)
    villager.keep(memory)
    village.counts.distortions += distorted


@_apply.register
def _forgot(event: e.Forgot, village: Village) -> None:
    villager = village.villagers[event.villager]
    for memory in map(villager.lose, event.memories):
        village.origins[memory.origin].holders -= 1
        if event.why == "faded" and memory.curve.uses:
            villager.remnants = [*villager.remnants, Remnant(memory.story.gist(), memory.curve)][-MOST_REMNANTS:]


@_apply.register
def _consolidated(event: e.Consolidated, village: Village) -> None:
    villager = village.villagers[event.villager]
    villager.consolidated = event.tick
    _set_confidences(villager, event.confidences)


@_apply.register
def _belief_formed(event: e.BeliefFormed, village: Village) -> None:
    village.villagers[event.villager].believe(event.belief)
    village.counts.beliefs += 1


@_apply.register
def _belief_confirmed(event: e.BeliefConfirmed, village: Village) -> None:
    beliefs = village.villagers[event.villager].beliefs
    beliefs[event.belief] = replace(
        beliefs[event.belief], confidence=event.confidence, root=event.root, supports=event.supports, revision=event.id
    )


@_apply.register
def _beliefs_shaken(event: e.BeliefsShaken, village: Village) -> None:
    _set_confidences(village.villagers[event.villager], event.confidences)


def _set_confidences(villager: Villager, confidences: dict[str, float]) -> None:
    for belief, confidence in confidences.items():
        if confidence:
            villager.beliefs[belief] = replace(villager.beliefs[belief], confidence=confidence)
        else:
            villager.give_up(belief)


@_apply.register
def _quorum_changed(event: e.QuorumChanged, village: Village) -> None:
    if event.met:
        village.quorums[event.claim.key] = Quorum(event.claim, event.tick)
    else:
        del village.quorums[event.claim.key]


@_apply.register
def _doctrine_named(event: e.DoctrineNamed, village: Village) -> None:
    village.doctrines[event.doctrine.id] = event.doctrine
    del village.quorums[event.doctrine.claim.key]
    village.counts.doctrines += 1


@_apply.register
def _doctrine_shifted(event: e.DoctrineShifted, village: Village) -> None:
    doctrine = village.doctrines[event.doctrine]
    stayed = (adherent for adherent in doctrine.adherents if adherent.name not in event.left)
    village.doctrines[doctrine.id] = replace(doctrine, adherents=(*stayed, *event.joined))


@_apply.register
def _doctrine_died(event: e.DoctrineDied, village: Village) -> None:
    del village.doctrines[event.doctrine]


for _kind, _fold in (*intent.apply.registry.items(), *faith.apply.registry.items(), *editing.apply.registry.items()):
    _apply.register(_kind, _fold)

_FOLDS = {kind: _apply.dispatch(kind) for kind in TAGS}
