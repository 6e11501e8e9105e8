"""Everything in the store that a user wrote. It is kept apart from the events, so that it can be erased."""

import unicodedata
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import Any, Self

import msgspec
from msgspec.structs import replace

from lethe_core.assistant.time.period import from_iso
from lethe_core.errors import LetheError, name_key

CUSTOM = "custom"
HAPPENED = "happened"
KINDS = (
    *("person", "place", "project", "organization", "concept", "event"),
    *("artifact", "preference", "fact", "note", CUSTOM),
)
RELATIONS = (
    *("knows", "works_on", "works_at", "located_in", "related_to", "part_of", "caused"),
    *("mentioned", "prefers", "opposes", "participated_in", "created", "depends_on", CUSTOM),
)

MOST_BYTES = 64 * 1024
MOST_TAGS = 64
LONGEST_LABEL = 200
NAME_LENGTH = 60
SUMMARY_LENGTH = 600


class Words(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One version of a memory's text. A link has only `custom` and `attributes`."""

    name: str = ""
    summary: str = ""
    body: str = ""
    tags: tuple[str, ...] = ()
    scope: str = ""
    custom: str = ""
    """The user's own word for the kind or relation."""
    attributes: dict[str, Any] = {}

    @classmethod
    def of(cls, content: str, name: str = "", **rest: Any) -> Self:
        """Content that is too long for a summary goes whole into the body."""
        content = content.strip()
        if not content:
            raise LetheError("content is empty. Say what should be remembered.")
        refuse_oversize(content)
        summary = opening(content, SUMMARY_LENGTH)
        body = content if summary != content else ""
        return cls(name=name.strip() or title(content), summary=summary, body=body, **rest).checked()

    @property
    def content(self) -> str:
        return self.body or self.summary or self.name

    @property
    def happened(self) -> str:
        """When the thing happened, in ISO 8601, or "". As an attribute it needs no new format, and is exported."""
        when = self.attributes.get(HAPPENED)
        return when if isinstance(when, str) and from_iso(when) else ""

    def is_told_apart_from(self, other: "Words") -> bool:
        """The same content under two names of the user's own, or two dates, is said of two things."""
        names = {name_key(each.name) for each in (self, other) if each.is_named}
        return len(names) > 1 or len({self.happened, other.happened} - {""}) > 1

    def dated(self, happened: str) -> "Words":
        others = {key: value for key, value in self.attributes.items() if key != HAPPENED or not self.happened}
        return replace(self, attributes=others | ({HAPPENED: happened} if happened else {}))

    @property
    def is_named(self) -> bool:
        """Whether the name is the user's own, and not just how the text begins."""
        return self.name != title(self.summary or self.body)

    @property
    def prose(self) -> str:
        """All that it says, once."""
        abridged = self.summary == opening(self.body, SUMMARY_LENGTH)
        return "\n".join(filter(None, [self.name * self.is_named, self.summary * (not abridged), self.body]))

    @property
    def fingerprint(self) -> bytes:
        return blake2b(" ".join(unicodedata.normalize("NFC", self.content).split()).encode(), digest_size=16).digest()

    def edited(self, name: str | None, summary: str | None, body: str | None, tags: Iterable[str] | None) -> "Words":
        """None leaves a part as it is. A name or summary that was taken from the text follows the text."""
        body = self.body if body is None else body.strip()
        if summary is None:
            abridged = body and self.body and self.summary == opening(self.body, SUMMARY_LENGTH)
            summary = opening(body, SUMMARY_LENGTH) if abridged else self.summary
        if name is None:
            name = self.name * self.is_named
        summary = summary.strip()
        name = name.strip() or title(summary or body)
        if not name:
            raise LetheError("That would leave the memory empty. Use forget to remove it.")
        return replace(self, name=name, summary=summary, body=body, tags=tidy(self.tags if tags is None else tags))

    def checked(self) -> Self:
        try:
            extras = msgspec.json.encode(self.attributes) if self.attributes else b""
            msgspec.json.encode(self)
        except UnicodeEncodeError:
            raise LetheError("The text has half of a surrogate pair in it, which is not a character.") from None
        for text in (self.name, self.summary, self.body, extras.decode()):
            refuse_oversize(text)
        if len(self.tags) > MOST_TAGS:
            raise LetheError(f"A memory can have {MOST_TAGS} tags, not {len(self.tags):,}.")
        if any(len(label) > LONGEST_LABEL for label in (*self.tags, self.scope, self.custom)):
            raise LetheError(f"A tag, scope, kind or relation can be {LONGEST_LABEL} characters long, and no more.")
        return self


def refuse_oversize(text: str) -> None:
    if (size := len(text.encode(errors="replace"))) > MOST_BYTES:
        raise LetheError(f"The text is {size:,} bytes, past the limit of 64 KB for one memory. Split it up.")


def opening(text: str, most: int) -> str:
    """At most so many characters, cut at a space if there is one near the end."""
    if len(text) <= most:
        return text
    space = text.rfind(" ", most // 2, most)
    return text[: space if space > 0 else most - 1].rstrip() + "…"


def title(text: str) -> str:
    return opening(" ".join(text[:SUMMARY_LENGTH].split()), NAME_LENGTH)


def tidy(tags: Iterable[str]) -> tuple[str, ...]:
    """Each tag once, as it was first spelled."""
    spellings: dict[str, str] = {}
    for tag in filter(None, map(str.strip, tags)):
        spellings.setdefault(name_key(tag), tag)
    return tuple(spellings.values())


def classify(word: str, known: Sequence[str]) -> tuple[str, str]:
    """A known kind or relation and "", or else "custom" and the word."""
    key = name_key(word).replace(" ", "_").replace("organisation", "organization")
    return (key, "") if key in known else (CUSTOM, word.strip())
