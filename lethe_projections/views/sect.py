"""Sects, living and dead: the rite, who keeps it, how its tenets have drifted, its kin and its prophets."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial

from msgspec.structs import replace

from lethe_core.history.branch import Branch
from lethe_core.history.registers import Register, landmarks
from lethe_core.language.speech import Speech
from lethe_core.language.text import capital, sentence
from lethe_core.village.faith import events as e
from lethe_core.village.faith.state import Custom, Tenet
from lethe_core.village.state import Village
from lethe_core.village.story import Claim
from lethe_projections.views.doctrine import DoctrineView
from lethe_projections.views.dossier import Dossier
from lethe_projections.views.faith import OBSERVANCES, Start, first_custom, name_of
from lethe_projections.views.view import View


class TenetView(View, frozen=True, kw_only=True):
    tenet: Tenet
    text: str
    dissent: dict[str, tuple[str, ...]]
    """Each other version, and the keepers who hold it."""


class ReformView(View, frozen=True, kw_only=True):
    tick: int
    tenet: Tenet
    was: str
    now: str


class ProphecyView(View, frozen=True, kw_only=True):
    id: str
    prophet: str
    text: str
    made: int
    due: int
    fulfilled: bool | None
    """None until it falls due."""
    hardened: tuple[str, ...]
    disillusioned: tuple[str, ...]


class SectView(View, frozen=True, kw_only=True):
    id: str
    name: str
    rite: str
    """As most of its keepers have it, or last had it."""
    tenets: tuple[TenetView, ...]
    reforms: tuple[ReformView, ...]
    legend: str | None
    doctrines: tuple[str, ...]
    """The ids of those whose claim has been its reason."""
    began: int
    named: int
    outlived: int | None
    """When it was first kept with all its founders gone."""
    ended: int | None
    parent: str | None
    merged_into: str | None
    founders: tuple[str, ...]
    keepers: tuple[str, ...]
    following: tuple[tuple[int, int], ...]
    """The number of keepers on each tick on which it changed."""
    prophets: tuple[str, ...]
    prophecies: tuple[ProphecyView, ...]


@dataclass(eq=False)
class Annals(Dossier):
    """All that the log has of one sect by some tick. Readers share it, so it is never changed."""

    start: Start
    naming: e.SectNamed
    events: list[e.Observance] = field(default_factory=list)

    @cached_property
    def customs(self) -> list[Custom]:
        """From the first to the latest."""
        return [first_custom(self.start), *(each.custom for each in self.reforms)]

    @cached_property
    def reforms(self) -> list[e.SectReformed]:
        """What changed before it had a name is dated from its naming."""
        naming, first = self.naming, first_custom(self.start)
        early = e.SectReformed(id=naming.id, tick=naming.tick, rite=naming.rite, custom=naming.sect.custom, prior=first)
        return [each for each in (early, *self.all(e.SectReformed)) if each.custom.differences(each.prior)]

    @cached_property
    def reasons(self) -> set[Claim]:
        return {custom.reason for custom in self.customs if custom.reason}

    @cached_property
    def ending(self) -> e.SectEnded | None:
        return next(iter(self.all(e.SectEnded)), None)

    @cached_property
    def following(self) -> list[tuple[int, int]]:
        counts = [(self.naming.tick, len(self.naming.sect.keepers))]
        for event in self.all(e.SectShifted):
            counts.append((event.tick, counts[-1][1] + len(event.joined) - len(event.left)))
        return counts

    @cached_property
    def peak(self) -> int:
        return max(count for _, count in self.following)

    @cached_property
    def keepers(self) -> int:
        """How many it has now."""
        return 0 if self.ending else self.following[-1][1]


_OBSERVED: Register[e.Observance] = Register((*OBSERVANCES, e.SectShifted), lambda event: event.rite)


def annals_of(branch: Branch, tick: int) -> dict[str, Annals]:
    """By id, in the order of their naming."""
    observed, annals = _OBSERVED.at(branch, tick), {}
    for naming in landmarks(branch, tick, e.SectNamed):
        events = observed.under(naming.rite)
        if isinstance(start := events[0], Start):
            make = partial(Annals, start, naming, events)
            annals[naming.rite] = branch.notes.latest((Annals, naming.id), len(events), make, len(events) // 8)
    return annals


def sect_views(branch: Branch, village: Village, doctrines: Sequence[DoctrineView]) -> tuple[SectView, ...]:
    if not village.counts.sects:
        return ()
    return tuple(_view(each, village, doctrines, branch) for each in annals_of(branch, village.tick).values())


def _view(annals: Annals, village: Village, doctrines: Sequence[DoctrineView], branch: Branch) -> SectView:
    speech, rite, turns = branch.speech, annals.naming.sect.id, len(annals.events) - len(annals.all(e.SectShifted))
    past = branch.notes.once((SectView, rite, turns, speech), partial(_in_words, annals, branch), lambda _: turns)
    keepers = sorted(village.sects[rite].keepers) if rite in village.sects else []
    versions = {name: each.practice.custom for name in keepers if (each := village.villagers[name]).practice}
    dissenters = {name: own for name, own in versions.items() if own != annals.customs[-1]}
    return replace(
        past,
        tenets=tuple(_disputed(each, dissenters, speech) for each in past.tenets) if dissenters else past.tenets,
        doctrines=tuple(each.id for each in doctrines if each.claim in annals.reasons),
        keepers=tuple(keepers),
        following=tuple(annals.following),
    )


def _in_words(annals: Annals, branch: Branch) -> SectView:
    """With no keepers, dissent or doctrines, which change far more often than the rest."""
    speech, sect, custom, ending = branch.speech, annals.naming.sect, annals.customs[-1], annals.ending
    prophets = (event.villager for event in annals.events if isinstance(event, e.ProphetRose | e.Prophesied))
    return SectView(
        id=sect.id,
        name=capital(name_of(annals.start, branch)),
        rite=speech.faith.rite(custom),
        tenets=tuple(TenetView(tenet=key, text=text, dissent={}) for key, text in speech.faith.tenets(custom).items()),
        reforms=tuple(_reforms(annals, speech)),
        legend=speech.story(custom.legend) if custom.legend else None,
        doctrines=(),
        began=annals.start.tick,
        named=annals.naming.tick,
        outlived=next((event.tick for event in annals.all(e.FoundersOutlived)), None),
        ended=ending.tick if ending else None,
        parent=sect.parent,
        merged_into=ending.into if ending else None,
        founders=sect.founders,
        keepers=(),
        following=(),
        prophets=tuple(dict.fromkeys(prophets)),
        prophecies=tuple(_prophecies(annals, speech)),
    )


def _disputed(view: TenetView, dissenters: dict[str, Custom], speech: Speech) -> TenetView:
    words = {own: sentence(speech.faith.tenet(own, view.tenet)) for own in set(dissenters.values())}
    dissent: dict[str, tuple[str, ...]] = {}
    for name, own in dissenters.items():
        if (said := words[own]) != view.text:
            dissent[said] = (*dissent.get(said, ()), name)
    return replace(view, dissent=dissent)


def _reforms(annals: Annals, speech: Speech) -> Iterator[ReformView]:
    for event in annals.reforms:
        for tenet in event.custom.differences(event.prior):
            was, now = (sentence(speech.faith.tenet(each, tenet)) for each in (event.prior, event.custom))
            yield ReformView(tick=event.tick, tenet=tenet, was=was, now=now)


def _prophecies(annals: Annals, speech: Speech) -> Iterator[ProphecyView]:
    reckonings = {event.prophecy.id: event for event in annals.all(e.ProphecyReckoned)}
    for event in annals.all(e.Prophesied):
        prophecy, end = event.prophecy, reckonings.get(event.id)
        yield ProphecyView(
            id=prophecy.id,
            prophet=prophecy.prophet,
            text=speech.faith.prophecy(prophecy),
            made=prophecy.made,
            due=prophecy.due,
            fulfilled=end.fulfilled if end else None,
            hardened=end.hardened if end else (),
            disillusioned=end.disillusioned if end else (),
        )
