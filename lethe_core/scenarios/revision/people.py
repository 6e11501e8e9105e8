"""How an edited file's villagers and their ties differ. What is drawn for a villager is never compared."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import asdict, replace

from lethe_core.scenarios.defaults import defaults
from lethe_core.scenarios.intervention_forms import DepartForm
from lethe_core.scenarios.people.forms import VillagerForm
from lethe_core.scenarios.personal import brought_by, needs_code
from lethe_core.scenarios.revision.comparison import GOD, Comparison
from lethe_core.scenarios.revision.sheets import Trusts
from lethe_core.scenarios.understanding import understand, with_creeds
from lethe_core.village.editing import acts
from lethe_core.village.editing.people import is_meant
from lethe_core.village.interventions import Intervention, Regard, Stranger
from lethe_core.village.people.newcomers import IDLE_GOAL
from lethe_core.village.setting import Goal, Setting
from lethe_core.village.state import Person


def compare_people(it: Comparison) -> dict[str, Person]:
    """Gives each as the file now has them, with whatever was drawn for them as it was first drawn."""
    forms, people = {form.name: form for form in it.scenario.founders}, {}
    for name, person in it.new.people.items():
        form, old = forms.get(name, VillagerForm(name=name)), it.old.people.get(name)
        people[name] = _revised(it, form, old, person) if old else person
        if old:
            _alter(it, old, people[name])
        elif name in it.village.villagers:
            _alter(it, live := it.village.villagers[name].person, _adopted(it, form, live, person))
        elif name in it.present.gone or name in it.village.setting.offstage:
            it.refuse("gone" if name in it.present.gone else "onstage", name=name)
        else:
            it.acts += with_creeds(_arrival(it, person), it.cast)
    return people


def _arrival(it: Comparison, person: Person) -> Stranger:
    """A neighbourhood that the file does not declare may have another name in the world."""
    homes = it.new.setting if it.scenario.neighbourhoods else it.village.setting
    names = [each.name for each in homes.neighbourhoods]
    friends = (each.toward for each in it.new.regards if each.villager == person.name and each.linked)
    own = next((form.params for form in it.scenario.villagers if form.name == person.name), {})
    return Stranger(
        god=GOD,
        name=person.name,
        role=person.role,
        neighbourhood=person.neighbourhood if person.neighbourhood in names else names[-1],
        traits=asdict(person.traits),
        voice=person.voice,
        goals=person.goals,
        knows=tuple(friends),
        inquires=person.inquires,
        factions=person.factions,
        pronouns=it.new.setting.pronouns.get(person.name),
        workplace=person.workplace,
        settles=True,
        params=brought_by(person.name, {name: value for name, value in own.items() if not needs_code(name)}),
    )


def _revised(it: Comparison, form: VillagerForm, old: Person, new: Person) -> Person:
    stock = it.scenario.roles or defaults().roles or ()
    if not form.role and old.role not in stock and old.role != new.role and not it.is_former:
        it.refuse("unsaid", name=old.name, part="role")
    has_office = form.inquires is not None or (form.role is not None and (form.role != old.role or not it.is_former))
    own = bool(form.goals) or not _are_drawn(new.goals, it.new.setting)
    drawn = tuple(
        goal for goal in old.goals if _are_drawn([goal], it.old.setting) or _are_drawn([goal], it.village.setting)
    )
    return replace(
        old,
        role=form.role or old.role,
        inquires=new.inquires if has_office else old.inquires,
        voice=new.voice,
        traits=new.traits,
        goals=new.goals if own else drawn if len(old.goals) == 1 else (),
        neighbourhood=new.neighbourhood if form.neighbourhood else old.neighbourhood,
        workplace=new.workplace if form.workplace else old.workplace,
        longevity=new.longevity if form.age else old.longevity,
        factions=new.factions,
    )


def _are_drawn(goals: Iterable[Goal], setting: Setting) -> bool:
    return all(goal in setting.goals or goal.text == IDLE_GOAL for goal in goals)


def _adopted(it: Comparison, form: VillagerForm, live: Person, new: Person) -> Person:
    """Someone who came by other means, and is new only to the file, takes just what it says outright."""
    it.acts += [acts.Join(god=GOD, to=live.name, faction=each) for each in new.factions if each not in live.factions]
    return replace(
        live,
        role=form.role or live.role,
        inquires=new.inquires if form.role or form.inquires is not None else live.inquires,
        voice=form.voice or live.voice,
        traits=new.traits if form.personality else replace(live.traits, **form.traits.given() if form.traits else {}),
        goals=live.goals if _are_drawn(new.goals, it.new.setting) else new.goals,
        neighbourhood=new.neighbourhood if form.neighbourhood else live.neighbourhood,
        workplace=new.workplace if form.workplace else live.workplace,
    )


def _wording(goal: Goal) -> object:
    """How its words are read can change with the world's names, and is no change to the goal."""
    if not goal.text.startswith("stock:"):
        return goal.text.casefold()
    story = goal.story
    return goal.text, goal.person, (story.words or story.incident or story.label) if story else goal.matter, goal.place


