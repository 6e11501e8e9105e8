"""At a gathering the reason is retold, and new troubles are fitted to it.

A belief that explains every misfortune is borne out by each (Evans-Pritchard 1937).
"""

from collections.abc import Sequence

from lethe_core.village.culture import belief as beliefs
from lethe_core.village.day import Day
from lethe_core.village.faith import practice
from lethe_core.village.faith.practice import Gathering, faith_in
from lethe_core.village.social import persuasion
from lethe_core.village.social.network import reaches
from lethe_core.village.state import Belief, Villager
from lethe_core.village.story import Claim


def preach(day: Day, gatherings: Sequence[Gathering]) -> None:
    for gathering in gatherings:
        custom = practice.of(gathering.leader).custom
        minded = [keeper for keeper in gathering.everyone if day.of(keeper).belief.enabled]
        believers = [(keeper, held) for keeper in minded if (held := faith_in(day, keeper, custom))]
        if not (gathering.others and believers):
            continue
        preacher, creed = max(believers, key=lambda each: each[1].confidence)
        assure(day, preacher, creed, day.of(preacher).rites.assurance, gathering.id)
        lessons = [preacher.beliefs[creed.id], _providence(day, preacher, creed, gathering.id)]
        for lesson in filter(None, lessons):
            for hearer in gathering.everyone:
                if hearer is not preacher and hearer.name != lesson.claim.cause and reaches(day, preacher, hearer):
                    persuasion.persuade(day, preacher, hearer, lesson, gathering.id)


def assure(day: Day, villager: Villager, belief: Belief, weight: float, cause: str) -> None:
    evidence = beliefs.Evidence(belief.claim, weight, (cause,), belief.root, "pattern", belief.gravity, belief.day)
    beliefs.confirm(day, villager, evidence, belief.text, mind=None)


def _providence(day: Day, preacher: Villager, creed: Belief, cause: str) -> Belief | None:
    """The power is behind the worst trouble that the preacher has lately heard of, and so behind all of its sort."""
    if not creed.claim.supernatural or not day.chance.happens(day.of(preacher).rites.providence, "providence", cause):
        return None
    since = day.tick - practice.of(preacher).custom.every
    troubles = [
        memory
        for memory in preacher.knowledge()
        if memory.formed >= since and memory.story.polarity == "affirm" and not memory.secrecy
        if day.setting.things_of(memory.story.matter) and memory.story.matter != creed.claim.matter
    ]
    worst = max(troubles, key=lambda memory: (memory.importance, memory.id), default=None)
    if worst is None:
        return None
    claim = Claim(worst.story.matter or "", creed.claim.cause, "unseen", "affirm")
    causes = (creed.version, worst.version)
    evidence = beliefs.Evidence(
        claim, creed.confidence, causes, creed.root, "pattern", worst.importance, None, supports=(worst.id,)
    )
    beliefs.confirm(day, preacher, evidence, "", mind=None)
    return preacher.belief_in(claim)
