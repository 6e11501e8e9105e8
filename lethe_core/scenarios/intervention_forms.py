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
from lethe_core.scenarios import edit_forms
from lethe_core.scenarios.act_forms import DEFAULT_GOD as DEFAULT_GOD
from lethe_core.scenarios.act_forms import MAX_TICK as MAX_TICK
from lethe_core.scenarios.act_forms import ActForm as ActForm
from lethe_core.scenarios.act_forms import Pronoun as Pronoun
from lethe_core.scenarios.act_forms import TraitsForm as TraitsForm
from lethe_core.scenarios.act_forms import Whom as Whom
from lethe_core.scenarios.document import key_of
from lethe_core.scenarios.forms import (
    WHOLE,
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
} | edit_forms.NEEDS
"""For each kind, what to say when a key that it cannot do without is blank or left out."""
KINDS = tuple(_NEEDS)
_OTHER_NAMES = {"rumor": "rumour", "meeting": "meet", "saying": "say", "said": "say", "neighborhood": "neighbourhood"}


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
    pinned: bool = False


class ToldForm(TaleForm):
    """One that is nothing without its tale."""

    kind: str
    name: Name | None = None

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
    workplace: Name | None = None
    knows: Many[Name] = Field(default_factory=list)
    inquires: bool | None = None
    faction: Names[Name] = Field(default_factory=list)
    params: dict[str, Any] = Field(default_factory=dict)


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
    | edit_forms.AnyEditForm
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
