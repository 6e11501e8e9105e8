"""`python -m findings.pages` makes each page and figure from the CSV files, so that no result is typed by hand.

A question's folder has an `analysis.py`, whose `results` fill its `README.template.md` and whose `draw` makes its
figure. The template sets `question`, `answer` and the figure's `headline`, which the other pages quote.
"""

import re
import textwrap
from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from findings import drawing
from findings.estimates import Difference, Share

HERE = Path(__file__).parent
ROOT = HERE.parent
QUESTIONS = ("myths", "rites", "forgetting", "fading", "sensitivity", "human", "gods", "denial", "earlier")
WIDTH = 120


class StaleVerdictError(Exception):
    pass


def holds(*conditions: object) -> str:
    """Guards the words beside it: if a new run no longer bears them out, they must be written again."""
    if failed := [place for place, each in enumerate(conditions, 1) if not each]:
        raise StaleVerdictError(f"The results no longer bear out this verdict (its condition {failed[0]}).")
    return ""


def number(value: float, places: int = 0, sign: str = "") -> str:
    return f"{value + 0:{sign},.{places}f}".replace("-", "−")


def signed(value: float, places: int = 0) -> str:
    return number(value, places, "+")


def percent(share: float) -> str:
    return f"{number(100 * share)}%"


def interval(found: Difference | Share, places: int = 0, unit: str = "") -> str:
    if isinstance(found, Share):
        return f"{percent(found.low)} to {percent(found.high)}"
    return f"{signed(found.low, places)}{unit} to {signed(found.high, places)}{unit}"


def differences(found: Mapping[str, Difference], what: str, before: str, after: str) -> str:
    lines = [(what, before, after, "Difference", "95% interval", "Margin", "Verdict"), ("---",) * 7]
    for name, each in found.items():
        places = 3 if each.margin < 0.06 else 2 if each.margin < 2 else 1
        means = (number(each.before, places), number(each.after, places), signed(each.mean, places))
        lines.append((name, *means, interval(each, places), f"±{number(each.margin, places)}", each.verdict))
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


TEMPLATES = Environment(loader=FileSystemLoader(HERE), undefined=StrictUndefined, trim_blocks=True)
TEMPLATES.globals["holds"] = holds
TEMPLATES.filters |= {each.__name__: each for each in (number, signed, percent, interval, differences)}


def wrapped(page: str) -> str:
    """Paragraphs and list items are filled again, since a template's lines are not the length of what they give."""

    def filled(block: str) -> str:
        if block.startswith(("|", "#", "![", "```", "<!--")):
            return block
        items = (" ".join(item.split()) for item in re.split(r"\n(?=- )", block))
        bound = (re.sub(r"`.*?`|\[.*?\]", lambda span: span[0].replace(" ", "\0"), item) for item in items)
        options: Any = {"width": WIDTH, "break_long_words": False, "break_on_hyphens": False}
        lines = (textwrap.fill(item, subsequent_indent="  " * item.startswith("- "), **options) for item in bound)
        return "\n".join(lines).replace("\0", " ")

    return "\n\n".join(filled(block.strip()) for block in re.split(r"\n\s*\n", page.strip())) + "\n"


@cache
def answered(question: str) -> Any:
    """The question's template, filled in: its text, with each thing that it sets as an attribute."""
    results = import_module(f"findings.{question}.analysis").results()
    return TEMPLATES.get_template(f"{question}/README.template.md").make_module(results)


def made() -> Iterator[tuple[Path, str]]:
    """Each file of text, and what it should hold."""
    answers = {question: answered(question) for question in QUESTIONS}
    for question, page in answers.items():
        yield HERE / question / "README.md", wrapped(str(page))
    yield HERE / "README.md", wrapped(TEMPLATES.get_template("README.template.md").render(answers=answers))
    front = (ROOT / "README.md").read_text(encoding="utf-8")
    for section in re.split(r"\n(?=## )", wrapped(TEMPLATES.get_template("front.template.md").render(answers))):
        start = front.index(section.partition("\n")[0] + "\n")
        front = front[:start] + section + front[front.index("\n## ", start) :]
    yield ROOT / "README.md", front
    yield ROOT / "lethe_core/scenarios/foremost.yaml", import_module("findings.sensitivity.analysis").foremost()


def draw(question: str, path: Path) -> None:
    with drawing.picture(path, answered(question).headline) as figure:
        import_module(f"findings.{question}.analysis").draw(figure)


def write() -> None:
    for path, text in list(made()):
        path.write_text(text, encoding="utf-8", newline="\n")
    for question in QUESTIONS:
        draw(question, HERE / question / "figure.svg")


if __name__ == "__main__":
    write()
