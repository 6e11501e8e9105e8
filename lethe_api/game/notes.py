"""What a scenario keeps for its game master."""

from lethe_api.watching import Watching
from lethe_core.errors import resolve_person
from lethe_core.village.setting import Note


class Noting(Watching):
    def notes(self, name: str | None = None) -> list[Note]:
        """The scenario's notes, or those on one person, place or faction. No villager ever says them."""
        village = self._state(None)
        setting = village.setting
        if name is None:
            return [*setting.notes, *self._names()]
        noted = (note.name for note in setting.notes if note.of != "story")
        factions = (faction.name for faction in setting.factions)
        meant = resolve_person(
            name, (*noted, *village.villagers, *setting.offstage, *setting.places, *factions), "name"
        )
        return [note for note in setting.notes if note.name == meant]

    def _names(self) -> list[Note]:
        """A story keeps its own name, and measures go by it."""
        tales = filter(None, (each.intervention.tale for each in self._branch.founding().script))
        return list(dict.fromkeys(Note("story", x.text, "name", x.name, True) for x in tales if x.name))
