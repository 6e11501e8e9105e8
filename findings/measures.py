"""The studies' own measures, as `PLAN.md` defines them. `lethe study --plugin findings/measures.py` loads them.

Each is called on every day of a world and keeps its sums in `village.state`, so the last day's value is the result.
"""

from collections import Counter
from statistics import fmean

from lethe_api.plugins import Sight, Someone, measure
from lethe_core.village.story import Story

HELD = 0.3
"""The default of `belief.held`, fixed here so that a study which moves that parameter does not move the ruler."""
QUORUM = 3

DAYS, HOLDERS, CONFIDENCES = (1, 10, 30, 60), (3, 5, 8), (0.3, 0.6)

CHARGES = {
    "killing": ("Tess", "Bram", "Corwin"),
    "arson": ("Tom", "Beth", "the barn"),
    "theft": ("Thea", "Boris", "the chalice"),
}
"""Each myth's first teller, whom it blames, and its victim or thing."""
FOUNDERS_GONE = 120

CULPRIT, MATTERS = "Abel", ("the murder", "the fire")
WINDOWS = {"early": range(41, 101), "late": range(201, 301)}

Values = dict[str, float | None]


def definition(days: int, holders: int, confidence: float) -> str:
    return f"{days}d_by{holders}_at{round(confidence * 100)}"


@measure
def varied(village: Sight) -> Values:
    """How many different claims have been shared, by each definition; and the most days for which one has been."""
    beliefs, found = [each.logged for each in village.beliefs], {}
    for confidence in CONFIDENCES:
        held = Counter(each.claim for each in beliefs if each.confidence >= confidence)
        for holders in HOLDERS:
            shared = village.state.setdefault((holders, confidence), Counter())
            shared.update(claim for claim, count in held.items() if count >= holders)
            found |= {definition(days, holders, confidence): sum(n >= days for n in shared.values()) for days in DAYS}
    return found | {"longest": max(village.state[QUORUM, HELD].values(), default=0)}


@measure
def myth(village: Sight) -> Values:
    """For each false charge: its believers today, and its days alive so far, counted in several ways."""
    sums = village.state.setdefault("sums", Counter())
    blames = {
        villager.name: {
            (claim.cause, claim.incident.other or claim.incident.thing)
            for belief in villager.beliefs
            if (claim := belief.logged.claim).incident and claim.polarity == "affirm" and belief.confidence >= HELD
        }
        for villager in village.villagers
    }
    for story, (teller, blamed, victim) in CHARGES.items():
        believers = sum((blamed, victim) in each for name, each in blames.items() if name != teller)
        sums[f"{story}_believers"] = believers
        sums[f"{story}_believer_days"] += believers
        sums[f"{story}_days"] += believers >= QUORUM
        sums[f"{story}_late_days"] += believers >= QUORUM and village.tick > FOUNDERS_GONE
        sums[f"{story}_days_with_1"] += believers >= 1
        sums[f"{story}_days_with_8"] += believers >= 8
    return dict(sums)


@measure
def story(village: Sight) -> Values:
    """Means over each window of days: shares of the villagers, and the accuracy of their memories of the deed."""
    found: Values = {}
    if village.tick == 1:
        village.state["deed"] = next(e.story for e in village.events("happened") if e.story.matter in MATTERS)
    for window, days in WINDOWS.items():
        sums = village.state.setdefault(window, Counter())
        for villager in village.villagers if village.tick in days else ():
            sums.update(_standing(villager, village.state["deed"]))
        for name in ("known", "right", "wrong", "supernatural", "remembered", "keepers"):
            found[f"{window}_{name}"] = sums[name] / sums["villagers"] if sums["villagers"] else None
        found[f"{window}_accuracy"] = sums["accuracy"] / sums["remembered"] if sums["remembered"] else None
    return found


def _standing(villager: Someone, deed: Story) -> dict[str, float]:
    beliefs = [
        each
        for each in villager.beliefs
        if each.claim.matter in MATTERS and each.claim.polarity == "affirm" and each.confidence >= HELD
    ]
    memories = [
        each
        for each in villager.memories
        if (told := each.logged.story).matter in MATTERS and told.polarity == "affirm"
        if not (told.indirect or each.lie)
    ]
    belief = max(beliefs, key=lambda each: each.confidence, default=None)
    memory = max(memories, key=lambda each: each.confidence, default=None)
    cause = belief.claim.cause if belief else memory and memory.story.actor
    reason = villager.practice and villager.practice.custom.reason
    return {
        "villagers": 1,
        "known": bool(belief or memory),
        "right": cause == CULPRIT,
        "wrong": cause not in (CULPRIT, None),
        "supernatural": bool(belief and belief.claim.supernatural),
        "remembered": bool(memory),
        "accuracy": memory.story.agreement(deed) if memory else 0,
        "keepers": bool(reason and reason.matter in MATTERS),
    }


@measure
def held(village: Sight) -> Values:
    """Claims that three or more believe, and the supernatural beliefs of the average villager."""
    claims = Counter(each.logged.claim for each in village.beliefs if each.logged.confidence >= HELD)
    return {
        "shared": sum(count >= QUORUM for count in claims.values()),
        "supernatural": sum(count for claim, count in claims.items() if claim.supernatural) / len(village.villagers),
    }


@measure
def legacy(village: Sight) -> Values:
    """The mean valence to day 40 of the two to whom nobody whispers; and whether a doctrine of day 90 sees day 120."""
    notes = village.state
    if village.tick <= 40:
        notes.setdefault("moods", []).extend(village.villager(name).mood.valence for name in ("Bob", "Dmitri"))
    if village.tick == 90:
        notes["doctrines"] = {each.id for each in village.doctrines}
    if village.tick == 120 and notes["doctrines"]:
        notes["survived"] = int(any(each.id in notes["doctrines"] for each in village.doctrines))
    return {"bystander_valence": fmean(notes["moods"]), "survived": notes.get("survived")}
