"""An interview: each question is settled against the talk so far, and handed to the rule for its kind."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace

from lethe_core.village.deeds import Deed
from lethe_core.village.intent.sequels import told_of
from lethe_core.village.interview import (
    allegiance,
    candour,
    dealings,
    evidence,
    feuds,
    hearsay,
    household,
    incidents,
    oneself,
    people,
    reactions,
    regard,
    rites,
    trials,
    verdicts,
    visitors,
    whereabouts,
)
from lethe_core.village.interview.case import Case
from lethe_core.village.interview.focus import OF_A_CIRCUMSTANCE, Focus
from lethe_core.village.interview.points import Asked, Point, Points, all_i_know, doubts, mention
from lethe_core.village.interview.question import PRONOUNS, Kind, Question, Topic
from lethe_core.village.interview.search import Search
from lethe_core.village.interview.witness import Witness
from lethe_core.village.story import Polarity, Story

Answering = Callable[[Asked], Points]


def _just(move: str) -> Answering:
    return lambda asked: [Point(move)]


def _more(asked: Asked) -> Points:
    """Something on the same incident that they have not said yet, or else other news."""
    case = asked.case
    fresh = [lead for lead in (*case.memories, *case.alibis, *case.sequels) if lead not in asked.said]
    if fresh and asked.said:
        return [replace(mention(asked.witness, fresh[0]), whole=True)]
    if case and not asked.said:
        return incidents.recount(case)
    points = hearsay.news(asked)
    return [Point("no more on that"), points[0]] if case and points[0].lead else points


_SET_REPLIES: tuple[Kind, ...] = (
    "thanks", "goodbye", "okay", "no reason", "said", "forgot", "personal", "request", "sympathy", "abuse",
    "asker", "small talk", "unknowable", "discretion", "treat",
)  # fmt: skip
_OF_A_ROLE: frozenset[Kind] = frozenset({"who", "whom", "what", "where", "when", "why", "how", "whether"})
_OPEN_ENDED: frozenset[Kind] = frozenset({"who", "whom", "what", "whether"})
"""The kinds that a question gets when no other fits."""
_OF_NOBODY_ELSE: frozenset[Kind] = frozenset(
    {"news", "worst", "name", "job", "home", "want", "mood", "liked", "disliked"}
)
_NEWS_TO_THEM = frozenset({"unknown.that", "unknown.whether", "unknown.happened", "not that I know"})
_BLANKS = _NEWS_TO_THEM | {"unknown.person", "not that I recall"}
_MISREAD = _NEWS_TO_THEM | {"unknown.person", "personal", "nobody I recall"}
"""Answers that may only mean that the question was taken wrongly."""

_OF_PAST_TALK: frozenset[Kind] = frozenset({"assertion", "told by", "told to", "told whether", "asking", "asked by"})
"""These raise no new subject."""
SHUNNED = 0.1
"""Someone who has brought trust in them below this is told no stories."""

_OF_AN_INCIDENT: dict[Kind, Answering] = {
    "who": incidents.who,
    "suspect": incidents.suspect,
    "cleared": incidents.cleared,
    "whom": incidents.whom,
    "what": incidents.what,
    "where": incidents.where,
    "when": incidents.when,
    "why": incidents.why,
    "how": incidents.how,
    "motive": feuds.motive,
    "any": incidents.instances,
    "weapon": incidents.weapon,
    "happened": incidents.happened,
    "recall": incidents.recall,
    "amount": incidents.amount,
    "besides": incidents.besides,
    "worst": incidents.happened,
    "accident": verdicts.accident,
    "whether": verdicts.whether,
    "innocent": verdicts.innocent,
    "source": evidence.source,
    "reasons": evidence.reasons,
    "grounds": evidence.grounds,
    "saw": evidence.saw,
    "sight": evidence.sight,
    "witness": evidence.witness_of,
    "finder": evidence.finder,
    "found": evidence.found,
    "solved": evidence.solved,
    "kept": evidence.kept,
    "learnt": evidence.learnt,
    "accuser": evidence.accuser,
    "proof": evidence.proof,
    "case against": evidence.proof,
    "confessed": evidence.confessed,
    "denied": evidence.denied,
    "feeling": incidents.feeling,
    "sure": evidence.sure,
    "rivals": evidence.rivals,
    "knowers": hearsay.knowers,
    "credence": hearsay.credence,
    "where was": whereabouts.where_was,
    "alibi": whereabouts.alibi,
    "was at": whereabouts.was_at,
    "who was at": whereabouts.who_was_at,
    "company": whereabouts.company,
    "more": _more,
    "alibis": whereabouts.alibis,
    "no alibi": whereabouts.unaccounted,
    "charged": trials.charged,
    "punished": trials.punished,
    "hearing": trials.hearing,
    "just": trials.just,
    "sentence": trials.sentence,
    "term": trials.term,
    "inquiring": trials.inquiring,
    "inquirer": trials.inquirer,
    "questioned": trials.questioned,
    "findings": trials.findings,
    "assertion": reactions.to_assertion,
    "told whether": dealings.told_whether,
}
RULES: dict[Kind, Answering] = _OF_AN_INCIDENT | {
    "told by": dealings.told_by,
    "told to": dealings.told_to,
    "asking": dealings.asking,
    "asked by": dealings.asked_by,
    "hello": reactions.to_greeting,
    "compliment": reactions.to_compliment,
    "reassurance": reactions.to_reassurance,
    "apology": reactions.to_apology,
    "threat": reactions.to_threat,
    "bribe": reactions.to_bribe,
    "family": household.family,
    "married": household.married,
    "age": household.age,
    "leader": allegiance.leader,
    "about faction": allegiance.about,
    "who is": people.who_is,
    "about": people.about,
    "did": people.did,
    "opinion": regard.opinion,
    "why so regarded": regard.accounted_for,
    "knows": people.knows,
    "trusts": regard.trusts,
    "likes": regard.likes,
    "fears": regard.fears,
    "lying": regard.lying,
    "dead": people.dead,
    "faring": people.faring,
    "alive": people.alive,
    "trusted": regard.trusted,
    "distrusted": regard.distrusted,
    "liked": regard.liked,
    "disliked": regard.disliked,
    "works": people.works,
    "workplace": people.workplace,
    "known since": people.known_since,
    "same": people.same,
    "neighbours": people.neighbours,
    "enemies": feuds.enemies,
    "between": feuds.between,
    "where is": whereabouts.where_is,
    "last seen": whereabouts.last_seen,
    "doing": whereabouts.doing,
    "workers": whereabouts.workers,
    "colleagues": whereabouts.colleagues,
    "name": oneself.name,
    "self": oneself.introduction,
    "job": oneself.job,
    "home": oneself.home,
    "want": oneself.want,
    "believe": oneself.believe,
    "fear": oneself.fear,
    "mood": oneself.mood,
    "mind": oneself.on_mind,
    "best": oneself.best,
    "own doings": oneself.own_doings,
    "informants": hearsay.informants,
    "earliest": oneself.earliest,
    "remorse": oneself.remorse,
    "news": hearsay.news,
    "latest": hearsay.latest,
    "reputation": hearsay.reputation,
    "spoke with": hearsay.spoke_with,
    "secret": candour.secret,
    "lied": candour.honest,
    "why lied": candour.excuse,
    "liars": regard.liars,
    "rites": rites.kept,
    "rite reason": rites.reason,
    "rite teacher": rites.teacher,
    "taboo": rites.taboo,
    "schism": rites.schism,
    "foretold": rites.foretold,
    "faction": allegiance.faction,
    "factions": allegiance.factions,
    "members": allegiance.members,
    "faction regard": allegiance.regard,
    "date": oneself.date,
    "town": oneself.town,
    "safe": oneself.safe,
    "faith": oneself.faith,
    **{kind: _just(kind) for kind in _SET_REPLIES},
}


def _is_idle(topic: Topic) -> bool:
    """Whether it names nothing to look for, so that any answer would be to some other question."""
    return not (topic.names_a_story or topic.definite or topic.place or topic.days or topic.doer or topic.of_the_deed)


def _strays(kind: Kind, asked: Asked) -> bool:
    """Whether it asks of something other than the incident that it would be answered from."""
    topic = asked.topic
    if kind in OF_A_CIRCUMSTANCE and asked.only_points_back:
        return False
    of_someone = bool(topic.people or topic.personal) and not topic.verbs
    if asked.goes_beyond:
        of_a_thing = kind == "what" and bool(topic.things)
        return bool(topic.words) or (kind in _OPEN_ENDED and not of_a_thing) or of_someone
    return of_someone and topic.personal and kind not in _OPEN_ENDED and _is_idle(topic)


def _by_its_parts(asked: Asked, blank: Point) -> Points:
    """A verb that nobody knows may mean what a story of the same people and things tells. It is told for what it is."""
    topic, told = asked.topic, asked.told
    if topic.stranger:
        return []
    found = asked.search.by_parts(topic)
    points_back = topic.definite and not (topic.verbs or topic.foreign or topic.personal or topic.things)
    if told and told.thing and told in asked.case.leads and points_back:
        found = [told] if all(map(told.mentions, topic.people)) else found
    if not found:
        return []
    lead = found[0]
    if topic.words & lead.gloss.words and not topic.verbs:
        return [mention(asked.witness, lead)]
    held = not (asked.witness.wrongs_me(lead) or doubts(asked.witness, lead))
    unknown = blank if blank.move.startswith("not that") else Point("unknown.whether")
    return [unknown, Point("all I know", lead) if held else mention(asked.witness, lead)]


class Testimony:
    def __init__(self, witness: Witness, deeds: Mapping[str, Deed]) -> None:
        self._witness, self._search = witness, Search(witness, deeds)
        self._focus = Focus(witness, self._search)
        self.subjects: list[Story] = []
        """What has been asked about, each as the story that it was."""

    def antecedents(self, question: Question) -> dict[str, str | None]:
        """Whom and what a statement's pronouns would mean."""
        topic, settled, incident = question.topic, self._focus.settled(question).topic, self._focus.incident()
        return {
            "doer": settled.doer or next(iter(settled.people), None)
            if topic.people and topic.people[0] in PRONOUNS
            else None,
            "other": settled.other if topic.other in PRONOUNS else None,
            "thing": incident.thing if incident and not topic.things else None,
        }

    def meant(self, question: Question, story: Story) -> Story | None:
        """What "It was Ann" or "She did it" says of the misdeed in hand. None if there is no telling what is meant."""
        topic, doer = question.topic, self._focus.settled(question).topic.doer
        incident = self._focus.incident(doer or story.actor)
        if story.about:
            return story
        blames = question.kind == "innocent" or (question.kind == "whether" and (topic.of_the_deed or topic.plain))
        blames = blames or (story.polarity == "deny" and not story.verb and topic.definite)
        doer = doer or (story.actor if story.actor_kind == "person" and story.polarity == "deny" else None)
        if incident and doer and blames and not (topic.things or topic.other or topic.place):
            polarity: Polarity = "deny" if question.kind == "innocent" or story.polarity == "deny" else "affirm"
            return replace(told_of(incident, doer, polarity=polarity, frame=story.frame), deed="tale", undated=True)
        return None if topic.definite and topic.of_the_deed and not topic.names_a_story else story

    def answer(self, question: Question) -> Points:
        settled, case, points = self._tried(question)
        guess = question.otherwise
        forgets_someone = guess and guess.kind in _OF_NOBODY_ELSE and set(settled.topic.people) - {self._witness.name}
        if guess and points and not forgets_someone and (points[0].move in _MISREAD or _is_idle(settled.topic)):
            settled, case, points = self._tried(guess)
        if question.claim and points and points[0].move in _NEWS_TO_THEM:
            points = [Point("news to me", false=points[0].false), *points[1:]]
        if settled.kind not in _OF_PAST_TALK and settled.kind not in _SET_REPLIES and points:
            of_the_case = case if settled.kind in _OF_AN_INCIDENT else None
            self.subjects += filter(None, [dealings.subject_of(self._witness, settled.topic, of_the_case, points)])
        self._focus.move_on(settled, case if settled.kind in _OF_AN_INCIDENT else None, points)
        return points

    def _tried(self, question: Question) -> tuple[Question, Case, Points]:
        focus = self._focus
        question = focus.settled(question)
        topic, case = question.topic, focus.case_for(question)
        said = frozenset(focus.said)
        asked = Asked(self._witness, self._search, topic, case, focus.last_for(topic), said, focus.told, question.story)
        if not question.aside and self._refuses(question.kind):
            return question, case, [Point("evade.you")]
        points = [] if question.aside else self._answered(question.kind, asked)
        return question, case, candour.faced(asked, points, of_the_case=question.kind in _OF_AN_INCIDENT)

    def _refuses(self, kind: Kind) -> bool:
        witness = self._witness
        tie = witness.villager.ties.get(witness.asker or "")
        is_shunned = tie is not None and max(tie.trust, witness.face.trust) < SHUNNED
        return is_shunned and kind not in _OF_PAST_TALK and (kind in _OF_AN_INCIDENT or kind in ("news", "latest"))

    def _answered(self, kind: Kind, asked: Asked) -> Points:
        """Where the roles find nothing, a memory may still have the very words."""
        topic, name = asked.topic, asked.person
        if name and kind == "about" and name == self._witness.asker:
            return visitors.about(asked, name)
        if name and kind in visitors.RULES and self._witness.is_visitor(name):
            names = [each for each in topic.people if each != self._witness.name][: 1 + 2 * (kind == "opinion")]
            return [point for each in names for point in self._of_one(kind, asked, each)]
        beyond = kind in _OF_A_ROLE and _strays(kind, asked)
        points = [Point("unknown.whether")] if beyond else RULES[kind](asked)
        if len(points) > 1 or points[0].move not in _BLANKS:
            return points
        if (topic.words or not asked.case) and (worded := self._search.by_words(topic)):
            otherwise = topic.doer and not worded[0].only_words and worded[0].doer != topic.doer
            return [*(points if otherwise else []), replace(mention(self._witness, worded[0]), whole=True)]
        if kind in _OF_A_ROLE and (alike := _by_its_parts(asked, points[0])):
            return alike
        if beyond and topic.verbs:
            return [*points, *all_i_know(asked)]
        if kind in _OF_A_ROLE | {"happened", "amount"} and (nearest := self._nearest(asked)):
            return [Point("unknown.whether"), *nearest]
        if kind in ("who", "whom") and topic.verbs and topic.personal and not asked.case:
            return [Point("nobody I recall")]
        of_themselves = topic.personal and not (topic.verbs or topic.people[1:] or topic.stranger)
        return [Point("personal")] if kind in _OF_A_ROLE and of_themselves and (beyond or not asked.case) else points

    def _of_one(self, kind: Kind, asked: Asked, name: str) -> Points:
        asked = replace(asked, topic=replace(asked.topic, people=(name,)))
        return visitors.RULES[kind](asked, name) if self._witness.is_visitor(name) else RULES[kind](asked)

    def _nearest(self, asked: Asked) -> Points:
        """What they have on the things that are named, whatever else was asked of those."""
        things = asked.topic.things
        found = self._search(Topic(things=things)) if things and not asked.topic.personal else []
        case = Case(self._witness, next((lead for lead in found if lead.troubling), None))
        return all_i_know(replace(asked, case=case))