def _alter(it: Comparison, old: Person, new: Person) -> None:
    def changed(part: str) -> Any:
        return None if getattr(old, part) == getattr(new, part) else getattr(new, part)

    name, pronouns = old.name, it.new.setting.pronouns.get(old.name)
    before, after = ({_wording(goal): goal for goal in person.goals} for person in (old, new))
    act = acts.Alter(
        god=GOD,
        to=name,
        **{part: changed(part) for part in ("role", "inquires", "workplace", "neighbourhood", "voice", "longevity")},
        pronouns=None if pronouns == it.old.setting.pronouns.get(name) else pronouns,
        traits={trait: value for trait, value in asdict(new.traits).items() if value != getattr(old.traits, trait)},
        added=tuple(goal for key, goal in after.items() if key not in before),
        dropped=tuple(goal for key, goal in before.items() if key not in after),
    )
    nothing = acts.Alter(god=GOD, to=name)
    if villager := it.village.villagers.get(name):
        act = replace(act, dropped=tuple(g for g in act.dropped if any(is_meant(held, g) for held in villager.goals)))
        it.acts += with_creeds(act, it.cast) if act != nothing else ()
    elif act != nothing:
        it.refuse("gone", name=name)


def compare_ties(it: Comparison, people: dict[str, Person]) -> None:
    """A tie that the file no longer gives goes back to what factions would."""
    old, new = ({(each.villager, each.toward): each for each in sheet.regards} for sheet in (it.old, it.new))
    trusts = Trusts(
        it.new.setting, people, it.params, {name: each.personal for name, each in it.village.villagers.items()}
    )
    arriving = {act.name for act in it.acts if isinstance(act, Stranger)}
    here, offstage = {*it.village.villagers, *arriving}, it.new.setting.offstage
    for name, toward in old | new:
        was, now = (each.get((name, toward), Regard(name, toward)) for each in (old, new))
        if was == now or name not in people or (toward not in people and toward not in offstage):
            continue
        if gone := next((each for each in (name, toward) if each not in here and each not in offstage), None):
            it.refuse("gone", name=gone)
            continue
        tie, is_felt = trusts.tie(now), (was.trust, was.affinity) != (now.trust, now.affinity)
        relinks = was.linked != now.linked and name < toward and arriving.isdisjoint((name, toward))
        relinks &= it.village.params.meetings == "network"
        if is_felt or relinks:
            it.acts.append(
                acts.SetTie(
                    god=GOD,
                    to=name,
                    toward=toward,
                    trust=tie.trust if was.trust != now.trust else None,
                    affinity=tie.affinity if is_felt else None,
                    link=now.linked if relinks else None,
                )
            )


def compare_flow(it: Comparison) -> None:
    """Which way a link carries words is set at the founding."""
    wanted, barred, here = set(it.new.setting.one_way), set(it.village.setting.one_way), it.village.villagers
    seats = {name: person.seat for name, person in it.new.people.items() if name in here or name not in it.old.people}
    for teller, hearer in ((each.villager, each.toward) for each in it.new.regards if each.linked):
        if teller in seats and hearer in seats:
            now = tuple(here[name].person.seat if name in here else None for name in (teller, hearer))
            if ((seats[teller], seats[hearer]) in wanted) != (now in barred):
                it.refuse("flow", name=teller, other=hearer)


def compare_departures(it: Comparison) -> None:
    """A villager whom the file now has as dead or away dies or leaves. One who is only left out stays."""
    new = it.new.setting
    for name in (name for name in it.old.people if name not in it.new.people and name in it.village.villagers):
        if name in new.offstage and name not in new.players:
            form = DepartForm(to=name, how="dies" if name in new.dead else "leaves")
            it.acts[:] = [*(act for act in it.acts if not _is_news_of(act, name)), understand(form, it.present)]
        else:
            it.refuse("villager", name=name)


def _is_news_of(act: Intervention, name: str) -> bool:
    """A founding makes it known that someone is gone, which a departure does for itself."""
    return act.tale is not None and (act.tale.story.deed, act.tale.story.other) == ("departure", name)
