"""From events, secrets and what people know to happenings, each known to just those whom the scenario says."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec.structs import replace

from lethe_core.language.words import words
from lethe_core.scenarios.cast import Cast
from lethe_core.scenarios.faction_forms import FactionForm
from lethe_core.scenarios.happening_acts import happening
from lethe_core.scenarios.lore.forms import FactForm
from lethe_core.scenarios.lore.wording import standing_alone
from lethe_core.scenarios.meaning_forms import StoryForm
from lethe_core.scenarios.people.forms import PersonForm, VillagerForm
from lethe_core.scenarios.people.naming import apart, meant_by, named_in
from lethe_core.scenarios.schema import Scenario
from lethe_core.village.interventions import EVERYONE, Audience, Happening
from lethe_core.village.story import Story

SECRECY, IMPORTANCE = 0.9, 0.8
"""A secret takes more trust than kin and friends begin with, and is grave enough to keep coming back to mind."""

Sort = Literal["event", "secret", "knowledge"]


class Fact(NamedTuple):
    where: str
    sort: Sort
    form: FactForm
    holder: str | None = None
    """The person or faction under whom it is listed."""


def facts(scenario: Scenario, cast: Cast) -> Iterator[Fact]:
    yield from (Fact(f"event {n}", "event", form) for n, form in enumerate(scenario.events, 1))
    yield from (Fact(f"secret {n}", "secret", form) for n, form in enumerate(scenario.secrets, 1))
    owners: list[PersonForm | FactionForm] = [*scenario.people, *scenario.factions]
    for owner in owners:
        yield from (Fact(f"a secret of {owner.name}", "secret", form, owner.name) for form in owner.secrets)
    for person in scenario.people:
        known = (form for form in person.knows if not named_in(form.text or "", cast))
        yield from (Fact(f"what {person.name} knows", "knowledge", form, person.name) for form in known)


def killing(victim: VillagerForm, killer: str, cast: Cast) -> Happening | None:
    """None if what killed them is nobody in the scenario."""
    if (name := meant_by(killer, cast)) is None or name not in cast.vocabulary.people:
        return None
    return brought_about(FactForm(story=StoryForm(deed="kill", who=name, whom=victim.name)), "secret", None, cast)


def brought_about(form: FactForm, sort: Sort, holder: str | None, cast: Cast) -> Happening:
    holders = [*filter(None, [holder]), *(meant_by(each, cast) or cast.person(each) for each in form.holder)]
    is_secret = (sort == "secret" and form.secret is not False) or bool(form.secret)
    text = form.text and _naming_the_dead(form.text, cast)
    if text and (subject := (form.about and meant_by(form.about, cast)) or next(iter(holders), None)):
        text = standing_alone(text, subject, cast, is_secret=sort != "knowledge")
    named = [
        *(f"villager {name}" if name in cast.present else name for name in holders),
        *apart(form.witnesses or (), cast),
        *[EVERYONE] * bool(form.public),
    ]
    witnesses = [name for name in named if cast.vocabulary.people.spelling(name) not in cast.setting.offstage]
    update = {
        "text": text,
        "witnesses": None if sort == "event" and form.witnesses is None and not named else witnesses,
        "secrecy": SECRECY if is_secret and form.secrecy is None else form.secrecy,
        "pinned": sort == "secret" if form.pinned is None else form.pinned,
    }
    act = happening(form.model_copy(update=update), cast)
    if sort == "event":
        return act
    tale = act.tale
    importance = max(tale.importance, IMPORTANCE) if form.importance is None else tale.importance
    story = replace(tale.story, undated=form.tick is None and tale.story.about != "kill")
    is_unaware = story.other is not None and story.other not in (act.witnesses or ())
    discreet = sort == "knowledge" and (story.actor or "") in cast.present and story.actor not in holders
    return replace(act, tale=replace(tale, story=story, importance=importance), unnoticed=is_unaware, discreet=discreet)


def _naming_the_dead(text: str, cast: Cast) -> str:
    """If it is the keeper who is dead, then "drowned the keeper" is about them."""
    roles = [cast.setting.roles.get(name) for name in cast.setting.dead]
    for name, role in zip(cast.setting.dead, roles, strict=True):
        if role and roles.count(role) == 1 and name not in text:
            named = re.sub(rf"(?i)\b{re.escape(cast.definite(role))}(?![\w'’])", name.replace("\\", r"\\"), text)
            text = named if named != text and cast.read(named).story.about == "kill" else text
    return text


def gist(story: Story, text: str) -> tuple[object, ...]:
    """What two accounts of one fact have in common."""
    if story.about and story.actor and story.polarity == "affirm" and not story.frame and (story.other or story.thing):
        return story.about, story.actor, story.other, story.thing
    return tuple(words(text)) or (story,)


def merged(first: Happening, again: Happening) -> Happening:
    """One happening, known to the witnesses of both, and secret if either is."""
    groups = [each for each in (first.audience, again.audience) if each]
    witnesses = tuple(dict.fromkeys((*(first.witnesses or ()), *(again.witnesses or ()))))
    audience = Audience(
        factions=tuple(dict.fromkeys(name for each in groups for name in each.factions)),
        neighbourhoods=tuple(dict.fromkeys(name for each in groups for name in each.neighbourhoods)),
        everyone=any(each.everyone for each in groups),
    )
    tale = replace(
        first.tale,
        secrecy=max(first.tale.secrecy, again.tale.secrecy),
        importance=max(first.tale.importance, again.tale.importance),
        keeping=first.tale.keeping or again.tale.keeping,
        pinned=first.tale.pinned or again.tale.pinned,
    )
    return replace(
        first,
        tale=tale,
        witnesses=None if first.witnesses is None and not (witnesses or tale.secrecy) else witnesses,
        audience=audience if groups else None,
        unnoticed=first.unnoticed and tale.story.other not in witnesses,
        discreet=first.discreet and again.discreet,
    )
