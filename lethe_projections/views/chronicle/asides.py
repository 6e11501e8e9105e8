"""What happens beside the chief stories: other acts of the gods, scars, and the passing of a generation."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from msgspec.structs import replace

from lethe_core.history.registers import Register
from lethe_core.village import events as e
from lethe_core.village.editing.acts import Edit, MemoryEdit
from lethe_projections.views.acts import is_play
from lethe_projections.views.chronicle.chronicler import Chapter, Chronicler
from lethe_projections.views.prose import Line

MOST_ACTS = 8
MOST_PLAY = 3
MOST_SCARS = 2
MOST_HANDOVERS = 6

_SCARS: Register[e.Event] = Register((e.Remembered, e.DreadFormed), mentioning=('"core":true', '"dread":'))


def asides(
    writer: Chronicler, landmarks: Sequence[e.Event], followed: Collection[str], unscarred: Collection[str] = ()
) -> Chapter:
    """`followed` are the acts that have been told elsewhere, and `unscarred` the origins whose scars have."""
    recent = [event for event in landmarks if event.tick >= writer.since and event.id not in followed]
    retired = [event for event in recent if isinstance(event, e.Left) and not event.causes]
    divine = acts_of_gods(writer, landmarks, followed).lines
    lines = [*divine, *_scars(writer, unscarred), *_retirements(writer, retired)]
    return Chapter(title=writer.say("meanwhile"), lines=tuple(sorted(lines, key=lambda line: line.tick or 0)))


def acts_of_gods(writer: Chronicler, landmarks: Sequence[e.Event], followed: Collection[str]) -> Chapter:
    recent = [event for event in landmarks if event.tick >= writer.since and event.id not in followed]
    acts = [event for event in recent if isinstance(event, e.Intervened | e.Lapsed | e.GodsClashed)]
    divine = [event for event in acts if not is_play(event)]
    chosen = {event.id for event in (*sorted(divine, key=_is_furnishing)[:MOST_ACTS], *_latest_play(writer, acts))}
    say, lines = writer.say, writer.narrated(event for event in acts if event.id in chosen)
    if len(divine) > MOST_ACTS:
        lines.append(say.dated(writer.tick, say("more acts", times=say.counted(len(divine) - MOST_ACTS, "more time"))))
    return Chapter(title=writer.tell("gods"), lines=tuple(lines))


def _latest_play(writer: Chronicler, acts: Sequence[e.Event]) -> Iterator[e.Event]:
    """Less any saying whose words the reader has had."""
    heard = set(writer.quoted)
    for event in [*filter(is_play, acts)][-MOST_PLAY:]:
        for line in writer.narrated([event]):
            if line.quote not in heard:
                yield event
            heard.update(filter(None, [line.quote]))


def _is_furnishing(event: e.Event) -> bool:
    """An edit of the setting or its people, which gives way to any other act."""
    act = getattr(event, "intervention", None)
    return isinstance(act, Edit) and not isinstance(act, MemoryEdit)


def _retirements(writer: Chronicler, retired: Sequence[e.Left]) -> list[Line]:
    say = writer.say
    if len(retired) == 1:
        return writer.narrated(retired)
    handovers = [say("from to", giver=each.villager, taker=each.successor) for each in retired if each.successor]
    if not handovers:
        return []
    text = say("retirements", tick=retired[-1].tick, handovers=say.listed(handovers, MOST_HANDOVERS))
    return [say.dated(retired[0].tick, text)]


def _scars(writer: Chronicler, skipped: Collection[str]) -> Iterator[Line]:
    """The first few experiences that became core memories, and any dread that they left."""
    struck: dict[str, list[e.Remembered]] = defaultdict(list)
    dreads = {}
    for event in _SCARS.at(writer.branch, writer.tick).under("", writer.since):
        if isinstance(event, e.Remembered) and event.memory.core and event.memory.origin not in skipped:
            struck[event.memory.origin].append(event)
        elif isinstance(event, e.DreadFormed):
            dreads[event.causes[0]] = event
    for events in list(struck.values())[:MOST_SCARS]:
        [line] = writer.narrated(events[:1])
        yield replace(line, text=writer.say.common("core", **writer.say.names([event.villager for event in events])))
        yield from writer.narrated([dreads[event.id] for event in events if event.id in dreads][:1])
