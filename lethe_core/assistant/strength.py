"""Strength decays exponentially from its last reinforcement, as in Ebbinghaus's forgetting curve.

Only the level and the time of that reinforcement are kept, so no amount of reading can decay a memory twice.
"""

DAY_MS = 86_400_000
DEFAULT_HALF_LIFE_DAYS = 30.0
FIRST = 1.0
RETRIEVAL = 1.0
MOST = 10.0
FADING = 0.1


def decayed(level: float, elapsed_ms: float, half_life_ms: float) -> float:
    return level * float(0.5 ** (max(elapsed_ms, 0) / half_life_ms))


def reinforced(strength: float) -> float:
    return min(strength + RETRIEVAL, MOST)
