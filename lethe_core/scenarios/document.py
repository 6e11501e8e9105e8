"""Reading a user's YAML file into plain data, with the line of every value and within the size limit.

Every scalar stays a string for the schema to convert, so a villager called No is not a boolean.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from lethe_core.errors import LetheError
from lethe_core.names import likeness
from lethe_core.scenarios.problems import Problems
from lethe_core.scenarios.scalars import STANDARD_TAG, Reading, Scalar, as_item, as_text, as_value
from lethe_core.scenarios.written import MAX_DEPTH, Refused, Spot, Wrapped, Written
from lethe_core.scenarios.written import Location as Location
from lethe_core.scenarios.written import key_of as key_of

MAX_BYTES = 2_000_000

_LOOK_AHEAD = 300
_TOO_DEEP = f"nested more than {MAX_DEPTH} deep"
_SURROGATE_PAIR = re.compile(rb"\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}")
_LINE_BREAK = re.compile(r"\r\n|[\n\r\x85\u2028\u2029]")
_ODD_SPACE = re.compile(r"[\xa0\u2000-\u200a\u202f\u3000]")
_LEAD_IN = re.compile(r"^(?:-|[^\S\r\n])*(?:[\w.]+:[^\S\r\n]+)?", re.MULTILINE)
"""A line's indent, dashes and key."""
_FOREIGN_LINE = re.compile(r"^[ \t]*(```|//)", re.MULTILINE)
_BARE_VALUE = re.compile(r"""( *(?:- +)*[^\s"'{\[#:-][^#:]*: +)([^\s{\[].*?)\s*""")
_MOST_MENDED = 500_000
"""Characters that are parsed again, in all, to look past text that lacks its quotes."""


class Document(NamedTuple):
    name: str
    data: Any
    lines: dict[Location, int]

    def where(self, location: Location) -> str:
        """The file, and the line of the deepest part of `location` that is in it."""
        found: Location = ()
        for step in location:
            if (*found, step) in self.lines:
                found = (*found, step)
        return f"{self.name}, line {self.lines[found]}" if found else self.name


def read_document(path: Path, problems: Problems | None = None) -> Document:
    return parse_document(read_bytes(path), str(path), problems)


