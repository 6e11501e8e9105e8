"""Mood-congruent recall: villagers hold ten pleasant and ten unpleasant memories, and recall at a fixed mood.

Which memories are pleasant, and how important each is, are drawn for each villager. Each place is given as a cue.
Cohen's d compares how many pleasant and unpleasant memories came to mind, across the villagers of a world.

Departures: the village has no depression. "Not depressed" is a villager's own resting mood, "induced sadness" is
that mood after a push of −0.3, and "depressed" is the resting mood of someone very neurotic and withdrawn. The
same villagers serve for all three. A cue brings up a fixed number of memories, so one more of one kind is one fewer
of the other, which makes d larger than free recall would.

Parameters: the defaults.
"""

from msgspec.structs import replace

from findings.human.laboratory import Laboratory
from findings.human.materials import OUTSIDERS
from findings.human.scoring import Scores, cohens_d
from lethe_core.village.events import Nudged
from lethe_core.village.memory.encoding import remember
from lethe_core.village.memory.recall import recall
from lethe_core.village.people import mood
from lethe_core.village.state import Account, Mood, Villager
from lethe_core.village.value import rounded

PARTICIPANTS = 24
DEEDS = ("waited at", "walked past")
CHARGE = 0.5
IMPORTANCE = (0.2, 0.8)
SADDENING = -0.3
DEPRESSIVE = {"neuroticism": 0.9, "extraversion": 0.1}


def run(seed: int) -> Scores:
    lab = Laboratory(seed, PARTICIPANTS)
    params, places = lab.day.params.mood, lab.village.setting.neighbourhoods[0].places
    texts = [f"{person} {deed} {place}." for person in OUTSIDERS for deed in DEEDS for place in places]
    accounts = [lab.stage(lab.tale(text, charge=CHARGE)) for text in texts]
    for villager in lab.people:
        _learn(lab, villager, accounts)

    resting = [mood.baseline(params, villager.traits) for villager in lab.people]
    groups = {
        "not_depressed": resting,
        "induced_sadness": [mood.pushed(params, each, SADDENING, 0) for each in resting],
        "depressed": [mood.baseline(params, replace(villager.traits, **DEPRESSIVE)) for villager in lab.people],
    }
    scores: Scores = {}
    for group, moods in groups.items():
        counts = [_recalled(lab, *each, places) for each in zip(lab.people, moods, strict=True)]
        scores[f"{group}_d"] = cohens_d(*zip(*counts, strict=True))
    return scores


def _learn(lab: Laboratory, villager: Villager, accounts: list[Account]) -> None:
    chance = lab.day.chance
    shuffled = sorted(accounts, key=lambda account: chance.draw("pleasant", villager.name, account.origin))
    for index, account in enumerate(shuffled):
        importance = rounded(chance.between(*IMPORTANCE, "importance", villager.name, account.origin))
        felt = replace(account, valence=CHARGE if index % 2 else -CHARGE, importance=importance)
        remember(lab.day, villager, felt, "seen", account.origin)


def _recalled(lab: Laboratory, villager: Villager, fixed: Mood, cues: tuple[str, ...]) -> tuple[int, int]:
    """How many pleasant and unpleasant memories the cues bring up in this mood."""
    day, name = lab.day, villager.name
    event = day.id("e", "mood fixed", name, str(fixed))
    day.log(Nudged(id=event, tick=day.tick, villager=name, mood=fixed, goals=villager.goals, summoned_to=None))
    store = list(villager.memories.values())
    valences = [memory.valence for cue in cues for _, memory in recall(day, villager, cue, store)]
    return sum(valence > 0 for valence in valences), sum(valence < 0 for valence in valences)
