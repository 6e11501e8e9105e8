"""Applying an edited scenario file. The other edits are interventions, and go by those routes."""

from litestar import post
from msgspec import Struct

from lethe_api.game.applying import Revision
from lethe_api.http.village.acting import DryRun
from lethe_api.http.village.parameters import Living, slowly
from lethe_core.scenarios.loading import load_text


class EditedScenario(Struct, forbid_unknown_fields=True):
    text: str
    """The whole file. It can extend only a built-in scenario."""
    dry_run: bool = False


@post("/apply", status_code=200)
async def apply(living: Living, data: EditedScenario, dry_run: DryRun = False) -> Revision:
    """Apply what has changed in a scenario file since the founding or the last apply, as one step."""
    return await slowly(
        "found", lambda: living.apply(load_text(data.text, living.name), dry_run=dry_run or data.dry_run)
    )


ROUTES = [apply]
