"""The sects of a long history, gathered by whom or what they blame, each with the affair that it grew from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from lethe_core.history.registers import Register
from lethe_core.village import events as e
from lethe_core.village.faith.state import Custom
from lethe_core.village.intent import events as intent
from lethe_core.village.interventions import tale_of
from lethe_core.village.story import Story
from lethe_projections.views.affairs import Affair
from lethe_projections.views.chronicle.chronicler import Chronicler
from lethe_projections.views.chronicle.sects import Family, families
from lethe_projections.views.narration import accuses
from lethe_projections.views.sect import Annals

Seed = Literal["guilty", "wronged", "acquitted", "unpunished", "slandered", "rumoured", "happened", "talk", "unseen"]
"""What there was before there was a sect."""

_INTEREST: dict[Seed, float] = {"wronged": 1.5, "rumoured": 2, "talk": 0.4, "unpunished": 0.7, "unseen": 0.8}
_LIKENESS = 0.6
"""What is left of a cult's weight for each that is chosen already and has its seed, or its crime."""
CONGREGATION = 5
"""The keepers that make any sect but the chief worth telling of."""

_BY_DOER = Register((e.Happened,), lambda event: event.story.about and event.story.actor)


@dataclass(eq=False)
class Cult:
    writer: Chronicler
    figure: str
    """A person, whether blamed in the flesh or as a shade, or any other cause."""
    families: list[Family]
    """The weightiest first."""

    @property
    def main(self) -> Family:
        return self.families[0]

    @property
    def custom(self) -> Custom:
        return self.main.root.customs[0]

    @property
    def weight(self) -> int:
        return sum(family.weight() for family in self.families)

    @property
    def is_person(self) -> bool:
        return bool(self.custom.reason and self.custom.reason.kind == "person") or self.haunts

    @property
    def shade(self) -> str:
        return self.writer.village.setting.shade.replace("{person}", self.figure)

    @property
    def haunts(self) -> bool:
        """Whether the person had become a shade before the main sect began."""
        return bool(self.custom.reason and self.custom.reason.cause == self.shade)

    @property
    def living(self) -> list[Annals]:
        """The largest first."""
        sects = (sect for family in self.families for sect in family.members if sect.keepers)
        return sorted(sects, key=lambda sect: -sect.keepers)

    @property
    def keepers(self) -> int:
        return sum(sect.keepers for sect in self.living)

    @cached_property
    def trials(self) -> list[tuple[Affair, intent.Judged]]:
        """Those of the figure before the main sect began, or else for what went before it. The harshest is first."""
        began = self.main.root.start.tick
        found = [
            (affair, verdict)
            for affair in self.writer.affairs
            for verdict in affair.all(intent.Judged)
            if verdict.accused == self.figure and affair.tick <= began
        ]
        found = [each for each in found if each[1].tick <= began] or found
        return sorted(found, key=lambda each: (each[1].outcome != "exile", not each[1].guilty))

    @cached_property
    def slander(self) -> tuple[Affair, intent.Lied] | None:
        """The lie against the figure that went furthest."""
        reach, began = self.writer.reach, self.main.root.start.tick
        lies = (
            (affair, lie)
            for affair in self.writer.affairs
            for lie in affair.all(intent.Lied)
            if accuses(lie.story) and lie.story.actor == self.figure and reach(lie) and lie.tick <= began
        )
        return max(lies, key=lambda each: reach(each[1]), default=None)

    @cached_property
    def affair(self) -> Affair | None:
        if self.trials:
            return self.trials[0][0]
        if self.rumour:
            return None
        if self.slander:
            return self.slander[0]
        began = self.main.root.start.tick
        return next((each for each in self.writer.misdeeds[self.figure] if each.tick <= began), None)

    @cached_property
    def rumour(self) -> tuple[e.Intervened, Story] | None:
        """The god's story against the figure, if the main sect's belief goes back to one."""
        root = self.writer.branch.event(self.main.origin.event, self.writer.tick)
        tale = tale_of(root.intervention) if isinstance(root, e.Intervened) else None
        return (
            (root, tale.story) if isinstance(root, e.Intervened) and tale and tale.story.actor == self.figure else None
        )

    @cached_property
    def happening(self) -> e.Happened | None:
        """What the figure really did: the root of the main sect's belief, or else their last harm to its matter."""
        branch, reason = self.writer.branch, self.custom.reason
        root = branch.event(self.main.origin.event, self.writer.tick)
        if isinstance(root, e.Happened) and root.story.actor == self.figure:
            return root
        if not (self.is_person and reason):
            return None
        came = next((each.tick for each in self.writer.arrivals if each.villager == self.figure), 0)
        troubles = _BY_DOER.at(branch, self.main.root.start.tick).under(self.figure, since=came)
        harms = [each for each in troubles if each.story.matter == reason.matter]
        return next((x for x in reversed(harms) if reason.incident in (None, x.story.incident)), None)

    @cached_property
    def error(self) -> e.Revised | None:
        """The false memory that put the figure in the story, if the main sect's belief goes back to one."""
        root = self.writer.branch.event(self.main.origin.event, self.writer.tick)
        return root if isinstance(root, e.Revised) and root.story.actor == self.figure else None

    @cached_property
    def seed(self) -> Seed:
        if self.trials:
            verdict = self.trials[0][1]
            return "acquitted" if not verdict.guilty else "guilty" if verdict.culprit == self.figure else "wronged"
        if self.affair:
            return "unpunished" if self.affair.culprit == self.figure else "slandered"
        return "rumoured" if self.rumour else "happened" if self.happening else "talk" if self.is_person else "unseen"


