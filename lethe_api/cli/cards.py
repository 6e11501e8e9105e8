"""Memories as lines of plain text, unwrapped, to go straight into a model's context."""

from datetime import datetime
from typing import TYPE_CHECKING

from lethe_api.cli.terminal import warn
from lethe_projections.legible import legible

if TYPE_CHECKING:
    from lethe_api.assistant.views import Card, Recollection


def line(card: "Card", *, placed: bool = False) -> str:
    """If `placed`, it says when the memory was stored, and in which scope.

    A text with a date in it always says when it was stored, since "tomorrow" is counted from then.
    """
    from lethe_api.assistant.lean import day, own_name
    from lethe_core.assistant.time.reading import stated

    said = ": ".join(filter(None, [own_name(card.name, card.summary), card.summary]))
    stored = day(card.created_at)
    standing = [
        card.custom_type or card.kind,
        "pinned" if card.pinned else f"strength {card.strength:.2f}",
        card.id,
        *([] if card.score is None else [f"score {card.score:.2f}"]),
        *(["faded"] if card.status == "fading" else []),
        *([f"happened {card.happened}"] if card.happened else []),
        *([f"stored {stored}"] if placed or stated(card.summary, datetime.fromisoformat(stored)) else []),
        *([f"in {card.scope}"] if placed and card.scope else []),
        *_marks(card),
    ]
    return legible(" ".join(f"- {said} ({', '.join(standing)})".split()))


def print_recollection(found: "Recollection") -> None:
    """The living and the faded together, best first, under any note on how to take them."""
    from lethe_api.assistant.recalling import NOTHING_MATCHES

    cards = sorted([*found.memories, *found.faded], key=lambda card: -(card.score or 0))
    if found.period:
        print(legible(f"Period: {found.period}"))
    if cards:
        placed = bool(found.period) or len({card.scope for card in cards} - {None}) > 1
        print(*([legible(found.note)] if found.note else []), *(line(card, placed=placed) for card in cards), sep="\n")
        return
    print("Nothing matches.")
    if hint := (found.note or "").replace(NOTHING_MATCHES, "").strip():
        warn(hint)


def _marks(card: "Card") -> list[str]:
    """How it stands to the facts before and after it."""
    others = {
        "superseded by": card.superseded_by,
        "probably outdated by": card.outdated_by,
        "probably replaces": " and ".join(card.outdates),
        "replaced": " and ".join(card.replaces),
    }
    return [f"{relation} {ids}" for relation, ids in others.items() if ids]
