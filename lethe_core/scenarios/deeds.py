"""The deeds that a scenario adds or amends, written as in the lexicon's own file."""

from collections import ChainMap
from collections.abc import Iterable, Mapping
from functools import partial
from typing import Annotated, Any, Literal, Self

from msgspec.structs import replace
from pydantic import BeforeValidator, Field, model_validator

from lethe_core.errors import LetheError, resolve, unknown
from lethe_core.language.lexicon import Lexicon, stock_deeds
from lethe_core.language.nouns import KINDS
from lethe_core.names import likeness
from lethe_core.scenarios.feelings import usual_feeling
from lethe_core.scenarios.fitting import STOCK, TANGIBLE, UNKNOWN, Things
from lethe_core.scenarios.forms import Form, Keyword, Name, Names, Share, Signed, Text
from lethe_core.scenarios.problems import Problems
from lethe_core.scenarios.templates import check_slots, roles_in, slots, unstopped, verb_in
from lethe_core.village.deeds import Deed, Doer, Role

_LINKS = ("about", "softer", "harder")


def _or_nothing(name: Any) -> Any:
    return "" if isinstance(name, str) and likeness(name) == "none" else name


Link = Annotated[Literal[""] | Name, BeforeValidator(_or_nothing)]
"""Another deed. An empty one takes away what `like` gave."""


class DeedForm(Form):
    like: Name | None = None
    text: Text | None = None
    verbs: Names[Name] = Field(default_factory=list)
    doer: Keyword[Doer] | None = None
    needs: Names[Keyword[Role]] | None = None
    about: Link | None = None
    final: bool | None = None
    gravity: Share | None = None
    valence: Signed | None = None
    arousal: Share | None = None
    softer: Link | None = None
    harder: Link | None = None
    things: Names[Name] | None = None
    causes: Names[Name] | None = None
    places: Names[Name] | None = None
    scenes: Names[Name] | None = None

    @model_validator(mode="after")
    def _text_agrees(self) -> Self:
        if self.text:
            check_slots(self.text)
            if self.doer and (self.doer != "none") != _has_doer(self.text) and "cause" not in slots(self.text):
                raise ValueError("a text has {actor} unless the doer is none")
            if differ := sorted({*(self.needs or roles_in(self.text))} ^ {*roles_in(self.text)} - {"place"}):
                raise ValueError(f"'{differ[0]}' should be both in `needs` and in the text, or in neither")
        return self


def _has_doer(text: str) -> bool:
    return bool(slots(text) & {"actor", "cause"})


def own_deeds(forms: Mapping[str, DeedForm], problems: Problems) -> tuple[dict[str, Deed], dict[str, str]]:
    """The deeds by name, with kinds for their things, and the deed that each verb phrase reads as."""
    forms = dict(problems.distinct("deed", ((name, form.origin, (name, form)) for name, form in forms.items())))
    deeds: dict[str, Deed] = {}
    verbs: dict[str, str] = {}
    lexicon = ChainMap(deeds, dict(stock_deeds()))
    names = {likeness(name): name for name in (*forms, *stock_deeds())}
    for written, form in forms.items():
        name = names[likeness(written)]
        read = partial(_deed, name, earlier=lexicon, names=names)
        deed = problems.attempt(f"deed {written}", form.origin, form, read)
        deeds[name] = deed or lexicon.get(name) or replace(_misdeed(name, form), needs=roles_in(form.text or ""))
        verbs |= dict.fromkeys(filter(None, (verb_in(deeds[name].text or ""), *form.verbs)), name)
    for written, form in forms.items():
        name = names[likeness(written)]
        link = partial(_linked, deeds[name], lexicon=lexicon)
        deeds[name] = problems.attempt(f"deed {written}", form.origin, form, link) or deeds[name]
    return deeds, verbs


def _deed(name: str, form: DeedForm, earlier: Lexicon, names: Mapping[str, str]) -> Deed:
    if not {*name}.isdisjoint("/|{}"):
        raise LetheError("A deed's name is a word or two, such as smuggle, with no / | or braces.")
    if not (form.text or name in earlier):
        advice = str(unknown(name, earlier, "deed")).partition(" Choose from")[0]
        raise LetheError(f'{advice} A new deed needs a `text`, such as "{{actor}} smuggled {{thing}}".')
    base = deed_named(form.like, earlier) if form.like else earlier.get(name) or _misdeed(name, form)
    given = form.model_dump(exclude={"like", "verbs"}, exclude_none=True)
    given = {key: tuple(value) if isinstance(value, list) else value for key, value in given.items()}
    given |= {key: _named(given[key], names) if given[key] else None for key in _LINKS if key in given}
    if form.text:
        doer = "none" if not _has_doer(form.text) else "any" if "cause" in slots(form.text) else base.doer
        implied = {"doer": "person" if _has_doer(form.text) and doer == "none" else doer, "needs": roles_in(form.text)}
        given = implied | given | {"text": unstopped(form.text)}
    elif {*given.get("needs", base.needs)} - {"place"} != {*earlier[name].needs} - {"place"}:
        raise LetheError(f"With other roles than '{name}' has, it needs a `text`.")
    return replace(base, **{"text": None} | given, name=name)


def _misdeed(name: str, form: DeedForm) -> Deed:
    """What a deed is if it is like no other: a trouble, unless it feels good."""
    harmless = form.valence is not None and form.valence >= 0
    valence, arousal, gravity = usual_feeling("kindness" if harmless else "accusation")
    scenes = STOCK["scenes"]["kindness" if harmless else "misdeed"]
    return Deed(
        name=name,
        doer="person",
        about=None if harmless else name,
        gravity=gravity,
        valence=valence,
        arousal=arousal,
        things=TANGIBLE if "thing" in slots(form.text or "") else (),
        scenes=tuple(scenes),
    )


def _named(name: str, names: Mapping[str, str]) -> str:
    if likeness(name) not in names:
        raise unknown(name, names.values(), "deed")
    return names[likeness(name)]


def _linked(deed: Deed, form: DeedForm, lexicon: Lexicon) -> Deed:
    """A story that turns into another deed has only its own roles to tell it with."""
    for key in ("softer", "harder"):
        target = getattr(deed, key)
        if target and (lacking := [role for role in lexicon[target].needs if role not in deed.needs]):
            if getattr(form, key):
                raise LetheError(f"It cannot turn into '{target}', which needs {{{lacking[0]}}}.")
            deed = replace(deed, **{key: None})
    return deed


def deed_named(name: str, lexicon: Lexicon) -> Deed:
    """The usual spellings are tried first, since a scenario may have thousands of deeds."""
    return lexicon.get(name) or lexicon.get(likeness(name)) or lexicon[resolve(name, lexicon, "deed")]


def things_named(names: Iterable[str], things: Things) -> tuple[str, ...]:
    """Each is a kind of thing, or one of the world's own."""

    def known(name: str) -> str:
        if name in things.owners or name in (*KINDS, UNKNOWN):
            return name
        return resolve(name, (*KINDS, *things.owners), "thing or kind of thing")

    return tuple(map(known, names))
