"""A village as tools. Their docstrings are what a model reads."""

import time
from collections.abc import Callable
from typing import Annotated

from pydantic import Field

from lethe_api.founding import NewBranch
from lethe_api.game.reporting import Report
from lethe_api.gods import Receipt
from lethe_api.mcp.toolbox import ADDS, READS, SETS, Labels, Map, Maps, Toolbox
from lethe_api.world import World
from lethe_projections.analytics.confinement import Table
from lethe_projections.views.branches import BranchView
from lethe_projections.views.casebook.case_file import CaseFile
from lethe_projections.views.casebook.docket import CaseSummary
from lethe_projections.views.chronicle import Chronicle
from lethe_projections.views.diff import Diff
from lethe_projections.views.factions import FactionView
from lethe_projections.views.interview import InterviewView
from lethe_projections.views.lineage import Trace
from lethe_projections.views.search import Matches
from lethe_projections.views.view import View
from lethe_projections.views.village import Status, VillageView
from lethe_projections.views.villager import VillagerView

INSTRUCTIONS = """

The village_ tools are about something else: a simulated village whose people misremember and gossip. Nothing in it \
is about the user. A tick is a day. Begin with village_show. To test a what-if: village_fork, village_intervene on \
the new branch, village_run both to the same tick, and village_diff. To run a game: village_report what the players \
do, village_talk for what they say to a villager, and village_brief before play."""

MOST_CHARACTERS = 40_000
MOST_ROWS = 200
ADVANCE_SECONDS = 45
"""Clients commonly give up on a call after a minute."""

Branch = Annotated[str | None, Field(description="A branch's name. The default is main.")]
At = Annotated[int | None, Field(description="A past tick to look at. The default is the latest.")]
Villager = Annotated[str, Field(description="A villager's name.")]

OnBranch = Callable[[str | None], World]


class Branches(View, frozen=True, kw_only=True):
    branches: list[BranchView]


class Pending(View, frozen=True, kw_only=True):
    pending: list[Receipt]


class Cases(View, frozen=True, kw_only=True):
    cases: list[CaseSummary]


class Factions(View, frozen=True, kw_only=True):
    factions: list[FactionView]


class Advance(View, frozen=True, kw_only=True):
    status: Status
    ticks_left: int
    """Above 0 if time ran out first. Call again to go on."""


def village_tools(world: OnBranch) -> Toolbox:
    box = Toolbox()
    _add_looking(box, world)
    _add_intrigue(box, world)
    _add_acting(box, world)
    _add_play(box, world)
    box["village_intervene"].spells_out_acts = True
    return box


def _add_looking(box: Toolbox, world: OnBranch) -> None:
    @box.tool("Look at the village", READS, MOST_CHARACTERS)
    def village_show(at: At = None, branch: Branch = None) -> VillageView:
        """The village on one day: its people, what they believe, its doctrines, the gods' acts and its measures."""
        return world(branch).show(at=at)

    @box.tool("Read the chronicle", READS, MOST_CHARACTERS)
    def village_chronicle(since: int = 0, at: At = None, branch: Branch = None) -> Chronicle:
        """The village's history from day `since`, as a short story. Each line has an id for village_trace."""
        return world(branch).chronicle(since=since, at=at)

    @box.tool("Look at a villager", READS, MOST_CHARACTERS)
    def village_villager(name: Villager, at: At = None, branch: Branch = None) -> VillagerView:
        """One villager's traits, mood, thoughts, beliefs, secrets and lies, and memories.

        `truth` and `began_as` are how a story began, true or not. One that was planted or lied has a `ruling`."""
        return world(branch).villager(name, at=at)

    @box.tool("Search villagers' memories", READS, MOST_CHARACTERS)
    def village_search(
        query: str,
        villager: Annotated[str | None, Field(description="Only this villager's. The default is everyone's.")] = None,
        limit: int = 20,
        at: At = None,
        branch: Branch = None,
    ) -> Matches:
        """The memories that have these words, or began with them before they changed."""
        return world(branch).search(query, villager=villager, limit=limit, at=at)

    @box.tool("Interview a villager", READS.model_copy(update={"open_world_hint": True}), MOST_CHARACTERS)
    def village_ask(
        name: Villager,
        question: str,
        trust: Annotated[
            float | None, Field(description="Their trust in you, 0 to 1. With enough, they tell secrets.")
        ] = None,
        at: At = None,
        branch: Branch = None,
        earlier: Annotated[
            list[str] | None, Field(description='Your questions so far, oldest first, if this one says "he" or "it".')
        ] = None,
        by: Annotated[str | None, Field(description="Who asks: a player, or a villager. It sets the trust.")] = None,
    ) -> InterviewView:
        """Ask a villager a question. They answer from memory, right or wrong, and the world is left unchanged."""
        return world(branch).ask(name, question, by=by, earlier=earlier or (None if by else ()), trust=trust, at=at)

    @box.tool("Trace to the source", READS, MOST_CHARACTERS)
    def village_trace(
        id: Annotated[str, Field(description="The id of a memory, telling, belief, doctrine or intervention.")],
        forward: Annotated[bool, Field(description="Show what it led to, not where it came from.")] = False,
        at: At = None,
        branch: Branch = None,
    ) -> Trace:
        """Follow something back to where it began, through every telling and rewrite."""
        return world(branch).trace(id, forward=forward, at=at)

    @box.tool("List branches", READS, MOST_CHARACTERS)
    def village_branches(hidden: Annotated[bool, Field(description="List hidden ones too.")] = False) -> Branches:
        """Every branch, with where it was forked and the tick that it has reached."""
        return Branches(branches=world(None).branches(hidden=hidden))

    @box.tool("Compare two branches", READS, MOST_CHARACTERS)
    def village_diff(
        other: Annotated[str, Field(description="The other branch.")], at: At = None, branch: Branch = None
    ) -> Diff:
        """Where two branches parted, whom the difference reached, and how beliefs and doctrines differ."""
        return world(branch).diff(other, at=at)

    @box.tool("Query the village", READS, MOST_CHARACTERS)
    def village_sql(
        query: Annotated[str, Field(description="One SELECT, in DuckDB's dialect.")],
        at: At = None,
        branch: Annotated[str | None, Field(description="Only this branch. The default is every branch.")] = None,
    ) -> Table:
        """Read-only SQL over the whole history; at most 200 rows. To learn the tables, begin with:
        select table_name, list(column_name) from information_schema.columns group by all"""
        return world(branch).confined_sql(query, branch=branch, at=at, most_rows=MOST_ROWS)