def read_bytes(path: Path) -> bytes:
    """No more than it takes to tell that the file is too large."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise LetheError(f"Cannot read {path}: {error.strerror}.") from error


def parse_document(content: bytes, name: str, problems: Problems | None = None) -> Document:
    """Given `problems`, it leaves there whatever it can read past."""
    if len(content) > MAX_BYTES:
        raise LetheError(f"{name} is larger than the limit of 2 MB.")
    found = Problems() if problems is None else problems
    text, budget = _text(_SURROGATE_PAIR.sub(_joined, content), name), _MOST_MENDED
    while True:
        builder = _Builder(name, text, found)
        try:
            data = builder.build(yaml.parse(text, yaml.CBaseLoader))
            break
        except yaml.MarkedYAMLError as error:
            mark = error.problem_mark
            found.add(Spot(name, mark.line + 1 if mark else None), _syntax(error, text))
            budget -= len(text)
            if budget < 0 or not (text := _quoted(text, error)):
                raise found.error() from None
    if problems is None:
        found.check()
    return Document(name, data, builder.lines)


def _syntax(error: yaml.MarkedYAMLError, text: str) -> str:
    if "nesting depth" in str(error.problem):  # libyaml looks ahead, and may meet its own limit first
        return f"{_TOO_DEEP}."
    start = error.context_mark
    context = f" ({error.context}, from line {start.line + 1})" if start and error.context else ""
    return f"not valid YAML: {error.problem}{context}. {_advice(text)}"


def _quoted(text: str, error: yaml.MarkedYAMLError) -> str:
    """The text with quotes around the value that YAML stumbled in. It is empty if that is not the cause."""
    lines, mark = _LINE_BREAK.split(text), error.problem_mark
    if not mark or mark.line >= len(lines) or "flow" in (error.context or ""):
        return ""
    entry = _BARE_VALUE.fullmatch(lines[mark.line])
    if not entry or mark.column < entry.start(2):
        return ""
    lines[mark.line] = entry[1] + json.dumps(entry[2], ensure_ascii=False)
    return "\n".join(lines)


def _text(content: bytes, name: str) -> str:
    """With plain spaces where YAML needs them, since text from a web page often has no-break ones there."""
    try:
        text = yaml.reader.Reader(content).buffer.removeprefix("\ufeff").removesuffix("\0")
    except yaml.reader.ReaderError as error:
        counts_characters = error.encoding == "unicode"
        before = content.decode("utf-8" if counts_characters else "latin-1", errors="replace")[: error.position]
        line = before.count("\n") + 1
        raise LetheError(f"{name}, line {line}: not text ({error.reason}). Save it as UTF-8.") from error
    return _LEAD_IN.sub(lambda lead: _ODD_SPACE.sub(" ", lead[0]), text) if text.strip() else ""


def _advice(text: str) -> str:
    if foreign := _FOREIGN_LINE.search(text):
        return f"Remove the lines that start with {foreign[1]}."
    return "Indent with spaces, close every bracket, and quote text that has a colon in it."


def _joined(pair: re.Match[bytes]) -> bytes:
    """JSON escapes an emoji as two surrogates, which is the one piece of JSON that YAML refuses."""
    return b"\\U%08x" % ord(json.loads(b'"%b"' % pair[0]))


class _Builder:
    """Builds from the parser's events, counting what each alias would expand to before anything copies it."""

    def __init__(self, name: str, text: str, problems: Problems) -> None:
        self.name, self._problems = name, problems
        self.lines: dict[Location, int] = {}
        self._source = _LINE_BREAK.split(f"{text}\n")
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._size = 0
        self._brackets = 0

    def build(self, events: Iterator[yaml.Event]) -> Any:
        documents: list[Any] = []
        for event in events:
            if isinstance(event, yaml.NodeEvent) and (data := self._node(event, events, (), as_value)) is not None:
                if documents:
                    raise self._refusal(event, "a second document starts here. Keep one to a file")
                documents.append(data)
        return documents[0] if documents else None

    def _node(self, event: yaml.Event, events: Iterator[yaml.Event], location: Location, read: Reading) -> Any:
        assert isinstance(event, yaml.NodeEvent)
        if len(location) > MAX_DEPTH:
            raise self._refusal(event, _TOO_DEEP)
        start = self._size
        data: Any
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._refusal(event, f"the alias *{event.anchor} refers to nothing above it")
            data, size = self._anchors[event.anchor]
            self._grow(size, event)
            return data
        self._grow(1, event)
        if (tag := getattr(event, "tag", None)) and not tag.startswith(STANDARD_TAG):
            raise self._refusal(
                event, f"{tag} is a YAML tag, and Lethe has none. Put text that starts with ! in quotes"
            )
        if isinstance(event, yaml.ScalarEvent):
            data = self._scalar(event, location, read)
        else:
            assert isinstance(event, yaml.CollectionStartEvent)
            self._brackets += bool(event.flow_style)
            data = (self._sequence if isinstance(event, yaml.SequenceStartEvent) else self._mapping)(events, location)
            self._brackets -= bool(event.flow_style)
        if event.anchor:
            self._anchors[event.anchor] = (data, self._size - start)
        return data

    def _scalar(self, event: yaml.ScalarEvent, location: Location, read: Reading) -> str | None:
        self._grow(len(event.value), event)
        start, end = event.start_mark, event.end_mark
        opens_line = bool(start and start.column < _LOOK_AHEAD and not self._source[start.line][: start.column].strip())
        rest = self._source[end.line][end.column : end.column + _LOOK_AHEAD] if end else ""
        key = next((step for step in reversed(location) if isinstance(step, str)), "")
        spot = Spot(self.name, _line(event), location, self._size)
        try:
            text = read(Scalar(event, key, rest, bracketed=self._brackets > 0, opens_line=opens_line))
        except LetheError as problem:
            self._problems.add(spot, f"{problem}.")
            self._problems.lose(f"{event.value}{rest}")
            return Refused.at(spot, event.value)
        return None if text is None else (Wrapped if isinstance(text, Wrapped) else Written).at(spot, text)

    def _sequence(self, events: Iterator[yaml.Event], location: Location) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(events), yaml.SequenceEndEvent):
            self.lines[*location, len(items)] = _line(event)
            if (item := self._node(event, events, (*location, len(items)), as_item)) is not None:
                items.append(item)
        return items

    def _mapping(self, events: Iterator[yaml.Event], location: Location) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        seen = set()
        while not isinstance(event := next(events), yaml.MappingEndEvent):
            key = self._node(event, events, (*location, "?"), as_text)
            if not isinstance(key, Written):
                raise self._refusal(event, "a key must be a word. Put text that starts with { in quotes")
            inner = (*location, key_of(key))
            key = type(key).at(Spot(self.name, _line(event), inner, self._size), key)
            self.lines.setdefault(inner, _line(event))
            value = self._node(next(events), events, inner, as_value)
            if (alike := likeness(key)) in seen:
                self._problems.add(key.spot, f"'{key}' is given twice. Remove one.")
                self._problems.lose(value)
                continue
            seen.add(alike)
            if key == "<<" and isinstance(value, dict):
                merged |= value
            else:
                own[key] = value
        return merged | own

    def _grow(self, size: int, event: yaml.Event) -> None:
        self._size += size
        if self._size > MAX_BYTES:
            raise self._refusal(event, "with its aliases expanded, the file passes the limit of 2 MB")

    def _refusal(self, event: yaml.Event, problem: str) -> LetheError:
        """For what cannot be read past."""
        self._problems.add(Spot(self.name, _line(event)), f"{problem}.")
        return self._problems.error()


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1
