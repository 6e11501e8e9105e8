"""The narration of lies, secrets, inquiries and verdicts. The observer knows what the villagers do not, and says so."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeGuard, TypeVar

from msgspec.structs import replace

from lethe_core.history.branch import Branch
from lethe_core.history.registers import landmarks
from lethe_core.village import events as e
from lethe_core.village.intent import events as intent
from lethe_core.village.intent.sequels import ELSEWHERE, NEAR
from lethe_core.village.story import INDIRECT, Root, Story
from lethe_projections.views.prose import Prose, Words

E = TypeVar("E", bound=e.Event)

INTRIGUES = (
    *(intent.Lied, intent.Testified, intent.Confessed, intent.Found, intent.Caught, intent.Accused, intent.Judged),
    *(intent.InquiryBegan, intent.InquiryEnded, intent.Questioned, intent.Withheld, intent.Searched),
    *(intent.TracesRemoved, intent.SentenceEnded),
)

_LIE, _CHARGE, _SEQUELS = "l", "s", ("s", "f", "v")
"""The letters that their ids begin with."""


class Invention(NamedTuple):
    liar: str
    tick: int
    story: Story


def lie_in(event: e.Event) -> Invention | None:
    """The lie that a villager or a player makes up in it."""
    return Invention(event.villager, event.tick, event.story) if isinstance(event, intent.Lied) else None


def is_speech(event: e.Event) -> TypeGuard[e.Told]:
    """Whether it is one hop of something said to a whole hearing."""
    return isinstance(event, e.Told) and len(event.causes) > 1 and event.causes[-1].startswith(_CHARGE)


def is_lies_id(event_id: str) -> bool:
    return event_id.startswith(_LIE)


def pedigree(root: Root) -> str:
    """The kind of root, but `sequel` if what was seen was only a clue, a testimony or a verdict."""
    return "sequel" if root.kind == "seen" and root.event.startswith(_SEQUELS) else root.kind


def is_a_lie(event: e.Event) -> bool:
    """Whether it is the making up of one, or a telling of it by its maker."""
    return isinstance(event, intent.Lied) or (isinstance(event, e.Told) and event.insincere)


def speech_of(event: e.Event) -> tuple[str, ...]:
    """What all the hops of one speech have in common. Any other event shares it with none."""
    return (event.teller, event.memory, event.causes[-1]) if is_speech(event) else (event.id,)


def spoken_once(events: Iterable[E]) -> Iterator[E]:
    """With only the first hop of each speech."""
    heard = set()
    for event in events:
        if (speech := speech_of(event)) not in heard:
            heard.add(speech)
            yield event


def title_of(story: Story, say: Prose) -> str:
    """Of the incident, whatever part of it the story tells."""
    return say.speech.title(story.recast(verb=story.about, actor=None, frame=None) if story.indirect else story)


def of_intrigue(event: e.Event, branch: Branch, say: Prose) -> Words | None:
    """The event must be voiced."""
    say = Prose(say.speech, "intrigue")
    if isinstance(event, e.Told):
        return _told(event, branch, say)
    if isinstance(event, intent.Sequel):
        return _sequel(event, branch, say)
    return _step(event, say)


def _sequel(event: intent.Sequel, branch: Branch, say: Prose) -> Words | None:
    story, name = event.story, event.villager
    slots = {"name": name, "title": title_of(story, say), "actor": say.name(story.actor)}
    match event:
        case intent.Lied():
            return say("lied", event.lie.sort, motive=motive_of(event, say), **slots), own_words(event, say)
        case intent.Testified():
            what = "denial" if story.verb not in (NEAR, ELSEWHERE) else "own" if story.actor == name else "other"
            return say("testified", what, **slots), own_words(event, say)
        case intent.Confessed():
            return say("confessed", "false" if event.false else "true", **slots), own_words(event, say)
        case intent.Found():
            how = "misleading" if event.misleading else "telling"
            return say("found", how, token=token_of(story, say), place=say.name(story.place), **slots), None
        case intent.Caught():
            return _caught(event, branch, say), None
        case intent.Accused():
            return say("accused", audience=say.counted(len(event.audience), "neighbour"), **slots), None
        case intent.Judged():
            return " ".join(filter(None, [verdict_of(event, say), justice_of(_reckoned(event, branch), say)])), None
    return None


def motive_of(lie: intent.Lied, say: Prose) -> str:
    aim = "protect" if lie.story.polarity == "deny" else "blame"
    motive = aim if lie.lie.motive == "goal" else lie.lie.motive
    return say.speech.phrase("intrigue", "motives", motive, god=say.name(lie.god), actor=say.name(lie.story.subject))


def own_words(event: intent.Sequel, say: Prose) -> str:
    """A god's or a model's words are left as they are."""
    plain = event.text in ("", say.speech.story(event.story))
    story = event.story.recast(frame=None) if isinstance(event, intent.Confessed) else event.story
    return say.speech.story(story, event.villager) if plain else event.text


def token_of(story: Story, say: Prose) -> str:
    return say.speech.phrase("intrigue", "tokens", (story.verb or "").removeprefix(INDIRECT), owner=story.subject)


def _caught(event: intent.Caught, branch: Branch, say: Prose) -> str:
    people = {"name": event.villager, "liar": event.liar}
    lie = branch.event(event.lie, event.tick) if event.lie else None
    author = lie.villager if isinstance(lie, intent.Lied) else ""
    how = "rightly" if author == event.liar else "second hand" if author else "wrongly"
    slip = say("slips", event.how, **people)
    return say("caught", how, slip=slip, author=author, title=title_of(event.story, say), **people)


def verdict_of(event: intent.Judged, say: Prose) -> str:
    sentence = event.sentence
    outcome = event.outcome if sentence or event.outcome in ("pardon", "cleared") else "absent"
    return say.speech.phrase(
        "intrigue",
        "judged",
        outcome,
        votes=votes_of(event, say),
        accused=event.accused,
        title=title_of(event.story, say),
        days=say.counted(sentence.until - sentence.since, "day") if sentence else "",
    )


def votes_of(event: intent.Judged, say: Prose) -> str:
    ayes, noes = len(event.ayes), len(event.noes)
    how = "all" if not (ayes and noes) else "for" if event.guilty else "against"
    return say.speech.phrase("intrigue", "votes", how, ayes=ayes, noes=noes, total=ayes + noes)


def _reckoned(verdict: intent.Judged, branch: Branch) -> intent.Judged:
    """A retrial may come too late to find the deed. If so, it has the culprit that the first hearing had."""
    if verdict.culprit:
        return verdict
    earlier = (x for x in landmarks(branch, verdict.tick, intent.Judged) if x.tick >= verdict.story.day)
    alike = (x for x in earlier if (x.accused, x.story.incident) == (verdict.accused, verdict.story.incident))
    return replace(verdict, culprit=next((each.culprit for each in alike if each.culprit), None))


def justice_of(event: intent.Judged, say: Prose) -> str:
    if event.culprit == event.accused:
        how = "just" if event.guilty else "escapes"
    elif event.guilty:
        how = "unjust" if event.culprit else "groundless"
    else:
        how = "innocent"
    return say.speech.phrase("intrigue", "justice", how, accused=event.accused, culprit=say.name(event.culprit))


def _step(event: e.Event, say: Prose) -> Words | None:
    match event:
        case intent.InquiryBegan():
            return say("inquiry began", name=event.villager, title=title_of(event.inquiry.story, say)), None
        case intent.InquiryEnded():
            return say("inquiry ended", event.why, name=event.villager, title=title_of(event.closed.story, say)), None
        case intent.Questioned():
            return say("questioned", name=event.villager, witness=event.witness, title=title_of(event.story, say)), None
        case intent.Searched():
            place, title = say.name(event.place), title_of(event.story, say)
            return say("searched", name=event.villager, place=place, title=title), None
        case intent.Withheld():
            text = say("withheld", name=event.villager, asker=event.asker, why=_reticence(event.why, event.story, say))
            return text, say.speech.story(event.story, event.villager)
        case intent.TracesRemoved():
            how = "own" if event.leaving.owner == event.villager else "other"
            slots = {"place": say.name(event.place), "title": title_of(event.story, say)}
            return say("removed", how, name=event.villager, token=token_of(event.story, say), **slots), None
        case intent.SentenceEnded():
            title = title_of(event.sentence.story, say)
            return say("released", event.why, event.sentence.penalty, name=event.villager, title=title), None
    return None


def _reticence(why: str, story: Story, say: Prose) -> str:
    return say("reticence", why, actor=say.name(story.subject))


def _told(event: e.Told, branch: Branch, say: Prose) -> Words | None:
    """None for a telling that is neither a lie, a secret nor a speech."""
    if event.inherited:
        return None
    author = _author(event, branch)
    how = "lie" if event.insincere else "good faith" if author else "secret" if event.confided else None
    why = _reticence(event.confided, event.story, say) if event.confided else ""
    slots = {"teller": event.teller, "hearer": event.hearer, "author": author, "why": why}
    if is_speech(event):
        return say("speech", how or "plain", **slots), _to_all(event, say)
    return (say("told", how, **slots), event.said or event.text) if how else None


def _author(event: e.Told, branch: Branch) -> str:
    """Who made up what is being told, if it is a lie that still names whom it did."""
    lie = lie_in(branch.event(event.origin, event.tick)) if is_lies_id(event.origin) else None
    return lie.liar if lie and lie.story.actor == event.story.actor and lie.liar != event.teller else ""


def _to_all(event: e.Told, say: Prose) -> str:
    """With no word to the one hearer whose hop this is."""
    if event.text != say.speech.story(event.story) or event.manner is None:
        return event.text
    return say.speech.account(event.story, event.manner, event.teller, key=event.memory)
