"""Lies, each with what was true, how far it went and who saw through it."""

from collections import defaultdict
from collections.abc import Sequence

from lethe_core.history.branch import Branch
from lethe_core.history.registers import Register
from lethe_core.language.voicing import voiced
from lethe_core.village.events import Happened, Told
from lethe_core.village.intent.events import Caught, Lied
from lethe_core.village.intent.sequels import ELSEWHERE
from lethe_core.village.intent.state import LieSort, Motive
from lethe_core.village.state import Village
from lethe_projections.views.facts import FROM_A_LIE, Facts
from lethe_projections.views.prose import Prose
from lethe_projections.views.view import View

_TELLINGS = Register((Told,), lambda hop: hop.origin, mentioning=(FROM_A_LIE,))
_CATCHINGS = Register((Caught,), lambda event: event.lie)


class LieView(View, frozen=True, kw_only=True):
    id: str
    tick: int
    liar: str
    sort: LieSort
    motive: Motive
    text: str
    truth: str
    told_to: tuple[str, ...]
    """By the liar."""
    hearers: int
    """From anyone."""
    believers: tuple[str, ...]
    """Those who now hold a belief that stems from it."""
    caught_by: tuple[str, ...]
    remembered: bool
    """Whether the liar still has it, and so can keep to it."""


def lie_views(branch: Branch, village: Village, lies: Sequence[Lied], facts: Facts) -> tuple[LieView, ...]:
    """`lies` are in the order of the log."""
    if not lies:
        return ()
    tellings, catchings = _TELLINGS.at(branch, village.tick), _CATCHINGS.at(branch, village.tick)
    hops = {lie.id: tellings.under(lie.id, since=lie.tick) for lie in lies}
    believers: dict[str, set[str]] = defaultdict(set)
    for villager in village.villagers.values():
        for belief in villager.beliefs.values():
            if belief.root.kind == "lie" and belief.confidence >= village.params.belief.held:
                believers[belief.root.event].add(villager.name)
    say = Prose(branch.speech, "pages")
    return tuple(
        LieView(
            id=lie.id,
            tick=lie.tick,
            liar=lie.villager,
            sort=lie.lie.sort,
            motive=lie.lie.motive,
            text=voiced(lie, say.speech).text,
            truth=_truth(lie, facts, say),
            told_to=lie.hearers or tuple(dict.fromkeys(hop.hearer for hop in hops[lie.id] if hop.insincere)),
            hearers=len({*lie.hearers, *(hop.hearer for hop in hops[lie.id])} - {lie.villager}),
            believers=tuple(sorted(believers[lie.id])),
            caught_by=tuple(dict.fromkeys(each.villager for each in catchings.under(lie.id))),
            remembered=lie.villager in village.villagers and bool(village.villagers[lie.villager].memory_of(lie.id)),
        )
        for lie in lies
    )


def _truth(lie: Lied, facts: Facts, say: Prose) -> str:
    story = lie.story
    happening = facts.behind(story, lie.tick)
    if story.verb == ELSEWHERE and (place := facts.whereabouts(happening, story.actor)) not in (None, story.place):
        return say("truth", "whereabouts", name=say.name(story.actor), place=say.name(place))
    if story.verb == ELSEWHERE and story.actor != lie.villager:
        return say("truth", "unseen", name=lie.villager, other=say.name(story.actor))
    return truth_of(happening, say) if story.about else say("truth", "made up", name=lie.villager)


def truth_of(happening: Happened | None, say: Prose) -> str:
    return voiced(happening, say.speech).text if happening else say("truth", "nothing")
