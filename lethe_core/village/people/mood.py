"""Mood as valence and arousal (Russell 1980), pushed by events and drawn back to a personal baseline."""

from lethe_core.village.params import MoodParams
from lethe_core.village.people.personality import AVERAGE
from lethe_core.village.state import Account, Mood, Traits, Villager
from lethe_core.village.value import clamped


def baseline(params: MoodParams, traits: Traits) -> Mood:
    valence = params.temperament * (traits.extraversion - traits.neuroticism)
    arousal = params.resting_arousal + params.temperament * (traits.neuroticism - AVERAGE)
    return Mood(clamped(valence, -1), clamped(arousal))


def pushed(params: MoodParams, mood: Mood, valence: float, arousal: float) -> Mood:
    """A push shrinks as mood nears the limit that it pushes toward, so mood never sticks there."""
    if not params.enabled:
        return mood
    room = 1 - abs(mood.valence) if valence * mood.valence > 0 else 1
    headroom = 1 - mood.arousal if arousal > 0 else mood.arousal
    return Mood(clamped(mood.valence + valence * room, -1), clamped(mood.arousal + arousal * headroom))


def stirred(params: MoodParams, mood: Mood, account: Account, force: float) -> Mood:
    return pushed(params, mood, force * account.valence, force * account.arousal * abs(account.valence))


def drawn(mood: Mood, toward: Mood, share: float) -> Mood:
    return Mood(
        clamped(mood.valence + share * (toward.valence - mood.valence), -1),
        clamped(mood.arousal + share * (toward.arousal - mood.arousal)),
    )


def caught(params: MoodParams, mood: Mood, other: Mood) -> Mood:
    """Emotional contagion (Hatfield, Cacioppo and Rapson 1993)."""
    return drawn(mood, other, params.contagion) if params.enabled else mood


def in_distress(params: MoodParams, villager: Villager) -> bool:
    return villager.mood.valence < params.distress
