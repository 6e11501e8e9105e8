"""The brief as it is handed over, and its words for a terminal or as Markdown."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from textwrap import shorten
from typing import Literal

from lethe_core.village.intent.state import Penalty, Reticence
from lethe_projections.views.desk import sheets
from lethe_projections.views.desk.regard import Regard
from lethe_projections.views.desk.rumours import Rumour
from lethe_projections.views.prose import Line, Prose
from lethe_projections.views.view import View

LONGEST = 200
"""Characters of a story or an event, on the one page."""


class BriefStory(Rumour, frozen=True, kw_only=True):
    number: int
    new: bool
    leaked: bool
    """Whether it was a secret, and is now said openly."""
    reached: tuple[str, ...]
    """Those who did not have it before."""


class Hidden(View, frozen=True, kw_only=True):
    story: int
    why: Reticence | Literal["lie"]
    """`lie` if they tell the story, and hide that they made it up."""


class Opinion(View, frozen=True, kw_only=True):
    player: str
    regard: tuple[Regard, ...]
    was: tuple[Regard, ...]
    trust: float
    stories: tuple[int, ...]
    """Those of the player that they know or hide."""


class BriefVillager(View, frozen=True, kw_only=True):
    name: str
    role: str
    standing: Penalty | Literal["inquiring"] | None
    knows: tuple[int, ...]
    hides: tuple[Hidden, ...]
    hides_more: int
    """Secrets and lies that are not among the stories."""
    opinions: tuple[Opinion, ...]


class Brief(View, frozen=True, kw_only=True):
    name: str
    language: str
    tick: int
    since: int
    of: str | None
    notes: dict[str, str]
    """The scenario's, on that person."""
    whole: bool
    """Whether it is not held to one page."""
    players: tuple[str, ...]
    changes: tuple[Line, ...]
    more_changes: int
    stories: tuple[BriefStory, ...]
    more_stories: int
    faded: tuple[str, ...]
    """Stories that were going round, and that nobody now has."""
    villagers: tuple[BriefVillager, ...]
    more_villagers: int

    def markdown(self) -> str:
        page, plain = BriefPage(self), sheets.plain
        stories = [
            f"{each.number}. {plain(page.text(each))} **{plain(page.verdict(each))}** {plain(page.remarks(each))}"
            for each in self.stories
        ]
        blocks = [
            f"# {plain(page.title)}",
            *map(plain, page.notes()),
            f"## {page.say('brief', 'changes', since=self.since)}",
            "\n".join(f"- {plain(line)}" for line in page.changes()),
            f"## {page.say('brief', 'stories')}",
            "\n".join(stories),
            plain(page.after_stories()),
            f"## {page.say('brief', 'villagers')}",
            sheets.as_markdown(page.headers(), page.rows()),
            plain(page.after_villagers()),
        ]
        return "\n\n".join(filter(None, blocks)) + "\n"

    def __str__(self) -> str:
        return self.markdown()


class BriefPage:
    """The words of each part, with no markup."""

    def __init__(self, brief: Brief) -> None:
        self.brief, self.say = brief, Prose.of(brief.language, "desk")
        self.title = self.say("brief", "title", name=brief.of or brief.name, tick=brief.tick)

    def notes(self) -> list[str]:
        return [f"{label}: {text}" for label, text in self.brief.notes.items()]

    def changes(self) -> list[str]:
        brief, say = self.brief, self.say
        lines = [self._short(str(line)) for line in brief.changes]
        lines += [self._short(say("brief", "faded", it=text)) for text in brief.faded]
        more = [say("brief", "more changes", n=brief.more_changes)] * bool(brief.more_changes)
        return [*lines, *more] or [say("brief", "quiet")]

    def text(self, story: BriefStory) -> str:
        return self._short(story.text)

    def verdict(self, story: BriefStory) -> str:
        verdict = self.say("verdicts", story.verdict) + f", {self.say('list', 'secret')}" * story.secret
        return f"{verdict[0].upper()}{verdict[1:]}."

    def remarks(self, story: BriefStory) -> str:
        """Why, and how far it has got."""
        say = self.say
        reach = [say("brief", "reach", n=len(story.said_by))] * bool(story.said_by)
        if story.new or story.leaked:
            reach.append(say("brief", "new" if story.new else "leaked"))
        elif story.reached:
            reach.append(say("brief", "spread", n=len(story.reached)))
        return self._short(story.reason) + f" ({'; '.join(reach)})" * bool(reach)

    def after_stories(self) -> str:
        more = self.brief.more_stories
        return (
            self.say("brief", "more stories", n=more)
            if more
            else ""
            if self.brief.stories
            else self.say("list", "none")
        )

    def headers(self) -> list[str]:
        columns = ("villager", "knows", "hides", "thinks")
        return [self.say("columns", each) for each in columns[: 3 + bool(self.brief.players)]]

    def rows(self) -> Iterator[list[str]]:
        say = self.say
        for each in self.brief.villagers:
            who = ", ".join([each.name, each.role, *([say("brief", each.standing)] if each.standing else [])])
            reasons = defaultdict(list)
            for hidden in each.hides:
                reasons[hidden.why].append(hidden.story)
            hides = [f"{_numbers(stories)} ({say('brief', 'reticence', why)})" for why, stories in reasons.items()]
            if each.hides_more and self.brief.of in (None, each.name):
                hides.append(say("brief", "unlisted", n=each.hides_more))
            yield [who, _numbers(each.knows), "; ".join(hides), self._thoughts(each)][: 3 + bool(self.brief.players)]

    def after_villagers(self) -> str:
        more = self.brief.more_villagers
        legend = [self.say("brief", "legend")] * bool(self.brief.stories)
        legend += [self.say("brief", "strangers")] * bool(self.brief.players)
        return " ".join([*legend, *[self.say("brief", "more villagers", n=more)] * bool(more)])

    def _thoughts(self, villager: BriefVillager) -> str:
        """Players who are regarded alike are named together."""
        say, alike = self.say, defaultdict(list)
        for opinion in villager.opinions:
            if regards := opinion.regard or (("has heard",) if opinion.stories else ()):
                marks = [_numbers(opinion.stories)] * bool(opinion.stories)
                marks += [say("brief", "new")] * bool(self.brief.since and {*opinion.regard} - {*opinion.was})
                words = ", ".join(say("brief", "regard", each) for each in regards)
                alike[words + f" ({'; '.join(marks)})" * bool(marks)].append(opinion.player)
        return " ".join(f"{', '.join(players)}: {words}." for words, players in alike.items())

    def _short(self, text: str) -> str:
        if self.brief.whole or len(text) <= LONGEST:
            return text
        short = shorten(text, LONGEST, placeholder="…")
        return short if len(short) > LONGEST // 2 else f"{text[: LONGEST - 1]}…"


def _numbers(stories: Iterable[int]) -> str:
    return ", ".join(map(str, stories))
