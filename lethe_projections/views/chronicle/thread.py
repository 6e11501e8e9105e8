"""One case as a chapter: what happened, how it came out, how it changed hands and shape, and what brought it back."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from lethe_core.language.text import capital
from lethe_core.village.intent.events import Judged
from lethe_core.village.interventions import Rumour, Say, Whisper
from lethe_projections.views.affairs import Affair
from lethe_projections.views.chronicle.cases import Case, Source
from lethe_projections.views.chronicle.chronicler import Chapter, Chronicler
from lethe_projections.views.chronicle.hearings import hearings, reckoning
from lethe_projections.views.chronicle.life import Life
from lethe_projections.views.chronicle.plot import giving_up, inquiries, moves
from lethe_projections.views.chronicle.standing import standing
from lethe_projections.views.chronicle.turns import leak_of, turning_points
from lethe_projections.views.intrigue import is_speech
from lethe_projections.views.meaning import addressees
from lethe_projections.views.narration import accuses
from lethe_projections.views.planting import is_landing, landing
from lethe_projections.views.prose import Line


class Room(NamedTuple):
    turns: int
    versions: int
    moves: int


ROOM = (Room(7, 4, 9), Room(3, 2, 3), Room(2, 2, 2))
"""For each case in turn."""
LEGEND = Room(1, 2, 2)
"""For a case that a long history has left far behind."""
TURNS_BESIDE_AN_INQUIRY = 3


def threads(writer: Chronicler, cases: Sequence[Case], lives: Mapping[Case, Life]) -> Iterator[Chapter]:
    for case, title, room in zip(cases, _titles(writer, cases), ROOM, strict=False):
        yield from _thread(writer, case, lives[case], title, room)


def legends(writer: Chronicler, cases: Sequence[Case], lives: Mapping[Case, Life]) -> Iterator[list[Chapter]]:
    """Each case's chapters, in a long history. Only a death is still told in full."""
    for case, title in zip(cases, _titles(writer, cases), strict=True):
        room = ROOM[0] if case.final and case is cases[0] else LEGEND
        yield list(_thread(writer, case, lives[case], title, room))


def _titles(writer: Chronicler, cases: Sequence[Case]) -> Iterator[str]:
    titles = Counter(case.title for case in cases)
    for case in cases:
        title = capital(case.title)
        yield writer.say("title again", title=title, tick=case.lead.tick) if titles[case.title] > 1 else title


def _thread(writer: Chronicler, case: Case, life: Life, title: str, room: Room) -> Iterator[Chapter]:
    """The chief case, if it was looked into, has a chapter each for the deed, the inquiry, the hearing and today."""
    affair = case.affair or Affair(case.lead.story, case.lead.tick)
    opened = list(inquiries(writer, affair))
    in_full = bool(opened) and room is ROOM[0]
    openings = list(map(writer.once, _openings(writer, case, life)))
    plot = [*opened, *moves(writer, affair, room.moves, quoting=in_full), *giving_up(writer, affair)]
    turns = _turns(
        writer, case, life, TURNS_BESIDE_AN_INQUIRY if in_full else room.turns, lesser=not (opened or room is LEGEND)
    )
    trial = list(hearings(writer, affair, in_full=in_full))
    spread = [] if room is LEGEND else [*_reach(writer, case, life), *_reminders(writer, life)]
    ending = [*spread, *standing(writer, case, room.versions)]
    if not in_full:
        lines = (*_in_order([*openings, *plot, *turns, *trial]), *reckoning(writer, affair), *ending)
        yield Chapter(title=title, lines=lines)
        return
    # What follows the last verdict, or the end of the inquiry, belongs to what is believed now.
    began, over = opened[0].tick or 0, trial[-1].tick if trial else affair.last
    before, during, after = _parted([*plot, *turns], began, over or 0)
    say, verdicts = writer.tell, len(affair.all(Judged))
    yield Chapter(title=title, lines=_in_order([*openings, *before]))
    if verdicts > 1:  # the inquiry goes on between them
        first, rest, _ = _parted(during, (trial[0].tick or 0) + 1, writer.tick)
        during, trial = first, list(_in_order([*rest, *trial]))
    paid = tuple(reckoning(writer, affair))
    yield Chapter(title=say("chapters", "inquiry"), lines=(*_in_order(during), *(() if trial else paid)))
    yield Chapter(title=say("chapters", "hearing", n=verdicts), lines=(*trial, *paid) if trial else ())
    yield Chapter(title=say("chapters", "aftermath"), lines=(*_in_order(after), *ending))


