"""An interview by the rules: words become questions, the villager testifies, and the testimony becomes words."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from lethe_core.language.answers import Answers
from lethe_core.language.family import Families
from lethe_core.language.lexicon import stock_deeds
from lethe_core.language.nouns import gender_of
from lethe_core.language.packs import Pack
from lethe_core.language.questions import Known, Reader, language_of_question
from lethe_core.language.reading.address import addressed, is_prompt, presupposed, with_names
from lethe_core.language.reading.cues import speaks_of_self
from lethe_core.language.speech import Speech
from lethe_core.village.day import Moment
from lethe_core.village.events import Went
from lethe_core.village.interventions import Say, Tale
from lethe_core.village.interview.dealings import IDLE
from lethe_core.village.interview.face import Face
from lethe_core.village.interview.points import Point, tidied
from lethe_core.village.interview.question import Gloss, Kind, Question
from lethe_core.village.interview.testimony import Testimony
from lethe_core.village.interview.witness import Lead, Witness
from lethe_core.village.social.courtesy import WORTH
from lethe_core.village.state import Belief, Courtesy, Memory, Person, Village, Villager
from lethe_core.village.story import Story

_ANSWERED_AS: dict[Courtesy, Kind] = {
    "greeting": "hello",
    "thanks": "thanks",
    "farewell": "goodbye",
    "compliment": "compliment",
    "sympathy": "sympathy",
    "reassurance": "reassurance",
    "apology": "apology",
    "insult": "abuse",
    "threat": "threat",
    "bribe": "bribe",
}
_PLAIN_COURTESIES = frozenset({"greeting", "thanks", "farewell"})
"""Those that are read along with any question."""


class Draft(NamedTuple):
    text: str
    memories: tuple[Memory, ...]
    """Those that it rests on. One with `lie` set is told as true, or else is owned up to."""
    insincere: bool
    """Whether the villager knows some of it to be untrue."""
    delicate: bool
    """Whether it repeats something only to reject it, so that a word dropped from it would say the opposite."""
    told: tuple[str, ...] = ()
    """The ids of the memories and beliefs that it gives to the asker."""
    subjects: tuple[Story, ...] = ()
    courtesies: tuple[Courtesy, ...] = ()
    asserted: Tale | None = None
    """What the asker said in the same breath."""


class Sources(NamedTuple):
    """What an interview needs that the state of the village does not have."""

    people: Mapping[str, Person]
    """Everyone who has lived here."""
    went: Callable[[int], Sequence[Went]]
    speech: Callable[[Pack], Speech]
    kept: Callable[[Hashable, object, Callable[[], Reader]], Reader] = lambda key, version, make: make()
    """Gives what was made under a key before, if that was for the same version."""


class Hearing:
    """One villager on one day, with one asker."""

    def __init__(
        self, village: Village, villager: Villager, trust: float, sources: Sources, asker: str | None = None
    ) -> None:
        self.people, self._sources, self._asker = sources.people, sources, asker
        self.late_role: str | None = None
        self.late_kin: str | None = None
        self._village, self._villager, self._now = village, villager, Moment(village)
        self._face = Face(self._now, villager, trust, asker)
        self._deeds = {**stock_deeds(), **village.deeds}
        self.relatives = Families(village, self.gender).known()
        kin = [(each, self.gender(each.name)) for each in self.relatives]
        self._known = _known(village, villager, self._face, sources.people)._replace(relatives=kin)
        self._readers: dict[Pack, tuple[Reader, Speech]] = {}

    def draft(
        self, words: str, earlier: Sequence[str], speech: Speech, read: Callable[[str], Tale] | None = None
    ) -> Draft:
        """The earlier questions are answered again, unheard, to find what this one goes on from.

        `read` reads whatever a known asker asserts.
        """
        *before, reader = [self._reader(language_of_question(text, speech.pack)) for text in (*earlier, words)]
        witness, testimony = self._begun(speech)
        for text, each in zip(earlier, before, strict=True):
            for question in each.questions(text):
                testimony.answer(question)
        testimony.subjects.clear()
        address = addressed(words, self._villager.name, reader.pack)
        asserted, rest = self._asserted(address.rest, reader, testimony, read) if read else (None, address.rest)
        is_personal = self._asker or not address.rest
        is_taken_apart = len(rest) < len(address.rest)
        if is_taken_apart or (is_personal and not _PLAIN_COURTESIES.issuperset(address.courtesies)):
            rest = [*(each for each in address.demands if len(each.split()) > 2), *rest]
            questions: Sequence[Question] = _in_reply(
                address.courtesies, asserted, reader.questions(" ".join(rest)) if rest else ()
            )
        else:
            questions = reader.questions(words)
        answers = [testimony.answer(question) for question in questions]
        draft = self._worded(witness, [point for points in answers for point in points], words, speech)
        leads = [
            point.lead
            for question, points in zip(questions, answers, strict=True)
            for point in points
            if point.lead and question.kind != "told to" and self._is_given(witness, point.lead)
        ]
        return draft._replace(
            told=tuple(dict.fromkeys(lead.key for lead in leads)),
            subjects=tuple(dict.fromkeys(testimony.subjects)),
            courtesies=address.courtesies,
            asserted=asserted,
        )

    def reply(self, saying: Say, speech: Speech) -> str:
        """A few words on being told something, with no question asked."""
        witness, testimony = self._begun(speech)
        tale = saying.tale and replace(saying.tale, story=replace(saying.tale.story, day=self._village.tick))
        points = [point for each in _in_reply(saying.courtesies, tale, ()) for point in testimony.answer(each)]
        return self._worded(witness, points, saying.tale.text if saying.tale else saying.words, speech).text

    def _begun(self, speech: Speech) -> tuple[Witness, Testimony]:
        spoken = self._reader(speech.pack)
        self.late_role, self.late_kin = spoken.late_role, spoken.late_kin
        witness = Witness(self._now, self._villager, self._face, self)
        return witness, Testimony(witness, self._deeds)

    def _asserted(
        self, sentences: Sequence[str], reader: Reader, testimony: Testimony, read: Callable[[str], Tale]
    ) -> tuple[Tale | None, list[str]]:
        """What a known asker's statements come to, and the sentences that are left."""
        stated: dict[str, Question] = {}
        is_checked = len(sentences) > 1 and is_prompt(sentences[-1], reader.pack)
        rest = []
        for sentence in sentences:
            words = presupposed(sentence, reader.pack) or sentence
            if stated and is_prompt(sentence, reader.pack):
                continue
            if (question := reader.statement(words)) and not (is_checked and question.kind == "was at"):
                stated[words] = question
            else:
                rest.append(sentence)
        if not stated:
            return None, list(sentences)
        (first, question), *_ = stated.items()
        tale = read(" ".join([with_names(first, testimony.antecedents(question), reader.pack), *[*stated][1:]]))
        story = testimony.meant([*stated.values()][-1], tale.story)
        if story is None or (story.actor == self._villager.name and story.polarity != "affirm" and not story.about):
            return None, list(sentences)
        if story.about and not tale.story.about:
            tale = read(self._sources.speech(reader.pack).story(story))
        elif story.actor == self._asker and not (story.verb or story.polarity):
            if speaks_of_self(story.words or "", reader.pack):  # so loosely that nobody could pass it on
                return None, rest
            tale = replace(tale, importance=IDLE, arousal=IDLE)
        story = replace(story, day=self._village.tick)
        return replace(tale, text=" ".join(stated), story=story), rest

    def _is_given(self, witness: Witness, lead: Lead) -> bool:
        """Not what the asker said or was seen to do themselves."""
        source = lead.doer if lead.seen else lead.memory.teller if lead.memory else None
        return bool(lead.key) and (source is None or source != witness.asker) and lead not in witness.askings

    def _worded(self, witness: Witness, points: list[Point], words: str, speech: Speech) -> Draft:
        points = tidied(points or [Point("okay")])
        answers = Answers(speech, self._villager, self._village.tick, self.gender, witness.asker)
        leads = [point.lead for point in points if point.lead]
        memories = {lead.memory.id: lead.memory for lead in leads if lead.memory and lead.memory.id}
        insincere = any(point.false for point in points) or any(m.is_lie and m not in witness.owned for m in leads)
        delicate = any(witness.wrongs_me(lead) or lead in (*witness.owned, *witness.disowned) for lead in leads)
        text = answers.worded(points, f"{self._villager.name} {words}")
        return Draft(text, tuple(memories.values()), insincere, delicate or points[0].move.startswith("evade."))

    def went(self, day: int) -> Sequence[Went]:
        return self._sources.went(day)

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
            speech, name, today = self._sources.speech(pack), self._villager.name, self._village.tick
            known, deeds, asker = self._known, self._deeds, self._asker

            def make() -> Reader:
                return Reader(pack, _in_words(known, speech), speech.name, deeds, name, today, asker)

            reader = self._sources.kept((Reader, name, asker, pack.code), (speech, today, deeds, known), make)
            self._readers[pack] = reader, speech
        return self._readers[pack][0]


def _in_reply(courtesies: Sequence[Courtesy], told: Tale | None, questions: Iterable[Question]) -> list[Question]:
    """Only the weightiest courtesy is answered, but for a farewell, which comes last."""
    weightiest = max(courtesies, key=lambda each: abs(WORTH[each]), default=None)
    manners = [Question(_ANSWERED_AS[each]) for each in courtesies if each in (weightiest, "farewell")]
    asked = [*([Question.asserting(told.story)] if told else []), *(q for q in questions if not _is_a_protest(q, told))]
    return sorted([*manners, *asked], key=lambda question: question.kind == "goodbye")


def _is_a_protest(question: Question, told: Tale | None) -> bool:
    """ "That is a lie!" needs no answer of its own beside a statement."""
    return question.kind == "okay" or (told is not None and question.kind == "lying" and not question.topic.people)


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
