"""A user's mind is asked one request at a time, and the rules' own mind answers whatever it leaves."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

import msgspec
from msgspec.structs import replace

from lethe_core.errors import LetheError
from lethe_core.language.speech import Speech
from lethe_core.minds.rules import RulesMind
from lethe_core.plugins.luck import Luck
from lethe_core.plugins.registry import OWN_MIND, Rule
from lethe_core.scenarios.cast import Cast
from lethe_core.village.mind import Answer, Explain, Interview, Name, Occasion, Request, Retell, Rewrite, Speak, Think
from lethe_core.village.story import Claim, Story

LONGEST = 10_000


class Musing:
    """What a mind has to hand while it answers one request."""

    def __init__(self, mind: "OwnMind", occasion: Occasion, request: Request) -> None:
        self._mind, self._occasion, self._request = mind, occasion, request
        self.tick = occasion.tick

    @cached_property
    def chance(self) -> Luck:
        """Each request has draws of its own."""
        occasion, request = self._occasion, self._request
        return Luck(occasion.seed, occasion.tick, self._mind.rule.name, type(request).__name__, request.key)

    @cached_property
    def draft(self) -> str:
        """The answer in the rules' words."""
        speech, request = self._mind.speech(self._occasion), self._request
        match request:
            case Rewrite() | Retell():
                return (request.before == request.after and request.text) or speech.story(request.after)
            case Speak():
                return speech.remark(request.remark, request.speaker.name, request.hearer, request.key)
            case Think():
                return speech.thought(request.thought, request.speaker.name, self.tick)
            case Explain():
                return speech.belief(request.hunch)
            case Name():
                return speech.doctrine(request.doctrine).name
        assert isinstance(request, Interview)
        return request.draft

    def say(self, subject: Story | Claim) -> str:
        speech = self._mind.speech(self._occasion)
        return speech.belief(subject) if isinstance(subject, Claim) else speech.story(subject)

    def blame(self, cause: str) -> Claim:
        """To answer `Explain`: that this person, thing or unseen power is behind the trouble."""
        if not isinstance(request := self._request, Explain):
            raise LetheError("`blame` makes an answer to `Explain`, and to no other request.")
        if not (isinstance(cause, str) and cause.strip()):
            raise LetheError(f"`blame` takes a name, not {cause!r:.60}.")
        if cause in _people(self._occasion, request):
            return replace(request.hunch, cause=cause, kind="person", polarity="affirm")
        name, kind = self._mind.cast(self._occasion).cause(cause)
        return replace(request.hunch, cause=name, kind=kind, polarity="affirm")


class OwnMind:
    tacit = False

    def __init__(self, rule: Rule, values: Mapping[str, Any]) -> None:
        self.rule, self._values = rule, values
        self._speech: tuple[object, Speech] | None = None
        self._cast: tuple[Occasion, Cast] | None = None

    def answer(self, occasion: Occasion, requests: Sequence[Request]) -> list[Answer]:
        usual = RulesMind().answer(occasion, requests)
        return [self._answer(occasion, request) or answer for request, answer in zip(requests, usual, strict=True)]

    def speech(self, occasion: Occasion) -> Speech:
        if self._speech is None or self._speech[0] is not occasion.setting:
            self._speech = occasion.setting, Speech(occasion.setting)
        return self._speech[1]

    def cast(self, occasion: Occasion) -> Cast:
        if self._cast is None or self._cast[0] is not occasion:
            self._cast = occasion, Cast(occasion.setting, occasion.people)
        return self._cast[1]

    def _answer(self, occasion: Occasion, request: Request) -> Answer | None:
        name, explains = OWN_MIND + self.rule.name, isinstance(request, Explain)
        given = self.rule.call(self._values, request, Musing(self, occasion, request))
        match given, request:
            case None, _:
                return None
            case str(), _:
                return Answer(self._words(given), name, request.hunch if isinstance(request, Explain) else None)
            case Claim(), Explain():
                return Answer("", name, self._claim(given, occasion, request))
            case (Claim() as claim, str() as words), Explain():
                return Answer(self._words(words), name, self._claim(claim, occasion, request))
        wanted = "words, a claim, a claim and its words, or None" if explains else "words or None"
        raise self.rule.fault(f"answers {type(request).__name__} with {given!r:.60}. It should give {wanted}.")

    def _words(self, text: str) -> str:
        if len(text) > LONGEST:
            raise self.rule.fault(f"gives {len(text):,} characters, which is past the limit of {LONGEST:,}.")
        return " ".join(text.encode(errors="replace").decode().split())

    def _claim(self, claim: Claim, occasion: Occasion, request: Explain) -> Claim:
        try:
            claim = msgspec.json.decode(msgspec.json.encode(claim), type=Claim)
        except (msgspec.ValidationError, TypeError, UnicodeError) as error:
            raise self.rule.fault(f"gives a claim that is not sound: {error}.") from None
        if (claim.matter, claim.incident) != (request.hunch.matter, request.hunch.incident):
            raise self.rule.fault("gives a claim about another trouble than it was asked. Make it with `blame`.")
        if not claim.cause.strip() or (claim.kind == "person" and claim.cause not in _people(occasion, request)):
            raise self.rule.fault(f"blames '{claim.cause:.60}', who is nobody in this world.")
        return claim


def _people(occasion: Occasion, request: Explain) -> set[str]:
    """Stories name some who have gone."""
    named = (name for memory in request.memories for name in memory.story.people)
    suspect = [request.hunch.cause] * (request.hunch.kind == "person")
    return {*occasion.people, *occasion.setting.offstage, *request.people, *named, *suspect}
