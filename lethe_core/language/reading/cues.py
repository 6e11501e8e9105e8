"""Words that bear on how a text is meant, and not on what it tells: secrecy, credit, and speaking of oneself."""

import re
from functools import cache

from lethe_core.language.packs import PACKS, Pack
from lethe_core.language.reading.aims import folded
from lethe_core.names import plain_marks

_QUOTATION = re.compile(r'"[^"]*"')
_CREDITS = ("meanly", "kindly")
_PART = re.compile(r"\{([a-z]+)\}")


@cache
def _whole_words(source: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w'])(?:{''.join(source.splitlines())})(?![\w'])", re.IGNORECASE)


@cache
def _cue(pack: Pack, name: str) -> re.Pattern[str]:
    data = pack.file("cues")
    return _whole_words(_PART.sub(lambda part: data["parts"][part[1]], data[name]))


def _unquoted(text: str) -> str:
    return _QUOTATION.sub("", plain_marks(text))


def is_secretly_done(text: str) -> bool:
    own = folded(_unquoted(text))
    hushed = (pack for pack in PACKS if _cue(pack, "secretly").search(own) or _cue(pack, "unseen").search(own))
    return any(not _cue(pack, "openly").search(own) for pack in hushed)


def credit_in(text: str, name: str) -> str | None:
    """Whether it opens with a deed of this person's that was `meanly` or `kindly` done, whatever harsh words it has."""
    plain = folded(_unquoted(text))
    names = "|".join(map(re.escape, (folded(name), *folded(name).split())))
    opening = re.match(rf"(?:[^,]{{1,40}}, )?(?:{names})(?: (?:and|y) \w+)? (?:\w+ly |\w+mente )?(?=\w)", plain)
    if opening is None:
        return None
    return next((cue for cue in _CREDITS for pack in PACKS if _cue(pack, cue).match(plain, opening.end())), None)


def without_unseen(text: str, pack: Pack) -> str:
    """With blanks for such as "without anyone noticing" and its commas, whose "nobody" denies nothing."""
    plain = folded(text)
    if len(plain) != len(text):
        return text
    for found in (*_cue(pack, "unseen").finditer(plain), *_cue(pack, "unhindered").finditer(plain)):
        before, after = text[: found.start()].rstrip(), text[found.end() :].lstrip()
        opens, closes = before.endswith(",") or not before, after[:1] in ("", ",", ".", ";", "!")
        start = len(before.removesuffix(",")) if closes else found.start()
        end = len(text) - len(after.removeprefix(",")) if opens else found.end()
        if any(letter.isalpha() for letter in text[:start] + text[end:]):
            text = text[:start] + " " * (end - start) + text[end:]
    return text


def as_watched(text: str) -> str | None:
    """ "Someone saw Ann steal it", for "Nobody saw Ann steal it"."""
    openings = ((pack, _cue(pack, "unwatched").match(folded(text))) for pack in PACKS)
    return next((pack.file("cues")["watched"] + text[found.end() :] for pack, found in openings if found), None)


def speaks_of_self(text: str, pack: Pack) -> bool:
    return _cue(pack, "first_person").search(_unquoted(text)) is not None


def tells_own_whereabouts(text: str, pack: Pack) -> bool:
    return _cue(pack, "whereabouts").match(text) is not None


def in_third_person(text: str, name: str, pack: Pack) -> str:
    """The speaker's words as others can pass them on."""
    data, turned = pack.file("cues"), plain_marks(text)
    for source, wording in data["third_person"]:
        turned = _whole_words(source).sub(wording.replace("{name}", name.replace("\\", r"\\")), turned)
    if speaks_of_self(turned.replace(name, "X"), pack):
        return str(data["quoted"]).format(name=name, text=text)
    return turned
