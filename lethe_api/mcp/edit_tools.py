"""Editing a running world, as tools. Their docstrings are what a model reads."""

from typing import Annotated

from pydantic import Field

from lethe_api.game.applying import Revision
from lethe_api.mcp.toolbox import ADDS, DESTROYS, SETS, Map, Toolbox
from lethe_api.mcp.village_tools import MOST_CHARACTERS, Branch, OnBranch
from lethe_api.receipts import Receipt
from lethe_core.errors import resolve
from lethe_core.scenarios.edit_forms import NEEDS
from lethe_core.scenarios.loading import load_text

_KEYS = (
    "place: name, neighbourhood. neighbourhood: name, places. matter: name, things, words. "
    "player and offstage: name, pronouns, role, faction, notes (and for offstage, dead). "
    "faction: name, members, place, standing ({other faction: -1 to 1, or allied, rival, hostile...}). "
    "join and leave: who, faction. standing: from, to, standing, mutual. haunt: faction, place. "
    "tie: from (villagers), to (a villager or player), trust (0 to 1), affinity (-1 to 1), mutual, link. "
    "change: who, role, inquires, workplace, neighbourhood, voice, pronouns, traits ({openness: 0.9...}), goals "
    "(replaces all), add_goals, drop_goals. note: about, text, label. "
    "pin and unpin: one of about (words), person and memory (an id); and who, which defaults to all who hold it. "
    "Any: id, your own, so that a repeat is done once; tick, to queue it for a later day."
)
DryRun = Annotated[bool, Field(description="Only say what it would do.")]


def edit_tools(world: OnBranch) -> Toolbox:
    box = Toolbox()

    @box.tool("Edit the village", ADDS, MOST_CHARACTERS)
    def village_edit(
        kind: Annotated[str, Field(description=f"One of {', '.join(kind for kind in NEEDS if kind != 'forget')}.")],
        details: Annotated[Map, Field(description=_KEYS)],
        dry_run: DryRun = False,
        branch: Branch = None,
    ) -> Receipt:
        """Change the world now: add a place, matter, player or faction, change a tie or a villager, or pin a memory so
        that it never fades or changes. To add a villager, send a stranger with village_intervene."""
        given = {"now": "tick" not in details, **details, "kind": resolve(kind, NEEDS, "kind of edit")}
        return world(branch).intervene(given | {"dry_run": True} if dry_run else given)

    @box.tool("Make villagers forget", DESTROYS, MOST_CHARACTERS)
    def village_forget(
        who: Annotated[
            str | None, Field(description="A villager, a faction, a neighbourhood or everyone; commas between several.")
        ] = None,
        about: Annotated[str | None, Field(description="Words for the story.")] = None,
        person: Annotated[str | None, Field(description="Or all about this person.")] = None,
        memory: Annotated[str | None, Field(description="Or the id of a memory or belief.")] = None,
        dry_run: DryRun = False,
        branch: Branch = None,
    ) -> Receipt:
        """Erase villagers' memories now, with the beliefs, dreads, goals and inquiries that rest on them.

        `effects` lists what went, or in a dry run what would. If nothing matches, `lapsed` says so."""
        return world(branch).forget(who, about, person=person, memory=memory, dry_run=dry_run)

    @box.tool("Apply an edited scenario", SETS, MOST_CHARACTERS)
    def village_apply(
        text: Annotated[str, Field(description="The whole scenario file, as it now is.")],
        dry_run: DryRun = False,
        branch: Branch = None,
    ) -> Revision:
        """Apply what has changed in the scenario file since the founding or the last apply. Show a dry run first.

        `refused` lists the differences that cannot be applied."""
        living = world(branch)
        return living.apply(load_text(text, living.name), dry_run=dry_run)

    return box