def _add_intrigue(box: Toolbox, world: OnBranch) -> None:
    @box.tool("List cases", READS, MOST_CHARACTERS)
    def village_cases(at: At = None, branch: Branch = None) -> Cases:
        """Every incident that a villager has looked into, with who was convicted and who really did it."""
        return Cases(cases=world(branch).cases(at=at))

    @box.tool("Read a case", READS, MOST_CHARACTERS)
    def village_case(
        id: Annotated[str, Field(description="A case's id, or words from its title.")],
        at: At = None,
        branch: Branch = None,
    ) -> CaseFile:
        """One case's suspects, alibis, clues, lies, hearings and verdicts, each beside the truth."""
        return world(branch).case(id, at=at)

    @box.tool("List factions", READS, MOST_CHARACTERS)
    def village_factions(at: At = None, branch: Branch = None) -> Factions:
        """The declared factions: their members, their standing with each other, and how far they really trust."""
        return Factions(factions=world(branch).factions(at=at))


def _add_acting(box: Toolbox, world: OnBranch) -> None:
    @box.tool("Intervene", ADDS, MOST_CHARACTERS)
    def village_intervene(
        kind: Annotated[
            str, Field(description="whisper, rumour, happening, scarcity, nudge, stranger, depart, tell or lie.")
        ],
        to: Annotated[
            str | None,
            Field(
                description="For whisper, rumour, nudge, tell and lie: a villager, a faction, a neighbourhood or "
                "everyone, with commas between several. For depart: the villager."
            ),
        ] = None,
        text: Annotated[str | None, Field(description="What is said or happens.")] = None,
        god: Annotated[str | None, Field(description="Whose act it is. The default is Fate.")] = None,
        details: Annotated[
            Map | None,
            Field(
                description="The rest. scarcity: resource, days. nudge: mood (-1 to 1), arousal, goal, place. "
                "A goal is words, or one of {find out}, {hide}, {blame, for}, {protect}, {spread}. "
                "stranger: name, role, pronouns, goals, faction, inquires. "
                "happening: actor, place, witnesses. rumour: from. "
                "depart: how (leaves, dies), place, witnesses, secrecy. lie: from (the liar, who is 'I' in the text). "
                "tell: from (who tells a story of their own), about (words from it). "
                "whisper, rumour, stranger, happening and lie: charge (-1 to 1), importance, secrecy, keep_from, "
                "reason (guilt, loyalty, fear), pinned (true: it never fades or changes), and story, which "
                "gives the roles with or in place of a text: {deed (such as steal or kill), who, whom, what, with, "
                "where, when, why, denied, by, stance (says, saw, found, proves...)}. Any: tick."
            ),
        ] = None,
        branch: Branch = None,
        now: Annotated[bool | None, Field(description="Carry it out at once, with no day run.")] = None,
        dry_run: Annotated[
            bool | None, Field(description="Only say how it would be read, to correct with story.")
        ] = None,
    ) -> Receipt:
        """Act as a god. Without `now` it happens on the branch's next tick, so call village_run afterwards."""
        given = {"kind": kind, "to": to, "text": text, "god": god, "now": now, "dry_run": dry_run}
        return world(branch).intervene(
            (details or {}) | {key: value for key, value in given.items() if value is not None}
        )

    @box.tool("Advance the village", ADDS.model_copy(update={"open_world_hint": True}), MOST_CHARACTERS)
    def village_run(
        ticks: Annotated[int, Field(ge=1, description="How many days.")] = 1, branch: Branch = None
    ) -> Advance:
        """Let days pass on a branch. A world with a language model for a mind spends from its budget."""
        living, deadline = world(branch), time.monotonic() + ADVANCE_SECONDS
        lived: list[int] = []
        status = living.run(ticks, on_tick=lived.append, stop=lambda: time.monotonic() > deadline)
        return Advance(status=status, ticks_left=ticks - len(lived))

    @box.tool("Fork the village", ADDS, MOST_CHARACTERS)
    def village_fork(
        name: Annotated[str, Field(description="A name for the new branch.")],
        at: Annotated[int | None, Field(description="The last tick that it shares. The default is the latest.")] = None,
        without: Annotated[
            Labels | None, Field(description="Ids of interventions, lies, clues, tellings or rewrites to leave out.")
        ] = None,
        fresh: Annotated[bool, Field(description="Leave out every later intervention.")] = False,
        params: Annotated[
            Map | None, Field(description='Rules to change, such as {"memory.profile": "perfect"}.')
        ] = None,
        seed: Annotated[int | None, Field(description="Other luck from here on.")] = None,
        branch: Branch = None,
    ) -> NewBranch:
        """Make a what-if branch. With no change it repeats its parent exactly; the parent is never affected."""
        made = world(branch).fork(name, at, without=without or (), fresh=fresh, seed=seed, params=params)
        return NewBranch.of(made.branch_view(), made.warnings)


