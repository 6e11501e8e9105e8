"""What everyone knows of their neighbours: who is whose family, how old they are, and who leads a faction."""

from typing import NamedTuple

from lethe_core.village.setting import Setting

LIFETIME = 110
"""An age beyond it may be a secret."""
LEADER = "leader"
"""The label of a faction's note that names who leads it."""


class Relative(NamedTuple):
    name: str
    relation: str
    of: str


def age_of(setting: Setting, name: str) -> int | None:
    """As the scenario gives it. "70s" is 70."""
    written = setting.notes_on("person", name).get("age", "").removesuffix("s")
    return int(written) if written.isdecimal() and len(written) <= 3 and 0 < int(written) <= LIFETIME else None


def leaders_of(setting: Setting, faction: str) -> list[str]:
    notes = (note for note in setting.notes if (note.of, note.name, note.label) == ("faction", faction, LEADER))
    return [name for note in notes if note.heeded for name in note.text.split("; ")]
