"""The history as a short story: what happened, how it changed hands and shape, what hardened, who believes what."""

import textwrap
from collections.abc import Iterator, Sequence

from lethe_core.collector import collector_paused
from lethe_core.history import registers
from lethe_core.history.branch import Branch
from lethe_core.village import events as e
from lethe_core.village.intent.events import Judged
from lethe_core.village.state import Village
from lethe_projections.views.belief import claim_views
from lethe_projections.views.chronicle import format1, framing, saga
from lethe_projections.views.chronicle.asides import asides
from lethe_projections.views.chronicle.cases import chief_cases
from lethe_projections.views.chronicle.chronicler import Chapter, Chronicler
from lethe_projections.views.chronicle.creeds import doctrine_chapters, grave_beliefs
from lethe_projections.views.chronicle.episodes import episodes, great_affairs
from lethe_projections.views.chronicle.life import lives_of
from lethe_projections.views.chronicle.purposes import purposes
from lethe_projections.views.chronicle.thread import threads
from lethe_projections.views.view import View

__all__ = ["Chapter", "Chronicle", "chronicle"]

MOST_EPISODES = 1


class Chronicle(View, frozen=True, kw_only=True):
    title: str
    branch: str
    since: int
    tick: int
    mind: str
    byline: str
    preface: str
    chapters: tuple[Chapter, ...]
    afterword: str

    def __str__(self) -> str:
        parts = [f"{self.title}\n{self.byline}", textwrap.fill(self.preface, 100)]
        for chapter in self.chapters:
            lines = map(str, chapter.lines)
            wrapped = [textwrap.fill(line, 100, initial_indent="  ", subsequent_indent="    ") for line in lines]
            parts.append("\n".join([chapter.title, *wrapped]))
        return "\n\n".join([*parts, textwrap.fill(self.afterword, 100)]).rstrip()


@collector_paused()
def chronicle(branch: Branch, village: Village, since: int) -> Chronicle:
    """The ticks from `since` to the village's own."""
    writer = Chronicler(branch, village, since)
    landmarks = registers.landmarks(branch, village.tick, e.Arrived, e.Left, e.Intervened, e.Lapsed, e.GodsClashed)
    former = branch.format_at(village.tick) == 1
    long = village.tick - since > saga.LONG_DAYS and not former
    chapters = format1.chapters if former else saga.chapters if long else _chapters
    return Chronicle(
        title=writer.say.name(village.setting.name),
        branch=branch.name,
        since=since,
        tick=village.tick,
        mind=village.setup.mind,
        byline=framing.byline(writer),
        preface=framing.preface(writer, landmarks, long=long),
        chapters=tuple(chapter for chapter in chapters(writer, landmarks) if chapter.lines),
        afterword=framing.afterword(writer, long=long),
    )


def _chapters(writer: Chronicler, landmarks: Sequence[e.Event]) -> Iterator[Chapter]:
    """In the order in which they are read, since each leaves out what those before it have quoted."""
    cases = chief_cases(writer, landmarks)
    lives = lives_of(writer, cases)
    yield from threads(writer, cases, lives)
    others = great_affairs(writer, [case.affair for case in cases if case.affair], MOST_EPISODES)
    yield from episodes(writer, [each for each in others if each.all(Judged) or not any(x.affair for x in cases)])
    yield purposes(writer)
    followed = {event for case in cases for source in case.told for event in source.events}
    bidden = {hop.causes[-1] for life in lives.values() for hop in life.tellings}
    aside = asides(writer, landmarks, followed | bidden, unscarred=followed)
    yield Chapter(title=aside.title, lines=tuple(map(writer.once, aside.lines)))
    yield from doctrine_chapters(writer, cases)
    yield grave_beliefs(writer, claim_views(writer.village, writer.say.speech), cases)
