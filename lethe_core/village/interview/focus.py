"""What the talk so far is about, by which "he", "it", "there" and a bare "Why?" are understood."""

from msgspec.structs import replace

from lethe_core.village.intent.sequels import incident_in
from lethe_core.village.interview.case import Case
from lethe_core.village.interview.face import PUBLIC
from lethe_core.village.interview.points import Points
from lethe_core.village.interview.question import EITHER, HE, PRONOUNS, SHE, TROUBLE, VICTIM, Kind, Question, Topic
from lethe_core.village.interview.search import Search
from lethe_core.village.interview.witness import Lead, Witness
from lethe_core.village.story import Story

_OF_A_PERSON: frozenset[Kind] = frozenset(
    {"who is", "about", "opinion", "knows", "trusts", "likes", "fears", "dead", "alive", "works", "workplace",
     "known since", "last seen", "why so regarded", "faring"}
)  # fmt: skip
_RANKINGS: frozenset[Kind] = frozenset({"trusted", "distrusted", "liked", "disliked"})
_OF_REGARD: frozenset[Kind] = _RANKINGS | {"opinion", "trusts", "likes", "fears"}
_OF_A_JUDGEMENT: frozenset[Kind] = frozenset(
    {"suspect", "believe", "innocent", "sure", "credence", "cleared", "fear", "mood"}
)
_OF_WHEREABOUTS: frozenset[Kind] = frozenset({"where was", "alibi", "was at", "company"})
OF_A_TRIAL: frozenset[Kind] = frozenset(
    {
        "alibis",
        "no alibi",
        "charged",
        "punished",
        "hearing",
        "just",
        "sentence",
        "inquiring",
        "inquirer",
        "questioned",
        "findings",
    }
)
_OF_A_FACTION: frozenset[Kind] = frozenset(
    {"faction", "factions", "members", "leader", "about faction", "faction regard"}
)
_OF_BLAME: frozenset[Kind] = _OF_WHEREABOUTS | {
    "suspect",
    "innocent",
    "cleared",
    "rivals",
    "solved",
    "found",
    "enemies",
    "motive",
    "accuser",
    *OF_A_TRIAL,
}
_OF_GROUNDS: frozenset[Kind] = frozenset(
    {"source", "reasons", "accuser", "grounds", "proof", "case against", "confessed", "denied", "why"}
)
OF_A_CIRCUMSTANCE: frozenset[Kind] = frozenset({"where", "when", "why", "how"})
_OF_NEWS: frozenset[Kind] = frozenset(
    {
        "news",
        "latest",
        "reputation",
        "best",
        "remorse",
        "did",
        "told by",
        "mind",
        "secret",
        "about",
        "own doings",
        "lying",
        "lied",
        "liars",
        "told to",
    }
)
_IDLE: frozenset[Kind] = frozenset(
    {"hello", "thanks", "okay", "request", "sympathy", "abuse", "said", "small talk", "unknowable", "compliment",
     "reassurance", "apology", "threat"}
)  # fmt: skip
_OF_ONE_NAMED: dict[Kind, Kind] = {"liked": "likes", "disliked": "opinion", "fear": "fears", "secret": "lying"}
"""What a question about anyone at all becomes, once it names someone."""
_OF_A_RITE: frozenset[Kind] = frozenset({"rites", "rite reason", "rite teacher", "taboo"})
_OF_THE_RITE: dict[Kind, Kind] = {
    **dict.fromkeys(("why", "reasons", "grounds", "credence"), "rite reason"),
    **dict.fromkeys(("source", "learnt"), "rite teacher"),
    **dict.fromkeys(("where", "when"), "rites"),
}
"""What a question that names nothing asks, when a rite has just been spoken of."""
_OF_DEALINGS: frozenset[Kind] = frozenset({"told to", "told whether", "asking", "asked by"})
_GENDERS = {HE: "he", SHE: "she"}


