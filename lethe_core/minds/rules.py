"""The default mind: no model, only the story's own words, stock phrases and the villager's voice."""

from collections.abc import Sequence
from typing import Any

from lethe_core.data import packaged
from lethe_core.english.grammar import agreeing, first_person
from lethe_core.english.phrases import capital, lowered, stopped, title
from lethe_core.english.words import PREPOSITIONS, is_plural, stems, words
from lethe_core.minds.rewording import reword
from lethe_core.village.chance import Chance
from lethe_core.village.mind import (
    Answer,
    Explain,
    Interview,
    Name,
    Occasion,
    Recollection,
    Request,
    Retell,
    Rewrite,
    Speak,
    Speaker,
    Think,
)
from lethe_core.village.people.personality import natural_voice
from lethe_core.village.story import Claim, gist

NAME = "rules"

_PHRASES: dict[str, Any] = packaged("lethe_core.minds", "phrases.yaml")
_FEELING = 0.2
"""Valence beyond which a mood or a memory is put into sad or glad words."""
_SURE = 0.6
"""Confidence from which a villager speaks without hedging."""


class RulesMind:
    def answer(self, occasion: Occasion, requests: Sequence[Request]) -> list[Answer]:
        chance = Chance(occasion.seed, occasion.tick)
        return [_Tongue(chance, request).answer() for request in requests]


def tone(valence: float) -> str:
    return "low" if valence < -_FEELING else "high" if valence > _FEELING else "even"


class _Tongue:
    """Words for one request."""

    __slots__ = ("chance", "request")

    def __init__(self, chance: Chance, request: Request) -> None:
        self.chance, self.request = chance, request

    def answer(self) -> Answer:
        match request := self.request:
            case Think():
                return Answer(self.think(request), NAME)
            case Rewrite() | Retell():
                return Answer(reword(request.text, request.before, request.after, self.phrase), NAME)
            case Speak():
                return Answer(self.speak(request), NAME)
            case Explain():
                return Answer(self.state(request.hunch), NAME, request.hunch)
            case Name():
                return Answer(self.name(request.claim), NAME)
            case Interview():
                return Answer(self.reply(request), NAME)
        raise TypeError(f"the rules have no words for {type(request).__name__}")

    def phrase(self, *path: str, salt: str = "") -> str:
        options: Any = _PHRASES
        for step in path:
            options = options[step]
        picked: str = self.chance.pick(options, "phrase", self.request.key, *path, salt)
        return picked

    def voiced(self, sort: str) -> str:
        speaker = self.request.speaker
        voice = speaker.voice if speaker.voice in _PHRASES["voices"] else natural_voice(speaker.traits)
        return self.phrase("voices", voice, sort)

    def own(self, text: str) -> str:
        """The text as the speaker would put it in mid-sentence."""
        return lowered(first_person(text, self.request.speaker.name))

    def think(self, request: Think) -> str:
        memory = request.memory
        if memory is None:
            return self.phrase("thoughts", "goal").format(goal=self.own(request.goal))
        opening = self.phrase("thoughts", request.why).format(it=self.own(gist(memory.text)))
        return f"{stopped(opening)} {self.phrase('reactions', _colour(memory, request.speaker))}"

    def speak(self, request: Speak) -> str:
        if request.opinion:
            return capital(self.voiced("opinion").format(it=self.own(request.opinion), hearer=request.hearer))
        greeting = self.voiced("greeting").format(hearer=request.hearer)
        return f"{greeting} {self.phrase('small talk', tone(request.speaker.mood.valence)).format(place=request.place)}"

    def state(self, claim: Claim) -> str:
        predicate = self.phrase("beliefs", claim.polarity, claim.kind).format(matter=claim.matter)
        plural = claim.kind != "person" and is_plural(claim.cause)
        return capital(claim.cause) + agreeing(f" {predicate}", plural=plural)

    def name(self, claim: Claim) -> str:
        template = self.phrase("doctrines", claim.polarity, claim.kind)
        return title(template.format(cause=_short(claim), matter=claim.matter))

    def reply(self, request: Interview) -> str:
        """From what bears on the question; failing that, from the sort of thing that it asks."""
        parts = [*map(self.testify, request.memories), *map(self.profess, request.beliefs)]
        if parts:
            return " ".join([self.voiced("opening"), *parts])
        topic, speaker = stems(request.question), request.speaker

        def asks_about(sort: str) -> bool:
            return bool(topic & stems(_PHRASES["interview"]["about"][sort]))

        if asks_about("belief") and request.convictions:
            return " ".join([self.voiced("opening"), *map(self.profess, request.convictions)])
        if asks_about("self") or (not topic and "who" in words(request.question)):
            return self.phrase("interview", "self").format(name=speaker.name, role=speaker.role, goal=request.goal)
        if asks_about("mood") or not topic:
            return " ".join(filter(None, [self.phrase("interview", tone(speaker.mood.valence)), request.thought]))
        return self.voiced("ignorance")

    def profess(self, belief: tuple[str, float]) -> str:
        text, confidence = belief
        sort = "sure" if confidence >= _SURE else "unsure"
        return self.phrase("interview", sort, salt=text).format(it=self.own(text))

    def testify(self, memory: Recollection) -> str:
        source: str = memory.source
        if source == "heard" and not memory.teller:
            source = "rumoured"
        elif source == "seen" and self.request.speaker.name in (memory.story.actor, memory.story.other):
            source = "lived"
        told = self.phrase("interview", source, salt=memory.text)
        told = told.format(it=stopped(self.own(memory.text)), teller=memory.teller)
        if _colour(memory, self.request.speaker) == "accused":
            return f"{told} {self.phrase('reactions', 'accused')}"
        return told if memory.confidence >= _SURE else f"{told} {self.phrase('interview', 'hedge', salt=told)}"


def _colour(memory: Recollection, speaker: Speaker) -> str:
    """The sort of reaction that a memory calls up."""
    story = memory.story
    if story.polarity == "affirm" and story.actor == speaker.name:
        return "accused" if memory.source != "seen" else "guilty"
    if story.omen:
        return "uncanny"
    if story.polarity == "affirm" and story.actor is None:
        return "puzzled"
    return tone(memory.valence)


def _short(claim: Claim) -> str:
    """A motif without its whereabouts, where enough is left: "the pale light", but "the shade of Bo"."""
    parts = claim.cause.split()
    for index, word in enumerate(parts):
        if word in PREPOSITIONS and word != "of" and index > len(["the", "thing"]):
            return " ".join(parts[:index])
    return claim.cause
