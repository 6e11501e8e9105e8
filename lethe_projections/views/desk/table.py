"""A table to roll on when the players ask around: what is said openly, weighted by how many say it."""

from typing import Any

from lethe_core.history.branch import Branch
from lethe_core.village.state import Village
from lethe_projections.views.desk import sheets, talk
from lethe_projections.views.desk.dice import dice_named, shared_out
from lethe_projections.views.desk.rumours import by_verdict, quoted
from lethe_projections.views.desk.talk import Filter, Topic
from lethe_projections.views.desk.verdicts import Judge, Ruling
from lethe_projections.views.prose import Prose
from lethe_projections.views.view import View

MOST_NAMES = 4


class TableRow(View, frozen=True, kw_only=True):
    low: int
    high: int
    chance: float
    text: str
    said_by: tuple[str, ...]
    """Empty in the one row of a table that has no rumours."""


class OpenTable(View, frozen=True, kw_only=True):
    """A table that players may see."""

    name: str
    tick: int
    language: str
    die: str
    rows: tuple[TableRow, ...]
    """In the order of the die. Each of its results is in one row."""
    left_out: int
    """How many less notable rumours there was no room for."""

    def markdown(self) -> str:
        say = Prose.of(self.language, "desk")
        headers = [self.die, say("columns", "rumour"), say("columns", "said by"), *self._more_headers(say)]
        rows = (
            [_roll(row), row.text, say.listed(row.said_by, MOST_NAMES), *self._more_cells(index, say)]
            for index, row in enumerate(self.rows)
        )
        title = sheets.plain(say("table", "title", name=self.name, tick=self.tick))
        rest = f"\n{say('table', 'left out', n=self.left_out)}\n" if self.left_out else ""
        return f"## {title}\n\n{sheets.as_markdown(headers, rows)}\n{rest}"

    def csv(self) -> str:
        """A roll is two columns, since a spreadsheet would take 1-4 for a date."""
        say = Prose.of(self.language, "desk")
        headers = [*(say("columns", each) for each in ("low", "high", "rumour", "said by")), *self._more_headers(say)]
        rows = (
            [row.low, row.high, row.text, "; ".join(row.said_by), *self._more_cells(index, say)]
            for index, row in enumerate(self.rows)
        )
        return sheets.as_csv(headers, rows)

    def __str__(self) -> str:
        return self.markdown()

    def _more_headers(self, say: Prose) -> list[str]:
        return []

    def _more_cells(self, index: int, say: Prose) -> list[str]:
        return []


class JudgedRow(TableRow, frozen=True, kw_only=True):
    ruling: Ruling | None
    """None if there are no rumours."""


class RumourTable(OpenTable, frozen=True, kw_only=True):
    """The same rows, each with its verdict."""

    rows: tuple[JudgedRow, ...]

    def _more_headers(self, say: Prose) -> list[str]:
        return [say("columns", "verdict"), say("columns", "why")]

    def _more_cells(self, index: int, say: Prose) -> list[str]:
        ruling = self.rows[index].ruling
        return [say("verdicts", ruling.verdict), ruling.reason] if ruling else ["", ""]


def _roll(row: TableRow) -> str:
    return f"{row.low}–{row.high}" if row.high > row.low else str(row.low)


def rumour_table(
    branch: Branch, village: Village, die: str | int, wanted: Filter, limit: int | None, *, verdicts: bool
) -> OpenTable:
    """With more rumours than results, the most notable are taken, few enough that the weights still tell."""
    dice, speech = dice_named(die), branch.speech
    found = talk.open_topics(village, speech, wanted)
    taken = talk.first(found, limit)[: len(dice.results)]
    taken = sorted(taken if limit else _room_for(taken, len(dice.results)), key=lambda each: -len(talk.names(each)))
    runs = shared_out(dice, [len(talk.names(topic)) for topic in taken] or [1])
    judge = Judge(branch, village)
    rows: list[Any] = []
    for run, topic in sorted(zip(runs, taken or [[]], strict=True), key=lambda each: each[0].start):
        row: dict[str, Any] = {
            "low": dice.results[run[0]],
            "high": dice.results[run[-1]],
            "chance": round(sum(dice.ways[run.start : run.stop]) / sum(dice.ways), 4),
            "text": talk.text_of(talk.typical(topic), speech) if topic else Prose(speech, "desk")("table", "none"),
            "said_by": talk.names(topic),
        }
        rows.append(JudgedRow(**row, ruling=_ruling(judge, topic)) if verdicts else TableRow(**row))
    return (RumourTable if verdicts else OpenTable)(
        name=speech.name(village.setting.name),
        tick=village.tick,
        language=speech.pack.code,
        die=dice.name,
        rows=tuple(rows),
        left_out=len(found) - len(taken),
    )


def _room_for(topics: list[Topic], results: int) -> list[Topic]:
    """If every rumour had one result, none could be likelier than another. So two fifths are kept for the weights."""
    alike = len({len(talk.names(topic)) for topic in topics}) == 1
    return topics if alike else topics[: max(results * 3 // 5, min(results - 1, 3), 2)]


def _ruling(judge: Judge, topic: Topic) -> Ruling | None:
    """On the version that the row quotes."""
    if not topic:
        return None
    memory = talk.typical(topic)
    if (own := judge.ruling(memory)).verdict in ("true", "partly true"):
        return own
    return next(quoted(judge, part)[1] for part in by_verdict(judge, topic) if any(x.memory is memory for x in part))
