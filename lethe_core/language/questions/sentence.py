"""Who is said to do what to whom, in the words that a question's pattern left."""

import re
from collections.abc import Mapping
from functools import cached_property
from itertools import takewhile
from typing import Literal

from lethe_core.language.packs import Pack
from lethe_core.language.questions.tokens import Token, Tokens, data, empty_words, words_of
from lethe_core.village.deeds import Deed
from lethe_core.village.interview.question import Kind
from lethe_core.village.interview.search import MUTUAL

Role = Literal["doer", "other"]

DEEDS = ("VERB", "EVENT", "CULPRIT")
NOUNS = ("THING", "PLACE", "CAUSE")
_AGENTS = ("PERSON", "CAUSE")
_DO_IT = "doit"
"""What the packs rewrite "do it" to: a verb for whatever deed is in question."""

_OF_ITS_SUBJECT: frozenset[Kind] = frozenset(
    {"where was", "alibi", "was at", "did", "found", "opinion", "motive", "case against", "company"}
)
_OF_A_BYSTANDER: frozenset[Kind] = frozenset({"told by", "told to", "told whether", "asked by", "confessed", "denied"})
"""Kinds in which the first person named has no part in the deed."""
_OF_A_SUSPECT: frozenset[Kind] = frozenset({"whether", "innocent"})


