"""What an inquirer does each day: search, ask, or accuse.

They have no way to the truth but other people's words and what lies at the scene.
"""

from collections.abc import Mapping, Sequence

from lethe_core.village.culture.conviction import is_fresh_sight
from lethe_core.village.culture.explanation import is_hard
from lethe_core.village.day import Day
from lethe_core.village.intent import judgement, questioning, scenes, sequels
from lethe_core.village.intent.events import Found, Searched
from lethe_core.village.intent.inquiry import is_keen
from lethe_core.village.intent.state import Inquiry
from lethe_core.village.intent.weighing import Weighing, weigh
from lethe_core.village.people.personality import lean
from lethe_core.village.people.plans import Errand
from lethe_core.village.social import network
from lethe_core.village.state import Villager
from lethe_core.village.story import Frame

SEARCHING, ASKING, ACCUSING = "searching", "asking questions", "calling a hearing"
BETWEEN_SEARCHES = 4
"""Those who are questioned before the scene is searched again."""
MOST_ASKED = 3
"""The times that any one person is questioned."""
LEADS = 3
"""How many times likelier someone is to be questioned for having a part in the talk, and again for being suspected."""


def errand(day: Day, villager: Villager) -> Errand | None:
    """The next step: to accuse if the case is made, and otherwise to search or to ask."""
    if not (inquiry := villager.inquiry) or not is_keen(day, villager):
        return None
    weighing = weigh(day, villager, inquiry.story, inquiry.cleared)
    if accused := _to_accuse(day, villager, inquiry, weighing):
        return Errand(ACCUSING, day.places[villager.person.neighbourhood][0], accused)
    place = _where_to_search(day, villager, inquiry, weighing)
    if (
        place
        and inquiry.searches < day.of(villager).inquiry.searches
        and inquiry.searches * BETWEEN_SEARCHES <= len(inquiry.asked)
    ):
        return Errand(SEARCHING, place)
    witness = None if weighing.natural else _to_ask(day, villager, inquiry, weighing)
    return Errand(ASKING, person=witness) if witness else None


def _where_to_search(day: Day, villager: Villager, inquiry: Inquiry, weighing: Weighing) -> str | None:
    """Where it is said to have happened. If nobody says, it is plain enough where a thing was harmed."""
    said = (inquiry.story.place, *(c.memory.story.place for c in weighing.clues if not c.memory.story.indirect))
    if place := next((each for each in said if each in day.lookups.all_places), None):
        return place
    scene = scenes.scene_of(day, villager, inquiry.story) if inquiry.story.thing else None
    return scene.place if scene else None


def _to_accuse(day: Day, villager: Villager, inquiry: Inquiry, weighing: Weighing) -> str | None:
    """It takes more than talk. The careful want a stronger case, and so does anyone who has accused in vain."""
    bar = day.of(villager).inquiry.case * inquiry.importance**2 * lean(villager.traits.conscientiousness)
    if not weighing.weight or weighing.weight < bar * (1 + len(inquiry.cleared)):
        return None
    name, here = weighing.people[0], day.village.villagers
    if name in here and not network.reaches(day, villager, here[name]):
        return None
    answered = any(
        c.memory.story.frame and c.memory.story.frame.by == name == c.memory.story.actor for c in weighing.clues
    )
    heard_out = inquiry.asked.count(name) + answered > 1 if name in here else day.setting.lives_offstage(name)
    against = weighing.against(name)
    if not any(is_hard(memory.story) or is_fresh_sight(memory) for memory in against):
        return None
    proved = any(memory.story.is_proof for memory in against)
    enough = len({*inquiry.asked}) >= day.of(villager).inquiry.thoroughness * inquiry.importance * len(villager.ties)
    return name if (name in here and proved and not here[name].is_exiled) or (heard_out and enough) else None


