"""Memories as lines of plain text, unwrapped, to go straight into a model's context."""

from typing import TYPE_CHECKING

from lethe_api.cli.terminal import inert

if TYPE_CHECKING:
    from lethe_api.assistant.views import Card


def line(card: "Card") -> str:
    from lethe_api.assistant.lean import own_name

    said = ": ".join(filter(None, [own_name(card.name, card.summary), card.summary]))
    standing = [
        card.custom_type or card.kind,
        "pinned" if card.pinned else f"strength {card.strength:.2f}",
        card.id,
        *([f"happened {card.happened}"] if card.happened else []),
        *_marks(card),
    ]
    return inert(" ".join(f"- {said} ({', '.join(standing)})".split()))


def _marks(card: "Card") -> list[str]:
    """How it stands to the facts before and after it."""
    others = {
        "superseded by": card.superseded_by,
        "probably outdated by": card.outdated_by,
        "probably replaces": " and ".join(card.outdates),
        "replaced": " and ".join(card.replaces),
    }
    return [f"{relation} {ids}" for relation, ids in others.items() if ids]
