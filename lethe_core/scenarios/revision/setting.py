"""How an edited file's places, matters, stock, offstage people, factions and notes differ."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from lethe_core.language.packs import pack_for
from lethe_core.names import likeness
from lethe_core.scenarios.climate import stock_for
from lethe_core.scenarios.edit_acts import new_matter
from lethe_core.scenarios.ladders import ladders
from lethe_core.scenarios.revision.comparison import GOD, Comparison
from lethe_core.village.deeds import Deed
from lethe_core.village.editing import acts
from lethe_core.village.setting import Faction, HappeningKind, Matter, Note, Setting


def _less(these: Iterable[Any], those: Iterable[Any]) -> tuple[Any, ...]:
    others = list(those)
    return tuple(each for each in these if each not in others)


def compare_places(it: Comparison) -> None:
    """Neighbourhoods that the file does not declare are made to fit its population, and are not compared."""
    old, new = it.old.setting, it.new.setting
    before = {each.name: each.places for each in old.neighbourhoods}
    after = {each.name: each.places for each in new.neighbourhoods}
    if not it.scenario.neighbourhoods:
        after = dict.fromkeys(before, new.places)
    shared = [name for name in after if name in before]
    for place in new.places:
        if homes := tuple(name for name in shared if place in after[name] and place not in before[name]):
            it.acts.append(
                acts.AddPlace(god=GOD, name=place, neighbourhoods=() if len(homes) == len(before) else homes)
            )
    it.acts += [acts.AddNeighbourhood(god=GOD, name=name, places=after[name]) for name in _less(after, before)]
    for name in _less(before, after):
        it.refuse("neighbourhood", name=name)
    for place in dict.fromkeys(place for name in shared for place in _less(before[name], after[name])):
        it.refuse("moved place" if place in new.places else "place", name=place)
    for place in dict.fromkeys(after[name][0] for name in shared if before[name][0] in after[name][1:]):
        it.refuse("gathering", name=place)


def compare_matters(it: Comparison) -> None:
    """Those that a file only implies come with the texts that imply them."""
    old, new, is_declared = it.old.setting, it.new.setting, bool(it.scenario.matters)
    before, after = ({each.name: each for each in setting.matters} for setting in (old, new))
    for name, matter in after.items() if is_declared else ():
        was = before.get(name, Matter(name))
        added = Matter(name, _less(matter.things, was.things), _less(matter.words, was.words))
        kinds = {k: new.kinds[k] for k in (name, *matter.things) if k in new.kinds and new.kinds[k] != old.kinds.get(k)}
        if name not in before or added != Matter(name) or kinds:
            it.acts.append(new_matter(GOD, added, kinds, it.cast))
        for part in (*_less(was.things, matter.things), *_less(was.words, matter.words)):
            it.refuse("part of matter", name=name, part=part)
    stock = {each.name for each in stock_for(old.places).matters}
    for name in _less(before, after):
        if is_declared or (name not in stock and before[name] != Matter(name)):
            it.refuse("matter", name=name)


def compare_stock(it: Comparison) -> None:
    old, new, scenario = it.old.setting, it.new.setting, it.scenario
    if (pack_for(old.language) or likeness(old.language)) != (pack_for(new.language) or likeness(new.language)):
        it.refuse("language", old=old.language, new=new.language)
    if not it.is_former and (scenario.names or scenario.family_names) and _are_names_changed(it):
        it.refuse("names")
    happenings, templates = _happenings(it)
    deeds = (*templates, *_own_deeds(it))
    added = {part: _added(it, part) for part in ("times", "details", "embellishments", "goals")}
    rungs = [ladder[0] for part in ("details", "embellishments") for ladder in added[part]]
    act = acts.Restock(
        god=GOD,
        name=None if new.name == old.name else new.name,
        description=None if new.description == old.description else new.description,
        happenings=happenings,
        deeds=deeds,
        verbs={verb: name for verb, name in new.verbs.items() if old.verbs.get(verb) != name},
        suits={rung: new.suits[rung] for rung in rungs if rung in new.suits},
        **added,
    )
    if act != acts.Restock(god=GOD):
        brought = [deed for deed in missing_deeds(it) if not deed.text] if deeds or happenings else []
        it.acts.append(replace(act, deeds=(*deeds, *brought)))


def _are_names_changed(it: Comparison) -> bool:
    """Given names are those of the file's that nobody in it has."""
    old, new = it.old.setting, it.new.setting
    used = {part for name in (*it.new.people, *it.old.people, *old.offstage, *new.offstage) for part in name.split()}
    return bool(({*old.given_names} ^ {*new.given_names}) - used) or old.family_names != new.family_names


