"""How an edited file's rumours, secrets and interventions differ. The past stays, and the future is the file's."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from msgspec import Struct, json
from msgspec.structs import asdict, replace

from lethe_core.scenarios.revision.comparison import GOD, Comparison
from lethe_core.scenarios.revision.setting import missing_deeds
from lethe_core.scenarios.topics import topic
from lethe_core.village import interventions as acts
from lethe_core.village.act import Act
from lethe_core.village.editing.acts import AddMatter, Pin, Unpin
from lethe_core.village.interventions import Planned, Sheet
from lethe_core.village.setting import Goal
from lethe_core.village.story import Story

Pair = tuple[Planned, Planned]


def compare_script(it: Comparison) -> tuple[Planned, ...]:
    """Gives the script from now on. Its past is what was really done, so a refusal stands until it is heeded."""
    today, (creeds, old) = it.village.tick, _creeds_apart(it.old)
    new = [_carried(it, each) for each in _creeds_apart(it.new)[1]]
    script, order = [*creeds], {id(each): n for n, each in enumerate(new)}
    for was, now in _paired(old, new, lambda each: (each.tick, _written(each.intervention, it.is_former))):
        script.append(now)
        if (tale := now.intervention.tale) and was.intervention.tale and tale.name != was.intervention.tale.name:
            it.renamed.append(now)
        if not it.is_former and _read(was.intervention) != _read(now.intervention):
            _reread(it, was, now)
    past = [each for each in old if each.tick <= today]
    for was, now in _paired(past, new, _gist):
        old.remove(was)
        script.append(now if _amend(it, was, now) else was)
    for was in old:
        if was.tick > today:
            it.struck.append(was)
        else:
            it.refuse("past" if was.tick else "opening", was.intervention, tick=was.tick)
    for now in new:
        if 0 < now.tick <= today:
            it.refuse("too late", now.intervention, tick=now.tick, today=today)
            continue
        script.append(now)
        it.queued += [now] * (now.tick > 0)
        it.acts += [now.intervention] * (now.tick == 0)
    return tuple(sorted(script, key=lambda each: (each.tick, order.get(id(each), len(order)))))


def _creeds_apart(sheet: Sheet) -> tuple[list[Planned], list[Planned]]:
    """The rumours that founders are given to spread follow from their goals, which are compared instead."""
    goals = (*sheet.setting.goals, *(goal for person in sheet.people.values() for goal in person.goals))
    stories = [goal.story for goal in goals if goal.aim == "spread"]
    creeds, rest = list[Planned](), list[Planned]()
    for each in sheet.script:
        act = each.intervention
        (creeds if isinstance(act, acts.Rumour) and not act.teller and act.tale.story in stories else rest).append(each)
    return creeds, rest


def _carried(it: Comparison, planned: Planned) -> Planned:
    """With what the act would have found in a world that was founded from the edited file."""
    act = planned.intervention
    if isinstance(act, acts.Stranger):
        act = replace(act, pronouns=it.new.setting.pronouns.get(act.name))
    if act.tale and (missing := [deed for deed in missing_deeds(it) if not deed.text]):
        act = replace(act, tale=replace(act.tale, deeds=(*act.tale.deeds, *missing)))
    return replace(planned, intervention=act)


def _paired(old: list[Planned], new: list[Planned], key: Callable[[Planned], object]) -> list[Pair]:
    """Those that are alike, which are taken out of both lists."""
    waiting: dict[bytes, list[Planned]] = defaultdict(list)
    for each in old:
        waiting[json.encode(key(each))].append(each)
    pairs = [(alike.pop(0), each) for each in new if (alike := waiting.get(json.encode(key(each))))]
    taken = {id(each) for pair in pairs for each in pair}
    old[:], new[:] = ([each for each in some if id(each) not in taken] for some in (old, new))
    return pairs


def _roles(story: Story) -> object:
    return story.actor, story.verb, story.other, story.thing, story.place, story.when, story.polarity, story.frame


def _plain(value: Any, of_tale: Callable[[acts.Tale], object], skipped: Iterable[str] = ()) -> object:
    match value:
        case acts.Tale():
            return of_tale(value)
        case Goal():
            return value.text, value.person if value.text.startswith("stock:") else None
        case acts.Topic():
            return value.text
        case AddMatter():
            return value.matter, value.kinds
        case Act():
            parts = {key: _plain(part, of_tale) for key, part in asdict(value).items() if key not in skipped}
            return value.kind, parts
        case tuple():
            return [_plain(each, of_tale) for each in value]
    return asdict(value) if isinstance(value, Struct) else value


def _written(act: acts.Intervention, is_former: bool) -> object:
    """What a file says of it, and not what is read into that."""
    if is_former:
        return act.kind, acts.target_of(act), act.tale.text if act.tale and act.kind != "scarcity" else None

    def of_tale(tale: acts.Tale) -> object:
        return tale.text or _roles(tale.story), tale.secrecy, tale.keeping, tale.pinned

    return _plain(act, of_tale, ("pronouns", "unnoticed", "discreet", "news"))


def _read(act: acts.Intervention) -> object:
    def of_tale(tale: acts.Tale) -> object:
        story = tale.story
        return _roles(story), story.tool, story.why, story.details, tale.importance, tale.valence

    return _plain(act, of_tale, ("pronouns",))


def _gist(planned: Planned) -> object:
    act = planned.intervention
    return act.kind, (act.tale.text or _roles(act.tale.story)) if act.tale else (acts.target_of(act), planned.tick)


def _reread(it: Comparison, was: Planned, now: Planned) -> None:
    """New names can change how the same words are read, which is no change to what is past."""
    old, new = it.old.setting, it.new.setting
    names = ((sheet.people.keys(), s.offstage, s.places, s.matters) for sheet, s in ((it.old, old), (it.new, new)))
    if was.tick > it.village.tick:
        it.struck.append(was)
        it.queued.append(now)
    elif next(names) == next(names):
        it.refuse("done", now.intervention, tick=was.tick)


def _amend(it: Comparison, was: Planned, now: Planned) -> bool:
    """What was told can be told to more people, and be pinned or unpinned. Says whether that is all that differs."""
    before, after = was.intervention, now.intervention
    if not (before.tale and after.tale and isinstance(after, acts.Rumour | acts.Whisper | acts.Happening)):
        it.refuse("done", after, tick=was.tick)
        return False
    old, new = list(_hearers(before)), list(_hearers(after))

    def rest(planned: Planned) -> object:
        act = planned.intervention
        terms = act.tale and (act.tale.secrecy, act.tale.keeping)
        return planned.tick, _plain(act, lambda _: terms, ("to", "audience", "witnesses", "unnoticed", "discreet"))

    if rest(was) != rest(now) or not {*old} <= {*new}:
        it.refuse("done", after, tick=was.tick)
        return False
    if after.tale.pinned != before.tale.pinned:
        about = topic(after.tale.text, it.cast) if after.tale.text else acts.Topic("", (), after.tale.story)
        everyone = acts.Audience(everyone=True)
        it.acts.append((Pin if after.tale.pinned else Unpin)(god=GOD, to=acts.EVERYONE, about=about, audience=everyone))
    if more := [each for each in new if each not in old]:
        people, factions, homes, everyone_too = (tuple(n for k, n in more if k == sort) for sort in range(4))
        group = acts.Audience(people, factions, homes, bool(everyone_too))
        to, audience = ", ".join(group.names), group if group.has_groups or people[1:] else None
        is_seen = isinstance(after, acts.Happening)
        told = acts.Rumour(god=after.god, to=to, tale=after.tale) if is_seen else after
        it.acts.append(replace(told, to=to, audience=audience))
    return True


def _hearers(act: acts.Intervention) -> Iterator[tuple[int, str]]:
    """Each with the place of its sort among an audience's fields."""
    group = getattr(act, "audience", None) or acts.Audience()
    named = act.witnesses or () if isinstance(act, acts.Happening) else () if group.names else (acts.target_of(act),)
    sorts = ((*named, *group.people), group.factions, group.neighbourhoods, [acts.EVERYONE] * group.everyone)
    return ((sort, name) for sort, names in enumerate(sorts) for name in names if name)
