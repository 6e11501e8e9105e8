"""What is kept from whom, and why: out of guilt, for someone's sake, or for fear of them (Slepian et al. 2017).

A secret is a thing known and not one memory of it, so whatever would give it away is kept back too.
"""

from msgspec import Struct

from lethe_core.village.day import Moment
from lethe_core.village.intent.state import Keeping, Reticence
from lethe_core.village.memory.matching import has_confessed, own_doing
from lethe_core.village.people import goals
from lethe_core.village.people.trauma import dread_of
from lethe_core.village.social import factions, ties
from lethe_core.village.state import Memory, Villager
from lethe_core.village.story import Claim


class Listener(Struct, frozen=True):
    """Whoever might be told, as the keeper of a secret sees them. An outsider has no name."""

    name: str | None
    trust: float
    inquiring: bool = False
    confided: frozenset[str] = frozenset()
    """The ids of the memories that they have been told already."""


class Secret(Struct, frozen=True):
    why: Reticence
    trust: float
    """What it takes to be told."""
    person: str | None = None
    """Who is being shielded, or is feared."""


def listener(now: Moment, villager: Villager, other: Villager) -> Listener:
    return Listener(other.name, ties.trust(now, villager, other.name), bool(other.inquiry) or other.person.inquires)


def devotion(now: Moment, villager: Villager, name: str) -> float:
    """From 0 to 1: how far the villager would stand by someone. An office comes before any friend."""
    if goals.with_aim(now, villager, "protect", person=name):
        return 1.0
    if villager.person.inquires:
        return 0.0
    return max(0.0, ties.tie(now, villager, name).affinity, factions.standing(now, villager, name))


def secret_in(now: Moment, villager: Villager, memory: Memory) -> Secret | None:
    """None if the villager would tell anyone."""
    story = memory.story
    if story.polarity != "affirm" and not memory.secrecy:
        return None
    params = now.of(villager).secrets
    plain = Secret("confidence", memory.secrecy) if memory.secrecy else None
    why = memory.keeping.why if params.enabled and plain and memory.keeping else None
    if why and not own_doing(villager, memory):
        return Secret(why, memory.secrecy, story.actor if story.actor_kind == "person" else None)
    if not params.enabled or story.polarity != "affirm" or memory.lie:
        return plain
    hiding = goals.with_aim(now, villager, "hide", about=story)
    if own_doing(villager, memory):
        return None if has_confessed(now.village, villager, story) else Secret("guilt", 1 if hiding else memory.secrecy)
    if hiding:
        return Secret("goal", 1)
    doer = story.actor
    if doer is None or story.actor_kind != "person" or doer == villager.name:
        return plain
    if story.other != villager.name and (bond := devotion(now, villager, doer)) >= params.loyalty:
        return Secret("loyalty", max(memory.secrecy, (1 + bond) / 2), doer)
    if memory.source != "seen" or story.frame or memory.importance < now.params.reminders.grave:
        return plain
    if (feared := now.village.villagers.get(doer)) and feared.is_exiled:
        return None
    needed = max(memory.secrecy, params.fear * dread_of(now, villager, doer))
    return Secret("fear", needed, doer) if needed else None


def is_kept_from(now: Moment, villager: Villager, memory: Memory, secret: Secret, who: Listener) -> bool:
    name, person = who.name or "", secret.person or ""
    match secret.why:
        case "guilt" | "goal":
            hostile = factions.standing(now, villager, name) < 0
            if secret.trust and (who.inquiring or hostile or name == memory.story.other):
                return True
        case "loyalty":
            if who.inquiring or name == person or factions.side_with(now, name, person):
                return who.inquiring
        case "fear":
            if name == person or factions.side_with(now, name, person):
                return True
    return secret.trust > who.trust


def kept(now: Moment, villager: Villager, memory: Memory, who: Listener) -> Secret | None:
    """The secret in the memory, if this listener is not to have it."""
    if memory.id in who.confided:
        return None
    secret = secret_in(now, villager, memory)
    if memory.secrecy and memory.keeping and _is_barred(now, memory.keeping, who.name):
        return secret or Secret("confidence", memory.secrecy)
    return secret if secret and is_kept_from(now, villager, memory, secret, who) else None


def _is_barred(now: Moment, keeping: Keeping, name: str | None) -> bool:
    if name is None or not now.params.secrets.enabled:
        return False
    return name in keeping.people or not {*keeping.factions}.isdisjoint(factions.factions_of(now, name))


def passed_on(memory: Memory) -> Keeping | None:
    """A confidant learns whom not to tell, but does not take on the teller's reason."""
    keeping = memory.keeping
    return Keeping(keeping.people, keeping.factions) if keeping and (keeping.people or keeping.factions) else None


def gives_away(now: Moment, villager: Villager, claim: Claim | None, who: Listener) -> bool:
    """Whether to say this would let out what the villager knows in secret, however they came to be saying it."""
    if claim is None or claim.polarity != "affirm" or not now.params.secrets.enabled:
        return False
    for memory in villager.cued(claim.cause):
        story = memory.story
        same = story.incident == claim.incident if claim.incident else story.matter == claim.matter
        if same and story.actor == claim.cause and story.polarity == "affirm" and kept(now, villager, memory, who):
            return True
    return False
