"""Edits of a running world, as users write them. They are interventions like any other."""

from typing import Literal, Self

from pydantic import Field, model_validator

from lethe_core.scenarios.act_forms import ActForm, Pronoun, Standing, TraitsForm, Whom
from lethe_core.scenarios.forms import Form, Many, Name, Names, People, Share, Signed, Text, refusal
from lethe_core.scenarios.goal_forms import WrittenGoal
from lethe_core.scenarios.shapes import Noted

NEEDS = {
    "place": {"name": "A place needs a `name`."},
    "neighbourhood": {"name": "A neighbourhood needs a `name`.", "places": "A neighbourhood needs `places`."},
    "matter": {"name": "A matter needs a `name`."},
    "player": {"name": "A player needs a `name`."},
    "offstage": {"name": "Someone offstage needs a `name`."},
    "faction": {"name": "A faction needs a `name`."},
    "standing": dict.fromkeys(("from", "to"), "A standing is `from` one faction `to` another. Give both.")
    | {"standing": "Give the `standing`: a number from -1 to 1, or a word such as allied or hostile."},
    "haunt": {"faction": "A haunt needs the `faction` that meets there."},
    "join": dict.fromkeys(("who", "faction"), "To join, give `who` and `faction`."),
    "leave": dict.fromkeys(
        ("who", "faction"), "To leave a faction, give `who` and `faction`. To leave the village is to `depart`."
    ),
    "tie": dict.fromkeys(("from", "to"), "A tie is `from` a villager `to` another person. Give both."),
    "change": {"who": "A change needs someone to change: give `who`."},
    "note": {"about": "A note needs a person, place or faction to be `about`."},
    "forget": {},
    "pin": {},
    "unpin": {},
}


class EditForm(ActForm):
    pass


class PlaceForm(EditForm, Noted):
    kind: Literal["place"] = "place"
    name: Name
    neighbourhood: Many[Name] = Field(default_factory=list)


class NewNeighbourhoodForm(EditForm):
    kind: Literal["neighbourhood"] = "neighbourhood"
    name: Name
    places: Names[Name] = Field(min_length=1)


class NewThingForm(Form):
    name: Name
    kind: Name | None = None


class NewMatterForm(EditForm):
    kind: Literal["matter"] = "matter"
    name: Name
    sort: Name | None = None
    """What a scenario file calls the matter's `kind`."""
    things: Names[NewThingForm] = Field(default_factory=list)
    words: Names[Name] = Field(default_factory=list)


class OutsiderForm(EditForm, Noted):
    name: Name
    pronouns: Pronoun | None = None
    role: Name | None = None
    faction: Names[Name] = Field(default_factory=list)


class NewPlayerForm(OutsiderForm):
    kind: Literal["player"] = "player"


class NewOffstageForm(OutsiderForm):
    kind: Literal["offstage"] = "offstage"
    dead: bool = False


class NewFactionForm(EditForm, Noted):
    kind: Literal["faction"] = "faction"
    name: Name
    members: People[Name] = Field(default_factory=list)
    place: Name | None = None
    standing: dict[Name, Standing] = Field(default_factory=dict)
    mutual: bool = True


class StandingForm(EditForm):
    kind: Literal["standing"] = "standing"
    source: Name = Field(alias="from")
    to: Name
    standing: Standing
    mutual: bool = True


class HauntForm(EditForm):
    kind: Literal["haunt"] = "haunt"
    faction: Name
    place: Name | None = None


class MembershipForm(EditForm):
    who: Whom
    faction: Name


class JoinForm(MembershipForm):
    kind: Literal["join"] = "join"


class LeaveForm(MembershipForm):
    kind: Literal["leave"] = "leave"


class TieForm(EditForm):
    kind: Literal["tie"] = "tie"
    source: Whom = Field(alias="from")
    to: Name
    trust: Share | None = None
    affinity: Signed | None = None
    mutual: bool = False
    link: bool | None = None

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if self.trust is None and self.affinity is None and self.link is None:
            raise refusal("A tie needs a `trust`, an `affinity` or a `link`.")
        return self


class ChangeForm(EditForm):
    kind: Literal["change"] = "change"
    who: Name
    role: Name | None = None
    inquires: bool | None = None
    workplace: Name | None = None
    neighbourhood: Name | None = None
    voice: Text | None = None
    pronouns: Pronoun | None = None
    traits: TraitsForm | None = None
    goals: Many[WrittenGoal] | None = None
    add_goals: Many[WrittenGoal] = Field(default_factory=list)
    drop_goals: Many[WrittenGoal] = Field(default_factory=list)

    @property
    def parts(self) -> list[str]:
        """The keys that change something."""
        given = self.model_dump(exclude_defaults=True, exclude={"kind", "who", "god", "tick"})
        return [key for key, value in given.items() if value != {}]

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not self.parts:
            raise refusal(
                "Say what is to change: role, inquires, workplace, neighbourhood, voice, pronouns, traits or goals."
            )
        if self.goals is not None and (self.add_goals or self.drop_goals):
            raise refusal("`goals` replaces them all, so it does not go with adding or dropping one. Choose one way.")
        return self


class NoteForm(EditForm):
    kind: Literal["note"] = "note"
    about: Name
    text: Text | None = None
    label: Name = "notes"


class MemoryForm(EditForm):
    kind: str
    who: Whom | None = None
    about: Text | None = None
    person: Name | None = None
    memory: Name | None = None

    @model_validator(mode="after")
    def _picks_one_way(self) -> Self:
        if sum(each is not None for each in (self.about, self.person, self.memory)) != 1:
            raise refusal(f"Say what to {self.kind} in one way: `about` (words), `person`, or `memory` (an id).")
        if self.kind == "forget" and not (self.who or self.memory):
            raise refusal("Say `who` is to forget: a villager, a faction, a neighbourhood or everyone.")
        return self


class ForgetForm(MemoryForm):
    kind: Literal["forget"] = "forget"


class PinForm(MemoryForm):
    kind: Literal["pin"] = "pin"


class UnpinForm(MemoryForm):
    kind: Literal["unpin"] = "unpin"


AnyEditForm = (
    PlaceForm
    | NewNeighbourhoodForm
    | NewMatterForm
    | NewPlayerForm
    | NewOffstageForm
    | NewFactionForm
    | StandingForm
    | HauntForm
    | JoinForm
    | LeaveForm
    | TieForm
    | ChangeForm
    | NoteForm
    | ForgetForm
    | PinForm
    | UnpinForm
)
