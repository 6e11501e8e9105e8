"""Finding the memories that come to mind by what is left of their words, or by the words that they began with."""

from functools import cache

from lethe_core.errors import LetheError
from lethe_core.history.branch import Branch
from lethe_core.language.reading import stems
from lethe_core.language.voicing import voiced_origin
from lethe_core.scenarios.forms import MAX_TEXT
from lethe_core.village.day import Moment
from lethe_core.village.memory.retrieval import retrieved
from lethe_core.village.state import Memory, Village, Villager
from lethe_core.village.story import Story
from lethe_projections.views.desk.verdicts import Judge
from lethe_projections.views.memory import MemoryView, memory_view, within_reach
from lethe_projections.views.view import View
from lethe_projections.views.villager import find_villager

MOST_MATCHES = 500


class Match(View, frozen=True, kw_only=True):
    villager: str
    memory: MemoryView


class Matches(View, frozen=True, kw_only=True):
    tick: int
    total: int
    matches: tuple[Match, ...]


def search(branch: Branch, village: Village, query: str, name: str | None, limit: int) -> Matches:
    phrase = " ".join(query.casefold().split())
    if not 0 < len(phrase) <= MAX_TEXT:
        raise LetheError(f"A search should have from 1 to {MAX_TEXT:,} characters, not {len(phrase):,}.")
    if not 1 <= limit <= MOST_MATCHES:
        raise LetheError(f"The limit should be from 1 to {MOST_MATCHES}, not {limit}.")
    people = list(village.villagers.values())
    if name:
        village, villager, _ = find_villager(branch, village, name)
        people = [villager]
    speech, wanted = branch.speech, stems(phrase)

    def fit(text: str) -> float:
        """The phrase as it stands counts too, for scripts that put no spaces between words."""
        return (phrase in text.casefold()) + len(wanted & stems(text)) / (len(wanted) or 1)

    @cache
    def version_fit(text: str, story: Story) -> float:
        return fit(f"{text or speech.story(story)} {speech.name(story.matter) if story.matter else ''}")

    beginnings = {key: fit(voiced_origin(origin, speech).text) / 4 for key, origin in village.origins.items()}
    now, judge = Moment(village), Judge(branch, village) if branch.format_at(village.tick) > 1 else None

    def score_of(villager: Villager, memory: Memory) -> float:
        """What is left of a story has no word that the whole lacks, in a user's wording or in the rules'."""
        whole = version_fit(memory.text, memory.story)
        if memory.curve.uses and (whole or version_fit("", memory.story.recast())):
            today = retrieved(now, villager, memory)
            return max(version_fit(today.text, today.story), beginnings[memory.origin])
        return max(whole, beginnings[memory.origin])

    found = [
        (score, villager, memory)
        for villager in people
        for memory in within_reach(now, villager)
        if (score := score_of(villager, memory))
    ]
    found.sort(key=lambda each: (-each[0], -each[2].importance * each[2].curve.at(village.tick), each[2].id))
    matches = tuple(
        Match(villager=holder.name, memory=memory_view(now, holder, memory, speech, judge=judge))
        for _, holder, memory in found[:limit]
    )
    return Matches(tick=village.tick, total=len(found), matches=matches)
