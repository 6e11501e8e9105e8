"""What a scenario keeps for its game master alone: whatever it says that no rule takes up."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from lethe_core.scenarios.keys import folded
from lethe_core.scenarios.lore.forms import FactForm, GossipForm
from lethe_core.scenarios.people.character import is_goal, temperament, years
from lethe_core.scenarios.people.forms import PersonForm, VillagerForm
from lethe_core.scenarios.schema import Scenario
from lethe_core.scenarios.shapes import in_words, meanings
from lethe_core.village.setting import Note, Setting

_OF_THE_LIVING = {
    "traits",
    "personality",
    "voice",
    "goals",
    "wishes",
    "neighbourhood",
    "workplace",
    "inquires",
    "heard",
}


def notes(scenario: Scenario, setting: Setting, others: Iterable[Note]) -> tuple[Note, ...]:
    """Those that share a subject and a label are joined."""
    joined: dict[Note, list[Note]] = {}
    for note in (*_written(scenario, setting), *others):
        joined.setdefault(replace(note, text="", heeded=False), []).append(note)
    texts = {note: "; ".join(dict.fromkeys(each.text for each in alike if each.text)) for note, alike in joined.items()}
    heeded = {note: all(each.heeded for each in alike) for note, alike in joined.items()}
    return tuple(replace(note, text=text, heeded=heeded[note]) for note, text in texts.items() if text)


def _written(scenario: Scenario, setting: Setting) -> Iterator[Note]:
    yield from (Note("scenario", setting.name, *each) for each in scenario.notes.items())
    for place in (each for each in scenario.locations if each.name in scenario.places):
        yield from (Note("place", place.name, *each) for each in place.notes.items())
    for faction in scenario.factions:
        wishes = (("wants", wish) for wish in faction.wishes if not is_goal(wish))
        yield from (Note("faction", faction.name, *each) for each in (*faction.notes.items(), *wishes))
    for person in scenario.people:
        yield from (Note("person", person.name, *each) for each in _particulars(person, setting))
        yield from (Note("person", person.name, *each) for each in (*_unused(person), *person.notes.items()))
    own = (form for person in scenario.people for form in (*person.secrets, *person.knows))
    shared = (form for faction in scenario.factions for form in faction.secrets)
    stories: list[FactForm | GossipForm] = [*scenario.events, *scenario.secrets, *own, *shared, *scenario.rumours]
    for form in stories:
        if isinstance(form, FactForm) and form.about:
            yield Note("story", form.text or "", "about", form.about)
        yield from (Note("story", form.text or "", *each) for each in form.notes.items())


def _particulars(person: PersonForm, setting: Setting) -> Iterator[tuple[str, str, bool]]:
    """Each with whether it is heeded."""
    is_founder = person.name not in setting.offstage
    yield "age", person.age or "", is_founder and years(person.age) is not None
    yield "gender", (person.pronouns and person.gender) or "", False
    if isinstance(person, VillagerForm):
        yield "status", person.status or "", folded(person.status) in meanings("statuses")
        yield "died", person.died or "", False
        yield "killed by", person.killed_by or "", (person.killed_by or "")[:1].isupper()


def _unused(person: PersonForm) -> Iterator[tuple[str, str]]:
    if not isinstance(person, VillagerForm):
        return
    if person.fate == "alive":
        yield "traits", ", ".join(temperament(person.personality).unread)
        yield from (("wants", wish) for wish in person.wishes if not is_goal(wish))
    else:
        given = person.model_dump(include=_OF_THE_LIVING, exclude_none=True)
        yield from ((key, in_words(value)) for key, value in given.items())
