"""From an edit as it was written to one that the village can carry out."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, assert_never

from msgspec.structs import replace

from lethe_core.errors import LetheError, resolve, unknown
from lethe_core.language.nouns import KINDS, without_article
from lethe_core.language.packs import PACKS
from lethe_core.language.reading.aims import is_office
from lethe_core.language.speech import Speech
from lethe_core.language.vocabulary import Phrases
from lethe_core.names import likeness
from lethe_core.scenarios import edit_forms as forms
from lethe_core.scenarios.audiences import addressed, audience
from lethe_core.scenarios.cast import Cast
from lethe_core.scenarios.faction_forms import MAX_FACTIONS
from lethe_core.scenarios.fitting import STOCK, Things
from lethe_core.scenarios.goal_forms import GoalForm
from lethe_core.scenarios.goals import read_goal
from lethe_core.scenarios.topics import topic
from lethe_core.village.chance import tick_of
from lethe_core.village.editing import acts
from lethe_core.village.people.newcomers import IDLE_GOAL
from lethe_core.village.setting import Goal, Matter, Note

MAX_PLACES = 1000

Subject = Literal["scenario", "person", "place", "faction"]


def understand(form: forms.AnyEditForm, cast: Cast) -> acts.AnyEdit:
    god = cast.god(form.god)
    match form:
        case forms.PlaceForm():
            return _place(form, cast, god)
        case forms.NewNeighbourhoodForm():
            _refuse_taken(form.name, cast.neighbourhoods, "neighbourhood")
            places = tuple(dict.fromkeys(_place_name(name, cast) for name in form.places))
            return acts.AddNeighbourhood(god=god, name=form.name, places=places)
        case forms.NewMatterForm():
            return _matter(form, cast, god)
        case forms.NewPlayerForm() | forms.NewOffstageForm():
            return _outsider(form, cast, god)
        case forms.NewFactionForm() | forms.StandingForm() | forms.HauntForm() | forms.MembershipForm():
            return _of_factions(form, cast, god)
        case forms.TieForm():
            return _tie(form, cast, god)
        case forms.ChangeForm():
            return _change(form, cast, god)
        case forms.NoteForm():
            return acts.SetNotes(god=god, notes=(Note(*_subject(form.about, cast), form.label, form.text or ""),))
        case forms.MemoryForm():
            return _of_memory(form, cast, god)
    assert_never(form)


def _of_factions(
    form: forms.NewFactionForm | forms.StandingForm | forms.HauntForm | forms.MembershipForm, cast: Cast, god: str
) -> acts.OfFactions:
    match form:
        case forms.NewFactionForm():
            return _faction(form, cast, god)
        case forms.StandingForm():
            ours, theirs = cast.faction(form.source), cast.faction(form.to)
            mutual = form.mutual and ours != theirs
            return acts.SetStanding(god=god, faction=ours, toward=theirs, standing=form.standing, mutual=mutual)
        case forms.HauntForm():
            return acts.SetHaunt(god=god, faction=cast.faction(form.faction), place=cast.place(form.place))
        case forms.MembershipForm():
            return _membership(form, cast, god)


def _known(name: str, names: Phrases) -> str | None:
    """With or without its article."""
    bare = likeness(without_article(name))
    return next((each for each in names if likeness(without_article(each)) == bare), None)


def _refuse_taken(name: str, names: Phrases, what: str, advice: str = "Give it another name.") -> None:
    if taken := _known(name, names):
        raise LetheError(f"The world has the {what} '{taken}' already. {advice}")


def _notes(of: Subject, name: str, notes: Mapping[str, str]) -> tuple[Note, ...]:
    return tuple(Note(of, name, label, text) for label, text in notes.items() if text)


def _place_name(name: str, cast: Cast) -> str:
    if len(cast.vocabulary.places.all) >= MAX_PLACES:
        raise LetheError(f"The world has {MAX_PLACES:,} places, which is the limit.")
    if taken := cast.vocabulary.people.like(name):
        raise LetheError(f"{taken[0]} is a person. Give the place another name.")
    return _known(cast.spelled(name), cast.vocabulary.places) or (name if name[:1].isupper() else cast.definite(name))


def _place(form: forms.PlaceForm, cast: Cast, god: str) -> acts.AddPlace:
    """One that the world has can be opened to more neighbourhoods."""
    name = _place_name(form.name, cast)
    homes = tuple(dict.fromkeys(filter(None, map(cast.neighbourhood, form.neighbourhood))))
    if all(name in each.places for each in cast.setting.neighbourhoods if each.name in homes or not homes):
        raise LetheError(f"The world has the place '{name}' already. Give it another name.")
    return acts.AddPlace(god=god, name=name, neighbourhoods=homes, notes=_notes("place", name, form.notes))


def _matter(form: forms.NewMatterForm, cast: Cast, god: str) -> acts.AddMatter:
    standing = _known(cast.spelled(form.name), Phrases(cast.vocabulary.matters.by_name))
    name = standing or cast.definite(form.name)
    if taken := cast.vocabulary.people.like(form.name):
        raise LetheError(f"{taken[0]} is a person. Give the matter another name.")
    if any(each.name == name for each in cast.setting.matters) and not (form.things or form.words or form.sort):
        raise LetheError(f"The world has the matter '{name}' already. To add to it, give `things` or `words`.")
    sorts = {name: form.sort} | {thing.name: thing.kind for thing in form.things}
    kinds = {thing: resolve(sort, KINDS, "kind of thing") for thing, sort in sorts.items() if sort}
    things = tuple(dict.fromkeys(thing.name for thing in form.things))
    return new_matter(god, Matter(name, things, tuple(dict.fromkeys(form.words))), kinds, cast)


def new_matter(god: str, matter: Matter, kinds: dict[str, str], cast: Cast) -> acts.AddMatter:
    """With the everyday deeds that can befall it, as they would have if it had been there from the start."""
    setting = cast.setting
    things = Things(replace(setting, matters=(matter,), kinds=setting.kinds | kinds))
    verbs = (kind.verb for kind in setting.happenings if kind.verb and kind.things and not kind.matter)
    befalls = {verb: suiting for verb in verbs if (suiting := things.suiting(cast.lexicon[verb]))}
    return acts.AddMatter(god=god, matter=matter, kinds=kinds, befalls=befalls)


def _outsider(form: forms.NewPlayerForm | forms.NewOffstageForm, cast: Cast, god: str) -> acts.AddOffstage:
    """Someone who is offstage can become a player."""
    name, setting, is_player = form.name, cast.setting, isinstance(form, forms.NewPlayerForm)
    if taken := cast.vocabulary.people.like(name):
        name = taken[0]
        if not (is_player and setting.lives_offstage(name) and name not in setting.players):
            raise LetheError(f"The world has someone called {name} already. Give another name, or `change` them.")
    if likeness(name) in STOCK["everyone"] or _known(name, cast.factions) or cast.vocabulary.places.like(name):
        raise LetheError(f"'{name}' is the name of a place or a group. Give another.")
    return (acts.AddPlayer if is_player else acts.AddOffstage)(
        god=god,
        name=name,
        pronouns=form.pronouns,
        role=form.role,
        factions=tuple(dict.fromkeys(map(cast.faction, form.faction))),
        dead=isinstance(form, forms.NewOffstageForm) and form.dead,
        notes=_notes("person", name, form.notes),
    )


def _faction(form: forms.NewFactionForm, cast: Cast, god: str) -> acts.AddFaction:
    _refuse_taken(form.name, cast.factions, "faction", "Change it with `join`, `leave`, `standing` or `haunt`.")
    if len(cast.factions.all) >= MAX_FACTIONS:
        raise LetheError(f"The world has {MAX_FACTIONS} factions, which is the limit.")
    if taken := cast.vocabulary.people.like(form.name):
        raise LetheError(f"{taken[0]} is a person. Give the faction another name.")
    names = Phrases([*cast.factions, form.name])
    standing = {_known(name, names) or names.resolve(name, "faction"): n for name, n in form.standing.items()}
    return acts.AddFaction(
        god=god,
        name=form.name,
        members=tuple(dict.fromkeys(_anyone(name, cast) for name in form.members)),
        place=cast.place(form.place),
        standing=standing,
        mutual=form.mutual and bool(standing),
        notes=_notes("faction", form.name, form.notes),
    )


def _anyone(name: str, cast: Cast) -> str:
    """A villager who is here, or someone who is offstage."""
    known = cast.person(name)
    return known if known in cast.setting.offstage else cast.villager(known)


def _membership(form: forms.MembershipForm, cast: Cast, god: str) -> acts.Join:
    who = audience(form.who, cast, offstage=True)
    for name in who.people:
        _anyone(name, cast)
    if not who.names:
        raise LetheError("Nobody is named in `who`.")
    act, group = (
        acts.Join if isinstance(form, forms.JoinForm) else acts.Leave,
        who if who.has_groups or who.people[1:] else None,
    )
    return act(god=god, to=", ".join(who.names), faction=cast.faction(form.faction), audience=group)


def _tie(form: forms.TieForm, cast: Cast, god: str) -> acts.SetTie:
    (holder, group), toward = addressed(form.source, cast), _anyone(form.to, cast)
    if holder == toward:
        raise LetheError(f"{toward} is at both ends. Name two people.")
    is_villager = toward not in cast.setting.offstage
    if form.link is not None and not is_villager:
        raise LetheError(f"{toward} is not a villager, and a `link` is between two who are. Leave it out.")
    return acts.SetTie(
        god=god,
        to=holder,
        toward=toward,
        trust=form.trust,
        affinity=form.affinity,
        mutual=form.mutual and is_villager,
        link=form.link,
        audience=group,
    )


def _change(form: forms.ChangeForm, cast: Cast, god: str) -> acts.Alter:
    name = _anyone(form.who, cast)
    if name in cast.setting.offstage:
        if others := [key for key in form.parts if key not in ("role", "pronouns")]:
            raise LetheError(f"{name} is offstage, and has only a role and pronouns to change. Drop `{others[0]}`.")
        return acts.Alter(god=god, to=name, role=form.role, pronouns=form.pronouns)
    home, workplace = cast.neighbourhood(form.neighbourhood), cast.place(form.workplace)
    if home and workplace:
        resolve(workplace, next(each.places for each in cast.setting.neighbourhoods if each.name == home), "place")
    return acts.Alter(
        god=god,
        to=name,
        role=form.role,
        inquires=is_office(form.role) if form.inquires is None and form.role else form.inquires,
        workplace=workplace,
        neighbourhood=home,
        voice=form.voice,
        pronouns=form.pronouns,
        traits=form.traits.given() if form.traits else {},
        goals=None if form.goals is None else _goals(form.goals, cast, name),
        added=_goals(form.add_goals, cast, name),
        dropped=tuple(_stock_goal(goal, cast) or read_goal(goal, cast, name) for goal in form.drop_goals),
    )


def _goals(written: Sequence[str | GoalForm], cast: Cast, holder: str) -> tuple[Goal, ...]:
    return tuple(read_goal(goal, cast, holder) for goal in written)


def _stock_goal(written: str | GoalForm, cast: Cast) -> Goal | None:
    """One that was drawn for its holder, by the words in which it is shown."""

    def wordings(goal: Goal) -> Iterator[str]:
        for speech in speeches:
            yield (text := likeness(speech.goal(goal)))
            yield f"to {text}"

    if not isinstance(written, str):
        return None
    speeches, wanted = [Speech(cast.setting, pack.code) for pack in PACKS], likeness(written).rstrip(".")
    return next((goal for goal in (*cast.setting.goals, Goal(IDLE_GOAL)) if wanted in wordings(goal)), None)


def _subject(name: str, cast: Cast) -> tuple[Subject, str]:
    vocabulary = cast.vocabulary
    known: dict[Subject, Phrases] = {
        "person": vocabulary.people,
        "place": vocabulary.places,
        "faction": cast.factions,
        "scenario": Phrases([cast.setting.name]),
    }
    for of, names in known.items():
        if found := names.spelling(name) or _known(cast.spelled(name), names):
            return of, found
    raise unknown(name, [each for names in known.values() for each in names], "person, place or faction")


def _of_memory(form: forms.MemoryForm, cast: Cast, god: str) -> acts.OfMemory:
    """Words that are only someone's name mean all about them."""
    memory = form.memory and form.memory.lower()
    if memory and tick_of(memory) is None:
        raise LetheError(f"'{form.memory}' is not an id. They look like m12-3fa9c1d2e0, and `lethe show` lists them.")
    to, group = addressed(form.who or "everyone", cast) if form.who or not memory else (None, None)
    person = cast.person(form.person) if form.person else cast.vocabulary.people.spelling(form.about or "")
    about = topic(form.about, cast) if form.about and not person else None
    kinds: dict[str, type[acts.OfMemory]] = {"forget": acts.Forget, "pin": acts.Pin, "unpin": acts.Unpin}
    return kinds[form.kind](god=god, to=to, about=about, person=person, memory=memory, audience=group)
