"""What the town knows of those who were dead or missing before the story began."""

from collections.abc import Iterable, Iterator

from lethe_core.scenarios.cast import Cast
from lethe_core.scenarios.fitting import STOCK
from lethe_core.scenarios.intervention_forms import DEFAULT_GOD
from lethe_core.scenarios.people.forms import VillagerForm
from lethe_core.village.interventions import Audience, Happening, Intervention, Tale
from lethe_core.village.story import Frame, Story

OLD_NEWS = {"importance": 0.6, "valence": -0.3, "arousal": 0.3}


def victim_of(act: Intervention) -> str | None:
    if not isinstance(act, Happening):
        return None
    story = act.tale.story
    return story.other if (story.about, story.polarity) == ("kill", "affirm") else None


def common_knowledge(people: Iterable[VillagerForm], script: Iterable[Intervention], cast: Cast) -> Iterator[Happening]:
    """Of someone who was killed, the town knows only that they were found dead, which can be looked into."""
    killings = {victim_of(act): act.tale.story for act in script if isinstance(act, Happening)}
    for person in people:
        name, fate = person.name, person.fate
        if fate == "missing" or (fate == "dead" and name in killings) or fate == "killed":
            deed = cast.lexicon[STOCK["unexplained departures"]["leaves" if fate == "missing" else "dies"]]
            matter = killings[name].matter if name in killings and fate != "missing" else name
            frame = Frame("found") if deed.final else None
            told = {"verb": deed.name, "about": deed.about, "polarity": "affirm", "matter": matter, "frame": frame}
        elif fate == "dead":
            told = {"verb": STOCK["departures"]["dies"]}
        else:
            continue
        story = Story("departure", "person", other=name, undated=True, **told)  # type: ignore[arg-type]
        tale = Tale("", story, secrecy=0.0, deeds=cast.deeds_for(story), **OLD_NEWS)  # type: ignore[arg-type]
        yield Happening(god=DEFAULT_GOD, tale=tale, witnesses=(), audience=Audience(everyone=True))
