"""The macros and views in `tables.sql`, and which of them a query needs."""

import re
from collections.abc import Collection, Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from lethe_projections.analytics.formulas import with_formulas

_STATEMENT = re.compile(r"(?:^-- (.*)\n)?^(CREATE (MACRO|VIEW) (.+?) AS(?s:.*?);)$", re.MULTILINE)
_PICK = re.compile(r"FROM events\s+WHERE type (= '\w+'|IN \(.*?\))")
_NAMES_TABLES_BY_VALUE = frozenset({"query", "query_table", "json_execute_serialized_sql"})
_READS_THE_CATALOGUE = re.compile(
    r"^\W*desc\b|\b(show|describe|pragma|information_schema|(duckdb|pragma|sqlite|pg|sql)_\w+)\b", re.IGNORECASE
)
_COLUMN_OR_ALIAS = re.compile(r'"column_names":\[("\w+",?)+\]|"alias":"\w+"')


class Definition(NamedTuple):
    name: str
    statement: str
    about: str | None
    """None for a macro, or a view that only other views use."""
    columns: dict[str, str]
    uses: frozenset[str]
    """The words for itself, and for all that it is made from: other definitions, `log`, `readings` and `followed`."""

    @property
    def word(self) -> str:
        return self.name.removeprefix("stored.").partition("(")[0]


@cache
def definitions() -> list[Definition]:
    """Each comes after those that it uses."""
    source = with_formulas(Path(__file__).with_name("tables.sql").read_text(encoding="utf-8"))
    found: dict[str, Definition] = {}
    for about, statement, sort, name in _STATEMENT.findall(source):
        columns = dict(re.findall(r"(\w+),? +-- (.*)", statement))
        if copied := re.search(r"AS SELECT \* FROM (\w+)", statement):
            columns = found[copied[1]].columns
        each = Definition(name, statement, (about or None) if sort == "VIEW" else None, columns, frozenset())
        code = re.sub(r"--.*", "", statement)
        named = {*re.findall(r"(?:FROM|JOIN) (?:stored\.)?(\w+)", code), *re.findall(r"(\w+)\(", code)}
        uses = {each.word, *named & {"log", "readings", "followed"}, *_used(named, found.values())}
        found[name] = each._replace(uses=frozenset(uses))
    return list(found.values())


def _used(words: Collection[str], among: Iterable[Definition]) -> set[str]:
    return {word for each in among if each.word in words for word in each.uses}


class Needs(NamedTuple):
    definitions: list[Definition]
    comments: bool = True
    log: bool = True
    readings: bool = True
    rumours: bool = True

    @property
    def types(self) -> list[str]:
        """The types of event that its views pick out of `events`."""
        picks = (pick for each in self.definitions for pick in _PICK.findall(each.statement))
        return sorted({name for pick in picks for name in re.findall(r"'(\w+)'", pick)})


def everything() -> Needs:
    return Needs(definitions())


def needs_of(queries: Iterable[str]) -> Needs:
    """Judged by their words, so it may be more than they need."""
    queries = [queries] if isinstance(queries, str) else list(queries)
    words = {word for query in queries for word in _words_for_tables(query)}
    if words & _NAMES_TABLES_BY_VALUE:
        return everything()
    used = words | _used(words, definitions())
    listing = any(_READS_THE_CATALOGUE.search(query) or _is_misspelt(query) for query in queries)
    chosen = [each for each in definitions() if listing or each.word in used]
    return Needs(chosen, listing, "log" in used, "readings" in used, "followed" in used)


def _words_for_tables(query: str) -> set[str]:
    """Several columns of `metrics` are named as tables are, and only a parser can tell which is meant."""
    from lethe_projections.analytics.query import syntax_tree

    words = set(re.findall(r"\w+", query.lower()))
    if "metrics" in words and (tree := syntax_tree(query)):
        words.intersection_update(re.findall(r"\w+", _COLUMN_OR_ALIAS.sub("", tree).lower()))
    return words


def _is_misspelt(query: str) -> bool:
    """Whether it selects from no known table. DuckDB then needs them all, to suggest one."""
    query = query.lower()
    known = {"stored", *(each.word for each in definitions()), *re.findall(r"(\w+) as \(", query)}
    return not known.issuperset(re.findall(r"\b(?:from|join)\s+(\w+)\b(?!\()", query))
