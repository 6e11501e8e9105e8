"""What villagers say and think: a story with its source, how sure they are, and how it makes them feel."""

from math import inf

from msgspec.structs import replace

from lethe_core.language.saying.beliefs import claimed
from lethe_core.language.saying.clashes import is_redundant
from lethe_core.language.saying.clauses import Clauses
from lethe_core.language.saying.phrasebook import Filler, Scene, drawn, remembering
from lethe_core.language.saying.quoting import Wording
from lethe_core.language.saying.standpoint import CHALLENGES, HEAVY, PROTESTS, reaction_to, source_of
from lethe_core.language.text import sentence
from lethe_core.village.events import Remark
from lethe_core.village.state import Manner, Thought
from lethe_core.village.story import Frame, Story

UNMOVED = Manner("", "fairly", "even")
EFFUSIVE = 5
"""What a teller adds is no longer than the story, but for one time in this many."""

_sentence = remembering(sentence)


class Talk:
    def __init__(self, clauses: Clauses) -> None:
        self.clauses = clauses
        self.book = clauses.book
        self.words = self.book.node("talk")
        self._claimed = remembering(claimed)

    def account(self, story: Story, manner: Manner, scene: Scene, key: str) -> str:
        """The gist and its source, and a protest if it accuses the speaker."""
        reaction = reaction_to(self.book, story, manner, scene)
        said = self._sourced(story, manner, scene, key, reaction)
        return f"{said} {self._reaction(reaction, story, scene, key)}" if reaction in PROTESTS else said

    def telling(self, story: Story, manner: Manner, scene: Scene, key: str) -> str:
        reaction = reaction_to(self.book, story, manner, scene)
        if reaction in PROTESTS or reaction in CHALLENGES:
            return f"{self._sourced(story, manner, scene, key, reaction)} {self._reaction(reaction, story, scene, key)}"
        story = self.clauses.as_written(story, scene)
        source, told = source_of(self.book, story, manner, scene, reaction), story
        if story.polarity == "deny" or (story.frame and story.frame.stance not in ("found", "saw")):
            # Nobody who only reports or denies a thing says what the weather was.
            told = replace(story, details=tuple(detail for detail in story.details if detail.verbatim))
        own, borrowed = self.clauses.own_details(told, scene, source), self.clauses.borrowed_details(told, scene)
        bare = self.clauses.wording(story, scene).sentence
        room: float = len(" ".join([bare, *own, *borrowed])) if drawn(EFFUSIVE, f"{key} runs on") else inf
        gist = self._sourced(story, manner, scene, key, reaction, room)
        room -= len(gist) - len(bare)
        closing = self._closing(story, manner, scene, key, reaction, source)
        if len(closing) >= room and reaction != "guilty":
            closing = ""
        led_in = ":" in gist or (manner.source == "heard" and manner.teller == scene.you)
        opening = ""
        if drawn(3, f"{key} opens") == 0 and not led_in:
            openings = self._voice(manner)["heavy" if reaction in HEAVY else "light"]
            opening = self._say(openings, f"{key} opening", hearer=scene.you)
        if len(opening) + len(closing) + 1 >= room:
            opening = ""
        # After an omen, the closing would seem to be about the omen.
        return " ".join(filter(None, [opening, gist, *own, closing, *borrowed]))

    def _closing(self, story: Story, manner: Manner, scene: Scene, key: str, reaction: str, source: str) -> str:
        hedges = manner.certainty == "unsure" and reaction not in ("asked", "guilty", "defended")
        if hedges and drawn(2, f"{key} hedges"):
            own = manner.source == "seen" or scene.me in story.people
            return self._say(self.words["hedges"]["own" if own else "heard"], f"{key} hedge")
        moved = reaction != "even" or (scene.me not in story.people and drawn(3, f"{key} reacts") == 0)
        if moved and not is_redundant(self.book, reaction, story, source):
            return self._reaction(reaction, story, scene, key)
        return ""

    def recollection(self, story: Story, villager: str, seen: bool) -> str:
        """A memory in its holder's voice. A charge that they only heard is not put as a confession."""
        scene, manner = Scene(villager), replace(UNMOVED, source="seen" if seen else "heard")
        reaction = reaction_to(self.book, story, manner, scene)
        if reaction not in PROTESTS:
            return self.clauses.text(story, scene)
        return " ".join([self._sourced(story, manner, scene, villager, reaction), *self.clauses.details(story, scene)])

    def thought(self, thought: Thought, villager: str, key: str, goal: str | None) -> str:
        words, story = self.book.node("thoughts"), thought.story
        if story is None:
            return self._say(words["goal"], key, goal=goal) or self._say(words["idle"], key)
        scene, manner = Scene(villager), thought.manner or UNMOVED
        reaction, wording = reaction_to(self.book, story, manner, scene), self.clauses.wording(story, scene)
        glad = reaction in ("high", "pleased", "grateful")
        why = "lingering" if thought.why == "goal" or (glad and thought.why in ("mood", "intrusion")) else thought.why
        if why == "reminded" and not story.place:
            why = "lingering"
        if reaction in (*PROTESTS, "asked") or wording.quoted:
            gist = f"{self._say(words['alone'][why], key)} {self._sourced(story, manner, scene, key, reaction)}"
        elif (
            why == "fresh"
            and source_of(self.book, story, manner, scene, reaction) == "named"
            and _is_plain(story, wording)
        ):
            gist = self._say(words["heard"], key, it=wording.clause, teller=self.book.maybe(manner.teller))
        else:
            gist = self._say(words[why], key, it=wording.clause if wording.fits else wording.sentence)
        return gist if reaction == "even" else f"{gist} {self._reaction(reaction, story, scene, key)}"

    def remark(self, remark: Remark, scene: Scene, key: str) -> str:
        manner, claim, voice = remark.manner, remark.claim, self._voice(remark.manner)
        if claim is None:
            topics = self.words["small talk"][manner.feeling if manner.feeling in ("high", "even") else "low"]
            greeting = self._say(voice["greeting"], f"{key} greeting", hearer=scene.you)
            return f"{greeting} {self._say(topics, key, place=self.book.mention(remark.place))}"
        if claim.cause in scene:
            variants = self.words["opinions"]["mine" if claim.cause == scene.me else "yours"][claim.polarity]
        elif manner.certainty != "unsure" and drawn(2, f"{key} voice"):
            variants = voice["opinion"]
        else:
            variants = self.words["opinions"][manner.certainty]
        return self._say(variants, key, it=self._claimed(self.clauses, claim, scene), hearer=scene.you)

    def _say(self, variants: list[str], key: str, **slots: Filler) -> str:
        said = self.book.say(variants, key, **slots)
        return said and _sentence(said)

    def _voice(self, manner: Manner) -> dict[str, list[str]]:
        voices: dict[str, dict[str, list[str]]] = self.words["voices"]
        return voices.get(manner.voice) or voices["plain"]

    def _sourced(self, story: Story, manner: Manner, scene: Scene, key: str, reaction: str, room: float = inf) -> str:
        """`room` is how many letters the source should take at most."""
        if reaction == "guilty" and story.verb and story.frame == Frame("confesses", scene.me):
            deed = self.clauses.wording(story.recast(frame=None), scene).sentence
            return f"{deed} {self._say(self.words['confession'], key)}"
        wording, source = self.clauses.wording(story, scene), source_of(self.book, story, manner, scene, reaction)
        words, teller = self.words["sources"][source], self.book.maybe(manner.teller)
        if wording.quoted:
            lead = "question" if wording.sentence.endswith("?") else "charge" if reaction in PROTESTS else "quoted"
            it = self.book.say(self.book.node("clauses", "quotation"), it=wording.sentence)
            return self._say(self.words[lead], key, it=it, teller=teller if source in ("named", "charged") else None)
        if reaction == "asked":
            return wording.sentence
        if words["before"] and (_is_plain(story, wording) or (wording.fits and reaction in PROTESTS)):
            variants = _within([*words["before"], *words.get(manner.certainty, ())], room)
            return self._say(variants, key, it=wording.clause, teller=teller)
        if reaction in PROTESTS and source != "unsaid":
            return self._say(self.words["charge"], key, it=wording.sentence)
        return " ".join(filter(None, [wording.sentence, self._say(_within(words["after"], room), key, teller=teller)]))

    def _reaction(self, reaction: str, story: Story, scene: Scene, key: str) -> str:
        other = None if story.other in scene else self.book.maybe(story.other)
        return self._say(self.words["reactions"][reaction], f"{key} reaction", other=other)


def _within(variants: list[str], room: float) -> list[str]:
    """Those that are short enough, or else the two shortest."""
    return [each for each in variants if len(each.replace("{it}", "")) <= room] or sorted(variants, key=len)[:2]


def _is_plain(story: Story, wording: Wording) -> bool:
    """Whether "Marta says that" can go before it."""
    return wording.fits and story.frame is None
