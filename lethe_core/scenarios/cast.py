"""The names that an intervention may use."""

from dataclasses import dataclass, replace
from functools import cached_property

from msgspec.structs import replace as revised

from lethe_core.errors import LetheError, name_key, resolve, unknown
from lethe_core.scenarios.reading import Vocabulary
from lethe_core.village.interventions import Intervention, Stranger, tale_of
from lethe_core.village.setting import Matter, Setting


@dataclass(frozen=True)
class Cast:
    setting: Setting
    present: tuple[str, ...]
    gone: tuple[str, ...] = ()

    @cached_property
    def vocabulary(self) -> Vocabulary:
        setting = self.setting
        people = (*self.present, *self.gone, *setting.offstage)
        return Vocabulary(people, setting.places, setting.matters, setting.causes, setting.times)

    @cached_property
    def _present(self) -> dict[str, str]:
        return {name_key(name): name for name in self.present}

    def villager(self, name: str) -> str:
        """Someone whom a god can act on."""
        key = name_key(name)
        if key in self._present:
            return self._present[key]
        if any(key == name_key(each) for each in self.gone):
            raise LetheError(f"{name} is no longer here. Choose a villager who is.")
        if any(key == name_key(each) for each in self.setting.offstage):
            raise LetheError(f"{name} is offstage, and can be named but never acts. Choose a villager.")
        raise unknown(name, self.present, "villager")

    def person(self, name: str) -> str:
        """Someone who can be named."""
        return resolve(name, self.vocabulary.people, "villager")

    def place(self, name: str | None) -> str | None:
        return name and resolve(name, self.setting.places, "place")

    def neighbourhood(self, name: str | None) -> str | None:
        return name and resolve(name, [each.name for each in self.setting.neighbourhoods], "neighbourhood")

    def joined_by(self, name: str) -> "Cast":
        return self if name in self.vocabulary.people else replace(self, present=(*self.present, name))

    def after(self, intervention: Intervention) -> "Cast":
        """With any stranger or new matter that the intervention brings, so that later ones can refer to it."""
        cast = self.joined_by(intervention.name) if isinstance(intervention, Stranger) else self
        tale = tale_of(intervention)
        matter = tale and tale.story.matter
        if not matter or any(each.name == matter for each in self.setting.matters):
            return cast
        return replace(cast, setting=revised(self.setting, matters=(*self.setting.matters, Matter(matter))))
