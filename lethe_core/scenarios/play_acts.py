"""From what a game reports of its people, as it was written, to acts that the village can carry out."""

from msgspec.structs import replace

from lethe_core.errors import LetheError, NotFoundError, unknown
from lethe_core.language.packs import PACKS
from lethe_core.language.reading import address
from lethe_core.language.reading.address import Address
from lethe_core.scenarios.audiences import addressed, audience
from lethe_core.scenarios.cast import Cast
from lethe_core.scenarios.intervention_forms import MeetForm, MoveForm, SayForm, TaleForm
from lethe_core.scenarios.own_words import tale_in_mouth
from lethe_core.village import interventions as acts

MOST_MEETING = 12
STRIKING = 0.85
"""The importance and arousal of a player's news, which is to outlast its hearer's everyday talk."""
UNSETTLING = -0.45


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


def _speaker(name: str, cast: Cast) -> str:
    try:
        player = cast.person(name)
    except NotFoundError:
        if cast.setting.played:
            raise unknown(name, cast.setting.played, "player") from None
        advice = "List some under `players`, or add one with `lethe edit player NAME`."
        raise NotFoundError(f"Unknown player '{name}'. This world has no players. {advice}") from None
    if player not in cast.setting.offstage:
        raise LetheError(f"{player} is a villager, and `say` is for players. Use `tell`, `lie` or `rumour`.")
    if player in cast.setting.dead:
        raise LetheError(f"{player} is dead, and can say nothing. For a voice from the grave, use `whisper`.")
    return player


def _saying(form: SayForm, cast: Cast) -> acts.Say:
    player, (to, group) = _speaker(form.teller, cast), addressed(form.to, cast)
    hearer = None if group else to
    courtesies, rest, _ = addressed_to(form.text, hearer or "", cast) if form.text else Address((), ())
    said = acts.Say(god=cast.god(form.god), teller=player, to=to, tale=None, audience=group)
    if form.text and not (rest or form.story or form.claim):
        return replace(said, courtesies=courtesies, words=form.text)
    tale = said_to(form.model_copy(update={"text": " ".join(rest) or form.text}), player, hearer, cast)
    tale = _striking(tale, form) if form.lie else tale
    return replace(said, tale=replace(tale, text=form.text or ""), lie=form.lie, courtesies=courtesies)


def addressed_to(text: str, hearer: str, cast: Cast) -> Address:
    """A greeting may be too short to show its language, so each is tried."""
    packs = dict.fromkeys((*cast.languages_of(text), *PACKS))
    readings = [(pack, address.addressed(text, hearer, pack)) for pack in packs]
    pack, found = next(((pack, each) for pack, each in readings if each.courtesies), readings[0])
    rest = [each for each in found.rest if not address.is_prompt(each, pack)] or found.rest
    return found._replace(rest=tuple(address.presupposed(each, pack) or each for each in rest))


def said_to(form: TaleForm, speaker: str, hearer: str | None, cast: Cast) -> acts.Tale:
    """In which "I" is the speaker, and "you" the hearer, if there is only one."""
    if form.text and hearer:
        text = address.with_hearer(form.text, hearer, cast.languages_of(form.text)[0])
        form = form.model_copy(update={"text": text})
    tale = tale_in_mouth(form, speaker, cast)
    is_to_their_face = hearer is not None and tale.story.actor == hearer
    is_startling = tale.story.polarity == "affirm" or tale.story.motif or tale.valence < 0
    return _striking(tale, form) if is_startling and not is_to_their_face else tale


def _striking(tale: acts.Tale, form: TaleForm) -> acts.Tale:
    """Unless the form says how much it matters or how it feels. News of no tone is unsettling, so that it lasts."""
    if form.importance is None:
        tale = replace(tale, importance=max(tale.importance, STRIKING))
    if form.charge is not None:
        return tale
    return replace(tale, arousal=max(tale.arousal, STRIKING), valence=tale.valence or UNSETTLING)
