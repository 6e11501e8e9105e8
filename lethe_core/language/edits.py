"""Why an edit came to nothing, or an act that needed one."""

from functools import partial

from lethe_core.language.speech import Speech
from lethe_core.village.editing.acts import MemoryEdit
from lethe_core.village.events import Lapsed


def lapse(event: Lapsed, speech: Speech) -> str | None:
    """None if its reason has nothing to do with editing."""
    act, phrase = event.intervention, partial(speech.phrase, "edits", "lapses")
    if event.reason == "no match" and isinstance(act, MemoryEdit):
        is_all = act.to is None or (act.audience and act.audience.everyone)
        who = phrase("who", "anyone" if is_all else "several" if act.audience else "one", name=act.to or "")
        slots = {"about": act.about.text if act.about else "", "person": act.person or "", "memory": act.memory or ""}
        return phrase("no match", next(key for key, value in slots.items() if value), who=who, **slots)
    if speech.has_phrase("edits", "lapses", event.reason):
        return phrase(event.reason, name=event.lacking or getattr(act, "to", None) or "")
    return None