def _add_play(box: Toolbox, world: OnBranch) -> None:
    @box.tool("Report play", ADDS.model_copy(update={"open_world_hint": True}), MOST_CHARACTERS)
    def village_report(
        entries: Annotated[
            Maps,
            Field(
                description="Each has a kind and its keys. meet: who (two villagers), place. move: who, place. "
                "say: from (a player, who is 'I'), to, text, lie (true if they know it is false). happening: text, "
                "witnesses. Any kind of village_intervene will do. Any: id, your own, so that a repeat is done once."
            ),
        ],
        branch: Branch = None,
    ) -> Report:
        """Tell the village what has just happened in a game. It takes effect at once: all of it, or none."""
        return world(branch).report(entries)

    @box.tool("Talk as a player", ADDS.model_copy(update={"open_world_hint": True}), MOST_CHARACTERS)
    def village_talk(
        name: Villager,
        words: Annotated[str, Field(description="A question, a statement or both. 'I' is the player.")],
        by: Annotated[str, Field(description="Who speaks: a player, or a villager.")],
        id: Annotated[str | None, Field(description="Your own id for it, so that a repeat is done once.")] = None,
        branch: Branch = None,
    ) -> InterviewView:
        """Like village_ask, but the villager remembers it and may pass it on. It goes on from that day's talk."""
        return world(branch).ask(name, words, by=by, remember=True, id=id)

    @box.tool("List waiting acts", READS, MOST_CHARACTERS)
    def village_pending(branch: Branch = None) -> Pending:
        """The interventions that are queued and have not happened yet, each with its id."""
        return Pending(pending=world(branch).pending())

    @box.tool("Withdraw an act", SETS, MOST_CHARACTERS)
    def village_withdraw(id: Annotated[str, Field(description="Its receipt's id.")], branch: Branch = None) -> Receipt:
        """Cancel a queued intervention. If it has happened, the error gives the id for village_fork's `without`."""
        return world(branch).withdraw(id)

    @box.tool("Rename or hide a branch", SETS, MOST_CHARACTERS)
    def village_label(
        branch: Annotated[str, Field(description="The branch's name now.")],
        name: Annotated[str | None, Field(description="A new name.")] = None,
        hidden: Annotated[bool | None, Field(description="Whether to leave it out of the lists.")] = None,
    ) -> BranchView:
        """Rename a branch, or hide it or show it again. Its history is not touched."""
        living = world(branch)
        if name is not None:
            living.rename(name)
        return living.branch_view() if hidden is None else living.hide(hidden)
