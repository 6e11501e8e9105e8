"""Whether two stories are of one incident, judged by what they say and never by where they began.

So two thefts that look alike can be taken for one, and one that has drifted can come back as a second.
"""

from collections.abc import Iterable

from msgspec import Struct

from lethe_core.village.state import Memory, Village, Villager
from lethe_core.village.story import ASKING, Claim, Frame, Incident, Story

MOST_DIFFERENCES = 2
"""The parts in which one story can differ from another and still be known for the same."""


class Case(Struct, frozen=True):
    """All that someone takes to bear on one trouble. With no incident, it is loose talk about a matter."""

    incident: Incident | None
    matter: str
    memories: list[Memory]

    def claim_of(self, story: Story) -> Claim | None:
        """What the story says of this trouble, which an alibi does not name."""
        if story.actor is None or story.polarity is None:
            return None
        return Claim(self.matter, story.actor, story.actor_kind, story.polarity, self.incident)


def same_incident(village: Village, a: Story, b: Story, *, exact: bool = False) -> bool:
    """Whether two stories of trouble could be of one incident, whoever they blame. `exact` dates do not blur."""
    if a.about is None or a.about != b.about:
        return False
    if a.other and b.other and (a.other != b.other or is_final(village, a)):
        return a.other == b.other
    # The grain may stand for the sacks.
    if a.thing != b.thing and a.thing and b.thing and not (a.matter == b.matter and a.matter in (a.thing, b.thing)):
        return False
    if a.actor != b.actor and _clash(a.place, b.place) and _clash(a.actor, b.actor) and not (a.indirect or b.indirect):
        return False
    return a.day == b.day or _contemporary(village, a, b, exact)


def is_final(village: Village, story: Story) -> bool:
    deed = village.deeds.get((story.about if story.indirect else story.verb) or "")
    return bool(deed and deed.final)


def _clash(ours: str | None, theirs: str | None) -> bool:
    return ours != theirs and ours is not None and theirs is not None


def leeway(village: Village, day: int) -> float:
    """By how many days two dates near this one can differ and pass for the same. Dates blur as they recede."""
    params = village.params.memory
    return params.same_days + params.date_blur * (village.tick - day)


def _contemporary(village: Village, a: Story, b: Story, exact: bool = False) -> bool:
    """A story with no date may be of anything that came before it was first heard. A case's date does not blur."""
    exact = exact or a.indirect or b.indirect
    slack = village.params.memory.same_days if exact else leeway(village, max(a.day, b.day))
    return (a.undated or a.day - b.day <= slack) and (b.undated or b.day - a.day <= slack)


def familiar(village: Village, villager: Villager, story: Story) -> Memory | None:
    """The memory that the villager takes this story for another version of."""
    alike = [
        memory
        for verb in _verbs_like(village, story)
        for memory in villager.cued(verb)
        if memory.story.verb == verb and same_story(village, memory.story, story)
        if memory.lie is None or memory.story.actor == story.actor
    ]
    if len(alike) < 2:
        return alike[0] if alike else None
    return max(alike, key=lambda m: (m.story.actor == story.actor, m.story.agreement(story)))


def _verbs_like(village: Village, story: Story) -> tuple[str | None, ...]:
    """Those that another version of it could have."""
    if story.verb not in village.deeds:
        return (story.verb,)
    if (kin := village.lookups.kin.get(story.verb)) is None:
        kin = village.lookups.kin[story.verb] = tuple(
            verb for verb in village.deeds if _akin(village, story.verb, verb)
        )
    return kin


