"""Interventions as users write them, in a scenario file, on the command line or in Python."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BeforeValidator,
    Field,
    TypeAdapter,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)

from lethe_core.errors import unknown
from lethe_core.names import likeness
from lethe_core.scenarios.document import key_of
from lethe_core.scenarios.fitting import STOCK
from lethe_core.scenarios.forms import (
    WHOLE,
    Form,
    Keyword,
    Many,
    Name,
    Names,
    Share,
    Signed,
    Text,
    explained,
    is_blank,
    refusal,
)
from lethe_core.scenarios.goal_forms import WrittenGoal
from lethe_core.scenarios.meaning_forms import ClaimForm, StoryForm

MAX_TICK = 10_000_000
DEFAULT_GOD = "Fate"

_NEEDS = {
    "whisper": {"to": "A whisper needs a villager to hear it.", "text": "A whisper needs some text."},
    "rumour": {"to": "A rumour needs a villager to hear it.", "text": "A rumour needs some text."},
    "scarcity": {"resource": "A scarcity needs a resource that runs short."},
    "nudge": {"to": "A nudge needs a villager to act on."},
    "stranger": {"name": "A stranger needs a name."},
    "happening": {"text": "A happening needs some text."},
    "depart": {"to": "A departure needs a villager to go."},
    "tell": dict.fromkeys(("from", "teller"), "A telling needs a villager to tell it: give `from`.")
    | {"to": "A telling needs a villager to hear it."},
    "lie": dict.fromkeys(("from", "teller"), "A lie needs a villager to tell it: give `from`.")
    | {"text": "A lie needs some text."},
    "meet": {"who": "A meeting needs villagers to meet: give `who`, such as [Ann, Bob]."},
    "move": {"who": "A move needs someone to go: give `who`.", "place": "A move needs a `place` to go to."},
    "say": dict.fromkeys(("from", "teller"), "A saying needs a player to say it: give `from`.")
    | {"to": "A saying needs a villager to hear it.", "text": "A saying needs some text."},
}
"""For each kind, what to say when a key that it cannot do without is blank or left out."""
KINDS = tuple(_NEEDS)
_OTHER_NAMES = {"rumor": "rumour", "meeting": "meet", "saying": "say", "said": "say"}


def _pronoun(written: Any) -> Any:
    """As people write them: she/her and ella are both she."""
    first = likeness(written).partition("/")[0].strip() if isinstance(written, str) else None
    return STOCK["pronouns"].get(first, written)


Pronoun = Annotated[Literal["he", "she", "they"], BeforeValidator(_pronoun)]


@cache
def _adapters() -> tuple[TypeAdapter[str], TypeAdapter[str], TypeAdapter[list[str]]]:
    return TypeAdapter(Name), TypeAdapter(Text), TypeAdapter(Many[Name])


def _one_or_several(written: Any, _: ValidatorFunctionWrapHandler) -> str | list[str]:
    """A union would report a mistake once for each of its sides."""
    name, run_of_names, names = _adapters()
    if isinstance(written, list | tuple | set | frozenset):
        return names.validate_python(sorted(written, key=str) if isinstance(written, set | frozenset) else written)
    return (run_of_names if isinstance(written, str) and "," in written else name).validate_python(written)


Whom = Annotated[Name | list[Name], WrapValidator(_one_or_several)]
"""A villager, a faction, a neighbourhood or everyone; or several of those."""


class TraitsForm(Form):
    openness: Share | None = None
    conscientiousness: Share | None = None
    extraversion: Share | None = None
    agreeableness: Share | None = None
    neuroticism: Share | None = None

    def given(self) -> dict[str, float]:
        return self.model_dump(exclude_none=True)


class ActForm(Form):
    tick: Annotated[int, Field(ge=0, le=MAX_TICK), WHOLE] | None = None
    god: Name = DEFAULT_GOD


class SecretForm(ActForm):
    """One whose story may be a secret."""

    secrecy: Share | None = None
    keep_from: Whom | None = None
    reason: Keyword[Literal["guilt", "loyalty", "fear"]] | None = None


class TaleForm(SecretForm):
    text: Text | None = None
    story: StoryForm | None = None
    charge: Signed | None = None
    importance: Share | None = None
    claim: ClaimForm | None = None


class ToldForm(TaleForm):
    """One that is nothing without its tale."""

    kind: str

    @model_validator(mode="after")
    def _tells_something(self) -> Self:
        if not (self.text or self.story):
            raise refusal(_NEEDS[self.kind]["text"])
        return self


class WhisperForm(ToldForm):
    kind: Literal["whisper"] = "whisper"
    to: Whom


class RumourForm(ToldForm):
    kind: Literal["rumour"] = "rumour"
    to: Whom
    teller: Name | None = Field(None, alias="from")


class ScarcityForm(ActForm):
    kind: Literal["scarcity"] = "scarcity"
    resource: Name
    days: Annotated[int, Field(ge=1, le=MAX_TICK), WHOLE] = 10
    neighbourhood: Name | None = None


class NudgeForm(ActForm):
    kind: Literal["nudge"] = "nudge"
    to: Whom
    mood: Signed = 0.0
    arousal: Signed = 0.0
    goal: WrittenGoal | None = None
    place: Name | None = None

    @model_validator(mode="after")
    def _does_something(self) -> "NudgeForm":
        if not (self.mood or self.arousal or self.goal or self.place):
            raise refusal("A nudge needs a mood, arousal, goal or place.")
        return self


class StrangerForm(TaleForm):
    kind: Literal["stranger"] = "stranger"
    name: Name
    role: Name = "stranger"
    pronouns: Pronoun | None = None
    traits: TraitsForm | None = None
    voice: Text | None = None
    goals: Many[WrittenGoal] = Field(default_factory=list)
    neighbourhood: Name | None = None
    knows: Many[Name] = Field(default_factory=list)
    inquires: bool | None = None
    faction: Names[Name] = Field(default_factory=list)


class HappeningForm(ToldForm):
    kind: Literal["happening"] = "happening"
    actor: Name | None = None
    place: Name | None = None
    witnesses: Many[Name] | None = None


class DepartForm(SecretForm):
    kind: Literal["depart"] = "depart"
    to: Name
    how: Keyword[Literal["dies", "leaves"]] = "leaves"
    text: Text | None = None
    place: Name | None = None
    witnesses: Many[Name] | None = None


class TellForm(ActForm):
    kind: Literal["tell"] = "tell"
    teller: Name = Field(alias="from")
    to: Whom
    about: Text | None = None


class LieForm(ToldForm):
    kind: Literal["lie"] = "lie"
    teller: Name = Field(alias="from")
    to: Whom | None = None


class MeetForm(ActForm):
    kind: Literal["meet"] = "meet"
    who: Whom
    place: Name | None = None


class MoveForm(ActForm):
    kind: Literal["move"] = "move"
    who: Whom
    place: Name


class SayForm(ToldForm):
    kind: Literal["say"] = "say"
    teller: Name = Field(alias="from")
    to: Whom
    lie: bool = False


def _with_kind(data: Any) -> Any:
    """The kind is read before the rest, because it says which form the rest fills."""
    if not isinstance(data, Mapping):
        return data
    rest = {key: value for key, value in data.items() if key_of(str(key)) != "kind"}
    written = next((value for key, value in data.items() if key not in rest), None)
    if written is None or is_blank(written):
        raise refusal(f"An intervention needs a kind: {', '.join(KINDS)}.")
    kind = _OTHER_NAMES.get(key_of(str(written)), key_of(str(written)))
    if kind not in KINDS:
        raise ValueError(str(unknown(str(written), KINDS, "kind of intervention")))
    return rest | {"kind": kind}


def _with_needs_told(data: Any, validate: ValidatorFunctionWrapHandler) -> Any:
    try:
        return validate(data)
    except ValidationError as report:
        match report.errors()[0]:
            case {"type": "missing" | "string_too_short", "loc": (str(kind), str(key))} if key in _NEEDS[kind]:
                raise refusal(_NEEDS[kind][key]) from None
        raise


AnyForm = (
    WhisperForm
    | RumourForm
    | ScarcityForm
    | NudgeForm
    | StrangerForm
    | HappeningForm
    | DepartForm
    | TellForm
    | LieForm
    | MeetForm
    | MoveForm
    | SayForm
)
InterventionForm = Annotated[
    AnyForm, Field(discriminator="kind"), BeforeValidator(_with_kind), WrapValidator(_with_needs_told)
]


@cache
def _adapter() -> TypeAdapter[AnyForm]:
    return TypeAdapter(InterventionForm)


def intervention_form(data: Mapping[str, Any]) -> AnyForm:
    with explained():
        return _adapter().validate_python(data)
