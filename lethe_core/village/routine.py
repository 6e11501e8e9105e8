"""A day is a list of named steps. A user's own have the same shape, and go before, after or in place of these."""

from collections.abc import Callable, Mapping
from inspect import getdoc
from typing import NamedTuple

from lethe_core.village import gods, happenings
from lethe_core.village.culture import consolidation, doctrine
from lethe_core.village.day import Day
from lethe_core.village.events import Intervened, Talked
from lethe_core.village.faith import founding, preaching, prophets, reckoning, rites, schism, sects, spreading, tenets
from lethe_core.village.faith.practice import Gathering
from lethe_core.village.intent import answering, detection, inquiry, judgement, legwork, scenes, scheming
from lethe_core.village.interventions import Intervention
from lethe_core.village.memory import reminding, thresholds
from lethe_core.village.people import generations, plans, thoughts
from lethe_core.village.social import conversation, renown


class Afoot:
    """What the earlier steps of a day leave for the later ones."""

    def __init__(self, interventions: Mapping[str, Intervention]) -> None:
        self.early, self.late = gods.by_hour(interventions)
        self.begun: list[Intervened] = []
        self.errands: dict[str, plans.Errand] = {}
        self.gatherings: list[Gathering] = []

    def regroup(self, day: Day) -> None:
        """Leave out whoever a user's step has sent away, or made to forget their rite."""
        here = day.village.villagers
        self.errands = {name: errand for name, errand in self.errands.items() if name in here}
        left = ((old, [x for x in old.everyone if here.get(x.name) is x and x.practice]) for old in self.gatherings)
        self.gatherings = [Gathering(old.id, keepers[0], keepers[1:]) for old, keepers in left if keepers]


Run = Callable[[Day, Afoot], None]


class DayStep(NamedTuple):
    name: str
    meaning: str
    run: Run
    essential: bool = False
    """Whether no step may take its place, as the log or the inbox depends on it."""


ROUTINE: list[DayStep] = []


def _step(name: str, *, essential: bool = False) -> Callable[[Run], Run]:
    def add(run: Run) -> Run:
        ROUTINE.append(DayStep(name, getdoc(run) or "", run, essential))
        return run

    return add


@_step("gods", essential=True)
def _gods(day: Day, afoot: Afoot) -> None:
    """The day's interventions begin."""
    afoot.begun = gods.intervene(day, afoot.early)


@_step("waking")
def _waking(day: Day, afoot: Afoot) -> None:
    """Sentences end, inquiries are taken up, and neglected rites lapse."""
    judgement.release(day)
    inquiry.take_up(day)
    rites.lapse(day)


@_step("plans")
def _plans(day: Day, afoot: Afoot) -> None:
    """Everyone goes somewhere."""
    afoot.errands = plans.set_out(day, legwork.errand, scenes.errand, rites.errand)


@_step("staging", essential=True)
def _staging(day: Day, afoot: Afoot) -> None:
    """The interventions that need people in their places are carried out."""
    happenings.stage(day, afoot.begun)
    gods.intervene_in_turn(day, afoot.late)


@_step("happenings")
def _happenings(day: Day, afoot: Afoot) -> None:
    """Things happen by chance, and shortages bite or end."""
    happenings.unfold(day)


@_step("scenes")
def _scenes(day: Day, afoot: Afoot) -> None:
    """Misdeeds leave clues, and culprits clear them away."""
    scenes.leave(day)
    scenes.tidy(day, afoot.errands)


@_step("rites")
def _rites(day: Day, afoot: Afoot) -> None:
    """The faithful gather, preach, prophesy, split and unite."""
    afoot.gatherings = gatherings = rites.keep(day, afoot.errands)
    preaching.preach(day, gatherings)
    prophets.arise(day, gatherings)
    tenets.rethink(day, gatherings)
    schism.dispute(day, gatherings)
    tenets.conform(day, gatherings)
    schism.unite(day, gatherings)


@_step("reminders")
def _reminders(day: Day, afoot: Afoot) -> None:
    """Places, people and anniversaries bring grave matters back."""
    reminding.remind(day)


@_step("schemes")
def _schemes(day: Day, afoot: Afoot) -> None:
    """Those with something to hide or to gain make up lies."""
    scheming.scheme(day)


@_step("talk")
def _talk(day: Day, afoot: Afoot) -> None:
    """People meet, and pass on stories and opinions."""
    conversation.meet(day)


@_step("inquiries")
def _inquiries(day: Day, afoot: Afoot) -> None:
    """The accused answer, inquirers search and question, and liars are found out."""
    answering.answer_charges(day)
    legwork.pursue(day, afoot.errands)
    detection.notice(day)
    renown.take_note(day, day.setting.players)


@_step("faith")
def _faith(day: Day, afoot: Afoot) -> None:
    """The day's talk founds and spreads rites, and prophecies fall due."""
    here = day.village.villagers  # a user's step may have sent someone away since they talked
    talks = [talk for talk in day.logged(Talked) if talk.first.villager in here and talk.second.villager in here]
    founding.found(day, talks)
    spreading.spread(day, talks)
    reckoning.reckon(day, afoot.gatherings)


@_step("fading", essential=True)
def _fading(day: Day, afoot: Afoot) -> None:
    """A day passes for every memory."""
    thresholds.rewrite(day, thresholds.fade(day))


@_step("consolidation")
def _consolidation(day: Day, afoot: Afoot) -> None:
    """Memories become beliefs, and faded ones are let go."""
    consolidation.consolidate(day)


@_step("sleep")
def _sleep(day: Day, afoot: Afoot) -> None:
    """Each has a last thought, moods settle, and tenets are misremembered."""
    thoughts.sleep(day)
    tenets.misremember(day)


@_step("generations")
def _generations(day: Day, afoot: Afoot) -> None:
    """The old retire, and hand their stories down."""
    generations.succeed(day, spreading.bequeath)


@_step("doctrines")
def _doctrines(day: Day, afoot: Afoot) -> None:
    """Doctrines and sects are named, and die."""
    doctrine.take_stock(day)
    sects.take_stock(day, afoot.gatherings)
