"""What stands before and after a chronicle's chapters."""

from collections.abc import Sequence

from lethe_core.history.agenda import setups
from lethe_core.plugins.registry import OWN_MIND
from lethe_core.village.events import Arrived, Event, Left
from lethe_projections.analytics.measures import mean, measure
from lethe_projections.views.chronicle.chronicler import Chronicler
from lethe_projections.views.memory import as_of_today, within_reach

MOST_INTRODUCED = 8


def byline(writer: Chronicler) -> str:
    say, since, tick = writer.say, writer.since, writer.tick
    minds = dict.fromkeys(setup.mind for setup in setups(writer.branch, tick))
    first, *later = (say("authors", _sort_of(mind), model=mind.removeprefix(OWN_MIND)) for mind in minds)
    return say(
        "byline",
        days=say.day(tick) if since >= tick else say("days", since=since, tick=tick),
        branch=writer.branch.name,
        seed=writer.village.setup.seed,
        authors="".join([first, *(say("authors", "then", author=author) for author in later)]),
    )


def _sort_of(mind: str) -> str:
    return mind if mind in ("rules", "stub", "auto") else "own" if mind.startswith(OWN_MIND) else "model"


def preface(writer: Chronicler, landmarks: Sequence[Event], *, long: bool) -> str:
    """A long history explains its generations, and leaves a large cast to be met as they come."""
    say, since = writer.say, writer.since
    gone = {event.villager for event in landmarks if isinstance(event, Left) and event.tick < since}
    cast = [
        say.common("who", name=event.villager, role=say.speech.role(event.person.role, event.villager))
        for event in landmarks
        if isinstance(event, Arrived) and event.tick < max(since, 1) and event.villager not in gone
    ]
    people = say("goes on" if since else "begins", **say.names(cast, MOST_INTRODUCED)) if cast else ""
    turnover = _turnover(writer) if long else ""
    people = "" if turnover and len(cast) > MOST_INTRODUCED else people
    return " ".join(filter(None, [say.name(writer.village.setting.description), people, turnover]))


def _turnover(writer: Chronicler) -> str:
    people = writer.people
    arrived = {event.villager: event.tick for event in writer.arrivals}
    stays = [x.tick - arrived[name] for name, x in writer.departures.items() if x.successor]
    generations = 1 + max((person.generation for person in people.values()), default=0)
    if len(stays) < len(writer.village.villagers) / 2 or not stays:
        return ""
    days = writer.say.counted(round(sum(stays) / len(stays)), "day")
    return writer.saga("turnover", days=days, generations=generations, people=writer.say.counted(len(people), "person"))


def _accuracy(writer: Chronicler) -> float:
    """Of what comes to mind today. The measure of that name is of what is logged."""
    now, people = writer.now, writer.village.villagers.values()
    return mean([as_of_today(now, each, x).accuracy for each in people for x in within_reach(now, each)], empty=1.0)


def afterword(writer: Chronicler, *, long: bool) -> str:
    return " ".join(filter(None, ["" if long else _figures(writer), _model_use(writer)]))


def _figures(writer: Chronicler) -> str:
    say, counts, now = writer.say, writer.village.counts, measure(writer.village)
    totals = [
        say.counted(counts.happenings, "happening"),
        say.counted(counts.gossip_hops, "telling"),
        say.counted(counts.distortions, "rewritten memory"),
        say.counted(counts.doctrines, "doctrine"),
    ]
    figures = {"accuracy": f"{_accuracy(writer):.0%}", "emergence": f"{now.emergence:.2f}"}
    former = writer.branch.format_at(writer.tick) == 1
    return say(
        "afterword" if former else "closing", totals=say.listed(totals), arc=say.common("arcs", now.arc), **figures
    )


def _model_use(writer: Chronicler) -> str:
    say, counts, seal = writer.say, writer.village.counts, writer.branch.seal(writer.tick)
    if not seal.model_calls:
        return ""
    used = f"{1 - seal.unusable_replies / seal.model_calls:.0%}"
    calls, fallbacks = say.counted(seal.model_calls, "model call"), say.counted(counts.fallbacks, "event")
    return say("model use", calls=calls, used=used, fallbacks=fallbacks)
