"""What a villager says on being told something, and on being greeted, flattered or threatened."""

from lethe_core.village.interview.points import Asked, Point, Points, basis, is_first_hand, mention, source_alone
from lethe_core.village.interview.regard import DISTRUSTS, LIKES, LOYAL
from lethe_core.village.interview.witness import Lead, Witness
from lethe_core.village.memory.matching import same_story
from lethe_core.village.social import courtesy, ties
from lethe_core.village.story import Story

SHOCKING = 0.7
"""The gravity of a deed from which the news of it is a shock."""


def to_assertion(asked: Asked) -> Points:
    witness, story = asked.witness, asked.story
    assert story
    if story.other == witness.name and (story.about == "kill" or story.verb == "die"):
        return [Point("living.me")]
    if story.actor == witness.name and story.polarity:
        return _of_themselves(asked, story)
    caller = witness.villager.callers.get(witness.asker or "")
    if caller and any(_is_same(witness, said.story, story) for said in caller.heard):
        return [Point("react.again")]
    if story.polarity and asked.case:
        return _of_a_trouble(asked, story) or [_surprise(witness, story)]
    known = next((lead for lead in witness.memories if lead.story and _is_same(witness, lead.story, story)), None)
    return _agreement(witness, known) if known else [_surprise(witness, story)]


def _is_same(witness: Witness, one: Story, other: Story) -> bool:
    """A deed that the world has yet to learn is in no story that they know."""
    alike = (one.actor, one.other, one.thing) == (other.actor, other.other, other.thing)
    if not alike or {one.verb, other.verb}.difference(witness.village.deeds, [None]):
        return False
    return same_story(witness.village, one, other)


def _of_themselves(asked: Asked, story: Story) -> Points:
    witness, verdict = asked.witness, asked.case.verdict
    if verdict and verdict.doer == witness.name:
        return [Point("yes.me" if story.polarity == "affirm" else "who.me", verdict), Point("tell.sure", verdict)]
    if story.polarity == "deny":
        return [Point("react.vindicated")]
    if not story.about:
        return [Point("react.maligned")]
    return [Point("react.slandered" if story.frame and story.frame.by != witness.asker else "react.accused")]


def _of_a_trouble(asked: Asked, story: Story) -> Points:
    """Empty if they know of it, but have no view of this person's part."""
    witness, case, verdict = asked.witness, asked.case, asked.case.verdict
    if story.actor is None:
        return _agreement(witness, case.grounds(verdict) if verdict else case.first) if case.first else []
    view = verdict or case.clearing(story.actor)
    if view is None:
        return []
    grounds, blamed = case.grounds(view), view.doer == story.actor and not view.denied
    if blamed == (story.polarity == "affirm"):
        return (
            _agreement(witness, grounds)
            if view.doer == story.actor
            else [Point("react.no doubt"), mention(witness, grounds)]
        )
    if is_first_hand(witness, grounds):
        return [Point("react.untrue"), basis(witness, grounds)]
    if story.actor == witness.asker and story.polarity == "affirm":
        return [Point("react.news.confession")]
    return [Point("react.otherwise" if grounds.memory else "react.unlikely"), mention(witness, grounds)]


def _agreement(witness: Witness, lead: Lead | None) -> Points:
    if lead is None or lead.memory is None:
        return [Point("react.thought so", lead)]
    return [Point("react.knew" if is_first_hand(witness, lead) else "react.heard", lead), source_alone(witness, lead)]


def _surprise(witness: Witness, story: Story) -> Point:
    doer, deed = story.actor if story.actor_kind == "person" else None, witness.village.deeds.get(story.verb or "")
    if doer and doer == witness.asker and (story.polarity or not story.verb):
        return Point("react.news.confession" if story.polarity == "affirm" else "react.noted")
    if doer and story.polarity == "deny":
        return Point("react.no doubt")
    if witness.face.trust < DISTRUSTS:
        return Point("react.news.doubted")
    if doer and story.polarity == "affirm" and witness.has_heard_of(doer):
        tie = ties.tie(witness.now, witness.villager, doer)
        how = (
            "of a friend"
            if tie.trust >= LOYAL
            else "of a foe"
            if tie.affinity <= -LIKES or tie.trust < DISTRUSTS
            else "of"
        )
        return Point(f"react.news.{how}", names=(doer,))
    if story.polarity == "affirm" and (story.about == "kill" or (deed and deed.gravity >= SHOCKING)):
        return Point("react.news.grave")
    return Point("react.news.good" if deed and deed.valence > 0.3 and not story.polarity else "react.news.plain")


def to_greeting(asked: Asked) -> Points:
    """Someone whom they have met before is greeted by name, or coldly."""
    witness, name = asked.witness, asked.witness.asker
    tie = witness.villager.ties.get(name or "")
    if name is None or tie is None:
        return [Point("hello")]
    if tie.affinity <= -LIKES:
        return [Point("greet.cold")]
    if name not in witness.acquaintances:
        return [Point("hello")]
    return [Point("greet.warm" if tie.affinity >= LIKES else "greet.again", names=(name,))]


def to_compliment(asked: Asked) -> Points:
    return [Point("compliment.cold" if asked.witness.face.trust < DISTRUSTS else "compliment.warm")]


def to_reassurance(asked: Asked) -> Points:
    return [Point("reassurance.cold" if asked.witness.face.trust < DISTRUSTS else "reassurance.warm")]


def to_apology(asked: Asked) -> Points:
    witness = asked.witness
    tie = witness.villager.ties.get(witness.asker or "")
    if tie is None or tie.affinity >= 0:
        return [Point("apology.needless")]
    return [Point("apology.refused" if witness.face.trust < DISTRUSTS - 0.15 else "apology.taken")]


def to_threat(asked: Asked) -> Points:
    traits = asked.witness.villager.traits
    return [Point("threat.afraid" if traits.neuroticism + traits.agreeableness > 1 else "threat.defiant")]


def to_bribe(asked: Asked) -> Points:
    return [Point("bribe.taken" if courtesy.is_venal(asked.witness.villager) else "bribe.refused")]
