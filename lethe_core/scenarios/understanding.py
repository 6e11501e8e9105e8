"""From an intervention as it was written to one that the village can carry out."""

from collections import defaultdict
from collections.abc import Iterable

from lethe_core.errors import LetheError, refuse_duplicates
from lethe_core.language.reading.aims import is_office
from lethe_core.scenarios import edit_acts, play_acts, tales
from lethe_core.scenarios import intervention_forms as forms
from lethe_core.scenarios.audiences import addressed
from lethe_core.scenarios.cast import Cast
from lethe_core.scenarios.goals import read_goal, tale_to_spread
from lethe_core.scenarios.happening_acts import departure, happening
from lethe_core.scenarios.own_words import tale_in_mouth
from lethe_core.scenarios.personal import brought_by
from lethe_core.scenarios.schema import refuse_crowd
from lethe_core.scenarios.topics import topic
from lethe_core.village import interventions as acts
from lethe_core.village.editing.acts import Alter
from lethe_core.village.state import Person
from lethe_core.village.story import Story


def understand(form: forms.AnyForm, cast: Cast) -> acts.Intervention:
    god = cast.god(form.god)
    match form:
        case forms.WhisperForm():
            to, audience = addressed(form.to, cast)
            return acts.Whisper(god=god, to=to, tale=tales.tale(form, cast), audience=audience)
        case forms.RumourForm():
            teller = form.teller and cast.person(form.teller)
            to, audience = addressed(form.to, cast, teller)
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
    return edit_acts.understand(form, cast)


def creeds(people: Iterable[Person | acts.Stranger | Alter], god: str, cast: Cast) -> list[acts.Rumour]:
    """A rumour of each story that any of these people mean to spread, since they can spread only what they know."""
    holders: dict[Story, dict[str, None]] = defaultdict(dict)
    for person in people:
        name = person.to if isinstance(person, Alter) else person.name
        for goal in (*(person.goals or ()), *person.added) if isinstance(person, Alter) else person.goals:
            if goal.aim == "spread" and goal.story:
                holders[goal.story][name] = None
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
    return [act, *(creeds([act], act.god, cast) if isinstance(act, acts.Stranger | Alter) else ())]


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
    knows = tuple(dict.fromkeys(cast.villager(name) for name in form.knows))
    pronouns = None if form.pronouns == cast.setting.pronouns.get(form.name) else form.pronouns
    workplace, homes = cast.place(form.workplace), cast.setting.neighbourhoods
    fitting = [each.name for each in homes if workplace in (None, *each.places)]
    if (home := cast.neighbourhood(form.neighbourhood) or fitting[0]) not in fitting:
        raise LetheError(f"'{workplace}' is not in {home}. Give a `workplace` that is, or another `neighbourhood`.")
    cast.admit(form.name, pronouns)  # their tale may name them
    return acts.Stranger(
        god=cast.god(form.god),
        name=form.name,
        role=form.role,
        neighbourhood=home,
        traits=form.traits.given() if form.traits else {},
        voice=form.voice,
        goals=tuple(read_goal(goal, cast, form.name) for goal in form.goals),
        knows=knows,
        tale=tales.tale(form, cast) if form.text or form.story else None,
        inquires=is_office(form.role) if form.inquires is None else form.inquires,
        factions=tuple(dict.fromkeys(map(cast.faction, form.faction))),
        pronouns=pronouns,
        workplace=workplace,
        params=brought_by(form.name, form.params),
    )


def _lie(form: forms.LieForm, cast: Cast) -> acts.Lie:
    liar, to, audience = cast.villager(form.teller), None, None
    if form.to:
        _, to, audience = _teller_and_hearers(form.teller, form.to, cast)
    return acts.Lie(god=cast.god(form.god), teller=liar, tale=tale_in_mouth(form, liar, cast), to=to, audience=audience)


def _teller_and_hearers(name: str, hearers: str | list[str], cast: Cast) -> tuple[str, str, acts.Audience | None]:
    teller = cast.villager(name)
    to, audience = addressed(hearers, cast, teller)
    if teller in (audience.people if audience else (to,)):
        raise LetheError(f"{teller} is both teller and hearer. Name two villagers.")
    return teller, to, audience
