"""A setting, arranged for the questions that the rules keep asking of it."""

from lethe_core.village.setting import Setting


class Lookups:
    __slots__ = ("all_places", "around", "causes", "kin", "ladders", "places")

    def __init__(self, setting: Setting) -> None:
        self.places = {each.name: each.places for each in setting.neighbourhoods}
        self.all_places = frozenset(setting.places)
        ring = list(self.places)
        self.around = {name: (name, ring[at - 1], ring[(at + 1) % len(ring)]) for at, name in enumerate(ring)}
        self.causes = setting.causes
        ladders = (*setting.details, *setting.embellishments)
        self.ladders = {rung: ladder for ladder in reversed(ladders) for rung in ladder}
        self.kin: dict[str | None, tuple[str, ...]] = {}
        """The deeds that each could be taken for, as far as that has been worked out."""
