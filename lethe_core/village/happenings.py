"""What really happens, and how much of it each witness takes in."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations

from msgspec.structs import replace

from lethe_core.village.day import Day
from lethe_core.village.events import Happened, Intervened, ShortageEnded
from lethe_core.village.interventions import Happening
from lethe_core.village.memory.decay import rehearse
from lethe_core.village.memory.encoding import remember
from lethe_core.village.people.personality import lean
from lethe_core.village.people.plans import WITHDRAWN
from lethe_core.village.people.trauma import coping_now
from lethe_core.village.setting import HappeningKind
from lethe_core.village.social import ties
from lethe_core.village.state import Account, Shortage, Villager
from lethe_core.village.story import Detail, Root, Story
from lethe_core.village.value import rounded

MISFORTUNES = ("loss", "accident", "disaster")
SLOT = re.compile(r"\{(\w+)\}")


def stage(day: Day, interventions: Sequence[Intervened]) -> None:
    for event in interventions:
        if isinstance(event.intervention, Happening):
            _stage(day, event.id, event.intervention)


def unfold(day: Day) -> None:
    for origin, shortage in list(day.village.shortages.items()):
        if shortage.until < day.tick:
            ended = day.id("e", "shortage ended", origin)
            day.log(ShortageEnded(id=ended, tick=day.tick, causes=(origin,), origin=origin))
    for villager in day.villagers():
        _feel_shortages(day, villager)
        if day.chance.happens(day.params.happenings.rate, "happening", villager.name):
            _befall(day, villager)


def shortages_for(day: Day, villager: Villager) -> list[Shortage]:
    home = villager.person.neighbourhood
    return [each for each in day.village.shortages.values() if each.neighbourhood in (None, home)]


def _feel_shortages(day: Day, villager: Villager) -> None:
    for shortage in shortages_for(day, villager):
        origin = shortage.account.origin
        if not day.chance.happens(day.params.happenings.shortage_notice, "shortage", villager.name, origin):
            continue
        if known := villager.memory_of(origin):
            rehearse(day, villager, known, "seen", origin, gain=day.params.memory.rehearing)
        else:
            remember(day, villager, shortage.account, "seen", origin)


def _stage(day: Day, cause: str, act: Happening) -> None:
    """A god's happening is as real as any, and its witnesses see all of it."""
    tale, here = act.tale, day.village.villagers
    onlookers = act.witnesses
    if onlookers is None:
        # Neighbourhoods may have places of the same name. It happens in the actor's, or else in the first.
        actor = here.get(tale.story.actor or "")
        among = [actor.among] if actor else []
        scene = next((name for name in (*among, *day.places) if act.place in day.places[name]), None)
        present = [each.name for each in day.villagers() if (each.among, each.place) == (scene, act.place)]
        onlookers = tuple(present[: day.params.social.earshot])
    witnesses = [name for name in dict.fromkeys((tale.story.actor, tale.story.other, *onlookers)) if name in here]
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
        remember(day, here[name], account, "seen", event.id)


def _befall(day: Day, subject: Villager) -> None:
    company = [] if subject.activity == WITHDRAWN else day.company(subject)
    kinds = day.setting.happenings
    odds = _odds(day, subject, company)
    weights = [kind.weight * odds[kind.deed] * _possible(kind, subject, company) for kind in kinds]
    kind = day.chance.weighted(kinds, weights, "kind", subject.name)
    story = kind and _compose(day, kind, subject, company)
    if not kind or not story:
        return
    event = day.id("h", subject.name)
    notice = day.params.happenings.notice
    involved = [v for v in (subject, *company) if v.name in (story.actor, story.other)]
    onlookers = [
        villager
        for villager in (subject, *company)
        if villager.name not in (story.actor, story.other)
        and day.chance.happens(notice, "notice", event, villager.name)
    ]
    text = narrate(kind, story)
    names = tuple(villager.name for villager in involved + onlookers)
    day.log(Happened(id=event, tick=day.tick, text=text, story=story, place=subject.place, witnesses=names))

    whole = Account(
        origin=event,
        text=text,
        story=story,
        root=Root("seen", event),
        importance=kind.importance,
        valence=kind.valence,
        arousal=kind.arousal,
        secrecy=0.0,
    )
    for villager in involved:
        guilty = story.polarity and villager.name == story.actor
        remember(day, villager, replace(whole, secrecy=day.params.happenings.shame * bool(guilty)), "seen", event)
    for villager in onlookers:
        remember(day, villager, _glimpse(day, kind, whole, villager), "seen", event)
    for villager, other in permutations(involved, 2):
        ties.after_deed(day, villager, other.name, kind.valence, event)


