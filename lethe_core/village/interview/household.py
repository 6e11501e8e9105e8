"""Answers about family and age."""

from lethe_core.village.interview.points import Asked, Point, Points
from lethe_core.village.interview.witness import Witness
from lethe_core.village.particulars import Relative, age_of

MOST_RELATIVES = 4
YEAR = 365


def _point(witness: Witness, relative: Relative) -> Point:
    tense = "was" if witness.is_late(relative.name) else "is"
    whose = "mine" if relative.of == witness.name else "theirs"
    return Point(f"family.{whose}.{tense}", names=(relative.name, relative.of), relation=relative.relation)


def _relatives(witness: Witness, name: str) -> list[Relative]:
    is_known = name == witness.name or witness.has_heard_of(name)
    return [each for each in witness.records.relatives if each.of == name and is_known]


def own(witness: Witness, name: str) -> Points:
    """That this person is the villager's own family."""
    return [_point(witness, each) for each in _relatives(witness, witness.name) if each.name == name][:1]


def between(asked: Asked) -> Points:
    """What the first who is named is to the second, if they are family."""
    first, *others = asked.topic.people or (asked.witness.name,)
    relatives = (each for name in others for each in _relatives(asked.witness, name) if each.name == first)
    return [_point(asked.witness, each) for each in relatives][:1]


def _told(asked: Asked, relatives: list[Relative]) -> Points:
    points = [_point(asked.witness, each) for each in relatives[:MOST_RELATIVES]]
    return points or [Point("unknown.whether" if asked.person or asked.topic.stranger else "personal")]


def _subject(asked: Asked) -> str:
    return asked.person or asked.topic.stranger or asked.witness.name


def family(asked: Asked) -> Points:
    return _told(asked, _relatives(asked.witness, _subject(asked)))


def married(asked: Asked) -> Points:
    return _told(asked, [each for each in _relatives(asked.witness, _subject(asked)) if each.relation == "spouse"])


def age(asked: Asked) -> Points:
    witness, name = asked.witness, _subject(asked)
    years = age_of(witness.village.setting, name)
    if (
        years is None
        or name not in witness.village.villagers
        or not (name == witness.name or witness.has_heard_of(name))
    ):
        return _told(asked, [])
    whose = "mine" if name == witness.name else "theirs"
    return [Point(f"age.{whose}", names=(name,), phrase=str(years + witness.today // YEAR))]
