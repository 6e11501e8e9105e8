"""All that has really happened in a world, and which of it a story could be about."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache

from msgspec.structs import replace

from lethe_core.history.branch import Branch
from lethe_core.history.records import quoted
from lethe_core.history.registers import landmarks
from lethe_core.language.lexicon import stock_deeds
from lethe_core.language.voicing import voiced
from lethe_core.language.words import stems, unaccented
from lethe_core.village import events as e
from lethe_core.village.deeds import Deed
from lethe_core.village.intent.events import Confessed, SceneLeft
from lethe_core.village.interventions import Depart, Say, Scarcity
from lethe_core.village.memory.matching import leeway
from lethe_core.village.state import Village
from lethe_core.village.story import Frame, Story
from lethe_projections.views.desk.wording import is_done_together, joined_with

Fact = e.Happened
"""A departure, an arrival or a shortage is put in the form of a happening too."""

_SORTS = {"die": "kill", "quarrel over": "disagree"}
"""Where the lexicon does not say that two deeds could be accounts of one incident."""
_MUTUAL = ("disagree", "meet", "marry", "share a meal")
_SCRIPTED = ("tale", "departure", "shortage")
_RECENT_DAYS = 3
BEFORE = "before"
"""The sort of a death that came before the founding."""


@lru_cache(maxsize=4096)
def terms(text: str | None) -> frozenset[str]:
    """The words that carry a text's topic, whatever their endings and accents."""
    return frozenset(map(unaccented, stems(text or "")))


def is_same_phrase(ours: str | None, theirs: str | None) -> bool:
    """As "the bell" and "the chapel bell" are."""
    if ours == theirs or not (ours and theirs):
        return ours == theirs
    a, b = terms(ours), terms(theirs)
    return bool(a and b) and (a <= b or b <= a)


def is_same_thing(a: Story, b: Story) -> bool:
    """The grain may stand for the sacks."""
    return is_same_phrase(a.thing, b.thing) or (a.matter == b.matter and a.matter in (a.thing, b.thing))


def is_scripted(story: Story) -> bool:
    """Whether it began in a user's words, and not by the luck of a day."""
    return story.deed in _SCRIPTED


def is_only_said(story: Story) -> bool:
    """Whether a happening with this story is someone's saying so, which does not make it so."""
    stance = story.frame.stance if story.frame and story.deed != "shortage" else None
    return stance in ("says", "suspects", "denies", "asks")


def deed_of(village: Village, verb: str | None) -> Deed | None:
    return village.deeds.get(verb or "") or stock_deeds().get(verb or "")


def sort_of(village: Village, story: Story) -> str | None:
    """What all the tellings of one deed share, however it has grown or shrunk: borrowed, took, stole."""
    if story.about or not (deed := deed_of(village, story.verb)):
        return story.about or story.verb
    about = deed.about or (harder.about if (harder := deed_of(village, deed.harder)) else None)
    met = {deed.name}
    while (softer := deed_of(village, deed.softer)) and softer.name not in met:
        met.add((deed := softer).name)
    return about or _SORTS.get(deed.name, deed.name)


