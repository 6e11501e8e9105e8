"""A forgetting curve, a step and a mind of one's own. Run this file, or give it to any command as `--plugin`."""

from lethe_api import World
from lethe_api.plugins import Claim, Explain, Musing, Request, Today, Trace, curve, mind, number, step


@curve
def hyperbolic(age: float, trace: Trace, k: float = number(0.1, "How fast a memory fades.", high=5)) -> float:
    """Fast at first and then slow, and the slower for each rehearsal."""
    return 1 / (1 + k * age / (1 + trace.rehearsals))


@step(after="talk")
def crier(day: Today, every: int = 7, reach: float = number(0.5, "The share who hear each cry.")) -> None:
    """The most outgoing villager cries their weightiest story, if it has not been cried before."""
    if day.tick % every:
        return
    speaker = max(day.villagers, key=lambda villager: villager.traits.extraversion)
    cried = day.state.setdefault("cried", [])
    news = [memory for memory in speaker.memories if memory.origin not in cried]
    if not news:
        return
    story = max(news, key=lambda memory: memory.importance)
    cried.append(story.origin)
    for hearer in day.villagers:
        if hearer != speaker and day.chance.happens(reach, "hears", hearer):
            day.tell(speaker, hearer, story)


@mind
def superstitious(
    request: Request, musing: Musing, credulity: float = number(0.3, "The chance of blaming a ghost.")
) -> Claim | None:
    """Now and then puts a trouble down to a ghost, and leaves all else to the rules."""
    if isinstance(request, Explain) and musing.chance.happens(credulity):
        return musing.blame("the ghost")
    return None


if __name__ == "__main__":
    world = World.create(None, "grain-thief", params={"memory.curve": "hyperbolic", "own.crier.enabled": True})
    haunted = world.fork("haunted", mind="superstitious")
    for branch in (world, haunted):
        branch.run(60)
        last = branch.measures()[-1]
        print(f"{branch.branch}: {last.memories} memories, {last.supernatural_share:.0%} believe in an unseen power")