class Sentence:
    def __init__(self, tokens: Tokens, kind: Kind, pack: Pack, deeds: Mapping[str, Deed]) -> None:
        self.tokens, self.kind, self.pack, self._deeds = tokens, kind, pack, deeds
        self._rules = data(pack)
        personal = self._personal(self.verbs)
        if not personal or (len(personal) < len(self.verbs) and not any(deed.final for deed in personal)):
            # "Lo robó" is of a thing.
            self.tokens = [Token(each.word) if self.lists("clitics", each.word) else each for each in tokens]

    def lists(self, name: str, word: str) -> bool:
        return word in words_of(self.pack, name)

    def before(self, index: int) -> str:
        """The word before a name, but for an article."""
        words = (token.word for token in reversed(self.tokens[:index]))
        return next((word for word in words if not self.lists("skipped", word)), "")

    @cached_property
    def verbs(self) -> tuple[str, ...]:
        """The deeds that are meant. "Who found the body?" is about a killing."""
        named = sorted((token for token in self.tokens if token.tag in DEEDS), key=lambda token: token.tag != "VERB")
        troubles = [t for t in named if any(v not in self._deeds or self._deeds[v].about for v in t.values)]
        return next((token.values for token in (*troubles, *named)), ())

    @cached_property
    def has_victim(self) -> bool:
        return bool(self._personal(self.verbs))

    @cached_property
    def is_plain(self) -> bool:
        return all(token.tag or not token.text or self.lists("light", token.word) for token in self.tokens)

    @cached_property
    def is_of_the_deed(self) -> bool:
        """ "Is Bob the killer?" is, and "Is the killer still here?" is not."""
        tags = {token.tag for token in self.tokens}
        acts = "VERB" in tags or any(self.lists("doing", token.word) for token in self.tokens)
        return acts or ("CULPRIT" in tags and (self.is_plain or self.kind != "whether"))

    def roles(self) -> dict[Role, str]:
        """Where two could fill a role, the nearer to the verb does."""
        roles: dict[Role, str] = {}
        agents = [index for index, token in enumerate(self.tokens) if token.tag in _AGENTS and token.values]
        if agents and self.kind in _OF_ITS_SUBJECT:
            roles["doer"] = self.tokens[agents[0]].values[0]
        if self.kind in _OF_ITS_SUBJECT | _OF_A_BYSTANDER:
            agents = agents[1:]
        for index in sorted(agents, key=lambda index: abs(index - (self._verb or 0))):
            token, role = self.tokens[index], self._role(index)
            if role and (role, token.tag) != ("other", "CAUSE") and token.values[0] not in roles.values():
                roles.setdefault(role, token.values[0])
        partners = [name for index in agents if (name := self.tokens[index].values[0]) not in roles.values()]
        if partners and "doer" in roles and MUTUAL.intersection(self.verbs):
            roles.setdefault("other", partners[0])
        return roles

    @cached_property
    def _verb(self) -> int | None:
        return next((i for i, token in enumerate(self.tokens) if token.tag == "VERB" or token.word == _DO_IT), None)

    def _personal(self, verbs: tuple[str, ...]) -> list[Deed]:
        return [self._deeds[verb] for verb in verbs if verb in self._deeds and "other" in self._deeds[verb].needs]

    def _role(self, index: int) -> Role | None:
        if owned := self.owned(index):
            return None if owned.tag not in DEEDS else "other" if self.has_victim else "doer"
        marked: Role | None = self._rules["marks"].get(self.before(index))
        if self.lists("clitics", self.tokens[index].word):
            return "other"
        if marked == "doer":
            return marked
        if self._verb is None:
            oblique = self.lists("oblique", self.before(index)) and self.kind != "whom"
            return "doer" if not (marked or oblique) and self._is_suspect() else None
        if not marked and (index < self._verb or self._rules.get("free_order")):
            return self._subject_role(index, self._verb)
        after_a_thing = any(token.tag == "THING" for token in self.tokens[self._verb : index])
        return "other" if self.has_victim and not after_a_thing else None

    def owned(self, index: int) -> Token | None:
        """What is said to be theirs: "Crane's death", "his killer", "the murder of Crane"."""
        first, second, *_ = [*self.tokens[index + 1 : index + 3], None, None]
        if first and first.word == self._rules["genitive"] != "":
            return second
        if first and self.lists("possessives", self.tokens[index].word):
            is_noun = first.tag not in ("VERB", "TIME") and first.word not in empty_words(self.pack)
            return first if is_noun else None
        nouns = (token for token in self.tokens[max(index - 3, 0) : index] if token.tag in ("EVENT", "CULPRIT"))
        return next(nouns, None) if self.before(index) == self._rules["of"] else None

    def _is_suspect(self) -> bool:
        """With no verb, a name is the doer's in "Is Bob the thief?" and in "Was it Bob?"."""
        tags = [token.tag for token in self.tokens]
        if any(self.lists("having", token.word) for token in self.tokens) and not self._has_copula():
            return False
        if "CAUSE" in tags and any(self.lists("there", token.word) for token in self.tokens):
            return False
        alone = sum(tag in _AGENTS for tag in tags) == 1 or "EVENT" in tags
        return "CULPRIT" in tags or self.kind == "whom" or (alone and self.kind in _OF_A_SUSPECT)

    def _has_copula(self) -> bool:
        return any(self.lists("passive", token.word) or self.lists("doing", token.word) for token in self.tokens)

    def _subject_role(self, index: int, verb: int) -> Role | None:
        is_anothers = any(self.lists("someone", token.word) for token in self.tokens[index:verb])
        if is_anothers or self.lists("oblique", self.before(index)):
            return None
        return "other" if self.has_victim and self._befalls_subject(verb) else "doer"

    def _befalls_subject(self, verb: int) -> bool:
        states = [deed.doer == "none" for deed in self._personal(self.tokens[verb].values)]
        if self.tokens[verb].tag != "VERB" or (states and all(states)):
            return bool(states)
        following = next((t for t in self.tokens[verb + 1 :] if not self.lists("skipped", t.word)), None)
        if following and following.tag in ("PERSON", *NOUNS) and not self._rules.get("free_order"):
            return False
        return any(states) or self._is_passive(verb)

    def _is_passive(self, verb: int) -> bool:
        words = (token.word for token in reversed(self.tokens[:verb]))
        clause = takewhile(lambda word: not self.lists("relative", word), words)
        is_participle = re.search(self._rules["participle"], self.tokens[verb].word) is not None
        return is_participle and any(self.lists("passive", word) for word in clause)