class Record:
    """Up to the village's tick."""

    def __init__(self, branch: Branch, village: Village) -> None:
        self.branch, self.village = branch, village

    def words(self, fact: Fact) -> str:
        return voiced(fact, self.branch.speech).text

    def origin(self, key: str) -> Fact | None:
        """The fact that a story began with, if it began with one. An upgrade may since have given it a deed."""
        fact, origin = self._by_id.get(key), self.village.origins.get(key)
        return replace(fact, story=origin.story) if fact and origin and not fact.story.verb else fact

    @cached_property
    def scripted(self) -> list[Fact]:
        return [fact for fact in self._by_id.values() if is_scripted(fact.story)]

    @cached_property
    def troubles(self) -> list[Fact]:
        facts = self._by_id.values()
        return [fact for fact in facts if fact.story.polarity == "affirm" and not is_only_said(fact.story)]

    def of_sort(self, sort: str | None) -> list[Fact]:
        return self._by_sort.get(sort, []) if sort else []

    def meant_by(self, story: Story) -> list[Fact]:
        """The deeds that a story could be an account of, whoever it names for them."""
        found = [
            fact
            for fact in self.of_sort(sort_of(self.village, story))
            if self._is_timely(story, fact) and fact.story.polarity != "deny" and not is_only_said(fact.story)
            if self._fits(story, fact.story)
        ]
        seen = [fact for fact in found if not fact.story.is_proof]
        return seen if any(fact.story.actor for fact in seen) else found

    def akin_to(self, story: Story) -> list[Fact]:
        """Other deeds that a user has had the same doer do to the same victim or thing, the latest first."""
        return [
            fact
            for fact in reversed(self.scripted if story.other or story.thing else [])
            if fact.story.verb and fact.story.polarity != "deny" and not is_only_said(fact.story)
            if (self.did(story, fact.story) or not story.actor) and self._fits(story, fact.story)
            if story.other or is_same_thing(story, fact.story)
        ]

    def incident(self, story: Story) -> Fact | None:
        """The one deed that a denial, a clue or a verdict bears on. Of several, it is one that its subject did."""
        facts, slack = self.meant_by(story), self.village.params.memory.same_days
        if not story.undated:
            facts = [fact for fact in facts if fact.story.actor and abs(fact.tick - story.day) <= slack] or facts
        return min(
            facts,
            key=lambda fact: (not self.did(story, fact.story), not fact.story.actor, abs(fact.tick - story.day)),
            default=None,
        )

    def charge_against(self, story: Story) -> Fact | None:
        """The trouble that a bare alibi or "Hugo is innocent" answers: one laid at that door, or the gravest."""
        talk = [each.story for each in self.village.origins.values() if each.story.actor == story.actor]
        charged = {(each.about, each.matter) for each in talk if each.polarity == "affirm"}

        def likelihood(fact: Fact) -> tuple[object, ...]:
            real, deed = fact.story, deed_of(self.village, fact.story.verb)
            accused = self.did(story, real) or (real.about, real.matter) in charged
            gravity = deed.gravity if deed else 0
            named = story.matter != story.actor and real.matter == story.matter
            return named, is_scripted(real), accused, bool(real.actor), gravity, -abs(fact.tick - story.day)

        since = story.day - self.village.params.inquiry.cold_days
        misdeeds = [
            fact
            for fact in self.troubles
            if fact.story.actor_kind == "person" and (is_scripted(fact.story) or since <= fact.tick <= story.day)
        ]
        return max(misdeeds, key=likelihood, default=None)

    def did(self, story: Story, real: Story) -> bool:
        """Whether the story names the one who did it. Either party to a quarrel quarrelled."""
        if not story.actor:
            return False
        if not self.is_somebody(story.actor) and not self.is_somebody(real.actor):
            return is_same_phrase(story.actor, real.actor)
        return not set(self.doers(story)).isdisjoint(self.doers(real, members=True)) or self._is_mutual(story, real)

    def is_somebody(self, name: str | None) -> bool:
        """Whether it is one of the world's people, and not a cause or a phrase such as "the tax collector"."""
        return name in self._people

    def doers(self, story: Story, *, members: bool = False) -> list[str]:
        """A story has one doer, but a user's words may join others to them. `members` are those of a faction."""
        named = [each for each in self._company(story, story.actor) if each != story.other]
        if members and (faction := next((x for x in self.village.setting.factions if x.name == story.actor), None)):
            villagers = self.village.villagers.values()
            return [*named, *faction.offstage, *(v.name for v in villagers if faction.name in v.person.factions)]
        return named

    def _company(self, story: Story, name: str | None) -> list[str]:
        if not (name and story.words):
            return [name] if name else []
        return joined_with(name, story.words, [each for each in self._people if each in story.words])

    @cached_property
    def _people(self) -> set[str]:
        arrivals = landmarks(self.branch, self.village.tick, e.Arrived)
        return {*self.village.setting.offstage, *(each.villager for each in arrivals)}

    def vouches_for(self, story: Story, frame: Frame) -> bool:
        """Whether there has really been this sighting, finding, proof or confession of the deed."""
        confessions = landmarks(self.branch, self.village.tick, Confessed)
        events: list[Fact | Confessed] = [*self.of_sort(sort_of(self.village, story)), *confessions]
        return self._is_owned_up_to(story, frame) or any(
            real.frame.stance == frame.stance and frame.by in (None, real.frame.by)
            for real in (event.story for event in events)
            if real.frame and real.about == story.about and story.actor in (None, real.actor)
            if self._fits(story, real)
        )

    def _is_owned_up_to(self, story: Story, frame: Frame) -> bool:
        """A player confesses by telling anyone of it."""
        acts = (each.intervention for each in landmarks(self.branch, self.village.tick, e.Intervened))
        words = (act.tale.story for act in acts if isinstance(act, Say) and act.tale and act.teller == story.actor)
        return frame.stance == "confesses" and any(
            (said.actor, said.about, said.polarity) == (story.actor, story.about, "affirm") and self._fits(story, said)
            for said in words
        )

    def whereabouts(self, fact: Fact, name: str | None) -> str | None:
        """Where someone was when a misdeed was done."""
        if name in self.doers(fact.story) and (place := fact.story.place or fact.place):
            return place
        stays = (each for each in self.of_sort("be at") if each.story.actor == name and each.tick == fact.tick)
        stated = next((each.story.place for each in stays if not is_only_said(each.story)), None)
        return stated or self._scenes.get(fact.id, {}).get(name or "")

    def haunts(self, name: str, day: int) -> dict[str, int]:
        """Where a villager had been in the last days up to this one, each with its latest day."""
        went = self.branch.looked_up(max(day - _RECENT_DAYS, 0), day, e.Went, mentioning=[quoted(name)])
        return {event.place: event.tick for event in went if event.villager == name}

    def death_of(self, name: str | None) -> Fact | None:
        deaths = (fact for fact in self.of_sort("kill") if fact.story.other == name and fact.story.polarity != "deny")
        return next((fact for fact in deaths if not is_only_said(fact.story)), None)

    def _is_timely(self, story: Story, fact: Fact) -> bool:
        """A user's story is told when it suits them, and a rumour can come true."""
        deed = deed_of(self.village, fact.story.verb)
        if (deed and deed.final) or (is_scripted(fact.story) and is_scripted(story)):
            return True
        if story.undated or (is_scripted(story) and story.frame):
            return fact.tick <= story.day or (story.polarity != "deny" and self.did(story, fact.story))
        return abs(fact.tick - story.day) <= leeway(self.village, story.day)

    def _fits(self, story: Story, real: Story) -> bool:
        theirs = self.did(story, real)
        if story.other and not (self._is_its_victim(story.other, real) or self._is_mutual(story, real)):
            return False
        if story.thing and not is_same_thing(story, real):
            return theirs and story.matter is not None and story.matter == real.matter
        if story.other or story.thing or story.about:
            return theirs or not story.actor or bool(story.about or real.about) or is_scripted(real)
        return theirs or not (story.actor or real.actor)

    def _is_its_victim(self, name: str, real: Story) -> bool:
        return name in self._company(real, real.other) if self.is_somebody(name) else is_same_phrase(name, real.other)

    def _is_mutual(self, story: Story, real: Story) -> bool:
        swapped = story.other is not None and (story.actor, story.other) == (real.other, real.actor)
        return swapped and (sort_of(self.village, real) in _MUTUAL or is_done_together(real.verb or ""))

    @cached_property
    def _by_id(self) -> dict[str, Fact]:
        facts = (*landmarks(self.branch, self.village.tick, e.Happened), *self._other_facts())
        return {fact.id: fact for fact in facts}

    @cached_property
    def _by_sort(self) -> dict[str | None, list[Fact]]:
        sorts: dict[str | None, str | None] = {}
        found = defaultdict(list)
        for fact in self._by_id.values():
            story = fact.story
            if story.verb not in sorts:
                sorts[story.verb] = sort_of(self.village, story)
            found[story.about or sorts[story.verb]].append(fact)
        return found

    @cached_property
    def _scenes(self) -> dict[str, dict[str, str]]:
        return {each.scene.id: each.scene.whereabouts for each in landmarks(self.branch, self.village.tick, SceneLeft)}

    def _other_facts(self) -> Iterator[Fact]:
        def fact(event: e.Event, story: Story, text: str = "", place: str | None = None) -> Fact:
            dated = replace(story, day=event.tick, undated=False)
            return Fact(id=event.id, tick=event.tick, text=text, story=dated, place=place, witnesses=())

        for name in self.village.setting.dead:
            death = fact(self.branch.founding(), Story(BEFORE, "person", other=name, verb="die"))
            yield replace(death, id=f"{death.id} {name}")
        events: list[e.Event] = landmarks(self.branch, self.village.tick, e.Arrived, e.Left, e.Intervened)
        for event in events:
            match event:
                case e.Intervened(intervention=Depart() as act):
                    tale = act.news or act.tale
                    yield fact(event, tale.story, tale.text, act.place)
                case e.Intervened(intervention=Scarcity() as act):
                    yield fact(event, act.tale.story, act.tale.text)
                case e.Left():
                    verb = "die" if event.how == "dies" else "leave"
                    yield fact(event, Story("life", "person", other=event.villager, verb=verb))
                case e.Arrived() if event.tick:
                    yield fact(event, Story("life", "person", actor=event.villager, by_hand=True, verb="arrive"))
