"""Making a scenario's setting: what the file gives, what its texts imply, and defaults for the rest."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from math import ceil
from typing import Literal, TypeVar

from msgspec.structs import replace

from lethe_core.errors import LetheError
from lethe_core.language.lexicon import stock_deeds
from lethe_core.language.nouns import language_of, with_article, written_in
from lethe_core.language.packs import ENGLISH, Pack
from lethe_core.language.vocabulary import Matters
from lethe_core.names import likeness
from lethe_core.scenarios import intervention_forms as forms
from lethe_core.scenarios import tales
from lethe_core.scenarios.cast import Cast
from lethe_core.scenarios.climate import stock_for
from lethe_core.scenarios.deeds import own_deeds, things_named
from lethe_core.scenarios.defaults import defaults
from lethe_core.scenarios.factions import Factions, factions
from lethe_core.scenarios.fitting import STOCK, Things, fitted
from lethe_core.scenarios.goal_forms import GoalForm
from lethe_core.scenarios.goals import in_words, read_goal, with_aim_read
from lethe_core.scenarios.happenings import Happenings
from lethe_core.scenarios.intervention_forms import Pronoun
from lethe_core.scenarios.ladders import ladders, suits
from lethe_core.scenarios.problems import Origin, Problems
from lethe_core.scenarios.schema import MatterForm, Scenario
from lethe_core.scenarios.templates import slots
from lethe_core.village.chance import Chance
from lethe_core.village.deeds import Deed
from lethe_core.village.faith.state import ACTS
from lethe_core.village.params import Params
from lethe_core.village.setting import Goal, Matter, Neighbourhood, Setting

T = TypeVar("T")

FEWEST_MATTERS = 3
"""With fewer than this to go wrong, a scenario's places become matters too."""
MOST_READ_AHEAD = 500
"""Texts that are read for the matters that they imply. Later ones bring theirs as a god's do."""
MAX_PLACES = 1000


def furnish(
    scenario: Scenario, population: int, params: Params, chance: Chance, problems: Problems
) -> tuple[Setting, Matters, Factions]:
    """The setting, the index of its matters, which is too costly to make twice, and who belongs to its factions."""
    strangers = [form.name for form in scenario.interventions if isinstance(form, forms.StrangerForm)]
    named = [*(villager.name for villager in scenario.founders), *strangers]
    setting = _as_given(scenario, population, params, problems)
    cast = Cast(setting, named, texts=scenario.texts())
    cast.ids = scenario.ids
    if not scenario.matters:
        _take_up_implied_matters(scenario, cast)
    setting = replace(setting, matters=tuple(cast.vocabulary.matters.all))
    groups = factions(scenario, cast, problems)
    given, family = _stock_names(scenario)
    setting = replace(
        _with_happenings(setting, scenario, cast, problems),
        goals=tuple(_goals(scenario, setting, cast, problems)),
        given_names=_spare_names(_given(scenario.names, given), cast.vocabulary.people.all, chance),
        family_names=tuple(dict.fromkeys(_given(scenario.family_names, family))),
        pronouns=_pronouns(scenario, cast, problems),
        factions=groups.all,
    )
    return setting, cast.vocabulary.matters, groups


def _as_given(scenario: Scenario, population: int, params: Params, problems: Problems) -> Setting:
    """As much of the setting as is needed to read the scenario's texts. Its own deeds are not yet fitted."""
    neighbourhoods = _neighbourhoods(scenario, ceil(population / params.plans.neighbourhood_size))
    stock = stock_for(place for each in neighbourhoods for place in each.places)
    pack = written_in(scenario.texts(), scenario.language)
    deeds, verbs = own_deeds(scenario.deeds, problems)
    # The stock of matters goes with the stock of places.
    matters = scenario.matters or ([] if scenario.places or scenario.neighbourhoods else stock.matters)
    return Setting(
        name=scenario.name or "The Village",
        description=scenario.description or "",
        language=scenario.language,
        neighbourhoods=neighbourhoods,
        matters=_matters(matters, pack, problems),
        offstage=(*(each.name for each in (*scenario.players, *scenario.absentees)), *scenario.offstage),
        happenings=(),
        times=tuple(dict.fromkeys(_given(scenario.times, stock.times))),
        details=ladders(_given(scenario.details, stock.details)),
        embellishments=ladders(_given(scenario.embellishments, stock.embellishments)),
        goals=(),
        given_names=(),
        family_names=(),
        seats=population,
        shade=STOCK["motifs"]["shade"],
        haunting=STOCK["motifs"]["haunting"],
        deeds=tuple(deeds.values()),
        kinds={with_article(each.name, pack): each.kind for each in matters if each.kind}
        | {thing.name: thing.kind for each in matters for thing in each.things if thing.kind},
        verbs=verbs,
        players=tuple(each.name for each in scenario.players),
        dead=tuple(each.name for each in scenario.absentees if each.fate in ("dead", "killed")),
        roles={each.name: each.role for each in (*scenario.players, *scenario.absentees) if each.role},
    )