def same_story(village: Village, a: Story, b: Story) -> bool:
    """A killing, the finding of the body and a denial are three stories of one incident."""
    if a.verb is None or b.verb is None:
        return a.verb == b.verb and _wording(a) == _wording(b)
    if a.verb in ASKING:
        return (a.verb, a.actor, a.other, a.thing) == (b.verb, b.actor, b.other, b.thing)
    if a.indirect or b.indirect:  # an alibi is only as good as whoever gives it
        alike = (a.verb, a.actor, a.place) == (b.verb, b.actor, b.place) and same_incident(village, a, b)
        return alike and (a.polarity != "deny" or a.frame == b.frame)
    if not _akin(village, a.verb, b.verb) or a.frame != b.frame:
        return False
    if "deny" in (a.polarity, b.polarity) and (a.polarity, a.actor) != (b.polarity, b.actor):
        return False
    if same_incident(village, a, b):
        return True
    if is_final(village, a):
        return a.other == b.other
    if (a.about or b.about) and (a.matter != b.matter or _clash(a.actor, b.actor) or _clash(a.other, b.other)):
        return False
    parts = zip((a.actor, a.other, a.thing, a.place, a.when), (b.actor, b.other, b.thing, b.place, b.when), strict=True)
    differences = (a.day != b.day) + sum(_clash(*pair) for pair in parts)
    return differences <= MOST_DIFFERENCES and _contemporary(village, a, b)


def _wording(story: Story) -> str:
    """Of its gist, which is the same whatever clauses it has lost."""
    return (story.words or "").casefold().rstrip(".!")


def _akin(village: Village, verb: str, other: str) -> bool:
    if verb == other:
        return True
    ours, theirs = village.deeds[verb], village.deeds[other]
    if ours.about and ours.about == theirs.about:
        return (ours.doer == "none") == (theirs.doer == "none")
    return not {verb, ours.softer, ours.harder}.isdisjoint({other, theirs.softer, theirs.harder} - {None})


def cases(village: Village, memories: Iterable[Memory]) -> list[Case]:
    """The memories of trouble, sorted into the incidents that their holder takes there to have been."""
    found: list[Case] = []
    by_deed: dict[str | None, list[Case]] = {}
    troubles = [m for m in memories if m.story.polarity and m.story.matter and not m.lie]
    for memory in sorted(troubles, key=_definiteness) if len(troubles) > 1 else troubles:
        story = memory.story
        alike = by_deed.setdefault(story.about, [])
        candidates = alike if story.about else found
        fitting = candidates and [case for case in candidates if _belongs(village, memory, case)]
        if not fitting:
            alike.append(Case(story.incident, story.matter or "", [memory]))
            found.append(alike[-1])
        elif len(fitting) == 1:
            fitting[0].memories.append(memory)
        else:
            max(fitting, key=lambda case: _accuses(case, story.actor)).memories.append(memory)
    return found


def _definiteness(memory: Memory) -> tuple[bool, ...]:
    """A case is opened by the story that says most about which incident it is."""
    story = memory.story
    vague = not (story.other or story.thing)
    return not story.about, story.indirect, story.polarity == "deny", vague, story.undated, not story.actor


def _belongs(village: Village, memory: Memory, case: Case) -> bool:
    story, first = memory.story, case.memories[0]
    if story.about:
        if not same_incident(village, story, first.story):
            return False
        # Whoever saw two people do it knows that it was done twice.
        twice = memory.source == first.source == "seen" and _clash(story.actor, first.story.actor)
        return not (twice and story.polarity == "affirm" and not story.indirect) or is_final(village, story)
    if story.polarity == "deny" and _accuses(case, story.actor):
        return story.matter in (case.matter, story.actor)
    return story.matter == case.matter and (case.incident is None or is_final(village, first.story))


def _accuses(case: Case, name: str | None) -> bool:
    return any(m.story.actor == name and m.story.polarity == "affirm" for m in case.memories)


def own_doing(villager: Villager, memory: Memory) -> bool:
    """Whether it is the memory of a trouble that its holder knows they caused."""
    story = memory.story
    return (
        story.actor == villager.name and memory.source == "seen" and story.polarity == "affirm" and not story.indirect
    )


def bearing_on(village: Village, villager: Villager, story: Story) -> list[Memory]:
    """All that the villager takes to be of the same incident, their own lies included."""
    return [memory for memory in villager.cued(story.about) if same_incident(village, memory.story, story, exact=True)]


def has_confessed(village: Village, villager: Villager, story: Story) -> bool:
    """Whether they remember owning up to it."""
    return any(
        memory.story.frame == Frame("confesses", villager.name) and own_doing(villager, memory)
        for memory in bearing_on(village, villager, story)
    )
