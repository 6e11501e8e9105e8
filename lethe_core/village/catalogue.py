"""Every kind of event, by its stored name."""

from lethe_core.village import events as e
from lethe_core.village.editing import events as editing
from lethe_core.village.faith import events as faith
from lethe_core.village.intent import events as intent


def _tagged(base: type[e.Event]) -> list[type[e.Event]]:
    found = []
    for subclass in base.__subclasses__():
        found += _tagged(subclass) or [subclass]
    return found


TAGS: dict[type[e.Event], str] = {kind: str(kind.__struct_config__.tag) for kind in _tagged(e.Event)}
EVENT_TYPES = {tag: kind for kind, tag in TAGS.items()}


def concerns(event: e.Event) -> tuple[str, ...]:
    """The villagers whose own lives the event is part of."""
    match event:
        case e.Talked():
            return event.first.villager, event.second.villager
        case e.Told():
            return event.teller, event.hearer
        case editing.Linked():
            return event.villager, event.other
        case intent.Questioned():
            return event.villager, event.witness
        case intent.Accused() | intent.Judged():
            return event.villager, event.accused
        case faith.RiteFounded():
            return event.villager, event.companion
        case faith.RiteKept():
            return tuple(event.zeals)
        case faith.BrokeAway():
            return event.villager, event.leader, *event.followers
        case faith.ProphecyReckoned():
            return *event.convinced, *event.hardened, *event.disillusioned
    name = getattr(event, "villager", None)
    return (name,) if name else ()
