"""Everything that the rules mind says, made from stories and claims when someone reads it."""

from collections.abc import Sequence
from functools import cache

from msgspec.structs import replace

from lethe_core.language.lexicon import Lexicon
from lethe_core.language.nouns import noun
from lethe_core.language.packs import ENGLISH, Pack, pack_for
from lethe_core.language.saying import beliefs, doctrines
from lethe_core.language.saying.clauses import Clauses
from lethe_core.language.saying.faith import Faith
from lethe_core.language.saying.grammar import Mention
from lethe_core.language.saying.phrasebook import NOBODY, Phrasebook, Scene, remembering
from lethe_core.language.saying.talk import Talk
from lethe_core.language.text import sentence
from lethe_core.village.events import Remark
from lethe_core.village.setting import Goal, Setting
from lethe_core.village.state import Doctrine, Manner, Thought
from lethe_core.village.story import Claim, Detail, Story


class Speech:
    """One world's speech in one language. A `key` picks among the ways to say a thing, the same way each time."""

    def __init__(self, setting: Setting, language: str | None = None) -> None:
        self.pack = pack_for(language or setting.language) or ENGLISH
        self._book = Phrasebook(setting, self.pack)
        self._clauses = Clauses(self._book)
        self._talk = Talk(self._clauses)
        self.faith = Faith(self._clauses)
        self._text = remembering(self._clauses.text)
        self._claim = remembering(beliefs.claimed)
        self._details = remembering(self._worded)

    @property
    def deeds(self) -> Lexicon:
        """The lexicon's, and this world's own."""
        return self._book.deeds

    def name(self, name: str) -> str:
        """A stock name in this language. Any other is a user's, and is said as it is."""
        return self._book.name(name)

    def role(self, role: str, holder: str) -> str:
        """A stock role agrees with whoever has it."""
        feminine = self._book.node("stock").get("feminine", {}) if self._book.mention(holder).feminine else {}
        return str(feminine.get(role) or self.name(role))

    def detail(self, text: str) -> str:
        return self._book.stock(text) or self._book.translated(text)

    def details(self, details: tuple[Detail, ...]) -> tuple[Detail, ...]:
        """The same, with words in the place of stock ids and borrowed gists."""
        return self._details(details)

    def _worded(self, details: tuple[Detail, ...]) -> tuple[Detail, ...]:
        return tuple(
            replace(each, text=self.clause(each.story) if each.story else self.detail(each.text)) for each in details
        )

    def where(self, place: str) -> str:
        return self._book.where(place)

    def when(self, phrase: str) -> str:
        return self._book.when(phrase)

    def goal(self, goal: Goal) -> str:
        book = self._book
        stock = book.stock(goal.text)
        if stock is None:
            return book.translated(goal.text)
        if goal.aim == "spread" and goal.story:
            return book.say(stock, story=self.clause(goal.story))
        # A setting's goals are not yet anyone's, and keep their slots.
        return book.say(
            stock,
            matter=book.mention(goal.matter or "{matter}"),
            place=book.mention(goal.place or "{place}"),
            person=book.maybe(goal.person),
            trouble=self.trouble(goal),
        )

    def trouble(self, goal: Goal) -> str:
        """What a goal to find out, hide or blame is about. Empty if it is any trouble."""
        story = goal.story
        is_the_matter = story and not (story.other or story.thing) and noun(goal.matter or "").deed == story.about
        return self.title(story) if story and not is_the_matter else self.name(goal.matter or "")

    def template(self, verb: str | None) -> str:
        """How a deed is worded, with its slots."""
        return self._clauses.template(verb)[0] if verb else ""

    def story(self, story: Story, speaker: str | None = None, hearer: str | None = None) -> str:
        """The whole text. It has one wording, so that two versions differ only where their stories do."""
        return self._text(story, Scene(speaker, hearer) if speaker else NOBODY)

    def recollection(self, story: Story, villager: str, *, seen: bool) -> str:
        """The whole text, as one who remembers it would put it."""
        return self._talk.recollection(story, villager, seen) if villager in story.people else self.story(story)

    def asides(self, story: Story) -> list[str]:
        """The sentences that follow the gist."""
        return self._clauses.details(story, NOBODY)

    def clause(self, story: Story, speaker: str | None = None, hearer: str | None = None) -> str:
        """The gist, for mid-sentence. Words that are not one plain statement come in quotation marks."""
        return self._clauses.wording(story, Scene(speaker, hearer)).clause

    def can_be_seen(self, story: Story) -> bool:
        """Nobody watches a shortage or a lie take place."""
        return story.verb is not None and story.verb not in self._book.node("talk", "not seen")

    def claim(self, claim: Claim, speaker: str | None = None, hearer: str | None = None) -> str:
        return self._claim(self._clauses, claim, Scene(speaker, hearer))

    def belief(self, claim: Claim) -> str:
        return sentence(self.claim(claim))

    def title(self, subject: Story | Claim) -> str:
        if isinstance(subject, Claim):
            return beliefs.claim_title(self._clauses, subject)
        return beliefs.title_of(self._clauses, subject)

    def account(self, story: Story, manner: Manner, speaker: str, hearer: str | None = None, key: str = "") -> str:
        """The gist, and how the speaker knows it."""
        return self._talk.account(story, manner, Scene(speaker, hearer), key)

    def telling(self, story: Story, manner: Manner, teller: str, hearer: str | None, key: str) -> str:
        return self._talk.telling(story, manner, Scene(teller, hearer), key)

    def thought(self, thought: Thought, villager: str, tick: int) -> str:
        goal = self.goal(thought.goal) if thought.goal else None
        return self._talk.thought(thought, villager, f"{villager} {tick}", goal)

    def remark(self, remark: Remark, speaker: str, hearer: str, key: str) -> str:
        return self._talk.remark(remark, Scene(speaker, hearer), key)

    def doctrine(self, doctrine: Doctrine) -> Doctrine:
        return doctrines.worded(self._clauses, doctrine)

    def lapse(self, reason: str, person: str) -> str:
        """Why an intervention could not be carried out."""
        wording = self._book.node("clauses", "lapses").get(reason)
        return self._book.say(wording, person=person) if wording else reason

    def listed(self, names: Sequence[str], most: int = 5) -> str:
        """For example "Ann, Bo and Cy", or "Ann, Bo, Cy, Di and 7 others"."""
        book, words = self._book, self._book.node("clauses", "list")
        names = [self._titled(name) for name in names]
        if len(names) > most:
            names = [*names[: most - 1], book.say(words["rest"], count=len(names) - most + 1)]
        if len(names) < 2:
            return "".join(names)
        return book.say(words["last"], first=", ".join(names[:-1]), last=names[-1])

    def phrase(
        self, file: str, /, *path: str, key: str = "", me: str | None = None, you: str | None = None, **slots: str | int
    ) -> str:
        """A variant from one of the pack's files, filled and made to agree. `saying.templates` has the syntax."""
        scene = Scene(me, you)
        fillers = {
            slot: self._filler(value, scene) if isinstance(value, str) else value for slot, value in slots.items()
        }
        return self._book.say(self._book.node(file, *path), key, **fillers)

    def has_phrase(self, file: str, /, *path: str) -> bool:
        try:
            self._book.node(file, *path)
        except KeyError:
            return False
        return True

    def _filler(self, value: str, scene: Scene) -> Mention:
        return self._book.mention(value, scene)._replace(text=self._titled(value)) if value else Mention("")

    def _titled(self, text: str) -> str:
        """A name gets the article that its title takes. A user's sentence that opens with one is left alone."""
        return self._book.grammar.titled(text) if text.istitle() or text in self._book.people else text


@cache
def speech_in(pack: Pack) -> Speech:
    """For phrases and lists that belong to no world."""
    return Speech(Setting("", "", pack.code, (), (), (), (), (), (), (), (), (), (), 0, "", ""))
