"""Whose each parameter is. A rule reads a personal one as `day.of(villager)`, and the village's as `day.params`."""

_REMEMBERS, _FEELS, _BELIEVES = "whoever remembers", "whoever feels it", "whoever believes"
_TELLS, _LISTENS, _KEEPS = "the teller", "the listener", "the keeper"

_OF_GROUPS = {
    **dict.fromkeys(("memory", "human", "recall", "reminders", "distortion"), _REMEMBERS),
    **dict.fromkeys(("mood", "trauma"), _FEELS),
    **dict.fromkeys(("rites", "taboos", "tenets", "schisms", "prophecy"), _KEEPS),
    **dict.fromkeys(("plans", "goals", "conscience"), "whoever acts"),
    "happenings": "whoever it befalls",
    "social": "whoever trusts, or seeks company",
    "gossip": _TELLS,
    "belief": _BELIEVES,
    "generations": "the elder",
    "secrets": "whoever holds the secret",
    "lies": "the liar",
    "inquiry": "whoever inquires, or weighs the evidence",
}

_EXCEPTIONS = {
    None: (
        "memory.same_days memory.date_blur reminders.grave belief.held plans.neighbourhood_size plans.thoughts "
        "social.earshot social.confined secrets.enabled lies.enabled inquiry.enabled inquiry.gravity "
        "inquiry.cold_days inquiry.majority inquiry.mercy inquiry.exile inquiry.exile_days inquiry.shunning_days "
        "inquiry.shunning rites.enabled rites.every rites.quorum rites.days tenets.enabled schisms.enabled "
        "schisms.kinship prophecy.enabled prophecy.rising"
    ),
    _TELLS: "human.brevity human.slant belief.voicing rites.teaching",
    _LISTENS: (
        "gossip.second_hand gossip.illusory_truth gossip.suggestibility gossip.sharpening_arousal belief.persuasion "
        "lies.catching lies.disgrace rites.imitation tenets.conformity tenets.drift schisms.grudge"
    ),
    "the witness": "happenings.notice happenings.partial happenings.bystander inquiry.noticing",
    "whoever was at the scene": "inquiry.traces inquiry.strays",
    "the founder of a rite": "rites.founding rites.worldly rites.gravity",
    "the leader of a gathering": "tenets.rethinking schisms.union",
    "the preacher": "rites.assurance rites.providence",
    "the prophet": "prophecy.foretelling prophecy.revelation prophecy.days",
    "the elder": "trauma.dread_inheritance rites.bequest",
    "the heir": "generations.inherited_fidelity generations.inherited_trust",
}
_OF_PARAMETERS = {name: owner for owner, names in _EXCEPTIONS.items() for name in names.split()}


def owner(parameter: str) -> str | None:
    """Whose value counts, where several have a part. None if it is one for the whole village."""
    return _OF_PARAMETERS.get(parameter, _OF_GROUPS.get(parameter.partition(".")[0]))
