"""The routes that check a scenario file, and give its notes."""

from typing import Annotated

from litestar import get, post
from litestar.params import QueryParameter
from msgspec import Struct

from lethe_api.http.village.parameters import Living, slowly
from lethe_api.scenarios import ScenarioReport, check_text
from lethe_core.village.setting import Note


class ScenarioText(Struct, forbid_unknown_fields=True):
    text: str
    """A scenario file's content."""


@post("/scenarios/check", status_code=200)
async def check_scenario(data: ScenarioText) -> ScenarioReport:
    """How a scenario file would be understood, or else all that is wrong with it. Nothing is founded."""
    return await slowly("found", lambda: check_text(data.text))


@get("/notes", sync_to_thread=True)
def notes(
    living: Living,
    name: Annotated[str | None, QueryParameter(description="Only those on this person, place or faction.")] = None,
) -> list[Note]:
    """The scenario's notes for the game master, which no villager ever says."""
    return living.notes(name)


ROUTES = [check_scenario, notes]
