"""Events, secrets and rumours as a game master writes them."""

import re
from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, TypeAdapter, ValidationError, ValidationInfo

from lethe_core.errors import unknown
from lethe_core.language.words import words
from lethe_core.scenarios.entries import Entry
from lethe_core.scenarios.forms import Many, Name, problems_of
from lethe_core.scenarios.intervention_forms import KINDS, HappeningForm, InterventionForm, RumourForm
from lethe_core.scenarios.keys import folded, slip_for
from lethe_core.scenarios.meaning_forms import is_nobody
from lethe_core.scenarios.shapes import Flag, Noted, by_key, flag, meanings
from lethe_core.scenarios.written import Written, key_of, spot_of
from lethe_core.village.interventions import EVERYONE

_DAY = re.compile(r"(?:([^\W\d]+) *)?(-?\d+)")


def _day_in(written: Any) -> int | None:
    found = _DAY.fullmatch(str(written).strip())
    return int(found[2][:20]) if found and meanings("days").get(folded(found[1] or "day")) == "day" else None


def _with_levels(entry: Entry) -> None:
    for key in {"secrecy", "importance"} & entry.values.keys():
        entry.values[key] = meanings("levels").get(folded(entry.values[key]), entry.values[key])


class FactForm(HappeningForm, Noted):
    """Something that is so: an event, a secret, or a thing that someone knows."""

    section = "fact story"
    added = ("witnesses",)

    holder: Many[Name] = Field(default_factory=list)
    """Whose it is. They know it."""
    about: Name | None = None
    """Who is meant by a text with no subject, if not its first holder."""
    secret: Flag | None = None
    public: Flag | None = None
    pinned: Flag | None = None  # type: ignore[assignment]
    """By default a secret is, and nothing else."""

    @classmethod
    def from_text(cls, text: str) -> Any:
        return {"text": text}

    @classmethod
    def reshape(cls, entry: Entry) -> None:
        values = entry.values
        if "secret" in values and flag(values["secret"]) is None:
            entry.move("secret", "text")
        if isinstance(values.get("witnesses"), str) and is_nobody(values["witnesses"]):
            values["witnesses"] = []
        if (
            "kind" in values
            and kind_of({"kind": values["kind"]}) is None
            and not slip_for(folded(values["kind"]), KINDS)
        ):
            entry.set_aside("kind")
        _with_levels(entry)
        _with_title_aside(entry)
        if "tick" in values:
            day = _day_in(values["tick"])
            is_past = "past" in (meanings("days").get(folded(word)) for word in words(str(values["tick"])))
            if is_past or (day is not None and day < 0):
                entry.set_aside("tick")
            elif day is not None:
                values["tick"] = day


class GossipForm(RumourForm, Noted):
    """With no `to`, it is for whoever it comes from to spread, or else has gone round already."""

    section = "rumour story"

    true: Flag | None = None
    """If so, it really happened."""

    @classmethod
    def from_text(cls, text: str) -> Any:
        return {"text": text}

    @classmethod
    def reshape(cls, entry: Entry) -> None:
        values = entry.values
        if "true" in values and flag(values["true"]) is None:
            entry.set_aside("true")
        _with_levels(entry)
        _with_title_aside(entry)
        if "to" not in values and "from" in values:
            entry.move("from", "to")
        values.setdefault("to", EVERYONE)


def _with_title_aside(entry: Entry) -> None:
    """A `name` that could name nothing is the game master's note."""
    if "name" in entry.values:
        try:
            TypeAdapter(Name).validate_python(entry.values["name"])
        except ValidationError:
            entry.set_aside("name")


def _under(field: str) -> Any:
    def entries(key: Any, value: Any) -> Iterator[Any]:
        for each in value if isinstance(value, list) else [value]:
            yield {Written.at(spot_of(key), field): key, **(each if isinstance(each, dict) else {"text": each})}

    return entries


def _as_sentence(key: Any, value: Any) -> Iterator[Any]:
    """A text with a colon in it looks like a map."""
    is_text = isinstance(value, str) and not (str(key).islower() and " " not in str(key))
    yield Written.at(spot_of(key), f"{key}: {value}") if is_text else {key: value}


def is_dated(written: Any) -> bool:
    """Whether it tells of one happening, and not of a kind."""
    keys = FactForm.known_keys()
    return isinstance(written, dict) and any(keys.field(key) in ("tick", "witnesses") for key in written)


def kind_of(written: Any) -> str | None:
    """The kind of intervention that a map says it is."""
    pairs = written.items() if isinstance(written, dict) else ()
    kind = key_of(str(next((value for key, value in pairs if folded(key) in ("kind", "type")), "")))
    kind = kind.replace("rumor", "rumour")
    return kind if kind in KINDS else None


def _with_kind_mended(written: Any, info: ValidationInfo) -> Any:
    """`type` will do for `kind`. A slip in it is told and put right, so that the rest can be read."""
    if not isinstance(written, dict) or (problems := problems_of(info)) is None:
        return written
    mended = {}
    for key, value in written.items():
        if folded(key) not in ("kind", "type") and slip_for(folded(key), ["kind"]) and kind_of({"kind": value}):
            problems.add(spot_of(key), f"Unknown key '{key}'. Did you mean 'kind'?")
        elif folded(key) not in ("kind", "type") or "kind" in mended:
            mended[key] = value
            continue
        meant = None if kind_of({"kind": value}) else slip_for(folded(value), KINDS)
        if meant:
            problems.add(spot_of(value), str(unknown(str(value), KINDS, "kind of intervention")))
        mended[Written.at(spot_of(key), "kind")] = meant or value
    return mended


Facts = Annotated[Many[FactForm], by_key(FactForm, _as_sentence)]
Secrets = Annotated[Many[FactForm], by_key(FactForm, _under("holder"))]
Events = Annotated[Many[FactForm], by_key(FactForm, _under("tick"))]
Gossip = Annotated[Many[GossipForm], by_key(GossipForm, _as_sentence)]
Script = Many[Annotated[InterventionForm, BeforeValidator(_with_kind_mended)]]
