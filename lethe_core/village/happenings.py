"""What really happens, and how much of it each witness takes in."""

from collections.abc import Sequence
from itertools import permutations

from msgspec.structs import replace

from lethe_core.village.day import Day
from lethe_core.village.events import Happened, Intervened, ShortageEnded
from lethe_core.village.interventions import Happening
from lethe_core.village.memory.decay import rehearse
from lethe_core.village.memory.encoding import remember
from lethe_core.village.memory.matching import is_final
from lethe_core.village.memory.reshaping import suiting
from lethe_core.village.people.personality import lean
from lethe_core.village.people.plans import WITHDRAWN
from lethe_core.village.people.trauma import coping_now
from lethe_core.village.setting import HappeningKind
from lethe_core.village.social import ties
from lethe_core.village.social.audience import reached
from lethe_core.village.state import Account, Shortage, Villager
from lethe_core.village.story import Detail, Root, Story
from lethe_core.village.value import rounded

MISFORTUNES = ("loss", "accident", "disaster")
SUDDEN_SCENES = frozenset({"weather", "dark"})
"""A deed that has one of these is done at some one time."""


def stage(day: Day, interventions: Sequence[Intervened]) -> None:
    for event in interventions:
        if isinstance(event.intervention, Happening):
            bring_about(day, event.id, event.intervention)


def unfold(day: Day) -> None:
    for origin, shortage in list(day.village.shortages.items()):
        if shortage.until < day.tick:
            ended = day.id("e", "shortage ended", origin)
            day.log(ShortageEnded(id=ended, tick=day.tick, causes=(origin,), origin=origin))
    for villager in day.villagers():
        if villager.sentence and villager.is_exiled:
            continue
        if day.village.shortages:
            _feel_shortages(day, villager)
        if day.chance.happens(day.of(villager).happenings.rate, "happening", villager.name):
            _befall(day, villager)


def shortages_for(day: Day, villager: Villager) -> list[Shortage]:
    home = villager.person.neighbourhood
    return [each for each in day.village.shortages.values() if each.neighbourhood in (None, home)]


def _feel_shortages(day: Day, villager: Villager) -> None:
    for shortage in shortages_for(day, villager):
        origin = shortage.account.origin
        if not day.chance.happens(day.of(villager).happenings.shortage_notice, "shortage", villager.name, origin):
            continue
        if known := villager.memory_of(origin):
            rehearse(day, villager, known, "seen", origin)
        else:
            remember(day, villager, shortage.account, "seen", origin)


def bring_about(day: Day, cause: str, act: Happening, near: str | None = None) -> Happened:
    """A god's happening is as real as any, and its witnesses see all of it. `near` is someone who is at the scene."""
    tale, here = act.tale, day.village.villagers
    story = tale.story
    onlookers = _bystanders(day, act, near) if act.witnesses is None else act.witnesses
    onlookers = (*onlookers, *(each.name for each in reached(day, act.audience)))
    # Those who are only spoken of were not there, and nobody remembers their own death.
    told_of = story.frame and story.frame.stance != "saw"
    named = (story.frame.by,) if story.frame and told_of else story.people
    involved = [name for name in named if name and not (act.unnoticed and name == story.other)]
    victim = story.other if is_final(day.village, story) else near
    witnesses = [name for name in dict.fromkeys((*involved, *onlookers)) if name in here and name != victim]
    if not witnesses and act.witnesses is None:
        about = [each.name for each in day.villagers() if each.name != victim and not each.is_exiled]
        witnesses = [day.chance.pick(about, "comes upon", cause)] if about else []
    event = Happened(
        id=day.id("h", cause),
        tick=day.tick,
        causes=(cause,),
        text=tale.text,
        story=replace(tale.story, day=day.tick),
        place=act.place,
        witnesses=tuple(name for name in witnesses if name),
    )
    day.log(event)
    account = tale.account(event.id, day.tick, Root("seen", event.id, act.god))
    for name in event.witnesses:
        if told_of and name == story.actor and name not in involved:  # accused to their face
            remember(day, here[name], account, "heard", event.id, teller=next(iter(involved), None))
        else:
            stale = day.of(here[name]).gossip.patience if act.discreet and name == story.actor else 0
            remember(day, here[name], _as_lived(day, account, here[name]), "seen", event.id, stale=stale)
    return event


def _bystanders(day: Day, act: Happening, near: str | None) -> tuple[str, ...]:
    """Neighbourhoods may have places of the same name. It happens in the actor's, or else in the first."""
    here = day.village.villagers
    among = [here[name].among for name in (near, act.tale.story.actor) if name and name in here]
    scene = next((name for name in (*among, *day.places) if act.place in day.places[name]), None)
    present = [each.name for each in day.villagers() if (each.among, each.place) == (scene, act.place)]
    return tuple(name for name in present if name != near)[: day.params.social.earshot]


def _as_lived(day: Day, account: Account, villager: Villager) -> Account:
    """People keep their own misdeeds to themselves, and the graver the closer."""
    story, name, shame = account.story, villager.name, day.of(villager).happenings.shame
    if not shame or (story.actor, story.polarity) != (name, "affirm") or (story.frame and story.frame.by == name):
        return account
    return replace(account, secrecy=max(account.secrecy, shame, account.importance))


