"""A goal as users write it: in their own words, or by its aim and what that is about."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, Self

from pydantic import Field, TypeAdapter, ValidationInfo, ValidatorFunctionWrapHandler, WrapValidator, model_validator

from lethe_core.scenarios.forms import Form, Name, Text, refusal
from lethe_core.village.setting import Aim


class GoalForm(Form):
    find_out: Text | None = None
    hide: Text | None = None
    blame: Name | None = None
    trouble: Text | None = Field(None, alias="for")
    """What they are to be blamed for."""
    protect: Name | None = None
    spread: Text | None = None
    text: Text | None = None
    """How its holder puts it. Given alone, it is a goal with no aim, whatever it says."""
    place: Name | None = None

    @property
    def aims(self) -> dict[Aim, str]:
        given: dict[Aim, str | None] = {
            "find out": self.find_out,
            "hide": self.hide,
            "blame": self.blame,
            "protect": self.protect,
            "spread": self.spread,
        }
        return {aim: words for aim, words in given.items() if words}

    @property
    def words(self) -> str:
        return " ".join(self.model_dump(exclude_none=True).values())

    def filled(self, slot: str, name: str) -> Self:
        given = self.model_dump(exclude_none=True)
        return self.model_copy(update={key: text.replace(f"{{{slot}}}", name) for key, text in given.items()})

    @model_validator(mode="after")
    def _has_one_aim(self) -> Self:
        if len(self.aims) > 1:
            raise refusal(f"A goal has one aim, not {' and '.join(f'`{aim}`' for aim in self.aims)}. Make it several.")
        if self.trouble and not self.blame:
            raise refusal("In a goal, `for` goes with `blame`, as in {blame: Jethro, for: the murder}.")
        if not (self.aims or self.text):
            raise refusal("A goal needs one of `find out`, `hide`, `blame`, `protect`, `spread` and `text`.")
        return self


@cache
def _text() -> TypeAdapter[str]:
    return TypeAdapter(Text)


def _as_written(written: Any, _: ValidatorFunctionWrapHandler, info: ValidationInfo) -> str | GoalForm:
    """A union would report a mistake once for each of its sides."""
    if isinstance(written, Mapping | GoalForm):
        return GoalForm.model_validate(written, context=info.context)
    return _text().validate_python(written)


WrittenGoal = Annotated[Text | GoalForm, WrapValidator(_as_written)]
