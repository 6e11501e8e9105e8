"""Who is whose family, from the words of a scenario's relationships. Each pack's `family.yaml` has those words."""

from collections.abc import Callable, Iterator
from functools import cache, cached_property

from lethe_core.language.packs import PACKS, Pack
from lethe_core.language.words import unaccented, words
from lethe_core.village.particulars import Relative, age_of
from lethe_core.village.state import Village

_GENDERS = ("he", "she", "they")
_ELDERS = {"parent": "child", "grandparent": "grandchild", "uncle": "nephew"}
_OPPOSITES = _ELDERS | {younger: elder for elder, younger in _ELDERS.items()}


@cache
def _terms() -> dict[str, tuple[str, str]]:
    """For each word, the relation and the gender of whoever it describes."""
    found: dict[str, tuple[str, str]] = {}
    for pack in PACKS:
        for relation, forms in reversed(pack.file("family")["relations"].items()):
            for gender in reversed(_GENDERS):
                for word in forms[gender].split():
                    found.setdefault(unaccented(word), (relation, gender))
    return found


@cache
def _fillers() -> frozenset[str]:
    return frozenset(word for pack in PACKS for word in unaccented(pack.file("family")["fillers"]).split())


def called(relation: str, gender: str | None, pack: Pack) -> list[str]:
    """The words for such a relative. The first is the one that is said."""
    forms = pack.file("family")["relations"][relation]
    genders = (gender, "they") if gender in ("he", "she") else reversed(_GENDERS)
    return [word for each in genders for word in forms[each].split()]


def bynames(relative: Relative, villager: str, gender: str | None, pack: Pack) -> Iterator[str]:
    """How an asker may speak of them: "your father", "Ann's father"."""
    data = pack.file("family")
    names = dict.fromkeys((relative.of, *relative.of.split()))
    for word in called(relative.relation, gender, pack):
        yield from (form.format(kin=word) for form in data["yours"] if relative.of == villager)
        yield from (data["theirs"].format(kin=word, name=name) for name in names)


class Families:
    """Only a bare word of kinship is common knowledge, and not even that if someone keeps it as a secret."""

    def __init__(self, village: Village, gender: Callable[[str], str | None]) -> None:
        self._village, self._gender = village, gender

    def known(self) -> tuple[Relative, ...]:
        return tuple(dict.fromkeys(self._relatives()))

    def _relatives(self) -> Iterator[Relative]:
        setting = self._village.setting
        for note in setting.notes:
            if note.of != "person" or not note.heeded or not (term := _sole_term(note.text)):
                continue
            one, other, (relation, gender) = note.name, note.label, term
            is_person = other in self._village.villagers or other in setting.offstage
            if is_person and not self._is_hidden(one, other, relation):
                theirs = self._to(one, other, relation, gender)
                yield Relative(other, theirs, one)
                yield Relative(one, _OPPOSITES.get(theirs, theirs), other)

    def _to(self, one: str, other: str, relation: str, gender: str) -> str:
        """What the other is to the one. "Ann, Ben: father" is written both ways, so age or gender must show which."""
        if relation not in _OPPOSITES:
            return relation
        first, second = (age_of(self._village.setting, name) for name in (one, other))
        if first and second and first != second:
            return relation if (relation in _ELDERS) == (second > first) else _OPPOSITES[relation]
        fits = [self._gender(name) in (None, "they", gender) for name in (one, other)]
        if gender == "they" or fits[0] == fits[1]:
            return "kin"
        return relation if fits[1] else _OPPOSITES[relation]

    def _is_hidden(self, one: str, other: str, relation: str) -> bool:
        alike = {relation, _OPPOSITES.get(relation), "kin"}
        return any(
            any(_terms()[word][0] in alike for word in said & _terms().keys())
            and any(said.intersection(_words(name)) for name in (one, other))
            for said in self._secrets
        )

    @cached_property
    def _secrets(self) -> list[frozenset[str]]:
        """The words of each."""
        villagers = self._village.villagers
        texts = {m.story.words for each in villagers.values() for m in each.memories.values() if m.secrecy}
        return [frozenset(_words(text)) for text in texts if text]


def _words(text: str) -> list[str]:
    return [unaccented(word).removesuffix("'s") for word in words(text)]


def _sole_term(text: str) -> tuple[str, str] | None:
    said = [word for word in _words(text) if word not in _fillers()]
    return (_terms().get(said[0]) or _terms().get(said[0].removesuffix("s"))) if len(said) == 1 else None