def _befall(day: Day, subject: Villager) -> None:
    company = [] if subject.activity == WITHDRAWN else day.company(subject)
    kinds = day.setting.happenings
    odds = _odds(day, subject, company)
    weights = [kind.weight * odds[kind.deed] * _possible(day, kind, subject, company) for kind in kinds]
    kind = day.chance.weighted(kinds, weights, "kind", subject.name)
    story = kind and _compose(day, kind, subject, company)
    if not kind or not story:
        return
    event = day.id("h", subject.name)
    involved = [v for v in (subject, *company) if v.name in (story.actor, story.other)]
    onlookers = [
        villager
        for villager in (subject, *company)
        if villager.name not in (story.actor, story.other)
        and day.chance.happens(day.of(villager).happenings.notice, "notice", event, villager.name)
    ]
    names = tuple(villager.name for villager in involved + onlookers)
    day.log(Happened(id=event, tick=day.tick, story=story, place=subject.place, witnesses=names))

    whole = Account(
        origin=event,
        story=story,
        root=Root("seen", event),
        importance=kind.importance,
        valence=kind.valence,
        arousal=kind.arousal,
    )
    for villager in involved:
        remember(day, villager, _as_lived(day, whole, villager), "seen", event)
    for villager in onlookers:
        remember(day, villager, _glimpse(day, whole, villager), "seen", event)
    for villager, other in permutations(involved, 2):
        ties.after_deed(day, villager, other.name, kind.valence, event)


def _odds(day: Day, subject: Villager, company: Sequence[Villager]) -> dict[str, float]:
    """How the subject's nature and state sway each sort of deed."""
    params, traits = day.of(subject).happenings, subject.traits
    style, urge = coping_now(day, subject), day.of(subject).trauma.coping
    tension = len(shortages_for(day, subject)) + max((ties.suspicion(subject, v.name) for v in company), default=0)
    return dict.fromkeys(MISFORTUNES, params.misfortune) | {
        "work": lean(traits.conscientiousness) * (1 + urge * (style == "sublimation")),
        "kindness": lean(traits.agreeableness),
        "quarrel": lean(1 - traits.agreeableness) * (1 + params.friction * tension + urge * (style == "displacement")),
        "sight": params.oddness,
    }


def _possible(day: Day, kind: HappeningKind, subject: Villager, company: Sequence[Villager]) -> bool:
    if kind.places and subject.place not in kind.places:
        return False
    return bool(company) or "other" not in day.village.deeds[kind.verb or ""].needs


def _compose(day: Day, kind: HappeningKind, subject: Villager, company: Sequence[Villager]) -> Story | None:
    setting, chance, key, deed = day.setting, day.chance, subject.name, day.village.deeds[kind.verb or ""]
    place = subject.place if "place" in deed.needs else None
    thing = chance.pick(kind.things, "thing", key) if "thing" in deed.needs and kind.things else None
    if "thing" in deed.needs and thing in (None, place):
        return None
    other = None
    if "other" in deed.needs:
        grudge = day.of(subject).happenings.friction * (kind.valence < 0)
        weights = [1 + grudge * ties.suspicion(subject, each.name) for each in company]
        other = (chance.weighted(company, weights, "other", key) or company[0]).name
    # Neither the damp nor neglect keeps hours.
    gradual = kind.deed == "loss" and (kind.causes or SUDDEN_SCENES.isdisjoint(deed.scenes))
    by_hand = deed.doer != "none" and not kind.causes
    story = Story(
        deed=kind.deed,
        actor=subject.name if by_hand else chance.pick(kind.causes, "cause", key) if kind.causes else None,
        actor_kind="person" if by_hand else "ordinary",
        other=other,
        thing=thing,
        place=place,
        when=chance.pick(setting.times, "time", key) if setting.times and not gradual else None,
        day=day.tick,
        matter=kind.matter or (thing and setting.matter_of(thing)) or (other if deed.about else None),
        polarity="affirm" if deed.about else None,
        motif=kind.motif and kind.motif.replace("{place}", subject.place),
        by_hand=by_hand,
        verb=deed.name,
        about=deed.about,
    )
    ladders = suiting(day, story, setting.details)
    wanted = range(day.of(subject).happenings.details if ladders else 0)
    details = dict.fromkeys(Detail(chance.pick(ladders, "detail", key, str(n))[0]) for n in wanted)
    return replace(story, details=tuple(details))


def _glimpse(day: Day, whole: Account, onlooker: Villager) -> Account:
    """An onlooker may miss details, and may see a misfortune without seeing its cause."""
    params, story = day.of(onlooker).happenings, whole.story

    def misses(part: str) -> bool:
        return day.chance.happens(params.partial, "miss", whole.origin, onlooker.name, part)

    story = replace(story, details=tuple(each for n, each in enumerate(story.details) if not misses(str(n))))
    if story.polarity and misses("actor"):
        story = replace(story, actor=None)
    return replace(whole, story=story, valence=rounded(whole.valence * params.bystander))
