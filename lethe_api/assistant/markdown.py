"""The memories as a document for people to read: by scope, and then by kind. A user's text never becomes markup."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import UTC, datetime, tzinfo
from typing import NamedTuple

import numpy as np

from lethe_api.assistant.base import Base
from lethe_api.assistant.changing import listed
from lethe_api.assistant.lean import own_name
from lethe_api.assistant.tokens import tokens
from lethe_api.assistant.views import Page
from lethe_core.assistant import fold
from lethe_core.assistant.events import ACTIVE, ERASED, Memory
from lethe_core.assistant.words import CUSTOM, KINDS, NAME_LENGTH, SUMMARY_LENGTH, Words, opening, tidy
from lethe_core.errors import LetheError, name_key
from lethe_projections.search.index import EVERY_SCOPE
from lethe_projections.views.desk.sheets import plain

MOST_LINKS_SHOWN = 20
PAGE_TOKENS = 8_000
_WITHIN_A_WORD = re.compile(r"(?<=[^\W_])\\_(?=[^\W_])")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class Item(NamedTuple):
    memory: Memory
    words: Words
    is_fading: bool
    successor: str | None
    links: list[tuple[str, Words]]
    """Each relation, and the memory at its far end."""


class Publishing(Base):
    def export_markdown(
        self,
        *,
        scope: str | None = None,
        tags: Iterable[str] = (),
        include_forgotten: bool = False,
        zone: tzinfo | None = None,
    ) -> str:
        """The memories that the scope sees and that have all these tags, to read. It cannot be imported.

        With no `scope` it has every one, unless in strict mode. `include_forgotten` adds the superseded too. Dates are
        those of `zone`, or else local.
        """
        wanted = Words(tags=tidy(listed(tags)), scope=self._widest(scope)).checked()
        with self._store.reading():
            now, catalogue = self._now(), self._index.now().catalogue
            asked = self._index.narrowed(catalogue, wanted.scope, tags=wanted.tags) & ~catalogue.having_status(ERASED)
            shown = asked if include_forgotten else asked & catalogue.having_status(ACTIVE)
            items = self._items(np.flatnonzero(shown).tolist(), now)
        opening_line = _opening_line(items, wanted, int(asked.sum()) - len(items), _day(now, zone))
        return "\n\n".join(["# Memories", opening_line, *_sections(items, zone)]) + "\n"

    def _items(self, numbers: list[int], now: int) -> list[Item]:
        """A link to a memory that is left out is left out too, since it would give away that one's name."""
        memories, links = self._graph.numbered(numbers), self._graph.links()
        words = self._log.words([*(memory.wording for memory in memories), *(link.wording for link in links)])
        items = {
            memory.number: Item(
                memory,
                words[memory.wording],
                fold.is_fading(memory, now, self._half_life_ms),
                self._if_seen(memory.successor),
                [],
            )
            for memory in memories
        }
        for link in links:
            if link.source in items and link.target in items:
                relation = words.get(link.wording or 0, Words()).custom or link.relation.replace("_", " ")
                items[link.source].links.append((relation, items[link.target].words))
        return list(items.values())


def memories_in(document: str) -> int:
    """Each is an item at the margin, which a user's text never reaches."""
    return document.count("\n- ")