def _to_ask(
    day: Day, villager: Villager, inquiry: Inquiry, weighing: Weighing, company: Sequence[Villager] | None = None
) -> str | None:
    """Of the `company`, or else of all whom they know or have heard named."""
    memories = [clue.memory for clue in weighing.clues]
    named = {name for memory in memories for name in (*memory.story.people, memory.teller) if name}
    here, suspected = day.village.villagers, weighing.people[: questioning.SUSPECTS]
    known = {*(villager.links if day.params.meetings == "network" else villager.ties)}
    known |= set() if network.is_confined(day) else named
    people = [name for name in sorted(known - {villager.name}) if name in here and not here[name].is_exiled]
    if company is not None:
        people = [each.name for each in company if not each.is_exiled]
    people = [name for name in people if inquiry.asked.count(name) < (MOST_ASKED if name in named else 1)]
    weights = [LEADS ** ((name in named) + (name in suspected) - 2.0 * inquiry.asked.count(name)) for name in people]
    return day.chance.weighted(people, weights, "whom to ask", villager.name)


def pursue(day: Day, errands: Mapping[str, Errand]) -> None:
    here = day.village.villagers
    for name, each in errands.items():
        if not ((villager := here.get(name)) and (inquiry := villager.inquiry)) or villager.sentence:
            continue
        if each.activity == SEARCHING:
            _search(day, villager, inquiry)
        elif each.activity == ASKING and (witness := here.get(each.person or "")):
            if (witness.among, witness.place) == (villager.among, villager.place) and not witness.is_exiled:
                questioning.question(day, villager, inquiry, witness)
        elif each.activity == ACCUSING and each.person:
            judgement.hold_hearing(day, villager, inquiry, each.person)


def make_use_of(day: Day, villager: Villager, company: Sequence[Villager]) -> None:
    """Where a game decides who meets, an inquirer accuses or questions whomever they are brought together with."""
    if not (inquiry := villager.inquiry) or villager.sentence:
        return
    weighing = weigh(day, villager, inquiry.story, inquiry.cleared)
    accused = _to_accuse(day, villager, inquiry, weighing)
    if accused and (accused in [each.name for each in company] or accused not in day.village.villagers):
        judgement.hold_hearing(day, villager, inquiry, accused)
    elif witness := None if weighing.natural else _to_ask(day, villager, inquiry, weighing, company):
        questioning.question(day, villager, inquiry, day.village.villagers[witness])


def look_about(day: Day, villager: Villager) -> None:
    """Where a game decides who goes where, an inquirer searches the scene when they are brought to it."""
    if (inquiry := villager.inquiry) and not villager.sentence and inquiry.searches < day.of(villager).inquiry.searches:
        weighing = weigh(day, villager, inquiry.story, inquiry.cleared)
        if villager.place == _where_to_search(day, villager, inquiry, weighing):
            _search(day, villager, inquiry)


def _search(day: Day, villager: Villager, inquiry: Inquiry) -> None:
    name, search = villager.name, day.id("e", "searched", villager.name)
    day.log(
        Searched(
            id=search, tick=day.tick, causes=(inquiry.id,), villager=name, place=villager.place, story=inquiry.story
        )
    )
    scene = scenes.scene_of(day, villager, inquiry.story)
    if scene is None or scene.place != villager.place:
        return
    for leaving in scene.leavings:
        key = day.id("f", scene.id, leaving.owner)
        if leaving.owner == name or day.is_cancelled(key):
            continue
        if day.chance.happens(day.of(villager).inquiry.finding, "find", key, name):
            story = sequels.told_of(
                inquiry.story, leaving.owner, leaving.token, frame=Frame("found", name), place=scene.place
            )
            found = Found(
                id=key,
                tick=day.tick,
                causes=(search, scene.id),
                villager=name,
                story=story,
                scene=scene.id,
                leaving=leaving,
                misleading=leaving.owner != scene.story.actor,
            )
            sequels.begin(day, found, inquiry.importance)
            return
