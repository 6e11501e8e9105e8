"""The messages that ask a model something. The words are in `prompts/`, a file for each sort of request.

Each file has an instruction, a form for the question, and a few answered examples, which small models need more
than the instruction. Examples leak into replies, so none is supernatural, and their people are in no scenario.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from lethe_core.data import packaged
from lethe_core.language.packs import ENGLISH, pack_for
from lethe_core.minds.model.client import Prompt

_NO_ROLES = "\n()"


def template(name: str) -> dict[str, Any]:
    found: dict[str, Any] = packaged(__package__, f"prompts/{name}.yaml")
    return found


def build(name: str, questions: Sequence[Mapping[str, str]], language: str) -> Prompt:
    """The instruction rides on the first example, because some models take no system message.

    Several questions are numbered, and then so are the examples, two to a message.
    """
    file, parts = template(name), template("parts")
    examples, step = file["examples"], min(len(questions), 2)

    def asked(each: Sequence[Mapping[str, str]]) -> str:
        return _listed(
            (file["question"].format_map(fields).removesuffix(_NO_ROLES).rstrip() for fields in each), "\n\n"
        )

    messages = []
    for shown in (examples[start : start + step] for start in range(0, len(examples), step)):
        messages.append({"role": "user", "content": asked(shown)})
        messages.append({"role": "assistant", "content": _listed((each["reply"] for each in shown), "\n")})
    foreign = "" if pack_for(language) is ENGLISH else file.get("foreign", parts["foreign"])
    messages.append({"role": "user", "content": asked(questions) + foreign.format(language=language)})
    instruction = f"{file['instruction']} {parts['several']}" if step > 1 else file["instruction"]
    messages[0]["content"] = f"{instruction}\n\n{messages[0]['content']}"
    return Prompt(tuple(messages), int(file["max_tokens"]) * len(questions), float(file["temperature"]))


def _listed(texts: Iterable[str], between: str) -> str:
    first, *others = texts
    return between.join(f"{number}. {text}" for number, text in enumerate((first, *others), 1)) if others else first
