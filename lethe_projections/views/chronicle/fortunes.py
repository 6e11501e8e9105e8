"""What became of a cult: for the chief one turn by turn, and for any other in a paragraph."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from lethe_core.language.text import capital
from lethe_core.village.faith import events as e
from lethe_core.village.faith.state import Custom, Tenet
from lethe_projections.views import faith
from lethe_projections.views.chronicle.chronicler import Chronicler
from lethe_projections.views.chronicle.cults import Cult
from lethe_projections.views.chronicle.sects import MOST_SPLINTERS, Family
from lethe_projections.views.prose import Line

TURNS = ("founded", "schism", "schism again", "merged", "rival", "died", "prophet", "reform", "gone")
"""A run of turns takes its title from the first of these that it has."""
MINOR = ("prophet", "reform")
LASTING: tuple[Tenet, ...] = ("reason", "act")
"""The tenets in which a change is told, if it was never undone."""
MOST_RIVALS = 2
RIVAL_SHARE = 0.4
"""Of the main sect's weight, what makes another of the same cult worth telling of."""


class Turn(NamedTuple):
    kind: str
    line: Line
    title: str
    sect: str


def told_families(cult: Cult) -> list[Family]:
    """The main one and its rivals, the oldest first. A rival is large, or still alive, or took the main one in."""
    main = cult.main
    heirs = {sect.ending.into for sect in main.members if sect.ending}

    def is_heir(family: Family) -> bool:
        return any(sect.start.id in heirs for sect in family.members)

    def is_alive(family: Family) -> bool:
        return any(sect.keepers > 1 for sect in family.members)

    rivals = [x for x in cult.families[1:] if is_heir(x) or is_alive(x) or x.weight() >= RIVAL_SHARE * main.weight()]
    rivals.sort(key=lambda family: (not is_heir(family), not is_alive(family)))
    return sorted([main, *rivals[:MOST_RIVALS]], key=lambda family: family.root.start.tick)


def turns(writer: Chronicler, cult: Cult) -> list[Turn]:
    """In order of time. Its founding is told even if it lies before the chronicle's span."""
    found = [each for each in _turns(writer, cult) if each.kind in ("founded", "rival") or _day(each) >= writer.since]
    return sorted(found, key=_day)


def _day(turn: Turn) -> int:
    return turn.line.tick or 0


def _turns(writer: Chronicler, cult: Cult) -> Iterator[Turn]:
    say, main, told = writer.saga, cult.main, told_families(cult)

    def turn(kind: str, line: Line, sect: str) -> Turn:
        return Turn(kind, line, say("turns", kind, sect=main.name(sect)), main.name(sect))

    if cult.haunts and (left := writer.departures.get(cult.figure)) and left.tick <= main.root.start.tick:
        text = say("gone", left.how, name=cult.figure, shade=say.name(cult.shade))
        yield turn("gone", say.dated(left.tick, text, event=left.id), main.root.start.id)
    for family in told:
        root, start = family.root, family.root.start
        if family is told[0]:
            yield turn("founded", family.beginning(root, pedigree=cult.seed == "unseen"), start.id)
        else:
            text = say("rival", name=start.villager, **_creed(writer, family))
            yield turn("rival", say.dated(start.tick, text, event=start.id), start.id)
        if root.ending and (line := family.ending(root)):
            yield turn("merged" if root.ending.into else "died", line, start.id)
    branches = main.chief_members(MOST_SPLINTERS)
    divided: set[str] = set()
    for sect in sorted(branches[1:], key=lambda each: each.start.tick):
        assert isinstance(sect.start, e.BrokeAway)
        line = main.beginning(sect)
        if end := sect.ending:
            how = "died" if not end.into else "returned" if end.into == sect.start.parent else "merged"
            line = replace(line, text=f"{line.text} {say('splinter', how, days=end.tick - sect.start.tick)}")
        yield turn("schism again" if sect.start.parent in divided else "schism", line, sect.start.parent)
        divided.add(sect.start.parent)
    featured = [each for each in main.root.all(e.ProphecyReckoned) if each.prophecy.id in writer.featured]
    for event in {each.id: each for each in (*featured, *main.chief_prophecies(branches))}.values():
        yield turn("prophet", main.prophecy(event), event.rite)
    last = main.root.customs[-1]
    breaches = [x.start for x in branches if isinstance(x.start, e.BrokeAway) and x.start.parent == main.root.start.id]
    settled = {x.tenet for x in breaches if x.rival.part(x.tenet) == last.part(x.tenet)}  # the schism has told it
    for tenet in (each for each in LASTING if last.part(each) != cult.custom.part(each) and each not in settled):
        reform = next(each for each in reversed(main.root.reforms) if tenet in each.custom.differences(each.prior))
        text = capital(say("reform", tenet if last.part(tenet) else "forgotten", **_creed(writer, main, last)))
        yield turn("reform", say.dated(reform.tick, text, event=reform.id), main.root.start.id)


