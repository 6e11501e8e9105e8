"""What those who are spoken to by name say back."""

from lethe_core.history.branch import Branch
from lethe_core.village.day import Moment
from lethe_core.village.interventions import Intervention, Say
from lethe_core.village.social.ties import trust_in_caller
from lethe_core.village.state import Village
from lethe_projections.views import interview
from lethe_projections.views.interview import Question
from lethe_projections.views.view import View

MOST_REPLYING = 3
"""Any more are a crowd, and a crowd does not reply."""


class Retort(View, frozen=True, kw_only=True):
    villager: str
    text: str


def repliers(act: Intervention) -> tuple[str, ...]:
    if not isinstance(act, Say):
        return ()
    if act.audience is None:
        return (act.to,)
    return () if act.audience.has_groups or len(act.audience.people) > MOST_REPLYING else act.audience.people


def replies(branch: Branch, village: Village, act: Say) -> tuple[Retort, ...]:
    """`village` is as it was before the act. The rules word them, whatever the world's mind."""

    def reply(name: str) -> Retort:
        villager = village.villagers[name]
        asked = Question(village, villager, "", (), act.teller, trust_in_caller(Moment(village), villager, act.teller))
        return Retort(villager=name, text=interview.hearing(branch, asked).reply(act, branch.speech))

    return tuple(reply(name) for name in repliers(act) if name in village.villagers)
