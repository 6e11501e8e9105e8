"""What a god did, and how the god's words were read."""

from functools import partial
from typing import assert_never

from lethe_core.language.speech import Speech
from lethe_core.language.voicing import voiced_intervention
from lethe_core.village import interventions as acts
from lethe_core.village.editing.acts import AnyEdit
from lethe_core.village.story import Claim, Frame, Story
from lethe_projections.views.edits import describe_edit
from lethe_projections.views.prose import Prose
from lethe_projections.views.readings import audience_names

Narrated = (
    acts.Whisper | acts.Rumour | acts.Scarcity | acts.Nudge | acts.Stranger | acts.Happening | acts.Depart | acts.Tell
)


def describe(act: acts.Intervention, speech: Speech, *, former: bool = False) -> tuple[str, str | None]:
    """The act, and any words that go with it. A `former` one is of format 1, and keeps the wording that it had."""
    act = voiced_intervention(act, speech)
    say = Prose(speech)
    if isinstance(act, AnyEdit | acts.Revise):
        return describe_edit(act, speech)
    if isinstance(act, acts.Stranger) and act.settles:
        role = speech.role(act.role, act.name)
        return speech.phrase("edits", "settles", god=say.name(act.god), name=act.name, role=role), None
    if isinstance(act, acts.Lie):
        slots = {"god": say.name(act.god), "teller": act.teller, "to": addressees(act, speech)}
        return speech.phrase("receipts", "lies", "told" if act.to else "alone", **slots), _quote(act)
    if isinstance(act, acts.Played):
        return _played(act, say), _quote(act)
    phrase, slots = _phrase(act, say, former)
    return say("acts", phrase, god=say.name(act.god), **slots), _quote(act)


def _played(act: acts.Played, say: Prose) -> str:
    """These are told as things that people did, with no word of a god."""
    phrase = partial(say.speech.phrase, "receipts", "play")
    if isinstance(act, acts.Meet):
        return phrase("meet at" if act.place else "meet", names=say.listed(act.people), place=act.place or "")
    if isinstance(act, acts.Move):
        return phrase("move", to=addressees(act, say.speech), place=act.place)
    if isinstance(act, acts.Ask):
        return phrase("ask", teller=act.teller, to=act.to)
    return phrase("lie" if act.lie else "say", teller=act.teller, to=addressees(act, say.speech))


def addressees(
    act: acts.Whisper | acts.Rumour | acts.Nudge | acts.Tell | acts.Lie | acts.Move | acts.Say, speech: Speech
) -> str:
    return speech.listed(audience_names(act.audience, speech)) if act.audience else act.to or ""


def _quote(act: acts.Intervention) -> str | None:
    if isinstance(act, acts.Tell):
        return act.about.text if act.about else None
    if isinstance(act, acts.Ask | acts.Say) and act.words:
        return act.words
    tale = None if isinstance(act, acts.Scarcity | acts.Depart | acts.Nudge) else acts.tale_of(act)
    return tale.text if tale else None


def _phrase(act: Narrated, say: Prose, former: bool) -> tuple[str, dict[str, str]]:
    match act:
        case acts.Whisper():
            return "whisper", {"to": addressees(act, say.speech)}
        case acts.Rumour():
            return "rumour from" if act.teller else "rumour", {
                "to": addressees(act, say.speech),
                "teller": act.teller or "",
            }
        case acts.Scarcity():
            slots = {"resource": say.name(act.resource), "days": say.counted(act.days, "day")}
            return "scarcity in" if act.neighbourhood else "scarcity", slots | {"home": say.name(act.neighbourhood)}
        case acts.Nudge():
            return "nudge", {"to": addressees(act, say.speech), "effects": say.listed(_nudges(act, say))}
        case acts.Stranger():
            by_role = ("format 1", "stranger") if former else ("strangers", "role")
            who = (
                say("strangers", "plain")
                if act.role == "stranger"
                else say(*by_role, role=say.speech.role(act.role, act.name))
            )
            return "stranger with tale" if act.tale else "stranger", {"who": who, "name": act.name}
        case acts.Happening():
            return "secret" if act.tale.secrecy else "happening", {}
        case acts.Depart():
            return act.how, {"to": act.to}
        case acts.Tell():
            return "tell about" if act.about else "tell", {"teller": act.teller, "to": addressees(act, say.speech)}
    assert_never(act)


def _nudges(act: acts.Nudge, say: Prose) -> list[str]:
    effects = [
        act.mood and say("nudges", "higher" if act.mood > 0 else "lower"),
        act.arousal and say("nudges", "quicker" if act.arousal > 0 else "calmer"),
        act.goal and say("nudges", "goal", goal=act.goal.text),
        act.place and say("nudges", "place", place=say.name(act.place)),
    ]
    return [effect for effect in effects if effect]


def meaning(story: Story, speech: Speech, doubt: str | None = None) -> str:
    """Who is accused or cleared of what, and on whose word; or else what sort of news it is.

    `doubt` is the reader's reason for taking it as plain news.
    """
    say = Prose(speech)
    if doubt and not story.polarity:
        return f"{_news(story, say)} {say('meaning', 'doubts', doubt)}"
    gist = _verdict(story, story.claim, say) if story.claim else _news(story, say)
    return " ".join(filter(None, [gist, _authority(story, story.frame, say) if story.frame else None]))


def _verdict(story: Story, claim: Claim, say: Prose) -> str:
    speech, cause = say.speech, say.name(claim.cause)
    if claim.incident:
        return say("meaning", claim.polarity, claim.kind, cause=cause, incident=speech.title(claim))
    if story.verb == "be at":
        return say("meaning", "alibi", cause=cause)
    if claim.of_character:
        return say("meaning", "character", claim.polarity, cause=cause)
    return say("meaning", "general", claim.kind, claim=speech.claim(claim))


def _news(story: Story, say: Prose) -> str:
    if story.polarity and story.incident:
        return say("meaning", "unsolved", story.polarity, incident=say.speech.title(story))
    if story.polarity:
        return say("meaning", "trouble", matter=say.name(story.matter))
    if story.motif:
        return say("meaning", "omen", motif=say.name(story.motif))
    return say("meaning", "news")


def _authority(story: Story, frame: Frame, say: Prose) -> str | None:
    if frame.stance == "asks":
        return say("meaning", "doubts", "question")
    if frame.by is None:
        return None
    own = frame.by == story.actor and frame.stance in ("says", "denies")
    return say("meaning", "frames", "own word" if own else frame.stance, by=say.name(frame.by))
