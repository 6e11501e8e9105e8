"""A world's kinds of happening: the stock that has something to befall there, and the scenario's own."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from lethe_core.errors import LetheError
from lethe_core.language.lexicon import Lexicon
from lethe_core.scenarios.cast import Cast
from lethe_core.scenarios.deeds import deed_named, things_named
from lethe_core.scenarios.feelings import feeling_of, usual_feeling
from lethe_core.scenarios.fitting import STOCK, TANGIBLE, Things
from lethe_core.scenarios.problems import Problems
from lethe_core.scenarios.schema import HappeningKindForm
from lethe_core.scenarios.templates import roles_in, slots, unstopped
from lethe_core.village.deeds import Deed
from lethe_core.village.happenings import MISFORTUNES
from lethe_core.village.setting import HappeningKind, Setting, Sort
from lethe_core.village.value import rounded

MOST_FILLERS = 100_000
"""Things in all the kinds together. Past this they are shared out, so that a huge scenario is founded quickly."""
_FEWEST_EACH = 4
_WARM = 0.4


class Happenings:
    """Turns forms into kinds, and gathers a deed for each of the scenario's own templates."""

    def __init__(self, setting: Setting, cast: Cast, lexicon: Lexicon) -> None:
        self._setting, self._cast, self._lexicon = setting, cast, lexicon
        self._things = Things(setting)
        self.templates: dict[str, Deed] = {}

    def stock(self, forms: Sequence[HappeningKindForm]) -> list[HappeningKind]:
        """Each sort is as common as it would be anywhere, but for the matters that nothing can befall."""
        kinds = [self._kind(form) for form in forms]
        steady = [kind for kind in kinds if "thing" not in self._lexicon[kind.verb or ""].needs]
        by_sort = defaultdict(list)
        for kind in kinds:
            if kind not in steady:
                by_sort[kind.deed].append(kind)
        return [*steady, *(kind for alike in by_sort.values() for kind in self._weighed(alike))]

    def _weighed(self, kinds: Sequence[HappeningKind]) -> list[HappeningKind]:
        """Those that have something to befall share the weight of all, by how many matters each can reach."""
        whole = sum(kind.weight for kind in kinds) * self._share([thing for kind in kinds for thing in kind.things])
        reach = [kind.weight * self._share(kind.things) for kind in kinds]
        return [
            replace(kind, weight=rounded(whole * part / sum(reach)))
            for kind, part in zip(kinds, reach, strict=True)
            if part
        ]

    def own(self, forms: Sequence[HappeningKindForm], problems: Problems) -> list[HappeningKind]:
        most = max(_FEWEST_EACH, MOST_FILLERS // (len(forms) or 1))
        kinds = []
        for index, form in enumerate(forms):
            if not (kind := problems.attempt(f"happening {index + 1}", form.origin, form, self._own_kind)):
                continue
            deed = self._lexicon.get(kind.verb or "")
            kind = replace(kind, things=_window(kind.things, index * most, most))
            if form.text:
                deed = template_deed(kind, len(self.templates) + 1, deed)
                self.templates[deed.name] = deed
                kind = replace(kind, verb=deed.name)
            kinds.append(kind)
        return kinds

    def _own_kind(self, form: HappeningKindForm) -> HappeningKind:
        kind = self._kind(form)
        deed = self._lexicon.get(kind.verb or "")
        if deed and "thing" in deed.needs and not (kind.things or form.text):
            raise LetheError(f"Nothing here is of a kind that '{deed.name}' takes. Give `things` or `matter`.")
        return kind

    def _share(self, things: Sequence[str]) -> float:
        return len({self._things.owners[thing] for thing in things}) / (len(self._setting.matters) or 1)

    def _kind(self, form: HappeningKindForm) -> HappeningKind:
        cast = self._cast
        deed = deed_named(form.deed, self._lexicon) if form.deed else None
        if deed:
            _check_roles(form, deed)
        sort = form.kind or _sort_of(deed)
        usual = usual_feeling(sort)
        feeling = feeling_of(deed) if deed and (deed.gravity > usual.importance or not form.kind) else usual
        matter = form.matter and cast.matter(form.matter)
        takes_thing = "thing" in (roles_in(form.text) if form.text else deed.needs if deed else ())
        return HappeningKind(
            deed=sort,
            text=unstopped(form.text or ""),
            weight=form.weight,
            **feeling._asdict() | form.model_dump(include=set(feeling._fields), exclude_none=True),
            matter=matter,
            causes=tuple(map(cast.definite, form.causes)),
            places=tuple(filter(None, map(cast.place, form.places))),
            motif=form.motif,
            verb=deed.name if deed else None,
            things=self._fillers(form, deed, matter) if takes_thing else (),
        )

    def _fillers(self, form: HappeningKindForm, deed: Deed | None, matter: str | None) -> tuple[str, ...]:
        things = self._things
        if form.things:
            named = things.among(things_named(form.things, things))
            return tuple(thing for thing in named if matter in (None, things.owners[thing]))
        if matter:
            standing = self._cast.vocabulary.matters.by_name.get(matter)
            return (standing and standing.things) or (matter,)
        return things.suiting(deed) if deed and deed.things else any_of(things)


def any_of(things: Things) -> tuple[str, ...]:
    """What a scenario's own sentence may be about. Its writer may mean the peace, if there is nothing to touch."""
    return things.among(TANGIBLE) or things.among(("abstract",))


def template_deed(kind: HappeningKind, number: int, like: Deed | None = None) -> Deed:
    """Its name does not come from its words, so that they can be changed and a claim stay the same."""
    name, needs = f"{kind.deed}/{number}", roles_in(kind.text)
    by_hand = "actor" in slots(kind.text)
    troubling = kind.deed in MISFORTUNES and (kind.matter or "thing" in needs)
    scenes = (*STOCK["scenes"][kind.deed], *STOCK["scenes"]["misdeed"] * bool(troubling and by_hand))
    own = Deed(
        name=name,
        doer="person" if by_hand else "none",
        needs=needs,
        about=name if troubling else None,
        gravity=kind.importance,
        valence=kind.valence,
        arousal=kind.arousal,
        things=kind.things,
        causes=kind.causes,
        places=kind.places,
        scenes=scenes,
        text=kind.text,
    )
    if like is None:
        return own
    inherited = {key: getattr(like, key) for key in ("about", "final", "softer", "harder", "scenes")}
    return replace(own, doer=like.doer if kind.causes else own.doer, **inherited)


def _check_roles(form: HappeningKindForm, deed: Deed) -> None:
    if form.causes and deed.doer != "any":
        doer = "Only a person can do" if deed.doer == "person" else "Nobody does"
        raise LetheError(f"{doer} '{deed.name}', so it has no `causes`. Remove them, or choose another deed.")
    if form.text and (missing := [role for role in deed.needs if role not in slots(form.text)]):
        raise LetheError(f"A text for '{deed.name}' needs {{{missing[0]}}}.")


def _sort_of(deed: Deed | None) -> Sort:
    assert deed, "a form has a kind or a deed"
    if deed.about:
        return "loss"
    if deed.valence >= 0:
        return "kindness" if deed.valence >= _WARM else "work"
    return "sight" if deed.doer == "none" else "quarrel" if "other" in deed.needs else "accident"


def _window(things: tuple[str, ...], start: int, most: int) -> tuple[str, ...]:
    return things if len(things) <= most else tuple(things[(start + n) % len(things)] for n in range(most))
