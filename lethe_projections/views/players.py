"""Who the players are."""

from lethe_core.history.branch import Branch
from lethe_core.village.interventions import Happening
from lethe_core.village.setting import Setting


def slain(branch: Branch, setting: Setting) -> set[str]:
    """Those of a world with no declared players who are offstage only to be killed, as its script has it."""
    if setting.players:
        return set()
    stories = (
        each.intervention.tale.story for each in branch.founding().script if isinstance(each.intervention, Happening)
    )
    deaths = (
        s
        for s in stories
        if s.about == "kill" and s.polarity == "affirm" and (not s.frame or s.frame.stance == "found")
    )
    return {story.other for story in deaths if story.other in setting.offstage}


def played(branch: Branch, setting: Setting) -> tuple[str, ...]:
    victims = slain(branch, setting)
    return tuple(name for name in setting.played if name not in victims)
