"""A villager's testimony in words, from the pack's `answers.yaml`."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from lethe_core.language.family import called
from lethe_core.language.speech import Speech
from lethe_core.language.text import sentence
from lethe_core.village.interview.points import Point
from lethe_core.village.interview.witness import Lead
from lethe_core.village.people.personality import voice_of
from lethe_core.village.state import Memory, Villager
from lethe_core.village.story import Story

MONTH, YEAR = 30, 365
COUNTED = 2
"""Up to this many months, time is told in days, and up to this many years, in months."""
_BY_NAME = "\0"
"""Stands for the asker's name until a phrase is filled, so that it is not turned into "you"."""


class Answers:
    def __init__(
        self, speech: Speech, villager: Villager, today: int, gender: Callable[[str], str | None], asker: str | None
    ) -> None:
        self._asker = asker
        self._speech, self._villager, self._today, self._gender = speech, villager, today, gender
        self._words = speech.pack.file("answers")

    def worded(self, points: Sequence[Point], key: str) -> str:
        """`key` picks among the ways to say each point. None is made twice."""
        return " ".join(dict.fromkeys(self._point(point, f"{key} {index}") for index, point in enumerate(points)))

    def _point(self, point: Point, key: str) -> str:
        path = point.move.split(".")
        facing = [["to you"]] if self._asker and point.names[:1] == (self._asker,) else []
        sections = (*facing, ["voices", voice_of(self._villager)], ["moves"])
        path = next([*section, *path] for section in sections if _has(self._words, [*section, *path]))
        text = self._speech.phrase("answers", *path, key=key, **self._scene(point), **self._slots(point))
        text = text.replace(_BY_NAME, self._speech.name(self._asker or ""))
        memory = point.lead.memory if point.lead else None
        details = self._details(memory) if memory and (point.whole or self._tells_news(memory, text)) else ""
        if self._asker and (unsaid := self._words["unsaid you"]):
            text = re.sub(unsaid, "", text)
        return f"{sentence(text)} {details}".rstrip()

    def _scene(self, point: Point) -> dict[str, Any]:
        return {"me": self._villager.name, "you": self._asker} if point.names else {}

    def _tells_news(self, memory: Memory, text: str) -> bool:
        """Any clause of plain news may be the one that was asked about."""
        story = memory.story
        return not story.verb and self._speech.clause(story, self._villager.name, self._asker).lower() in text.lower()

    def _slots(self, point: Point) -> dict[str, Any]:
        speech = self._speech
        slots = {"speaker": self._villager.name, "asker": _BY_NAME, **self._people(point)}
        if point.lead:
            slots["it"] = self._clause(point.lead)
        if point.incident:
            slots["title"] = speech.title(_incident(point.incident))
        if custom := point.custom:
            said = (
                speech.faith.tenet(custom, point.tenet)
                if point.tenet
                else speech.faith.rite(custom, self._villager.name)
            )
            slots["custom"] = said
        if point.prophecy:
            slots["prophecy"] = speech.faith.prophecy(point.prophecy)
        if point.place:
            slots["where"] = speech.where(point.place)
            slots["place"] = speech.name(point.place)
        if point.phrase:
            own = self._words["hours" if point.move.startswith("when.") else "activities"]
            slots["phrase"] = own.get(point.phrase) or speech.when(point.phrase)
        if point.role:
            slots["role"] = speech.role(point.role, next(iter(point.names), self._villager.name))
        if point.relation:
            slots["kin"] = called(point.relation, self._gender(point.names[0]), speech.pack)[0]
        if point.goal:
            slots["goal"] = speech.goal(point.goal)
        if point.day is not None:
            slots["ago"] = self._ago(self._today - point.day)
        return slots

    def _people(self, point: Point) -> dict[str, str]:
        if not point.names:
            return {}
        names, gender = [self._speech.name(name) for name in point.names], self._gender(point.names[0]) or "they"
        slots = dict(zip(("name", "teller"), names, strict=False))
        they, them, their = (self._words[form].get(gender, names[0]) for form in ("they", "them", "their"))
        if point.names[0] == self._asker:
            they = them = names[0]
        if names[1:] and (you := self._words["you among"]):
            names = [you if name == self._asker else name for name in names]
        return slots | {"names": self._speech.listed(names), "they": they, "them": them, "their": their}

    def _clause(self, lead: Lead) -> str:
        me = self._villager.name
        if lead.memory:
            return self._speech.clause(_as_held(lead.memory), me, self._asker)
        assert lead.claim
        return self._speech.claim(lead.claim, me, self._asker)

    def _details(self, memory: Memory) -> str:
        story, me = replace(_as_held(memory), whole=None), self._villager.name
        whole, gist = (self._speech.story(each, me, self._asker) for each in (story, story.gist()))
        return whole.removeprefix(gist).lstrip(". ") if whole.startswith(gist) else ""

    def _ago(self, days: int) -> str:
        if days <= 1:
            return self._speech.phrase("answers", "ago", "yesterday" if days == 1 else "today")
        unit, length = (
            ("days", 1) if days < COUNTED * MONTH else ("months", MONTH) if days < COUNTED * YEAR else ("years", YEAR)
        )
        return self._speech.phrase("answers", "ago", unit, n=round(days / length))


def _as_held(memory: Memory) -> Story:
    """Words that were logged are the memory, details and all."""
    return replace(memory.story, words=memory.text, details=()) if memory.text else memory.story


def _incident(story: Story) -> Story:
    """What a clue or an alibi bears on is named as the deed is, and not by the place that it gives."""
    return story.recast(verb=story.about, place=None, frame=None, polarity="affirm") if story.about else story


def _has(node: Any, path: Sequence[str]) -> bool:
    for step in path:
        if not isinstance(node, dict) or step not in node:
            return False
        node = node[step]
    return True
