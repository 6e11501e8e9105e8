"""From an intervention as it was written to one that the village can carry out."""

from collections import defaultdict
from collections.abc import Iterable
from typing import assert_never

from lethe_core.errors import LetheError, refuse_duplicates
from lethe_core.language.reading.aims import is_office
from lethe_core.scenarios import intervention_forms as forms
from lethe_core.scenarios import play_acts, tales
from lethe_core.scenarios.audiences import addressed
from lethe_core.scenarios.cast import Cast
from lethe_core.scenarios.goals import read_goal, tale_to_spread
from lethe_core.scenarios.happening_acts import departure, happening
from lethe_core.scenarios.own_words import tale_in_mouth
from lethe_core.scenarios.schema import refuse_crowd
from lethe_core.scenarios.topics import topic
from lethe_core.village import interventions as acts
from lethe_core.village.state import Person
from lethe_core.village.story import Story


def understand(form: forms.AnyForm, cast: Cast) -> acts.Intervention:
    god = cast.god(form.god)
    match form:
        case forms.WhisperForm():
            to, audience = addressed(form.to, cast)
            return acts.Whisper(god=god, to=to, tale=tales.tale(form, cast), audience=audience)
        case forms.RumourForm():
            teller, (to, audience) = form.teller and cast.person(form.teller), addressed(form.to, cast)
            return acts.Rumour(god=god, to=to, tale=tales.tale(form, cast), teller=teller, audience=audience)
        case forms.ScarcityForm():
            matter, among = cast.matter(form.resource), cast.neighbourhood(form.neighbourhood)
            tale = tales.shortage(matter, cast)
            return acts.Scarcity(god=god, resource=matter, days=form.days, tale=tale, neighbourhood=among)
        case forms.NudgeForm():
            return _nudge(form, cast)
        case forms.StrangerForm():
            return _stranger(form, cast)
        case forms.HappeningForm():
            return happening(form, cast)
        case forms.DepartForm():
            return departure(form, cast)
        case forms.TellForm():
            teller, to, audience = _teller_and_hearers(form.teller, form.to, cast)
            about = topic(form.about, cast) if form.about else None
            return acts.Tell(god=god, teller=teller, to=to, about=about, audience=audience)
        case forms.LieForm():
            return _lie(form, cast)
        case forms.MeetForm() | forms.MoveForm() | forms.SayForm():
            return play_acts.understand(form, cast)
    assert_never(form)


def creeds(people: Iterable[Person | acts.Stranger], god: str, cast: Cast) -> list[acts.Rumour]:
    """A rumour of each story that any of these people mean to spread, since they can spread only what they know."""
    holders: dict[Story, dict[str, None]] = defaultdict(dict)
    for person in people:
        for goal in person.goals:
            if goal.aim == "spread" and goal.story:
                holders[goal.story][person.name] = None
    return [
        acts.Rumour(
            god=god,
            to=", ".join(names),
            tale=tale_to_spread(story, cast),
            audience=acts.Audience(tuple(names)) if len(names) > 1 else None,
        )
        for story, names in holders.items()
    ]


def with_creeds(act: acts.Intervention, cast: Cast) -> list[acts.Intervention]:
    """The act, and whatever must follow it on the same day."""
    return [act, *(creeds([act], act.god, cast) if isinstance(act, acts.Stranger) else ())]


def _nudge(form: forms.NudgeForm, cast: Cast) -> acts.Nudge:
    to, audience = addressed(form.to, cast)
    goal = read_goal(form.goal, cast, None if audience else to) if form.goal else None
    return acts.Nudge(
        god=cast.god(form.god),
        to=to,
        mood=form.mood,
        arousal=form.arousal,
        goal=goal,
        place=cast.place(form.place),
        tale=tale_to_spread(goal.story, cast) if goal and goal.aim == "spread" and goal.story else None,
        audience=audience,
    )


def _stranger(form: forms.StrangerForm, cast: Cast) -> acts.Stranger:
    refuse_crowd(len(cast.present.all) + 1)
    if taken := cast.vocabulary.people.like(form.name):
        refuse_duplicates([taken[0], form.name], "name")
    if form.pronouns and form.pronouns != cast.setting.pronouns.get(form.name):
        raise LetheError("`pronouns` can be given only in the scenario. Leave them out, or add a title such as Mrs.")
    knows = tuple(dict.fromkeys(cast.villager(name) for name in form.knows))
    cast.admit(form.name)  # their tale may name them
    return acts.Stranger(
        god=cast.god(form.god),
        name=form.name,
        role=form.role,
        neighbourhood=cast.neighbourhood(form.neighbourhood) or cast.setting.neighbourhoods[0].name,
        traits=form.traits.given() if form.traits else {},
        voice=form.voice,
        goals=tuple(read_goal(goal, cast, form.name) for goal in form.goals),
        knows=knows,
        tale=tales.tale(form, cast) if form.text or form.story else None,
        inquires=is_office(form.role) if form.inquires is None else form.inquires,
        factions=tuple(dict.fromkeys(map(cast.faction, form.faction))),
    )


def _lie(form: forms.LieForm, cast: Cast) -> acts.Lie:
    liar, to, audience = cast.villager(form.teller), None, None
    if form.to:
        _, to, audience = _teller_and_hearers(form.teller, form.to, cast)
    return acts.Lie(god=cast.god(form.god), teller=liar, tale=tale_in_mouth(form, liar, cast), to=to, audience=audience)


def _teller_and_hearers(name: str, hearers: str | list[str], cast: Cast) -> tuple[str, str, acts.Audience | None]:
    teller, (to, audience) = cast.villager(name), addressed(hearers, cast)
    if teller in (audience.people if audience else (to,)):
        raise LetheError(f"{teller} is both teller and hearer. Name two villagers.")
    return teller, to, audience
