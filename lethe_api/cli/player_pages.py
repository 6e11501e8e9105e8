"""The terminal's pages for a screen that players can see."""

from lethe_api.cli import terminal
from lethe_api.cli.layout import Page
from lethe_api.cli.terminal import show, styled
from lethe_api.game.players import PlayersWorld, Reply
from lethe_core.errors import LetheError
from lethe_projections.views.prose import Prose
from lethe_projections.views.public.town import Neighbour

DAYS_OF_NEWS = 7


def refuse_prying(**options: object) -> None:
    for name, value in options.items():
        if value is not None:
            raise LetheError(f"--players shows only what a villager would say today. Leave out --{name}.")


def look(world: PlayersWorld, villager: str | None, everything: bool, json: bool) -> None:
    say = Prose.of(world.language, "public")
    if json:
        terminal.print_json(world.show() if villager is None else world.villager(villager))
    elif villager is None:
        _town(world, everything, say)
    else:
        one = world.villager(villager)
        show(styled(f"{one.title}, {_whereabouts(one, say)}"))


def _town(world: PlayersWorld, everything: bool, say: Prose) -> None:
    town, page = world.show(), Page(world.language, everything)
    people = [(each.title, _whereabouts(each, say)) for each in town.villagers]
    gone = [(each.name, say("since", tick=each.tick)) for each in reversed(town.gone)]
    news = [(each.day, f"{each.text} “{each.quote}”" if each.quote else each.text) for each in world.news(DAYS_OF_NEWS)]
    show(
        styled(say("heading", name=town.name, tick=town.tick), "bold"),
        *Page(world.language, everything=True).section(say("people"), people),
        *page.section(say("absent"), gone),
        *page.section(say("news"), news[::-1]),
    )


def _whereabouts(one: Neighbour, say: Prose) -> str:
    return f"{one.where} ({say('shunning')})" if one.penalty == "shunning" else one.where


def reply(view: Reply, language: str, json: bool) -> None:
    if json:
        terminal.print_json(view)
    else:
        heading = Prose.of(language, "public")("heading", name=view.villager, tick=view.tick)
        show(styled(heading, "dim"), styled(f"“{view.answer}”"))
