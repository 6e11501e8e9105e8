"""Doctrines: unexplained claims that a community has held firmly for some days running.

This is the observer's bookkeeping. No villager's rule reads it, so naming a doctrine changes nobody's mind.
"""

from collections import Counter, defaultdict

from msgspec.structs import replace

from lethe_core.village.day import Day
from lethe_core.village.events import DoctrineDied, DoctrineNamed, DoctrineShifted, QuorumChanged
from lethe_core.village.mind import Name, Speaker
from lethe_core.village.state import Adherent, Belief, Doctrine, Villager
from lethe_core.village.story import UNEXPLAINED, Claim, Story

MOST_LORE = 3

Believers = list[tuple[Villager, Belief]]


def take_stock(day: Day) -> None:
    if not day.params.doctrine.enabled:
        return
    believers: dict[Claim, Believers] = defaultdict(list)
    held = min(day.params.belief.held, day.params.doctrine.confidence)
    causes = {doctrine.claim.cause for doctrine in day.village.doctrines.values()}
    for villager in day.villagers():
        for belief in villager.beliefs.values():
            if belief.confidence >= held and (belief.root.kind in UNEXPLAINED or belief.claim.cause in causes):
                believers[belief.claim].append((villager, belief))

    for doctrine in list(day.village.doctrines.values()):
        _follow(day, doctrine, believers.pop(doctrine.claim, []))
    quorate = _quorate(day, believers)
    _track_quorums(day, quorate)
    ripe = [q.claim for q in day.village.quorums.values() if day.tick - q.since + 1 >= day.params.doctrine.days]
    _name(day, {claim: quorate[claim] for claim in ripe})


def _follow(day: Day, doctrine: Doctrine, believers: Believers) -> None:
    """It takes conviction to join, but an adherent stays for as long as they hold the belief at all."""
    members = {adherent.name for adherent in doctrine.adherents}
    firm = day.params.doctrine.confidence
    converts = [(v, belief) for v, belief in believers if v.name not in members and belief.confidence >= firm]
    left = members - {villager.name for villager, _ in believers}
    if converts or left:
        day.log(
            DoctrineShifted(
                id=day.id("e", "shifted", doctrine.id),
                tick=day.tick,
                causes=(doctrine.id, *(belief.version for _, belief in converts)),
                doctrine=doctrine.id,
                joined=_adherents(converts),
                left=tuple(sorted(left)),
            )
        )
    if left == members and not converts:
        died = day.id("e", "died", doctrine.id)
        day.log(DoctrineDied(id=died, tick=day.tick, causes=(doctrine.id,), doctrine=doctrine.id))


def _quorate(day: Day, believers: dict[Claim, Believers]) -> dict[Claim, Believers]:
    """The claims that enough of some neighbourhood hold firmly and without explanation, and by whom."""
    params = day.params.doctrine
    sizes = Counter(villager.person.neighbourhood for villager in day.village.villagers.values())
    quorate = {}
    for claim, holders in believers.items():
        if len(holders) < params.quorum:
            continue
        firm = [(v, b) for v, b in holders if b.confidence >= params.confidence and b.root.unexplained]
        weighty = claim.incident is None or any(belief.gravity >= params.gravity for _, belief in firm)
        if len(firm) >= params.quorum and weighty:
            counts = Counter(villager.person.neighbourhood for villager, _ in firm)
            if any(count >= params.share * sizes[name] for name, count in counts.items()):
                quorate[claim] = firm
    return quorate


def _track_quorums(day: Day, quorate: dict[Claim, Believers]) -> None:
    standing = {quorum.claim for quorum in day.village.quorums.values()}
    for claim in sorted(standing ^ quorate.keys(), key=lambda each: each.key):
        event = day.id("e", "quorum", claim.key)
        day.log(QuorumChanged(id=event, tick=day.tick, claim=claim, met=claim in quorate))


def _name(day: Day, ripe: dict[Claim, Believers]) -> None:
    """The one who has believed it longest gives it its words."""
    requests = []
    for claim, founders in ripe.items():
        elder, oldest = min(founders, key=lambda each: (each[1].formed, each[0].name))
        doctrine = Doctrine(
            id=day.id("d", claim.key),
            claim=claim,
            text=oldest.text,
            root=oldest.root,
            named=day.tick,
            founders=_adherents(founders),
            adherents=_adherents(founders),
            lore=_lore(claim, founders),
        )
        requests.append(Name(key=doctrine.id, speaker=Speaker.of(elder), importance=1.0, doctrine=doctrine))
    for request, answer in zip(requests, day.ask(requests), strict=True):
        doctrine = replace(request.doctrine, name=answer.text)
        causes = tuple(belief.version for _, belief in ripe[doctrine.claim])
        day.log(DoctrineNamed(id=doctrine.id, tick=day.tick, causes=causes, doctrine=doctrine, mind=answer.mind))


def _lore(claim: Claim, founders: Believers) -> tuple[Story, ...]:
    """The stories in which its founders see it borne out: one version of each, the most widely held first."""
    versions: dict[tuple[str | None, ...], list[Story]] = defaultdict(list)
    for villager, belief in founders:
        for memory in villager.memories.values():
            story = memory.story
            if not memory.secrecy and _bears_out(story, claim, supports=memory.id in belief.supports):
                versions[story.about or story.verb, story.other, story.thing].append(story)
    ranked = sorted(versions.values(), key=len, reverse=True)[:MOST_LORE]
    told = (Counter(stories).most_common(1)[0][0] for stories in ranked)
    return tuple(replace(story, details=tuple(each for each in story.details if each.motif)) for story in told)


def _bears_out(story: Story, claim: Claim, *, supports: bool) -> bool:
    if story.actor == claim.cause:
        fits = story.incident == claim.incident if claim.incident else claim.matter in (story.matter, claim.cause)
        return story.polarity == claim.polarity and (fits or supports)
    return story.omen == claim.cause or (supports and story.actor is None)


def _adherents(believers: Believers) -> tuple[Adherent, ...]:
    return tuple(Adherent(villager.name, belief.id, belief.teacher) for villager, belief in believers)
