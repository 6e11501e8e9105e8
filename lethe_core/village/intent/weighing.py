"""Whom the evidence points to, for someone who has to say. It is weighed as it is for a belief."""

from typing import NamedTuple

from msgspec.structs import replace

from lethe_core.village.culture.explanation import Clue, clash, clues_in, suspects
from lethe_core.village.day import Day
from lethe_core.village.memory.matching import Case, bearing_on
from lethe_core.village.memory.retrieval import comes_to_mind, credited
from lethe_core.village.state import Memory, Villager
from lethe_core.village.story import Story


class Weighing(NamedTuple):
    clues: list[Clue]
    people: list[str]
    """The suspects, the likeliest first."""
    weight: float
    """Of the case against the first. It is 0 if they are not clearly ahead of every other cause."""
    natural: bool
    """Whether an ordinary cause is likelier than any of them."""

    def against(self, name: str) -> list[Memory]:
        """The weightiest first."""
        pointing = [c for c in self.clues if c.claim and (c.claim.cause, c.claim.polarity) == (name, "affirm")]
        return [clue.memory for clue in sorted(pointing, key=lambda clue: (-clue.weight, clue.memory.id))]


def weigh(day: Day, villager: Villager, incident: Story, cleared: tuple[str, ...] = ()) -> Weighing:
    known = [m for m in bearing_on(day.village, villager, incident) if m.story.polarity and not m.lie]
    # Asked outright, people seldom take what they heard for what they saw (Lindsay and Johnson 1989).
    held = [replace(credited(day, villager, m), source=m.source) for m in known if comes_to_mind(day, villager, m)]
    clues = clues_in(day, villager, Case(incident.incident, incident.matter or "", held), judging=True) if held else []
    ranked = [entry for entry in suspects(day, villager, clues, judging=True) if entry[1].cause not in cleared]
    ahead = bool(ranked) and ranked[0][1].kind == "person" and not clash(day, villager, ranked)
    people = [claim.cause for _, claim in ranked if claim.kind == "person"]
    return Weighing(clues, people, ranked[0][0] if ahead else 0.0, bool(ranked) and ranked[0][1].kind == "ordinary")