def _odds(day: Day, subject: Villager, company: Sequence[Villager]) -> dict[str, float]:
    """How the subject's nature and state sway each sort of deed."""
    params, traits = day.params.happenings, subject.traits
    style, urge = coping_now(day, subject), day.params.trauma.coping
    tension = len(shortages_for(day, subject)) + max((ties.suspicion(subject, v.name) for v in company), default=0)
    return dict.fromkeys(MISFORTUNES, params.misfortune) | {
        "work": lean(traits.conscientiousness) * (1 + urge * (style == "sublimation")),
        "kindness": lean(traits.agreeableness),
        "quarrel": lean(1 - traits.agreeableness) * (1 + params.friction * tension + urge * (style == "displacement")),
        "sight": params.oddness,
    }


@lru_cache(maxsize=4096)
def slots(text: str) -> frozenset[str]:
    return frozenset(SLOT.findall(text))


def _possible(kind: HappeningKind, subject: Villager, company: Sequence[Villager]) -> bool:
    if kind.places and subject.place not in kind.places:
        return False
    return bool(company) or "other" not in slots(kind.text)


def _compose(day: Day, kind: HappeningKind, subject: Villager, company: Sequence[Villager]) -> Story | None:
    setting, chance, key, needs = day.setting, day.chance, subject.name, slots(kind.text)
    place = subject.place if "place" in needs else None
    matter, thing = kind.matter, None
    if "thing" in needs:
        matter = matter or chance.pick(setting.matters, "matter", key).name
        thing = chance.pick(setting.things_of(matter) or (matter,), "thing", key)
        if thing == place:
            return None
    other = None
    if "other" in needs:
        grudge = day.params.happenings.friction * (kind.valence < 0)
        weights = [1 + grudge * ties.suspicion(subject, each.name) for each in company]
        other = (chance.weighted(company, weights, "other", key) or company[0]).name
    wanted = range(day.params.happenings.details if setting.details else 0)
    details = dict.fromkeys(Detail(chance.pick(setting.details, "detail", key, str(n))[0]) for n in wanted)
    by_hand = "actor" in needs
    return Story(
        deed=kind.deed,
        actor=subject.name if by_hand else chance.pick(kind.causes, "cause", key) if kind.causes else None,
        actor_kind="person" if by_hand else "ordinary",
        other=other,
        thing=thing,
        place=place,
        when=chance.pick(setting.times, "time", key) if setting.times else None,
        day=day.tick,
        details=tuple(details),
        matter=matter,
        polarity="affirm" if matter and kind.deed in MISFORTUNES else None,
        motif=kind.motif and kind.motif.replace("{place}", subject.place),
        by_hand=by_hand,
    )


def _glimpse(day: Day, kind: HappeningKind, whole: Account, onlooker: Villager) -> Account:
    """An onlooker may miss details, and may see a misfortune without seeing its cause."""
    params, story = day.params.happenings, whole.story

    def misses(part: str) -> bool:
        return day.chance.happens(params.partial, "miss", whole.origin, onlooker.name, part)

    story = replace(story, details=tuple(detail for detail in story.details if not misses(detail.text)))
    if story.polarity and misses("actor"):
        story = replace(story, actor=None)
    return replace(whole, story=story, text=narrate(kind, story), valence=rounded(whole.valence * params.bystander))


def narrate(kind: HappeningKind, story: Story) -> str:
    """The plain statement of a happening, in its scenario's own words."""
    parts = {
        "actor": story.subject,
        "cause": story.subject,
        "other": story.other,
        "thing": story.thing,
        "place": story.place,
    }
    main = SLOT.sub(lambda slot: parts[slot[1]] or "", kind.text)
    clauses = [f"{main} {story.when}" if story.when else main, *(detail.text for detail in story.details)]
    return " ".join(f"{clause[0].upper()}{clause[1:]}." for clause in clauses)
