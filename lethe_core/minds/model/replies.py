"""Whether a reply can be used, and as what words. One that cannot is None, and never reaches the village."""

import json
import re
from typing import Any

from lethe_core.english.phrases import capital, find, starts_sentence, stopped
from lethe_core.english.words import NEGATIONS, head, stem, stems, words
from lethe_core.minds.model.client import Completion, Prompt
from lethe_core.village.mind import Explain, Interview, Name, Request, Retell, Rewrite
from lethe_core.village.story import Story, gist, sentences

LONGEST = 240
LONGEST_ANSWER = 700
LONGEST_NAME = 60
MOST_SENTENCES = 3
LEAST_GIST_KEPT = 0.3
EXAMPLE_PEOPLE = ("Wystan", "Perpetua", "Hesper")
_EXAMPLE_STEMS = stems(" ".join([*EXAMPLE_PEOPLE, "ladder kettle beans boundary"]))
"""Words that a reply can only have got from the prompt's examples."""

_THINKING = re.compile(r"(?s)^.*</(?:think|thinking|reasoning)>|<(?:think|thinking|reasoning)>.*")
_FENCE = re.compile(r"```\w*")
_LABEL = re.compile(r"^(?:sure|certainly|here(?: is|'s))\b[^\n]*:\s+|^\w+(?: \w+)?:\s+", re.IGNORECASE)
_HEARSAY = re.compile(
    r"^(?:I (?:heard|hear|think|believe)|I (?:saw|remember)(?= that)|they say|did you hear|you know),? (?:that )?", re.I
)
_NOT_THE_VILLAGE = re.compile(
    r"\bas an? (?:ai|assistant)\b|language model|\bI(?:'m| am) (?:sorry|unable|not able)[,. ]+(?:but|to|I)\b"
    r"|\bI (?:can't|cannot|won't) (?:help|assist|comply|provide|fulfil|generate|create|continue|do that)"
    r"|^error\b|\b(?:api|json|http|prompt)\b|rate.limit|\bquota\b|status code|server error|service unavailable"
    r"|bad gateway|try again later|traceback|\b(?:the|this) (?:sentence|text|passage)\b|[{}]|<\|",
    re.IGNORECASE,
)
_NAME_OR_FIGURE = re.compile(r"\b[A-Z][a-z]+\b|\d+")
_SPEAKER_OR_HEARER = {"i", "i'm", "i've", "i'd", "me", "my", "you", "your", "you're", "we", "our", "us"}


def unwrapped(text: str) -> str:
    """Without its thinking and its code fences."""
    return _FENCE.sub("", _THINKING.sub("", text)).strip()


def parsed(text: str) -> dict[str, Any] | None:
    """The JSON object in a reply, or None if there is none or it is cut off."""
    text = unwrapped(text)
    try:
        found, _ = json.JSONDecoder().raw_decode(text, text.index("{"))
    except (ValueError, RecursionError):
        return None
    return found if isinstance(found, dict) else None


def usable(request: Request, prompt: Prompt, completion: Completion, english: bool) -> str | None:
    text = _bare_words(completion)
    if not text:
        return None
    asked = prompt.messages[-1]["content"]
    if any(found[0].casefold() not in asked.casefold() for found in _NOT_THE_VILLAGE.finditer(text.replace("’", "'"))):
        return None
    if (stems(text) - stems(asked)) & _EXAMPLE_STEMS:
        return None
    if isinstance(request, Name):
        return _name(text, request, english)
    if isinstance(request, Rewrite | Retell | Explain):
        text = capital(_HEARSAY.sub("", text))
    text = _whole_sentences(text, completion.cut_off, request)
    if english and not isinstance(request, Explain | Interview) and _brings_in_names(text, asked):
        return None
    return text if text and _is_about(request, text, asked, english) else None


def _brings_in_names(text: str, asked: str) -> bool:
    """A small model peoples the village with folk who are not in it, and gives it clocks and dates."""
    known = set(re.findall(r"\w+", asked.lower()))
    names = (found[0] for found in _NAME_OR_FIGURE.finditer(text) if not starts_sentence(text, found.start()))
    return any(name.lower() not in known for name in names)


def _bare_words(completion: Completion) -> str:
    """The reply's first paragraph, without the wrapping that models put on."""
    text = unwrapped(completion.text.encode(errors="ignore").decode())
    if text.startswith(("{", "[")):
        values = parsed(text) or {}
        strings = [value for key, value in values.items() if isinstance(value, str) and key.lower() != "error"]
        text = max(strings, key=len, default="") if "error" not in values else ""
    if text.lower().startswith("error"):
        return ""
    text = _LABEL.sub("", text.strip()).partition("\n\n")[0].partition("\n")[0]
    text = " ".join(re.sub(r"[*\x00-\x1f\x7f-\x9f]", " ", text).split()).removeprefix("- ")
    return text.strip('"“”') if text.startswith(('"', "“")) and len(re.findall('["“”]', text)) <= 2 else text


def _name(text: str, request: Name, english: bool) -> str | None:
    text = text.rstrip(".")
    fits = len(text) <= LONGEST_NAME and text.casefold() != request.text.rstrip(".").casefold()
    related = not english or stems(text) & stems(request.text)
    return capital(text) if text and fits and related else None


def _whole_sentences(text: str, cut_off: bool, request: Request) -> str:
    """As many as fit, so that a memory cannot grow with each rewrite."""
    parts = sentences(text)
    if cut_off and stopped(parts[-1]) != parts[-1]:
        parts.pop()
    longest = LONGEST_ANSWER if isinstance(request, Interview) else LONGEST
    parts = parts[: 1 if isinstance(request, Explain) else None if isinstance(request, Interview) else MOST_SENTENCES]
    while len(" ".join(parts)) > longest:
        parts.pop()
    return stopped(capital(" ".join(parts))) if parts and words(" ".join(parts)) else ""


def _is_about(request: Request, text: str, asked: str, english: bool) -> bool:
    if isinstance(request, Rewrite | Retell):
        if isinstance(request, Rewrite) and text == request.text:
            return False
        # A memory's words pass from mouth to mouth, so "I" would come to mean the wrong person.
        personal = english and (set(words(text)) - set(words(asked))) & _SPEAKER_OR_HEARER
        return not personal and _keeps_the_facts(request.before, request.after, text, asked, english)
    return text.casefold().rstrip(".") != asked.casefold().rstrip(".")


def _keeps_the_facts(before: Story, after: Story, text: str, asked: str, english: bool) -> bool:
    """The rules decided who did it, so the words must agree. Anything else the model may change."""
    if before.actor and before.actor_kind == "person" and find(before.actor, text) and not find(before.actor, asked):
        return False
    if after.actor and find(after.actor, asked):
        if after.actor_kind == "person" and not find(after.actor, text):
            return False
        if after.actor_kind != "person" and english and stem(head(after.actor)) not in stems(text):
            return False
    if not english:
        return True
    denies = bool(set(words(text)) & NEGATIONS)
    if after.polarity == "deny" and set(words(asked)) & NEGATIONS and not denies:
        return False
    # If the words lost most of the gist too, a few rewrites would leave nothing of the story.
    topic = stems(gist(asked.partition(": ")[2])) - stems(after.subject)
    return len(topic & stems(text)) >= LEAST_GIST_KEPT * len(topic)
