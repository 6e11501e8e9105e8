"""Doctrines: unexplained claims that a community has held firmly for some days running.

This is the observer's bookkeeping. No villager's rule reads it, so naming a doctrine changes nobody's mind.
"""

from collections import Counter, defaultdict

from lethe_core.village.day import Day
from lethe_core.village.events import DoctrineDied, DoctrineNamed, DoctrineShifted, QuorumChanged
from lethe_core.village.mind import Name, Speaker
from lethe_core.village.state import Adherent, Belief, Doctrine, Villager
from lethe_core.village.story import Claim

Believers = list[tuple[Villager, Belief]]


def take_stock(day: Day) -> None:
    if not day.params.doctrine.enabled:
        return
    believers: dict[Claim, Believers] = defaultdict(list)
    held = min(day.params.belief.held, day.params.doctrine.confidence)
    for villager in day.villagers():
        for belief in villager.beliefs.values():
            if belief.confidence >= held:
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
        firm = [(v, b) for v, b in holders if b.confidence >= params.confidence and b.root.unexplained]
        if len(firm) >= params.quorum:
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
    firsts = [min(founders, key=lambda each: (each[1].formed, each[1].id)) for founders in ripe.values()]
    requests = [
        Name(key=day.id("d", b.claim.key), speaker=Speaker.of(v), importance=1.0, claim=b.claim, text=b.text)
        for v, b in firsts
    ]
    for request, answer, (_, oldest) in zip(requests, day.ask(requests), firsts, strict=True):
        founders = ripe[request.claim]
        doctrine = Doctrine(
            id=request.key,
            name=answer.text,
            claim=request.claim,
            text=request.text,
            root=oldest.root,
            named=day.tick,
            founders=_adherents(founders),
            adherents=_adherents(founders),
        )
        causes = tuple(belief.version for _, belief in founders)
        day.log(DoctrineNamed(id=doctrine.id, tick=day.tick, causes=causes, doctrine=doctrine, mind=answer.mind))


def _adherents(believers: Believers) -> tuple[Adherent, ...]:
    return tuple(Adherent(villager.name, belief.id, belief.teacher) for villager, belief in believers)
