"""A village as tools for a model that narrates to players. Their docstrings are what it reads."""

from collections.abc import Callable
from typing import Annotated

from pydantic import Field

from lethe_api.game.players import PlayersWorld, Reply
from lethe_api.game.utterances import Said
from lethe_api.mcp.desk_tools import About, Place
from lethe_api.mcp.toolbox import ADDS, READS, References, Toolbox
from lethe_api.mcp.village_tools import MOST_CHARACTERS, Villager
from lethe_projections.views.desk.talk import Talk
from lethe_projections.views.public.news import Tidings
from lethe_projections.views.public.town import Town
from lethe_projections.views.view import View

INSTRUCTIONS = """A simulated village whose people misremember, gossip and lie. These tools give only what a visitor \
could see or be told today, so you do not know what really happened: report what villagers say as their word, and \
invent no facts. A tick is a day, and someone else moves the days on. Begin with village_show."""

Player = Annotated[str, Field(description="A player's name, from village_show.")]
OwnId = Annotated[str | None, Field(description="Your own id for it. Sent twice, it is done once.")]


class News(View, frozen=True, kw_only=True):
    news: list[Tidings]


def player_tools(world: Callable[[], PlayersWorld]) -> Toolbox:
    box = Toolbox()

    @box.tool("Look around the village", READS, MOST_CHARACTERS)
    def village_show() -> Town:
        """The day, the places, the players, and who is where."""
        return world().show()

    @box.tool("Hear the news", READS, MOST_CHARACTERS)
    def village_news(days: Annotated[int, Field(description="How many days back, up to 30.")] = 7) -> News:
        """What has happened in front of everyone, oldest first."""
        return News(news=world().news(days))

    @box.tool("Hear the talk", READS, MOST_CHARACTERS)
    def village_rumours(
        about: About = None,
        by: Annotated[str | None, Field(description="Only what this villager says.")] = None,
        place: Place = None,
        limit: int = 15,
    ) -> Talk:
        """What is openly being said, and by whom, the most notable first. Any of it may be false."""
        return world().talk(about, by=by, place=place, limit=limit)

    @box.tool("Ask a villager", READS.model_copy(update={"open_world_hint": True}), MOST_CHARACTERS)
    def village_ask(
        name: Villager,
        question: str,
        by: Annotated[str | None, Field(description="The player who asks. The default is a stranger.")] = None,
        earlier: Annotated[
            list[str] | None, Field(description='The questions so far, oldest first, if this one says "he" or "it".')
        ] = None,
    ) -> Reply:
        """Ask a villager a question, which they will not remember. They may be wrong, keep something back, or lie."""
        return world().ask(name, question, by=by, earlier=earlier or ())

    @box.tool("Talk with a villager", ADDS.model_copy(update={"open_world_hint": True}), MOST_CHARACTERS)
    def village_talk(name: Villager, words: str, by: Player, id: OwnId = None) -> Reply:
        """A player asks or tells a villager something. The villager answers, remembers it, and may pass it on."""
        return world().ask(name, words, by=by, remember=True, id=id)

    @box.tool("Say something to villagers", ADDS, MOST_CHARACTERS)
    def village_say(
        by: Player,
        to: Annotated[References, Field(description="The villagers who hear it.")],
        text: Annotated[str, Field(description='In which "I" is the player.')],
        lie: Annotated[bool, Field(description="Whether the player knows it to be false.")] = False,
        id: OwnId = None,
    ) -> Said:
        """A player tells one or more villagers something, true or not, which they may pass on."""
        return world().say(by, to, text, lie=lie, id=id)

    return box
