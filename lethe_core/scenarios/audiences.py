"""From the names that a text is given to, to the people and groups that they mean."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Literal

from lethe_core.errors import LetheError, NotFoundError, unknown
from lethe_core.language.nouns import without_article
from lethe_core.language.vocabulary import Phrases
from lethe_core.names import likeness
from lethe_core.scenarios.cast import Cast
from lethe_core.scenarios.fitting import STOCK
from lethe_core.scenarios.seeding import pick_in
from lethe_core.village.interventions import EVERYONE, Audience

Sort = Literal["villager", "faction", "neighbourhood", "everyone"]
Meaning = tuple[Sort, str]

_PREFIXES: dict[str, Sort] = {
    "villager": "villager",
    "faction": "faction",
    "neighbourhood": "neighbourhood",
    "neighborhood": "neighbourhood",
}


def addressed(written: str | Sequence[str], cast: Cast, teller: str | None = None) -> tuple[str, Audience | None]:
    """One villager's name; or else a label, and the audience that it stands for."""
    found = audience(written, cast, teller=teller)
    if not found.names:
        raise LetheError("Nobody is named in `to`. Give a villager, a faction, a neighbourhood or everyone.")
    return ", ".join(found.names), found if found.has_groups or found.people[1:] else None


def audience(
    written: str | Sequence[str], cast: Cast, *, offstage: bool = False, teller: str | None = None
) -> Audience:
    """With `offstage`, it may name people whom no god can act on. A pick never falls on the `teller`."""
    names = _apart(written, cast) if isinstance(written, str) else _together(written, cast)
    meanings = dict.fromkeys(
        each for name in names for each in _picked(name, cast, teller) or [_meaning(name, cast, offstage)]
    )

    def all_of(sort: Sort) -> tuple[str, ...]:
        return tuple(name for each, name in meanings if each == sort)

    return Audience(all_of("villager"), all_of("faction"), all_of("neighbourhood"), bool(all_of("everyone")))


def _apart(text: str, cast: Cast) -> list[str]:
    """Commas part names, unless they are in one."""
    if "," not in text or cast.vocabulary.people.like(text) or _groups(text, cast):
        return [text]
    return [name.strip() for name in text.split(",") if name.strip()]


def _together(names: Sequence[str], cast: Cast) -> Sequence[str]:
    """A grid's node (2, 3) is one villager."""
    people, node = cast.vocabulary.people, f"({', '.join(names)})"
    return [node] if names[1:] and people.like(node) and not all(map(people.like, names)) else names


def _picked(phrase: str, cast: Cast, teller: str | None) -> list[Meaning]:
    """Those whom "3 random" or "highest degree" falls on, unless somebody is called that."""
    is_name = cast.vocabulary.people.like(phrase) or _groups(phrase, cast) or cast.short_for(phrase)
    if is_name or not (cast.seeder and (pick := pick_in(phrase))):
        return []
    return [("villager", name) for name in cast.seeder.picked(pick, teller)]


def _meaning(name: str, cast: Cast, offstage: bool) -> Meaning:
    """A villager who is called as a neighbourhood is, or Everyone, is still who is meant."""
    person, groups = cast.vocabulary.people.like(name), _groups(name, cast)
    villager = cast.person if offstage else cast.villager
    rivals = ["villager"] * bool(person) + [sort for sort, _ in groups if sort == "faction" or not person]
    if len(rivals) > 1:
        choices = " or ".join(f"'{sort} {name}'" for sort in rivals)
        raise LetheError(f"'{name}' is ambiguous: it is both a {rivals[0]} and a {rivals[1]}. Write {choices}.")
    if person:
        return "villager", villager(name)
    if groups:
        return groups[0]
    if likeness(name) in STOCK["everyone"]:
        return "everyone", EVERYONE
    first, _, rest = name.replace(":", " ", 1).partition(" ")
    if (sort := _PREFIXES.get(first.casefold())) and (rest := rest.strip()):
        known = cast.factions if sort == "faction" else cast.neighbourhoods
        return sort, villager(rest) if sort == "villager" else known.resolve(rest, sort)
    if cast.short_for(name):
        return "villager", villager(name)
    others = [*cast.factions, *(cast.neighbourhoods if cast.neighbourhoods.all[1:] else ()), EVERYONE]
    raise unknown(name, [*cast.present, *others], "villager or faction" if cast.factions.all else "villager")


def _groups(name: str, cast: Cast) -> list[Meaning]:
    known: dict[Sort, Phrases] = {"faction": cast.factions, "neighbourhood": cast.neighbourhoods}
    return [(sort, found) for sort, names in known.items() if (found := _among(name, names))]


def _among(name: str, names: Phrases) -> str | None:
    """With or without its article."""
    with suppress(NotFoundError):
        return names.resolve(name, "")
    return names.spelling(without_article(name))
