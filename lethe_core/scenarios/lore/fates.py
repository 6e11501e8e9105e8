"""What the town knows of those who were dead or missing before the story began."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from lethe_core.scenarios.cast import Cast
from lethe_core.scenarios.fitting import STOCK
from lethe_core.scenarios.intervention_forms import DEFAULT_GOD
from lethe_core.scenarios.people.forms import VillagerForm
from lethe_core.village.interventions import EVERYONE, Audience, Happening, Intervention, Rumour, Tale
from lethe_core.village.story import Frame, Story

IMPORTANCE, VALENCE, AROUSAL = 0.7, -0.3, 0.3
"""It is old news, and scars nobody."""


def victim_of(act: Intervention) -> str | None:
    if not isinstance(act, Happening):
        return None
    story = act.tale.story
    return story.other if (story.about, story.polarity) == ("kill", "affirm") else None


def common_knowledge(
    people: Iterable[VillagerForm], script: Iterable[Intervention], cast: Cast
) -> Iterator[Intervention]:
    """It happens, unless the script has their killing, and everyone hears of it."""
    killings = {victim_of(act): act.tale.story for act in script if isinstance(act, Happening)}
    for person in (each for each in people if each.fate != "offstage"):
        killing = killings.get(person.name) if person.fate != "missing" else None
        story = _news(person, killing, cast)
        tale = Tale("", story, IMPORTANCE, VALENCE, AROUSAL, secrecy=0.0, deeds=cast.deeds_for(story))
        if not killing:
            yield Happening(god=DEFAULT_GOD, tale=tale, witnesses=())
        yield Rumour(god=DEFAULT_GOD, to=EVERYONE, tale=tale, audience=Audience(everyone=True))


def _news(person: VillagerForm, killing: Story | None, cast: Cast) -> Story:
    """Of someone who was killed, it is only that they were found dead, which can be looked into."""
    story = Story("departure", "person", other=person.name, verb=STOCK["departures"]["dies"], undated=True)
    if person.fate == "dead" and not killing:
        return story
    deed = cast.lexicon[STOCK["unexplained departures"]["leaves" if person.fate == "missing" else "dies"]]
    matter, frame = killing.matter if killing else person.name, Frame("found") if deed.final else None
    return replace(story, verb=deed.name, about=deed.about, polarity="affirm", matter=matter, frame=frame)