def page(document: str, offset: int) -> Page:
    """As much from this character on as one reply should hold, ending with a whole memory if it can."""
    if not 0 <= offset < len(document):
        raise LetheError(f"offset should be from 0 to {len(document) - 1}, not {offset}. Use the reply's next_offset.")
    text = document[offset : offset + 4 * PAGE_TOKENS]
    while (cost := tokens(text)) > PAGE_TOKENS:
        text = text[: len(text) * PAGE_TOKENS // cost]
    if offset + len(text) == len(document):
        return Page(markdown=text)
    if (last := text.rfind("\n\n- ")) > 0:
        text = text[: last + 2]
    return Page(markdown=text, next_offset=offset + len(text))


def _opening_line(items: Sequence[Item], wanted: Words, left_out: int, today: str) -> str:
    line = f"{len(items):,} {'memory' if len(items) == 1 else 'memories'}"
    if wanted.tags:
        line += f" tagged {' and '.join(map(_text, wanted.tags))}"
    if wanted.scope != EVERY_SCOPE:
        line += f" seen from {_text(wanted.scope)}" if wanted.scope else " outside any project"
    line += f", as of {today}."
    return f"{line} Left out: {left_out:,} forgotten or superseded." if left_out else line


def _sections(items: Sequence[Item], zone: tzinfo | None) -> Iterator[str]:
    has_scopes = any(item.words.scope for item in items)
    for scoped in _grouped(items, lambda item: (bool(item.words.scope), name_key(item.words.scope))):
        if has_scopes:
            yield f"## Project: {_text(scope)}" if (scope := scoped[0].words.scope) else "## Everywhere"
        for group in _grouped(scoped, _shelf):
            yield f"{'###' if has_scopes else '##'} {_heading(group[0])}"
            for item in sorted(group, key=lambda item: (not item.memory.pinned, item.memory.created)):
                yield _entry(item, zone)


def _grouped(items: Iterable[Item], key: Callable[[Item], tuple[int, str]]) -> list[list[Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return [groups[each] for each in sorted(groups)]


def _shelf(item: Item) -> tuple[int, str]:
    if item.memory.status != ACTIVE:
        return len(KINDS), item.memory.status
    return KINDS.index(item.memory.kind), name_key(item.words.custom)


def _heading(item: Item) -> str:
    kind = item.memory.kind
    if item.memory.status != ACTIVE:
        return item.memory.status.capitalize()
    if kind == CUSTOM:
        return _text(item.words.custom[:1].upper() + item.words.custom[1:]) or "Other"
    return "People" if kind == "person" else f"{kind.capitalize()}s"


def _entry(item: Item, zone: tzinfo | None) -> str:
    words = item.words
    is_abridged = words.summary == opening(words.body, SUMMARY_LENGTH)
    texts = [text for text in (words.summary * (not is_abridged), words.body) if text.strip()]
    first, *rest = texts.pop(0).strip().splitlines() if texts else [""]
    texts = ["\n".join(rest)] * bool(rest) + texts
    name = _text(_headline(words))
    lead = ": ".join(filter(None, [name and f"**{name}**", _text(first)])) or "(blank)"
    lines = [f"{lead}  ", f"*{' · '.join(_standing(item, zone))}*"]
    for text in texts:
        lines += ["", *_block(text)]
    if links := _links(item):
        lines += [""] * bool(texts) + links
    return "- " + "\n".join(f"  {line}" if line else "" for line in lines).lstrip()


def _headline(words: Words) -> str:
    """What the name adds to the text. "Kim: Sings" over "Sings" adds "Kim"."""
    name, text = (" ".join(each.split()) for each in (words.name, words.summary or words.body))
    return own_name(name, text) if words.is_named else ""


def _standing(item: Item, zone: tzinfo | None) -> Iterator[str]:
    memory = item.memory
    yield _day(memory.created, zone)
    if item.words.happened:
        yield f"happened {_text(item.words.happened)}"
    if memory.pinned:
        yield "pinned"
    if item.is_fading and memory.status == ACTIVE:
        yield "fading"
    if item.successor:
        yield f"replaced by {_text(item.successor)}"
    if item.words.tags:
        yield f"tagged {', '.join(map(_text, item.words.tags))}"
    yield f"id {_text(memory.id)}".rstrip()


def _block(text: str) -> list[str]:
    """Prose is quoted, so that it wraps. Text with indented lines is fenced, so that it keeps them."""
    lines = [_CONTROL.sub(" ", line).rstrip() for line in text.strip("\r\n").splitlines()]
    if any(line[:1].isspace() for line in lines):
        fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
        return [fence, *lines, fence]
    following = [*lines[1:], ""]
    return [
        f"> {_text(line)}{'  ' * bool(after)}" if line else ">" for line, after in zip(lines, following, strict=True)
    ]


def _links(item: Item) -> list[str]:
    """An observation is headed by its entity's name, so its link to that entity would add nothing."""
    links = [link for link in item.links if (link[0], link[1].name) != ("related to", _headline(item.words))]
    lines = [f"- {_text(f'{how}: {opening(other.name, NAME_LENGTH)}')}" for how, other in links[:MOST_LINKS_SHOWN]]
    return lines + [f"- and {len(links) - len(lines):,} more"] * (len(links) > len(lines))


def _text(text: str) -> str:
    """Without the escapes that no reader of Markdown needs, since many will read the file as it is."""
    return _WITHIN_A_WORD.sub("_", plain(text)).replace("&amp; ", "& ")


def _day(ms: int, zone: tzinfo | None) -> str:
    try:
        day = datetime.fromtimestamp(ms // 1000, zone)
    except (OverflowError, ValueError, OSError):  # at the very ends of the calendar
        day = datetime.fromtimestamp(ms // 1000, UTC)
    return f"{day.day} {day:%B %Y}"