def missing_deeds(it: Comparison) -> tuple[Deed, ...]:
    """Those of the edited file's that the world has yet to learn."""
    known = {*it.village.deeds, *(deed.name for deed in it.old.setting.deeds)}
    return tuple(deed for deed in it.new.setting.deeds if deed.name not in known)


def _added(it: Comparison, part: str) -> tuple[Any, ...]:
    """Stories are made of the stock, so none of it can be taken away."""
    old, new = getattr(it.old.setting, part), getattr(it.new.setting, part)
    if getattr(it.scenario, part) is None:
        usual = getattr(stock_for(it.old.setting.places), part)
        if part == "goals":
            was_own = any(not goal.text.startswith("stock:") and goal not in new for goal in old)
        else:
            was_own = old != new and old != (tuple(usual) if part == "times" else ladders(usual))
        if was_own and not it.is_former:
            it.refuse("stock", part=part)
        return ()

    def wording(each: Any) -> object:
        return (each.text, each.place, each.matter) if each.text.startswith("stock:") else each.text

    before, after = ({wording(each) if part == "goals" else each: each for each in some} for some in (old, new))
    if not it.is_former and _less(before, after):
        it.refuse("stock", part=part)
    return tuple(after[key] for key in _less(after, before))


def _own_deeds(it: Comparison) -> list[Deed]:
    """Past stories are told with a deed's words, so one that the world has stays as it is."""

    def own(setting: Setting) -> dict[str, Deed]:
        templates = {kind.verb for kind in setting.happenings if kind.text}
        return {
            each.name: replace(each, things=()) for each in setting.deeds if each.text and each.name not in templates
        }

    before, after = own(it.old.setting), own(it.new.setting)
    for name in (name for name, deed in before.items() if after.get(name) != deed):
        it.refuse("deed", name=name)
    return [deed for deed in it.new.setting.deeds if deed.name in after and deed.name not in before]


def _happenings(it: Comparison) -> tuple[tuple[HappeningKind, ...] | None, list[Deed]]:
    """All the kinds if the file's own have changed, and a deed for each sentence that is new to the world."""
    old, new, scenario = it.old.setting.happenings, it.new.setting.happenings, it.scenario
    own = new[len(new) - len(scenario.happenings or ()) - len(scenario.extra_happenings) :]

    def gists(kinds: Iterable[HappeningKind]) -> list[object]:
        return [each.text if it.is_former else replace(each, things=(), verb=each.text or each.verb) for each in kinds]

    stock = {form.deed for form in stock_for(it.old.setting.places).happenings or ()}
    was_own = [each for each in old if scenario.happenings is not None or each.text or each.verb not in stock]
    is_lost = not it.is_former and _less(gists(was_own), gists(new))
    if not (is_lost or _less(gists(own), gists(old))):
        return None, []
    deeds, taken = {deed.name: deed for deed in it.new.setting.deeds}, {*it.village.deeds}
    names = {deed.text: deed.name for deed in (*it.village.deeds.values(), *it.village.setting.deeds) if deed.text}
    kinds, templates = [], []
    for kind in new:
        if kind.text and kind.text not in names:
            name = next(name for n in range(1, len(taken) + 2) if (name := f"{kind.deed}/{n}") not in taken)
            deed = deeds[kind.verb or ""]
            templates.append(replace(deed, name=name, about=name if deed.about == deed.name else deed.about))
            names[kind.text] = name
            taken.add(name)
        kinds.append(replace(kind, verb=names[kind.text]) if kind.text else kind)
    return tuple(kinds), templates


