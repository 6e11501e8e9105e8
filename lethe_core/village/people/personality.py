"""The Big Five, and what follows from them: a voice, a way of coping, and a taste for the uncanny."""

from collections.abc import Mapping
from typing import Literal

from lethe_core.village.chance import Chance
from lethe_core.village.state import Traits
from lethe_core.village.value import rounded

AVERAGE = 0.5

Coping = Literal["approach", "avoidance", "displacement", "sublimation"]


def draw_traits(chance: Chance, name: str, given: Mapping[str, float]) -> Traits:
    """Traits not given are the mean of two draws, so that middling people are commoner than extreme ones."""

    def draw(trait: str) -> float:
        return rounded((chance.draw("trait", name, trait) + chance.draw("trait again", name, trait)) / 2)

    return Traits(*(given[trait] if trait in given else draw(trait) for trait in Traits.__struct_fields__))


def lean(trait: float) -> float:
    """A trait as a multiplier that is 1 for the average person."""
    return 1 + trait - AVERAGE


def coping(traits: Traits) -> Coping:
    styles: dict[Coping, float] = {
        "approach": traits.extraversion + 1 - traits.neuroticism,
        "avoidance": traits.neuroticism + 1 - traits.extraversion,
        "displacement": traits.neuroticism + 1 - traits.agreeableness,
        "sublimation": traits.openness + traits.conscientiousness,
    }
    return max(styles, key=styles.__getitem__)


def credulity(traits: Traits) -> float:
    """From 0 to 1: how readily someone credits an unseen power."""
    return (traits.openness + traits.neuroticism + 1 - traits.conscientiousness) / 3


def natural_voice(traits: Traits) -> str:
    voices = {
        "chatty": traits.extraversion,
        "wary": traits.neuroticism,
        "blunt": 1 - traits.agreeableness,
        "solemn": traits.conscientiousness,
        "dreamy": traits.openness,
        "gentle": traits.agreeableness,
    }
    return max(voices, key=voices.__getitem__)