def title_of_run(run: Sequence[Turn]) -> str:
    return capital(min(reversed(run), key=lambda turn: TURNS.index(turn.kind)).title)


def _creed(writer: Chronicler, family: Family, custom: Custom | None = None) -> dict[str, str]:
    """The slots for a sect's name, rite and reason: as they first were, unless a later `custom` is given."""
    custom, words = custom or family.root.customs[0], writer.say.speech.faith
    return {
        "sect": family.name(family.root.start.id),
        "doing": words.doing(custom),
        "creed": words.tenet(custom, "reason"),
    }


def in_brief(writer: Chronicler, cult: Cult) -> Line:
    """Its founding, what sets it apart, and its end. The days are in the text, since it runs on past later chapters."""
    say, family, start = writer.saga, cult.main, cult.main.root.start
    how = "haunted" if cult.haunts and cult.figure in writer.departures else "founded"
    slots = {"tick": start.tick, "name": start.villager, "figure": say.name(cult.figure)}
    parts = [say("brief", how, **slots, **_creed(writer, family))]
    if cult.custom.taboo and cult.custom.taboo.of == "person":
        parts.append(say("brief", "taboo", it=say.speech.faith.tenet(cult.custom, "taboo")))
    return Line(text=" ".join([*parts, *_marks(writer, cult), _fate(writer, family)]), event=start.id)


def _marks(writer: Chronicler, cult: Cult) -> Iterator[str]:
    say, family = writer.saga, cult.main
    first, last = cult.custom, family.root.customs[-1]
    if splinters := family.chief_members(1)[1:]:
        start = splinters[0].start
        assert isinstance(start, e.BrokeAway)
        yield say("brief", "split", tick=start.tick, **faith.breach(start, say))
        if start.tenet == "reason":
            return
    if first.reason and not last.reason:
        yield say("brief", "forgotten")
    elif first.reason and last.reason and last.reason.cause != first.reason.cause:
        how = "shade" if last.reason.cause == cult.shade else "unseen" if last.reason.supernatural else "reason"
        yield say("brief", how, name=say.name(cult.figure), creed=say.speech.faith.tenet(last, "reason"))


def _fate(writer: Chronicler, family: Family) -> str:
    say, root = writer.saga, family.root
    end = root.ending
    if end is None:
        return say("brief", "living" if root.keepers > 1 else "last", peak=root.peak)
    how = "merged" if end.into else "outlived" if root.all(e.FoundersOutlived) else "died"
    other = {"other": family.name(end.into), "creed": family.creed(end.into)} if end.into else {}
    return say("brief", how, peak=root.peak, tick=end.tick, **other)


def founded(writer: Chronicler, cult: Cult) -> str:
    """Why it began, for the opening."""
    say, reason = writer.saga, cult.custom.reason
    how = "haunted" if cult.haunts else "unseen" if cult.seed == "unseen" else "plain"
    slots = {"name": say.name(cult.figure), "cause": say.name(reason.cause if reason else cult.figure)}
    return say("summary", how, **slots, **_creed(writer, cult.main))


def summary(writer: Chronicler, cult: Cult) -> str:
    """The chief cult's whole life, for the opening."""
    say, main, told = writer.saga, cult.main, told_families(cult)
    root = main.root
    end, days = root.ending, (root.ending.tick if root.ending else writer.tick) - root.start.tick
    breaches = [x.start for x in main.chief_members(MOST_SPLINTERS) if isinstance(x.start, e.BrokeAway)]
    fate = []
    if breaches := [each for each in breaches if each.parent == root.start.id]:
        over = faith.breach(breaches[0], say)["over"]
        fate.append(say("summary", "split" if len(breaches) == 1 else "splits", over=over))
    if len(told) > 1 and not (end and end.into):
        fate.append(say("summary", "rivals", **say.names([x.name(x.root.start.id) for x in told if x is not main])))
    how = ("living" if root.keepers > 1 else "last") if not end else "merged" if end.into else "died"
    fate.append(say("summary", how, days=days, other=main.name(end.into) if end and end.into else ""))
    return " ".join([founded(writer, cult), say("summary", "fate", fate=say.listed(fate))])