class Focus:
    def __init__(self, witness: Witness, search: Search) -> None:
        self._witness, self._search = witness, search
        self._question: Question | None = None
        self._case: Case | None = None
        """It is empty if they knew nothing of what was asked, until the talk turns to something else."""
        self._last: Lead | None = None
        self.told: Lead | None = None
        """The story that was told last."""
        self._people: list[str] = []
        """The latest to be spoken of first."""
        self._named: tuple[str, ...] = ()
        """Those with whom the last answer began."""
        self._place: str | None = None
        self._factions: tuple[str, ...] = ()
        self.said: set[Lead] = set()

    def settled(self, question: Question) -> Question:
        """The question with names for its pronouns, and a kind that suits what it turns out to be about."""
        topic = self._with_names(question.topic)
        kind, before = question.kind, self._question
        if kind in ("members", "leader", "faction regard") and not topic.factions:
            topic = replace(topic, factions=self._factions[:1])
        if kind == "likewise" and topic.factions:
            return Question("members" if before and before.kind == "members" else "faction regard", topic)
        if kind == "likewise":
            return replace(self._repeated(topic), aside=question.aside)
        if kind in ("where", "when") and before and _is_of_the_finding(before) and not topic.names_a_story:
            topic = replace(topic, of_the_finding=True)
        elif kind in ("where", "when", "how") and topic.of_the_finding and not (topic.things or topic.foreign):
            topic = Topic(verbs=("dead",), definite=True, of_the_finding=True)
        if before and before.kind in _OF_A_RITE and not (topic.people or topic.verbs or topic.things):
            kind = _OF_THE_RITE.get(kind, kind)
        if kind == "rite teacher" and not self._witness.villager.practice and self._last:
            kind = "source"
        if kind == "accuser" and not topic.people and not topic.personal:
            blamed = before and before.topic.doer
            kind, topic = (kind, Topic(doer=blamed, people=(blamed,))) if blamed else ("source", Topic())
        if before and not (topic.names_a_story or topic.people):
            if before.kind in _RANKINGS and self._named and (kind == "why" or (kind == "reasons" and not self._last)):
                return Question("why so regarded", Topic(people=self._named[:1]))
            regarded = before.kind in _OF_REGARD and self._witness.is_visitor(next(iter(before.topic.people), None))
            if regarded and (kind == "why" or (kind == "reasons" and not self._last)):
                return Question("why so regarded", before.topic)
            kind = self._going_on(kind, topic, before)
        return replace(question, kind=self._suited(kind, topic), topic=topic)

    def case_for(self, question: Question) -> Case:
        """What the question names; or else what was being talked of; or else the weightiest thing on their mind."""
        kind, topic, current = question.kind, question.topic, self._case
        if question.story:
            return self._of_the_same(question.story)
        if kind in _OF_DEALINGS:
            topic = replace(topic, doer=None, other=None, people=())
        if kind == "worst":
            return self._weightiest()
        if kind in OF_A_TRIAL and not (topic.other or topic.things or set(topic.verbs) - {TROUBLE}):
            return self._on_trial(kind, topic)
        if kind in _OF_WHEREABOUTS or kind == "knowers":
            topic = replace(topic, place=None, days=None, doer=None, people=())
        if kind == "suspect":  # "these days" is when they are blamed
            topic = replace(topic, days=None)
        if kind in _OF_BLAME and not (topic.foreign and topic.of_the_deed):
            topic = replace(topic, words=frozenset(), stranger=None)
        between = kind in ("happened", "whether") and set(topic.people) - {topic.doer}
        if topic.names_a_story or between or (not topic.there and (topic.place or topic.days)):
            return self._looked_up(topic)
        named = next(iter(topic.people), None) if kind in _OF_GROUNDS else None
        if named and not (current and current.against(named)):
            return self._weightiest(named)
        accusing = kind in _OF_BLAME or (kind == "whether" and topic.of_the_deed and topic.doer)
        if kind in OF_A_CIRCUMSTANCE and (aside := self._told_in_passing(topic)):
            return Case(self._witness, aside)
        if current is None or (accusing and not _troubling(current)):
            return self._weightiest()
        return current

    def incident(self, doer: str | None = None) -> Story | None:
        """The misdeed that is being talked of; or for a doer, one that they are blamed for, or else the gravest."""
        case = self._case
        if doer and not (case and case.against(doer)):
            theirs = self._weightiest(doer)
            case = theirs if not (case and _troubling(case)) or theirs.against(doer) else case
        story = case.story if case else None
        return story and incident_in(self._witness.now, story)

    def _of_the_same(self, story: Story) -> Case:
        """The trouble that an assertion is about, if they know of it."""

        def is_of_it(lead: Lead) -> bool:
            if not story.about and story.polarity == "deny" and not story.verb:
                return lead.troubling and lead.doer == story.actor
            if not story.about:
                return lead.claim is not None and lead.claim.matter == story.matter == lead.doer
            if lead.story:
                return bool(lead.story.about) and self._witness.face.bears_on(lead.story, story)
            return lead.incident == story.incident

        return Case(self._witness, next(filter(is_of_it, self._witness.leads), None) if story.polarity else None)

    def last_for(self, topic: Topic) -> Lead | None:
        return None if topic.names_a_story or topic.people or self._is_rejected(self._last) else self._last

    def _is_rejected(self, lead: Lead | None) -> bool:
        """A story that was brought up only to be taken back is nothing to go on from."""
        return lead in (*self._witness.owned, *self._witness.disowned)

    def move_on(self, question: Question, case: Case | None, points: Points) -> None:
        if question.kind in _IDLE:
            return
        leads = [point.lead for point in points if point.lead]
        self.said.update(leads)
        self._question, self._last = question, next(iter(leads), None)
        told = (lead for lead in leads if lead.memory and not self._is_rejected(lead))
        self.told = next(told, None if leads else self.told)
        self._case = self._next_case(question, case, self._last)
        self._named = answered = points[0].names if points else ()
        declared = {faction.name for faction in self._witness.village.setting.factions}
        spoken_of = (*question.topic.factions, *(name for point in points for name in point.names))
        self._factions = tuple(name for name in spoken_of if name in declared) or self._factions
        tellers = [name for point in points[1:] for name in point.names]
        parts = [name for lead in leads[:1] for name in (lead.doer, lead.other) if name]
        self._people = list(dict.fromkeys((*answered, *question.topic.people, *parts, *tellers, *self._people)))
        places = (*(point.place for point in points), question.topic.place, *(lead.place for lead in leads))
        self._place = next(filter(None, places), self._place)

    def _told_in_passing(self, topic: Topic) -> Lead | None:
        """The story just told, if it is not of the incident in hand and the question may be of it."""
        told, current = self.told, self._case
        if told is None or told is not self._last or told not in self._witness.memories:
            return None
        if current and told in (*current.leads, *current.alibis):
            return None
        return told if all(map(told.mentions, topic.people)) and not topic.of_the_finding else None

    def _next_case(self, question: Question, case: Case | None, lead: Lead | None) -> Case | None:
        """A passing question, or a trifle that comes up by the way, does not change the subject."""
        if case is not None:
            return case if case or _names_an_incident(question) else self._case
        if lead and (lead.troubling or question.kind in _OF_NEWS or not self._case):
            case = Case(self._witness, lead)
            return case if lead in self._witness.leads else Case(self._witness, next(iter(case.leads), None)) or None
        return self._case or None

    def _going_on(self, kind: Kind, topic: Topic, before: Question) -> Kind:
        """What a question that names nothing asks, coming where it does."""
        if kind in ("why", "when") and not topic.definite and before.kind in ("punished", "charged", "hearing"):
            return "sentence" if kind == "why" else "term"
        own_lies = before.kind == "lied" or self._last in self._witness.owned
        if kind == "why" and not topic.definite and (own_lies or (before.kind == "lying" and not before.topic.people)):
            return "why lied"
        if kind == "why" and not topic.definite and before.kind in _OF_A_JUDGEMENT | _OF_REGARD:
            return "reasons" if self._last else "no reason"
        if kind == "who" and not topic.definite and before.topic.of_the_finding:
            return "finder"
        if kind == "who" and not topic.definite and before.kind == "whether" and self._lacks_victim(before.topic):
            return "whom"
        if kind == "reasons" and before.kind in _OF_REGARD and not self._last:
            return "no reason"
        if kind == "where is" and before.kind == "weapon":
            return "unknowable"
        of_the_alibi = kind == "witness" or (kind == "proof" and (topic.definite or topic.personal))
        if (
            of_the_alibi
            and before.kind in _OF_WHEREABOUTS
            and (not self._last or self._last.doer == self._witness.name)
        ):
            return "company"
        baseless = not self._last and (before.kind in _OF_WHEREABOUTS or not self._case)
        baseless = baseless or self._is_rejected(self._last)
        return "said" if kind in ("source", "reasons", "sure") and baseless else kind

    def _lacks_victim(self, topic: Topic) -> bool:
        """As "Was someone killed?" does."""
        deeds = self._search.deeds
        return not topic.people and any("other" in deeds[verb].needs for verb in topic.verbs if verb in deeds)

    def _suited(self, kind: Kind, topic: Topic) -> Kind:
        """The kind, given whom the question turns out to name."""
        others = set(topic.people) - {self._witness.name}
        if topic.factions and kind not in _OF_A_FACTION | _OF_DEALINGS and not topic.verbs and kind not in _IDLE:
            return "faction regard" if kind in _OF_REGARD or kind == "happened" else "faction" if others else "members"
        if kind == "unread":
            return "happened" if topic.plain or (topic.things and not topic.people) else "whether"
        if kind in _OF_ONE_NAMED and len(others) == 1 and topic.plain and not topic.names_a_story:
            return _OF_ONE_NAMED[kind]
        if kind == "why" and topic.things and not (topic.verbs or topic.people or topic.foreign):
            return "happened"
        if kind == "where was" and topic.place and not (topic.days or topic.there):
            return "was at"
        if kind == "between" and self._witness.name in topic.people:
            return "opinion"
        if kind == "who" and len(others) == 1 and topic.plain and not (topic.names_a_story or topic.of_the_deed):
            return "who is"
        if kind in _OF_A_PERSON and not others and not topic.stranger:
            of_oneself: Kind = "job" if kind in ("works", "workplace") else "self"
            return of_oneself if topic.people or topic.personal else "happened"
        return kind

    def _looked_up(self, topic: Topic) -> Case:
        """The incident in hand if that fits, or else the likeliest."""
        found, current = self._search(topic), self._case
        if not found and topic.words and _stands_without_words(topic):
            topic = replace(topic, words=frozenset())
            found = self._search(topic)
        goods = tuple(thing for thing in topic.things if thing not in self._witness.village.setting.places)
        if not found and goods and goods != topic.things:  # the chalice of the church
            found = self._search(replace(topic, things=goods))
        if not found and topic.definite and not (topic.verbs or topic.other or topic.things or topic.stranger):
            return current or self._weightiest()
        matters = {matter.name for matter in self._witness.village.setting.matters}
        narrowed = topic.other or topic.things or topic.doer or topic.place or topic.days or topic.words
        if current and not narrowed and any(lead in current.leads for lead in found):
            return current
        first = next(iter(found), None)
        named = first is not None and first.matter in matters.intersection(topic.things) and not topic.words
        one_deed = first is not None and first.incident is not None and set(topic.verbs) - {TROUBLE}
        return Case(self._witness, first, whole_matter=named and not one_deed)

    def _weightiest(self, blamed: str | None = None) -> Case:
        """The gravest trouble that they know of, or the gravest that someone is blamed for."""

        def rank(lead: Lead) -> tuple[float, ...]:
            fatal = lead.incident is not None and lead.incident.deed == "kill"
            return lead.troubling, blamed is not None and lead.doer == blamed, fatal, not lead.general, lead.weight

        leads = (lead for lead in self._witness.leads if not lead.is_alibi)
        return Case(self._witness, max(leads, key=rank, default=None))

    def _on_trial(self, kind: Kind, topic: Topic) -> Case:
        """The incident in hand if anything has come of it, or else the one that they, or whoever is named, are in."""
        witness, current, me = self._witness, self._case, self._witness.villager
        name = next(iter(topic.people), witness.name if topic.personal else None)
        public = [lead for lead in witness.sequels if lead.verb in PUBLIC and name in (None, lead.doer, lead.by)]
        stories = [lead.story for lead in public if lead.story]
        if kind in ("inquiring", "questioned", "findings"):
            stories = [each.story for each in (me.inquiry, *reversed(me.closed)) if each]
        if kind in ("alibis", "no alibi", "inquirer"):
            stories = [lead.story for lead in witness.sequels if lead.story]
        cases = [
            Case(
                witness, next((m for m in witness.memories if m.story and witness.face.bears_on(m.story, story)), None)
            )
            for story in stories
        ]
        if (
            current
            and _troubling(current)
            and (topic.definite or not cases or any(current.first in c.leads for c in cases))
        ):
            return current
        return next(filter(None, cases), None) or self._weightiest()

    def _repeated(self, topic: Topic) -> Question:
        """A bare "And Tomas?" asks the last question again, of him."""
        before, name = self._question, next(iter(topic.people), None)
        if before is None or name is None or (topic.names_a_story and not topic.other):
            return Question("about" if name or topic.stranger else "happened", topic)
        if before.kind in ("who", "suspect"):
            return Question("whether", Topic(doer=name, people=(name,), definite=True))
        old = before.topic.doer or next(iter(before.topic.people), None)
        if old is None:
            return Question("opinion" if before.kind in _OF_REGARD else "about", topic)
        return replace(before, topic=_renamed(before.topic, {old: name}))

    def _with_names(self, topic: Topic) -> Topic:
        names: dict[str, str] = {}
        for pronoun in (name for name in topic.people if name in PRONOUNS):
            if meant := self._meant(pronoun, topic, taken={*topic.people, *names.values()}):
                names[pronoun] = meant
        topic = _renamed(topic, names)
        return replace(topic, place=topic.place or self._place) if topic.there else topic

    def _meant(self, pronoun: str, topic: Topic, taken: set[str]) -> str | None:
        """A victim for the one it was done to, and anyone else for the doer."""
        if pronoun == EITHER:
            of_another = self._question and self._question.kind in _OF_A_PERSON | {"who", "suspect", "finder"}
            return self._people[0] if of_another and self._people else self._witness.name
        case = self._case or self._weightiest()
        victim = case.first.other if case.first else None
        if pronoun == VICTIM:
            return victim if victim and _troubling(case) else self._search.victim()
        if pronoun == topic.other and victim in topic.people:  # Where was Bob when he died?
            return victim
        blamed = case.verdict.doer if case.verdict else None
        harmed = not self._people or (pronoun == topic.other and self._search.is_trouble(topic))
        order = [victim, *self._people, blamed] if harmed else [*self._people, blamed, victim]
        if pronoun == topic.doer and (topic.definite or self._search.is_trouble(topic)):
            if blamed and self._people[:1] == [blamed] and blamed not in (*taken, self._witness.name):
                return blamed
            order = [name for name in (*self._people[:1], blamed, *order) if name != victim]
        wanted, gender = _GENDERS.get(pronoun), self._witness.records.gender
        fitting = [name for name in order if name and name not in (*taken, self._witness.name, self._witness.asker)]
        setting = self._witness.village.setting
        persons = [
            name for name in fitting if name in self._witness.records.people or name in setting.offstage or not wanted
        ]
        suited = (name for name in persons if wanted is None or gender(name) in (wanted, None, "they"))
        return next(suited, next(iter(persons), None) if self._people else None)


def _troubling(case: Case) -> bool:
    return case.first is not None and case.first.troubling


def _is_of_the_finding(question: Question) -> bool:
    return question.kind in ("finder", "found") or question.topic.of_the_finding


def _names_an_incident(question: Question) -> bool:
    topic = question.topic
    if question.kind in ("happened", "recall"):
        return topic.names_a_story
    return bool(topic.verbs and (topic.things or topic.foreign or question.kind != "whether"))


def _stands_without_words(topic: Topic) -> bool:
    """The stolen moon is not any theft, but the missing chest is the chest."""
    return not (topic.foreign and topic.of_the_deed) if topic.verbs else bool(topic.things) and not topic.foreign


def _renamed(topic: Topic, names: dict[str, str]) -> Topic:
    """A pronoun that stands for nobody is left out."""

    def name(old: str | None) -> str | None:
        return names.get(old or "") or (None if old in PRONOUNS else old)

    people = tuple(dict.fromkeys(filter(None, map(name, topic.people))))
    lost = any(each in PRONOUNS and each not in names for each in topic.people)
    return replace(
        topic, doer=name(topic.doer), other=name(topic.other), people=people, definite=topic.definite or lost
    )
