"""What people have done for their goals, and what their factions have made of them."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from statistics import fmean

from lethe_core.history.registers import Register
from lethe_core.village import events as e
from lethe_core.village.intent import events as intent
from lethe_core.village.setting import Aim, Goal
from lethe_projections.views.chronicle.chronicler import Chapter, Chronicler
from lethe_projections.views.prose import Line

MOST_FACTIONS = 4
MOST_RIVALRIES = 2
MARKED = 0.1
"""The difference in trust that is worth remarking."""

_SPREADING = Register((e.Rehearsed,), mentioning=('"cue":"goal"',))


def purposes(writer: Chronicler) -> Chapter:
    goals, camps = list(_goals(writer)), list(_factions(writer))
    title = writer.tell("purposes", "both" if goals and camps else "goals" if goals else "factions")
    return Chapter(title=title, lines=(*camps, *goals))


def sides(writer: Chronicler) -> Chapter:
    """For a long history, in which factions last and one person's wishes do not."""
    return Chapter(title=writer.tell("purposes", "factions"), lines=tuple(_factions(writer)))


def _goals(writer: Chronicler) -> Iterator[Line]:
    """The busiest of each aim."""
    say, wishes = writer.tell, _wishes(writer)
    events = list(writer.intrigues(writer.since))
    if any(aim == "spread" for _, aim in wishes):
        events += _SPREADING.at(writer.branch, writer.tick).under("", writer.since)
    done: dict[tuple[str, Aim], Counter[str]] = {}
    for event in events:
        for wish in ((getattr(event, "villager", ""), aim) for aim in _aims_served(event)):
            if wish in wishes:
                done.setdefault(wish, Counter())[event.type] += 1
                break
    busiest = sorted(done, key=lambda wish: -done[wish].total())
    firsts = {wish[1]: wish for wish in reversed(busiest)}.values()
    for name, aim in (wish for wish in busiest if wish in firsts):
        deeds = say.listed([say("deeds", kind, times=_times(writer, n)) for kind, n in done[name, aim].items()])
        goal = say.speech.goal(wishes[name, aim])
        yield Line(text=say("goal", who=writer.who(name), goal=goal, deeds=deeds))


def _times(writer: Chronicler, n: int) -> str:
    return writer.tell("times", {1: "one", 2: "two"}.get(n, "many"), n=n)


def _wishes(writer: Chronicler) -> dict[tuple[str, Aim], Goal]:
    """An officer who looks into things needs no wish to explain it."""
    held = [(name, person.goals) for name, person in writer.people.items()]
    held += [(name, villager.goals) for name, villager in writer.village.villagers.items()]
    return {
        (name, goal.aim): goal
        for name, goals in held
        for goal in goals
        if goal.aim and not (goal.aim == "find out" and writer.latest(name).inquires)
    }


def _aims_served(event: e.Event) -> tuple[Aim, ...]:
    match event:
        case intent.Questioned() | intent.Searched() | intent.Accused():
            return ("find out",)
        case intent.Lied() if event.lie.sort == "cover":
            return ("protect",)
        case intent.Lied() if event.lie.motive in ("goal", "guilt"):
            return ("blame", "hide") if event.lie.sort in ("blame", "slander") else ("hide",)
        case intent.Withheld():
            return ("protect",) if event.why == "loyalty" else ("hide",) if event.why in ("goal", "guilt") else ()
        case intent.TracesRemoved():
            return "hide", "protect"
        case e.Rehearsed():
            return ("spread",)
    return ()


def _factions(writer: Chronicler) -> Iterator[Line]:
    say, village = writer.tell, writer.village
    members = {
        faction.name: [name for name, each in village.villagers.items() if faction.name in each.person.factions]
        for faction in village.setting.factions
    }
    sides = sorted(filter(members.get, members), key=lambda side: -len(members[side]))[:MOST_FACTIONS]
    if not (sides and village.params.factions.enabled):
        return
    rolls = [say("faction", name=say.name(side), **say.names(members[side], 4)) for side in sides]
    yield Line(text=say("factions", sides="; ".join(rolls)))

    def trust(ours: list[str], theirs: list[str]) -> float | None:
        pairs = [pair for a in ours for b in theirs if a != b for pair in ((a, b), (b, a))]
        ties = [tie.trust for a, b in pairs if (tie := village.villagers[a].ties.get(b))]
        return fmean(ties) if ties else None

    apart = {(a, b): level for a, b in combinations(sides, 2) if (level := trust(members[a], members[b])) is not None}
    for a, b in sorted(apart, key=apart.__getitem__)[:MOST_RIVALRIES]:
        within = [level for side in (a, b) if (level := trust(members[side], members[side])) is not None]
        own = fmean(within) if within else apart[a, b]
        levels = {"across": f"{apart[a, b]:.0%}", "within": f"{own:.0%}"}
        how = "cold" if own - apart[a, b] > MARKED else "easy"
        standing = say("standing", how, one=say.name(a), other=say.name(b), **levels)
        yield Line(text=" ".join([standing, *_across(writer, a, b)]))
    yield from _closing_ranks(writer)


def _across(writer: Chronicler, one: str, other: str) -> Iterator[str]:
    def crosses(event: intent.Sequel) -> bool:
        ours, theirs = (_sides_of(writer, name) for name in (event.villager, event.story.actor))
        opposed = (one in ours and other in theirs) or (other in ours and one in theirs)
        return opposed and not ours & theirs

    events = [x for x in writer.intrigues(writer.since) if isinstance(x, intent.Lied | intent.Judged) and crosses(x)]
    lies = sum(isinstance(each, intent.Lied) and each.story.polarity == "affirm" for each in events)
    counts = {"lie": lies, "hearing": sum(isinstance(each, intent.Judged) for each in events)}
    if blows := [writer.tell.counted(count, noun) for noun, count in counts.items() if count]:
        yield writer.tell("across", blows=writer.tell.listed(blows))


def _closing_ranks(writer: Chronicler) -> Iterator[Line]:
    shielding: dict[str, dict[str, None]] = {}
    for event in writer.intrigues(writer.since):
        covers = isinstance(event, intent.Lied) and event.lie.sort == "cover"
        if isinstance(event, intent.Lied | intent.Withheld) and (covers or getattr(event, "why", "") == "loyalty"):
            for side in sorted(_sides_of(writer, event.villager) & _sides_of(writer, event.story.actor)):
                shielding.setdefault(side, {})[event.villager] = None
    for side, names in list(shielding.items())[:MOST_RIVALRIES]:
        yield Line(text=writer.tell("ranks", side=writer.tell.name(side), **writer.tell.names(list(names))))


def _sides_of(writer: Chronicler, name: str | None) -> set[str]:
    return set(writer.latest(name).factions) if name in writer.people else set()
