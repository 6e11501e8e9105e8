"""The names that an intervention may use. A cast grows as interventions bring strangers and new matters."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Self

from msgspec.structs import replace

from lethe_core.errors import LetheError, unknown
from lethe_core.language.lexicon import Lexicon, stock_deeds
from lethe_core.language.nouns import language_of, noun, with_article, without_article, written_in
from lethe_core.language.packs import ENGLISH, PACKS, Pack
from lethe_core.language.reading import (
    Impression,
    Reading,
    cause_named,
    every_story,
    impression,
    matter_in,
    mentions,
    read,
)
from lethe_core.language.reading.stories import language_in
from lethe_core.language.vocabulary import Matters, Phrases, Vocabulary
from lethe_core.names import Spellings, bearers_of, likeness
from lethe_core.scenarios.defaults import defaults
from lethe_core.scenarios.fitting import Fitter
from lethe_core.scenarios.glossary import Glossary
from lethe_core.scenarios.offices import holders, with_holders
from lethe_core.scenarios.seeding import Seeder
from lethe_core.village.deeds import Deed
from lethe_core.village.editing.acts import AddOffstage, Alter
from lethe_core.village.editing.furnishing import furnished, furnishes
from lethe_core.village.interventions import Depart, Happening, Intervention, Stranger, Tale, tale_of
from lethe_core.village.setting import Matter, Setting
from lethe_core.village.story import CauseKind, Story

_READ_BY = ("neighbourhoods", "matters", "kinds", "happenings", "deeds", "verbs", "times", "details", "embellishments")
"""The parts of a setting that reading a text depends on, but for its people."""


class Cast:
    def __init__(
        self,
        setting: Setting,
        present: Sequence[str],
        gone: Sequence[str] = (),
        texts: Iterable[str] = (),
        matters: Matters | None = None,
    ) -> None:
        """`texts` help to tell what language the scenario is in. `matters` are the setting's, if already indexed."""
        self.setting, self.present, self.gone = setting, Phrases(present), gone
        people = (*present, *gone, *setting.offstage)
        self.vocabulary = Vocabulary(people, setting.places, (), setting.causes, setting.times, setting.verbs)
        self.vocabulary.matters = matters or Matters(setting.matters)
        self.vocabulary.pronouns.update(setting.pronouns)
        self.pack = written_in([*texts, *_own_words(setting)], setting.language)
        """The language of a word that does not show its own. None if Lethe has no pack for it."""
        self.lexicon = _lexicon(setting)
        self._glossary = Glossary(self.vocabulary)
        self.neighbourhoods = Phrases(each.name for each in setting.neighbourhoods)
        self.factions = Phrases(each.name for each in setting.factions)
        self.roles = dict(setting.roles)
        """Of those whose role is known."""
        self.seeder: Seeder | None = None
        """What picks villagers at random or by centrality."""
        self.acts = 0
        """How many interventions it has taken in."""
        self._gods = Spellings()
        self._departing: set[str] = set()
        self.befallen: dict[tuple[str, str], Tale] = {}
        """What happenings have done to people, by the victim and the sort of trouble."""

    def villager(self, name: str) -> str:
        """Someone whom a god can act on."""
        known = self.vocabulary.people.spelling(name) or self.short_for(name)
        if known and known in self.present:
            return known
        if known in self.gone:
            raise LetheError(f"{name} is no longer here. Choose a villager who is.")
        if known in self.setting.offstage:
            raise LetheError(f"{name} is offstage, and can be named but never acts. Choose a villager.")
        raise unknown(name, self.present, "villager")

    def person(self, name: str) -> str:
        """Someone who can be named."""
        people = self.vocabulary.people
        return people.spelling(name) or self.short_for(name) or people.resolve(name, "villager")

    def short_for(self, word: str) -> str | None:
        """The only person who has this word in their name, or else for their id."""
        name = self.vocabulary.people.short_for(word)
        return name if name and bearers_of(word, [name]) else self.ids.get(likeness(word))

    @cached_property
    def ids(self) -> dict[str, str]:
        """The name of each villager who has an id beside it."""
        return {likeness(own): name for own, name in self.setting.ids.items()}

    def spelled(self, name: str) -> str:
        """A place or thing as the world spells it, if it has one of that name in any language."""
        return self._glossary.id_of(name)

    def place(self, name: str | None) -> str | None:
        return name and self.vocabulary.places.resolve(self.spelled(name), "place")

    def neighbourhood(self, name: str | None) -> str | None:
        return name and self.neighbourhoods.resolve(name, "neighbourhood")

    def faction(self, name: str) -> str:
        if not self.factions.all:
            raise LetheError(f"Unknown faction '{name}'. This world has none: its scenario declares no `factions`.")
        return self.factions.spelling(without_article(name)) or self.factions.resolve(name, "faction")

    def god(self, name: str) -> str:
        """A god is spelled as when they first acted, lest they be their own rival."""
        return self._gods.spelling(name) or name

    def definite(self, name: str) -> str:
        return with_article(name, self.pack)

    def matter(self, name: str) -> str:
        """The standing matter that a name means, or a new one. A person's character is a matter under their name."""
        standing = self.vocabulary.matters.called(self.spelled(name))
        return standing or self.vocabulary.people.spelling(name) or self.definite(name)

    def thing(self, name: str) -> str:
        return self.vocabulary.matters.phrases.spelling(self.spelled(name)) or self.definite(name)

    def cause(self, name: str) -> tuple[str, CauseKind]:
        cause, kind = cause_named(self.spelled(name), self.vocabulary, self.pack or ENGLISH)
        return cause if kind == "person" or cause in self.vocabulary.causes else self.definite(name), kind

    def read(self, text: str, subject: str | None = None, about: Sequence[str] = ()) -> Reading:
        """In a world with players, "the sheriff" is whoever alone is that, if they have a part in the story."""
        if self.setting.players:
            roles = {name: self.roles.get(name, "") for name in (*self.present, *self.setting.offstage)}
            renamed, names = with_holders(text, holders(roles))
            reading = self._read(renamed, subject, about) if names else None
            if reading and not names.isdisjoint(
                (*reading.story.people, reading.story.frame and reading.story.frame.by)
            ):
                return reading
        return self._read(text, subject, about)

    def _read(self, text: str, subject: str | None, about: Sequence[str]) -> Reading:
        vocabulary, pack = self._vocabulary_for(text), self.pack or ENGLISH
        reading = read(text, vocabulary, self.lexicon, pack, subject, about=about, is_stock=self._is_rung)
        return reading._replace(story=self._glossary.logged(reading.story))

    def languages_of(self, text: str) -> list[Pack]:
        """Those that it could be in, the likeliest first."""
        vocabulary = self._vocabulary_for(text)
        return list(dict.fromkeys(language_in(text, vocabulary, pack) for pack in (self.pack or ENGLISH, *PACKS)))

    def every_story(self, text: str) -> list[Story]:
        stories = every_story(text, self._vocabulary_for(text), self.lexicon, self.pack or ENGLISH)
        return [self._glossary.logged(story) for story in stories]

    def concerns(self, text: str) -> tuple[str | None, str | None]:
        """The place that a text names, and the matter that it is about."""
        vocabulary = self._vocabulary_for(text)
        place = next((self.place(name) for _, name in mentions(vocabulary.places, text)), None)
        return place, matter_in(text, vocabulary)

    def rung(self, text: str) -> str | None:
        """The rung of a ladder of details that a sentence spells, in any language."""
        return self._rungs.get(_unpunctuated(text))

    def impression(self, text: str) -> Impression:
        return impression(text, self._vocabulary_for(text), self.lexicon, self.pack or ENGLISH)

    def deeds_for(self, story: Story, kept: Deed | None = None) -> tuple[Deed, ...]:
        """What the world must learn to carry the story."""
        own = [kept] if kept and kept.name == story.verb else []
        names = [name for name in (story.verb, story.about) if name in self.lexicon]
        return (*own, *(deed for deed in self._fitter.family(filter(None, names)) if deed.name not in self._logged))

    def survivor(self, act: Intervention) -> str | None:
        """A villager whom a happening makes an end of, and whom no departure takes away."""
        if not isinstance(act, Happening):
            return None
        story = act.tale.story
        deed, victim = self.lexicon.get(story.verb or ""), story.other
        is_fact = story.polarity != "deny" and not (story.frame and story.frame.stance in ("says", "suspects", "asks"))
        stays = victim and victim in self.present and victim not in self._departing
        return victim if deed and deed.final and is_fact and stays else None

    def expecting(self, strangers: Sequence[str]) -> "Cast":
        """A cast in which those who are yet to come can be named."""
        if not strangers:
            return self
        cast = Cast(self.setting, [*self.present, *strangers], self.gone, matters=self.vocabulary.matters)
        cast.pack, cast.roles, cast.ids = self.pack, self.roles, self.ids
        return cast

    def admit(self, name: str, pronouns: str | None = None) -> None:
        if pronouns:
            self.vocabulary.pronouns[name] = pronouns
        if name not in self.vocabulary.people:
            self.present.add(name)
            self.vocabulary.people.add(name)

    def take_up(self, matter: str | None) -> None:
        """Make it a standing matter, unless it is one, or is a person."""
        if matter and matter not in self.vocabulary.matters.by_name and matter not in self.vocabulary.people:
            self._glossary.add(Matter(matter))

    def after(self, intervention: Intervention, *, is_due: bool = True) -> Self:
        """Take in the intervention's god, and any stranger or new matter, so that later ones can refer to them.

        One that is not due is further on in the script, and has yet to befall anyone.
        """
        self.acts += 1
        self._gods.add(intervention.god)
        if furnishes(intervention):
            self._furnish(furnished(self.setting, intervention))
        if isinstance(intervention, Stranger):
            self.admit(intervention.name)
        if isinstance(intervention, Stranger | AddOffstage) and intervention.role:
            self.roles[intervention.name] = intervention.role
        if isinstance(intervention, Alter) and intervention.role:
            self.roles[intervention.to] = intervention.role
        if isinstance(intervention, Depart):
            self._departing.add(intervention.to)
        if isinstance(intervention, Happening) and is_due:
            story = intervention.tale.story
            if story.other and story.about and story.polarity == "affirm":
                self.befallen.setdefault((story.other, story.about), intervention.tale)
        if tale := tale_of(intervention):
            self.take_up(tale.story.matter)
        return self

    def _furnish(self, setting: Setting) -> None:
        """Take in what an edit has added. The matters that texts have brought are kept."""
        old, self.setting, vocabulary = self.setting, setting, self.vocabulary
        for name in setting.offstage[len(old.offstage) :]:
            if name not in vocabulary.people:
                vocabulary.people.add(name)
        vocabulary.pronouns.update(setting.pronouns)
        self.neighbourhoods = Phrases(each.name for each in setting.neighbourhoods)
        self.factions = Phrases(each.name for each in setting.factions)
        if all(getattr(old, part) == getattr(setting, part) for part in _READ_BY):
            return
        vocabulary.places, vocabulary.causes, vocabulary.times = map(
            Phrases, (setting.places, setting.causes, setting.times)
        )
        vocabulary.verbs = dict(setting.verbs)
        own = {each.name for each in setting.matters}
        brought = (each for each in vocabulary.matters.all if each.name not in own)
        vocabulary.matters = Matters([*setting.matters, *brought])
        self.lexicon, self._glossary = _lexicon(setting), Glossary(vocabulary)
        for name in ("events", "_rungs", "_fitter", "_logged"):
            self.__dict__.pop(name, None)

    def _is_rung(self, text: str) -> bool:
        return self.rung(text) is not None

    def _vocabulary_for(self, text: str) -> Vocabulary:
        return self._glossary.vocabulary(language_of([text], self.pack or ENGLISH))

    @cached_property
    def events(self) -> dict[str, list[str]]:
        """The world's matters that are a trouble, by its deed: the murder is under `kill`."""
        found = defaultdict(list)
        for matter in self.setting.matters:
            if deed := noun(matter.name).deed:
                found[deed].append(matter.name)
        return found

    @cached_property
    def _rungs(self) -> dict[str, str]:
        rungs = [rung for ladder in (*self.setting.embellishments, *self.setting.details) for rung in ladder]
        stocks = [pack.file("stock") for pack in PACKS]
        worded = {each["clauses"].get(rung) or each["names"].get(rung, rung): rung for each in stocks for rung in rungs}
        return {_unpunctuated(text): rung for text, rung in (*worded.items(), *zip(rungs, rungs, strict=True))}

    @cached_property
    def _fitter(self) -> Fitter:
        return Fitter(self.lexicon, self.setting)

    @cached_property
    def _logged(self) -> set[str]:
        return {deed.name for deed in self.setting.deeds}


def _unpunctuated(text: str) -> str:
    return likeness(text).rstrip(". ")


def _own_words(setting: Setting) -> Iterator[str]:
    """Stock names are ids, and say nothing of the language."""
    stock = {*defaults().places, *(matter.name for matter in defaults().matters)}
    yield setting.description
    yield from (name for name in (*setting.places, *(each.name for each in setting.matters)) if name not in stock)


def _lexicon(setting: Setting) -> Lexicon:
    """A logged deed lists the world's things, where a reader needs the kinds of thing."""
    stock = stock_deeds()
    kinds = {deed.name: stock[deed.name].things if deed.name in stock else () for deed in setting.deeds}
    return {**stock, **{deed.name: replace(deed, things=kinds[deed.name]) for deed in setting.deeds}}
