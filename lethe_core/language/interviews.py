"""An interview by the rules: words become questions, the villager testifies, and the testimony becomes words."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from lethe_core.language.answers import Answers
from lethe_core.language.lexicon import stock_deeds
from lethe_core.language.nouns import gender_of
from lethe_core.language.packs import Pack
from lethe_core.language.questions import Known, Reader, language_of_question
from lethe_core.language.speech import Speech
from lethe_core.village.day import Moment
from lethe_core.village.events import Went
from lethe_core.village.interview.face import Face
from lethe_core.village.interview.points import Point, tidied
from lethe_core.village.interview.question import Gloss
from lethe_core.village.interview.testimony import Testimony
from lethe_core.village.interview.witness import Witness
from lethe_core.village.state import Belief, Memory, Person, Village, Villager


class Draft(NamedTuple):
    text: str
    memories: tuple[Memory, ...]
    """Those that it rests on. One with `lie` set is told as true, or else is owned up to."""
    insincere: bool
    """Whether the villager knows some of it to be untrue."""
    delicate: bool
    """Whether it repeats something only to reject it, so that a word dropped from it would say the opposite."""


class Hearing:
    """One villager on one day. `people` is everyone who has lived here, and `went` looks a day up in the log."""

    def __init__(
        self,
        village: Village,
        villager: Villager,
        trust: float,
        people: Mapping[str, Person],
        went: Callable[[int], Went | None],
    ) -> None:
        self.people, self._went = people, went
        self.late_role: str | None = None
        self.late_kin: str | None = None
        self._village, self._villager, self._now = village, villager, Moment(village)
        self._face = Face(self._now, villager, trust)
        self._deeds = {**stock_deeds(), **village.deeds}
        self._known = _known(village, villager, self._face, people)
        self._readers: dict[Pack, tuple[Reader, Speech]] = {}

    def draft(self, question: str, earlier: Sequence[str], speech: Speech) -> Draft:
        """The earlier questions are answered again, unheard, to find what this one goes on from."""
        texts = [(text, language_of_question(text, speech.pack)) for text in (*earlier, question)]
        readers = [self._reader(pack) for _, pack in texts]
        spoken = self._reader(speech.pack)
        self.late_role, self.late_kin = spoken.late_role, spoken.late_kin
        witness = Witness(self._now, self._villager, self._face, self)
        testimony = Testimony(witness, self._deeds)
        points: list[Point] = []
        for (text, _), reader in zip(texts, readers, strict=True):
            points = [point for asked in reader.questions(text) for point in testimony.answer(asked)]
        points = tidied(points)
        answers = Answers(speech, self._villager, self._village.tick, self.gender)
        leads = [point.lead for point in points if point.lead]
        memories = {lead.memory.id: lead.memory for lead in leads if lead.memory and lead.memory.id}
        insincere = any(point.false for point in points) or any(m.is_lie and m not in witness.owned for m in leads)
        delicate = any(witness.wrongs_me(lead) or lead in (*witness.owned, *witness.disowned) for lead in leads)
        text = answers.worded(points, f"{self._villager.name} {question}")
        return Draft(text, tuple(memories.values()), insincere, delicate or points[0].move.startswith("evade."))

    def went(self, day: int) -> Went | None:
        return self._went(day)

    def gender(self, name: str) -> str | None:
        return self._village.setting.pronouns.get(name) or gender_of(name)

    def gloss(self, held: Memory | Belief) -> Gloss:
        """In each language that is asked in. Its verbs count only if no deed of the lexicon says what was done."""
        glosses = []
        for reader, speech in self._readers.values():
            if isinstance(held, Belief):
                glosses.append(reader.gloss(speech.claim(held.claim), with_verbs=False))
            else:
                unlisted = held.story.verb not in stock_deeds() and not (held.story.omen or held.story.indirect)
                own = replace(held.story, details=tuple(each for each in held.story.details if not each.story))
                glosses.append(reader.gloss(held.text or speech.story(own), with_verbs=unlisted))
        return Gloss(
            words=frozenset().union(*(each.words for each in glosses)),
            names=tuple(name for each in glosses for name in each.names),
            verbs=frozenset().union(*(each.verbs for each in glosses)),
            hinted=frozenset().union(*(each.hinted for each in glosses)),
        )

    def _reader(self, pack: Pack) -> Reader:
        if pack not in self._readers:
            speech = Speech(self._village.setting, pack.code)
            reader = Reader(
                pack, _in_words(self._known, speech), speech.name, self._deeds, self._villager.name, self._village.tick
            )
            self._readers[pack] = reader, speech
        return self._readers[pack][0]


def _known(village: Village, villager: Villager, face: Face, people: Mapping[str, Person]) -> Known:
    """What the villager may speak of comes first, so that "the chest" or "the baker" is the one that they know."""
    setting = village.setting
    stories = [memory.story for memory in (*face.memories, *face.lies)]
    claims = [belief.claim for belief in face.beliefs]
    named = _once(
        (name for story in stories for name in story.people),
        (claim.cause for claim in claims if claim.kind == "person"),
    )
    everyone = _once([villager.name], named, villager.ties, village.villagers, setting.offstage, reversed([*people]))
    matters = _once((story.matter for story in stories), (claim.matter for claim in claims))
    by_standing = sorted(everyone, key=lambda name: name not in village.villagers)
    return Known(
        people=everyone,
        roles={name: people[name].role for name in by_standing if name in people} | setting.roles,
        places=_once((story.place for story in stories), setting.places),
        things=_once(
            (story.thing for story in stories),
            (claim.incident.thing for claim in claims if claim.incident),
            (thing for matter in setting.matters for thing in (matter.name, *matter.things)),
            (matter for matter in matters if matter not in everyone),
        ),
        causes=_once(
            (story.actor for story in stories if story.actor_kind != "person"),
            (story.omen for story in stories),
            (claim.cause for claim in claims if claim.kind != "person"),
            setting.causes,
        ),
        factions=[faction.name for faction in setting.factions],
        matters=setting.matters,
        verbs=setting.verbs,
        description=setting.description,
        goals={name: goal.text for name, person in people.items() for goal in person.goals[:1]},
        workplace=villager.person.workplace,
        home=_once([setting.name], (each.name for each in setting.neighbourhoods)),
    )


def _in_words(known: Known, speech: Speech) -> Known:
    """A role may be worded by its holder's gender."""
    return known._replace(roles={name: speech.role(role, name) for name, role in known.roles.items()})


def _once(*groups: Iterable[str | None]) -> list[str]:
    return list(dict.fromkeys(name for group in groups for name in group if name))