def _in_order(lines: Sequence[Line]) -> tuple[Line, ...]:
    return tuple(sorted(lines, key=lambda line: line.tick or 0))


def _parted(lines: Sequence[Line], first: int, last: int) -> list[list[Line]]:
    """Those before these days, those of them, and those after."""
    parts: list[list[Line]] = [[], [], []]
    for line in lines:
        parts[((line.tick or 0) >= first) + ((line.tick or 0) > last)].append(line)
    return parts


def _openings(writer: Chronicler, case: Case, life: Life) -> Iterator[Line]:
    """How each account began, with the observer's word on it."""
    say, words = writer.say, set()
    for source in sorted(case.told, key=lambda source: source.tick):
        if source.tick < writer.since and source is not case.lead:
            continue
        [line] = writer.narrated([writer.branch.event(source.origin, writer.tick)])
        act = source.act and source.act.intervention
        if line.quote in words and isinstance(act, Rumour | Whisper):
            yield replace(
                line, text=say("same story", god=say.name(act.god), to=addressees(act, say.speech)), quote=None
            )
        elif not (line.quote in words and isinstance(act, Say)):
            yield replace(line, aside=_remark(writer, case, source, life))
        words.add(line.quote)
        writer.told.add(source.origin)
        if source.act and source.joined:
            yield from writer.narrated(landing(writer.branch, source.act)[-1:])


def _remark(writer: Chronicler, case: Case, source: Source, life: Life) -> str | None:
    story, truth, say = source.story, case.truth, writer.say
    if source.real:
        struck = [each.villager for each in life.memories if each.memory.origin == source.origin and each.memory.core]
        return say("unforgettable", **say.names(struck)) if struck else None
    if story.indirect:  # an innocent's alibi may be false all the same
        return None
    if truth and story.actor and story.polarity and story.about and story.about == truth.story.about:
        return say("true" if (story.actor == truth.story.actor) == accuses(story) else "false")
    return None


def _turns(writer: Chronicler, case: Case, life: Life, room: int, *, lesser: bool) -> list[Line]:
    """As many of the turning points as there is room for. One that would only repeat a quotation is passed over."""
    lines: dict[str, Line] = {}
    verdict = case.affair and case.affair.conviction
    public = verdict.tick if verdict and verdict.accused == verdict.culprit else writer.tick + 1
    if (leak := leak_of(case, life)) and writer.since <= leak.tick < public and not is_speech(leak):
        [line] = writer.narrated([leak])
        lines[leak.id] = writer.once(
            replace(line, text=writer.say("comes out", teller=leak.teller, hearer=leak.hearer))
        )
    for event in filter(None, turning_points(writer, case, life, lesser=lesser)):
        if is_landing(event) or is_speech(event):  # it is told with its rumour, or its hearing
            continue
        [line] = writer.narrated([event])
        if event.id not in lines and line.quote not in writer.quoted:
            lines[event.id] = writer.once(line)
        if len(lines) == room:
            break
    return [lines[event] for event in sorted(lines, key=life.order.__getitem__)]


def _reach(writer: Chronicler, case: Case, life: Life) -> Iterator[Line]:
    say, hops = writer.say, life.tellings
    if not hops:
        yield from [] if life.bequests else [Line(text=say("untold"))]
        return
    if case.secret and not (life.bequests or leak_of(case, life)):
        yield Line(text=say("secret kept"))
    people = say.counted(len({event.villager for event in life.memories}), "person")
    how, times = "once" if len(hops) == 1 else "often", say.counted(len(hops), "time")
    yield Line(text=say("reach", how, times=times, people=people, tick=hops[-1].tick))


def _reminders(writer: Chronicler, life: Life) -> Iterator[Line]:
    say, reminders = writer.say, [event for event in life.reminders if event.tick >= writer.since]
    if len(reminders) > 1:
        cues = say.listed([say("cues", cue) for cue, _ in Counter(x.cue or "" for x in reminders).most_common()])
        last, times = reminders[-1], say.counted(len(reminders), "time")
        yield Line(text=say("reminders", times=times, cues=cues, name=last.villager, tick=last.tick), event=last.id)
