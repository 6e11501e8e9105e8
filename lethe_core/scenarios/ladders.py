"""A world's ladders of details, and the deeds that each of them suits."""

from collections.abc import Sequence
from typing import Literal

from lethe_core.errors import unknown
from lethe_core.language.lexicon import Lexicon
from lethe_core.names import likeness
from lethe_core.scenarios.fitting import STOCK
from lethe_core.scenarios.problems import Problems
from lethe_core.scenarios.schema import LadderForm
from lethe_core.scenarios.templates import unstopped

Suits = dict[str, tuple[str, ...]]


def ladders(forms: Sequence[LadderForm]) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(map(unstopped, form.rungs)) for form in forms)


def suits(
    forms: Sequence[LadderForm], what: Literal["detail", "embellishment"], lexicon: Lexicon, problems: Problems
) -> Suits:
    """A ladder with no entry suits any deed that has scenes."""
    scenes = (scene for deed in lexicon.values() for scene in deed.scenes)
    known = {likeness(name): name for name in (*scenes, *lexicon)}
    usual = tuple(STOCK["scenes"]["embellished"]) if what == "embellishment" else ()

    def spelled(name: str) -> str:
        if likeness(name) not in known:
            raise unknown(name, known.values(), "deed or scene")
        return known[likeness(name)]

    found: Suits = {}
    for number, form in enumerate(forms, 1):
        names = (problems.attempt(f"{what} {number}", form.origin["for"], name, spelled) for name in form.suits)
        if named := tuple(filter(None, names)) or usual:
            found[unstopped(form.rungs[0])] = named
    return found