def compare_offstage(it: Comparison) -> None:
    """A villager whom the file now has offstage is for `people.py`."""
    old, new = it.old.setting, it.new.setting
    for name in (name for name in new.offstage if name not in it.old.people):
        is_new, is_player, is_dead = name not in old.offstage, name in new.players, name in new.dead
        pronouns, role = new.pronouns.get(name), new.roles.get(name)
        if is_new or (is_player and name not in old.players) or (is_dead and name not in old.dead):
            kind = acts.AddPlayer if is_player else acts.AddOffstage
            it.acts.append(kind(god=GOD, name=name, pronouns=pronouns, role=role, dead=is_dead))
        else:
            act = acts.Alter(
                god=GOD,
                to=name,
                pronouns=None if pronouns == old.pronouns.get(name) else pronouns,
                role=None if role == old.roles.get(name) else role,
            )
            it.acts += [act] * bool(act.pronouns or act.role)
        if name in old.dead and not is_dead:
            it.refuse("revived", name=name)
        if name in old.players and not is_player:
            it.refuse("player", name=name)
        if name in old.roles and not role:
            it.refuse("unsaid", name=name, part="role")
    for name in _less(old.offstage, (*new.offstage, *it.new.people)):
        it.refuse("offstage", name=name)
    for name in _less(old.pronouns, new.pronouns):
        if name in it.new.people or name in new.offstage:
            it.refuse("unsaid", name=name, part="pronouns")


def compare_factions(it: Comparison) -> None:
    """Newcomers arrive with their factions. A faction that is removed stays, with nobody in it."""
    before, after = ({each.name: each for each in sheet.setting.factions} for sheet in (it.old, it.new))
    here = {*it.village.villagers, *it.village.setting.offstage, *it.new.setting.offstage}
    stayed = [name for name in it.old.people if name in it.new.people]
    for name, faction in (before | after).items():
        was, now = before.get(name, Faction(name)), after.get(name, Faction(name, place=faction.place))
        olds = [*(each for each in stayed if name in it.old.people[each].factions), *was.offstage]
        news = [*(each for each in stayed if name in it.new.people[each].factions), *now.offstage]
        joiners, leavers = _less(news, olds), _less(olds, news)
        for gone in _less(joiners, here):
            it.refuse("gone", name=gone)
        joiners, leavers = (tuple(each for each in some if each in here) for some in (joiners, leavers))
        if name not in before:
            it.acts.append(acts.AddFaction(god=GOD, name=name, members=joiners, place=now.place))
            continue
        it.acts += [acts.Join(god=GOD, to=each, faction=name) for each in joiners]
        it.acts += [acts.Leave(god=GOD, to=each, faction=name) for each in leavers]
        it.acts += [acts.SetHaunt(god=GOD, faction=name, place=now.place)] * (now.place != was.place)
        if name not in after:
            it.refuse("faction", name=name)
    _compare_standings(it, before.values(), after.values())


def _compare_standings(it: Comparison, before: Iterable[Faction], after: Iterable[Faction]) -> None:
    old, new = ({(f.name, other): n for f in some for other, n in f.standing.items()} for some in (before, after))
    changed = {pair: new.get(pair) for pair in old | new if old.get(pair) != new.get(pair)}
    while changed:
        ours, theirs = pair = next(iter(changed))
        standing = changed.pop(pair)
        if mutual := (theirs, ours) in changed and changed[theirs, ours] == standing:
            del changed[theirs, ours]
        it.acts.append(acts.SetStanding(god=GOD, faction=ours, toward=theirs, standing=standing, mutual=mutual))


def compare_notes(it: Comparison) -> None:
    old, new = ({replace(n, text=""): n for n in sheet.setting.notes} for sheet in (it.old, it.new))
    changed: dict[tuple[str, str, bool], list[Note]] = defaultdict(list)
    for blank in old | new:
        if old.get(blank) != new.get(blank):
            changed[blank.of, blank.name, blank in new].append(new.get(blank, blank))
    it.acts += [acts.SetNotes(god=GOD, notes=tuple(notes)) for notes in changed.values()]