def _with_happenings(setting: Setting, scenario: Scenario, cast: Cast, problems: Problems) -> Setting:
    """The setting with its happenings, the deeds that they and the scenario need, and the details that suit those."""
    stock, things = stock_for(setting.places), Things(setting)
    origins = {likeness(name): form.origin for name, form in scenario.deeds.items()}
    own = {deed.name: _resolved(deed, things, cast, origins[likeness(deed.name)], problems) for deed in setting.deeds}
    lexicon = {**stock_deeds(), **own}
    maker = Happenings(setting, cast, lexicon)
    kinds = maker.stock(stock.happenings or []) if scenario.happenings is None else []
    kinds += maker.own([*(scenario.happenings or []), *scenario.extra_happenings], problems)
    setting = replace(setting, happenings=tuple(kinds), deeds=tuple(maker.templates.values()))
    return replace(
        setting,
        deeds=fitted([*(kind.verb for kind in kinds if kind.verb), *own, *ACTS, "steal"], lexicon, setting),
        suits=suits(_given(scenario.details, stock.details), "detail", lexicon, problems)
        | suits(_given(scenario.embellishments, stock.embellishments), "embellishment", lexicon, problems),
    )


def _resolved(deed: Deed, things: Things, cast: Cast, origin: Origin, problems: Problems) -> Deed:
    attempt = partial(problems.attempt, f"deed {deed.name}", origin)
    return replace(
        deed,
        things=attempt(list(deed.things), partial(things_named, things=things)) or (),
        causes=tuple(map(cast.definite, deed.causes)),
        places=tuple(filter(None, (attempt(place, cast.place) for place in deed.places))),
    )


def _given(own: list[T] | None, default: list[T] | None) -> list[T]:
    return own if own is not None else default or []


def _neighbourhoods(scenario: Scenario, needed: int) -> tuple[Neighbourhood, ...]:
    """Top-level places are open to all. A neighbourhood's own come first, so that it gathers at one of them."""
    if (count := len(scenario.places) + sum(len(each.places) for each in scenario.neighbourhoods)) > MAX_PLACES:
        raise LetheError(f"The scenario has {count:,} places, past the limit of {MAX_PLACES:,}.")
    if scenario.neighbourhoods:
        first: dict[str, str] = {}

        def as_first_spelled(places: Sequence[str]) -> tuple[str, ...]:
            return tuple(dict.fromkeys(first.setdefault(likeness(place), place) for place in places))

        return tuple(
            Neighbourhood(each.name, as_first_spelled([*each.places, *scenario.places] or defaults().places))
            for each in scenario.neighbourhoods
        )
    places = tuple(scenario.places or defaults().places)
    if needed == 1:
        return (Neighbourhood(scenario.name or "The Village", places),)
    names = STOCK["neighbourhoods"]
    laps = [divmod(index, len(names)) for index in range(needed)]
    return tuple(Neighbourhood(f"{names[n]} {lap + 1}" if lap else names[n], places) for lap, n in laps)


def _matters(listed: Sequence[MatterForm], pack: Pack | None, problems: Problems) -> tuple[Matter, ...]:
    matters = (
        Matter(with_article(each.name, pack), tuple(thing.name for thing in each.things), tuple(each.words))
        for each in listed
    )
    entries = ((matter.name, form.origin, matter) for form, matter in zip(listed, matters, strict=True))
    return tuple(problems.distinct("matter", entries))


