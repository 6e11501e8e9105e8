"""One world's names and one pack's phrases, put together."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, cached_property, lru_cache, partial
from typing import Any, NamedTuple
from zlib import crc32

from lethe_core.language.lexicon import stock_deeds
from lethe_core.language.nouns import gender_of, noun
from lethe_core.language.packs import Pack
from lethe_core.language.saying.grammar import Mention, grammar_of
from lethe_core.language.saying.templates import as_spoken, filled, located, parsed, slots_of
from lethe_core.village.deeds import Deed
from lethe_core.village.setting import Setting
from lethe_core.village.story import Story

Filler = str | int | Mention | None
_NAMED_SLOT = re.compile(r"\\\{(\w+)\\\}")


class Scene(NamedTuple):
    """Who is speaking, and to whom."""

    me: str | None = None
    you: str | None = None


NOBODY = Scene()

remembering = lru_cache(maxsize=20_000)
"""A log says the same few things very often. Put around a bound method, this keeps them for as long as its owner."""


class Phrasebook:
    def __init__(self, setting: Setting, pack: Pack) -> None:
        self.setting = setting
        self.pack = pack
        self.grammar = grammar_of(pack)
        self._file = cache(partial(_file, pack))
        self.name = remembering(self._name)
        self.when = remembering(self._when)
        self.where = remembering(self._where)
        self._mention = remembering(self._third_person)
        self._filled = remembering(self._fill)

    @cached_property
    def deeds(self) -> Mapping[str, Deed]:
        return {**stock_deeds(), **{deed.name: deed for deed in self.setting.deeds}}

    @cached_property
    def people(self) -> frozenset[str]:
        setting = self.setting
        return frozenset((*setting.pronouns, *setting.offstage, *setting.given_names))

    @cached_property
    def _places(self) -> frozenset[str]:
        return frozenset(self.setting.places) - self.people

    @cached_property
    def _things(self) -> frozenset[str]:
        """The names that are nobody's, whatever their capitals."""
        setting = self.setting
        things = (thing for matter in setting.matters for thing in (matter.name, *matter.things))
        return frozenset((*things, *setting.places, *setting.causes))

    @cached_property
    def rungs(self) -> Mapping[str, str]:
        """The id of each detail that the rules may add, by that id and by its words, which a voiced story has."""
        own = (rung for ladder in (*self.setting.details, *self.setting.embellishments) for rung in ladder)
        ids = (*own, *_file(self.pack, "stock")["clauses"])
        return {name: rung for rung in ids for name in (rung, self.stock(rung) or self.translated(rung))}

    def node(self, file: str, *path: str) -> Any:
        node = self._file(file)
        for step in path:
            node = node[step]
        return node

    def say(self, node: str | Sequence[str], key: str = "", /, **slots: Filler) -> str:
        """One of the variants that these slots can fill, picked by `key`; or nothing, if there is none."""
        given = tuple([name for name, value in slots.items() if value is not None])
        if not (variants := _fillable(node if isinstance(node, str) else tuple(node), given)):
            return ""
        template, names = variants[drawn(len(variants), key) if len(variants) > 1 else 0]
        return self._filled(template, names, *[slots[name] for name in names]) if "{" in template else template

    def _fill(self, template: str, names: tuple[str, ...], *fillers: Filler) -> str:
        mentions = dict(zip(names, map(_as_mention, fillers), strict=True))
        return filled(parsed(template, self.grammar), mentions, self.grammar)

    def mention(self, name: str, scene: Scene = NOBODY) -> Mention:
        who = self._mention(name)
        if name in scene:
            return who._replace(pronoun="I" if name == scene.me else "you", named=False, human=True, plural=False)
        return who

    def maybe(self, name: str | None, scene: Scene = NOBODY) -> Mention | None:
        return self.mention(name, scene) if name else None

    def unknown_doer(self, story: Story) -> str:
        """A gang that has been forgotten was still somebody."""
        deed = self.deeds.get(story.verb or "")
        return "someone" if story.by_hand or (deed and deed.doer == "person") else "something"

    def _where(self, place: str) -> str:
        return located(self.name(place), self.grammar)

    def _when(self, phrase: str) -> str:
        """A time such as "last night" was true only on the day that it was said."""
        said = self.name(phrase)
        for pattern, lasting in self.grammar.data["stale"]:
            said = re.sub(rf"(?i)\b(?:{pattern})\b", lasting, said)
        return said

    def translated(self, text: str) -> str:
        """A built-in scenario's sentence or template in this language. Any other is left as it is."""
        return str(_file(self.pack, "stock")["names"].get(text, text))

    def stock(self, clause: str) -> str | None:
        return _file(self.pack, "stock")["clauses"].get(clause)  # type: ignore[no-any-return]

    def _name(self, name: str) -> str:
        names = _file(self.pack, "stock")["names"]
        if name in names:
            return str(names[name])
        for pattern, wording in _patterns(self.pack):
            if found := pattern.fullmatch(name):
                return self.say(wording, **{slot: self.mention(part) for slot, part in found.groupdict().items()})
        return name

    def _third_person(self, name: str) -> Mention:
        text = as_spoken(self.name(name), self.grammar) if name in self._places else self.name(name)
        if name in self.node("clauses", "uncounted") and name in self.setting.causes:
            return Mention(self.grammar.bare(text))
        known = noun(text, self.pack)
        pronoun = self.setting.pronouns.get(name) or (gender_of(text) if text[:1].isupper() else None)
        proper = text[:1].isupper() and self.grammar.bare(text) == text
        joint = any(self.grammar.holds("and", word) for word in text.split())
        if pronoun or (proper and name not in self._things):
            return Mention(
                self.grammar.titled(text), joint, pronoun == "she", human=True, pronoun=None if joint else pronoun
            )
        human = known.kind == "person" or name == "someone" or name in self.people
        return Mention(self.grammar.titled_within(text), known.plural, known.gender == "f", human)


def drawn(options: int, key: str) -> int:
    # Keys that differ only at the end have checksums that differ by a constant, so the bits are stirred.
    return (crc32(key.encode(errors="replace")) * 2654435761 >> 16 & 0xFFFF) % options


@lru_cache(maxsize=4096)
def _fillable(node: str | tuple[str, ...], given: tuple[str, ...]) -> list[tuple[str, tuple[str, ...]]]:
    """Each variant that needs no other slots, with those that it does need."""
    variants = (node,) if isinstance(node, str) else node
    return [(each, tuple(slots_of(each))) for each in variants if slots_of(each).issubset(given)]


def _as_mention(value: Filler) -> Mention:
    return value if isinstance(value, Mention) else Mention(str(value), plural=isinstance(value, int) and value != 1)


@cache
def _file(pack: Pack, name: str) -> Any:
    return pack.file(name)


@cache
def _patterns(pack: Pack) -> list[tuple[re.Pattern[str], str]]:
    """The glossary's names that have a slot, such as "the shade of {person}". Whole sentences are left out."""
    return [
        (re.compile(_NAMED_SLOT.sub(r"(?P<\1>.+)", re.escape(name))), wording)
        for name, wording in _file(pack, "stock")["names"].items()
        if len(slots_of(name)) == name.count("{") == 1 and name[0].islower()
    ]
