import argparse
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import msgspec

from benchmarks.harness import benchmark
from benchmarks.lives.life import FIRST, Life, Question, Reply
from benchmarks.lives.searchers import by_bm25, by_cosine, by_lethe
from lethe_core.minds.sentence_models import DEFAULT, MODELS, SentenceModel

ENGLISH = ("paraphrase", "changed", "dated", "two-hop")


class Measure(NamedTuple):
    what: str
    sorts: tuple[str, ...]
    holds: Callable[[Question, Reply], bool]
    least: int | None = None
    """The target, in per cent."""
    plain: bool = True
    """Whether plain search can be measured by it."""


def said_unanswered(_: Question, reply: Reply) -> bool:
    return not reply.answered


MEASURES = [
    Measure("answerable, English: in the first five", ENGLISH, Question.is_found, 80),
    *(Measure(f"  {sort}", (sort,), Question.is_found) for sort in ENGLISH),
    Measure("changed: the current fact leads", ("changed",), Question.is_current, 90),
    Measure("unanswerable: said to be so", ("unanswerable",), said_unanswered, 80, plain=False),
    Measure("answerable, English: wrongly said to be unanswered", ENGLISH, said_unanswered, plain=False),
    *(Measure(f"  {sort}", (sort,), said_unanswered, plain=False) for sort in ENGLISH),
    Measure("other language: in the first five", ("other-language",), Question.is_found),
]


def tabulate(life: Life, lethe: list[Reply], embedder: SentenceModel) -> bool:
    """Whether a target was missed."""
    columns, missed = [lethe, by_bm25(life), by_cosine(life, embedder)], False
    print(f"  {'':<52}{'Lethe':>12}{'BM25':>12}{'cosine':>12}")
    for measure in MEASURES:
        asked = [at for at, question in enumerate(life.questions) if question.sort in measure.sorts]
        if not asked:
            continue
        counts = [sum(measure.holds(life.questions[at], replies[at]) for at in asked) for replies in columns]
        cells = [f"{count}/{len(asked)} {count / len(asked):>4.0%}" for count in counts[: None if measure.plain else 1]]
        short = measure.least is not None and 100 * counts[0] < measure.least * len(asked)
        verdict = f"at least {measure.least}%: {'MISSED' if short else 'met'}" if measure.least else ""
        print(f"  {measure.what:<52}{''.join(cell.rjust(12) for cell in cells):<36}  {verdict}".rstrip(), flush=True)
        missed |= short
    return missed


def failure(question: Question, reply: Reply) -> str | None:
    if question.sort == "unanswerable":
        return "said to be answered" if reply.answered else None
    if not question.is_found(reply):
        return "not in the first five"
    if not question.is_current(reply):
        return "an outdated fact leads"
    return None if reply.answered else "found, but said to be unanswered"


def list_misses(life: Life, replies: list[Reply]) -> None:
    texts = {fact.id: fact.text for fact in life.facts}
    for question, reply in zip(life.questions, replies, strict=True):
        if fault := failure(question, reply):
            print(f"\n  {question.text} ({question.sort}: {fault})")
            for fact in question.answers:
                print(f"    wanted: {texts[fact]}")
            for place, fact in enumerate(reply.facts[:FIRST], 1):
                print(f"    {place}. {texts[fact]}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.lives")
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="a life in YAML (default: those here)")
    parser.add_argument("--misses", action="store_true", help="list the questions that Lethe got wrong")
    parser.add_argument("--embedder", choices=MODELS, default=DEFAULT.name)
    arguments = parser.parse_args()
    with benchmark("A year in a life, model-labelled") as (report, folder):
        for number, path in enumerate(arguments.files or sorted(Path(__file__).parent.glob("*.yaml"))):
            try:
                life = Life.read(path)
            except (OSError, msgspec.DecodeError) as error:
                parser.error(f"{path} cannot be read as a life: {error}")
            print(f"{path.name}: {len(life.facts)} facts, {len(life.questions)} questions")
            replies = by_lethe(life, folder / f"{number}.db", MODELS[arguments.embedder])
            report.missed |= tabulate(life, replies, MODELS[arguments.embedder])
            if arguments.misses:
                list_misses(life, replies)


if __name__ == "__main__":
    main()
