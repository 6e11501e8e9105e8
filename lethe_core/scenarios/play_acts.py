"""From what a game reports of its people, as it was written, to acts that the village can carry out."""

from lethe_core.errors import LetheError
from lethe_core.scenarios.audiences import addressed, audience
from lethe_core.scenarios.cast import Cast
from lethe_core.scenarios.intervention_forms import MeetForm, MoveForm, SayForm
from lethe_core.scenarios.own_words import tale_in_mouth
from lethe_core.village import interventions as acts

MOST_MEETING = 12


def understand(form: MeetForm | MoveForm | SayForm, cast: Cast) -> acts.Played:
    if isinstance(form, MeetForm):
        return _meeting(form, cast)
    return _move(form, cast) if isinstance(form, MoveForm) else _saying(form, cast)


def _meeting(form: MeetForm, cast: Cast) -> acts.Meet:
    who = audience(form.who, cast, offstage=True)
    if who.has_groups:
        raise LetheError("A meeting is of villagers, and not of a group. Name each of them.")
    if outsider := next((name for name in who.people if name in cast.setting.offstage), None):
        raise LetheError(f"{outsider} is not a villager. Report what a player says with `say`, or `ask` by them.")
    if not 2 <= len(who.people) <= MOST_MEETING:
        raise LetheError(f"A meeting needs from 2 to {MOST_MEETING} different villagers, not {len(who.people)}.")
    people = tuple(map(cast.villager, who.people))
    return acts.Meet(god=cast.god(form.god), people=people, place=cast.place(form.place))


def _move(form: MoveForm, cast: Cast) -> acts.Move:
    to, group = addressed(form.who, cast)
    return acts.Move(god=cast.god(form.god), to=to, place=cast.place(form.place) or form.place, audience=group)


def _saying(form: SayForm, cast: Cast) -> acts.Say:
    player, (to, group) = cast.person(form.teller), addressed(form.to, cast)
    if player not in cast.setting.offstage:
        raise LetheError(f"{player} is a villager, and `say` is for players. Use `tell`, `lie` or `rumour`.")
    tale = tale_in_mouth(form, player, cast)
    return acts.Say(god=cast.god(form.god), teller=player, to=to, tale=tale, audience=group, lie=form.lie)