def _take_up_implied_matters(scenario: Scenario, cast: Cast) -> None:
    # Matters named outright come first, so that a text which only hints at one is read as being about it.
    for name in filter(None, _matters_named(scenario)):
        cast.take_up(cast.matter(name))
    told = [form for form in (*scenario.rumours, *scenario.interventions) if isinstance(form, forms.TaleForm)]
    for form in told[:MOST_READ_AHEAD]:
        with suppress(LetheError):  # it is told, with where it is, when the script is read
            cast.take_up(tales.meant(form, cast)[1].matter)
    for place in reversed(cast.setting.places):
        if len(cast.vocabulary.matters.all) < FEWEST_MATTERS:
            cast.take_up(place)


def _matters_named(scenario: Scenario) -> Iterator[str | None]:
    for form in (*scenario.rumours, *scenario.interventions):
        if isinstance(form, forms.ScarcityForm):
            yield form.resource
        elif isinstance(form, forms.TaleForm) and form.claim:
            yield form.claim.matter
    yield from (kind.matter for kind in (*(scenario.happenings or []), *scenario.extra_happenings))


def _goals(scenario: Scenario, setting: Setting, cast: Cast, problems: Problems) -> Iterator[Goal]:
    read = partial(_each_goal, setting=setting, things=Things(setting), cast=cast)
    for number, template in enumerate(_given(scenario.goals, defaults().goals), 1):
        origin = scenario.origin["goals"] if isinstance(template, str) else template.origin
        yield from problems.attempt(f"goal {number}", origin, template, read) or ()


def _each_goal(template: str | GoalForm, setting: Setting, things: Things, cast: Cast) -> list[Goal]:
    """A goal with {place} or {matter} in it stands for one goal about each. A stock goal's id does not show which."""
    stock = STOCK["goals"].get(template, {}) if isinstance(template, str) else {}
    each = {stock.get("for each"), *slots(template if isinstance(template, str) else template.words)}
    matters = (m.name for m in setting.matters if not stock or things.kind(m.name) in stock["kinds"])
    slot, names = ("place", setting.places) if "place" in each else ("matter", matters if "matter" in each else ())
    if isinstance(template, GoalForm):
        filled = [template.filled(slot, name) for name in names] if slot in each else [template]
        return [read_goal(form, cast) for form in filled]
    is_stock = template.startswith("stock:")
    goal = Goal(template, aim=stock.get("aim")) if is_stock else in_words(template, cast)
    goals = [replace(goal, text=goal.text.replace(f"{{{slot}}}", name), **{slot: name}) for name in names]
    return [one if is_stock else with_aim_read(one, cast) for one in (goals if slot in each else [goal])]


def _pronouns(scenario: Scenario, cast: Cast, problems: Problems) -> dict[str, Literal["he", "she", "they"]]:
    person = partial(problems.attempt, "pronouns", scenario.origin["pronouns"], read=cast.person)
    given: list[tuple[str | None, Pronoun | None]]
    given = [(person(name), pronoun) for name, pronoun in scenario.pronouns.items()]
    given += ((each.name, each.pronoun) for each in scenario.people)
    given += ((form.name, form.pronouns) for form in scenario.interventions if isinstance(form, forms.StrangerForm))
    return {name: pronoun for name, pronoun in given if name and pronoun}


def _stock_names(scenario: Scenario) -> tuple[list[str] | None, list[str] | None]:
    """Given and family names. They are logged, so they go by the scenario's own words and never by `language`."""
    own = language_of(scenario.texts(), ENGLISH).file("nouns").get("stock_names")
    return (own["given"].split(), own["family"].split()) if own else (defaults().names, defaults().family_names)


def _spare_names(names: Sequence[str], taken: Sequence[str], chance: Chance) -> tuple[str, ...]:
    """The given names that nobody in the scenario has, in an order set by the seed."""
    used = {likeness(part) for name in taken for part in (name, *name.split())}
    spare = {likeness(name): name for name in names if likeness(name) not in used}
    if not spare:
        raise LetheError("Every name in `names` is taken. Add some for neighbours and successors.")
    return tuple(sorted(spare.values(), key=lambda name: chance.draw("name order", name)))
