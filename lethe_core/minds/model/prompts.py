"""From a request to the messages that ask it. The words are in `prompts/`, a file for each sort of request.

Each file has an instruction, a form for the question, and a few answered examples, which small models need more
than the instruction. Examples leak into replies, so none is supernatural, and their people are in no scenario.
"""

from collections.abc import Mapping
from typing import Any

from lethe_core.data import packaged
from lethe_core.english.grammar import first_person
from lethe_core.minds.model.client import Prompt
from lethe_core.minds.rules import tone
from lethe_core.village.mind import Explain, Interview, Name, Recollection, Request, Retell, Rewrite, Speak, Think
from lethe_core.village.story import gist

LONGEST_QUOTE = 240
"""Characters of any one memory, voice or goal in a prompt, so that prompts cannot grow."""

_MOODS = {"low": "unhappy", "even": "calm", "high": "cheerful"}


def template(name: str) -> dict[str, Any]:
    found: dict[str, Any] = packaged(__package__, f"prompts/{name}.yaml")
    return found


def build(name: str, fields: Mapping[str, str], language: str) -> Prompt:
    """The instruction rides on the first example, because some models take no system message."""
    file = template(name)
    messages = []
    for example in file["examples"]:
        messages.append({"role": "user", "content": file["question"].format_map(example)})
        messages.append({"role": "assistant", "content": example["reply"]})
    question = file["question"].format_map(fields)
    if language.casefold() != "english":
        question += file.get("foreign", "\n(Answer in {language}, and keep names as they are.)").format(
            language=language
        )
    messages.append({"role": "user", "content": question})
    messages[0]["content"] = f"{file['instruction']}\n\n{messages[0]['content']}"
    return Prompt(tuple(messages), int(file["max_tokens"]), float(file["temperature"]))


def subject(request: Request, draft: str) -> tuple[str, dict[str, str]]:
    """Which template asks this request, and what goes in it. `draft` is the rules' own answer."""
    who = request.speaker
    fields = {"name": who.name, "role": who.role, "voice": _cut(who.voice), "mood": _MOODS[tone(who.mood.valence)]}
    match request:
        case Rewrite():
            return "rewrite", fields | {"story": draft}
        case Retell():
            return "retell", fields | {"story": draft, "hearer": request.hearer}
        case Speak():
            topic = _cut(first_person(request.opinion, who.name)) if request.opinion else f"the day at {request.place}"
            return "speak", fields | {"hearer": request.hearer, "topic": topic}
        case Think():
            topic = first_person(gist(request.memory.text), who.name) if request.memory else f"I want to {request.goal}"
            return "think", fields | {"topic": _cut(topic)}
        case Explain():
            memories = "\n".join(f"- {_cut(memory.text)}" for memory in request.memories[:3])
            return "explain", fields | {"matter": request.matter, "memories": memories}
        case Name():
            return "name", {"belief": _cut(request.text)}
        case Interview():
            known = [_testimony(memory, who.name) for memory in request.memories]
            known += [
                f"I believe: {first_person(text, who.name)}" for text, _ in request.beliefs or request.convictions
            ]
            known += [f"On my mind: {request.thought}"] if request.thought and not request.memories else []
            notes = "\n".join(f"- {_cut(each)}" for each in known) or "- Nothing about this."
            return "interview", fields | {"notes": notes, "question": request.question}
    raise TypeError(f"there is no prompt for {type(request).__name__}")


def _testimony(memory: Recollection, name: str) -> str:
    source = {"seen": "I saw", "heard": f"{memory.teller or 'Someone'} told me", "voice": "It came to me"}[
        memory.source
    ]
    return f"{source}: {first_person(memory.text, name)}"


def _cut(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE].rpartition(" ")[0] + "…"
