"""Villagers, players and their relationships, as a game master writes them."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from lethe_core.language.packs import SPANISH
from lethe_core.language.words import bare, words
from lethe_core.scenarios.entries import Entry
from lethe_core.scenarios.forms import MAX_NAME, Many, Name, Names, People, Share, Signed, Text, at_most
from lethe_core.scenarios.goal_forms import WrittenGoal
from lethe_core.scenarios.intervention_forms import Pronoun, TraitsForm
from lethe_core.scenarios.keys import folded, slip_for
from lethe_core.scenarios.lore.forms import Facts
from lethe_core.scenarios.shapes import Flag, Noted, Remark, by_key, by_name, flag, in_words, meanings
from lethe_core.scenarios.written import Written, spot_of

Fate = Literal["alive", "dead", "killed", "missing", "offstage"]

_LONGEST_ROLE = 4


class RelationshipForm(Noted):
    """By its two ends, or in a sentence. One that is listed under a person is from them."""

    section = "relationship"

    source: Name | None = Field(None, alias="from")
    to: Name | None = None
    between: Annotated[People[Name], Field(min_length=2), at_most(24)] | None = None
    type: Remark | None = None
    text: Text | None = None
    trust: Share | None = None
    affinity: Signed | None = None
    mutual: Flag | None = None

    @classmethod
    def from_text(cls, text: str) -> Any:
        return {"text": text}

    @classmethod
    def reshape(cls, entry: Entry) -> None:
        if entry.values.keys().isdisjoint(("type", "text", "between")):
            entry.values.setdefault("mutual", False)


def _as_triple(written: Any) -> Any:
    """As in [Ann, Ben, rivals]."""
    is_triple = isinstance(written, list) and len(written) in (2, 3)
    return dict(zip(("from", "to", "type"), written, strict=False)) if is_triple else written


def _toward(key: Any, value: Any) -> Iterator[Any]:
    """Either `Ben: hates` or `hates: Ben`."""
    if isinstance(value, Mapping):
        yield {"to": key, **value}
    elif key in PersonForm.known_keys() and str(key).islower():
        yield from ({"to": each, "type": key} for each in (value if isinstance(value, list) else [value]))
    else:
        yield {"to": key, "type": value}


def _of_anyone(key: Any, value: Any) -> Iterator[Any]:
    """Either `Ann: {Ben: hates}` or `Ann and Ben: rivals`."""
    if isinstance(value, Mapping | list):
        own = _OWN.func(value)  # type: ignore[call-arg]
        for each in own if isinstance(own, list) else [own]:
            yield {"from": key, **(each if isinstance(each, Mapping) else {"text": each})}
    else:
        yield Written.at(spot_of(key), f"{key}: {in_words(value)}")


_OWN = by_key(RelationshipForm, _toward)
_Relationship = Annotated[RelationshipForm, BeforeValidator(_as_triple)]
Relationships = Annotated[Many[_Relationship], by_key(RelationshipForm, _of_anyone)]


def _gender(written: Any) -> Any:
    if not isinstance(written, str) or folded(written) in meanings("genders"):
        return written
    raise ValueError(f"'{written[:MAX_NAME]}' is none of male, female and nonbinary. Write one, or give `pronouns`")


def _age(written: Any) -> Any:
    age = in_words(written)
    if (
        (flag(age) is not None and not age.isdigit())
        or age.startswith(("-", "\u2212"))
        or age.lower() in ("nan", "inf", "infinity")
    ):
        raise ValueError(f"'{age[:MAX_NAME]}' is no number of years")
    return age


@lru_cache(maxsize=256)
def _fate_in(status: str) -> str | None:
    statuses = meanings("statuses")
    return statuses.get(folded(status)) or statuses.get(folded(next(iter(words(status)), "")))


def _status(written: Any) -> Any:
    status = in_words(written)
    if not _fate_in(status) and (meant := slip_for(folded(status), meanings("statuses"))):
        raise ValueError(f"'{status}' is no status. Did you mean '{meant}'? If not, put it under `notes`")
    return status


class PersonForm(Noted):
    added = ("goals", "wishes", "secrets", "knows", "faction", "personality", "heard", "relationships")

    name: Name
    role: Name | None = None
    pronouns: Pronoun | None = None
    gender: Annotated[Name, BeforeValidator(_gender)] | None = None
    age: Annotated[Name, BeforeValidator(_age)] | None = None
    faction: Names[Name] = Field(default_factory=list)
    secrets: Facts = Field(default_factory=list)
    knows: Facts = Field(default_factory=list)
    """Facts, and people."""
    relationships: Annotated[Many[RelationshipForm], _OWN] = Field(default_factory=list)
    trust: dict[Name, Share] = Field(default_factory=dict)
    regards: dict[Name, Many[Text]] = Field(default_factory=dict)
    """What stands under such keys as `hates` and `sister`. Whatever is not a person or a faction is a note."""

    section = "person"

    @classmethod
    def reshape(cls, entry: Entry) -> None:
        if SPANISH in entry.packs and folded(entry.values.get("gender")) == "m":
            entry.refuse("gender", "'M' could be masculino or mujer. Write which.")
        if flag(entry.values.get("secrets")) is not None:
            entry.set_aside("secrets")
        for label in [label for label, value in entry.values.get("regards", {}).items() if not _is_names(value)]:
            value = entry.values["regards"].pop(label)
            if isinstance(value, Mapping) and all(key in cls.known_keys() for key in value):  # family: {wife: Sue}
                entry.values["regards"] |= {key: each for key, each in value.items() if each}
            else:
                entry.values.setdefault("notes", {})[label] = value

    @property
    def pronoun(self) -> Literal["he", "she", "they"] | None:
        genders: Mapping[str, Any] = meanings("genders")
        return self.pronouns or genders.get(folded(self.gender or ""))


def _is_names(value: Any) -> bool:
    return all(isinstance(each, str) and each for each in (value if isinstance(value, list) else [value]))


def _is_adjectives(traits: Mapping[Any, Any]) -> bool:
    """As in {brave: 0.8}, where no key is one of the five or a slip for one."""
    keys = TraitsForm.known_keys()
    return bool(traits) and not any(key in keys or keys.nearest(str(key)) for key in traits)


def _is_high(level: Any) -> bool:
    number = meanings("levels").get(folded(level), str(level))
    return flag(level) is True or bool(re.fullmatch(r"0?\.[6-9]\d*|1\.0*", number))


class PlayerForm(PersonForm):
    section = "player person"


class VillagerForm(PersonForm):
    section = "villager person"

    traits: TraitsForm | None = None
    personality: Many[Remark] = Field(default_factory=list)
    """Traits as adjectives."""
    voice: Text | None = None
    goals: Many[WrittenGoal] = Field(default_factory=list)
    wishes: Many[Text] = Field(default_factory=list)
    """Each is a goal if it follows "I want to", and a note if not."""
    neighbourhood: Name | None = None
    workplace: Name | None = None
    inquires: Flag | None = None
    """Whether it is their office to look into misdeeds. Left out, it goes by their role."""
    heard: Many[Text] = Field(default_factory=list)
    dead: Flag | None = None
    alive: Flag | None = None
    status: Annotated[Remark, BeforeValidator(_status)] | None = None
    died: Remark | None = None
    killed_by: Name | None = None
    offstage: Flag | None = None
    params: dict[str, Any] = Field(default_factory=dict)

    @classmethod
    def reshape(cls, entry: Entry) -> None:
        super().reshape(entry)
        values = entry.values
        if isinstance(traits := values.get("traits"), Mapping) and _is_adjectives(traits):
            entry.set_aside("traits")
            entry.add("personality", [word for word, level in traits.items() if _is_high(level)])
        elif isinstance(traits, Mapping):
            levels = meanings("levels")
            values["traits"] = {key: levels.get(folded(level), level) for key, level in traits.items()}
        elif isinstance(traits, str | list):
            entry.move("traits", "personality")
        if isinstance(values.get("personality"), Mapping):
            keys = TraitsForm.known_keys()
            is_numbers = "traits" not in values and all(key in keys for key in values["personality"])
            entry.move("personality", "traits") if is_numbers else entry.set_aside("personality")
        if flag(values.get("died")) is not None:
            entry.move("died", "dead")
        elif isinstance(values.get("dead"), str) and _fate_in(values["dead"]) in ("dead", "killed"):
            entry.move("dead", "died")

    @property
    def fates(self) -> list[Fate]:
        """Whatever its keys say has become of them. The last says most."""
        status, death = _fate_in(self.status or ""), _fate_in(self.died or "")
        said: dict[Fate, bool] = {
            "alive": self.alive is True or self.dead is False or status == "alive",
            "offstage": bool(self.offstage) or status == "offstage",
            "missing": status == "missing",
            "dead": bool(self.dead or self.died) or self.alive is False or status == "dead",
            "killed": bool(self.killed_by) or "killed" in (status, death),
        }
        return [fate for fate, is_said in said.items() if is_said]

    @property
    def fate(self) -> Fate:
        return self.fates[-1] if self.fates else "alive"


def _briefly(rest: Any) -> dict[str, Any]:
    """What follows a name: a status, a role or a description."""
    if not isinstance(rest, str):
        return {"notes": rest}
    if folded(rest) in meanings("statuses"):
        return {"status": rest}
    role, comma, more = rest.partition(",")
    if _fate_in(more.strip()) or ("(" in rest and _fate_in(rest.partition("(")[2])):
        role, _, more = rest.replace("(", ",").partition(",")
        return {"role": bare(role.strip()), "status": more.strip(" )")}
    is_role = len(bare(rest).split()) <= _LONGEST_ROLE and not comma and rest[-1:].isalpha()
    return {"role": Written.at(spot_of(rest), bare(rest))} if is_role else {"description": rest}


def _played(rest: Any) -> dict[str, Any]:
    return {"notes": rest}


def _not_two_names(written: Any) -> Any:
    for name, rest in written.items() if isinstance(written, Mapping) else ():
        if name not in PlayerForm.known_keys() and isinstance(rest, str) and rest.istitle():
            raise ValueError(
                f"either {name} or {rest} could be the character. Write each as {{name: CHARACTER, player: WHO PLAYS}} "
                "or {name: CHARACTER, class: WHAT THEY ARE}"
            )
    return written


Villagers = Annotated[People[VillagerForm], by_name(VillagerForm, _briefly)]
Players = Annotated[People[PlayerForm], by_name(PlayerForm, _played), BeforeValidator(_not_two_names)]
