"""Sentences as strings, in any language that is written with capitals and stops."""

import re
from operator import add

_TITLES = ("[DFMS]r", "[MS]r[as]", "[MS][st]", "Lt", "Rev|Sgt|Col|Cpl|Cpt|Gen|Adm|Dra|Dña", "Capt|Prof|Cmdr")
_NO_TITLE = "".join(rf"(?<!\b(?:{title})\.)" for title in _TITLES)
_SENTENCE_END = re.compile(rf"([.!?…]{_NO_TITLE}[\"”’»]?) ")
_FIRST_LETTER = re.compile(r"^([¡¿\"“«]*)(.)")


def sentences(text: str) -> list[str]:
    pieces = _SENTENCE_END.split(text)
    return [*map(add, pieces[::2], pieces[1::2]), pieces[-1]]


def capital(text: str) -> str:
    if text[:1].isalpha():
        return text[0].upper() + text[1:]
    return _FIRST_LETTER.sub(lambda found: found[1] + found[2].upper(), text, count=1)


def stopped(text: str) -> str:
    return text if text.rstrip("\"”'’)»")[-1:] in (".", "!", "?", "…", "。") else f"{text}."


def sentence(clause: str) -> str:
    return stopped(capital(clause))
