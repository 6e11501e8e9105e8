"""The edits, as methods. Each takes effect now, unless it is given a `tick`."""

from collections.abc import Mapping, Sequence
from typing import Any, Unpack

from lethe_api.game import applying
from lethe_api.gods import Goal, Gods, When, Whom
from lethe_api.receipts import Receipt
from lethe_core.scenarios.loading import ScenarioSource

Names = str | Sequence[str]
Goals = Goal | Sequence[Goal]


class Editing(Gods):
    def add_place(
        self, name: str, *, neighbourhood: Names | None = None, notes: str | None = None, **options: Unpack[When]
    ) -> Receipt:
        """With no `neighbourhood` it is open to all."""
        return self._edit("place", options, name=name, neighbourhood=neighbourhood, notes=notes)

    def add_neighbourhood(self, name: str, places: Names, **options: Unpack[When]) -> Receipt:
        """Its people will gather at the first of its places, which may be new or shared."""
        return self._edit("neighbourhood", options, name=name, places=places)

    def add_matter(
        self,
        name: str,
        *,
        things: str | Sequence[str | Mapping[str, str]] = (),
        words: Names = (),
        kind: str | None = None,
        **options: Unpack[When],
    ) -> Receipt:
        """A standing topic, or more things and words for one. `kind` is what kind of thing it is, such as food."""
        return self._edit("matter", options, name=name, things=things, words=words, sort=kind)

    def add_player(
        self,
        name: str,
        *,
        pronouns: str | None = None,
        role: str | None = None,
        faction: Names = (),
        notes: str | None = None,
        **options: Unpack[When],
    ) -> Receipt:
        """Someone who can speak, ask, be trusted and be talked about, and whom the simulation never moves."""
        return self._edit("player", options, name=name, pronouns=pronouns, role=role, faction=faction, notes=notes)

    def add_offstage(
        self,
        name: str,
        *,
        pronouns: str | None = None,
        role: str | None = None,
        faction: Names = (),
        dead: bool = False,
        notes: str | None = None,
        **options: Unpack[When],
    ) -> Receipt:
        """Someone who is only spoken of."""
        keys = {"pronouns": pronouns, "role": role, "faction": faction, "dead": dead, "notes": notes}
        return self._edit("offstage", options, name=name, **keys)

    def add_faction(
        self,
        name: str,
        *,
        members: Names = (),
        place: str | None = None,
        standing: Mapping[str, float | str] | None = None,
        mutual: bool = True,
        notes: str | None = None,
        **options: Unpack[When],
    ) -> Receipt:
        """`standing` is how it regards others: from -1 to 1, or a word such as allied or hostile."""
        keys = {"members": members, "place": place, "standing": standing, "mutual": mutual, "notes": notes}
        return self._edit("faction", options, name=name, **keys)

    def join_faction(self, who: Whom, faction: str, **options: Unpack[When]) -> Receipt:
        return self._edit("join", options, who=who, faction=faction)

    def leave_faction(self, who: Whom, faction: str, **options: Unpack[When]) -> Receipt:
        return self._edit("leave", options, who=who, faction=faction)

    def set_standing(
        self, faction: str, toward: str, standing: float | str, *, mutual: bool = True, **options: Unpack[When]
    ) -> Receipt:
        """The trust between their members moves with it."""
        return self._edit("standing", options, **{"from": faction}, to=toward, standing=standing, mutual=mutual)

    def set_haunt(self, faction: str, place: str | None, **options: Unpack[When]) -> Receipt:
        """Where a faction meets."""
        return self._edit("haunt", options, faction=faction, place=place)

    def set_tie(
        self,
        who: Whom,
        toward: str,
        *,
        trust: float | None = None,
        affinity: float | None = None,
        mutual: bool = False,
        link: bool | None = None,
        **options: Unpack[When],
    ) -> Receipt:
        """How villagers regard another villager or a player. `link` joins or parts two under `meetings: network`."""
        keys = {"from": who, "to": toward, "trust": trust, "affinity": affinity, "mutual": mutual, "link": link}
        return self._edit("tie", options, **keys)

    def change(
        self,
        who: str,
        *,
        role: str | None = None,
        inquires: bool | None = None,
        workplace: str | None = None,
        neighbourhood: str | None = None,
        voice: str | None = None,
        pronouns: str | None = None,
        traits: Mapping[str, float] | None = None,
        goals: Goals | None = None,
        add_goals: Goals = (),
        drop_goals: Goals = (),
        **options: Unpack[When],
    ) -> Receipt:
        """Whatever is left out stays as it is, except that `inquires` goes by a new role. `goals` replaces them all."""
        work = {"role": role, "inquires": inquires, "workplace": workplace, "neighbourhood": neighbourhood}
        nature = {"voice": voice, "pronouns": pronouns, "traits": traits}
        aims = {"goals": goals, "add_goals": add_goals, "drop_goals": drop_goals}
        return self._edit("change", options, who=who, **work, **nature, **aims)

    def set_note(self, about: str, text: str | None, *, label: str | None = None, **options: Unpack[When]) -> Receipt:
        """The game master's own note on a person, place or faction. With no text, it is removed."""
        return self._edit("note", options, about=about, text=text, label=label)

    def forget(
        self,
        who: Whom | None = None,
        about: str | None = None,
        *,
        person: str | None = None,
        memory: str | None = None,
        **options: Unpack[When],
    ) -> Receipt:
        """Erase what is `about` some words, all about a `person`, or a `memory` by its id, and whatever rests on it.

        The receipt's `effects` list what went, or in a dry run what would. If nothing matches, `lapsed` says so.
        """
        return self._edit("forget", options, who=who, about=about, person=person, memory=memory)

    def pin(
        self,
        about: str | None = None,
        *,
        who: Whom | None = None,
        person: str | None = None,
        memory: str | None = None,
        **options: Unpack[When],
    ) -> Receipt:
        """Fix memories, picked as for `forget`, so that they never fade or change. `who` defaults to all."""
        return self._edit("pin", options, who=who, about=about, person=person, memory=memory)

    def unpin(
        self,
        about: str | None = None,
        *,
        who: Whom | None = None,
        person: str | None = None,
        memory: str | None = None,
        **options: Unpack[When],
    ) -> Receipt:
        """Let pinned memories fade and change again, from today."""
        return self._edit("unpin", options, who=who, about=about, person=person, memory=memory)

    def apply(self, scenario: ScenarioSource, *, dry_run: bool = False) -> applying.Revision:
        """Apply an edited scenario, as the difference from the founding or from the one last applied, in one step.

        Whatever cannot be applied is left as it is, and listed in `refused`.
        """
        village, made = applying.apply(self._branch, applying.scenario_from(scenario), dry_run=dry_run)
        self._latest = village or self._latest
        return made

    def _edit(self, kind: str, options: When, /, **keys: Any) -> Receipt:
        return self.intervene({"now": "tick" not in options, **options}, kind=kind, **keys)