def chief_cults(cults: Sequence[Cult], most: int, first: Cult | None = None) -> list[Cult]:
    """After any that must be `first`: the weightiest, the one with most keepers today, then those least like them."""
    rest = sorted(cults, key=lambda cult: -cult.weight)
    thriving = [cult for cult in sorted(rest, key=lambda cult: -cult.keepers)[:1] if cult.keepers >= CONGREGATION]
    chosen = [first] if first else rest[:1]
    for cult in (*rest[:1], *thriving):
        if len(chosen) < most and _has_its_own_story(cult, chosen):
            chosen.append(cult)
    while len(chosen) < most and (rest := [cult for cult in rest if _has_its_own_story(cult, chosen)]):
        chosen.append(max(rest, key=lambda cult: _interest(cult, chosen)))
    return chosen


def _has_its_own_story(cult: Cult, chosen: Sequence[Cult]) -> bool:
    shared = any(cult is other or (cult.affair and cult.affair is other.affair) for other in chosen)
    return not shared and cult.main.root.peak >= CONGREGATION


def _interest(cult: Cult, chosen: Sequence[Cult]) -> float:
    def crime(each: Cult) -> object:
        source = each.affair or each.happening
        return source.story.incident if source else each

    exile = any(verdict.outcome == "exile" for _, verdict in cult.trials)
    marks = 2 * exile + (cult.custom.act == "burn in effigy") + (len(cult.main.members) > 1) / 2
    alike = sum((cult.seed == other.seed) + (crime(cult) == crime(other)) for other in chosen)
    return float(cult.main.weight() ** 0.5 * _INTEREST.get(cult.seed, 1) * (1 + marks) * _LIKENESS**alike)


def cults_of(writer: Chronicler) -> Iterator[Cult]:
    by_figure: dict[str, list[Family]] = {}
    for family in families(writer):
        custom = family.root.customs[0]
        by_figure.setdefault(figure_of(writer, custom.reason.cause if custom.reason else custom.figure), []).append(
            family
        )
    return (Cult(writer, figure, each) for figure, each in by_figure.items())


def figure_of(writer: Chronicler, cause: str) -> str:
    """The person behind a shade. Any other cause is itself."""
    before, _, after = writer.village.setting.shade.partition("{person}")
    return (
        cause.removeprefix(before).removesuffix(after) if cause.startswith(before) and cause.endswith(after) else cause
    )
