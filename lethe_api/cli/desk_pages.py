"""The rumours and the brief, in a terminal."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from lethe_api.cli.terminal import heading, show, styled, table
from lethe_projections.views.desk import sheets
from lethe_projections.views.desk.brief_page import Brief, BriefPage
from lethe_projections.views.desk.rumours import Desk, Rumour
from lethe_projections.views.desk.talk import Talk
from lethe_projections.views.prose import Prose

MOST_NAMES = 6
_COLOURS = {"true": "green", "partly true": "yellow", "false": "red", "lie": "magenta"}


def rumours(view: Desk | Talk, language: str, *, filtered: bool) -> None:
    say = Prose.of(language, "desk")
    if isinstance(view, Desk):
        rows = [[_label(each, say), _entry(each, say)] for each in view.rumours]
    else:
        rows = [[styled(each.text) + _notes(_who("said by", each.said_by, say))] for each in view.sayings]
    parts: list[RenderableType] = [styled(say("list", "title", tick=view.tick), "bold")]
    unbroken = (0,) if isinstance(view, Desk) else ()
    parts.append(table(rows, unbroken=unbroken) if rows else styled(say("list", "no match" if filtered else "none")))
    if view.total > len(rows):
        parts.append(styled(f"  {say('list', 'more', n=view.total - len(rows))}", "dim"))
    if isinstance(view, Desk) and any(each.unfounded and each.verdict == "false" for each in view.rumours):
        parts.append(styled(f"\n{say('list', 'unfounded')}", "dim"))
    show(*parts)


def _label(rumour: Rumour, say: Prose) -> Text:
    verdict = styled(say("verdicts", rumour.verdict), f"bold {_COLOURS[rumour.verdict]}")
    return verdict + styled(f"\n{say('list', 'secret')}" * rumour.secret, "bold")


def _entry(rumour: Rumour, say: Prose) -> Text:
    people = filter(None, [_who("said by", rumour.said_by, say), _who("hidden by", rumour.hidden_by, say)])
    differs = rumour.happened and rumour.verdict != "true" and rumour.happened != rumour.text
    why = [rumour.reason, *([say("list", "happened", it=rumour.happened)] if differs else [])]
    return styled(rumour.text) + _notes(" ".join(people), " ".join(why))


def _who(phrase: str, names: tuple[str, ...], say: Prose) -> str:
    return say("list", phrase, **say.names(names, MOST_NAMES)) if names else ""


def _notes(*lines: str) -> Text:
    return styled("".join(f"\n{line}" for line in lines), "dim")


def listing(view: Desk | Talk, form: str, language: str) -> str:
    """The list as Markdown or CSV."""
    say = Prose.of(language, "desk")
    columns = ("rumour", "said by", "hidden by", "verdict", "why", "happened")
    if isinstance(view, Desk):
        rows = [
            [
                x.text,
                "; ".join(x.said_by),
                "; ".join(x.hidden_by),
                say("verdicts", x.verdict),
                x.reason,
                x.happened or "",
            ]
            for x in view.rumours
        ]
    else:
        rows = [[each.text, "; ".join(each.said_by)] for each in view.sayings]
    headers = [say("columns", each) for each in columns[: None if isinstance(view, Desk) else 2]]
    if form == "csv":
        return sheets.as_csv(headers, rows)
    return f"## {say('list', 'title', tick=view.tick)}\n\n{sheets.as_markdown(headers, rows)}\n"


def brief(view: Brief) -> None:
    show(*_brief(view, BriefPage(view)))


def _brief(view: Brief, page: BriefPage) -> Iterator[RenderableType]:
    yield styled(page.title, "bold")
    yield from map(styled, page.notes())
    yield heading(page.say("brief", "changes", since=view.since))
    yield table(([line] for line in page.changes()), unbroken=())
    yield heading(page.say("brief", "stories"))
    if view.stories:
        yield table(
            [
                each.number,
                styled(f"{page.text(each)} ")
                + styled(page.verdict(each), f"bold {_COLOURS[each.verdict]}")
                + styled(f" {page.remarks(each)}", "dim"),
            ]
            for each in view.stories
        )
    if after := page.after_stories():
        yield styled(f"  {after}", "dim")
    yield heading(page.say("brief", "villagers"))
    yield table(page.rows(), *page.headers(), unbroken=())
    if after := page.after_villagers():
        yield styled(f"  {after}", "dim")
