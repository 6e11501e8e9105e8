"""What a villager would report if asked to remember. Nothing of the truth is in it, and none of their lies."""

from lethe_core.history.branch import Branch
from lethe_core.language.speech import Speech
from lethe_core.language.voicing import voiced_memory
from lethe_core.village.day import Moment
from lethe_core.village.interventions import Topic
from lethe_core.village.memory.prompting import prompted
from lethe_core.village.memory.recollection import recollected
from lethe_core.village.state import Memory, Source, Village, Villager
from lethe_core.village.value import rounded
from lethe_projections.views.named import StoryView, story_view
from lethe_projections.views.view import View
from lethe_projections.views.villager import present_villager


class RecallView(View, frozen=True, kw_only=True):
    text: str
    """The story as they would give it, guesses and all."""
    story: StoryView
    confidence: float
    source: Source
    """Where they believe that it came from."""
    teller: str | None
    valence: float
    """As it feels today, like `arousal`."""
    arousal: float
    belief: float
    """Their confidence in the claim that it makes, or 0 if they hold none."""
    memory: str

    def __str__(self) -> str:
        return self.text


def recall_views(branch: Branch, village: Village, name: str, topic: Topic | None) -> tuple[RecallView, ...]:
    villager = present_villager(branch, village, name)
    now, speech = Moment(village), branch.speech
    reports = (recollected(now, villager, memory) for memory in prompted(now, villager, topic) if not memory.lie)
    return tuple(_view(report, villager, now.tick, speech) for report in reports)


def _view(report: Memory, villager: Villager, tick: int, speech: Speech) -> RecallView:
    claim, said = report.story.claim, voiced_memory(report, speech)
    belief = villager.belief_in(claim) if claim else None
    return RecallView(
        text=said.text,
        story=story_view(said.story),
        confidence=rounded(report.confidence_at(tick)),
        source=report.source,
        teller=report.teller,
        valence=report.valence,
        arousal=report.arousal,
        belief=belief.confidence if belief else 0.0,
        memory=report.id,
    )
