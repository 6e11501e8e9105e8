"""What an intervention makes of a setting. The fold, the reader and the speech all go by this, so they agree."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from lethe_core.village.editing import acts
from lethe_core.village.interventions import Intervention, Stranger
from lethe_core.village.setting import Faction, Matter, Neighbourhood, Note, Pronouns, Setting

T = TypeVar("T")


def furnishes(act: Intervention) -> bool:
    """Whether it can change the setting."""
    if isinstance(act, Stranger | acts.Alter):
        return act.pronouns is not None or (isinstance(act, acts.Alter) and act.role is not None)
    return isinstance(act, acts.OfSetting | acts.OfFactions)


def furnished(setting: Setting, act: Intervention) -> Setting:
    """To do an edit twice is to do it once."""
    match act:
        case acts.AddPlace():
            homes = (
                replace(each, places=_union(each.places, [act.name])) if each.name in wanted else each
                for each in setting.neighbourhoods
                for wanted in [act.neighbourhoods or (each.name,)]
            )
            return _noted(replace(setting, neighbourhoods=tuple(homes)), act.notes)
        case acts.AddNeighbourhood() if all(each.name != act.name for each in setting.neighbourhoods):
            return replace(setting, neighbourhoods=(*setting.neighbourhoods, Neighbourhood(act.name, act.places)))
        case acts.AddMatter():
            return _with_matter(setting, act)
        case acts.AddOffstage():
            return _with_person(setting, act)
        case acts.AddFaction() | acts.SetStanding() | acts.SetHaunt() | acts.Join():
            return _with_factions(setting, act)
        case acts.Alter():
            return _described(setting, act.to, act.pronouns, act.role)
        case Stranger():
            return _described(setting, act.name, act.pronouns, None)
        case acts.SetNotes():
            return _noted(setting, act.notes)
        case acts.Restock():
            return _restocked(setting, act)
    return setting


def _union(old: Iterable[T], new: Iterable[T]) -> tuple[T, ...]:
    kept = tuple(old)
    return (*kept, *(each for each in new if each not in kept))


def _noted(setting: Setting, notes: Iterable[Note]) -> Setting:
    latest = {(each.of, each.name, each.label): each for each in (*setting.notes, *notes)}
    return replace(setting, notes=tuple(each for each in latest.values() if each.text))


def _described(setting: Setting, name: str, pronouns: Pronouns | None, role: str | None) -> Setting:
    return replace(
        setting,
        pronouns=setting.pronouns | {name: pronouns} if pronouns else setting.pronouns,
        roles=setting.roles | {name: role} if role and name in setting.offstage else setting.roles,
    )


def _with_matter(setting: Setting, act: acts.AddMatter) -> Setting:
    matters, new = {each.name: each for each in setting.matters}, act.matter
    old = matters.get(new.name, Matter(new.name))
    matters[new.name] = Matter(new.name, _union(old.things, new.things), _union(old.words, new.words))
    happenings = (
        replace(kind, things=_union(kind.things, act.befalls[kind.verb]))
        if kind.verb in act.befalls and kind.things and not kind.matter
        else kind
        for kind in setting.happenings
    )
    kinds = setting.kinds | act.kinds
    return replace(setting, matters=tuple(matters.values()), kinds=kinds, happenings=tuple(happenings))


def _with_person(setting: Setting, act: acts.AddOffstage) -> Setting:
    name = [act.name]
    setting = replace(
        setting,
        offstage=_union(setting.offstage, name),
        players=_union(setting.players, name * isinstance(act, acts.AddPlayer)),
        dead=_union(setting.dead, name * act.dead),
        factions=tuple(
            replace(each, offstage=_union(each.offstage, name)) if each.name in act.factions else each
            for each in setting.factions
        ),
    )
    return _noted(_described(setting, act.name, act.pronouns, act.role), act.notes)


def _with_factions(setting: Setting, act: acts.OfFactions) -> Setting:
    factions = {each.name: each for each in setting.factions}

    def regard(ours: str, theirs: str, standing: float | None, mutual: bool) -> None:
        for one, other in [(ours, theirs), *[(theirs, ours)] * mutual]:
            if faction := factions.get(one):
                standings = faction.standing | {other: standing}
                factions[one] = replace(faction, standing={k: v for k, v in standings.items() if v is not None})

    match act:
        case acts.AddFaction():
            old = factions.get(act.name, Faction(act.name))
            offstage = _union(old.offstage, (name for name in act.members if name in setting.offstage))
            factions[act.name] = replace(old, place=act.place or old.place, offstage=offstage)
            for other, standing in act.standing.items():
                regard(act.name, other, standing, act.mutual)
            setting = _noted(setting, act.notes)
        case acts.SetStanding():
            regard(act.faction, act.toward, act.standing, act.mutual)
        case acts.SetHaunt() if act.faction in factions:
            factions[act.faction] = replace(factions[act.faction], place=act.place)
        case acts.Join() if act.faction in factions:
            named = [name for name in (act.audience.people if act.audience else [act.to]) if name in setting.offstage]
            was = factions[act.faction].offstage
            now = (
                tuple(each for each in was if each not in named) if isinstance(act, acts.Leave) else _union(was, named)
            )
            factions[act.faction] = replace(factions[act.faction], offstage=now)
    return replace(setting, factions=tuple(factions.values()))


def _restocked(setting: Setting, act: acts.Restock) -> Setting:
    return replace(
        setting,
        name=act.name or setting.name,
        description=setting.description if act.description is None else act.description,
        happenings=setting.happenings if act.happenings is None else act.happenings,
        deeds=tuple({each.name: each for each in (*setting.deeds, *act.deeds)}.values()),
        verbs=setting.verbs | act.verbs,
        times=_union(setting.times, act.times),
        details=_union(setting.details, act.details),
        embellishments=_union(setting.embellishments, act.embellishments),
        suits=setting.suits | act.suits,
        goals=_union(setting.goals, act.goals),
    )
