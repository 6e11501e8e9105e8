"""What a model is told for each request: the rules' own words as a draft, and the roles that it must keep."""

from collections.abc import Iterable
from typing import NamedTuple

from lethe_core.language.speech import Speech
from lethe_core.language.text import sentence, sentences
from lethe_core.minds.model.prompts import template
from lethe_core.village.mind import Explain, Interview, Name, Recollection, Request, Retell, Rewrite, Speak, Think
from lethe_core.village.people.manner import tone
from lethe_core.village.story import INDIRECT, Claim, Story

LONGEST_QUOTE = 240
"""Characters of any one memory, voice or goal in a prompt, so that prompts cannot grow."""
MOST_MEMORIES = 3


class Brief(NamedTuple):
    template: str
    fields: dict[str, str]
    draft: str
    """What a reply is to be made from. It may bring in no person that is not here."""
    stories: tuple[Story, ...] = ()
    """What a reply may not contradict, the chief one first."""
    point: str = ""
    """The part of the draft that a reply may not leave out."""
    voices: tuple[str, ...] = ()
    """Who is "I", and who is "you"."""


def brief_for(request: Request, speech: Speech) -> Brief:
    who = request.speaker
    brief = _brief(request, speech)
    about_them = {
        "name": who.name,
        "role": _cut(who.role),
        "voice": _cut(who.voice),
        "mood": template("parts")["moods"][tone(who.mood.valence)],
        "roles": roles(brief.stories[0], speech, *brief.voices[:1]) if brief.stories else "",
    }
    return brief._replace(fields=about_them | brief.fields)


def _brief(request: Request, speech: Speech) -> Brief:
    match request:
        case Rewrite() | Retell():
            draft = (request.before == request.after and request.text) or speech.story(request.after)
            name = "rewrite" if isinstance(request, Rewrite) else "lie" if request.insincere else "retell"
            return Brief(name, {"story": draft}, draft, (request.after,), draft)
        case Speak():
            return _remark(request, speech)
        case Think():
            return _thought(request, speech)
        case Explain():
            memories = _bullets(_evidence(memory, speech) for memory in request.memories[:MOST_MEMORIES])
            trouble = speech.title(request.hunch)
            return Brief("explain", {"memories": memories, "trouble": trouble}, f"{memories}\n{trouble}")
        case Name():
            doctrine = request.doctrine
            belief = _cut(speech.belief(doctrine.claim))
            lore = _bullets(_cut(speech.story(story)) for story in doctrine.lore[:MOST_MEMORIES])
            return Brief("name", {"belief": belief, "lore": lore}, f"{belief}\n{lore}")
        case Interview():
            draft, stories = request.draft, tuple(memory.story for memory in request.memories)
            voices = tuple(filter(None, (request.speaker.name, request.asker)))
            fields = {"question": request.question, "draft": draft}
            return Brief("interview", fields, draft, stories, sentences(draft)[0], voices)
    raise TypeError(f"there is no prompt for {type(request).__name__}")


def _remark(request: Speak, speech: Speech) -> Brief:
    name, claim = request.speaker.name, request.remark.claim
    line = _cut(
        sentence(speech.claim(claim, name)) if claim else speech.remark(request.remark, name, request.hearer, "")
    )
    stories, point = ((story_of(claim),), line) if claim else ((), "")
    return Brief("speak", {"hearer": request.hearer, "line": line}, line, stories, point, (name, request.hearer))


def _thought(request: Think, speech: Speech) -> Brief:
    name, story = request.speaker.name, request.thought.story
    draft = _cut(sentences(speech.story(story, name))[0] if story else speech.thought(request.thought, name, 0))
    return Brief("think", {"thought": draft}, draft, (story,) if story else (), voices=(name,))


def story_of(claim: Claim) -> Story:
    """The least story that bears the claim out."""
    about, other, thing = (it.deed, it.other, it.thing) if (it := claim.incident) else (None, None, None)
    return Story(
        "tale", claim.kind, claim.cause, other, thing, matter=claim.matter, polarity=claim.polarity, about=about
    )


def roles(story: Story, speech: Speech, speaker: str | None = None) -> str:
    """For example "Who did it: Silas. To whom: Crane." A question, or a story that was not read, has none to give."""
    parts, frame = template("parts"), story.frame
    if not (story.verb or story.polarity) or (frame and frame.stance == "asks"):
        return ""
    labels = parts["roles"]
    doer = labels["person" if story.actor_kind == "person" else "cause"][story.polarity or "affirm"]
    if story.indirect:
        doer = labels["sequels"][(story.verb or "").removeprefix(INDIRECT)]
    filled = [
        (doer, story.actor or (parts["unknown"] if story.about else None)),
        (labels["other"], None if story.indirect else story.other),
        (labels["thing"], None if story.indirect else story.thing),
        (labels["place"], story.place),
        (labels["found" if frame and frame.stance == "found" else "reporter"], frame and frame.by),
    ]
    return " ".join(
        label.format(parts["speaker"] if name == speaker else _cut(speech.name(name))) for label, name in filled if name
    )


def _evidence(memory: Recollection, speech: Speech) -> str:
    """Roles are spelled out only where a small model might take the one who tells for the one who did it."""
    story, text = memory.story, _cut(memory.text or speech.story(memory.story))
    told = (story.frame or story.indirect) and roles(story.recast(other=None, thing=None, place=None), speech)
    return f"{text} ({told})" if told else text


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)


def _cut(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE].rpartition(" ")[0] + "…"
