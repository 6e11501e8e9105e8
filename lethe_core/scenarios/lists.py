"""A list of one may be written as its item. These tell such an item from a whole list that was written as one."""

import re
from collections.abc import Mapping
from typing import Any

from lethe_core.scenarios.written import Wrapped

_FILE = re.compile(
    r".*\.(csv|tsv|txt|text|dat|jsonl?|ya?ml|toml|xml|md|rtf|docx?|xls[xm]?|ods|numbers|parquet)"
    r"|([.~]*[/\\]|\w:\\|\w+://)\S.*",
    re.IGNORECASE,
)
_BULLET = re.compile(r"[-–\u2014*•]\s")
_BETWEEN_NAMES = re.compile(r"[,;|\t\u3001\u060c\uff0c\uff1b]|\s[/•]\s")
_BETWEEN_PEOPLE = re.compile(rf"{_BETWEEN_NAMES.pattern}|/|\s(?:and|&|\+)\s")
_NO_NAME = re.compile(r"\d+|none|n/a|true|false|\[\]", re.IGNORECASE)
_COUNT = re.compile(
    r"([1-9]\d{0,4}|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|fifteen|twenty|a dozen)( [a-z]+){0,3}"
)
_SPACED_NAMES = re.compile(r"\w{1,40}( \w{1,40}){2,40}")
_LONGEST_SHOWN = 80


def listed(value: Any) -> Any:
    if isinstance(value, str):
        text = value.strip()
        if _FILE.fullmatch(text) and " " not in text:
            raise _is_a_file(text)
        if "\n" in text or _BULLET.match(text):
            raise _lacks_dashes()
    return [value] if isinstance(value, str | Mapping) else value


def refuse_run_of_names(value: Any) -> Any:
    if isinstance(value, str):
        _refuse_run(value, _BETWEEN_NAMES, "[{!r}]")
    return value


def refuse_run_of_people(value: Any) -> Any:
    """Unlike a place such as "the Rose and Crown", a person has no "and" in their name."""
    if isinstance(value, str):
        _refuse_run(value, _BETWEEN_PEOPLE, "[{!r}]")
    return value


def refuse_cast_as_one_item(value: Any) -> Any:
    """As in `- Alice, Bob, Carol`. With only one comma it could as well be "Bob, the miller"."""
    match value:
        case str(text) | [str(text)] if _COUNT.fullmatch(text.strip()):
            raise ValueError(f"takes a list of names, not '{text}'. For a number of villagers, give `population`")
        case str(text) if _SPACED_NAMES.fullmatch(text) and text.istitle() and not isinstance(text, Wrapped):
            raise _is_a_run(text, text.split(), "[{!r}]")
        case list():
            for item in (each for each in value if isinstance(each, str)):
                if (len(value) == 1 and _FILE.fullmatch(item)) or len(_BETWEEN_NAMES.findall(item)) > 1:
                    _refuse_run(item, _BETWEEN_NAMES, "[{{name: {!r}}}]")
    return value


def _refuse_run(value: str, between: re.Pattern[str], as_one: str) -> None:
    text = value.strip()[: _LONGEST_SHOWN * 3]
    if isinstance(value, Wrapped):
        raise _lacks_dashes()
    if _FILE.fullmatch(text):
        raise _is_a_file(text)
    if _NO_NAME.fullmatch(text):
        raise ValueError(f"takes a list of names, not '{text}'. If it is one name, write {as_one.format(text)}")
    if between.search(text):
        raise _is_a_run(text, [name.strip() for name in between.split(text) if name.strip()], as_one)


def _is_a_run(text: str, names: list[str], as_one: str) -> ValueError:
    advice = f"If it is one name, write {as_one.format(text[:_LONGEST_SHOWN])}"
    return ValueError(f"'{text}' would be one name. For several, write [{', '.join(names)}]. {advice}")


def _is_a_file(text: str) -> ValueError:
    return ValueError(
        f"'{text[:_LONGEST_SHOWN]}' looks like a file. Only `villagers` and `relationships` can be read from one, as "
        "in `villagers: cast.csv`. Write its items here, as in [first, second]"
    )


def _lacks_dashes() -> ValueError:
    return ValueError("its lines would be read as one item. Start each with a plain dash and a space")
